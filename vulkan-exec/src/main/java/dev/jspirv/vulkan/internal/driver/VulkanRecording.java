package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Completion;
import dev.jspirv.vulkan.internal.backend.Geometry;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.driver.device.DebugLabels;
import dev.jspirv.vulkan.internal.driver.device.Loans;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.graphics.Framebuffer;
import dev.jspirv.vulkan.internal.driver.graphics.RenderPassSpan;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Commands with their descriptor sets, and the command buffers that they were written into. */
final class VulkanRecording implements Recording {
  private static final long MOST_PIECES = 1 << 17;

  /** What a launch or a draw needs beyond its command. */
  private static final class Prepared {
    final PipelineVariant variant;
    final long[] sets;

    Prepared(PipelineVariant variant, long[] sets) {
      this.variant = variant;
      this.sets = sets;
    }
  }

  /** A render pass, and the slots that its indirect draws have in a guard. */
  private record Pass(
      RenderPassSpan span, Framebuffer framebuffer, Map<Integer, Integer> guardSlots) {}

  /** One command buffer. A submission takes another while the last one's is still pending. */
  private static final class Take {
    VkCommandBuffer commands;
    final Timing timing;
    final @Nullable Stopwatch stopwatch;
    @Nullable IndirectGuard guard;
    @Nullable DrawGuard drawGuard;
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

