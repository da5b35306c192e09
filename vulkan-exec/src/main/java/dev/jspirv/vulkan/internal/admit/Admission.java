package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.internal.abi.FeatureOrigin;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.spirv.reflect.WorkgroupSize;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.rewrite.EmulateBFloats;
import dev.jspirv.vulkan.internal.rewrite.EmulateFloatAtomics;
import dev.jspirv.vulkan.internal.rewrite.UnpackSharedArrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Decides whether a device may see a module, and with which constants. */
public final class Admission {
  private final DeviceInfo device;
  private final SpirvModule module;
  private final ProgramSettings settings;
  private final String name;
  private final Set<DeviceFeature> needs;

  /** Validates the module, and refuses it if the device lacks its version or a feature. */
  public Admission(DeviceInfo device, SpirvModule module, ProgramSettings settings, String name) {
    this.device = device;
    this.settings = settings;
    this.name = name;
    TargetEnv least = Validator.targetOf(module);
    boolean tooNew = module.version().minor() > device.target().spirvVersion().minor();
    Validation verdict =
        Validator.spirvTools(module, tooNew ? least : device.target(), device.features());
    // If only a missing feature makes it invalid, naming that feature is the better message.
    if (verdict instanceof Validation.Invalid invalid) {
      Set<DeviceFeature> all = EnumSet.allOf(DeviceFeature.class);
      if (Validator.spirvTools(module, least, all).isValid()) {
        requireFeatures(DeviceFeature.neededBy(module), module);
      }
      throw new DeviceException(
          DeviceException.Reason.INVALID_MODULE, name + " is not valid: " + invalid.describe());
    }
    if (tooNew) {
      throw unsupported("needs " + least + ", but " + device + " runs " + device.target());
    }
    List<Capability> foreign = DeviceFeature.uncoveredCapabilities(module);
    if (!foreign.isEmpty()) {
      throw unsupported("declares " + foreign + ", which jspirv cannot enable");
    }
    this.module = EmulateFloatAtomics.apply(module, device.features());
    needs = DeviceFeature.neededBy(EmulateBFloats.apply(this.module, device.features()));
    requireFeatures(needs, module);
  }

  Set<DeviceFeature> needs() {
    return needs;
  }

  /** Applies the settings, and checks the outcome against the device's limits. */
  PipelineRequest request(ShaderStage stage) {
    SpirvModule module = UnpackSharedArrays.apply(this.module, device.features());
    Reflection reflection = Reflection.of(module);
    Map<Integer, Long> constants =
        ModuleLookup.constantBits(name, reflection, settings.constants());
    List<SpecConstant> declared = reflection.specConstants();
    if (!declared.isEmpty()) reflection = specialize(declared, constants);
    EntryPoint entry = ModuleLookup.choose(name, reflection, stage, settings.entryPoint());
    if (stage == ShaderStage.COMPUTE) requireWorkgroupLimits(entry);
    requireBindable(entry);
    int subgroupSize = settings.subgroupSize().orElse(device.subgroupSize());
    if (!device.subgroupSizes().contains(subgroupSize)) {
      throw unsupported(
          "asks for subgroups of %d, but %s has %s"
              .formatted(subgroupSize, device, device.subgroupSizes()));
    }
    if (stage != ShaderStage.COMPUTE
        && (settings.fullSubgroups() || subgroupSize != device.subgroupSize())) {
      throw unsupported("asks for a kind of subgroup, which only a kernel can");
    }
    long width = stage == ShaderStage.COMPUTE ? workgroupSize(entry).x() : 0;

    boolean full = settings.fullSubgroups() || needs.contains(DeviceFeature.COOPERATIVE_MATRIX);
    if (full && width % subgroupSize != 0) {
      throw unsupported(
          "%s full subgroups of %d, but its workgroups are %d wide: make that a multiple of %2$d"
              .formatted(
                  settings.fullSubgroups() ? "asks for" : "has cooperative matrices, which need",
                  subgroupSize,
                  width));
    }
    // The entry point keeps its types, so that arguments are still taken as bfloat16.
    SpirvModule runnable = EmulateBFloats.apply(module, device.features());
    if (!runnable.equals(module)) reflection = Reflection.of(runnable, constants);
    PipelineRequest request =
        new PipelineRequest(name, runnable, entry, reflection, constants, subgroupSize, full);
    SubgroupLimits.require(request, device);
    return request;
  }

