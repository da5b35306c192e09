package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.internal.rules.ScalarBits;
import dev.jspirv.spirv.reflect.ModuleDeclarations.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the {@link Reflection} of a module. */
final class Reflector {
  private final ModuleDeclarations globals;
  private final IdAnnotations annotations;
  private final Map<Integer, Instruction> sizeModes = new HashMap<>();
  private final Map<Id, List<Instruction>> modes;
  private final Optional<Id> sizeConstant;

  private record Slot(int set, int binding, Binding.Kind kind) {}

  Reflector(SpirvModule module, Map<Integer, Long> specialization) {
    globals = new ModuleDeclarations(module, specialization);
    annotations = globals.annotations;
    Stream.concat(all(Op.ExecutionMode), all(Op.ExecutionModeId))
        .filter(at -> at.word(2) == ExecutionMode.LocalSize.value() || isSizeById(at))
        .forEach(at -> sizeModes.put(at.word(1), at));
    modes =
        globals.declarations.stream()
            .filter(at -> at.op() == Op.ExecutionMode || at.op() == Op.ExecutionModeId)
            .collect(Collectors.groupingBy(at -> at.operandId(0)));
    sizeConstant =
        globals.declarations.stream()
            .filter(at -> at.op().isConstant())
            .flatMap(at -> at.result().stream())
            .filter(
                id ->
                    annotations.literal(id, Decoration.BuiltIn).orElse(-1)
                        == BuiltIn.WorkgroupSize.value())
            .findFirst();
    if (!specialization.isEmpty()) all(Op.TypeArray).forEach(this::requireElements);
  }

  /** No validator sees the lengths that specialization gives, and drivers crash on such arrays. */
  private void requireElements(Instruction array) {
    long length = globals.constants.length(array.operandId(1)).orElse(1);
    if (length < 1) {
      throw new SpirvException(
          "an array's length is less than 1: %%%d gets %d".formatted(array.word(1), length));
    }
  }

  private static boolean isSizeById(Instruction mode) {
    return mode.word(2) == ExecutionMode.LocalSizeId.value();
  }

  private Stream<Instruction> all(Op op) {
    return globals.declarations.stream().filter(at -> at.op() == op);
  }

  Reflection reflect() {
    AccessAnalysis usage = new AccessAnalysis(globals.module);
    Map<Integer, Access> anywhere = new HashMap<>();
    Map<Instruction, Map<Integer, Access>> byEntry = new LinkedHashMap<>();
    all(Op.EntryPoint).forEach(at -> byEntry.put(at, usage.under(at.operandId(1))));
    for (Map<Integer, Access> accesses : byEntry.values()) {
      accesses.forEach((id, access) -> anywhere.merge(id, access, Access::union));
    }
    List<EntryPoint> entryPoints = new ArrayList<>();
    byEntry.forEach((at, accesses) -> entryPoints.add(entryPoint(at, accesses, anywhere.keySet())));
    return new ReflectionRecord(
        entryPoints,
        bindings(globals.variables, anywhere),
        pushConstants(globals.variables),
        specConstants(),
        all(Op.Capability).flatMap(at -> Capability.fromValue(at.word(1)).stream()).toList(),
        all(Op.Extension).map(at -> at.operandString(0)).toList());
  }

  private EntryPoint entryPoint(
      Instruction at, Map<Integer, Access> accesses, Set<Integer> usedByAny) {
    ExecutionModel model =
        ExecutionModel.fromValue(at.word(1))
            .orElseThrow(
                () ->
                    new BinaryException(at.wordOffset(), "unknown execution model " + at.word(1)));
    List<Variable> used =
        globals.variables.stream().filter(v -> accesses.containsKey(v.id().value())).toList();
    // Another entry point may put a different resource on the same slot.
    List<Variable> views =
        globals.variables.stream()
            .filter(
                v -> accesses.containsKey(v.id().value()) || !usedByAny.contains(v.id().value()))
            .toList();
    StageInterface stage = new StageInterface(globals, at, model, accesses.keySet());
    return new EntryPointRecord(
        at.operandString(2),
        model,
        at.operandId(1),
        workgroupSize(model, at.operandId(1)),
        bindings(views, accesses).stream()
            .filter(b -> b.variables().stream().anyMatch(id -> accesses.containsKey(id.value())))
            .toList(),
        pushConstants(used).stream().findFirst(),
        workgroupMemory(used),
        builtIns(used),
        stage.variables(StorageClass.Input),
        stage.variables(StorageClass.Output),
        modes.getOrDefault(at.operandId(1), List.of()).stream()
            .flatMap(this::declaredMode)
            .toList());
  }

