package dev.jspirv.spirv.internal.parse;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Expected;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.GrammarTable;
import dev.jspirv.spirv.internal.IdMap;
import dev.jspirv.spirv.internal.Imports;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Placement;
import dev.jspirv.spirv.internal.SpecConstantOps;
import dev.jspirv.spirv.internal.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Assembles one text, in one pass. */
public final class TextParser {
  /** In {@link #types}, a type that is not a number. */
  private static final int OTHER_TYPE = -1;

  private final byte[] text;
  private final Lexer lexer;
  private final AssembledWords out;
  private final Literals literals;
  private final IdNumbering ids;
  private final Expected expected = new Expected();
  private final IdMap types;
  private final IdMap typeOfValue;

  private final Imports imports = new Imports();

  private GrammarEntry entry = Grammar.known(Codes.OP_NOP);

  /** Where the current instruction starts in the output, and its result id in the text. */
  private int base;

  private int resultStart;
  private int resultEnd;

  public TextParser(byte[] text, boolean preserveNumericIds) {
    this.text = text;
    lexer = new Lexer(text);
    out = new AssembledWords(text.length / 8);
    literals = new Literals(lexer, out);
    ids = new IdNumbering(text, preserveNumericIds);
    types = new IdMap(IdNumbering.denseLimit(text));
    typeOfValue = new IdMap(IdNumbering.denseLimit(text));
  }

  /** The module's words, with the version left for the caller. */
  public int[] parse() {
    if (text.length == 0) throw lexer.error("there is no assembly text");
    while (!lexer.atEnd()) instruction();
    int[] words = Arrays.copyOf(out.words, out.size);
    words[0] = Words.MAGIC;
    words[3] = ids.bound();
    return words;
  }

  /** Where the text of the instruction that holds a word starts. */
  public int locate(int wordOffset) {
    int start = 0;
    while (!lexer.atEnd() && out.size <= wordOffset) {
      start = lexer.start;
      instruction();
    }
    return start;
  }

  private void instruction() {
    int start = lexer.start;
    resultEnd = 0;
    if (lexer.first() == '%') {
      result();
    } else if (lexer.first() == '!') {
      untypedWords();
      return;
    }
    GrammarEntry found = Grammar.instructions().find(text, lexer.start, lexer.end);
    if (found == null) {
      unknownInstruction();
      return;
    }
    entry = found;
    if (found.hasResult != (resultEnd != 0)) throw wrongResult(start);
    lexer.advance();
    base = out.size;
    out.add(0);
    operands();
    int count = out.size - base;
    if (count > Words.MAX_INSTRUCTION) throw tooLong(start, count);
    out.words[base] = count << 16 | found.value;
    if (found.hasResultType) {
      int value = out.words[base + 2];
      if (typeOfValue.get(value) == 0) typeOfValue.put(value, out.words[base + 1]);
    } else if (found.placement == Placement.TYPE) {
      noteType(start);
    }
  }

  private void result() {
    requireId();
    resultStart = lexer.start + 1;
    resultEnd = lexer.end;
    lexer.advance();
    if (!lexer.is('=')) {
      throw new SyntaxError(
          resultStart - 1,
          lexer.quote(resultStart - 1, resultEnd)
              + " is one operand too many, or lacks the ' = ' and opcode that would define it");
    }
    lexer.advance();
  }

  private void operands() {
    int[] slots = entry.operands;
    int done = 0;
    // Most instructions are a fixed run of ids, which needs no stack of expectations.
    for (; done < entry.leadingIds; done++) {
      if (slots[done] == Codes.KIND_ID_RESULT) {
        out.add(ids.of(resultStart, resultEnd));
      } else if (lexer.first() == '%' && !lexer.atBoundary()) {
        id();
        lexer.advance();
      } else {
        break;
      }
    }
    if (done < slots.length) remainingOperands(done);
  }

  private void remainingOperands(int done) {
    expected.clear();
    expected.push(entry.operands, done);
    while (!expected.isEmpty()) {
      if (lexer.atBoundary()) {
        if (expected.isSatisfied()) return;
        throw missing(expected.take());
      }
      int kind = expected.take();
      if (lexer.first() == '!') {
        // From a raw word on, the grammar no longer applies.
        untypedWord();
        if (expected.isAtResult()) out.add(ids.of(resultStart, resultEnd));
        untypedWords();
        return;
      }
      operand(kind);
      lexer.advance();
    }
  }

