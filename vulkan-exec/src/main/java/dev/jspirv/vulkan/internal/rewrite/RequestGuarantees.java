package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.inspect.ExactFloats;
import java.util.Optional;

/**
 * Asks a device for what jspirv's modules rely on, wherever it offers that. A stored module does
 * not ask by itself, so that it needs no more features than it must.
 *
 * <p>Each request only narrows what Vulkan already lets the module do. Even so, the modules of
 * other compilers are left as they are.
 */
public final class RequestGuarantees {
  private RequestGuarantees() {}

  /**
   * The request's module, with the same ids.
   *
   * @throws DeviceException if it is exact, and the device may round in another way
   */
  public static SpirvModule apply(PipelineRequest request, DeviceTraits traits, DeviceInfo device) {
    SpirvModule module = request.module();
    if (!isOurs(module)) return module;
    Id entry = request.entry().function();
    Optional<ExactFloats> exact = ExactFloats.of(module, entry);
    if (exact.isPresent()) {
      requireRounding(exact.get(), traits, request.name(), device);
      module = RequestExactFloats.apply(module, entry, exact.get().widths(), traits);
    }
    if (!request.usesSubgroups()) return module;
    return RequestReconvergence.apply(module, entry, traits.reconvergence());
  }

  /** jspirv has always left the generator word at 0, where other compilers put their own number. */
  static boolean isOurs(SpirvModule module) {
    return module.generator() == 0;
  }

  private static void requireRounding(
      ExactFloats exact, DeviceTraits traits, String program, DeviceInfo device) {
    for (int width : exact.roundedWidths()) {
      if (traits.askableRounding().contains(width) || traits.knownRounding().contains(width)) {
        continue;
      }
      throw new DeviceException(
          Reason.UNSUPPORTED,
          ("%s needs shaderRoundingModeRTEFloat%d, which %s lacks, to round as Java does;"
                  + " with @Kernel(fastMath = true) it takes the device's own rounding")
              .formatted(program, width, device));
    }
  }
}
