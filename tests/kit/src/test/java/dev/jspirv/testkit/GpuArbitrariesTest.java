package dev.jspirv.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Float2;
import dev.jspirv.vulkan.Extent;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.RandomGenerator;

class GpuArbitrariesTest {
  record Particle(Float2 place, long id, boolean alive) {}

  record Named(String name) {}

  @Example
  void lengthsCrowdAroundSubgroupAndWorkgroupSizes() {
    assertThat(draw(GpuArbitraries.lengths(0, 1000), 1000))
        .contains(0, 1, 31, 32, 33, 63, 64, 65, 255, 256, 257, 999, 1000)
        .allMatch(length -> length >= 0 && length <= 1000);
    assertThat(draw(GpuArbitraries.lengths(7, 7), 50)).containsOnly(7);
    assertThat(draw(GpuArbitraries.lengths(0, Integer.MAX_VALUE), 500))
        .allMatch(length -> length >= 0);
  }

  @Example
  void numbersIncludeTheExtremesButNoSubnormal() {
    assertThat(draw(GpuArbitraries.ints(), 1000))
        .contains(0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE);
    assertThat(draw(GpuArbitraries.longs(), 1000))
        .contains(0L, -1L, Long.MIN_VALUE, Long.MAX_VALUE);
    assertThat(draw(GpuArbitraries.floats(), 5000))
        .contains(Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, -0f, 0f)
        .noneMatch(value -> value != 0 && Math.abs(value) < Float.MIN_NORMAL);
    assertThat(draw(GpuArbitraries.doubles(), 1000))
        .contains(Double.NaN, Double.NEGATIVE_INFINITY, -0d);
  }

  @Example
  void keysCollideAndStayInTheirBins() {
    List<int[]> arrays = draw(GpuArbitraries.collidingKeys(1000, 300), 100);
    assertThat(arrays)
        .allMatch(keys -> IntStream.of(keys).allMatch(key -> key >= 0 && key < 1000))
        .anyMatch(keys -> keys.length > 100 && IntStream.of(keys).distinct().count() == 1)
        .anyMatch(keys -> IntStream.of(keys).distinct().count() > 40);
  }

  @Example
  void recordsNest() {
    assertThat(draw(GpuArbitraries.records(Particle.class), 500))
        .anyMatch(particle -> Float.isNaN(particle.place().y()))
        .anyMatch(Particle::alive);
    assertThatThrownBy(() -> GpuArbitraries.records(Named.class))
        .hasMessageContaining("java.lang.String");
  }

  @Example
  void shapesAndPicturesKeepTheirBounds() {
    assertThat(draw(GpuArbitraries.shapes(500), 500))
        .allMatch(shape -> shape.count() >= 1 && shape.count() <= 500)
        .anyMatch(shape -> shape.x() > 1 && shape.y() > 1 && shape.z() > 1)
        .contains(new Extent(1, 1, 1));
    assertThat(draw(GpuArbitraries.pictures(20), 200))
        .allMatch(picture -> picture.width() <= 20 && picture.height() <= 20)
        .anyMatch(picture -> picture.width() == 17 && picture.height() != 17);
  }

  private static <T> List<T> draw(Arbitrary<T> arbitrary, int count) {
    RandomGenerator<T> generator = arbitrary.generator(1000);
    Random random = new Random(1);
    return Stream.generate(() -> generator.next(random).value()).limit(count).toList();
  }
}
