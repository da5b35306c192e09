package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.device.ResultCodes;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;

/** One call of vkQueueSubmit. Any thread may wait for it, without the device's lock. */
final class Ticket {
  /** A long wait wakes this often to see whether its thread was interrupted. */
  private static final long SLICE_NANOS = 100_000_000;

  final long fence;

  /** What to free once the work has ended; the queue runs these under the device's lock. */
  final List<Runnable> releases = new ArrayList<>();

  private final LogicalDevice device;
  private final Runnable atEnd;
  private boolean ended;
  private boolean retired;
  private int waiters;

  /** {@code atEnd} runs once, on whichever thread first sees that the work has ended. */
  Ticket(LogicalDevice device, long fence, Runnable atEnd) {
    this.device = device;
    this.fence = fence;
    this.atEnd = atEnd;
  }

  boolean await(long nanos) {
    synchronized (this) {
      if (ended) return true;
      if (retired) throw ResultCodes.failure(VK10.VK_ERROR_DEVICE_LOST, "before the work ended");
      waiters++;
    }
    try {
      for (long left = nanos; ; left -= SLICE_NANOS) {
        int result = poll(Math.min(left, SLICE_NANOS));
        device.check(result, "vkWaitForFences");
        if (result == VK10.VK_SUCCESS) return end();
        if (left <= SLICE_NANOS) return false;
        if (Thread.currentThread().isInterrupted()) {
          throw new DeviceException(
              Reason.TIMEOUT, "interrupted while waiting for " + device.adapter.info);
        }
      }
    } finally {
      synchronized (this) {
        waiters--;
      }
    }
  }

  /** Gives up the fence if the work is over, by its end or by the device's, and nobody waits. */
  synchronized boolean retire() {
    try {
      retired = waiters == 0 && (device.isLost() || await(0));
    } catch (DeviceException e) {
      // Whoever waits next hears of the failure; freeing things must not throw.
      retired = device.isLost();
    }
    return retired;
  }

  synchronized boolean isRetired() {
    return retired;
  }

  /** By a bare address, since each submission asks and a Java buffer would be allocated. */
  private int poll(long nanos) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      return VK10.nvkWaitForFences(device.handle, 1, stack.nlong(fence), VK10.VK_TRUE, nanos);
    }
  }

  private synchronized boolean end() {
    if (!ended) atEnd.run();
    ended = true;
    return true;
  }
}
