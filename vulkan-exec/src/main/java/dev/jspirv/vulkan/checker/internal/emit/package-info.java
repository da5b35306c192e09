/** Collects what the decoders make: steps into blocks, and slots into registers. */
@NullMarked
package dev.jspirv.vulkan.checker.internal.emit;

import org.jspecify.annotations.NullMarked;
