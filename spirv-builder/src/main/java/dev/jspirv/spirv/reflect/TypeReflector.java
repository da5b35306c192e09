package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.abi.PackedFloats;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.internal.rules.TypeLayout;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Turns a module's type declarations into laid-out types, each once. */
final class TypeReflector {
  /** Twice the nesting that the specification promises. */
  private static final int MAX_DEPTH = 512;

  private static final long MAX_SIZE = 1L << 56;

  private final SpirvModule module;
  private final IdAnnotations annotations;
  private final ConstantEvaluator constants;
  private final TypeLayout std430 = new TypeLayout(BlockLayout.STD430);
  private final Map<Use, Known> known = new HashMap<>();

  /** A type under the decorations of the member that holds it, which lay out its matrices. */
  private record Use(int id, int matrixStride, boolean rowMajor) {}

  private record Known(DataType type, int height) {}

  TypeReflector(SpirvModule module, IdAnnotations annotations, ConstantEvaluator constants) {
    this.module = module;
    this.annotations = annotations;
    this.constants = constants;
  }

  static Instruction definition(SpirvModule module, Id id) {
    return module.definition(id).orElseThrow(() -> new SpirvException(id + " is not defined"));
  }

  /** A vector's component type, or any other type itself. */
  static Instruction scalarOf(SpirvModule module, Id type) {
    Instruction declared = definition(module, type);
    return declared.op() == Op.TypeVector ? definition(module, declared.operandId(0)) : declared;
  }

  DataType of(Id type) {
    return of(new Use(type.value(), 0, false), 0).type;
  }

  /** Where a value of this type ends if it is placed after {@code used} bytes. */
  long append(long used, DataType type) {
    return std430.place(used, type) + type.size();
  }

  private Known of(Use use, int depth) {
    Known found = known.get(use);
    Instruction at = definition(module, new Id(use.id));
    if (depth + (found == null ? 0 : found.height) > MAX_DEPTH) {
      throw new BinaryException(at.wordOffset(), "types nest more than " + MAX_DEPTH + " deep");
    }
    if (found != null) return found;
    Known made =
        switch (at.op()) {
          case TypeArray, TypeRuntimeArray -> array(at, use, depth);
          case TypeStruct -> struct(at, depth);
          default -> new Known(leaf(at, use), 0);
        };
    known.put(use, made);
    return made;
  }

  private DataType leaf(Instruction at, Use use) {
    return switch (at.op()) {
      case TypeBool, TypeInt, TypeFloat -> scalar(at);
      case TypeVector -> vector(at);
      case TypeMatrix -> {
        DataType.Vector column = vector(operand(at));
        int columns = small(at, at.word(3), "columns");
        DataType line = use.rowMajor ? new DataType.Vector(column.component(), columns) : column;
        int stride = use.matrixStride > 0 ? use.matrixStride : (int) std430.alignment(line);
        yield new DataType.Matrix(column, columns, stride, use.rowMajor);
      }
      case TypeImage -> image(at);
      case TypeSampledImage -> image(operand(at));
      case TypeSampler -> new DataType.Opaque("sampler", 0);
      case TypePointer, TypeUntypedPointerKHR -> new DataType.Opaque("address", Long.BYTES);
      default -> new DataType.Opaque(at.op().spelling().replaceFirst("^OpType", ""), 0);
    };
  }

  private Instruction operand(Instruction type) {
    return definition(module, type.operandId(0));
  }

  static Scalar scalar(Instruction at) {
    return switch (at.op()) {
      case TypeBool -> new Scalar(Scalar.Kind.BOOL, Integer.SIZE);
      case TypeFloat -> floatType(at);
      case TypeInt ->
          new Scalar(
              at.word(3) == 0 ? Scalar.Kind.UNSIGNED : Scalar.Kind.SIGNED,
              small(at, at.word(2), "bits"));
      default ->
          throw new BinaryException(at.wordOffset(), at.op().spelling() + " is not a scalar");
    };
  }

