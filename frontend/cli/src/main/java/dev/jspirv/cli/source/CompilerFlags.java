package dev.jspirv.cli.source;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.spirv.TargetEnv;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that compiles Java kernels. */
public final class CompilerFlags {
  @Mixin private SearchPaths paths = new SearchPaths();

  @Option(
      names = "--target-env",
      paramLabel = "ENV",
      description = "From vulkan1.1 (the default) to vulkan1.4.")
  private TargetEnv target = TargetEnv.VULKAN_1_1;

  @Option(
      names = "--checked",
      description = "Report an index out of bounds, a division by zero or a throw, with its line.")
  private boolean checked;

  public KernelInputs inputs() {
    return new KernelInputs(paths);
  }

  public TargetEnv target() {
    return target;
  }

  public boolean checked() {
    return checked;
  }

  public KernelCompiler compiler(KernelInputs inputs, DebugLevel debug) {
    try {
      return new KernelCompiler()
          .withTarget(target)
          .withChecks(checked)
          .withDebugLevel(debug)
          .withSourcePath(inputs.sourcePath());
    } catch (IllegalArgumentException e) {
      throw Failure.usage(String.valueOf(e.getMessage())).at("--target-env");
    }
  }
}
