package dev.jspirv.spirv.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpConstant;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.spirv.view.View.OpTypeFloat;
import dev.jspirv.spirv.view.View.OpTypeRuntimeArray;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.spirv.view.View.OpTypeVector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * For a type, the one of the same layout with unsigned integers in place of its floats of some
 * widths.
 */
final class IntegerTwins {
  private final SpirvModule module;
  private final Set<Integer> widths;
  private final Map<Id, Id> twins = new HashMap<>();

  IntegerTwins(SpirvModule module, Set<Integer> widths) {
    this.widths = widths;
    this.module = module;
  }

  /**
   * The twin, declared at the builder's place if it is new; the type itself if it has no such
   * float.
   */
  Id of(Id type, ModuleBuilder b) {
    Id twin = twins.get(type);
    if (twin == null) {
      twin = declare(type, b);
      twins.put(type, twin);
    }
    return twin;
  }

  private Id declare(Id type, ModuleBuilder b) {
    return switch (View.of(module.definition(type).orElseThrow())) {
      case OpTypeFloat real -> widths.contains(real.width()) ? b.typeInt(real.width(), 0) : type;
      case OpTypeVector vector ->
          b.typeVector(of(vector.componentType(), b), vector.componentCount());

      case OpTypeArray array -> {
        Id element = of(array.elementType(), b);
        yield element.equals(array.elementType())
            ? type
            : annotatedLike(type, b.distinct().typeArray(element, array.length()), b);
      }
      case OpTypeRuntimeArray array -> {
        Id element = of(array.elementType(), b);
        yield element.equals(array.elementType())
            ? type
            : annotatedLike(type, b.distinct().typeRuntimeArray(element), b);
      }
      case OpTypeStruct struct -> {
        List<Id> members = struct.memberTypes().stream().map(member -> of(member, b)).toList();
        yield members.equals(struct.memberTypes())
            ? type
            : annotatedLike(type, b.typeStruct(members), b);
      }
      default -> type;
    };
  }

  /** Gives {@code copy} the decorations and names of {@code original}, and returns it. */
  Id annotatedLike(Id original, Id copy, ModuleBuilder b) {
    for (Section section : List.of(Section.DEBUG_NAMES, Section.ANNOTATIONS)) {
      for (Instruction at : module.section(section)) {
        Operand[] operands = at.operands().toArray(new Operand[0]);
        if (operands.length == 0 || !operands[0].equals(original)) continue;
        operands[0] = copy;
        b.emit(at.op(), operands);
      }
    }
    return copy;
  }

  /** The bits of a value of a type as its twin, or with {@code back} the other way. */
  Id convert(Id value, Id type, boolean back, ModuleBuilder b) {
    Id twin = of(type, b);
    if (twin.equals(type)) return value;
    Id target = back ? type : twin;
    List<Id> parts =
        switch (View.of(module.definition(type).orElseThrow())) {
          case OpTypeStruct struct -> struct.memberTypes();
          case OpTypeArray array -> Collections.nCopies(length(array), array.elementType());
          default -> List.of();
        };
    if (parts.isEmpty()) return b.bitcast(target, value);
    List<Id> converted = new ArrayList<>();
    for (Id part : parts) {
      Id taken = b.compositeExtract(back ? of(part, b) : part, value, converted.size());
      converted.add(convert(taken, part, back, b));
    }
    return b.compositeConstruct(target, converted);
  }

  private int length(OpTypeArray array) {
    Instruction length = module.definition(array.length()).orElseThrow();
    if (length.op() == Op.Constant) return (int) new OpConstant(length).bits();
    throw new SpirvException("an array of specialized length is copied whole");
  }
}
