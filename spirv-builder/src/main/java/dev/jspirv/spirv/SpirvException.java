package dev.jspirv.spirv;

/** Input that is not the SPIR-V it should be. The message says where and why. */
public class SpirvException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Makes one with its whole message. */
  public SpirvException(String message) {
    super(message);
  }
}
