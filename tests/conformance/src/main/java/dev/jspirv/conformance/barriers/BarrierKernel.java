package dev.jspirv.conformance.barriers;

import java.util.List;

/**
 * A kernel over ints, with a buffer, a shared array, a parameter and four variables. The last two
 * variables are parts of one aggregate.
 */
record BarrierKernel(int width, int height, List<Step> body) {
  static final int VARIABLES = 4;
  static final int SHARED_LENGTH = 16;
  static final int BUFFER_LENGTH = 32;

  sealed interface Num {}

  record Literal(int value) implements Num {}

  enum Input implements Num {
    LOCAL_INDEX,
    LOCAL_X,
    LOCAL_Y,
    GLOBAL_X,
    GROUP_X,
    PARAMETER
  }

  record Variable(int number) implements Num {}

  /** The counter of an enclosing loop, by its depth. */
  record Counter(int depth) implements Num {}

  /** The operator is spelt as in Java. */
  record Binary(Num left, String operator, Num right) implements Num {}

  record Element(boolean isShared, Num index) implements Num {}

  sealed interface Step {}

  record Assign(Variable variable, Num value) implements Step {}

  record Write(Element element, Num value) implements Step {}

  record Barrier() implements Step {}

  record Branch(Binary condition, List<Step> then, List<Step> otherwise) implements Step {}

  record Repeat(
      Counter counter, Num from, String comparison, Num bound, int stride, List<Step> body)
      implements Step {}

  /** Leaves, under a condition, the loop at a depth or its current pass; with -1, the function. */
  record Leave(Binary condition, int depth, boolean continues) implements Step {}

  /**
   * Runs a function that has scalars of its own, which start as the argument, and shares the
   * aggregate.
   */
  record Call(Variable result, Num argument, List<Step> body) implements Step {}
}
