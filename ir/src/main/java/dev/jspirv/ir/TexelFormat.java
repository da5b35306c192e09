package dev.jspirv.ir;

/** How the texels of a storage image are stored. Kernels always see four components. */
public enum TexelFormat {
  /** GLSL's {@code rgba32f}. */
  RGBA32F,
  /** GLSL's {@code rgba16f}. */
  RGBA16F,
  /** GLSL's {@code r32f}. */
  R32F,
  /** GLSL's {@code rgba8}. */
  RGBA8,
  /** GLSL's {@code rgba8_snorm}. */
  RGBA8_SNORM,
  /** GLSL's {@code rg32f}. */
  RG32F,
  /** GLSL's {@code rg16f}. */
  RG16F,
  /** GLSL's {@code r11f_g11f_b10f}. */
  R11F_G11F_B10F,
  /** GLSL's {@code r16f}. */
  R16F,
  /** GLSL's {@code rgba16}. */
  RGBA16,
  /** GLSL's {@code rgb10_a2}. */
  RGB10_A2,
  /** GLSL's {@code rg16}. */
  RG16,
  /** GLSL's {@code rg8}. */
  RG8,
  /** GLSL's {@code r16}. */
  R16,
  /** GLSL's {@code r8}. */
  R8,
  /** GLSL's {@code rgba16_snorm}. */
  RGBA16_SNORM,
  /** GLSL's {@code rg16_snorm}. */
  RG16_SNORM,
  /** GLSL's {@code rg8_snorm}. */
  RG8_SNORM,
  /** GLSL's {@code r16_snorm}. */
  R16_SNORM,
  /** GLSL's {@code r8_snorm}. */
  R8_SNORM,
  /** GLSL's {@code rgba32i}. */
  RGBA32I,
  /** GLSL's {@code rgba16i}. */
  RGBA16I,
  /** GLSL's {@code rgba8i}. */
  RGBA8I,
  /** GLSL's {@code r32i}. */
  R32I,
  /** GLSL's {@code rg32i}. */
  RG32I,
  /** GLSL's {@code rg16i}. */
  RG16I,
  /** GLSL's {@code rg8i}. */
  RG8I,
  /** GLSL's {@code r16i}. */
  R16I,
  /** GLSL's {@code r8i}. */
  R8I,
  /** GLSL's {@code rgba32ui}. */
  RGBA32UI,
  /** GLSL's {@code rgba16ui}. */
  RGBA16UI,
  /** GLSL's {@code rgba8ui}. */
  RGBA8UI,
  /** GLSL's {@code r32ui}. */
  R32UI,
  /** GLSL's {@code rgb10_a2ui}. */
  RGB10_A2UI,
  /** GLSL's {@code rg32ui}. */
  RG32UI,
  /** GLSL's {@code rg16ui}. */
  RG16UI,
  /** GLSL's {@code rg8ui}. */
  RG8UI,
  /** GLSL's {@code r16ui}. */
  R16UI,
  /** GLSL's {@code r8ui}. */
  R8UI;

  /** The type of a component as kernels see it: f32, i32 or u32. */
  public Type.Scalar component() {
    if (name().endsWith("UI")) return Type.Scalar.U32;
    return name().endsWith("I") ? Type.Scalar.I32 : Type.Scalar.F32;
  }
}
