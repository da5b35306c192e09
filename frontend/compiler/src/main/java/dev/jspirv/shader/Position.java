package dev.jspirv.shader;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the {@code Float4} of a vertex shader's result that places the vertex, in Vulkan's clip
 * space: after division by w, x runs from -1 to 1 rightwards, y from -1 to 1 downwards, and the
 * depth z from 0 to 1. A fragment shader reads {@link Fragment#position} in its place.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Position {}
