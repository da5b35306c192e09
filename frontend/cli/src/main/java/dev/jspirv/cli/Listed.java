package dev.jspirv.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What help and completion know of the two commands that {@link Main} starts by itself. */
abstract class Listed {
  @Parameters(paramLabel = "FILE")
  List<Path> files = List.of();

  @Option(names = {"-o", "--out-dir"})
  List<Path> output = List.of();

  @Command(name = "as", description = "Assembles text, with the flags of spirv-as.")
  static final class As extends Listed {
    @Option(names = {"--target-env", "--preserve-numeric-ids"})
    boolean flag;
  }

  @Command(name = "dis", description = "Disassembles modules, with the flags of spirv-dis.")
  static final class Dis extends Listed {
    @Option(
        names = {
          "--color",
          "--no-color",
          "--no-indent",
          "--no-header",
          "--raw-id",
          "--nested-indent",
          "--reorder-blocks",
          "--offsets",
          "--comment",
          "--handle-unknown-opcodes"
        })
    boolean flag;
  }
}