  private void operand(int kind) {
    switch (kind) {
      case Codes.KIND_ID_RESULT_TYPE,
          Codes.KIND_ID_REF,
          Codes.KIND_ID_SCOPE,
          Codes.KIND_ID_MEMORY_SEMANTICS ->
          id();
      case Codes.KIND_LITERAL_INTEGER -> literals.number(Literals.WORD);
      case Codes.KIND_LITERAL_FLOAT -> literals.number(Literals.FLOAT);
      case Codes.KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER -> literals.number(literalType());
      case Codes.KIND_LITERAL_STRING -> {
        literals.string();
        if (entry.value == Codes.OP_EXT_INST_IMPORT) noteImport();
      }
      case Codes.KIND_LITERAL_EXT_INST_INTEGER -> extendedInstruction();
      case Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER -> specConstantOperation();
      default -> enumerant(kind);
    }
  }

  private void id() {
    requireId();
    out.add(ids.of(lexer.start + 1, lexer.end));
  }

  private void requireId() {
    if (lexer.first() != '%' || !lexer.plain || lexer.end - lexer.start == 1) throw notAnId();
  }

  private void enumerant(int kind) {
    GrammarTable table = Grammar.kind(kind);
    boolean mask = Grammar.isMask(kind);
    int value = 0;
    int from = lexer.start;
    do {
      int to = mask ? from : lexer.end;
      while (to < lexer.end && text[to] != '|') to++;
      GrammarEntry found = table.find(text, from, to);
      if (found == null) throw misspelt(from, to, Expected.describe(kind), table.names());
      value |= found.value;
      from = to + 1;
    } while (from <= lexer.end);
    out.add(value);
    expected.pushParameters(kind, value);
  }

  private int literalType() {
    int first = out.words[base + 1];
    if (entry.value == Codes.OP_SWITCH) {
      int type = types.get(typeOfValue.get(first));
      if (NumberType.isInteger(type)) return type;
      throw lexer.error("the selector of OpSwitch must be an integer that is defined above it");
    }
    int type = types.get(first);
    if (type != NumberType.NONE && type != OTHER_TYPE) return type;
    throw lexer.error(
        "the type of " + entry.name + " must be an integer or float type that is defined above it");
  }

  private void extendedInstruction() {
    int set = imports.setOf(out.words[base + 3]);
    if (set == Grammar.UNKNOWN_SET) {
      throw lexer.error("the id before " + lexer.quote() + " is not an OpExtInstImport above it");
    }
    GrammarEntry found = set < 0 ? null : Grammar.set(set).find(text, lexer.start, lexer.end);
    if (found != null) {
      out.add(found.value);
      expected.pushExtended(set, found.value);
    } else if (set < 0 || (Grammar.isNonSemantic(set) && lexer.first() <= '9')) {
      out.add(literals.word(0, "the number of a non-semantic instruction"));
      expected.push(Codes.KIND_ID_REF | Expected.ANY_NUMBER);
    } else {
      String what = "an instruction of " + Grammar.importName(set);
      throw misspelt(lexer.start, lexer.end, what, Grammar.set(set).names());
    }
  }

  private void specConstantOperation() {
    String name = lexer.token();
    if (!SpecConstantOps.names().contains(name)) {
      String what = "an operation of OpSpecConstantOp";
      throw misspelt(lexer.start, lexer.end, what, SpecConstantOps.names());
    }
    GrammarTable instructions = Grammar.instructions();
    GrammarEntry operation = instructions.entry(instructions.rowOf("Op".concat(name)));
    out.add(operation.value);
    expected.push(operation.operands, 2);
  }

  private void untypedWords() {
    while (!lexer.atBoundary()) untypedWord();
  }

  private void untypedWord() {
    int first = lexer.first();
    if (first == '!') {
      out.add(literals.word(1, "a 32-bit number after '!'"));
    } else if (first == '%') {
      id();
    } else if (first == '"') {
      literals.string();
    } else if (first >= '+' && first <= '9') {
      literals.untypedNumber();
    } else {
      throw lexer.expected("a number, a string or an id, since names end at a raw word");
    }
    lexer.advance();
  }

  /** Reads {@code OpUnknown(opcode, wordCount)} and a token for each further word. */
  private void unknownInstruction() {
    if (!lexer.token().equals("OpUnknown")) throw notAnOpcode();
    if (resultEnd != 0) {
      throw lexer.error("OpUnknown takes its result id as an operand, not by '='");
    }
    lexer.advance();
    int opcode = halfWordAfter('(', 0, "an opcode from 0 to 65535");
    int count = halfWordAfter(',', 1, "a word count from 1 to 65535");
    punctuation(')');
    out.add(count << 16 | opcode);
    for (int missing = count - 1; missing > 0; missing--) {
      if (lexer.atBoundary()) {
        throw new SyntaxError(lexer.previousEnd, "OpUnknown needs " + missing + " more operands");
      }
      untypedWord();
    }
  }

