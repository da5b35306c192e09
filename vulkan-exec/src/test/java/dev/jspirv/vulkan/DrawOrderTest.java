package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.Pictures.COVER;
import static dev.jspirv.vulkan.Pictures.PAINT;
import static dev.jspirv.vulkan.Pictures.RED;
import static dev.jspirv.vulkan.Pictures.canvas;
import static dev.jspirv.vulkan.Pictures.fragment;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.internal.backend.Backend;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.driver.graphics.RenderPassSpan;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which draws share a render pass, and that sharing changes no result. */
class DrawOrderTest {
  private static final SpirvModule MIX =
      fragment(
          """
      layout(binding = 0) uniform sampler2D source;
      layout(binding = 1) readonly buffer Cell { float cell; };
      layout(location = 0) out vec4 color;
      void main() { color = vec4(texelFetch(source, ivec2(0), 0).gbr, 1) + cell; }
      """);

  private static final SpirvModule GATHER =
      Shaders.glsl(
          """
      layout(binding = 0) uniform sampler2D source;
      layout(binding = 1) buffer Cell { float cell; };
      void main() { cell = mod(cell + texelFetch(source, ivec2(0), 0).r + 1, 7); }
      """);

  @Test
  void drawsAndTheirClearsShareAPassBehindOneBarrier() {
    List<Command> recorded = new ArrayList<>();
    try (Device device = new Device(spy(recorded), Optional.empty())) {
      DeviceImage picture = canvas(device);
      DeviceImage other = canvas(device);
      DeviceImage depth = device.image(TexelFormat.D16, 4, 4);
      DeviceFloats cell = device.floats(1);
      Draw paint = device.drawProgram(COVER, PAINT).vertices(3).args(0f, RED);
      Draw mix =
          device
              .drawProgram(COVER, MIX)
              .vertices(3)
              .args(0f, other.sampledBy(Sampling.NEAREST), cell);
      device
          .sequence()
          .fill(cell, 1)
          .clear(other)
          .clear(depth)
          .clear(picture)
          .draw(paint.into(picture, depth))
          .draw(mix.into(picture, depth))
          .draw(paint.into(other))
          .run();
    }
    assertThat(recorded)
        .extracting(command -> command.getClass().getSimpleName())
        .containsExactly(
            "Fill", "Clear", "Barrier", "Clear", "Clear", "Draw", "Draw", "Barrier", "Draw");
    assertThat(RenderPassSpan.allOf(recorded))
        .extracting(span -> List.of(span.first(), span.end(), span.clears().size()))
        .containsExactly(List.of(3, 7, 2), List.of(8, 9, 0));
  }

  /** Under the validation layer, a missing barrier or a wrong layout fails it too. */
  @OnDevices.Drivers
  void aSequenceGivesWhatItsPassesGiveOneByOne(Device device) {
    DrawProgram mix = device.drawProgram(COVER, MIX);
    Program gather = device.program(GATHER);
    for (int seed = 0; seed < 6; seed++) {
      assertThat(outcome(mix, gather, new Random(seed), true))
          .as("seed %d", seed)
          .isEqualTo(outcome(mix, gather, new Random(seed), false));
    }
  }

  private static List<String> outcome(
      DrawProgram mix, Program gather, Random random, boolean together) {
    Device device = mix.device();
    DeviceImage layers = device.image(TexelFormat.RGBA16F, ImageShape.layers(1, 1, 2));
    List<DeviceImage> images =
        List.of(layers.layer(0), layers.layer(1), device.image(TexelFormat.RGBA16F, 1, 1));
    DeviceImage depth = device.image(TexelFormat.D16, 1, 1);
    DeviceFloats cell = device.floats(1);
    Sequence passes = device.sequence();
    int target = 0;
    for (int i = 0; i < 30; i++) {
      if (random.nextInt(3) == 0) target = random.nextInt(3);
      DeviceImage to = images.get(target);
      DeviceImage from = images.get((target + 1 + random.nextInt(2)) % 3);
      CombinedImageSampler source = from.sampledBy(Sampling.NEAREST);
      Draw draw = mix.vertices(3).blend(Blend.ADD).args(random.nextFloat(), source, cell);
      switch (random.nextInt(9)) {
        case 0 -> passes.fill(to, i, 1, 2, 1);
        case 1 -> passes.clear(random.nextBoolean() ? depth : layers);
        case 2 -> passes.copy(from, to);
        case 3 -> passes.dispatch(gather.groups(1).args(source, cell));
        case 4, 5 -> passes.draw(draw.into(to, depth));
        default -> passes.draw(draw.into(to));
      }
      if (together && i < 29) continue;
      passes.run();
      passes.close();
      passes = device.sequence();
    }
    return Stream.concat(
            Stream.concat(images.stream(), Stream.of(depth)).map(DeviceImage::readBytes),
            Stream.of(cell.asBytes().read()))
        .map(Arrays::toString)
        .toList();
  }

  @SuppressWarnings("unchecked") // Backend.record takes a list of commands.
  private static Backend spy(List<Command> recorded) {
    Backend checker = Device.checker().state.backend;
    return (Backend)
        Proxy.newProxyInstance(
            Backend.class.getClassLoader(),
            new Class<?>[] {Backend.class},
            (self, method, arguments) -> {
              if (method.getName().equals("record")) recorded.addAll((List<Command>) arguments[0]);
              return method.invoke(checker, arguments);
            });
  }
}
