package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.BFloat;
import dev.jspirv.kernel.BFloat2;
import dev.jspirv.kernel.BFloat4;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Half;
import dev.jspirv.kernel.Half2;
import dev.jspirv.kernel.Half4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.PackedBytes;
import dev.jspirv.kernel.Shared;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBFloats;
import dev.jspirv.vulkan.DeviceHalves;
import dev.jspirv.vulkan.Program;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Halves, bfloats, fused products and packed bytes, against the JVM. */
class NarrowFloatsTest {
  private static final int HALVES = 1 << 16;

  @Kernel(x = 64)
  static void conversions(Invocation at, float[] widened, int[] narrowed) {
    int i = at.globalId().x();
    float exact = Float.float16ToFloat((short) i);
    widened[i] = exact;
    // The tie between this half and the next, and the floats beside it.
    float tie = (exact + Float.float16ToFloat((short) (i + 1))) * 0.5f;
    int bits = Float.isFinite(tie) ? Float.floatToRawIntBits(tie) : i << 16 | i;
    for (int step = -1; step <= 1; step++) {
      narrowed[5 * i + step + 1] = Float.floatToFloat16(Float.intBitsToFloat(bits + step));
    }
    narrowed[5 * i + 3] = Float.isNaN(exact) ? 0 : Float.floatToFloat16(exact);
    float scaled = exact * 1.0001f;
    narrowed[5 * i + 4] =
        Float.isNaN(exact)
            ? 0
            : Float.floatToRawIntBits(Float.float16ToFloat(Float.floatToFloat16(scaled)));
  }

  @Test
  void everyHalfConvertsExactlyBothWays() {
    Twice.agree(
        NarrowFloatsTest.class, "conversions", HALVES, new float[HALVES], new int[5 * HALVES]);
  }

  @Kernel(x = 64)
  static void roundTrip(Invocation at, float[] v) {
    v[at.globalId().x()] = Float.float16ToFloat(Float.floatToFloat16(v[at.globalId().x()]));
  }

  @Test
  void conversionsHaveNoBranchAndNeedNoFeature() {
    CompiledKernel kernel = Twice.PLAIN.compile(NarrowFloatsTest.class, "roundTrip");
    assertThat(Twice.count(kernel, Op.Label)).isOne();
    assertThat(DeviceFeature.neededBy(kernel))
        .containsExactly(DeviceFeature.SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT32);
    assertThat(Reflection.of(kernel).specConstants()).isEmpty();
  }

  @Kernel(x = 64)
  static void fused(Invocation at, float[] singles, double[] doubles) {
    int i = 3 * at.globalId().x();
    singles[i] =
        Math.fma(singles[i], singles[i + 1], -(singles[i] * singles[i + 1]))
            + Math.fma(singles[i], singles[i + 1], singles[i + 2]) * 0x1p-24f;
    doubles[i + 1] = Math.fma(doubles[i], doubles[i + 2], -(doubles[i] * doubles[i + 2]));
    doubles[i] = Math.fma(doubles[i], doubles[i + 2], doubles[i + 1]);
  }

  @Test
  void fmaRoundsOnceWithTheInstructionAndWithout() {
    int count = 1024;
    double[] doubles = new SplittableRandom(1).doubles(3 * count, -1000, 1000).toArray();
    float[] singles = new float[doubles.length];
    for (int i = 0; i < singles.length; i++) singles[i] = (float) doubles[i];
    Twice.agree(NarrowFloatsTest.class, "fused", count, singles, doubles);

    // Without its names a module asks for no guarantee, as in any other engine.
    CompiledKernel kernel = Twice.PLAIN.compile(NarrowFloatsTest.class, "fused");
    float[] actual = singles.clone();
    try (Program program =
        Twice.driver().program(kernel.module().edit().stripDebugInfo().build())) {
      program.threads(count).run(actual, doubles.clone());
    }
    JvmKernel.of(NarrowFloatsTest.class, "fused").threads(count).run(singles, doubles);
    assertThat(actual).isEqualTo(singles);
  }

  record Mixed(Half small, float plain, BFloat2 pair, Half4 four) {}

  @Kernel(x = 64)
  static void values(
      Invocation at,
      Half[] halves,
      BFloat[] bfloats,
      Half2[] pairs,
      BFloat4[] fours,
      Mixed[] mixed,
      @Shared(64) Half[] reversed) {
    int i = at.localIndex();
    reversed[63 - i] = halves[i];
    at.barrier();
    Half h = reversed[i];
    BFloat b = bfloats[i];
    halves[i] = h.times(h).minus(Half.of(0.1f)).plus(h.abs().negate());
    bfloats[i] = b.times(b).plus(BFloat.of(h.toFloat()));
    pairs[i] = pairs[i].times(Half2.of(h, pairs[i].x()));
    fours[i] = fours[i].plus(BFloat4.of(mixed[i].four().toFloat()));
    mixed[i] =
        new Mixed(
            h,
            mixed[i].four().dot(mixed[i].four()),
            BFloat2.of(b, mixed[i].pair().y()),
            mixed[i].four().minus(Half4.of(h, h, mixed[i].small(), h)));
  }

