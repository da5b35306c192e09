package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.tools.Natives;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/**
 * A VkShaderModule with its entry point's name and its constants, for as long as a pipeline
 * compiles.
 */
public final class ShaderHandle implements AutoCloseable {
  private final LogicalDevice device;
  private final PipelineRequest request;
  private final long shader;

  // A name or a list of constants can be longer than LWJGL's stack.
  private final ByteBuffer name;
  private final ByteBuffer values;
  private final VkSpecializationMapEntry.Buffer entries;

  /** {@code module} is the request's, or a rewrite of it. */
  public ShaderHandle(LogicalDevice device, PipelineRequest request, SpirvModule module) {
    this.device = device;
    this.request = request;
    shader =
        Natives.withWords(
            module,
            words ->
                device.create(
                    "vkCreateShaderModule",
                    (stack, out) -> {
                      var create =
                          VkShaderModuleCreateInfo.calloc(stack)
                              .sType$Default()
                              .pCode(MemoryUtil.memByteBuffer(words));
                      return VK10.vkCreateShaderModule(device.handle, create, null, out);
                    }));
    name = MemoryUtil.memUTF8(request.entry().name());
    values = MemoryUtil.memCalloc(Long.BYTES * request.constants().size() + 1);
    entries = VkSpecializationMapEntry.calloc(request.constants().size() + 1);
    Set<Integer> seen = new HashSet<>();
    for (SpecConstant constant : request.reflection().specConstants()) {
      Long bits = request.constants().get(constant.specId());
      if (bits == null || !seen.add(constant.specId())) continue;
      entries.get().set(constant.specId(), values.position(), constant.type().size());
      values.putLong(bits);
    }
    entries.flip();
    values.flip();
  }

  public void describe(VkPipelineShaderStageCreateInfo stage, MemoryStack stack) {
    stage
        .sType$Default()
        .stage(StageFlags.of(request.stage()).shaderStage())
        .module(shader)
        .pName(name);
    if (!request.constants().isEmpty()) {
      stage.pSpecializationInfo(VkSpecializationInfo.calloc(stack).set(entries, values));
    }
  }

  @Override
  public void close() {
    entries.free();
    MemoryUtil.memFree(values);
    MemoryUtil.memFree(name);
    VK10.vkDestroyShaderModule(device.handle, shader, null);
  }
}
