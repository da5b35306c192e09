package dev.jspirv.vulkan.internal.opengl;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.abi.FeatureOrigin;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpExtInst;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import dev.jspirv.vulkan.internal.inspect.ReachableCode;
import java.util.List;
import java.util.Locale;

/** Refuses what GLSL 330 and GLSL ES 300 lack. spirv-cross would write much of it regardless. */
final class OpenGlLimits {
  private static final List<GlslStd450> LATER_FUNCTIONS =
      List.of(
          GlslStd450.FindILsb,
          GlslStd450.FindSMsb,
          GlslStd450.FindUMsb,
          GlslStd450.Frexp,
          GlslStd450.FrexpStruct,
          GlslStd450.Ldexp,
          GlslStd450.PackSnorm4x8,
          GlslStd450.PackUnorm4x8,
          GlslStd450.UnpackSnorm4x8,
          GlslStd450.UnpackUnorm4x8);

  /** Those that only GLSL ES 300 has. */
  private static final List<GlslStd450> PACKING_IN_PAIRS =
      List.of(
          GlslStd450.PackHalf2x16,
          GlslStd450.PackSnorm2x16,
          GlslStd450.PackUnorm2x16,
          GlslStd450.UnpackHalf2x16,
          GlslStd450.UnpackSnorm2x16,
          GlslStd450.UnpackUnorm2x16);

  private OpenGlLimits() {}

  static void require(SpirvModule module, EntryPoint entry, boolean es) {
    if (entry.model() != ExecutionModel.Vertex && entry.model() != ExecutionModel.Fragment) {
      throw new Untranslatable(
          "that version takes vertex and fragment shaders, and this is " + entry.model());
    }
    entry.bindings().forEach(binding -> requireResource(binding, es));
    for (DeviceFeature feature : DeviceFeature.neededBy(module)) {
      if (isHarmless(feature, es)) continue;
      throw new Untranslatable(
          "that version has nothing like "
              + feature
              + adviceFor(feature)
              + FeatureOrigin.of(module, feature)
                  .map(origin -> "\n  " + origin.describe())
                  .orElse(""));
    }
    ReachableCode code = new ReachableCode(module, entry.function());
    for (Instruction at : code.instructions()) {
      if (es
          && entry.model() == ExecutionModel.Fragment
          && indexesOutput(at, code.declarations())) {
        throw new Untranslatable(
            "that version takes only constants as indices into a fragment shader's outputs");
      }
      if (isLater(at.op())) {
        throw new Untranslatable("that version has nothing like " + at.op().spelling());
      }
      if (at.op() != Op.ExtInst) continue;
      requireNone(LATER_FUNCTIONS, new OpExtInst(at));
      if (!es) requireNone(PACKING_IN_PAIRS, new OpExtInst(at));
    }
  }

  private static void requireResource(Binding binding, boolean es) {
    String kind = binding.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    switch (binding.kind()) {
      case UNIFORM_BUFFER, SAMPLER, SAMPLED_IMAGE, COMBINED_IMAGE_SAMPLER -> {}
      default ->
          throw new Untranslatable(
              "`%s` is a %s, and that version has only uniforms, textures and attributes: fetch the data from a texture"
                  .formatted(binding.label(), kind));
    }
    if (es
        && binding.type() instanceof DataType.Image image
        && (image.multisampled() || image.dim() == Dim.Dim1D)) {
      throw new Untranslatable(
          "`%s` is a %s texture, and that version has none"
              .formatted(
                  binding.label(), image.multisampled() ? "multisampled" : "one-dimensional"));
    }
  }

  /** In Java, one literal without its {@code f} is enough to bring in numbers of 64 bits. */
  private static String adviceFor(DeviceFeature feature) {
    return feature == DeviceFeature.SHADER_FLOAT64 || feature == DeviceFeature.SHADER_INT64
        ? ": use no double or long. In Java, write 0.5f for 0.5, and ShaderMath.sin for Math.sin"
        : "";
  }

  /** Layouts fall away, and OpenGL has no say over special values. */
  private static boolean isHarmless(DeviceFeature feature, boolean es) {
    return switch (feature) {
      case SCALAR_BLOCK_LAYOUT,
          UNIFORM_BUFFER_STANDARD_LAYOUT,
          SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT32,
          SHADER_TERMINATE_INVOCATION,
          MAINTENANCE4 ->
          true;
      case SHADER_CLIP_DISTANCE -> !es;
      default -> false;
    };
  }

  private static boolean isLater(Op op) {
    return switch (op) {
      case BitCount, BitReverse, BitFieldInsert, BitFieldSExtract, BitFieldUExtract -> true;
      case IAddCarry, ISubBorrow, UMulExtended, SMulExtended, QuantizeToF16 -> true;
      case ImageGather, ImageDrefGather, ImageQueryLevels, ImageQueryLod, ImageQuerySamples -> true;
      default -> false;
    };
  }

  private static void requireNone(List<GlslStd450> functions, OpExtInst call) {
    for (GlslStd450 function : functions) {
      if (call.is(function)) throw new Untranslatable("that version has nothing like " + function);
    }
  }

  private static boolean indexesOutput(Instruction at, Declarations declarations) {
    return View.of(at) instanceof View.OpAccessChain chain
        && declarations.pointerType(chain.result()).is(StorageClass.Output)
        && chain.indexes().stream().anyMatch(index -> declarations.literal(index).isEmpty());
  }
}
