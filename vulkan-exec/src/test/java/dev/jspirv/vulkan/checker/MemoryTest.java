package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.jspirv.support.Outcome;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Dispatch;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the checker allocates, and what it keeps. */
class MemoryTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int MILLION = 1 << 20;

  /**
   * Every invocation reads, writes, releases a flag of its own, and joins one chain of releases.
   */
  private static final String DEMANDING =
      """
      SIZE(256) BUFFER(0, uint, values) BUFFER(1, uint, flags) BUFFER(2, uint, count)
      void main() {
        values[GID] += 1;
        atomicStore(flags[GID], 1u, RELEASE);
        if (atomicAdd(count[0], 1u, ACQ_REL) + 1 == values.length()) {
          for (uint i = 0; i < values.length(); i += 1024) count[1] += values[i];
        }
      }
      """;

  /** The child process of {@link #aMillionInvocationsFitIn512Megabytes}. */
  static final class Million {
    public static void main(String[] arguments) {
      int[] count = new int[2];
      CheckerOptions options = CheckerOptions.defaults();
      List<Report> reports =
          Runs.run(options, DEMANDING, MILLION / 256, new int[MILLION], new int[MILLION], count);
      System.out.print(reports + " " + Arrays.toString(count));
    }
  }

  @Test
  void aMillionInvocationsFitIn512Megabytes() {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String classPath = System.getProperty("java.class.path");
    Outcome outcome =
        Outcome.of(java, "-Xmx512m", "-XX:+UseSerialGC", "-cp", classPath, Million.class.getName());
    assertThat(outcome.orThrow()).isEqualTo("[] [1048576, 1024]");
  }

  /** What the third of three equal dispatches allocates: the first two also link the JVM's code. */
  private static long allocated(String kernel, int groups, int length) {
    try (Device device = Device.checker()) {
      Dispatch dispatch =
          device.program(Glsl.compile(kernel)).groups(groups).args(device.ints(length).untyped());
      dispatch.run();
      dispatch.run();
      long before = THREADS.getCurrentThreadAllocatedBytes();
      dispatch.run();
      return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
  }

  @Test
  void stepsAllocateNothing() {
    String kernel =
        """
        SIZE(64) BUFFER(0, uint, v) shared uint s[64];
        void main() {
          uint list[2], unset;
          for (uint i = 0; i < 10; i++) {
            s[LID] = i; barrier();
            list[i % 2] = s[63 - LID] + uint(sin(float(i)) + 1); barrier();
            uint up = subgroupShuffleUp(list[i % 2], 1);
            if (LANE > 0) atomicAdd(v[0], subgroupAdd(up));
          }
        }
        """;
    assertThat(allocated(kernel, 200, 1)).isLessThan(allocated(kernel, 8, 1) + 10_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"uint", "uint16_t", "uint8_t"})
  void updatingABufferInPlaceTakesLessThanNineTimesItsSize(String type) {
    int elements = 1 << 16;
    int bytes = elements * (type.equals("uint") ? 4 : type.equals("uint16_t") ? 2 : 1);
    String kernel = "SIZE(64) BUFFER(0, %s, v) void main() { v[GID]++; }".formatted(type);
    assertThat(allocated(kernel, elements / 64, bytes / 4)).isLessThan(9L * bytes);
  }
}
