package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.internal.decode.Freedoms;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.ModuleVariants;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiFunction;

/** One stage of a program, decoded once for each form of its module that the arguments call for. */
final class DecodedForms<T> {
  private final PipelineRequest request;
  private final ModuleVariants variants;
  private final Freedoms freedoms;
  private final BiFunction<SpirvModule, Freedoms, T> decoder;
  private final IdentityHashMap<SpirvModule, T> decoded = new IdentityHashMap<>();

  DecodedForms(
      PipelineRequest request,
      ModuleVariants variants,
      CheckerOptions options,
      BiFunction<SpirvModule, Freedoms, T> decoder) {
    this.request = request;
    this.variants = variants;
    this.decoder = decoder;
    Portability mode = options.portability();
    freedoms =
        new Freedoms(
            mode != Portability.OFF,
            mode != Portability.MODULE || request.fullSubgroups(),
            options.seed());
    // What the checker cannot run is refused now, and not at the first run.
    decoded.computeIfAbsent(variants.forArguments(List.of()), this::decode);
  }

  /** The form for a command's bindings, some of which may be another stage's. */
  T forArguments(List<Command.Bound> bindings) {
    List<Command.Bound> own =
        request.entry().bindings().stream()
            .flatMap(
                slot ->
                    bindings.stream()
                        .filter(
                            bound ->
                                bound.set() == slot.set() && bound.binding() == slot.binding()))
            .toList();
    return decoded.computeIfAbsent(variants.forArguments(own), this::decode);
  }

  private T decode(SpirvModule module) {
    try {
      return decoder.apply(module, freedoms);
    } catch (OutOfMemoryError error) {
      throw HeapMemory.exhausted("decode " + request.name(), error);
    }
  }

  void clear() {
    decoded.clear();
  }
}
