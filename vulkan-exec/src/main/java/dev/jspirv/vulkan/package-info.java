/** Validates and runs SPIR-V compute modules. Start at {@link dev.jspirv.vulkan.Device}. */
@NullMarked
package dev.jspirv.vulkan;

import org.jspecify.annotations.NullMarked;
