package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.vulkan.internal.backend.ShaderStage;
import org.lwjgl.vulkan.VK10;

/**
 * The three numbers that Vulkan has for a {@link ShaderStage}.
 *
 * @param shaderStage its bit in VkShaderStageFlags, for layouts and push constants
 * @param pipelineStage its bit in VkPipelineStageFlags, for barriers
 * @param bindPoint its VkPipelineBindPoint
 */
public record StageFlags(int shaderStage, int pipelineStage, int bindPoint) {
  private static final StageFlags COMPUTE =
      new StageFlags(
          VK10.VK_SHADER_STAGE_COMPUTE_BIT,
          VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
          VK10.VK_PIPELINE_BIND_POINT_COMPUTE);

  private static final StageFlags VERTEX =
      new StageFlags(
          VK10.VK_SHADER_STAGE_VERTEX_BIT,
          VK10.VK_PIPELINE_STAGE_VERTEX_SHADER_BIT,
          VK10.VK_PIPELINE_BIND_POINT_GRAPHICS);
  private static final StageFlags FRAGMENT =
      new StageFlags(
          VK10.VK_SHADER_STAGE_FRAGMENT_BIT,
          VK10.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
          VK10.VK_PIPELINE_BIND_POINT_GRAPHICS);

  /** The flags of two stages of one pipeline. */
  public StageFlags and(StageFlags other) {
    return new StageFlags(
        shaderStage | other.shaderStage, pipelineStage | other.pipelineStage, bindPoint);
  }

  public static StageFlags of(ShaderStage stage) {
    return switch (stage) {
      case COMPUTE -> COMPUTE;
      case VERTEX -> VERTEX;
      case FRAGMENT -> FRAGMENT;
    };
  }
}
