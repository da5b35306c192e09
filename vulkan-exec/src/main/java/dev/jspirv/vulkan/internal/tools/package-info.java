/** The native tools that LWJGL carries: SPIRV-Tools and spirv-cross. */
@NullMarked
package dev.jspirv.vulkan.internal.tools;

import org.jspecify.annotations.NullMarked;
