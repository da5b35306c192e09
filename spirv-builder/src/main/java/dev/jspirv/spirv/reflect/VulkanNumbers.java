package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/** The values of Vulkan's enumerations, from vulkan_core.h. */
final class VulkanNumbers {
  private VulkanNumbers() {}

  static Set<ExecutionModel> ordered(Set<ExecutionModel> stages) {
    return Collections.unmodifiableSet(new TreeSet<>(stages));
  }

  static int descriptorType(Binding binding) {
    return switch (binding.kind()) {
      case SAMPLER -> 0;
      case COMBINED_IMAGE_SAMPLER -> 1;
      case SAMPLED_IMAGE -> 2;
      case STORAGE_IMAGE -> 3;
      case UNIFORM_TEXEL_BUFFER -> 4;
      case STORAGE_TEXEL_BUFFER -> 5;
      case UNIFORM_BUFFER -> 6;
      case STORAGE_BUFFER -> 7;
      case INPUT_ATTACHMENT -> 10;
      case ACCELERATION_STRUCTURE -> 1_000_150_000;
      case OTHER ->
          throw new IllegalStateException("Vulkan has no descriptor for " + binding.label());
    };
  }

  static int stageFlags(Set<ExecutionModel> stages) {
    return stages.stream().mapToInt(VulkanNumbers::stageFlag).reduce(0, (a, b) -> a | b);
  }

  private static int stageFlag(ExecutionModel stage) {
    return switch (stage) {
      case Vertex -> 0x1;
      case TessellationControl -> 0x2;
      case TessellationEvaluation -> 0x4;
      case Geometry -> 0x8;
      case Fragment -> 0x10;
      case GLCompute -> 0x20;
      case TaskEXT, TaskNV -> 0x40;
      case MeshEXT, MeshNV -> 0x80;
      case RayGenerationKHR -> 0x100;
      case AnyHitKHR -> 0x200;
      case ClosestHitKHR -> 0x400;
      case MissKHR -> 0x800;
      case IntersectionKHR -> 0x1000;
      case CallableKHR -> 0x2000;
      default -> throw new IllegalStateException("Vulkan has no stage " + stage);
    };
  }
}
