package dev.jspirv.vulkan;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.internal.admit.Admission;
import dev.jspirv.vulkan.internal.admit.ArgumentList;
import dev.jspirv.vulkan.internal.admit.DispatchCall;
import dev.jspirv.vulkan.internal.admit.LoadedProgram;
import dev.jspirv.vulkan.internal.admit.ProgramInterface;
import dev.jspirv.vulkan.internal.admit.StageSource;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.marshal.BlockElements;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A compute entry point, compiled for a device. Start a {@link Dispatch} of it with {@link
 * #threads}, {@link #groups} or {@link #indirect}.
 */
public final class Program implements AutoCloseable {
  private static final long ID_RANGE = 1L << 32;

  final LoadedProgram loaded;

  private final Device device;
  private final Extent workgroupSize;

  Program(Device device, SpirvModule module, ProgramOptions options) {
    this.device = device;
    var stage = new StageSource(ShaderStage.COMPUTE, module, options.settings);
    loaded = new LoadedProgram(device.state, List.of(stage), Handles::unwrap);
    workgroupSize = Admission.workgroupSize(entryPoint());
  }

  /** The device that runs it. */
  public Device device() {
    return device;
  }

  /** What messages and timings call it. */
  public String name() {
    return loaded.name;
  }

  /** Its interface, with specialization constants applied. */
  public EntryPoint entryPoint() {
    return loaded.entries.getFirst();
  }

  /** The invocations of one workgroup. */
  public Extent workgroupSize() {
    return workgroupSize;
  }

  /** The invocations of one subgroup. It is fixed wherever the driver lets it be. */
  public int subgroupSize() {
    return loaded.subgroupSize;
  }

  /** A dispatch of at least {@code x} invocations, rounded up to whole workgroups. */
  public Dispatch threads(long x) {
    return threads(x, 1, 1);
  }

  /** A dispatch of at least {@code x} by {@code y} invocations, rounded up to whole workgroups. */
  public Dispatch threads(long x, long y) {
    return threads(x, y, 1);
  }

  /** A dispatch of at least so many invocations each way, rounded up to whole workgroups. */
  public Dispatch threads(long x, long y, long z) {
    Extent threads = new Extent(x, y, z);
    return groups(
        Math.ceilDiv(threads.x(), workgroupSize.x()),
        Math.ceilDiv(threads.y(), workgroupSize.y()),
        Math.ceilDiv(threads.z(), workgroupSize.z()));
  }

  /** A dispatch of {@code x} workgroups. */
  public Dispatch groups(long x) {
    return groups(x, 1, 1);
  }

  /** A dispatch of {@code x} by {@code y} workgroups. */
  public Dispatch groups(long x, long y) {
    return groups(x, y, 1);
  }

  /**
   * A dispatch of so many workgroups each way. One that is too large for the device is split, with
   * every id as if it were not.
   */
  public Dispatch groups(long x, long y, long z) {
    loaded.lifetime.requireOpen();
    Extent groups = new Extent(x, y, z);
    Extent most =
        new Extent(
            mostGroups(workgroupSize.x()),
            mostGroups(workgroupSize.y()),
            mostGroups(workgroupSize.z()));
    if (!groups.fitsIn(most)) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "%s: %s workgroups of %s have ids that do not fit in 32 bits"
              .formatted(loaded.name, groups, workgroupSize));
    }
    return dispatch(new Command.Direct(groups), List.of(loaded.lifetime));
  }

  /** A dispatch whose workgroup counts are the first three words of a buffer when it runs. */
  public Dispatch indirect(DeviceBuffer<?> counts) {
    return indirect(counts, 0);
  }

  /**
   * A dispatch whose workgroup counts are three words of a buffer, from element {@code at}, when it
   * runs. It cannot be split: the counts must be within {@link DeviceLimits#maxGroups()}. Larger
   * ones make the run throw, except on a GPU without {@link DeviceOptions#withRobustAccess}.
   */
  public Dispatch indirect(DeviceBuffer<?> counts, long at) {
    loaded.lifetime.requireOpen();
    counts.view.lifetime().requireUsableBy(loaded.lifetime.state);
    long offset = Objects.checkIndex(at, counts.length() + 1) * counts.elements.stride();
    if (counts.byteSize() - offset < 12 || (counts.byteOffset() + offset) % 4 != 0) {
      throw new IllegalArgumentException(
          "%s: an indirect dispatch needs three aligned words at element %d of %s"
              .formatted(loaded.name, at, counts));
    }
    var grid = new Command.Indirect(counts.view.range().memory(), counts.byteOffset() + offset);
    return dispatch(grid, List.of(loaded.lifetime, counts.view.lifetime()));
  }

  /**
   * A buffer of zeroed records laid out as this module lays out a parameter, whatever its rules.
   * The records are the elements of the parameter's only array, or else the whole block.
   */
  public <R extends Record> DeviceRecords<R> records(String parameter, Class<R> type, long length) {
    ProgramInterface parameters = loaded.parameters;
    int index = parameters.indexOf(parameter);
    if (index >= parameters.bindingCount) {
      throw parameters.misuse("has no buffer `" + parameter + "`");
    }
    try {
      BufferElements<R[]> elements =
          BlockElements.recordsOf(parameters.binding(index).type(), type);
      return new DeviceRecords<>(
          device, MemoryView.allocate(device.state, elements, length, true), elements);
    } catch (Mismatch mismatch) {
      throw mismatch.about(parameters.subject(index));
    }
  }

  /**
   * What the driver's compiler reports of the machine code, such as its registers and spills. The
   * names are the driver's own. It is empty on the checker, and on a device without {@code
   * VK_KHR_pipeline_executable_properties}. Each call compiles the program again.
   */
  public Map<String, Number> statistics() {
    synchronized (device.state) {
      loaded.lifetime.requireOpen();
      return loaded.pipeline.statistics();
    }
  }

  /**
   * Frees the pipeline, once submitted work has done with it.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public void close() {
    loaded.lifetime.close();
  }

  @Override
  public String toString() {
    return loaded.name + loaded.parameters;
  }

  private Dispatch dispatch(Command.Grid grid, List<Lifetime> lifetimes) {
    return new Dispatch(device, new DispatchCall(grid, lifetimes, new ArgumentList(loaded)));
  }

  private static long mostGroups(long groupSize) {
    return Math.min(ID_RANGE / groupSize, ID_RANGE - 1);
  }
}
