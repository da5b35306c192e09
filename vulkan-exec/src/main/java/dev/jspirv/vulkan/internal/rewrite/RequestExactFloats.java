package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.FPFastMathMode;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpExecutionMode;
import java.util.Collections;
import java.util.Set;

/**
 * Asks for IEEE 754's rounding and special values in an entry point that is in exact mode.
 *
 * <p>Without RoundingModeRTE, Vulkan lets a sum, a product or a conversion give either neighbour.
 * SignedZeroInfNanPreserve does not bind extended instructions or bit casts. FPFastMathDefault
 * does, and SPV_KHR_float_controls2 forbids the older ways beside it.
 */
final class RequestExactFloats {
  private RequestExactFloats() {}

  static SpirvModule apply(SpirvModule module, Id entry, Set<Integer> widths, DeviceTraits traits) {
    // FPFastMathDefault takes ids, which execution modes have had since SPIR-V 1.2.
    boolean everywhere = traits.floatControls2() && module.version().isAtLeast(1, 2);
    SpirvModule asked = request(module, entry, widths, traits, everywhere);
    return everywhere ? asked : GuardSpecialValues.apply(asked);
  }

  private static SpirvModule request(
      SpirvModule module, Id entry, Set<Integer> widths, DeviceTraits traits, boolean everywhere) {
    if (!everywhere && Collections.disjoint(widths, traits.askableRounding())) return module;
    ModuleEditor editor = module.edit();
    ModuleBuilder b = editor.atEnd();
    for (int width : widths) {
      if (!traits.askableRounding().contains(width)) continue;
      b.capability(Capability.RoundingModeRTE);
      b.executionMode(entry, ExecutionMode.RoundingModeRTE, width);
    }
    if (everywhere) {
      removeOlderControls(editor, module, entry);
      b.capability(Capability.FloatControls2);
      b.extension("SPV_KHR_float_controls2");
      Id noFreedom = b.constant(b.typeInt(32, 0), FPFastMathMode.None.value());
      for (int width : widths) {
        b.executionModeId(entry, ExecutionMode.FPFastMathDefault, b.typeFloat(width), noFreedom);
      }
    }
    return editor.build();
  }

  private static void removeOlderControls(ModuleEditor editor, SpirvModule module, Id entry) {
    for (OpExecutionMode mode : EntryDeclarations.modes(module, entry)) {
      if (mode.is(ExecutionMode.SignedZeroInfNanPreserve)) editor.remove(mode.instruction());
    }
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      if (View.of(at) instanceof OpDecorate note && note.is(Decoration.NoContraction)) {
        editor.remove(at);
      }
    }
  }
}