  /** Commands in an engine's command buffer have no ticket: it says itself when they have ended. */
  private record Run(
      LogicalDevice device, Optional<Ticket> ticket, AtomicReference<Outcome> outcome)
      implements Completion {
    @Override
    public boolean await(long nanos) {
      boolean ended = ticket.isEmpty() || ticket.get().await(nanos);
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
  private final boolean writesForHost;
  private final Map<Integer, Prepared> launches = new HashMap<>();

  /** By the index of the first command of each. */
  private final Map<Integer, Pass> renderPasses = new HashMap<>();

  private final List<Command.Draw> guardedDraws = new ArrayList<>();
  private final List<Take> takes = new ArrayList<>();

  /** Those that were written into an engine's command buffers, and have come back. */
  private final Deque<Take> returned = new ArrayDeque<>();

  private final BorrowedUses borrowed;

  /** Counts changes of push constants, which Vulkan keeps in the command buffer. */
  private long edition;

  private List<String> labels = List.of();
  private int guardedLaunches;
  private Optional<AddressTable> addresses = Optional.empty();

  VulkanRecording(VulkanBackend backend, List<Command> commands) {
    device = backend.device;
    queue = backend.queue;
    this.backend = backend;
    this.commands = new ArrayList<>(commands);
    borrowed = new BorrowedUses(commands, backend.robust);
    writesForHost = commands.stream().anyMatch(VulkanMemory::mayWriteForHost);
    descriptors = new DescriptorSets(backend);
    try {
      for (int i = 0; i < commands.size(); i++) {
        switch (commands.get(i)) {
          case Command.Launch launch when !isEmpty(launch) -> launches.put(i, prepare(launch));
          case Command.Draw draw -> launches.put(i, prepare(draw));
          case Command.Resolve resolve ->
              requireGraphics(
                  resolve.to(), "resolving", VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT);
          case Command.Downsample levels ->
              requireGraphics(
                  levels.texture(),
                  "generating mip levels",
                  VK10.VK_FORMAT_FEATURE_BLIT_SRC_BIT,
                  VK10.VK_FORMAT_FEATURE_BLIT_DST_BIT,
                  VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT);
          default -> {}
        }
      }
      for (RenderPassSpan span : RenderPassSpan.allOf(commands)) {
        renderPasses.put(span.first(), prepare(span));
      }
    } catch (RuntimeException e) {
      release();
      throw e;
    }
  }

  @Override
  public void push(int command, ByteBuffer pushConstants) {
    commands.set(command, commands.get(command).pushing(pushConstants));
    edition++;
  }

  @Override
  public void label(List<String> ofCommands) {
    labels = ofCommands;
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
    return new Run(device, Optional.of(ticket), outcome);
  }

  @Override
  public Optional<Lent> writeInto(long commandBuffer) {
    device.requireWell();
    VkCommandBuffer buffer = new VkCommandBuffer(commandBuffer, device.handle);
    Take take = returned.isEmpty() ? new Take(buffer, Timing.NONE, null) : returned.pop();
    take.commands = buffer;
    try {
      createGuards(take);
      addresses.ifPresent(AddressTable::publish);
      Loans.Lent loan = queue.lend();
      encode(take);
      Barriers.all(buffer);
      AtomicReference<Outcome> outcome = new AtomicReference<>();
      Runnable end =
          () -> {
            outcome.set(outcomeOf(take));
            returned.push(take);
            queue.takeBack(loan);
          };
      return Optional.of(new Lent(end, new Run(device, Optional.empty(), outcome)));
    } catch (RuntimeException e) {
      returned.push(take);
      throw e;
    }
  }

  @Override
  public void close() {
    queue.whenUnused(this::release);
  }

  private void release() {
    descriptors.close();
    for (Pass pass : renderPasses.values()) pass.framebuffer.close();
    for (Take take : takes) queue.giveBack(take.commands);
    for (Take take : Stream.concat(takes.stream(), returned.stream()).toList()) {
      if (take.stopwatch != null) take.stopwatch.close();
      if (take.guard != null) take.guard.close();
      if (take.drawGuard != null) take.drawGuard.close();
    }
  }

  private Outcome outcomeOf(Take take) {
    Optional<RuntimeException> wild = addresses.flatMap(AddressTable::takeFault);
    Optional<RuntimeException> fault = take.guard == null ? Optional.empty() : take.guard.fault();
    if (fault.isEmpty() && take.drawGuard != null) fault = take.drawGuard.fault();
    return new Outcome(
        take.stopwatch == null ? new long[0] : take.stopwatch.read(),
        fault.isEmpty() ? wild : fault);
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

  private Prepared prepare(Command.Draw draw) {
    DrawPipeline pipeline = (DrawPipeline) draw.pipeline();
    if (pipeline.addresses.isPresent()) addresses = pipeline.addresses;
    PipelineVariant variant = pipeline.variantFor(draw);
    return new Prepared(variant, descriptors.setsFor(variant, draw.bindings()));
  }

  private Pass prepare(RenderPassSpan span) {
    Map<Integer, Integer> slots = new HashMap<>();
    for (int i = span.firstDraw(); backend.robust && i < span.end(); i++) {
      Command.Draw draw = (Command.Draw) commands.get(i);
      if (!(draw.geometry().counts() instanceof Geometry.Indirect)) continue;
      slots.put(i, guardedDraws.size());
      guardedDraws.add(draw);
    }
    long[] views =
        span.targets().all().stream()
            .map(VulkanTexture::of)
            .mapToLong(VulkanTexture::view)
            .toArray();
    return new Pass(
        span,
        new Framebuffer(device, backend.renderPasses, span.targets(), views, span.clears()),
        slots);
  }

  private void requireGraphics(Texture texture, String use, int... formatFeatures) {
    if (!device.adapter.draws) throw device.lacks(use);
    for (int feature : formatFeatures) VulkanTexture.of(texture).require(feature, use);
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
    createGuards(take);
    queue.begin(take.commands);
    encode(take);
    device.check(VK10.vkEndCommandBuffer(take.commands), "vkEndCommandBuffer");
    take.edition = edition;
  }

  private void createGuards(Take take) {
    if (guardedLaunches > 0 && take.guard == null) {
      take.guard = new IndirectGuard(backend, descriptors, guardedLaunches);
    }
    if (!guardedDraws.isEmpty() && take.drawGuard == null) {
      take.drawGuard = new DrawGuard(backend, descriptors, guardedDraws);
    }
  }

  private void encode(Take take) {
    VkCommandBuffer buffer = take.commands;
    Stopwatch stopwatch = take.stopwatch;
    IndirectGuard guard = take.guard;
    if (guard != null) guard.restart();
    if (stopwatch != null) stopwatch.reset(buffer);
    if (renderPasses.isEmpty()) Barriers.beforeKernels(buffer);
    else Barriers.all(buffer);
    borrowed.enter(buffer);
    if (stopwatch != null) stopwatch.mark(buffer, 0);
    CommandEncoder encoder = new CommandEncoder(buffer, backend.gridLimits);
    DebugLabels regions = new DebugLabels(buffer, labels);
    int next = 0;
    while (next < commands.size()) {
      regions.before(next);
      Pass pass = renderPasses.get(next);
      if (pass == null) write(next, take, encoder);
      else write(pass, take, encoder, regions);
      next = pass == null ? next + 1 : pass.span.end();
    }
    regions.end();
    if (stopwatch != null && take.timing == Timing.TOTAL) stopwatch.mark(buffer, 1);
    borrowed.leave(buffer);
    if (writesForHost || guard != null || take.drawGuard != null || addresses.isPresent()) {
      Barriers.beforeHostRead(buffer);
    }
  }

  private void write(int index, Take take, CommandEncoder encoder) {
    VkCommandBuffer buffer = take.commands;
    switch (commands.get(index)) {
      case Command.Launch launch -> {
        Prepared prepared = launches.get(index);
        Command.Launch sound =
            take.guard != null && launch.grid() instanceof Command.Indirect counts
                ? take.guard.check(buffer, encoder, launch, counts)
                : launch;
        if (prepared != null) encoder.launch(sound, prepared.variant, prepared.sets);
      }
      case Command.Copy copy -> encoder.copy(copy.from(), copy.to());
      case Command.Fill fill -> encoder.fill(fill.range(), fill.word());
      case Command.Clear clear ->
          VulkanTexture.of(clear.texture()).region.clear(buffer, clear.channels());
      case Command.Resolve resolve ->
          VulkanTexture.of(resolve.from())
              .region
              .resolveTo(buffer, VulkanTexture.of(resolve.to()).region);
      case Command.Downsample levels ->
          encoder.downsample(VulkanTexture.of(levels.texture()).region);
      case Command.Barrier barrier -> Barriers.record(buffer, barrier);
      case Command.Draw draw -> throw new IllegalStateException("a draw outside its render pass");
    }
    lap(take, index);
  }

  private void write(Pass pass, Take take, CommandEncoder encoder, DebugLabels regions) {
    DrawGuard guard = take.drawGuard;
    if (guard != null) {
      pass.guardSlots.values().forEach(slot -> guard.check(take.commands, encoder, slot));
    }
    pass.framebuffer.begin(take.commands);
    for (int i = pass.span.first(); i < pass.span.end(); i++) {
      regions.before(i);
      if (commands.get(i) instanceof Command.Draw draw) {
        Integer slot = pass.guardSlots.get(i);
        Geometry.Counts counts =
            guard == null || slot == null
                ? draw.geometry().counts()
                : new Geometry.Indirect(guard.countsOf(slot));
        Prepared prepared = Objects.requireNonNull(launches.get(i));
        encoder.draw(draw, counts, prepared.variant, prepared.sets);
      }
      // A driver may put off the work of a pass until its end.
      if (i == pass.span.end() - 1) VK10.vkCmdEndRenderPass(take.commands);
      lap(take, i);
    }
  }

  private static void lap(Take take, int command) {
    if (take.stopwatch != null && take.timing == Timing.EACH) {
      take.stopwatch.mark(take.commands, command + 1);
    }
  }
}
