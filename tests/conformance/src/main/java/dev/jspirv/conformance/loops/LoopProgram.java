package dev.jspirv.conformance.loops;

/**
 * Some generated loops.
 *
 * @param members the source of a subclass of {@link World}, without its constructor
 * @param seed decides the data that it is called with
 */
record LoopProgram(String members, long seed) {
  String source(String className) {
    return "import java.nio.*; import java.util.*; import dev.jspirv.conformance.loops.*; public class %s extends World { public %1$s(Setting s) { super(s); } %s}"
        .formatted(className, members);
  }

  /** The members, with the numbers that their lines have in the source. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    int depth = 1;
    int number = 1;
    for (String line : members.lines().toList()) {
      if (line.startsWith("}")) depth--;
      text.append("%3d".formatted(number++)).repeat("  ", depth).append(line).append('\n');
      if (line.endsWith("{")) depth++;
    }
    return text.toString();
  }
}
