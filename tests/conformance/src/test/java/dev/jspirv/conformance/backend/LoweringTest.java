package dev.jspirv.conformance.backend;

import static dev.jspirv.conformance.backend.Lowerings.INTS;
import static dev.jspirv.conformance.backend.Lowerings.check;
import static dev.jspirv.conformance.backend.Lowerings.run;
import static dev.jspirv.conformance.backend.Lowerings.text;
import static dev.jspirv.conformance.backend.Lowerings.valid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Requirement;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Unroll;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.ProgramOptions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoweringTest {
  private final IrModule m = new IrModule();

  @Test
  void anArrayIsCopiedWholeBetweenABufferAndWorkgroupMemory() {
    Type row =
        Type.struct(
            "Row", Type.field("on", Type.BOOL), Type.field("cells", Type.array(Type.I32, 99)));
    Type table = Type.array(row, 3);
    Pointer in = m.buffer("in", table);
    Pointer out = m.buffer("out", table);
    Pointer shared = m.workgroup("shared", table);
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          shared.store(in.load());
          out.store(shared.load());
        });
    int[] given = IntStream.range(0, 300).toArray();
    int[] copied = new int[300];
    check(valid(m), given, copied);
    assertThat(copied)
        .containsExactly(
            IntStream.range(0, 300).map(i -> i % 100 == 0 ? Math.min(i, 1) : i).toArray());
  }

  @Test
  void minOfTwoU32NeedsShaderAlone() {
    Pointer data = m.buffer("data", Type.runtimeArray(Type.U32));
    m.entryPoint("main", 1, 1, 1, k -> data.at(0).store(data.at(1).load().min(data.at(2).load())));
    Lowered lowered = valid(m);
    assertThat(lowered.capabilities()).containsExactly(Capability.Shader);
    assertThat(lowered.features()).isEmpty();
    assertThat(lowered.extensions()).isEmpty();
  }

  @Test
  void aByteBufferNamesItsFeatureAndNeedsNoByteArithmetic() {
    Pointer bytes = m.buffer("bytes", Type.runtimeArray(Type.U8));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k ->
            bytes
                .at(0)
                .update(
                    value ->
                        value.named("old").convert(Type.I32).add(1).convert(Type.U8).named("new")));
    Lowered lowered = valid(m);
    assertThat(lowered.features()).containsExactly(DeviceFeature.STORAGE_BUFFER_8BIT_ACCESS);
    assertThat(lowered.extensions()).containsExactly("SPV_KHR_8bit_storage");
    assertThat(lowered.requirements().getLast().reason())
        .isEqualTo("the declaration of @bytes: array<u8>");
    assertThat(m.verify().lower(TargetEnv.VULKAN_1_2).extensions()).isEmpty();
  }

  @Test
  void aCapabilityNamesTheOperationThatNeededIt() {
    Pointer data = m.buffer("data", INTS);
    Location line = Location.of("a.src", 7);
    m.entryPoint(
        "main", 1, 1, 1, k -> k.at(line).variable("wide", data.at(0).load().convert(Type.F64)));
    assertThat(valid(m).requirements())
        .contains(new Requirement.OfCapability(Capability.Float64, "convert of i32 to f64", line));
    assertThat(m.verify().optimize().lower(TargetEnv.VULKAN_1_1).features()).isEmpty();
  }

  @Test
  void oneValueServesThreeNestedBranches() {
    Pointer data = m.buffer("data", INTS);
    m.entryPoint(
        "main",
        4,
        1,
        1,
        k -> {
          Value t = k.localIndex();
          Value shared = data.at(t).load().mul(10);
          k.ifThenElse(
              t.lt(1),
              () -> data.at(t).store(shared),
              () ->
                  k.ifThenElse(
                      t.lt(2),
                      () -> data.at(t).store(shared.add(1)),
                      () -> k.ifThen(t.lt(3), () -> data.at(t).store(shared.add(2)))));
        });
    int[] values = {1, 2, 3, 4};
    run(valid(m), values);
    assertThat(values).containsExactly(10, 21, 32, 4);
  }

  @Test
  void atomicOldValuesAreAPermutation() {
    Pointer out = m.buffer("out", INTS);
    Pointer slot = m.workgroup("slot", Type.I32);
    m.entryPoint(
        "main",
        64,
        1,
        1,
        k -> {
          k.ifThen(k.localIndex().eq(0), () -> slot.store(0));
          k.barrier();
          Value old = slot.atomicAdd(1);
          out.at(k.localIndex()).store(old.add(old).div(2));
          out.at(64).atomicAdd(1);
        });
    valid(m);
    int[] values = new int[65];
    run(m.verify().optimize().lower(TargetEnv.VULKAN_1_1), values);
    assertThat(values).containsExactlyInAnyOrder(IntStream.rangeClosed(0, 64).toArray());
  }

  @Test
  void signedRemaindersAreDefinedForNegatives() {
    Pointer data = m.buffer("data", INTS);
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          Value a = data.at(0).load();
          Value b = data.at(1).load();
          data.at(0).store(a.rem(b));
          data.at(1).store(a.apply(Operation.MOD, b));
        });
    int[] values = {-1, 768};
    check(valid(m), values);
    assertThat(values).containsExactly(-1, 767);
  }

  @Test
  void pointerArgumentsOfEveryClassAndAliasingOnes() {
    Pointer data = m.buffer("data", INTS);
    Pointer shared = m.workgroup("shared", Type.array(Type.I32, 4));
    Pointer own = m.privateVariable("own", m.zero(Type.array(Type.I32, 4)));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          Pointer local = k.variable("local", Type.array(Type.I32, 4));
          Value one = data.at(0).load();
          int slot = 0;
          for (Pointer array : List.of(local, own, shared, data)) {
            List<Parameter> two =
                List.of(
                    Parameter.pointer("a", Type.I32, array.storage()),
                    Parameter.pointer("b", Type.I32, array.storage()));
            IrFunction inner =
                m.function(
                    "inner",
                    Type.I32,
                    two,
                    f -> {
                      f.pointerParameter(0).store(5);
                      f.pointerParameter(1).update(value -> value.add(1));
                      f.returnValue(f.pointerParameter(0).load());
                    });
            IrFunction outer =
                m.function(
                    "outer",
                    Type.I32,
                    two,
                    f ->
                        f.returnValue(f.call(inner, f.pointerParameter(1), f.pointerParameter(0))));
            data.at(2 + slot++).store(k.call(outer, array.at(one), array.at(1)));
          }
        });
    int[] values = {1, 0, 0, 0, 0, 0};
    run(valid(m), values);
    assertThat(values).containsExactly(1, 6, 6, 6, 6, 6);
  }

  @Test
  void labelledExitsCrossLoopsBlocksAndSwitches() {
    Pointer data = m.buffer("data", INTS);
    m.entryPoint(
        "main",
        8,
        1,
        1,
        k -> {
          Value t = k.localIndex().convert(Type.I32);
          Pointer sum = data.at(t);
          k.forRange(
              k.i32(0),
              k.i32(4),
              k.i32(1),
              (i, outer) -> {
                k.block(
                    skip -> {
                      k.forRange(
                          k.i32(0),
                          k.i32(3),
                          j -> {
                            k.switchOn(
                                t.add(i).add(j).rem(9),
                                cases ->
                                    cases
                                        .when(3, () -> k.continueLoop(outer))
                                        .when(5, () -> k.breakOut(skip))
                                        .when(8, () -> k.breakOut(outer)));
                            sum.update(value -> value.add(1));
                          });
                      sum.update(value -> value.add(100));
                    });
                sum.update(value -> value.add(10_000));
              });
        });
    int[] values = new int[8];
    run(valid(m), values);
    assertThat(values)
        .containsExactly(IntStream.range(0, 8).map(LoweringTest::labelledExits).toArray());
  }

  @Test
  void aSwitchOn64BitsComparesAllOfThem() {
    Pointer data = m.buffer("data", Type.runtimeArray(Type.I64));
    m.entryPoint(
        "main",
        3,
        1,
        1,
        k -> {
          Pointer own = data.at(k.localIndex());
          k.switchOn(
              own.load(),
              cases ->
                  cases
                      .when(1L << 32, () -> own.store(10))
                      .when(0, () -> own.store(20))
                      .otherwise(() -> own.store(30)));
        });
    long[] values = {0, 1L << 32, 1L << 33};
    check(valid(m), (Object) values);
    assertThat(values).containsExactly(20, 10, 30);
  }

  private static int labelledExits(int t) {
    int sum = 0;
    outer:
    for (int i = 0; i < 4; i++) {
      skip:
      {
        for (int j = 0; j < 3; j++) {
          int choice = (t + i + j) % 9;
          if (choice == 3) continue outer;
          if (choice == 5) break skip;
          if (choice == 8) break outer;
          sum++;
        }
        sum += 100;
      }
      sum += 10_000;
    }
    return sum;
  }

  @Test
  void valuesAreIndexedAtRunTimeAndATableIsOneVariable() {
    Pointer data = m.buffer("data", INTS);
    Type row = Type.array(Type.I32, 2);
    Value table =
        m.composite(
            Type.array(row, 2),
            m.composite(row, m.i32(10), m.i32(11)),
            m.composite(row, m.i32(12), m.i32(13)));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          Value one = data.at(0).load().convert(Type.U8);
          data.at(0).store(table.at(one).at(one));
          data.at(1).store(table.at(one).with(one, k.i32(7)).at(one.sub(1)));
          data.at(2).store(k.vector(k.i32(1), k.i32(2)).with(one, k.i32(9)).at(one));
        });
    int[] values = {1, 0, 0};
    Lowered lowered = valid(m);
    run(lowered, values);
    assertThat(values).containsExactly(13, 12, 9);
    assertThat(text(lowered)).containsOnlyOnce("OpVariable %_ptr_Private");
  }

  @Test
  void specializationSizesTheWorkgroupAndItsArray() {
    Pointer out = m.buffer("out", INTS);
    Value size = m.specConstant("size", 0, m.i32(2));
    Pointer tile =
        m.workgroupArray("tile", Type.I32, m.specOperation(Operation.MUL, size, m.i32(3)));
    IrFunction width =
        m.function("width", Type.U32, List.of(), f -> f.returnValue(f.workgroupSize().x()));
    m.entryPoint(
        "main",
        size,
        m.i32(1),
        m.i32(1),
        k -> {
          Pointer slot = tile.at(tile.length().sub(k.localIndex()).sub(1));
          slot.store(k.call(width).add(tile.length()).convert(Type.I32).add(size));
          out.at(k.localIndex()).store(slot.load());
        });
    int[] values = new int[6];
    try (Device device = Device.vulkan()) {
      device
          .program(valid(m), ProgramOptions.defaults().withConstant("size", 5))
          .groups(1)
          .run(values);
    }
    assertThat(values).containsExactly(25, 25, 25, 25, 25, 0);
  }

  @Test
  void entryPointsShareAFunctionButNotASize() {
    Pointer out = m.buffer("out", Type.runtimeArray(Type.U32));
    IrFunction report =
        m.procedure("report", List.of(), f -> out.at(f.localIndex()).store(f.workgroupSize().x()));
    m.entryPoint("two", 2, 1, 1, k -> k.invoke(report));
    m.entryPoint("three", 3, 1, 1, k -> k.invoke(report));
    int[] values = new int[3];
    try (Device device = Device.vulkan()) {
      device
          .program(valid(m), ProgramOptions.defaults().withEntryPoint("three"))
          .groups(1)
          .run(values);
      device
          .program(valid(m), ProgramOptions.defaults().withEntryPoint("two"))
          .groups(1)
          .run(values);
    }
    assertThat(values).containsExactly(2, 2, 3);
  }

  @Test
  void decorationsFollowUse() {
    Pointer in = m.buffer("in", INTS);
    Pointer out = m.buffer("out", INTS);
    Pointer both = m.buffer("both", INTS);
    Pointer wide = m.view("wide", both, Type.runtimeArray(Type.vector(Type.I32, 4)));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          both.at(2).store(in.at(0).load());
          k.barrier();
          out.at(0).store(wide.at(0).load().z());
        });
    Lowered lowered = valid(m);
    assertThat(
            text(lowered)
                .lines()
                .map(String::strip)
                .filter(line -> line.matches(".*(NonWritable|NonReadable|Aliased|Coherent)")))
        .containsExactly(
            "OpDecorate %in NonWritable",
            "OpDecorate %out NonReadable",
            "OpDecorate %both Aliased",
            "OpDecorate %both Coherent",
            "OpDecorate %wide Aliased",
            "OpDecorate %wide Coherent");
    int[] result = new int[1];
    run(lowered, new int[] {42}, result, new int[4]);
    assertThat(result).containsExactly(42);
  }

  @Test
  void linesNamesStringsHintsAndExactFloats() {
    Pointer data = m.buffer("data", Type.F32);
    m.addString("carried");
    m.preserveSpecialFloats();
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k ->
            k.at(Location.of("a.src", 3))
                .forRange(
                    k.i32(0),
                    k.i32(4),
                    k.i32(1),
                    (i, loop) -> {
                      loop.unroll(Unroll.ALWAYS);
                      Value fused = data.load().mul(2.0).named("twice");
                      m.allowContraction(false);
                      data.store(fused.add(1.0));
                    }));
    assertThat(text(valid(m)))
        .contains("OpString \"carried\"", " Unroll", "SignedZeroInfNanPreserve 32")
        .containsOnlyOnce("NoContraction")
        .doesNotContain("OpLine", "twice");
    assertThat(text(m.verify().lowerWithDebugInfo(TargetEnv.VULKAN_1_1)))
        .containsPattern("OpLine %\\d+ 3 0")
        .contains("%twice = OpFMul");
  }

  @Test
  void anExactConversionIsNotDropped() {
    Pointer data = m.buffer("data", Type.runtimeArray(Type.F64));
    m.allowContraction(false);
    m.entryPoint(
        "main", 1, 1, 1, k -> data.at(0).update(d -> d.convert(Type.F32).convert(Type.F64)));
    double[] values = {1.1};
    run(valid(m), (Object) values);
    assertThat(values).containsExactly((double) 1.1f);
  }

  @Test
  void aContinuingRegionWithADeadEndIsValid() {
    Pointer data = m.buffer("data", INTS);
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k ->
            k.loop(
                loop -> {
                  k.ifThen(data.at(0).load().gt(2), () -> k.breakOut(loop));
                  k.ifThen(
                      data.at(0).load().gt(0),
                      () -> {
                        k.ifThen(data.at(0).load().gt(1), () -> k.continueLoop(loop));
                        data.at(1).update(value -> value.add(10));
                      });
                  data.at(1).update(value -> value.add(1));
                },
                () -> k.ifThen(data.at(0).atomicAdd(1).lt(0), k::unreachable)));
    int[] values = {0, 0};
    run(valid(m), values);
    assertThat(values).containsExactly(3, 12);
  }

  @Test
  void aContinuingRegionThatNeverEndsIsValid() {
    Pointer data = m.buffer("data", INTS);
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k ->
            k.loop(
                loop -> {
                  k.ifThen(
                      data.at(0).load().gt(0),
                      () -> {
                        k.ifThen(data.at(1).load().gt(0), () -> k.continueLoop(loop));
                        data.at(1).store(1);
                      });
                  k.returnVoid();
                },
                k::unreachable));
    assertThat(text(valid(m))).contains("OpUnreachable");
  }
}
