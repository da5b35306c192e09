package dev.jspirv.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

@WithDevices
class TrialsTest {
  @Property(tries = 60, seed = "1")
  void passesFeedOneAnother(@ForAll("values") int[] values, Trials trials) {
    int[] expected = IntStream.of(values).filter(v -> v >= 0 && v <= 50).map(v -> v * 3).toArray();
    trials.check(
        trial -> {
          Outputs kept =
              trial
                  .pass(Samples.class, "keep")
                  .threads(values.length)
                  .run(values, new Samples.Range(0, 50), new int[values.length], new int[1], 3);
          int[] found = Arrays.copyOf(kept.ints("kept"), kept.ints("count")[0]);
          Compare.asMultiset(expected, found);
          Outputs summed =
              trial.pass(Samples.class, "total").threads(found.length).run(found, new int[1]);
          Compare.exact(new int[] {IntStream.of(expected).sum()}, summed.ints("result"));
        });
  }

  @Property(tries = 20, seed = "1")
  void picturesGoInAndComeOut(@ForAll("pictures") Picture picture, Trials trials) {
    trials.check(trial -> checkDropBlue(trial, picture));
  }

  @Example
  void theJvmRunsTheSameBody() {
    try (Trials trials = Trials.onJvm()) {
      trials.check(
          trial -> checkDropBlue(trial, Picture.of(9, 3, (x, y) -> 0x80402010 + x + (y << 16))));
      assertThatThrownBy(() -> trials.check(Trial::device)).hasMessageContaining("has no device");
    }
  }

  @Example
  void theJvmKnowsABindingByItsNumberToo() {
    try (Trials trials = Trials.onJvm()) {
      trials.check(
          trial -> {
            Pass total = trial.pass(Samples.class, "total").groups(1, 1, 1).arg("0:1", new int[1]);
            assertThat(total.run(new int[] {3, 4}).ints("result")).containsExactly(7);
          });
    }
  }

  @Example
  void everyTargetGetsTheSameInputs(Trials trials) {
    SpirvModule anyones =
        SpirvModule.parse(new KernelCompiler().compile(Samples::total).module().toBytes());
    int[] result = {10};
    List<String> targets = new ArrayList<>();
    trials.check(
        trial -> {
          targets.add(trial.toString());
          Outputs outputs = trial.pass(anyones).groups(1).arg("1", result).run(new int[] {1, 2});
          assertThat(outputs.ints("1")).containsExactly(13);
        });
    assertThat(result).containsExactly(10);
    assertThat(targets).hasSize(5 + Device.available().size()).doesNotHaveDuplicates();
  }

  @Example
  void aTrialClosesWhatItOwns(Trials trials) {
    List<DeviceInts> buffers = new ArrayList<>();
    trials.check(trial -> buffers.add(trial.own(trial.device().ints(1))));
    assertThat(buffers)
        .isNotEmpty()
        .allSatisfy(buffer -> assertThatThrownBy(buffer::read).hasMessageContaining("closed"));
  }

  @Example
  void mistakesAreNamed(Trials trials) {
    assertThatThrownBy(
            () ->
                trials.check(
                    trial -> trial.pass(Samples.class, "total").run(new int[1], new int[1])))
        .hasMessageContaining("Samples.total needs threads(...) or groups(...)");
    assertThatThrownBy(
            () ->
                trials.check(
                    trial ->
                        trial
                            .pass(Samples.class, "total")
                            .groups(1)
                            .run(new int[1], new int[1], 3)))
        .hasMessageContaining("Samples.total has no parameter left for 3");
    assertThatThrownBy(
            () ->
                trials.check(
                    trial ->
                        trial
                            .pass(Samples.class, "total")
                            .groups(1)
                            .run(new int[1], new int[1])
                            .floats("result")))
        .hasMessageContaining("`result` is of type int[], not float[]");
  }

  private static void checkDropBlue(Trial trial, Picture picture) {
    int width = picture.width();
    int height = picture.height();
    Outputs outputs =
        trial
            .pass(Samples.class, "dropBlue")
            .threads(width, height)
            .run(picture, Picture.blank(width, height));
    Compare.exact(
        Picture.of(width, height, (x, y) -> picture.argb(x, y) & ~0xFF), outputs.picture("target"));
  }

  @Provide
  Arbitrary<int[]> values() {
    return GpuArbitraries.intArrays(300);
  }

  @Provide
  Arbitrary<Picture> pictures() {
    return GpuArbitraries.pictures(20);
  }
}
