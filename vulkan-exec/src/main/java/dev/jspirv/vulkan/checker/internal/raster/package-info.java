/** The fixed stages of a draw: assembly, clipping, rasterization, the depth test and blending. */
@NullMarked
package dev.jspirv.vulkan.checker.internal.raster;

import org.jspecify.annotations.NullMarked;
