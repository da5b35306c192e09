package dev.jspirv.shader;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a vertex shader's parameter as an element of a vertex buffer: a {@code float}, an {@code
 * int}, a vector, a matrix, or a record of those. Each number, vector and column takes the next
 * location. A shader may have several such parameters, each with its own buffer.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Attributes {
  /** Whether the buffer has an element for each instance, and not for each vertex. */
  boolean perInstance() default false;
}