  private int halfWordAfter(char punctuation, int least, String what) {
    punctuation(punctuation);
    int value = literals.word(0, what);
    if (value < least || value > 0xFFFF) throw lexer.expected(what);
    lexer.advance();
    return value;
  }

  private void punctuation(char mark) {
    if (!lexer.is(mark)) throw lexer.expected("'" + mark + "' in OpUnknown(opcode, wordCount)");
    lexer.advance();
  }

  private void noteImport() {
    if (imports.setOf(out.words[base + 1]) != Grammar.UNKNOWN_SET) throw definedTwice();
    if (imports.add(out.words, base, out.size) == Grammar.UNKNOWN_SET) {
      String what = "a known extended instruction set";
      throw misspelt(lexer.start + 1, lexer.end - 1, what, Grammar.importNames());
    }
  }

  private void noteType(int start) {
    int id = out.words[base + 1];
    if (types.get(id) != 0) throw definedTwice();
    int type = NumberType.declaredAt(out.words, base);
    if (type != NumberType.NONE && out.size - base > 4) {
      throw new SyntaxError(start, entry.name + " has too many operands");
    }
    int family = NumberType.family(type);
    if (family == NumberType.UNKNOWN_FLOAT) {
      throw new SyntaxError(start, "this float encoding is unknown; write the type as OpUnknown");
    }
    int width = family == NumberType.BFLOAT16 ? 16 : 8;
    if (family > NumberType.IEEE_FLOAT && NumberType.width(type) != width) {
      throw new SyntaxError(start, "a float of this encoding has " + width + " bits");
    }
    types.put(id, type == NumberType.NONE ? OTHER_TYPE : type);
  }

  private SyntaxError missing(int kind) {
    if (kind == Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER && lexer.atOpcode()) {
      String name = lexer.token().substring(2);
      if (SpecConstantOps.names().contains(name)) {
        return lexer.error(entry.name + " names its operation without 'Op': write '" + name + "'");
      }
    }
    return new SyntaxError(
        lexer.previousEnd, entry.name + " also needs " + Expected.describe(kind));
  }

  /** Advice for a token that the habits of other languages put here, or nothing. */
  private String habit() {
    String token = lexer.token();
    if (token.startsWith("//") || token.startsWith("/*")) return "; a comment starts with ';'";
    if (token.startsWith("|")) return "; the bits of a mask are joined by '|' with no spaces";
    return token.equals(",") ? "; operands are separated by spaces alone" : "";
  }

  private SyntaxError definedTwice() {
    String id = lexer.quote(resultStart - 1, resultEnd);
    return new SyntaxError(resultStart - 1, id + " is already defined");
  }

  private SyntaxError wrongResult(int start) {
    return new SyntaxError(
        start,
        entry.hasResult
            ? entry.name + " defines an id: write '%name = " + entry.name + " ...'"
            : entry.name + " defines no id: remove the '%name ='");
  }

  private SyntaxError tooLong(int start, int count) {
    return new SyntaxError(start, entry.name + " has " + count + " words; the limit is 65535");
  }

  private SyntaxError notAnId() {
    if (lexer.first() != '%') {
      return lexer.error("expected an id such as %name, found " + lexer.quote() + habit());
    }
    String advice = lexer.token().contains("=") ? ", and '=' needs a space on each side" : "";
    return lexer.error(
        lexer.quote() + " is not an id: letters, digits and '_' follow the '%'" + advice);
  }

  private SyntaxError notAnOpcode() {

    List<String> names = new ArrayList<>(Grammar.instructions().names());
    names.add("OpUnknown");
    if (lexer.atOpcode()) return misspelt(lexer.start, lexer.end, "an opcode", names);
    String token = lexer.token();
    String hint = habit();
    if (names.contains("Op" + token)) hint = "; did you mean 'Op" + token + "'?";
    if (token.regionMatches(true, 0, "Op", 0, 2)) hint = Spelling.hint(token, names);
    String what = resultEnd != 0 ? "an opcode" : "the start of an instruction";
    return lexer.error("expected " + what + ", found " + lexer.quote() + hint);
  }

  private SyntaxError misspelt(int from, int to, String what, List<String> names) {
    String wrong = new String(text, from, to - from, StandardCharsets.UTF_8);
    String shown = from == to ? "an empty name" : lexer.quote(from, to);
    return new SyntaxError(from, shown + " is not " + what + Spelling.hint(wrong, names));
  }
}
