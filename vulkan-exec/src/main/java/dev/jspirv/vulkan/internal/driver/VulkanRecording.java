package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Completion;
import dev.jspirv.vulkan.internal.backend.Recording;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Commands with their descriptor sets, and the command buffers that they were written into. */
final class VulkanRecording implements Recording {
  private static final long MOST_PIECES = 1 << 17;

  /** What a launch needs beyond its command. */
  private static final class Prepared {
    final Variant variant;
    final long[] sets;

    Prepared(Variant variant, long[] sets) {
      this.variant = variant;
      this.sets = sets;
    }
  }

  /** One command buffer. A submission takes another while the last one's is still pending. */
  private static final class Take {
    final VkCommandBuffer commands;
    final Timing timing;
    final @Nullable Stopwatch stopwatch;
    long edition = -1;
    @Nullable Ticket lastUse;

    Take(VkCommandBuffer commands, Timing timing, @Nullable Stopwatch stopwatch) {
      this.commands = commands;
      this.timing = timing;
      this.stopwatch = stopwatch;
    }
  }

  private record Run(LogicalDevice device, Ticket ticket, AtomicReference<long[]> times)
      implements Completion {
    @Override
    public boolean await(long nanos) {
      boolean ended = ticket.await(nanos);
      device.adapter.instance.raiseMessages();
      return ended;
    }

    @Override
    public long[] endTimes() {
      return Objects.requireNonNull(times.get());
    }
  }

  private final LogicalDevice device;
  private final WorkQueue queue;
  private final Extent mostGroups;
  private final List<Command> commands;
  private final DescriptorSets descriptors;
  private final Map<Integer, Prepared> launches = new HashMap<>();
  private final List<Take> takes = new ArrayList<>();

  /** Counts changes of push constants, which Vulkan keeps in the command buffer. */
  private long edition;

  VulkanRecording(VulkanBackend backend, List<Command> commands) {
    device = backend.device;
    queue = backend.queue;
    mostGroups = backend.info().limits().maxGroups();
    this.commands = new ArrayList<>(commands);
    descriptors = new DescriptorSets(backend);
    try {
      for (int i = 0; i < commands.size(); i++) {
        if (commands.get(i) instanceof Command.Launch launch && !isEmpty(launch)) {
          launches.put(i, prepare(launch));
        }
      }
    } catch (RuntimeException e) {
      descriptors.close();
      throw e;
    }
  }

  @Override
  public void push(int command, ByteBuffer pushConstants) {
    Command.Launch old = (Command.Launch) commands.get(command);
    commands.set(
        command, new Command.Launch(old.pipeline(), old.bindings(), pushConstants, old.grid()));
    edition++;
  }

  @Override
  public Completion submit(Timing timing) {
    device.requireWell();
    Take take = freeTake(timing);
    if (take.edition != edition) write(take);
    AtomicReference<long[]> times = new AtomicReference<>();
    Stopwatch stopwatch = take.stopwatch;
    Ticket ticket =
        queue.submit(
            take.commands, stopwatch == null ? () -> {} : () -> times.set(stopwatch.read()));
    take.lastUse = ticket;
    return new Run(device, ticket, times);
  }

  @Override
  public void close() {
    queue.whenUnused(
        () -> {
          descriptors.close();
          for (Take take : takes) {
            queue.giveBack(take.commands);
            if (take.stopwatch != null) take.stopwatch.close();
          }
        });
  }

  private static boolean isEmpty(Command.Launch launch) {
    return launch.grid() instanceof Command.Direct direct && direct.groups().count() == 0;
  }

  private Prepared prepare(Command.Launch launch) {
    VulkanPipeline pipeline = (VulkanPipeline) launch.pipeline();
    long pieces = 1;
    if (launch.grid() instanceof Command.Direct(Extent groups)) {
      pieces =
          new Extent(
                  Math.ceilDiv(groups.x(), mostGroups.x()),
                  Math.ceilDiv(groups.y(), mostGroups.y()),
                  Math.ceilDiv(groups.z(), mostGroups.z()))
              .count();
      if (pieces > MOST_PIECES) {
        throw new DeviceException(
            Reason.LIMIT,
            "%s: %s workgroups would be split into more than %d dispatches of %s"
                .formatted(pipeline.request.name(), groups, MOST_PIECES, mostGroups));
      }
    }
    Variant variant = pipeline.variantFor(launch.bindings(), pieces > 1);
    return new Prepared(variant, descriptors.setsFor(variant, launch.bindings()));
  }

  private Take freeTake(Timing timing) {
    queue.reap();
    for (Take take : takes) {
      if (take.timing == timing && (take.lastUse == null || take.lastUse.isRetired())) return take;
    }
    Stopwatch stopwatch =
        switch (timing) {
          case NONE -> null;
          case TOTAL -> new Stopwatch(device, 1);
          case EACH -> new Stopwatch(device, commands.size());
        };
    takes.add(new Take(queue.takeCommands(), timing, stopwatch));
    return takes.getLast();
  }

  private void write(Take take) {
    VkCommandBuffer buffer = take.commands;
    Stopwatch stopwatch = take.stopwatch;
    queue.begin(buffer);
    if (stopwatch != null) stopwatch.reset(buffer);
    Barriers.all(buffer);
    if (stopwatch != null) stopwatch.mark(buffer, 0);
    Encoder encoder = new Encoder(buffer, mostGroups);
    for (int i = 0; i < commands.size(); i++) {
      switch (commands.get(i)) {
        case Command.Launch launch -> {
          Prepared prepared = launches.get(i);
          if (prepared != null) encoder.launch(launch, prepared.variant, prepared.sets);
        }
        case Command.Copy copy -> encoder.copy(copy.from(), copy.to());
        case Command.Fill fill -> encoder.fill(fill.range(), fill.word());
        case Command.Barrier barrier -> {
          if (barrier.kernelsOnly()) Barriers.betweenKernels(buffer);
          else Barriers.all(buffer);
        }
      }
      if (stopwatch != null && take.timing == Timing.EACH) stopwatch.mark(buffer, i + 1);
    }
    if (stopwatch != null && take.timing == Timing.TOTAL) stopwatch.mark(buffer, 1);
    device.check(VK10.vkEndCommandBuffer(buffer), "vkEndCommandBuffer");
    take.edition = edition;
  }
}
