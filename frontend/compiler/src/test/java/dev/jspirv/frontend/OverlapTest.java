package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Sequence;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** One array as two arguments gives the JVM's result, or is refused. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class OverlapTest {
  private static final String REFUSAL = "OverlapTest.add: sums is written, and shares memory with ";

  @Parameter private boolean onDriver;
  private Device device;

  @BeforeEach
  void open() {
    device = onDriver ? Device.open(Twice.driver().info()) : Device.checker();
  }

  @AfterEach
  void close() {
    if (device != null) device.close();
  }

  @Kernel
  static void add(Invocation at, int[] left, int[] right, int[] sums) {
    int i = at.globalId().x();
    sums[i] = left[i];
    sums[i] += right[i];
  }

  @Kernel(allowOverlap = true)
  static void negate(Invocation at, int[] from, int[] to) {
    to[at.globalId().x()] = -from[at.globalId().x()];
  }

  @Kernel
  static void count(int[] measured, int[] length) {
    length[0] = measured.length;
  }

  @Kernel
  static void copy(Image2D from, Image2D to) {
    to.store(0, 0, from.load(0, 0));
  }

  /** As a stored module, which has only its words to go by. */
  private Dispatch dispatch(String kernel, int threads) {
    byte[] stored = Twice.valid(Twice.PLAIN.compile(OverlapTest.class, kernel)).module().toBytes();
    return device.program(SpirvModule.parse(stored)).threads(threads);
  }

  @Test
  void aWrittenArrayIsRefusedAsASecondArgumentAndLeftAsItWas() {
    int[] both = {1, 2};
    assertThatIllegalArgumentException()
        .isThrownBy(() -> dispatch("add", 2).run(new int[] {10, 20}, both, both))
        .withMessageStartingWith(REFUSAL + "right");
    assertThat(both).containsExactly(1, 2);
  }

  @Test
  void slicesAreRefusedOnlyWhereTheyMeet() {
    DeviceInts all = device.ints(256);
    all.write(0, new int[] {4}, 0, 1);
    DeviceInts head = all.slice(0, 65);
    try (Sequence sequence = device.sequence()) {
      assertThatIllegalArgumentException()
          .isThrownBy(
              () -> sequence.dispatch(dispatch("add", 1).args(head, head, all.slice(64, 1))))
          .withMessageStartingWith(REFUSAL + "left");
    }
    dispatch("add", 1).run(head, head, all.slice(128, 1));
    assertThat(all.get(128)).isEqualTo(8);
  }

  @Test
  void aSequenceCanSwapTwoBuffersButNotRunHalfway() {
    DeviceInts a = device.upload(new int[] {1});
    DeviceInts b = device.ints(1);
    try (Sequence step = device.sequence()) {
      step.dispatch(dispatch("add", 1).args(a, device.upload(new int[] {10}), b)).run();
      step.set("left", b);
      assertThatIllegalArgumentException().isThrownBy(step::run).withMessageStartingWith(REFUSAL);
      step.set("sums", a).run();
    }
    assertThat(a.get(0)).isEqualTo(21);
  }

  @Test
  void aWrittenImageIsRefusedAsASecondArgument() {
    DeviceImage image = device.image(TexelFormat.RGBA8, 1, 1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> dispatch("copy", 1).run(image, image))
        .withMessageContaining("to is written, and shares memory with from");
  }

  @Test
  void anArrayThatIsOnlyMeasuredMayOverlap() {
    int[] both = new int[3];
    dispatch("count", 1).run(both, both);
    assertThat(both).containsExactly(3, 0, 0);
  }

  @Test
  void aKernelThatAllowsOverlapRunsInPlace() {
    int[] both = {1, 2};
    dispatch("negate", 2).run(both, both);
    assertThat(both).containsExactly(-1, -2);
  }
}
