package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Unroll;
import dev.jspirv.kernel.internal.Scratch;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The ids and barriers of {@code Invocation}, {@code Hints}, and the check of {@link Scratch}. */
final class InvocationPlugins {
  private static final String INT3 = "()L" + Vocabulary.PACKAGE + "Int3;";

  private InvocationPlugins() {}

  static void register(Registration r) {
    if (!r.owner().equals(Vocabulary.INVOCATION)) {
      r.add("unroll", "()V", InvocationPlugins::unroll);
      r.addEach("ZI", "uniform", "(#)#", InvocationPlugins::uniform);
      return;
    }
    add(r, "globalId", INT3, id(BuiltIn.GLOBAL_ID));
    add(r, "localId", INT3, id(BuiltIn.LOCAL_ID));
    add(r, "localIndex", "()I", id(BuiltIn.LOCAL_INDEX));
    add(r, "workgroupId", INT3, id(BuiltIn.WORKGROUP_ID));
    add(r, "numWorkgroups", INT3, id(BuiltIn.NUM_WORKGROUPS));
    add(r, "workgroupSize", INT3, invocation -> invocation.ids().workgroupSize());
    add(r, "barrier", "()V", effect(WorkgroupBarriers::full));
    add(r, "sharedBarrier", "()V", effect(WorkgroupBarriers::shared));
    add(r, "fence", "()V", effect(WorkgroupBarriers::fence));
  }

  static void registerScratch(Registration r) {
    r.add(
        "require",
        "(L" + Vocabulary.INVOCATION + ";Ljava/lang/Object;)V",
        InvocationPlugins::requireScratch);
  }

  private static void add(
      Registration r, String name, String descriptor, Function<ComputeInvocation, Val> method) {
    r.add(
        name,
        descriptor,
        (c, call) ->
            call.argument(0) == Val.Marker.INVOCATION ? method.apply(c.invocation(call)) : null);
  }

  private static Function<ComputeInvocation, Val> id(BuiltIn which) {
    return invocation -> invocation.ids().of(which);
  }

  private static Function<ComputeInvocation, Val> effect(Consumer<WorkgroupBarriers> barrier) {
    return invocation -> {
      barrier.accept(invocation.barriers());
      return Val.Marker.VOID;
    };
  }

  private static Val unroll(PluginContext c, Call call) {
    List<FunctionState.EnclosingLoop> loops = c.emit().function().loops();
    if (loops.isEmpty() || loops.getLast().loop() == null) {
      throw new Unsupported("Hints.unroll() is not inside a loop", Remedy.UNROLL_OUTSIDE_LOOP);
    }
    loops.getLast().header().unroll(Unroll.ALWAYS);
    return Val.Marker.VOID;
  }

  private static Val uniform(PluginContext c, Call call) {
    Scalar value = call.scalar(0);
    return value.isConstant()
        ? value
        : c.scalars().of(value.kind(), value.value().assumeUniform(), value.range());
  }

  private static Val requireScratch(PluginContext c, Call call) {
    long invocations = c.invocation(call).ids().leastInvocations();
    if (!(call.argument(1) instanceof Val.Array array)
        || !array.candidates().stream().allMatch(InvocationPlugins::isShared)) {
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
