package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.checker.internal.machine.Workgroup;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Reads the declarations of types. */
final class Types {
  private static final long MANY_SLOTS = 1L << 30;

  private Types() {}

  static Type read(Statement s, Decoder decoder) {
    Contents contents = decoder.contents;
    long stride =
        Integer.toUnsignedLong(contents.decoration(s.result, Decoration.ArrayStride).orElse(0));
    return switch (s.op) {
      case TypeVoid, TypeFunction -> new Type.Nothing();
      case TypeBool -> new Type.Scalar(false, 1);
      case TypeInt, TypeFloat -> scalar(s);
      case TypeVector -> repeated(Type.Shape.VECTOR, decoder.type(s.operand(0)), s.operand(1), 0);
      case TypeMatrix -> repeated(Type.Shape.MATRIX, decoder.type(s.operand(0)), s.operand(1), 0);
      case TypeArray -> {
        long length = decoder.constant(s.operand(1));
        if (length < 1 || length > MANY_SLOTS) throw Refusal.limit("an array of length " + length);
        yield repeated(Type.Shape.ARRAY, decoder.type(s.operand(0)), length, stride);
      }
      case TypeRuntimeArray -> repeated(Type.Shape.ARRAY, decoder.type(s.operand(0)), -1, stride);
      case TypeStruct -> struct(s, decoder);
      case TypePointer ->
          new Type.Pointer(storageClass(s.operand(0)), decoder.type(s.operand(1)), stride);
      case TypeImage -> image(s, decoder);
      case TypeSampler -> new Type.Sampler();
      case TypeSampledImage -> new Type.SampledImage((Type.Image) decoder.type(s.operand(0)));
      default -> throw new Refusal(s.name());
    };
  }

  private static Type scalar(Statement s) {
    boolean isFloat = s.op == Op.TypeFloat;
    int bits = s.operand(0);
    if (isFloat && s.operands() > 1) throw new Refusal("floats that are not IEEE 754");
    if (Integer.bitCount(bits) != 1 || bits < (isFloat ? 16 : 8) || bits > 64) {
      throw new Refusal(s.name() + " of " + bits + " bits");
    }
    return new Type.Scalar(isFloat, bits);
  }

  private static Type repeated(Type.Shape shape, Type element, long length, long stride) {
    long slots = Math.min(MANY_SLOTS, Math.max(0, length) * element.slots());
    return new Type.Repeated(shape, element, length, stride, slots);
  }

  private static Type struct(Statement s, Decoder decoder) {
    Contents contents = decoder.contents;
    List<Type.Member> members = new ArrayList<>();
    long slots = 0;
    for (int i = 0; i < s.operands(); i++) {
      Type type = decoder.type(s.operand(i));
      OptionalInt offset = contents.decoration(s.result, i, Decoration.Offset);
      members.add(
          new Type.Member(
              contents.name(s.result, i),
              type,
              offset.isPresent() ? Integer.toUnsignedLong(offset.getAsInt()) : -1,
              contents.decoration(s.result, i, Decoration.MatrixStride).orElse(0),
              contents.decoration(s.result, i, Decoration.RowMajor).isPresent()));
      slots = Math.min(MANY_SLOTS, slots + type.slots());
    }
    boolean isBlock =
        contents.decoration(s.result, Decoration.Block).isPresent()
            || contents.decoration(s.result, Decoration.BufferBlock).isPresent();
    return new Type.Struct(contents.name(s.result, Contents.WHOLE), members, isBlock, slots);
  }

  private static StorageClass storageClass(int number) {
    StorageClass storage =
        StorageClass.fromValue(number).orElseThrow(() -> new Refusal("storage class " + number));
    return switch (storage) {
      case Function,
          Private,
          Input,
          Workgroup,
          StorageBuffer,
          Uniform,
          PushConstant,
          UniformConstant,
          Image ->
          storage;
      default -> throw new Refusal("the storage class " + storage);
    };
  }

  private static Type image(Statement s, Decoder decoder) {
    if (decoder.type(s.operand(0)).bits() != 32) {
      throw new Refusal("images whose texels are not read as 32-bit numbers");
    }
    Dim dim = Dim.fromValue(s.operand(1)).orElseThrow(() -> new Refusal("Dim " + s.operand(1)));
    int dimensions =
        switch (dim) {
          case Dim1D, Buffer -> 1;
          case Dim2D -> 2;
          case Dim3D -> 3;
          default -> throw new Refusal(dim + " images");
        };
    return new Type.Image(dimensions, s.operand(3) != 0);
  }
}
