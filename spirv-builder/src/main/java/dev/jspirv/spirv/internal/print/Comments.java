package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.IdMap;
import dev.jspirv.spirv.internal.Placement;

/** Prints the headings between instructions, and the aligned comments after them. */
final class Comments {
  private static final int FIRST_COLUMN = 50;
  private static final int LAST_KEPT_COLUMN = 256;

  private final int[] words;
  private final IdNames names;
  private final InstructionWriter writer;
  private final TextBuffer out;
  private final int style;

  /** Each id's OpDecorate instructions, as a linked list of offsets. */
  private final IdMap firstDecoration = new IdMap(0);

  private final IdMap lastDecoration = new IdMap(0);
  private final IdMap nextDecoration = new IdMap(0);
  private boolean annotationsBegun;
  private boolean debugBegun;
  private boolean typesBegun;
  private int column;

  Comments(int[] words, IdNames names, InstructionWriter writer, TextBuffer out, int style) {
    this.words = words;
    this.names = names;
    this.writer = writer;
    this.out = out;
    this.style = style;
  }

  void heading(int at, int indent) {
    GrammarEntry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry == null) return;
    Placement placement = entry.placement;
    boolean debug =
        placement == Placement.SOURCE
            || placement == Placement.NAME
            || placement == Placement.PROCESS
            || placement == Placement.LINE;
    if (placement == Placement.FUNCTION) {
      if ((style & Style.NESTED_INDENT) != 0) out.add('\n');
      names.write(out.add('\n').spaces(indent).add("; Function "), words[at + 2]);
      out.add('\n');
    } else if (placement == Placement.ANNOTATION && !entry.hasResult && !annotationsBegun) {
      annotationsBegun = true;
      out.add('\n').spaces(indent).add("; Annotations\n");
    } else if (debug && !debugBegun) {
      debugBegun = true;
      out.add('\n').spaces(indent).add("; Debug Information\n");
    } else if (placement == Placement.TYPE && !typesBegun && opensTypes(entry)) {
      typesBegun = true;
      out.add('\n').spaces(indent).add("; Types, variables and constants\n");
    }
  }

  /** spirv-dis does not count the types of Intel's extensions. */
  private static boolean opensTypes(GrammarEntry type) {
    return !type.name.endsWith("INTEL");
  }

  /** Comments the instruction that has just been printed from {@code lineStart}. */
  void trailing(int at, int lineStart) {
    GrammarEntry entry = Grammar.known(words[at] & 0xFFFF);
    boolean explain = (style & Style.COMMENTS) != 0;
    if (explain && entry.value == Codes.OP_DECORATE) remember(at);
    boolean offset = (style & Style.OFFSETS) != 0;
    boolean name = explain && entry.value == Codes.OP_NAME;
    int decoration = entry.hasResult ? firstDecoration.get(words[at + entry.resultIndex]) : 0;
    if (!offset && !name && decoration == 0) {
      column = 0;
      return;
    }
    align(lineStart);
    int start = out.size;
    if (offset) {
      out.add(' ');
      writer.paint(InstructionWriter.GREY);
      out.add('0').add('x').hex(at * 4L, 8);
      writer.paint(InstructionWriter.RESET);
    }
    if (name) out.add(offset ? ", id %" : " id %").unsigned(words[at + 1]);
    for (; decoration != 0; decoration = nextDecoration.get(decoration)) {
      if (out.size > start) out.add(',');
      writer.decoration(decoration);
    }
  }

  private void remember(int at) {
    int target = words[at + 1];
    int last = lastDecoration.get(target);
    if (last == 0) firstDecoration.put(target, at);
    if (last != 0) nextDecoration.put(last, at);
    lastDecoration.put(target, at);
  }

  /** Lines up with the comment above, at a multiple of four. */
  private void align(int lineStart) {
    int length = 0;
    boolean escape = false;
    for (int i = lineStart; i < out.size; i++) {
      escape |= out.bytes[i] == '\033';
      if (!escape) length++;
      escape &= out.bytes[i] != 'm';
    }
    int aligned = (Math.max(length + 2, Math.max(column, FIRST_COLUMN)) + 3) & ~3;
    column = Math.min(aligned, LAST_KEPT_COLUMN);
    out.spaces(aligned - length).add(';');
  }
}
