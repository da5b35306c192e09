/** The bytes of buffers, images and workgroup memory, and how variables are bound to them. */
@NullMarked
package dev.jspirv.vulkan.checker.internal.memory;

import org.jspecify.annotations.NullMarked;
