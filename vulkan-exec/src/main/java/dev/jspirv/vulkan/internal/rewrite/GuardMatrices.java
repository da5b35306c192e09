package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.CooperativeMatrixLayout;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.internal.rules.MatrixTypes;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpCooperativeMatrixLoadKHR;
import dev.jspirv.spirv.view.View.OpCooperativeMatrixStoreKHR;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Keeps a cooperative matrix inside its array of workgroup memory, which on a CPU driver lies in
 * the JVM's own address space. One that would leave it has all its rows at the array's start
 * instead.
 */
public final class GuardMatrices {
  private final Declarations declarations;
  private final ConstantEvaluator constants;
  private final MatrixTypes types;
  private final ModuleEditor editor;

  private GuardMatrices(SpirvModule module, Map<Integer, Long> specialization) {
    declarations = new Declarations(module);
    constants = new ConstantEvaluator(module, new IdAnnotations(module), specialization);
    types = new MatrixTypes(module, constants);
    editor = module.edit();
  }

  public static SpirvModule apply(SpirvModule module, Map<Integer, Long> specialization) {
    if (!FeatureRules.declared(module).contains(Capability.CooperativeMatrixKHR)) return module;
    GuardMatrices guard = new GuardMatrices(module, specialization);
    for (Instruction at : module.instructions()) {
      switch (View.of(at)) {
        case OpCooperativeMatrixLoadKHR load ->
            guard.guard(at, load.result(), load.pointer(), load.memoryLayout(), load.stride());
        case OpCooperativeMatrixStoreKHR store ->
            guard.guard(at, store.object(), store.pointer(), store.memoryLayout(), store.stride());
        default -> {}
      }
    }
    return guard.editor.build();
  }

  private void guard(Instruction at, Id value, Id pointer, Id layout, Optional<Id> stride) {
    if (stride.isEmpty()
        || !(View.of(declarations.definition(pointer)) instanceof OpAccessChain chain)
        || !declarations.pointerType(pointer).is(StorageClass.Workgroup)) {
      return;
    }
    List<Id> indices = new ArrayList<>(chain.indexes());
    Instruction type = declarations.pointee(chain.base());
    OpTypeArray array = null;
    int step = 0;
    for (int i = 0; i < indices.size(); i++) {
      if (type.op() == Op.TypeArray) {
        array = new OpTypeArray(type);
        step = i;
      }
      type = declarations.part(type, declarations.literal(indices.get(i)).orElse(0));
    }
    if (array == null || declarations.definition(array.elementType()).op() == Op.TypeStruct) return;

    MatrixTypes.Matrix matrix = types.typeOf(value);
    boolean byRow = constants.scalar(layout) == CooperativeMatrixLayout.RowMajorKHR.value();
    long runBytes =
        (long) (byRow ? matrix.columns() : matrix.rows()) * matrix.component().bits() / Byte.SIZE;
    long itemBytes = bytes(array.elementType());
    long room = Math.max(0, constants.scalar(array.length()) * itemBytes - runBytes);

    ModuleBuilder b = editor.before(at);
    Id uint = b.typeInt(Integer.SIZE, 0);
    // Both are capped first, so that nothing overflows.
    UnaryOperator<Id> capped =
        id -> b.extInst(uint, GlslStd450.UMin, asWord(id, b), b.constant(uint, room + 1));
    long strideFactor =
        ((byRow ? matrix.rows() : matrix.columns()) - 1) * bytes(type.result().orElseThrow());
    Id reach =
        b.iAdd(
            uint,
            b.iMul(uint, capped.apply(indices.get(step)), b.constant(uint, itemBytes)),
            b.iMul(uint, capped.apply(stride.get()), b.constant(uint, strideFactor)));
    Id inside = b.uLessThanEqual(b.typeBool(), reach, b.constant(uint, room));
    UnaryOperator<Id> orZero =
        id -> b.select(declarations.typeOf(id), inside, id, b.constant(declarations.typeOf(id), 0));
    indices.set(step, orZero.apply(indices.get(step)));

    List<Operand> operands = new ArrayList<>(at.operands());
    operands.set(0, b.accessChain(chain.resultType(), chain.base(), indices));
    operands.set(at.result().isPresent() ? 2 : 3, orZero.apply(stride.get()));
    at.result()
        .ifPresent(result -> operands.addAll(0, List.of(at.resultType().orElseThrow(), result)));
    editor.replace(at, at.op(), operands.toArray(new Operand[0]));
  }

  private Id asWord(Id integer, ModuleBuilder b) {
    boolean isWord = declarations.width(declarations.typeOf(integer)) == Integer.SIZE;
    return isWord ? integer : b.uConvert(b.typeInt(Integer.SIZE, 0), integer);
  }

  private long bytes(Id type) {
    return (long) declarations.components(type)
        * declarations.width(declarations.scalarOf(type))
        / Byte.SIZE;
  }
}
