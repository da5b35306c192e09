package dev.jspirv.ir.internal.lower;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The ids by which phis refer to what is written after them, until the module is whole. */
final class Placeholders {
  private final ModuleBuilder out;
  private final Map<Id, Id> meanings = new LinkedHashMap<>();

  Placeholders(ModuleBuilder out) {
    this.out = out;
  }

  void resolve(Id placeholder, Id meaning) {
    meanings.put(placeholder, meaning);
  }

  /** The module, with each placeholder replaced by what it came to mean. */
  SpirvModule build() {
    if (meanings.isEmpty()) return out.build();
    // The builder wants every id that is used to be defined, by anything.
    for (Id placeholder : meanings.keySet()) out.defining(placeholder).string("");
    SpirvModule module = out.build();

    ModuleEditor editor = module.edit();
    for (Instruction instruction : module.instructions()) {
      if (instruction.op() == Op.String
          && meanings.containsKey(instruction.result().orElseThrow())) {
        editor.remove(instruction);
      }
      if (instruction.op() != Op.Phi) continue;
      for (Operand operand : instruction.operands()) {
        if (operand instanceof Id id && meanings.containsKey(id)) {
          editor.substitute(instruction, id, Objects.requireNonNull(meanings.get(id)));
        }
      }
    }
    return editor.build();
  }
}
