package dev.jspirv.spirv.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.AtomicUpdate;
import dev.jspirv.spirv.view.View.OpAtomicStore;
import dev.jspirv.spirv.view.View.OpConstant;
import dev.jspirv.spirv.view.View.OpTypeFloat;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Carries out atomics on floats of 32 and 64 bits by integer atomics on their bits. Sums, minima
 * and maxima become compare-exchange loops.
 */
public final class FloatAtomics {
  private final ModuleEditor editor;
  private final IntegerMemory memory;
  private final Set<Id> keepingNaN;

  private FloatAtomics(SpirvModule module, Set<Integer> widths, Set<Id> keepingNaN) {
    editor = module.edit();
    memory = new IntegerMemory(module, editor, widths);
    this.keepingNaN = keepingNaN;
  }

  /** The width of the float that an instruction accesses atomically; 0 if it is no such atomic. */
  public static int width(Instruction at) {
    if (!(View.of(at) instanceof View.Atomic atomic)) return 0;
    SpirvModule module = at.module();
    Id value = atomic instanceof OpAtomicStore store ? store.value() : at.result().orElseThrow();
    Instruction type =
        module
            .definition(value)
            .flatMap(Instruction::resultType)
            .flatMap(module::definition)
            .orElseThrow();
    return type.op() == Op.TypeFloat ? new OpTypeFloat(type).width() : 0;
  }

  /**
   * Rewrites the chosen atomics, and all others on a workgroup variable that one of them accesses.
   * A chosen one may be an OpAtomicCompareExchange on a float, which compares bits.
   *
   * @param keepingNaN the results of those minima and maxima in which NaN wins; in others it loses
   * @throws dev.jspirv.spirv.SpirvException if the memory of one cannot be reached as integers
   */
  public static SpirvModule byIntegers(
      SpirvModule module, Predicate<Instruction> chosen, Set<Id> keepingNaN) {
    List<Instruction> atomics =
        module.instructions().stream().filter(at -> width(at) >= Integer.SIZE).toList();
    List<Id> pointers = atomics.stream().filter(chosen).map(FloatAtomics::pointerOf).toList();
    if (pointers.isEmpty()) return module;
    Set<Integer> widths =
        atomics.stream().filter(chosen).map(FloatAtomics::width).collect(Collectors.toSet());
    FloatAtomics rewrite = new FloatAtomics(module, widths, keepingNaN);
    rewrite.memory.open(pointers);
    for (Instruction at : atomics) {
      if (chosen.test(at)
          || (widths.contains(width(at)) && rewrite.memory.isRetyped(pointerOf(at)))) {
        rewrite.replace(at);
      }
    }
    return redeclared(rewrite.editor.build(), widths.contains(Double.SIZE));
  }

  /** Drops the capabilities and extensions of float atomics that nothing uses any more. */
  private static SpirvModule redeclared(SpirvModule module, boolean wide) {
    Set<Capability> used = new HashSet<>();
    for (Instruction at : module.instructions()) {
      if (at.op() != Op.AtomicFAddEXT
          && at.op() != Op.AtomicFMinEXT
          && at.op() != Op.AtomicFMaxEXT) {
        continue;
      }
      used.add(
          Capability.valueOf(
              "AtomicFloat" + width(at) + (at.op() == Op.AtomicFAddEXT ? "AddEXT" : "MinMaxEXT")));
    }
    Set<String> unused =
        new HashSet<>(
            Set.of("SPV_EXT_shader_atomic_float_add", "SPV_EXT_shader_atomic_float_min_max"));
    used.forEach(capability -> unused.removeAll(capability.extensions()));
    ModuleEditor editor = module.edit();
    for (Instruction at : module.instructions()) {
      boolean stale =
          switch (View.of(at)) {
            case View.OpCapability it ->
                it.capability().name().matches("AtomicFloat(32|64).*")
                    && !used.contains(it.capability());
            case View.OpExtension it -> unused.contains(it.name());
            default -> false;
          };
      if (stale) editor.remove(at);
    }
    if (wide) {
      editor.atEnd().capability(Capability.Int64);
      editor.atEnd().capability(Capability.Int64Atomics);
    }
    return editor.build();
  }

  private static Id pointerOf(Instruction atomic) {
    return ((View.Atomic) View.of(atomic)).pointer();
  }

  private void replace(Instruction at) {
    ModuleBuilder b = editor.replacing(at);
    Id integer = b.typeInt(width(at), 0);
    Id old;
    if (View.of(at) instanceof AtomicUpdate update && at.op() != Op.AtomicExchange) {
      old = callLoop(update, b);
    } else {
      Operand[] operands = at.operands().toArray(new Operand[0]);
      operands[0] = bitsAt(pointerOf(at), memory.pathOf(pointerOf(at)), integer, b);
      // The values follow the pointer, the scope and one or two semantics.
      for (int i = at.op() == Op.AtomicCompareExchange ? 4 : 3; i < operands.length; i++) {
        operands[i] = b.bitcast(integer, (Id) operands[i]);
      }
      if (at.op() == Op.AtomicStore) {
        b.emit(Op.AtomicStore, operands);
        return;
      }
      old = b.emitValue(at.op(), integer, operands);
    }
    b.defining(at.result().orElseThrow()).bitcast(at.resultType().orElseThrow(), old);
  }

