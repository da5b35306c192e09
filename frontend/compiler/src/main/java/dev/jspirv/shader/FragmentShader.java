package dev.jspirv.shader;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method as a fragment shader. It returns one colour, a record of colours that may
 * also have a {@link Depth}, or nothing.
 *
 * <p>It may take a {@link Fragment}, the record that its vertex shader returns, and the buffers,
 * textures and constants that a kernel may. Those go after the vertex shader's.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface FragmentShader {
  /**
   * The name of its vertex shader, where the class has several and its varyings do not tell which.
   */
  String vertex() default "";

  /** The class of its vertex shader, if that is another. */
  Class<?> vertexClass() default void.class;

  /**
   * Whether the device may fuse and reorder float arithmetic, and disregard NaN and the sign of
   * zero, as it does for GLSL. If not, arithmetic is Java's, as in a kernel.
   */
  boolean fastMath() default true;
}
