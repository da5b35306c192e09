package dev.jspirv.frontend.objects;

import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The kernel turns the ints {@code given} into those that it {@code gives}. */
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Expect.All.class)
@interface Expect {
  int[] given();

  int[] gives() default {};

  /** What the JVM throws instead, and so a checked kernel too. */
  Class<? extends Throwable>[] throwing() default {};

  @Retention(RetentionPolicy.RUNTIME)
  @interface All {
    Expect[] value();
  }
}
