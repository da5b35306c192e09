package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.kernel.internal.Scratch;

/** {@link Scratch}, which makes no code. */
final class ScratchPlugins {
  private ScratchPlugins() {}

  static void register(Registration r) {
    r.add(
        "require", "(L" + Vocabulary.INVOCATION + ";Ljava/lang/Object;)V", ScratchPlugins::require);
  }

  private static Val require(PluginContext c, Call call) {
    long invocations = c.invocation(call).ids().leastInvocations();
    if (!(call.argument(1) instanceof Val.Array array)
        || !array.candidates().stream().allMatch(ScratchPlugins::isShared)) {
      throw new Unsupported("the scratch array is not a @Shared one", Remedy.SCRATCH_NOT_SHARED);
    }
    long length = array.length().range().high();
    if (length < invocations) {
      throw new Unsupported(Scratch.tooShort(length, invocations), Remedy.SHORT_SCRATCH);
    }
    return Val.Marker.VOID;
  }

  private static boolean isShared(ArrayStorage memory) {
    return memory instanceof ArrayStorage.Variable variable
        && variable.space() == ArrayStorage.Space.SHARED;
  }
}
