package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Type.Dimension;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.List;

/**
 * The dispatch: two workgroups of 32 invocations. A draw has as many: two instances of 32 points,
 * or the upper and lower halves of a picture of 8 by 8 pixels.
 *
 * @param size the workgroup's size along each axis
 * @param axis the axis along which the two workgroups lie
 * @param specialised whether the width comes from a specialization constant
 */
public record Grid(List<Integer> size, int axis, boolean specialised, ExecutionModel stage) {
  public static final int GROUPS = 2;
  public static final int GROUP_SIZE = 32;
  public static final int INVOCATIONS = GROUPS * GROUP_SIZE;

  public static final int PICTURE_SIDE = 8;

  public boolean draws() {
    return stage != ExecutionModel.GLCompute;
  }

  public int groups(int along) {
    return along == axis ? GROUPS : 1;
  }

  /** The size of an image that has a texel for each invocation, along each of its axes. */
  public static int imageSide(Dimension dimension) {
    return List.of(64, 8, 4).get(dimension.coordinates() - 1);
  }
}
