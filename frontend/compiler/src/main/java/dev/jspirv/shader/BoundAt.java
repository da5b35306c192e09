package dev.jspirv.shader;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a buffer, an image or a sampler its descriptor slot, in a shader or a kernel. The
 * parameters without one take the free bindings of set 0, in order. Two stages share a resource by
 * naming one slot.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface BoundAt {
  /** The descriptor set. */
  int set();

  /** The number within the set. */
  int binding();
}
