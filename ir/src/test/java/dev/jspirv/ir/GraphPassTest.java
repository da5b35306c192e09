package dev.jspirv.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each pass that building always runs: the program that goes in, and the code that comes out. */
class GraphPassTest {
  private final IrModule m = new IrModule();
  private final Pointer out = m.buffer("out", Type.I32);

  /** The body of the entry point, with every node's number hidden. */
  private String built(Consumer<Code> body) {
    m.entryPoint("main", 1, 1, 1, body);
    String dump = m.dump();
    String lines = dump.substring(dump.indexOf("{\n") + 2, dump.lastIndexOf('}'));
    return lines.replaceAll("(?<=[%L])\\d+|\\.\\d+", "").indent(-2);
  }

  private String graph(BiConsumer<Code, Graph> blocks) {
    return built(k -> k.graph(g -> blocks.accept(k, g)));
  }

  @Test
  void simplifyingTurnsABreakIntoNesting() {
    assertThat(
            built(
                k ->
                    k.block(
                        label -> {
                          k.ifThen(out.load().named("x").eq(0), () -> k.breakOut(label));
                          out.store(1);
                        })))
        .isEqualTo(
            """
        %x: i32 = load @out
        %: bool = eq %x, 0
        unless % {
          store @out, 1
        }
        """);
  }

  @Test
  void aTrivialPhiNeedsNoVariable() {
    assertThat(
            graph(
                (k, g) -> {
                  Graph.Block then = g.block("then");
                  Graph.Block join = g.block("join", Type.I32);
                  Value x = out.load().named("x");
                  g.branch(x.eq(0), then.with(), join.with(x));
                  g.begin(then);
                  out.store(1);
                  g.jump(join, x);
                  g.begin(join);
                  out.store(join.parameter(0));
                  k.returnVoid();
                }))
        .isEqualTo(
            """
        %x: i32 = load @out
        %: bool = eq %x, 0
        if % {
          store @out, 1
        }
        store @out, %x
        """);
  }

  @Test
  void mergingMakesOneConditionOfTwoCheapTests() {
    assertThat(
            graph(
                (k, g) -> {
                  Graph.Block second = g.block("second");
                  Graph.Block then = g.block("then");
                  Graph.Block join = g.block("join");
                  Value x = out.load().named("x");
                  g.branch(x.lt(0).named("low"), then, second);
                  g.begin(second);
                  g.branch(x.gt(9).named("high"), then, join);
                  g.begin(then);
                  out.store(1);
                  g.jump(join);
                  g.begin(join);
                  k.returnVoid();
                }))
        .isEqualTo(
            """
        %x: i32 = load @out
        %low: bool = lt %x, 0
        %high: bool = gt %x, 9
        %: bool = or %low, %high
        if % {
          store @out, 1
        }
        """);
  }

  @Test
  void aValueThatOutlivesItsLoopIsDemoted() {
    assertThat(
            graph(
                (k, g) -> {
                  Graph.Block loop = g.block("loop");
                  Graph.Block after = g.block("after");
                  g.jump(loop);
                  g.begin(loop);
                  Value x = out.load().named("x");
                  g.branch(x.eq(0), after, loop);
                  g.begin(after);
                  out.store(x);
                  k.returnVoid();
                }))
        .isEqualTo(
            """
        variable %x: i32
        L: loop {
          %x: i32 = load @out
          store %x, %x
          %: bool = eq %x, 0
          if % {
            break L
          }
        }
        %: i32 = load %x
        store @out, %
        """);
  }

  @Test
  void aDedicatedExitPassesItsArgumentAfterTheLoop() {
    assertThat(
            graph(
                (k, g) -> {
                  Graph.Block loop = g.block("loop");
                  Graph.Block after = g.block("after", Type.I32);
                  g.branch(out.load().eq(0), loop.with(), after.with(k.i32(1)));
                  g.begin(loop);
                  g.branch(out.load().eq(0), after.with(k.i32(2)), loop.with());
                  g.begin(after);
                  out.store(after.parameter(0).named("x"));
                  k.returnVoid();
                }))
        .isEqualTo(
            """
        variable %x: i32
        %: i32 = load @out
        %: bool = eq %, 0
        if % {
          L: loop {
            %: i32 = load @out
            %: bool = eq %, 0
            if % {
              break L
            }
          }
          store %x, 2
        } else {
          store %x, 1
        }
        %x: i32 = load %x
        store @out, %x
        """);
  }
}
