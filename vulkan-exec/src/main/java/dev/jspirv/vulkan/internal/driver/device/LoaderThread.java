package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.vulkan.internal.tools.Natives;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * The one thread that creates and destroys instances, and so loads and unloads drivers. NVIDIA's
 * crashes the process unless the thread that loaded it also unloads it, and a user's thread is not
 * there to do so in a shutdown hook.
 */
public final class LoaderThread {
  private static final ExecutorService THREAD =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().daemon().name("jspirv-vulkan").factory());

  private LoaderThread() {}

  public static <T> T call(Supplier<T> work) {
    return Natives.callThrough(THREAD, work);
  }

  public static void run(Runnable work) {
    Natives.callThrough(
        THREAD,
        () -> {
          work.run();
          return true;
        });
  }
}
