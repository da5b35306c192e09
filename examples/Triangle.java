import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DrawProgram;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/**
 * A vertex shader and a fragment shader draw one triangle to triangle.png.
 *
 * <pre>jspirv java Triangle.java</pre>
 */
public final class Triangle {
  private static final int SIDE = 256;

  /** Clip space runs from -1 to 1, with y downward. */
  private static final Corner[] CORNERS = {
    new Corner(new Float2(0, -0.8f), new Float3(1, 0, 0)),
    new Corner(new Float2(-0.9f, 0.8f), new Float3(0, 1, 0)),
    new Corner(new Float2(0.9f, 0.8f), new Float3(0, 0, 1))
  };

  private Triangle() {}

  /** What the buffer holds for each vertex. */
  public record Corner(Float2 at, Float3 colour) {}

  /** What is interpolated from the corners to each pixel. */
  public record Varyings(@Position Float4 clip, Float3 colour) {}

  @VertexShader
  public static Varyings place(@Attributes Corner corner) {
    return new Varyings(corner.at().extend(0).extend(1), corner.colour());
  }

  @FragmentShader
  public static Float4 shade(Varyings in) {
    return in.colour().toSrgb().extend(1);
  }

  public static void main(String[] args) throws IOException {
    BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    try (Device device = Device.auto()) {
      DrawProgram program = device.drawProgram(new KernelCompiler().compileShaders(Triangle.class));
      DeviceImage target = device.image(TexelFormat.RGBA8, SIDE, SIDE);
      program.vertices(3).attributes(device.upload(CORNERS)).into(target).run();
      picture.setRGB(0, 0, SIDE, SIDE, target.readArgb(), 0, SIDE);
    }
    ImageIO.write(picture, "png", new File("triangle.png"));
    System.out.println("wrote triangle.png");

    // A stage is an ordinary method too. The middle is half way from the top corner to the base.
    Float4 middle = shade(new Varyings(Float4.all(0), new Float3(0.5f, 0.25f, 0.25f)));
    int red = picture.getRGB(SIDE / 2, SIDE / 2) >> 16 & 0xFF;
    if (Math.abs(red - 255 * middle.x()) > 2) {
      throw new AssertionError("the middle's red is " + red);
    }
    System.out.println("checked: the middle has the colour that the JVM gives it");
  }
}
