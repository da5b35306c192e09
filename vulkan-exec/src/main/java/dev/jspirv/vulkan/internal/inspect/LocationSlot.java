package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.StageVariable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What an input or output has in one location: a scalar or a vector.
 *
 * @param component the first of the location's four that it takes
 * @param count how many scalars it has
 */
public record LocationSlot(
    StageVariable variable, int location, int component, DataType.Scalar scalar, int count) {
  /**
   * Takes matrices, arrays and structs apart, by "Location Assignment" in the Vulkan specification.
   */
  public static List<LocationSlot> of(List<StageVariable> variables) {
    List<LocationSlot> slots = new ArrayList<>();
    for (StageVariable variable : variables) {
      add(variable, variable.type(), variable.location(), slots);
    }
    slots.sort(
        Comparator.comparingInt(LocationSlot::location).thenComparingInt(LocationSlot::component));
    return slots;
  }

  /** Gives the location after the last that it took. */
  private static int add(
      StageVariable variable, DataType type, int location, List<LocationSlot> slots) {
    if (type instanceof DataType.Scalar scalar) {
      slots.add(new LocationSlot(variable, location, variable.component(), scalar, 1));
      return location + 1;
    }
    if (type instanceof DataType.Vector vector) {
      slots.add(
          new LocationSlot(
              variable, location, variable.component(), vector.component(), vector.count()));
      return location + (vector.size() > 4 * Integer.BYTES ? 2 : 1);
    }
    int next = location;
    for (int i = 0; i < TypeParts.count(type); i++) {
      next = add(variable, TypeParts.part(type, i), next, slots);
    }
    return next;
  }

  /** A bit for each of the location's components that it takes. */
  public int mask() {
    return ((1 << count) - 1) << component;
  }

  /** As in {@code f32x2 uv at location 1}. */
  public String describe() {
    DataType type = count == 1 ? scalar : new DataType.Vector(scalar, count);
    return type.describe()
        + (variable.name().isEmpty() ? "" : " " + variable.name())
        + " at location "
        + location
        + (component == 0 ? "" : ", component " + component);
  }
}
