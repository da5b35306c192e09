package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.WordCodec;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.AddressedMemory;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.MemoryForm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The host's NIO buffers and segments, and the layouts by which code reads those: "Buffers and
 * segments" in docs/abi.md. Each is an object of the host's, whose home leads to its view.
 */
public final class MemoryViews {
  /** What a kernel has of one such object. */
  public sealed interface View {}

  /** The numbers of a NIO buffer that take no part in an absolute access; either may refuse. */
  public record Cursor(Supplier<Scalar> position, Supplier<Scalar> capacity) {}

  /** A buffer of one primitive, from 0 to its limit. */
  public record Elements(Val.Array array, Cursor cursor) implements View {}

  /** A value layout, as {@code JdkMemory.formOf} gives it. */
  public record Layout(Scalar form) implements View {}

  /** A {@code ByteBuffer} or a segment, which lies at an address. */
  public static final class Bytes implements View {
    public final Scalar length;

    /** Its {@link MemoryForm}. */
    public final Scalar form;

    public final Cursor cursor;
    private final Value address;
    private boolean isRead;
    private boolean isWritten;

    private Bytes(Value address, Scalar length, Scalar form, Cursor cursor) {
      this.address = address;
      this.length = length;
      this.form = form;
      this.cursor = cursor;
    }

    public boolean isRead() {
      return isRead;
    }

    public boolean isWritten() {
      return isWritten;
    }
  }

  private final Emitter emit;
  private final JavaScalars scalars;
  private final Map<String, View> byHome = new HashMap<>();
  private @Nullable AddressedMemory memory;

  MemoryViews(Emitter emit) {
    this.emit = emit;
    scalars = emit.scalars();
  }

  /** The object for a view, which must have been made in the prologue. */
  public Val.Remote add(String className, View view) {
    return add(className, "memory " + byHome.size(), view);
  }

  private Val.Remote add(String className, String home, View view) {
    byHome.put(home, view);
    return new Val.Remote(emit.module().classes().layout(className), home, List.of());
  }

  public @Nullable View of(Val value) {
    return value instanceof Val.Remote object ? byHome.get(object.home()) : null;
  }

  /** Raw memory, from the two longs that the host gives. */
  public Bytes bytes(Value address, Value lengthAndForm, Cursor cursor) {
    long mask = (1L << MemoryForm.LENGTH_BITS) - 1;
    return new Bytes(
        address,
        scalars.of(JavaKind.LONG, lengthAndForm.and(mask), new Range(0, mask)),
        scalars.integer(lengthAndForm.shr(MemoryForm.LENGTH_BITS).convert(Type.I32), Range.INT),
        cursor);
  }

  /** A layout whose form is a constant. */
  Val layout(String className, Scalar form) {
    return add(className, "layout " + form.intValue(), new Layout(form));
  }

  /** One of those that {@code ValueLayout} declares, such as {@code JAVA_INT_UNALIGNED}. */
  Val standardLayout(FieldInfo field) {
    int alignment =
        switch (field.name()) {
          case "JAVA_SHORT", "JAVA_CHAR" -> Short.BYTES;
          case "JAVA_INT", "JAVA_FLOAT" -> Integer.BYTES;
          case "JAVA_LONG", "JAVA_DOUBLE" -> Long.BYTES;
          default -> 1;
        };
    return layout(field.type().getInternalName(), scalars.constant(alignment));
  }

  public static int sizeOf(org.objectweb.asm.Type primitive) {
    return switch (primitive.getDescriptor()) {
      case "Z", "B" -> Byte.BYTES;
      case "S", "C" -> Short.BYTES;
      default -> primitive.getSize() * Integer.BYTES;
    };
  }

  /** The primitive at an offset that has been checked. */
  public Scalar load(
      Bytes bytes, Scalar offset, org.objectweb.asm.Type type, Condition isBigEndian) {
    bytes.isRead = true;
    Value address = bytes.address.add(offset.value());
    int size = Math.min(sizeOf(type), Integer.BYTES);
    Scalar first = inOrder(load(address, size, isBigEndian), size, isBigEndian);
    if (type.getSize() == 2) {
      Scalar second = inOrder(load(address.add(size), size, isBigEndian), size, isBigEndian);
      List<Scalar> words = inOrder(first, second, isBigEndian);
      return WordCodec.toPrimitive(emit, type, i -> words.get(i).value());
    }
    if (type.getSort() == org.objectweb.asm.Type.BOOLEAN) {
      return scalars.flag(emit.comparisons().compare(Relation.NOT_EQUAL, first, 0));
    }
    return size == Integer.BYTES
        ? WordCodec.toPrimitive(emit, type, i -> first.value())
        : emit.arithmetic().truncate(first, type);
  }

