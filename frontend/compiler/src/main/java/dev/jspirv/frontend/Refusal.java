package dev.jspirv.frontend;

import java.util.List;
import java.util.Optional;

/**
 * One reason why a kernel cannot be compiled. Its {@link #toString} is the message for people.
 *
 * @param problem what cannot be done
 * @param remedy how to mend it
 * @param calls the line at fault first, then each caller, ending with the kernel's own line
 * @param notes other lines that explain the problem, such as why a condition differs between
 *     invocations
 */
public record Refusal(String problem, String remedy, List<Line> calls, List<Note> notes) {
  /** Copies the lists. */
  public Refusal {
    calls = List.copyOf(calls);
    notes = List.copyOf(notes);
    if (calls.isEmpty()) throw new IllegalArgumentException("a refusal needs a line");
  }

  /**
   * A line of a method.
   *
   * @param className the binary name of the class
   * @param method the name of the method
   * @param file the name of the source file, such as {@code Example.java}
   * @param number the line's number, or 0 in a class without debug information
   * @param text the line itself, if the source was found
   */
  public record Line(
      String className, String method, String file, int number, Optional<String> text) {
    @Override
    public String toString() {
      return number > 0 ? file + ":" + number : file;
    }

    private String methodName() {
      return className.substring(className.lastIndexOf('.') + 1) + "." + method;
    }
  }

  /**
   * A remark about another line.
   *
   * @param line where
   * @param text what happens there
   */
  public record Note(Line line, String text) {}

  /** The line at fault. */
  public Line line() {
    return calls.getFirst();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder().append(line()).append(": ").append(problem);
    if (line().number() == 0) text.append(" (in ").append(line().methodName()).append(')');
    quote(line(), text);
    text.append("\n  fix: ").append(remedy);
    for (Note note : notes) {
      text.append("\n  because of ").append(note.line()).append(": ").append(note.text());
      if (!note.line().equals(line())) quote(note.line(), text);
    }
    for (Line caller : calls.subList(1, calls.size())) {
      text.append("\n  called from ").append(caller).append(", in ").append(caller.methodName());
      quote(caller, text);
    }
    return text.toString();
  }

  private static void quote(Line line, StringBuilder text) {
    line.text().ifPresent(source -> text.append("\n      ").append(source.strip()));
  }
}
