package dev.jspirv.vulkan;

import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.internal.CheckerBackend;
import dev.jspirv.vulkan.internal.access.DeviceAccess;
import dev.jspirv.vulkan.internal.admit.ModuleFiles;
import dev.jspirv.vulkan.internal.admit.StageSource;
import dev.jspirv.vulkan.internal.backend.Backend;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.driver.Drivers;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.plan.SingleRuns;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import dev.jspirv.vulkan.internal.rewrite.PortabilityVariants;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Something that runs kernels and draws: a Vulkan device, or the embedded checker.
 *
 * {@snippet :
 * try (Device device = Device.auto()) {
 *   DeviceInts values = device.upload(new int[] {1, 2, 3});
 *   device.program(Path.of("scale.spv")).threads(3).run(values, 10);
 *   int[] scaled = values.read();
 * }
 * }
 *
 * <p>A device and all that it makes are safe to use from several threads. Closing it closes them
 * all, and one that is still open when the JVM exits is closed then.
 */
public final class Device implements AutoCloseable {
  private record ProgramKey(SpirvModule module, ProgramOptions options) {}

  final DeviceState state;

  static {
    DeviceAccess.register(Handles.INSIDES);
  }

  final SingleRuns singleRuns;
  private final Map<ProgramKey, Program> sharedPrograms = new ConcurrentHashMap<>();

  Device(Backend backend, Optional<Duration> timeout) {
    state = new DeviceState(backend, timeout);
    singleRuns = new SingleRuns(state);
  }

  /**
   * The device that the environment variable {@code JSPIRV_DEVICE} names; else the best Vulkan
   * device; else the checker, with one line on standard error to say so.
   */
  public static Device auto() {
    return open("auto");
  }

  /**
   * The best Vulkan device, a discrete GPU first, unless {@code JSPIRV_DEVICE} names another.
   *
   * @throws DeviceException if there is no driver; the message says how to install one
   */
  public static Device vulkan() {
    return open("vulkan");
  }

  /** The embedded checker, which needs no driver and finds races and other faults. */
  public static Device checker() {
    return checker(CheckerOptions.defaults());
  }

  /** The embedded checker, with a subgroup size, a schedule and a seed of your choice. */
  public static Device checker(CheckerOptions options) {
    return new Device(new CheckerBackend(options, PortabilityVariants::new), Optional.empty());
  }

  /** One of the {@link #available()} devices. */
  public static Device open(DeviceInfo device) {
    return open(
        device.kind() == DeviceInfo.Kind.CHECKER ? "checker" : Integer.toString(device.index()));
  }

  /**
   * A device by its index, by a part of its name, or as {@code auto}, {@code vulkan}, {@code
   * checker} or {@code portability}, which is the checker with {@link
   * dev.jspirv.vulkan.checker.Portability#RUNTIME}.
   *
   * @throws DeviceException if there is no such device
   */
  public static Device open(String choice) {
    return open(choice, DeviceOptions.defaults());
  }

  /** Like {@link #open(String)}, with options. */
  public static Device open(String choice, DeviceOptions options) {
    return DeviceChoice.open(choice, options);
  }

  /** As {@link #adopt(EngineDevice, DeviceOptions)}, with the default options. */
  public static Device adopt(EngineDevice engine) {
    return adopt(engine, DeviceOptions.defaults());
  }

  /**
   * Runs on a Vulkan device of your own. No other thread may use its queue during a call on the
   * result or on what that made. Close the result before you destroy the device; it destroys only
   * what it made itself. The validation layer and robust buffer access are yours to enable,
   * whatever the options say.
   */
  public static Device adopt(EngineDevice engine, DeviceOptions options) {
    return new Device(Drivers.adopt(engine.handles, options), options.timeout());
  }

  /** The Vulkan devices of this machine, the best first; empty where there is no driver. */
  public static List<DeviceInfo> available() {
    return Drivers.devices();
  }

  /** Its name, features and limits. */
  public DeviceInfo info() {
    return state.info;
  }

  /**
   * Validates and compiles a module that has one compute entry point.
   *
   * @throws DeviceException if it is invalid, or needs a feature or a limit that this device lacks
   */
  public Program program(SpirvSource source) {
    return program(source, ProgramOptions.defaults());
  }

  /** Like {@link #program(SpirvSource)}, with an entry point, constants or a subgroup size. */
  public Program program(SpirvSource source, ProgramOptions options) {
    return new Program(this, source.module(), options);
  }

