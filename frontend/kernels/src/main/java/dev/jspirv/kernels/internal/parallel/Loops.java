package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.LoopCompiler;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntConsumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Runs loops on a device, or else on the JVM's threads. */
public final class Loops {
  /** With this many rows, giving each to one thread keeps all busy. */
  private static final int ENOUGH_ROWS = 256;

  private final CompletableFuture<Optional<DeviceLoops>> runner;

  private final boolean usesThreads;
  private final int stackDepth;

  /** The device may still be opening. */
  public Loops(CompletableFuture<Optional<DeviceLoops>> runner) {
    this(runner, true, LoopCompiler.DEFAULT_STACK_DEPTH);
  }

  private Loops(
      CompletableFuture<Optional<DeviceLoops>> runner, boolean usesThreads, int stackDepth) {
    this.stackDepth = stackDepth;
    this.runner = runner;
    this.usesThreads = usesThreads;
  }

  public static Loops sequential() {
    return new Loops(
        CompletableFuture.completedFuture(Optional.empty()),
        false,
        LoopCompiler.DEFAULT_STACK_DEPTH);
  }

  boolean isSequential() {
    return !usesThreads;
  }

  public Loops withStackDepth(int calls) {
    return new Loops(runner, usesThreads, LoopCompiler.requireStackDepth(calls));
  }

  public Optional<DeviceLoops> runner() {
    try {
      return runner.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /**
   * Runs a body of as many dimensions as there are extents; {@code key} is the user's own function
   * in it.
   */
  public void run(Object key, Object body, int... extents) {
    Objects.requireNonNull(key, "the loop's body");
    for (int extent : extents) requireNatural(extent);
    // Compiling fills the time that the device takes to open.
    if (!runner.isDone()) BoundLoop.of(key, body, extents, stackDepth, array -> false);
    Optional<DeviceLoops> device = runner();
    if (device.isPresent()) {
      device.get().run(key, body, extents, stackDepth);
    } else {
      BoundLoop loop = BoundLoop.of(key, body, extents, stackDepth, array -> false);
      runOnJvm(body, extents, usesThreads && !loop.memories().isConfined());
    }
  }

  /** Whether the host cannot run a body, since the device has newer data. */
  boolean usesKept(Object key, Object body) {
    return runner().filter(device -> device.usesKept(key, body, stackDepth)).isPresent();
  }

  static void requireNatural(int extent) {
    if (extent < 0) {
      throw new IllegalArgumentException("a loop's size cannot be negative: " + extent);
    }
  }

  private static void runOnJvm(Object body, int[] extents, boolean usesThreads) {
    int width = extents[0];
    int height = extents.length > 1 ? extents[1] : 1;
    long rows = (long) height * (extents.length > 2 ? extents[2] : 1);
    LongFunction<IntConsumer> row =
        index -> {
          int y = (int) (index % height);
          int z = (int) (index / height);
          return switch (extents.length) {
            case 1 -> ((Parallel.Body) body)::run;
            case 2 -> x -> ((Parallel.Body2D) body).run(x, y);
            default -> x -> ((Parallel.Body3D) body).run(x, y, z);
          };
        };
    if (!usesThreads) {
      for (long index = 0; index < rows; index++) {
        IntStream.range(0, width).forEach(row.apply(index));
      }
    } else if (rows >= ENOUGH_ROWS) {
      LongStream.range(0, rows)
          .parallel()
          .forEach(index -> IntStream.range(0, width).forEach(row.apply(index)));
    } else {
      for (long index = 0; index < rows; index++) {
        IntStream.range(0, width).parallel().forEach(row.apply(index));
      }
    }
  }

  /** Keeps arrays on the device, and gives what ends that. With no device, it only checks them. */
  public Runnable keep(List<Object> arrays) {
    Optional<DeviceLoops> device = runner();
    if (device.isPresent()) return device.get().keep(arrays);
    for (Object array : arrays) {
      if (HostMemory.isMemory(array)) MemoryCopies.toKeep(array);
      else KeptArrays.levelsOf(array);
    }
    return () -> {};
  }
}
