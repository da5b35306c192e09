package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Signatures;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;

/**
 * Pointers and large arrays as values. Each is an object like any other, whose first field is the
 * address and whose last is the signature of its elements, as a constant string.
 */
public final class AddressValues {
  private static final Type ARRAY =
      Type.struct("LargeArray", Type.field("address", Type.I64), Type.field("length", Type.I64));

  private final ClassRepository classes;
  private final Emitter emit;

  AddressValues(Emitter emit) {
    this.emit = emit;
    classes = emit.module().classes();
  }

  static boolean isAddress(org.objectweb.asm.Type type) {
    if (type.getSort() != org.objectweb.asm.Type.OBJECT) return false;
    String name = type.getInternalName();
    return name.equals(Vocabulary.POINTER) || name.equals(Vocabulary.LARGE_ARRAY);
  }

  static boolean isPointer(Val value) {
    return value instanceof Val.Struct struct && struct.className().equals(Vocabulary.POINTER);
  }

  StoredType shapeOf(org.objectweb.asm.Type type, String signature) {
    String name = type.getInternalName();
    return new StoredType.Address(
        classes.layout(name),
        Signatures.argumentOf(signature).orElseThrow(() -> unknownElements(name)),
        typeOf(type));
  }

  /** How a pointer or a large array lies in memory, whatever its elements. */
  public static Type typeOf(org.objectweb.asm.Type holder) {
    return holder.getInternalName().equals(Vocabulary.POINTER) ? Type.I64 : ARRAY;
  }

  /** The signature of the elements of a pointer or a large array. */
  public static String elementOf(Val.Struct holder) {
    if (holder.fields().getLast() instanceof Val.Text text && text.isLiteral()) {
      return text.template();
    }
    throw unknownElements(holder.className());
  }

  private static Unsupported unknownElements(String holder) {
    return new Unsupported(
        "the class of what this "
            + ClassInfo.shortName(holder)
            + " holds is not known when compiling",
        Remedy.UNKNOWN_ELEMENTS);
  }

  public Val.Struct pointer(Scalar address, String element) {
    return new Val.Struct(
        classes.layout(Vocabulary.POINTER), List.of(address, Val.Text.literal(element)));
  }

  Val read(StoredType.Address shape, Value value) {
    if (shape.type() == Type.I64) {
      return pointer(new Scalar(JavaKind.LONG, value), shape.element())
          .setIf(emit.scalars().flag(value.ne(0)));
    }
    Scalar length = emit.scalars().of(JavaKind.LONG, value.at(1), new Range(0, Long.MAX_VALUE));
    return new Val.Struct(
        shape.layout(),
        List.of(new Scalar(JavaKind.LONG, value.at(0)), length, Val.Text.literal(shape.element())));
  }

  static boolean fits(StoredType.Address shape, Val value) {
    if (value instanceof Val.Union union) {
      return shape.type() == Type.I64
          && union.options().stream().allMatch(option -> fits(shape, option));
    }
    if (value instanceof Val.Marker) return value == Val.Marker.ABSENT || shape.type() == Type.I64;
    return value instanceof Val.Struct struct
        && struct.layout() == shape.layout()
        && elementOf(struct).equals(shape.element());
  }

  Value write(StoredType.Address shape, Val value) {
    Value none = emit.function().code().zero(shape.type());
    if (value instanceof Val.Union union) {
      Value address = none;
      for (int tag : union.tags()) {
        if (union.option(tag) instanceof Val.Struct pointer) {
          address = union.which().value().eq(tag).select(write(shape, pointer), address);
        }
      }
      return address;
    }
    Val.Struct struct = (Val.Struct) value;
    Value address = ((Scalar) struct.parts().getFirst()).value();
    if (shape.type() != Type.I64) {
      return emit.function()
          .code()
          .composite(ARRAY, address, ((Scalar) struct.parts().get(1)).value());
    }
    return struct.mayBeUnset()
        ? emit.comparisons().isTrue((Scalar) struct.parts().getLast()).value().select(address, none)
        : address;
  }
}
