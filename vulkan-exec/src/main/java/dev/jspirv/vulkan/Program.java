package dev.jspirv.vulkan;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.internal.abi.OverlapRule;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.layout.Blocks;
import dev.jspirv.vulkan.internal.layout.Elements;
import dev.jspirv.vulkan.internal.layout.Mismatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A compute entry point, compiled for a device. Start a {@link Dispatch} of it with {@link
 * #threads}, {@link #groups} or {@link #indirect}.
 */
public final class Program implements AutoCloseable {
  private static final long ID_RANGE = 1L << 32;

  final Lifetime lifetime;
  final Pipeline pipeline;
  final Signature signature;
  final List<Binder> binders = new ArrayList<>();
  final FaultTable faults;

  /** Whether it follows pointers, and so may touch memory that is not among its arguments. */
  final boolean usesAddresses;

  /** Whether what it writes must be no other argument as well. */
  final boolean needsDisjointArguments;

  private final Device device;
  private final String name;
  private final EntryPoint entry;
  private final Extent workgroupSize;
  private final int subgroupSize;

  Program(Device device, SpirvModule module, ProgramOptions options) {
    this.device = device;
    Context context = device.context;
    context.requireOpen();
    name = options.name().orElseGet(() -> DebugInfo.programName(module, options.entryPoint()));
    Admission admission = new Admission(context.info, module, options, name);
    PipelineRequest request = admission.request();
    entry = request.entry();
    workgroupSize = Admission.workgroupSize(entry);
    subgroupSize = request.subgroupSize();
    usesAddresses = admission.needs().contains(DeviceFeature.BUFFER_DEVICE_ADDRESS);
    needsDisjointArguments = OverlapRule.isRequiredBy(module);
    signature = new Signature(name, request.reflection(), entry);
    faults = signature.checked ? FaultTable.of(module) : new FaultTable(List.of());
    for (int i = 0; i < signature.slotCount; i++) {
      binders.add(new Binder(context, signature.binding(i), signature.subject(i)));
    }
    context.beginCompile();
    try {
      pipeline = context.backend.pipeline(request);
      lifetime = context.own(() -> "the program " + name, pipeline::close);
    } finally {
      context.endCompile();
    }
  }

  /** The device that runs it. */
  public Device device() {
    return device;
  }

  /** What messages and timings call it. */
  public String name() {
    return name;
  }

  /** Its interface, with specialization constants applied. */
  public EntryPoint entryPoint() {
    return entry;
  }

  /** The invocations of one workgroup. */
  public Extent workgroupSize() {
    return workgroupSize;
  }

  /** The invocations of one subgroup. It is fixed wherever the driver lets it be. */
  public int subgroupSize() {
    return subgroupSize;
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
    lifetime.requireOpen();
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
              .formatted(name, groups, workgroupSize));
    }
    return new Dispatch(this, new Command.Direct(groups), List.of(lifetime));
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
    lifetime.requireOpen();
    counts.region.lifetime().requireUsableBy(lifetime.context);
    long offset = Objects.checkIndex(at, counts.length() + 1) * counts.elements.stride();
    if (counts.byteSize() - offset < 12 || (counts.byteOffset() + offset) % 4 != 0) {
      throw new IllegalArgumentException(
          "%s: an indirect dispatch needs three aligned words at element %d of %s"
              .formatted(name, at, counts));
    }
    var grid = new Command.Indirect(counts.region.range().memory(), counts.byteOffset() + offset);
    return new Dispatch(this, grid, List.of(lifetime, counts.region.lifetime()));
  }

  /**
   * A buffer of zeroed records laid out as this module lays out a parameter, whatever its rules.
   * The records are the elements of the parameter's only array, or else the whole block.
   */
  public <R extends Record> DeviceRecords<R> records(String parameter, Class<R> type, long length) {
    int index = signature.indexOf(parameter);
    if (index >= signature.slotCount) throw signature.misuse("has no buffer `" + parameter + "`");
    try {
      Elements<R[]> elements = Blocks.recordsOf(signature.binding(index).type(), type);
      return new DeviceRecords<>(
          device, Region.allocate(device.context, elements, length, true), elements);
    } catch (Mismatch mismatch) {
      throw mismatch.about(signature.subject(index));
    }
  }

  /**
   * Frees the pipeline, once submitted work has done with it.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public void close() {
    lifetime.close();
  }

  @Override
  public String toString() {
    return name + signature;
  }

  private static long mostGroups(long groupSize) {
    return Math.min(ID_RANGE / groupSize, ID_RANGE - 1);
  }
}
