package dev.jspirv.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the length of a parameter that is an array of images or of textures. It takes one binding,
 * for which the host passes a list of exactly so many. An index may differ between invocations.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Descriptors {
  /** The number of elements, from 1 to 16,384. */
  int value();
}
