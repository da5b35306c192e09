package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.heap.MemoryViews;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.spirv.internal.abi.MemoryForm;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The absolute accesses of NIO buffers and segments, with the checks that the JDK makes. */
public final class MemoryCalls {
  private static final String OUT_OF_BOUNDS = "java/lang/IndexOutOfBoundsException";
  private static final String ILLEGAL = "java/lang/IllegalArgumentException";

  private final PluginContext c;
  private final Call call;
  private final MemoryViews views;
  private final Comparisons comparisons;
  private final Type[] parameters;

  private MemoryCalls(PluginContext c, Call call) {
    this.c = c;
    this.call = call;
    views = c.heap().host().views();
    comparisons = c.emit().comparisons();
    parameters = Type.getArgumentTypes(call.descriptor());
  }

  /** The result of a call on such an object; null if the receiver is none. */
  public static @Nullable Val apply(PluginContext c, Val.Remote receiver, Call call) {
    MemoryViews.View view = c.heap().host().views().of(receiver);
    if (view == null) return null;
    MemoryCalls calls = new MemoryCalls(c, call);
    Val result =
        switch (view) {
          case MemoryViews.Elements elements -> calls.onElements(elements);
          case MemoryViews.Bytes bytes when receiver.className().equals(JdkMemory.SEGMENT) ->
              calls.onSegment(bytes);
          case MemoryViews.Bytes bytes -> calls.onByteBuffer(bytes);
          case MemoryViews.Layout layout -> calls.onLayout(receiver);
        };
    if (result != null) return result;
    throw new Unsupported(
        "cannot call this "
            + call
            + " on a device, which has only sizes, and reads and writes of one number at an index",
        Remedy.MEMORY_METHOD);
  }

  private @Nullable Val onElements(MemoryViews.Elements buffer) {
    Val.Array array = buffer.array();
    boolean loads = call.name().equals("get");
    if (!(loads || call.name().equals("put")) || !isAbsolute(loads)) {
      return sizeOf(array.length(), buffer.cursor());
    }
    Scalar index = call.scalar(1);
    Scalar position =
        c.faults()
            .checkIndex(
                index,
                array.length(),
                OUT_OF_BOUNDS,
                () ->
                    new Val.Text(
                        "Index {0} out of bounds for length {1}",
                        List.of(index, array.length()), false));
    if (loads) return c.arrays().loadAt(array, position, Descriptors.elementOf(array.type()));
    c.arrays().storeChecked(array, position, call.argument(2));
    return call.argument(0);
  }

  private boolean isAbsolute(boolean loads) {
    return parameters.length == (loads ? 1 : 2)
        && parameters[0].equals(Type.INT_TYPE)
        && Boxes.isPrimitive(loads ? call.returnType() : parameters[1]);
  }

  private @Nullable Val sizeOf(Scalar limit, MemoryViews.Cursor cursor) {
    if (parameters.length > 0) return null;
    return switch (call.name()) {
      case "limit" -> limit;
      case "position" -> cursor.position().get();
      case "capacity" -> cursor.capacity().get();
      case "remaining" -> c.arithmetic().binary(Opcodes.ISUB, limit, cursor.position().get());
      case "hasRemaining" ->
          c.scalars().flag(comparisons.compare(Relation.LESS, cursor.position().get(), limit));
      default -> null;
    };
  }

  private @Nullable Val onByteBuffer(MemoryViews.Bytes buffer) {
    boolean loads = call.name().startsWith("get");
    if (!(loads || call.name().startsWith("put")) || !isAbsolute(loads)) {
      // A buffer of the device's may be larger than any of the JDK's.
      Scalar limit =
          c.scalars()
              .select(
                  comparisons.compare(Relation.GREATER, buffer.length, Integer.MAX_VALUE),
                  c.scalars().constant(Integer.MAX_VALUE),
                  c.arithmetic().unary(Opcodes.L2I, buffer.length));
      return sizeOf(limit.within(Range.NATURAL), buffer.cursor);
    }
    Type type = loads ? call.returnType() : parameters[1];
    Scalar offset = c.arithmetic().unary(Opcodes.I2L, call.scalar(1));
    checkBounds(buffer, offset, type);
    Condition isBigEndian = hasAny(buffer.form, MemoryForm.BIG_ENDIAN);
    if (loads) return views.load(buffer, offset, type, isBigEndian);
    views.store(buffer, offset, type, isBigEndian, call.scalar(2));
    return call.argument(0);
  }

