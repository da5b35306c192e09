package dev.jspirv.kernels.internal.records;

import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Partial results pass through shared memory, which cannot hold a record with an array in it. */
public final class FlatRecords {
  private static final ClassValue<Optional<RecordComponent>> FIRST_ARRAY =
      new ClassValue<>() {
        @Override
        protected Optional<RecordComponent> computeValue(Class<?> type) {
          return firstArray(type, new HashSet<>());
        }
      };

  private FlatRecords() {}

  /** Refuses a record that has an array, at any depth. */
  public static void require(Record value) {
    RecordComponent array = FIRST_ARRAY.get(value.getClass()).orElse(null);
    if (array == null) return;
    throw new IllegalArgumentException(
        "%s holds the array %s, and records with arrays cannot be reduced or scanned: give it a component for each element"
            .formatted(array.getDeclaringRecord().getSimpleName(), array.getName()));
  }

  private static Optional<RecordComponent> firstArray(Class<?> type, Set<Class<?>> seen) {
    if (!type.isRecord() || !seen.add(type)) return Optional.empty();
    for (RecordComponent component : type.getRecordComponents()) {
      Optional<RecordComponent> found =
          component.getType().isArray()
              ? Optional.of(component)
              : firstArray(component.getType(), seen);
      if (found.isPresent()) return found;
    }
    return Optional.empty();
  }
}
