package dev.jspirv.spirv.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.Version;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.FloatLiteralFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScalarFormatTest {
  @Test
  void everyHalfDecodesAsInTheJdk() {
    IntStream wrong =
        IntStream.range(0, 1 << 16)
            .filter(
                bits ->
                    Double.compare(
                            ScalarFormat.F16.toDouble(bits), Float.float16ToFloat((short) bits))
                        != 0);
    assertThat(wrong).isEmpty();
  }

  @Test
  void floatsRoundToHalvesAsInTheJdk() {
    // Clearing the low bits makes ties common.
    IntStream wrong =
        new Random(1)
            .ints(200_000)
            .flatMap(bits -> IntStream.of(bits, bits & -0x1000))
            .filter(bits -> !Float.isNaN(Float.intBitsToFloat(bits)))
            .filter(
                bits -> {
                  float value = Float.intBitsToFloat(bits);
                  return (short) ScalarFormat.F16.fromDouble(value) != Float.floatToFloat16(value);
                });
    assertThat(wrong).isEmpty();
  }

  @Test
  void aDoubleIsRoundedOnce() {
    double justAboveATie = 1 + 0x1p-11 + 0x1p-40;
    assertThat(ScalarFormat.F16.fromDouble(justAboveATie)).isEqualTo(0x3c01);
    assertThat(ScalarFormat.F16.fromDouble(1e300)).isEqualTo(0x7c00);
    assertThat(ScalarFormat.F16.fromDouble(Double.NaN)).isEqualTo(0x7e00);
  }

  @Test
  void everyNarrowFloatComesBackFromADouble() {
    for (FloatLiteralFormat format : FloatLiteralFormat.values()) {
      if (format.bits() > 16) continue;
      IntStream changed =
          IntStream.range(0, 1 << format.bits())
              .filter(bits -> !Double.isNaN(format.decode(bits)))
              .filter(bits -> format.encode(format.decode(bits)) != bits);
      assertThat(changed).as(format.name()).isEmpty();
    }
    assertThat(FloatLiteralFormat.BFLOAT16.decode(0x4049))
        .isEqualTo(Float.intBitsToFloat(0x40490000));
    assertThat(FloatLiteralFormat.E4M3.decode(0x7e)).isEqualTo(448);
    assertThat(FloatLiteralFormat.E4M3.decode(0x7f)).isNaN();
    assertThat(FloatLiteralFormat.E5M2.decode(0x7b)).isEqualTo(57_344);
  }

  @Test
  void everyRowAgreesWithReflection() {
    for (ScalarFormat format : ScalarFormat.values()) {
      assertThat(ScalarFormat.of(format.type())).contains(format);
      assertThat(format.type().describe()).isEqualTo(format.toString());
    }
  }

  @Test
  void aStoredByteLeadsToItsFeaturesAndExtension() {
    assertThat(
            FeatureRules.featuresOf(
                ScalarFormat.U8.storageCapability(StorageClass.Uniform).orElseThrow()))
        .containsExactly(
            DeviceFeature.UNIFORM_AND_STORAGE_BUFFER_8BIT_ACCESS,
            DeviceFeature.STORAGE_BUFFER_8BIT_ACCESS);
    assertThat(FeatureRules.extensionOf(Capability.StoragePushConstant8, new Version(1, 3)))
        .contains("SPV_KHR_8bit_storage");
    assertThat(FeatureRules.extensionOf(Capability.StoragePushConstant8, new Version(1, 5)))
        .isEmpty();
  }
}
