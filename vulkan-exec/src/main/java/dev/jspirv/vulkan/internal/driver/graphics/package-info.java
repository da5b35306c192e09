/** Vulkan's images, render passes and fixed-function state, by their handles. */
@NullMarked
package dev.jspirv.vulkan.internal.driver.graphics;

import org.jspecify.annotations.NullMarked;
