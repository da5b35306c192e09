package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.type.ConstantBits;
import dev.jspirv.ir.internal.type.LayoutCalculator;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.CooperativeMatrixUse;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The ids of types. A type in memory that the host sees is another SPIR-V type than the same type
 * elsewhere: it has layout decorations, which are illegal elsewhere, and u32 in place of bool.
 */
final class TypeTable {
  /**
   * The scalars that a device may be able to store but not compute with, narrowest first. A set of
   * them is a mask of positions here. Those that need one capability count as the first of them.
   */
  private static final List<ScalarFormat> NARROW = new ArrayList<>();

  private static final Map<Type.Scalar, Integer> NARROW_MASKS = new EnumMap<>(Type.Scalar.class);

  static {
    List<Optional<Capability>> capabilities = new ArrayList<>();
    for (int bits = Byte.SIZE; bits < Integer.SIZE; bits *= 2) {
      for (Type.Scalar scalar : Type.Scalar.values()) {
        if (scalar.bits() != bits) continue;
        ScalarFormat format = ConstantBits.format(scalar);
        if (!capabilities.contains(format.arithmeticCapability())) {
          capabilities.add(format.arithmeticCapability());
          NARROW.add(format);
        }
        NARROW_MASKS.put(scalar, 1 << capabilities.indexOf(format.arithmeticCapability()));
      }
    }
  }

  /** The 32-bit specialization constants, by SpecId, which may size a cooperative matrix. */
  final Map<Integer, Id> sizes = new HashMap<>();

  private final ModuleBuilder out;
  private final RequirementLog needs;
  private final Map<Type.Scalar, Id> scalars = new EnumMap<>(Type.Scalar.class);
  private final Map<Type, Id> plain = new HashMap<>();
  private final Map<Layout, Map<Type, Id>> laidOut = new EnumMap<>(Layout.class);
  private final Map<Layout, LayoutCalculator> placements = new EnumMap<>(Layout.class);
  private final Map<Type.Struct, Integer> narrowStructs = new HashMap<>();
  private final Map<Type.Scalar, Optional<Node>> firstUses = new EnumMap<>(Type.Scalar.class);
  private final List<Map.Entry<Type.Struct, Id>> structs = new ArrayList<>();
  private int stored;

  TypeTable(ModuleBuilder out, RequirementLog needs) {
    this.out = out;
    this.needs = needs;
  }

  Id id(Type type) {
    if (type instanceof Type.Scalar scalar) return scalar(scalar);
    Id id = plain.get(type);
    if (id == null) {
      // Most modules need no other kind, and so never pay to start a switch over types.
      id =
          type instanceof Type.Vector || type instanceof Type.Array
              ? repeated(type)
              : declare(type);
      plain.put(type, id);
    }
    return id;
  }

  Id id(Type type, @Nullable Layout layout) {
    if (layout == null || type instanceof Type.Matrix) return id(type);
    if (Types.isScalarOrVector(type)) {
      return id(Types.component(type) == Type.BOOL ? Types.like(type, Type.U32) : type);
    }
    Map<Type, Id> known = laidOut.computeIfAbsent(layout, unused -> new HashMap<>());
    Id id = known.get(type);
    if (id == null) {
      id = type instanceof Type.Struct struct ? struct(struct, layout) : strided(type, layout);
      known.put(type, id);
    }
    return id;
  }

  /** A new Block: the struct itself, or one field named like the variable. */
  Id block(String name, Type type, Layout layout) {
    Id id =
        type instanceof Type.Struct struct
            ? struct(struct, layout)
            : members(List.of(Type.field(name, type)), new int[1], layout);
    out.decorate(id, Decoration.Block);
    return id;
  }

  /** A new Block whose fields begin at a byte, or as soon after it as their alignment allows. */
  Id blockFrom(int start, Type.Struct struct, Layout layout) {
    Id id = members(struct.fields(), placement(layout).offsetsFrom(start, struct), layout);
    out.name(id, struct.name());
    structs.add(Map.entry(struct, id));
    out.decorate(id, Decoration.Block);
    return id;
  }

  void define(Type.Raw type, Id id) {
    plain.put(type, id);
  }

