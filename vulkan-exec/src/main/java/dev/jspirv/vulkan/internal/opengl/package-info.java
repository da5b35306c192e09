/** Turns a Vulkan shader into the GLSL that an OpenGL engine expects. */
@NullMarked
package dev.jspirv.vulkan.internal.opengl;

import org.jspecify.annotations.NullMarked;
