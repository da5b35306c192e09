package dev.jspirv.kernels.internal.launch;

import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceOptions;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The sizes that were measured to be fastest, with a file for each device and driver. */
public final class TuningCache {
  /** The user's own, beside the pipeline cache. It reads the environment when it is first used. */
  public static final class OfUser {
    public static final TuningCache CACHE =
        new TuningCache(DeviceOptions.defaults().pipelineCache());

    private OfUser() {}
  }

  private final Optional<Path> folder;
  private final Map<String, Choices> known = new ConcurrentHashMap<>();

  /** With no folder, it lasts as long as this object. */
  public TuningCache(Optional<Path> folder) {
    this.folder = folder;
  }

  /** What the user has measured on a device. The checker is never tuned. */
  public static Choices choicesFor(DeviceInfo device) {
    return device.kind() == DeviceInfo.Kind.CHECKER ? Choices.USUAL : OfUser.CACHE.of(device);
  }

  /** A device's file is read once. */
  public Choices of(DeviceInfo device) {
    return known.computeIfAbsent(
        identity(device), key -> fileOf(device).map(TuningCache::read).orElse(Choices.USUAL));
  }

  /** Replaces what is known of a device, here at once and then in its file. */
  public void put(DeviceInfo device, Map<String, String> texts) {
    known.put(identity(device), lookedUpOnce(Map.copyOf(texts), kernel -> {}));
    if (texts.isEmpty()) {
      fileOf(device).ifPresent(TuningCache::delete);
    } else {
      fileOf(device).ifPresent(file -> write(file, identity(device), texts));
    }
  }

  public Optional<Path> fileOf(DeviceInfo device) {
    return folder.map(
        path -> path.resolve("tuning-%08x.properties".formatted(identity(device).hashCode())));
  }

  private static String identity(DeviceInfo device) {
    return device.name() + ", " + device.driver();
  }

  private static Choices read(Path file) {
    if (!Files.exists(file)) return Choices.USUAL;
    Properties texts = new Properties();
    try (Reader reader = Files.newBufferedReader(file)) {
      texts.load(reader);
    } catch (IOException | IllegalArgumentException e) {
      warn(file, "cannot be read (" + e + ")");
      return Choices.USUAL;
    }
    AtomicBoolean told = new AtomicBoolean();
    return lookedUpOnce(
        texts.stringPropertyNames().stream()
            .collect(Collectors.toMap(name -> name, name -> texts.getProperty(name).strip())),
        kernel -> {
          if (!told.getAndSet(true)) {
            warn(file, "has sizes for " + kernel + " that this version lacks");
          }
        });
  }

  /** Every call of the library asks for its sizes, and comparing texts is slow. */
  private static Choices lookedUpOnce(Map<String, String> texts, Consumer<String> onUnknown) {
    Map<String, Integer> indices = new ConcurrentHashMap<>();
    return (kernel, candidates) ->
        indices.computeIfAbsent(
            kernel,
            key -> {
              int index = Choices.named(texts).indexFor(kernel, candidates);
              String found = candidates.get(index).toString();
              if (!texts.getOrDefault(kernel, found).equals(found)) onUnknown.accept(kernel);
              return index;
            });
  }

  private static void warn(Path file, String fault) {
    System.err.printf(
        "jspirv: %s %s, so the usual tile sizes are used instead: run 'jspirv tune' again, or delete it%n",
        file, fault);
  }

  private static void delete(Path file) {
    try {
      if (Files.exists(file)) Files.delete(file);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot delete the tile sizes in " + file + ": " + e, e);
    }
  }

  /** In one step, since another process may be reading. */
  private static void write(Path file, String device, Map<String, String> texts) {
    // Only its owner could read a file from createTempFile, and users may share the folder.
    Path draft = file.resolveSibling("tuning-" + UUID.randomUUID() + ".tmp");
    Properties properties = new Properties();
    properties.putAll(texts);
    try {
      Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      try {
        try (Writer writer = Files.newBufferedWriter(draft)) {
          properties.store(writer, device);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot save the tile sizes in " + file + ": " + e, e);
    }
  }
}
