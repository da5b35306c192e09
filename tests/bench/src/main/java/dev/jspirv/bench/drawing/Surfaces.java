package dev.jspirv.bench.drawing;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.Vertex;
import dev.jspirv.shader.VertexShader;

/** Two fragment shaders that cover the target. Each has a GLSL twin of its name. */
final class Surfaces {
  private static final Float3 SUN = new Float3(0.48f, 0.64f, -0.6f);

  record Varyings(@Position Float4 clip, Float2 uv) {}

  record Light(Float3 place, Float3 colour) {}

  private Surfaces() {}

  @VertexShader
  static Varyings cover(Vertex at) {
    Float2 uv = new Float2(at.index() & 2, at.index() << 1 & 2);
    return new Varyings(uv.times(2).minus(1).extend(0).extend(1), uv);
  }

  /** Blinn-Phong, with a texture and a map of normals. */
  @FragmentShader
  static Float4 lit(
      Varyings in,
      Texture2D albedo,
      Texture2D bumps,
      Sampler filtering,
      Light[] lights,
      Float3 eye) {
    Float3 base = albedo.sample(filtering, in.uv().times(6)).xyz();
    Float3 normal =
        bumps
            .sample(filtering, in.uv().times(3))
            .xyz()
            .plus(new Float3(-0.5f, -0.5f, 1))
            .normalize();
    Float3 place = in.uv().extend(0);
    Float3 toEye = eye.minus(place).normalize();
    Float3 sum = base.times(0.05f);
    for (Light light : lights) {
      Float3 toLight = light.place().minus(place);
      Float3 direction = toLight.normalize();
      float diffuse = Math.max(normal.dot(direction), 0);
      float specular =
          ShaderMath.pow(Math.max(normal.dot(direction.plus(toEye).normalize()), 0), 48);
      sum =
          sum.plus(
              base.times(diffuse)
                  .plus(specular)
                  .times(light.colour())
                  .dividedBy(1 + 20 * toLight.dot(toLight)));
    }
    return sum.pow(1 / 2.2f).extend(1);
  }

  /** Sphere tracing, with soft shadows and fog. */
  @FragmentShader
  static Float4 march(Varyings in, Float3 eye) {
    Float3 ray = new Float3((in.uv().x() - 0.5f) * 1.78f, 0.2f - in.uv().y(), 1).normalize();
    float travelled = 0;
    for (int i = 0; i < 96; i++) {
      float room = scene(eye.plus(ray.times(travelled)));
      if (room < 0.001f * travelled || travelled > 20) break;
      travelled += room;
    }
    Float3 p = eye.plus(ray.times(travelled));
    Float3 beside =
        new Float3(
            scene(p.plus(new Float3(0.002f, 0, 0))),
            scene(p.plus(new Float3(0, 0.002f, 0))),
            scene(p.plus(new Float3(0, 0, 0.002f))));
    Float3 normal = beside.minus(scene(p)).normalize();
    float shade = 1;
    for (int i = 1; i <= 12; i++) {
      shade = Math.min(shade, 8 * scene(p.plus(SUN.times(0.05f * i))) / (0.05f * i));
    }
    float light = 0.15f + Math.max(normal.dot(SUN), 0) * ShaderMath.saturate(shade);
    return new Float3(0.6f, 0.7f, 0.9f)
        .mix(new Float3(1, 0.8f, 0.6f).times(light), ShaderMath.exp(-0.02f * travelled * travelled))
        .extend(1);
  }

  /** The distance to a floor with rows of balls that melt into boxes. */
  private static float scene(Float3 p) {
    Float3 q = new Float3(ShaderMath.fract(p.x()) - 0.5f, p.y(), ShaderMath.fract(p.z()) - 0.5f);
    float ball = q.minus(new Float3(0, 0.3f, 0)).length() - 0.2f;
    float box = q.abs().minus(0.18f).atLeast(0).length() - 0.02f;
    float h = ShaderMath.saturate(0.5f + 5 * (box - ball));
    return Math.min(ShaderMath.mix(box, ball, h) - 0.1f * h * (1 - h), p.y() + 0.2f);
  }
}
