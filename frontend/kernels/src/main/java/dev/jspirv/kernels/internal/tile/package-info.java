/**
 * What the kernels share: the shape of a tile, the elements in it, and their reduction by a
 * workgroup. All of it is inlined into kernels.
 */
@NullMarked
package dev.jspirv.kernels.internal.tile;

import org.jspecify.annotations.NullMarked;
