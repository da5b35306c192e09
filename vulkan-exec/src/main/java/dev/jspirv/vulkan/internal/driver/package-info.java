/** The backend that runs on a Vulkan driver. */
@NullMarked
package dev.jspirv.vulkan.internal.driver;

import org.jspecify.annotations.NullMarked;
