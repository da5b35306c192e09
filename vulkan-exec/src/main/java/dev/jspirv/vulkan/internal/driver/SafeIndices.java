package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * Rewrites a module so that an index outside a fixed-size array, or an array of descriptors,
 * becomes 0. A CPU driver keeps those arrays in the JVM's own address space, and robust access
 * covers buffers alone. SwiftShader leaves out of that both atomics and buffers that differ from
 * lane to lane, so their indices are guarded as well.
 */
final class SafeIndices {
  private static final Set<Integer> BUFFER_CLASSES =
      Set.of(
          StorageClass.Uniform.value(),
          StorageClass.StorageBuffer.value(),
          StorageClass.PhysicalStorageBuffer.value());

  /** More storage buffers than SwiftShader binds at once. */
  private static final int MOST_LENGTHS = 256;

  private final SpirvModule module;
  private final Map<Id, Integer> descriptors;
  private final WordWriter out;
  private final boolean nonUniform;
  private final Set<Integer> atomicPointers = new HashSet<>();

  /** For each pointer derived from another: the first pointer, then all the guarded indices. */
  private final Map<Integer, List<Integer>> paths = new HashMap<>();

  /** The index that each guarded one stands for. */
  private final Map<Integer, Instruction> originals = new HashMap<>();

  private SafeIndices(SpirvModule module, Map<Id, Integer> descriptors) {
    this.module = module;
    this.descriptors = descriptors;
    out = new WordWriter(module);
    nonUniform =
        module.section(Section.CAPABILITIES).stream()
            .anyMatch(declared -> declared.word(1) == Capability.ShaderNonUniform.value());
  }

  /** {@code descriptors} has the number bound to each variable that is an array of them. */
  static SpirvModule apply(SpirvModule module, Map<Id, Integer> descriptors) {
    return new SafeIndices(module, descriptors).rewrite();
  }

  private SpirvModule rewrite() {
    // Backwards, so that a chain is known to be an atomic's before its base is met.
    for (Instruction instruction : module.instructions().reversed()) {
      Op op = instruction.op();
      if (op == Op.AtomicStore) atomicPointers.add(instruction.word(1));
      else if (op.name().startsWith("Atomic")
          || (derives(instruction) && atomicPointers.contains(instruction.word(2)))) {
        atomicPointers.add(instruction.word(3));
      }
    }
    for (Instruction instruction : module.instructions()) {
      if (derives(instruction)) {
        chain(instruction);
      } else if (instruction.op() == Op.ArrayLength) {
        arrayLength(instruction);
      } else {
        out.copy(instruction);
      }
    }
    return out.finish();
  }

  /** A copy of a pointer counts as a chain with no indices. */
  private boolean derives(Instruction instruction) {
    return switch (instruction.op()) {
      case AccessChain, InBoundsAccessChain -> true;
      case CopyObject -> out.definition(instruction.word(1)).op() == Op.TypePointer;
      default -> false;
    };
  }

  private void chain(Instruction chain) {
    int[] operands = Arrays.copyOfRange(chain.words(), 1, chain.wordCount());
    List<Integer> path = new ArrayList<>(paths.getOrDefault(operands[2], List.of(operands[2])));
    Instruction base = out.typeOf(operands[2]);
    Instruction type = out.definition(base.word(3));
    boolean atomic = atomicPointers.contains(operands[1]);
    for (int i = 3; i < operands.length; i++) {
      Instruction index = out.definition(operands[i]);
      boolean first = path.size() == 1;
      boolean unguarded = atomic || diverges(path) || !BUFFER_CLASSES.contains(base.word(2));
      switch (type.op()) {
        case TypeArray -> {
          if (unguarded || first) operands[i] = withinArray(index, out.definition(type.word(3)));
        }
        case TypeVector, TypeMatrix -> {
          if (unguarded) operands[i] = within(index, type.word(3));
        }
        case TypeRuntimeArray -> {
          if (first) operands[i] = withinDescriptors(index, path.getFirst(), type);
          if (!first && unguarded) operands[i] = withinBuffer(index, path);
        }
        default -> {}
      }
      path.add(operands[i]);
      // SwiftShader looks for this on the index, which is now another.
      if (first && operands[i] != index.word(2) && diverges(path)) {
        out.decorate(operands[i], Decoration.NonUniform);
      }
      int member = type.op() == Op.TypeStruct && index.op() == Op.Constant ? index.word(3) : 0;
      type = out.definition(type.word(2 + member));
    }
    paths.put(operands[1], path);
    out.emit(chain.op(), operands);
  }