  /**
   * A program from a {@code .spv} file.
   *
   * @throws java.io.UncheckedIOException if the file cannot be read
   */
  public Program program(Path file) {
    return program(file, ProgramOptions.defaults());
  }

  /** Like {@link #program(Path)}, with options. */
  public Program program(Path file, ProgramOptions options) {
    return program(ModuleFiles.read(file), options.orName(ModuleFiles.stem(file.toString())));
  }

  /** A program from a {@code .spv} resource, found as by {@link Class#getResourceAsStream}. */
  public Program program(Class<?> owner, String resource) {
    return program(owner, resource, ProgramOptions.defaults());
  }

  /** Like {@link #program(Class, String)}, with options. */
  public Program program(Class<?> owner, String resource, ProgramOptions options) {
    return program(ModuleFiles.read(owner, resource), options.orName(ModuleFiles.stem(resource)));
  }

  /** Like {@link #sharedProgram(SpirvSource, ProgramOptions)}, with the default options. */
  public Program sharedProgram(SpirvSource source) {
    return sharedProgram(source, ProgramOptions.defaults());
  }

  /**
   * A program that is compiled once for each module and options, and lives as long as this device.
   * It suits libraries, which have nowhere to keep their programs. Do not close it.
   */
  public Program sharedProgram(SpirvSource source, ProgramOptions options) {
    ProgramKey key = new ProgramKey(source.module(), options);
    Program known = sharedPrograms.get(key);
    if (known != null && known.loaded.lifetime.isOpen()) return known;
    Program made = program(key.module, options);
    Program kept =
        sharedPrograms.merge(key, made, (old, fresh) -> old.loaded.lifetime.isOpen() ? old : fresh);
    if (kept != made) made.close();
    return kept;
  }

  /**
   * Validates a vertex shader and a fragment shader, and checks that they match. One module may
   * have both.
   *
   * @throws IllegalArgumentException if they do not match
   * @throws DeviceException if one is invalid, or needs a feature or a limit that this device lacks
   */
  public DrawProgram drawProgram(SpirvSource vertex, SpirvSource fragment) {
    return drawProgram(vertex, ProgramOptions.defaults(), fragment, ProgramOptions.defaults());
  }

  /**
   * Like {@link #drawProgram(SpirvSource, SpirvSource)}, for two stages that were compiled
   * together.
   */
  public DrawProgram drawProgram(ShaderPair stages) {
    return drawProgram(stages.vertex(), stages.fragment());
  }

  /**
   * Like {@link #drawProgram(SpirvSource, SpirvSource)}, with an entry point, constants or a name
   * for each stage.
   */
  public DrawProgram drawProgram(
      SpirvSource vertex,
      ProgramOptions vertexOptions,
      SpirvSource fragment,
      ProgramOptions fragmentOptions) {
    return new DrawProgram(
        this,
        List.of(
            new StageSource(ShaderStage.VERTEX, vertex.module(), vertexOptions.settings),
            new StageSource(ShaderStage.FRAGMENT, fragment.module(), fragmentOptions.settings)));
  }

  /** A program from two {@code .spv} resources, found as by {@link Class#getResourceAsStream}. */
  public DrawProgram drawProgram(Class<?> owner, String vertex, String fragment) {
    ProgramOptions options = ProgramOptions.defaults();
    return drawProgram(
        ModuleFiles.read(owner, vertex),
        options.withName(ModuleFiles.stem(vertex)),
        ModuleFiles.read(owner, fragment),
        options.withName(ModuleFiles.stem(fragment)));
  }

  /** A program with no fragment shader, which draws only depth, as for a shadow map. */
  public DrawProgram depthProgram(SpirvSource vertex, ProgramOptions options) {
    return new DrawProgram(
        this, List.of(new StageSource(ShaderStage.VERTEX, vertex.module(), options.settings)));
  }

  /** Like {@link #depthProgram(SpirvSource, ProgramOptions)}, with the default options. */
  public DrawProgram depthProgram(SpirvSource vertex) {
    return depthProgram(vertex, ProgramOptions.defaults());
  }

  /** An empty sequence. */
  public Sequence sequence() {
    return new Sequence(this);
  }

  /** A buffer of ints, all zero. */
  public DeviceInts ints(long length) {
    return new DeviceInts(this, MemoryView.allocate(state, BufferElements.INTS, length, true));
  }

  /** A buffer that holds a copy of {@code values}. */
  public DeviceInts upload(int[] values) {
    return new DeviceInts(this, MemoryView.upload(state, BufferElements.INTS, values));
  }

