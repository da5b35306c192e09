package dev.jspirv.conformance.backend;

import static dev.jspirv.ir.Matrices.Order.COLUMN_MAJOR;
import static dev.jspirv.ir.Matrices.Order.ROW_MAJOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.ir.AddressedMemory;
import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Guarantee;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Matrices;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.CooperativeMatrix.Use;
import dev.jspirv.ir.Value;
import dev.jspirv.kernel.BFloat;
import dev.jspirv.kernel.Float3;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBFloats;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.Validator;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * The IR's bf16, guarantees, float atomics and cooperative matrices, on the best driver and the
 * checker.
 */
class NumbersTest {
  private static Device driver;
  private static Device checker;

  @BeforeAll
  static void open() {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
    driver = Device.vulkan();
    checker = Device.checker();
  }

  @AfterAll
  static void close() {
    if (driver == null) return;
    driver.close();
    checker.close();
  }

  private static Lowered valid(IrModule module) {
    Lowered lowered = module.verify().optimize().lower(TargetEnv.VULKAN_1_3);
    Validator.spirvTools(lowered, TargetEnv.VULKAN_1_3, lowered.features()).orThrow();
    assertThat(lowered.features())
        .containsExactlyInAnyOrderElementsOf(DeviceFeature.neededBy(lowered));
    return lowered;
  }

