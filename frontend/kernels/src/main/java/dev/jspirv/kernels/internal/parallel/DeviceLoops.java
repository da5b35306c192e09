package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.CompiledLoop;
import dev.jspirv.frontend.internal.loop.LoopCall;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.marshal.ArrayPool;
import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.marshal.HostGraph;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.marshal.IndexPool;
import dev.jspirv.vulkan.internal.marshal.InnerArrays;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs loops on one device, one at a time: its monitor is held from a loop's uploads to its
 * downloads.
 */
public final class DeviceLoops {
  private static final Map<Device, DeviceLoops> OPEN = new ConcurrentHashMap<>();

  /** Stands for data that the loop is sure to replace, and so need not go up. */
  private record Overwritten(HostBuffer data) implements HostBuffer {
    @Override
    public String name() {
      return data.name();
    }

    @Override
    public long bytes() {
      return data.bytes();
    }

    @Override
    public void upload(DeviceMemory memory) {}

    @Override
    public void download(DeviceMemory memory) {
      data.download(memory);
    }
  }

  private final Device device;
  private final KeptArrays kept;
  private final MemoryCopies copies;
  private final LoopPrograms programs;
  private @Nullable DeviceInts partials;
  private @Nullable Duration timed;

  private DeviceLoops(Device device) {
    this.device = device;
    kept = new KeptArrays(device);
    copies = new MemoryCopies(device, kept);
    programs = new LoopPrograms(device);
  }

  /** The one for a device, which lasts until that is closed. */
  public static DeviceLoops of(Device device) {
    DeviceLoops known = OPEN.get(device);
    if (known != null) return known;
    device.onClose(() -> OPEN.remove(device));
    return OPEN.computeIfAbsent(device, DeviceLoops::new);
  }

  public Device device() {
    return device;
  }

  /** The device's time for the loops that an action runs, without their transfers. */
  public synchronized Duration timing(Runnable action) {
    timed = Duration.ZERO;
    try {
      action.run();
      return Objects.requireNonNull(timed);
    } finally {
      timed = null;
    }
  }

  synchronized Runnable keep(List<Object> arrays) {
    Deque<Object> added = new ArrayDeque<>();
    try {
      for (Object array : arrays) {
        if (HostMemory.isMemory(array)) copies.keep(array);
        else kept.add(array);
        added.push(array);
        copies.requireNotKept(kept.pools());
      }
    } catch (RuntimeException e) {
      release(added);
      throw e;
    }
    return () -> release(added);
  }

  private synchronized void release(Deque<Object> arrays) {
    if (arrays.isEmpty()) return;
    try {
      if (HostMemory.isMemory(arrays.peek())) copies.release(arrays.pop());
      else kept.remove(arrays.pop());
    } finally {
      release(arrays);
    }
  }

  /**
   * Words for a reduction's partial results, which are the caller's while it holds this object's
   * monitor.
   */
  DeviceInts partials(long words) {
    if (partials == null || partials.length() < words) {
      if (partials != null) partials.close();
      partials = null;
      partials = device.scratch(words);
    }
    return partials;
  }

  synchronized void run(Object key, Object body, int[] extents, int stackDepth) {
    BoundLoop loop = BoundLoop.of(key, body, extents, stackDepth, kept::contains);
    Extent threads =
        new Extent(
            extents[0], extents.length > 1 ? extents[1] : 1, extents.length > 2 ? extents[2] : 1);
    if (threads.x() == 0 || threads.y() == 0 || threads.z() == 0) return;
    if (keepsAny()) {
      requireNoSecondCopies(loop);
      requireInnerArraysApart(loop);
    }
    copies.around(loop, () -> dispatch(loop, threads));
  }

  private boolean keepsAny() {
    return !kept.pools().isEmpty() || !copies.keepsNothing();
  }

  /** The host's copy of what is kept is stale, so no part of it may go up again. */
  private void requireNoSecondCopies(BoundLoop loop) {
    List<ArrayPool> moved = loop.graph().pools();
    kept.requireApart(moved);
    copies.requireNotKept(moved);
  }

  /** Any loop may write what is kept, and a kept record's copy of an array outlasts this loop. */
  private void requireInnerArraysApart(BoundLoop loop) {
    List<ArrayPool> staying = kept.pools();
    if (!InnerArrays.areInAny(staying) && !InnerArrays.areInAny(loop.graph().pools())) return;
    List<HostMemory.Use> uses = loop.memories().uses(loop.shape(), loop.graph());
    for (ArrayPool pool : staying) {
      for (Object array : pool.arrays()) uses.add(new HostMemory.Use(pool.name(), array, true));
    }
    for (HostMemory memory : copies.kept()) {
      uses.add(new HostMemory.Use(memory.name(), memory, true));
    }
    InnerArrays.requireApart(uses);
  }