  /** A buffer of floats, all zero. */
  public DeviceFloats floats(long length) {
    return new DeviceFloats(this, MemoryView.allocate(state, BufferElements.FLOATS, length, true));
  }

  /** A buffer that holds a copy of {@code values}. */
  public DeviceFloats upload(float[] values) {
    return new DeviceFloats(this, MemoryView.upload(state, BufferElements.FLOATS, values));
  }

  /** A buffer of longs, all zero. */
  public DeviceLongs longs(long length) {
    return new DeviceLongs(this, MemoryView.allocate(state, BufferElements.LONGS, length, true));
  }

  /** A buffer that holds a copy of {@code values}. */
  public DeviceLongs upload(long[] values) {
    return new DeviceLongs(this, MemoryView.upload(state, BufferElements.LONGS, values));
  }

  /** A buffer of doubles, all zero. */
  public DeviceDoubles doubles(long length) {
    return new DeviceDoubles(
        this, MemoryView.allocate(state, BufferElements.DOUBLES, length, true));
  }

  /** A buffer that holds a copy of {@code values}. */
  public DeviceDoubles upload(double[] values) {
    return new DeviceDoubles(this, MemoryView.upload(state, BufferElements.DOUBLES, values));
  }

  /** A buffer of bytes, all zero. */
  public DeviceBytes bytes(long length) {
    return new DeviceBytes(
        this, MemoryView.allocate(state, BufferElements.BYTES, length, true), BufferElements.BYTES);
  }

  /** A buffer that holds a copy of {@code values}. */
  public DeviceBytes upload(byte[] values) {
    return new DeviceBytes(
        this, MemoryView.upload(state, BufferElements.BYTES, values), BufferElements.BYTES);
  }

  /**
   * A buffer that holds a copy of what remains of {@code bytes}, whose position stays. {@code
   * asFloats()} and its like read them as little-endian.
   */
  public DeviceBytes upload(ByteBuffer bytes) {
    return upload(new HostMemory("the ByteBuffer", bytes.slice()));
  }

  /**
   * A buffer that holds a copy of a {@code MemorySegment}, such as a slice of a mapped file. It is
   * an {@code Object} here since JDK 21 has that class only as a preview.
   */
  public DeviceBytes uploadSegment(Object segment) {
    return upload(HostMemory.ofSegment(segment));
  }

  private DeviceBytes upload(HostMemory memory) {
    return new DeviceBytes(this, MemoryView.upload(state, memory), BufferElements.BYTES);
  }

  /** A buffer of shorts, all zero. */
  public DeviceShorts shorts(long length) {
    return new DeviceShorts(this, MemoryView.allocate(state, BufferElements.SHORTS, length, true));
  }

  /** A buffer that holds a copy of {@code values}. */
  public DeviceShorts upload(short[] values) {
    return new DeviceShorts(this, MemoryView.upload(state, BufferElements.SHORTS, values));
  }

  /** A buffer of 16-bit floats of IEEE 754, all zero. */
  public DeviceHalves halves(long length) {
    return new DeviceHalves(this, MemoryView.allocate(state, BufferElements.HALVES, length, true));
  }

  /** A buffer that holds the 16-bit floats of IEEE 754 nearest to {@code values}. */
  public DeviceHalves uploadHalves(float[] values) {
    return new DeviceHalves(this, MemoryView.upload(state, BufferElements.HALVES, values));
  }

  /** A buffer of bfloat16 numbers, all zero. */
  public DeviceBFloats bfloats(long length) {
    return new DeviceBFloats(
        this, MemoryView.allocate(state, BufferElements.BFLOATS, length, true));
  }

  /** A buffer that holds the bfloat16 numbers nearest to {@code values}. */
  public DeviceBFloats uploadBFloats(float[] values) {
    return new DeviceBFloats(this, MemoryView.upload(state, BufferElements.BFLOATS, values));
  }

  /** A buffer of chars, all zero. */
  public DeviceChars chars(long length) {
    return new DeviceChars(this, MemoryView.allocate(state, BufferElements.CHARS, length, true));
  }

  /** A buffer that holds a copy of {@code values}. */
  public DeviceChars upload(char[] values) {
    return new DeviceChars(this, MemoryView.upload(state, BufferElements.CHARS, values));
  }

  /** A buffer of booleans, all false. */
  public DeviceBooleans booleans(long length) {
    return new DeviceBooleans(
        this, MemoryView.allocate(state, BufferElements.BOOLEANS, length, true));
  }

