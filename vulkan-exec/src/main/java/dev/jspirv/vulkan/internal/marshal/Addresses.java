package dev.jspirv.vulkan.internal.marshal;

import org.jspecify.annotations.Nullable;

/**
 * The numbers that stand in memory for the vocabulary's pointers and large arrays. Those are known
 * by name, since this module does not depend on it.
 */
public final class Addresses {
  private static final String POINTER = "dev.jspirv.kernel.DevicePointer";
  private static final String ARRAY = "dev.jspirv.kernel.LargeArray";

  /** What a large array is in memory. */
  record LargeArray(long address, long length) {}

  private Addresses() {}

  /** The class that is laid out in place of another, which is mostly that class itself. */
  static Class<?> storedAs(Class<?> type) {
    if (type.getName().equals(POINTER)) return long.class;
    return type.getName().equals(ARRAY) ? LargeArray.class : type;
  }

  public static boolean isLargeArray(@Nullable Object value) {
    return value != null && value.getClass().getName().equals(ARRAY);
  }

  public static boolean isPointer(@Nullable Object value) {
    return value != null && value.getClass().getName().equals(POINTER);
  }

  /** What is stored for a value of a declared type. */
  public static @Nullable Object stored(@Nullable Object value, Class<?> type) {
    Class<?> stored = storedAs(type);
    if (stored == type) return value;
    if (value == null) return stored == long.class ? 0L : null;
    try {
      long address = (Long) type.getMethod("address").invoke(value);
      return stored == long.class
          ? address
          : new LargeArray(address, (Long) type.getMethod("length").invoke(value));
    } catch (ReflectiveOperationException e) {
      throw new Mismatch(
          "has a "
              + type.getSimpleName()
              + " into a Java array, which a device cannot reach: make it with "
              + type.getSimpleName()
              + ".at");
    }
  }

  /** The inverse of {@link #stored}. */
  static @Nullable Object loaded(@Nullable Object stored, Class<?> type)
      throws ReflectiveOperationException {
    if (stored == null || storedAs(type) == type) return stored;
    if (stored instanceof LargeArray(long address, long length)) {
      return type.getMethod("at", long.class, long.class).invoke(null, address, length);
    }
    return stored.equals(0L) ? null : type.getMethod("at", long.class).invoke(null, stored);
  }
}
