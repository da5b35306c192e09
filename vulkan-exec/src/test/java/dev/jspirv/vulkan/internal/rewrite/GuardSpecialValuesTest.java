package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Shaders;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class GuardSpecialValuesTest {
  private static final float[] EDGES = {
    Float.NaN,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    0f,
    -0f,
    0.25f,
    -0.25f,
    0.5f,
    -0.5f,
    0.75f,
    -0.75f,
    1,
    -1,
    2.5f,
    -2.5f,
    4,
    Float.MAX_VALUE,
    -Float.MAX_VALUE
  };

  private static final Map<String, DoubleUnaryOperator> FUNCTIONS =
      Map.of(
          "abs(%s)", Math::abs,
          "floor(%s)", Math::floor,
          "ceil(vec2(%s)).y", Math::ceil,
          "roundEven(%s)", Math::rint,
          "trunc(%s)", x -> x < 0 ? Math.ceil(x) : Math.floor(x),
          "sqrt(%s)", x -> x < 0 ? x : Math.sqrt(x),
          "inversesqrt(%s)", x -> x < 0 ? 1 / x : 1 / Math.sqrt(x));

  @Test
  void theGuardedFunctionsGiveJavasResults() {
    try (Device checker = Device.checker()) {
      FUNCTIONS.forEach(
          (call, java) -> {
            SpirvModule module =
                Shaders.glsl(
                    "layout(binding = 0) buffer V { float v[]; }; void main() { v[ID.x] = %s; }"
                        .formatted(call.formatted("v[ID.x]")));
            SpirvModule guarded = GuardSpecialValues.apply(module);
            assertThat(guarded).isNotSameAs(module);
            float[] expected = new float[EDGES.length];
            for (int i = 0; i < EDGES.length; i++) {
              expected[i] = (float) java.applyAsDouble(EDGES[i]);
            }
            float[] values = EDGES.clone();
            checker.program(guarded).threads(values.length).run(values);
            assertThat(values).as(call).isEqualTo(expected);
          });
    }
  }
}
