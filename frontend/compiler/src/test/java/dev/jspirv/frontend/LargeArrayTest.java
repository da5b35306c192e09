package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.BFloat;
import dev.jspirv.kernel.BFloat4;
import dev.jspirv.kernel.CooperativeMatrix;
import dev.jspirv.kernel.DevicePointer;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Half2;
import dev.jspirv.kernel.Half4;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Vertex;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.checker.CheckerOptions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Large arrays, tables of them, and pointers. */
class LargeArrayTest {
  record Node(int value, DevicePointer<Node> next) {}

  record Matrix(int columns, LargeArray<Float> cells) {}

  record Cell(byte tag, Float3 at, boolean seen) {}

  static Stream<Named<Device>> devices() {
    return Stream.of(Named.of("checker", Twice.CHECKER), Named.of("driver", Twice.driver()));
  }

  private static Program program(Device device, String kernel) {
    return device.sharedProgram(Twice.valid(Twice.PLAIN.compile(LargeArrayTest.class, kernel)));
  }

  @Kernel(x = 4)
  static void elements(
      Invocation at,
      LargeArray<Byte> bytes,
      int by,
      float[] floats,
      LargeArray<Character> chars,
      LargeArray<Boolean> truths,
      LargeArray<Double> doubles,
      LargeArray<Cell> cells,
      LargeArray<Long> sums) {
    long i = at.globalId().x();
    Cell cell = cells.get(i);
    cells.set(i, new Cell(bytes.get(i), cell.at().times(2), truths.get(i)));
    bytes.set(i, (byte) (cell.tag() * by));
    chars.set(i, (char) (chars.get(i) + 40_000));
    truths.set(i, !cell.seen());
    LargeArray<Double> half = i < 2 ? doubles.slice(0, 2) : doubles.slice(2, doubles.length() - 2);
    half.set(i & 1, half.length() + (double) floats[(int) i]);
    Atomics.longAt(sums.pointerTo(i / 3)).add(i << 33);
  }

  @Test
  void everyKindOfElementIsReadAndWritten() {
    Cell[] cells =
        IntStream.range(0, 4)
            .mapToObj(i -> new Cell((byte) (i - 2), new Float3(i, 1, 2), i == 1))
            .toArray(Cell[]::new);
    Twice.agree(
        getClass(),
        "elements",
        4,
        new byte[] {1, -2, 3, -4},
        100,
        new float[] {5, 6, 7, 8},
        "abcd".toCharArray(),
        new boolean[] {true, false, false, true},
        new double[5],
        cells,
        new long[2]);
  }

  @Kernel(x = 4)
  static void link(Invocation at, LargeArray<Node> nodes, int[] next) {
    int i = at.globalId().x();
    nodes.set(i, new Node(1 << i, next[i] < 0 ? null : nodes.pointerTo(next[i])));
  }

  @Kernel(x = 4)
  static void walk(
      Invocation at, LargeArray<Node> nodes, int[] sums, @Shared(4) DevicePointer<Node>[] heads) {
    int i = at.globalId().x();
    heads[3 - i] = i == 2 ? null : nodes.pointerTo(i);
    at.barrier();
    for (DevicePointer<Node> node = heads[i]; node != null; node = node.get().next()) {
      sums[i] += node.get().value() + (node.equals(nodes.pointerTo(1)) ? 100 : 0);
    }
  }

  private static final int[] NEXT = {3, -1, 0, 1};
  private static final int[] SUMS = {110, 0, 102, 111};

