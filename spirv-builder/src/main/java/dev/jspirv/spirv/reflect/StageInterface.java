package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.reflect.ModuleDeclarations.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;

/** Finds an entry point's inputs and outputs, by Vulkan's rules of "Location Assignment". */
final class StageInterface {
  private static final List<Decoration> QUALIFIERS =
      List.of(
          Decoration.Flat,
          Decoration.NoPerspective,
          Decoration.Centroid,
          Decoration.Sample,
          Decoration.Patch,
          Decoration.Invariant,
          Decoration.RelaxedPrecision);

  private final ModuleDeclarations globals;
  private final IdAnnotations annotations;
  private final ExecutionModel model;
  private final Set<Operand> listed;
  private final Set<Integer> used;

  /** Structs share their members' types, so each is counted once. */
  private final IdentityHashMap<DataType, Integer> counted = new IdentityHashMap<>();

  StageInterface(
      ModuleDeclarations globals, Instruction entry, ExecutionModel model, Set<Integer> used) {
    this.globals = globals;
    annotations = globals.annotations;
    this.model = model;
    List<Operand> operands = entry.operands();
    listed = new HashSet<>(operands.subList(3, operands.size()));
    this.used = used;
  }

  /** The inputs or the outputs, by location. */
  List<StageVariable> variables(StorageClass storage) {
    List<StageVariable> found = new ArrayList<>();
    for (Variable variable : globals.variables) {
      if (variable.storage() == storage && listed.contains(variable.id())) add(variable, found);
    }
    found.sort(
        Comparator.comparingInt(StageVariable::location)
            .thenComparingInt(StageVariable::index)
            .thenComparingInt(StageVariable::component));
    return found;
  }

  private void add(Variable variable, List<StageVariable> found) {
    Id id = variable.id();
    Id type = variable.type();
    Instruction declared = globals.definition(type);
    if (declared.op() == Op.TypeArray && isPerVertex(variable)) type = declared.operandId(0);
    OptionalInt location = annotations.literal(id, Decoration.Location);
    if (annotations.has(type, Decoration.Block)
        && globals.types.of(type) instanceof DataType.Struct block) {
      addMembers(id, type, block, found);
    } else if (location.isPresent()) {
      DataType held = globals.types.of(type);
      found.add(
          new StageVariableRecord(
              annotations.name(id),
              location.getAsInt(),
              locationsOf(held),
              annotations.literal(id, Decoration.Component).orElse(0),
              annotations.literal(id, Decoration.Index).orElse(0),
              held,
              qualifiers(decoration -> annotations.has(id, decoration)),
              used.contains(id.value()),
              id,
              OptionalInt.empty()));
    }
  }

  /** A member with no location follows the one before it. */
  private void addMembers(Id variable, Id type, DataType.Struct block, List<StageVariable> found) {
    OptionalInt next = annotations.literal(variable, Decoration.Location);
    for (int i = 0; i < block.members().size(); i++) {
      int place = i;
      OptionalInt own = annotations.literal(type, place, Decoration.Location);
      if (own.isPresent()) next = own;
      if (next.isEmpty()) continue;
      DataType.Member member = block.members().get(place);
      int count = locationsOf(member.type());
      found.add(
          new StageVariableRecord(
              member.name(),
              next.getAsInt(),
              count,
              annotations.literal(type, place, Decoration.Component).orElse(0),
              0,
              member.type(),
              qualifiers(
                  each -> annotations.has(variable, each) || annotations.has(type, place, each)),
              used.contains(variable.value()),
              variable,
              OptionalInt.of(place)));
      next = OptionalInt.of(next.getAsInt() + count);
    }
  }

  private static Set<Decoration> qualifiers(Predicate<Decoration> present) {
    Set<Decoration> found = EnumSet.noneOf(Decoration.class);
    QUALIFIERS.stream().filter(present).forEach(found::add);
    return Collections.unmodifiableSet(found);
  }

  private boolean isPerVertex(Variable variable) {
    boolean input = variable.storage() == StorageClass.Input;
    boolean patch =
        annotations.has(variable.id(), Decoration.Patch)
            || annotations.has(variable.elementId(), 0, Decoration.Patch);
    return switch (model) {
      case TessellationControl -> !patch;
      case TessellationEvaluation -> input && !patch;
      case Geometry -> input;
      case MeshEXT, MeshNV -> !input;
      case Fragment -> annotations.has(variable.id(), Decoration.PerVertexKHR);
      default -> false;
    };
  }

  private int locationsOf(DataType type) {
    Integer known = counted.get(type);
    if (known != null) return known;
    double count =
        switch (type) {
          case DataType.Vector vector -> vector.size() > 16 ? 2 : 1;
          case DataType.Matrix matrix -> matrix.columns() * locationsOf(matrix.column());
          case DataType.Array array -> (double) array.length() * locationsOf(array.element());
          case DataType.Struct struct ->
              struct.members().stream().mapToDouble(member -> locationsOf(member.type())).sum();
          default -> 1;
        };
    counted.put(type, (int) count);
    return (int) count;
  }
}
