package dev.jspirv.conformance.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Derivative;
import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Sampled;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Vertex and fragment entry points, under the eyes of SPIRV-Tools and spirv-cross. */
class ShaderLoweringTest {
  private static final Type VEC4 = Type.vector(Type.F32, 4);

  private final IrModule m = new IrModule();

  @Test
  void everyBuiltInAndInterpolationInOneModuleWithAKernel() {
    Value width = m.specConstant("width", 0, m.u32(8));
    m.vertexShader(
        "place",
        k -> {
          touchBuiltIns(k, ExecutionModel.Vertex);
          k.input("unused", 7, Type.I32);
          Value model = k.input("model", 0, Type.matrix(Type.F32, 4, 4)).load();
          int location = 0;
          for (Interpolation how : Interpolation.values()) {
            k.output("out", location++, VEC4, how).store(model.at(1));
          }
        });
    m.entryPoint("move", width, m.u32(1), m.u32(1), k -> k.variable("size", k.workgroupSize()));
    m.fragmentShader(
        "shade",
        k -> {
          touchBuiltIns(k, ExecutionModel.Fragment);
          Pointer color = k.output("color", 0, VEC4);
          int location = 0;
          for (Interpolation how : Interpolation.values()) {
            color.store(k.input("in", location++, VEC4, how).load());
          }
          for (Derivative kind : Derivative.values()) color.store(k.derivative(kind, color.load()));
          k.output("id", 1, Type.U32)
              .store(k.input("id", location, Type.U32, Interpolation.FLAT).load());
          k.ifThen(color.at(3).load().lt(0.5), k::discard);
        });
    Lowered lowered = Lowerings.valid(m);
    assertThat(lowered.features()).isEmpty();
    assertThat(Lowerings.text(lowered))
        .contains("DepthReplacing", "OriginUpperLeft", "OpKill", "%unused Location 7");
  }

  private void touchBuiltIns(Code k, ExecutionModel stage) {
    for (BuiltIn which : BuiltIn.values()) {
      if (which.stage() != stage) continue;
      if (which.storage() == Storage.INPUT) k.variable("builtIn", k.builtIn(which));
      else m.output(which).store(k.zero(which.type()));
    }
  }

  @Test
  void everyWayOfSamplingEveryShape() {
    Pointer sampler = m.image("sampler", new Type.Sampler());
    m.fragmentShader(
        "main",
        k -> {
          for (Type.Dimension dimension : Type.Dimension.values()) {
            Type.SampledImage type = new Type.SampledImage(dimension, Type.F32);
            int axes = dimension.coordinates() - (dimension == Type.Dimension.D2_ARRAY ? 1 : 0);
            Value at = floats(k, dimension.coordinates());
            for (boolean combined : List.of(false, true)) {
              Type handle = combined ? new Type.CombinedImageSampler(type) : type;
              Pointer image = m.image("colors", handle);
              Sampled colors = combined ? image.sampled() : image.sampledBy(sampler);
              k.variable(
                  "color",
                  colors
                      .sample(at)
                      .add(colors.sampleBiased(at, k.f32(1)))
                      .add(colors.sampleLevel(at, k.f32(1)))
                      .add(colors.sampleGradients(at, floats(k, axes), floats(k, axes))));
              k.variable(
                  "size", image.imageSize(image.imageLevels().sub(1)).add(image.imageSize()));
              if (dimension == Type.Dimension.D3) continue;
              Pointer other = m.image("depths", handle);
              Sampled depths =
                  combined
                      ? other.sampled()
                      : other.sampledBy(m.image("comparing", new Type.Sampler()));
              k.variable(
                  "lit",
                  depths.compare(at, k.f32(0.5f)).add(depths.compareFirstLevel(at, k.f32(0.5f))));
            }
          }
        });
    assertThat(Lowerings.valid(m).features()).isEmpty();
  }

  private static Value floats(Code k, int count) {
    Value x = k.builtIn(BuiltIn.FRAG_COORD).x();
    return count == 1 ? x : x.splat(count);
  }

  @Test
  void aWrittenBufferNeedsItsStagesFeature() {
    Pointer counts = m.buffer("counts", Lowerings.INTS);
    Pointer table = m.buffer("table", Lowerings.INTS);
    m.vertexShader("place", k -> k.output("id", 0, Type.I32).store(table.at(0).load()));
    m.fragmentShader("shade", k -> counts.at(0).atomicAdd(1));
    assertThat(Lowerings.valid(m).features())
        .containsExactly(DeviceFeature.FRAGMENT_STORES_AND_ATOMICS);
  }

  @Test
  void pushConstantsCanFollowAnotherStages() {
    Pointer block =
        m.pushConstants(
            "parameters",
            Type.struct("Parameters", Type.field("time", Type.F32), Type.field("tint", VEC4)),
            68);
    m.fragmentShader("main", k -> k.output("color", 0, VEC4).store(block.load().field("tint")));
    assertThat(Lowerings.text(Lowerings.valid(m))).contains("0 Offset 68", "1 Offset 80");
  }
}
