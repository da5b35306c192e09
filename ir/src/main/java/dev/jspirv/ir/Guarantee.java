package dev.jspirv.ir;

/**
 * What Vulkan does not promise of an instruction, though most devices do it. {@link
 * IrModule#guarantee} asks for one. Later releases may add constants.
 */
public enum Guarantee {
  /** {@link Operation#FMA} of f32 rounds once, where contraction is not allowed. */
  FUSED_FMA_F32,
  /** The same for f64. */
  FUSED_FMA_F64,
  /**
   * {@link Operation#UNPACK_HALF_2X16} keeps subnormals, infinities and -0, and gives a NaN for a
   * NaN.
   */
  EXACT_UNPACK_HALF,
  /**
   * {@link Operation#PACK_HALF_2X16} rounds every number to the nearest half, with ties to even.
   */
  EXACT_PACK_HALF
}