  private @Nullable Val onSegment(MemoryViews.Bytes segment) {
    if (call.name().equals("byteSize")) return segment.length;
    if (!List.of("get", "set", "getAtIndex", "setAtIndex").contains(call.name())
        || !JdkMemory.isLayout(parameters[0].getInternalName())) {
      return null;
    }
    Val layout = c.instances().present(call.argument(1));
    if (layout instanceof Val.Union several) {
      return Objects.requireNonNull(
          c.heap().unions().forEach(several, option -> access(segment, option)));
    }
    return access(segment, layout);
  }

  private Val access(MemoryViews.Bytes segment, Val layout) {
    if (layout == Val.Marker.ABSENT) return c.scalars().placeholder(call.returnType());
    if (!(views.of(layout) instanceof MemoryViews.Layout(Scalar form))) {
      throw Unsupported.misuse("take a layout from", layout);
    }
    boolean loads = call.name().startsWith("get");
    Type type = loads ? call.returnType() : parameters[2];
    int size = MemoryViews.sizeOf(type);
    Scalar alignment = with(Opcodes.IAND, form, JdkMemory.BIG_ENDIAN_LAYOUT - 1);
    Scalar offset = call.scalar(2);
    if (call.name().endsWith("AtIndex")) {
      check(
          comparisons.compare(Relation.GREATER, alignment, size),
          "Layout alignment greater than its size");
      offset = c.arithmetic().binary(Opcodes.LMUL, offset, c.scalars().constant((long) size));
    }
    checkBounds(segment, offset, type);
    checkAlignment(segment, offset, alignment);
    Condition isBigEndian = hasAny(form, JdkMemory.BIG_ENDIAN_LAYOUT);
    if (loads) return views.load(segment, offset, type, isBigEndian);
    views.store(segment, offset, type, isBigEndian, call.scalar(3));
    return Val.Marker.VOID;
  }

  private @Nullable Val onLayout(Val.Remote layout) {
    if (!call.name().equals("byteSize")) return null;
    String primitive = layout.className().substring(layout.className().indexOf("$Of") + 3);
    return c.scalars()
        .constant(
            switch (primitive) {
              case "Boolean", "Byte" -> 1L;
              case "Short", "Char" -> 2L;
              case "Int", "Float" -> 4L;
              default -> 8L;
            });
  }

  private void checkBounds(MemoryViews.Bytes memory, Scalar offset, Type type) {
    if (!c.emit().module().checked()) return;
    Scalar last =
        c.arithmetic()
            .binary(
                Opcodes.LSUB, memory.length, c.scalars().constant((long) MemoryViews.sizeOf(type)));
    Condition outside =
        comparisons.either(
            comparisons.compare(Relation.LESS, offset, 0),
            comparisons.compare(Relation.GREATER, offset, last));
    String subject = "The " + type.getClassName() + " at byte";
    AddressPlugins.report(c, outside, OUT_OF_BOUNDS, subject, offset, memory.length);
  }

  /** It is the host's address that must be aligned, and a Java array is aligned as its elements. */
  private void checkAlignment(MemoryViews.Bytes segment, Scalar offset, Scalar alignment) {
    check(
        comparisons.compare(Relation.GREATER, alignment, MemoryForm.MAX_ALIGNMENT),
        "A device cannot check an alignment of over " + MemoryForm.MAX_ALIGNMENT);
    Scalar address =
        c.arithmetic()
            .binary(Opcodes.IADD, segment.form, c.arithmetic().unary(Opcodes.L2I, offset));
    Scalar elements =
        with(
            Opcodes.IAND,
            with(Opcodes.IUSHR, segment.form, MemoryForm.ELEMENT_SHIFT),
            MemoryForm.ELEMENT_MASK);
    Scalar spare =
        c.arithmetic()
            .binary(
                Opcodes.IAND,
                c.arithmetic().binary(Opcodes.IOR, address, elements),
                with(Opcodes.ISUB, alignment, 1));
    check(comparisons.isTrue(spare), "Misaligned access: use a layout such as JAVA_INT_UNALIGNED");
  }

  private void check(Condition fails, String message) {
    if (c.emit().module().checked()) c.faults().check(fails, ILLEGAL, Val.Text.literal(message));
  }

  private Condition hasAny(Scalar bits, int mask) {
    return comparisons.isTrue(with(Opcodes.IAND, bits, mask));
  }

  private Scalar with(int opcode, Scalar left, int right) {
    return c.arithmetic().binary(opcode, left, c.scalars().constant(right));
  }
}
