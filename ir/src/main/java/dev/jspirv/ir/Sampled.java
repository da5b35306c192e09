package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.MemoryBuilder;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;

/**
 * A sampled image with its sampler, from {@link Pointer#sampledBy} or {@link Pointer#sampled}.
 *
 * <p>Coordinates are f32, from 0 to 1 between the edges. An array's last coordinate is its layer,
 * and a cube's are a direction. The methods that find the level of detail for themselves take
 * derivatives of the coordinates, so they need a fragment stage and uniform control flow.
 */
public final class Sampled {
  private final Pointer image;

  /** The image again, if it holds its own sampler. */
  private final Pointer sampler;

  Sampled(Pointer image, Pointer sampler) {
    this.image = image;
    this.sampler = sampler;
  }

  /** Four components, from the level that suits the size of a pixel. */
  public Value sample(Value coordinates) {
    return add(Operator.SAMPLE_IMPLICIT, coordinates.node);
  }

  /** Like {@link #sample}, with an f32 added to the level. */
  public Value sampleBiased(Value coordinates, Value bias) {
    return add(Operator.SAMPLE_BIASED, coordinates.node, bias.node);
  }

  /** Four components, from an f32 level; in any stage. */
  public Value sampleLevel(Value coordinates, Value level) {
    return add(Operator.SAMPLE_LEVEL, coordinates.node, level.node);
  }

  /**
   * Four components, from the level that suits given derivatives of the coordinates, without an
   * array's layer; in any stage.
   */
  public Value sampleGradients(Value coordinates, Value alongX, Value alongY) {
    return add(Operator.SAMPLE_GRADIENTS, coordinates.node, alongX.node, alongY.node);
  }

  /**
   * Compares an f32 with the depths in an image, by the sampler's comparison. The result is an f32:
   * 1 where it holds, 0 where it does not, and between them where the sampler blends texels.
   */
  public Value compare(Value coordinates, Value reference) {
    return add(Operator.COMPARE_IMPLICIT, coordinates.node, reference.node);
  }

  /** Like {@link #compare}, at level 0; in any stage. */
  public Value compareFirstLevel(Value coordinates, Value reference) {
    return add(
        Operator.COMPARE_LEVEL, coordinates.node, reference.node, image.builder.real(Type.F32, 0));
  }

  private Value add(Operator operator, Node... operands) {
    return new Value(
        image.builder,
        MemoryBuilder.sample(
            image.builder.cursor(), operator, image.place, sampler.place, operands));
  }
}
