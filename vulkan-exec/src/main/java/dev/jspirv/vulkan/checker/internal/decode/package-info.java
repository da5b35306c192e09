/**
 * Turns a valid module into the machine's code, once: calls are inlined, composites are taken apart
 * into scalars, and whatever the checker cannot run is refused by name.
 */
@NullMarked
package dev.jspirv.vulkan.checker.internal.decode;

import org.jspecify.annotations.NullMarked;
