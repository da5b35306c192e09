package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.internal.backend.Backend;
import dev.jspirv.vulkan.internal.tools.Natives;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The Vulkan devices of this machine. Nothing native is loaded until they are asked for. */
public final class Drivers {
  private static final Duration EXIT_PATIENCE = Duration.ofSeconds(5);
  private static final Map<Backend, Runnable> OPEN = new ConcurrentHashMap<>();

  /** One instance lasts until exit: some drivers survive only so many unloadings. */
  private static @Nullable Instance shared;

  private static @Nullable List<Adapter> adapters;
  private static String whyNone = "";

  private Drivers() {}

  public static List<DeviceInfo> devices() {
    return adapters().stream().map(adapter -> adapter.info).toList();
  }

  public static Backend open(int index, DeviceOptions options) {
    Adapter adapter = adapters().get(index);
    if (!options.validationLayer()) return Natives.call(() -> new VulkanBackend(adapter, options));
    // The layer's messages belong to an instance, so each such device has its own.
    Instance own = new Instance(true);
    try {
      return new VulkanBackend(Adapter.all(own).get(index), options);
    } catch (RuntimeException e) {
      own.close();
      throw e;
    }
  }

  /** Some drivers crash when a process exits with a live device. */
  public static void closeOnExit(Backend backend, Runnable close) {
    OPEN.put(backend, close);
  }

  /** The open devices. */
  static Set<Backend> alive() {
    return Set.copyOf(OPEN.keySet());
  }

  static void forget(Backend backend) {
    OPEN.remove(backend);
  }

  /** The exception for a machine without devices. */
  public static synchronized DeviceException missing() {
    return new DeviceException(
        Reason.NO_DRIVER,
        "there is no Vulkan device: "
            + whyNone
            + ". "
            + InstallHint.forThisSystem()
            + "\nThe embedded checker needs no driver: choose the device `checker` or `auto`.");
  }

  private static synchronized List<Adapter> adapters() {
    if (adapters == null) adapters = Natives.call(Drivers::discover);
    return adapters;
  }

  private static List<Adapter> discover() {
    try {
      Instance instance = new Instance(false);
      shared = instance;
      Runtime.getRuntime().addShutdownHook(new Thread(Drivers::atExit, "jspirv-exit"));
      whyNone = "no installed driver offers Vulkan 1.1 with a compute queue";
      return Adapter.all(instance);
    } catch (LinkageError e) {
      whyNone = "the Vulkan loader is not installed";
    } catch (DeviceException e) {
      whyNone = String.valueOf(e.getMessage());
    }
    return List.of();
  }

  /** A kernel that never ends must not keep the JVM from exiting, so the wait is limited. */
  private static void atExit() {
    Thread closer = Thread.ofPlatform().daemon().name("jspirv-close").start(Drivers::closeAll);
    try {
      closer.join(EXIT_PATIENCE.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static synchronized void closeAll() {
    for (Runnable close : OPEN.values()) {
      try {
        close.run();
      } catch (DeviceException e) {
        System.err.println("jspirv: " + e.getMessage());
      }
    }
    adapters = List.of();
    whyNone = "the JVM is exiting";
    if (shared != null && VulkanBackend.noneAlive()) shared.close();
  }
}
