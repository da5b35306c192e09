package dev.jspirv.vulkan.internal.layout;

import dev.jspirv.spirv.reflect.DataType;
import java.math.BigInteger;
import java.util.Optional;

/** Compares the elements of a buffer with the block that a module lays over them. */
public final class Blocks {
  private Blocks() {}

  /** The elements that a block is made of: those of its only array, or else the block itself. */
  public static <R> Elements<R[]> recordsOf(DataType block, Class<R> recordType) {
    DataType content = soleArray(block).orElse(block);
    if (content instanceof DataType.RuntimeArray || content instanceof DataType.Array) {
      int stride = Math.toIntExact(Values.offset(content, 1));
      return Elements.records(recordType, Values.part(content, 0), stride);
    }
    return Elements.records(recordType, block, Math.toIntExact((block.size() + 15) & -16L));
  }

  /** Throws a {@link Mismatch} unless each scalar of the block meets one like it in the buffer. */
  public static void require(DataType block, Elements<?> elements) {
    if (elements == Elements.UNTYPED) return;
    Optional<DataType> array = soleArray(block);
    if (array.isPresent()
        && elements.type() instanceof DataType.Struct
        && Values.part(array.get(), 0) instanceof DataType.Struct
        && Values.offset(array.get(), 1) != elements.stride()) {
      throw new Mismatch(
          "has elements %d bytes apart, but those of %s are %d apart: make the buffer with Program.records"
              .formatted(Values.offset(array.get(), 1), elements.name(), elements.stride()));
    }
    requireScalars(array.orElse(block), 0, elements);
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

  private static void requireScalars(DataType type, long at, Elements<?> elements) {
    if (type instanceof DataType.Scalar wanted) {
      Optional<DataType.Scalar> found = scalarAt(elements.type(), at % elements.stride());
      if (found.isPresent() && alike(found.get(), wanted)) return;
      String has =
          elements.type() instanceof DataType.Scalar
              ? "the buffer holds "
                  + elements.name()
                  + "s: use a view such as asInts() or untyped() if that is meant"
              : "%s has %s at byte %d"
                  .formatted(
                      elements.name(),
                      found.map(DataType::describe).orElse("no value"),
                      at % elements.stride());
      throw new Mismatch("is " + wanted.describe() + ", but " + has);
    }
    // Within this many elements, an array comes back to the same place in the buffer's element.
    long period =
        isArray(type) ? period(Values.offset(type, 1), elements.stride()) : Long.MAX_VALUE;
    long count =
        type instanceof DataType.RuntimeArray ? period : Math.min(period, Values.partCount(type));
    for (int i = 0; i < count; i++) {
      try {
        requireScalars(Values.part(type, i), at + Values.offset(type, i), elements);
      } catch (Mismatch mismatch) {
        throw mismatch.within(Values.step(type, i));
      }
    }
  }

  private static long period(long step, long modulus) {
    return modulus / BigInteger.valueOf(step).gcd(BigInteger.valueOf(modulus)).longValue();
  }

  private static boolean alike(DataType.Scalar held, DataType.Scalar wanted) {
    // Java has no 16-bit float, so shorts stand for them.
    return held.bits() == wanted.bits()
        && (Scalars.isFloat(held) == Scalars.isFloat(wanted) || held.bits() <= 16);
  }

  private static Optional<DataType.Scalar> scalarAt(DataType type, long at) {
    if (type instanceof DataType.Scalar scalar) return Optional.of(scalar).filter(s -> at == 0);
    if (type instanceof DataType.Array array) {
      if (at / array.stride() >= array.length()) return Optional.empty();
      return scalarAt(array.element(), at % array.stride());
    }
    for (int i = 0; i < Values.partCount(type); i++) {
      long inside = at - Values.offset(type, i);
      if (inside < 0 || inside >= Values.part(type, i).size()) continue;
      Optional<DataType.Scalar> found = scalarAt(Values.part(type, i), inside);
      if (found.isPresent()) return found;
    }
    return Optional.empty();
  }
}
