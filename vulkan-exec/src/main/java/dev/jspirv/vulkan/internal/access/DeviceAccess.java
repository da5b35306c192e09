package dev.jspirv.vulkan.internal.access;

import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.internal.admit.BindingLimits;
import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the kernel library needs of a device beyond the API. */
public final class DeviceAccess {
  /** The API supplies this, since only it can see inside its handles. */
  public interface Insides {
    DeviceState stateOf(Device device);

    MemoryView viewOf(DeviceBuffer<?> buffer);

    DeviceBuffer<?> untyped(Device device, MemoryView view);

    Optional<Device> namedOrGpu();
  }

  private static volatile @Nullable Insides insides;

  private DeviceAccess() {}

  public static void register(Insides api) {
    insides = api;
  }

  private static Insides insides() {
    try {
      MethodHandles.lookup().ensureInitialized(Device.class);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("Device is public", e);
    }
    return Objects.requireNonNull(insides);
  }

  /**
   * The device that {@code JSPIRV_DEVICE} names; else the best one that is no CPU driver, if there
   * is one.
   */
  public static Optional<Device> namedOrGpu() {
    return insides().namedOrGpu();
  }

  /** A new buffer with the host's data, which suits a parameter of any type. */
  public static DeviceBuffer<?> upload(Device device, HostBuffer data) {
    return insides().untyped(device, MemoryView.upload(insides().stateOf(device), data));
  }

  /** Throws unless the device can bind so much data as one buffer. */
  public static void requireBindable(Device device, HostBuffer data) {
    BindingLimits.excess(data.name(), Binding.Kind.STORAGE_BUFFER, data.bytes(), device.info())
        .ifPresent(
            excess -> {
              throw new DeviceException(
                  DeviceException.Reason.LIMIT, excess + ": work on it in parts");
            });
  }

  /** Brings back what {@link #upload} sent. */
  public static void download(DeviceBuffer<?> buffer, HostBuffer data) {
    insides().viewOf(buffer).transfer(data::download);
  }
}