  @Test
  void bfloatsConvertAndAddExactlyWithOrWithoutTheFeature() {
    IrModule m = new IrModule();
    m.allowContraction(false);
    Pointer wide = m.buffer("wide", Type.runtimeArray(Type.vector(Type.F32, 2)));
    Pointer narrow = m.buffer("narrow", Type.runtimeArray(Type.vector(Type.BF16, 2)));
    Pointer addend = m.pushConstants("addend", Type.BF16);
    m.entryPoint(
        "main",
        64,
        1,
        1,
        k -> {
          Value rounded = wide.at(k.globalId().x()).load().convert(Type.BF16);
          narrow.at(k.globalId().x()).store(rounded);
          wide.at(k.globalId().x()).store(rounded.add(addend.load()).convert(Type.F32));
        });
    Lowered lowered = valid(m);
    assertThat(lowered.features()).contains(DeviceFeature.SHADER_BFLOAT16_TYPE);
    int[] lowers = {0, 0x7FFF, 0x8000, 0x8001};
    float[] given = new float[4 << 16];
    for (int i = 0; i < given.length; i++) {
      given[i] = Float.intBitsToFloat(i / 4 << 16 | lowers[i % 4]);
    }
    for (Device device : List.of(checker, driver)) {
      float[] sums = given.clone();
      DeviceBFloats stored = device.bfloats(given.length);
      device.program(lowered).threads(given.length / 2).run(sums, stored, 1.5f);
      float[] rounded = stored.read();
      for (int i = 0; i < given.length; i++) {
        BFloat nearest = BFloat.of(given[i]);
        if (Math.abs(given[i]) < Float.MIN_NORMAL) continue;
        float[] expected = {nearest.toFloat(), nearest.plus(BFloat.of(1.5f)).toFloat()};
        float[] actual = {rounded[i], sums[i]};
        if (!Arrays.equals(actual, expected)) {
          assertThat(actual).as("%a on %s", given[i], device).isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void aGuaranteeIsGrantedOnlyWhereTheInstructionIsExact() {
    IrModule m = new IrModule();
    m.allowContraction(false);
    m.preserveSpecialFloats();
    Pointer v = m.buffer("v", Type.runtimeArray(Type.F32));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          v.at(0).store(k.apply(Operation.FMA, v.at(0).load(), v.at(0).load(), v.at(1).load()));
          v.at(1).store(m.guarantee(Guarantee.FUSED_FMA_F32).convert(Type.F32));
        });
    Lowered lowered = valid(m);
    float x = 1 + 0x1p-12f;
    for (DeviceInfo info : Device.available()) {
      try (Device device = Device.open(info)) {
        float[] result = {x, -(x * x)};
        device.program(lowered).groups(1).run((Object) result);
        assertThat(result[1] == 1).as(info.name()).isEqualTo(result[0] == 0x1p-24f);
      }
    }
    float[] result = {x, 5};
    checker.program(lowered).groups(1).run((Object) result);
    assertThat(result[1]).isZero();
  }

  @Test
  void floatAtomicsWorkOnEveryDriver() {
    IrModule m = new IrModule();
    Type cell =
        Type.struct(
            "Cell", Type.field("count", Type.U32), Type.field("bounds", Type.vector(Type.F32, 3)));
    Pointer out = m.buffer("out", Type.array(cell, 2));
    Pointer near = m.workgroup("near", cell);
    m.entryPoint(
        "main",
        64,
        1,
        1,
        k -> {
          Value first = k.localIndex().eq(0);
          k.ifThen(first, () -> near.store(k.zero(cell)));
          k.barrier();
          Value x = k.localIndex().convert(Type.F32).sub(20.0);
          for (Pointer place : List.of(out.at(0), near)) {
            place.field("bounds").at(0).atomic(Atomic.MIN, first.select(k.f32(Float.NaN), x));
            place.field("bounds").at(1).atomic(Atomic.MAX, x);
            place.field("bounds").at(2).atomicAdd(x);
            place.field("count").atomicAdd(1);
          }
          k.barrier();
          k.ifThen(first, () -> out.at(1).store(near.load()));
        });
    Lowered lowered = valid(m);
    assertThat(lowered.features()).contains(DeviceFeature.SHADER_SHARED_FLOAT32_ATOMIC_MIN_MAX);
    record Cell(int count, Float3 bounds) {}
    for (DeviceInfo info : Device.available()) {
      try (Device device = Device.open(info)) {
        Cell[] cells = {new Cell(0, Float3.all(0)), new Cell(0, Float3.all(0))};
        device.program(lowered).groups(1).run((Object) cells);
        assertThat(cells).as(info.name()).containsOnly(new Cell(64, new Float3(-19, 43, 736)));
      }
    }
  }

  @Test
  void floatAtomicsReachTheElementsOfMatrices() {
    IrModule m = new IrModule();
    Type matrix = Type.matrix(Type.F32, 2, 3);
    Pointer out = m.buffer("out", Type.array(matrix, 2));
    Pointer near = m.workgroup("near", matrix);
    m.entryPoint(
        "main",
        64,
        1,
        1,
        k -> {
          Value first = k.localIndex().eq(0);
          k.ifThen(first, () -> near.store(out.at(1).load()));
          k.barrier();
          for (Pointer place : List.of(out.at(0), near)) {
            place.at(1).at(2).atomic(Atomic.MAXIMUM, k.localIndex().convert(Type.F32));
          }
          k.barrier();
          k.ifThen(first, () -> out.at(1).store(near.load()));
        });
    Lowered lowered = valid(m);
    for (Device device : List.of(driver, checker)) {
      try (DeviceFloats columns =
          device.upload(new float[] {1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0, 10, 11, 12, 0})) {
        device.program(lowered).groups(1).run(columns.untyped());
        assertThat(columns.read())
            .containsExactly(1, 2, 3, 0, 4, 5, 63, 0, 7, 8, 9, 0, 10, 11, 63, 0);
      }
    }
  }

  @Test
  void matricesComputeElementByElementThroughAddressesAndFunctions() {
    MatrixShape shape =
        driver.info().matrixShape(MatrixComponent.F16, MatrixComponent.F32).orElseThrow();
    IrModule m = new IrModule();
    Value size = m.specConstant("SIZE", 3, m.u32(16));
    Type.CooperativeMatrix type = m.cooperativeMatrix(Type.F32, size, size, Use.ACCUMULATOR);
    Pointer address = m.pushConstants("address", Type.U64);
    Pointer out = m.buffer("out", Type.runtimeArray(Type.vector(Type.F32, 4)));
    AddressedMemory heap = m.addressed("heap");
    IrFunction poly =
        m.function(
            "poly",
            type,
            List.of(Parameter.value("x", type)),
            f -> {
              Value x = f.parameter(0);
              f.returnValue(
                  x.add(x).mul(3.0).sub(x.neg()).div(f.matrices().filled(type, f.f32(0.5f))));
            });
    m.entryPoint(
        "main",
        driver.info().subgroupSize(),
        1,
        1,
        k -> {
          Matrices matrices = k.matrices();
          Pointer in = heap.at(address.load(), Type.runtimeArray(Type.F32));
          Value stride = size.div(4);
          matrices.store(
              k.call(poly, matrices.load(type, in.at(0), size, ROW_MAJOR)),
              out.at(0),
              stride,
              ROW_MAJOR);
          k.barrier();
          Value turned = matrices.load(type, out.at(0), stride, COLUMN_MAJOR);
          matrices.store(turned.convert(Type.F16).convert(Type.F32), in.at(0), size, ROW_MAJOR);
        });
    Lowered lowered = valid(m);
    Validator.validate(lowered).orThrow();
    assertThat(Lowerings.text(lowered))
        .contains("MakePointerAvailable", "MakePointerVisible")
        .doesNotContain("Coherent");
    int n = shape.m();
    float[] given = new float[n * n];
    float[] expected = new float[n * n];
    for (int i = 0; i < given.length; i++) {
      given[i] = i % 100;
      expected[i % n * n + i / n] = 14 * given[i];
    }
    ProgramOptions options =
        ProgramOptions.defaults()
            .withConstant("SIZE", n)
            .withSubgroupSize(driver.info().subgroupSize());
    for (Device device : List.of(checker, driver)) {
      DeviceFloats in = device.upload(given);
      device.program(lowered, options).groups(1).run(new float[n * n], in.address());
      assertThat(in.read()).as(device.toString()).isEqualTo(expected);
    }
  }

  @Test
  void aSaturatingProductStopsAtTheBounds() {
    IrModule m = new IrModule();
    Pointer out = m.buffer("out", Type.runtimeArray(Type.I32));
    m.entryPoint(
        "main",
        32,
        1,
        1,
        k -> {
          Value a = filled(k, Use.LEFT, k.constant(Type.I8, -128));
          Value b = filled(k, Use.RIGHT, k.constant(Type.U8, 255));
          Value c = filled(k, Use.ACCUMULATOR, k.i32(Integer.MIN_VALUE + 5));
          k.matrices()
              .store(k.matrices().multiplyAddSaturating(a, b, c), out.at(0), k.u32(8), ROW_MAJOR);
          k.matrices().store(k.matrices().multiplyAdd(a, b, c), out.at(64), k.u32(8), ROW_MAJOR);
        });
    int[] sums = new int[128];
    checker.program(valid(m)).groups(1).run((Object) sums);
    assertThat(Arrays.copyOf(sums, 64)).containsOnly(Integer.MIN_VALUE);
    assertThat(Arrays.copyOfRange(sums, 64, 128))
        .containsOnly(Integer.MAX_VALUE - 8 * 128 * 255 + 6);
  }

  private static Value filled(Code k, Use use, Value element) {
    return k.matrices()
        .filled(
            k.cooperativeMatrix((Type.Scalar) element.type(), k.u32(8), k.u32(8), use), element);
  }

  private static IrModule kernel(BiConsumer<IrModule, Code> body) {
    IrModule m = new IrModule();
    m.entryPoint("main", 32, 1, 1, k -> body.accept(m, k));
    return m;
  }

  private static void assertRefused(String words, BiConsumer<IrModule, Code> body) {
    assertThatThrownBy(() -> kernel(body).verify())
        .isInstanceOf(IrException.class)
        .hasMessageContaining(words);
  }

  @Test
  void misusedMatricesAreRefused() {
    Function<Code, Value> sums = k -> filled(k, Use.ACCUMULATOR, k.f32(1));
    assertRefused(
        "left<m, k>, right<k, n>",
        (m, k) -> k.matrices().multiplyAdd(sums.apply(k), sums.apply(k), sums.apply(k)));
    assertRefused(
        "integer constant",
        (m, k) -> k.cooperativeMatrix(Type.F16, k.localIndex(), k.u32(8), Use.LEFT));
    assertRefused(
        "no cooperative matrix", (m, k) -> m.workgroup("w", Type.array(sums.apply(k).type(), 2)));
    assertRefused("a data type", (m, k) -> m.buffer("b", sums.apply(k).type()));
    assertRefused("element and withElement", (m, k) -> sums.apply(k).at(0));
    assertRefused("ADD, SUB, MUL, DIV or NEG", (m, k) -> sums.apply(k).sqrt());
    assertRefused(
        "an array of a storage buffer or a workgroup",
        (m, k) ->
            k.matrices()
                .store(
                    sums.apply(k),
                    k.variable("v", Type.array(Type.F32, 64)).at(0),
                    k.u32(8),
                    ROW_MAJOR));
    assertRefused("no other floats", (m, k) -> k.constant(Type.BF16, 1).add(k.f32(1)));
  }

  @Test
  void aDivergentStoreIsRefusedAndItsAdviceWorks() {
    Function<Function<Code, Value>, BiConsumer<IrModule, Code>> storeIf =
        condition ->
            (m, k) ->
                k.ifThen(
                    condition.apply(k),
                    () ->
                        k.matrices()
                            .store(
                                filled(k, Use.ACCUMULATOR, k.f32(1)),
                                m.buffer("b", Type.runtimeArray(Type.F32)).at(0),
                                k.u32(8),
                                ROW_MAJOR));
    assertRefused(
        "move it out of the condition, or use assumeUniform",
        storeIf.apply(k -> k.localIndex().lt(16)));
    assertThat(kernel(storeIf.apply(k -> k.localIndex().lt(16).assumeUniform())).check()).isEmpty();
    assertThat(kernel(storeIf.apply(k -> k.subgroup().id().eq(0))).check()).isEmpty();
  }
}