  @Test
  void nodesAreLinkedAndWalkedOnTheJvm() {
    Node[] nodes = new Node[4];
    int[] sums = new int[4];
    JvmKernel.of(getClass(), "link").threads(4).run(nodes, NEXT);
    JvmKernel.of(getClass(), "walk").threads(4).run(nodes, sums);
    assertThat(sums).isEqualTo(SUMS);
    assertThatThrownBy(() -> Twice.CHECKER.upload(nodes)).hasMessageContaining("DevicePointer.at");
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("devices")
  void aSequenceOrdersPassesAroundAddresses(Device device) {
    DeviceRecords<Node> nodes = device.records(Node.class, 4);
    DeviceInts sums = device.ints(4);
    for (KernelCompiler compiler : List.of(Twice.PLAIN, Twice.CHECKED)) {
      try (Sequence sequence = device.sequence()) {
        sequence.clear(nodes).clear(sums);
        sequence.dispatch(
            device
                .sharedProgram(compiler.compile(getClass(), "link"))
                .threads(4)
                .args(nodes, device.upload(NEXT)));
        sequence.dispatch(
            device
                .sharedProgram(compiler.compile(getClass(), "walk"))
                .threads(4)
                .args(nodes, sums));
        sequence.run();
      }
      assertThat(sums.read()).isEqualTo(SUMS);
    }
    assertThat(nodes.read())
        .startsWith(new Node(1, DevicePointer.at(nodes.address(3))), new Node(2, null));
  }

  @Kernel(x = 1)
  static void follow(DevicePointer<Node> head, LargeArray<Matrix> matrices, float[] out) {
    Matrix matrix = matrices.get(0);
    out[0] = matrix.cells().get(head.get().next().get().value() * matrix.columns());
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("devices")
  void theHostMakesPointers(Device device) {
    DeviceRecords<Node> last = device.upload(new Node[] {new Node(1, null)});
    DeviceRecords<Node> first =
        device.upload(new Node[] {new Node(0, DevicePointer.at(last.address()))});
    DeviceFloats cells = device.upload(new float[] {5, 6, 7, 8});
    Matrix[] matrices = {new Matrix(2, LargeArray.at(cells.address(), cells.length()))};
    float[] out = new float[1];
    Dispatch follow =
        program(device, "follow").threads(1).args(DevicePointer.at(first.address()), matrices, out);
    follow.run();
    assertThat(out).containsExactly(7);
    assertThat(device.upload(matrices).read()).isEqualTo(matrices);

    Program checked = device.sharedProgram(Twice.CHECKED.compile(getClass(), "follow"));
    assertThatThrownBy(() -> checked.threads(1).run(last.address(), matrices, out))
        .isInstanceOf(NullPointerException.class);

    last.close();
    if (device == Twice.CHECKER) {
      assertThatThrownBy(follow::run).hasMessageContaining("the pointer dangles");
    } else if (device.info().kind() == DeviceInfo.Kind.CPU) {
      assertThatThrownBy(follow::run).isInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  @Kernel(x = 3)
  static void scale(Invocation at, LargeArray<LargeArray<Float>> rows, float by) {
    LargeArray<Float> row = rows.get(at.globalId().x());
    for (long i = 0; i < row.length(); i++) row.set(i, row.get(i) * by + rows.length());
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("devices")
  void aTableTakesArraysOrBuffers(Device device) {
    float[][] onJvm = {{1, 2}, {}, {3}};
    float[][] onDevice = {{1, 2}, {}, {3}};
    JvmKernel.of(getClass(), "scale").threads(3).run(onJvm, 2f);
    Dispatch scale = program(device, "scale").threads(3);
    scale.run(onDevice, 2f);
    assertThat(onDevice).isDeepEqualTo(onJvm).isDeepEqualTo(new float[][] {{5, 7}, {}, {9}});

    DeviceFloats all = device.upload(new float[] {1, 2, 3, 4});
    DeviceFloats other = device.floats(1);
    try (Sequence sequence = device.sequence()) {
      sequence
          .dispatch(scale.args(List.of(all.slice(0, 1), all.slice(1, 1), all.slice(3, 1)), 2f))
          .run();
      sequence.set("rows", List.of(other, all.slice(2, 1), all.slice(0, 0))).run();
      assertThat(all.read()).containsExactly(5, 7, 9, 11);
      other.close();
      assertThatThrownBy(sequence::run).hasMessageContaining("is closed");
    }
  }

  @Kernel(x = 1)
  static void alias(LargeArray<Integer> large, int[] plain, LargeArray<Int4> wide, long index) {
    plain[0] = 1;
    large.set(index, 2);
    plain[1] = plain[0] + wide.get(0).w();
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("devices")
  void onlyElementsOfOneTypeMayOverlap(Device device) {
    DeviceInts ints = device.ints(4);
    Dispatch alias = program(device, "alias").threads(1);
    alias.run(ints, ints, new int[] {0, 0, 0, 10}, 0L);
    assertThat(ints.read()).containsExactly(2, 12, 0, 0);
    assertThatThrownBy(() -> alias.run(device.ints(1), ints, ints, 0L))
        .hasMessageContaining("wide shares memory with plain");
  }

  @Test
  void wrongArgumentsAreNamed() {
    Device device = Twice.CHECKER;
    Dispatch alias = program(device, "alias").threads(1);
    Dispatch scale = program(device, "scale").threads(3);
    Map.<String, ThrowingCallable>of(
            "large[0] is i32, but the buffer holds floats",
                () -> alias.arg("large", device.floats(1)),
            "wide has elements of 16 bytes, but got 12", () -> alias.arg("wide", new int[3]),
            "wide is a slice that starts at byte 4",
                () -> alias.arg("wide", device.ints(8).slice(1, 4)),
            "large is a large array", () -> alias.arg("large", 3),
            "rows is a table", () -> scale.arg("rows", new float[2]),
            "rows[1] is a large array", () -> scale.arg("rows", new float[][] {{}, null}),
            "which a sequence cannot hold",
                () -> device.sequence().dispatch(scale.args(new float[3][1], 1f)),
            "which a device cannot reach",
                () -> alias.arg("large", LargeArray.of(Integer.class, new int[1])))
        .forEach(
            (complaint, call) ->
                assertThatThrownBy(call)
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining(complaint));
  }

  @Test
  void aCheckedIndexThrows() {
    Dispatch alias =
        Twice.driver()
            .sharedProgram(Twice.CHECKED.compile(getClass(), "alias"))
            .threads(1)
            .args(new int[2], new int[2], new int[4]);
    assertThatThrownBy(() -> alias.run(2L))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class)
        .hasMessageContaining("Index 2 out of bounds for length 2");
    assertThatThrownBy(() -> alias.run(1L << 32))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class)
        .hasMessageContaining("beyond 32 bits");
  }

  @Kernel(x = 2)
  static void overruns(Invocation at, LargeArray<Integer> large, int[] out) {
    int i = at.localId().x();
    int seen = large.get(i) + Atomics.intAt(large.pointerTo(i)).load() + large.slice(i, 1).get(0);
    at.barrier();
    out[i] = seen;
  }

  /**
   * It must still meet the barrier, and the checker would report any access that it made on the
   * way.
   */
  @Test
  void anInvocationThatHasThrownFollowsNoPointer() {
    CompiledKernel kernel = Twice.CHECKED.compile(getClass(), "overruns");
    assertThatThrownBy(() -> Twice.run(Twice.CHECKER, kernel, 2, new int[1], new int[2]))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
  }

  @Test
  void onTheJvmArraysAreJoinedEndToEnd() {
    int[] second = new int[2];
    JvmKernel.of(getClass(), "alias")
        .threads(1)
        .run(
            LargeArray.of(Integer.class, new int[3], second),
            new int[2],
            new Int4[] {Int4.all(0)},
            4L);
    assertThat(second).containsExactly(0, 2);
  }

  @Kernel(x = 1)
  static void copyEnds(LargeArray<Byte> bytes) {
    bytes.set(bytes.length() - 1, (byte) (bytes.get(1L << 32) + bytes.get(0)));
  }

  @Test
  void indicesPassThirtyTwoBitsWhereBuffersCan() {
    Device device = Twice.driver();
    long length = (1L << 32) + 4096;
    if (device.info().limits().maxAllocationBytes() < length) {
      assertThatThrownBy(() -> device.bytes(length)).hasMessageContaining("allocates at most");
      return;
    }
    try (DeviceInts ints = device.scratch(length / 4)) {
      DeviceBytes bytes = ints.asBytes();
      bytes.write(0, new byte[] {3}, 0, 1);
      bytes.write(1L << 32, new byte[] {4}, 0, 1);
      program(device, "copyEnds").threads(1).run(bytes);
      assertThat(bytes.read(length - 1, 1)).containsExactly(7);
    }
  }

  @Kernel(xFrom = "LANES")
  static void besideMatrices(
      Invocation at,
      LargeArray<Integer> large,
      float[] cells,
      @Specialized(name = "LANES", value = 8) int lanes,
      @Shared(times = "LANES") byte[] tags) {
    int i = at.localId().x();
    var sums = CooperativeMatrix.accumulator(MatrixComponent.F32, 8, 8);
    sums.store(cells, 0, 8, CooperativeMatrix.Order.ROW_MAJOR);
    large.set(i, i + 1);
    tags[i] = (byte) -i;
    at.barrier();
    int next = large.get((i + 1) % lanes) * tags[(i + 1) % lanes];
    at.barrier();
    large.set(i, next);
  }

  /** Such a module has the Vulkan memory model, in which each access says that it is shared. */
  @Test
  void addressesWorkBesideCooperativeMatrices() {
    CompiledKernel kernel = Twice.PLAIN.compile(getClass(), "besideMatrices");
    assertThat(Disassembler.standard().disassemble(kernel))
        .containsPattern("OpLoad .*Aligned.*NonPrivatePointer")
        .doesNotContain("Coherent");
    try (Device device = Device.checker(CheckerOptions.defaults().withSubgroupSize(8))) {
      int[] large = new int[8];
      device.program(kernel).groups(1).run(large, new float[64]);
      assertThat(large).containsExactly(-2, -6, -12, -20, -30, -42, -56, 0);
    }
  }

  record Weights(byte tag, Half2 pair, BFloat4 four) {}

  @Kernel(x = 1)
  static void narrow(
      LargeArray<Weights> weights, LargeArray<Half4> halves, LargeArray<BFloat> one) {
    Weights first = weights.get(0);
    weights.set(
        1, new Weights(first.tag(), Half2.of(halves.get(0).w(), first.pair().x()), first.four()));
    one.set(0, first.four().z());
  }

  @Test
  void elementsMayHoldSixteenBitFloats() {
    Float4 numbers = new Float4(1, -2, 3, 0.5f);
    Weights weights = new Weights((byte) -7, Half2.of(numbers.xy()), BFloat4.of(numbers));
    Twice.agree(
        getClass(),
        "narrow",
        1,
        new Weights[] {weights, weights},
        new Half4[] {Half4.of(numbers)},
        new BFloat[] {BFloat.of(0)});
    Dispatch narrow =
        program(Twice.CHECKER, "narrow").threads(1).arg("halves", Twice.CHECKER.halves(4));
    assertThatThrownBy(() -> narrow.arg("one", Twice.CHECKER.halves(1)))
        .hasMessageContaining("is bf16, but the buffer holds f16s");
  }

  @Kernel(x = 1)
  static void besideRows(int[][] rows, LargeArray<Integer> large) {
    rows[0][0] = large.get(1);
  }

  @Test
  void aWrittenRowCannotBeALargeArrayToo() {
    int[] row = {0, 5};
    Dispatch beside = program(Twice.CHECKER, "besideRows").threads(1);
    assertThatThrownBy(() -> beside.run(new int[][] {row}, row))
        .hasMessageContaining("large shares an array with rows[]");
    beside.run(new int[][] {row}, row.clone());
    assertThat(row).containsExactly(5, 5);
  }

  @VertexShader
  static Float4 place(Vertex at, LargeArray<Float> depths, int which) {
    return Canvas.cover(at).clip().plus(new Float4(0, 0, depths.get(which), 0));
  }

  @FragmentShader
  static Float4 shade(Fragment at, LargeArray<Float> greens, long which) {
    return new Float4(at.position().z(), greens.get(which), 0, 1);
  }

  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("devices")
  void eachShaderOfAPairHasItsOwnAddresses(Device device) {
    ShaderPair pair = Twice.PLAIN.compileShaders(getClass());
    assertThat(Canvas.draw(device, pair, new float[] {0, 0.25f}, 1, new float[] {0, 0, 0.25f}, 2L))
        .containsOnly(new Float4(0.75f, 0.25f, 0, 1));
  }
}
