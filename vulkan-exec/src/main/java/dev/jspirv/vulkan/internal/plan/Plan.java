package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.internal.abi.PrintSite;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.Timings;
import dev.jspirv.vulkan.internal.admit.Argument;
import dev.jspirv.vulkan.internal.admit.DispatchCall;
import dev.jspirv.vulkan.internal.admit.DrawCall;
import dev.jspirv.vulkan.internal.admit.LoadedProgram;
import dev.jspirv.vulkan.internal.admit.ProgramCall;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The passes of a sequence as one recording, with the barriers that they need. */
public final class Plan {
  private final DeviceState state;
  private final Set<Lifetime> lifetimes = new LinkedHashSet<>();
  private final BarrierInference barriers = new BarrierInference();
  private final Map<Argument.Uniform, Descriptor.Range> uniforms = new HashMap<>();
  private final Optional<DeviceMemory> uniformMemory;
  private long closingsSeen = -1;

  final Recording recording;
  private final List<String> names = new ArrayList<>();
  private final List<String> labels;

  /** The checked passes, each with its label. */
  private final List<Map.Entry<SequencePass.Launch, String>> checked = new ArrayList<>();

  private final Set<PrintLog> logs = new LinkedHashSet<>();

  /** For each pass, the index of the last command up to its end; -1 before the first. */
  final int[] lastCommand;

  Plan(DeviceState state, List<SequencePass> passes, List<String> labels) {
    this.state = state;
    this.labels = List.copyOf(labels);
    lastCommand = new int[passes.size()];
    uniformMemory = uploadUniforms(passes);
    try {
      inferBarriers(passes);
      requireOpen();
      recording = state.backend.record(barriers.commands());
      if (labels.stream().anyMatch(label -> !label.isEmpty())) recording.label(labelsOfCommands());
    } catch (RuntimeException e) {
      uniformMemory.ifPresent(DeviceMemory::close);
      throw e;
    }
  }

  /** Throws if anything that the passes use has been closed. */
  void requireOpen() {
    if (closingsSeen == state.closings()) return;
    for (Lifetime lifetime : lifetimes) lifetime.requireOpen();
    closingsSeen = state.closings();
  }

  /** Writes the commands into an engine's VkCommandBuffer. */
  public Recording.Lent writeInto(long commandBuffer) {
    return recording.writeInto(commandBuffer).orElseThrow(state::notVulkan);
  }

  /** The times of a run, from when each command ended. */
  public Timings timings(long[] ends, Recording.Timing timing) {
    List<Timings.Pass> passes = new ArrayList<>();
    long previous = 0;
    for (int i = 0; timing == Recording.Timing.EACH && i < names.size(); i++) {
      long end = lastCommand[i] < 0 ? 0 : Math.max(previous, ends[lastCommand[i]]);
      passes.add(new Timings.Pass(names.get(i), Duration.ofNanos(end - previous)));
      previous = end;
    }
    long total = ends.length == 0 ? 0 : Math.max(previous, ends[ends.length - 1]);
    return new Timings(Duration.ofNanos(total), passes);
  }

  /**
   * Throws the first fault of a checked kernel, if there was one. A fault stays in its buffer until
   * it is thrown, so none is lost when a run is not awaited.
   */
  public void raiseFirstFault(Lifetime sequence) {
    if (checked.isEmpty()) return;
    synchronized (state) {
      sequence.requireOpen();
      for (var pass : checked) {
        Optional<FaultTable.Fault> fault = pass.getKey().fault();
        if (fault.isEmpty()) continue;
        checked.forEach(each -> each.getKey().clearFault());
        fault
            .get()
            .raise(pass.getValue().isEmpty() ? "" : " of the pass \"" + pass.getValue() + "\"");
      }
    }
  }

  /** Prints what the passes have printed since the last wait. */
  public void print(Lifetime sequence) {
    if (logs.isEmpty()) return;
    synchronized (state) {
      sequence.requireOpen();
      logs.forEach(PrintLog::drain);
    }
  }

  /** A barrier goes with the pass that waits at it. */
  private List<String> labelsOfCommands() {
    List<String> all = new ArrayList<>();
    for (int pass = 0; pass < lastCommand.length; pass++) {
      while (all.size() <= lastCommand[pass]) all.add(labels.get(pass));
    }
    return all;
  }

  void close() {
    recording.close();
    uniformMemory.ifPresent(DeviceMemory::close);
  }

