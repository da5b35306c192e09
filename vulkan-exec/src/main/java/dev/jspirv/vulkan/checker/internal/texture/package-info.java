/** What texels mean and how they are filtered (Vulkan, "Image Operations"). */
@NullMarked
package dev.jspirv.vulkan.checker.internal.texture;

import org.jspecify.annotations.NullMarked;
