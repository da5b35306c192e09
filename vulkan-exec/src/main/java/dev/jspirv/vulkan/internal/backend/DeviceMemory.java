package dev.jspirv.vulkan.internal.backend;

import java.util.OptionalLong;

/** The bytes of a buffer. */
public interface DeviceMemory {
  /** Changes a range: {@code source} fills windows that together cover it. */
  void write(long offset, long bytes, Transfer source);

  /** Reads a range: {@code target} drains windows that together cover it. */
  void read(long offset, long bytes, Transfer target);

  /** The {@code VkBuffer}, where there is one. */
  default OptionalLong handle() {
    return OptionalLong.empty();
  }

  /** The address that kernels may use, where there is one. */
  default OptionalLong address() {
    return OptionalLong.empty();
  }

  void close();
}
