package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Contents;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Prints one module, once. The constructor throws if it is malformed. */
public final class ModulePrinter {
  private static final int FLUSH_SIZE = 1 << 16;

  /** Deeper blocks are indented no further, so that the text stays linear in the module. */
  private static final int DEEPEST = 2048;

  private final int[] words;
  private final int style;
  private final int indent;
  private final Survey survey;
  private final TextBuffer out = new TextBuffer(0);
  private final InstructionWriter writer;
  private final Comments comments;
  private @Nullable OutputStream sink;
  private @Nullable BlockNesting blocks;

  public ModulePrinter(Contents module, int style) {
    words = module.words();
    this.style = style;
    indent = has(Style.NO_INDENT) ? 0 : 15;
    survey = new Survey(words, module.plain());
    IdNames names = has(Style.RAW_IDS) && module.plain() != null ? new IdNames(0) : survey();
    writer = new InstructionWriter(words, survey, survey.kinds, names, out, style);
    if (!survey.isDefined(words[3] - 1)) writer.printAsId(words[3] - 1);
    comments = new Comments(words, names, writer, out, style);
  }

  private IdNames survey() {
    IdNames names = new IdNames(has(Style.RAW_IDS) ? 0 : words.length);
    FriendlyNames friendly = has(Style.RAW_IDS) ? null : new FriendlyNames(words, survey, names);
    for (int at = Words.HEADER; at < words.length; ) {
      int end = Words.endOf(words, at);
      if (survey.visit(at, end) && friendly != null) friendly.visit(at);
      at = end;
    }
    // Raw words may be ids, and would go on meaning the old numbers if names were renumbered.
    return survey.hasUnknown() && !has(Style.HANDLE_UNKNOWN_OPCODES) ? new IdNames(0) : names;
  }

  public String toText() {
    out.bytes = SpareBuffer.take((int) Math.min(1 << 28, 256 + 12L * words.length));
    try {
      print();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    String text = out.toString();
    SpareBuffer.giveBack(out.bytes);
    return text;
  }

  public void writeTo(OutputStream stream) throws IOException {
    sink = stream;
    out.bytes = new byte[(int) Math.min(FLUSH_SIZE + 1024, 256 + 12L * words.length)];
    print();
    stream.write(out.bytes, 0, out.size);
  }

  private void print() throws IOException {
    if (!has(Style.NO_HEADER)) header();
    for (int at = Words.HEADER; at < words.length; at += words[at] >>> 16) instruction(at);
    endBlocks();
  }

  private void header() {
    int tool = words[2] >>> 16;
    String generator = Grammar.generatorName(tool);
    out.add("; SPIR-V\n; Version: ").unsigned(words[1] >>> 16 & 0xFF);
    out.add('.').unsigned(words[1] >>> 8 & 0xFF).add("\n; Generator: ").add(generator);
    if (generator.isEmpty()) out.add("Unknown(").unsigned(tool).add(')');
    out.add("; ").unsigned(words[2] & 0xFFFF);
    out.add("\n; Bound: ").unsigned(words[3]).add("\n; Schema: ").unsigned(words[4]).add('\n');
  }

  private void instruction(int at) throws IOException {
    if (has(Style.COMMENTS)) comments.heading(at, indent);
    if (!has(Style.NESTED_INDENT | Style.REORDER_BLOCKS) || !holdBack(at)) line(at, 0);
  }

  /** Keeps a function's blocks until its end shows their structure. */
  private boolean holdBack(int at) throws IOException {
    int opcode = words[at] & 0xFFFF;
    if (opcode == Codes.OP_FUNCTION_END) endBlocks();
    if (opcode == Codes.OP_LABEL && blocks == null) blocks = new BlockNesting(words, survey);
    if (blocks != null) blocks.add(at, at + (words[at] >>> 16));
    return blocks != null;
  }

  private void endBlocks() throws IOException {
    if (blocks == null) return;
    boolean nested = has(Style.NESTED_INDENT);
    for (BlockNesting.Block block : blocks.arrange(has(Style.REORDER_BLOCKS))) {
      if (nested) out.add('\n');
      int nesting = 2 * Math.min(block.depth, DEEPEST);
      for (int at = block.start; at < block.end; at += words[at] >>> 16) {
        line(at, !nested ? 0 : at == block.start ? nesting : nesting + 2);
      }
    }
    blocks = null;
  }

  private void line(int at, int nesting) throws IOException {
    int start = out.size;
    survey.moveTo(at);
    if (!writer.write(at, indent, nesting)) {
      out.add(
          has(Style.HANDLE_UNKNOWN_OPCODES)
              ? "  ; note: ID bound may be incorrect after reassembly"
              : "  ; not in the grammar: assemble with --preserve-numeric-ids");
    } else if (has(Style.OFFSETS | Style.COMMENTS)) {
      comments.trailing(at, start);
    }
    out.add('\n');
    if (out.size >= FLUSH_SIZE && sink != null) {
      sink.write(out.bytes, 0, out.size);
      out.size = 0;
    }
  }

  private boolean has(int options) {
    return (style & options) != 0;
  }
}
