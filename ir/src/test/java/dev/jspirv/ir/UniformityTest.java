package dev.jspirv.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UniformityTest {
  private final IrModule m = new IrModule();

  private static int faults(BiConsumer<IrModule, Code> body) {
    IrModule module = new IrModule();
    module.entryPoint("main", 64, 1, 1, k -> body.accept(module, k));
    assertThat(module.check())
        .allMatch(diagnostic -> diagnostic.kind() == Diagnostic.Kind.DIVERGENT_BARRIER);
    return module.check().size();
  }

  private static boolean differs(BiFunction<IrModule, Code, Value> number) {
    return faults((module, k) -> k.ifThen(number.apply(module, k).eq(0), k::barrier)) > 0;
  }

  private static Value divergent(Code k) {
    return k.localIndex().lt(3);
  }

  private static Location line(int number) {
    return Location.of("k.src", number);
  }

  @Test
  void theChainRunsFromTheSourceToTheBarrier() {
    IrFunction sync = m.procedure("sync", List.of(), f -> f.at(line(9)).barrier());
    m.entryPoint(
        "main",
        64,
        1,
        1,
        k -> {
          Value id = k.at(line(1)).globalId().x();
          Pointer half = k.at(line(2)).variable("half", id.div(2));
          k.at(line(3)).ifThen(half.load().gt(5), () -> k.at(line(4)).returnVoid());
          k.at(line(5)).invoke(sync);
        });
    assertThatThrownBy(m::verify)
        .hasMessageStartingWith(
            "k.src:9: only some invocations of a workgroup may reach this barrier");
    assertThat(m.check().getFirst().chain())
        .map(Diagnostic.Step::toString)
        .containsExactly(
            "k.src:1: the built-in global_id differs between invocations",
            "k.src:2: 'half' depends on that",
            "k.src:3: this condition depends on that",
            "k.src:4: some invocations return here",
            "k.src:5: sync is called under that condition",
            "k.src:9: the barrier runs under that condition");
  }

  @Test
  void sourcesThatDiffer() {
    assertThat(differs((m, k) -> k.localId().x())).isTrue();
    assertThat(differs((m, k) -> k.subgroup().id())).isTrue();
    assertThat(differs((m, k) -> k.subgroup().broadcastFirst(k.i32(1)))).isTrue();
    assertThat(differs((m, k) -> m.buffer("b", Type.I32).atomicAdd(1))).isTrue();
    assertThat(differs((m, k) -> m.buffer("b", Type.array(Type.I32, 64)).at(k.localIndex()).load()))
        .isTrue();
    assertThat(
            differs(
                (m, k) -> {
                  Pointer buffer = m.buffer("b", Type.I32);
                  m.view("v", buffer, Type.U32).store(k.localIndex());
                  return buffer.load();
                }))
        .isTrue();
  }

  @Test
  void sourcesThatDoNot() {
    assertThat(
            differs(
                (m, k) ->
                    k.workgroupId()
                        .x()
                        .add(k.numWorkgroups().x())
                        .add(k.workgroupSize().x())
                        .add(k.subgroup().size())))
        .isFalse();
    assertThat(
            differs(
                (m, k) ->
                    m.pushConstants("p", Type.I32).load().add(m.specConstant("s", 0, k.i32(1)))))
        .isFalse();
    assertThat(
            differs(
                (m, k) ->
                    m.buffer("b", Type.runtimeArray(Type.I32)).at(k.workgroupId().x()).load()))
        .isFalse();
    assertThat(differs((m, k) -> k.localIndex().assumeUniform())).isFalse();
    assertThat(
            differs(
                (m, k) -> {
                  Pointer written = m.buffer("b", Type.runtimeArray(Type.I32));
                  written.at(0).store(1);
                  return written.length();
                }))
        .isFalse();
  }

  @Test
  void controlMeetsAgainAfterAConstruct() {
    assertThat(
            faults(
                (m, k) -> {
                  k.forRange(k.u32(0), k.localIndex(), i -> {});
                  k.loop(
                      loop -> {
                        k.barrier();
                        k.ifThen(k.workgroupId().x().eq(0), () -> k.breakOut(loop));
                        k.ifThen(divergent(k), () -> k.continueLoop(loop));
                      },
                      k::barrier);
                  k.ifThen(divergent(k), k.subgroup()::barrier);
                }))
        .isZero();
  }

  @Test
  void everyDivergentBarrierIsReported() {
    assertThat(
            faults(
                (m, k) -> {
                  k.loop(
                      loop -> {
                        k.barrier();
                        k.ifThen(divergent(k), () -> k.breakOut(loop));
                      });
                  k.block(
                      skip -> {
                        k.ifThen(divergent(k), () -> k.breakOut(skip));
                        k.barrier();
                      });
                  k.switchOn(k.localIndex(), cases -> cases.when(1, k::barrier));
                  k.barrier();
                }))
        .isEqualTo(3);
  }

  @Test
  void aStoreUnderADivergentConditionDiverges() {
    assertThat(
            differs(
                (m, k) -> {
                  Pointer flag = k.variable("flag", Type.I32);
                  k.ifThen(divergent(k), () -> flag.store(1));
                  return flag.load();
                }))
        .isTrue();
  }

  @Test
  void aFunctionServesUniformAndDivergentCallers() {
    assertThat(
            faults(
                (m, k) -> {
                  List<Parameter> parameters =
                      List.of(
                          Parameter.value("x", Type.U32),
                          Parameter.pointer("copy", Type.U32, Storage.FUNCTION));
                  IrFunction twice =
                      m.function(
                          "twice",
                          Type.U32,
                          parameters,
                          f -> {
                            f.pointerParameter(1).store(f.parameter(0));
                            f.returnValue(f.parameter(0).mul(2));
                          });
                  for (Value argument : List.of(k.workgroupId().x(), k.localIndex())) {
                    Pointer copy = k.variable("copy", Type.U32);
                    k.ifThen(k.call(twice, argument, copy).eq(0), k::barrier);
                    k.ifThen(copy.load().eq(0), k::barrier);
                  }
                }))
        .isEqualTo(2);
  }

  /**
   * {@code while (s > 0) { barrier(); s >>= 1; if or while (divergent) {} }}, with its jumps
   * threaded.
   */
  @Test
  void aUniformArgumentStaysUniformOnDivergentEdges() {
    for (boolean innerLoop : List.of(false, true)) {
      assertThat(
              faults(
                  (m, k) ->
                      k.graph(
                          g -> {
                            Graph.Block header = g.block("header", Type.I32);
                            Graph.Block body = g.block("body");
                            Graph.Block test = g.block("test", Type.I32);
                            Graph.Block inner = g.block("inner");
                            Graph.Block exit = g.block("exit");
                            g.jump(header, k.i32(32));
                            g.begin(header);
                            g.branch(header.parameter(0).gt(0), body, exit);
                            g.begin(body);
                            k.barrier();
                            g.jump(test, header.parameter(0).shr(1));
                            g.begin(test);
                            g.branch(divergent(k), inner.with(), header.with(test.parameter(0)));
                            g.begin(inner);
                            g.jump(innerLoop ? test : header, test.parameter(0));
                            g.begin(exit);
                            k.returnVoid();
                          })))
          .isZero();
    }
  }

  @Test
  void aLongChainIsShortened() {
    m.entryPoint(
        "main",
        64,
        1,
        1,
        k -> {
          Value value = k.localIndex();
          for (int i = 0; i < 1000; i++) value = value.add(1).named("step" + i);
          k.ifThen(value.eq(0), k::barrier);
        });
    List<Diagnostic.Step> chain = m.check().getFirst().chain();
    assertThat(chain).hasSizeLessThan(40);
    assertThat(chain.getFirst().description()).contains("local_index");
  }

  @Test
  void aFieldIsJudgedApartFromItsNeighbours() {
    Type pair = Type.struct("C", Type.field("n", Type.U32), Type.field("me", Type.U32));
    for (String field : List.of("n", "me")) {
      BiFunction<IrModule, Code, Value> throughACall =
          (m, k) -> {
            IrFunction fill =
                m.procedure(
                    "fill",
                    List.of(Parameter.pointer("c", pair, Storage.ANY)),
                    f -> {
                      f.pointerParameter(0).field("n").store(2);
                      f.pointerParameter(0).field("me").store(f.localIndex());
                    });
            Pointer c = k.uninitialized("c", pair);
            k.invoke(fill, c);
            return c.load().field(field);
          };
      assertThat(differs(throughACall)).isEqualTo(field.equals("me"));
    }
  }

  @Test
  void aVariableIsJudgedWhereItIsRead() {
    assertThat(
            faults(
                (m, k) -> {
                  Pointer i = k.variable("i", k.u32(0));
                  for (int round = 0; round < 2; round++) {
                    k.whileLoop(
                        () -> i.load().lt(2),
                        loop -> {
                          k.barrier();
                          i.update(value -> value.add(1));
                        });
                    i.store(k.localIndex());
                  }
                }))
        .isEqualTo(1);
    assertThat(differs((m, k) -> k.uninitialized("unset", Type.I32).load())).isTrue();
  }

  @Test
  void anIdIsUniformInItsHighBits() {
    assertThat(differs((m, k) -> k.localId().y())).isFalse();
    assertThat(differs((m, k) -> k.globalId().x().div(64))).isFalse();
    assertThat(differs((m, k) -> k.globalId().x().div(192))).isFalse();
    assertThat(differs((m, k) -> k.globalId().x().shr(6))).isFalse();
    assertThat(differs((m, k) -> k.workgroupId().x().mul(128).add(k.localIndex()).and(-64)))
        .isFalse();
    assertThat(differs((m, k) -> k.globalId().x().div(32))).isTrue();
    assertThat(differs((m, k) -> k.globalId().x().div(96))).isTrue();
    assertThat(differs((m, k) -> k.globalId().x().add(1).div(64))).isTrue();
    assertThat(differs((m, k) -> k.localIndex().bitcast(Type.I32).sub(64).div(64))).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"256, 64, 0", "256, 128, 0", "255, 64, 1", "257, 64, 1", "256, 32, 1", "288, 96, 1"})
  void aStridedLoopIsUniformIfAllMakeAsManyPasses(int bound, int step, int refused) {
    assertThat(
            faults(
                (m, k) ->
                    k.forRange(
                        k.localIndex(), k.u32(bound), k.u32(step), (i, loop) -> k.barrier())))
        .isEqualTo(refused);
  }

  @ParameterizedTest
  @CsvSource({"true, true, 0", "false, true, 1", "true, false, 1"})
  void sharedMemoryIsUniformBetweenBarriers(boolean before, boolean after, int refused) {
    assertThat(
            faults(
                (m, k) -> {
                  Pointer flag = m.workgroup("flag", Type.U32);
                  k.ifThen(divergent(k), () -> flag.atomicStore(k.u32(1)));
                  if (before) k.barrier();
                  Value seen = flag.load();
                  if (after) k.barrier();
                  k.ifThen(divergent(k), () -> flag.atomicStore(k.u32(0)));
                  k.ifThen(seen.eq(0), k::barrier);
                }))
        .isEqualTo(refused);
  }

  @Test
  void aBufferIsUniformWhereNothingWritesIt() {
    for (int read : List.of(0, 1, 64, 65)) {
      assertThat(
              differs(
                  (m, k) -> {
                    Pointer row = m.buffer("row", Type.runtimeArray(Type.U32));
                    row.at(k.localIndex().add(1)).store(7);
                    k.barrier();
                    return row.at(read).load();
                  }))
          .isEqualTo(read == 1 || read == 64);
    }
  }

  @Test
  void aDiscardInACalleeCountsInItsCaller() {
    IrFunction cut =
        m.procedure(
            "cut",
            List.of(Parameter.value("x", Type.F32)),
            f -> f.ifThen(f.parameter(0).lt(0), f::discard));
    m.fragmentShader(
        "uniform",
        k -> {
          k.invoke(cut, m.pushConstants("p", Type.F32).load());
          k.derivative(Derivative.X, k.input("v", 0, Type.F32).load());
        });
    assertThat(m.check()).isEmpty();
    m.fragmentShader(
        "divergent",
        k -> {
          Value v = k.input("v", 0, Type.F32).load();
          k.invoke(cut, v);
          k.derivative(Derivative.X, v);
        });
    assertThat(m.check()).singleElement().asString().contains("some invocations discard here");
  }
}
