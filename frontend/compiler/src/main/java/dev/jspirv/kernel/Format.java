package dev.jspirv.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the texel format of an image parameter. Without it an {@link Image2D} is {@link
 * ImageFormat#RGBA8} and an {@link IntImage2D} is {@link ImageFormat#R32I}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Format {
  /** The format. */
  ImageFormat value();
}
