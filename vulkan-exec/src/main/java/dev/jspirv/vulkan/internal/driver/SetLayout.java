package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;

/** The layout of one descriptor set, and the sets made from it, which are used again and again. */
final class SetLayout {
  private static final int MOST_SETS_IN_A_POOL = 256;

  /**
   * lavapipe maps memory for each set, and crashes when Linux refuses that: by default, at 65,530
   * mappings in a process. This leaves a quarter of them to others.
   */
  private static final int MOST_SETS_ON_LAVAPIPE = 48 << 10;

  private static final AtomicInteger SETS_ON_LAVAPIPE = new AtomicInteger();

  /** One binding of the set. */
  record Slot(int binding, int type, int count, int stageFlags) {}

  final long handle;

  private final LogicalDevice device;
  private final List<Slot> slots;
  private final List<Long> pools = new ArrayList<>();
  private final Deque<Long> spare = new ArrayDeque<>();
  private int made;

  SetLayout(LogicalDevice device, List<Slot> slots) {
    this.device = device;
    this.slots = slots;
    try (var bindings = VkDescriptorSetLayoutBinding.calloc(slots.size() + 1)) {
      for (Slot slot : slots) {
        bindings
            .get()
            .binding(slot.binding)
            .descriptorType(slot.type)
            .descriptorCount(slot.count)
            .stageFlags(slot.stageFlags);
      }
      handle =
          device.create(
              "vkCreateDescriptorSetLayout",
              (stack, out) -> {
                var create =
                    VkDescriptorSetLayoutCreateInfo.calloc(stack)
                        .sType$Default()
                        .pBindings(bindings.flip());
                return VK10.vkCreateDescriptorSetLayout(device.handle, create, null, out);
              });
    }
  }

  static int typeOf(Binding.Kind kind) {
    return switch (kind) {
      case STORAGE_BUFFER -> VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
      case UNIFORM_BUFFER -> VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
      case STORAGE_IMAGE -> VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
      case SAMPLED_IMAGE -> VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
      case SAMPLER -> VK10.VK_DESCRIPTOR_TYPE_SAMPLER;
      case COMBINED_IMAGE_SAMPLER -> VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
      case STORAGE_TEXEL_BUFFER -> VK10.VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER;
      case UNIFORM_TEXEL_BUFFER -> VK10.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
      case INPUT_ATTACHMENT, ACCELERATION_STRUCTURE, OTHER ->
          throw new IllegalArgumentException("cannot bind " + kind);
    };
  }

  int typeAt(int index) {
    return slots.get(index).type;
  }

  boolean isSampledImage(int binding) {
    return slots.stream()
        .anyMatch(
            slot -> slot.binding == binding && slot.type == VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE);
  }

  long take() {
    if (spare.isEmpty()) grow(Math.clamp(made, 2, MOST_SETS_IN_A_POOL));
    return spare.pop();
  }

  void giveBack(long set) {
    spare.push(set);
    // What a long sequence needed is not kept for good.
    if (made > MOST_SETS_IN_A_POOL && spare.size() == made) destroyPools();
  }

  void close() {
    destroyPools();
    VK10.vkDestroyDescriptorSetLayout(device.handle, handle, null);
  }

  private void destroyPools() {
    for (long pool : pools) VK10.vkDestroyDescriptorPool(device.handle, pool, null);
    if (device.adapter.isLavapipe()) SETS_ON_LAVAPIPE.addAndGet(-made);
    pools.clear();
    spare.clear();
    made = 0;
  }

  private void grow(int sets) {
    if (device.adapter.isLavapipe() && SETS_ON_LAVAPIPE.get() + sets > MOST_SETS_ON_LAVAPIPE) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          String.format(
              Locale.ROOT,
              "%s has room for %,d different sets of resources in all open sequences: record fewer passes at once, and close each sequence when it has run",
              device.adapter.info,
              MOST_SETS_ON_LAVAPIPE));
    }
    Map<Integer, Integer> counts = new HashMap<>();
    for (Slot slot : slots) counts.merge(slot.type, slot.count * sets, Integer::sum);
    long pool =
        device.create(
            "vkCreateDescriptorPool",
            (stack, out) -> {
              var sizes = VkDescriptorPoolSize.calloc(counts.size(), stack);
              counts.forEach((type, count) -> sizes.get().set(type, count));
              var create =
                  VkDescriptorPoolCreateInfo.calloc(stack)
                      .sType$Default()
                      .maxSets(sets)
                      .pPoolSizes(sizes.flip());
              return VK10.vkCreateDescriptorPool(device.handle, create, null, out);
            });
    pools.add(pool);
    try (MemoryStack stack = stackPush()) {
      LongBuffer layouts = stack.mallocLong(sets);
      while (layouts.hasRemaining()) layouts.put(handle);
      var allocate =
          VkDescriptorSetAllocateInfo.calloc(stack)
              .sType$Default()
              .descriptorPool(pool)
              .pSetLayouts(layouts.flip());
      LongBuffer out = stack.mallocLong(sets);
      device.check(
          VK10.vkAllocateDescriptorSets(device.handle, allocate, out), "vkAllocateDescriptorSets");
      while (out.hasRemaining()) spare.push(out.get());
    }
    made += sets;
    if (device.adapter.isLavapipe()) SETS_ON_LAVAPIPE.addAndGet(sets);
  }
}