  /**
   * Whether a body of one dimension may use something that is kept, and so is stale on the host.
   */
  synchronized boolean usesKept(Object key, Object body, int stackDepth) {
    if (!keepsAny()) return false;
    BoundLoop loop = BoundLoop.of(key, body, new int[] {1}, stackDepth, kept::contains);
    requireNoSecondCopies(loop);
    return !loop.memories().isEmpty()
        || loop.shape().code.arguments().stream()
            .anyMatch(argument -> kept.contains(loop.call().valueOf(argument.step())));
  }

  private void dispatch(BoundLoop loop, Extent threads) {
    Map<String, Object> arguments = argumentsOf(loop);
    int[] words = loop.call().words();
    ByteBuffer pushed =
        ByteBuffer.allocate(CompiledLoop.PUSHED_WORDS * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    pushed.asIntBuffer().put(words, 0, CompiledLoop.PUSHED_WORDS);
    arguments.computeIfPresent(
        CompiledLoop.MORE_WORDS,
        (name, unused) -> Arrays.copyOfRange(words, CompiledLoop.PUSHED_WORDS, words.length));
    Dispatch dispatch =
        programs
            .programFor(loop.shape(), threads, loop.call().proofs())
            .threads(threads.x(), threads.y(), threads.z())
            .pushConstants(pushed);
    for (Map.Entry<String, Object> argument : arguments.entrySet()) {
      dispatch = dispatch.arg(argument.getKey(), argument.getValue());
    }
    try {
      if (timed == null) dispatch.run();
      else timed = timed.plus(dispatch.time().total());
    } catch (NullPointerException e) {
      throw naming(loop.call().nulls(), e);
    }
  }

  /** What goes to each buffer. On the way, the call learns of its rows. */
  private Map<String, Object> argumentsOf(BoundLoop loop) {
    LoopShape shape = loop.shape();
    LoopCall call = loop.call();
    Map<String, Object> arguments = new LinkedHashMap<>();
    Map<String, RowLengths> keptRows = new HashMap<>();
    copies.bind(loop, arguments);
    for (CompiledLoop.Argument argument : shape.code.arguments()) {
      Object value = call.valueOf(argument.step());
      if (!shape.bindings.containsKey(argument.buffer())) continue;
      if (value instanceof DeviceBuffer<?>) arguments.put(argument.buffer(), value);
      if (!kept.contains(value)) continue;
      addKept(shape, argument.buffer(), kept.levels(value), arguments, keptRows);
      kept.levels(value)
          .getFirst()
          .ints
          .ifPresent(ints -> call.setElements(argument.step(), ints.getMin(), ints.getMax()));
    }
    for (int i = 0; i < shape.code.tables().size(); i++) {
      String table = shape.code.tables().get(i).buffer();
      RowLengths rows =
          keptRows.containsKey(table)
              ? keptRows.get(table)
              : RowLengths.of(loop.graph().contentsOf(table));
      call.setRows(i, rows.shortest(), rows.longest(), rows.isRectangular());
    }
    shape.bindings.forEach(
        (name, binding) -> {
          if (arguments.containsKey(name)) return;
          HostBuffer data = loop.graph().contentsOf(name);
          boolean isReplaced =
              !binding.used().reads()
                  && data instanceof ArrayPool pool
                  && call.overwrites(name, pool.length());
          arguments.put(name, isReplaced ? new Overwritten(data) : data);
        });
    return arguments;
  }

  private static void addKept(
      LoopShape shape,
      String outermost,
      List<KeptArrays.Level> levels,
      Map<String, Object> arguments,
      Map<String, RowLengths> rows) {
    String name = outermost;
    KeptArrays.Level above = null;
    for (KeptArrays.Level level : levels) {
      if (shape.writes(name) && !level.isWritten && above != null) {
        HostGraph.requireDistinct((IndexPool) above.pool);
      }
      level.isWritten |= shape.writes(name);
      if (level.isWritten) level.ints = Optional.empty();
      Binding binding = shape.bindings.get(name);
      if (binding != null && ObjectTable.holds(binding, ObjectTable.LINK)) {
        throw new IllegalArgumentException(
            name
                + " is kept as values, but this loop has met other classes in its place: do not keep it");
      }
      if (binding != null) arguments.put(name, level.buffer);
      rows.put(name, level.rows);
      above = level;
      name = ObjectTable.elementsOf(name);
    }
  }

  /** A device knows the line of a null, and the host knows which captures were null. */
  private static NullPointerException naming(List<String> nulls, NullPointerException thrown) {
    if (nulls.isEmpty()) return thrown;
    NullPointerException named =
        new NullPointerException(
            thrown.getMessage() + "; null in this call: " + String.join(", ", nulls));
    named.setStackTrace(thrown.getStackTrace());
    return named;
  }
}
