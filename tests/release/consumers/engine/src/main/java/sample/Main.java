package sample;

import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.PipelineReflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.EngineDevice;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.RecordedSequence;
import dev.jspirv.vulkan.Sequence;
import java.io.IOException;
import java.io.InputStream;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Set;
import org.lwjgl.vulkan.VK10;

/** Runs a kernel and a draw on an engine's device, with its resources, in its command buffer. */
public final class Main {
  private static final int SIDE = 4;
  private static final int CORNERS_USAGE =
      VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
  private static final int TARGET_USAGE =
      VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
  private static final int LAYOUT = VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;

  private Main() {}

  public static void main(String[] args) throws IOException {
    SpirvModule grow = load("grow");
    ShaderPair shaders = new ShaderPair(load("place"), load("shade"));
    Set<DeviceFeature> features = PipelineReflection.of(shaders).features();
    List<String> extensions = PipelineReflection.of(grow).extensions(TargetEnv.VULKAN_1_1);

    try (Engine engine =
        new Engine(
            on -> on.shaderInt64(features.contains(DeviceFeature.SHADER_INT64)), extensions)) {
      Engine.Buffer corners = engine.buffer(6 * Float.BYTES, CORNERS_USAGE);
      corners.mapped().asFloatBuffer().put(new float[] {-1, -1, -0.4f, -1, -1, -0.4f});
      Engine.Buffer pixels = engine.buffer(4 * SIDE * SIDE, VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT);
      long target = engine.image(SIDE, TARGET_USAGE, LAYOUT);

      EngineDevice mine =
          EngineDevice.of(
                  engine.instance.address(),
                  engine.gpu.address(),
                  engine.device.address(),
                  engine.queue.address(),
                  Engine.FAMILY,
                  Engine.VERSION)
              .withFeatures(features)
              .withExtensions(extensions);
      try (Device device = Device.adopt(mine)) {
        DeviceFloats vertices = device.wrapBuffer(corners.handle(), 24, CORNERS_USAGE).asFloats();
        DeviceImage picture =
            device.wrapImage(
                target, TexelFormat.RGBA8, ImageShape.plane(SIDE, SIDE), TARGET_USAGE, LAYOUT);
        Sequence frame =
            device
                .sequence()
                .dispatch(device.program(grow).threads(6).args(vertices, 2f))
                .clear(picture)
                .draw(
                    device
                        .drawProgram(shaders)
                        .vertices(3)
                        .attributes(vertices)
                        .into(picture)
                        .args(0L));

        for (long colour : new long[] {1L << 32, 1}) {
          engine.begin();
          RecordedSequence recorded =
              frame.set("rgb", colour).recordInto(engine.commands.address());
          engine.copy(target, LAYOUT, SIDE, pixels);
          engine.submitAndWait();
          recorded.close();
          System.out.println(describe(pixels.mapped().asIntBuffer()));
          if (picture.readInts()[0] != pixels.mapped().getInt(0)) throw new AssertionError();
        }
      }
    }
  }

  private static SpirvModule load(String method) throws IOException {
    try (InputStream in = Main.class.getResourceAsStream("Shaders." + method + ".spv")) {
      return SpirvModule.parse(in.readAllBytes());
    }
  }

  private static String describe(IntBuffer pixels) {
    StringBuilder text = new StringBuilder();
    while (pixels.hasRemaining()) {
      text.append(
          switch (pixels.get()) {
            case 0 -> '.';
            case 0xFF0000FF -> 'R';
            case 0xFFFF0000 -> 'B';
            default -> '?';
          });
      if (pixels.position() % SIDE == 0) text.append('|');
    }
    return text.toString();
  }
}
