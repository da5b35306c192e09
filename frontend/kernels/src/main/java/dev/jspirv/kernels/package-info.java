/**
 * Reductions, scans, histograms, sorts and a blur for device buffers.
 *
 * <p>Each operation has two forms. One runs at once and waits. The other takes a {@link
 * dev.jspirv.vulkan.Sequence} first and only appends passes to it, with scratch memory that lives
 * as long as the sequence. Both throw {@link IllegalArgumentException} for arguments that do not
 * fit, before anything is run or recorded.
 */
@NullMarked
package dev.jspirv.kernels;

import org.jspecify.annotations.NullMarked;
