package dev.jspirv.bench.drawing;

import static dev.jspirv.bench.runtime.BareDevice.barrier;
import static dev.jspirv.bench.runtime.BareDevice.check;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.bench.runtime.BareDevice;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.ImageShape;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;
import org.lwjgl.vulkan.VkViewport;

/**
 * The peer: the cubes in GLSL, recorded by hand through LWJGL with three frames in flight. Only its
 * buffers come from the runtime.
 */
final class BareCubes implements AutoCloseable {
  private static final int IN_FLIGHT = 3;
  private static final int CUBE_BYTES = 32;
  private static final int PUSH_BYTES = 92;
  private static final int PUSH_STAGES =
      VK10.VK_SHADER_STAGE_COMPUTE_BIT | VK10.VK_SHADER_STAGE_VERTEX_BIT;
  private static final int KERNELS = VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
  private static final int FETCHES =
      VK10.VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT | VK10.VK_PIPELINE_STAGE_VERTEX_INPUT_BIT;
  private static final int TRANSFERS = VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
  private static final int WRITES = VK10.VK_ACCESS_SHADER_WRITE_BIT;
  private static final int ACCESSES = VK10.VK_ACCESS_SHADER_READ_BIT | WRITES;

  private final BareDevice bare;
  private final BareTargets targets;
  private final BareDevice.Bindings bindings;
  private final int side;
  private final DeviceInts counts;
  private final DeviceInts picture;
  private final long[] vertexBuffers;
  private final long indices;
  private final long move;
  private final long cull;
  private final long draw;
  private final VkCommandBuffer[] frames = new VkCommandBuffer[IN_FLIGHT];
  private final long[] fences = new long[IN_FLIGHT];
  private int next;
  private float time;

  /** It starts from a copy of {@code start}. */
  BareCubes(DeviceBuffer<?> start, int side, ImageShape shape) {
    Device device = start.device();
    this.side = side;
    DeviceInts cubes = device.upload(start.asInts().read());
    DeviceInts visible = device.ints(cubes.length());
    counts = device.upload(new int[] {18, 0, 0, 0, 0});
    picture = device.ints(shape.texels());
    float[] corners = {1, 1, 1, 1, 1, -1, -1, 1, -1, -1, 1, 1, -1, -1, 1, 1, -1, 1, 1, -1, -1};
    vertexBuffers = new long[] {device.upload(corners).handle(), visible.handle()};
    indices =
        device.upload(new short[] {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 1}).handle();
    device.finish();
    bare = new BareDevice(device.handles());
    try (MemoryStack stack = stackPush()) {
      targets = new BareTargets(bare, device.handles().allocator(), shape, stack);
      var pushed = VkPushConstantRange.calloc(1, stack).stageFlags(PUSH_STAGES).size(PUSH_BYTES);
      bindings =
          bare.bindings(
              new long[] {cubes.handle(), visible.handle(), counts.handle()}, pushed, stack);
      move = bare.kernel(TwinSources.compile("cubes.glsl", "move.comp"), bindings.layout(), stack);
      cull = bare.kernel(TwinSources.compile("cubes.glsl", "cull.comp"), bindings.layout(), stack);
      draw = drawPipeline(stack);
      Arrays.setAll(frames, i -> bare.commands(stack));
      Arrays.setAll(fences, i -> bare.fence(VK10.VK_FENCE_CREATE_SIGNALED_BIT, stack));
    }
  }

