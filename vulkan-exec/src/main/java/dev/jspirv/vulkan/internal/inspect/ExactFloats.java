package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpExecutionMode;
import dev.jspirv.spirv.view.View.OpTypeFloat;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * An entry point in exact mode: it preserves special values, lets no sum or product be contracted,
 * and says nothing else of its floats.
 *
 * @param widths those of its float types
 * @param roundedWidths those in which it computes a result that may need rounding
 */
public record ExactFloats(Set<Integer> widths, Set<Integer> roundedWidths) {
  public static Optional<ExactFloats> of(SpirvModule module, Id entry) {
    Set<Integer> widths = new TreeSet<>();
    for (Instruction at : module.section(Section.EXECUTION_MODES)) {
      OpExecutionMode mode = new OpExecutionMode(at);
      if (!mode.entryPoint().equals(entry)) continue;
      if (mode.is(ExecutionMode.SignedZeroInfNanPreserve)) widths.add(mode.literal(0));
      if (mode.is(ExecutionMode.RoundingModeRTE) || mode.is(ExecutionMode.RoundingModeRTZ)) {
        return Optional.empty();
      }
    }
    if (widths.isEmpty()) return Optional.empty();
    Set<Id> uncontracted = new HashSet<>();
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      if (!(View.of(at) instanceof OpDecorate note)) continue;
      if (note.is(Decoration.NoContraction)) uncontracted.add(note.target());
      if (note.is(Decoration.FPFastMathMode)) return Optional.empty();
    }
    Declarations declarations = new Declarations(module);
    Set<Integer> rounded = new TreeSet<>();
    for (Instruction at : new ReachableCode(module, entry).instructions()) {
      if (!rounds(at.op())) continue;
      Id result = at.result().orElseThrow();
      if (contracts(at.op()) && !uncontracted.contains(result)) return Optional.empty();
      Instruction type = declarations.declaredType(result);
      while (type.op() == Op.TypeMatrix || type.op() == Op.TypeVector) {
        type = declarations.part(type, 0);
      }
      if (type.op() == Op.TypeFloat && new OpTypeFloat(type).floatingPointEncoding().isEmpty()) {
        rounded.add(new OpTypeFloat(type).width());
      }
    }
    return widths.containsAll(rounded)
        ? Optional.of(new ExactFloats(widths, rounded))
        : Optional.empty();
  }

  private static boolean contracts(Op op) {
    return op == Op.FAdd || op == Op.FSub || op == Op.FMul;
  }

  /**
   * What Vulkan's "Precision of Individual Operations" calls correctly rounded, or builds on it.
   */
  private static boolean rounds(Op op) {
    return switch (op) {
      case FAdd, FSub, FMul, FConvert, ConvertSToF, ConvertUToF, Dot, OuterProduct -> true;
      case VectorTimesScalar, VectorTimesMatrix -> true;
      case MatrixTimesScalar, MatrixTimesVector, MatrixTimesMatrix -> true;
      default -> false;
    };
  }
}