  /** Puts every record that stands for a uniform block into one buffer. */
  private Optional<DeviceMemory> uploadUniforms(List<SequencePass> passes) {
    Map<Argument.Uniform, Integer> offsets = new HashMap<>();
    int alignment = state.info.limits().uniformAlignment();
    int size = 0;
    for (SequencePass pass : passes) {
      if (!(pass instanceof SequencePass.Launch launch)) continue;
      for (int i = 0; i < launch.call().program().parameters.bindingCount; i++) {
        if (launch.call().arguments().get(i) instanceof Argument.Uniform uniform
            && offsets.putIfAbsent(uniform, size) == null) {
          size = Math.addExact(size, Math.ceilDiv(uniform.bytes.length, alignment) * alignment);
        }
      }
    }
    if (offsets.isEmpty()) return Optional.empty();
    byte[] all = new byte[size];
    DeviceMemory memory = state.backend.allocate(size, false);
    offsets.forEach(
        (uniform, offset) -> {
          System.arraycopy(uniform.bytes, 0, all, offset, uniform.bytes.length);
          uniforms.put(uniform, new Descriptor.Range(memory, offset, uniform.bytes.length));
        });
    try {
      BufferElements.BYTES.write(memory, 0, all, 0, size);
    } catch (RuntimeException e) {
      memory.close();
      throw e;
    }
    return Optional.of(memory);
  }

  private void inferBarriers(List<SequencePass> passes) {
    List<RenderPasses.Step> steps = new ArrayList<>();
    int[] stepsSoFar = new int[passes.size()];
    for (int i = 0; i < passes.size(); i++) {
      switch (passes.get(i)) {
        case SequencePass.Launch launch -> steps.add(step(launch, labels.get(i)));
        case SequencePass.Move move -> {
          lifetimes.addAll(move.lifetimes());
          for (Command command : move.commands()) {
            steps.add(new RenderPasses.Step(command, CommandUses.of(command), false));
          }
        }
      }
      names.add((labels.get(i).isEmpty() ? "" : labels.get(i) + ": ") + passes.get(i).name());
      stepsSoFar[i] = steps.size();
    }
    List<Integer> places = new ArrayList<>();
    for (List<RenderPasses.Step> group : RenderPasses.group(steps)) {
      boolean opaque = group.stream().anyMatch(RenderPasses.Step::opaque);
      places.add(barriers.add(group.getFirst().command(), RenderPasses.usesOf(group), opaque));
      for (RenderPasses.Step step : group.subList(1, group.size())) {
        places.add(barriers.addCovered(step.command()));
      }
    }
    Arrays.setAll(lastCommand, i -> stepsSoFar[i] == 0 ? -1 : places.get(stepsSoFar[i] - 1));
  }

  /** Binds a buffer that the host supplies for itself, wherever a stage has it. */
  private static List<Command.Bound> own(
      LoadedProgram program, Predicate<Binding> isIt, Descriptor.Range range) {
    return program.entries.stream()
        .flatMap(entry -> entry.bindings().stream())
        .filter(isIt)
        .map(binding -> new Command.Bound(binding.set(), binding.binding(), List.of(range)))
        .distinct()
        .toList();
  }

  private RenderPasses.Step step(SequencePass.Launch launch, String label) {
    ProgramCall call = launch.call();
    // Sequence.set cannot check this, since two buffers overlap halfway through their swap.
    call.requireSeparate();
    LoadedProgram program = call.program();
    lifetimes.addAll(call.lifetimes());
    call.arguments().addressed().forEach(view -> lifetimes.add(view.lifetime()));
    List<Command.Bound> bindings = new ArrayList<>();
    List<BarrierInference.Use> uses = new ArrayList<>();
    for (int i = 0; i < program.parameters.bindingCount; i++) {
      if (!program.parameters.get(i).required()) continue;
      Binding binding = program.parameters.binding(i);
      List<Descriptor> descriptors = descriptors(call.arguments().get(i));
      bindings.add(new Command.Bound(binding.set(), binding.binding(), descriptors));
      for (Descriptor descriptor : descriptors) {
        descriptor
            .footprint()
            .ifPresent(r -> uses.add(new BarrierInference.Use(r, binding.used().writes())));
      }
    }
    if (launch.faults().isPresent()) {
      Descriptor.Range range = launch.faults().get().range();
      bindings.addAll(own(program, FaultTable::isFaultBuffer, range));
      checked.add(Map.entry(launch, label));
    }
    if (launch.log().isPresent()) {
      Descriptor.Range range = launch.log().get().memory.range();
      bindings.addAll(own(program, PrintSite::isLog, range));
      uses.add(new BarrierInference.Use(range, true));
      logs.add(launch.log().get());
    }
    bindings.sort(
        Comparator.comparingInt(Command.Bound::set).thenComparingInt(Command.Bound::binding));
    ByteBuffer pushed = call.arguments().pushConstants();
    Command command =
        switch (call) {
          case DispatchCall dispatch ->
              new Command.Launch(program.pipeline, bindings, pushed, dispatch.grid());
          case DrawCall draw ->
              new Command.Draw(
                  program.pipeline,
                  bindings,
                  pushed,
                  draw.geometry(),
                  draw.targets().orElseThrow(),
                  draw.state());
        };
    uses.addAll(CommandUses.of(command));
    return new RenderPasses.Step(command, uses, program.usesAddresses);
  }

  private List<Descriptor> descriptors(@Nullable Argument argument) {
    if (argument instanceof Argument.Resources resources) {
      lifetimes.addAll(resources.lifetimes());
      return resources.descriptors();
    }
    return List.of(Objects.requireNonNull(uniforms.get((Argument.Uniform) argument)));
  }
}
