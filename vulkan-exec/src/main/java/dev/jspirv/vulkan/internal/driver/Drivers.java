package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.internal.backend.Backend;
import dev.jspirv.vulkan.internal.backend.EngineHandles;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.InstallHint;
import dev.jspirv.vulkan.internal.driver.device.Instance;
import dev.jspirv.vulkan.internal.driver.device.LoaderThread;
import dev.jspirv.vulkan.internal.driver.device.VulkanLibrary;
import dev.jspirv.vulkan.internal.tools.NativeLibrary;
import dev.jspirv.vulkan.internal.tools.Natives;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The Vulkan devices of this machine. Nothing native is loaded until they are asked for. */
public final class Drivers {
  private static final Duration EXIT_PATIENCE = Duration.ofSeconds(5);
  private static final Map<Backend, Runnable> OPEN = new ConcurrentHashMap<>();

  private static @Nullable List<DeviceInfo> known;
  private static String whyNone = "no installed driver offers Vulkan 1.1 with a compute queue";

  /** Keeps the drivers loaded from their first use until exit. */
  private static volatile @Nullable Instance anchor;

  private Drivers() {}

  public static synchronized List<DeviceInfo> devices() {
    if (known == null) connect(false, List.of()).ifPresent(Connection::close);
    return Objects.requireNonNull(known);
  }

  /**
   * Opens the device whose index {@code choice} gives, from a list that is not empty.
   *
   * @throws DeviceException if there is no driver
   */
  public static synchronized Backend open(
      ToIntFunction<List<DeviceInfo>> choice, DeviceOptions options) {
    if (known != null && known.isEmpty()) throw missing();
    Connection connection =
        connect(options.validationLayer(), List.of(NativeLibrary.VMA, NativeLibrary.SHADERC))
            .orElseThrow(Drivers::missing);
    try {
      if (connection.adapters.isEmpty()) throw missing();
      Adapter adapter = connection.adapters.get(choice.applyAsInt(devices()));
      NativeLibrary.VMA.load();
      return Natives.call(() -> new VulkanBackend(adapter, options));
    } catch (RuntimeException e) {
      connection.close();
      throw e;
    }
  }

  /** A backend on an engine's device. Closing it leaves that device as it is. */
  public static Backend adopt(EngineHandles engine, DeviceOptions options) {
    NativeLibrary.VMA.load();
    return Natives.call(() -> new VulkanBackend(Adapter.adopted(engine), options));
  }

  /** Has {@code close} run if the JVM exits before the backend is closed. */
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

  private record Connection(Instance instance, List<Adapter> adapters) {
    void close() {
      instance.close();
    }
  }

  /** The libraries that will be needed next are loaded while the drivers start. */
  private static Optional<Connection> connect(boolean validates, List<NativeLibrary> next) {
    Optional<Connection> connection = Natives.call(() -> tryToConnect(validates, next));
    known = connection.stream().flatMap(c -> c.adapters.stream()).map(a -> a.info).toList();
    return connection;
  }

  private static Optional<Connection> tryToConnect(boolean validates, List<NativeLibrary> next) {
    Instance instance = null;
    try {
      if (anchor == null) {
        NativeLibrary.CORE.load();
        NativeLibrary.loadInBackground(next);
        anchor = LoaderThread.call(VulkanLibrary::firstInstance);
        Runtime.getRuntime().addShutdownHook(new Thread(Drivers::atExit, "jspirv-exit"));
      }
      instance = LoaderThread.call(() -> new Instance(validates));
      return Optional.of(new Connection(instance, Adapter.all(instance)));
    } catch (LinkageError e) {
      whyNone = "the Vulkan loader is not installed";
    } catch (DeviceException e) {
      if (instance != null) instance.close();
      // A missing layer is worth a word only where there is a device to use it on.
      if (validates && !devices().isEmpty()) throw e;
      if (!validates) whyNone = String.valueOf(e.getMessage());
    }
    return Optional.empty();
  }

  private static DeviceException missing() {
    return new DeviceException(
        Reason.NO_DRIVER,
        "there is no Vulkan device: "
            + whyNone
            + ". "
            + InstallHint.forThisSystem()
            + "\nThe embedded checker needs no driver: choose the device `checker` or `auto`.");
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

  private static void closeAll() {
    for (Runnable close : OPEN.values()) {
      try {
        close.run();
      } catch (DeviceException e) {
        System.err.println("jspirv: " + e.getMessage());
      }
    }
    // NVIDIA's driver crashes a process that exits with a live instance.
    Objects.requireNonNull(anchor).close();
  }
}
