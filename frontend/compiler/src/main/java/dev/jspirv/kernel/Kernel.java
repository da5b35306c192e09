package dev.jspirv.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static void method as a compute kernel.
 *
 * <pre>
 * &#64;Kernel(x = 64)
 * public static void scale(Invocation at, float[] values, float factor) {
 *   int i = at.globalId().x();
 *   if (i &lt; values.length) values[i] *= factor;
 * }
 * </pre>
 *
 * <p>Arrays, {@link Uniform} records, images and samplers take bindings 0, 1, 2 and so on of set 0,
 * in parameter order. Scalars form one push-constant block. An {@link Invocation}, a {@link Shared}
 * array, a {@link Specialized} constant and a functional interface take neither.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Kernel {
  /** The workgroup's width. */
  int x() default 1;

  /** The workgroup's height. */
  int y() default 1;

  /** The workgroup's depth. */
  int z() default 1;

  /** The name of a {@link Specialized} int that gives the width, in place of {@link #x}. */
  String xFrom() default "";

  /** The name of a {@link Specialized} int that gives the height, in place of {@link #y}. */
  String yFrom() default "";

  /** The name of a {@link Specialized} int that gives the depth, in place of {@link #z}. */
  String zFrom() default "";

  /**
   * Lets the device fuse and reorder float arithmetic, and disregard NaN and the sign of zero, as
   * it does for GLSL. Float results may then differ from the JVM's.
   */
  boolean fastMath() default false;

  /**
   * Lets a buffer or image that the kernel writes also be another argument, which the runtime
   * otherwise refuses. The device still takes the parameters for separate memory, so the kernel
   * must never read or write through one what it has written through another, and may overwrite an
   * element only with a value that depends on what it read there, or after a barrier.
   */
  boolean allowOverlap() default false;
}
