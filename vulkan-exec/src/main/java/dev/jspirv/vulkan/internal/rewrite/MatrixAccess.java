package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.CooperativeMatrixLayout;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.internal.rules.MatrixTypes;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpCooperativeMatrixLoadKHR;
import dev.jspirv.spirv.view.View.OpCooperativeMatrixStoreKHR;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A load or a store of a cooperative matrix, and the memory that it spans.
 *
 * @param runBytes the size of a row, or of a column if those are what is adjacent
 * @param gaps how many strides lead from the first such run to the last
 */
record MatrixAccess(Instruction at, Id pointer, Id stride, long runBytes, int gaps) {
  /** All those of a module that have a stride. */
  static List<MatrixAccess> allOf(SpirvModule module, Map<Integer, Long> specialization) {
    if (!FeatureRules.declared(module).contains(Capability.CooperativeMatrixKHR)) return List.of();
    record Operands(Id value, Id pointer, Id layout, Optional<Id> stride) {}
    var constants = new ConstantEvaluator(module, new IdAnnotations(module), specialization);
    var types = new MatrixTypes(module, constants);
    List<MatrixAccess> all = new ArrayList<>();
    for (Instruction at : module.instructions()) {
      Operands given =
          switch (View.of(at)) {
            case OpCooperativeMatrixLoadKHR load ->
                new Operands(load.result(), load.pointer(), load.memoryLayout(), load.stride());
            case OpCooperativeMatrixStoreKHR store ->
                new Operands(store.object(), store.pointer(), store.memoryLayout(), store.stride());
            default -> null;
          };
      if (given == null || given.stride.isEmpty()) continue;
      MatrixTypes.Matrix matrix = types.typeOf(given.value);
      boolean byRow = constants.scalar(given.layout) == CooperativeMatrixLayout.RowMajorKHR.value();
      long adjacent = byRow ? matrix.columns() : matrix.rows();
      all.add(
          new MatrixAccess(
              at,
              given.pointer,
              given.stride.get(),
              adjacent * matrix.component().bits() / Byte.SIZE,
              (byRow ? matrix.rows() : matrix.columns()) - 1));
    }
    return all;
  }

  /** Lets it go through another pointer, with its own stride if {@code isSound} and else with 0. */
  void redirect(ModuleEditor editor, Declarations declarations, Id newPointer, Id isSound) {
    ModuleBuilder b = editor.before(at);
    Id type = declarations.typeOf(stride);
    List<Operand> operands = new ArrayList<>(at.operands());
    operands.set(0, newPointer);
    operands.set(
        at.result().isPresent() ? 2 : 3, b.select(type, isSound, stride, b.constant(type, 0)));
    at.result()
        .ifPresent(result -> operands.addAll(0, List.of(at.resultType().orElseThrow(), result)));
    editor.replace(at, at.op(), operands.toArray(new Operand[0]));
  }
}
