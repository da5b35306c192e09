package dev.jspirv.vulkan.internal.marshal;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes records of one class apart and puts them together. */
final class RecordAccess {
  private static final ClassValue<RecordAccess> SHAPES =
      new ClassValue<>() {
        @Override
        protected RecordAccess computeValue(Class<?> type) {
          return new RecordAccess(type);
        }
      };

  private final List<RecordComponent> components;
  private final Method[] accessors;
  private final Constructor<?> constructor;

  private RecordAccess(Class<?> type) {
    components = List.of(type.getRecordComponents());
    accessors = components.stream().map(RecordComponent::getAccessor).toArray(Method[]::new);
    try {
      constructor =
          type.getDeclaredConstructor(
              components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type.getName() + " has no canonical constructor", e);
    }
    if (!constructor.trySetAccessible()) {
      throw new IllegalArgumentException(
          "cannot reach the record %s: make it public and exported, or add `opens %s to dev.jspirv.vulkan` to its module"
              .formatted(type.getName(), type.getPackageName()));
    }
    Method.setAccessible(accessors, true);
  }

  static RecordAccess of(Class<?> recordType) {
    return SHAPES.get(recordType);
  }

  List<RecordComponent> components() {
    return components;
  }

  @Nullable Object get(Object record, int component) {
    try {
      return accessors[component].invoke(record);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  Object create(Object[] values) {
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  private RuntimeException failure(ReflectiveOperationException e) {
    if (e.getCause() instanceof RuntimeException thrownByRecord) return thrownByRecord;
    return new IllegalStateException("cannot use " + constructor.getDeclaringClass().getName(), e);
  }
}
