package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Rewrites a module so that an index outside a fixed-size array becomes 0. A CPU driver keeps local
 * and workgroup arrays in the JVM's own address space, and robust access covers buffers alone.
 * SwiftShader leaves atomics out of that too, so their indices into buffers are guarded as well.
 */
final class SafeIndices {
  private static final Set<Integer> BUFFER_CLASSES =
      Set.of(
          StorageClass.Uniform.value(),
          StorageClass.StorageBuffer.value(),
          StorageClass.PhysicalStorageBuffer.value());

  private final SpirvModule module;
  private final WordWriter out;
  private final Map<List<Integer>, Integer> constants = new HashMap<>();
  private final Set<Integer> atomicPointers = new HashSet<>();
  private int bool;
  private int uint;

  private SafeIndices(SpirvModule module) {
    this.module = module;
    out = new WordWriter(module);
  }

  static SpirvModule apply(SpirvModule module) {
    return new SafeIndices(module).rewrite();
  }

  private SpirvModule rewrite() {
    // Backwards, so that a chain is known to be an atomic's before its base is met.
    for (Instruction instruction : module.instructions().reversed()) {
      Op op = instruction.op();
      if (op == Op.AtomicStore) atomicPointers.add(instruction.word(1));
      else if (op.name().startsWith("Atomic")
          || (isChain(instruction) && atomicPointers.contains(instruction.word(2)))) {
        atomicPointers.add(instruction.word(3));
      }
    }
    for (Instruction instruction : module.instructions()) {
      if (instruction.op() == Op.TypeBool) bool = instruction.word(1);
      if (WordWriter.isUint(instruction)) uint = instruction.word(1);
      if (isChain(instruction)) {
        chain(instruction);
      } else {
        out.copy(instruction);
      }
    }
    return out.finish();
  }

  private void chain(Instruction chain) {
    int[] operands = Arrays.copyOfRange(chain.words(), 1, chain.wordCount());
    Instruction type = definition(typeOf(operands[2]).word(3));
    boolean atomic = atomicPointers.contains(operands[1]);
    boolean unguarded = atomic || !BUFFER_CLASSES.contains(typeOf(operands[2]).word(2));
    for (int i = 3; i < operands.length; i++) {
      Instruction index = definition(operands[i]);
      boolean picksDescriptor = i == 3 && definition(operands[2]).op() == Op.Variable;
      if (type.op() == Op.TypeArray && (unguarded || picksDescriptor)) {
        operands[i] = withinArray(index, definition(type.word(3)));
      }
      if (unguarded && (type.op() == Op.TypeVector || type.op() == Op.TypeMatrix)) {
        operands[i] = within(index, type.word(3));
      }
      if (type.op() == Op.TypeRuntimeArray && atomic) {
        operands[i] =
            withinBuffer(index, i == 3 ? definition(operands[2]) : chain, i == 3 ? 5 : i + 1);
      }
      int member = type.op() == Op.TypeStruct && index.op() == Op.Constant ? index.word(3) : 0;
      type = definition(type.word(2 + member));
    }
    out.emit(chain.op(), operands);
  }

  /**
   * {@code toArray} leads to the array with its first {@code words} words, if it starts at the
   * block.
   */
  private int withinBuffer(Instruction index, Instruction toArray, int words) {
    if (!isChain(toArray) || words != 5 || toArray.wordCount() < words) return index.word(2);
    Instruction pointer = typeOf(toArray.word(3));
    boolean physical = pointer.word(2) == StorageClass.PhysicalStorageBuffer.value();
    if (physical || definition(pointer.word(3)).op() != Op.TypeStruct || widthOf(index) != 32) {
      return index.word(2);
    }
    if (uint == 0) {
      uint = out.newId();
      out.declare(Op.TypeInt, uint, 32, 0);
    }
    return guarded(
        index,
        out.value(Op.ArrayLength, uint, toArray.word(3), definition(toArray.word(4)).word(3)));
  }

  private static boolean isChain(Instruction instruction) {
    return instruction.op() == Op.AccessChain || instruction.op() == Op.InBoundsAccessChain;
  }

  private int withinArray(Instruction index, Instruction length) {
    if (length.op() == Op.Constant) return within(index, length.word(3));
    int bound = length.word(2);
    if (typeOf(bound).word(2) != widthOf(index)) {
      bound = out.value(Op.SConvert, index.word(1), bound);
    }
    return guarded(index, bound);
  }

  private int within(Instruction index, int count) {
    boolean known = index.op() == Op.Constant && index.wordCount() == 4;
    if (known && Integer.compareUnsigned(index.word(3), count) < 0) return index.word(2);
    // A narrow index is signed, so a count above its range bars the negative ones alone.
    int width = widthOf(index);
    boolean beyond = width < 32 && count >= 1 << (width - 1);
    boolean signed = typeOf(index.word(2)).word(3) == 1;
    int bound = beyond ? (signed ? -1 : 1) << (width - 1) : count;
    return guarded(index, constant(index.word(1), bound));
  }

  private int guarded(Instruction index, int bound) {
    if (bool == 0) {
      bool = out.newId();
      out.declare(Op.TypeBool, bool);
    }
    int inside = out.value(Op.ULessThan, bool, index.word(2), bound);
    return out.value(Op.Select, index.word(1), inside, index.word(2), constant(index.word(1), 0));
  }

  private int constant(int type, int value) {
    return constants.computeIfAbsent(
        List.of(type, value),
        key -> {
          int id = out.newId();
          if (definition(type).word(2) == 64) out.declare(Op.Constant, type, id, value, 0);
          else out.declare(Op.Constant, type, id, value);
          return id;
        });
  }

  private int widthOf(Instruction index) {
    return definition(index.word(1)).word(2);
  }

  private Instruction typeOf(int value) {
    return definition(definition(value).word(1));
  }

  private Instruction definition(int id) {
    return module.definition(new Id(id)).orElseThrow();
  }
}