  private static Scalar floatType(Instruction at) {
    int bits = small(at, at.word(2), "bits");
    if (at.wordCount() == 3) return new Scalar(Scalar.Kind.FLOAT, bits);
    return ScalarFormat.ofEncoded(bits, at.word(3))
        .orElseThrow(
            () ->
                new BinaryException(
                    at.wordOffset(),
                    "no float of " + bits + " bits has the encoding " + at.word(3)))
        .type();
  }

  private static int small(Instruction at, int number, String what) {
    if (number > 0 && number <= 0xffff) return number;
    throw new BinaryException(
        at.wordOffset(), "a type cannot have " + Integer.toUnsignedString(number) + " " + what);
  }

  private DataType.Vector vector(Instruction at) {
    if (at.op() != Op.TypeVector) {
      throw new BinaryException(at.wordOffset(), at.op().spelling() + " is not a vector");
    }
    return new DataType.Vector(scalar(operand(at)), small(at, at.word(3), "components"));
  }

  private DataType image(Instruction at) {
    if (at.op() != Op.TypeImage || operand(at).op() == Op.TypeVoid) {
      return new DataType.Opaque("image", 0);
    }
    return Dim.fromValue(at.word(3))
        .<DataType>map(
            dim ->
                new DataType.Image(
                    scalar(operand(at)),
                    dim,
                    at.word(5) != 0,
                    at.word(6) != 0,
                    ImageFormat.fromValue(at.word(8)).orElse(ImageFormat.Unknown)))
        .orElse(new DataType.Opaque("image", 0));
  }

  private Known array(Instruction at, Use use, int depth) {
    Known element = of(new Use(at.operandId(0).value(), use.matrixStride, use.rowMajor), depth + 1);
    OptionalInt declared = annotations.literal(new Id(use.id), Decoration.ArrayStride);
    long stride =
        declared.isPresent()
            ? Integer.toUnsignedLong(declared.getAsInt())
            : std430.stride(element.type);
    if (at.op() == Op.TypeRuntimeArray) {
      return new Known(new DataType.RuntimeArray(element.type, stride), element.height + 1);
    }
    long length = constants.scalar(at.operandId(1));
    if (length < 0 || (double) length * (double) stride + (double) element.type.size() > MAX_SIZE) {
      throw tooLarge(at);
    }
    return new Known(new DataType.Array(element.type, length, stride), element.height + 1);
  }

  private Known struct(Instruction at, int depth) {
    Id id = at.result().orElseThrow();
    List<DataType.Member> members = new ArrayList<>();
    long next = 0;
    long size = 0;
    int height = 0;
    for (int i = 0; i < at.operandWordCount(); i++) {
      Use use =
          new Use(
              at.operandId(i).value(),
              annotations.literal(id, i, Decoration.MatrixStride).orElse(0),
              annotations.has(id, i, Decoration.RowMajor));
      Known member = of(use, depth + 1);
      OptionalInt declared = annotations.literal(id, i, Decoration.Offset);
      long offset =
          declared.isPresent()
              ? Integer.toUnsignedLong(declared.getAsInt())
              : std430.place(next, member.type);
      members.add(new DataType.Member(annotations.name(id, i), offset, member.type));
      next = offset + std430.occupied(member.type);
      size = Math.max(size, offset + member.type.size());
      height = Math.max(height, member.height);
      if (size > MAX_SIZE) throw tooLarge(at);
    }
    DataType.Struct struct = new DataType.Struct(annotations.name(id), members, size);
    return new Known(
        annotations.has(id, Decoration.Block) ? struct : PackedFloats.reflected(struct),
        height + 1);
  }

  private static BinaryException tooLarge(Instruction type) {
    return new BinaryException(type.wordOffset(), "a type is larger than 2^56 bytes");
  }
}
