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
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.device.SpirvExtensions;
import dev.jspirv.vulkan.internal.inspect.BranchDepth;
import dev.jspirv.vulkan.internal.inspect.LocalMemory;
import dev.jspirv.vulkan.internal.inspect.ReachableCode;
import dev.jspirv.vulkan.internal.inspect.SharedBindings;
import dev.jspirv.vulkan.internal.inspect.TexelOffsets;
import dev.jspirv.vulkan.internal.rewrite.ArgumentRewrites;
import dev.jspirv.vulkan.internal.rewrite.DeviceTraits;
import dev.jspirv.vulkan.internal.rewrite.ExpandDoubleRounding;
import dev.jspirv.vulkan.internal.rewrite.FlattenReturns;
import dev.jspirv.vulkan.internal.rewrite.GuardAddresses;
import dev.jspirv.vulkan.internal.rewrite.GuardIndices;
import dev.jspirv.vulkan.internal.rewrite.GuardMatrices;
import dev.jspirv.vulkan.internal.rewrite.HideBitFactors;
import dev.jspirv.vulkan.internal.rewrite.OffsetWorkgroupIds;
import dev.jspirv.vulkan.internal.rewrite.ReadUniformsFirst;
import dev.jspirv.vulkan.internal.rewrite.RelaxSubgroupBarriers;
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
import java.util.function.UnaryOperator;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** One stage of a program, in the forms that a driver is given it. */
final class StageModule {
  /**
   * What a dispatch or a draw needs.
   *
   * @param counts the descriptors of each binding, which a run-time array leaves open
   * @param arguments what the sizes and overlaps of its buffers call for
   * @param split whether it is one of several pieces, with ids that the module must shift
   */
  record Needs(List<Integer> counts, ArgumentRewrites.Needs arguments, boolean split) {}

  /** lavapipe keeps the lanes of 80 nested branches, and the runtime and the driver add a few. */
  private static final int MOST_BRANCHES = 76;

  final PipelineRequest request;
  final EntryPoint entry;

  final int pushBytes;

  /** Present if the module has physical pointers, and the device checks them. */
  final Optional<AddressTable> addresses;

  private final Adapter adapter;
  private final ImageAccesses images;
  private final ArgumentRewrites arguments;

  /** The module that every variant starts from. */
  private final SpirvModule common;

  StageModule(LogicalDevice device, Optional<AddressTable> table, PipelineRequest request) {
    adapter = device.adapter;
    this.request = request;
    entry = request.entry();

    pushBytes = entry.pushConstants().map(block -> (int) (block.type().size() + 3) & -4).orElse(0);
    boolean physical =
        request.reflection().capabilities().contains(Capability.PhysicalStorageBufferAddresses);
    addresses = physical ? table : Optional.empty();
    SpirvExtensions.require(request, device);
    ReachableCode code = new ReachableCode(request.module(), entry.function());
    SharedBindings.require(request.name(), code, entry.bindings());
    images = new ImageAccesses(request.name(), code, device);
    requireLimits(code);
    DeviceTraits traits = adapter.traits;
    arguments = new ArgumentRewrites(request, traits);
    SpirvModule module = RequestGuarantees.apply(request, traits, adapter.info);
    boolean oldName = request.reflection().extensions().contains(RenameAddressExtension.OLD_NAME);
    common = oldName ? RenameAddressExtension.apply(module) : module;
  }

  /** What most calls need, unless a run-time array of descriptors leaves that open. */
  Optional<Needs> usualNeeds() {
    List<Integer> counts = entry.bindings().stream().map(Binding::count).toList();
    return counts.contains(0)
        ? Optional.empty()
        : Optional.of(new Needs(counts, ArgumentRewrites.Needs.NONE, false));
  }

  private void requireLimits(ReachableCode code) {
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

  /** {@code bound} follows the entry point's bindings. */
  Needs needsOf(List<Command.Bound> bound, boolean split) {
    List<Integer> counts = new ArrayList<>(bound.size());
    for (int i = 0; i < bound.size(); i++) {
      List<Descriptor> descriptors = bound.get(i).descriptors();
      counts.add(descriptors.size());
      images.require(entry.bindings().get(i), descriptors);
    }
    return new Needs(counts, arguments.needsOf(bound), split);
  }

  /** {@code first} is a rewrite of the caller's own, which keeps the module's ids. */
  SpirvModule moduleFor(Needs needs, UnaryOperator<SpirvModule> first) {
    SpirvModule module = arguments.apply(first.apply(common), needs.arguments);
    if (needs.split) module = shiftIds(module);
    if (adapter.isLavapipe()) {
      module = RelaxSubgroupBarriers.apply(ExpandDoubleRounding.apply(module));
    }
    if (adapter.isNvidia() && request.reflection().capabilities().contains(Capability.Int64)) {
      module = HideBitFactors.apply(module);
    }
    if (adapter.isCpu()) module = harmless(module, needs.counts);
    if (adapter.isSwiftShader()) module = spillLoopValues(module);
    return module;
  }

  /** A form of the module that cannot crash this process. */
  private SpirvModule harmless(SpirvModule original, List<Integer> counts) {
    Map<Id, Integer> arrays = new HashMap<>();
    for (int i = 0; i < counts.size(); i++) {
      Binding binding = entry.bindings().get(i);
      if (binding.count() == 1) continue;
      for (Id variable : binding.variables()) arrays.put(variable, counts.get(i));
    }
    SpirvModule module =
        GuardIndices.apply(GuardMatrices.apply(original, request.constants()), arrays);
    if (addresses.isPresent()) {
      module = GuardAddresses.apply(module, request.constants(), addresses.get().address());
    }
    return adapter.isLavapipe() ? ReadUniformsFirst.apply(shallow(module), entry, counts) : module;
  }

  /** A form of the module whose branches lavapipe can follow. */
  private SpirvModule shallow(SpirvModule module) {
    if (BranchDepth.withReturnsNested(module, entry.function()) <= MOST_BRANCHES) return module;
    int depth = BranchDepth.of(module, entry.function());
    if (depth <= MOST_BRANCHES) return FlattenReturns.apply(module);
    throw new DeviceException(
        Reason.LIMIT,
        "%s nests branches %d deep, but %s can follow %d: use a switch, a table or a loop in place of a long chain of else-ifs, early exits or checks"
            .formatted(request.name(), depth, adapter.info, MOST_BRANCHES));
  }

  /** It must come last, since the optimizer keeps neither ids nor unused variables. */
  private SpirvModule spillLoopValues(SpirvModule module) {
    if (module.instructions().stream().noneMatch(at -> at.op() == Op.LoopMerge)) return module;
    List<String> asSwiftShader = List.of("freeze-spec-const", "fold-spec-const-op-composite", "-O");
    SpirvModule specialized = SetConstantDefaults.apply(module, request.constants());
    return SpillLoopValues.apply(SpirvOptimizer.runOnValid(specialized, asSwiftShader));
  }

  private SpirvModule shiftIds(SpirvModule module) {
    DeviceInfo info = adapter.info;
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
            .formatted(request.name(), GridLimits.of(info), info, why));
  }
}
