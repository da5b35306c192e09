package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.IntPlace;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of Java that cannot be compiled is refused at its own line. */
class RefusalTest {
  private static int counter;
  private static final int[] TABLE = {1, 2};

  private static List<Refusal> refusalsOf(String name) {
    return catchThrowableOfType(
            KernelRefusedException.class, () -> Twice.PLAIN.compile(RefusalTest.class, name))
        .refusals();
  }

  static final class Factorial {
    final int value;

    Factorial(int n) {
      value = n < 2 ? 1 : n * new Factorial(n - 1).value;
    }
  }

  static int factorial(int n) {
    return new Factorial(n).value;
  }

  static final class Link {
    Link next;
    int value;
  }

  @Kernel
  static void recursion(int[] v) {
    v[0] = factorial(v[0]);
  }

  @Kernel
  static void escape(int[] v) {
    Link link = new Link();
    link.next = new Link();
    v[0] = link.value;
  }

  @Kernel
  static void escapeFromLoop(int[] v) {
    int[] previous = new int[1];
    for (int i = 0; i < v[0]; i++) previous = TABLE;
    v[0] = previous[0];
  }

  @Kernel
  static void runTimeLength(int[] v) {
    v[0] = new int[v[1]].length;
  }

  @Kernel
  static void readsStatic(int[] v) {
    v[0] = counter;
  }

  @Kernel
  static void writesStatic(int[] v) {
    counter = v[0];
  }

  @Kernel
  static void writesTable(int[] v) {
    TABLE[0] = v[0];
  }

  @Kernel
  static void unresolved(int[] v) {
    IntUnaryOperator operator = x -> x;
    for (int i = 0; i < v[0]; i++) {
      IntUnaryOperator earlier = operator;
      operator = x -> earlier.applyAsInt(x) + 1;
    }
    v[0] = operator.applyAsInt(v[1]);
  }

  @Kernel
  static void sometimesNull(int[] v) {
    IntPlace best = v[0] > 0 ? Atomics.at(v, 1) : null;
    if (best != null) v[0] = 0;
  }

  @Kernel
  static void catches(int[] v) {
    try {
      v[0] /= v[1];
    } catch (ArithmeticException e) {
      v[0] = 0;
    }
  }

  @Kernel
  static void locks(int[] v) {
    synchronized (v) {
      v[0]++;
    }
  }

  @Kernel
  static void prints(int[] v) {
    System.out.println(v);
  }

  @Kernel
  static void nativeCall(long[] v) {
    v[0] = System.nanoTime();
  }

  @Kernel
  static void parses(int[] v) {
    v[0] = Integer.parseInt("1" + v[0]);
  }

  @Kernel
  static void collects(int[] v) {
    List<Integer> list = new ArrayList<>();
    list.add(v[0]);
  }

  @Kernel
  static void writesBeforeThrowing(long[] v) {
    if (v[0] < 0) {
      v[1] = System.nanoTime();
      throw new IllegalStateException();
    }
  }

  @Kernel(x = 8)
  static void divergent(Invocation at) {
    if (at.localIndex() < 4) at.barrier();
  }

  @Kernel(x = 8)
  static void returnsEarly(Invocation at, int[] v) {
    if (at.globalId().x() >= v.length) return;
    at.barrier();
  }

  @Kernel
  static void takesString(String name, int[] v) {
    v[0] = 1;
  }

  @Kernel
  static void sharesRows(@Shared(2) int[][] v) {
    v[0][0] = 1;
  }

  @Kernel
  static void takesOperator(IntUnaryOperator operator, int[] v) {
    v[0] = operator.applyAsInt(1);
  }

  @Kernel
  static void sharesScalar(@Shared int n, int[] v) {
    v[0] = n;
  }

  @Kernel(x = 0)
  static void emptyWorkgroup(int[] v) {
    v[0] = 1;
  }

