package dev.jspirv.ir;

import static dev.jspirv.ir.Type.F32;
import static dev.jspirv.ir.Type.I32;
import static dev.jspirv.ir.Type.U32;
import static dev.jspirv.ir.Type.field;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each refusal, from the call that earns it, with its message. */
class RefusalTest {
  private static final Type.Struct POINT = Type.struct("Point", field("x", F32), field("y", F32));
  private static final Type INTS = Type.runtimeArray(I32);
  private static final Type IMAGE = new Type.StorageImage(Type.Dimension.D2, TexelFormat.RGBA8);
  private static final Type.SampledImage TEXTURE = new Type.SampledImage(Type.Dimension.D1, F32);
  private static final Runnable NOTHING = () -> {};

  private static DynamicTest refuses(String message, Consumer<IrModule> mistake) {
    return DynamicTest.dynamicTest(
        message,
        () ->
            assertThatThrownBy(() -> mistake.accept(new IrModule()))
                .isInstanceOf(IrException.class)
                .hasMessageContaining(message));
  }

  private static DynamicTest refuses(String message, BiConsumer<IrModule, Code> mistake) {
    return refuses(message, m -> m.entryPoint("main", 1, 1, 1, k -> mistake.accept(m, k)));
  }

  private static DynamicTest inGraph(String message, BiConsumer<Graph, Code> mistake) {
    return refuses(message, (m, k) -> k.graph(g -> mistake.accept(g, k)));
  }

  private static int recurse(Code k) {
    return k.hasEnded() ? 0 : recurse(k) + 1;
  }

  private static IrFunction taking(IrModule m, Parameter parameter) {
    return m.procedure("f", List.of(parameter), f -> {});
  }

  @Test
  void aNegativeLineIsRefusedLikeAnyOtherMisuse() {
    assertThatThrownBy(() -> Location.of("a.src", -3))
        .isInstanceOf(IrException.class)
        .hasMessage("line of a.src: expected a number from 0, given -3");
  }

