package dev.jspirv.vulkan.internal.marshal;

import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code @Length} arrays of records, of which a device has a copy in each record. */
public final class InnerArrays {
  private record Form(Class<?> arrayType, int length) {}

  /** Those that a record has, or an array of records, at any depth. */
  private static final ClassValue<Set<Form>> FORMS =
      new ClassValue<>() {
        @Override
        protected Set<Form> computeValue(Class<?> type) {
          Set<Form> forms = new HashSet<>();
          find(type.isArray() ? type.componentType() : type, new HashSet<>(), forms);
          return forms;
        }
      };

  private InnerArrays() {}

  private static void find(Class<?> type, Set<Class<?>> seen, Set<Form> forms) {
    if (!type.isRecord() || !seen.add(type)) return;
    for (RecordComponent component : type.getRecordComponents()) {
      Class<?> held = component.getType();
      int length = held.isArray() ? JavaLayout.lengthOf(component) : 0;
      if (length > 0) forms.add(new Form(held, length));
      find(length > 0 ? held.componentType() : held, seen, forms);
    }
  }

  /** Whether a value is a record that has some, or an array of such records. */
  public static boolean areIn(Object value) {
    return (value instanceof Record || value instanceof Record[])
        && !FORMS.get(value.getClass()).isEmpty();
  }

  /** Whether a pool's elements are such records. */
  public static boolean areInPool(ArrayPool pool) {
    return pool instanceof ValuePool<?> && !pool.arrays.isEmpty() && areIn(pool.arrays.getFirst());
  }

  public static boolean areInAny(List<ArrayPool> pools) {
    for (ArrayPool pool : pools) {
      if (areInPool(pool)) return true;
    }
    return false;
  }

  /** Refuses a written array that is also inside a record, whose copy would not see the writes. */
  public static void requireApart(List<HostMemory.Use> uses) {
    Set<Form> forms = new HashSet<>();
    for (HostMemory.Use use : uses) {
      if (areIn(use.data())) forms.addAll(FORMS.get(use.data().getClass()));
    }
    IdentityHashMap<Object, String> written = new IdentityHashMap<>();
    for (HostMemory.Use use : uses) {
      if (!use.isWritten()) continue;
      Object array =
          use.data() instanceof HostMemory memory ? memory.array().orElse(memory) : use.data();
      if (array.getClass().isArray()
          && forms.contains(new Form(array.getClass(), Array.getLength(array)))) {
        written.put(array, use.name());
      }
    }
    // Records are many, so they are searched only for an array that could be in one.
    if (written.isEmpty()) return;
    for (HostMemory.Use use : uses) {
      if (areIn(use.data())) search(use.data(), use.name(), written);
    }
  }

  private static void search(
      @Nullable Object value, String holder, IdentityHashMap<Object, String> written) {
    if (value instanceof Record[] records) {
      for (Record record : records) search(record, holder, written);
    } else if (value instanceof Record && areIn(value)) {
      RecordAccess record = RecordAccess.of(value.getClass());
      for (int i = 0; i < record.components().size(); i++) {
        Object part = record.get(value, i);
        if (written.containsKey(part)) {
          throw new IllegalArgumentException(
              "%s may be written, and is also the array `%s` in a record of %s, which a device copies: copy that array, or reach it in one way alone"
                  .formatted(written.get(part), record.components().get(i).getName(), holder));
        }
        search(part, holder, written);
      }
    }
  }
}
