package dev.jspirv.vulkan.internal.driver;

import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.system.MemoryStack;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import java.nio.ByteBuffer;
import static org.lwjgl.system.MemoryStack.stackPush;

/** Brackets the commands of one command buffer in the regions of VK_EXT_debug_utils, for tools. */
final class DebugLabels {
  private final VkCommandBuffer commands;
  private final List<String> labels;
  private String open = "";

  /** {@code labels} has one for each command, or none at all. */
  DebugLabels(VkCommandBuffer commands, List<String> labels) {
    this.commands = commands;
    this.labels = commands.getCapabilitiesInstance().VK_EXT_debug_utils ? labels : List.of();
  }

  void before(int command) {
    if (labels.isEmpty() || labels.get(command).equals(open)) return;
    end();
    open = labels.get(command);
    if (open.isEmpty()) return;
    ByteBuffer name = MemoryUtil.memUTF8(open);
    try (MemoryStack stack = stackPush()) {
      EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT(commands, VkDebugUtilsLabelEXT.calloc(stack).sType$Default().pLabelName(name));
    } finally {
      MemoryUtil.memFree(name);
    }
  }

  void end() {
    if (!open.isEmpty()) EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT(commands);
    open = "";
  }
}
