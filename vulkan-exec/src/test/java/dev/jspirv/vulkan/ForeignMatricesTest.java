package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.util.Optional;

/** Cooperative matrices as glslang writes them. */
class ForeignMatricesTest {
  private static final SpirvModule PRODUCT =
      Glslang.compile(
          """
      #version 450
      #extension GL_EXT_buffer_reference : require
      #extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
      #extension GL_KHR_cooperative_matrix : require
      #extension GL_KHR_memory_scope_semantics : require
      layout(local_size_x_id = 0) in;
      layout(constant_id = 1) const int N = 16;
      layout(buffer_reference) readonly buffer Halves { uvec4 of[]; };
      layout(binding = 0) readonly buffer B { float16_t b[]; };
      layout(binding = 1) buffer C { float c[]; };
      layout(push_constant) uniform Parameters { Halves a; };
      #define MATRIX(type, use) coopmat<type, gl_ScopeSubgroup, N, N, gl_MatrixUse##use>
      void main() {
        MATRIX(float16_t, A) left;
        MATRIX(float16_t, B) right;
        MATRIX(float, Accumulator) sums = MATRIX(float, Accumulator)(0.5);
        coopMatLoad(left, a.of, 0, N / 8, gl_CooperativeMatrixLayoutRowMajor);
        coopMatLoad(right, b, 0, N, gl_CooperativeMatrixLayoutRowMajor);
        sums = coopMatMulAdd(left, right, sums) * 2.0;
        for (int i = 0; i < sums.length(); i++) sums[i] = abs(sums[i]);
        coopMatStore(sums, c, 0, N, gl_CooperativeMatrixLayoutRowMajor);
      }
      """,
          "product.comp",
          "main",
          TargetEnv.VULKAN_1_1,
          Glslang.Option.DEBUG_INFO);

  @OnDevices.All
  void runWhereTheDeviceHasThemAndAreRefusedElsewhere(Device device) {
    Optional<MatrixShape> shape =
        device.info().matrixShape(MatrixComponent.F16, MatrixComponent.F32);
    if (shape.isEmpty()) {
      OnDevices.assertFails(DeviceException.Reason.UNSUPPORTED, () -> device.program(PRODUCT))
          .hasMessageContainingAll("cooperativeMatrix", "it offers no cooperative matrices");
      return;
    }
    int n = shape.get().m();
    ProgramOptions options =
        ProgramOptions.defaults().withConstant(0, device.info().subgroupSize());
    OnDevices.assertFails(
            DeviceException.Reason.UNSUPPORTED,
            () -> device.program(PRODUCT, options.withConstant(1, 24)))
        .hasMessageContainingAll(
            "24x24x24 of f16 * f16 + f32 at product.comp:19", "it offers f16 * f16 + f32 as " + n);

    float[] a = new float[n * n];
    float[] expected = new float[n * n];
    for (int i = 0; i < a.length; i++) a[i] = i % 11 - 5;
    for (int i = 0; i < a.length; i++) {
      for (int k = 0; k < n; k++) expected[i] += a[i / n * n + k] * a[k * n + i % n];
      expected[i] = Math.abs(2 * expected[i] + 1);
    }
    try (Program program = device.program(PRODUCT, options.withConstant(1, n));
        DeviceHalves factor = device.uploadHalves(a)) {
      float[] c = new float[n * n];
      program.groups(1).run(factor, c, factor.address());
      assertThat(c).isEqualTo(expected);
      if (device.info().kind() != DeviceInfo.Kind.CPU) return;
      // It starts in the buffer, and its last row lies beyond.
      assertThatThrownBy(() -> program.groups(1).run(factor, c, factor.address(n)))
          .isInstanceOf(IndexOutOfBoundsException.class)
          .hasMessageContaining("used " + 2 * n * n + " bytes");
    }
  }
}
