package dev.jspirv.cli.text;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code jspirv as}. */
public final class AsCommand extends TextCommand {
  private static final String HELP =
      """
      Usage: jspirv as [OPTION...] [FILE...]
      Assemble SPIR-V text into a binary, as spirv-as does. With no FILE, or -, read
      standard input.

        -o FILE                 Write here, or with - to standard output (default: out.spv).
        --out-dir DIR           Write each input to DIR, with the extension .spv.
        --preserve-numeric-ids  Keep numeric ids, and fit named ones into the gaps.
        --target-env ENV        Write the SPIR-V version of ENV (default: that of a leading
                                "; Version: 1.N" comment, or else 1.6). ENV is one of
                                  spv1.0 to spv1.6, vulkan1.0 to vulkan1.4, vulkan1.1spv1.4,
                                  opencl1.2, opencl2.0 to opencl2.2 (each may end in embedded),
                                  opengl4.0 to opengl4.3, opengl4.5.
        -h, --help              Show this help.
        --version               Show the version.

      Examples:
        jspirv as --target-env vulkan1.1 kernel.spvasm -o kernel.spv
        jspirv as shaders/*.spvasm --out-dir build
      """;

  private Assembler assembler = Assembler.standard();
  private @Nullable String target;
  private boolean preserveNumericIds;

  private AsCommand() {
    super("as", ".spv", "out.spv", HELP);
  }

  /** Takes the arguments after the command's name, and returns the exit status. */
  public static int run(String[] args, InputStream in, PrintStream out, PrintStream err) {
    return new AsCommand().execute(args, in, out, err);
  }

  @Override
  boolean accept(Flags flags) {
    if (flags.is("--preserve-numeric-ids")) {
      preserveNumericIds = flags.isOn();
      return true;
    }
    if (!flags.is("--target-env")) return false;
    target = flags.valueOrEmpty(target);
    if (target.isEmpty()) return true;
    Optional<TargetEnv> known = TargetEnv.fromSpelling(target);
    if (known.isEmpty()) {
      throw Failure.usage(
          "unknown target '" + target + "'; it is one of " + Arrays.toString(TargetEnv.values()));
    }
    assembler = assembler.withTarget(known.get());
    return true;
  }

  @Override
  void convert(byte[] input, OutputStream out, boolean direct) throws IOException {
    out.write(
        (preserveNumericIds ? assembler : assembler.withRenumberedIds()).assembleToBytes(input));
  }
}
