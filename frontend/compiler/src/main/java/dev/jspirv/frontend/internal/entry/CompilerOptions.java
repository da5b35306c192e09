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
    List<Path> sourcePath) {
  public CompilerOptions withTarget(TargetEnv value) {
    return new CompilerOptions(value, checked, debug, bound, sourcePath);
  }

  public CompilerOptions withChecked(boolean value) {
    return new CompilerOptions(target, value, debug, bound, sourcePath);
  }

  public CompilerOptions withDebug(DebugLevel value) {
    return new CompilerOptions(target, checked, value, bound, sourcePath);
  }

  public CompilerOptions withBound(Map<String, Object> value) {
    return new CompilerOptions(target, checked, debug, value, sourcePath);
  }

  public CompilerOptions withSourcePath(List<Path> value) {
    return new CompilerOptions(target, checked, debug, bound, value);
  }
}
