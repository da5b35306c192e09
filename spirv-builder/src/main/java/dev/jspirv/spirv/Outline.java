package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the sections, functions and blocks in a module's flat run of instructions. */
final class Outline {
  private Outline() {}

  static int[] section(int[] words, int[] starts, Section wanted) {
    SectionTracker tracker = new SectionTracker();
    IntStream.Builder found = IntStream.builder();
    for (int at : starts) {
      if (tracker.next(words[at] & 0xFFFF) == wanted) found.add(at);
    }
    return found.build().toArray();
  }

  static List<SpirvFunction> functions(List<Instruction> all) {
    List<SpirvFunction> functions = new ArrayList<>();
    int start = -1;
    for (int i = 0; i < all.size(); i++) {
      Placement placement = placement(all.get(i));
      if (placement == Placement.FUNCTION) {
        if (start >= 0) break;
        start = i;
      } else if (placement == Placement.FUNCTION_END && start >= 0) {
        functions.add(function(all.subList(start, i + 1)));
        start = -1;
      }
    }
    if (start >= 0) throw unended(all.get(start), "function", "OpFunctionEnd");
    return List.copyOf(functions);
  }

  private static SpirvFunction function(List<Instruction> all) {
    List<Instruction> parameters = new ArrayList<>();
    List<SpirvBlock> blocks = new ArrayList<>();
    int label = -1;
    for (int i = 1; i < all.size(); i++) {
      Placement placement = placement(all.get(i));
      if (placement == Placement.PARAMETER) parameters.add(all.get(i));
      boolean boundary = placement == Placement.LABEL || placement == Placement.FUNCTION_END;
      if (label >= 0 && (boundary || placement == Placement.TERMINATOR)) {
        int end = boundary ? i : i + 1;
        // An opcode newer than the grammar may be a terminator.
        if (boundary && all.get(i - 1).entry() != null) {
          throw unended(all.get(label), "block", "terminator");
        }
        blocks.add(new SpirvBlock(resultOf(all.get(label)), all.subList(label + 1, end)));
        label = -1;
      }
      if (placement == Placement.LABEL) label = i;
    }
    return new SpirvFunction(
        resultOf(all.getFirst()), all, List.copyOf(parameters), List.copyOf(blocks));
  }

  private static Placement placement(Instruction instruction) {
    GrammarEntry entry = instruction.entry();
    return entry == null ? Placement.BODY : entry.placement;
  }

  private static Id resultOf(Instruction instruction) {
    return instruction.result().orElseThrow();
  }

  private static BinaryException unended(Instruction start, String what, String missing) {
    return new BinaryException(
        start.wordOffset(), what + " " + resultOf(start) + " has no " + missing);
  }
}
