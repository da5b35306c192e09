/** Reads valid modules, and refuses what a driver would mishandle. Nothing here is native. */
@NullMarked
package dev.jspirv.vulkan.internal.inspect;

import org.jspecify.annotations.NullMarked;
