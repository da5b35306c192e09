package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.internal.backend.Transfer;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Moves bytes between the host and device-local buffers, through a ring of mapped chunks, so that
 * the host fills one chunk while the device copies another.
 */
final class Staging {
  private static final int CHUNK_BYTES = 16 << 20;
  private static final int CHUNKS = 3;

  /** Uploads up to this size ride in the command buffer itself. */
  private static final int INLINE_BYTES = 16 << 10;

  private final LogicalDevice device;
  private final WorkQueue queue;
  private final List<Chunk> ring = Stream.generate(Chunk::new).limit(CHUNKS).toList();
  private final ByteBuffer inline = ByteBuffer.allocateDirect(INLINE_BYTES);
  private int next;

  private static final class Chunk {
    @Nullable Allocation memory;
    @Nullable Ticket lastUse;
  }

  /** A chunk on its way down from the device. */
  private record Arrival(Allocation memory, Ticket ticket, long done, int bytes) {}

  Staging(LogicalDevice device, WorkQueue queue) {
    this.device = device;
    this.queue = queue;
  }

  void upload(long buffer, long offset, long bytes, Transfer source) {
    if (bytes <= INLINE_BYTES && (offset | bytes) % 4 == 0) {
      source.copy(0, inline.slice(0, (int) bytes).order(ByteOrder.LITTLE_ENDIAN));
      VK10.vkCmdUpdateBuffer(queue.transfers(), buffer, offset, inline.slice(0, (int) bytes));
      return;
    }
    for (long done = 0; done < bytes; done += CHUNK_BYTES) {
      int size = (int) Math.min(CHUNK_BYTES, bytes - done);
      Chunk chunk = ring.get(next++ % CHUNKS);
      next %= CHUNKS;
      Allocation memory = prepare(chunk, size);
      ParallelCopy.run(source, done, memory.mapped(), size);
      copy(queue.transfers(), memory.buffer(), 0, buffer, offset + done, size);
      chunk.lastUse = queue.flush();
    }
  }

  void download(long buffer, long offset, long bytes, Transfer target) {
    Deque<Arrival> arrivals = new ArrayDeque<>(CHUNKS);
    for (long done = 0; done < bytes; done += CHUNK_BYTES) {
      if (arrivals.size() == CHUNKS) receive(arrivals.removeFirst(), target);
      int size = (int) Math.min(CHUNK_BYTES, bytes - done);
      Chunk chunk = ring.get((int) (done / CHUNK_BYTES % CHUNKS));
      Allocation memory = prepare(chunk, size);
      VkCommandBuffer commands = queue.transfers();
      copy(commands, buffer, offset + done, memory.buffer(), 0, size);
      Barriers.beforeHostRead(commands);
      Ticket ticket = queue.flush();
      chunk.lastUse = ticket;
      arrivals.add(new Arrival(memory, ticket, done, size));
    }
    for (Arrival arrival : arrivals) receive(arrival, target);
    device.requireWell();
  }

  static void copy(
      VkCommandBuffer commands, long from, long fromOffset, long to, long toOffset, long bytes) {
    try (MemoryStack stack = stackPush()) {
      var region =
          VkBufferCopy.calloc(1, stack).srcOffset(fromOffset).dstOffset(toOffset).size(bytes);
      VK10.vkCmdCopyBuffer(commands, from, to, region);
    }
  }

  /** Once the queue is idle. */
  void close() {
    for (Chunk chunk : ring) {
      if (chunk.memory != null) chunk.memory.free(device);
    }
  }

  private void receive(Arrival arrival, Transfer target) {
    queue.await(arrival.ticket);
    ParallelCopy.run(target, arrival.done, arrival.memory.mapped(), arrival.bytes);
  }

  /** Waits until a chunk is free, and grows it if need be: most programs never need a whole one. */
  private Allocation prepare(Chunk chunk, int bytes) {
    if (chunk.lastUse != null) queue.await(chunk.lastUse);
    if (chunk.memory != null && chunk.memory.bytes() >= bytes) return chunk.memory;
    Allocation larger =
        Allocation.onHost(device, Math.max(1 << 16, Integer.highestOneBit(bytes - 1) * 2));
    if (chunk.memory != null) chunk.memory.free(device);
    chunk.memory = larger;
    return larger;
  }
}
