package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.parallel.AutomaticDevice;
import dev.jspirv.kernels.internal.parallel.DeviceLoops;
import dev.jspirv.kernels.internal.parallel.Loops;
import dev.jspirv.kernels.internal.parallel.Reductions;
import dev.jspirv.kernels.internal.records.FlatRecords;
import dev.jspirv.vulkan.Device;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Runs ordinary loops on a GPU. A loop means what {@code IntStream.range(0, n).parallel()} means.
 *
 * <pre>{@code
 * Parallel gpu = Parallel.auto();
 * gpu.forEach(n, i -> c[i] = a[i] * k + b[i]);
 * double dot = gpu.sumDoubles(n, i -> a[i] * b[i]);
 * }</pre>
 *
 * <p>A body is a lambda or a method reference. What it captured, and the fields and statics that it
 * uses, are read at each call; what it writes is back in place when the call returns. It is
 * compiled at its first call, and throws {@link dev.jspirv.frontend.KernelRefusedException} if it
 * cannot be.
 *
 * <p>A bad index, a division by zero, a null or a {@code throw} comes back as Java's exception. A
 * device then copies nothing back, so the host's arrays and objects are as before the call.
 * {@linkplain #keep Kept} arrays and device buffers, and all data on the JVM's threads, hold what
 * some of the iterations wrote.
 *
 * <p>Any thread may call these methods. The loops of one device run one after another.
 */
public final class Parallel {
  private final Loops loops;
  private final Reductions reductions;

  private Parallel(Loops loops) {
    this.loops = loops;
    reductions = new Reductions(loops);
  }

  /**
   * Runs loops on a device, which stays the caller's to close. On the checker, dependent iterations
   * are a data race.
   */
  public static Parallel on(Device device) {
    return new Parallel(
        new Loops(CompletableFuture.completedFuture(Optional.of(DeviceLoops.of(device)))));
  }

  /**
   * Runs loops on the device that {@code JSPIRV_DEVICE} names, or else on the best GPU. With none,
   * it runs them on the JVM's threads, and says so once on standard error; a body is compiled all
   * the same, so that it is refused on every machine or on none. All calls share one device, which
   * stays open.
   */
  public static Parallel auto() {
    return new Parallel(new Loops(AutomaticDevice.start()));
  }

  /**
   * Runs loops on the calling thread, one iteration after another, for a debugger or as a test's
   * reference. Bodies are compiled all the same.
   */
  public static Parallel sequential() {
    return new Parallel(Loops.sequential());
  }

  /**
   * Runs loops in the same place, with another limit on how many calls of one recursion may be
   * active at once; 64 by default. On a device a deeper call is a {@link StackOverflowError}. The
   * JVM's threads keep their own limit.
   *
   * @throws IllegalArgumentException unless it is from 1 to 65,536
   */
  public Parallel withStackDepth(int calls) {
    return new Parallel(loops.withStackDepth(calls));
  }

  /** The device that runs the loops; empty if the JVM's threads do. */
  public Optional<Device> device() {
    return loops.runner().map(DeviceLoops::device);
  }

  /**
   * Runs a body for each index from 0 to below {@code count}.
   *
   * @throws IllegalArgumentException if the count is negative, or the data cannot keep Java's
   *     meaning on a device
   * @throws dev.jspirv.vulkan.DeviceException if the data do not fit the device, or the body needs
   *     a feature that it lacks
   */
  public void forEach(int count, Body body) {
    loops.run(body, body, count);
  }

  /**
   * Runs a body for each point of a rectangle; see {@link #forEach(int, Body)}. Neighbours in
   * {@code x} run together.
   */
  public void forEach(int width, int height, Body2D body) {
    loops.run(body, body, width, height);
  }

  /** Runs a body for each point of a box; see {@link #forEach(int, Body)}. */
  public void forEach(int width, int height, int depth, Body3D body) {
    loops.run(body, body, width, height, depth);
  }

  /** The sum of the terms from 0 to below {@code count}, which wraps around as Java's does. */
  public long sumLongs(int count, LongTerm term) {
    return reductions.ofLongs(count, 0, term, Long::sum, false);
  }

  /**
   * The sum of the terms from 0 to below {@code count}. They are added in an order that depends on
   * the count and the device alone.
   */
  public double sumDoubles(int count, DoubleTerm term) {
    return reductions.ofDoubles(count, 0, term, Double::sum, false);
  }

  /** Combines ints in the order of their indices; see {@link #reduce}. */
  public int reduceInts(int count, int identity, IntTerm term, Operator.OnInts operator) {
    return reductions.ofInts(count, identity, term, operator, true);
  }

  /** Combines longs in the order of their indices; see {@link #reduce}. */
  public long reduceLongs(int count, long identity, LongTerm term, Operator.OnLongs operator) {
    return reductions.ofLongs(count, identity, term, operator, true);
  }

  /** Combines floats in the order of their indices; see {@link #reduce}. */
  public float reduceFloats(int count, float identity, FloatTerm term, Operator.OnFloats operator) {
    return reductions.ofFloats(count, identity, term, operator, true);
  }

  /** Combines doubles in the order of their indices; see {@link #reduce}. */
  public double reduceDoubles(
      int count, double identity, DoubleTerm term, Operator.OnDoubles operator) {
    return reductions.ofDoubles(count, identity, term, operator, true);
  }

  /**
   * Combines the terms from 0 to below {@code count} in the order of their indices, so the operator
   * need not commute.
   *
   * @param identity the result for no terms, which the operator must leave any value unchanged by
   */
  public <R extends Record> R reduce(
      int count, R identity, Term<R> term, Operator.OnRecords<R> operator) {
    FlatRecords.require(identity);
    return reductions.ofRecords(count, identity, term, operator);
  }

  /**
   * Copies arrays to the device, where loops then use them with no transfer. Until the result is
   * closed the host must leave them alone: it sees none of the loops' writes, and they see none of
   * its own.
   *
   * @param array an array of primitives, enums or records, or of such arrays; or a NIO buffer or a
   *     {@code MemorySegment}
   * @throws IllegalArgumentException for anything else, or if it holds null
   */
  public Kept keep(Object array) {
    return keepAll(Collections.singletonList(array));
  }

  /** Keeps two arrays; see {@link #keep(Object)}. */
  public Kept keep(Object first, Object second) {
    return keepAll(Arrays.asList(first, second));
  }

  /** Keeps three arrays; see {@link #keep(Object)}. */
  public Kept keep(Object first, Object second, Object third) {
    return keepAll(Arrays.asList(first, second, third));
  }

  /** Keeps four arrays or more; see {@link #keep(Object)}. */
  public Kept keep(Object first, Object second, Object third, Object fourth, Object... more) {
    List<Object> all = new ArrayList<>(Arrays.asList(first, second, third, fourth));
    // Java passes a lone array of arrays or records as if it were the list of arguments.
    if (more != null && more.getClass() == Object[].class) Collections.addAll(all, more);
    else all.add(more);
    return keepAll(all);
  }

  /** Keeps each array of a list; see {@link #keep(Object)}. */
  public Kept keepAll(List<?> arrays) {
    for (Object each : arrays) Objects.requireNonNull(each, "an array to keep is null");
    return new Kept(loops.keep(List.copyOf(arrays)));
  }

  /** Arrays that stay on the device. */
  public static final class Kept implements AutoCloseable {
    private final AtomicReference<Runnable> release;

    private Kept(Runnable release) {
      this.release = new AtomicReference<>(release);
    }

    /**
     * Copies back those that loops wrote, and frees the device's memory. A second call does
     * nothing.
     */
    @Override
    public void close() {
      release.getAndSet(() -> {}).run();
    }
  }

  /** The body of a loop. */
  @FunctionalInterface
  public interface Body extends Serializable {
    /** Runs one iteration. */
    void run(int i);
  }

  /** The body of a loop in two dimensions. */
  @FunctionalInterface
  public interface Body2D extends Serializable {
    /** Runs one iteration. */
    void run(int x, int y);
  }

  /** The body of a loop in three dimensions. */
  @FunctionalInterface
  public interface Body3D extends Serializable {
    /** Runs one iteration. */
    void run(int x, int y, int z);
  }

  /** Gives the ints of a reduction. */
  @FunctionalInterface
  public interface IntTerm extends Serializable {
    /** The term with this index. */
    int at(int i);
  }

  /** Gives the longs of a reduction. */
  @FunctionalInterface
  public interface LongTerm extends Serializable {
    /** The term with this index. */
    long at(int i);
  }

  /** Gives the floats of a reduction. */
  @FunctionalInterface
  public interface FloatTerm extends Serializable {
    /** The term with this index. */
    float at(int i);
  }

  /** Gives the doubles of a reduction. */
  @FunctionalInterface
  public interface DoubleTerm extends Serializable {
    /** The term with this index. */
    double at(int i);
  }

  /** Gives the values of a reduction. */
  @FunctionalInterface
  public interface Term<T> extends Serializable {
    /** The term with this index. */
    T at(int i);
  }
}
