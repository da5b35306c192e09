package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each refusal that suggests a fix is provoked, and then the fix is followed to a right result. */
class AdviceTest {
  private static final Device DEVICE = Device.checker();
  private static final Program SCALE = DEVICE.program(Shaders.SCALE);

  private static final Program HALVE =
      DEVICE.program(
          Shaders.glsl(
              """
              layout(binding = 0) buffer Reals { float reals[]; };
              layout(push_constant) uniform Push { float by; };
              void main() { reals[ID.x] *= by; }
              """));

  private static final Program MOVE =
      DEVICE.program(
          Shaders.glsl(
              """
              struct Body { float mass; vec2 at; };
              layout(binding = 0) buffer Bodies { Body bodies[]; };
              void main() { bodies[ID.x].at += bodies[ID.x].mass; }
              """));

  private record Point(float x, float y) {}

  private record Body(float mass, Point at) {}

  private record Swapped(Point at, float mass) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Listed(float mass, float[] at) {}

  private record Named(String name) {}

  private record Half(int n) {
    Half {
      n /= 2;
    }
  }

  private record MadeHalf(int n) {
    static MadeHalf of(int whole) {
      return new MadeHalf(whole / 2);
    }
  }

  private static void advises(String advice, ThrowingCallable mistake) {
    assertThatThrownBy(mistake).hasMessageEndingWith(advice);
  }

  private static void halves(Object reals, Supplier<float[]> result) {
    HALVE.threads(1).run(reals, 0.5f);
    assertThat(result.get()).startsWith(2f);
  }

  @Test
  void whatIsNoBufferIsBlamedOnTheBuffer() {
    Dispatch one = HALVE.threads(1);
    advises(
        "Reals is a buffer, but got a float[][]: flatten it into one array",
        () -> one.run(new float[1][1], 1f));
    advises(
        "Reals is a buffer, but got a Float[]: pass an array of primitives or of records",
        () -> one.run(new Float[] {4f}, 1f));
    advises("pass an array of primitives or of records", () -> one.run(List.of(4f, 4f), 1f));
    float[] flat = {4};
    halves(flat, () -> flat);
  }

  @Test
  void flipOrSliceABufferThatHasAPosition() {
    FloatBuffer nio = FloatBuffer.allocate(2).put(4);
    advises(
        "Reals is a buffer whose position is 1, but a kernel takes it from 0 to its limit: flip() or rewind() it, or pass its slice()",
        () -> HALVE.threads(1).run(nio, 1f));
    halves(nio.flip(), () -> new float[] {nio.get(0)});
    halves(nio.put(4).rewind(), () -> new float[] {nio.get(0)});
    halves(nio.limit(2).put(1, 4).position(1).slice(), () -> new float[] {nio.get(1)});
  }

