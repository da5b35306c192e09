package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import org.jspecify.annotations.Nullable;

/** One vertex of one instance. It has its outputs once its batch has run. */
final class ShadedVertex {
  /** Both unsigned. */
  final int index;

  final int instance;

  /** By their places in {@link ShaderProgram#outputs}. */
  final long[] outputs;

  /**
   * False if what places it is undefined. That has been reported, and its primitives are dropped.
   */
  boolean isPlaced = true;

  private @Nullable UndefinedOrigin @Nullable [] origins;

  ShadedVertex(int index, int instance, int outputs) {
    this.index = index;
    this.instance = instance;
    this.outputs = new long[outputs];
  }

  double number(int output) {
    return IeeeFormat.SINGLE.decode(outputs[output]);
  }

  void undefine(int output, UndefinedOrigin origin) {
    if (origins == null) origins = new UndefinedOrigin[outputs.length];
    origins[output] = origin;
  }

  /** Why an output is undefined, if it is. */
  @Nullable UndefinedOrigin origin(int output) {
    return origins == null ? null : origins[output];
  }
}
