package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Translates the body of a method where the code has got to. */
interface Inlining {
  /** Null if it never returns. */
  @Nullable Val body(MethodInfo method, List<Val> arguments);
}
