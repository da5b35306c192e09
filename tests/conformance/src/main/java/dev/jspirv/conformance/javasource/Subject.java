package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.javasource.JavaType.Primitive;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A static method to compare with the JVM.
 *
 * @param members the source of a class body, in which {@link #CLASS} stands for the class's name
 * @param method the name by which code in that class calls the method
 * @param inputSeed decides the arguments that it is tried on
 */
record Subject(
    String members, String method, List<Primitive> parameters, Primitive result, long inputSeed) {
  static final String CLASS = "Subject";

  /** The bits of each parameter's argument in each of the rows of a batch. */
  long[] arguments(int round) {
    SplittableRandom random = new SplittableRandom(inputSeed + round);
    long[] bits = new long[Math.max(1, parameters.size()) * Batch.ROWS];
    for (int i = 0; i < parameters.size() * Batch.ROWS; i++) {
      bits[i] = parameters.get(i / Batch.ROWS).bits(random.nextLong());
    }
    return bits;
  }

  /** One row of arguments, as Java source. */
  String call(int round, int row) {
    SplittableRandom random = new SplittableRandom(inputSeed + round);
    long[] seeds = random.longs((long) parameters.size() * Batch.ROWS).toArray();
    return IntStream.range(0, parameters.size())
        .mapToObj(i -> parameters.get(i).literal(seeds[i * Batch.ROWS + row]))
        .collect(Collectors.joining(", ", method + "(", ")"));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("\n");
    int depth = 0;
    for (String line : members.lines().filter(line -> !line.isEmpty()).toList()) {
      if (line.startsWith("}")) depth--;
      text.append("  ".repeat(depth)).append(line).append('\n');
      if (line.endsWith("{")) depth++;
    }
    return text.toString();
  }
}