  @Test
  void viewOrReorderBigEndianBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(4).putFloat(0, 4);
    advises(
        "Reals is a big-endian ByteBuffer, but a device reads its bytes as little-endian: pass a view such as asFloatBuffer(), or set order(ByteOrder.LITTLE_ENDIAN) if the bytes are so",
        () -> HALVE.threads(1).run(bytes, 1f));
    halves(bytes.asFloatBuffer(), () -> new float[] {bytes.getFloat(0)});
    halves(
        bytes.order(ByteOrder.LITTLE_ENDIAN).putFloat(0, 4), () -> new float[] {bytes.getFloat(0)});
  }

  @Test
  void aValueThatSuitsNothingIsBlamedOnTheParameterThatIsLeft() {
    Dispatch one = HALVE.threads(1);
    advises("by is f32, but got a String", () -> one.run("1", new float[1]));
    advises("by is f32, but got null", () -> one.run(null, new float[1]));
    advises("Reals is a buffer, but got a String", () -> one.run("1", 1f));
    advises("Reals is a buffer, but got null", () -> one.run(1f, null));
  }

  @Test
  void passAFloat() {
    float[] reals = {4};
    advises("pass a float", () -> HALVE.threads(1).run(reals, 0.5));
    halves(reals, () -> reals);
  }

  @Test
  void passAnUntypedView() {
    int[] bits = {Float.floatToIntBits(4)};
    advises(
        ": upload it and pass its untyped() view if that is meant",
        () -> HALVE.threads(1).run(bits, 1f));
    DeviceInts buffer = DEVICE.upload(bits);
    advises(": pass its untyped() view if that is meant", () -> HALVE.threads(1).run(buffer, 1f));
    halves(buffer.untyped(), () -> buffer.asFloats().read());
  }

  @Test
  void passASlice() {
    Device device = OnDevices.best();
    long most = device.info().limits().maxUniformBufferBytes();
    Dispatch copy =
        device
            .program(
                Shaders.glsl(
                    "layout(binding = 0) uniform In { int first; }; layout(binding = 1) buffer Out { int o; };"
                        + " void main() { o = first + 1; }"))
            .groups(1);
    Prerequisites.require(most < 1 << 28, "a device with small uniform buffers");
    try (DeviceInts large = device.ints(most / 4 + 1)) {
      int[] result = new int[1];
      advises(": pass a slice", () -> copy.run(large, result));
      copy.run(large.slice(0, 4), result);
      assertThat(result).containsExactly(1);
    }
  }

  @Test
  void putArraysOnTheDeviceForASequence() {
    int[] values = {3};
    Listed[] bodies = {new Listed(1, new float[] {2, 3})};
    try (Sequence sequence = DEVICE.sequence()) {
      advises("upload it first", () -> sequence.dispatch(SCALE.threads(1).args(values, 2)));
      advises(
          "write it to a buffer from Program.records",
          () -> sequence.dispatch(MOVE.threads(1).args((Object) bodies)));
      DeviceInts uploaded = DEVICE.upload(values);
      DeviceRecords<Listed> written = MOVE.records("bodies", Listed.class, 1);
      written.write(bodies);
      sequence
          .dispatch(SCALE.threads(1).args(uploaded, 2))
          .dispatch(MOVE.threads(1).args(written))
          .run();
      assertThat(uploaded.read()).containsExactly(6);
      assertThat(written.get(0).at).containsExactly(3, 4);
    }
  }

  @Test
  void takeTheLayoutFromTheModuleWhereThatHelps() {
    advises(
        "make the buffer with Program.records",
        () -> MOVE.threads(1).run(DEVICE.records(Body.class, 4)));
    advises("with Program.records", () -> DEVICE.records(Listed.class, 1));
    advises(
        "put the components in the module's order", () -> MOVE.records("bodies", Swapped.class, 1));
    // No layout makes these right, so their messages do not suggest one.
    advises("are 8 apart", () -> MOVE.threads(1).run(DEVICE.records(Point.class, 4)));
    advises("use primitives and records", () -> DEVICE.records(Named.class, 1));

    DeviceRecords<Body> bodies = MOVE.records("bodies", Body.class, 1);
    bodies.write(new Body[] {new Body(1, new Point(2, 3))});
    MOVE.threads(1).run(bodies);
    assertThat(bodies.read()).containsExactly(new Body(1, new Point(3, 4)));
  }

  @Test
  void moveWorkOutOfTheConstructor() {
    advises("to a static method", () -> DEVICE.upload(new Half[] {new Half(8)}).read());
    assertThat(DEVICE.upload(new MadeHalf[] {MadeHalf.of(8)}).get(0).n).isEqualTo(4);
  }

  @Test
  void giveOneOfThemByName() {
    Dispatch both =
        DEVICE
            .program(
                Shaders.glsl(
                    """
                    layout(binding = 0) uniform U { vec2 u; };
                    layout(binding = 1) buffer Out { float o; };
                    layout(push_constant) uniform P { vec2 p; };
                    void main() { o = u.x - p.x; }
                    """))
            .groups(1);
    float[] result = new float[1];
    advises("give one of them by name", () -> both.run(new Point(5, 0), result, new Point(2, 0)));
    both.arg("p", new Point(2, 0)).run(new Point(5, 0), result);
    assertThat(result).containsExactly(3);
  }

  @Test
  void recordANewSequenceToChangeFixedArguments() {
    Dispatch fixed =
        DEVICE.program(Shaders.SCALE, ProgramOptions.defaults().withFixedArguments()).threads(1);
    DeviceInts values = DEVICE.upload(new int[] {1});
    advises(
        "record a new sequence to change them",
        () -> DEVICE.sequence().dispatch(fixed.args(values, 2)).set("factor", 3));
    DEVICE.sequence().dispatch(fixed.args(values, 3)).run();
    assertThat(values.read()).containsExactly(3);
  }

  @Test
  void giveARangeToWriteAPart() {
    DeviceInts buffer = DEVICE.ints(2);
    advises("give a range to write a part", () -> buffer.write(new int[] {1}));
    buffer.write(0, new int[] {1}, 0, 1);
    assertThat(buffer.read()).containsExactly(1, 0);
  }

  @Test
  void readAHugeBufferInRanges() {
    // The view claims more than the buffer has, which spares the test 2 GiB.
    DeviceBytes small = DEVICE.upload(new byte[] {1, 2});
    var range = new Descriptor.Range(small.view.range().memory(), 0, 1L << 31);
    DeviceBytes huge =
        new DeviceBytes(DEVICE, new MemoryView(small.view.lifetime(), range), small.elements);
    advises("read them in ranges", huge::read);
    assertThat(huge.read(0, 2)).containsExactly(1, 2);
  }

  @Test
  void chooseAnEntryPoint() {
    SpirvModule two =
        Shaders.edited(
            Shaders.SCALE, "(OpEntryPoint GLCompute %main )\"main\"(.*)", "$0\n$1\"other\"$2");
    advises("choose one with withEntryPoint", () -> DEVICE.program(two));
    int[] values = {3};
    DEVICE
        .program(two, ProgramOptions.defaults().withEntryPoint("other"))
        .threads(1)
        .run(values, 2);
    assertThat(values).containsExactly(6);
  }

  @Test
  void giveEachResourceItsOwnNumber() {
    String source =
        "layout(binding = 0) uniform U { int u; }; layout(binding = %d) buffer Out { int o; };"
            + " void main() { o = u; }";
    advises("give each its own number", () -> DEVICE.program(Shaders.glsl(source.formatted(0))));
    int[] result = new int[1];
    DEVICE.program(Shaders.glsl(source.formatted(1))).groups(1).run(new MadeHalf(4), result);
    assertThat(result).containsExactly(4);
  }

  @Test
  void useABufferForAVastLocalArray() {
    String source =
        "layout(binding = 0) buffer Out { int at; %s };"
            + " void main() { %s cells[at] = 7; at = cells[at + at]; }";
    String cells = "int cells[1 << 18];";
    Device device = lavapipe();
    advises("use a buffer", () -> device.program(Shaders.glsl(source.formatted("", cells))));
    int[] memory = new int[1 + (1 << 18)];
    device.program(Shaders.glsl(source.formatted(cells, ""))).groups(1).run(memory);
    assertThat(memory[0]).isEqualTo(7);
  }

  @Test
  void giveEachImageItsOwnNumber() {
    String source =
        "layout(binding = 0, r32i) uniform iimage2D flat2; layout(binding = %d, r32i) uniform iimage3D deep;"
            + " void main() { imageStore(flat2, ivec2(0), imageLoad(deep, ivec3(0)) + 1); }";
    Device device = lavapipe();
    advises("give each its own number", () -> device.program(Shaders.glsl(source.formatted(0))));
    DeviceImage flat = device.image(TexelFormat.R32I, 1, 1);
    device
        .program(Shaders.glsl(source.formatted(1)))
        .groups(1)
        .run(flat, device.image(TexelFormat.R32I, ImageShape.volume(1, 1, 1)));
    assertThat(flat.readInts()).containsExactly(1);
  }

  @Test
  void giveEachOfSeveralBuffersWholeWords() {
    Device device = lavapipe();
    Dispatch measure =
        device
            .program(
                Shaders.glsl(
                    "layout(binding = 0) buffer Part { int8_t bytes[]; } parts[2];"
                        + " layout(binding = 1) buffer Out { int o; };"
                        + " void main() { o = parts[o].bytes.length(); }"))
            .groups(1);
    int[] result = new int[1];
    advises(
        "from 4 to under 2 GiB",
        () -> measure.run(List.of(device.bytes(0), device.bytes(4)), result));
    measure.run(List.of(device.bytes(8), device.bytes(4)), result);
    assertThat(result).containsExactly(8);
  }

  @Test
  void indexAnArrayOfDescriptorsDirectlyOrGiveItALength() {
    String source =
        """
        OpCapability Shader OpCapability RuntimeDescriptorArray OpCapability VariablePointers
        OpExtension "SPV_EXT_descriptor_indexing" OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %Part Block OpMemberDecorate %Part 0 Offset 0
        OpDecorate %parts DescriptorSet 0 OpDecorate %parts Binding 0
        %void = OpTypeVoid %procedure = OpTypeFunction %void %int = OpTypeInt 32 1
        %zero = OpConstant %int 0 %one = OpConstant %int 1 %Part = OpTypeStruct %int
        %Parts = ARRAY
        %toParts = OpTypePointer StorageBuffer %Parts %toInt = OpTypePointer StorageBuffer %int
        %parts = OpVariable %toParts StorageBuffer %taking = OpTypeFunction %void %toParts
        %mark = OpFunction %void None %taking %given = OpFunctionParameter %toParts %first = OpLabel
        %cell = OpAccessChain %toInt BASE %zero %zero OpStore %cell %one OpReturn OpFunctionEnd
        %main = OpFunction %void None %procedure %start = OpLabel
        %call = OpFunctionCall %void %mark %parts OpReturn OpFunctionEnd
        """;
    Device device = lavapipe();
    BiFunction<String, String, int[]> run =
        (array, base) -> {
          DeviceInts part = device.ints(1);
          SpirvModule module =
              Shaders.assemble(source.replace("ARRAY", array).replace("BASE", base));
          device.program(module).groups(1).run(List.of(part));
          return part.read();
        };
    advises(
        "index its variable, or give it a length",
        () -> run.apply("OpTypeRuntimeArray %Part", "%given"));
    assertThat(run.apply("OpTypeRuntimeArray %Part", "%parts")).containsExactly(1);
    assertThat(run.apply("OpTypeArray %Part %one", "%given")).containsExactly(1);
  }

  private static Device lavapipe() {
    Optional<Device> found =
        OnDevices.drivers().stream()
            .filter(d -> d.info().name().startsWith("llvmpipe"))
            .findFirst();
    Prerequisites.require(found.isPresent(), "lavapipe (run tests/setup)");
    return found.orElseThrow();
  }

  @Test
  void chooseOneOfTheDevicesNamed() {
    OnDevices.requireDriver();
    assertThatThrownBy(() -> Device.open("no such"))
        .hasMessageContaining("choose 0 (")
        .hasMessageEndingWith("auto, vulkan or checker");
    for (String choice : List.of("0", "auto", "vulkan", "checker")) {
      try (Device device = Device.open(choice)) {
        assertThat(device.upload(new int[] {1}).read()).containsExactly(1);
      }
    }
  }

  @Test
  void resolveAMultisampledImageOrReadItWithAKernel() {
    SpirvModule read =
        Shaders.glsl(
            "layout(binding = 0, r32i) uniform iimage2DMS image; layout(binding = 1) buffer Out { int o; };"
                + " void main() { imageStore(image, ivec2(0), 1, ivec4(9)); o = imageLoad(image, ivec2(0), 1).x; }");
    DeviceImage image = DEVICE.image(TexelFormat.R32I, ImageShape.plane(1, 1).withSamples(4));
    advises("use Sequence.resolve, or a kernel", image::readInts);
    int[] result = new int[1];
    DEVICE.program(read).groups(1).run(image, result);
    assertThat(result).containsExactly(9);
    DeviceImage resolved = DEVICE.image(TexelFormat.R32I, 1, 1);
    DEVICE.sequence().fill(image, 4).resolve(image, resolved).run();
    assertThat(resolved.readInts()).containsExactly(4);
  }

  @Test
  void openThePackageOfAResource(@TempDir Path folder) throws Exception {
    Files.write(
        Files.createDirectories(folder.resolve("app/spv")).resolve("k.spv"),
        Shaders.SCALE.toBytes());
    UserModule user = new UserModule(folder, "public record Owner() {}");
    Class<?> owner = user.type("Owner");
    advises("`opens app.spv to dev.jspirv.vulkan`", () -> DEVICE.program(owner, "spv/k.spv"));
    user.open("app.spv");
    assertThat(DEVICE.program(owner, "spv/k.spv").name()).isEqualTo("k");
  }
}
