package dev.jspirv.vulkan.internal.driver.graphics;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Targets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The commands of one render pass: clears that become its load operations, and then draws.
 *
 * @param first the index of the first clear, or else of the first draw
 * @param end the index after the last draw
 * @param clears the channels of each cleared target, by its index in {@link Targets#all}
 */
public record RenderPassSpan(
    int first, int firstDraw, int end, Targets targets, Map<Integer, List<Double>> clears) {
  /** The render passes of a recording, in order. */
  public static List<RenderPassSpan> allOf(List<Command> commands) {
    List<RenderPassSpan> spans = new ArrayList<>();
    int start = 0;
    while (start < commands.size()) {
      if (commands.get(start) instanceof Command.Draw draw) {
        spans.add(around(commands, start, draw.targets()));
        start = spans.getLast().end;
      } else start++;
    }
    return spans;
  }

  private static RenderPassSpan around(List<Command> commands, int firstDraw, Targets targets) {
    int end = firstDraw;
    while (end < commands.size()
        && commands.get(end) instanceof Command.Draw next
        && next.targets().equals(targets)) {
      end++;
    }
    Map<Integer, List<Double>> clears = new HashMap<>();
    int first = firstDraw;
    while (first > 0
        && commands.get(first - 1) instanceof Command.Clear clear
        && targets.all().contains(clear.texture())) {
      clears.putIfAbsent(targets.all().indexOf(clear.texture()), clear.channels());
      first--;
    }
    return new RenderPassSpan(first, firstDraw, end, targets, clears);
  }
}
