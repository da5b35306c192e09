package dev.jspirv.vulkan.internal.driver;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.OnDevices;
import dev.jspirv.vulkan.Shaders;
import dev.jspirv.vulkan.Submission;
import dev.jspirv.vulkan.internal.driver.device.InstallHint;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;

/** Makes a real driver's calls fail, by swapping the function pointers that LWJGL holds. */
class DriverFailureTest {
  private static final List<String> CREATIONS =
      List.of(
          "vkCreateFence",
          "vkAllocateCommandBuffers",
          "vkBeginCommandBuffer",
          "vkCreateDescriptorSetLayout",
          "vkCreatePipelineLayout",
          "vkCreateShaderModule",
          "vkCreateComputePipelines",
          "vkCreateDescriptorPool",
          "vkAllocateDescriptorSets",
          "vkCreateQueryPool",
          "vkCreateImageView",
          "vkResetFences");

  @BeforeAll
  static void needsADriver() {
    OnDevices.requireDriver();
  }

  @Test
  void aCallThatRunsOutOfMemoryLeavesTheDeviceUsable() throws ReflectiveOperationException {
    for (String function : CREATIONS) {
      try (Device device = Device.open("0", DeviceOptions.defaults().withoutPipelineCache())) {
        failing(
            device,
            function,
            VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY,
            () -> assertFails(Reason.OUT_OF_MEMORY, () -> work(device)));
        work(device);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"vkQueueSubmit", "vkWaitForFences"})
  void aLostDeviceStaysLostAndStillCloses(String function) throws ReflectiveOperationException {
    try (Device device = Device.open("0")) {
      DeviceInts buffer = device.ints(1);
      failing(
          device,
          function,
          VK10.VK_ERROR_DEVICE_LOST,
          () -> assertFails(Reason.DEVICE_LOST, () -> work(device)));
      assertFails(Reason.DEVICE_LOST, buffer::read);
      assertFails(Reason.DEVICE_LOST, () -> device.ints(1));
      assertFails(Reason.DEVICE_LOST, () -> device.program(Shaders.SCALE));
      buffer.close();
    }
  }

  @Test
  void aWaitThatRunsOutOfTimeCanBeRepeated() throws ReflectiveOperationException {
    try (Device device =
        Device.open("0", DeviceOptions.defaults().withTimeout(Duration.ofSeconds(90)))) {
      DeviceInts buffer = device.ints(1);
      Submission submission = device.sequence().fill(buffer, 3).submit();
      failing(
          device,
          "vkWaitForFences",
          VK10.VK_TIMEOUT,
          () -> {
            assertThat(submission.isDone()).isFalse();
            assertFails(Reason.TIMEOUT, () -> submission.await(Duration.ofMillis(5)))
                .hasMessageEndingWith("within 5 ms");
            assertFails(Reason.TIMEOUT, buffer::read).hasMessageEndingWith("within 90000 ms");
            Thread.currentThread().interrupt();
            assertFails(Reason.TIMEOUT, submission::await).hasMessageStartingWith("interrupted");
            assertThat(Thread.interrupted()).isTrue();
          });
      submission.await();
      assertThat(buffer.get(0)).isEqualTo(3);
    }
  }

  @Test
  void eachSystemGetsItsOwnCommand() {
    assertThat(InstallHint.of("Linux", "ID=ubuntu\nID_LIKE=debian"))
        .endsWith("apt-get install libvulkan1 mesa-vulkan-drivers");
    assertThat(InstallHint.of("Linux", "ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\""))
        .contains("dnf install");
    assertThat(InstallHint.of("Linux", "ID=manjaro\nID_LIKE=arch")).contains("pacman -S");
    assertThat(InstallHint.of("Mac OS X", "")).contains("molten-vk");
  }

  private static void work(Device device) {
    int[] values = {2};
    device.image(TexelFormat.R32I, 1, 1).close();
    device.program(Shaders.SCALE).threads(1).time(values, 3);
    assertThat(values).containsExactly(6);
  }

  private static void failing(Device device, String function, int result, Runnable action)
      throws ReflectiveOperationException {
    Object functions =
        Drivers.alive().stream()
            .map(backend -> ((VulkanBackend) backend).device.handle)
            .filter(handle -> handle.address() == device.handles().device())
            .findFirst()
            .orElseThrow()
            .getCapabilities();
    Field pointer = functions.getClass().getField(function);
    pointer.setAccessible(true);
    long real = pointer.getLong(functions);
    // Any native function that returns an int will do, since it reads none of its arguments.
    try (var fake = VkDebugUtilsMessengerCallbackEXT.create((a, b, c, d) -> result)) {
      pointer.setLong(functions, fake.address());
      action.run();
    } finally {
      pointer.setLong(functions, real);
    }
  }
}
