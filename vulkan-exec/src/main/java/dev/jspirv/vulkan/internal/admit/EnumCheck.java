package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.EnumParameter;
import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Refuses the constants of one enum in place of another's, which a device could not tell apart. */
final class EnumCheck {
  /** The enums in a class's elements and components, with their numbers of constants. */
  private static final ClassValue<Map<String, Integer>> ENUMS =
      new ClassValue<>() {
        @Override
        protected Map<String, Integer> computeValue(Class<?> type) {
          Map<String, Integer> sizes = new TreeMap<>();
          find(type, new HashSet<>(), sizes);
          return sizes;
        }
      };

  private EnumCheck() {}

  private static void find(Class<?> type, Set<Class<?>> seen, Map<String, Integer> sizes) {
    if (!seen.add(type)) return;
    if (type.isArray()) find(type.componentType(), seen, sizes);
    if (type.isEnum()) sizes.put(type.getName(), type.getEnumConstants().length);
    if (!type.isRecord()) return;
    for (RecordComponent component : type.getRecordComponents()) {
      find(component.getType(), seen, sizes);
    }
  }

  static void require(EnumParameter parameter, Object value, String subject) {
    Map<String, Integer> wanted = parameter.sizes();
    String takes = subject + " takes constants of " + String.join(" and ", wanted.keySet());
    if (value instanceof Integer ordinal
        && (ordinal < -1 || ordinal >= Collections.max(wanted.values()))) {
      throw new IllegalArgumentException(takes + ", and none has the ordinal " + ordinal);
    }
    Class<?> type =
        switch (value) {
          case Enum<?> constant -> constant.getDeclaringClass();
          case DeviceResource.Buffer buffer -> buffer.elements().arrayType();
          default -> value.getClass();
        };
    ENUMS
        .get(type)
        .forEach(
            (name, size) -> {
              if (!wanted.containsKey(name)) {
                throw new IllegalArgumentException(takes + ", not of " + name);
              }
              if (!size.equals(wanted.get(name))) {
                throw new IllegalArgumentException(
                    name + " has changed since the kernel was compiled: compile it again");
              }
            });
  }
}
