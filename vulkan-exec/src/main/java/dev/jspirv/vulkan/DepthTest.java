package dev.jspirv.vulkan;

/** When a new depth passes against a stored one, in a draw or in a comparing sampler. */
public enum DepthTest {
  /** Never. */
  NEVER,
  /** If it is less, which is nearer. */
  LESS,
  /** If it is equal. */
  EQUAL,
  /** If it is not greater. */
  LESS_OR_EQUAL,
  /** If it is greater. */
  GREATER,
  /** If it differs. */
  NOT_EQUAL,
  /** If it is not less. */
  GREATER_OR_EQUAL,
  /** Always. */
  ALWAYS
}
