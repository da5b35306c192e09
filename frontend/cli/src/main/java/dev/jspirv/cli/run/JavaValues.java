package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.ScalarValues;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import dev.jspirv.vulkan.internal.marshal.JavaLayout;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.marshal.ValueCodec;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;

/** Java's primitives, enums, records and arrays, as a compiled kernel would have them in memory. */
final class JavaValues {
  private JavaValues() {}

  /** The layout of a parameter's type, by std140 or else std430. */
  static DataType layout(Class<?> type, boolean std140) {
    JavaLayout layout = new JavaLayout(std140 ? BlockLayout.STD140 : BlockLayout.STD430);
    try {
      return type.isArray() ? layout.arrayOf(type.componentType()) : layout.of(type);
    } catch (IllegalArgumentException noLayout) {
      throw Failure.input("a " + type.getSimpleName() + " cannot be given on the command line");
    }
  }

  static Scalar scalar(Class<?> type) {
    return ScalarFormat.ofJava(type).type();
  }

  static Object read(Data data, Class<?> type) {
    try {
      return Objects.requireNonNull(
          ValueCodec.get(data.bytes(), 0, data.type(), type), "an enum cannot be null here");
    } catch (Mismatch mismatch) {
      String subject = (type.isArray() ? type.componentType() : type).getSimpleName();
      throw Failure.input(String.valueOf(mismatch.about(subject).getMessage()));
    } catch (RuntimeException e) {
      throw Failure.input("cannot make a " + type.getSimpleName() + " of the values: " + e);
    }
  }

  /** Puts an array's elements back into the memory that it was read from. */
  static void write(Object array, Data data) {
    try {
      ValueCodec.put(data.bytes(), 0, data.type(), array);
    } catch (Mismatch mismatch) {
      throw Failure.input(String.valueOf(mismatch.about("after the run, the array").getMessage()));
    }
  }

  static PrimitiveIterator.OfLong bitsOf(Data data) {
    LongStream.Builder all = LongStream.builder();
    data.forEach((type, bits) -> all.add(bits));
    return all.build().iterator();
  }

  static void write(PrimitiveIterator.OfLong bits, Data data) {
    TypeParts.forEachScalar(
        data.type(),
        (offset, type) -> ScalarValues.put(data.bytes(), offset, type, bits.nextLong()));
  }
}
