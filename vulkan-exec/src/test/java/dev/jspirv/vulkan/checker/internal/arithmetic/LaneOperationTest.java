package dev.jspirv.vulkan.checker.internal.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LaneOperationTest {
  private static final long[] STALE = {
    0, 1, -1, 1L << 8, 1L << 16, 1L << 32, Long.MIN_VALUE, Long.MAX_VALUE, 0x7FC00000, 0xFFFFFFFFL
  };

  private static List<Object> choices(Class<?> type) {
    if (type == int.class) return List.of(8, 16, 32, 64);
    if (type == boolean.class) return List.of(false, true);
    return type == IeeeFormat.class
        ? List.<Object>copyOf(EnumSet.allOf(IeeeFormat.class))
        : List.of();
  }

  /** Every operation that a factory makes from widths, precisions and flags. */
  private static void collect(Method factory, List<Object> chosen, List<LaneOperation> into)
      throws ReflectiveOperationException {
    if (chosen.size() == factory.getParameterCount()) {
      into.add((LaneOperation) factory.invoke(null, chosen.toArray()));
      return;
    }
    for (Object choice : choices(factory.getParameterTypes()[chosen.size()])) {
      collect(factory, Stream.concat(chosen.stream(), Stream.of(choice)).toList(), into);
    }
  }

  @Test
  void whatInactiveLanesHoldDoesNotDisturbTheActiveOnes() throws ReflectiveOperationException {
    List<LaneOperation> operations = new ArrayList<>();
    for (Class<?> table : List.of(IntegerOperations.class, FloatOperations.class)) {
      for (Method method : table.getMethods()) {
        if (Modifier.isStatic(method.getModifiers())
            && method.getReturnType() == LaneOperation.class) {
          collect(method, List.of(), operations);
        }
      }
    }
    assertThat(operations).hasSizeGreaterThan(200);
    for (LaneOperation operation : operations) {
      Set<Long> results = new HashSet<>();
      for (long a : STALE) {
        for (long b : STALE) {
          long[] out = new long[2];
          operation
              .body()
              .apply(out, new long[] {a, 3}, new long[] {b, 2}, new long[] {a ^ b, 1}, 0, 2);
          results.add(out[1]);
        }
      }
      assertThat(results).hasSize(1);
    }
  }
}
