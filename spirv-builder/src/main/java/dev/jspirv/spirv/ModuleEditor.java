package dev.jspirv.spirv;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.Entry;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Placement;
import dev.jspirv.spirv.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects changes to a module, and builds the changed one. The original stays as it is, so it can
 * be walked while changes are made. Whatever is not changed is kept word for word.
 *
 * <p>A new instruction is given as its opcode and <em>all</em> its operands in binary order: the
 * result type, the result, then the rest. They are checked against the grammar at the call.
 */
public final class ModuleEditor {
  private final SpirvModule module;
  private final BitSet removed = new BitSet();

  /** By offset, the strings that go unless a new instruction uses them. */
  private final BitSet spareStrings = new BitSet();

  /** New instructions, by the offset of the old one that they go with. */
  private final Map<Integer, List<int[]>> before = new HashMap<>();

  private final Map<Integer, int[]> replacements = new HashMap<>();
  private final Map<Integer, List<int[]>> after = new HashMap<>();
  private final Map<Section, List<int[]>> appended = new EnumMap<>(Section.class);
  private final Capture capture = new Capture();
  private final Encoder encoder = new Encoder(capture);
  private int bound;

  ModuleEditor(SpirvModule module) {
    this.module = module;
    bound = Math.max(1, module.bound());
  }

  /** An id that the module does not use yet. */
  public Id newId() {
    return new Id(bound++);
  }

  /** Inserts an instruction just before another, after any already inserted there. */
  public ModuleEditor insertBefore(Instruction next, Op op, Operand... operands) {
    return put(before, offsetOf(next), encode(op, operands));
  }

  /** Inserts an instruction after another, and after any already inserted there. */
  public ModuleEditor insertAfter(Instruction previous, Op op, Operand... operands) {
    return put(after, offsetOf(previous), encode(op, operands));
  }

  /** Adds an instruction at the end of its section: a name, a type or a capability, say. */
  public ModuleEditor add(Op op, Operand... operands) {
    int[] words = encode(op, operands);
    Placement placement = Grammar.known(op.value()).placement;
    Section section = Section.of(placement);
    if (section == Section.FUNCTIONS || isLocal(placement, words)) {
      throw new IllegalArgumentException(
          op.spelling() + " is part of a function: use insertBefore or insertAfter");
    }
    return put(appended, section, words);
  }

  /** For the instructions whose operands decide whether they may stand among the globals. */
  private boolean isLocal(Placement placement, int[] words) {
    if (words.length < 4) return false;
    if (placement == Placement.VARIABLE) return words[3] == StorageClass.Function.value();
    if (placement != Placement.EXTENDED) return false;
    int set = capture.setOf(words[3]);
    return set >= 0 && !Grammar.isNonSemantic(set) && !Grammar.isDebugInfo(set);
  }

  /** Puts a new instruction in the place of an old one. */
  public ModuleEditor replace(Instruction old, Op op, Operand... operands) {
    replacements.put(offsetOf(old), encode(op, operands));
    removed.set(old.wordOffset());
    return this;
  }

  /** Removes an instruction. Those that refer to it stay. */
  public ModuleEditor remove(Instruction old) {
    replacements.remove(offsetOf(old));
    removed.set(old.wordOffset());
    return this;
  }

  /**
   * Removes the module's names, sources, lines, OpModuleProcessed and instructions of the
   * debug-info sets, and the strings that nothing else uses.
   */
  public ModuleEditor stripDebugInfo() {
    for (Instruction instruction : DebugInstructions.of(module)) {
      if (instruction.op() == Op.String) {
        spareStrings.set(instruction.wordOffset());
      } else {
        remove(instruction);
      }
    }
    return this;
  }

  /**
   * The module with the changes so far, in the original's byte order.
   *
   * @throws BinaryException if they break a rule of {@link SpirvModule}
   */
  public SpirvModule build() {
    int[] old = module.sharedWords();
    WordBuffer buffer = new WordBuffer();
    buffer.add(old, 0, Words.HEADER);
    Outline outline = new Outline();
    List<Section> waiting = new ArrayList<>(appended.keySet());
    for (int at = Words.HEADER; at < old.length; at += old[at] >>> 16) {
      Section section = outline.next(old[at] & 0xFFFF);
      while (!waiting.isEmpty() && waiting.getFirst().compareTo(section) < 0) {
        write(buffer, appended, waiting.removeFirst());
      }
      write(buffer, before, at);
      if (!spareStrings.get(at) || capture.used.get(old[at + 1])) {
        if (!removed.get(at)) buffer.add(old, at, old[at] >>> 16);
        int[] replacement = replacements.get(at);
        if (replacement != null) buffer.add(replacement, 0, replacement.length);
      }
      write(buffer, after, at);
    }
    for (Section section : waiting) write(buffer, appended, section);
    int[] words = new int[buffer.size()];
    buffer.copyTo(words, 0);
    words[3] = bound;
    return SpirvModule.checked(words, module.byteOrder());
  }

  private <K> ModuleEditor put(Map<K, List<int[]>> changes, K key, int[] instruction) {
    changes.computeIfAbsent(key, unused -> new ArrayList<>()).add(instruction);
    return this;
  }

  private static <K> void write(WordBuffer buffer, Map<K, List<int[]>> changes, K key) {
    for (int[] words : changes.getOrDefault(key, List.of())) buffer.add(words, 0, words.length);
  }

  private int offsetOf(Instruction instruction) {
    if (instruction.module().sharedWords() != module.sharedWords()) {
      throw new IllegalArgumentException("'" + instruction + "' is from another module");
    }
    return instruction.wordOffset();
  }

  private int[] encode(Op op, Operand[] operands) {
    encoder.begin(op.value()).rest(operands).end();
    return capture.instruction;
  }

  private final class Capture implements Encoder.Target {
    int[] instruction = {};

    /** The ids that new instructions mention. */
    final BitSet used = new BitSet();

    /** New instructions by their results. They take the place of the module's own. */
    private final Map<Integer, int[]> defined = new HashMap<>();

    @Override
    public void use(Id id) {
      if (id.value() < 0 || id.value() >= bound) {
        throw new IllegalArgumentException(id + " is neither the module's nor from newId()");
      }
      used.set(id.value());
    }

    @Override
    public int setOf(int importId) {
      int[] words = defined.get(importId);
      if (words == null) return module.definitions().setOf(importId);
      if ((words[0] & 0xFFFF) != Op.ExtInstImport.value()) return Grammar.UNKNOWN_SET;
      return Grammar.setNamed(Words.string(words, 2, words.length));
    }

    @Override
    public int numberType(int typeId) {
      int[] words = defined.get(typeId);
      if (words == null) return module.definitions().numberType(typeId);
      return NumberType.declaredAt(words, 0);
    }

    @Override
    public int selectorType(int valueId) {
      int[] words = defined.get(valueId);
      if (words == null) return numberType(module.definitions().typeOf(valueId));
      return Grammar.known(words[0] & 0xFFFF).hasResultType
          ? numberType(words[1])
          : NumberType.NONE;
    }

    @Override
    public int accept(Entry entry, int[] words) {
      instruction = Arrays.copyOf(words, words[0] >>> 16);
      if (entry.hasResult && entry.resultIndex < instruction.length) {
        defined.put(instruction[entry.resultIndex], instruction);
      }
      return 0;
    }
  }
}
