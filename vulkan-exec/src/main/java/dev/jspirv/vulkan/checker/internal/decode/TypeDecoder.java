package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.CooperativeMatrixUse;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.FPEncoding;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.program.MatrixSpread;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Reads the declarations of types. */
final class TypeDecoder {
  private static final long MANY_SLOTS = 1L << 30;

  private TypeDecoder() {}

  static DecodedType read(SourceInstruction s, SymbolTable symbols) {
    ModuleIndex module = symbols.module;
    long stride =
        Integer.toUnsignedLong(module.decoration(s.result, Decoration.ArrayStride).orElse(0));
    return switch (s.op) {
      case TypeVoid, TypeFunction -> new DecodedType.Nothing();
      case TypeBool -> new DecodedType.Scalar(false, 1);
      case TypeInt, TypeFloat -> scalar(s);
      case TypeVector -> {
        var vector = new View.OpTypeVector(s.instruction);
        yield repeated(
            DecodedType.Kind.VECTOR,
            symbols.type(vector.componentType()),
            vector.componentCount(),
            0);
      }
      case TypeMatrix -> {
        var matrix = new View.OpTypeMatrix(s.instruction);
        yield repeated(
            DecodedType.Kind.MATRIX, symbols.type(matrix.columnType()), matrix.columnCount(), 0);
      }
      case TypeCooperativeMatrixKHR -> fragment(s, symbols);
      case TypeArray -> {
        var array = new View.OpTypeArray(s.instruction);
        long length = symbols.constant(array.length());
        if (length < 1 || length > MANY_SLOTS) {
          throw UnsupportedModule.limit("an array of length " + length);
        }
        yield repeated(DecodedType.Kind.ARRAY, symbols.type(array.elementType()), length, stride);
      }
      case TypeRuntimeArray -> {
        Id element = new View.OpTypeRuntimeArray(s.instruction).elementType();
        yield repeated(DecodedType.Kind.ARRAY, symbols.type(element), -1, stride);
      }
      case TypeStruct -> struct(s, symbols);
      case TypePointer -> {
        StorageClass storage = storageClass(s.operand(0));
        DecodedType target = symbols.type(s.operand(1));
        yield new DecodedType.Pointer(storage, () -> target, stride);
      }
      case TypeImage -> image(s, symbols);
      case TypeSampler -> new DecodedType.Sampler();
      case TypeSampledImage ->
          new DecodedType.SampledImage((DecodedType.Image) symbols.type(s.operand(0)));
      default -> throw new UnsupportedModule(s.name());
    };
  }

  /** The pointer that OpTypeForwardPointer announces, for the structs that come before it. */
  static DecodedType announced(int id, SymbolTable symbols) {
    long stride =
        Integer.toUnsignedLong(symbols.module.decoration(id, Decoration.ArrayStride).orElse(0));
    return new DecodedType.Pointer(
        StorageClass.PhysicalStorageBuffer,
        () -> ((DecodedType.Pointer) symbols.declaredType(id)).target(),
        stride);
  }

  private static DecodedType scalar(SourceInstruction s) {
    boolean isFloat = s.op == Op.TypeFloat;
    int bits = s.operand(0);
    if (isFloat && s.operands() > 1) {
      if (s.operand(1) == FPEncoding.BFloat16KHR.value()) {
        return new DecodedType.Scalar(true, bits, true);
      }
      throw new UnsupportedModule("floats that are neither IEEE 754 nor bfloat16");
    }
    if (Integer.bitCount(bits) != 1 || bits < (isFloat ? 16 : 8) || bits > 64) {
      throw new UnsupportedModule(s.name() + " of " + bits + " bits");
    }
    return new DecodedType.Scalar(isFloat, bits);
  }

  private static DecodedType fragment(SourceInstruction s, SymbolTable symbols) {
    var matrix = new View.OpTypeCooperativeMatrixKHR(s.instruction);
    var spread =
        new MatrixSpread(
            (int) symbols.constant(matrix.rows()),
            (int) symbols.constant(matrix.columns()),
            symbols.constant(matrix.use()) == CooperativeMatrixUse.MatrixBKHR.value(),
            symbols.emitter.width);
    DecodedType type =
        repeated(
            DecodedType.Kind.FRAGMENT, symbols.type(matrix.componentType()), spread.length(), 0);
    symbols.spreads.put(type, spread);
    return type;
  }

  private static DecodedType repeated(
      DecodedType.Kind kind, DecodedType element, long length, long stride) {
    long slots = Math.min(MANY_SLOTS, Math.max(0, length) * element.slots());
    return new DecodedType.Repeated(kind, element, length, stride, slots);
  }

  private static DecodedType struct(SourceInstruction s, SymbolTable symbols) {
    ModuleIndex module = symbols.module;
    List<DecodedType.Member> members = new ArrayList<>();
    long slots = 0;
    for (int i = 0; i < s.operands(); i++) {
      DecodedType type = symbols.type(s.operand(i));
      OptionalInt offset = module.decoration(s.result, i, Decoration.Offset);
      members.add(
          new DecodedType.Member(
              module.name(s.result, i),
              type,
              offset.isPresent() ? Integer.toUnsignedLong(offset.getAsInt()) : -1,
              module.decoration(s.result, i, Decoration.MatrixStride).orElse(0),
              module.decoration(s.result, i, Decoration.RowMajor).isPresent()));
      slots = Math.min(MANY_SLOTS, slots + type.slots());
    }
    boolean isBlock =
        module.decoration(s.result, Decoration.Block).isPresent()
            || module.decoration(s.result, Decoration.BufferBlock).isPresent();
    return new DecodedType.Struct(
        module.name(s.result, ModuleIndex.WHOLE), members, isBlock, slots);
  }

  private static StorageClass storageClass(int number) {
    StorageClass storage =
        StorageClass.fromValue(number)
            .orElseThrow(() -> new UnsupportedModule("storage class " + number));
    return switch (storage) {
      case Function,
          Private,
          Input,
          Output,
          Workgroup,
          StorageBuffer,
          PhysicalStorageBuffer,
          Uniform,
          PushConstant,
          UniformConstant,
          Image ->
          storage;
      default -> throw new UnsupportedModule("the storage class " + storage);
    };
  }

  private static DecodedType image(SourceInstruction s, SymbolTable symbols) {
    var image = new View.OpTypeImage(s.instruction);
    if (symbols.type(image.sampledType()).bits() != 32) {
      throw new UnsupportedModule("images whose texels are not read as 32-bit numbers");
    }
    Dim dim =
        Dim.fromValue(s.operand(1)).orElseThrow(() -> new UnsupportedModule("Dim " + s.operand(1)));
    int dimensions =
        switch (dim) {
          case Dim1D, Buffer -> 1;
          case Dim2D, Cube -> 2;
          case Dim3D -> 3;
          default -> throw new UnsupportedModule(dim + " images");
        };
    return new DecodedType.Image(dimensions, image.arrayed() != 0, dim == Dim.Cube);
  }
}
