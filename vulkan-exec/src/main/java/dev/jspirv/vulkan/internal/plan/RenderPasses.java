package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Targets;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.plan.BarrierInference.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the commands that can share a render pass: draws that follow one another into the same
 * targets, and the clears of those targets just before them. One barrier before all of them then
 * serves, where one between two would end the pass.
 */
final class RenderPasses {
  /**
   * A command and what it touches, apart from a draw's targets.
   *
   * @param opaque whether it may touch memory that {@code uses} does not list
   */
  record Step(Command command, List<Use> uses, boolean opaque) {}

  private RenderPasses() {}

  /** The steps in order, in groups that need no barrier inside. Most groups are of one. */
  static List<List<Step>> group(List<Step> steps) {
    List<List<Step>> groups = new ArrayList<>();
    int start = 0;
    while (start < steps.size()) {
      int end = start + 1;
      List<Step> group = new ArrayList<>(List.of(steps.get(start)));
      if (steps.get(start).command instanceof Command.Draw first) {
        end = endOfDraws(steps, start, first.targets());
        group = takeClears(groups, first.targets());
        group.addAll(steps.subList(start, end));
      }
      groups.add(group);
      start = end;
    }
    return groups;
  }

  /** All that a group touches. */
  static List<Use> usesOf(List<Step> group) {
    List<Use> uses = new ArrayList<>();
    for (Step step : group) uses.addAll(step.uses);
    if (group.getLast().command instanceof Command.Draw draw) {
      for (Texture target : draw.targets().all()) uses.add(CommandUses.written(target));
    }
    return uses;
  }

  private static int endOfDraws(List<Step> steps, int start, Targets targets) {
    BarrierInference within = new BarrierInference();
    int end = start;
    while (end < steps.size()
        && steps.get(end).command instanceof Command.Draw draw
        && draw.targets().equals(targets)) {
      Step step = steps.get(end);
      if (within.add(draw, step.uses, step.opaque) != end - start) break;
      end++;
    }
    return end;
  }

  /** Removes the last groups, as far as each is a clear of another of these targets. */
  private static List<Step> takeClears(List<List<Step>> groups, Targets targets) {
    Set<Texture> uncleared = new HashSet<>(targets.all());
    List<Step> clears = new ArrayList<>();
    while (!groups.isEmpty()
        && groups.getLast().getLast().command instanceof Command.Clear clear
        && uncleared.remove(clear.texture())) {
      clears.addFirst(groups.removeLast().getLast());
    }
    return clears;
  }
}
