package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;
import org.jspecify.annotations.Nullable;

/** The typing rules of operations on a pointer to an image. Messages name the public method. */
enum ImageTyping implements Typing {
  TEXEL_READ("imageRead"),
  TEXEL_WRITTEN("imageWrite"),
  EXTENT("imageSize"),
  TEXEL_FETCHED("imageFetch"),
  SAMPLED_APART("imageSample"),
  SAMPLED_COMBINED("imageSample");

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
          coordinates(
              handle instanceof Type.StorageImage image
                  ? image.dimension()
                  : sampledImage(operands).dimension(),
              Type.I32);
      case TEXEL_FETCHED -> {
        Type.SampledImage image = sampledImage(operands);
        requireTexelCoordinates(operands, image.dimension());
        if (!Types.isInteger32(operands.type(2))) {
          throw operands.expected("level of " + method, "i32 or u32", operands.type(2));
        }
        yield Type.vector(image.component(), 4);
      }
      case SAMPLED_APART -> {
        if (!(handle instanceof Type.SampledImage image)) {
          throw operands.expected(
              method + " with a sampler", "a sampled image", operands.describe(0));
        }
        if (!(operands.type(1) instanceof Type.Sampler)) {
          throw operands.expected(method, "a sampler", operands.describe(1));
        }
        yield sample(operands, image);
      }
      case SAMPLED_COMBINED -> {
        if (handle instanceof Type.CombinedImageSampler both) yield sample(operands, both.image());
        throw operands.expected(
            method + " without a sampler", "a combined image and sampler", operands.describe(0));
      }
    };
  }

  private Type sample(OperandTypes operands, Type.SampledImage image) {
    int level = operands.count() - 1;
    operands.require(
        "coordinates of " + method, coordinates(image.dimension(), Type.F32), level - 1);
    operands.require("level of " + method, Type.F32, level);
    return Type.vector(image.component(), 4);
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
