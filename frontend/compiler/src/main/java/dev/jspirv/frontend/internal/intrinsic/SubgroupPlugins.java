package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Subgroup;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;

/** The instructions behind {@code Subgroup}. Its overloads for other types are plain Java. */
final class SubgroupPlugins {
  private static final String KERNEL = "L" + Vocabulary.PACKAGE;

  private SubgroupPlugins() {}

  static void register(Registration r) {
    r.add("size", "()I", id(BuiltIn.SUBGROUP_SIZE));
    r.add("lane", "()I", id(BuiltIn.SUBGROUP_INVOCATION_ID));
    r.add("id", "()I", id(BuiltIn.SUBGROUP_ID));
    r.add("count", "()I", id(BuiltIn.NUM_SUBGROUPS));
    r.add("barrier", "()V", SubgroupPlugins::barrier);
    r.add("elect", "()Z", (c, call) -> c.scalars().flag(group(c, call).elect()));
    r.add("all", "(Z)Z", (c, call) -> c.scalars().flag(group(c, call).all(truth(c, call))));
    r.add("any", "(Z)Z", (c, call) -> c.scalars().flag(group(c, call).any(truth(c, call))));
    r.add("ballotBits", "(Z)" + KERNEL + "Int4;", SubgroupPlugins::ballot);
    r.add(
        "broadcastFirst",
        "(I)I",
        (c, call) -> new Scalar(JavaKind.INT, group(c, call).broadcastFirst(call.value(0))));
    r.add("shuffle", "(II)I", shuffle(Subgroup::shuffle));
    r.add("shuffleXor", "(II)I", shuffle(Subgroup::shuffleXor));
    r.add("shuffleUp", "(II)I", shuffle(Subgroup::shuffleUp));
    r.add("shuffleDown", "(II)I", shuffle(Subgroup::shuffleDown));
    r.addEach(
        "IJF",
        "combine",
        "(" + KERNEL + "SubgroupOp;" + KERNEL + "SubgroupSpan;#)#",
        SubgroupPlugins::combine);
  }

  private interface Shuffle {
    Value apply(Subgroup group, Value value, Value lane);
  }

  private static Subgroup group(PluginContext c, Call call) {
    c.invocation(call);
    return c.code().subgroup();
  }

  private static Plugin id(BuiltIn which) {
    return (c, call) -> c.invocation(call).ids().of(which);
  }

  private static Plugin shuffle(Shuffle shuffle) {
    return (c, call) ->
        new Scalar(JavaKind.INT, shuffle.apply(group(c, call), call.value(0), call.value(1)));
  }

  private static Value truth(PluginContext c, Call call) {
    return c.emit().comparisons().isTrue(call.scalar(0)).value();
  }

  private static Val barrier(PluginContext c, Call call) {
    group(c, call).barrier();
    return Val.Marker.VOID;
  }

  private static Val ballot(PluginContext c, Call call) {
    return c.storedTypes()
        .read(
            c.vector("Int4"),
            group(c, call).ballot(truth(c, call)).bitcast(Type.vector(Type.I32, 4)));
  }

  private static Val combine(PluginContext c, Call call) {
    String name = call.constantName(0);
    Operation operation = name.equals("MULTIPLY") ? Operation.MUL : Operation.valueOf(name);
    Value result =
        switch (call.constantName(1)) {
          case "INCLUSIVE" -> group(c, call).inclusiveScan(operation, call.value(2));
          case "EXCLUSIVE" -> group(c, call).exclusiveScan(operation, call.value(2));
          default -> group(c, call).reduce(operation, call.value(2));
        };
    return new Scalar(call.scalar(2).kind(), result);
  }
}
