package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.internal.access.DeviceAccess;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The device that all of {@code Parallel.auto()} share. */
public final class AutomaticDevice {
  private static @Nullable CompletableFuture<Optional<DeviceLoops>> opening;

  private AutomaticDevice() {}

  /**
   * Starts to open it. That takes longer than compiling a first body, which can go on meanwhile.
   */
  public static synchronized CompletableFuture<Optional<DeviceLoops>> start() {
    if (opening == null) {
      opening =
          CompletableFuture.supplyAsync(
              AutomaticDevice::open, Thread.ofPlatform().name("jspirv-open").daemon()::start);
    }
    return opening;
  }

  private static Optional<DeviceLoops> open() {
    Optional<Device> device = DeviceAccess.namedOrGpu();
    if (device.isEmpty()) {
      System.err.println("jspirv: no GPU was found, so loops run on the JVM's threads");
    }
    return device.map(DeviceLoops::of);
  }
}
