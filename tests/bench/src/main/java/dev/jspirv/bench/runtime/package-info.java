/** What the runtime costs beside bare Vulkan and CUDA, and whether it leaks. */
@NullMarked
package dev.jspirv.bench.runtime;

import org.jspecify.annotations.NullMarked;
