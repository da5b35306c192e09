/** Drawing, beside GLSL twins and hand-written Vulkan. */
@NullMarked
package dev.jspirv.bench.drawing;

import org.jspecify.annotations.NullMarked;
