package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.NaturalLoop;
import org.jspecify.annotations.Nullable;

/**
 * Stands for one object, whose values in the compiler are versions of it. A reference that may be
 * either of two objects has none.
 */
public final class Identity {
  /** That of every constant: each differs from all that a kernel makes, but two may be one. */
  public static final Identity HOST = new Identity();

  /** A method's activation, and its innermost loop. */
  public record Scope(Object activation, @Nullable NaturalLoop loop) {}

  private @Nullable Scope home;

  /**
   * Lets the code of a scope store into a new array of references, since its frame has every copy.
   */
  public void confineTo(Scope scope) {
    home = scope;
  }

  public boolean isConfinedTo(Scope scope) {
    return scope.equals(home);
  }

  /** Notes a copy that a store could not bring up to date. */
  public void escape() {
    home = null;
  }
}
