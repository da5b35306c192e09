package dev.jspirv.frontend.internal.loop;

import org.jspecify.annotations.Nullable;

/** Tells of the runtime's buffers, which the compiler does not depend on. */
public interface DeviceArrays {
  /** The Java array that has the same elements as a buffer; null if the object is no buffer. */
  @Nullable Class<?> arrayTypeOf(Object object);

  int lengthOf(Object buffer);
}
