package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.VulkanHandles;
import java.util.List;
import java.util.Optional;

/**
 * A device, as the public API drives it.
 *
 * <p>Every request has been checked against reflection and {@link #info()} before it arrives, and
 * nothing is used after its close. Calls on a backend and on what it made come one at a time,
 * except {@link #pipeline} and the methods of {@link Completion}. Transfers and submissions take
 * effect in the order of their calls. A thing may be closed while submitted work still uses it.
 */
public interface Backend {
  DeviceInfo info();

  /** Memory of 0 or more bytes. Unless {@code zeroed}, its contents are undefined. */
  DeviceMemory allocate(long bytes, boolean zeroed);

  /**
   * A little zeroed memory that the host reads often. Reading it takes no submission of its own.
   */
  default DeviceMemory allocateForHost(int bytes) {
    return allocate(bytes, true);
  }

  /** An image of zeros; a depth image holds 1. */
  Texture texture(TexelFormat format, ImageShape shape);

  /** A VkBuffer that someone else owns. Only a backend that has {@link #handles} can take one. */
  default DeviceMemory wrapBuffer(long buffer, long bytes, int usage) {
    throw notVulkan();
  }

  /** Likewise a VkImage, which rests in {@code layout} between commands. */
  default Texture wrapImage(
      long image, TexelFormat format, ImageShape shape, int usage, int layout) {
    throw notVulkan();
  }

  private DeviceException notVulkan() {
    return new DeviceException(
        DeviceException.Reason.UNSUPPORTED, info() + " has no Vulkan handles");
  }

  Pipeline pipeline(PipelineRequest request);

  /**
   * A vertex shader, and then a fragment shader if there is one. They match. Like {@link
   * #pipeline}, it is called without the lock.
   */
  default Pipeline drawPipeline(List<PipelineRequest> stages) {
    throw new DeviceException(DeviceException.Reason.UNSUPPORTED, info() + " cannot draw");
  }

  Recording record(List<Command> commands);

  /** The Vulkan objects, where there are any. */
  default Optional<VulkanHandles> handles() {
    return Optional.empty();
  }

  /** Waits for all submitted work. */
  default void finish() {}

  /** Called last, after everything that it made has been closed. */
  void close();
}
