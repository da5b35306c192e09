package dev.jspirv.vulkan;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.spirv.reflect.WorkgroupSize;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.Stage;
import dev.jspirv.vulkan.internal.layout.Mismatch;
import dev.jspirv.vulkan.internal.layout.Scalars;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Decides whether a device may see a module, and with which constants. */
final class Admission {
  private final DeviceInfo device;
  private final SpirvModule module;
  private final ProgramOptions options;
  private final String name;
  private final Set<DeviceFeature> needs;

  /** Validates the module, and refuses it if the device lacks its version or a feature. */
  Admission(DeviceInfo device, SpirvModule module, ProgramOptions options, String name) {
    this.device = device;
    this.module = module;
    this.options = options;
    this.name = name;
    TargetEnv least = Validator.targetOf(module);
    boolean tooNew = module.version().minor() > device.target().spirvVersion().minor();
    Validation verdict =
        Validator.spirvTools(module, tooNew ? least : device.target(), device.features());
    // What is valid but for the device is better refused by the name of what the device lacks.
    if (verdict instanceof Validation.Invalid invalid) {
      Set<DeviceFeature> all = EnumSet.allOf(DeviceFeature.class);
      if (Validator.spirvTools(module, least, all).isValid()) {
        requireFeatures(DeviceFeature.neededBy(module));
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
    needs = DeviceFeature.neededBy(module);
    requireFeatures(needs);
  }

  Set<DeviceFeature> needs() {
    return needs;
  }

  /** Applies the options, and checks the outcome against the device's limits. */
  PipelineRequest request() {
    Reflection reflection = Reflection.of(module);
    Map<Integer, Long> constants = constants(reflection.specConstants());
    List<SpecConstant> declared = reflection.specConstants();
    if (!declared.isEmpty()) reflection = specialize(declared, constants);
    EntryPoint entry = entryPoint(reflection);
    requireLimits(entry);
    int subgroupSize = options.subgroupSize().orElse(device.subgroupSize());
    if (!device.subgroupSizes().contains(subgroupSize)) {
      throw unsupported(
          "asks for subgroups of %d, but %s has %s"
              .formatted(subgroupSize, device, device.subgroupSizes()));
    }
    return new PipelineRequest(name, module, entry, reflection, constants, subgroupSize);
  }

  private EntryPoint entryPoint(Reflection reflection) {
    List<EntryPoint> compute = Stage.COMPUTE.entryPointsOf(reflection);
    if (compute.isEmpty()) throw unsupported("has no compute entry point");
    List<String> names = compute.stream().map(EntryPoint::name).toList();
    if (options.entryPoint().isEmpty() && compute.size() > 1) {
      throw new IllegalArgumentException(
          name + " has the entry points " + names + ": choose one with withEntryPoint");
    }
    String wanted = options.entryPoint().orElse(names.getFirst());
    if (!names.contains(wanted)) {
      throw new IllegalArgumentException(
          name + " has no compute entry point `" + wanted + "`, only " + names);
    }
    return compute.get(names.indexOf(wanted));
  }

  static Extent workgroupSize(EntryPoint entry) {
    WorkgroupSize size = entry.workgroupSize().orElseThrow();
    return new Extent(
        Integer.toUnsignedLong(size.x()),
        Integer.toUnsignedLong(size.y()),
        Integer.toUnsignedLong(size.z()));
  }

  private Map<Integer, Long> constants(List<SpecConstant> declared) {
    Map<Integer, Long> bits = new TreeMap<>();
    for (Map.Entry<String, Object> given : options.constants().entrySet()) {
      String key = given.getKey();
      SpecConstant constant =
          declared.stream()
              .filter(c -> c.name().equals(key) || Integer.toUnsignedString(c.specId()).equals(key))
              .findFirst()
              .orElseThrow(() -> noSuchConstant(key, declared));
      try {
        bits.put(constant.specId(), Scalars.bits(given.getValue(), constant.type()));
      } catch (Mismatch mismatch) {
        throw mismatch.about(name + ": the constant " + key);
      }
    }
    return bits;
  }

  /** Defaults are given too, so that the lengths that they lead to are checked as well. */
  private Reflection specialize(List<SpecConstant> declared, Map<Integer, Long> constants) {
    Map<Integer, Long> all = new TreeMap<>(constants);
    declared.forEach(constant -> all.putIfAbsent(constant.specId(), constant.defaultBits()));
    try {
      return Reflection.of(module, all);
    } catch (SpirvException e) {
      throw new DeviceException(
          DeviceException.Reason.INVALID_MODULE,
          name + " is not valid with the constants " + options.constants() + ": " + e.getMessage(),
          e);
    }
  }

  private IllegalArgumentException noSuchConstant(String key, List<SpecConstant> declared) {
    List<String> names =
        declared.stream()
            .map(c -> c.name().isEmpty() ? String.valueOf(c.specId()) : c.name())
            .toList();
    return new IllegalArgumentException(
        name
            + " has no specialization constant `"
            + key
            + "`; it has "
            + (names.isEmpty() ? "none" : names));
  }

  private void requireFeatures(Set<DeviceFeature> needed) {
    String missing =
        needed.stream()
            .filter(feature -> !device.supports(feature))
            .map(DeviceFeature::vulkanName)
            .collect(Collectors.joining(", "));
    if (!missing.isEmpty()) throw unsupported("needs " + missing + ", which " + device + " lacks");
  }

  private void requireLimits(EntryPoint entry) {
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
    long pushed = entry.pushConstants().map(block -> block.type().size()).orElse(0L);
    if (pushed > limits.maxPushConstantBytes()) {
      throw overLimit(pushed + " bytes of push constants", limits.maxPushConstantBytes());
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
