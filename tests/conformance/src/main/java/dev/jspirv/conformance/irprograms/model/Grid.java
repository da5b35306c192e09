package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Type.Dimension;
import java.util.List;

/**
 * The dispatch: two workgroups of 32 invocations.
 *
 * @param size the workgroup's size along each axis
 * @param axis the axis along which the two workgroups lie
 * @param specialised whether the width comes from a specialization constant
 */
public record Grid(List<Integer> size, int axis, boolean specialised) {
  public static final int GROUPS = 2;
  public static final int GROUP_SIZE = 32;
  public static final int INVOCATIONS = GROUPS * GROUP_SIZE;

  public int groups(int along) {
    return along == axis ? GROUPS : 1;
  }

  /** The size of an image that has a texel for each invocation, along each of its axes. */
  public static int imageSide(Dimension dimension) {
    return List.of(64, 8, 4).get(dimension.coordinates() - 1);
  }
}
