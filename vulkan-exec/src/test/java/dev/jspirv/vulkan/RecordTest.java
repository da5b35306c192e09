package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecordTest {
  private enum Phase {
    SOLID,
    LIQUID
  }

  private record Inner(float weight, int tag) {}

  private record Cell(int id, Inner inner, boolean alive, Phase phase) {}

  private record Mixed(byte small, double wide, short half) {}

  private record Vec3(float x, float y, float z) {}

  private record Body(float mass, Vec3 position, int[] links) {}

  private record Swapped(Inner inner, int id, boolean alive, Phase phase) {}

  private record Node(int value, Node next) {}

  private record Settings(float scale, float[] weights, float[][] turn, Vec3 shift) {}

  private static final SpirvModule CELLS =
      Shaders.glsl(
          """
          struct Inner { float weight; int tag; };
          struct Cell { int id; Inner inner; bool alive; int phase; };
          layout(binding = 0) buffer Cells { Cell cells[]; };
          void main() {
            Cell c = cells[ID.x];
            cells[ID.x] = Cell(c.inner.tag, Inner(c.inner.weight * 2, c.id), !c.alive, 1 - c.phase);
          }
          """);

  private static final SpirvModule BODIES =
      Shaders.glsl(
          """
          struct Body { float mass; vec3 position; int links[2]; };
          layout(binding = 0) buffer Bodies { Body bodies[]; };
          void main() { bodies[ID.x].position *= bodies[ID.x].mass; bodies[ID.x].links[1]++; }
          """);

  @OnDevices.All
  void recordsLieAsGlslangLaysOutStructs(Device device) {
    Cell[] cells = {
      new Cell(1, new Inner(0.5f, 2), true, Phase.SOLID),
      new Cell(3, new Inner(4, 5), false, Phase.LIQUID)
    };
    DeviceRecords<Cell> buffer = device.upload(cells);
    Program program = device.program(CELLS);
    program.threads(2).run(buffer);
    program.threads(2).run((Object[]) cells);
    assertThat(buffer.read())
        .containsExactly(
            new Cell(2, new Inner(1, 1), false, Phase.LIQUID),
            new Cell(5, new Inner(8, 3), true, Phase.SOLID))
        .isEqualTo(cells);
  }

  @OnDevices.All
  void membersAreAlignedAndElementsPadded(Device device) {
    DeviceRecords<Mixed> buffer = device.upload(new Mixed[] {new Mixed((byte) -1, 2, (short) 3)});
    assertThat(buffer.asLongs().read()).containsExactly(0xff, Double.doubleToLongBits(2), 3);
    assertThat(buffer.get(0)).isEqualTo(new Mixed((byte) -1, 2, (short) 3));
  }

  @Test
  void manyRecordsPassThroughInBatches() {
    Vec3[] points =
        IntStream.range(0, 400_000).mapToObj(i -> new Vec3(i, -i, 1)).toArray(Vec3[]::new);
    assertThat(Arrays.mismatch(OnDevices.best().upload(points).read(), points)).isEqualTo(-1);
  }

  @OnDevices.All
  void aModuleCanGiveTheLayout(Device device) {
    Program program = device.program(BODIES);
    DeviceRecords<Body> bodies = program.records("bodies", Body.class, 2);
    bodies.write(
        new Body[] {
          new Body(1, new Vec3(0, 0, 0), new int[2]),
          new Body(2, new Vec3(1, 2, 3), new int[] {7, 8})
        });
    program.threads(2).run(bodies);
    assertThat(bodies.stride()).isEqualTo(48);
    assertThat(bodies.get(1).position()).isEqualTo(new Vec3(2, 4, 6));
    assertThat(bodies.get(1).links()).containsExactly(7, 9);
  }

  @OnDevices.All
  void aRecordFillsAUniformBlockByItsOwnRules(Device device) {
    Program program =
        device.program(
            Shaders.glsl(
                """
                layout(binding = 0) uniform S { float scale; float weights[2]; layout(row_major) mat2 turn; vec3 shift; };
                layout(binding = 1) buffer Out { float result[]; };
                layout(push_constant) uniform P { int unused; vec2 point; };
                void main() {
                  result[0] = scale * weights[1] + shift.z;
                  result[1] = (turn * point).x;
                }
                """));
    Settings settings =
        new Settings(2, new float[] {0, 5}, new float[][] {{1, 2}, {3, 4}}, new Vec3(0, 0, 1));
    float[] result = new float[2];
    program.groups(1).run(settings, result, 0, new float[] {10, 100});
    assertThat(result).containsExactly(11, 310);
  }

  @OnDevices.All
  void recordsOfAnotherShapeAreRefusedByTheirMember(Device device) {
    Dispatch cells = device.program(CELLS).threads(1);
    assertRefused(
        "20 bytes apart, but those of Inner are 8",
        () -> cells.args(device.records(Inner.class, 5)));
    assertRefused(
        "[0].id is i32, but Swapped has f32 at byte 0",
        () -> cells.args(device.records(Swapped.class, 1)));
    assertRefused("has `id` where Swapped has `inner`", () -> cells.args(new Swapped[1], 0));
    assertRefused(
        ".inner.weight is f32, but the buffer holds ints", () -> cells.args(device.ints(5)));
    assertRefused(
        "Cell[0].inner is Inner, but got null",
        () -> device.upload(new Cell[] {new Cell(0, null, true, Phase.SOLID)}));
    assertRefused(
        "Body.links is a int[], which has no fixed layout", () -> device.records(Body.class, 1));
    assertRefused("holds itself", () -> device.records(Node.class, 1));
  }
}
