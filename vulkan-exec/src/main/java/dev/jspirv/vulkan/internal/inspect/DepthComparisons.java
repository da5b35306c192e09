package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the textures and samplers with which a program compares depths, and those that it samples
 * plainly.
 */
public final class DepthComparisons {
  /** How the code samples through one binding. */
  public enum Use {
    COMPARES,
    SAMPLES,
    /** In both ways, as the elements of an array may be, or in neither. */
    EITHER
  }

  private final Map<List<Integer>, Use> bySlot = new HashMap<>();

  public DepthComparisons(List<PipelineRequest> stages) {
    for (PipelineRequest stage : stages) {
      List<Binding> bindings = stage.entry().bindings();
      if (bindings.stream()
          .map(Binding::kind)
          .noneMatch(
              kind ->
                  kind == Binding.Kind.SAMPLER || kind == Binding.Kind.COMBINED_IMAGE_SAMPLER)) {
        continue;
      }
      ReachableCode code = new ReachableCode(stage.module(), stage.entry().function());
      for (Instruction at : code.instructions()) note(at, code, bindings);
    }
  }

  public Use of(Binding binding) {
    return bySlot.getOrDefault(List.of(binding.set(), binding.binding()), Use.EITHER);
  }

  private void note(Instruction at, ReachableCode code, List<Binding> bindings) {
    if (!at.op().name().startsWith("ImageSample")
        && at.op() != Op.ImageGather
        && at.op() != Op.ImageDrefGather) {
      return;
    }
    Id sampledImage =
        at.operands().stream()
            .filter(Id.class::isInstance)
            .map(Id.class::cast)
            .filter(
                id ->
                    code.declarations().definition(id).resultType().isPresent()
                        && code.declarations().declaredType(id).op() == Op.TypeSampledImage)
            .findFirst()
            .orElseThrow();
    Set<Id> variables = new HashSet<>(code.variablesOf(sampledImage));
    if (View.of(code.declarations().definition(sampledImage)) instanceof View.OpSampledImage pair) {
      variables.addAll(code.variablesOf(pair.sampler()));
    }
    Use use = at.op().name().contains("Dref") ? Use.COMPARES : Use.SAMPLES;
    for (Binding binding : bindings) {
      if (Collections.disjoint(binding.variables(), variables)) continue;
      bySlot.merge(
          List.of(binding.set(), binding.binding()), use, (a, b) -> a == b ? a : Use.EITHER);
    }
  }
}
