package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Rewrites a module to look up each access through a physical pointer in an {@link AddressTable}.
 * To a CPU driver such a pointer is a plain address in the JVM's process.
 */
final class SafeAddresses {
  private final SpirvModule module;
  private final WordWriter out;
  private final AddressLookup lookup;

  private SafeAddresses(SpirvModule module, long table) {
    this.module = module;
    out = new WordWriter(module);
    lookup = new AddressLookup(out, table);
  }

  /** {@code table} is the table's own address. */
  static SpirvModule apply(SpirvModule module, Map<Integer, Long> constants, long table) {
    return new SafeAddresses(module, table).rewrite(constants);
  }

  private SpirvModule rewrite(Map<Integer, Long> constants) {
    Set<Integer> accessed = new HashSet<>();
    for (Instruction instruction : module.instructions()) {
      for (int place : physicalOperands(instruction)) {
        accessed.add(out.typeOf(instruction.word(place)).word(3));
      }
    }
    if (accessed.isEmpty()) return module;
    Map<Integer, DataType> layouts = TypeSizes.of(module, constants, accessed);
    for (Instruction instruction : module.instructions()) {
      int[] places = physicalOperands(instruction);
      if (places.length == 0) {
        out.copy(instruction);
        continue;
      }
      int[] operands = operandsOf(instruction);
      for (int place : places) {
        int pointer = instruction.word(place);
        DataType type = Objects.requireNonNull(layouts.get(out.typeOf(pointer).word(3)));
        operands[place - 1] = guarded(pointer, type);
      }
      out.emit(instruction.op(), operands);
    }
    lookup.define();
    return out.finish();
  }

  /** The words of an instruction that are physical pointers through which it reads or writes. */
  private int[] physicalOperands(Instruction instruction) {
    IntStream places =
        switch (instruction.op()) {
          case Load -> IntStream.of(3);
          case Store, AtomicStore -> IntStream.of(1);
          case CopyMemory -> IntStream.of(1, 2);
          case ExtInst ->
              out.calls(instruction, GlslStd450.Modf, GlslStd450.Frexp)
                  ? IntStream.of(6)
                  : IntStream.empty();
          default ->
              instruction.op().name().startsWith("Atomic") ? IntStream.of(3) : IntStream.empty();
        };
    int physical = StorageClass.PhysicalStorageBuffer.value();
    return places.filter(i -> out.typeOf(instruction.word(i)).word(2) == physical).toArray();
  }

  /**
   * A matrix's layout travels with the chain of accesses that leads to it, and a cast would lose
   * it. So the start of the chain is moved, and the chain is followed again.
   */
  private int guarded(int pointer, DataType type) {
    long bytes = leastBytes(type);
    if (bytes > AddressTable.SINK_BYTES / 2) {
      throw new DeviceException(
          Reason.LIMIT,
          "a CPU driver cannot copy %s, of %d bytes, through a physical pointer at once"
              .formatted(type.describe(), bytes));
    }
    Deque<Instruction> links = new ArrayDeque<>();
    int start = pointer;
    while (isLink(out.definition(start))) {
      links.push(out.definition(start));
      start = links.getFirst().word(3);
    }
    int moved = lookup.call(start, pointer, (int) bytes);
    for (Instruction link : links) {
      int[] operands = Arrays.copyOfRange(link.words(), 3, link.wordCount());
      operands[0] = moved;
      moved = out.value(link.op(), link.word(1), operands);
    }
    return moved;
  }

  private static boolean isLink(Instruction instruction) {
    return switch (instruction.op()) {
      case AccessChain, InBoundsAccessChain, PtrAccessChain, CopyObject -> true;
      default -> false;
    };
  }

  /** Outside its struct a matrix has no stride, and too large a guess would bar a sound access. */
  private static long leastBytes(DataType type) {
    return switch (type) {
      case DataType.Matrix matrix -> matrix.columns() * matrix.column().size();
      case DataType.Array array ->
          array.size() - array.element().size() + leastBytes(array.element());
      default -> type.size();
    };
  }

  private static int[] operandsOf(Instruction instruction) {
    return Arrays.copyOfRange(instruction.words(), 1, instruction.wordCount());
  }
}
