package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.Modules;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "val",
    description = "Validates modules with SPIRV-Tools, then spirv-cross.",
    footer = {
      "",
      "SPIRV-Tools decides. If spirv-cross cannot translate a valid module, that is a warning.",
      "",
      "Example:",
      "  jspirv val spv/*.spv --target-env vulkan1.2"
    })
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

  @Option(names = "--scalar-block-layout", description = "Allow blocks aligned to their scalars.")
  private boolean scalarLayout;

  @Option(names = "--uniform-buffer-standard-layout", description = "Allow std430 uniform buffers.")
  private boolean standardLayout;

  @Option(names = "--spirv-tools-only", description = "Do not try spirv-cross.")
  private boolean spirvToolsOnly;

  ValCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    for (Path file : files) {
      try {
        validate(file, Modules.read(file, console.in()));
      } catch (Failure e) {
        console.report(e);
      }
    }
  }

  private void validate(Path file, SpirvModule module) {
    TargetEnv rules = target.orElseGet(() -> rulesFor(module));
    Set<DeviceFeature> layouts = EnumSet.noneOf(DeviceFeature.class);
    if (scalarLayout) layouts.add(DeviceFeature.SCALAR_BLOCK_LAYOUT);
    if (standardLayout) layouts.add(DeviceFeature.UNIFORM_BUFFER_STANDARD_LAYOUT);
    if (Validator.spirvTools(module, rules, layouts) instanceof Validation.Invalid invalid) {
      throw Failure.input(invalid.describe()).at(file);
    }
    if (spirvToolsOnly || rules.vulkanVersion().isEmpty()) return;
    if (Validator.spirvCross(module) instanceof Validation.Invalid untranslatable) {
      console
          .err()
          .println(
              "%s: warning: the module is valid, but spirv-cross cannot write it as GLSL (%s); --spirv-tools-only skips that step"
                  .formatted(file, untranslatable.message().strip()));
    }
  }

  /**
   * OpenCL kernels and libraries are not meant for Vulkan, so only SPIR-V's own rules bind them.
   */
  private static TargetEnv rulesFor(SpirvModule module) {
    boolean foreign =
        module.section(Section.CAPABILITIES).stream()
            .filter(declared -> declared.op() == Op.Capability)
            .map(View.OpCapability::new)
            .anyMatch(
                declared -> declared.is(Capability.Kernel) || declared.is(Capability.Linkage));
    return TargetEnv.fromSpelling("spv" + module.version())
        .filter(universal -> foreign)
        .orElseGet(() -> Validator.targetOf(module));
  }
}
