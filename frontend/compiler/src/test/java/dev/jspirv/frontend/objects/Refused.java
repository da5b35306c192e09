package dev.jspirv.frontend.objects;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The kernel is refused, at its line, with a message that has these words. */
@Retention(RetentionPolicy.RUNTIME)
@interface Refused {
  String value();
}