  /** Up to four bytes, as the low ones of an int. */
  private Scalar load(Value address, int size, Condition isBigEndian) {
    Code code = emit.function().code();
    Pointer word = code.variable("word", Type.I32);
    Runnable load =
        () ->
            byAlignment(
                address,
                size,
                isBigEndian,
                () -> word.store(at(address, size).load().convert(Type.I32)),
                () -> {
                  Value all = code.i32(0);
                  for (int k = 0; k < size; k++) {
                    Value one =
                        byteOf(address, size, k, isBigEndian).load().convert(Type.I32).and(0xFF);
                    all = all.or(one.shl((long) k * Byte.SIZE));
                  }
                  word.store(all);
                });
    // An invocation that goes on after a fault may have any offset.
    if (emit.faults().survives()) code.ifThen(emit.faults().stopped().load().not(), load);
    else load.run();
    return scalars.integer(word.load(), Range.INT);
  }

  public void store(
      Bytes bytes,
      Scalar offset,
      org.objectweb.asm.Type type,
      Condition isBigEndian,
      Scalar value) {
    bytes.isWritten = true;
    int size = Math.min(sizeOf(type), Integer.BYTES);
    List<Scalar> words =
        WordCodec.ofPrimitive(emit, type, value).stream()
            .map(word -> inOrder(scalars.integer(word, Range.INT), size, isBigEndian))
            .toList();
    if (words.size() == 2) words = inOrder(words.get(0), words.get(1), isBigEndian);
    for (int i = 0; i < words.size(); i++) {
      Value address = bytes.address.add(offset.value()).add((long) i * size);
      Value word = words.get(i).value();
      emit.faults().effect(() -> store(address, size, isBigEndian, word));
    }
  }

  private void store(Value address, int size, Condition isBigEndian, Value word) {
    byAlignment(
        address,
        size,
        isBigEndian,
        () -> at(address, size).store(word.convert(integerOf(size))),
        () -> {
          for (int k = 0; k < size; k++) {
            byteOf(address, size, k, isBigEndian)
                .store(word.shr((long) k * Byte.SIZE).convert(Type.I8));
          }
        });
  }

  /** A device can move a number at once only where it is aligned. */
  private void byAlignment(
      Value address, int size, Condition isBigEndian, Runnable atOnce, Runnable byBytes) {
    if (size == 1) {
      atOnce.run();
    } else {
      Value oddity = address.convert(Type.I32).and(size - 1);
      if (size == Short.BYTES) oddity = oddity.or(scalars.flag(isBigEndian).value());
      emit.function().code().ifThenElse(oddity.eq(0), atOnce, byBytes);
    }
  }

  /**
   * NVIDIA's driver 580 gives a wrong value where a loaded short's bytes are swapped, so the bytes
   * of a big-endian short trade their addresses instead.
   */
  private Pointer byteOf(Value address, int size, int k, Condition isBigEndian) {
    if (size != Short.BYTES) return at(address.add(k), 1);
    return at(address.add(scalars.flag(isBigEndian).value().xor(k).convert(Type.I64)), 1);
  }

  private Pointer at(Value address, int size) {
    emit.function().spend(4);
    if (memory == null) memory = emit.module().ir().addressed("bytes");
    return memory.at(address, integerOf(size), size);
  }

  private static Type.Scalar integerOf(int size) {
    return size == Byte.BYTES ? Type.I8 : size == Short.BYTES ? Type.I16 : Type.I32;
  }

  private List<Scalar> inOrder(Scalar low, Scalar high, Condition isBigEndian) {
    return List.of(scalars.select(isBigEndian, high, low), scalars.select(isBigEndian, low, high));
  }

  private Scalar inOrder(Scalar word, int size, Condition isBigEndian) {
    if (size < Integer.BYTES || isBigEndian.isNever()) return word;
    Scalar swapped = scalars.constant(0);
    for (int k = 0; k < size; k++) {
      Scalar one = with(Opcodes.IAND, with(Opcodes.IUSHR, word, k * Byte.SIZE), 0xFF);
      swapped =
          emit.arithmetic()
              .binary(Opcodes.IOR, swapped, with(Opcodes.ISHL, one, (size - 1 - k) * Byte.SIZE));
    }
    return scalars.select(isBigEndian, swapped, word);
  }

  private Scalar with(int opcode, Scalar left, int right) {
    return emit.arithmetic().binary(opcode, left, scalars.constant(right));
  }
}
