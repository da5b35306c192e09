package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Placement;
import java.util.Arrays;

/** The functions and graphs of a module under construction, and the rules of their structure. */
final class Bodies {
  private enum State {
    OUTSIDE,
    BEFORE_BLOCKS,
    IN_BLOCK,
    AFTER_MERGE,
    BETWEEN_BLOCKS,
    IN_GRAPH
  }

  private final WordBuffer declarations = new WordBuffer();
  private final WordBuffer definitions = new WordBuffer();
  private final WordBuffer variables = new WordBuffer();
  private final WordBuffer graphs = new WordBuffer();

  /** OpFunction and its parameters, held until it is known whether a body follows. */
  private int[] header = new int[16];

  private int headerSize;

  /** For each function: where its first block's code starts, and where its variables end. */
  private int[] splices = new int[4];

  private int spliceCount;
  private State state = State.OUTSIDE;
  private int function;
  private int block;

  boolean isOutside() {
    return state == State.OUTSIDE;
  }

  boolean isInBlock() {
    return state == State.IN_BLOCK || state == State.AFTER_MERGE;
  }

  void add(GrammarEntry entry, int[] words) {
    int count = words[0] >>> 16;
    Placement placement = entry.placement;
    if (placement == Placement.BODY && state == State.IN_BLOCK) {
      definitions.add(words, 0, count);
      return;
    }
    switch (placement) {
      case FUNCTION -> {
        require(isOutside(), entry);
        function = words[2];
        state = State.BEFORE_BLOCKS;
        addToHeader(words, count);
      }
      case PARAMETER -> {
        require(state == State.BEFORE_BLOCKS, entry);
        addToHeader(words, count);
      }
      case LABEL -> label(entry, words);
      case VARIABLE -> {
        require(
            isInBlock() || state == State.BEFORE_BLOCKS || state == State.BETWEEN_BLOCKS, entry);
        variables.add(words, 0, count);
      }
      case MERGE -> {
        require(state == State.IN_BLOCK, entry);
        definitions.add(words, 0, count);
        state = State.AFTER_MERGE;
      }
      case TERMINATOR -> {
        require(state == State.IN_BLOCK || (isInBlock() && isBranch(entry.value)), entry);
        definitions.add(words, 0, count);
        state = State.BETWEEN_BLOCKS;
      }
      case FUNCTION_END -> functionEnd(entry, words);
      case GRAPH_ENTRY_POINT, GRAPH, GRAPH_END -> {
        require(
            state == (placement == Placement.GRAPH_END ? State.IN_GRAPH : State.OUTSIDE), entry);
        graphs.add(words, 0, count);
        state = placement == Placement.GRAPH ? State.IN_GRAPH : State.OUTSIDE;
      }
      default -> code(entry, words, count);
    }
  }

  private void code(GrammarEntry entry, int[] words, int count) {
    boolean line = entry.placement == Placement.LINE;
    if (state == State.IN_GRAPH) {
      graphs.add(words, 0, count);
    } else if (line && state == State.BEFORE_BLOCKS) {
      addToHeader(words, count);
    } else {
      require(state == State.IN_BLOCK || (line && state == State.BETWEEN_BLOCKS), entry);
      definitions.add(words, 0, count);
    }
  }

  private void label(GrammarEntry entry, int[] words) {
    boolean first = state == State.BEFORE_BLOCKS;
    require(first || state == State.BETWEEN_BLOCKS, entry);
    if (first) moveHeaderTo(definitions);
    definitions.add(words, 0, 2);
    if (first) {
      if (spliceCount == splices.length) splices = Arrays.copyOf(splices, spliceCount * 2);
      splices[spliceCount] = definitions.size();
      spliceCount += 2;
    }
    block = words[1];
    state = State.IN_BLOCK;
  }

  private void functionEnd(GrammarEntry entry, int[] words) {
    if (state == State.BEFORE_BLOCKS) {
      if (variables.size() > (spliceCount == 0 ? 0 : splices[spliceCount - 1])) {
        throw new IllegalStateException("function %" + function + " has variables but no block");
      }
      moveHeaderTo(declarations);
      declarations.add(words, 0, 1);
    } else {
      require(state == State.BETWEEN_BLOCKS, entry);
      definitions.add(words, 0, 1);
      splices[spliceCount - 1] = variables.size();
    }
    state = State.OUTSIDE;
  }

  private void addToHeader(int[] words, int count) {
    if (headerSize + count > header.length) {
      header = Arrays.copyOf(header, 2 * header.length + count);
    }
    System.arraycopy(words, 0, header, headerSize, count);
    headerSize += count;
  }

  private void moveHeaderTo(WordBuffer buffer) {
    buffer.add(header, 0, headerSize);
    headerSize = 0;
  }

  private static boolean isBranch(int opcode) {
    return opcode == Codes.OP_BRANCH
        || opcode == Codes.OP_BRANCH_CONDITIONAL
        || opcode == Codes.OP_SWITCH;
  }

  private void require(boolean allowed, GrammarEntry entry) {
    if (!allowed) throw new IllegalStateException(entry.name + " cannot go here: " + situation());
  }

  void requireComplete() {
    if (!isOutside()) throw new IllegalStateException("the module is not complete: " + situation());
  }

  private String situation() {
    return switch (state) {
      case OUTSIDE -> "it is outside a block; no function is open (call function, then label)";
      case BEFORE_BLOCKS -> "function %" + function + " is open and has no block yet (call label)";
      case IN_BLOCK -> "block %" + block + " has no terminator yet";
      case AFTER_MERGE -> "the merge instruction of block %" + block + " needs its branch next";
      case BETWEEN_BLOCKS ->
          "block %" + block + " already has its terminator (call label or functionEnd)";
      case IN_GRAPH -> "a graph is open (call graphEndARM)";
    };
  }

  /** The words of the functions that have no body, which {@link #copyTo} puts first. */
  int declarationsSize() {
    return declarations.size();
  }

  int size() {
    return declarations.size() + definitions.size() + variables.size() + graphs.size();
  }

  void copyTo(int[] target, int start) {
    int at = declarations.copyTo(target, start);
    // The code lands at the far end of its room, and slides back as the variables go in.
    int code = at + variables.size();
    graphs.copyTo(target, definitions.copyTo(target, code));
    int[] locals = new int[variables.size()];
    variables.copyTo(locals, 0);
    int codeDone = 0;
    int localsDone = 0;
    for (int i = 0; localsDone < locals.length; i += 2) {
      System.arraycopy(
          target, code + codeDone, target, at + codeDone + localsDone, splices[i] - codeDone);
      codeDone = splices[i];
      System.arraycopy(
          locals, localsDone, target, at + codeDone + localsDone, splices[i + 1] - localsDone);
      localsDone = splices[i + 1];
    }
  }
}
