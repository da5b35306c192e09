package dev.jspirv.conformance.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.ir.Graph;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Verified;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Code whose every variable is in memory comes out as SSA form, and computes the same. */
class PromotionTest {
  private static final TargetEnv TARGET = TargetEnv.VULKAN_1_1;

  private static Lowered clean(Verified verified) {
    return Lowerings.checked(
        verified
            .run(Optimization.INLINE, Optimization.SPLIT_VARIABLES, Optimization.PROMOTE_VARIABLES)
            .optimize()
            .lower(TARGET),
        TARGET);
  }

  private static long count(Lowered lowered, Op op) {
    return lowered.module().instructions().stream().filter(at -> at.op() == op).count();
  }

  private static long variables(Lowered lowered) {
    return Lowerings.text(lowered)
        .lines()
        .filter(line -> line.matches(".*OpVariable.* Function"))
        .count();
  }

  private static void assertComputes(Verified verified, int[] input, int... expected) {
    for (Lowered lowered :
        List.of(Lowerings.checked(verified.lower(TARGET), TARGET), clean(verified))) {
      int[] checked = input.clone();
      Lowerings.check(lowered, checked);
      int[] driven = input.clone();
      Lowerings.run(lowered, driven);
      assertThat(driven).isEqualTo(checked).containsExactly(expected);
    }
  }

  @Test
  void structsAndPointersToThemLeaveNoMemory() {
    Verified verified =
        TinyC.compile(
            """
        struct Pair { int a; int b; }
        void swap(int *x, int *y) { int t = *x; *x = *y; *y = t; }
        void step(Pair *p) { p->a = p->a % p->b; swap(&p->a, &p->b); }
        int gcd(Pair p) { while (0 < p.b) step(&p); return p.a; }
        void main() {
          Pair both[2];
          int sign;
          both[0].a = data[0];
          both[0].b = data[1];
          both[1] = both[0];
          if (data[0] < data[1]) sign = 0 - 1; else sign = 1;
          data[0] = sign * gcd(both[1]);
        }""");
    assertComputes(verified, new int[] {462, 1071}, -21, 1071);
    Lowered clean = clean(verified);
    assertThat(variables(clean)).isZero();
    // Two for the loop and one for the sign.
    assertThat(count(clean, Op.Phi)).isEqualTo(3);
    assertThat(count(clean, Op.Store)).isEqualTo(1);
    assertThat(count(clean, Op.Undef) + count(clean, Op.CopyObject)).isZero();
  }

  @Test
  void oneFunctionTakesPointersIntoAnyMemory() {
    assertComputes(
        TinyC.compile(
            """
        void swap(int *x, int *y) { int t = *x; *x = *y; *y = t; }
        void main() {
          int own = 7;
          shared[1] = 8;
          swap(&own, &data[0]);
          swap(&shared[1], &own);
          swap(&data[1], &shared[1]);
          data[2] = own * 10 + shared[1];
        }"""),
        new int[] {1, 2, 0},
        7,
        1,
        82);
  }

  @Test
  void anArrayThatIsIndexedAtRunTimeStaysAndTakesItsSpecializedLength() {
    Verified verified =
        TinyC.compile(
            """
        void square(int *x) { *x = *x * *x; }
        void main() {
          int copy[N];
          int i = 0;
          while (i < N) { copy[i] = data[i]; square(&copy[i]); i = i + 1; }
          while (0 < i) { i = i - 1; data[N - 1 - i] = copy[i]; }
        }""");
    assertComputes(verified, new int[] {1, 2, 3}, 4, 1, 3);
    assertThat(variables(clean(verified))).isEqualTo(1);
    try (Device checker = Device.checker()) {
      int[] data = {1, 2, 3};
      checker
          .program(verified.lower(TARGET), ProgramOptions.defaults().withConstant("N", 3))
          .groups(1)
          .run(data);
      assertThat(data).containsExactly(9, 4, 1);
    }
  }

  @Test
  void theCheckerStillSeesAVariableThatWasNeverSet() {
    Verified verified =
        TinyC.compile("void main() { int x; if (data[0] == 1) x = 5; if (x < 3) data[0] = 2; }");
    assertComputes(verified, new int[] {1}, 1);
    for (Lowered lowered : List.of(verified.lower(TARGET), clean(verified))) {
      assertThatThrownBy(() -> Lowerings.check(lowered, new int[] {0}))
          .isInstanceOf(CheckerException.class);
    }
  }

  @Test
  void anAtomicThroughAnyPointerNeedsSharedMemory() {
    IrModule m = new IrModule();
    Pointer total = m.buffer("total", Type.I64);
    List<Parameter> counter = List.of(Parameter.pointer("counter", Type.I64, Storage.ANY));
    IrFunction count = m.procedure("count", counter, f -> f.pointerParameter(0).atomicAdd(1));
    IrFunction outer = m.procedure("outer", counter, f -> f.invoke(count, f.pointerParameter(0)));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          k.invoke(outer, total);
          k.invoke(outer, m.workgroup("part", Type.I64));
          assertThatThrownBy(() -> k.invoke(outer, k.variable("own", Type.I64)))
              .hasMessageContaining("uses it in an atomic");
        });
    assertThat(Lowerings.valid(m).features())
        .contains(
            DeviceFeature.SHADER_BUFFER_INT64_ATOMICS, DeviceFeature.SHADER_SHARED_INT64_ATOMICS);
  }

  @Test
  void aGraphsVariablesBecomePhisOnlyWhereValuesDiffer() {
    IrModule m = new IrModule();
    Pointer data = m.buffer("data", Lowerings.INTS);
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k ->
            k.graph(
                g -> {
                  Graph.Variable power = g.variable("power", Type.I32);
                  Graph.Variable base = g.variable("base", Type.I32);
                  Graph.Variable left = g.variable("left", Type.I32);
                  Graph.Block test = g.block("test");
                  Graph.Block step = g.block("step");
                  Graph.Block done = g.block("done");
                  power.set(k.i32(1));
                  base.set(data.at(0).load());
                  left.set(data.at(1).load());
                  g.jump(test);
                  g.begin(test);
                  g.branch(left.get().gt(0), step, done);
                  g.begin(done);
                  data.at(0).store(power.get());
                  k.returnVoid();
                  g.begin(step);
                  assertThatThrownBy(() -> power.set(k.bool(true)))
                      .hasMessageContaining("variable power: expected i32");
                  power.set(power.get().mul(base.get()));
                  left.set(left.get().sub(1));
                  g.jump(test);
                }));
    assertComputes(m.verify(), new int[] {3, 4}, 81, 4);
    assertThat(count(clean(m.verify()), Op.Phi)).isEqualTo(2);
    assertThat(variables(clean(m.verify()))).isZero();
  }
}