  @Kernel
  static int returnsValue() {
    return 1;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      recursion            | recursion in constructors          | n * new Factorial(n - 1)
      escape               | escapes into the field next        | link.next = new Link()
      escapeFromLoop       | escapes from one pass              | previous = TABLE
      runTimeLength        | length of a new array              | new int[v[1]]
      readsStatic          | mutable static field RefusalTest.counter | v[0] = counter
      writesStatic         | mutable static field               | counter = v[0]
      writesTable          | cannot write to RefusalTest.TABLE  | TABLE[0] = v[0]
      unresolved           | cannot be resolved                 | for (int i
      sometimesNull        | whether this is null               | best != null
      catches              | cannot use try                     | try {
      locks                | cannot use synchronized            | synchronized (v)
      prints               | cannot follow this text            | println
      nativeCall           | System.nanoTime is a native method | nanoTime
      parses               | the call to Integer.parseInt       | parseInt
      collects             | the call to                        | list.add
      writesBeforeThrowing | native method                      | nanoTime
      divergent            | only some invocations              | at.barrier()
      returnsEarly         | only some invocations              | at.barrier()
      takesString          | the parameter name                 | takesString(
      sharesRows           | cannot have 0 columns                  | sharesRows(
      takesOperator        | the parameter operator             | takesOperator(
      sharesScalar         | @Shared needs an array             | sharesScalar(
      emptyWorkgroup       | cannot have x = 0                  | emptyWorkgroup(
      returnsValue         | static void                        | returnsValue(
      """)
  void isRefusedOnceAtItsLine(String kernel, String problem, String source) {
    assertThat(refusalsOf(kernel))
        .singleElement()
        .satisfies(
            refusal -> {
              assertThat(refusal.problem()).contains(problem);
              assertThat(refusal.line().text().orElseThrow()).contains(source);
              assertThat(refusal.calls().getLast().method()).isEqualTo(kernel);
              assertThat(refusal.toString()).matches("(?s)RefusalTest.java:\\d+: .*\n  fix: .+");
            });
  }

  @Test
  void aDivergentBarrierShowsWhereTheConditionCameFrom() {
    assertThat(refusalsOf("returnsEarly").getFirst().toString())
        .contains("at.globalId().x() >= v.length");
  }

  @Kernel(x = 8)
  static void several(Invocation at, int[] v) {
    v[0] = counter;
    v[1] = factorial(v[1]) + factorial(v[2]);
    if (at.localIndex() == 0) at.barrier();
  }

  @Test
  void allOfAKernelsRefusalsComeInOneRun() {
    assertThat(refusalsOf("several")).hasSize(3);
    assertThat(refusalsOf("several").get(1).toString())
        .contains("called from RefusalTest.java:", "factorial(v[1])");
  }

  @Test
  void allOfAClassesRefusalsComeInOneRun() {
    assertThatThrownBy(() -> Twice.PLAIN.compileAll(getClass()))
        .hasMessageContainingAll("recursion", "synchronized", "static void");
  }

  static IntUnaryOperator sixteenTimes(IntUnaryOperator f) {
    IntUnaryOperator four = x -> f.applyAsInt(f.applyAsInt(f.applyAsInt(f.applyAsInt(x))));
    return x -> four.applyAsInt(four.applyAsInt(four.applyAsInt(four.applyAsInt(x))));
  }

  @Kernel
  static void exponential(int[] v) {
    IntUnaryOperator huge = sixteenTimes(sixteenTimes(sixteenTimes(sixteenTimes(x -> x * x + 1))));
    v[0] = sixteenTimes(sixteenTimes(sixteenTimes(sixteenTimes(huge)))).applyAsInt(v[0]);
  }

  @Test
  void aCallGraphOfExponentialSizeIsRefused() {
    assertThat(refusalsOf("exponential"))
        .singleElement()
        .extracting(Refusal::problem)
        .asString()
        .contains("over 1000000 steps");
  }
}
