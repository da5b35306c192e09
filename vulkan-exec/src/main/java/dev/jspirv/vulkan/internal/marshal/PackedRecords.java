package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.abi.PackedFloats;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.reflect.DataType;
import java.util.List;
import java.util.Optional;

/**
 * The vocabulary's {@code Half}, {@code BFloat} and their vectors: records whose one field has the
 * bits of 16-bit floats.
 */
final class PackedRecords {
  private static final ClassValue<Optional<Layouts>> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Optional<Layouts> computeValue(Class<?> type) {
          return PackedFloats.nameOfRecord(type.getName()).map(name -> layoutsOf(type, name));
        }
      };

  private record Layouts(DataType floats, DataType.Struct bits) {}

  private PackedRecords() {}

  private static Layouts layoutsOf(Class<?> type, String name) {
    DataType field = new JavaLayout(BlockLayout.STD430).of(type.getRecordComponents()[0].getType());
    var bits =
        new DataType.Struct(name, List.of(new DataType.Member("bits", 0, field)), field.size());
    return new Layouts(PackedFloats.reflected(bits), bits);
  }

  /** The floats that a class stands for, if it is one of these. */
  static Optional<DataType> floatsOf(Class<?> type) {
    return LAYOUTS.get(type).map(Layouts::floats);
  }

  /**
   * A type of a module as a class holds it: as bits, if the class is one of these.
   *
   * @throws Mismatch if it is, and stands for other floats than the module has
   */
  static DataType asHeldBy(Class<?> javaType, DataType type) {
    Layouts layouts = LAYOUTS.get(javaType).orElse(null);
    if (layouts == null) return type;
    if (layouts.floats().equals(type)) return layouts.bits();
    DataType scalar = type instanceof DataType.Vector vector ? vector.component() : type;
    if (scalar instanceof DataType.Scalar number && ScalarFormat.isFloat(number)) {
      throw new Mismatch("is " + type.describe() + ", not " + javaType.getSimpleName());
    }
    return type;
  }
}
