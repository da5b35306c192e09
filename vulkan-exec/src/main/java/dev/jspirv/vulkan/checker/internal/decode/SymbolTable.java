package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.emit.TangleTracker;
import dev.jspirv.vulkan.checker.internal.program.MatrixSpread;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What each id of the module stands for, so far: a type, or the slots of a value. */
final class SymbolTable {
  final ModuleIndex module;
  final StepEmitter emitter;
  final VariableDecoder variables;
  final TangleTracker tangles;
  final Freedoms freedoms;

  /** The shape behind each type of cooperative matrix. */
  final IdentityHashMap<DecodedType, MatrixSpread> spreads = new IdentityHashMap<>();

  private final @Nullable DecodedType[] types;
  private final @Nullable SlotValue[] values;

  // A global that cannot be decoded is refused only if the entry point uses it.
  private final Map<Integer, UnsupportedModule> refusals = new HashMap<>();
  private final Map<Integer, SourceInstruction> unusedVariables = new HashMap<>();

  SymbolTable(ModuleIndex module, StepEmitter emitter, StageInputs inputs, Freedoms freedoms) {
    this.freedoms = freedoms;
    tangles = new TangleTracker(emitter);
    this.module = module;
    this.emitter = emitter;
    types = new DecodedType[module.bound()];
    values = new SlotValue[module.bound()];
    variables = new VariableDecoder(this, inputs);
  }

  void defineType(int id, DecodedType type) {
    types[id] = type;
  }

  /** Notes a global variable, which is decoded when it is first used. */
  void declareVariable(SourceInstruction variable) {
    unusedVariables.put(variable.result, variable);
  }

  /** The declaration of a global variable that nothing has used yet. */
  Optional<SourceInstruction> unusedVariable(int id) {
    return Optional.ofNullable(unusedVariables.get(id));
  }

  void refuseIfUsed(int id, UnsupportedModule refusal) {
    refusals.put(id, refusal);
  }

  DecodedType type(int id) {
    // Only a pointer of physical storage is used before its declaration.
    return types[id] == null && !refusals.containsKey(id)
        ? TypeDecoder.announced(id, this)
        : declaredType(id);
  }

  DecodedType declaredType(int id) {
    DecodedType type = types[id];
    if (type != null) return type;
    throw refusals.getOrDefault(id, new UnsupportedModule("a use of %" + id + " before it"));
  }

  DecodedType type(Id id) {
    return type(id.value());
  }

  /** A value, which stays alive up to the current instruction. */
  SlotValue value(int id) {
    SourceInstruction variable = values[id] == null ? unusedVariables.remove(id) : null;
    if (variable != null) define(id, variables.global(variable));
    SlotValue value = values[id];
    if (value == null) {
      throw refusals.getOrDefault(id, new UnsupportedModule("a use of %" + id + " before it"));
    }
    emitter.slots.use(value.slots);
    return value;
  }

  SlotValue value(Id id) {
    return value(id.value());
  }

  SlotValue operand(SourceInstruction s, int index) {
    return value(s.operand(index));
  }

  /** The bits of a scalar constant. */
  long constant(int id) {
    return known(value(id).slot());
  }

  long constant(Id id) {
    return constant(id.value());
  }

  /** The bits in a slot that must be a defined constant. */
  long known(int slot) {
    return emitter
        .slots
        .known(slot)
        .orElseThrow(
            () ->
                new UnsupportedModule("a size, scope or ordering that is not a defined constant"));
  }

  void define(int id, SlotValue value) {
    values[id] = value;
  }

  void define(SourceInstruction s, int... slots) {
    define(s.result, new SlotValue(type(s.type), slots, null));
  }

  /** Defines a result scalar by scalar. */
  void defineEach(SourceInstruction s, IntUnaryOperator slotOfComponent) {
    int[] slots = new int[(int) type(s.type).slots()];
    Arrays.setAll(slots, slotOfComponent);
    define(s, slots);
  }

  /** Defines a result by one operation on each component of one, two or three operands. */
  void map(SourceInstruction s, LaneOperation operation, SlotValue... operands) {
    SlotValue a = operands[0];
    SlotValue b = operands[Math.min(1, operands.length - 1)];
    SlotValue c = operands[operands.length - 1];
    defineEach(s, i -> emitter.apply(operation, a.component(i), b.component(i), c.component(i)));
  }
}
