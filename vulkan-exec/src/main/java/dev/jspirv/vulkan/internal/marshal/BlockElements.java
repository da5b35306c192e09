package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import java.math.BigInteger;
import java.util.Optional;

/** Compares the elements of a buffer with the block that a module lays over them. */
public final class BlockElements {
  private BlockElements() {}

  /** The elements that a block is made of: those of its only array, or else the block itself. */
  public static <R> BufferElements<R[]> recordsOf(DataType block, Class<R> recordType) {
    DataType content = soleArray(block).orElse(block);
    if (content instanceof DataType.RuntimeArray || content instanceof DataType.Array) {
      int stride = Math.toIntExact(TypeParts.offset(content, 1));
      return BufferElements.records(recordType, TypeParts.part(content, 0), stride);
    }
    return BufferElements.records(
        recordType, block, Math.toIntExact(BlockLayout.roundUp(block.size(), BlockLayout.ROW)));
  }

  /**
   * Throws a {@link Mismatch} unless each scalar of the block meets one like it in the buffer.
   *
   * @param advice what to say of a buffer of other primitives
   */
  public static void require(DataType block, BufferElements<?> elements, String advice) {
    if (elements == BufferElements.UNTYPED) return;
    Optional<DataType> array = soleArray(block);
    if (array.isPresent()
        && elements.type() instanceof DataType.Struct
        && TypeParts.part(array.get(), 0) instanceof DataType.Struct
        && TypeParts.offset(array.get(), 1) != elements.stride()) {
      String apart =
          "has elements %d bytes apart, but those of %s are %d apart"
              .formatted(TypeParts.offset(array.get(), 1), elements.name(), elements.stride());
      boolean sameShape =
          hasShape(elements.arrayType().componentType(), TypeParts.part(array.get(), 0));
      throw new Mismatch(sameShape ? apart + ": make the buffer with Program.records" : apart);
    }
    requireScalars(array.orElse(block), 0, elements, advice);
  }

  private static boolean hasShape(Class<?> recordType, DataType type) {
    try {
      ValueCodec.require(recordType, type);
      return true;
    } catch (Mismatch differs) {
      return false;
    }
  }

  private static Optional<DataType> soleArray(DataType block) {
    if (!(block instanceof DataType.Struct struct) || struct.members().size() != 1) {
      return Optional.empty();
    }
    DataType.Member only = struct.members().getFirst();
    return Optional.of(only.type()).filter(type -> only.offset() == 0 && isArray(type));
  }

  private static boolean isArray(DataType type) {
    return type instanceof DataType.RuntimeArray || type instanceof DataType.Array;
  }

  private static void requireScalars(
      DataType type, long at, BufferElements<?> elements, String advice) {
    if (type instanceof DataType.Scalar wanted) {
      Optional<DataType.Scalar> found = scalarAt(elements.type(), at % elements.stride());
      if (found.isPresent() && alike(found.get(), wanted)) return;
      String has =
          elements.type() instanceof DataType.Scalar
              ? "the buffer holds "
                  + elements.name()
                  + "s: "
                  + conversion(elements.type(), wanted).orElse(advice)
              : "%s has %s at byte %d"
                  .formatted(
                      elements.name(),
                      found.map(DataType::describe).orElse("no value"),
                      at % elements.stride());
      throw new Mismatch("is " + wanted.describe() + ", but " + has);
    }
    // Within this many elements, an array comes back to the same place in the buffer's element.
    long period =
        isArray(type) ? period(TypeParts.offset(type, 1), elements.stride()) : Long.MAX_VALUE;
    long count =
        type instanceof DataType.RuntimeArray ? period : Math.min(period, TypeParts.count(type));
    for (int i = 0; i < count; i++) {
      try {
        requireScalars(TypeParts.part(type, i), at + TypeParts.offset(type, i), elements, advice);
      } catch (Mismatch mismatch) {
        throw mismatch.within(ValueCodec.step(type, i));
      }
    }
  }

  /** Floats that are given for 16-bit ones are meant as numbers, and not as bits. */
  private static Optional<String> conversion(DataType held, DataType.Scalar wanted) {
    if (!(held instanceof DataType.Scalar number && ScalarFormat.isFloat(number))
        || !ScalarFormat.isFloat(wanted)
        || wanted.bits() != Short.SIZE) {
      return Optional.empty();
    }
    return Optional.of(
        "round the numbers with Device."
            + (wanted.kind() == DataType.Scalar.Kind.BFLOAT ? "uploadBFloats" : "uploadHalves"));
  }

  private static long period(long step, long modulus) {
    return modulus / BigInteger.valueOf(step).gcd(BigInteger.valueOf(modulus)).longValue();
  }

  private static boolean alike(DataType.Scalar held, DataType.Scalar wanted) {
    if (ScalarFormat.isFloat(held) && ScalarFormat.isFloat(wanted)) return held.equals(wanted);
    // Java has no primitive 16-bit float, so shorts stand for them.
    return held.bits() == wanted.bits()
        && (ScalarFormat.isFloat(held) == ScalarFormat.isFloat(wanted) || held.bits() <= 16);
  }

  private static Optional<DataType.Scalar> scalarAt(DataType type, long at) {
    if (type instanceof DataType.Scalar scalar) return Optional.of(scalar).filter(s -> at == 0);
    if (type instanceof DataType.Array array) {
      if (at / array.stride() >= array.length()) return Optional.empty();
      return scalarAt(array.element(), at % array.stride());
    }
    for (int i = 0; i < TypeParts.count(type); i++) {
      long inside = at - TypeParts.offset(type, i);
      if (inside < 0 || inside >= TypeParts.part(type, i).size()) continue;
      Optional<DataType.Scalar> found = scalarAt(TypeParts.part(type, i), inside);
      if (found.isPresent()) return found;
    }
    return Optional.empty();
  }
}
