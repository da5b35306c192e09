package dev.jspirv.testkit;

import java.util.List;

/** Closes many things, even if some of them throw. */
final class Closing {
  private Closing() {}

  static void all(List<? extends AutoCloseable> resources) {
    RuntimeException first = null;
    for (AutoCloseable resource : resources.reversed()) {
      try {
        resource.close();
      } catch (Exception e) {
        if (first != null) first.addSuppressed(e);
        else {
          first =
              e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
      }
    }
    if (first != null) throw first;
  }
}
