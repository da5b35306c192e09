package dev.jspirv.cli;

import dev.jspirv.cli.amber.AmberCommand;
import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.Terminal;
import dev.jspirv.cli.run.RunCommand;
import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.frontend.jvm.JvmKernelException;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.CheckerException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

@Command(
    name = "jspirv",
    description = "Compiles Java to SPIR-V; assembles, inspects, validates and runs any module.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = RootCommand.Version.class,
    footer = {
      "",
      "Examples:",
      "  jspirv compile Scale.java --out-dir spv",
      "  jspirv run Scale.java --threads 3 values=1,2,3 factor=2 --print values",
      "  jspirv dis spv/Scale.scale.spv",
      "  jspirv run --help",
      "",
      "Exit status: 0 done, 1 a fault in the input or the kernel, 2 wrong usage."
    })
final class RootCommand {
  private static final List<String> COMMANDS =
      List.of(
          "compile",
          "run",
          "java",
          "as",
          "dis",
          "val",
          "reflect",
          "cross",
          "devices",
          "tune",
          "amber",
          "completion");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  static int execute(String[] args, InputStream in, PrintStream out, PrintStream err) {
    if (args.length > 0 && args[0].equals("help")) {
      String[] asked = args.length > 1 ? new String[] {args[1], "--help"} : new String[] {"--help"};
      return Main.run(asked, in, out, err);
    }
    Console console = new Console(in, out, err);
    CommandLine line = commandLine(args, console);
    if (args.length == 0) {
      line.usage(err);
      return Failure.BAD_USAGE;
    }
    int status;
    try {
      status = line.execute(args);
    } catch (OutOfMemoryError e) {
      err.println("out of memory; allow the JVM more, as in JSPIRV_JAVA_OPTS=-Xmx16g");
      return Failure.BAD_INPUT;
    }
    if (Terminal.hasFailed(out)) console.report(Failure.input("standard output cannot be written"));
    return Math.max(status, console.status());
  }

  /** Reading a command's annotations takes time, so only the one that is asked for is read. */
  private static CommandLine commandLine(String[] args, Console console) {
    CommandLine line = new CommandLine(new RootCommand());
    boolean one = args.length > 0 && COMMANDS.contains(args[0]) && !args[0].equals("completion");
    for (String name : one ? List.of(args[0]) : COMMANDS) {
      CommandLine command = new CommandLine(command(name, console));
      line.addSubcommand(name, command.setStopAtPositional(name.equals("java")));
    }
    return line.setOut(new PrintWriter(console.out(), true, console.out().charset()))
        .setErr(new PrintWriter(console.err(), true, console.err().charset()))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setPosixClusteredShortOptionsAllowed(false)
        // A list of inputs may come from an @file; elsewhere such a word belongs to the user.
        .setExpandAtFiles(args.length > 0 && args[0].matches("compile|val|amber"))
        .registerConverter(TargetEnv.class, RootCommand::target)
        .setParameterExceptionHandler((e, given) -> misused(e, console))
        .setExecutionExceptionHandler(
            (e, command, parsed) -> {
              console.report(explain(e).orElseThrow(() -> e));
              return console.status();
            });
  }

  private static Object command(String name, Console console) {
    return switch (name) {
      case "compile" -> new CompileCommand(console);
      case "run" -> new RunCommand(console);
      case "java" -> new JavaCommand(console);
      case "as" -> new Listed.As();
      case "dis" -> new Listed.Dis();
      case "val" -> new ValCommand(console);
      case "reflect" -> new ReflectCommand(console);
      case "cross" -> new CrossCommand(console);
      case "devices" -> new DevicesCommand(console);
      case "tune" -> new TuneCommand(console);
      case "amber" -> new AmberCommand(console);
      default -> new CompletionCommand(console);
    };
  }

  private static TargetEnv target(String spelling) {
    return TargetEnv.fromSpelling(spelling)
        .orElseThrow(
            () ->
                new CommandLine.TypeConversionException(
                    "'" + spelling + "' is not one of " + Arrays.toString(TargetEnv.values())));
  }

  private static int misused(ParameterException e, Console console) {
    console.err().println(e.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(e, console.err());
    CommandSpec command = e.getCommandLine().getCommandSpec();
    console.err().println("See '" + command.qualifiedName() + " --help'.");
    return Failure.BAD_USAGE;
  }

  /** The failure that an exception stands for, unless it is a fault of this program's own. */
  static Optional<Failure> explain(Throwable thrown) {
    String message = String.valueOf(thrown.getMessage());
    return Optional.ofNullable(
        switch (thrown) {
          case Failure failure -> failure;
          case InvalidPathException path -> Failure.usage(message);
          case SpirvException module -> Failure.input(message);
          case KernelRefusedException refusals -> Failure.input(message);
          case JvmKernelException fault -> Failure.input(message);
          case CheckerException reports -> Failure.input(message);
          case DeviceException device -> Failure.input(message);
          default -> null;
        });
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      try (InputStream in = Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
        return new String[] {
          "jspirv " + new String(in.readAllBytes(), StandardCharsets.UTF_8).strip()
        };
      }
    }
  }
}
