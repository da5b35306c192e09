package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.emit.ShaderStage;
import dev.jspirv.frontend.internal.emit.Stage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Derivative;

/** Discarding, and derivatives. The rest of {@code Fragment} is plain Java. */
final class FragmentPlugins {
  private FragmentPlugins() {}

  static void register(Registration r) {
    r.add("discard", "()V", FragmentPlugins::discard);
    r.add("dx", "(F)F", (c, call) -> derivative(c, call, Derivative.X));
    r.add("dy", "(F)F", (c, call) -> derivative(c, call, Derivative.Y));
  }

  private static Val discard(PluginContext c, Call call) {
    requireFragment(c, "be discarded");
    c.faults().discard();
    return Val.Marker.VOID;
  }

  private static Val derivative(PluginContext c, Call call, Derivative kind) {
    requireFragment(c, "take a derivative");
    c.faults().noteMeeting();
    return new Scalar(JavaKind.FLOAT, c.code().derivative(kind, call.value(1)));
  }

  private static void requireFragment(PluginContext c, String action) {
    Stage stage = c.emit().stage();
    if (stage == ShaderStage.FRAGMENT) return;
    throw new Unsupported(
        "only a fragment shader can "
            + action
            + ", and this is a "
            + (stage == ShaderStage.VERTEX ? "vertex shader" : "kernel"),
        Remedy.FRAGMENT_CALL);
  }
}
