package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DrawProgram;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Draws the same on lavapipe and on the checker, and compares the pixels. */
final class Agreement implements AutoCloseable {
  private final Device driver;
  private final Device checker = Device.checker();
  private final Map<List<Object>, DrawProgram> programs = new HashMap<>();

  Agreement() {
    Optional<DeviceInfo> lavapipe =
        Device.available().stream().filter(info -> info.name().contains("llvmpipe")).findFirst();
    Prerequisites.require(lavapipe.isPresent(), "lavapipe");
    driver = Device.open(lavapipe.orElseThrow());
  }

  DrawProgram program(Device device, String vertex, String fragment) {
    return programs.computeIfAbsent(
        List.of(device, vertex, fragment),
        unused -> device.drawProgram(Glsl.vertex(vertex), Glsl.fragment(fragment)));
  }

  /**
   * Requires that at most {@code strays} groups of four floats differ by more than the tolerance,
   * which is relative above 1. Returns the checker's floats.
   */
  float[] compare(Object scene, double tolerance, int strays, Function<Device, float[]> drawn) {
    float[] expected = drawn.apply(driver);
    float[] actual = drawn.apply(checker);
    assertThat(actual).hasSameSizeAs(expected);
    // A helper on its triangle's horizon divides by 0, and a derivative from it means nothing.
    IntPredicate differs =
        i ->
            Float.isFinite(expected[i])
                && !(Math.abs(expected[i] - actual[i])
                    <= tolerance * Math.max(1, Math.abs(expected[i])));
    List<String> differences =
        IntStream.range(0, expected.length)
            .filter(differs)
            .map(i -> i & -4)
            .distinct()
            .mapToObj(
                i ->
                    "%d: %s on lavapipe, %s on the checker"
                        .formatted(i / 4, texel(expected, i), texel(actual, i)))
            .toList();
    assertThat(differences.size())
        .as(() -> scene + "\n" + String.join("\n", differences.stream().limit(4).toList()))
        .isLessThanOrEqualTo(strays);
    return actual;
  }

  private static String texel(float[] all, int from) {
    return Arrays.toString(Arrays.copyOfRange(all, from, from + 4));
  }

  /** The channels of an image: floats as they are, and bytes as fractions. */
  static float[] channels(DeviceImage image) {
    if (image.format().channelBits() == Integer.SIZE) return image.readFloats();
    byte[] bytes = image.readBytes();
    float[] fractions = new float[bytes.length];
    for (int i = 0; i < bytes.length; i++) fractions[i] = Byte.toUnsignedInt(bytes[i]) / 255f;
    return fractions;
  }

  static <T> T any(Random random, T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  @Override
  public void close() {
    driver.close();
    checker.close();
  }
}
