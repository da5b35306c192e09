package dev.jspirv.ir.internal.lower;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.MemoryAccess;
import dev.jspirv.spirv.grammar.MemoryModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.Scope;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpCooperativeMatrixLoadKHR;
import dev.jspirv.spirv.view.View.OpCooperativeMatrixStoreKHR;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpImageRead;
import dev.jspirv.spirv.view.View.OpImageWrite;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpMemberDecorate;
import dev.jspirv.spirv.view.View.OpMemoryModel;
import dev.jspirv.spirv.view.View.OpStore;
import dev.jspirv.spirv.view.View.OpTypePointer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Moves a lowered module to the Vulkan memory model, which cooperative matrices require. There each
 * access says what the GLSL model says of a variable: that others are to see it. So every access to
 * workgroup memory or to a Coherent variable is made available or visible in its scope.
 */
final class MemoryModelUpgrade {
  private final SpirvModule module;
  private final ModuleEditor editor;
  private final Set<Id> coherent = new HashSet<>();

  private MemoryModelUpgrade(SpirvModule module) {
    this.module = module;
    editor = module.edit();
  }

  static SpirvModule apply(SpirvModule module) {
    MemoryModelUpgrade upgrade = new MemoryModelUpgrade(module);
    module.instructions().forEach(upgrade::visit);
    return upgrade.editor.build();
  }

  private void visit(Instruction at) {
    switch (View.of(at)) {
      case OpMemoryModel model ->
          editor.replace(
              at,
              Op.MemoryModel,
              Operand.of(model.addressingModel()),
              Operand.of(MemoryModel.Vulkan));
      case OpDecorate note when note.is(Decoration.Coherent) -> dropCoherent(at, note.target());
      case OpMemberDecorate note when note.is(Decoration.Coherent) ->
          dropCoherent(at, note.structureType());
      case OpLoad load -> access(at, load.pointer(), MemoryAccess.MakePointerVisible);
      case OpStore store -> access(at, store.pointer(), MemoryAccess.MakePointerAvailable);
      case OpCooperativeMatrixLoadKHR load ->
          access(at, load.pointer(), MemoryAccess.MakePointerVisible);
      case OpCooperativeMatrixStoreKHR store ->
          access(at, store.pointer(), MemoryAccess.MakePointerAvailable);
      case OpImageRead read -> texel(at, read.image(), ImageOperands.MakeTexelVisible);
      case OpImageWrite write -> texel(at, write.image(), ImageOperands.MakeTexelAvailable);
      default -> {}
    }
  }

  private void dropCoherent(Instruction decoration, Id target) {
    coherent.add(target);
    editor.remove(decoration);
  }

  private void access(Instruction at, Id pointer, MemoryAccess direction) {
    StorageClass storage = pointerType(pointer).storageClass();
    boolean shared = storage == StorageClass.Workgroup;
    if (shared || (storage != StorageClass.UniformConstant && isCoherent(pointer))) {
      extend(
          at,
          Set.of(direction, MemoryAccess.NonPrivatePointer),
          shared ? Scope.Workgroup : Scope.Device);
    }
  }

  private void texel(Instruction at, Id image, ImageOperands direction) {
    if (View.of(definition(image)) instanceof OpLoad handle && isCoherent(handle.pointer())) {
      extend(at, Set.of(direction, ImageOperands.NonPrivateTexel), Scope.Device);
    }
  }

  private boolean isCoherent(Id pointer) {
    return coherent.contains(pointer)
        || coherent.contains(pointerType(pointer).type())
        || (View.of(definition(pointer)) instanceof OpAccessChain chain
            && isCoherent(chain.base()));
  }

  /**
   * Adds bits to an instruction's mask. Their parameter, the scope, comes after all that we write.
   */
  private void extend(Instruction at, Set<? extends Enumerant> bits, Scope scope) {
    Operand.Mask added = (Operand.Mask) Operand.of(bits);
    List<Operand> operands = new ArrayList<>(at.operands());
    if (operands.stream().noneMatch(Operand.Mask.class::isInstance)) operands.add(added);
    operands.replaceAll(
        each ->
            each instanceof Operand.Mask mask
                ? new Operand.Mask(mask.kind(), mask.bits() | added.bits())
                : each);
    ModuleBuilder b = editor.replacing(at);
    operands.add(b.constant(b.typeInt(32, 0), scope.value()));
    if (at.result().isEmpty()) b.emit(at.op(), operands.toArray(new Operand[0]));
    else b.defining(at.result().get()).emitValue(at.op(), at.resultType().orElseThrow(), operands);
  }

  private OpTypePointer pointerType(Id pointer) {
    return new OpTypePointer(definition(definition(pointer).resultType().orElseThrow()));
  }

  private Instruction definition(Id id) {
    return module.definition(id).orElseThrow();
  }
}
