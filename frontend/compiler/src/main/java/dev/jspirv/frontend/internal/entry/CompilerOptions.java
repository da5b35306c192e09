package dev.jspirv.frontend.internal.entry;

import dev.jspirv.ir.DebugLevel;
import dev.jspirv.spirv.TargetEnv;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What the user asked of the compiler.
 *
 * @param bound arguments, by parameter name
 * @param elementTypes what generic arrays hold, by parameter name
 */
public record CompilerOptions(
    TargetEnv target,
    boolean checked,
    DebugLevel debug,
    Map<String, Object> bound,
    Map<String, Class<? extends Record>> elementTypes,
    List<Path> sourcePath,
    int stackDepth) {
  /**
   * A device keeps a whole stack for each invocation that it runs at once, whether that uses it or
   * not.
   */
  public static final int DEFAULT_STACK_DEPTH = 64;

  private static final int MAX_STACK_DEPTH = 1 << 16;

  public static final CompilerOptions DEFAULTS =
      new CompilerOptions(
          TargetEnv.VULKAN_1_1,
          false,
          DebugLevel.NONE,
          Map.of(),
          Map.of(),
          List.of(),
          DEFAULT_STACK_DEPTH);

  public static int requireStackDepth(int depth) {
    if (depth >= 1 && depth <= MAX_STACK_DEPTH) return depth;
    throw new IllegalArgumentException(
        "the stack depth must be from 1 to " + MAX_STACK_DEPTH + ", not " + depth);
  }

  public CompilerOptions withStackDepth(int value) {
    return new CompilerOptions(
        target, checked, debug, bound, elementTypes, sourcePath, requireStackDepth(value));
  }

  public CompilerOptions withTarget(TargetEnv value) {
    return new CompilerOptions(value, checked, debug, bound, elementTypes, sourcePath, stackDepth);
  }

  public CompilerOptions withChecked(boolean value) {
    return new CompilerOptions(target, value, debug, bound, elementTypes, sourcePath, stackDepth);
  }

  public CompilerOptions withDebug(DebugLevel value) {
    return new CompilerOptions(target, checked, value, bound, elementTypes, sourcePath, stackDepth);
  }

  public CompilerOptions withBound(Map<String, Object> value) {
    return new CompilerOptions(target, checked, debug, value, elementTypes, sourcePath, stackDepth);
  }

  public CompilerOptions withElementTypes(Map<String, Class<? extends Record>> value) {
    return new CompilerOptions(target, checked, debug, bound, value, sourcePath, stackDepth);
  }

  public CompilerOptions withSourcePath(List<Path> value) {
    return new CompilerOptions(target, checked, debug, bound, elementTypes, value, stackDepth);
  }
}
