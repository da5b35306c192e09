package dev.jspirv.spirv.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpEntryPoint;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpStore;
import dev.jspirv.spirv.view.View.OpTypePointer;
import dev.jspirv.spirv.view.View.OpVariable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Gives integer pointers to floats in memory, which SPIR-V cannot cast. A buffer gets a second
 * variable on its binding. Workgroup memory cannot be aliased, so there the variable itself comes
 * to hold integers, and its loads and stores cast them.
 */
final class IntegerMemory {
  /**
   * A pointer as the variable or physical pointer that it starts from, and the indices from there.
   */
  record Path(Id root, List<Id> indices, StorageClass storage) {}

  private final SpirvModule module;
  private final ModuleEditor editor;
  private final IdAnnotations annotations;
  private final IntegerTwins twins;
  private final Map<Id, Id> aliases = new LinkedHashMap<>();
  private final Set<Id> retyped = new HashSet<>();

  /** {@code widths} are those of the floats in question. */
  IntegerMemory(SpirvModule module, ModuleEditor editor, Set<Integer> widths) {
    this.module = module;
    this.editor = editor;
    annotations = new IdAnnotations(module);
    twins = new IntegerTwins(module, annotations, widths);
  }

  Path pathOf(Id pointer) {
    StorageClass storage = pointerType(pointer).storageClass();
    List<Id> indices = new ArrayList<>();
    Id root = pointer;
    while (storage != StorageClass.PhysicalStorageBuffer
        && View.of(definition(root)) instanceof OpAccessChain chain) {
      indices.addAll(0, chain.indexes());
      root = chain.base();
    }
    return new Path(root, indices, storage);
  }

  /**
   * Makes the memory of these pointers accessible as integers.
   *
   * @throws SpirvException if one does not lead back to a variable
   */
  void open(List<Id> pointers) {
    // In the module's order, so that a twin type is declared before all that use it.
    Map<Integer, Instruction> roots = new TreeMap<>();
    for (Id pointer : pointers) {
      Path path = pathOf(pointer);
      if (path.storage() == StorageClass.PhysicalStorageBuffer) continue;
      Instruction root = definition(path.root());
      if (root.op() != Op.Variable) {
        throw new SpirvException("the pointer " + pointer + " does not lead back to a variable");
      }
      roots.put(root.wordOffset(), root);
    }
    for (Instruction root : roots.values()) open(new OpVariable(root));
    if (!retyped.isEmpty()) module.instructions().forEach(this::retypeUse);
    listAliases();
  }

  private void open(OpVariable variable) {
    Id type = pointerType(variable.result()).type();
    StorageClass storage = variable.storageClass();
    if (storage == StorageClass.Workgroup && !annotations.has(type, Decoration.Block)) {
      ModuleBuilder b = editor.replacing(variable.instruction());
      Id twin = twins.of(type, b);
      Id pointer = b.typePointer(storage, twin);
      if (variable.initializer().isEmpty()) {
        b.defining(variable.result()).variable(pointer, storage);
      } else {
        Id zero = b.constantNull(twin);
        b.defining(variable.result()).variable(pointer, storage, zero);
      }
      retyped.add(variable.result());
      return;
    }
    ModuleBuilder b = editor.after(variable.instruction());
    Id alias = b.variable(b.typePointer(storage, twins.ofBlock(type, b)), storage);
    aliases.put(variable.result(), twins.annotatedLike(variable.result(), alias, b));
    if (!annotations.has(variable.result(), Decoration.Aliased)
        && !annotations.has(variable.result(), Decoration.Restrict)) {
      b.decorate(variable.result(), Decoration.Aliased);
      b.decorate(alias, Decoration.Aliased);
    }
  }

  /** Whether a pointer of the original module now points to integers. */
  boolean isRetyped(Id pointer) {
    return !retyped.isEmpty()
        && definition(definition(pointer).resultType().orElseThrow()).op() == Op.TypePointer
        && retyped.contains(pathOf(pointer).root());
  }

  private void retypeUse(Instruction at) {
    switch (View.of(at)) {
      case OpAccessChain chain when isRetyped(chain.base()) -> {
        ModuleBuilder b = editor.replacing(at);
        Id type =
            b.typePointer(StorageClass.Workgroup, twins.of(pointerType(chain.result()).type(), b));
        b.defining(chain.result()).accessChain(type, chain.base(), chain.indexes());
      }
      case OpLoad load when isRetyped(load.pointer()) -> {
        ModuleBuilder b = editor.replacing(at);
        Id bits = b.emitValue(Op.Load, twins.of(load.resultType(), b), at.operands());
        Id value = twins.convert(bits, load.resultType(), true, b);
        b.defining(load.result()).copyObject(load.resultType(), value);
      }
      case OpStore store when isRetyped(store.pointer()) -> {
        ModuleBuilder b = editor.replacing(at);
        Operand[] operands = at.operands().toArray(new Operand[0]);
        operands[1] = twins.convert(store.object(), pointerType(store.pointer()).type(), false, b);
        b.emit(Op.Store, operands);
      }
      default -> {}
    }
  }

  /** An entry point that lists a variable must list its alias too. */
  private void listAliases() {
    for (Instruction at : module.section(Section.ENTRY_POINTS)) {
      List<Operand> operands = new ArrayList<>(at.operands());
      List<Id> listed = new OpEntryPoint(at).interfaceVariables();
      aliases.forEach(
          (variable, alias) -> {
            if (listed.contains(variable)) operands.add(alias);
          });
      editor.replace(at, Op.EntryPoint, operands.toArray(new Operand[0]));
    }
  }

  /** The pointer to the bits at a path, of an unsigned type. */
  Id bitsAt(Path path, Id integer, ModuleBuilder b) {
    Id type = b.typePointer(path.storage(), integer);
    if (path.storage() == StorageClass.PhysicalStorageBuffer) return b.bitcast(type, path.root());
    Id root = aliases.getOrDefault(path.root(), path.root());
    return path.indices().isEmpty() ? root : b.accessChain(type, root, path.indices());
  }

  boolean isNonUniform(Id pointer) {
    return annotations.has(pointer, Decoration.NonUniform);
  }

  OpTypePointer pointerType(Id pointer) {
    return new OpTypePointer(definition(definition(pointer).resultType().orElseThrow()));
  }

  Instruction definition(Id id) {
    return module.definition(id).orElseThrow();
  }
}
