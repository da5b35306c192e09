package dev.jspirv.vulkan;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How to open a device. It is immutable: each {@code with} method returns a changed copy. */
public final class DeviceOptions {
  private final boolean validationLayer;
  private final boolean robustAccess;
  private final Optional<Duration> timeout;
  private final Optional<Path> pipelineCache;

  private DeviceOptions(
      boolean validationLayer,
      boolean robustAccess,
      Optional<Duration> timeout,
      Optional<Path> pipelineCache) {
    this.validationLayer = validationLayer;
    this.robustAccess = robustAccess;
    this.timeout = timeout;
    this.pipelineCache = pipelineCache;
  }

  /**
   * No time limit; the validation layer where the environment variable {@code
   * JSPIRV_VALIDATION_LAYER} is 1; and a pipeline cache in {@code jspirv/pipelines} below the
   * user's cache folder, unless {@code JSPIRV_PIPELINE_CACHE} names another folder or is {@code
   * off}.
   */
  public static DeviceOptions defaults() {
    String layer = System.getenv().getOrDefault("JSPIRV_VALIDATION_LAYER", "");
    if (!List.of("", "0", "1").contains(layer)) {
      throw new IllegalArgumentException("JSPIRV_VALIDATION_LAYER must be 0 or 1, not " + layer);
    }
    return new DeviceOptions(layer.equals("1"), false, Optional.empty(), defaultCache());
  }

  /**
   * Switches the Khronos validation layer, with synchronization validation. Each of its warnings
   * and errors becomes a {@link DeviceException}.
   */
  public DeviceOptions withValidationLayer(boolean on) {
    return new DeviceOptions(on, robustAccess, timeout, pipelineCache);
  }

  /**
   * Has a GPU keep accesses outside a buffer harmless, and check the counts of indirect dispatches,
   * at some cost in speed. A driver that runs on the host's processors always does, since it shares
   * the JVM's memory.
   */
  public DeviceOptions withRobustAccess(boolean on) {
    return new DeviceOptions(validationLayer, on, timeout, pipelineCache);
  }

  /** Limits every wait for a Vulkan device. The checker has a step limit instead. */
  public DeviceOptions withTimeout(Duration limit) {
    if (!limit.isPositive()) {
      throw new IllegalArgumentException("a time limit must be positive, not " + limit);
    }
    return new DeviceOptions(validationLayer, robustAccess, Optional.of(limit), pipelineCache);
  }

  /** Keeps compiled pipelines in {@code folder} from one run to the next. */
  public DeviceOptions withPipelineCache(Path folder) {
    return new DeviceOptions(validationLayer, robustAccess, timeout, Optional.of(folder));
  }

  /** Keeps no pipelines on disk. */
  public DeviceOptions withoutPipelineCache() {
    return new DeviceOptions(validationLayer, robustAccess, timeout, Optional.empty());
  }

  /** Whether the Khronos validation layer is on. */
  public boolean validationLayer() {
    return validationLayer;
  }

  /** Whether robust access was asked for. */
  public boolean robustAccess() {
    return robustAccess;
  }

  /** The limit on every wait, if there is one. */
  public Optional<Duration> timeout() {
    return timeout;
  }

  /** The folder of the pipeline cache, if there is one. */
  public Optional<Path> pipelineCache() {
    return pipelineCache;
  }

  private static Optional<Path> defaultCache() {
    Map<String, String> environment = System.getenv();
    String named = environment.getOrDefault("JSPIRV_PIPELINE_CACHE", "");
    if (named.equals("off")) return Optional.empty();
    if (!named.isEmpty()) return Optional.of(Path.of(named));
    String base =
        environment.getOrDefault("XDG_CACHE_HOME", environment.getOrDefault("LOCALAPPDATA", ""));
    Path caches =
        base.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(base);
    return Optional.of(caches.resolve("jspirv").resolve("pipelines")).filter(Path::isAbsolute);
  }
}
