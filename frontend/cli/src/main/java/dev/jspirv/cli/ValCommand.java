package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.Modules;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "val",
    description = "Validates modules with SPIRV-Tools, then spirv-cross.",
    footer = {"", "Example:", "  jspirv val spv/*.spv --target-env vulkan1.2"})
final class ValCommand implements Runnable {
  private final Console console;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A binary or assembly text; - is standard input.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--target-env",
      paramLabel = "ENV",
      description = "The rules to apply; by default, those of the Vulkan that the module needs.")
  private Optional<TargetEnv> target = Optional.empty();

  ValCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    for (Path file : files) {
      try {
        SpirvModule module = Modules.read(file, console.in());
        Validation result =
            target.isPresent()
                ? Validator.validate(module, target.get())
                : Validator.validate(module);
        if (result instanceof Validation.Invalid invalid) {
          throw Failure.input(invalid.describe()).at(file);
        }
      } catch (Failure e) {
        console.report(e);
      }
    }
  }
}
