package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.Signatures;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.heap.AddressValues;
import dev.jspirv.frontend.internal.heap.AddressedAccess;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Pointers and large arrays. */
final class AddressPlugins {
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String OUT_OF_BOUNDS = "java/lang/ArrayIndexOutOfBoundsException";

  /** Translates a call on a pointer or a large array that is not null. */
  private interface OnAddress {
    Val apply(PluginContext c, Val.Struct holder, String element, Call call);
  }

  private AddressPlugins() {}

  static void register(Registration r) {
    if (r.owner().equals(Vocabulary.POINTER)) {
      r.add("get", "()" + OBJECT, onAddress(AddressPlugins::get));
      r.add("set", "(" + OBJECT + ")V", onAddress(AddressPlugins::set));
    } else {
      r.add("pointerTo", "(J)L" + Vocabulary.POINTER + ";", onAddress(AddressPlugins::pointerTo));
      r.add("slice", "(JJ)L" + r.owner() + ";", onAddress(AddressPlugins::slice));
    }
  }

  private static Plugin onAddress(OnAddress plugin) {
    return (c, call) -> {
      Val given = c.heap().unions().dereferenced(call.argument(0));
      if (call.isStatic() ? c.instances().isMissing(given) : given instanceof Val.Marker) {
        return c.scalars().placeholder(call.returnType());
      }
      if (!(given instanceof Val.Struct holder)) {
        throw Unsupported.misuse("call " + call + " on", given);
      }
      return plugin.apply(c, holder, AddressValues.elementOf(holder), call);
    };
  }

  private static Val get(PluginContext c, Val.Struct pointer, String element, Call call) {
    Val value = c.arrays().addressed().load(part(pointer, 0).value(), element);
    return value instanceof Scalar number
        ? c.instances().box(Signatures.erasure(element).getInternalName(), number)
        : value;
  }

  private static Val set(PluginContext c, Val.Struct pointer, String element, Call call) {
    StoredType shape = c.arrays().addressed().shapeOf(element);
    Val value = Val.kept(call.argument(1));
    if (shape instanceof StoredType.Primitive) {
      value = c.heap().unions().dereferenced(value);
      if (c.instances().isMissing(value)) return Val.Marker.VOID;
      if (value instanceof Val.Struct box && Boxes.primitiveIn(box.className()) != null) {
        value = box.parts().getFirst();
      }
    }
    c.storedTypes().requireFit(shape, value);
    c.heap().unions().requireSet(value);
    c.arrays().addressed().store(part(pointer, 0).value(), element, value);
    return Val.Marker.VOID;
  }

  private static Val pointerTo(PluginContext c, Val.Struct array, String element, Call call) {
    Scalar index = call.scalar(1);
    Scalar length = part(array, 1);
    Scalar address = addressOf(c, array, element, index);
    if (isGuarded(c)) {
      Condition outside = c.emit().comparisons().isOutside(index, length);
      report(c, outside, OUT_OF_BOUNDS, "Index", index, length);
      address = unless(c, outside, address);
    }
    return c.storedTypes().addresses().pointer(address, element);
  }

  private static Val slice(PluginContext c, Val.Struct array, String element, Call call) {
    Scalar from = call.scalar(1);
    Scalar count = call.scalar(2);
    Scalar length = part(array, 1);
    if (isGuarded(c)) {
      Comparisons comparisons = c.emit().comparisons();
      Scalar ends = c.arithmetic().binary(Opcodes.LADD, length, c.scalars().constant(1L));
      Scalar left = c.arithmetic().binary(Opcodes.LSUB, ends, from);
      Condition outside =
          comparisons.either(comparisons.isOutside(from, ends), comparisons.isOutside(count, left));
      report(
          c,
          outside,
          "java/lang/IndexOutOfBoundsException",
          "A slice that ends at",
          c.arithmetic().binary(Opcodes.LADD, from, count),
          length);
      count = unless(c, outside, count);
    }
    return new Val.Struct(
        array.layout(),
        List.of(addressOf(c, array, element, from), count, Val.Text.literal(element)));
  }

  /** The place of an atomic. */
  static @Nullable Val place(PluginContext context, Call atomic) {
    OnAddress place =
        (c, pointer, element, call) -> {
          AddressedAccess addressed = c.arrays().addressed();
          var shape = (StoredType.Primitive) addressed.shapeOf(element);
          var memory =
              new ArrayStorage.Variable(
                  c.arrays().nextId(),
                  "a large array",
                  ArrayStorage.Space.BUFFER,
                  shape,
                  addressed.shared(part(pointer, 0).value(), element));
          Val.Array array =
              c.arrays()
                  .over(Type.getType("[" + shape.javaType()), memory, c.scalars().constant(1));
          return new Val.Place(
              array, c.scalars().constant(0), List.of(), dev.jspirv.ir.Ordering.RELAXED);
        };
    return onAddress(place).apply(context, atomic);
  }

  private static boolean isGuarded(PluginContext c) {
    return c.emit().module().checked() || c.faults().survives();
  }

  /** An invocation that goes on after a fault must have nothing to follow. */
  private static Scalar unless(PluginContext c, Condition outside, Scalar value) {
    return c.faults().survives()
        ? c.scalars().select(outside, c.scalars().constant(0L), value)
        : value;
  }

  /** A fault carries two ints, so larger numbers are left out of its message. */
  static void report(
      PluginContext c,
      Condition outside,
      String exception,
      String subject,
      Scalar position,
      Scalar length) {
    if (!c.emit().module().checked()) return;
    Scalar[] ints = {asInt(c, position), asInt(c, length)};
    Value fit =
        ints[0]
            .value()
            .convert(dev.jspirv.ir.Type.I64)
            .eq(position.value())
            .and(length.value().le(Integer.MAX_VALUE));
    Comparisons comparisons = c.emit().comparisons();
    Condition small = comparisons.both(outside, comparisons.isTrue(c.scalars().flag(fit)));
    c.faults()
        .check(
            small,
            exception,
            new Val.Text(subject + " {0} out of bounds for length {1}", List.of(ints), false));
    c.faults()
        .check(
            outside,
            exception,
            Val.Text.literal(subject + " ... out of bounds for length ... (beyond 32 bits)"));
  }

  private static Scalar asInt(PluginContext c, Scalar number) {
    return c.scalars()
        .integer(number.value().convert(dev.jspirv.ir.Type.I32), JavaKind.INT.fullRange());
  }

  private static Scalar addressOf(PluginContext c, Val.Struct array, String element, Scalar index) {
    Scalar stride = c.scalars().constant((long) c.arrays().addressed().strideOf(element));
    return c.arithmetic()
        .binary(Opcodes.LADD, part(array, 0), c.arithmetic().binary(Opcodes.LMUL, index, stride));
  }

  private static Scalar part(Val.Struct holder, int position) {
    return (Scalar) holder.parts().get(position);
  }
}
