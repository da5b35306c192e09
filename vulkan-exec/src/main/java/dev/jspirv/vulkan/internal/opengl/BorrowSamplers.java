package dev.jspirv.vulkan.internal.opengl;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpSampledImage;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * OpenGL has no texture without a sampler. Where one is both sampled and fetched from or measured,
 * this gives the latter uses the same sampler, so that the engine sees one uniform and not two.
 */
final class BorrowSamplers {
  private BorrowSamplers() {}

  static SpirvModule apply(SpirvModule module) {
    Declarations declarations = new Declarations(module);
    Map<Id, OpSampledImage> pairings = new HashMap<>();
    for (Instruction at : module.section(Section.FUNCTIONS)) {
      if (View.of(at) instanceof OpSampledImage pair
          && variableOf(pair.sampler(), declarations).isPresent()) {
        variableOf(pair.image(), declarations)
            .ifPresent(texture -> pairings.putIfAbsent(texture, pair));
      }
    }
    ModuleEditor editor = module.edit();
    for (Instruction at : module.section(Section.FUNCTIONS)) {
      if (at.op() != Op.ImageFetch && at.op() != Op.ImageQuerySizeLod) continue;
      Id image = (Id) at.operands().getFirst();
      OpSampledImage pair = variableOf(image, declarations).map(pairings::get).orElse(null);
      if (pair == null) continue;
      ModuleBuilder b = editor.before(at);
      Id sampler =
          b.load(
              declarations.typeOf(pair.sampler()),
              variableOf(pair.sampler(), declarations).orElseThrow());
      editor.substitute(
          at,
          image,
          b.image(declarations.typeOf(image), b.sampledImage(pair.resultType(), image, sampler)));
    }
    return editor.build();
  }

  private static Optional<Id> variableOf(Id handle, Declarations declarations) {
    return View.of(declarations.definition(handle)) instanceof OpLoad load
            && declarations.definition(load.pointer()).op() == Op.Variable
        ? Optional.of(load.pointer())
        : Optional.empty();
  }
}
