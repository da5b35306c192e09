package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.WorkgroupSize;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Rewrites a module to run as one piece of a larger dispatch. Six more push constants hold the
 * piece's first workgroup and the size of the whole, and every load of an id takes them in.
 *
 * <p>vkCmdDispatchBase cannot do this: its base counts against the same limit, and it leaves
 * NumWorkgroups at the piece's size.
 */
final class ShiftedIds {
  static final int PUSH_BYTES = 24;

  private static final int MEMBERS = PUSH_BYTES / Integer.BYTES;
  private static final Set<BuiltIn> SHIFTED =
      Set.of(BuiltIn.GlobalInvocationId, BuiltIn.WorkgroupId, BuiltIn.NumWorkgroups);

  /** A pointer to an id, or, where {@code index} is not 0, to one of its components. */
  private record IdPointer(int variable, BuiltIn builtIn, int vectorType, int index) {}

  private final SpirvModule module;
  private final EntryPoint entry;
  private final WordWriter out;
  private final Map<Integer, IdPointer> pointers = new HashMap<>();
  private final int uint;
  private final int block;
  private final int blockType;
  private final int firstMember;
  private final int[] memberIndices = new int[MEMBERS];
  private final int[] workgroupSize = new int[3];
  private int memberPointer;
  private int zero;

  private ShiftedIds(SpirvModule module, EntryPoint entry) {
    this.module = module;
    this.entry = entry;
    out = new WordWriter(module);
    uint =
        module.instructions().stream()
            .filter(WordWriter::isUint)
            .findFirst()
            .map(i -> i.word(1))
            .orElseGet(out::newId);
    Optional<PushConstants> existing = entry.pushConstants();
    block = existing.map(b -> b.variable().value()).orElseGet(out::newId);
    blockType = existing.isPresent() ? pointeeOf(block) : out.newId();
    firstMember = existing.map(b -> b.type().members().size()).orElse(0);
  }

  /**
   * The rewritten module, unless a pointer to an id escapes. The new constants start at {@code
   * offset}.
   */
  static Optional<SpirvModule> apply(SpirvModule module, EntryPoint entry, int offset) {
    return new ShiftedIds(module, entry).rewrite(offset);
  }

  private Optional<SpirvModule> rewrite(int offset) {
    int firstGlobal = module.section(Section.GLOBALS).getFirst().wordOffset();
    boolean inCode = false;
    for (Instruction instruction : module.instructions()) {
      if (instruction.wordOffset() == firstGlobal) decorateBlock(offset);
      if (!inCode && instruction.op() == Op.Function) {
        declareGlobals();
        inCode = true;
      }
      if (!inCode) declaration(instruction);
      else if (!code(instruction)) {
        return Optional.empty();
      }
    }
    return Optional.of(out.finish());
  }

  private void declaration(Instruction instruction) {
    int function = entry.function().value();
    switch (instruction.op()) {
      case EntryPoint -> {
        // Other entry points go, since they may have push constants of their own.
        if (instruction.word(2) != function) return;
        boolean listsBlock = entry.pushConstants().isEmpty() && module.version().minor() >= 4;
        out.copy(instruction, listsBlock ? new int[] {block} : new int[0]);
        return;
      }
      case ExecutionMode, ExecutionModeId -> {
        if (instruction.word(1) != function) return;
      }
      case Decorate -> noteBuiltIn(instruction);
      case TypeStruct -> {
        if (instruction.word(1) == blockType) {
          out.copy(instruction, members());
          return;
        }
      }
      default -> {}
    }
    if (!WordWriter.isUint(instruction)) out.copy(instruction);
  }

  private void noteBuiltIn(Instruction decorate) {
    if (decorate.word(2) != Decoration.BuiltIn.value()) return;
    for (BuiltIn builtIn : SHIFTED) {
      int variable = decorate.word(1);
      if (builtIn.value() == decorate.word(3)) {
        pointers.put(variable, new IdPointer(variable, builtIn, pointeeOf(variable), 0));
      }
    }
  }

