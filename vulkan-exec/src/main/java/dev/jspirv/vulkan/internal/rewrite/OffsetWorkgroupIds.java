package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.WorkgroupSize;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpCopyMemory;
import dev.jspirv.spirv.view.View.OpCopyObject;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpEntryPoint;
import dev.jspirv.spirv.view.View.OpFunctionCall;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpStore;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes a module run as one piece of a dispatch that exceeds maxComputeWorkGroupCount. Six more
 * push constants hold the piece's first workgroup and the size of the whole, and every load of an
 * id takes them in.
 *
 * <p>vkCmdDispatchBase cannot do this: its base counts against the same limit, and it leaves
 * NumWorkgroups at the piece's size.
 */
public final class OffsetWorkgroupIds {
  public static final int PUSH_BYTES = 24;

  private static final int MEMBERS = PUSH_BYTES / Integer.BYTES;
  private static final Set<BuiltIn> SHIFTED =
      Set.of(BuiltIn.GlobalInvocationId, BuiltIn.WorkgroupId, BuiltIn.NumWorkgroups);

  /** A pointer to an id, or to one of its components. */
  private record IdPointer(Id variable, BuiltIn builtIn, Optional<Id> component) {}

  private final SpirvModule module;
  private final EntryPoint entry;
  private final Declarations declarations;
  private final ModuleEditor editor;
  private final Map<Id, IdPointer> pointers = new HashMap<>();
  private final Id block;
  private final int firstMember;

  private OffsetWorkgroupIds(SpirvModule module, EntryPoint entry) {
    this.module = module;
    this.entry = entry;
    declarations = new Declarations(module);
    editor = module.edit();
    block = entry.pushConstants().map(PushConstants::variable).orElseGet(editor::newId);
    firstMember = entry.pushConstants().map(own -> own.type().members().size()).orElse(0);
  }

  /**
   * The rewritten module, unless a pointer to an id escapes. The new constants start at {@code
   * offset}.
   */
  public static Optional<SpirvModule> apply(SpirvModule module, EntryPoint entry, int offset) {
    return new OffsetWorkgroupIds(module, entry).rewrite(offset);
  }

  private Optional<SpirvModule> rewrite(int offset) {
    removeOtherEntryPoints();
    Id blockType = entry.pushConstants().isPresent() ? extendBlock() : declareBlock();
    ModuleBuilder b = editor.atEnd();
    for (int i = 0; i < MEMBERS; i++) {
      b.memberDecorate(blockType, firstMember + i, Decoration.Offset, offset + Integer.BYTES * i);
    }
    for (Instruction at : module.instructions()) {
      if (!follow(at)) return Optional.empty();
    }
    return Optional.of(editor.build());
  }

  /** They may have push constants of their own. */
  private void removeOtherEntryPoints() {
    List<Instruction> own = EntryDeclarations.of(module, entry.function());
    for (Section section : List.of(Section.ENTRY_POINTS, Section.EXECUTION_MODES)) {
      for (Instruction at : module.section(section)) {
        if (!own.contains(at)) editor.remove(at);
      }
    }
  }

  private Id extendBlock() {
    OpTypeStruct old = new OpTypeStruct(declarations.pointee(block));
    ModuleBuilder b = editor.replacing(old.instruction());
    List<Id> members = new ArrayList<>(old.memberTypes());
    members.addAll(Collections.nCopies(MEMBERS, b.typeInt(32, 0)));
    return b.defining(old.result()).typeStruct(members);
  }

  private Id declareBlock() {
    ModuleBuilder b = editor.atEnd();
    Id type = b.typeStruct(Collections.nCopies(MEMBERS, b.typeInt(32, 0)));
    b.decorate(type, Decoration.Block);
    Id pointer = b.typePointer(StorageClass.PushConstant, type);
    b.defining(block).variable(pointer, StorageClass.PushConstant);
    if (!EntryDeclarations.listsEveryVariable(module)) return type;
    for (OpEntryPoint old : EntryDeclarations.entryPoints(module, entry.function())) {
      List<Id> listed = new ArrayList<>(old.interfaceVariables());
      listed.add(block);
      editor
          .replacing(old.instruction())
          .entryPoint(old.executionModel(), old.function(), old.name(), listed);
    }
    return type;
  }

  /** Follows the pointers to ids through one instruction, and says whether it could. */
  private boolean follow(Instruction at) {
    switch (at.op()) {
      case Decorate -> noteBuiltIn(new OpDecorate(at));
      case Load -> replaceLoad(new OpLoad(at));
      case AccessChain, InBoundsAccessChain -> {
        OpAccessChain chain = new OpAccessChain(at);
        derive(chain.result(), chain.base(), chain.indexes());
      }
      case CopyObject -> {
        OpCopyObject copy = new OpCopyObject(at);
        derive(copy.result(), copy.operand(), List.of());
      }
      default -> {
        return passedOn(at).stream().noneMatch(pointers::containsKey);
      }
    }
    return true;
  }

  private static List<Id> passedOn(Instruction at) {
    return switch (at.op()) {
      case CopyMemory -> List.of(new OpCopyMemory(at).source());
      case Store -> List.of(new OpStore(at).object());
      case FunctionCall -> new OpFunctionCall(at).arguments();
      default -> List.of();
    };
  }

  private void noteBuiltIn(OpDecorate note) {
    if (!note.is(Decoration.BuiltIn)) return;
    BuiltIn.fromValue(note.literal(0))
        .filter(SHIFTED::contains)
        .map(builtIn -> new IdPointer(note.target(), builtIn, Optional.empty()))
        .ifPresent(id -> pointers.put(note.target(), id));
  }

  private void derive(Id result, Id base, List<Id> indexes) {
    IdPointer id = pointers.get(base);
    if (id == null) return;
    Optional<Id> component = indexes.isEmpty() ? id.component : Optional.of(indexes.getFirst());
    pointers.put(result, new IdPointer(id.variable, id.builtIn, component));
  }

  private void replaceLoad(OpLoad load) {
    IdPointer id = pointers.get(load.pointer());
    if (id == null) return;
    ModuleBuilder b = editor.replacing(load.instruction());
    Id whole = shifted(b, id);
    ModuleBuilder result = b.defining(load.result());
    if (id.component.isEmpty()) result.copyObject(load.resultType(), whole);
    else result.vectorExtractDynamic(load.resultType(), whole, id.component.get());
  }

  private Id shifted(ModuleBuilder b, IdPointer id) {
    Id uint = b.typeInt(32, 0);
    Id toMember = b.typePointer(StorageClass.PushConstant, uint);
    Id vector = declarations.pointerType(id.variable).type();
    Id component = declarations.scalarOf(vector);
    WorkgroupSize size = entry.workgroupSize().orElseThrow();
    int[] sizes = {size.x(), size.y(), size.z()};
    boolean total = id.builtIn == BuiltIn.NumWorkgroups;
    Id own = b.load(vector, id.variable);
    Id[] parts = new Id[3];
    for (int axis = 0; axis < 3; axis++) {
      Id member = b.constant(uint, firstMember + (total ? 3 + axis : axis));
      Id pushed = b.load(uint, b.accessChain(toMember, block, member));
      if (id.builtIn == BuiltIn.GlobalInvocationId) {
        pushed = b.iMul(uint, pushed, b.constant(uint, sizes[axis]));
      }
      Id local = total ? b.constant(uint, 0) : b.compositeExtract(component, own, axis);
      parts[axis] = b.iAdd(component, local, pushed);
    }
    return b.compositeConstruct(vector, parts);
  }
}
