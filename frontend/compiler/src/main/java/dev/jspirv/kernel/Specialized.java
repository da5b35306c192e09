package dev.jspirv.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a primitive parameter as a specialization constant, which the driver folds when a program
 * is created. A kernel's constants have the ids 0, 1, 2 and so on, in parameter order.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Specialized {
  /** The constant's name in the module, and in {@link Kernel#xFrom} and {@link Shared#times}. */
  String name();

  /** The default, cast to the parameter's type. For a boolean, anything but 0 is true. */
  double value();
}
