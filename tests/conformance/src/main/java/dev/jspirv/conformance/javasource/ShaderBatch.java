package dev.jspirv.conformance.javasource;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.Topology;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A batch behind a vertex or a fragment shader. Each row of arguments is a pixel, whose colour
 * holds the digest and a mark that tells it from the background.
 */
final class ShaderBatch {
  static final int SIDE = 8;

  private ShaderBatch() {}

  /** {@code takesDerivative} makes a fragment that throws run on for its quad. */
  static String source(int first, int end, ExecutionModel stage, boolean takesDerivative) {
    String cases =
        IntStream.range(first, end)
            .mapToObj(
                i ->
                    "case %d: digest = %s.run(in, row); break;"
                        .formatted(i - first, Subject.CLASS + i))
            .collect(Collectors.joining("\n"));
    String vertex =
        """
        @VertexShader(fastMath = false)
        static Point place(Vertex at, long[] in, int which) {
          Float2 centre = new Float2(at.index() % 8, at.index() / 8).plus(0.5f);
          return new Point(centre.times(0.25f).minus(1).extend(0).extend(1), color(in, at.index(), which));
        }
        @FragmentShader static Int4 shade(Point in) { return in.color(); }
        """;
    String fragment =
        """
        @VertexShader
        static Float4 place(Vertex at) { return new Float4((at.index() & 2) * 2 - 1, (at.index() & 1) * 4 - 1, 0, 1); }
        @FragmentShader(fastMath = false)
        static Int4 shade(Fragment at, long[] in, int which) {
          return color(in, at.pixel().y() * 8 + at.pixel().x(), which).times(%s);
        }
        """
            .formatted(takesDerivative ? "(int) at.dx(at.pixel().x())" : "1");
    return """
        import dev.jspirv.kernel.*;
        import dev.jspirv.shader.*;
        public final class Batch%d {
          record Point(@Position Float4 clip, @Flat Int4 color) {}
          static Int4 color(long[] in, int row, int which) {
            long digest = 0;
            switch (which) {
        %s
            }
            return new Int4((int) digest, (int) (digest >> 32), 1, 0);
          }
        %s}
        """
        .formatted(first, cases, stage == ExecutionModel.Vertex ? vertex : fragment);
  }

  static DeviceResult draw(DrawProgram program, ExecutionModel stage, int which, long[] arguments) {
    Device device = program.device();
    try (DeviceLongs in = device.upload(arguments);
        DeviceImage picture = device.image(TexelFormat.RGBA32I, SIDE, SIDE)) {
      Draw draw =
          stage == ExecutionModel.Vertex
              ? program.vertices(Batch.ROWS).topology(Topology.POINTS)
              : program.vertices(3);
      Optional<RuntimeException> thrown =
          DeviceResult.faultOf(() -> draw.into(picture).run(in, which));
      int[] channels = picture.readInts();
      List<Long> digests =
          IntStream.range(0, Batch.ROWS)
              .mapToObj(
                  row ->
                      channels[4 * row + 2] == 1
                          ? (long) channels[4 * row + 1] << 32
                              | Integer.toUnsignedLong(channels[4 * row])
                          : JvmResult.UNWRITTEN)
              .toList();
      return new DeviceResult(digests, thrown);
    }
  }
}
