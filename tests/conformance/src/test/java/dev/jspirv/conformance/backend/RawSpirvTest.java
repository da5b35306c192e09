package dev.jspirv.conformance.backend;

import static dev.jspirv.ir.RawEffect.PURE;
import static dev.jspirv.ir.RawEffect.READS;
import static dev.jspirv.ir.RawEffect.SIDE_EFFECT;
import static dev.jspirv.ir.RawEffect.VARIES;
import static dev.jspirv.ir.RawEffect.WRITES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.conformance.generate.TestDevices;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.RawEffect;
import dev.jspirv.ir.RawInstruction;
import dev.jspirv.ir.RawSpirv;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.Verified;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.DebugPrintf;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.grammar.MemorySemantics;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.Scope;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.TexelBuffer;
import dev.jspirv.vulkan.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Features that the IR has no method for, built through its escape hatch and run on lavapipe. */
class RawSpirvTest {

  private static Device lavapipe;

  private final IrModule m = new IrModule();
  private final RawSpirv raw = m.raw();
  private final Pointer out = m.buffer("out", Type.runtimeArray(Type.U32));

  @BeforeAll
  static void open() {
    lavapipe = TestDevices.lavapipe();
  }

  @AfterAll
  static void close() {
    if (lavapipe != null) lavapipe.close();
  }

  /** Four invocations each store one number. */
  private void kernel(Function<Code, Value> number) {
    m.entryPoint(
        "main", 4, 1, 1, k -> out.at(k.localIndex()).store(number.apply(k).convert(Type.U32)));
  }

  private Lowered optimized() {
    return m.verify().run(Optimization.values()).lower(TargetEnv.VULKAN_1_2);
  }

  /** Runs the module as it was built and after every pass, which must agree. */
  private int[] results(Object... more) {
    List<int[]> results = new ArrayList<>();
    for (Lowered lowered : List.of(m.verify().lower(TargetEnv.VULKAN_1_1), optimized())) {
      assertThat(lowered.features()).isEqualTo(DeviceFeature.neededBy(lowered));
      results.add(new int[4]);
      lavapipe
          .program(lowered)
          .groups(1)
          .run(Stream.concat(Stream.of(results.getLast()), Stream.of(more)).toArray());
    }
    assertThat(results.getLast()).isEqualTo(results.getFirst());
    return results.getFirst();
  }

  private long count(Op op) {
    return optimized().module().instructions().stream().filter(at -> at.op() == op).count();
  }

  @Test
  void subgroupRotationBringsItsCapabilityAndExtension() {
    kernel(
        k ->
            raw.value(
                RawInstruction.of(Op.GroupNonUniformRotateKHR)
                    .with(Scope.Subgroup)
                    .with(k.localIndex(), k.u32(1), k.u32(4)),
                Type.U32,
                VARIES));
    assertThat(results()).containsExactly(1, 2, 3, 0);
    assertThat(optimized().extensions()).contains("SPV_KHR_subgroup_rotate");
  }

  @Test
  void anExtensionWithNoFeatureIsEnabled() {
    kernel(
        k ->
            raw.value(
                    RawInstruction.of(Op.SubgroupBallotKHR).with(k.localIndex().ne(1)),
                    Type.vector(Type.U32, 4),
                    VARIES)
                .x());
    assertThat(results()).containsOnly(0b1101);
  }

  @Test
  void anExecutionModeGivesAKernelDerivatives() {
    kernel(
        k -> {
          raw.executionMode(RawInstruction.of(ExecutionMode.DerivativeGroupLinearKHR));
          Value x = k.localIndex().convert(Type.F32);
          return raw.value(
              RawInstruction.of(Op.DPdxFine).with(x.mul(x)),
              Type.F32,
              VARIES,
              RawEffect.NEEDS_UNIFORM_CONTROL);
        });
    assertThat(results()).containsExactly(1, 1, 5, 5);
  }

  @Test
  void aPureInstructionIsSharedOrDroppedAndAClockIsNeither() {
    kernel(
        k -> {
          RawInstruction fill =
              RawInstruction.of(Op.CompositeConstructReplicateEXT).with(k.localIndex());
          Type three = Type.array(Type.U32, 3);
          raw.value(fill, Type.array(Type.U32, 5), PURE);
          RawInstruction clock = RawInstruction.of(Op.ReadClockKHR).with(Scope.Subgroup);
          raw.value(clock, Type.U64, SIDE_EFFECT, VARIES);
          raw.value(clock, Type.U64, SIDE_EFFECT, VARIES);
          raw.value(clock, Type.U64, VARIES);
          return raw.value(fill, three, PURE).at(0).add(raw.value(fill, three, PURE).at(2));
        });
    assertThat(results()).containsExactly(0, 2, 4, 6);
    assertThat(count(Op.CompositeConstructReplicateEXT)).isEqualTo(1);
    assertThat(count(Op.ReadClockKHR)).isEqualTo(2);
    assertThat(optimized().features()).contains(DeviceFeature.SHADER_SUBGROUP_CLOCK);
  }

