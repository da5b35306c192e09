package dev.jspirv.vulkan;

import dev.jspirv.spirv.TexelFormat;

/**
 * A buffer as the argument for a texel buffer. Where the module names the format, the plain buffer
 * will do.
 *
 * @param buffer the texels, packed tightly
 * @param format their format
 */
public record TexelBuffer(DeviceBuffer<?> buffer, TexelFormat format) {}
