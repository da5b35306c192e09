/** Finds and opens Vulkan devices, and knows what each offers. It runs no work. */
@NullMarked
package dev.jspirv.vulkan.internal.driver.device;

import org.jspecify.annotations.NullMarked;
