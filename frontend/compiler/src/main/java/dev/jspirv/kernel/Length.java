package dev.jspirv.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Fixes the length of an array in a record, so that its elements lie in the record itself, in a
 * buffer or a {@link Uniform}. A kernel reads such an array, and changes it by storing a new
 * record.
 *
 * {@snippet :
 * record Block(Half scale, @Length(32) byte[] quants) {}
 * }
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Length {
  /** The number of elements. */
  int value();
}
