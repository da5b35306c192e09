package dev.jspirv.vulkan;

import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Memory;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.layout.Elements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The passes of a sequence as one recording, with the barriers that they need. */
final class Plan {
  private final Context context;
  private final Set<Lifetime> lifetimes = new LinkedHashSet<>();
  private final Hazards hazards = new Hazards();
  private final Map<Argument.Uniform, Descriptor.Range> uniforms = new HashMap<>();
  private final Optional<Memory> uniformMemory;
  private long closingsSeen = -1;

  final Recording recording;
  final List<String> names = new ArrayList<>();
  final List<Pass.Launch> checked = new ArrayList<>();

  /** For each pass, the index of the last command up to its end; -1 before the first. */
  final int[] lastCommand;

  Plan(Context context, List<Pass> passes) {
    this.context = context;
    lastCommand = new int[passes.size()];
    uniformMemory = uploadUniforms(passes);
    try {
      for (int i = 0; i < passes.size(); i++) {
        Pass pass = passes.get(i);
        switch (pass) {
          case Pass.Launch launch -> add(launch);
          case Pass.Move move -> add(move);
        }
        names.add(pass.name());
        lastCommand[i] = hazards.size() - 1;
      }
      requireOpen();
      recording = context.backend.record(hazards.commands());
    } catch (RuntimeException e) {
      uniformMemory.ifPresent(Memory::close);
      throw e;
    }
  }

  /** Throws if anything that the passes use has been closed. */
  void requireOpen() {
    if (closingsSeen == context.closings()) return;
    for (Lifetime lifetime : lifetimes) lifetime.requireOpen();
    closingsSeen = context.closings();
  }

  void close() {
    recording.close();
    uniformMemory.ifPresent(Memory::close);
  }

  /** Puts every record that stands for a uniform block into one buffer. */
  private Optional<Memory> uploadUniforms(List<Pass> passes) {
    Map<Argument.Uniform, Integer> offsets = new HashMap<>();
    int alignment = context.info.limits().uniformAlignment();
    int size = 0;
    for (Pass pass : passes) {
      if (!(pass instanceof Pass.Launch launch)) continue;
      for (int i = 0; i < launch.dispatch().program.signature.slotCount; i++) {
        if (launch.dispatch().argument(i) instanceof Argument.Uniform uniform
            && offsets.putIfAbsent(uniform, size) == null) {
          size = Math.addExact(size, Math.ceilDiv(uniform.bytes.length, alignment) * alignment);
        }
      }
    }
    if (offsets.isEmpty()) return Optional.empty();
    byte[] all = new byte[size];
    Memory memory = context.backend.allocate(size, false);
    offsets.forEach(
        (uniform, offset) -> {
          System.arraycopy(uniform.bytes, 0, all, offset, uniform.bytes.length);
          uniforms.put(uniform, new Descriptor.Range(memory, offset, uniform.bytes.length));
        });
    try {
      Elements.BYTES.write(memory, 0, all, 0, size);
    } catch (RuntimeException e) {
      memory.close();
      throw e;
    }
    return Optional.of(memory);
  }

  private void add(Pass.Move move) {
    lifetimes.addAll(move.lifetimes());
    for (Command command : move.commands()) {
      List<Hazards.Use> uses =
          command instanceof Command.Copy copy
              ? List.of(new Hazards.Use(copy.from(), false), new Hazards.Use(copy.to(), true))
              : List.of(new Hazards.Use(((Command.Fill) command).range(), true));
      hazards.add(command, uses, false);
    }
  }

  private void add(Pass.Launch launch) {
    Dispatch dispatch = launch.dispatch();
    // Sequence.set may have changed it, and cannot check: a swap takes two calls.
    Overlaps.refuse(dispatch);
    Program program = dispatch.program;
    lifetimes.addAll(dispatch.lifetimes);
    List<Command.Bound> bindings = new ArrayList<>();
    List<Hazards.Use> uses = new ArrayList<>();
    for (int i = 0; i < program.signature.slotCount; i++) {
      if (!program.signature.parameters.get(i).required()) continue;
      Binding binding = program.signature.binding(i);
      List<Descriptor> descriptors = descriptors(dispatch.argument(i));
      bindings.add(new Command.Bound(binding.set(), binding.binding(), descriptors));
      for (Descriptor descriptor : descriptors) {
        rangeOf(descriptor).ifPresent(r -> uses.add(new Hazards.Use(r, binding.used().writes())));
      }
    }
    if (launch.faults().isPresent()) {
      Descriptor.Range range = launch.faults().get().range();
      bindings.add(new Command.Bound(FaultTable.SET, FaultTable.BINDING, List.of(range)));
      bindings.sort(
          Comparator.comparingInt(Command.Bound::set).thenComparingInt(Command.Bound::binding));
      checked.add(launch);
    }
    if (dispatch.grid instanceof Command.Indirect(Memory counts, long offset)) {
      uses.add(new Hazards.Use(new Descriptor.Range(counts, offset, 12), false));
    }
    var command = new Command.Launch(program.pipeline, bindings, dispatch.push(), dispatch.grid);
    hazards.add(command, uses, program.usesAddresses);
  }

  private List<Descriptor> descriptors(@Nullable Argument argument) {
    if (argument instanceof Argument.Resources resources) {
      lifetimes.addAll(resources.lifetimes());
      return resources.descriptors();
    }
    return List.of(Objects.requireNonNull(uniforms.get((Argument.Uniform) argument)));
  }

  static Optional<Descriptor.Range> rangeOf(Descriptor descriptor) {
    return switch (descriptor) {
      case Descriptor.Range range -> Optional.of(range);
      case Descriptor.Texels texels -> Optional.of(texels.range());
      case Descriptor.Image image -> Optional.of(new Descriptor.Range(image.texture(), 0, 1));
      case Descriptor.Combined both -> Optional.of(new Descriptor.Range(both.texture(), 0, 1));
      case Descriptor.Sampler sampler -> Optional.empty();
    };
  }
}
