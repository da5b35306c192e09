/** Turns the passes of a sequence into one recording, with the barriers that they need. */
@NullMarked
package dev.jspirv.vulkan.internal.plan;

import org.jspecify.annotations.NullMarked;
