package dev.jspirv.bench.budget;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A kernel {@code run(Invocation at, int[] v)} in a class of at most a few hundred lines.
 *
 * @param name the name of its class
 * @param members the rest of the class
 * @param body the kernel's statements
 */
record HostileKernel(String name, String members, String body) {
  String source() {
    return """
        import dev.jspirv.kernel.*;
        import java.util.*;
        import java.util.function.*;

        class %s {
        %s
        @Kernel(x = 64) static void run(Invocation at, int[] v) {
        %s
        }
        }
        """
        .formatted(name, members, body);
  }

  /** Lines in which {@code #} counts from 0, and {@code $} is one more. */
  static String lines(int count, String line) {
    return joined(count, "\n", line) + "\n";
  }

  /** The same on one line. */
  static String joined(int count, String separator, String item) {
    IntFunction<String> numbered =
        i -> item.replace("#", Integer.toString(i)).replace("$", Integer.toString(i + 1));
    return IntStream.range(0, count).mapToObj(numbered).collect(Collectors.joining(separator));
  }
}
