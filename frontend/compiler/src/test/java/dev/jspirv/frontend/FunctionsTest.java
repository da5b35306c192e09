package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.CooperativeMatrix;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.MatrixComponent;
import org.junit.jupiter.api.Test;

/** Large helpers that are called from many places. */
class FunctionsTest {
  static final class State {
    int hash;
  }

  record Mixed(int value, State state) {}

  static int step(int x, int[] table) {
    if (x % 3 == 0) return x / 3 + table[x & 3];
    return x % 3 == 1 ? x * 5 + 1 : x ^ x >>> 7;
  }

  static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  static Mixed mix(int x, int divisor, int[] table, State shared) {
    State own = new State();
    own.hash = step(step(step(x, table), table), table) / divisor;
    shared.hash += own.hash;
    return new Mixed(step(own.hash, table), own);
  }

  static int four(int x, int divisor, int[] table, State shared) {
    Mixed a = mix(x, divisor, table, shared);
    Mixed b = mix(a.value, 3, table, shared);
    a.state.hash++;
    return mix(a.state.hash, 1, table, shared).value + mix(b.state.hash, 2, table, shared).value;
  }

  static int sixteen(int x, int divisor, int[] table, State shared) {
    return four(
        four(four(four(x, 1, table, shared), 1, table, shared), 1, table, shared),
        divisor,
        table,
        shared);
  }

  static int sixtyFour(int x, int divisor, int[] table, State shared) {
    return sixteen(
        sixteen(sixteen(sixteen(x, 1, table, shared), 1, table, shared), 1, table, shared),
        divisor,
        table,
        shared);
  }

  static int down(int n, int[] table, State shared) {
    State own = new State();
    return n == 0
        ? 0
        : four(n, 1, table, own)
            + down(n - 1, table, shared)
            + four(n, 1, table, shared)
            + own.hash;
  }

  @Kernel
  static void many(Invocation at, int[] v, int[] table, int divisor) {
    int i = at.globalId().x();
    State shared = new State();
    v[i] =
        sixtyFour(sixtyFour(v[i], 1, table, shared), divisor, table, shared)
            + down(i, table, shared)
            + shared.hash
            + gcd(i, 6);
  }

  @Kernel
  static void few(int[] v, int[] table) {
    v[0] = sixteen(v[0], 1, table, new State());
  }

  static int sized(int x, int length, int[] table) {
    int[] local = new int[length];
    local[x & 1] = four(x, 1, table, new State());
    return local[0] + length;
  }

  static int eightSized(int x, int[] t) {
    return sized(
        sized(
            sized(sized(sized(sized(sized(sized(x, 2, t), 3, t), 4, t), 5, t), 6, t), 7, t), 8, t),
        9,
        t);
  }

  @Kernel
  static void needsConstants(int[] v, int[] table) {
    v[0] = eightSized(eightSized(eightSized(v[0], table), table), table);
  }

  static CooperativeMatrix filled(int x, int[] table) {
    var matrix = CooperativeMatrix.accumulator(MatrixComponent.F32, 8, 8);
    matrix.fill(four(x, 1, table, new State()) & 255);
    return matrix;
  }

  /** Both matrices are made before either is read. */
  static int pair(int x, int[] table) {
    CooperativeMatrix first = filled(x, table);
    CooperativeMatrix second = filled(x + 1, table);
    return (int) (first.get(0) * 256 + second.get(0));
  }

  static int eightPairs(int x, int[] t) {
    return pair(pair(pair(pair(pair(pair(pair(pair(x, t), t), t), t), t), t), t), t);
  }

  @Kernel(x = 32)
  static void matrices(Invocation at, int[] v, int[] table) {
    int result = eightPairs(eightPairs(table[0], table), table);
    if (at.localIndex() == 0) v[0] = result;
  }

  @Test
  void eachCallMakesAMatrixOfItsOwn() {
    int[] table = {7, 2, 3, 4};
    int[] expected = new int[1];
    JvmKernel.of(getClass(), "matrices").groups(1).run(expected, table);
    CompiledKernel kernel = Twice.PLAIN.compile(getClass(), "matrices");
    assertThat(Twice.run(Twice.CHECKER, kernel, 32, new int[1], table)[0]).isEqualTo(expected);
  }

  @Test
  void theyBecomeFunctionsWithJavasResults() {
    assertThat(Twice.count(Twice.PLAIN.compile(getClass(), "many"), Op.FunctionCall)).isPositive();
    Twice.agree(getClass(), "many", 3, new int[] {5, 77, -9}, new int[] {1, 2, 3, 4}, 7);
  }

  @Test
  void aFaultInAFunctionEndsTheInvocation() {
    CompiledKernel kernel = Twice.CHECKED.compile(getClass(), "many");
    assertThatThrownBy(() -> Twice.run(Twice.CHECKER, kernel, 1, new int[1], new int[4], 0))
        .isInstanceOf(ArithmeticException.class)
        .satisfies(
            thrown -> assertThat(thrown.getStackTrace()[0].getMethodName()).isEqualTo("mix"));
  }

  @Test
  void smallKernelsHaveNone() {
    assertThat(Twice.count(Twice.PLAIN.compile(getClass(), "few"), Op.FunctionCall)).isZero();
  }

  @Test
  void aHelperThatNeedsItsCallersConstantsIsStillInlined() {
    Twice.agree(getClass(), "needsConstants", 1, new int[] {5}, new int[] {1, 2, 3, 4});
  }
}
