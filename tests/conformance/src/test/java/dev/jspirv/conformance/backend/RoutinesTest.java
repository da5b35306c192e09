package dev.jspirv.conformance.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.ir.Code;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.Verified;
import dev.jspirv.spirv.TargetEnv;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The recursions and procedures of a graph, as a compiler of another language would build them. */
class RoutinesTest {
  private static final TargetEnv TARGET = TargetEnv.VULKAN_1_1;

  private interface Body {
    void build(Code k, Graph g, Pointer data);
  }

  private static Verified build(Body body) {
    IrModule m = new IrModule();
    Pointer data = m.buffer("data", Type.array(Type.I32, 2));
    m.entryPoint("main", 1, 1, 1, k -> k.graph(g -> body.build(k, g, data)));
    return m.verify();
  }

  private static void assertComputes(Verified verified, int input, int expected) {
    for (Verified form : List.of(verified, verified.optimize())) {
      Lowered lowered = Lowerings.checked(form.lower(TARGET), TARGET);
      int[] checked = {input, 0};
      Lowerings.check(lowered, checked);
      int[] driven = {input, 0};
      Lowerings.run(lowered, driven);
      assertThat(driven).isEqualTo(checked).containsExactly(input, expected);
    }
  }

  /**
   * The leaves of the tree of Fibonacci's calls, where a call that finds the stack full is a leaf.
   */
  private static Verified leaves(int depth) {
    return build(
        (k, g, data) -> {
          Pointer passed = k.variable("passed", data.at(0).load());
          Graph.Block outside = g.current();
          Graph.Recursion stack = g.recursion(depth);
          Graph.Block routine = stack.routine("leaves");
          Graph.Block leaf = g.block("leaf");
          Graph.Block fork = g.block("fork");
          g.begin(routine);
          Value n = passed.load();
          g.branch(n.lt(2).or(stack.isFull()), leaf, fork);
          g.begin(leaf);
          passed.store(k.i32(1));
          stack.leave();
          g.begin(fork);
          passed.store(n.sub(1));
          stack.call(routine);
          Pointer first = k.variable("first", passed.load());
          passed.store(n.sub(2));
          stack.call(routine);
          passed.store(first.load().add(passed.load()));
          stack.leave();
          g.begin(outside);
          stack.start(routine);
          data.at(1).store(passed.load());
          k.returnVoid();
        });
  }

  @Test
  void eachActivationHasItsOwnValuesAndVariables() {
    assertComputes(leaves(16), 9, 55);
  }

  @Test
  void theStackIsFullAtItsDepth() {
    assertComputes(leaves(4), 9, 8);
    assertComputes(leaves(1), 9, 1);
  }

  @Test
  void aProcedureUsesTheValuesAndVariablesOfItsGraph() {
    assertComputes(
        build(
            (k, g, data) -> {
              Value step = data.at(0).load();
              Pointer total = k.variable("total", k.i32(1));
              Graph.Block outside = g.current();
              Graph.Procedure grow = g.procedure("grow");
              g.begin(grow.first());
              total.store(total.load().mul(10).add(step));
              grow.leave();
              g.begin(outside);
              grow.call();
              k.ifThen(step.gt(0), grow::call);
              data.at(1).store(total.load());
              k.returnVoid();
            }),
        7,
        177);
  }

  /** Sets a variable to 5, starts a routine that may set it too, and stores what it then holds. */
  private static Body aroundARoutine(boolean setsInside) {
    return (k, g, data) -> {
      Graph.Variable v = g.variable("v", Type.I32);
      v.set(k.i32(5));
      Graph.Block outside = g.current();
      Graph.Recursion stack = g.recursion(2);
      Graph.Block routine = stack.routine("routine");
      g.begin(routine);
      data.at(1).store(v.get());
      if (setsInside) v.set(k.i32(7));
      stack.leave();
      g.begin(outside);
      stack.start(routine);
      data.at(1).store(data.at(1).load().add(v.get()));
      k.returnVoid();
    };
  }

  @Test
  void aGraphsVariableIsReadInARoutineButCrossesNoOtherCall() {
    assertComputes(build(aroundARoutine(false)), 0, 10);
    assertRefused("only a Code.variable carries", aroundARoutine(true));
    assertRefused(
        "'v' is set in block 'set' and used in block 'entry'",
        (k, g, data) -> {
          Graph.Variable v = g.variable("v", Type.I32);
          Graph.Procedure set = g.procedure("set");
          set.call();
          data.at(1).store(v.get());
          k.returnVoid();
          g.begin(set.first());
          v.set(k.i32(7));
          set.leave();
        });
  }

  @Test
  void mistakesAreRefused() {
    assertRefused("a depth of at least 1", (k, g, data) -> g.recursion(0));
    assertRefused(
        "a routine of this recursion",
        (k, g, data) -> g.recursion(2).start(g.recursion(2).routine("other")));
    assertRefused("a whole local variable", (k, g, data) -> g.recursion(2).keep(data));
    assertRefused(
        "a block of its own recursion's routines", (k, g, data) -> g.recursion(2).leave());
    assertRefused(
        "a procedure that does not call itself",
        (k, g, data) -> {
          Graph.Procedure again = g.procedure("again");
          again.call();
          k.returnVoid();
          g.begin(again.first());
          again.call();
          again.leave();
        });
    assertThatThrownBy(() -> leaves(1 << 16))
        .isInstanceOf(IrException.class)
        .hasMessageContaining("bytes in the stack of a recursion");
  }

  private static void assertRefused(String expected, Body body) {
    assertThatThrownBy(() -> build(body))
        .isInstanceOf(IrException.class)
        .hasMessageContaining(expected);
  }
}