  /** All the SPIR-V types that a struct has become so far. */
  List<Id> idsOf(Type.Struct struct) {
    return structs.stream()
        .filter(each -> each.getKey().equals(struct))
        .map(Map.Entry::getValue)
        .toList();
  }

  Id pointer(Storage storage, Id pointee) {
    return out.typePointer(Types.storageClass(storage), pointee);
  }

  LayoutCalculator placement(Layout layout) {
    return placements.computeIfAbsent(layout, LayoutCalculator::new);
  }

  /** Notes that values of a type are more than loaded, stored and resized. */
  void computeWith(Type type) {
    if (type == Type.I32 || type == Type.U32 || type == Type.F32 || type == Type.BOOL) return;
    if (type instanceof Type.Vector vector && vector.component().bits() >= Integer.SIZE) return;
    for (int rest = narrow(type); rest != 0; rest &= rest - 1) {
      lowest(rest).arithmeticCapability().ifPresent(needs::capability);
    }
  }

  /** Notes that a type lies in memory that the host sees. */
  void store(Type type, Storage storage) {
    int narrow = narrow(type);
    stored |= narrow;
    for (int rest = narrow; rest != 0; rest &= rest - 1) {
      lowest(rest).storageCapability(Types.storageClass(storage)).ifPresent(needs::capability);
    }
  }

  private static ScalarFormat lowest(int mask) {
    return NARROW.get(Integer.numberOfTrailingZeros(mask));
  }

  /**
   * A narrow type that is only converted to and from still needs some capability to be declared.
   */
  void finish() {
    for (Type.Scalar scalar : scalars.keySet()) {
      blameFirstUse(scalar);
      if ((narrow(scalar) & stored) == 0) computeWith(scalar);
    }
  }

  List<Type.Scalar> floats() {
    List<Type.Scalar> floats = new ArrayList<>();
    for (Type.Scalar type : scalars.keySet()) {
      if (type.isFloat() && type != Type.BF16) floats.add(type);
    }
    return floats;
  }

  void blameFirstUse(Type.Scalar scalar) {
    needs.cause = firstUses.getOrDefault(scalar, Optional.empty()).orElse(null);
  }

  private int narrow(Type type) {
    if (type instanceof Type.Scalar scalar) {
      return scalar.bits() < Integer.SIZE ? NARROW_MASKS.getOrDefault(scalar, 0) : 0;
    }
    if (type instanceof Type.CooperativeMatrix matrix) return narrow(matrix.component());
    if (!(type instanceof Type.Struct struct)) {
      return Types.isComposite(type) ? narrow(Types.part(type, 0)) : 0;
    }
    Integer known = narrowStructs.get(struct);
    if (known != null) return known;
    int narrow = 0;
    for (Type.Field field : struct.fields()) narrow |= narrow(field.type());
    narrowStructs.put(struct, narrow);
    return narrow;
  }

  private Id scalar(Type.Scalar type) {
    Id id = scalars.get(type);
    if (id != null) return id;
    ScalarFormat format = ConstantBits.format(type);
    if (narrow(type) == 0 || type == Type.BF16) {
      format.arithmeticCapability().ifPresent(needs::capability);
    }
    id = format.declare(out);
    scalars.put(type, id);
    firstUses.put(type, Optional.ofNullable(needs.cause));
    return id;
  }

  private Id repeated(Type type) {
    Id part = id(Types.part(type, 0));
    return type instanceof Type.Array array
        ? out.typeArray(part, length(array))
        : out.typeVector(part, Types.count(type));
  }

  private Id declare(Type type) {
    return switch (type) {
      case Type.Scalar scalar -> scalar(scalar);
      case Type.Vector vector -> repeated(vector);
      case Type.Matrix matrix -> out.typeMatrix(id(matrix.column()), matrix.columns());
      case Type.Array array -> repeated(array);
      case Type.CooperativeMatrix matrix -> cooperative(matrix);
      case Type.Struct struct -> struct(struct, null);
      case Type.StorageImage image ->
          image(image.component(), image.dimension(), image.format().imageFormat());
      case Type.SampledImage image ->
          image(image.component(), image.dimension(), ImageFormat.Unknown);
      case Type.CombinedImageSampler both -> out.typeSampledImage(id(both.image()));
      case Type.Sampler sampler -> out.typeSampler();
      case Type.Raw raw ->
          throw Refusals.expected("raw type", "one that this module has declared", raw);
      case Type.RuntimeArray array ->
          throw new IllegalStateException(array + " has no type without a layout");
    };
  }

