package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/**
 * Another device stands for the engine. Its close throws whatever the validation layer has said.
 */
class AdoptionTest {
  private static final int STORAGE = VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
  private static final int GENERAL = VK10.VK_IMAGE_LAYOUT_GENERAL;
  private static final SpirvModule APPEND =
      Shaders.glsl(
          """
          layout(binding = 0) buffer Digits { int digits; };
          layout(binding = 1) readonly buffer Base { int base; };
          layout(push_constant) uniform Push { int digit; };
          void main() { digits = digits * base + digit; }
          """);

  private Device host;
  private EngineDevice engine;
  private Device adopted;
  private VkDevice vulkan;
  private long pool;

  @BeforeEach
  void adopt() {
    host = Device.open("vulkan", OnDevices.layered());
    VulkanHandles own = host.handles();
    engine =
        EngineDevice.of(
            own.instance(),
            own.physicalDevice(),
            own.device(),
            own.queue(),
            own.queueFamily(),
            own.apiVersion());
    adopted = Device.adopt(engine);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var application = VkApplicationInfo.calloc(stack).apiVersion(own.apiVersion());
      var instance =
          new VkInstance(
              own.instance(), VkInstanceCreateInfo.calloc(stack).pApplicationInfo(application));
      vulkan =
          new VkDevice(
              own.device(),
              new VkPhysicalDevice(own.physicalDevice(), instance),
              VkDeviceCreateInfo.calloc(stack));
      long[] out = new long[1];
      VK10.vkCreateCommandPool(
          vulkan,
          VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(own.queueFamily()),
          null,
          out);
      pool = out[0];
    }
    host.onClose(() -> VK10.vkDestroyCommandPool(vulkan, pool, null));
  }

  @AfterEach
  void close() {
    adopted.close();
    host.close();
  }

  private VkCommandBuffer begin() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      VK10.vkAllocateCommandBuffers(
          vulkan,
          VkCommandBufferAllocateInfo.calloc(stack)
              .sType$Default()
              .commandPool(pool)
              .commandBufferCount(1),
          out);
      VkCommandBuffer commands = new VkCommandBuffer(out.get(0), vulkan);
      VK10.vkBeginCommandBuffer(commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default());
      return commands;
    }
  }

  private void run(VkCommandBuffer commands) {
    VK10.vkEndCommandBuffer(commands);
    host.withQueue(
        own -> {
          try (MemoryStack stack = MemoryStack.stackPush()) {
            VkQueue queue = new VkQueue(own.queue(), vulkan);
            VK10.vkQueueSubmit(
                queue,
                VkSubmitInfo.calloc(stack)
                    .sType$Default()
                    .pCommandBuffers(stack.pointers(commands)),
                0);
            VK10.vkQueueWaitIdle(queue);
          }
        });
  }

  @Test
  void framesInFlightKeepWhatTheyUseThoughItIsChangedAndClosed() {
    DeviceInts digits = host.upload(new int[] {7});
    DeviceInts wrapped = adopted.wrapBuffer(digits.handle(), 4, STORAGE).asInts();
    Program append = adopted.program(APPEND);
    Sequence frame =
        adopted.sequence().dispatch(append.groups(1).args(wrapped, adopted.ints(1), 0));
    List<VkCommandBuffer> buffers = List.of(begin(), begin(), begin());
    List<RecordedSequence> recorded = new ArrayList<>();
    for (int i = 0; i < buffers.size(); i++) {
      try (DeviceInts base = adopted.upload(new int[] {i == 2 ? 100 : 10})) {
        recorded.add(
            frame.set("Base", base).set("digit", i + 1).recordInto(buffers.get(i).address()));
      }
    }
    frame.close();
    append.close();
    adopted.finish();
    // The last is given up first, which must free nothing that the others use.
    for (int i : new int[] {2, 0, 1}) {
      run(buffers.get(i));
      recorded.get(i).close();
    }
    assertThat(digits.get(0)).isEqualTo(70_312);
    assertThatThrownBy(recorded.getFirst()::close).hasMessageContaining("already closed");
  }

  @Test
  void whatAGuardFindsIsThrownWhenTheFrameIsClosed() {
    try (Device robust = Device.adopt(engine, DeviceOptions.defaults().withRobustAccess(true))) {
      Dispatch vast = robust.program(APPEND).indirect(robust.upload(new int[] {1, -1, 1}));
      VkCommandBuffer commands = begin();
      RecordedSequence recorded =
          robust
              .sequence()
              .dispatch(vast.args(robust.ints(1), robust.ints(1), 0))
              .recordInto(commands.address());
      run(commands);
      assertThatThrownBy(recorded::close).hasMessageContaining("its indirect dispatch asks for");
    }
  }

  @Test
  void onlyTheFeaturesThatAreNamedAreUsed() {
    SpirvModule wide =
        Shaders.glsl("layout(binding = 0) buffer B { double b; }; void main() { b *= 2; }");
    assertFails(Reason.UNSUPPORTED, () -> adopted.program(wide))
        .hasMessageContainingAll("shaderFloat64", "as adopted");
    try (Device told =
        Device.adopt(engine.withFeatures(DeviceFeature.neededBy(wide)).withFeatures("wideLines"))) {
      double[] value = {0.1};
      told.program(wide).groups(1).run(value);
      assertThat(value).containsExactly(0.2);
    }
  }

  @Test
  void aUseThatAResourceWasNotMadeForIsRefused() {
    DeviceInts own = adopted.ints(1);
    DeviceInts bare = adopted.wrapBuffer(host.ints(1).handle(), 4, 0).asInts();
    assertRefused(
        "VK_BUFFER_USAGE_STORAGE_BUFFER_BIT",
        () -> adopted.program(APPEND).groups(1).run(bare, own, 0));
    assertRefused("VK_BUFFER_USAGE_TRANSFER_SRC_BIT", bare::read);
    assertRefused(
        "VK_BUFFER_USAGE_TRANSFER_DST_BIT", () -> adopted.sequence().copy(own, bare).run());

    DeviceImage theirs = host.image(TexelFormat.R32I, 1, 1).write(new int[] {5});
    host.finish();
    DeviceImage image =
        adopted.wrapImage(
            theirs.handle(),
            theirs.format(),
            theirs.shape(),
            VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
            GENERAL);
    SpirvModule store =
        Shaders.glsl(
            "layout(binding = 0, r32i) uniform iimage2D i; void main() { imageStore(i, ivec2(0), ivec4(1)); }");
    assertRefused("VK_IMAGE_USAGE_STORAGE_BIT", () -> adopted.program(store).groups(1).run(image));
    assertRefused("VK_IMAGE_USAGE_TRANSFER_DST_BIT", () -> adopted.sequence().clear(image).run());
    assertThat(image.readInts()).containsExactly(5);
    image.close();
    assertThat(theirs.readInts()).containsExactly(5);
  }

  @Test
  void badHandlesAndASecondWrapperAreRefused() {
    long buffer = host.ints(1).handle();
    DeviceBytes first = adopted.wrapBuffer(buffer, 4, STORAGE);
    assertRefused("is wrapped already", () -> adopted.wrapBuffer(buffer, 4, STORAGE));
    first.close();
    assertThat(adopted.wrapBuffer(buffer, 4, STORAGE).handle()).isEqualTo(buffer);
    assertRefused("null handle", () -> adopted.wrapBuffer(0, 4, STORAGE));
    DeviceImage theirs = host.image(TexelFormat.R8, 1, 1);
    assertRefused(
        "initial layout",
        () -> adopted.wrapImage(theirs.handle(), theirs.format(), theirs.shape(), 0, 0));
    VulkanHandles own = host.handles();
    assertRefused(
        "no queue family 99",
        () ->
            Device.adopt(
                EngineDevice.of(
                    own.instance(),
                    own.physicalDevice(),
                    own.device(),
                    own.queue(),
                    99,
                    own.apiVersion())));
    assertRefused(
        "VK_API_VERSION_1_1", () -> EngineDevice.of(1, 1, 1, 1, 0, VK10.VK_API_VERSION_1_0));
    try (Device checker = Device.checker()) {
      assertFails(Reason.UNSUPPORTED, () -> checker.wrapBuffer(buffer, 4, STORAGE));
      assertFails(Reason.UNSUPPORTED, () -> checker.sequence().recordInto(1));
    }
  }
}