  /** A buffer that holds a copy of {@code values}. */
  public DeviceBooleans upload(boolean[] values) {
    return new DeviceBooleans(this, MemoryView.upload(state, BufferElements.BOOLEANS, values));
  }

  /** A buffer of records laid out by std430, all bytes zero. */
  public <R extends Record> DeviceRecords<R> records(Class<R> type, long length) {
    BufferElements<R[]> elements = BufferElements.records(type);
    return new DeviceRecords<>(this, MemoryView.allocate(state, elements, length, true), elements);
  }

  /** A buffer that holds a copy of {@code values}, laid out by std430. */
  public <R extends Record> DeviceRecords<R> upload(R[] values) {
    @SuppressWarnings("unchecked") // The elements of an R[] are of some subclass of R.
    BufferElements<R[]> elements =
        BufferElements.records((Class<R>) values.getClass().componentType());
    return new DeviceRecords<>(this, MemoryView.upload(state, elements, values), elements);
  }

  /** A buffer of ints with undefined contents, which saves the time to clear them. */
  public DeviceInts scratch(long length) {
    return new DeviceInts(this, MemoryView.allocate(state, BufferElements.INTS, length, false));
  }

  /** A two-dimensional image, all bytes zero. A depth image holds 1, the far plane. */
  public DeviceImage image(TexelFormat format, int width, int height) {
    return image(format, ImageShape.plane(width, height));
  }

  /** An image of any shape, all bytes zero. A depth image holds 1, the far plane. */
  public DeviceImage image(TexelFormat format, ImageShape shape) {
    return new DeviceImage(this, format, shape);
  }

  /**
   * The first {@code bytes} of a {@code VkBuffer} of your own; {@code asFloats()} and its like give
   * them a type. Closing the result leaves the buffer to you. Do not destroy that while work uses
   * it.
   *
   * @param usage the VkBufferUsageFlags that it was made with. A use that they do not allow is
   *     refused
   */
  public DeviceBytes wrapBuffer(long buffer, long bytes, int usage) {
    requireHandle(buffer, "VkBuffer");
    if (bytes < 1) {
      throw new IllegalArgumentException("a VkBuffer has at least one byte, not " + bytes);
    }
    synchronized (state) {
      state.requireOpen();
      DeviceMemory memory = state.backend.wrapBuffer(buffer, bytes, usage);
      var view =
          new MemoryView(
              state.own(() -> "the wrapped buffer", memory::close),
              new Descriptor.Range(memory, 0, bytes));
      return new DeviceBytes(this, view, BufferElements.BYTES);
    }
  }

  /**
   * A {@code VkImage} of your own, with optimal tiling. Closing the result leaves the image to you.
   * Do not destroy that while work uses it.
   *
   * @param usage the VkImageUsageFlags that it was made with. A use that they do not allow is
   *     refused
   * @param layout the VkImageLayout in which each sequence and transfer finds all of it, and leaves
   *     it
   */
  public DeviceImage wrapImage(
      long image, TexelFormat format, ImageShape shape, int usage, int layout) {
    requireHandle(image, "VkImage");
    return new DeviceImage(
        this, format, shape, () -> state.backend.wrapImage(image, format, shape, usage, layout));
  }

  static void requireHandle(long handle, String type) {
    if (handle == 0) throw new IllegalArgumentException("the " + type + " is a null handle");
  }

  /** Waits for all transfers and all submitted work. */
  public void finish() {
    synchronized (state) {
      state.requireOpen();
      state.backend.finish();
    }
  }

  /** The Vulkan objects behind this device. The checker has none. */
  public VulkanHandles handles() {
    state.requireOpen();
    return state.backend.handles().orElseThrow(state::notVulkan);
  }

  /**
   * Waits for all work, then lends the queue to {@code action}; no other thread uses this device
   * meanwhile. What you submit must start with a memory barrier of its own, and must have ended
   * before you close anything that it uses.
   */
  public void withQueue(Consumer<VulkanHandles> action) {
    synchronized (state) {
      finish();
      action.accept(handles());
    }
  }

  /**
   * Has {@code action} run when this device closes, even at the JVM's exit, so that it can destroy
   * Vulkan objects of your own. Submitted work may still be running then, and this device's methods
   * refuse.
   */
  public void onClose(Runnable action) {
    synchronized (state) {
      state.requireOpen();
      state.own(() -> "an action", action);
    }
  }

  /**
   * Waits for submitted work, then frees the device and all that it made.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public void close() {
    state.close();
  }

  @Override
  public String toString() {
    return state.info.name();
  }
}