  private Stream<DeclaredMode> declaredMode(Instruction at) {
    List<Integer> operands = new ArrayList<>();
    for (int i = 2; i < at.operandWordCount(); i++) {
      operands.add(at.op() == Op.ExecutionMode ? at.operandWord(i) : modeOperand(at.operandId(i)));
    }
    return ExecutionMode.fromValue(at.operandWord(1))
        .map(mode -> new DeclaredMode(mode, operands))
        .stream();
  }

  private int modeOperand(Id id) {
    Instruction definition = globals.definition(id);
    return definition.op() == Op.TypeFloat
        ? TypeReflector.scalar(definition).bits()
        : (int) globals.constants.scalar(id);
  }

  private Optional<WorkgroupSize> workgroupSize(ExecutionModel model, Id function) {
    boolean hasWorkgroups =
        switch (model) {
          case GLCompute, Kernel, TaskNV, MeshNV, TaskEXT, MeshEXT -> true;
          default -> false;
        };
    ConstantEvaluator constants = globals.constants;
    if (hasWorkgroups && sizeConstant.isPresent()) {
      return size(axis -> (int) constants.component(sizeConstant.get(), axis));
    }
    Instruction mode = sizeModes.get(function.value());
    if (mode == null) return Optional.empty();
    return isSizeById(mode)
        ? size(axis -> (int) constants.scalar(mode.operandId(2 + axis)))
        : size(axis -> mode.operandWord(2 + axis));
  }

  private static Optional<WorkgroupSize> size(IntUnaryOperator along) {
    return Optional.of(
        new WorkgroupSize(along.applyAsInt(0), along.applyAsInt(1), along.applyAsInt(2)));
  }

  /** Blocks in workgroup memory overlap; other variables lie one after another. */
  private long workgroupMemory(List<Variable> used) {
    long blocks = 0;
    long others = 0;
    for (Variable variable : used) {
      if (variable.storage() != StorageClass.Workgroup) continue;
      DataType type = globals.types.of(variable.type());
      if (annotations.has(variable.type(), Decoration.Block)) {
        blocks = Math.max(blocks, type.size());
      } else others = Math.min(globals.types.append(others, type), Long.MAX_VALUE / 2);
    }
    return blocks + others;
  }

  private List<BuiltIn> builtIns(List<Variable> used) {
    Set<BuiltIn> found = new TreeSet<>();
    for (Variable variable : used) {
      Stream.concat(
              Stream.of(annotations.literal(variable.id(), Decoration.BuiltIn)),
              members(variable)
                  .mapToObj(i -> annotations.literal(variable.elementId(), i, Decoration.BuiltIn)))
          .flatMapToInt(OptionalInt::stream)
          .forEach(value -> BuiltIn.fromValue(value).ifPresent(found::add));
    }
    return List.copyOf(found);
  }

  private static IntStream members(Variable variable) {
    Instruction type = variable.element();
    return IntStream.range(0, type.op() == Op.TypeStruct ? type.operandWordCount() : 0);
  }

  private List<PushConstants> pushConstants(List<Variable> variables) {
    List<PushConstants> blocks = new ArrayList<>();
    for (Variable variable : variables) {
      if (variable.storage() == StorageClass.PushConstant
          && globals.types.of(variable.type()) instanceof DataType.Struct block) {
        blocks.add(new PushConstants(nameOf(variable), block, variable.id()));
      }
    }
    return blocks;
  }

  private String nameOf(Variable variable) {
    String own = annotations.name(variable.id());
    boolean block = variable.element().op() == Op.TypeStruct;
    return own.isEmpty() && block ? annotations.name(variable.elementId()) : own;
  }

