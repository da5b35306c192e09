package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kernels that would crash the JVM if a CPU driver saw them as they are. */
class WildKernelTest {
  private static final int[] FAR = {3, 100_000, 400_000_000, -50_000_000};

  private static final SpirvModule POINTERS =
      Shaders.glsl(
          """
          layout(buffer_reference, buffer_reference_align = 4) buffer Words { int words[]; };
          layout(push_constant) uniform P { Words p; int at; int how; };
          layout(binding = 0) buffer B { int b; };
          void main() {
            if (how == 0) b = p.words[at];
            if (how == 1) p.words[at] = 7;
            if (how == 2) b = atomicAdd(p.words[at], 1);
          }
          """);

  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}", autoCloseArguments = false, allowZeroInvocations = true)
  @MethodSource("cpuDrivers")
  @interface OnCpuDrivers {}

  static Stream<Device> cpuDrivers() {
    return OnDevices.drivers().stream().filter(d -> d.info().kind() == DeviceInfo.Kind.CPU);
  }

  @OnCpuDrivers
  void anIndexPastTheDescriptorsThatWereGivenTakesTheFirst(Device device) {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(binding = 0) buffer B { int b[]; } all[];
            layout(push_constant) uniform P { int which; };
            void main() { all[which].b[0] += 1; }
            """);
    if (!OnDevices.runsOrRefusesByName(device, module)) return;
    List<DeviceInts> all = List.of(device.ints(1), device.ints(1), device.ints(1));
    Dispatch count = device.program(module).groups(1).args(all);
    for (int far : FAR) count.run(far);
    count.run(2);
    assertThat(all).extracting(one -> one.get(0)).containsExactly(FAR.length, 0, 1);
  }

  @OnCpuDrivers
  void anAccessStaysInsideTheBufferThatEachInvocationPicks(Device device) {
    for (String which : List.of("1", "nonuniformEXT(ID.x % 2)")) {
      SpirvModule module =
          Shaders.glsl(
              """
              layout(local_size_x = 4) in;
              layout(binding = 0) buffer B { int b[]; } both[2];
              layout(push_constant) uniform P { int at; };
              void main() {
                if (ID.x == 3) both[WHICH].b[at - 1] = both[WHICH].b.length();
                atomicAdd(both[WHICH].b[at * int(ID.x % 2)], 1);
              }
              """
                  .replace("WHICH", which));
      if (!OnDevices.runsOrRefusesByName(device, module)) continue;
      List<DeviceInts> both = List.of(device.ints(1), device.ints(3));
      Dispatch count = device.program(module).groups(1).args(both);
      for (int far : FAR) count.run(far);
      both.get(1).write(new int[3]);
      count.run(2);
      assertThat(both.get(1).read(1, 2)).as(which).containsExactly(3, 2);
    }
  }

  @OnCpuDrivers
  void anAtomicThroughAPassedOrSelectedPointerIsHarmlessOrRefused(Device device) {
    String text =
        """
        OpCapability Shader
        OpCapability VariablePointersStorageBuffer
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main"
        OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %Words ArrayStride 4
        OpDecorate %Block Block
        OpMemberDecorate %Block 0 Offset 0
        OpDecorate %b DescriptorSet 0
        OpDecorate %b Binding 0
        %void = OpTypeVoid
        %bool = OpTypeBool
        %int = OpTypeInt 32 1
        %zero = OpConstant %int 0
        %one = OpConstant %int 1
        %Words = OpTypeRuntimeArray %int
        %Block = OpTypeStruct %Words
        %toBlock = OpTypePointer StorageBuffer %Block
        %toInt = OpTypePointer StorageBuffer %int
        %procedure = OpTypeFunction %void
        %taker = OpTypeFunction %int %toInt
        %b = OpVariable %toBlock StorageBuffer
        %add = OpFunction %int None %taker
        %given = OpFunctionParameter %toInt
        %body = OpLabel
        %before = OpAtomicIAdd %int %given %one %zero %one
        OpReturnValue %before
        OpFunctionEnd
        %main = OpFunction %void None %procedure
        %start = OpLabel
        %first = OpAccessChain %toInt %b %zero %zero
        %at = OpLoad %int %first
        %indexed = OpAccessChain %toInt %b %zero %at
        USE
        OpReturn
        OpFunctionEnd
        """;
    for (String use :
        List.of(
            "%old = OpFunctionCall %int %add %indexed",
            """
            %none = OpIEqual %bool %at %zero
            %chosen = OpSelect %toInt %none %first %indexed
            %old = OpAtomicIAdd %int %chosen %one %zero %one
            """)) {
      String whole = text.replace("USE", use);
      SpirvModule module = Shaders.assemble(whole);
      // Without the capability, which SwiftShader lacks, neither form gets past validation.
      SpirvModule bare = Shaders.assemble(whole.replaceFirst("OpCapability Variable\\w+", ""));
      assertFails(Reason.INVALID_MODULE, () -> device.program(bare));
      if (!OnDevices.runsOrRefusesByName(device, module)) continue;
      Dispatch count = device.program(module).groups(1);
      for (int far : FAR) count.run(new int[] {far, 0});
      int[] words = {1, 5};
      count.run(words);
      assertThat(words).containsExactly(1, 6);
    }
  }

  @OnCpuDrivers
  void aPointerOutsideEveryOpenBufferIsAnException(Device device) {
    if (!OnDevices.runsOrRefusesByName(device, POINTERS)) return;
    Dispatch use = device.program(POINTERS).groups(1).args(device.ints(1));
    DeviceInts open = device.ints(3);
    DeviceInts closed = device.ints(1 << 24);
    long stale = closed.address();
    use.run(stale, 0, 1);
    closed.close();
    for (int how = 0; how < 3; how++) {
      Dispatch access = use.arg("how", how);
      for (long wild : new long[] {0, 0xdead0000beefL & -4, -4, stale}) {
        assertThatThrownBy(() -> access.run(wild, 0))
            .isInstanceOf(IndexOutOfBoundsException.class)
            .hasMessageContaining("4 bytes at the address 0x%x,", wild);
      }
      for (int far : FAR) {
        assertThatThrownBy(() -> access.run(open.address(), far))
            .isInstanceOf(IndexOutOfBoundsException.class);
      }
      access.run(open.address(), 2);
    }
    assertThat(open.read()).containsExactly(0, 0, 8);
  }

  @OnDevices.Drivers
  void aPointerReachesEachOfManyBuffersUntilItsWorkEnds(Device device) {
    if (!OnDevices.runsOrRefusesByName(device, POINTERS)) return;
    DeviceInts result = device.ints(1);
    Dispatch use = device.program(POINTERS).groups(1).args(result);
    List<DeviceInts> all =
        IntStream.range(0, 37).mapToObj(i -> device.upload(new int[] {-1, i})).toList();
    all.forEach(DeviceInts::address);
    for (int i = 0; i < all.size(); i++) {
      try (Sequence read = device.sequence()) {
        Submission work = read.dispatch(use.args(all.get(i).address(), 1, 0)).submit();
        all.get(i).close();
        work.await();
        assertThat(result.get(0)).isEqualTo(i);
      }
    }
  }

  @OnDevices.Drivers
  void aCheckedPointerKeepsItsLayout(Device device) {
    SpirvModule module =
        Shaders.glsl(
            """
            struct Pair { float a, b; };
            layout(buffer_reference) buffer Node;
            layout(buffer_reference, buffer_reference_align = 4, scalar) buffer Node {
              Node next;
              Pair pair;
              layout(row_major) mat2x3 m;
            };
            layout(push_constant) uniform P { Node node; int one; };
            layout(binding = 0) buffer B { float b[]; };
            void main() {
              mat2x3 whole = node.next.m;
              Pair pair = node.next.pair;
              b[0] = whole[1][0];
              b[1] = node.next.m[one].z;
              b[2] = node.m[0][one];
              b[3] = pair.b;
            }
            """);
    if (!OnDevices.runsOrRefusesByName(device, module)) return;
    DeviceFloats node = device.upload(new float[] {0, 0, 8, 9, 1, 2, 3, 4, 5, 6});
    node.asLongs().write(0, new long[] {node.address()}, 0, 1);
    float[] found = new float[4];
    device.program(module).groups(1).run(found, node.address(), 1);
    assertThat(found).containsExactly(2, 6, 3, 9);
  }

  @Test
  void onceItsHandlesAreTakenADeviceAdmitsAddressesThatItDidNotGive() {
    OnDevices.requireDriver();
    try (Device device = Device.vulkan()) {
      if (!OnDevices.runsOrRefusesByName(device, POINTERS)) return;
      DeviceInts words = device.upload(new int[] {5});
      long address = ForeignAddress.of(device.handles(), words.handle());
      int[] found = new int[1];
      device.program(POINTERS).groups(1).run(found, address, 0, 0);
      assertThat(found).containsExactly(5);
    }
  }

  @OnDevices.All
  void indirectCountsAboveTheLimitsAreAnException(Device shared) {
    boolean onGpu = shared.info().kind().name().endsWith("GPU");
    DeviceOptions robust = DeviceOptions.defaults().withRobustAccess(true);
    Device device = onGpu ? Device.open("" + shared.info().index(), robust) : shared;
    DeviceInts values = device.upload(new int[] {1});
    DeviceInts counts = device.ints(4);
    Program scale = device.program(Shaders.SCALE);
    Sequence twice = device.sequence();
    twice.dispatch(scale.indirect(device.upload(new int[] {1, 1, 1})).args(values, 1));
    twice.dispatch(scale.indirect(counts, 1).args(values, 3));
    int beyond = (int) device.info().limits().maxGroups().z() + 1;
    for (int[] wild : new int[][] {{0, -1, -1, -1}, {0, -1, 1, 1}, {0, 1, 1, beyond}}) {
      counts.write(wild);
      assertFails(Reason.LIMIT, twice::run)
          .hasMessageContainingAll("indirect dispatch", "x" + Integer.toUnsignedString(wild[3]));
    }
    if (device.info().kind() == DeviceInfo.Kind.CPU) {
      counts.write(new int[] {0, 1 << 15, 1 << 15, 4});
      assertFails(Reason.LIMIT, twice::run).hasMessageContaining("in all");
    }
    for (int[] sound : new int[][] {{0, 1, 0, 1}, {-1, 1, 1, 1}}) {
      counts.write(sound);
      twice.run();
    }
    assertThat(values.read()).containsExactly(3);
    if (onGpu) device.close();
  }

  @OnCpuDrivers
  void localArraysAreRefusedWhereTheDriversStackEnds(Device device) {
    String body = "a[b[0]] = b[1]; b[2] += a[b[3]];";
    for (String code :
        List.of(
            "void main() { int a[N]; BODY }",
            "int a[N]; void main() { BODY }",
            "struct S { int a[N / 2]; } s[2]; void main() { s[b[0]].a[b[1]] = 1; b[2] = s[1].a[0]; }",
            "void f() { int a[N / 4]; BODY } void g() { f(); f(); } void main() { g(); g(); }")) {
      SpirvModule module =
          Shaders.glsl(
              "layout(constant_id = 0) const int N = 64; layout(binding = 0) buffer B { int b[4]; };"
                  + code.replace("BODY", body));
      device.program(module).groups(1).run(new int[4]);
      ProgramOptions large = ProgramOptions.defaults().withConstant("N", 200_000);
      assertFails(Reason.LIMIT, () -> device.program(module, large))
          .hasMessageContaining("800,000 bytes of local arrays");
    }
  }

  @OnDevices.Drivers
  void aUniformThatIsFirstReadInALoopCanBeReadAfterIt(Device device) {
    for (String first : List.of("int", "float16_t", "uint8_t", "dvec2", "mat2")) {
      SpirvModule module =
          Shaders.glsl(
              """
              layout(local_size_x = 8) in;
              layout(binding = 0) buffer B { int b[]; };
              layout(binding = 1) uniform U { FIRST first; layout(offset = 32) int step; int other; };
              void main() {
                int x = 0;
                if (ID.x != 0) {
                  do x += step; while (x < int(ID.x));
                  if (x == 999) b[0] = other;
                }
                b[ID.x] = x;
              }
              """
                  .replace("FIRST", first));
      if (!OnDevices.runsOrRefusesByName(device, module)) continue;
      int[] found = new int[8];
      DeviceInts uniform = device.upload(new int[] {-1, 3, 5, 7, 0, 0, 0, 0, 2, 0});
      device.program(module).groups(1).run(found, uniform.untyped());
      assertThat(found).containsExactly(0, 2, 2, 4, 4, 6, 6, 8);
    }
  }
}