  void show(ExampleScene.Shot shot) {
    submit(
        (commands, stack) -> {
          ByteBuffer push = stack.malloc(Integer.BYTES, PUSH_BYTES);
          push.asFloatBuffer().put(shot.numbers().array());
          push.putInt(80, side)
              .putFloat(84, shot.time())
              .putFloat(88, Math.abs(shot.time() - time));
          time = shot.time();
          VK10.vkCmdPushConstants(commands, bindings.layout(), PUSH_STAGES, 0, push);
          VK10.vkCmdBindDescriptorSets(
              commands,
              VK10.VK_PIPELINE_BIND_POINT_COMPUTE,
              bindings.layout(),
              0,
              stack.longs(bindings.set()),
              null);
          barrier(
              commands,
              KERNELS | FETCHES,
              WRITES,
              KERNELS | TRANSFERS,
              ACCESSES | VK10.VK_ACCESS_TRANSFER_WRITE_BIT,
              stack);
          VK10.vkCmdFillBuffer(commands, counts.handle(), Integer.BYTES, Integer.BYTES, 0);
          dispatch(commands, move);
          barrier(
              commands,
              KERNELS | TRANSFERS,
              WRITES | VK10.VK_ACCESS_TRANSFER_WRITE_BIT,
              KERNELS,
              ACCESSES,
              stack);
          dispatch(commands, cull);
          barrier(
              commands,
              KERNELS,
              WRITES,
              FETCHES,
              VK10.VK_ACCESS_INDIRECT_COMMAND_READ_BIT | VK10.VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT,
              stack);
          targets.begin(commands, stack);
          VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_GRAPHICS, draw);
          VK10.vkCmdBindVertexBuffers(commands, 0, stack.longs(vertexBuffers), stack.longs(0, 0));
          VK10.vkCmdBindIndexBuffer(commands, indices, 0, VK10.VK_INDEX_TYPE_UINT16);
          VK10.vkCmdDrawIndexedIndirect(commands, counts.handle(), 0, 1, 0);
          VK10.vkCmdEndRenderPass(commands);
        });
  }

  void finish() {
    check(VK10.vkWaitForFences(bare.device, fences, true, -1));
  }

  /** The last frame's pixels, as {@code DeviceImage.readInts} has them. */
  int[] picture() {
    submit((commands, stack) -> targets.copyPicture(commands, picture.handle(), stack));
    finish();
    return picture.read();
  }

  /** The cubes that the last frame drew. */
  int drawn() {
    finish();
    return counts.get(1);
  }

  @Override
  public void close() {
    finish();
    bare.close();
  }

  private void dispatch(VkCommandBuffer commands, long pipeline) {
    VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    VK10.vkCmdDispatch(commands, Math.ceilDiv(side * side, 256), 1, 1);
  }

  private void submit(BiConsumer<VkCommandBuffer, MemoryStack> recorder) {
    next = (next + 1) % IN_FLIGHT;
    check(VK10.vkWaitForFences(bare.device, fences[next], true, -1));
    check(VK10.vkResetFences(bare.device, fences[next]));
    try (MemoryStack stack = stackPush()) {
      check(
          VK10.vkBeginCommandBuffer(
              frames[next],
              VkCommandBufferBeginInfo.calloc(stack)
                  .sType$Default()
                  .flags(VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT)));
      recorder.accept(frames[next], stack);
      check(VK10.vkEndCommandBuffer(frames[next]));
      check(
          VK10.vkQueueSubmit(
              bare.queue,
              VkSubmitInfo.calloc(stack)
                  .sType$Default()
                  .pCommandBuffers(stack.pointers(frames[next])),
              fences[next]));
    }
  }

  private long drawPipeline(MemoryStack stack) {
    ImageShape shape = targets.shape;
    var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
    bare.describe(
        stages.get(0),
        VK10.VK_SHADER_STAGE_VERTEX_BIT,
        TwinSources.compile("cubes.glsl", "cubes.vert"),
        stack);
    bare.describe(
        stages.get(1), VK10.VK_SHADER_STAGE_FRAGMENT_BIT, TwinSources.compile("cubes.frag"), stack);
    var buffers = VkVertexInputBindingDescription.calloc(2, stack);
    buffers.get(0).set(0, 3 * Float.BYTES, VK10.VK_VERTEX_INPUT_RATE_VERTEX);
    buffers.get(1).set(1, CUBE_BYTES, VK10.VK_VERTEX_INPUT_RATE_INSTANCE);
    var attributes = VkVertexInputAttributeDescription.calloc(5, stack);
    attributes.get(0).set(0, 0, VK10.VK_FORMAT_R32G32B32_SFLOAT, 0);
    attributes.get(1).set(1, 1, VK10.VK_FORMAT_R32G32B32_SFLOAT, 0);
    attributes.get(2).set(2, 1, VK10.VK_FORMAT_R32_UINT, 12);
    attributes.get(3).set(3, 1, VK10.VK_FORMAT_R32G32B32_SFLOAT, 16);
    attributes.get(4).set(4, 1, VK10.VK_FORMAT_R32_UINT, 28);
    var scissor = VkRect2D.calloc(1, stack);
    scissor.extent().set(shape.width(), shape.height());
    var info =
        VkGraphicsPipelineCreateInfo.calloc(1, stack)
            .sType$Default()
            .pStages(stages)
            .layout(bindings.layout())
            .renderPass(targets.pass)
            .pVertexInputState(
                VkPipelineVertexInputStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .pVertexBindingDescriptions(buffers)
                    .pVertexAttributeDescriptions(attributes))
            .pInputAssemblyState(
                VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .topology(VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
            .pViewportState(
                VkPipelineViewportStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .pViewports(
                        VkViewport.calloc(1, stack)
                            .width(shape.width())
                            .height(shape.height())
                            .maxDepth(1))
                    .pScissors(scissor))
            .pRasterizationState(
                VkPipelineRasterizationStateCreateInfo.calloc(stack).sType$Default().lineWidth(1))
            .pMultisampleState(
                VkPipelineMultisampleStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .rasterizationSamples(shape.samples()))
            .pDepthStencilState(
                VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .depthTestEnable(true)
                    .depthWriteEnable(true)
                    .depthCompareOp(VK10.VK_COMPARE_OP_LESS))
            .pColorBlendState(
                VkPipelineColorBlendStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(
                        VkPipelineColorBlendAttachmentState.calloc(1, stack).colorWriteMask(0xF)));
    return bare.create(
        out -> VK10.vkCreateGraphicsPipelines(bare.device, 0, info, null, out),
        VK10::vkDestroyPipeline);
  }
}
