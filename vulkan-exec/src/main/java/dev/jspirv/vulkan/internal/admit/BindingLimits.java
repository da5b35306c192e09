package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceLimits;
import java.util.Locale;
import java.util.Optional;

/** The most that a device binds as one buffer. The command line asks before it uploads. */
public final class BindingLimits {
  private BindingLimits() {}

  /** The complaint, if {@code bytes} are too many for a binding of this kind. */
  public static Optional<String> excess(
      String subject, Binding.Kind kind, long bytes, DeviceInfo device) {
    boolean uniform = kind == Binding.Kind.UNIFORM_BUFFER;
    if (!uniform && kind != Binding.Kind.STORAGE_BUFFER) return Optional.empty();
    DeviceLimits limits = device.limits();
    long limit = uniform ? limits.maxUniformBufferBytes() : limits.maxStorageBufferBytes();
    if (bytes <= limit) return Optional.empty();
    return Optional.of(
        String.format(
            Locale.ROOT,
            "%s has %,d bytes, but %s binds at most %,d as one %s buffer",
            subject,
            bytes,
            device,
            limit,
            uniform ? "uniform" : "storage"));
  }
}
