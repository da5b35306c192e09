package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBindSparseInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkSparseBufferMemoryBindInfo;
import org.lwjgl.vulkan.VkSparseMemoryBind;

/**
 * Makes a buffer that is larger than one allocation can be, by binding several to it in a row.
 * NVIDIA allocates under 4 GiB at once, whatever the size of its memory.
 */
final class SparseBuffers {
  /** Every device allocates this much at once, and it is a multiple of any page. */
  private static final long PIECE_BYTES = 1L << 30;

  private SparseBuffers() {}

  static Allocation create(LogicalDevice device, WorkQueue queue, long bytes) {
    long buffer =
        device.create(
            "vkCreateBuffer",
            (stack, out) -> {
              var create =
                  VkBufferCreateInfo.calloc(stack)
                      .sType$Default()
                      .size(bytes)
                      .usage(Allocation.anyUse(device));
              return VK10.vkCreateBuffer(
                  device.handle, create.flags(VK10.VK_BUFFER_CREATE_SPARSE_BINDING_BIT), null, out);
            });
    List<Long> pieces = new ArrayList<>();
    Allocation whole = new Allocation(buffer, 0, bytes, 0, pieces);
    try (MemoryStack stack = stackPush()) {
      VkMemoryRequirements needs = VkMemoryRequirements.calloc(stack);
      VK10.vkGetBufferMemoryRequirements(device.handle, buffer, needs);
      long size = needs.size();
      var place =
          VmaAllocationCreateInfo.calloc(stack)
              .requiredFlags(VK10.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT)
              .flags(Vma.VMA_ALLOCATION_CREATE_DEDICATED_MEMORY_BIT);
      PointerBuffer piece = stack.mallocPointer(1);
      VmaAllocationInfo info = VmaAllocationInfo.calloc(stack);
      VkSparseMemoryBind.Buffer bind = VkSparseMemoryBind.calloc(1, stack);
      for (long at = 0; at < size; at += PIECE_BYTES) {
        MemoryUtil.memPutLong(
            needs.address() + VkMemoryRequirements.SIZE, Math.min(PIECE_BYTES, size - at));
        device.check(
            Vma.vmaAllocateMemory(device.allocator, needs, place, piece, info),
            String.format(Locale.ROOT, "allocating %,d bytes", bytes));
        pieces.add(piece.get(0));
        bind(
            device,
            queue,
            buffer,
            bind.resourceOffset(at)
                .size(needs.size())
                .memory(info.deviceMemory())
                .memoryOffset(info.offset()));
      }
      return whole;
    } catch (RuntimeException e) {
      whole.free(device);
      throw e;
    }
  }

  /** A binding is in no order with the queue's other work, so it is waited for. */
  private static void bind(
      LogicalDevice device, WorkQueue queue, long buffer, VkSparseMemoryBind.Buffer piece) {
    long fence =
        device.create(
            "vkCreateFence",
            (stack, out) ->
                VK10.vkCreateFence(
                    device.handle, VkFenceCreateInfo.calloc(stack).sType$Default(), null, out));
    try (MemoryStack stack = stackPush()) {
      var binds = VkSparseBufferMemoryBindInfo.calloc(1, stack).buffer(buffer).pBinds(piece);
      var batch = VkBindSparseInfo.calloc(stack).sType$Default().pBufferBinds(binds);
      queue.finish();
      device.check(VK10.vkQueueBindSparse(queue.handle, batch, fence), "vkQueueBindSparse");
      device.check(VK10.vkWaitForFences(device.handle, fence, true, -1L), "vkWaitForFences");
    } finally {
      VK10.vkDestroyFence(device.handle, fence, null);
    }
  }
}