  private List<Binding> bindings(List<Variable> variables, Map<Integer, Access> accesses) {
    Map<Slot, List<Variable>> slots = new LinkedHashMap<>();
    for (Variable variable : variables) {
      OptionalInt number = annotations.literal(variable.id(), Decoration.Binding);
      Optional<Binding.Kind> kind = globals.kindOf(variable);
      if (number.isEmpty() || kind.isEmpty()) continue;
      int set = annotations.literal(variable.id(), Decoration.DescriptorSet).orElse(0);
      slots
          .computeIfAbsent(new Slot(set, number.getAsInt(), kind.get()), slot -> new ArrayList<>())
          .add(variable);
    }
    return slots.entrySet().stream()
        .map(entry -> binding(entry.getKey(), entry.getValue(), accesses))
        .sorted(Comparator.comparingInt(Binding::set).thenComparingInt(Binding::binding))
        .toList();
  }

  private Binding binding(Slot slot, List<Variable> views, Map<Integer, Access> accesses) {
    boolean writable =
        switch (slot.kind) {
          case STORAGE_BUFFER, STORAGE_IMAGE, STORAGE_TEXEL_BUFFER, OTHER -> true;
          default -> false;
        };
    Access declared = Access.NONE;
    Access used = Access.NONE;
    for (Variable view : views) {
      boolean reads = !forbids(view, Decoration.NonReadable);
      declared =
          declared.union(Access.of(reads, writable && !forbids(view, Decoration.NonWritable)));
      used = used.union(accesses.getOrDefault(view.id().value(), Access.NONE));
    }
    DataType type = globals.types.of(views.getFirst().type());
    double count = 1;
    while (type instanceof DataType.Array || type instanceof DataType.RuntimeArray) {
      count *= type instanceof DataType.Array array ? (double) array.length() : 0;
      type = type instanceof DataType.Array array ? array.element() : elementOf(type);
    }
    return new Binding(
        slot.set,
        slot.binding,
        nameOf(views.getFirst()),
        slot.kind,
        (int) count,
        type,
        declared,
        Access.of(used.reads(), writable && used.writes()),
        views.stream().map(Variable::id).toList());
  }

  private static DataType elementOf(DataType runtimeArray) {
    return ((DataType.RuntimeArray) runtimeArray).element();
  }

  private boolean forbids(Variable variable, Decoration decoration) {
    return annotations.has(variable.id(), decoration)
        || (members(variable).findAny().isPresent()
            && members(variable)
                .allMatch(i -> annotations.has(variable.elementId(), i, decoration)));
  }

  private List<SpecConstant> specConstants() {
    List<SpecConstant> found = new ArrayList<>();
    for (Instruction at : globals.declarations) {
      Op op = at.op();
      if (op != Op.SpecConstant && op != Op.SpecConstantTrue && op != Op.SpecConstantFalse) {
        continue;
      }
      Id id = at.result().orElseThrow();
      OptionalInt specId = annotations.literal(id, Decoration.SpecId);
      if (specId.isPresent()
          && globals.types.of(at.resultType().orElseThrow()) instanceof DataType.Scalar type) {
        long bits = op == Op.SpecConstantTrue ? 1 : 0;
        if (op == Op.SpecConstant) {
          bits = ScalarBits.truncate(ConstantEvaluator.literalBits(at), type.bits());
        }
        found.add(new SpecConstant(specId.getAsInt(), annotations.name(id), type, bits));
      }
    }
    // glslang declares a specialized workgroup size twice.
    Set<SpecConstant> twinsOfNamed = new HashSet<>();
    for (SpecConstant constant : found) {
      if (constant.name().isEmpty()) continue;
      twinsOfNamed.add(
          new SpecConstant(constant.specId(), "", constant.type(), constant.defaultBits()));
    }
    return found.stream()
        .filter(constant -> !twinsOfNamed.contains(constant))
        .distinct()
        .sorted(Comparator.comparingInt(SpecConstant::specId))
        .toList();
  }
}
