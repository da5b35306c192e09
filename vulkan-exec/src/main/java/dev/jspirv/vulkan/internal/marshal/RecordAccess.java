package dev.jspirv.vulkan.internal.marshal;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes records of one class apart and puts them together. A record's state is its fields, which is
 * what a kernel sees. An accessor may compute something else, so none is called unless its code
 * shows that it only returns its field.
 */
public final class RecordAccess {
  private static final ClassValue<RecordAccess> KNOWN =
      new ClassValue<>() {
        @Override
        protected RecordAccess computeValue(Class<?> type) {
          return new RecordAccess(type);
        }
      };

  private final List<RecordComponent> components;
  private final Constructor<?> constructor;
  private final Reader[] readers;
  private final boolean hasAddresses;

  private interface Reader {
    @Nullable Object read(Object record) throws ReflectiveOperationException;
  }

  private RecordAccess(Class<?> type) {
    components = List.of(type.getRecordComponents());
    hasAddresses = components.stream().anyMatch(part -> typeOf(part) != part.getType());
    try {
      constructor =
          type.getDeclaredConstructor(
              components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
      if (!constructor.trySetAccessible()) {
        throw closed(type, "it is not public, or its package is not exported");
      }
      readers = new Reader[components.size()];
      for (int i = 0; i < readers.length; i++) readers[i] = readerOf(type, components.get(i));
    } catch (NoSuchMethodException | NoSuchFieldException e) {
      throw new IllegalArgumentException(type.getName() + " is not a well-formed record", e);
    }
  }

  /** In a module that exports its package but does not open it, the fields are out of reach. */
  private static Reader readerOf(Class<?> type, RecordComponent component)
      throws NoSuchFieldException {
    Field field = type.getDeclaredField(component.getName());
    if (field.trySetAccessible()) return field::get;
    Method accessor = component.getAccessor();
    if (PlainAccessors.isPlain(accessor)) return record -> accessor.invoke(record);
    throw closed(type, accessor.getName() + "() may not return its field as it is");
  }

  private static IllegalArgumentException closed(Class<?> type, String why) {
    return new IllegalArgumentException(
        "cannot reach the record %s, since %s: add `opens %s to dev.jspirv.vulkan` to its module"
            .formatted(type.getName(), why, type.getPackageName()));
  }

  public static RecordAccess of(Class<?> recordType) {
    return KNOWN.get(recordType);
  }

  public List<RecordComponent> components() {
    return components;
  }

  /** The class that {@link #get} gives for a component. */
  static Class<?> typeOf(RecordComponent component) {
    return Addresses.storedAs(component.getType());
  }

  /** The field of one component. */
  public @Nullable Object get(Object record, int component) {
    try {
      Object field = readers[component].read(record);
      return hasAddresses ? Addresses.stored(field, components.get(component).getType()) : field;
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  /** Calls the canonical constructor, which may change the values: Java has no way around it. */
  Object create(@Nullable Object[] values) {
    try {
      @Nullable Object[] fields = hasAddresses ? new Object[values.length] : values;
      for (int i = 0; hasAddresses && i < values.length; i++) {
        fields[i] = Addresses.loaded(values[i], components.get(i).getType());
      }
      return constructor.newInstance(fields);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  private RuntimeException failure(ReflectiveOperationException e) {
    if (e.getCause() instanceof RuntimeException thrownByRecord) return thrownByRecord;
    return new IllegalStateException("cannot use " + constructor.getDeclaringClass().getName(), e);
  }
}
