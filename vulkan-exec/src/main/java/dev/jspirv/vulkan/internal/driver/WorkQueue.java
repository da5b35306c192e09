package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.driver.device.Loans;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/**
 * A device's one queue. Small transfers gather in a batch that travels with the next submission,
 * and whatever is closed while work is pending waits here to be freed.
 */
final class WorkQueue {
  private static final int MOST_IN_FLIGHT = 64;
  private static final int MOST_BATCHED = 64;

  final VkQueue handle;

  private final LogicalDevice device;
  private final Optional<Duration> timeout;
  private final long commandPool;
  private final Deque<Ticket> inFlight = new ArrayDeque<>();
  private final Deque<Long> spareFences = new ArrayDeque<>();
  private final Deque<VkCommandBuffer> spareCommands = new ArrayDeque<>();
  private final List<Runnable> afterBatch = new ArrayList<>();
  private @Nullable VkCommandBuffer batch;
  private int batched;

  WorkQueue(LogicalDevice device, Optional<Duration> timeout) {
    this.device = device;
    this.timeout = timeout;
    int family = device.adapter.queueFamily;
    try (MemoryStack stack = stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      device.adapter.engine.ifPresentOrElse(
          engine -> out.put(0, engine.queue()),
          () -> VK10.vkGetDeviceQueue(device.handle, family, 0, out));
      handle = new VkQueue(out.get(0), device.handle);
    }
    commandPool =
        device.create(
            "vkCreateCommandPool",
            (stack, out) -> {
              var create =
                  VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(family);
              create.flags(VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT);
              return VK10.vkCreateCommandPool(device.handle, create, null, out);
            });
  }

  VkCommandBuffer takeCommands() {
    if (!spareCommands.isEmpty()) return spareCommands.pop();
    try (MemoryStack stack = stackPush()) {
      var allocate = VkCommandBufferAllocateInfo.calloc(stack).sType$Default();
      allocate.commandPool(commandPool).commandBufferCount(1);
      PointerBuffer out = stack.mallocPointer(1);
      device.check(
          VK10.vkAllocateCommandBuffers(device.handle, allocate, out), "vkAllocateCommandBuffers");
      return new VkCommandBuffer(out.get(0), device.handle);
    }
  }

  void giveBack(VkCommandBuffer commands) {
    spareCommands.push(commands);
  }

  void begin(VkCommandBuffer commands) {
    try (MemoryStack stack = stackPush()) {
      var begin = VkCommandBufferBeginInfo.calloc(stack).sType$Default();
      device.check(VK10.vkBeginCommandBuffer(commands, begin), "vkBeginCommandBuffer");
    }
  }

  /** The batch, ready for one more transfer, which will follow all earlier work. */
  VkCommandBuffer transfers() {
    if (batched >= MOST_BATCHED) flush();
    if (batch == null) {
      device.requireWell();
      VkCommandBuffer commands = takeCommands();
      begin(commands);
      batch = commands;
    }
    batched++;
    Barriers.all(batch);
    return batch;
  }

  /** Submits the batch. */
  Ticket flush() {
    return submit(null, () -> {});
  }

  /** Submits the batch, then {@code commands}. */
  Ticket submit(@Nullable VkCommandBuffer commands, Runnable atEnd) {
    reap();
    if (inFlight.size() >= MOST_IN_FLIGHT) await(inFlight.getFirst());
    device.requireWell();
    long fence = takeFence();
    Ticket ticket = new Ticket(device, fence, atEnd);
    try (MemoryStack stack = stackPush()) {
      PointerBuffer buffers = stack.mallocPointer(2);
      VkCommandBuffer transfers = batch;
      batch = null;
      batched = 0;
      if (transfers != null) {
        ticket.releases.add(() -> giveBack(transfers));
        ticket.releases.addAll(afterBatch);
        afterBatch.clear();
        device.check(VK10.vkEndCommandBuffer(transfers), "vkEndCommandBuffer");
        buffers.put(transfers);
      }
      if (commands != null) buffers.put(commands);
      var submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(buffers.flip());
      device.check(VK10.vkQueueSubmit(handle, submit, fence), "vkQueueSubmit");
    } catch (DeviceException e) {
      // Dropped transfers would leave buffers holding what nobody wrote.
      if (!ticket.releases.isEmpty()) device.giveUp();
      spareFences.push(fence);
      ticket.releases.forEach(this::whenUnused);
      throw e;
    }
    inFlight.add(ticket);
    return ticket;
  }

  /** Waits within the device's time limit. */
  void await(Ticket ticket) {
    if (!ticket.await(timeout.map(TimeUnit.NANOSECONDS::convert).orElse(Long.MAX_VALUE))) {
      throw new DeviceException(
          Reason.TIMEOUT,
          device.adapter.info
              + " did not finish within "
              + timeout.orElseThrow().toMillis()
              + " ms");
    }
  }

  /** Waits for all work, and frees what was waiting for that. */
  void finish() {
    if (batch != null) flush();
    drain();
    device.requireWell();
  }

  /** Frees something as soon as no work so far can use it. It never throws. */
  void whenUnused(Runnable release) {
    if (!device.loans.postpone(release)) afterOwnWork(release);
  }

  /** Readies the queue for commands that an engine will submit itself, after all work so far. */
  Loans.Lent lend() {
    if (batch != null) flush();
    return device.loans.lend();
  }

  void takeBack(Loans.Lent commands) {
    device.loans.end(commands).forEach(this::afterOwnWork);
  }

  private void afterOwnWork(Runnable release) {
    reap();
    if (batch != null) afterBatch.add(release);
    else if (inFlight.isEmpty()) {
      release.run();
    } else inFlight.getLast().releases.add(release);
  }

  /** Waits for what has been submitted, unless the device is lost. */
  void drain() {
    while (!inFlight.isEmpty()) {
      try {
        if (!device.isLost()) await(inFlight.getFirst());
      } catch (DeviceException e) {
        if (!device.isLost()) throw e;
      }
      reap();
    }
  }

  void reap() {
    while (!inFlight.isEmpty() && inFlight.getFirst().retire()) {
      // Work may still run on a device that was given up. Its result can only say "lost" again.
      if (device.isLost()) VK10.vkDeviceWaitIdle(device.handle);
      Ticket ticket = inFlight.removeFirst();
      spareFences.push(ticket.fence);
      ticket.releases.forEach(Runnable::run);
      ticket.releases.clear();
    }
  }

  /** After {@link #drain}. The batch is dropped, since nothing can read what it would write. */
  void close() {
    afterBatch.forEach(Runnable::run);
    device.loans.endAll().forEach(Runnable::run);
    VK10.vkDestroyCommandPool(device.handle, commandPool, null);
    for (long fence : spareFences) VK10.vkDestroyFence(device.handle, fence, null);
  }

  private long takeFence() {
    if (spareFences.isEmpty()) {
      return device.create(
          "vkCreateFence",
          (stack, out) ->
              VK10.vkCreateFence(
                  device.handle, VkFenceCreateInfo.calloc(stack).sType$Default(), null, out));
    }
    device.check(VK10.vkResetFences(device.handle, spareFences.getFirst()), "vkResetFences");
    return spareFences.pop();
  }
}
