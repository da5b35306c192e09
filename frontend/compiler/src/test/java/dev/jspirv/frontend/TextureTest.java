package dev.jspirv.frontend;

import dev.jspirv.frontend.Canvas.Screen;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Texture2DArray;
import dev.jspirv.shader.TextureCube;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Textures of every shape give on a device what they give on the JVM. */
class TextureTest {
  /** Devices filter with weights of 8 bits, and find a level with fewer. */
  private static final float TOLERANCE = 0.02f;

  private static final Sampler LINEAR = new Sampler(Sampler.Filter.LINEAR, Sampler.Edge.CLAMP);

  private static Texture2D noise(int side, int seed) {
    Random random = new Random(seed);
    return Texture2D.of(
            side,
            side,
            (x, y) -> new Float4(random.nextFloat(), random.nextFloat(), random.nextFloat(), 1))
        .withMipLevels();
  }

  private static DeviceImage upload(Device device, ImageShape shape, Texture2D... layers) {
    DeviceImage image = device.image(TexelFormat.RGBA32F, shape.withAllLevels());
    for (int level = 0; level < layers[0].levels(); level++) {
      int side = layers[0].width() >> level;
      float[] channels = new float[4 * side * side * layers.length];
      for (int i = 0; i < channels.length / 4; i++) {
        Float4.store(
            channels, i, layers[i / (side * side)].fetch(i % side, i / side % side, level));
      }
      image.level(level).write(channels);
    }
    return image;
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float4 plane(Fragment at, Screen in, Texture2D image, Sampler sampler) {
    Float2 uv = in.uv().times(0.9f);
    return switch (at.pixel().y() % 4) {
      case 0 -> image.sampleLevel(sampler, uv, at.pixel().x() * 0.75f - 1);
      case 1 -> image.sampleGradients(sampler, uv, new Float2(0.25f, 0), new Float2(0, 0.125f));
      case 2 -> image.fetch(at.pixel().x(), at.pixel().y(), 1);
      default -> new Float4(image.width(), image.height(), image.levels(), 1);
    };
  }

  @Test
  void levelsAreChosenAndBlended() {
    Texture2D image = noise(16, 1);
    Canvas.agree(
        TextureTest.class,
        "plane",
        TOLERANCE,
        at -> plane(at, Canvas.screen(at), image, LINEAR),
        device -> List.of(upload(device, ImageShape.plane(16, 16), image), Sampling.LINEAR));
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float4 shrunk(Fragment at, Screen in, Texture2D image, Sampler sampler) {
    if (at.pixel().sum() % 3 == 0) at.discard();
    return image.sample(sampler, in.uv()).plus(image.sampleBiased(sampler, in.uv(), 1)).times(0.5f);
  }

  @Test
  void aFragmentReadsTheLevelThatSuitsItsPixelEvenAfterADiscard() {
    Texture2D image = noise(16, 2);
    Function<Fragment, Float4> expected =
        at ->
            at.pixel().sum() % 3 == 0
                ? Canvas.BLANK
                : image
                    .sampleLevel(LINEAR, Canvas.screen(at).uv(), 1)
                    .mix(image.sampleLevel(LINEAR, Canvas.screen(at).uv(), 2), 0.5f);
    Canvas.agree(
        TextureTest.class,
        "shrunk",
        TOLERANCE,
        expected,
        device -> List.of(upload(device, ImageShape.plane(16, 16), image), Sampling.LINEAR));
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float4 layered(Fragment at, Screen in, Texture2DArray layers, Sampler sampler) {
    Float4 near = layers.sample(sampler, in.uv(), at.pixel().x() - 2);
    return at.pixel().y() < 6
        ? near.mix(layers.sampleLevel(sampler, in.uv(), 1, 1), 0.5f)
        : new Float4(layers.width(), layers.height(), layers.layers(), layers.levels());
  }

  @Test
  void aLayerIsClampedToItsArray() {
    Texture2D[] layers = {noise(4, 3), noise(4, 4), noise(4, 5)};
    Canvas.agree(
        TextureTest.class,
        "layered",
        TOLERANCE,
        at -> layered(at, Canvas.screen(at), new Texture2DArray(layers), LINEAR),
        device -> List.of(upload(device, ImageShape.layers(4, 4, 3), layers), Sampling.LINEAR));
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float4 sky(Fragment at, Screen in, TextureCube cube, Sampler sampler) {
    Float2 angles = in.uv().times(new Float2(6.1f, 3));
    Float3 direction =
        new Float3(ShaderMath.cos(angles.x()), 0, ShaderMath.sin(angles.x()))
            .times(ShaderMath.sin(angles.y()))
            .plus(new Float3(0, ShaderMath.cos(angles.y()), 0));
    return cube.sampleLevel(sampler, direction.times(3), at.pixel().x() % 2)
        .xyz()
        .extend(cube.size() + cube.levels());
  }

  @Test
  void aCubeIsFilteredAcrossItsEdges() {
    Texture2D[] faces =
        IntStream.range(0, 6).mapToObj(seed -> noise(4, seed)).toArray(Texture2D[]::new);
    Canvas.agree(
        TextureTest.class,
        "sky",
        TOLERANCE,
        at -> sky(at, Canvas.screen(at), new TextureCube(faces), LINEAR),
        device -> List.of(upload(device, ImageShape.cube(4), faces), Sampling.LINEAR));
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float4 shadow(Screen in, Texture2D depths, Sampler sampler) {
    return Float4.all(in.uv().y() < 0.8f ? depths.compare(sampler, in.uv(), in.uv().x()) : 1);
  }

  @Test
  void depthsAreComparedAndThenBlended() {
    float[] depths = {0.2f, 0.9f, 0.5f, 0.4f};
    Texture2D map = Texture2D.of(2, 2, (x, y) -> Float4.all(depths[2 * y + x]));
    Canvas.agree(
        TextureTest.class,
        "shadow",
        TOLERANCE,
        at -> shadow(Canvas.screen(at), map, LINEAR.withComparison(Sampler.Comparison.LESS)),
        device ->
            List.of(
                device.image(TexelFormat.D32F, 2, 2).write(depths),
                Sampling.LINEAR.withComparison(DepthTest.LESS)));
  }
}