  private Id cooperative(Type.CooperativeMatrix matrix) {
    needs.capability(Capability.CooperativeMatrixKHR);
    needs.capability(Capability.VulkanMemoryModel);
    needs.capability(Capability.VulkanMemoryModelDeviceScope);
    if (matrix.component() == Type.BF16) needs.capability(Capability.BFloat16CooperativeMatrixKHR);
    computeWith(matrix);
    CooperativeMatrixUse use =
        switch (matrix.use()) {
          case LEFT -> CooperativeMatrixUse.MatrixAKHR;
          case RIGHT -> CooperativeMatrixUse.MatrixBKHR;
          case ACCUMULATOR -> CooperativeMatrixUse.MatrixAccumulatorKHR;
        };
    return out.typeCooperativeMatrixKHR(
        id(matrix.component()),
        out.constantBits(id(Type.U32), dev.jspirv.spirv.grammar.Scope.Subgroup.value()),
        extent(matrix.rows()),
        extent(matrix.columns()),
        out.constantBits(id(Type.U32), use.value()));
  }

  private Id extent(Type.CooperativeMatrix.Extent extent) {
    if (extent.specId().isEmpty()) return out.constantBits(id(Type.U32), extent.size());
    Id size = sizes.get(extent.specId().getAsInt());
    if (size != null) return size;
    throw Refusals.expected(
        "size of a cooperative matrix", "a 32-bit specialization constant of this module", extent);
  }

  private Id length(Type.Array array) {
    return out.constantBits(id(Type.U32), array.length());
  }

  private Id strided(Type type, Layout layout) {
    Type element = Types.part(type, 0);
    Id elementId = id(element, layout);
    Id length = type instanceof Type.Array array ? length(array) : null;
    Id id =
        length == null
            ? out.distinct().typeRuntimeArray(elementId)
            : out.distinct().typeArray(elementId, length);
    out.decorate(id, Decoration.ArrayStride, placement(layout).stride(element));
    return id;
  }

  private Id struct(Type.Struct struct, @Nullable Layout layout) {
    Id id =
        members(
            struct.fields(),
            layout == null ? new int[0] : placement(layout).offsets(struct),
            layout);
    out.name(id, struct.name());
    structs.add(Map.entry(struct, id));
    return id;
  }

  private Id members(List<Type.Field> fields, int[] offsets, @Nullable Layout layout) {
    Id[] types = new Id[fields.size()];
    for (int i = 0; i < types.length; i++) types[i] = id(fields.get(i).type(), layout);
    Id id = out.typeStruct(types);
    for (int i = 0; i < types.length; i++) {
      out.memberName(id, i, fields.get(i).name());
      if (layout == null) continue;
      out.memberDecorate(id, i, Decoration.Offset, offsets[i]);
      Type inner = fields.get(i).type();
      while (inner instanceof Type.Array || inner instanceof Type.RuntimeArray) {
        inner = Types.part(inner, 0);
      }
      if (inner instanceof Type.Matrix matrix) {
        out.memberDecorate(id, i, Decoration.ColMajor);
        out.memberDecorate(
            id, i, Decoration.MatrixStride, placement(layout).stride(matrix.column()));
      }
    }
    return id;
  }

  private Id image(Type.Scalar component, Type.Dimension dimension, ImageFormat format) {
    boolean sampled = format == ImageFormat.Unknown;
    if (dimension == Type.Dimension.D1) {
      needs.capability(sampled ? Capability.Sampled1D : Capability.Image1D);
    }
    if (format.capabilities().contains(Capability.StorageImageExtendedFormats)) {
      needs.capability(Capability.StorageImageExtendedFormats);
    }
    Dim dim =
        switch (dimension) {
          case D1 -> Dim.Dim1D;
          case D2, D2_ARRAY -> Dim.Dim2D;
          case D3 -> Dim.Dim3D;
          case CUBE -> Dim.Cube;
        };
    return out.typeImage(
        id(component),
        dim,
        0,
        dimension == Type.Dimension.D2_ARRAY ? 1 : 0,
        0,
        sampled ? 1 : 2,
        format);
  }
}
