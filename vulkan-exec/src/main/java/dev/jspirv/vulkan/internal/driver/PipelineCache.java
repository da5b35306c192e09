package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32C;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/** The driver's pipeline cache, and the file that keeps it between runs. */
final class PipelineCache {
  /** A file is dropped at this size, so that a cache cannot grow for ever. */
  private static final int MOST_BYTES = 32 << 20;

  private static final int CHECKSUM_BYTES = 4;
  private static final int VULKAN_HEADER_BYTES = 32;

  final long handle;

  private final LogicalDevice device;
  private final Optional<Path> file;
  private final byte[] identity;
  private final byte[] loaded;

  PipelineCache(LogicalDevice device, Optional<Path> folder) {
    this.device = device;
    VkPhysicalDeviceProperties properties = device.adapter.properties;
    // The file starts with all that makes data foreign, and ends with a checksum: drivers trust it.
    identity =
        ByteBuffer.allocate(12 + VK10.VK_UUID_SIZE)
            .putInt(properties.vendorID())
            .putInt(properties.deviceID())
            .putInt(properties.driverVersion())
            .put(properties.pipelineCacheUUID())
            .array();
    file =
        folder.map(
            f ->
                f.resolve("%04x-%04x.bin".formatted(properties.vendorID(), properties.deviceID())));
    loaded = file.map(path -> read(path, identity)).orElse(new byte[0]);
    ByteBuffer initial = MemoryUtil.memAlloc(loaded.length + 1).put(loaded).flip();
    try {
      handle =
          device.create(
              "vkCreatePipelineCache",
              (stack, out) -> {
                var create = VkPipelineCacheCreateInfo.calloc(stack).sType$Default();
                if (loaded.length > 0) create.pInitialData(initial);
                return VK10.vkCreatePipelineCache(device.handle, create, null, out);
              });
    } finally {
      MemoryUtil.memFree(initial);
    }
  }

  /** The driver's data from a file that is whole and was written for this driver; else nothing. */
  static byte[] read(Path path, byte[] identity) {
    byte[] bytes;
    try {
      if (!Files.isRegularFile(path) || Files.size(path) > MOST_BYTES) return new byte[0];
      bytes = Files.readAllBytes(path);
    } catch (IOException unreadable) {
      return new byte[0];
    }
    int end = bytes.length - CHECKSUM_BYTES;
    boolean sound =
        end >= identity.length + VULKAN_HEADER_BYTES
            && Arrays.equals(bytes, 0, identity.length, identity, 0, identity.length)
            && ByteBuffer.wrap(bytes).getInt(end) == checksum(bytes, end);
    return sound ? Arrays.copyOfRange(bytes, identity.length, end) : new byte[0];
  }

  /** Replaces the file in one step, and says whether it could. */
  static boolean write(Path path, byte[] identity, byte[] data) {
    ByteBuffer all =
        ByteBuffer.allocate(identity.length + data.length + CHECKSUM_BYTES).put(identity).put(data);
    all.putInt(checksum(all.array(), all.position()));
    Path draft =
        path.resolveSibling(
            path.getFileName() + "." + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Files.createDirectories(path.toAbsolutePath().getParent());
      try {
        Files.write(draft, all.array(), StandardOpenOption.CREATE_NEW);
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
      return true;
    } catch (IOException unwritable) {
      return false;
    }
  }

  /** A cache that cannot be saved costs time in the next run, and nothing else. */
  void close() {
    if (file.isPresent() && !device.isLost()) {
      byte[] data = contents();
      if (data.length >= VULKAN_HEADER_BYTES && !Arrays.equals(data, loaded)) {
        write(file.get(), identity, data);
      }
    }
    VK10.vkDestroyPipelineCache(device.handle, handle, null);
  }

  private byte[] contents() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer size = stack.callocPointer(1);
      if (VK10.vkGetPipelineCacheData(device.handle, handle, size, null) != VK10.VK_SUCCESS) {
        return new byte[0];
      }
      ByteBuffer data = MemoryUtil.memAlloc(Math.toIntExact(size.get(0) + 1));
      try {
        boolean whole =
            VK10.vkGetPipelineCacheData(device.handle, handle, size, data) == VK10.VK_SUCCESS;
        byte[] bytes = new byte[whole ? (int) size.get(0) : 0];
        data.get(0, bytes);
        return bytes;
      } finally {
        MemoryUtil.memFree(data);
      }
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
