package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Completion;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Commands with their descriptor sets, and the command buffers that they were written into. */
final class VulkanRecording implements Recording {
  private static final long MOST_PIECES = 1 << 17;

  /** What a launch needs beyond its command. */
  private static final class Prepared {
    final PipelineVariant variant;
    final long[] sets;

    Prepared(PipelineVariant variant, long[] sets) {
      this.variant = variant;
      this.sets = sets;
    }
  }

  /** One command buffer. A submission takes another while the last one's is still pending. */
  private static final class Take {
    final VkCommandBuffer commands;
    final Timing timing;
    final @Nullable Stopwatch stopwatch;
    @Nullable IndirectGuard guard;
    long edition = -1;
    @Nullable Ticket lastUse;

    Take(VkCommandBuffer commands, Timing timing, @Nullable Stopwatch stopwatch) {
      this.commands = commands;
      this.timing = timing;
      this.stopwatch = stopwatch;
    }
  }

  /** What is read from the device when a submission ends. */
  @SuppressWarnings("ArrayRecordComponent") // Outcomes are never compared.
  private record Outcome(long[] endTimes, Optional<RuntimeException> fault) {}

  private record Run(LogicalDevice device, Ticket ticket, AtomicReference<Outcome> outcome)
      implements Completion {
    @Override
    public boolean await(long nanos) {
      boolean ended = ticket.await(nanos);
      device.adapter.instance.raiseMessages();
      return ended;
    }

    @Override
    public long[] endTimes() {
      return Objects.requireNonNull(outcome.get()).endTimes;
    }

    @Override
    public Optional<RuntimeException> fault() {
      return Objects.requireNonNull(outcome.get()).fault;
    }
  }

  private final VulkanBackend backend;
  private final LogicalDevice device;
  private final WorkQueue queue;
  private final List<Command> commands;
  private final DescriptorSets descriptors;
  private final Map<Integer, Prepared> launches = new HashMap<>();
  private final List<Take> takes = new ArrayList<>();

  /** Counts changes of push constants, which Vulkan keeps in the command buffer. */
  private long edition;

  private int guardedLaunches;
  private Optional<AddressTable> addresses = Optional.empty();

  VulkanRecording(VulkanBackend backend, List<Command> commands) {
    device = backend.device;
    queue = backend.queue;
    this.backend = backend;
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
    addresses.ifPresent(AddressTable::publish);
    AtomicReference<Outcome> outcome = new AtomicReference<>();
    Ticket ticket = queue.submit(take.commands, () -> outcome.set(outcomeOf(take)));
    take.lastUse = ticket;
    return new Run(device, ticket, outcome);
  }

  @Override
  public void close() {
    queue.whenUnused(
        () -> {
          descriptors.close();
          for (Take take : takes) {
            queue.giveBack(take.commands);
            if (take.stopwatch != null) take.stopwatch.close();
            if (take.guard != null) take.guard.close();
          }
        });
  }

  private Outcome outcomeOf(Take take) {
    Optional<RuntimeException> wild = addresses.flatMap(AddressTable::takeFault);
    return new Outcome(
        take.stopwatch == null ? new long[0] : take.stopwatch.read(),
        take.guard == null ? wild : take.guard.fault().or(() -> wild));
  }

  private static boolean isEmpty(Command.Launch launch) {
    return launch.grid() instanceof Command.Direct direct && direct.groups().count() == 0;
  }

  private Prepared prepare(Command.Launch launch) {
    VulkanPipeline pipeline = (VulkanPipeline) launch.pipeline();
    long pieces = 1;
    if (launch.grid() instanceof Command.Direct(Extent groups)) {
      pieces = backend.gridLimits.pieces(groups);
      if (pieces > MOST_PIECES) {
        throw new DeviceException(
            Reason.LIMIT,
            "%s: %s workgroups would be split into more than %d dispatches of %s"
                .formatted(
                    pipeline.request.name(),
                    groups,
                    MOST_PIECES,
                    backend.gridLimits.piece(groups)));
      }
    } else if (backend.robust) {
      guardedLaunches++;
    }
    if (pipeline.addresses.isPresent()) addresses = pipeline.addresses;
    PipelineVariant variant = pipeline.variantFor(launch.bindings(), pieces > 1);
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
    if (guardedLaunches > 0 && take.guard == null) {
      take.guard = new IndirectGuard(backend, descriptors, guardedLaunches);
    }
    IndirectGuard guard = take.guard;
    if (guard != null) guard.restart();
    queue.begin(buffer);
    if (stopwatch != null) stopwatch.reset(buffer);
    Barriers.all(buffer);
    if (stopwatch != null) stopwatch.mark(buffer, 0);
    CommandEncoder encoder = new CommandEncoder(buffer, backend.gridLimits);
    for (int i = 0; i < commands.size(); i++) {
      switch (commands.get(i)) {
        case Command.Launch launch -> {
          Prepared prepared = launches.get(i);
          Command.Launch sound =
              guard != null && launch.grid() instanceof Command.Indirect counts
                  ? guard.check(buffer, encoder, launch, counts)
                  : launch;
          if (prepared != null) encoder.launch(sound, prepared.variant, prepared.sets);
        }
        case Command.Copy copy -> encoder.copy(copy.from(), copy.to());
        case Command.Fill fill -> encoder.fill(fill.range(), fill.word());
        case Command.Barrier barrier -> Barriers.record(buffer, barrier);
      }
      if (stopwatch != null && take.timing == Timing.EACH) stopwatch.mark(buffer, i + 1);
    }
    if (stopwatch != null && take.timing == Timing.TOTAL) stopwatch.mark(buffer, 1);
    if (guard != null || addresses.isPresent()) Barriers.beforeHostRead(buffer);
    device.check(VK10.vkEndCommandBuffer(buffer), "vkEndCommandBuffer");
    take.edition = edition;
  }
}
