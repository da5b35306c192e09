package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The JDK's methods on arrays whose own bytecode is native, needs Unsafe, or hides that a length is
 * constant.
 */
final class ArrayPlugins {
  private static final String NUMBERS = "BCSIJFD";
  private static final String PRIMITIVES = NUMBERS + "Z";

  /** Translates a call whose first argument is an array in memory. */
  private interface OnArray {
    Val apply(PluginContext c, Val.Array array, Call call);
  }

  private ArrayPlugins() {}

  static void register(Registration r) {
    switch (r.owner()) {
      case "java/lang/System" ->
          r.add(
              "arraycopy",
              "(Ljava/lang/Object;ILjava/lang/Object;II)V",
              (c, call) -> copy(c, call.arguments()));
      case "java/util/Objects" -> {
        Plugin bounds =
            (c, call) ->
                c.calls().runSupport("Bounds", call.name(), call.descriptor(), call.arguments());
        r.add("checkIndex", "(II)I", bounds);
        r.add("checkFromToIndex", "(III)I", bounds);
        r.add("checkFromIndexSize", "(III)I", bounds);
      }
      case "java/util/Arrays" -> registerArrays(r);
      default ->
          r.add(
              "compare",
              "(Ljava/lang/Object;Ljava/lang/Object;)I",
              (c, call) -> compare(c, call.scalar(0), call.scalar(1)));
    }
  }

  private static void registerArrays(Registration r) {
    r.addEach(
        NUMBERS,
        "sort",
        "([#)V",
        onArray(
            (c, array, call) -> sort(c, List.of(array, c.scalars().constant(0), array.length()))));
    r.addEach(NUMBERS, "sort", "([#II)V", onArray((c, array, call) -> sort(c, call.arguments())));
    r.addEach(PRIMITIVES, "equals", "([#[#)Z", onArray(ArrayPlugins::areEqual));
    r.addEach(
        PRIMITIVES,
        "copyOf",
        "([#I)[#",
        onArray((c, array, call) -> part(c, array, c.scalars().constant(0), call.scalar(1))));
    r.addEach(PRIMITIVES, "copyOfRange", "([#II)[#", onArray(ArrayPlugins::copyOfRange));
  }

  private static Plugin onArray(OnArray plugin) {
    return (c, call) -> {
      // Where the array was refused, the JDK's code would be too.
      if (call.argument(0) == Val.Marker.ABSENT) return c.scalars().placeholder(call.returnType());
      return call.argument(0) instanceof Val.Array array ? plugin.apply(c, array, call) : null;
    };
  }

  private static Val areEqual(PluginContext c, Val.Array array, Call call) {
    return c.calls()
        .runSupport(
            "Elements", "areEqual", "([Ljava/lang/Object;[Ljava/lang/Object;)Z", call.arguments());
  }

  private static Val copyOfRange(PluginContext c, Val.Array array, Call call) {
    Scalar length = c.arithmetic().binary(Opcodes.ISUB, call.scalar(2), call.scalar(1));
    if (length.range().high() >= 0) return part(c, array, call.scalar(1), length);
    c.faults()
        .fail(
            "java/lang/IllegalArgumentException",
            Val.Text.literal("the range ends before it begins"));
    return Val.Marker.ABSENT;
  }

  private static Val sort(PluginContext c, List<Val> arguments) {
    return c.calls().runSupport("Elements", "sort", "([Ljava/lang/Object;II)V", arguments);
  }

  private static Val part(PluginContext c, Val.Array array, Scalar from, Scalar length) {
    Val copy = c.arrays().create(array.type(), List.of(length));
    c.calls()
        .runSupport(
            "Elements",
            "copyWhatFits",
            "([Ljava/lang/Object;I[Ljava/lang/Object;)V",
            List.of(array, from, copy));
    return copy;
  }

  /** The order of two primitives of one type, as their box has it. */
  private static Val compare(PluginContext c, Scalar a, Scalar b) {
    Type type =
        switch (a.kind()) {
          case INT -> Type.INT_TYPE;
          case LONG -> Type.LONG_TYPE;
          case FLOAT -> Type.FLOAT_TYPE;
          case DOUBLE -> Type.DOUBLE_TYPE;
        };
    return c.calls()
        .result(
            new Call(
                Opcodes.INVOKESTATIC,
                Boxes.boxOf(type),
                "compare",
                Type.getMethodDescriptor(Type.INT_TYPE, type, type),
                List.of(a, b)));
  }

  static Val clone(PluginContext c, Val.Array array) {
    Val copy = c.arrays().create(array.type(), List.of(array.length()));
    copy(c, List.of(array, c.scalars().constant(0), copy, c.scalars().constant(0), array.length()));
    return copy;
  }

  /** Elements are loaded and stored by the array's own type, so one routine copies them all. */
  private static Val copy(PluginContext c, List<Val> given) {
    List<Val> arguments = new ArrayList<>(given);
    for (int array : new int[] {0, 2}) {
      arguments.set(array, c.heap().unions().dereferenced(given.get(array)));
      if (given.get(array) == Val.Marker.NULL && c.instances().isMissing(given.get(array))) {
        return Val.Marker.VOID;
      }
    }
    if (!(arguments.get(0) instanceof Val.Array from)) {
      throw Unsupported.misuse("copy from", arguments.get(0));
    }
    if (!(arguments.get(2) instanceof Val.Array to) || !to.hasShapeOf(from)) {
      throw Unsupported.misuse("copy " + Unsupported.describe(from) + " to", arguments.get(2));
    }
    return c.calls()
        .runSupport("Bounds", "copy", "([Ljava/lang/Object;I[Ljava/lang/Object;II)V", arguments);
  }
}
