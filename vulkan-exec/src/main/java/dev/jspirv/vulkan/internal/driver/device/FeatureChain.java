package dev.jspirv.vulkan.internal.driver.device;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBaseOutStructure;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;

/** A chain of feature structures in native memory, whose flags go by their Vulkan names. */
final class FeatureChain {
  final VkPhysicalDeviceFeatures2 head;
  final Set<String> extensions = new TreeSet<>();

  private final Map<String, Long> flags = new HashMap<>();

  /** All the structures that a device has, with every flag off. */
  FeatureChain(int minorVersion, Set<String> offered, MemoryStack stack) {
    head = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default();
    index(FeatureStruct.constantsOf(VkPhysicalDeviceFeatures.class), head.features().address());
    for (FeatureStruct struct : FeatureStruct.ALL) {
      if (!struct.isOffered(minorVersion, offered)) continue;
      Map<String, Integer> layout = FeatureStruct.constantsOf(struct.type());
      long address = stack.ncalloc(Long.BYTES, 1, Objects.requireNonNull(layout.get("SIZEOF")));
      VkBaseOutStructure.nsType(address, struct.structureType());
      MemoryUtil.memPutAddress(address + VkBaseOutStructure.PNEXT, head.pNext());
      head.pNext(address);
      index(layout, address);
      extensions.addAll(struct.extensions());
    }
  }

  /** Lets {@link #isOn} read the flags of a structure of properties too. */
  void index(Map<String, Integer> layout, long address) {
    layout.forEach((name, offset) -> flags.put(name, address + offset));
  }

  /** Makes every other flag read as off. */
  void keepOnly(Set<String> vulkanNames) {
    flags
        .keySet()
        .retainAll(vulkanNames.stream().map(name -> name.toUpperCase(Locale.ROOT)).toList());
  }

  boolean isOn(String vulkanName) {
    Long flag = flags.get(vulkanName.toUpperCase(Locale.ROOT));
    return flag != null && MemoryUtil.memGetInt(flag) != VK10.VK_FALSE;
  }

  /** Sets a flag, if it is in the chain: properties and subgroup operations need no enabling. */
  void enable(String vulkanName) {
    Long flag = flags.get(vulkanName.toUpperCase(Locale.ROOT));
    if (flag != null) MemoryUtil.memPutInt(flag, VK10.VK_TRUE);
  }
}
