package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;

/** The typing rules of sampling, whose operands are an image, its sampler and coordinates first. */
enum SampleTyping implements Typing {
  COLOR,
  BY_GRADIENTS,
  COMPARISON,
  /** Of the one value that is differenced, as sampling does with its coordinates. */
  DERIVATIVE;

  private static final int COORDINATES = 2;

  @Override
  public Type result(OperandTypes operands) {
    if (this == DERIVATIVE) {
      Type type = operands.type(0);
      if (Types.isScalarOrVector(type) && Types.component(type) == Type.F32) return type;
      throw operands.expected("f32 or a vector of f32", 0);
    }
    Type.SampledImage image =
        operands.type(0) instanceof Type.CombinedImageSampler both
            ? both.image()
            : (Type.SampledImage) operands.type(0);
    Type.Dimension dimension = image.dimension();
    String method = this == COMPARISON ? "compare" : "imageSample";
    if (this == COMPARISON && (image.component() != Type.F32 || dimension == Type.Dimension.D3)) {
      throw operands.expected(method, "an image of f32 that is not D3", operands.describe(0));
    }
    operands.require(
        "coordinates of " + method, Types.shaped(Type.F32, dimension.coordinates()), COORDINATES);
    int axes = dimension.coordinates() - (dimension == Type.Dimension.D2_ARRAY ? 1 : 0);
    for (int i = COORDINATES + 1; i < operands.count(); i++) {
      switch (this) {
        case BY_GRADIENTS ->
            operands.require("gradient of " + method, Types.shaped(Type.F32, axes), i);
        case COMPARISON -> operands.require("reference of " + method, Type.F32, i);
        default -> operands.require("level of " + method, Type.F32, i);
      }
    }
    return this == COMPARISON ? Type.F32 : Type.vector(image.component(), 4);
  }
}
