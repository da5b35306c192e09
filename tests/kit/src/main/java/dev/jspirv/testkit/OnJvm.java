package dev.jspirv.testkit;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Sampling;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a pass as the Java method that it was compiled from. */
final class OnJvm {
  private OnJvm() {}

  static Map<String, Object> run(PassRecord pass) {
    if (!(pass.module() instanceof CompiledKernel compiled)) {
      throw new IllegalArgumentException("the JVM runs Java kernels alone, and this is a module");
    }
    Method method = compiled.method().load();
    JvmKernel kernel = prepare(pass, method);
    Map<String, Object> values = new LinkedHashMap<>(pass.arguments());
    values.replaceAll(
        (name, value) -> value instanceof Picture p ? toImage(p) : AnyArray.copy(value));

    List<Object> arguments = new ArrayList<>();
    for (Parameter parameter : kernel.parameters()) {
      String name =
          compiled
              .method()
              .parameterNames()
              .get(List.of(method.getParameters()).indexOf(parameter));
      Object value = values.get(ArgumentNames.givenAs(pass, name));
      if (value == null) {
        throw new IllegalArgumentException(pass.name() + " got no argument for " + name);
      }
      if (value instanceof Sampling sampling) value = toSampler(sampling);
      boolean sampled = parameter.getType() == Texture2D.class;
      arguments.add(sampled && value instanceof Image2D image ? new Texture2D(image) : value);
    }
    kernel.run(arguments.toArray());
    values.replaceAll((name, value) -> value instanceof Image2D image ? toPicture(image) : value);
    return values;
  }

  private static JvmKernel prepare(PassRecord pass, Method method) {
    JvmKernel kernel = JvmKernel.of(method);
    for (Map.Entry<String, Object> constant : pass.constants().entrySet()) {
      kernel = kernel.withConstant(constant.getKey(), constant.getValue());
    }
    PassRecord.Size size = pass.requiredSize();
    int x = Math.toIntExact(size.extent().x());
    int y = Math.toIntExact(size.extent().y());
    int z = Math.toIntExact(size.extent().z());
    return size.inGroups() ? kernel.groups(x, y, z) : kernel.threads(x, y, z);
  }

  private static Sampler toSampler(Sampling sampling) {
    if (sampling.u() != sampling.v() || sampling.u() == Sampling.Edge.ZERO) {
      throw new IllegalArgumentException("the JVM has no sampler like " + sampling);
    }
    return new Sampler(
        Sampler.Filter.valueOf(sampling.filter().name()),
        Sampler.Edge.valueOf(sampling.u().name()));
  }

  private static Image2D toImage(Picture picture) {
    Image2D image = new Image2D(picture.width(), picture.height(), TexelFormat.RGBA8);
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        image.store(x, y, swapRedAndBlue(ShaderMath.unpackUnorm4x8(picture.argb(x, y))));
      }
    }
    return image;
  }

  private static Picture toPicture(Image2D image) {
    return Picture.of(
        image.width(),
        image.height(),
        (x, y) -> ShaderMath.packUnorm4x8(swapRedAndBlue(image.load(x, y))));
  }

  /** Packing puts the first channel lowest, where ARGB has blue. */
  private static Float4 swapRedAndBlue(Float4 texel) {
    return new Float4(texel.z(), texel.y(), texel.x(), texel.w());
  }
}
