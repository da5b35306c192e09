/** A module as the decoders read it: its instructions with their lines, and its control flow. */
@NullMarked
package dev.jspirv.vulkan.checker.internal.source;

import org.jspecify.annotations.NullMarked;
