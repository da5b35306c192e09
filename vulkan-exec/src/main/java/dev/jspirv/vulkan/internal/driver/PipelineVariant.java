package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.device.StageFlags;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** A VkPipeline with its layout. */
final class PipelineVariant {
  /** A stage, with the number of descriptors for each of its entry point's bindings. */
  record Stage(PipelineRequest request, List<Integer> counts) {}

  final List<SetLayout> sets = new ArrayList<>();
  final StageFlags flags;
  long layout;
  long pipeline;

  private final LogicalDevice device;

  /** {@code compile} makes the pipeline for a layout. */
  PipelineVariant(
      LogicalDevice device, List<Stage> stages, int pushBytes, LongUnaryOperator compile) {
    this.device = device;
    flags =
        stages.stream()
            .map(stage -> StageFlags.of(stage.request.stage()))
            .reduce(StageFlags::and)
            .orElseThrow();
    try {
      for (Map<Integer, SetLayout.Slot> set : slotsOf(stages)) {
        sets.add(new SetLayout(device, List.copyOf(set.values())));
      }
      layout = layOut(pushBytes);
      pipeline = compile.applyAsLong(layout);
      device.requireWell();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  void close() {
    VK10.vkDestroyPipeline(device.handle, pipeline, null);
    VK10.vkDestroyPipelineLayout(device.handle, layout, null);
    sets.forEach(SetLayout::close);
  }

  /** For each set, its slots by binding. Each is seen only by the stages that use it. */
  private List<Map<Integer, SetLayout.Slot>> slotsOf(List<Stage> stages) {
    List<Map<Integer, SetLayout.Slot>> slots = new ArrayList<>();
    for (Stage stage : stages) {
      List<Binding> bindings = stage.request.entry().bindings();
      int flag = StageFlags.of(stage.request.stage()).shaderStage();
      DescriptorLimits limits = new DescriptorLimits(stage.request.name(), device.adapter);
      for (int i = 0; i < bindings.size(); i++) {
        Binding binding = bindings.get(i);
        limits.add(binding, stage.counts.get(i));
        while (slots.size() <= binding.set()) slots.add(new TreeMap<>());
        var slot =
            new SetLayout.Slot(
                binding.binding(), SetLayout.typeOf(binding.kind()), stage.counts.get(i), flag);
        slots
            .get(binding.set())
            .merge(
                binding.binding(),
                slot,
                (old, same) ->
                    new SetLayout.Slot(
                        old.binding(), old.type(), old.count(), old.stageFlags() | flag));
      }
      limits.check();
    }
    return slots;
  }

  private long layOut(int pushBytes) {
    return device.create(
        "vkCreatePipelineLayout",
        (stack, out) -> {
          LongBuffer handles = stack.longs(sets.stream().mapToLong(set -> set.handle).toArray());
          var create =
              VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(handles);
          if (pushBytes > 0) {
            create.pPushConstantRanges(
                VkPushConstantRange.calloc(1, stack)
                    .stageFlags(flags.shaderStage())
                    .size(pushBytes));
          }
          return VK10.vkCreatePipelineLayout(device.handle, create, null, out);
        });
  }
}
