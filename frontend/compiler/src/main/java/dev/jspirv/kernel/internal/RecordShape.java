package dev.jspirv.kernel.internal;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;

/** Takes the records of one class apart and puts them together, by reflection. */
public final class RecordShape {
  private static final ClassValue<RecordShape> SHAPES =
      new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
          return new RecordShape(type);
        }
      };

  private final Class<?>[] types;
  private final Field[] fields;
  private final Constructor<?> constructor;

  private RecordShape(Class<?> type) {
    RecordComponent[] components = type.getRecordComponents();
    types = new Class<?>[components.length];
    fields = new Field[components.length];
    try {
      for (int i = 0; i < components.length; i++) {
        types[i] = components[i].getType();
        fields[i] = type.getDeclaredField(components[i].getName());
        fields[i].setAccessible(true);
      }
      constructor = type.getDeclaredConstructor(types);
      constructor.setAccessible(true);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(type.getName() + " is not a well-formed record", e);
    }
  }

  /** Returns the shape of a record class. */
  public static RecordShape of(Class<?> type) {
    return SHAPES.get(type);
  }

  /** Returns the types of the components. */
  public List<Class<?>> types() {
    return List.of(types);
  }

  /** Returns the components of a record. */
  public Object[] split(Object record) {
    Object[] parts = new Object[fields.length];
    try {
      for (int i = 0; i < parts.length; i++) {
        parts[i] = fields[i].get(record);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return parts;
  }

  /** Calls the canonical constructor. */
  public Object join(Object[] parts) {
    try {
      return constructor.newInstance(parts);
    } catch (ReflectiveOperationException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new IllegalArgumentException(
          constructor.getName() + " cannot hold " + Arrays.toString(parts) + ": " + cause, cause);
    }
  }
}