  @Test
  void anAtomicOnAFunctionOrPrivatePointerIsRefusedAtTheCall() {
    IrModule m = new IrModule();
    Location line = Location.of("a.src", 9).calledFrom(Location.of("b.src", 2));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          for (Pointer own :
              List.of(k.at(line).variable("v", I32), m.privateVariable("p", m.i32(0)))) {
            assertThatThrownBy(() -> own.atomicAdd(1))
                .hasMessageStartingWith(
                    "a.src:9: atomic add: expected a STORAGE_BUFFER or WORKGROUP pointer, or a PHYSICAL one, given "
                        + own.storage())
                .hasMessageEndingWith("called from b.src:2")
                .isInstanceOfSatisfying(
                    IrException.class,
                    e -> assertThat(e.diagnostics().getFirst().location()).isSameAs(line));
          }
        });
    assertThat(m.check()).isEmpty();
  }

  @TestFactory
  List<DynamicTest> types() {
    return List.of(
        refuses("vector: expected 2 to 4 components, given 5", m -> Type.vector(F32, 5)),
        refuses("expected float components, given i32", m -> Type.matrix(I32, 2, 2)),
        refuses("expected 2 to 4 columns, given 1", m -> Type.matrix(F32, 1, 2)),
        refuses("expected a length of at least 1, given 0", m -> Type.array(I32, 0)),
        refuses(
            "array: expected a data type of fixed size, given array<i32>",
            m -> Type.array(INTS, 2)),
        refuses("runtime array: expected a data type", m -> Type.runtimeArray(IMAGE)),
        refuses("expected at least one field", m -> Type.struct("S")),
        refuses("given 'a' twice", m -> Type.struct("S", field("a", I32), field("a", I32))),
        refuses(
            "struct S: expected a data type",
            m -> Type.struct("S", field("a", INTS), field("b", I32))),
        refuses("expected text without NUL", m -> field("a\0", I32)),
        refuses(
            "f32, i32 or u32 components, given f64",
            m -> new Type.SampledImage(Type.Dimension.D2, Type.F64)),
        refuses("layout: expected a data type", m -> Layout.STD430.size(IMAGE)),
        refuses("a number that fits u8, given 256", m -> m.constant(Type.U8, 256)),
        refuses("expected a numeric type, given bool", m -> m.constant(Type.BOOL, 1)),
        refuses("constant 0.5: expected a float type, given i32", m -> m.constant(I32, 0.5)),
        refuses("zero: expected a data type", m -> m.zero(INTS)),
        refuses(
            "composite: expected an array, vector, matrix or struct",
            m -> m.composite(I32, m.i32(1))),
        refuses("expected 2 parts, given 1", m -> m.composite(POINT, m.f32(1))),
        refuses(
            "part 1 of struct Point: expected f32, given i32",
            m -> m.composite(POINT, m.f32(1), m.i32(1))),
        refuses("expected scalars and vectors", m -> m.vector(m.zero(POINT))),
        refuses("vector: expected 2 to 4 components, given 1", m -> m.vector(m.i32(1))));
  }

  @TestFactory
  List<DynamicTest> declarations() {
    return List.of(
        refuses("binding: expected numbers from 0", m -> Slot.at(0, -1)),
        refuses(
            "given 0:0, which @a has",
            m -> {
              m.buffer("a", I32);
              m.buffer("b", I32, Slot.at(0, 0));
            }),
        refuses("buffer a: expected a data type", m -> m.buffer("a", IMAGE)),
        refuses("image a: expected an image or sampler type", m -> m.image("a", I32)),
        refuses("uniform a: expected a data type of fixed size", m -> m.uniform("a", INTS)),
        refuses(
            "STD140 or SCALAR, given STD430",
            m -> m.uniform("a", I32, Slot.at(0, 0).withLayout(Layout.STD430))),
        refuses(
            "no matrix of f16, or of f64 with two rows, in STD140",
            m -> m.uniform("a", Type.array(Type.matrix(Type.F16, 2, 2), 2))),
        refuses(
            "no matrix of f16, or of f64 with two rows, in STD140",
            m -> m.uniform("a", Type.array(Type.matrix(Type.F64, 2, 2), 2))),
        refuses("push constants a: expected a data type", m -> m.pushConstants("a", INTS)),
        refuses("workgroup variable a: expected a data type", m -> m.workgroup("a", INTS)),
        refuses(
            "expected a whole storage buffer", m -> m.view("v", m.buffer("a", INTS).at(1), I32)),
        refuses("length of a: expected a positive", m -> m.workgroupArray("a", I32, m.i32(0))),
        refuses(
            "expected a constant to start from", (m, k) -> m.privateVariable("p", k.localIndex())),
        refuses("a scalar constant as its default", m -> m.specConstant("s", 0, m.zero(POINT))),
        refuses("an id from 0, given -1", m -> m.specConstant("s", -1, m.i32(0))),
        refuses(
            "given 0, which @s has",
            m -> {
              m.specConstant("s", 0, m.i32(0));
              m.specConstant("t", 0, m.i32(0));
            }),
        refuses("SHL or SHR, given POW", m -> m.specOperation(Operation.POW, m.i32(1), m.i32(1))),
        refuses("both i32 or both u32", m -> m.specOperation(Operation.ADD, m.i32(1), m.u32(1))),
        refuses(
            "defaults with a defined result",
            m -> m.specOperation(Operation.DIV, m.i32(1), m.i32(0))),
        refuses("workgroup size: expected a positive", m -> m.entryPoint("main", 0, 1, 1, k -> {})),
        refuses(
            "that the host sets directly",
            m ->
                m.entryPoint(
                    "main",
                    m.specOperation(Operation.ADD, m.specConstant("s", 0, m.i32(1)), m.i32(1)),
                    m.i32(1),
                    m.i32(1),
                    k -> {})),
        refuses(
            "expected a new name, given 'main'",
            (m, k) -> m.entryPoint("main", 1, 1, 1, other -> {})),
        refuses(
            "holds for the whole module",
            (m, k) ->
                m.entryPoint(
                    "other", m.specConstant("s", 0, m.u32(1)), m.i32(1), m.i32(1), other -> {})),
        refuses("expected at least one entry point", m -> m.verify()),
        refuses("main is still being built", (m, k) -> m.verify()),
        refuses("no function is being built", m -> m.i32(1).add(1)),
        refuses(
            "nothing can be added",
            m -> {
              m.entryPoint("main", 1, 1, 1, k -> {});
              m.verify();
              m.buffer("late", I32);
            }),
        refuses(
            "Vulkan 1.1 or later, given opencl2.0",
            m -> {
              m.entryPoint("main", 1, 1, 1, k -> {});
              m.verify().lower(TargetEnv.OPENCL_2_0);
            }),
        refuses(
            "at most one push-constant block, given [@a, @b]",
            m -> {
              m.entryPoint(
                  "main",
                  1,
                  1,
                  1,
                  k -> m.pushConstants("a", I32).load().add(m.pushConstants("b", I32).load()));
              m.verify();
            }));
  }

  @TestFactory
  List<DynamicTest> operations() {
    return List.of(
        refuses(
            "add: expected integers or floats of one type, given i32 and u32",
            (m, k) -> k.i32(1).add(k.u32(1))),
        refuses("add: expected 2 operands, given 1", (m, k) -> k.apply(Operation.ADD, k.i32(1))),
        refuses("and: expected integers or bools", (m, k) -> k.f32(1).and(k.f32(1))),
        refuses("abs: expected signed integers or floats, given u32", (m, k) -> k.u32(1).abs()),
        refuses("sin: expected f16 or f32", (m, k) -> k.f64(1).apply(Operation.SIN)),
        refuses(
            "bit_count: expected 32-bit integers, given i64",
            (m, k) -> k.i64(1).apply(Operation.BIT_COUNT)),
        refuses("shl: expected integers and as many", (m, k) -> k.i32(1).shl(k.f32(1))),
        refuses(
            "select: expected a bool and two values",
            (m, k) -> k.bool(true).select(k.i32(1), k.f32(1))),
        refuses(
            "expected a square matrix",
            (m, k) -> k.zero(Type.matrix(F32, 2, 3)).apply(Operation.INVERSE)),
        refuses(
            "as many columns on the left",
            (m, k) -> k.zero(Type.matrix(F32, 2, 3)).mul(k.zero(Type.vector(F32, 3)))),
        refuses("expected matrices of one type", (m, k) -> k.zero(Type.matrix(F32, 2, 3)).add(1)),
        refuses(
            "expected vec4<f32>, given f32", (m, k) -> k.f32(1).apply(Operation.PACK_UNORM_4X8)),
        refuses("literal: expected a scalar, vector or matrix", (m, k) -> k.zero(POINT).add(1)),
        refuses(
            "given vec3<u32> to vec2<f32>", (m, k) -> k.globalId().convert(Type.vector(F32, 2))),
        refuses("of one total width, given i32 to f64", (m, k) -> k.i32(1).bitcast(Type.F64)),
        refuses(
            "index: expected an array, vector, matrix or struct, given i32",
            (m, k) -> k.i32(1).at(0)),
        refuses("expected an integer, given f32", (m, k) -> k.globalId().at(k.f32(0))),
        refuses("expected 0 to 2, given 3", (m, k) -> k.globalId().w()),
        refuses("expected a constant or a field name", (m, k) -> k.zero(POINT).at(k.localIndex())),
        refuses("one of [x, y], given 'z'", (m, k) -> k.zero(POINT).field("z")),
        refuses("field 'x': expected a struct", (m, k) -> k.globalId().field("x")),
        refuses(
            "replaced part: expected f32, given i32", (m, k) -> k.zero(POINT).with("x", k.i32(1))),
        refuses("swizzle: expected a vector", (m, k) -> k.i32(1).swizzle(0, 0)),
        refuses("swizzle: expected 2 to 4", (m, k) -> k.globalId().swizzle(0)),
        refuses("splat: expected a scalar", (m, k) -> k.globalId().splat(2)),
        refuses("subgroup all: expected bool, given i32", (m, k) -> k.subgroup().all(k.i32(1))),
        refuses(
            "expected a scalar or vector", (m, k) -> k.subgroup().broadcastFirst(k.zero(POINT))),
        refuses("an i32 or u32 invocation", (m, k) -> k.subgroup().shuffle(k.i32(1), k.f32(1))),
        refuses("from 0 to 127, given -1", (m, k) -> k.subgroup().broadcast(k.i32(1), -1)),
        refuses("OR or XOR, given SUB", (m, k) -> k.subgroup().reduce(Operation.SUB, k.i32(1))),
        refuses(
            "integers or floats, given bool",
            (m, k) -> k.subgroup().reduce(Operation.ADD, k.bool(true))),
        refuses(
            "integers or bools, given f32", (m, k) -> k.subgroup().reduce(Operation.OR, k.f32(1))));
  }

  @TestFactory
  List<DynamicTest> memory() {
    return List.of(
        refuses("store: expected i32, given f32", (m, k) -> m.buffer("b", I32).store(k.f32(1))),
        refuses("the read-only UNIFORM pointer", (m, k) -> m.uniform("u", I32).store(1)),
        refuses(
            "the read-only PUSH_CONSTANT pointer", (m, k) -> m.pushConstants("p", I32).store(1)),
        refuses("the read-only INPUT pointer", (m, k) -> m.input(BuiltIn.LOCAL_INDEX).store(1)),
        refuses(
            "the read-only STORAGE_BUFFER pointer",
            (m, k) -> m.buffer("b", INTS, Slot.at(0, 0).readOnly()).at(0).atomicAdd(1)),
        refuses(
            "load: expected a pointer to data of fixed size", (m, k) -> m.buffer("b", INTS).load()),
        refuses("length: expected a pointer to an array", (m, k) -> m.buffer("b", I32).length()),
        refuses(
            "32-bit or 64-bit integer or float", (m, k) -> m.buffer("b", Type.U16).atomicAdd(1)),
        refuses(
            "atomic sub: expected a pointer to a 32-bit or 64-bit integer,",
            (m, k) -> m.buffer("b", F32).atomic(Atomic.SUB, k.f32(1))),
        refuses(
            "atomic add: expected i32, given u32",
            (m, k) -> m.buffer("b", I32).atomicAdd(k.u32(1))),
        refuses(
            "RELAXED or ACQUIRE, given RELEASE",
            (m, k) -> m.buffer("b", I32).atomicLoad(Scope.DEVICE, Ordering.RELEASE)),
        refuses(
            "RELAXED or RELEASE, given ACQUIRE",
            (m, k) -> m.buffer("b", I32).atomicStore(k.i32(1), Scope.DEVICE, Ordering.ACQUIRE)),
        refuses("workgroups cannot wait for each other", (m, k) -> k.barrier(Scope.DEVICE)),
        refuses(
            "an ordering that acquires or releases",
            (m, k) -> k.memoryBarrier(Scope.DEVICE, Ordering.RELAXED, Memory.BUFFER)),
        refuses("some memory to order", (m, k) -> k.memoryBarrier(Scope.DEVICE, Ordering.RELEASE)),
        refuses(
            "imageRead: expected a storage image",
            (m, k) -> m.image("t", TEXTURE).imageRead(k.i32(0))),
        refuses(
            "vec2<i32> or vec2<u32>, given i32", (m, k) -> m.image("i", IMAGE).imageRead(k.i32(0))),
        refuses(
            "texel of imageWrite: expected vec4<f32>",
            (m, k) -> m.image("i", IMAGE).imageWrite(k.i32(0).splat(2), k.f32(0))),
        refuses(
            "the read-only UNIFORM_CONSTANT",
            (m, k) ->
                m.image("i", IMAGE, Slot.at(0, 0).readOnly())
                    .imageWrite(k.i32(0).splat(2), k.f32(0).splat(4))),
        refuses("imageSize: expected a sampled image", (m, k) -> m.buffer("b", I32).imageSize()),
        refuses(
            "level of imageFetch", (m, k) -> m.image("t", TEXTURE).imageFetch(k.i32(0), k.f32(0))),
        refuses(
            "expected a combined image and sampler",
            (m, k) -> m.image("t", TEXTURE).imageSample(k.f32(0), k.f32(0))),
        refuses(
            "imageSample: expected a sampler",
            (m, k) -> m.image("t", TEXTURE).imageSample(m.image("i", IMAGE), k.f32(0), k.f32(0))),
        refuses(
            "with a sampler: expected a sampled image",
            (m, k) ->
                m.image("i", IMAGE)
                    .imageSample(m.image("s", new Type.Sampler()), k.f32(0), k.f32(0))),
        refuses(
            "coordinates of imageSample: expected f32",
            (m, k) ->
                m.image("t", new Type.CombinedImageSampler(TEXTURE))
                    .imageSample(k.i32(0), k.f32(0))));
  }

  @TestFactory
  List<DynamicTest> functions() {
    return List.of(
        refuses(
            "a value or a pointer, given Empty", m -> new Parameter("p", new SpirvType.Empty())),
        refuses("parameter p: expected a data type", m -> Parameter.value("p", INTS)),
        refuses(
            "and nothing else, in UNIFORM_CONSTANT",
            m -> Parameter.pointer("p", IMAGE, Storage.FUNCTION)),
        refuses(
            "a returned i32 on every path",
            m ->
                m.function(
                    "f",
                    I32,
                    List.of(),
                    f -> f.ifThen(f.bool(true), () -> f.returnValue(f.i32(1))))),
        refuses(
            "return from f: expected i32, given no value",
            m -> m.function("f", I32, List.of(), Code::returnVoid)),
        refuses("expected no value, given i32", (m, k) -> k.returnValue(k.i32(1))),
        refuses("a position below 0, given 0", (m, k) -> k.parameter(0)),
        refuses(
            "'p' is a value: use parameter",
            m -> m.procedure("f", List.of(Parameter.value("p", I32)), f -> f.pointerParameter(0))),
        refuses(
            "expected 1 arguments, given 0",
            (m, k) -> k.invoke(taking(m, Parameter.value("p", I32)))),
        refuses(
            "expected a value of i32, given a value of u32",
            (m, k) -> k.invoke(taking(m, Parameter.value("p", I32)), k.u32(1))),
        refuses(
            "a WORKGROUP pointer to i32, given a FUNCTION pointer",
            (m, k) ->
                k.invoke(
                    taking(m, Parameter.pointer("p", I32, Storage.WORKGROUP)),
                    k.variable("v", I32))),
        refuses(
            "a function with a result",
            (m, k) -> k.call(taking(m, Parameter.value("p", I32)), k.i32(1))),
        refuses(
            "argument that the callee writes: expected a writable",
            (m, k) -> {
              IrFunction writes =
                  m.procedure(
                      "f",
                      List.of(Parameter.pointer("p", I32, Storage.STORAGE_BUFFER)),
                      f -> f.pointerParameter(0).store(1));
              k.invoke(writes, m.buffer("b", I32, Slot.at(0, 0).readOnly()));
            }),
        refuses(
            "function f belongs to another module",
            (m, k) -> k.invoke(taking(new IrModule(), Parameter.value("p", I32)), k.i32(1))),
        refuses(
            "@s belongs to another module",
            (m, k) -> k.i32(1).add(new IrModule().specConstant("s", 0, k.i32(1)))),
        refuses(
            "this Code belongs to main, but f is being built",
            (m, k) -> m.procedure("f", List.of(), f -> k.barrier())),
        refuses(
            "belongs to another function",
            (m, k) -> {
              Value outer = k.localIndex();
              m.procedure("f", List.of(), f -> outer.add(1));
            }));
  }

  @TestFactory
  List<DynamicTest> controlFlow() {
    List<Value> values = new ArrayList<>();
    List<Label> labels = new ArrayList<>();
    return List.of(
        refuses("condition: expected bool, given i32", (m, k) -> k.ifThen(k.i32(1), NOTHING)),
        refuses(
            "used outside the region that defines it",
            (m, k) -> {
              k.ifThen(k.bool(true), () -> values.add(k.localIndex()));
              values.getLast().add(1);
            }),
        refuses(
            "carry it in a variable",
            (m, k) -> k.loop(loop -> values.add(k.localIndex()), () -> values.getLast().add(1))),
        refuses(
            "nothing can follow",
            (m, k) -> {
              k.returnVoid();
              k.barrier();
            }),
        refuses(
            "breakOut: expected the label of an enclosing construct",
            (m, k) -> {
              k.block(labels::add);
              k.breakOut(labels.getLast());
            }),
        refuses(
            "no continuing region or function between",
            (m, k) -> k.block(outer -> k.loop(loop -> {}, () -> k.breakOut(outer)))),
        refuses("a continuing region cannot return", (m, k) -> k.loop(loop -> {}, k::returnVoid)),
        refuses("continueLoop: expected the label of a loop", (m, k) -> k.block(k::continueLoop)),
        refuses(
            "unroll: expected the label of an enclosing loop",
            (m, k) -> k.block(label -> label.unroll(Unroll.ALWAYS))),
        refuses(
            "switch: expected an integer, given f32", (m, k) -> k.switchOn(k.f32(1), cases -> {})),
        refuses(
            "distinct cases, given 4294967295 twice",
            (m, k) ->
                k.switchOn(
                    k.zero(U32), cases -> cases.when(-1, NOTHING).when(0xFFFFFFFFL, NOTHING))),
        refuses(
            "at least one value",
            (m, k) -> k.switchOn(k.i32(1), cases -> cases.when(new long[0], NOTHING))),
        refuses(
            "one default arm",
            (m, k) -> k.switchOn(k.i32(1), cases -> cases.otherwise(NOTHING).otherwise(NOTHING))),
        refuses("not between them", (m, k) -> k.switchOn(k.i32(1), cases -> k.barrier())),
        refuses(
            "directly inside its switchOn",
            (m, k) -> k.switchOn(k.i32(1), cases -> cases.when(1, () -> cases.when(2, NOTHING)))));
  }

  @TestFactory
  List<DynamicTest> graphs() {
    List<Graph> finished = new ArrayList<>();
    return List.of(
        inGraph("block 'entry': expected a branch or a return", (g, k) -> {}),
        inGraph("block 'empty': expected a branch or a return", (g, k) -> g.jump(g.block("empty"))),
        inGraph("nothing can branch to the entry block", (g, k) -> g.jump(g.current())),
        inGraph(
            "branch to 'b': expected 1 arguments, given 0", (g, k) -> g.jump(g.block("b", I32))),
        inGraph(
            "argument 0 of block 'b': expected i32, given f32",
            (g, k) -> g.jump(g.block("b", I32), k.f32(1))),
        inGraph("parameter of block 'b'", (g, k) -> g.block("b").parameter(0)),
        inGraph(
            "cannot take another parameter",
            (g, k) -> {
              Graph.Block b = g.block("b");
              g.jump(b);
              b.addParameter(I32);
            }),
        inGraph(
            "nothing can follow",
            (g, k) -> {
              g.jump(g.block("a"));
              g.jump(g.block("b"));
            }),
        inGraph(
            "not in a nested region", (g, k) -> k.ifThen(k.bool(true), () -> g.jump(g.block("b")))),
        inGraph("belongs to another graph", (g, k) -> k.graph(inner -> inner.jump(g.block("b")))),
        refuses(
            "this graph is finished",
            (m, k) -> {
              k.graph(
                  g -> {
                    finished.add(g);
                    k.returnVoid();
                  });
              finished.getLast().block("late");
            }),
        inGraph(
            "is defined in block 'then' and used in block 'join'",
            (g, k) -> {
              Graph.Block then = g.block("then");
              Graph.Block join = g.block("join");
              g.branch(k.bool(true), then, join);
              g.begin(then);
              Value value = k.localIndex();
              g.jump(join);
              g.begin(join);
              value.add(1);
              k.returnVoid();
            }),
        inGraph(
            "the cycle through blocks 'b', 'c', 'a' can be entered at 'b', 'a'",
            (g, k) -> {
              List<Graph.Block> ring = List.of(g.block("a"), g.block("b"), g.block("c"));
              g.branch(k.bool(true), ring.get(0), ring.get(1));
              for (int i = 0; i < 3; i++) {
                g.begin(ring.get(i));
                g.jump(ring.get((i + 1) % 3));
              }
            }));
  }

  @TestFactory
  List<DynamicTest> limits() {
    return List.of(
        refuses(
            "fields in a struct: the limit is 16,383",
            m ->
                Type.struct(
                    "S", IntStream.range(0, 16_384).mapToObj(i -> field("f" + i, I32)).toList())),
        refuses(
            "nesting in a type: the limit is 254",
            m -> Stream.<Type>iterate(I32, type -> Type.array(type, 1)).limit(256).toList()),
        refuses(
            "levels of nesting in a type",
            m ->
                Stream.<Type>iterate(I32, type -> Type.struct("S", field("f", type)))
                    .limit(256)
                    .toList()),
        refuses(
            "invocations in a workgroup", m -> m.entryPoint("main", 65_536, 65_536, 1, k -> {})),
        refuses("an unpaired surrogate at 1", m -> m.addString("a" + (char) 0xD800)),
        refuses("bytes in a type", m -> m.buffer("b", Type.array(Type.F64, 1 << 28))),
        refuses("bytes in a string: the limit is 65,535", m -> m.addString("é".repeat(40_000))),
        refuses(
            "parts in a composite",
            m -> m.composite(Type.array(I32, 70_000), Collections.nCopies(70_000, m.i32(1)))),
        refuses(
            "global variables: the limit is 65,535",
            m -> IntStream.range(0, 65_536).forEach(i -> m.workgroup("w", I32))),
        refuses(
            "parameters of a function: the limit is 255",
            m -> m.procedure("f", Collections.nCopies(256, Parameter.value("p", I32)), f -> {})),
        refuses("for this thread's stack", (m, k) -> recurse(k)),
        refuses(
            "cases in a switch",
            (m, k) ->
                k.switchOn(
                    k.i32(1),
                    cases ->
                        cases.when(
                            java.util.stream.LongStream.range(0, 16_384).toArray(), NOTHING))),
        refuses(
            "variables in a function",
            (m, k) -> IntStream.range(0, 524_288).forEach(i -> k.variable("v", I32))),
        refuses(
            "counting each index of a pointer",
            m -> {
              Pointer cell = m.workgroup("w", Type.array(Type.array(I32, 2), 2)).at(1).at(1);
              IrFunction f =
                  m.procedure(
                      "f",
                      Collections.nCopies(128, Parameter.pointer("p", I32, Storage.WORKGROUP)),
                      body -> {});
              m.entryPoint(
                  "main",
                  1,
                  1,
                  1,
                  k -> k.invoke(f, Collections.nCopies(128, cell).toArray(new Term[0])));
              m.verify().lower(TargetEnv.VULKAN_1_1);
            }),
        refuses(
            "ids in a module: the limit is 4,194,303",
            m -> {
              Pointer big =
                  m.buffer(
                      "b",
                      Stream.<Type>iterate(
                              I32, type -> Type.struct("S", field("l", type), field("r", type)))
                          .skip(24)
                          .findFirst()
                          .orElseThrow());
              m.entryPoint("main", 1, 1, 1, k -> big.load());
              m.verify().lower(TargetEnv.VULKAN_1_1);
            }));
  }
}
