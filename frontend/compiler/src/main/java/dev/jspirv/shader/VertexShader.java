package dev.jspirv.shader;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method as a vertex shader. It returns a record of varyings, one of which is the
 * {@link Position}, or just the position as a {@code Float4}.
 *
 * <p>It may take a {@link Vertex}, {@link Attributes}, and the buffers, textures and constants that
 * a kernel may.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface VertexShader {
  /**
   * Whether the device may fuse and reorder float arithmetic, and disregard NaN and the sign of
   * zero, as it does for GLSL. If not, arithmetic is Java's, as in a kernel.
   */
  boolean fastMath() default true;
}
