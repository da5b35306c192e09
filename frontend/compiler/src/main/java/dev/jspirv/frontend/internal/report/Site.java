package dev.jspirv.frontend.internal.report;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.SourceLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of a method, and the inlined calls that led there. */
public record Site(MethodInfo method, int line, @Nullable Site caller, @Nullable String opening) {
  public Site(MethodInfo method, int line, @Nullable Site caller) {
    this(method, line, caller, null);
  }

  /** The line that declares a method. */
  public static Site declaring(MethodInfo method) {
    return new Site(method, method.code().lineAt(0), null).openedBy(method.name());
  }

  /** The line at or above this one that has some word; class files give none for such lines. */
  public Site openedBy(String word) {
    return new Site(method, line, caller, word);
  }

  /** This site, then its callers up to the kernel. */
  public List<Site> chain() {
    List<Site> chain = new ArrayList<>();
    for (Site next = this; next != null; next = next.caller) chain.add(next);
    return chain;
  }

  /**
   * Whether this is in a library that we know, such as the JDK, or in jspirv, where users can
   * change nothing.
   */
  public boolean isBuiltIn() {
    return caller != null && (method.owner().isBuiltIn() || method.owner().isKnownLibrary());
  }

  /**
   * Where this is in the source, which is two places if it is in one of Kotlin's inline functions.
   */
  public List<SourceLine> sourceLines() {
    return SourceLine.of(method, line);
  }

  /** The nearest site in the user's own code. A method that a compiler wrote may have no lines. */
  public Site inUserCode() {
    if (caller == null || (line != 0 && !isBuiltIn())) return this;
    Site outer = caller.inUserCode();
    return isBuiltIn() || outer.line != 0 ? outer : this;
  }
}
