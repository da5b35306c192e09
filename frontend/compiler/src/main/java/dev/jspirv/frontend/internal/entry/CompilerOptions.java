package dev.jspirv.frontend.internal.entry;

import dev.jspirv.ir.DebugLevel;
import dev.jspirv.spirv.TargetEnv;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What the user asked of the compiler; {@code bound} holds arguments by parameter name. */
public record CompilerOptions(
    TargetEnv target,
    boolean checked,
    DebugLevel debug,
    Map<String, Object> bound,
    List<Path> sourcePath,
    int stackDepth) {
  /**
   * A device keeps a whole stack for each invocation that it runs at once, whether that uses it or
   * not.
   */
  public static final int DEFAULT_STACK_DEPTH = 64;

  private static final int MAX_STACK_DEPTH = 1 << 16;

  public static int requireStackDepth(int depth) {
    if (depth >= 1 && depth <= MAX_STACK_DEPTH) return depth;
    throw new IllegalArgumentException(
        "the stack depth must be from 1 to " + MAX_STACK_DEPTH + ", not " + depth);
  }

  public CompilerOptions withStackDepth(int value) {
    return new CompilerOptions(target, checked, debug, bound, sourcePath, requireStackDepth(value));
  }

  public CompilerOptions withTarget(TargetEnv value) {
    return new CompilerOptions(value, checked, debug, bound, sourcePath, stackDepth);
  }

  public CompilerOptions withChecked(boolean value) {
    return new CompilerOptions(target, value, debug, bound, sourcePath, stackDepth);
  }

  public CompilerOptions withDebug(DebugLevel value) {
    return new CompilerOptions(target, checked, value, bound, sourcePath, stackDepth);
  }

  public CompilerOptions withBound(Map<String, Object> value) {
    return new CompilerOptions(target, checked, debug, value, sourcePath, stackDepth);
  }

  public CompilerOptions withSourcePath(List<Path> value) {
    return new CompilerOptions(target, checked, debug, bound, value, stackDepth);
  }
}