  private int withinDescriptors(Instruction index, int pointer, Instruction array) {
    Integer count = descriptors.get(new Id(pointer));
    if (count != null) return within(index, count);
    boolean indirect =
        out.definition(pointer).op() != Op.Variable
            && descriptors.keySet().stream()
                .anyMatch(variable -> out.typeOf(variable.value()).word(3) == array.word(1));
    if (indirect) {
      throw new DeviceException(
          Reason.UNSUPPORTED,
          "on a CPU driver, an array of descriptors with no length cannot be passed to a function"
              + " or selected: index its variable, or give it a length");
    }
    return index.word(2);
  }

  /** Whether the lanes of a subgroup may be in different buffers. */
  private boolean diverges(List<Integer> path) {
    return nonUniform
        && path.size() > 1
        && descriptors.containsKey(new Id(path.getFirst()))
        && original(path.get(1)).op() != Op.Constant;
  }

  /** The length of a member of the block that {@code path} leads to, unless it cannot be had. */
  private OptionalInt length(List<Integer> path, int member) {
    int root = path.getFirst();
    int uint = out.uint();
    if (path.size() == 1) return OptionalInt.of(out.value(Op.ArrayLength, uint, root, member));
    Instruction pointer = out.typeOf(root);
    int toBlock =
        out.type(Op.TypePointer, pointer.word(2), out.definition(pointer.word(3)).word(2));
    IntUnaryOperator lengthAt =
        which ->
            out.value(
                Op.ArrayLength, uint, out.value(Op.AccessChain, toBlock, root, which), member);
    int chosen = path.get(1);
    if (!diverges(path)) return OptionalInt.of(lengthAt.applyAsInt(chosen));
    // SwiftShader crashes if asked for the length through such a pointer, so each is asked in turn.
    int count = descriptors.getOrDefault(new Id(root), 0);
    if (count > MOST_LENGTHS) return OptionalInt.empty();
    Instruction like = original(chosen);
    int length = out.constant(uint, 0);
    for (int i = 0; i < count; i++) {
      int picked = out.value(Op.IEqual, out.bool(), chosen, constantLike(like, i));
      length =
          out.value(Op.Select, uint, picked, lengthAt.applyAsInt(out.constant(uint, i)), length);
    }
    return OptionalInt.of(length);
  }

  private void arrayLength(Instruction query) {
    List<Integer> path = paths.getOrDefault(query.word(3), List.of());
    OptionalInt length = diverges(path) ? length(path, query.word(4)) : OptionalInt.empty();
    if (length.isEmpty()) out.copy(query);
    else out.emit(Op.CopyObject, query.word(1), query.word(2), length.getAsInt());
  }

  /** {@code path} leads to the run-time array at the end of a block. */
  private int withinBuffer(Instruction index, List<Integer> path) {
    if (out.typeOf(path.getFirst()).word(2) == StorageClass.PhysicalStorageBuffer.value()) {
      return index.word(2);
    }
    OptionalInt known =
        length(path.subList(0, path.size() - 1), out.definition(path.getLast()).word(3));
    if (known.isEmpty()) return index.word(2);
    int length = known.getAsInt();
    int width = widthOf(index);
    if (width < 32) {
      return guarded(index, out.value(Op.SConvert, out.uint(), index.word(2)), length);
    }
    if (width > 32) length = out.value(Op.SConvert, index.word(1), length);
    return guarded(index, index.word(2), length);
  }

  private int withinArray(Instruction index, Instruction length) {
    if (length.op() == Op.Constant) return within(index, length.word(3));
    int bound = length.word(2);
    if (out.typeOf(bound).word(2) != widthOf(index)) {
      bound = out.value(Op.SConvert, index.word(1), bound);
    }
    return guarded(index, index.word(2), bound);
  }

  private int within(Instruction index, int count) {
    boolean known = index.op() == Op.Constant && index.wordCount() == 4;
    if (known && Integer.compareUnsigned(index.word(3), count) < 0) return index.word(2);
    // A narrow index is signed, so a count above its range bars the negative ones alone.
    int width = widthOf(index);
    boolean beyond = width < 32 && count >= 1 << (width - 1);
    boolean signed = out.typeOf(index.word(2)).word(3) == 1;
    int bound = beyond ? (signed ? -1 : 1) << (width - 1) : count;
    return guarded(index, index.word(2), constantLike(index, bound));
  }

  /** The index if {@code compared}, which is the index at the bound's width, is below it. */
  private int guarded(Instruction index, int compared, int bound) {
    int inside = out.value(Op.ULessThan, out.bool(), compared, bound);
    int safe = out.value(Op.Select, index.word(1), inside, index.word(2), constantLike(index, 0));
    originals.put(safe, index);
    return safe;
  }

  private Instruction original(int index) {
    Instruction unguarded = originals.get(index);
    return unguarded == null ? out.definition(index) : unguarded;
  }

  private int constantLike(Instruction index, int value) {
    return widthOf(index) == 64
        ? out.constant(index.word(1), value, 0)
        : out.constant(index.word(1), value);
  }

  private int widthOf(Instruction index) {
    return out.definition(index.word(1)).word(2);
  }
}
