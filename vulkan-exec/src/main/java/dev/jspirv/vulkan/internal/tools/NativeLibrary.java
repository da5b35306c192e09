package dev.jspirv.vulkan.internal.tools;

import dev.jspirv.vulkan.DeviceException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * LWJGL's libraries, loaded by one process at a time. LWJGL unpacks them in place, into a folder
 * that all of a user's processes share, and a JVM that loads a half-written one crashes.
 */
public enum NativeLibrary {
  CORE("org.lwjgl.system.Library"),
  SHADERC("org.lwjgl.util.shaderc.Shaderc"),
  SPIRV_CROSS("org.lwjgl.util.spvc.Spvc"),
  VMA("org.lwjgl.util.vma.LibVma");

  /** A process that is suspended while it has the lock must not stop the others for good. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private static final Duration PAUSE = Duration.ofMillis(5);

  /** The class whose initialiser loads the library. */
  private final String loader;

  @SuppressWarnings("ImmutableEnumChecker") // A library is loaded once for each process.
  private volatile boolean loaded;

  NativeLibrary(String loader) {
    this.loader = loader;
  }

  /** Call it before anything that uses the library. */
  public void load() {
    if (loaded) return;
    if (this != CORE) CORE.load();
    synchronized (NativeLibrary.class) {
      loaded = Natives.call(this::loadInTurn);
    }
  }

  /** Loads libraries while the caller goes on. */
  public static void loadInBackground(List<NativeLibrary> libraries) {
    Runnable loading =
        () -> {
          try {
            for (NativeLibrary library : libraries) library.load();
          } catch (DeviceException reportedAtFirstUse) {
            // Whoever needs the library tries again, and gets the error.
          }
        };
    Thread.ofPlatform().name("jspirv-preload").start(loading);
  }

  private boolean loadInTurn() {
    String name = "jspirv-" + System.getProperty("user.name") + ".lock";
    try (FileChannel file =
        FileChannel.open(
            Path.of(System.getProperty("java.io.tmpdir"), name),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            LinkOption.NOFOLLOW_LINKS)) {
      long start = System.nanoTime();
      while (file.tryLock() == null && System.nanoTime() - start < PATIENCE.toNanos()) {
        LockSupport.parkNanos(PAUSE.toNanos());
      }
      initialize();
    } catch (IOException | InvalidPathException | OverlappingFileLockException noLock) {
      // The lock only keeps processes apart. LWJGL has other folders, and says if none will do.
      initialize();
    }
    return true;
  }

  private void initialize() {
    try {
      Class.forName(loader);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(loader + " is missing", e);
    }
  }
}
