package dev.jspirv.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What a stage does not allow is refused at the call that asks for it. */
class ShaderRefusalTest {
  private final IrModule m = new IrModule();

  private void vertexRefuses(String message, Consumer<Code> body) {
    assertThatThrownBy(() -> m.vertexShader("main", body))
        .isInstanceOf(IrException.class)
        .hasMessageContaining(message);
  }

  private void fragmentRefuses(String message, Consumer<Code> body) {
    assertThatThrownBy(() -> m.fragmentShader("main", body))
        .isInstanceOf(IrException.class)
        .hasMessageContaining(message);
  }

  @Test
  void operationsOfOtherStages() {
    Pointer shared = m.workgroup("shared", Type.U32);
    Pointer count = m.buffer("count", Type.U32);
    Pointer image =
        m.image(
            "image",
            new Type.CombinedImageSampler(new Type.SampledImage(Type.Dimension.D1, Type.F32)));
    List<Consumer<Code>> ofKernels =
        List.of(
            Code::barrier,
            Code::globalId,
            Code::workgroupSize,
            k -> shared.load(),
            k -> k.subgroup().elect(),
            k -> k.subgroup().barrier(),
            k -> k.memoryBarrier(Scope.WORKGROUP, Ordering.RELEASE, Memory.BUFFER),
            k -> count.atomicLoad(Scope.WORKGROUP, Ordering.RELAXED));
    for (Consumer<Code> body : ofKernels) {
      vertexRefuses("expected an entry point of the stages [COMPUTE], given VERTEX", body);
      fragmentRefuses("expected an entry point of the stages [COMPUTE], given FRAGMENT", body);
    }
    List<Consumer<Code>> ofFragments =
        List.of(
            Code::discard,
            k -> k.derivative(Derivative.X, k.f32(1)),
            k -> image.sampled().sample(k.f32(1)),
            k -> image.sampled().compare(k.f32(1), k.f32(1)),
            k -> k.builtIn(BuiltIn.FRAG_COORD),
            k -> m.output(BuiltIn.FRAG_DEPTH).store(1.0));
    for (Consumer<Code> body : ofFragments) {
      vertexRefuses("[FRAGMENT], given VERTEX", body);
      IrFunction inner = m.procedure("inner", List.of(), body);
      IrFunction outer = m.procedure("outer", List.of(), k -> k.invoke(inner));
      vertexRefuses(
          "outer: expected an entry point of the stages [FRAGMENT]", k -> k.invoke(outer));
    }
    fragmentRefuses("[VERTEX], given FRAGMENT", k -> k.builtIn(BuiltIn.VERTEX_INDEX));
    vertexRefuses("expected an INPUT, given POSITION", k -> k.builtIn(BuiltIn.POSITION));
  }

  @Test
  void interfacesThatVulkanForbids() {
    Type matrix = Type.matrix(Type.F32, 4, 4);
    fragmentRefuses("input id: expected FLAT", k -> k.input("id", 0, Type.I32));
    fragmentRefuses(
        "expected f32, i32, u32 or a vector of them, given mat4x4",
        k -> k.output("color", 0, matrix));
    fragmentRefuses(
        "expected no interpolation", k -> k.output("color", 0, Type.F32, Interpolation.FLAT));
    vertexRefuses("expected no interpolation", k -> k.input("at", 0, Type.F32, Interpolation.FLAT));
    vertexRefuses("given bool", k -> k.output("seen", 0, Type.BOOL));
    vertexRefuses("locations from 0 to 1023", k -> k.input("model", 1021, matrix));
    vertexRefuses("a writable pointer", k -> k.input("at", 0, Type.F32).store(1.0));
    vertexRefuses(
        "a free location, given 3, which @model has",
        k -> {
          k.input("model", 0, matrix);
          k.input("uv", 3, Type.F32);
        });
    vertexRefuses(
        "pass it as an argument",
        k -> {
          Pointer at = k.input("at", 0, Type.F32);
          m.procedure("helper", List.of(), inner -> at.load());
        });
    assertThatThrownBy(() -> m.entryPoint("main", 1, 1, 1, k -> k.input("at", 0, Type.F32)))
        .hasMessageContaining("the body of a vertex or fragment entry point");
  }

  @Test
  void aDerivativeNeedsItsWholeQuad() {
    IrFunction clip =
        m.procedure(
            "clip",
            List.of(Parameter.value("alpha", Type.F32)),
            k -> k.ifThen(k.parameter(0).lt(0.5), k::discard));
    Pointer fade = m.pushConstants("fade", Type.F32);
    m.fragmentShader(
        "fine",
        k -> {
          Value x = k.input("x", 0, Type.F32).load();
          k.invoke(clip, fade.load());
          k.ifThen(fade.load().gt(0.0), () -> k.derivative(Derivative.X, x));
          k.invoke(clip, x);
        });
    assertThat(m.check()).isEmpty();
    m.fragmentShader(
        "flat",
        k ->
            k.ifThen(
                k.input("id", 0, Type.I32, Interpolation.FLAT).load().eq(0),
                () -> k.derivative(Derivative.X, k.f32(1))));
    m.fragmentShader(
        "discarded",
        k -> {
          k.ifThen(k.builtIn(BuiltIn.FRONT_FACING), k::discard);
          k.derivative(Derivative.X, k.f32(1));
        });
    m.fragmentShader(
        "discardedInside",
        k -> {
          k.invoke(clip, k.input("x", 0, Type.F32).load());
          k.derivative(Derivative.X, k.f32(1));
        });
    assertThat(m.check()).hasSize(3).allMatch(each -> each.message().contains("derivative"));
  }
}
