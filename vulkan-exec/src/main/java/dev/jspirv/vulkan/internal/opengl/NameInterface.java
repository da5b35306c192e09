package dev.jspirv.vulkan.internal.opengl;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.StageVariable;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpName;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Gives uniforms and varyings the names by which OpenGL links them. A varying is named for its
 * location, so that stages which are translated apart still match.
 */
final class NameInterface {
  private final SpirvModule module;
  private final ModuleEditor editor;
  private final SplitBlocks blocks;
  private final Map<Id, String> names = new LinkedHashMap<>();

  /** The variables that lose their locations. */
  private final Set<Id> varyings = new HashSet<>();

  private NameInterface(SpirvModule module) {
    this.module = module;
    editor = module.edit();
    blocks = new SplitBlocks(module, editor);
  }

  static SpirvModule apply(SpirvModule module, EntryPoint entry) {
    NameInterface pass = new NameInterface(module);
    boolean vertex = entry.model() == ExecutionModel.Vertex;
    (vertex ? entry.outputs() : entry.inputs()).forEach(pass::nameVarying);
    if (vertex) {
      entry
          .inputs()
          .forEach(
              input -> pass.name(input.variable(), input.name(), "attribute" + input.location()));
    }
    entry.pushConstants().ifPresent(block -> pass.loosen(block.variable(), block.type(), "push"));
    entry.bindings().forEach(pass::nameResource);
    return pass.finish();
  }

  private void nameVarying(StageVariable varying) {
    Id variable = varying.variable();
    if (varying.member().isPresent()) {
      variable = blocks.membersOf(variable).get(varying.member().getAsInt());
      for (Decoration qualifier : varying.decorations()) {
        editor.atEnd().decorate(variable, qualifier);
      }
    }
    // Vulkan asks this of the fragment shader alone, and OpenGL of both.
    if (!varying.isFlat() && isInteger(varying.type())) {
      editor.atEnd().decorate(variable, Decoration.Flat);
    }
    varyings.add(variable);
    names.put(
        variable,
        "varying"
            + varying.location()
            + (varying.component() == 0 ? "" : "_" + varying.component()));
  }

  private static boolean isInteger(DataType type) {
    return switch (type) {
      case DataType.Scalar scalar -> scalar.kind() != DataType.Scalar.Kind.FLOAT;
      case DataType.Vector vector -> isInteger(vector.component());
      case DataType.Array array -> isInteger(array.element());
      case DataType.Struct struct ->
          struct.members().stream().anyMatch(member -> isInteger(member.type()));
      default -> false;
    };
  }

  /** A block that has a name of its own stays whole, as a struct. */
  private void nameResource(Binding binding) {
    if (binding.variables().size() > 1) {
      throw new Untranslatable("several variables share the binding of `" + binding.label() + "`");
    }
    Id variable = binding.variables().getFirst();
    String slot = "binding" + binding.set() + "_" + binding.binding();
    String own = ownName(variable);
    if (binding.type() instanceof DataType.Struct block && binding.count() == 1 && own.isEmpty()) {
      loosen(variable, block, slot + "_");
    } else {
      name(variable, own, slot);
    }
  }

  private void loosen(Id variable, DataType.Struct block, String prefix) {
    for (int i = 0; i < block.members().size(); i++) {
      DataType.Member member = block.members().get(i);
      name(blocks.membersOf(variable).get(i), member.name(), prefix + member.offset());
    }
  }

  private void name(Id variable, String own, String fallback) {
    names.put(variable, own.isEmpty() ? fallback : own.replaceAll("[^A-Za-z0-9]+", "_"));
  }

  private String ownName(Id variable) {
    for (Instruction at : module.section(Section.DEBUG_NAMES)) {
      if (View.of(at) instanceof OpName name && name.target().equals(variable)) return name.name();
    }
    return "";
  }

  private SpirvModule finish() {
    blocks.redirectUses();
    for (Instruction at : module.section(Section.DEBUG_NAMES)) {
      if (View.of(at) instanceof OpName old && names.containsKey(old.target())) editor.remove(at);
    }
    names.forEach(editor.atEnd()::name);
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      if (View.of(at) instanceof OpDecorate note
          && varyings.contains(note.target())
          && (note.is(Decoration.Location) || note.is(Decoration.Component))) {
        editor.remove(at);
      }
    }
    return editor.build();
  }
}