  /** Ends the decorations, then puts the unsigned type ahead of the block that now needs it. */
  private void decorateBlock(int offset) {
    if (entry.pushConstants().isEmpty()) out.emit(Op.Decorate, blockType, Decoration.Block.value());
    for (int i = 0; i < MEMBERS; i++) {
      out.emit(
          Op.MemberDecorate, blockType, firstMember + i, Decoration.Offset.value(), offset + 4 * i);
    }
    out.emit(Op.TypeInt, uint, 32, 0);
  }

  private void declareGlobals() {
    int storage = StorageClass.PushConstant.value();
    if (entry.pushConstants().isEmpty()) {
      out.emit(
          Op.TypeStruct,
          IntStream.concat(IntStream.of(blockType), IntStream.of(members())).toArray());
      int pointer = out.newId();
      out.emit(Op.TypePointer, pointer, storage, blockType);
      out.emit(Op.Variable, pointer, block, storage);
    }
    memberPointer = out.newId();
    out.emit(Op.TypePointer, memberPointer, storage, uint);
    zero = out.value(Op.Constant, uint, 0);
    Arrays.setAll(memberIndices, i -> out.value(Op.Constant, uint, firstMember + i));
    WorkgroupSize size = entry.workgroupSize().orElseThrow();
    int[] sizes = {size.x(), size.y(), size.z()};
    Arrays.setAll(workgroupSize, axis -> out.value(Op.Constant, uint, sizes[axis]));
  }

  /** Writes one instruction of a function, and says whether it could. */
  private boolean code(Instruction instruction) {
    switch (instruction.op()) {
      case Load -> {
        IdPointer id = pointers.get(instruction.word(3));
        if (id != null) {
          int type = instruction.word(1);
          int result = instruction.word(2);
          if (id.index == 0) out.emit(Op.CopyObject, type, result, shifted(id));
          else out.emit(Op.VectorExtractDynamic, type, result, shifted(id), id.index);
          return true;
        }
      }
      case AccessChain, InBoundsAccessChain, CopyObject -> {
        IdPointer id = pointers.get(instruction.word(3));
        if (id != null) {
          int index = instruction.wordCount() > 4 ? instruction.word(4) : id.index;
          pointers.put(
              instruction.word(2), new IdPointer(id.variable, id.builtIn, id.vectorType, index));
        }
      }
      case CopyMemory, Store -> {
        if (pointers.containsKey(instruction.word(2))) return false;
      }
      case FunctionCall -> {
        if (IntStream.of(instruction.words()).skip(4).anyMatch(pointers::containsKey)) return false;
      }
      default -> {}
    }
    out.copy(instruction);
    return true;
  }

  private int shifted(IdPointer id) {
    int component = out.definition(id.vectorType).word(2);
    int own = out.value(Op.Load, id.vectorType, id.variable);
    int[] parts = new int[3];
    for (int axis = 0; axis < 3; axis++) {
      boolean total = id.builtIn == BuiltIn.NumWorkgroups;
      int member =
          out.value(Op.AccessChain, memberPointer, block, memberIndices[total ? 3 + axis : axis]);
      int pushed = out.value(Op.Load, uint, member);
      if (id.builtIn == BuiltIn.GlobalInvocationId) {
        pushed = out.value(Op.IMul, uint, pushed, workgroupSize[axis]);
      }
      int local = total ? zero : out.value(Op.CompositeExtract, component, own, axis);
      parts[axis] = out.value(Op.IAdd, component, local, pushed);
    }
    return out.value(Op.CompositeConstruct, id.vectorType, parts);
  }

  private int[] members() {
    return IntStream.generate(() -> uint).limit(MEMBERS).toArray();
  }

  private int pointeeOf(int variable) {
    return out.typeOf(variable).word(3);
  }
}
