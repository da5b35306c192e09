package dev.jspirv.kernels.internal.launch;

import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceOptions;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The sizes that were measured to be fastest, with a file for each device and driver. */
public final class TuningCache {
  /** The user's own, beside the pipeline cache. */
  public static final TuningCache OF_USER =
      new TuningCache(DeviceOptions.defaults().pipelineCache());

  private final Optional<Path> folder;
  private final Map<String, Choices> known = new ConcurrentHashMap<>();

  /** With no folder, it lasts as long as this object. */
  public TuningCache(Optional<Path> folder) {
    this.folder = folder;
  }

  /** A device's file is read once. */
  public Choices of(DeviceInfo device) {
    return known.computeIfAbsent(
        identity(device), key -> fileOf(device).map(TuningCache::read).orElse(Choices.USUAL));
  }

  /** Replaces what is known of a device, here at once and then in its file. */
  public void put(DeviceInfo device, Map<String, String> texts) {
    known.put(identity(device), Choices.named(Map.copyOf(texts)));
    fileOf(device).ifPresent(file -> write(file, identity(device), texts));
  }

  public Optional<Path> fileOf(DeviceInfo device) {
    return folder.map(
        path -> path.resolve("tuning-%08x.properties".formatted(identity(device).hashCode())));
  }

  private static String identity(DeviceInfo device) {
    return device.name() + ", " + device.driver();
  }

  private static Choices read(Path file) {
    Properties texts = new Properties();
    try (Reader reader = Files.newBufferedReader(file)) {
      texts.load(reader);
    } catch (NoSuchFileException neverTuned) {
      return Choices.USUAL;
    } catch (IOException | IllegalArgumentException e) {
      System.err.println(
          "jspirv: using the usual tile sizes, since " + file + " cannot be read: " + e);
      return Choices.USUAL;
    }
    return Choices.named(
        texts.stringPropertyNames().stream()
            .collect(Collectors.toMap(name -> name, texts::getProperty)));
  }

  /** In one step, since another process may be reading. */
  private static void write(Path file, String device, Map<String, String> texts) {
    try {
      if (texts.isEmpty()) {
        Files.deleteIfExists(file);
        return;
      }
      Path folder =
          Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      Path draft = Files.createTempFile(folder, "tuning", null);
      Properties properties = new Properties();
      properties.putAll(texts);
      try (Writer writer = Files.newBufferedWriter(draft)) {
        properties.store(writer, device);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot save the tuning in " + file + ": " + e, e);
    }
  }
}
