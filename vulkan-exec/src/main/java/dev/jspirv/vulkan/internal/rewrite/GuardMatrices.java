package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Keeps a cooperative matrix inside its array of workgroup memory, which on a CPU driver lies in
 * the JVM's own address space. One that would leave it has all its rows at the array's start
 * instead.
 */
public final class GuardMatrices {
  private final Declarations declarations;
  private final ConstantEvaluator constants;
  private final ModuleEditor editor;

  private GuardMatrices(SpirvModule module, Map<Integer, Long> specialization) {
    declarations = new Declarations(module);
    constants = new ConstantEvaluator(module, new IdAnnotations(module), specialization);
    editor = module.edit();
  }

  public static SpirvModule apply(SpirvModule module, Map<Integer, Long> specialization) {
    List<MatrixAccess> accesses = MatrixAccess.allOf(module, specialization);
    if (accesses.isEmpty()) return module;
    GuardMatrices guard = new GuardMatrices(module, specialization);
    accesses.forEach(guard::guard);
    return guard.editor.build();
  }

  private void guard(MatrixAccess access) {
    if (!(View.of(declarations.definition(access.pointer())) instanceof OpAccessChain chain)
        || !declarations.pointerType(access.pointer()).is(StorageClass.Workgroup)) {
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

    long itemBytes = bytes(array.elementType());
    long room = Math.max(0, constants.scalar(array.length()) * itemBytes - access.runBytes());

    ModuleBuilder b = editor.before(access.at());
    Id uint = b.typeInt(Integer.SIZE, 0);
    // Both are capped first, so that nothing overflows.
    UnaryOperator<Id> capped =
        id -> b.extInst(uint, GlslStd450.UMin, asWord(id, b), b.constant(uint, room + 1));
    long strideFactor = access.gaps() * bytes(type.result().orElseThrow());
    Id reach =
        b.iAdd(
            uint,
            b.iMul(uint, capped.apply(indices.get(step)), b.constant(uint, itemBytes)),
            b.iMul(uint, capped.apply(access.stride()), b.constant(uint, strideFactor)));
    Id inside = b.uLessThanEqual(b.typeBool(), reach, b.constant(uint, room));
    Id indexType = declarations.typeOf(indices.get(step));
    indices.set(step, b.select(indexType, inside, indices.get(step), b.constant(indexType, 0)));
    access.redirect(
        editor, declarations, b.accessChain(chain.resultType(), chain.base(), indices), inside);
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
