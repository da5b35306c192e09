package dev.jspirv.vulkan.internal.tools;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceException;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/** The one way into LWJGL: it sets LWJGL up before its first use. */
public final class Natives {
  /** Modules up to this size cannot nest deeply enough to exhaust a thread's ordinary stack. */
  private static final int SHALLOW_WORDS = 1500;

  private static final long DEEP_STACK_BYTES = 1L << 29;

  static {
    // From JDK 24 on, LWJGL's default way to reach memory makes the JVM print a warning.
    if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
      Configuration.MEMORY_BACKEND.set("ffm");
    }
    if (Configuration.DEBUG_STREAM.get() == null && !Configuration.DEBUG.get(false)) {
      Configuration.DEBUG_STREAM.set(new WithoutLoaderAdvice());
    }
  }

  private Natives() {}

  /** Runs native code, and explains a library that cannot be loaded. */
  public static <T> T call(Supplier<T> work) {
    try {
      return work.get();
    } catch (LinkageError e) {
      throw new DeviceException(
          DeviceException.Reason.UNSUPPORTED,
          "cannot load LWJGL's native libraries on %s (%s): %s"
              .formatted(System.getProperty("os.name"), System.getProperty("os.arch"), e),
          e);
    }
  }

  /**
   * Runs native code that recurses over a module. An overflow of its stack would end the JVM, so a
   * large module gets a thread with a far larger one.
   */
  private static <T> T callOn(SpirvModule module, Supplier<T> work) {
    if (module.wordCount() <= SHALLOW_WORDS) return call(work);
    return call(
        () ->
            callThrough(
                task -> new Thread(null, task, "jspirv-native", DEEP_STACK_BYTES).start(), work));
  }

  /** Runs work on another thread, and waits for its result or its exception. */
  public static <T> T callThrough(Executor thread, Supplier<T> work) {
    CompletableFuture<T> outcome = CompletableFuture.supplyAsync(work, thread);
    try {
      return outcome.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof RuntimeException failure) throw failure;
      if (e.getCause() instanceof Error failure) throw failure;
      throw e;
    }
  }

  /** Lends {@code work} a copy of a module's words in native memory. */
  public static <T> T withWords(SpirvModule module, Function<IntBuffer, T> work) {
    return callOn(module, () -> NativeWords.lend(module, work));
  }

  /**
   * Standard error, less LWJGL's advice when our thread finds no Vulkan loader. That is no fault
   * where the checker will do, and elsewhere our exception says what to install.
   */
  private static final class WithoutLoaderAdvice extends PrintStream {
    WithoutLoaderAdvice() {
      super(System.err, true, System.err.charset());
    }

    @Override
    public void print(@Nullable Object message) {
      boolean ours = Thread.currentThread().getName().startsWith("jspirv-");
      if (!ours || !String.valueOf(message).contains("Install the library or the driver")) {
        super.print(message);
      }
    }
  }

  /** A class apart, so that nothing here touches LWJGL's memory before it is set up. */
  private static final class NativeWords {
    static <T> T lend(SpirvModule module, Function<IntBuffer, T> work) {
      IntBuffer words = MemoryUtil.memAllocInt(module.wordCount());
      try {
        return work.apply(words.put(module.wordBuffer()).flip());
      } finally {
        MemoryUtil.memFree(words);
      }
    }
  }
}
