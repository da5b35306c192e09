package dev.jspirv.cli.text;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.Terminal;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.text.AssemblyException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What as and dis share: arguments, files and standard streams, and the report of each fault. */
abstract class TextCommand {
  static final String STANDARD_STREAM = "-";

  private final String name;
  private final String extension;
  private final String defaultOutput;
  private final String help;
  private final List<String> inputs = new ArrayList<>();

  /** By output, the input that has been written to it. */
  private final Map<String, String> written = new HashMap<>();

  private @Nullable String output;
  private @Nullable String outDir;

  TextCommand(String name, String extension, String defaultOutput, String help) {
    this.name = name;
    this.extension = extension;
    this.defaultOutput = defaultOutput;
    this.help = help;
  }

  /** Takes a flag of this command alone; false if it is not one. */
  abstract boolean accept(Flags flags);

  /** Writes nothing unless the input is sound. If {@code direct}, no file was named for it. */
  abstract void convert(byte[] input, OutputStream out, boolean direct) throws IOException;

  final int execute(String[] args, InputStream in, PrintStream out, PrintStream err) {
    List<String> outputs;
    try {
      if (!parse(new Flags(args), out)) return 0;
      outputs = outputs();
    } catch (Failure failure) {
      err.println("jspirv " + name + ": " + failure.getMessage());
      err.println("Try 'jspirv " + name + " --help'.");
      return failure.status();
    }
    int status = 0;
    for (int i = 0; i < inputs.size(); i++) {
      String fault = convertOne(inputs.get(i), outputs.get(i), in, out);
      if (fault != null) {
        err.println(fault);
        status = Failure.BAD_INPUT;
      }
    }
    return status;
  }

  /** False if the arguments only asked for help or the version. */
  private boolean parse(Flags flags, PrintStream out) {
    while (flags.next()) {
      if (flags.isFile()) {
        inputs.add(flags.argument());
      } else if (flags.is("-h") || flags.is("--help")) {
        out.print(help);
        return false;
      } else if (flags.is("--version")) {
        String version = TextCommand.class.getPackage().getImplementationVersion();
        out.println("jspirv " + (version == null ? "(not packaged)" : version));
        out.println("Target: SPIR-V 1.6");
        return false;
      } else if (flags.is("-o")) {
        output = flags.valueOrEmpty(output);
      } else if (flags.is("--out-dir")) {
        outDir = flags.value(outDir);
      } else if (!accept(flags)) {
        throw Failure.usage("unknown option '" + flags.argument() + "'");
      }
    }
    if (inputs.isEmpty()) inputs.add(STANDARD_STREAM);
    return true;
  }

  private List<String> outputs() {
    if (outDir == null) {
      if (inputs.size() > 1) throw Failure.usage("several inputs need --out-dir DIR");
      return List.of(output == null || output.isEmpty() ? defaultOutput : output);
    }
    if (output != null) throw Failure.usage("give -o or --out-dir, not both");
    List<String> outputs = new ArrayList<>();
    for (String input : inputs) {
      if (input.equals(STANDARD_STREAM)) {
        throw Failure.usage("--out-dir names outputs after input files; for standard input use -o");
      }
      String file = String.valueOf(path(input).getFileName());
      int dot = file.lastIndexOf('.');
      outputs.add(
          path(outDir)
              .resolve((dot > 0 ? file.substring(0, dot) : file).concat(extension))
              .toString());
    }
    return outputs;
  }

  /** Returns the fault, if there is one. */
  private @Nullable String convertOne(
      String input, String target, InputStream in, PrintStream out) {
    String shown = input.equals(STANDARD_STREAM) ? "<stdin>" : input;
    try {
      String earlier = written.get(target);
      if (earlier != null) {
        return shown + ": would overwrite " + target + ", which was written from " + earlier;
      }
      byte[] bytes =
          input.equals(STANDARD_STREAM) ? in.readAllBytes() : UserFiles.read(path(input));
      // By its name, a redirected standard output would be replaced under the one who opened it.
      if (target.equals(STANDARD_STREAM) || target.equals("/dev/stdout")) {
        convert(bytes, out, target.equals(STANDARD_STREAM));
        // A reader that has seen enough, such as head, closes the pipe; that is no fault.
        if (Terminal.hasFailed(out)) return "cannot write to standard output";
      } else {
        requireOtherFile(input, path(target));
        UserFiles.write(path(target), new Conversion(bytes));
      }
      written.put(target, input);
      return null;
    } catch (AssemblyException fault) {
      return shown + ":" + fault.getMessage();
    } catch (SpirvException fault) {
      return shown + ": " + fault.getMessage();
    } catch (IOException fault) {
      return shown + ": " + UserFiles.reason(fault);
    } catch (Failure failure) {
      return failure.getMessage();
    } catch (OutOfMemoryError tooLarge) {
      return shown + ": too large for the JVM's memory; raise it with JSPIRV_JAVA_OPTS=-Xmx8g";
    }
  }

  /** A name made up under --out-dir must not cost the user an input. */
  private void requireOtherFile(String input, Path target) throws IOException {
    if (outDir != null && Files.exists(target) && Files.isSameFile(path(input), target)) {
      throw Failure.input("would be overwritten by its own output").at(input);
    }
  }

  private static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException invalid) {
      throw Failure.input("is not a file name here: " + invalid.getReason()).at(name);
    }
  }

  private final class Conversion implements UserFiles.Contents {
    private final byte[] input;

    Conversion(byte[] input) {
      this.input = input;
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
      convert(input, out, false);
    }
  }
}
