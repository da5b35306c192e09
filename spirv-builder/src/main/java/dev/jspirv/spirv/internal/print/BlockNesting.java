package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.IdMap;
import dev.jspirv.spirv.internal.NumberType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The blocks of one function, with the depth and the order that structured control flow gives. */
final class BlockNesting {
  static final class Block {
    final int start;
    int end;
    int depth = -1;
    private int last;
    private int beforeLast;
    private boolean entered;

    Block(int start) {
      this.start = start;
      last = start;
      beforeLast = start;
    }
  }

  private final int[] words;
  private final Survey survey;
  private final List<Block> blocks = new ArrayList<>();

  /** By label, an index in {@link #blocks} plus one. */
  private final IdMap indexOf = new IdMap(0);

  BlockNesting(int[] words, Survey survey) {
    this.words = words;
    this.survey = survey;
  }

  /** Takes the next instruction; the first must be a label. */
  void add(int at, int end) {
    if ((words[at] & 0xFFFF) == Codes.OP_LABEL) {
      blocks.add(new Block(at));
      indexOf.put(words[at + 1], blocks.size());
    }
    Block block = blocks.getLast();
    block.beforeLast = block.last;
    block.last = at;
    block.end = end;
  }

  /** Sets depths; returns the blocks as they stand, or in reverse post-order, unreachable last. */
  List<Block> arrange(boolean reorder) {
    List<Block> order = new ArrayList<>();
    Deque<Block> pending = new ArrayDeque<>();
    Deque<Boolean> leaving = new ArrayDeque<>();
    blocks.getFirst().depth = 0;
    pending.push(blocks.getFirst());
    leaving.push(false);
    while (!pending.isEmpty()) {
      Block block = pending.pop();
      if (leaving.pop()) {
        order.add(block);
      } else if (!block.entered) {
        block.entered = true;
        pending.push(block);
        leaving.push(true);
        for (Block successor : successors(block)) {
          pending.push(successor);
          leaving.push(false);
        }
      }
    }
    Collections.reverse(order);
    for (Block block : blocks) {
      if (block.entered) continue;
      block.depth = 0;
      order.add(block);
    }
    return reorder ? order : blocks;
  }

  /** In the order that they read best. Gives a depth to each that has none. */
  private List<Block> successors(Block block) {
    int merge = words[block.beforeLast] & 0xFFFF;
    boolean loop = merge == Codes.OP_LOOP_MERGE;
    boolean header = loop || merge == Codes.OP_SELECTION_MERGE;
    List<Block> closing = new ArrayList<>();
    if (header) reach(closing, block.beforeLast + 1, block.depth);
    if (loop) reach(closing, block.beforeLast + 2, block.depth + 1);
    List<Block> all = new ArrayList<>();
    int at = block.last;
    int inner = block.depth + 2;
    switch (words[at] & 0xFFFF) {
      case Codes.OP_BRANCH -> reach(all, at + 1, header ? inner : block.depth);
      case Codes.OP_BRANCH_CONDITIONAL -> {
        reach(all, at + 2, inner);
        reach(all, at + 3, inner);
      }
      case Codes.OP_SWITCH -> {
        survey.moveTo(at);
        int step = 1 + NumberType.wordCount(survey.numberType(survey.typeOf(words[at + 1])));
        for (int word = at + 2; word < block.end; word += step) reach(all, word, inner);
      }
      default -> {}
    }
    all.addAll(closing.reversed());
    return all;
  }

  private void reach(List<Block> found, int labelAt, int depth) {
    int index = indexOf.get(words[labelAt]) - 1;
    if (index < 0) return;
    Block block = blocks.get(index);
    if (block.depth < 0) block.depth = depth;
    found.add(block);
  }
}
