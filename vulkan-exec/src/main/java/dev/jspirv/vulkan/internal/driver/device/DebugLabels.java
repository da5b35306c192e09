package dev.jspirv.vulkan.internal.driver.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;

/** Brackets the commands of one command buffer in the regions of VK_EXT_debug_utils, for tools. */
public final class DebugLabels {
  private final VkCommandBuffer commands;
  private final List<String> labels;
  private String open = "";

  /** {@code labels} has one for each command, or none at all. */
  public DebugLabels(VkCommandBuffer commands, List<String> labels) {
    this.commands = commands;
    this.labels = commands.getCapabilitiesInstance().VK_EXT_debug_utils ? labels : List.of();
  }

  public void before(int command) {
    if (labels.isEmpty() || labels.get(command).equals(open)) return;
    end();
    open = labels.get(command);
    if (open.isEmpty()) return;
    ByteBuffer name = MemoryUtil.memUTF8(open);
    try (MemoryStack stack = stackPush()) {
      EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT(
          commands, VkDebugUtilsLabelEXT.calloc(stack).sType$Default().pLabelName(name));
    } finally {
      MemoryUtil.memFree(name);
    }
  }

  public void end() {
    if (!open.isEmpty()) EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT(commands);
    open = "";
  }
}
