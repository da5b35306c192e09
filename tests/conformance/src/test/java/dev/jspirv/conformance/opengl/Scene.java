package dev.jspirv.conformance.opengl;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Matrix4;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.kernel.Uniform;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.Flat;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.Vertex;
import dev.jspirv.shader.VertexShader;

/** Two textured triangles that cross in depth, with all that OpenGL counts differently. */
final class Scene {
  static final int WIDTH = 48;
  static final int HEIGHT = 32;

  record Corner(Float3 at, Float2 uv) {}

  record Light(Float3 colour, float strength) {}

  record Varyings(@Position Float4 clip, Float2 uv, @Flat float instance) {}

  /** The first corner is nearer than the near plane, and the last farther than the far one. */
  static final float[] CORNERS = {
    -0.9f, -0.8f, -0.3f, 0, 0, -0.7f, 0.9f, 0.5f, 0, 1, 0.9f, -0.4f, 1.2f, 1, 0.2f
  };

  static final int[] TEXELS = {0xFF0000FF, 0xFF00FF00, 0xFFFF0000, 0xFFFFFFFF};
  static final float[] CAMERA = {1, 0.1f, 0, 0.1f, 0, 1, 0, 0.2f, 0, 0, 1, 0, 0.05f, 0, 0, 1};
  static final Light LIGHT = new Light(new Float3(1, 0.5f, 0.8f), 0.6f);

  private Scene() {}

  @VertexShader
  static Varyings place(Vertex at, @Attributes Corner corner, Matrix4 camera) {
    Float3 p = corner.at();
    Float4 world = at.instance() == 0 ? p.extend(1) : new Float4(p.x(), 0.1f - p.y(), 1 - p.z(), 1);
    return new Varyings(camera.times(world), corner.uv(), (float) at.instance());
  }

  @FragmentShader
  static Float4 shade(
      Fragment at, Varyings in, Texture2D image, Sampler sampler, @Uniform Light light) {
    Float4 texel = image.sample(sampler, in.uv().x(), in.uv().y());
    float slope = 4 * at.dy(in.uv().y());
    float row = at.position().y() / HEIGHT / image.width();
    Float3 lit = light.colour().times(light.strength());
    return new Float4(
        texel.x() * lit.x() + row + in.instance() / 8,
        texel.y() * lit.y() + 0.3f + slope,
        texel.z() * lit.z() + (at.frontFacing() ? 0.4f : 0),
        at.position().z());
  }
}
