package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.ModuleVariants;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Rewrites a module as for the device that the checker's portability mode stands for. */
public final class PortabilityVariants implements ModuleVariants {
  /**
   * It has both kinds of float controls, since no Java kernel can do without bit casts of NaN. It
   * promises no reconvergence, and rounds ranges up.
   */
  private static final DeviceTraits TRAITS =
      new DeviceTraits(Set.of(16, 32, 64), Set.of(), true, DeviceTraits.Reconvergence.NONE, false);

  private final SpirvModule usual;
  private final ArgumentRewrites rewrites;
  private final Map<ArgumentRewrites.Needs, SpirvModule> variants = new HashMap<>();

  public PortabilityVariants(PipelineRequest request, DeviceInfo device) {
    usual = RequestGuarantees.apply(request, TRAITS, device);
    rewrites = new ArgumentRewrites(request, TRAITS);
  }

  @Override
  public SpirvModule forArguments(List<Command.Bound> bound) {
    return variants.computeIfAbsent(rewrites.needsOf(bound), needs -> rewrites.apply(usual, needs));
  }
}