  @Test
  void areValuesVectorsAndElements() {
    SplittableRandom random = new SplittableRandom(2);
    Supplier<Float4> four =
        () ->
            new Float4(
                random.nextFloat(-9, 9),
                random.nextFloat(-9, 9),
                random.nextFloat(),
                random.nextFloat(200));
    Twice.agree(
        NarrowFloatsTest.class,
        "values",
        64,
        array(Half[]::new, () -> Half.of(four.get().x())),
        array(BFloat[]::new, () -> BFloat.of(four.get().x())),
        array(Half2[]::new, () -> Half2.of(new Float2(four.get().x(), four.get().w()))),
        array(BFloat4[]::new, () -> BFloat4.of(four.get())),
        array(
            Mixed[]::new,
            () ->
                new Mixed(
                    Half.of(3),
                    1,
                    BFloat2.of(new Float2(1, four.get().y())),
                    Half4.of(four.get()))));
    assertThat(
            Reflection.of(Twice.PLAIN.compile(NarrowFloatsTest.class, "values"))
                .bindings()
                .subList(0, 4))
        .extracting(
            binding -> ((DataType.Struct) binding.type()).members().getFirst().type().describe())
        .containsExactly("f16[]", "bf16[]", "f16x2[]", "bf16x4[]");
  }

  private static <T> T[] array(IntFunction<T[]> make, Supplier<T> element) {
    return Stream.generate(element).limit(64).toArray(make);
  }

  @Test
  void aBFloatIsTheNearestWithTiesToEven() {
    for (int upper = 0; upper < HALVES; upper++) {
      for (int lower : new int[] {0, 1, 0x7FFF, 0x8000, 0x8001, 0xFFFF}) {
        float value = Float.intBitsToFloat(upper << 16 | lower);
        float nearest = (float) ScalarFormat.BF16.toDouble(ScalarFormat.BF16.fromDouble(value));
        if (Float.compare(BFloat.of(value).toFloat(), nearest) != 0) {
          assertThat(BFloat.of(value).toFloat()).as("%a", value).isEqualTo(nearest);
        }
      }
    }
  }

  @Kernel
  static void sum(Half4[] halves, BFloat[] bfloats) {
    bfloats[0] = BFloat.of(halves[0].toFloat().sum() + bfloats[1].toFloat());
  }

  @Test
  void deviceBuffersRoundFloatsAndKnowTheirType() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      try (Program program = device.program(Twice.PLAIN.compile(NarrowFloatsTest.class, "sum"));
          DeviceHalves halves = device.uploadHalves(new float[] {1, 2, 2049, 0.5f});
          DeviceBFloats bfloats = device.uploadBFloats(new float[] {0, 1001, 0, 0})) {
        program.groups(1).run(halves, bfloats);
        assertThat(halves.read()).containsExactly(1, 2, 2048, 0.5f);
        assertThat(bfloats.slice(0, 2).read()).containsExactly(3056, 1000);
        assertThatThrownBy(() -> program.groups(1).run(bfloats, halves))
            .hasMessageContaining("is f16, but the buffer holds bf16s");
        assertThatThrownBy(() -> program.groups(1).run(halves, new Half[] {Half.of(1)}))
            .hasMessageContaining("is bf16, not Half");
      }
    }
  }

  @Kernel(x = 64)
  static void dots(Invocation at, int[] words, int[] sums) {
    int i = at.globalId().x();
    sums[3 * i] = PackedBytes.dot(words[i], words[i + 1]);
    sums[3 * i + 1] = PackedBytes.dotUnsigned(words[i], words[i + 1]);
    sums[3 * i + 2] = PackedBytes.dotMixed(words[i], words[i + 1]);
  }

  @Test
  void packedBytesAreMultipliedByTheirSigns() {
    assertThat(PackedBytes.dot(0x80FF0102, 0x80FF0304)).isEqualTo(16_384 + 1 + 3 + 8);
    assertThat(PackedBytes.dotUnsigned(-1, -1)).isEqualTo(4 * 255 * 255);
    assertThat(PackedBytes.dotMixed(0x80808080, -1)).isEqualTo(4 * -128 * 255);
    int[] words =
        IntStream.concat(
                IntStream.of(0x80808080, 0x80808080, -1, -1), new SplittableRandom(3).ints(253))
            .toArray();
    Twice.agree(NarrowFloatsTest.class, "dots", 256, words, new int[3 * 256]);
  }
}
