package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.Version;
import dev.jspirv.spirv.internal.rules.ExtensionRules;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The one {@link PipelineReflection}. It is not exported, so that it can gain components.
 *
 * @param version the newest of the modules
 * @param declared their SPIR-V extensions
 */
record PipelineReflectionRecord(
    List<EntryPoint> stages,
    List<Descriptor> descriptors,
    Optional<PushConstantRange> pushConstantRange,
    Set<DeviceFeature> features,
    Version version,
    List<String> declared)
    implements PipelineReflection {
  @Override
  public List<String> extensions(TargetEnv vulkan) {
    int minor = vulkan.vulkanVersion().map(Version::minor).orElse(0);
    if (minor < 1) throw new IllegalArgumentException(vulkan + " is not Vulkan 1.1 or later");
    // VK_KHR_spirv_1_4 takes Vulkan 1.1 one version further.
    if (version.minor() > Math.max(4, vulkan.spirvVersion().minor())) {
      throw new IllegalArgumentException(vulkan + " cannot take SPIR-V " + version);
    }
    return List.copyOf(ExtensionRules.neededOn(minor, version, declared, features));
  }
}
