package dev.jspirv.cli.text;

import dev.jspirv.cli.io.Terminal;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.spirv.text.Disassembler.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** {@code jspirv dis}. */
public final class DisCommand extends TextCommand {
  private static final String HELP =
      """
      Usage: jspirv dis [OPTION...] [FILE...]
      Print a SPIR-V binary as text, as spirv-dis does. With no FILE, or -, read
      standard input. The binary may also be hexadecimal text, of words or of bytes.

        -o FILE                   Write here (default: -, standard output).
        --out-dir DIR             Write each input to DIR, with the extension .spvasm.
        --raw-id                  Show ids as numbers, not by friendly names.
        --no-header               Leave out the header comment.
        --no-indent               Start each instruction in the first column.
        --nested-indent           Indent blocks by their depth in structured control flow.
        --reorder-blocks          Print blocks in the order of structured control flow.
        --offsets                 Show each instruction's byte offset.
        --comment                 Add headings, and each id's decorations.
        --color, --no-color       Colour standard output, or not (default: on a terminal).
        --handle-unknown-opcodes  Print an instruction newer than the grammar wholly as
                                  numbers, and keep friendly names for the rest.
        -h, --help                Show this help.
        --version                 Show the version.

      Examples:
        jspirv dis --comment kernel.spv
        jspirv dis --raw-id kernel.spv | jspirv as --preserve-numeric-ids -o same.spv
      """;

  private static final String[] SWITCHES = {
    "--raw-id",
    "--no-header",
    "--no-indent",
    "--nested-indent",
    "--reorder-blocks",
    "--offsets",
    "--comment",
    "--handle-unknown-opcodes"
  };

  private static final Option[] OPTIONS = {
    Option.RAW_IDS,
    Option.NO_HEADER,
    Option.NO_INDENT,
    Option.NESTED_INDENT,
    Option.REORDER_BLOCKS,
    Option.OFFSETS,
    Option.COMMENTS,
    Option.HANDLE_UNKNOWN_OPCODES
  };

  private Disassembler disassembler = Disassembler.standard();

  /** Null unless a flag chose. */
  private @Nullable Boolean color;

  private DisCommand() {
    super("dis", ".spvasm", STANDARD_STREAM, HELP);
  }

  /** Takes the arguments after the command's name, and returns the exit status. */
  public static int run(String[] args, InputStream in, PrintStream out, PrintStream err) {
    return new DisCommand().execute(args, in, out, err);
  }

  @Override
  boolean accept(Flags flags) {
    if (flags.is("--color") || flags.is("--no-color")) {
      if (flags.isOn()) color = flags.is("--color");
      return true;
    }
    for (int i = 0; i < SWITCHES.length; i++) {
      if (!flags.is(SWITCHES[i])) continue;
      if (flags.isOn()) disassembler = disassembler.with(OPTIONS[i]);
      return true;
    }
    return false;
  }

  @Override
  void convert(byte[] input, OutputStream out, boolean direct) throws IOException {
    boolean colored = direct && (color == null ? isOnTerminal(out) : color);
    (colored ? disassembler.with(Option.COLOR) : disassembler)
        .disassemble(HexDump.decodeIfHex(input), out);
  }

  @SuppressWarnings("ReferenceEquality") // A caller's own stream is not this process's terminal.
  private static boolean isOnTerminal(OutputStream out) {
    return out == System.out && Terminal.isTerminal();
  }
}
