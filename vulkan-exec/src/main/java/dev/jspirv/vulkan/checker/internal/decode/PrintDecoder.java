package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.report.DebugFormat;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import java.util.List;
import java.util.stream.IntStream;

/** The one instruction of NonSemantic.DebugPrintf, which prints a line for each invocation. */
final class PrintDecoder {
  private static final int FORMAT = 2;

  private PrintDecoder() {}

  static boolean prints(SourceInstruction s, SymbolTable symbols) {
    return s.op == Op.ExtInst
        && symbols.module.string(s.operand(0)).equals(ModuleIndex.DEBUG_PRINTF);
  }

  /**
   * An undefined value is printed as it happens to be, since the instruction has no effect on
   * results.
   */
  static void translate(SourceInstruction s, SymbolTable symbols) {
    String format = symbols.module.string(s.operand(FORMAT));
    List<SlotValue> values =
        IntStream.range(FORMAT + 1, s.operands()).mapToObj(i -> symbols.operand(s, i)).toList();
    symbols.emitter.emit(
        subgroup -> {
          for (long rest = subgroup.active; rest != 0; rest &= rest - 1) {
            int lane = LaneMasks.first(rest);
            if (subgroup.isHelper(lane)) continue;
            String text =
                DebugFormat.apply(
                    format, values.stream().map(value -> argument(value, subgroup, lane)).toList());
            System.out.println(text.endsWith("\n") ? text.substring(0, text.length() - 1) : text);
          }
        });
  }

  private static DebugFormat.Argument argument(SlotValue value, Subgroup subgroup, int lane) {
    List<Long> scalars =
        IntStream.of(value.slots).mapToObj(slot -> subgroup.registers[slot].lanes[lane]).toList();
    return new DebugFormat.Argument(scalars, value.type.bits(), value.type.scalar().isFloat());
  }
}
