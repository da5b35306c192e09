package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.admit.Admission;
import dev.jspirv.vulkan.internal.backend.DeviceInfoRecord;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramTest {
  private static final ProgramOptions DEFAULTS = ProgramOptions.defaults();

  private static final SpirvModule SPECIALIZED =
      Shaders.glsl(
          """
          layout(local_size_x_id = 0) in;
          layout(constant_id = 1) const float gain = 1;
          layout(constant_id = 2) const bool negate = false;
          layout(constant_id = 3) const int words = 1;
          shared float room[words];
          layout(binding = 0) buffer Out { float result[]; };
          void main() {
            if (ID.x == 0) { room[0] = gain; result[0] = room[0] * gl_WorkGroupSize.x * (negate ? -1 : 1); }
          }
          """);

  private static final String IDS =
      """
      layout(local_size_x = 2) in;
      layout(binding = 0) buffer Out { uint counts[]; };
      %s
      void main() {
        uvec3 all = gl_NumWorkGroups;
        uvec3 group = gl_WorkGroupID;
        bool consistent = ID == group * gl_WorkGroupSize + gl_LocalInvocationID;
        uint index = (ID.z * all.y + ID.y) * all.x * 2 + gl_GlobalInvocationID[0];
        counts[index] += consistent ? all.x + all.y + all.z + extra : 0;
      }
      """;

  @OnDevices.All
  void everyVersionOfSpirvRuns(Device device) {
    for (TargetEnv target :
        List.of(
            TargetEnv.VULKAN_1_0,
            TargetEnv.VULKAN_1_1,
            TargetEnv.VULKAN_1_2,
            TargetEnv.VULKAN_1_3)) {
      SpirvModule module =
          Shaders.glsl("layout(binding = 0) buffer B { int b; }; void main() { b = 7; }", target);
      if (module.version().compareTo(device.info().target().spirvVersion()) > 0) {
        assertFails(Reason.UNSUPPORTED, () -> device.program(module));
        continue;
      }
      int[] result = new int[1];
      device.program(module).groups(1).run(result);
      assertThat(result).as("SPIR-V %s", module.version()).containsExactly(7);
    }
  }

  @OnDevices.All
  void constantsSpecializeByNameAndId(Device device) {
    Program program =
        device.program(
            SPECIALIZED,
            DEFAULTS.withConstant(0, 8).withConstant("gain", 1.5f).withConstant("negate", true));
    float[] result = new float[1];
    program.threads(1).run(result);
    assertThat(result).containsExactly(-12);
    assertThat(program.workgroupSize()).isEqualTo(new Extent(8, 1, 1));
    assertRefused(
        "no specialization constant `gane`; it has [0, gain, negate, words]",
        () -> device.program(SPECIALIZED, DEFAULTS.withConstant("gane", 1f)));
    assertRefused(
        "the constant gain is f32, but got the double 1.5",
        () -> device.program(SPECIALIZED, DEFAULTS.withConstant("gain", 1.5)));
  }

  @OnDevices.All
  void limitsHoldAfterSpecialization(Device device) {
    assertFails(Reason.LIMIT, () -> device.program(SPECIALIZED, DEFAULTS.withConstant(0, 1 << 20)))
        .hasMessageContaining("1048576");
    assertFails(
            Reason.LIMIT,
            () -> device.program(SPECIALIZED, DEFAULTS.withConstant("words", 1 << 28)))
        .hasMessageContaining("workgroup memory");
    assertRefused(
        "empty workgroups", () -> device.program(SPECIALIZED, DEFAULTS.withConstant(0, 0)));
    assertThatThrownBy(() -> device.program(SPECIALIZED, DEFAULTS.withConstant("words", 0)))
        .isInstanceOf(DeviceException.class);
    assertFails(Reason.LIMIT, () -> device.program(Shaders.SCALE).threads((1L << 32) + 1))
        .hasMessageContaining("32 bits");
  }

  @OnDevices.Drivers
  void layoutsAboveTheLimitsNeverReachTheDriver(Device device) {
    assertFails(
        Reason.LIMIT,
        () ->
            device.program(
                Shaders.edited(Shaders.SCALE, "DescriptorSet 0", "DescriptorSet 4000000000")));
    assertFails(
        Reason.LIMIT,
        () -> device.program(Shaders.edited(Shaders.SCALE, "Binding 0", "Binding 2000000000")));
    SpirvModule pushy =
        Shaders.glsl(
            "layout(push_constant) uniform P { int p[4096]; }; layout(binding = 0) buffer B { int b; }; void main() { b = p[9]; }");
    assertFails(Reason.LIMIT, () -> device.program(pushy)).hasMessageContaining("push constants");
  }

  @OnDevices.All
  void invalidAndForeignModulesAreRefused(Device device) {
    SpirvModule invalid = Shaders.edited(Shaders.SCALE, "OpIMul", "OpFMul");
    assertFails(Reason.INVALID_MODULE, () -> device.program(invalid))
        .hasMessageContaining("OpFMul");
    SpirvModule rays =
        Shaders.edited(
            Shaders.SCALE,
            "OpCapability Shader",
            "OpCapability Shader\nOpCapability RayQueryKHR\nOpExtension \"SPV_KHR_ray_query\"");
    assertThatThrownBy(() -> device.program(rays))
        .isInstanceOf(DeviceException.class)
        .hasMessageContaining("RayQueryKHR");
  }

  @Test
  void aMissingFeatureIsRefusedByItsName() {
    DeviceInfo real = OnDevices.best().info();
    DeviceInfo bare =
        new DeviceInfoRecord(
            0,
            "Bare",
            real.kind(),
            "",
            TargetEnv.VULKAN_1_1,
            Set.of(),
            real.limits(),
            4,
            List.of(4),
            List.of());
    Map.of(
            "buffer B { double b; }", "needs shaderFloat64, which Bare lacks",
            "layout(scalar) buffer B { float b; vec4 close; }",
                "needs scalarBlockLayout, which Bare lacks")
        .forEach(
            (block, message) -> {
              SpirvModule module =
                  Shaders.glsl("layout(binding = 0) " + block + "; void main() { b *= 2; }");
              assertFails(
                      Reason.UNSUPPORTED,
                      () -> new Admission(bare, module, DEFAULTS.settings, "kernel"))
                  .hasMessageContaining(message);
            });
  }

  @OnDevices.All
  void oneOfSeveralEntryPointsIsChosenByName(Device device) {
    SpirvModule twins =
        Shaders.edited(
            Shaders.SCALE,
            "(OpEntryPoint GLCompute %main )\"main\"(.*)",
            "$1\"first\"$2\n$1\"second\"$2");
    assertRefused("[first, second]", () -> device.program(twins));
    assertRefused(
        "no compute entry point `third`",
        () -> device.program(twins, DEFAULTS.withEntryPoint("third")));
    int[] values = {4};
    device.program(twins, DEFAULTS.withEntryPoint("second")).threads(1).run(values, 2);
    assertThat(values).containsExactly(8);
  }

  @OnDevices.All
  void subgroupsHaveTheSizeThatTheProgramReports(Device device) {
    SpirvModule module =
        Shaders.glsl(
            "layout(local_size_x = 128) in; layout(binding = 0) buffer B { int b[]; }; void main() { b[ID.x] = subgroupAdd(1); }");
    for (int size : device.info().subgroupSizes()) {
      Program program = device.program(module, DEFAULTS.withSubgroupSize(size));
      int[] sizes = new int[128];
      program.groups(1).run(sizes);
      assertThat(sizes).containsOnly(size).containsOnly(program.subgroupSize());
    }
    assertFails(Reason.UNSUPPORTED, () -> device.program(module, DEFAULTS.withSubgroupSize(3)));
  }

  @OnDevices.Drivers
  void aDispatchTooLargeForTheDeviceKeepsEveryId(Device device) {
    Program pushing =
        device.program(
            Shaders.glsl(IDS.formatted("layout(push_constant) uniform P { uint extra; };")));
    Program plain =
        device.program(Shaders.glsl(IDS.formatted("const uint extra = 5;"), TargetEnv.VULKAN_1_2));
    for (Extent groups :
        List.of(new Extent(70_000, 1, 1), new Extent(1, 65_536, 1), new Extent(1, 1, 65_537))) {
      try (DeviceInts counts = device.ints(groups.count() * 2)) {
        boolean pushes = groups.z() == 1;
        Dispatch dispatch =
            (pushes ? pushing : plain).groups(groups.x(), groups.y(), groups.z()).args(counts);
        (pushes ? dispatch.args(5) : dispatch).run();
        assertThat(IntStream.of(counts.read()).distinct())
            .containsExactly((int) (groups.x() + groups.y() + groups.z() + 5));
      }
    }
  }

  @OnDevices.Drivers
  void aDispatchThatCannotBeSplitIsRefused(Device device) {
    DeviceLimits limits = device.info().limits();
    String full =
        "layout(push_constant) uniform P { layout(offset = %d) uint extra; };"
            .formatted(limits.maxPushConstantBytes() - 4);
    Dispatch dispatch =
        device.program(Shaders.glsl(IDS.formatted(full))).groups(1, limits.maxGroups().y() + 1);
    assertFails(Reason.LIMIT, () -> dispatch.run(device.ints(1), 0))
        .hasMessageContaining("cannot be split");
  }

  @Test
  void aModuleOf100KilobytesNeedsNoFlag() {
    SpirvModule module =
        Shaders.glsl(
            "layout(binding = 0) buffer B { int b; }; void main() { int v = b; "
                + "v += 3; ".repeat(2200)
                + "b = v; }");
    int[] result = {1};
    OnDevices.best().program(module).groups(1).run(result);
    assertThat(module.toBytes().length).isGreaterThan(100_000);
    assertThat(result).containsExactly(6601);
  }

  @OnDevices.Drivers
  void aWildKernelOnACpuDriverDoesNotCrashTheJvm(Device device) {
    if (device.info().kind() != DeviceInfo.Kind.CPU) {
      assertThat(DeviceOptions.defaults().robustAccess()).isFalse();
      return;
    }
    Program program =
        device.program(
            Shaders.glsl(
                """
                layout(local_size_x = 8) in;
                layout(binding = 0) buffer B { int b[]; };
                layout(binding = 1, r32i) uniform iimage2D image;
                layout(push_constant) uniform P { int far; int table[4]; };
                shared int common_[8];
                void main() {
                  int own[40];
                  for (int i = 0; i < 40; i++) own[i] = i;
                  own[far] = b[far];
                  common_[far + ID.x] = own[far + 1] + table[far];
                  barrier();
                  atomicAdd(common_[far], 1);
                  atomicAdd(b[far], 1);
                  imageStore(image, ivec2(far), imageLoad(image, ivec2(far, 0)));
                  b[far + ID.x] = common_[far];
                  barrier();
                  b[0] = 1;
                }
                """));
    DeviceImage image = device.image(TexelFormat.R32I, 1, 1);
    for (int far : new int[] {100_000, 400_000_000, -50_000_000}) {
      int[] result = new int[1];
      program.groups(1).run(result, image, far, new int[4]);
      assertThat(result).containsExactly(1);
    }
  }

  @Test
  void aFileOrResourceLoadsInOneLineOrIsNamedInTheFailure(@TempDir Path folder) throws IOException {
    Device device = OnDevices.best();
    Path file =
        Files.write(folder.resolve("Demo.scale.spv"), Shaders.SCALE.toBytes(ByteOrder.BIG_ENDIAN));
    Program program = device.program(file);
    int[] values = {3};
    program.threads(1).run(values, 3);
    assertThat(values).containsExactly(9);
    assertThat(program.name()).isEqualTo("Demo.scale");
    Files.write(file, Arrays.copyOf(Shaders.SCALE.toBytes(), 101));
    assertFails(Reason.INVALID_MODULE, () -> device.program(file))
        .hasMessageContaining("Demo.scale.spv");
    assertThatThrownBy(() -> device.program(folder.resolve("none.spv")))
        .hasMessageEndingWith("none.spv: no such file");
    assertRefused("no resource none.spv", () -> device.program(ProgramTest.class, "none.spv"));
    assertFails(
        Reason.INVALID_MODULE, () -> device.program(ProgramTest.class, "ProgramTest.class"));
  }

  @OnDevices.All
  void sharedProgramsAreCompiledOnce(Device device) {
    Program first = device.sharedProgram(SPECIALIZED, DEFAULTS.withConstant(0, 4));
    assertThat(device.sharedProgram(SPECIALIZED, DEFAULTS.withConstant(0, 4))).isSameAs(first);
    assertThat(device.sharedProgram(SPECIALIZED, DEFAULTS.withConstant(0, 2))).isNotSameAs(first);
  }

  @OnDevices.All
  void aComputedLengthBelowOneNeverReachesTheDriver(Device device) {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(constant_id = 0) const int N = 3;
            layout(binding = 0) buffer Values { int values[]; };
            void main() { int local[N - 2]; local[values[0]] = 5; values[1] = local[values[0]]; }
            """);
    int[] values = {0, 0};
    device.program(module).groups(1).run(values);
    assertThat(values).containsExactly(0, 5);
    for (int n : new int[] {1, 2}) {
      ProgramOptions options = ProgramOptions.defaults().withConstant("N", n);
      OnDevices.assertFails(
              DeviceException.Reason.INVALID_MODULE, () -> device.program(module, options))
          .hasMessageContaining("gets " + (n - 2));
    }
    SpirvModule byDefault = Shaders.edited(module, "(OpSpecConstant %int) 3", "$1 1");
    OnDevices.assertFails(DeviceException.Reason.INVALID_MODULE, () -> device.program(byDefault));
    device.program(byDefault, ProgramOptions.defaults().withConstant("N", 4)).close();
  }

  @OnDevices.All
  void doublesOfAnySizeRoundAsInJava(Device device) {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(local_size_x = 8) in;
            layout(binding = 0) buffer A { double nearest[]; };
            layout(binding = 1) buffer B { dvec2 whole[]; };
            void main() {
              nearest[ID.x] = roundEven(nearest[ID.x]);
              whole[ID.x] = trunc(whole[ID.x]);
            }
            """);
    if (!OnDevices.runsOrRefusesByName(device, module)) return;
    double[] values =
        DoubleStream.of(0.25, 0.49999999999999994, 0.5, 1.5, 2.5, 2e7 + 0.75, 0x1p52 - 0.5, 1e300)
            .flatMap(x -> DoubleStream.of(x, -x))
            .toArray();
    double[] nearest = values.clone();
    double[] whole = Arrays.copyOf(values, 2 * values.length);
    device.program(module).threads(values.length).run(nearest, whole);
    for (int i = 0; i < values.length; i++) {
      double x = values[i];
      assertThat(nearest[i]).as("%s", x).isEqualTo(Math.rint(x));
      assertThat(whole[i]).as("%s", x).isEqualTo(x < 0 ? Math.ceil(x) : Math.floor(x));
    }
  }
}
