package dev.jspirv.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PassTest {
  private final IrModule m = new IrModule();
  private final Pointer out = m.buffer("out", Type.I32);

  /** The entry point's statements after one pass, with every node's number hidden. */
  private List<String> after(Optimization pass, Consumer<Code> body) {
    m.entryPoint("main", 1, 1, 1, body);
    String before = m.dump();
    String dump = m.verify().run(pass).dump();
    assertThat(m.dump()).isEqualTo(before);
    List<String> lines =
        dump.lines()
            .dropWhile(line -> !line.startsWith("entry"))
            .map(line -> line.strip().replaceAll("(?<=[%.L])\\d+", ""))
            .toList();
    return lines.subList(1, lines.size() - 1);
  }

  @Test
  void foldingComputesWhatIsDefined() {
    assertThat(
            after(
                Optimization.FOLD_CONSTANTS,
                k -> {
                  out.store(k.i32(6).mul(7).add(k.u32(-1).shr(31).convert(Type.I32)));
                  out.store(k.constant(Type.U8, 200).add(100).convert(Type.I32));
                  out.store(k.vector(k.f32(1.5f), k.f32(-2.75f)).mul(2.0).y().convert(Type.I32));
                  out.store(k.i32(-7).apply(Operation.MOD, k.i32(3)));
                  out.store(k.i32(1).div(0).shl(0).add(0));
                  out.store(k.f32(Float.NaN).convert(Type.I32));
                }))
        .containsExactly(
            "store @out, 43",
            "store @out, 44",
            "store @out, -5",
            "store @out, 2",
            "%: i32 = div 1, 0",
            "store @out, %",
            "%: i32 = convert NaN",
            "store @out, %");
  }

  @Test
  void foldingUndoesOnlyConversionsThatLoseNothing() {
    assertThat(
            after(
                Optimization.FOLD_CONSTANTS,
                k -> {
                  Value x = out.load();
                  for (Type.Scalar through : List.of(Type.I64, Type.I16, Type.F32)) {
                    out.store(x.convert(through).convert(Type.I32));
                  }
                }))
        .filteredOn(line -> line.startsWith("%: i32 = convert"))
        .hasSize(2);
  }

  @Test
  void foldingTakesDecidedBranches() {
    assertThat(
            after(
                Optimization.FOLD_CONSTANTS,
                k -> {
                  k.ifThenElse(k.f32(Float.NaN).lt(1), () -> out.store(1), () -> out.store(2));
                  k.switchOn(
                      k.i32(2).add(1),
                      cases ->
                          cases
                              .when(
                                  3,
                                  () -> {
                                    out.store(3);
                                    k.returnVoid();
                                  })
                              .otherwise(() -> out.store(4)));
                  out.store(5);
                }))
        .containsExactly("store @out, 2", "store @out, 3");
  }

  @Test
  void commonSubexpressionsRespectScopesAndStores() {
    List<String> lines =
        after(
            Optimization.COMMON_SUBEXPRESSIONS,
            k -> {
              Value x = out.load();
              k.ifThen(x.add(1).gt(0), () -> out.store(x.add(1).mul(3)));
              out.store(x.add(1).mul(3).sub(out.load()));
              k.localIndex().xor(k.localIndex());
              out.atomicAdd(1).xor(out.atomicAdd(1));
            });
    assertThat(
            Stream.of("= add", "= mul", "load @out", "load @local_index", "= atomic")
                .map(part -> lines.stream().filter(line -> line.contains(part)).count()))
        .containsExactly(1L, 2L, 2L, 1L, 2L);
  }

  @Test
  void deadCodeGoesAndEffectsStay() {
    IrFunction pure = m.function("pure", Type.I32, List.of(), f -> f.returnValue(out.load()));
    assertThat(
            after(
                Optimization.DEAD_CODE,
                k -> {
                  Pointer unread = k.variable("unread", k.call(pure));
                  k.ifThen(out.load().gt(0), () -> unread.update(value -> value.add(1)));
                  out.atomicAdd(1).mul(2);
                }))
        .containsExactly("%: i32 = atomic add device relaxed @out, 1");
    assertThat(m.verify().run(Optimization.DEAD_CODE).dump()).doesNotContain("pure");
  }

  @Test
  void inliningSubstitutesPointersAndTurnsReturnsIntoBranches() {
    Pointer cells = m.workgroup("cells", Type.array(Type.I32, 4));
    IrFunction take =
        m.function(
            "take",
            Type.I32,
            List.of(Parameter.pointer("cell", Type.I32, Storage.WORKGROUP)),
            f -> {
              f.ifThen(f.pointerParameter(0).load().lt(0), () -> f.returnValue(f.i32(0)));
              f.returnValue(f.i32(1));
            });
    assertThat(after(Optimization.INLINE, k -> out.store(k.call(take, cells.at(2)))))
        .containsExactly(
            "variable %: i32",
            "%: i32 = load @cells[2]",
            "%: bool = lt %, 0",
            "if % {",
            "store %, 0",
            "} else {",
            "store %, 1",
            "}",
            "%: i32 = load %",
            "store @out, %");
  }

  @Test
  void inliningStopsShortOfExponentialGrowth() {
    IrFunction top = m.procedure("leaf", List.of(), f -> out.atomicAdd(1));
    for (int i = 0; i < 60; i++) {
      IrFunction callee = top;
      top =
          m.procedure(
              "level" + i,
              List.of(),
              f -> {
                f.invoke(callee);
                f.invoke(callee);
              });
    }
    IrFunction root = top;
    assertThat(after(Optimization.INLINE, k -> k.invoke(root)))
        .hasSizeLessThan(100_000)
        .anyMatch(line -> line.startsWith("call"));
  }

  @Test
  void theDumpShowsTypesResourcesAndLocations() {
    Pointer pair =
        m.uniform(
            "pair", Type.struct("Pair", Type.field("a", Type.I32), Type.field("b", Type.I32)));
    m.entryPoint(
        "main",
        8,
        1,
        1,
        k ->
            k.at(Location.of("a.src", 2))
                .loop(
                    loop -> {
                      out.store(pair.field("b").load().named("b"));
                      k.breakOut(loop);
                    }));
    assertThat(m.dump())
        .isEqualTo(
            """
        struct Pair { a: i32, b: i32 }
        storage_buffer(0:0) std430 @out: i32
        uniform(0:1) std140 @pair: struct Pair

        entry main workgroup(8, 1, 1) {
          L0: loop {
            %b.1: i32 = load @pair[1]  ; a.src:2
            store @out, %b.1  ; a.src:2
            break L0  ; a.src:2
          }
        }
        """);
  }

  @Test
  void aCallThatOnlyDiscardsIsKept() {
    IrModule shader = new IrModule();
    IrFunction cut = shader.procedure("cut", List.of(), Code::discard);
    shader.fragmentShader("main", k -> k.invoke(cut));
    assertThat(shader.verify().optimize().dump()).contains("call cut");
  }
}
