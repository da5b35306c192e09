package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.VulkanHandles;
import dev.jspirv.vulkan.internal.backend.Backend;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.backend.VulkanHandlesRecord;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.Borrowed;
import dev.jspirv.vulkan.internal.driver.device.Instance;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.graphics.RenderPassCache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.lwjgl.system.MemoryUtil;

/** An open Vulkan device, with an instance of its own, to which the layer's messages belong. */
final class VulkanBackend implements Backend {
  final LogicalDevice device;
  final WorkQueue queue;
  final Staging staging;
  final Samplers samplers;
  final SpareImages spareImages;
  final RenderPassCache renderPasses;
  final PipelineCache cache;
  final GridLimits gridLimits;

  /** Whether time is spent on keeping a faulty kernel harmless. */
  final boolean robust;

  /** Present where physical pointers are checked. */
  final Optional<AddressTable> addresses;

  /** The runtime's own kernels, by their assembly. */
  private final Map<String, VulkanPipeline> guards = new HashMap<>();

  VulkanBackend(Adapter adapter, DeviceOptions options) {
    robust = options.robustAccess() || adapter.isCpu();
    gridLimits = GridLimits.of(adapter.info);
    device = new LogicalDevice(adapter, robust);
    try {
      queue = new WorkQueue(device, options.timeout());
      try {
        cache = new PipelineCache(device, options.pipelineCache());
      } catch (RuntimeException e) {
        queue.close();
        throw e;
      }
    } catch (RuntimeException e) {
      device.close();
      throw e;
    }
    staging = new Staging(device, queue);
    samplers = new Samplers(device);
    spareImages = new SpareImages(device);
    renderPasses = new RenderPassCache(device);
    addresses =
        adapter.isCpu() && device.hasAddresses
            ? Optional.of(new AddressTable(device, staging))
            : Optional.empty();
    // The engine has buffers that the table knows nothing of.
    if (adapter.engine.isPresent()) addresses.ifPresent(AddressTable::admitAll);
  }

  @Override
  public DeviceInfo info() {
    return device.adapter.info;
  }

  @Override
  public DeviceMemory allocate(long bytes, boolean zeroed) {
    return new VulkanMemory(this, bytes, zeroed);
  }

  @Override
  public DeviceMemory allocateForHost(int bytes) {
    VulkanMemory memory = VulkanMemory.shared(this, Math.max(Integer.BYTES, bytes));
    MemoryUtil.memSet(memory.mapped(), 0, bytes);
    return memory;
  }

  @Override
  public Texture texture(TexelFormat format, ImageShape shape) {
    return VulkanTexture.create(this, format, shape);
  }

  @Override
  public DeviceMemory wrapBuffer(long buffer, long bytes, int usage) {
    return VulkanMemory.borrow(this, new Borrowed(Borrowed.Kind.BUFFER, buffer, usage, 0), bytes);
  }

  @Override
  public Texture wrapImage(
      long image, TexelFormat format, ImageShape shape, int usage, int layout) {
    return VulkanTexture.borrow(
        this, new Borrowed(Borrowed.Kind.IMAGE, image, usage, layout), format, shape);
  }

  @Override
  public Pipeline pipeline(PipelineRequest request) {
    device.requireWell();
    return new VulkanPipeline(this, request);
  }

  @Override
  public Pipeline drawPipeline(List<PipelineRequest> stages) {
    device.requireWell();
    return new DrawPipeline(this, stages);
  }

  @Override
  public Recording record(List<Command> commands) {
    device.requireWell();
    return new VulkanRecording(this, commands);
  }

  @Override
  public Optional<VulkanHandles> handles() {
    addresses.ifPresent(AddressTable::admitAll);
    Adapter adapter = device.adapter;
    return Optional.of(
        new VulkanHandlesRecord(
            adapter.instance.handle.address(),
            adapter.handle.address(),
            device.handle.address(),
            queue.handle.address(),
            adapter.queueFamily,
            device.allocator,
            adapter.apiVersion()));
  }

  @Override
  public void finish() {
    queue.finish();
  }

  /** A kernel that checks indirect counts, compiled on first use. */
  VulkanPipeline guardPipeline(String assembly) {
    return guards.computeIfAbsent(
        assembly,
        text -> {
          SpirvModule module = Assembler.standard().withTarget(TargetEnv.VULKAN_1_1).assemble(text);
          Reflection reflection = Reflection.of(module);
          return new VulkanPipeline(
              this,
              new PipelineRequest(
                  "the check of indirect counts",
                  module,
                  reflection.entryPoints().getFirst(),
                  reflection,
                  Map.of(),
                  info().subgroupSize(),
                  false));
        });
  }

  /** Allocates; if memory is short, waits for what closed things still hold and tries again. */
  <T> T reclaiming(Supplier<T> allocation) {
    device.requireWell();
    queue.reap();
    try {
      return allocation.get();
    } catch (DeviceException e) {
      if (e.reason() != Reason.OUT_OF_MEMORY) throw e;
      queue.finish();
      spareImages.clear();
      return allocation.get();
    }
  }

  /**
   * If work outlasts the time limit the device is left as it is: freeing it would crash that work.
   */
  @Override
  public void close() {
    Drivers.forget(this);
    guards.values().forEach(VulkanPipeline::close);
    queue.drain();
    queue.close();
    addresses.ifPresent(AddressTable::close);
    staging.close();
    samplers.close();
    renderPasses.close();
    spareImages.clear();
    cache.close();
    device.close();
    Instance instance = device.adapter.instance;
    if (device.adapter.engine.isEmpty()) instance.close();
    instance.raiseMessages();
  }
}
