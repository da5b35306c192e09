package dev.jspirv.frontend.internal.classes;

import java.util.List;

/**
 * A line of a source file, with the class, by its internal name, and the function that it is in.
 */
public record SourceLine(String className, String function, String file, int number) {
  /**
   * What a line number of a method stands for: in a user's inline function its line, then the
   * method's own.
   */
  public static List<SourceLine> of(MethodInfo method, int number) {
    ClassInfo owner = method.owner();
    LineMap.Origin call = owner.lineMap().calledAt(number);
    LineMap.Origin written = owner.lineMap().writtenAt(number);
    if (call == null && written != null && written.line() != number) {
      // Kotlin marks the start of some lambdas with a line of no file.
      int earlier = method.code().lineBefore(number);
      if (earlier != 0) return of(method, earlier);
    }
    SourceLine own =
        new SourceLine(
            owner.name(), method.name(), owner.sourceFile(), call == null ? number : call.line());
    if (call == null || written == null || ClassRepository.isLanguageLibrary(written.className())) {
      return List.of(own);
    }
    return List.of(
        new SourceLine(
            written.className(),
            method.code().inlineFunctionAt(number),
            written.file(),
            written.line()),
        own);
  }

  public String binaryName() {
    return className.replace('/', '.');
  }
}
