package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvBlock;
import dev.jspirv.spirv.SpirvFunction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpMemberDecorate;
import dev.jspirv.spirv.view.View.OpPhi;
import dev.jspirv.spirv.view.View.OpTypeArray;
import dev.jspirv.spirv.view.View.OpTypePointer;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import dev.jspirv.vulkan.internal.inspect.LoopNest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Takes each value that is computed in a loop and used after it through a variable.
 *
 * <p>SwiftShader goes on computing a loop's values for the lanes that have left it, with 0 for
 * their loads and atomics, so only the lanes that leave last get the right ones. It does mask
 * stores. Its optimizer makes more such values out of variables and calls, so run the same
 * optimizer first.
 */
public final class SpillLoopValues {
  private interface Reload {
    Id with(ModuleBuilder at);
  }

  private final Declarations declarations;
  private final ModuleEditor editor;
  private final Set<Id> laidOut;
  private final LoopNest loops;
  private final Map<Id, SpirvBlock> blocks = new HashMap<>();

  /** The block that defines each value. */
  private final Map<Id, SpirvBlock> homes = new HashMap<>();

  private final Map<Id, Reload> spilled = new HashMap<>();

  private SpillLoopValues(
      SpirvModule module, ModuleEditor editor, Set<Id> laidOut, SpirvFunction function) {
    declarations = new Declarations(module);
    this.editor = editor;
    this.laidOut = laidOut;
    loops = new LoopNest(function);
    for (SpirvBlock block : function.blocks()) {
      blocks.put(block.label(), block);
      for (Instruction at : block.instructions()) at.result().ifPresent(id -> homes.put(id, block));
    }
  }

  public static SpirvModule apply(SpirvModule module) {
    ModuleEditor editor = module.edit();
    Set<Id> laidOut = laidOutTypes(module);
    for (SpirvFunction function : module.functions()) {
      SpillLoopValues pass = new SpillLoopValues(module, editor, laidOut, function);
      for (SpirvBlock block : function.blocks()) {
        for (Instruction at : block.instructions()) {
          if (at.op() == Op.Phi) pass.reloadInParents(new OpPhi(at));
          else pass.reloadOperands(block, at);
        }
      }
    }
    return editor.build();
  }

  private void reloadOperands(SpirvBlock block, Instruction user) {
    Instruction place = user.equals(block.terminator()) ? LoopNest.exitOf(block) : user;
    for (Operand operand : new LinkedHashSet<>(user.operands())) {
      if (!(operand instanceof Id value)) continue;
      Id kept = kept(value, block, place);
      if (!kept.equals(value)) editor.substitute(user, value, kept);
    }
  }

  /** A phi uses each value at the end of the block that it comes from. */
  private void reloadInParents(OpPhi phi) {
    List<Id> values = phi.variables();
    List<Id> parents = phi.parents();
    List<Id> pairs = new ArrayList<>();
    boolean changed = false;
    for (int i = 0; i < values.size(); i++) {
      SpirvBlock parent = Objects.requireNonNull(blocks.get(parents.get(i)));
      Id kept = kept(values.get(i), parent, LoopNest.exitOf(parent));
      changed |= !kept.equals(values.get(i));
      pairs.addAll(List.of(kept, parent.label()));
    }
    if (!changed) return;
    editor.replacing(phi.instruction()).defining(phi.result()).phi(phi.resultType(), pairs);
  }

  /** What to use for a value just before {@code place}, which is in {@code block}. */
  private Id kept(Id value, SpirvBlock block, Instruction place) {
    SpirvBlock home = homes.get(value);
    if (home == null || !loops.leavesLoop(home.label(), block.label())) return value;
    Instruction source = declarations.definition(value);
    Id type = declarations.typeOf(value);
    if (View.of(source) instanceof OpAccessChain chain) {
      // A logical pointer cannot be stored, so its chain is followed again.
      Id base = kept(chain.base(), block, place);
      List<Id> indexes = chain.indexes().stream().map(index -> kept(index, block, place)).toList();
      return editor.before(place).accessChain(type, base, indexes);
    }
    Instruction declared = declarations.definition(type);
    // A phi is masked as a store is.
    if (source.op() == Op.Phi || !isStorable(declared)) return value;
    return spilled
        .computeIfAbsent(value, id -> spill(editor.after(source), id, declared))
        .with(editor.before(place));
  }

  private static boolean isStorable(Instruction type) {
    return switch (type.op()) {
      case TypeBool, TypeInt, TypeFloat, TypeVector, TypeMatrix, TypeArray, TypeStruct -> true;
      case TypePointer -> new OpTypePointer(type).is(StorageClass.PhysicalStorageBuffer);
      default -> false;
    };
  }

  /** Stores a value with {@code b}, and gives the way to load it again. */
  private Reload spill(ModuleBuilder b, Id value, Instruction declared) {
    Id type = declared.result().orElseThrow();
    if (laidOut.contains(type)) return spillParts(b, value, declared);
    Id pointer = b.typePointer(StorageClass.Function, type);
    Id passing = b.variable(pointer, StorageClass.Function);
    Id variable = b.variable(pointer, StorageClass.Function);
    if (declared.op() == Op.TypePointer) {
      b.decorate(passing, Decoration.AliasedPointer);
      b.decorate(variable, Decoration.AliasedPointer);
    }
    // The optimizer turns a variable back into a value unless it is copied.
    b.store(passing, value);
    b.copyMemory(variable, passing);
    return at -> at.load(type, variable);
  }

  /** From SPIR-V 1.5, Vulkan allows no offsets or strides in the type of a local variable. */
  private Reload spillParts(ModuleBuilder b, Id value, Instruction declared) {
    int count =
        declared.op() == Op.TypeStruct
            ? new OpTypeStruct(declared).memberTypes().size()
            : declarations.literal(new OpTypeArray(declared).length()).orElseThrow();
    List<Reload> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Instruction part = declarations.part(declared, i);
      parts.add(spill(b, b.compositeExtract(part.result().orElseThrow(), value, i), part));
    }
    Id type = declared.result().orElseThrow();
    return at -> at.compositeConstruct(type, parts.stream().map(part -> part.with(at)).toList());
  }

  private static Set<Id> laidOutTypes(SpirvModule module) {
    Declarations declarations = new Declarations(module);
    Set<Id> types = new HashSet<>();
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      View view = View.of(at);
      if (view instanceof OpMemberDecorate note && note.is(Decoration.Offset)) {
        types.add(note.structureType());
      }
      if (view instanceof OpDecorate note
          && note.is(Decoration.ArrayStride)
          && declarations.definition(note.target()).op() == Op.TypeArray) {
        types.add(note.target());
      }
    }
    return types;
  }
}
