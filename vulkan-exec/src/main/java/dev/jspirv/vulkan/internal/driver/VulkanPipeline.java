package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.SpirvExtensions;
import dev.jspirv.vulkan.internal.inspect.LocalMemory;
import dev.jspirv.vulkan.internal.inspect.ReachableCode;
import dev.jspirv.vulkan.internal.inspect.SharedBindings;
import dev.jspirv.vulkan.internal.inspect.TexelOffsets;
import dev.jspirv.vulkan.internal.rewrite.ArgumentRewrites;
import dev.jspirv.vulkan.internal.rewrite.DeviceTraits;
import dev.jspirv.vulkan.internal.rewrite.ExpandDoubleRounding;
import dev.jspirv.vulkan.internal.rewrite.GuardAddresses;
import dev.jspirv.vulkan.internal.rewrite.GuardIndices;
import dev.jspirv.vulkan.internal.rewrite.OffsetWorkgroupIds;
import dev.jspirv.vulkan.internal.rewrite.ReadUniformsFirst;
import dev.jspirv.vulkan.internal.rewrite.RenameAddressExtension;
import dev.jspirv.vulkan.internal.rewrite.RequestGuarantees;
import dev.jspirv.vulkan.internal.rewrite.SetConstantDefaults;
import dev.jspirv.vulkan.internal.rewrite.SpillLoopValues;
import dev.jspirv.vulkan.internal.tools.SpirvOptimizer;
import dev.jspirv.vulkan.internal.tools.SpirvTools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * A program's pipelines. There is nearly always one; others are compiled when a dispatch needs what
 * Vulkan cannot give the module as it is.
 */
final class VulkanPipeline implements Pipeline {
  /**
   * What a dispatch needs.
   *
   * @param counts the descriptors of each binding, which a run-time array leaves open
   * @param arguments what the sizes and overlaps of its buffers call for
   * @param split whether it is one of several pieces, with ids that the module must shift
   */
  private record Needs(List<Integer> counts, ArgumentRewrites.Needs arguments, boolean split) {}

  final PipelineRequest request;
  final EntryPoint entry;
  private final ShaderStage stage;
  final int pushBytes;

  /** Present if the module has physical pointers, and the device checks them. */
  final Optional<AddressTable> addresses;

  private final VulkanBackend backend;
  private final ImageAccesses images;
  private final ArgumentRewrites arguments;

  /** The module that every variant starts from. */
  private final SpirvModule common;

  private final Map<Needs, PipelineVariant> variants = new HashMap<>();

  VulkanPipeline(VulkanBackend backend, PipelineRequest request) {
    this.backend = backend;
    this.request = request;
    entry = request.entry();
    stage = request.stage();
    pushBytes = entry.pushConstants().map(block -> (int) (block.type().size() + 3) & -4).orElse(0);
    boolean physical =
        request.reflection().capabilities().contains(Capability.PhysicalStorageBufferAddresses);
    addresses = physical ? backend.addresses : Optional.empty();
    SpirvExtensions.require(request, backend.device);
    ReachableCode code = new ReachableCode(request.module(), entry.function());
    SharedBindings.require(request.name(), code, entry.bindings());
    images = new ImageAccesses(request.name(), code, backend.device);
    requireLimits(code, backend.device.adapter);
    DeviceTraits traits = backend.device.adapter.traits;
    arguments = new ArgumentRewrites(request, traits);
    SpirvModule module = RequestGuarantees.apply(request, traits, backend.info());
    boolean oldName = request.reflection().extensions().contains(RenameAddressExtension.OLD_NAME);
    common = oldName ? RenameAddressExtension.apply(module) : module;
    List<Integer> counts = entry.bindings().stream().map(Binding::count).toList();
    if (!counts.contains(0)) {
      variants.computeIfAbsent(
          new Needs(counts, ArgumentRewrites.Needs.NONE, false), this::compile);
    }
  }

