/** Opens a little of a device to the kernel library. */
@NullMarked
package dev.jspirv.vulkan.internal.access;

import org.jspecify.annotations.NullMarked;
