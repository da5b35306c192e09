package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a Vulkan pipeline needs, merged across its stages. */
public sealed interface PipelineReflection permits PipelineReflectionRecord {
  /**
   * Reflects a vertex and a fragment shader.
   *
   * @throws dev.jspirv.spirv.SpirvException if a module lacks its stage, the fragment shader uses
   *     an input that the vertex shader does not give, or the two need different kinds of
   *     descriptor on one slot
   */
  static PipelineReflection of(ShaderPair shaders) {
    return PipelineReflector.reflect(shaders);
  }

  /** As {@link #of(ShaderPair)}. */
  static PipelineReflection of(SpirvSource vertex, SpirvSource fragment) {
    return of(new ShaderPair(vertex, fragment));
  }

  /**
   * Reflects the entry points of one module, such as a kernel, as one pipeline.
   *
   * @throws dev.jspirv.spirv.SpirvException if it has none, two of one stage, or stages that do not
   *     match
   */
  static PipelineReflection of(SpirvSource module) {
    return PipelineReflector.reflect(module);
  }

  /** The entry points, in the order in which they run. */
  List<EntryPoint> stages();

  /** The descriptors that any stage uses, by set and number. */
  List<Descriptor> descriptors();

  /** One range that covers the push constants of all stages. */
  Optional<PushConstantRange> pushConstantRange();

  /**
   * The features that the device must have. Those that are members of a feature structure must also
   * be enabled.
   */
  Set<DeviceFeature> features();

  /**
   * The device extensions to enable, sorted, for an application of this version of Vulkan.
   *
   * @throws IllegalArgumentException unless it is Vulkan 1.1 or later, and can take the modules
   */
  List<String> extensions(TargetEnv vulkan);

  /** The first stage's inputs: the vertex attributes. */
  default List<StageVariable> inputs() {
    return stages().getFirst().inputs();
  }

  /** The last stage's outputs: the colours. */
  default List<StageVariable> outputs() {
    return stages().getLast().outputs();
  }

  /**
   * What a VkDescriptorSetLayoutBinding holds.
   *
   * @param binding as the first stage that uses it has it, but with the largest count and the
   *     accesses of all
   * @param stages those that use it
   */
  record Descriptor(Binding binding, Set<ExecutionModel> stages) {
    /** Copies the set. */
    public Descriptor {
      stages = VulkanNumbers.ordered(stages);
    }

    /**
     * Its VkDescriptorType. A buffer's is the one that takes no dynamic offset.
     *
     * @throws IllegalStateException if Vulkan has none for it
     */
    public int descriptorType() {
      return VulkanNumbers.descriptorType(binding);
    }

    /** Its VkShaderStageFlags. */
    public int stageFlags() {
      return VulkanNumbers.stageFlags(stages);
    }
  }

  /**
   * What a VkPushConstantRange holds.
   *
   * @param stages those that have push constants
   * @param offset the first byte, a multiple of 4
   * @param size the bytes, a multiple of 4
   */
  record PushConstantRange(Set<ExecutionModel> stages, int offset, int size) {
    /** Copies the set. */
    public PushConstantRange {
      stages = VulkanNumbers.ordered(stages);
    }

    /** Its VkShaderStageFlags. */
    public int stageFlags() {
      return VulkanNumbers.stageFlags(stages);
    }
  }
}