  private void requireLimits(ReachableCode code, Adapter adapter) {
    VkPhysicalDeviceLimits limits = adapter.limits();
    TexelOffsets.require(
        request.name(),
        code,
        adapter.info,
        new TexelOffsets.Range(limits.minTexelOffset(), limits.maxTexelOffset()),
        new TexelOffsets.Range(limits.minTexelGatherOffset(), limits.maxTexelGatherOffset()));
    if (!adapter.isCpu()) return;
    long most =
        adapter.isSwiftShader() ? LocalMemory.MOST_ON_SWIFTSHADER : LocalMemory.MOST_ELSEWHERE;
    LocalMemory.require(request, code, adapter.info, most);
  }

  PipelineVariant variantFor(List<Command.Bound> bound, boolean split) {
    List<Integer> counts = new ArrayList<>(bound.size());
    for (int i = 0; i < bound.size(); i++) {
      List<Descriptor> descriptors = bound.get(i).descriptors();
      counts.add(descriptors.size());
      images.require(entry.bindings().get(i), descriptors);
    }
    return variants.computeIfAbsent(
        new Needs(counts, arguments.needsOf(bound), split), this::compile);
  }

  @Override
  public ShaderStage stage() {
    return stage;
  }

  @Override
  public void close() {
    backend.queue.whenUnused(() -> variants.values().forEach(PipelineVariant::close));
  }

  private PipelineVariant compile(Needs needs) {
    SpirvModule module = arguments.apply(common, needs.arguments);
    if (needs.split) module = shiftIds(module);
    if (backend.device.adapter.isLavapipe()) module = ExpandDoubleRounding.apply(module);
    if (backend.device.adapter.isCpu()) module = harmless(module, needs.counts);
    if (backend.device.adapter.isSwiftShader()) module = spillLoopValues(module);
    return new PipelineVariant(
        backend,
        this,
        module,
        needs.counts,
        pushBytes + (needs.split ? OffsetWorkgroupIds.PUSH_BYTES : 0));
  }

  /** A form of the module that cannot crash this process. */
  private SpirvModule harmless(SpirvModule original, List<Integer> counts) {
    Map<Id, Integer> arrays = new HashMap<>();
    for (int i = 0; i < counts.size(); i++) {
      Binding binding = entry.bindings().get(i);
      if (binding.count() == 1) continue;
      for (Id variable : binding.variables()) arrays.put(variable, counts.get(i));
    }
    SpirvModule module = GuardIndices.apply(original, arrays);
    if (addresses.isPresent()) {
      module = GuardAddresses.apply(module, request.constants(), addresses.get().address());
    }
    return backend.device.adapter.isLavapipe()
        ? ReadUniformsFirst.apply(module, entry, counts)
        : module;
  }

  /** It must come last, since the optimizer keeps neither ids nor unused variables. */
  private SpirvModule spillLoopValues(SpirvModule module) {
    if (module.instructions().stream().noneMatch(at -> at.op() == Op.LoopMerge)) return module;
    List<String> asSwiftShader = List.of("freeze-spec-const", "fold-spec-const-op-composite", "-O");
    SpirvModule specialized = SetConstantDefaults.apply(module, request.constants());
    return SpillLoopValues.apply(SpirvOptimizer.runOnValid(specialized, asSwiftShader));
  }

  private SpirvModule shiftIds(SpirvModule module) {
    DeviceInfo info = backend.info();
    String why =
        "its push constants leave no room for the "
            + OffsetWorkgroupIds.PUSH_BYTES
            + " bytes that place a piece";
    if (pushBytes + OffsetWorkgroupIds.PUSH_BYTES <= info.limits().maxPushConstantBytes()) {
      Optional<SpirvModule> shifted =
          OffsetWorkgroupIds.apply(module, entry, pushBytes)
              .filter(
                  patched ->
                      SpirvTools.validate(patched, info.target(), info.features()).isEmpty());
      if (shifted.isPresent()) return shifted.get();
      why = "it uses its ids or its push-constant block in a way that cannot be rewritten";
    }
    throw new DeviceException(
        Reason.LIMIT,
        "%s needs more workgroups than the %s that %s allows, and cannot be split: %s"
            .formatted(request.name(), backend.gridLimits, info, why));
  }
}