  @Test
  void aWriteThroughAPointerSurvivesEveryPass() {
    IrFunction split =
        m.procedure(
            "split",
            List.of(
                Parameter.value("x", Type.F32), Parameter.pointer("whole", Type.F32, Storage.ANY)),
            f ->
                raw.value(
                    RawInstruction.of(GlslStd450.Modf).with(f.parameter(0), f.pointerParameter(1)),
                    Type.F32,
                    WRITES));
    kernel(
        k -> {
          Pointer parts = k.variable("parts", Type.array(Type.F32, 2));
          k.invoke(split, k.localIndex().convert(Type.F32).mul(2.5), parts.at(1));
          raw.run(RawInstruction.of(Op.CopyMemory).with(parts.at(0), parts.at(1)), READS, WRITES);
          return parts.at(0).load();
        });
    assertThat(results()).containsExactly(0, 2, 5, 7);
  }

  @Test
  void aRawTypeReadsATexelBuffer() {
    Type.Raw texels =
        raw.type(
            "texels",
            RawInstruction.of(Op.TypeImage)
                .with(Type.U32)
                .with(Dim.Buffer)
                .with(Operand.of(0), Operand.of(0), Operand.of(0), Operand.of(1))
                .with(ImageFormat.Unknown));
    Pointer table = raw.resource("table", texels, Slot.at(0, 1));
    kernel(
        k ->
            raw.value(
                    RawInstruction.of(Op.ImageFetch).withHandle(table).with(k.localIndex()),
                    Type.vector(Type.U32, 4),
                    READS)
                .y());
    try (var buffer = lavapipe.upload(new int[] {0x100, 0x300, 0x500, 0x700})) {
      assertThat(results(new TexelBuffer(buffer, TexelFormat.RGBA8UI))).containsExactly(1, 3, 5, 7);
    }
  }

  @Test
  void anUntypedPointerIsAValueOfARawType() {
    Type.Raw untyped =
        raw.type(
            "untyped",
            RawInstruction.of(Op.TypeUntypedPointerKHR).with(StorageClass.StorageBuffer));
    Pointer in = m.buffer("in", Type.runtimeArray(Type.U32));
    kernel(
        k -> {
          Value address =
              raw.value(
                  RawInstruction.of(Op.UntypedAccessChainKHR)
                      .with(Type.U32)
                      .with(in.at(k.localIndex())),
                  untyped,
                  READS);
          return raw.value(RawInstruction.of(Op.Load).with(address), Type.F32, READS);
        });
    assertThat(results((Object) IntStream.of(9, 8, 7, 6).map(Float::floatToIntBits).toArray()))
        .containsExactly(9, 8, 7, 6);
  }

  @Test
  void decorationsStayOnWhatTheyWereGiven() {
    Type.Struct settings = Type.struct("Settings", Type.field("scale", Type.U32));
    Pointer block = m.buffer("block", settings);
    raw.decorate(settings, "scale", RawInstruction.of(Decoration.Volatile));
    raw.decorate(out, RawInstruction.of(Decoration.Restrict));
    raw.decorate(out, RawInstruction.of(Decoration.UserSemantic).with(Operand.of("OUT")));
    Pointer device =
        raw.builtIn(dev.jspirv.spirv.grammar.BuiltIn.DeviceIndex, Type.U32, Storage.INPUT);
    kernel(
        k -> {
          Value i = k.localIndex();
          Value plain = i.add(1);
          Value promised = i.add(1);
          raw.decorate(promised, RawInstruction.of(Decoration.NoUnsignedWrap));
          Pointer loose = k.variable("loose", plain.mul(promised));
          raw.decorate(loose, RawInstruction.of(Decoration.RelaxedPrecision));
          return loose.load().mul(block.field("scale").load()).add(device.load());
        });
    String text = Lowerings.text(optimized());
    assertThat(text)
        .contains(
            "0 Volatile",
            "%out Restrict",
            "UserSemantic \"OUT\"",
            "BuiltIn DeviceIndex",
            "RelaxedPrecision")
        .containsOnlyOnce("NoUnsignedWrap");
    assertThat(count(Op.IAdd)).isEqualTo(3);
    int[] squares = new int[4];
    lavapipe.program(optimized()).groups(1).run(squares, new int[] {2});
    assertThat(squares).containsExactly(2, 8, 18, 32);
  }

  @Test
  void aNonSemanticInstructionIsKept() {
    kernel(
        k -> {
          raw.run(
              RawInstruction.of(DebugPrintf.DebugPrintf).withString("lane %u").with(k.localIndex()),
              SIDE_EFFECT);
          return k.u32(1);
        });
    Validator.spirvTools(optimized(), TargetEnv.VULKAN_1_2, Set.of()).orThrow();
    assertThat(Lowerings.text(optimized())).contains("NonSemantic.DebugPrintf", "lane %u");
  }

