package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.DeviceArrays;
import dev.jspirv.vulkan.DeviceBuffer;
import org.jspecify.annotations.Nullable;

/** Shows the runtime's buffers to the compiler as arrays. */
enum RuntimeBuffers implements DeviceArrays {
  INSTANCE;

  @Override
  public @Nullable Class<?> arrayTypeOf(Object object) {
    return object instanceof DeviceBuffer<?> buffer ? buffer.read(0, 0).getClass() : null;
  }

  @Override
  public int lengthOf(Object buffer) {
    long length = ((DeviceBuffer<?>) buffer).length();
    if (length <= Integer.MAX_VALUE) return (int) length;
    throw new IllegalArgumentException(
        "a loop cannot use "
            + buffer
            + ", which has more elements than an array can: capture a slice of it");
  }
}
