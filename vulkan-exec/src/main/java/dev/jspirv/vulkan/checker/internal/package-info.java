/** The checker as a backend of the device API. */
@NullMarked
package dev.jspirv.vulkan.checker.internal;

import org.jspecify.annotations.NullMarked;
