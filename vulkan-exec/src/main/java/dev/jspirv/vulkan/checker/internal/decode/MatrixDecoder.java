package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.CooperativeMatrixLayout;
import dev.jspirv.spirv.grammar.CooperativeMatrixOperands;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.MatrixSpread;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.LoadStoreSteps;
import dev.jspirv.vulkan.checker.internal.steps.MatrixSteps;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;

/**
 * The instructions of SPV_KHR_cooperative_matrix. A lane's elements are slots like those of a
 * vector, so the other decoders serve for arithmetic, conversions and indexing.
 */
final class MatrixDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;

  MatrixDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    switch (s.op) {
      case CompositeConstruct, ConstantComposite, SpecConstantComposite -> {
        if (!symbols.spreads.containsKey(symbols.type(s.type))) return false;
        int element = symbols.operand(s, 0).slot();
        symbols.defineEach(s, i -> element);
      }
      case CooperativeMatrixLengthKHR ->
          symbols.define(s, emitter.constant(symbols.type(s.operand(0)).slots()));
      case CooperativeMatrixLoadKHR -> {
        var load = new View.OpCooperativeMatrixLoadKHR(s.instruction);
        DecodedType type = symbols.type(s.type);
        int[] slots = emitter.slots.fresh(type.slots());
        transfer(
            new SlotValue(type, slots, null),
            load.pointer(),
            load.memoryLayout(),
            load.stride(),
            false);
        symbols.define(s, slots);
      }
      case CooperativeMatrixStoreKHR -> {
        var store = new View.OpCooperativeMatrixStoreKHR(s.instruction);
        transfer(
            symbols.value(store.object()),
            store.pointer(),
            store.memoryLayout(),
            store.stride(),
            true);
      }
      case CooperativeMatrixMulAddKHR -> multiplyAdd(s);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Each lane moves its own elements, so bounds and races are checked as for any access. */
  private void transfer(
      SlotValue matrix, Id pointerId, Id layoutId, Optional<Id> strideId, boolean writes) {
    SlotValue pointer = AddressDecoder.resolved(symbols, symbols.value(pointerId), 1);
    SlotValue stride =
        symbols.value(strideId.orElseThrow(() -> new UnsupportedModule("a matrix with no stride")));
    long layout = symbols.constant(layoutId);
    if (layout > CooperativeMatrixLayout.ColumnMajorKHR.value()) {
      throw new UnsupportedModule("the matrix layout " + layout);
    }
    DecodedType.Pointer type = (DecodedType.Pointer) pointer.type;
    var place =
        new MatrixSteps.Place(
            pointer.slot(),
            stride.slot(),
            stride.type.bits(),
            type.target().slots() * type.target().bits() / Byte.SIZE,
            layout == CooperativeMatrixLayout.RowMajorKHR.value());
    MatrixSpread spread = spreadOf(matrix);
    int bytes = matrix.type.bits() / Byte.SIZE;
    emitter.emit(MatrixSteps.checkAccess(place, spread, bytes, writes, emitter.site()));
    AccessInstruction access =
        symbols.variables.access(
            pointer,
            writes ? AccessInstruction.Kind.WRITE : AccessInstruction.Kind.READ,
            VariableDecoder.space(type.storage()),
            bytes);
    DataLayout element = new DataLayout.Leaf(bytes);
    int at = emitter.slots.fresh();
    for (int i = 0; i < matrix.slots.length; i++) {
      int[] slot = {matrix.slots[i]};
      emitter.emit(MatrixSteps.locate(at, place, spread, i, bytes));
      emitter.emit(
          writes
              ? LoadStoreSteps.store(access, at, element, slot)
              : LoadStoreSteps.load(access, at, element, slot, false));
    }
  }

  private void multiplyAdd(SourceInstruction s) {
    int options = s.operands() > 3 ? s.operand(3) : 0;
    Predicate<CooperativeMatrixOperands> has = option -> (options & option.value()) != 0;
    MatrixSteps.Operand a =
        operand(
            symbols.operand(s, 0), has.test(CooperativeMatrixOperands.MatrixASignedComponentsKHR));
    MatrixSteps.Operand b =
        operand(
            symbols.operand(s, 1), has.test(CooperativeMatrixOperands.MatrixBSignedComponentsKHR));
    MatrixSteps.Operand c =
        operand(
            symbols.operand(s, 2), has.test(CooperativeMatrixOperands.MatrixCSignedComponentsKHR));
    DecodedType type = symbols.type(s.type);
    long mask = LaneMasks.below(type.bits());
    LongBinaryOperator finish = (sum, addend) -> (sum + addend) & mask;
    if (type.scalar().isFloat()) {
      IeeeFormat format = type.precision();
      finish =
          (sum, addend) ->
              format.encode(Double.longBitsToDouble(sum) + Double.longBitsToDouble(addend));
    } else if (has.test(CooperativeMatrixOperands.SaturatingAccumulationKHR)) {
      boolean signed = has.test(CooperativeMatrixOperands.MatrixResultSignedComponentsKHR);
      long most = signed ? mask >>> 1 : mask;
      finish = (sum, addend) -> Math.clamp(sum + addend, signed ? ~most : 0, most) & mask;
    }
    int[] slots = emitter.slots.fresh(type.slots());
    emitter.emit(
        MatrixSteps.multiplyAdd(
            slots,
            a,
            b,
            c,
            new MatrixSteps.Summation(type.scalar().isFloat(), finish),
            emitter.site()));
    symbols.define(s, slots);
  }

  private MatrixSteps.Operand operand(SlotValue matrix, boolean signed) {
    int bits = matrix.type.bits();
    IeeeFormat format = matrix.type.precision();
    LongUnaryOperator value =
        matrix.type.scalar().isFloat()
            ? x -> Double.doubleToRawLongBits(format.decode(x))
            : x -> signed ? IntegerOperations.signed(x, bits) : x;
    return new MatrixSteps.Operand(spreadOf(matrix), matrix.slots, value);
  }

  private MatrixSpread spreadOf(SlotValue matrix) {
    return Objects.requireNonNull(symbols.spreads.get(matrix.type));
  }
}
