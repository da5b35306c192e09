/** How Java values lie in device memory. */
@NullMarked
package dev.jspirv.vulkan.internal.layout;

import org.jspecify.annotations.NullMarked;