  @Test
  void aTerminatorEndsItsRegion() {
    IrFunction stop =
        m.procedure(
            "stop",
            List.of(),
            f -> {
              raw.run(RawInstruction.of(Op.TerminateInvocation), SIDE_EFFECT);
              assertThat(f.hasEnded()).isTrue();
            });
    m.fragmentShader(
        "main", k -> k.ifThen(k.input("x", 0, Type.F32).load().lt(0), () -> k.invoke(stop)));
    for (Verified verified :
        List.of(m.verify().optimize(), m.verify().run(Optimization.values()))) {
      assertThat(
              Lowerings.text(
                  Lowerings.checked(verified.lower(TargetEnv.VULKAN_1_1), TargetEnv.VULKAN_1_1)))
          .contains("OpTerminateInvocation");
    }
  }

  @Test
  void aDeviceNamesWhatItLacks() {
    Pointer multiprocessor =
        raw.builtIn(dev.jspirv.spirv.grammar.BuiltIn.SMIDNV, Type.U32, Storage.INPUT);
    kernel(k -> multiprocessor.load());
    assertThatThrownBy(this::results).hasMessageContaining("needs shaderSMBuiltins, which");
  }

  @Test
  void uniformityFollowsTheDeclaredEffects() {
    m.entryPoint(
        "main",
        4,
        1,
        1,
        k -> {
          RawInstruction copy = RawInstruction.of(Op.CopyObject);
          k.ifThen(raw.value(copy.with(k.bool(true)), Type.BOOL, PURE), k::barrier);
          k.at(Location.of("a", 1))
              .ifThen(raw.value(copy.with(k.bool(true)), Type.BOOL, VARIES), k::barrier);
          Pointer flag = k.variable("flag", Type.BOOL);
          raw.run(RawInstruction.of(Op.Store).with(flag, k.localIndex().eq(0)), WRITES);
          k.at(Location.of("a", 2)).ifThen(flag.load(), k::barrier);
          Runnable together =
              () -> raw.run(RawInstruction.of(Op.Nop), RawEffect.NEEDS_UNIFORM_SUBGROUP);
          k.ifThen(k.subgroup().id().eq(0), together);
          k.ifThen(k.subgroup().any(flag.load()), together);
          k.at(Location.of("a", 3)).ifThen(k.subgroup().elect(), together);
        });
    assertThat(m.check()).map(diagnostic -> diagnostic.location().line()).containsExactly(1, 2, 3);
  }

  @Test
  void misuseIsRefusedAtItsCall() {
    Pointer fixed = m.uniform("fixed", Type.U32);
    kernel(
        k -> {
          Value one = k.at(Location.of("a.src", 7)).u32(1);
          Map<String, ThrowingCallable> refusals =
              Map.of(
                  "OpIAdd", () -> raw.value(RawInstruction.of(Op.IAdd).with(one), Type.U32, PURE),
                  "OpISub",
                      () ->
                          raw.value(
                              RawInstruction.of(Op.ISub).with(one).with(Operand.of("x")),
                              Type.U32,
                              PURE),
                  "has a result, given OpNop",
                      () -> raw.value(RawInstruction.of(Op.Nop), Type.U32, SIDE_EFFECT),
                  "PURE alone", () -> raw.run(RawInstruction.of(Op.Nop), PURE),
                  "no declaration or control flow",
                      () -> raw.run(RawInstruction.of(Op.Return), SIDE_EFFECT),
                  "a writable pointer",
                      () -> raw.run(RawInstruction.of(Op.Store).with(fixed, one), WRITES),
                  "this module has declared",
                      () -> raw.value(RawInstruction.of(Op.Undef), new Type.Raw("foreign"), PURE),
                  "the result of an operation",
                      () -> raw.decorate(one, RawInstruction.of(Decoration.RelaxedPrecision)),
                  "a whole variable",
                      () -> raw.decorate(out.at(0), RawInstruction.of(Decoration.Volatile)),
                  "an execution mode",
                      () -> raw.executionMode(RawInstruction.of(Decoration.Volatile)));
          refusals.forEach(
              (words, call) ->
                  assertThatThrownBy(call)
                      .isInstanceOf(IrException.class)
                      .hasMessageStartingWith("a.src:7: ")
                      .hasMessageContaining(words));
          return one;
        });
    assertThat(m.dump()).doesNotContain("Op");
    assertThatThrownBy(() -> RawInstruction.of(Op.CopyObject).with(new Id(1)))
        .isInstanceOf(IrException.class);
  }

  @Test
  void scopesAndSemanticsBecomeConstants() {
    Operand semantics =
        Operand.of(Set.of(MemorySemantics.AcquireRelease, MemorySemantics.UniformMemory));
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k ->
            raw.run(
                RawInstruction.of(Op.MemoryBarrier).with(Scope.Device).with(semantics),
                RawEffect.SIDE_EFFECT));
    Lowered lowered = m.verify().lower(TargetEnv.VULKAN_1_1);
    Validator.validate(lowered).orThrow();
    assertThat(Lowerings.text(lowered)).contains("OpMemoryBarrier %uint_1 %uint_72");
  }

  @Test
  void vulkansNameForAnExtensionIsRefused() {
    assertThatThrownBy(() -> raw.extension("VK_KHR_shader_clock"))
        .hasMessageContaining("starts with SPV_");
  }
}
