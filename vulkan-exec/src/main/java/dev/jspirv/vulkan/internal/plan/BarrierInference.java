package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds where commands need a barrier: between accesses that overlap, one of them a write. Each
 * barrier stands as late as it can, which gives the fewest. The time is n log n in the accesses.
 */
final class BarrierInference {
  /** One command's access to a range. */
  record Use(Descriptor.Range range, boolean writes) {
    /** Vulkan has no empty ranges, so a driver is given the buffer's first byte for one. */
    Use {
      if (range.bytes() == 0) range = new Descriptor.Range(range.memory(), 0, 1);
    }

    long end() {
      return range.offset() + range.bytes();
    }
  }

  /** What has been done to one buffer or image since the last barrier. */
  private record Accessed(ByteIntervals read, ByteIntervals written) {}

  private Map<DeviceMemory, Accessed> sinceBarrier = new HashMap<>();
  private final List<Command> commands = new ArrayList<>();
  private boolean opaqueSinceBarrier;

  /**
   * Appends a command, after a barrier if it needs one.
   *
   * @param opaque whether it may touch memory that {@code uses} does not list
   * @return its index among the commands
   */
  int add(Command command, List<Use> uses, boolean opaque) {
    if (!commands.isEmpty() && (opaque || opaqueSinceBarrier || conflicts(uses))) {
      commands.add(new Command.Barrier(Optional.empty()));
      // Clearing would cost the capacity of the map at every later barrier.
      sinceBarrier = new HashMap<>();
    }
    opaqueSinceBarrier = opaque;
    for (Use use : uses) {
      Accessed accessed =
          sinceBarrier.computeIfAbsent(
              use.range.memory(), memory -> new Accessed(new ByteIntervals(), new ByteIntervals()));
      (use.writes ? accessed.written : accessed.read).add(use.range.offset(), use.end());
    }
    commands.add(command);
    return commands.size() - 1;
  }

  /** Appends a command whose uses were given with an earlier one, after the last barrier. */
  int addCovered(Command command) {
    commands.add(command);
    return commands.size() - 1;
  }

  /** All commands, with the narrowest barriers that will do. */
  List<Command> commands() {
    List<Command> narrowed = new ArrayList<>(commands);
    Optional<ShaderStage> before = Optional.empty();
    int start = 0;
    for (int end = 0; end <= commands.size(); end++) {
      if (end < commands.size() && !(commands.get(end) instanceof Command.Barrier)) continue;
      Optional<ShaderStage> after = onlyStage(commands.subList(start, end));
      if (after.isPresent() && after.equals(before)) {
        narrowed.set(start - 1, new Command.Barrier(after));
      }
      before = after;
      start = end + 1;
    }
    return narrowed;
  }

  /** The stage of these commands, if all have the same and none copies or reads indirect counts. */
  private static Optional<ShaderStage> onlyStage(List<Command> commands) {
    ShaderStage only = null;
    for (Command command : commands) {
      if (!(command instanceof Command.Launch launch && launch.grid() instanceof Command.Direct)
          || (only != null && only != launch.pipeline().stage())) {
        return Optional.empty();
      }
      only = launch.pipeline().stage();
    }
    return Optional.ofNullable(only);
  }

  private boolean conflicts(List<Use> uses) {
    for (Use use : uses) {
      Accessed earlier = sinceBarrier.get(use.range.memory());
      if (earlier == null) continue;
      if (earlier.written.intersects(use.range.offset(), use.end())) return true;
      if (use.writes && earlier.read.intersects(use.range.offset(), use.end())) return true;
    }
    return false;
  }
}
