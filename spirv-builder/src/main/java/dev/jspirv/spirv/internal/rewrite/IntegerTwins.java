package dev.jspirv.spirv.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpConstant;
import dev.jspirv.spirv.view.View.OpMemberDecorate;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.spirv.view.View.OpTypeFloat;
import dev.jspirv.spirv.view.View.OpTypeMatrix;
import dev.jspirv.spirv.view.View.OpTypeRuntimeArray;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.spirv.view.View.OpTypeVector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * For a type, the one of the same layout with unsigned integers in place of its floats of some
 * widths. A matrix becomes an array of its columns.
 */
final class IntegerTwins {
  private static final int NO_LAYOUT = -1;
  private static final Set<Decoration> MATRIX_LAYOUT =
      Set.of(Decoration.MatrixStride, Decoration.ColMajor, Decoration.RowMajor);

  /** A type, with the stride that the member around it gives to its matrices. */
  private record Placed(Id type, int matrixStride) {}

  private final IdAnnotations annotations;
  private final SpirvModule module;
  private final Set<Integer> widths;
  private final Map<Placed, Id> twins = new HashMap<>();

  IntegerTwins(SpirvModule module, IdAnnotations annotations, Set<Integer> widths) {
    this.widths = widths;
    this.module = module;
    this.annotations = annotations;
  }

  /**
   * The twin in workgroup memory, declared at the builder's place if it is new; the type itself if
   * it has no such float.
   */
  Id of(Id type, ModuleBuilder b) {
    return of(new Placed(type, NO_LAYOUT), b);
  }

  /**
   * The same for a block, whose layout is explicit.
   *
   * @throws SpirvException if it has a row-major matrix of such floats
   */
  Id ofBlock(Id type, ModuleBuilder b) {
    return of(new Placed(type, 0), b);
  }

  private Id of(Placed placed, ModuleBuilder b) {
    Id twin = twins.get(placed);
    if (twin == null) {
      twin = declare(placed.type(), placed.matrixStride(), b);
      twins.put(placed, twin);
    }
    return twin;
  }

  private Id declare(Id type, int stride, ModuleBuilder b) {
    return switch (View.of(module.definition(type).orElseThrow())) {
      case OpTypeFloat real -> widths.contains(real.width()) ? b.typeInt(real.width(), 0) : type;
      case OpTypeVector vector ->
          b.typeVector(of(vector.componentType(), b), vector.componentCount());
      case OpTypeMatrix matrix -> {
        Id column = of(matrix.columnType(), b);
        if (column.equals(matrix.columnType())) yield type;
        Id count = b.constant(b.typeInt(Integer.SIZE, 0), matrix.columnCount());
        Id columns = b.distinct().typeArray(column, count);
        if (stride != NO_LAYOUT) b.decorate(columns, Decoration.ArrayStride, stride);
        yield columns;
      }
      case OpTypeArray array -> {
        Id element = of(new Placed(array.elementType(), stride), b);
        yield element.equals(array.elementType())
            ? type
            : annotatedLike(type, b.distinct().typeArray(element, array.length()), b);
      }
      case OpTypeRuntimeArray array -> {
        Id element = of(new Placed(array.elementType(), stride), b);
        yield element.equals(array.elementType())
            ? type
            : annotatedLike(type, b.distinct().typeRuntimeArray(element), b);
      }
      case OpTypeStruct struct -> declare(struct, stride != NO_LAYOUT, b);
      default -> type;
    };
  }

  private Id declare(OpTypeStruct struct, boolean laidOut, ModuleBuilder b) {
    Id type = struct.result();
    List<Id> members = new ArrayList<>();
    Set<Integer> changed = new HashSet<>();
    for (Id member : struct.memberTypes()) {
      int i = members.size();
      int stride =
          laidOut ? annotations.literal(type, i, Decoration.MatrixStride).orElse(0) : NO_LAYOUT;
      members.add(of(new Placed(member, stride), b));
      if (members.getLast().equals(member)) continue;
      if (laidOut && annotations.has(type, i, Decoration.RowMajor)) {
        throw new SpirvException("a row-major matrix has no twin of integers");
      }
      changed.add(i);
    }
    if (changed.isEmpty()) return type;
    Predicate<Instruction> describesLostMatrix =
        at ->
            View.of(at) instanceof OpMemberDecorate it
                && changed.contains(it.member())
                && MATRIX_LAYOUT.contains(it.decoration());
    return annotatedLike(type, b.typeStruct(members), describesLostMatrix, b);
  }

  /** Gives {@code copy} the decorations and names of {@code original}, and returns it. */
  Id annotatedLike(Id original, Id copy, ModuleBuilder b) {
    return annotatedLike(original, copy, at -> false, b);
  }

  private Id annotatedLike(Id original, Id copy, Predicate<Instruction> except, ModuleBuilder b) {
    for (Section section : List.of(Section.DEBUG_NAMES, Section.ANNOTATIONS)) {
      for (Instruction at : module.section(section)) {
        Operand[] operands = at.operands().toArray(new Operand[0]);
        if (operands.length == 0 || !operands[0].equals(original) || except.test(at)) continue;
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
          case OpTypeMatrix matrix ->
              Collections.nCopies(matrix.columnCount(), matrix.columnType());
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
