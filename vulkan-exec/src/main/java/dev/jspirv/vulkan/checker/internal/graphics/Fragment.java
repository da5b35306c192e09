package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.vulkan.checker.internal.raster.Facet;

/**
 * What one invocation of a fragment shader stands for.
 *
 * @param coverage its samples; none if it is a helper
 * @param sample the one that it shades, or {@link #WHOLE_PIXEL}
 */
record Fragment(Primitive primitive, Facet facet, int x, int y, int coverage, int sample) {
  static final int WHOLE_PIXEL = -1;
}
