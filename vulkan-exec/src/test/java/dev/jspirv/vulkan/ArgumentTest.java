package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class ArgumentTest {
  private record Push(int factor) {}

  @OnDevices.All
  void argumentsBindByPositionNameOrNumber(Device device) {
    Dispatch scale = device.program(Shaders.SCALE).threads(2);
    DeviceInts values = device.upload(new int[] {1, -1});
    scale.run(values, 2);
    scale.run(3, values);
    scale.arg("factor", 5L).run(values);
    scale.arg("Values", values).arg("push", new Push(7)).run();
    scale.arg("values", values).run(11);
    scale.arg("0", values).arg("push:0", 13).run();
    scale.arg("0:0", values).pushConstants(ByteBuffer.wrap(new byte[] {17, 0, 0, 0})).run();
    assertThat(values.read()).containsExactly(510510, -510510);
  }

  @OnDevices.All
  void javaArraysAreUploadedAndReadBackIfWritten(Device device) {
    int[] source = {1, 2};
    int[] target = {10, 20};
    Dispatch add = device.program(Shaders.ADD).threads(2);
    add.run(source, target);
    add.run(source, source);
    assertThat(target).containsExactly(11, 22);
    assertThat(source).containsExactly(2, 4);
    assertRefused("upload it first", () -> device.sequence().dispatch(add.args(source, target)));
  }

  @OnDevices.All
  void fortyTwoItemsInWorkgroupsOf64AreEachWrittenOnceAndNoBarrierIsSkipped(Device device) {
    int[] values = new int[43];
    device
        .program(
            Shaders.glsl(
                """
                layout(local_size_x = 64) in;
                layout(binding = 0) buffer B { int values[]; };
                shared int ids[64];
                void main() {
                  ids[ID.x] = int(ID.x);
                  barrier();
                  if (ID.x < 42) values[ID.x] += ids[63 - ID.x];
                }
                """))
        .threads(42)
        .run(values);
    assertThat(values).isEqualTo(IntStream.range(0, 43).map(i -> i < 42 ? 63 - i : 0).toArray());
  }

  @OnDevices.All
  void wrongArgumentsAreRefusedByName(Device device) {
    Dispatch scale =
        device.program(Shaders.SCALE, ProgramOptions.defaults().withName("scale")).threads(1);
    DeviceInts values = device.ints(100);
    assertRefused(
        "scale got no argument for factor; it takes (i32[] Values, i32 factor)",
        () -> scale.run(values));
    assertRefused("no parameter left for the Integer 2", () -> scale.run(values, 1, 2));
    assertRefused("no parameter `facter`", () -> scale.arg("facter", 1));
    assertRefused("scale: factor is i32, but got the Float 1.5", () -> scale.args(1.5f));
    assertRefused("cannot hold 5000000000", () -> scale.args(5_000_000_000L));
    assertRefused("is i32, but the buffer holds floats", () -> scale.args(device.floats(1)));
    assertRefused("is i32, but the buffer holds longs", () -> scale.args(new long[1]));
    assertRefused(
        "Values is a buffer, but got a DeviceImage",
        () -> scale.args(device.image(TexelFormat.R32I, 1, 1)));
    assertRefused("Values is a buffer, but got null", () -> scale.args(null, 1));
    assertRefused("Values is a buffer, but got a String", () -> scale.arg("values", "1,2"));
    assertRefused("starts at byte 2", () -> scale.args(values.untyped().slice(2, 8)));
    assertRefused(
        "needs 4 bytes of push constants, not 2",
        () -> scale.pushConstants(ByteBuffer.allocate(2)));
    assertRefused("negative", () -> device.program(Shaders.SCALE).threads(-1));
  }

  @OnDevices.All
  void aBufferShorterThanItsBlockIsRefused(Device device) {
    Program program =
        device.program(
            Shaders.glsl(
                "layout(binding = 0) buffer B { int head; int fixedPart[7]; }; void main() { fixedPart[6] = 1; }"));
    assertRefused(
        "needs at least 32 bytes, but got int[7], which has 28",
        () -> program.groups(1).run(device.ints(7)));
  }

  @OnDevices.Drivers
  void aBufferLongerThanTheDeviceBindsIsRefused(Device device) {
    long most = device.info().limits().maxUniformBufferBytes();
    Program program =
        device.program(
            Shaders.glsl(
                "layout(binding = 0) uniform U { int u; }; layout(binding = 1) buffer B { int b; }; void main() { b = u; }"));
    try (DeviceInts large = device.scratch(most / 4 + 1)) {
      assertFails(Reason.LIMIT, () -> program.groups(1).args(large))
          .hasMessageContaining("as one uniform buffer");
    }
  }

  @OnDevices.All
  void setsWithGapsDescriptorArraysAndUnusedBindings(Device device) {
    Program program =
        device.program(
            Shaders.glsl(
                """
                layout(set = 0, binding = 5) buffer Unused { float unused; };
                layout(set = 1, binding = 9) buffer Part { int value; } parts[3];
                layout(set = 3, binding = 2) buffer Sum { int sum; };
                void main() { sum = parts[0].value + 10 * parts[1].value + 100 * parts[2].value; }
                """));
    List<DeviceInts> parts = Stream.of(1, 2, 3).map(v -> device.upload(new int[] {v})).toList();
    int[] sum = new int[1];
    program.groups(1).arg("parts", parts).arg("3:2", sum).run();
    assertThat(sum).containsExactly(321);
    program.groups(1).run(device.floats(1), parts.reversed(), sum);
    assertThat(sum).containsExactly(123);
    assertRefused(
        "takes a List of 3 resources, but got 2",
        () -> program.groups(1).arg("parts", parts.subList(0, 2)));
  }

  @OnDevices.Drivers
  void aDescriptorArrayMayTakeItsLengthFromItsArgument(Device device) {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(binding = 0) buffer Part { int value; } parts[];
            void main() { parts[gl_WorkGroupID.x].value = int(gl_NumWorkGroups.x); }
            """);
    if (!OnDevices.runsOrRefusesByName(device, module)) return;
    Program program = device.program(module);
    for (int count : new int[] {2, 5}) {
      List<DeviceInts> parts = Stream.generate(() -> device.ints(1)).limit(count).toList();
      program.groups(count).run(parts);
      assertThat(parts).allSatisfy(part -> assertThat(part.get(0)).isEqualTo(count));
    }
  }

  @OnDevices.Drivers
  void aKernelCanFollowTheAddressOfABuffer(Device device) {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(buffer_reference, buffer_reference_align = 4) buffer Word { int value; };
            layout(push_constant) uniform P { Word word; };
            void main() { word.value += 1; }
            """);
    if (!OnDevices.runsOrRefusesByName(device, module)) return;
    DeviceInts words = device.ints(2);
    Dispatch increment = device.program(module).groups(1).args(words.slice(1, 1).address());
    device.sequence().fill(words, 5).dispatch(increment).dispatch(increment).run();
    assertThat(words.read()).containsExactly(5, 7);
  }
}
