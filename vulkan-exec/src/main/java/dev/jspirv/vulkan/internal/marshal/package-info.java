/** Copies Java values to and from memory that is laid out as a module says. */
@NullMarked
package dev.jspirv.vulkan.internal.marshal;

import org.jspecify.annotations.NullMarked;
