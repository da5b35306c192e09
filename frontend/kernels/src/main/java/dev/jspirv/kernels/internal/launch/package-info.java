/**
 * What the operations share on the host: the device's tuning, compiled kernels and scratch memory.
 */
@NullMarked
package dev.jspirv.kernels.internal.launch;

import org.jspecify.annotations.NullMarked;
