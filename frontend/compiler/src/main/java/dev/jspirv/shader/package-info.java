/**
 * Vertex and fragment shaders in plain Java, with the vectors, matrices and textures of {@link
 * dev.jspirv.kernel}. A shader is also an ordinary method, which a unit test can call.
 */
@NullMarked
package dev.jspirv.shader;

import org.jspecify.annotations.NullMarked;
