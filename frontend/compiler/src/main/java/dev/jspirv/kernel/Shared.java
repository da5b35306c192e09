package dev.jspirv.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an array parameter as memory that one workgroup shares. The caller passes nothing for it,
 * and an element has no defined value until an invocation writes it.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Shared {
  /** The number of elements; for an array of two dimensions, of rows. */
  int value() default 1;

  /** The name of a {@link Specialized} int by which {@link #value} is multiplied. */
  String times() default "";

  /** The length of each row, which an array of two dimensions must give. */
  int columns() default 0;
}
