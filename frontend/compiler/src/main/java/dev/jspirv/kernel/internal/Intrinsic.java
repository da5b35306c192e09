package dev.jspirv.kernel.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that the compiler turns into instructions. Its body is what the JVM runs. Each has
 * a plugin in the compiler's registry, and a test holds the two together.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Intrinsic {}