  public static Extent workgroupSize(EntryPoint entry) {
    WorkgroupSize size = entry.workgroupSize().orElseThrow();
    return new Extent(
        Integer.toUnsignedLong(size.x()),
        Integer.toUnsignedLong(size.y()),
        Integer.toUnsignedLong(size.z()));
  }

  /**
   * Applies the constants that were set. The others keep their own defaults, which can differ
   * between constants that share a SpecId.
   */
  private Reflection specialize(List<SpecConstant> declared, Map<Integer, Long> constants) {
    // Reflection checks the lengths of arrays only when it is given a constant, and defaults can
    // make a wrong length too. So it is also given one that the module does not have.
    Set<Integer> taken = declared.stream().map(SpecConstant::specId).collect(Collectors.toSet());
    int unused = 0;
    while (taken.contains(unused)) unused++;
    Map<Integer, Long> given = new TreeMap<>(constants);
    given.put(unused, 0L);
    try {
      return Reflection.of(module, given);
    } catch (SpirvException e) {
      throw new DeviceException(
          DeviceException.Reason.INVALID_MODULE,
          name + " is not valid with the constants " + settings.constants() + ": " + e.getMessage(),
          e);
    }
  }

  private void requireFeatures(Set<DeviceFeature> needed, SpirvModule module) {
    List<DeviceFeature> missing =
        needed.stream().filter(feature -> !device.supports(feature)).toList();
    if (missing.isEmpty()) return;
    StringBuilder complaint = new StringBuilder("needs ");
    complaint.append(
        missing.stream().map(DeviceFeature::vulkanName).collect(Collectors.joining(", ")));
    complaint.append(", which ").append(device).append(" lacks");
    for (DeviceFeature feature : missing) {
      FeatureOrigin.of(module, feature)
          .ifPresent(origin -> complaint.append("\n  ").append(origin.describe()));
    }
    if (needed.contains(DeviceFeature.COOPERATIVE_MATRIX)) {
      complaint.append(MatrixOffers.beside(device, ""));
    }
    throw unsupported(complaint.toString());
  }

  private void requireWorkgroupLimits(EntryPoint entry) {
    DeviceLimits limits = device.limits();
    Extent size = workgroupSize(entry);
    if (size.count() == 0) {
      throw new IllegalArgumentException(name + " has empty workgroups of " + size);
    }
    if (!size.fitsIn(limits.maxWorkgroupSize())) {
      throw overLimit("workgroups of " + size, limits.maxWorkgroupSize());
    }
    if (size.count() > limits.maxWorkgroupInvocations()) {
      throw overLimit(
          size.count() + " invocations in a workgroup", limits.maxWorkgroupInvocations());
    }
    if (entry.workgroupMemoryBytes() > limits.maxWorkgroupMemoryBytes()) {
      throw overLimit(
          entry.workgroupMemoryBytes() + " bytes of workgroup memory",
          limits.maxWorkgroupMemoryBytes());
    }
  }

  private void requireBindable(EntryPoint entry) {
    DeviceLimits limits = device.limits();
    long pushed = entry.pushConstants().map(block -> block.type().size()).orElse(0L);
    if (pushed > limits.maxPushConstantBytes()) {
      throw overLimit(
          pushed + " bytes of push constants",
          limits.maxPushConstantBytes()
              + ": move the large ones to a uniform buffer, which in Java is a @Uniform parameter");
    }
    for (Binding binding : entry.bindings()) {
      switch (binding.kind()) {
        case INPUT_ATTACHMENT, ACCELERATION_STRUCTURE, OTHER ->
            throw unsupported(
                "uses "
                    + binding.label()
                    + ", of the kind "
                    + binding.kind()
                    + ", which jspirv cannot bind");
        default -> {}
      }
    }
  }

  private DeviceException overLimit(String need, Object limit) {
    return new DeviceException(
        DeviceException.Reason.LIMIT,
        name + " has " + need + ", but " + device + " allows " + limit);
  }

  private DeviceException unsupported(String complaint) {
    return new DeviceException(DeviceException.Reason.UNSUPPORTED, name + " " + complaint);
  }
}
