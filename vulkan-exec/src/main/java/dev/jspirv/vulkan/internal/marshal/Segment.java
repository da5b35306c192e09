package dev.jspirv.vulkan.internal.marshal;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code MemorySegment}. JDK 21 has that class as a preview, so it is reached by reflection. */
record Segment(Object value) {
  private static final class Api {
    static final Class<?> TYPE = load("java.lang.foreign.MemorySegment");
    static final Method OF_BUFFER = method(TYPE, "ofBuffer", Buffer.class);
    static final Method COPY = method(TYPE, "copy", TYPE, long.class, TYPE, long.class, long.class);
    static final Method BYTE_SIZE = method(TYPE, "byteSize");
    static final Method ADDRESS = method(TYPE, "address");
    static final Method IS_NATIVE = method(TYPE, "isNative");
    static final Method IS_READ_ONLY = method(TYPE, "isReadOnly");
    static final Method IS_ACCESSIBLE_BY = method(TYPE, "isAccessibleBy", Thread.class);
    static final Method OVERLAP = method(TYPE, "asOverlappingSlice", TYPE);
    static final Method ALIGNED_SLICE = method(TYPE, "asSlice", long.class, long.class, long.class);
    static final Method HEAP_BASE = method(TYPE, "heapBase");
    static final Method SCOPE = method(TYPE, "scope");
    static final Method IS_ALIVE = method(SCOPE.getReturnType(), "isAlive");

    private static Class<?> load(String name) {
      try {
        return Class.forName(name);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException("this JDK lacks " + name, e);
      }
    }

    private static Method method(Class<?> owner, String name, Class<?>... parameters) {
      try {
        return owner.getMethod(name, parameters);
      } catch (NoSuchMethodException e) {
        throw new IllegalStateException("this JDK lacks " + owner.getName() + "." + name, e);
      }
    }
  }

  static boolean isSegment(Object value) {
    return value.getClass().getName().startsWith("jdk.internal.foreign.")
        && Api.TYPE.isInstance(value);
  }

  /** What remains of a buffer; empty for one over a string. */
  static Optional<Segment> of(Buffer buffer) {
    try {
      return Optional.of(new Segment(call(Api.OF_BUFFER, null, buffer)));
    } catch (IllegalArgumentException hasNoMemory) {
      return Optional.empty();
    }
  }

  void copyTo(long from, Segment target, long to, long bytes) {
    call(Api.COPY, null, value, from, target.value, to, bytes);
  }

  long bytes() {
    return (Long) call(Api.BYTE_SIZE, value);
  }

  /** Over a Java array, the distance from its first element. */
  long address() {
    return (Long) call(Api.ADDRESS, value);
  }

  /** The Java array that it lies in; empty if it is read-only. */
  Optional<Object> array() {
    return ((Optional<?>) call(Api.HEAP_BASE, value)).map(Object.class::cast);
  }

  boolean isNative() {
    return (Boolean) call(Api.IS_NATIVE, value);
  }

  boolean isReadOnly() {
    return (Boolean) call(Api.IS_READ_ONLY, value);
  }

  boolean isAlive() {
    return (Boolean) call(Api.IS_ALIVE, call(Api.SCOPE, value));
  }

  boolean isAccessibleBy(Thread thread) {
    return (Boolean) call(Api.IS_ACCESSIBLE_BY, value, thread);
  }

  boolean overlaps(Segment other) {
    return ((Optional<?>) call(Api.OVERLAP, value, other.value)).isPresent();
  }

  /**
   * The size of the elements of the Java array that it lies in, as far as any access can tell. A
   * read-only segment hides that array, but shows which alignments it allows.
   */
  int elementSize() {
    for (int size = Long.BYTES; size > 1; size /= 2) {
      long aligned = -address() & (size - 1);
      if (aligned <= bytes() && allows(aligned, size)) return size;
    }
    return 1;
  }

  private boolean allows(long offset, long alignment) {
    try {
      call(Api.ALIGNED_SLICE, value, offset, 0L, alignment);
      return true;
    } catch (IllegalArgumentException misaligned) {
      return false;
    }
  }

  private static Object call(Method method, @Nullable Object receiver, Object... arguments) {
    try {
      return method.invoke(receiver, arguments);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof RuntimeException thrown) throw thrown;
      if (e.getCause() instanceof Error thrown) throw thrown;
      throw new IllegalStateException("cannot call " + method, e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("cannot call " + method, e);
    }
  }
}
