package dev.jspirv.ir;

import static dev.jspirv.ir.Type.F32;
import static dev.jspirv.ir.Type.I32;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.spirv.TargetEnv;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each fix that a refusal suggests: a program that earns it, and the same once it is followed. */
class AdviceTest {
  private static final long SMALL_STACK = 160 << 10;
  private static final long LARGE_STACK = 64 << 20;

  private final IrModule m = new IrModule();
  private final Pointer out = m.buffer("out", I32);

  @ParameterizedTest
  @EnumSource
  void theMistakeEarnsIt(Advice advice) {
    assertThatThrownBy(
            () -> {
              build(advice, false);
              m.verify();
            })
        .isInstanceOf(IrException.class)
        .hasMessageContaining(advice.toString());
  }

  @ParameterizedTest
  @EnumSource
  void followingItGivesAModule(Advice advice) {
    build(advice, true);
    assertThat(m.verify().optimize().lower(TargetEnv.VULKAN_1_2).module().wordCount()).isPositive();
  }

  private void build(Advice advice, boolean followed) {
    Runnable program =
        switch (advice) {
          case POINTER_PARAMETER ->
              kernel(
                  k ->
                      k.invoke(
                          m.procedure(
                              "f",
                              List.of(Parameter.pointer("p", I32, Storage.FUNCTION)),
                              f ->
                                  out.store(
                                      followed ? f.pointerParameter(0).load() : f.parameter(0))),
                          k.variable("v", I32)));
          case VALUE_PARAMETER ->
              kernel(
                  k ->
                      k.invoke(
                          taking(
                              I32,
                              f ->
                                  out.store(
                                      followed ? f.parameter(0) : f.pointerParameter(0).load())),
                          k.i32(1)));
          case INVOKE ->
              kernel(
                  k -> {
                    IrFunction procedure = taking(I32, f -> out.store(f.parameter(0)));
                    if (followed) {
                      k.invoke(procedure, k.i32(1));
                    } else {
                      k.call(procedure, k.i32(1));
                    }
                  });
          case ARGUMENT ->
              kernel(
                  k -> {
                    Value outer = out.load();
                    k.invoke(taking(I32, f -> out.store(followed ? f.parameter(0) : outer)), outer);
                  });
          case DEFINE_EARLIER ->
              kernel(
                  k -> {
                    List<Value> loads = new ArrayList<>(followed ? List.of(out.load()) : List.of());
                    k.ifThen(differs(k), () -> loads.add(out.load()));
                    out.store(loads.getFirst());
                  });
          case VARIABLE ->
              kernel(
                  k -> {
                    Pointer carried = k.variable("carried", I32);
                    List<Value> loads = new ArrayList<>();
                    k.ifThen(
                        differs(k),
                        () -> {
                          loads.add(out.load());
                          carried.store(loads.getFirst());
                        });
                    out.store(followed ? carried.load() : loads.getFirst());
                  });
          case COLUMNS ->
              kernel(
                  k -> {
                    Type type =
                        followed
                            ? Type.array(Type.vector(Type.F64, 2), 2)
                            : Type.matrix(Type.F64, 2, 2);
                    out.store(m.uniform("matrix", type).at(1).at(0).load().convert(I32));
                  });
          case ADDRESS -> offsetInAFunction(followed);
          case BLOCK_ARGUMENT -> valueFromOneSide(followed);
          case CODE_VARIABLE ->
              graph(
                  (g, k) -> {
                    Consumer<Value> set =
                        followed ? k.variable("v", I32)::store : g.variable("v", I32)::set;
                    k.ifThen(differs(k), () -> set.accept(out.load()));
                  });
          case OWN_BLOCK -> loopAtTheStart(followed);
          case INSIDE_ARMS ->
              kernel(
                  k ->
                      k.switchOn(
                          out.load(),
                          cases -> {
                            if (!followed) out.store(1);
                            cases.when(0, () -> out.store(1));
                          }));
          case INSIDE_BODY -> followed ? kernel(k -> out.store(1)) : () -> out.store(1);
          case LARGER_STACK ->
              () -> onStack(followed ? LARGE_STACK : SMALL_STACK, kernel(k -> nest(k, 900)));
          case OUT_OF_CONDITION ->
              kernel(
                  k -> {
                    k.ifThen(differs(k), followed ? () -> out.atomicAdd(1) : k::barrier);
                    k.barrier();
                  });
          case ASSUME_UNIFORM ->
              kernel(k -> k.ifThen(followed ? differs(k).assumeUniform() : differs(k), k::barrier));
          case BEFORE_DISCARD -> derivativeAndDiscard(followed);
        };
    program.run();
  }

  private Runnable valueFromOneSide(boolean followed) {
    return graph(
        (g, k) -> {
          Graph.Block side = g.block("side");
          Graph.Block join = g.block("join", I32);
          g.branch(differs(k), side.with(), join.with(k.i32(0)));
          g.begin(side);
          Value loaded = out.load();
          g.jump(join, loaded);
          g.begin(join);
          out.store(followed ? join.parameter(0) : loaded);
        });
  }

  private Runnable loopAtTheStart(boolean followed) {
    return graph(
        (g, k) -> {
          if (followed) {
            Graph.Block own = g.block("own");
            g.jump(own);
            g.begin(own);
          }
          Graph.Block exit = g.block("exit");
          g.branch(out.atomicAdd(1).lt(9), g.current(), exit);
          g.begin(exit);
        });
  }

  private Runnable offsetInAFunction(boolean followed) {
    return kernel(
        k -> {
          AddressedMemory memory = m.addressed("memory");
          Value address = m.pushConstants("address", Type.U64).load();
          if (followed) {
            k.invoke(
                taking(Type.U64, f -> memory.at(f.parameter(0), I32).offset(f.i32(1)).store(7)),
                address);
          } else {
            m.procedure(
                "f",
                List.of(Parameter.pointer("p", I32, Storage.PHYSICAL)),
                f -> f.pointerParameter(0).offset(f.i32(1)).store(7));
          }
        });
  }

  private Runnable derivativeAndDiscard(boolean followed) {
    return () ->
        m.fragmentShader(
            "main",
            k -> {
              Value x = k.input("x", 0, F32).load();
              Runnable slope = () -> k.output("slope", 0, F32).store(k.derivative(Derivative.X, x));
              if (followed) slope.run();
              k.ifThen(x.lt(0.5), k::discard);
              if (!followed) slope.run();
            });
  }

  private Runnable kernel(Consumer<Code> body) {
    return () -> m.entryPoint("main", 64, 1, 1, body);
  }

  /** A kernel that is one graph, whose last block returns. */
  private Runnable graph(BiConsumer<Graph, Code> blocks) {
    return kernel(
        k ->
            k.graph(
                g -> {
                  blocks.accept(g, k);
                  k.returnVoid();
                }));
  }

  private IrFunction taking(Type type, Consumer<Code> body) {
    return m.procedure("f", List.of(Parameter.value("p", type)), body);
  }

  private static Value differs(Code k) {
    return k.localIndex().lt(7);
  }

  private void nest(Code k, int levels) {
    if (levels > 0) k.ifThen(out.atomicAdd(1).gt(0), () -> nest(k, levels - 1));
  }

  private static void onStack(long bytes, Runnable work) {
    try {
      CompletableFuture.runAsync(work, task -> new Thread(null, task, "builder", bytes).start())
          .join();
    } catch (CompletionException e) {
      throw (RuntimeException) e.getCause();
    }
  }
}
