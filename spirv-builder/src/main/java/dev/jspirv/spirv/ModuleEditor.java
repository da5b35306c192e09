package dev.jspirv.spirv;

import dev.jspirv.spirv.Patch.Side;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Placement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects changes to a module, and builds the changed one. The original stays as it is, so it can
 * be walked while changes are made. Whatever is not changed is kept word for word. Not thread-safe.
 *
 * <p>{@link #before}, {@link #after}, {@link #replacing} and {@link #atEnd} each give a {@link
 * ModuleBuilder} that writes into the module:
 *
 * <pre>{@code
 * ModuleBuilder b = editor.replacing(add.instruction());
 * b.defining(add.result()).fMul(type, add.operand1(), b.constant(type, 2.0));
 * }</pre>
 *
 * <ul>
 *   <li>An instruction goes at the builder's place, after those already written there. If it
 *       belongs to another section, it goes at the end of that one. A Function variable goes at the
 *       start of its function.
 *   <li>Types, constants, strings, imports, capabilities and extensions are interned against the
 *       module's own, except for structs, specialization constants and decorated arrays or
 *       constants. One that stands later than the builder's place moves up to it.
 *   <li>{@code defining} takes a new id, or the result of a removed or replaced instruction.
 *   <li>Code at a place may end its block and open others, so its structure is left to a validator.
 * </ul>
 *
 * <p>The methods that take an {@link Op} are for an opcode chosen at run time. They take
 * <em>all</em> its operands in binary order: the result type, the result, then the rest. They check
 * them against the grammar, and intern nothing.
 */
public final class ModuleEditor {
  private final SpirvModule module;
  private final Patch patch;
  private final PatchInterner interner;
  private final Capture capture = new Capture();
  private final Encoder encoder = new Encoder(capture);

  /** By offset, the copies that {@link #substitute} has made. */
  private final Map<Integer, int[]> substituted = new HashMap<>();

  ModuleEditor(SpirvModule module) {
    this.module = module;
    patch = new Patch(module.sharedWords(), module.definitions(), module.byteOrder());
    interner = new PatchInterner(patch);
  }

  /** An id that the module does not use yet. */
  public Id newId() {
    return new Id(patch.newId());
  }

  /** A builder that writes just before an instruction. */
  public ModuleBuilder before(Instruction next) {
    return builder(offsetOf(next), Side.BEFORE);
  }

  /** A builder that writes just after an instruction. */
  public ModuleBuilder after(Instruction previous) {
    return builder(offsetOf(previous), Side.AFTER);
  }

  /** Removes an instruction, and gives a builder that writes in its place. */
  public ModuleBuilder replacing(Instruction old) {
    remove(old);
    return builder(old.wordOffset(), Side.INSTEAD);
  }

  /** A builder that writes at the end of each section: declarations, and whole functions. */
  public ModuleBuilder atEnd() {
    return builder(InsertionPoint.AT_END, Side.AFTER);
  }

  /**
   * Makes an instruction refer to {@code replacement} wherever it referred to {@code old}. Several
   * ids of one instruction can be substituted in turn.
   *
   * @throws IllegalArgumentException if it does not refer to {@code old}
   * @throws IllegalStateException if it has been removed or replaced
   */
  public ModuleEditor substitute(Instruction user, Id old, Id replacement) {
    int offset = offsetOf(user);
    patch.use(replacement);
    List<Integer> references = user.referencesTo(old);
    if (references.isEmpty()) {
      throw new IllegalArgumentException("'" + user + "' does not refer to " + old);
    }
    int[] words = substituted.get(offset);
    if (words == null) {
      if (patch.isRemoved(offset)) {
        throw new IllegalStateException("'" + user + "' has been removed or replaced");
      }
      words = user.words();
      patch.remove(offset);
      patch.add(Patch.place(offset, Side.INSTEAD), words);
      patch.define(Grammar.known(user.opcode()), words);
      substituted.put(offset, words);
    }
    for (int index : references) words[index] = replacement.value();
    return this;
  }

  /** Inserts an instruction just before another, after any already inserted there. */
  public ModuleEditor insertBefore(Instruction next, Op op, Operand... operands) {
    return put(Patch.place(offsetOf(next), Side.BEFORE), encode(op, operands));
  }

  /** Inserts an instruction after another, and after any already inserted there. */
  public ModuleEditor insertAfter(Instruction previous, Op op, Operand... operands) {
    return put(Patch.place(offsetOf(previous), Side.AFTER), encode(op, operands));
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
    return put(patch.endOf(section), words);
  }

  /** For the instructions whose operands decide whether they may stand among the globals. */
  private boolean isLocal(Placement placement, int[] words) {
    if (words.length < 4) return false;
    if (placement == Placement.VARIABLE) return words[3] == StorageClass.Function.value();
    if (placement != Placement.EXTENDED) return false;
    int set = patch.setOf(words[3]);
    return set >= 0 && !Grammar.isNonSemantic(set) && !Grammar.isDebugInfo(set);
  }

  /** Puts a new instruction in the place of an old one. */
  public ModuleEditor replace(Instruction old, Op op, Operand... operands) {
    long place = Patch.place(offsetOf(old), Side.INSTEAD);
    int[] words = encode(op, operands);
    return remove(old).put(place, words);
  }

  /** Removes an instruction. Those that refer to it stay. */
  public ModuleEditor remove(Instruction old) {
    patch.remove(offsetOf(old));
    substituted.remove(old.wordOffset());
    return this;
  }

  /**
   * Removes the module's names, sources, lines, OpModuleProcessed and instructions of the
   * debug-info sets, and the strings that nothing else uses.
   */
  public ModuleEditor stripDebugInfo() {
    for (Instruction instruction : DebugInstructions.of(module)) {
      if (instruction.op() == Op.String) {
        patch.removeUnlessUsed(instruction.wordOffset());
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
   * @throws IllegalStateException if a builder left a function open, or used a new id that is not
   *     defined
   */
  public SpirvModule build() {
    return SpirvModule.checked(patch.toWords(), module.byteOrder());
  }

  private ModuleBuilder builder(int offset, Side side) {
    return new ModuleBuilder(module.version(), new InsertionPoint(patch, interner, offset, side));
  }

  private ModuleEditor put(long place, int[] instruction) {
    GrammarEntry entry = Grammar.known(instruction[0] & 0xFFFF);
    patch.add(place, instruction);
    patch.define(entry, instruction);
    if (instruction.length > 1) interner.noteChosen(entry, instruction, place);
    return this;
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

  /** Keeps the instruction last encoded, whose result the caller has chosen. */
  private final class Capture implements Encoder.Target {
    int[] instruction = {};

    @Override
    public void use(Id id) {
      patch.use(id);
    }

    @Override
    public int setOf(int importId) {
      return patch.setOf(importId);
    }

    @Override
    public int numberType(int typeId) {
      return patch.numberType(typeId);
    }

    @Override
    public int selectorType(int valueId) {
      return patch.selectorType(valueId);
    }

    @Override
    public int accept(GrammarEntry entry, int[] words) {
      instruction = Arrays.copyOf(words, words[0] >>> 16);
      return 0;
    }
  }
}