  private Id bitsAt(Id original, IntegerMemory.Path path, Id integer, ModuleBuilder b) {
    Id pointer = memory.bitsAt(path, integer, b);
    if (memory.isNonUniform(original)) b.decorate(pointer, Decoration.NonUniform);
    return pointer;
  }

  /**
   * The loop is a function, so that no block is split. A pointer to memory cannot be passed, so it
   * takes the indices.
   */
  private Id callLoop(AtomicUpdate update, ModuleBuilder caller) {
    IntegerMemory.Path path = memory.pathOf(update.pointer());
    boolean physical = path.storage() == StorageClass.PhysicalStorageBuffer;
    Set<Id> passed = new LinkedHashSet<>(List.of(update.value()));
    if (physical) passed.add(path.root());
    path.indices().stream()
        .filter(index -> !memory.definition(index).op().isConstant())
        .forEach(passed::add);
    List<Id> types =
        passed.stream().map(id -> memory.definition(id).resultType().orElseThrow()).toList();

    ModuleBuilder b = editor.atEnd();
    Id integer = b.typeInt(width(update.instruction()), 0);
    Id function = b.function(integer, Set.of(), b.typeFunction(integer, types));
    Map<Id, Id> inside = new HashMap<>();
    for (Id id : passed) inside.put(id, b.functionParameter(types.get(inside.size())));
    UnaryOperator<Id> local = id -> inside.getOrDefault(id, id);
    if (physical) b.decorate(local.apply(path.root()), Decoration.Aliased);
    Id entry = b.label();
    var rebuilt =
        new IntegerMemory.Path(
            local.apply(path.root()), path.indices().stream().map(local).toList(), path.storage());
    loop(
        update,
        entry,
        bitsAt(update.pointer(), rebuilt, integer, b),
        local.apply(update.value()),
        b);
    b.functionEnd();
    return caller.functionCall(integer, function, List.copyOf(passed));
  }

  private void loop(AtomicUpdate update, Id entry, Id pointer, Id value, ModuleBuilder b) {
    Id integer = b.typeInt(width(update.instruction()), 0);
    Id relaxed = b.constant(b.typeInt(32, 0), 0);
    Id header = b.newId();
    Id attempt = b.newId();
    Id done = b.newId();
    Id seen = b.newId();
    Id first = b.atomicLoad(integer, pointer, update.memory(), relaxed);
    b.branch(header);

    b.label(header);
    Id old = b.phi(integer, first, entry, seen, attempt);
    Id next = combined(update, old, value, b);
    // Most minima and maxima change nothing, and one that orders nothing is then just the load.
    boolean mayLeave =
        update.instruction().op() != Op.AtomicFAddEXT
            && View.of(memory.definition(update.semantics())) instanceof OpConstant order
            && order.bits() == 0;
    Id changes = mayLeave ? b.iNotEqual(b.typeBool(), next, old) : b.constantTrue(b.typeBool());
    b.loopMerge(done, attempt, Set.of());
    b.branchConditional(changes, attempt, done);

    b.label(attempt);
    b.defining(seen)
        .atomicCompareExchange(
            integer, pointer, update.memory(), update.semantics(), relaxed, next, old);
    b.branchConditional(b.iEqual(b.typeBool(), seen, old), done, header);

    b.label(done);
    b.returnValue(old);
  }

  /**
   * The bits to store. Floats are ordered as integers, so that -0 is below 0 and nothing is
   * flushed.
   */
  private Id combined(AtomicUpdate update, Id old, Id value, ModuleBuilder b) {
    int width = width(update.instruction());
    Id integer = b.typeInt(width, 0);
    if (update.instruction().op() == Op.AtomicFAddEXT) {
      Id sum = b.fAdd(update.resultType(), b.bitcast(update.resultType(), old), value);
      b.decorate(sum, Decoration.NoContraction);
      return b.bitcast(integer, sum);
    }
    Id bool = b.typeBool();
    Id given = b.bitcast(integer, value);
    Id magnitude = b.constantBits(integer, -1L >>> (Long.SIZE + 1 - width));
    Id infinity =
        b.constantBits(
            integer,
            width == Integer.SIZE
                ? Float.floatToRawIntBits(Float.POSITIVE_INFINITY)
                : Double.doubleToRawLongBits(Double.POSITIVE_INFINITY));
    Id signPlace = b.constant(integer, width - 1);
    UnaryOperator<Id> isNaN =
        x -> b.uGreaterThan(bool, b.bitwiseAnd(integer, x, magnitude), infinity);
    UnaryOperator<Id> rank =
        x ->
            b.bitwiseXor(
                integer,
                x,
                b.bitwiseAnd(integer, b.shiftRightArithmetic(integer, x, signPlace), magnitude));
    Op beyond = update.instruction().op() == Op.AtomicFMinEXT ? Op.SLessThan : Op.SGreaterThan;
    Id better = b.emitValue(beyond, bool, rank.apply(given), rank.apply(old));
    boolean nanWins = keepingNaN.contains(update.result());
    Id keeps = isNaN.apply(nanWins ? old : given);
    Id takes = b.logicalOr(bool, isNaN.apply(nanWins ? given : old), better);
    return b.select(integer, keeps, old, b.select(integer, takes, given, old));
  }
}
