package dev.jspirv.frontend.internal.translate;

import dev.jspirv.spirv.TargetEnv;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What the user asked of the compiler; {@code bound} holds arguments by parameter name. */
public record Options(
    TargetEnv target,
    boolean checked,
    boolean debug,
    Map<String, Object> bound,
    List<Path> sourcePath) {
  public Options withTarget(TargetEnv value) {
    return new Options(value, checked, debug, bound, sourcePath);
  }

  public Options withChecked(boolean value) {
    return new Options(target, value, debug, bound, sourcePath);
  }

  public Options withDebug(boolean value) {
    return new Options(target, checked, value, bound, sourcePath);
  }

  public Options withBound(Map<String, Object> value) {
    return new Options(target, checked, debug, value, sourcePath);
  }

  public Options withSourcePath(List<Path> value) {
    return new Options(target, checked, debug, bound, value);
  }
}
