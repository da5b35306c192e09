package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.support.Prerequisites;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** More early exits in a row than lavapipe can nest. */
class DeepBranchesTest {
  private static final int EXITS = 90;
  private static final int[] KEYS = {3, 88, 200, 201};

  private static String repeated(String text, int count) {
    return IntStream.range(0, count)
        .mapToObj(n -> text.replace("#", "" + n))
        .collect(Collectors.joining("\n"));
  }

  private static int[] run(Device device, String functions) {
    String kernel =
        """
        layout(local_size_x = 4) in;
        layout(binding = 0) buffer A { int v[]; };
        """;
    int[] v = Arrays.copyOf(KEYS, 8);
    try (Program program = device.program(Shaders.glsl(kernel + functions, TargetEnv.VULKAN_1_1))) {
      program.groups(1).run((Object) v);
    }
    return Arrays.copyOfRange(v, 4, 8);
  }

  @OnDevices.All
  void eachReturnOfTheEntryPointEndsItsLanes(Device device) {
    String main =
        "void main() { int key = v[ID.x]; if (key > 0) { %s v[4 + ID.x] = -1; if (key == 200) return; v[4 + ID.x] = -2; return; } v[0] = 0; }";
    assertThat(
            run(
                device,
                main.formatted(repeated("if (key == #) { v[4 + ID.x] += #; return; }", EXITS))))
        .containsExactly(3, 88, -1, -2);
  }

  @OnDevices.All
  void eachReturnOfAFunctionGivesItsValue(Device device) {
    String functions =
        "int find(int key) { %s return -key; } void main() { int x = find(v[ID.x]); v[4 + ID.x] += x; }";
    assertThat(
            run(
                device,
                functions.formatted(
                    repeated("if (key == #) { v[4 + ID.x] += #; return 1000; }", EXITS))))
        .containsExactly(1003, 1088, -200, -201);
  }

  @Test
  void lavapipeRefusesAChainThatItCannotFollow() {
    Prerequisites.installed("conda.installed");
    String main = "void main() { int key = v[ID.x] %% 113; %s v[4 + ID.x] = -1; }";
    String link = "if (key == #) v[4 + ID.x] += #; else";
    try (Device lavapipe = Device.open("llvmpipe")) {
      assertThat(run(lavapipe, main.formatted(repeated(link, 76)))).containsExactly(3, -1, -1, -1);
      assertThatThrownBy(() -> run(lavapipe, main.formatted(repeated(link, EXITS))))
          .isInstanceOf(DeviceException.class)
          .hasMessageContaining("nests branches 90 deep");
      String leavesALoop =
          "void main() { int key = v[ID.x]; for (;;) { if (key++ > 9) { %s break; } } }";
      assertThatThrownBy(
              () -> run(lavapipe, leavesALoop.formatted(repeated("if (key == #) return;", EXITS))))
          .hasMessageContaining("nests branches 91 deep");
    }
  }
}
