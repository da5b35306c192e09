package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Val;
import org.jspecify.annotations.Nullable;

/** Translates the calls of one method. */
@FunctionalInterface
interface Plugin {
  /** The result, or null to have the method's own bytecode inlined after all. */
  @Nullable Val apply(PluginContext c, Call call);
}
