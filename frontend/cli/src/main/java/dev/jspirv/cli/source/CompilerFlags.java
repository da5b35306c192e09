package dev.jspirv.cli.source;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.spirv.TargetEnv;
import org.jspecify.annotations.Nullable;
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

  @Option(
      names = "--stack-depth",
      paramLabel = "CALLS",
      description = "How deep recursion may go; 64 by default.")
  private @Nullable Integer stackDepth;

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
    KernelCompiler compiler = new KernelCompiler();
    try {
      if (stackDepth != null) compiler = compiler.withStackDepth(stackDepth);
    } catch (IllegalArgumentException e) {
      throw Failure.usage(String.valueOf(e.getMessage())).at("--stack-depth");
    }
    try {
      return compiler
          .withTarget(target)
          .withChecks(checked)
          .withDebugLevel(debug)
          .withSourcePath(inputs.sourcePath());
    } catch (IllegalArgumentException e) {
      throw Failure.usage(String.valueOf(e.getMessage())).at("--target-env");
    }
  }
}
