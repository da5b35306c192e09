/**
 * The state of a running dispatch: subgroups in lock step, their memory, and what orders their
 * accesses. It knows nothing of the SPIR-V encoding.
 */
@NullMarked
package dev.jspirv.vulkan.checker.internal.machine;

import org.jspecify.annotations.NullMarked;
