package dev.jspirv.kernel;

import dev.jspirv.spirv.TexelFormat;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;

/**
 * Gives the texel format of an image parameter. Without it an {@link Image2D} is {@link
 * TexelFormat#RGBA8} and an {@link IntImage2D} is {@link TexelFormat#R32I}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Format {
  /**
   * The formats that a kernel's image can have. A missing channel reads as 0, or as 1 if it is
   * alpha.
   */
  List<TexelFormat> SUPPORTED =
      List.of(
          TexelFormat.RGBA8,
          TexelFormat.RGBA16F,
          TexelFormat.RGBA32F,
          TexelFormat.R32F,
          TexelFormat.RGBA8UI,
          TexelFormat.RGBA32I,
          TexelFormat.R32I,
          TexelFormat.R32UI);

  /** The format: one of {@link #SUPPORTED}. */
  TexelFormat value();
}
