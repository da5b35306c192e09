/** What a Vulkan driver and the checker both do, once the public API has checked a request. */
@NullMarked
package dev.jspirv.vulkan.internal.backend;

import org.jspecify.annotations.NullMarked;
