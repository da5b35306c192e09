package sample;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.VertexShader;

/** The Maven plugin compiles these. */
final class Shaders {
  record Corner(Float2 at) {}

  record Varyings(@Position Float4 clip) {}

  private Shaders() {}

  /** Scales a triangle about the top left corner of the picture. */
  @Kernel
  static void grow(Invocation at, float[] corners, float factor) {
    int i = at.globalId().x();
    corners[i] = (corners[i] + 1) * factor - 1;
  }

  @VertexShader
  static Varyings place(@Attributes Corner corner) {
    return new Varyings(corner.at().extend(0).extend(1));
  }

  @FragmentShader
  static Float4 shade(Varyings in, long rgb) {
    return new Float4(rgb >> 32 & 1, rgb >> 16 & 1, rgb & 1, 1);
  }
}
