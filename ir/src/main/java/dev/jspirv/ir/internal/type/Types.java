package dev.jspirv.ir.internal.type;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Questions about types. */
public final class Types {
  private Types() {}

  public static boolean isOpaque(Type type) {
    return type instanceof Type.StorageImage
        || type instanceof Type.SampledImage
        || type instanceof Type.CombinedImageSampler
        || type instanceof Type.Sampler;
  }

  /** Whether values of this type can exist. */
  public static boolean isSized(Type type) {
    if (type instanceof Type.Scalar) return true;
    if (type instanceof Type.Struct struct) {
      return !(struct.fields().getLast().type() instanceof Type.RuntimeArray);
    }
    return !(type instanceof Type.RuntimeArray) && !isOpaque(type);
  }

  public static void requireSized(String what, Type type) {
    if (!isSized(Objects.requireNonNull(type, "type"))) {
      throw Refusals.expected(what, "a data type of fixed size", type);
    }
  }

  public static void requirePart(String what, Type part) {
    requireSized(what, part);
    Limits.require(depth(part) + 1L, Limits.TYPE_DEPTH, "levels of nesting in a type");
  }

  public static int depth(Type type) {
    if (type instanceof Type.Struct struct) return struct.depth();
    return isComposite(type) ? 1 + depth(part(type, 0)) : 0;
  }

  public static boolean isComposite(Type type) {
    return !(type instanceof Type.Scalar)
        && !isOpaque(type)
        && !(type instanceof Type.CooperativeMatrix)
        && !(type instanceof Type.Raw);
  }

  public static boolean isScalarOrVector(Type type) {
    return type instanceof Type.Scalar || type instanceof Type.Vector;
  }

  /** How many parts a composite has; {@code Integer.MAX_VALUE} for a runtime array. */
  public static int count(Type type) {
    if (type instanceof Type.Vector vector) return vector.count();
    if (type instanceof Type.Array array) return array.length();
    if (type instanceof Type.Struct struct) return struct.fields().size();
    if (type instanceof Type.Matrix matrix) return matrix.columns();
    return type instanceof Type.RuntimeArray ? Integer.MAX_VALUE : 1;
  }

  /** The type of a composite's part; the position matters for structs alone. */
  public static Type part(Type type, long position) {
    if (type instanceof Type.Vector vector) return vector.component();
    if (type instanceof Type.RuntimeArray array) return array.element();
    if (type instanceof Type.Array array) return array.element();
    if (type instanceof Type.Matrix matrix) return matrix.column();
    return ((Type.Struct) type).fields().get((int) position).type();
  }

  /** The scalar in a scalar, vector or matrix. */
  public static Type.Scalar component(Type type) {
    if (type instanceof Type.Scalar scalar) return scalar;
    if (type instanceof Type.CooperativeMatrix matrix) return matrix.component();
    return type instanceof Type.Vector vector
        ? vector.component()
        : ((Type.Matrix) type).column().component();
  }

  /** A scalar for size 1, else a vector. */
  public static Type shaped(Type.Scalar component, int size) {
    return size == 1 ? component : new Type.Vector(component, size);
  }

  /** A scalar or vector like {@code shape}, of another component. */
  public static Type like(Type shape, Type.Scalar component) {
    return shaped(component, count(shape));
  }

  public static Type.Scalar unsigned(Type.Scalar integer) {
    for (Type.Scalar scalar : Type.Scalar.values()) {
      if (scalar.isUnsigned() && scalar.bits() == integer.bits()) return scalar;
    }
    throw new IllegalArgumentException(integer + " has no unsigned type of its width");
  }

  /** A type as given, for a message that names the one wanted. Two structs can share a name. */
  public static String contrast(Type given, Type wanted) {
    return given + (wanted.toString().equals(given.toString()) ? " with other fields" : "");
  }

  public static StorageClass storageClass(Storage storage) {
    return switch (storage) {
      case ANY -> throw new IllegalArgumentException("the argument decides the storage class");
      case FUNCTION -> StorageClass.Function;
      case PRIVATE -> StorageClass.Private;
      case WORKGROUP -> StorageClass.Workgroup;
      case STORAGE_BUFFER -> StorageClass.StorageBuffer;
      case PHYSICAL -> StorageClass.PhysicalStorageBuffer;
      case UNIFORM -> StorageClass.Uniform;
      case UNIFORM_CONSTANT -> StorageClass.UniformConstant;
      case INPUT -> StorageClass.Input;
      case OUTPUT -> StorageClass.Output;
      case PUSH_CONSTANT -> StorageClass.PushConstant;
    };
  }

  public static boolean isInteger(Type type) {
    return type instanceof Type.Scalar scalar && scalar.isInteger();
  }

  public static boolean isInteger32(Type type) {
    return type == Type.I32 || type == Type.U32;
  }

  /** Whether a type is, or has inside it, a cooperative matrix. */
  public static boolean holdsCooperativeMatrix(Type type) {
    return holdsCooperativeMatrix(type, null);
  }

  /** {@code seen} holds the nested structs that were searched, so that each is searched once. */
  private static boolean holdsCooperativeMatrix(Type type, @Nullable Set<Type> seen) {
    if (!isComposite(type)) return type instanceof Type.CooperativeMatrix;
    if (!(type instanceof Type.Struct struct)) return holdsCooperativeMatrix(part(type, 0), seen);
    if (seen != null && !seen.add(struct)) return false;
    Set<Type> inside = seen == null && struct.depth() > 1 ? new HashSet<>() : seen;
    for (Type.Field field : struct.fields()) {
      if (holdsCooperativeMatrix(field.type(), inside)) return true;
    }
    return false;
  }
}
