package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.ShaderStage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Sampled;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** Measures, fetches from and samples textures of every shape. */
final class TexturePlugins {
  private static final String FLOAT2 = "L" + Vocabulary.PACKAGE + "Float2;";
  private static final String COLOR = ")L" + Vocabulary.PACKAGE + "Float4;";

  /** One way to sample, given the coordinates and the arguments that follow them. */
  private interface Lookup {
    Value apply(PluginContext c, Sampled texture, Value at, List<Value> rest);
  }

  private TexturePlugins() {}

  static void register(Registration r) {
    String owner = r.owner();
    String point =
        switch (owner) {
          case Vocabulary.TEXTURE_CUBE, Vocabulary.TEXTURE_3D ->
              "L" + Vocabulary.PACKAGE + "Float3;";
          case Vocabulary.TEXTURE_ARRAY -> FLOAT2 + "I";
          default -> FLOAT2;
        };
    String sampler = "(L" + Vocabulary.SAMPLER + ";";
    r.add("levels", "()I", (c, call) -> levels(c, textureOf(call)));
    r.add("sample", sampler + point + COLOR, sampling(TexturePlugins::sample));
    r.add(
        "sampleLevel",
        sampler + point + "F" + COLOR,
        sampling((c, texture, at, rest) -> texture.sampleLevel(at, rest.getFirst())));
    if (owner.equals(Vocabulary.TEXTURE_3D)) {
      r.add("width", "()I", extent(0));
      r.add("height", "()I", extent(1));
      r.add("depth", "()I", extent(2));
      r.add("fetch", "(III" + COLOR, TexturePlugins::fetch);
      return;
    }
    r.add(
        "compare",
        sampler + point + "F)F",
        sampling((c, texture, at, rest) -> texture.compareFirstLevel(at, rest.getFirst())));
    if (owner.equals(Vocabulary.TEXTURE_CUBE)) {
      r.add("size", "()I", extent(0));
      return;
    }
    r.add("width", "()I", extent(0));
    r.add("height", "()I", extent(1));
    r.add(
        "sampleGradients",
        sampler + point + FLOAT2 + FLOAT2 + COLOR,
        sampling((c, texture, at, rest) -> texture.sampleGradients(at, rest.get(0), rest.get(1))));
    if (owner.equals(Vocabulary.TEXTURE_ARRAY)) {
      r.add("layers", "()I", extent(2));
      return;
    }
    r.add("sample", sampler + "FF" + COLOR, sampling(TexturePlugins::sample));
    r.add("sampleBiased", sampler + point + "F" + COLOR, sampling(TexturePlugins::sample));
    r.add("fetch", "(II" + COLOR, TexturePlugins::fetch);
    r.add("fetch", "(III" + COLOR, TexturePlugins::fetchFromLevel);
  }

  private static Pointer textureOf(Call call) {
    return ImagePlugins.variableOf(call.argument(0), call);
  }

  private static Plugin extent(int axis) {
    return (c, call) -> ImagePlugins.extent(c, textureOf(call), axis);
  }

  private static Scalar levels(PluginContext c, Pointer texture) {
    return c.scalars().integer(texture.imageLevels(), new Range(1, Integer.SIZE));
  }

  private static Val fetch(PluginContext c, Call call) {
    Pointer texture = textureOf(call);
    return color(
        c, texture.imageFetch(ImagePlugins.coordinates(c, texture, call), c.code().i32(0)));
  }

  private static Val fetchFromLevel(PluginContext c, Call call) {
    Pointer texture = textureOf(call);
    Value level = c.faults().checkIndex(call.scalar(3), levels(c, texture)).value();
    Value size = texture.imageSize(level);
    Range positive = new Range(1, Integer.MAX_VALUE);
    Scalar x =
        ImagePlugins.checked(c, call.scalar(1), c.scalars().integer(size.x(), positive), "width");
    Scalar y =
        ImagePlugins.checked(c, call.scalar(2), c.scalars().integer(size.y(), positive), "height");
    return color(c, texture.imageFetch(c.code().vector(x.value(), y.value()), level));
  }

  /**
   * With a bias, if there is an argument left. Only a fragment has neighbours to find a level by.
   */
  private static Value sample(PluginContext c, Sampled texture, Value at, List<Value> bias) {
    if (c.emit().stage() != ShaderStage.FRAGMENT) {
      return texture.sampleLevel(at, bias.isEmpty() ? c.code().f32(0) : bias.getFirst());
    }
    c.faults().noteMeeting();
    return bias.isEmpty() ? texture.sample(at) : texture.sampleBiased(at, bias.getFirst());
  }

  private static Plugin sampling(Lookup lookup) {
    return (c, call) -> {
      Pointer texture = textureOf(call);
      if (c.instances().isMissing(call.argument(1))) {
        return c.scalars().placeholder(call.returnType());
      }
      Pointer sampler = ImagePlugins.variableOf(call.argument(1), call);
      List<Value> operands = new ArrayList<>();
      org.objectweb.asm.Type[] types = org.objectweb.asm.Type.getArgumentTypes(call.descriptor());
      for (int i = 1; i < types.length; i++) {
        Value operand =
            c.instances().valueOf(c.storedTypes().of(types[i], false), call.argument(i + 1));
        operands.add(operand.type() == Type.I32 ? operand.convert(Type.F32) : operand);
      }
      // The coordinates are one vector, or else two arguments: u and v, or a point and a layer.
      int parts =
          operands.getFirst().type() == Type.F32 || call.owner().equals(Vocabulary.TEXTURE_ARRAY)
              ? 2
              : 1;
      Value at =
          parts == 1 ? operands.getFirst() : c.code().vector(operands.get(0), operands.get(1));
      Value result =
          lookup.apply(c, texture.sampledBy(sampler), at, operands.subList(parts, operands.size()));
      return result.type() == Type.F32 ? new Scalar(JavaKind.FLOAT, result) : color(c, result);
    };
  }

  private static Val color(PluginContext c, Value texel) {
    return c.storedTypes().read(c.vector("Float4"), texel);
  }
}
