package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;
import org.jspecify.annotations.Nullable;

/** The typing rules of operations on a pointer to an image. Messages name the public method. */
enum ImageTyping implements Typing {
  TEXEL_READ("imageRead"),
  TEXEL_WRITTEN("imageWrite"),
  EXTENT("imageSize"),
  LEVEL_EXTENT("imageSize"),
  LEVELS("imageLevels"),
  TEXEL_FETCHED("imageFetch");

  private final String method;

  ImageTyping(String method) {
    this.method = method;
  }

  @Override
  public @Nullable Type result(OperandTypes operands) {
    Type handle = operands.type(0);
    return switch (this) {
      case TEXEL_READ -> storedTexel(operands);
      case TEXEL_WRITTEN -> {
        operands.require("texel of " + method, storedTexel(operands), 2);
        yield null;
      }
      case EXTENT ->
          extent(
              handle instanceof Type.StorageImage image
                  ? image.dimension()
                  : sampledImage(operands).dimension());
      case LEVEL_EXTENT -> {
        requireLevel(operands, 1);
        yield extent(sampledImage(operands).dimension());
      }
      case LEVELS -> {
        sampledImage(operands);
        yield Type.I32;
      }
      case TEXEL_FETCHED -> {
        Type.SampledImage image = sampledImage(operands);
        if (image.dimension() == Type.Dimension.CUBE) {
          throw operands.expected(method, "an image that is no cube", operands.describe(0));
        }
        requireTexelCoordinates(operands, image.dimension());
        requireLevel(operands, 2);
        yield Type.vector(image.component(), 4);
      }
    };
  }

  private void requireLevel(OperandTypes operands, int position) {
    if (!Types.isInteger32(operands.type(position))) {
      throw operands.expected("level of " + method, "i32 or u32", operands.type(position));
    }
  }

  private static Type extent(Type.Dimension dimension) {
    return coordinates(dimension == Type.Dimension.CUBE ? Type.Dimension.D2 : dimension, Type.I32);
  }

  private Type storedTexel(OperandTypes operands) {
    if (!(operands.type(0) instanceof Type.StorageImage image)) {
      throw operands.expected(method, "a storage image", operands.describe(0));
    }
    requireTexelCoordinates(operands, image.dimension());
    return Type.vector(image.component(), 4);
  }

  private Type.SampledImage sampledImage(OperandTypes operands) {
    if (operands.type(0) instanceof Type.CombinedImageSampler both) return both.image();
    if (operands.type(0) instanceof Type.SampledImage image) return image;
    throw operands.expected(method, "a sampled image", operands.describe(0));
  }

  private void requireTexelCoordinates(OperandTypes operands, Type.Dimension dimension) {
    Type signed = coordinates(dimension, Type.I32);
    Type unsigned = coordinates(dimension, Type.U32);
    Type given = operands.type(1);
    if (!given.equals(signed) && !given.equals(unsigned)) {
      throw operands.expected("coordinates of " + method, signed + " or " + unsigned, given);
    }
  }

  private static Type coordinates(Type.Dimension dimension, Type.Scalar component) {
    return Types.shaped(component, dimension.coordinates());
  }
}
