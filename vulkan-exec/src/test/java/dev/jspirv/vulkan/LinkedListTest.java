package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;

/** Addresses that lavapipe would read through after the last lane has left, such as a null one. */
class LinkedListTest {
  private static final int LANES = 11;
  private static final int GROUPS = 3;

  private static final String KERNEL =
      """
      #extension GL_EXT_buffer_reference_uvec2 : enable
      layout(local_size_x = 11) in;
      layout(buffer_reference, buffer_reference_align = 8) buffer Node {
        uvec2 next;
        int weight;
        int mark;
      };
      layout(binding = 0) readonly buffer Starts { uvec2 starts[]; };
      layout(binding = 1) buffer Totals { int totals[]; };
      const uvec2 END = uvec2(0);
      int walk(uvec2 at) {
        for (int total = 0; ; at = Node(at).next) {
          if (at == END) return total;
          total += Node(at).weight;
        }
      }
      void main() {
        uvec2 at = starts[%s];
        int total = 0;
        %s
        totals[ID.x] = total;
      }
      """;

  private static final List<String> WALKS =
      List.of(
          "for (; at != END; at = Node(at).next) total += Node(at).weight;",
          "total = walk(at);",
          "if (at != END) do { total += Node(at).weight; at = Node(at).next; } while (at != END);",
          "for (; at != END; at = Node(at).next) total += atomicAdd(Node(at).weight, 0);",
          "for (; at != END; at = Node(at).next) { Node(at).mark = 1; total += Node(at).weight; }",
          "while (at != END && Node(at).weight > 0) { total += Node(at).weight; at = Node(at).next; }",
          """
          for (int i = 0; i < starts.length(); i++) {
            if (at == END) continue;
            total += Node(at).weight;
            at = Node(at).next;
          }""");

  @OnDevices.Drivers
  void aListIsWalkedToItsEndByAllLanesOrByEach(Device device) {
    try (DeviceLongs tail = device.upload(new long[] {0, 700});
        DeviceLongs head = device.upload(new long[] {tail.address(), 31});
        DeviceLongs starts = device.upload(new long[] {0, tail.address(), head.address()})) {
      int[] totalFrom = {0, 700, 731};
      for (String walk : WALKS) {
        for (boolean shared : new boolean[] {true, false}) {
          String start = shared ? "gl_WorkGroupID.x" : "ID.x % 3";
          int[] totals = new int[LANES * GROUPS];
          try (Program program = device.program(Shaders.glsl(KERNEL.formatted(start, walk)))) {
            program.groups(GROUPS).run(starts.untyped(), totals);
          }
          int[] expected = new int[totals.length];
          Arrays.setAll(expected, i -> totalFrom[shared ? i / LANES : i % 3]);
          assertThat(totals).as("from %s: %s", start, walk).isEqualTo(expected);
        }
      }
    }
  }

  @OnDevices.Drivers
  void aSharedAddressIsNotReadOnceEveryLaneHasLeft(Device device) {
    String body =
        """
        switch (0) {
          default:
            if (ID.x < 22) break;
            int i = 0;
            do {
              total += Node(starts[(ID.x + i) % 2]).weight;
            } while (++i < starts.length() + ID.x % 2);
            total += Node(at).weight;
        }""";
    try (DeviceLongs node = device.upload(new long[] {0, 7});
        DeviceLongs starts = device.upload(new long[] {node.address(), node.address()});
        Program program = device.program(Shaders.glsl(KERNEL.formatted("0", body)))) {
      int[] totals = new int[LANES * GROUPS];
      program.groups(GROUPS).run(starts.untyped(), totals);
      int[] expected = new int[totals.length];
      Arrays.setAll(expected, i -> i < 22 ? 0 : 7 * (3 + i % 2));
      assertThat(totals).isEqualTo(expected);
    }
  }
}
