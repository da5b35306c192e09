package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Definitions;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Words;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A module's words, with the instructions that an editor has added and removed. */
@SuppressWarnings("EnumOrdinal") // Sections are declared in the order that they are written.
final class Patch {
  /** The places about one instruction of the original, in their order. */
  enum Side {
    BEFORE,
    INSTEAD,
    /** For variables, which must open the block of a label. */
    FIRST_AFTER,
    AFTER
  }

  private static final int SECTIONS = Section.values().length;

  /** An instruction has a place for the end of each section that it follows, then its sides. */
  private static final int PLACES = SECTIONS + Side.values().length;

  final int[] original;
  final Definitions definitions;
  final ByteOrder byteOrder;

  /** Whole new functions. They follow the original's. */
  final Bodies functions = new Bodies();

  /** New instructions by their places, which are numbered in the order of the new module. */
  private final TreeMap<Long, List<int[]>> added = new TreeMap<>();

  /** New instructions by their results. They take the place of the original's. */
  private final Map<Integer, int[]> defined = new HashMap<>();

  /** By offset. */
  private final BitSet removed = new BitSet();

  /** By offset, the strings that go unless a new instruction uses them. */
  private final BitSet spareStrings = new BitSet();

  /** The ids that new instructions mention. */
  private final BitSet used = new BitSet();

  /** Those that a builder mentioned before they were defined. */
  private final BitSet awaited = new BitSet();

  /** By the offset of each function, that of its first label, or 0. Filled on first use. */
  private final TreeMap<Integer, Integer> firstLabels = new TreeMap<>();

  private int @Nullable [] sectionEnds;
  private int generator;
  private int bound;

  Patch(int[] original, Definitions definitions, ByteOrder byteOrder) {
    this.original = original;
    this.definitions = definitions;
    this.byteOrder = byteOrder;
    generator = original[2];
    bound = Math.max(1, original[3]);
  }

  static long place(int offset, Side side) {
    return (long) offset * PLACES + SECTIONS + side.ordinal();
  }

  long endOf(Section section) {
    return (long) sectionEnds()[section.ordinal()] * PLACES + section.ordinal();
  }

  /** The section of the original's instruction at an offset. */
  Section sectionAt(int offset) {
    for (Section section : Section.values()) {
      if (offset < sectionEnds()[section.ordinal()]) return section;
    }
    throw new IllegalArgumentException("no instruction starts at word " + offset);
  }

  /** The offset at which the original's functions start, or would. */
  int codeStart() {
    return sectionEnds()[Section.GLOBALS.ordinal()];
  }

  /** The place for new variables of the function that has the instruction at an offset. */
  long variablesOf(int offset) {
    if (firstLabels.isEmpty()) {
      int function = 0;
      for (int at = codeStart(); at < original.length; at = after(at)) {
        int opcode = original[at] & 0xFFFF;
        if (opcode == Codes.OP_FUNCTION) function = at;
        if (firstLabels.getOrDefault(function, 0) != 0) continue;
        firstLabels.put(function, opcode == Codes.OP_LABEL ? at : 0);
      }
    }
    Map.Entry<Integer, Integer> label = firstLabels.floorEntry(offset);
    if (label == null || label.getValue() == 0) {
      throw new IllegalStateException("a function with no block can have no variables");
    }
    return place(label.getValue(), Side.FIRST_AFTER);
  }

  int newId() {
    return bound++;
  }

  void generator(int word) {
    generator = word;
  }

  /** Adds an instruction after any that are at its place already. */
  void add(long place, int[] instruction) {
    List<int[]> there = added.get(place);
    if (there == null) {
      there = new ArrayList<>();
      added.put(place, there);
    }
    there.add(instruction);
  }

  /** The new instructions at a place. */
  List<int[]> at(long place) {
    return added.getOrDefault(place, List.of());
  }

  /** Takes back what {@link #add} put at a place. */
  void withdraw(long place, int[] instruction) {
    List<int[]> there = added.get(place);
    if (there != null) there.remove(instruction);
  }

  /** Notes the id that a new instruction defines, if it defines one. */
  void define(GrammarEntry entry, int[] instruction) {
    if (entry.hasResult && entry.resultIndex < instruction.length) {
      defined.put(instruction[entry.resultIndex], instruction);
    }
  }

  /** Removes an instruction of the original, and whatever had replaced it. */
  void remove(int offset) {
    removed.set(offset);
    long place = place(offset, Side.INSTEAD);
    for (int[] gone : at(place)) {
      GrammarEntry entry = Grammar.instruction(gone[0] & 0xFFFF);
      if (entry != null && entry.hasResult && entry.resultIndex < gone.length) {
        defined.remove(gone[entry.resultIndex], gone);
      }
    }
    added.remove(place);
  }

