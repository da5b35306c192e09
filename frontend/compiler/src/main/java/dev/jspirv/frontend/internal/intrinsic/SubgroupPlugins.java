package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Subgroup;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;

/** The instructions behind {@code Subgroup}. Its overloads for other types are plain Java. */
final class SubgroupPlugins {
  private static final String KERNEL = "L" + Vocabulary.PACKAGE;

  private static final int LARGEST_SUBGROUP = 128;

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
        "IJFD",
        "combine",
        "(" + KERNEL + "SubgroupOp;" + KERNEL + "SubgroupSpan;#)#",
        SubgroupPlugins::combine);
  }

  static void registerClusters(Registration r) {
    if (r.owner().endsWith("/Cluster")) {
      r.addEach("IJFD", "combine", "(" + KERNEL + "SubgroupOp;I#)#", SubgroupPlugins::cluster);
      return;
    }
    r.add("broadcast", "(II)I", SubgroupPlugins::quadBroadcast);
    r.add("swapHorizontal", "(I)I", quadSwap(1));
    r.add("swapVertical", "(I)I", quadSwap(2));
    r.add("swapDiagonal", "(I)I", quadSwap(3));
  }

  private static Val cluster(PluginContext c, Call call) {
    Scalar size = call.scalar(1);
    if (!size.isConstant()
        || !new Range(1, LARGEST_SUBGROUP).contains(size.intValue())
        || Integer.bitCount(size.intValue()) != 1) {
      throw new Unsupported(
          "the size of a cluster must be a constant, and a power of two up to " + LARGEST_SUBGROUP,
          Remedy.CLUSTER_SIZE);
    }
    return new Scalar(
        call.scalar(2).kind(),
        group(c, call).clusteredReduce(operation(call), call.value(2), size.intValue()));
  }

  private static Val quadBroadcast(PluginContext c, Call call) {
    Scalar index = call.scalar(1);
    if (!index.isConstant() || !new Range(0, 3).contains(index.intValue())) {
      throw new Unsupported("the lane of a quad must be a constant from 0 to 3", Remedy.QUAD_INDEX);
    }
    return new Scalar(JavaKind.INT, group(c, call).quadBroadcast(call.value(0), index.intValue()));
  }

  private static Plugin quadSwap(int mask) {
    return (c, call) -> new Scalar(JavaKind.INT, group(c, call).quadSwap(call.value(0), mask));
  }

  private static Operation operation(Call call) {
    String name = call.constantName(0);
    return name.equals("MULTIPLY") ? Operation.MUL : Operation.valueOf(name);
  }

  private interface Shuffle {
    Value apply(Subgroup group, Value value, Value lane);
  }

  private static Subgroup group(PluginContext c, Call call) {
    c.invocation(call);
    c.emit().function().noteTogether();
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
    Operation operation = operation(call);
    Value result =
        switch (call.constantName(1)) {
          case "INCLUSIVE" -> group(c, call).inclusiveScan(operation, call.value(2));
          case "EXCLUSIVE" -> group(c, call).exclusiveScan(operation, call.value(2));
          default -> group(c, call).reduce(operation, call.value(2));
        };
    return new Scalar(call.scalar(2).kind(), result);
  }
}
