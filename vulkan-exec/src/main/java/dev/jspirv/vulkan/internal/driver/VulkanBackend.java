package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.TexelFormat;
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
import dev.jspirv.vulkan.internal.driver.device.Instance;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An open Vulkan device, with an instance of its own, to which the layer's messages belong. */
final class VulkanBackend implements Backend {
  final LogicalDevice device;
  final WorkQueue queue;
  final Staging staging;
  final Samplers samplers;
  final SpareImages spareImages;
  final PipelineCache cache;
  final GridLimits gridLimits;

  /** Whether time is spent on keeping a faulty kernel harmless. */
  final boolean robust;

  /** Present where physical pointers are checked. */
  final Optional<AddressTable> addresses;

  private @Nullable VulkanPipeline indirectGuard;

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
    addresses =
        adapter.isCpu() && device.hasAddresses
            ? Optional.of(new AddressTable(device, staging))
            : Optional.empty();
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
  public Texture texture(TexelFormat format, ImageShape shape) {
    return new VulkanTexture(this, format, shape);
  }

  @Override
  public Pipeline pipeline(PipelineRequest request) {
    device.requireWell();
    return new VulkanPipeline(this, request);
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

  VulkanPipeline indirectGuardPipeline() {
    if (indirectGuard == null) indirectGuard = IndirectGuard.compile(this);
    return indirectGuard;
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
    if (indirectGuard != null) indirectGuard.close();
    queue.drain();
    queue.close();
    addresses.ifPresent(AddressTable::close);
    staging.close();
    samplers.close();
    spareImages.clear();
    cache.close();
    device.close();
    Instance instance = device.adapter.instance;
    instance.close();
    instance.raiseMessages();
  }
}