  boolean isRemoved(int offset) {
    return removed.get(offset);
  }

  void removeUnlessUsed(int stringOffset) {
    spareStrings.set(stringOffset);
  }

  /** Whether a new instruction is still what defines an id. */
  boolean isDefinedBy(int id, int[] instruction) {
    return Arrays.equals(defined.get(id), instruction);
  }

  boolean isId(int id) {
    return id > 0 && id < bound;
  }

  boolean isDefined(int id) {
    int offset = definitions.offsetOf(id);
    return (offset != 0 && !removed.get(offset)) || defined.containsKey(id);
  }

  void use(Id id) {
    if (!isId(id.value())) {
      throw new IllegalArgumentException(id + " is neither the module's nor from newId()");
    }
    used.set(id.value());
  }

  /** Makes {@link #toWords} throw unless a new id has been defined by then. */
  void await(int id) {
    if (id >= original[3] && !defined.containsKey(id)) awaited.set(id);
  }

  int setOf(int importId) {
    int[] words = defined.get(importId);
    if (words == null) return definitions.setOf(importId);
    if ((words[0] & 0xFFFF) != Codes.OP_EXT_INST_IMPORT) return Grammar.UNKNOWN_SET;
    return Grammar.setNamed(Words.string(words, 2, words.length));
  }

  int numberType(int typeId) {
    int[] words = defined.get(typeId);
    return words == null ? definitions.numberType(typeId) : NumberType.declaredAt(words, 0);
  }

  int selectorType(int valueId) {
    int[] words = defined.get(valueId);
    if (words == null) return numberType(definitions.typeOf(valueId));
    return Grammar.known(words[0] & 0xFFFF).hasResultType ? numberType(words[1]) : NumberType.NONE;
  }

  int[] toWords() {
    functions.requireComplete();
    for (int id = awaited.nextSetBit(0); id >= 0; id = awaited.nextSetBit(id + 1)) {
      if (!isDefined(id)) throw new IllegalStateException("%" + id + " is used but not defined");
    }
    TreeMap<Long, List<int[]>> all = new TreeMap<>(added);
    if (functions.size() > 0) {
      int[] code = new int[functions.size()];
      functions.copyTo(code, 0);
      int split = functions.declarationsSize();
      // A function with no body must precede those that have one.
      append(all, endOf(Section.GLOBALS), Arrays.copyOf(code, split));
      append(all, endOf(Section.FUNCTIONS), Arrays.copyOfRange(code, split, code.length));
    }
    int most = original.length;
    for (List<int[]> there : all.values()) {
      for (int[] instruction : there) most += instruction.length;
    }
    int[] words = Arrays.copyOf(Arrays.copyOf(original, Words.HEADER), most);
    words[2] = generator;
    words[3] = bound;
    return Arrays.copyOf(words, merge(all, words));
  }

  private static void append(Map<Long, List<int[]>> all, long place, int[] code) {
    List<int[]> there = new ArrayList<>(all.getOrDefault(place, List.of()));
    there.add(code);
    all.put(place, there);
  }

  /** Writes the old and the new instructions after the header, and returns where they end. */
  private int merge(SortedMap<Long, List<int[]>> all, int[] words) {
    int size = Words.HEADER;
    int at = Words.HEADER;
    for (Map.Entry<Long, List<int[]>> there : all.entrySet()) {
      for (; at < original.length && place(at, Side.INSTEAD) <= there.getKey(); at = after(at)) {
        size = keep(at, words, size);
      }
      for (int[] instruction : there.getValue()) {
        System.arraycopy(instruction, 0, words, size, instruction.length);
        size += instruction.length;
      }
    }
    for (; at < original.length; at = after(at)) size = keep(at, words, size);
    return size;
  }

  private int keep(int at, int[] words, int size) {
    if (removed.get(at) || (spareStrings.get(at) && !used.get(original[at + 1]))) return size;
    int count = original[at] >>> 16;
    System.arraycopy(original, at, words, size, count);
    return size + count;
  }

  /** The offset of the original's next instruction. */
  int after(int offset) {
    return offset + (original[offset] >>> 16);
  }

  /** For each section, the offset of the first instruction that belongs to a later one. */
  private int[] sectionEnds() {
    if (sectionEnds != null) return sectionEnds;
    int[] ends = new int[SECTIONS];
    int ended = 0;
    SectionTracker tracker = new SectionTracker();
    for (int at = Words.HEADER; at < original.length; at = after(at)) {
      int section = tracker.next(original[at] & 0xFFFF).ordinal();
      while (ended < section) ends[ended++] = at;
    }
    Arrays.fill(ends, ended, SECTIONS, original.length);
    sectionEnds = ends;
    return ends;
  }
}
