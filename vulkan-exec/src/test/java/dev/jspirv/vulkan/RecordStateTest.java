package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jspirv.spirv.SpirvModule;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A record crosses to the device and back with its fields as they are, or is refused. */
class RecordStateTest {
  private static final Device DEVICE = Device.checker();

  /** Sums one int from each place that a record can be in. */
  private static final SpirvModule SUM =
      Shaders.glsl(
          """
          struct Item { int n; };
          layout(binding = 0) readonly buffer Items { Item items[]; };
          layout(binding = 1) uniform One { int n; } one;
          layout(binding = 2) buffer Sum { int sum; };
          layout(push_constant) uniform Push { Item pushed; } push;
          void main() { sum = items[0].n + one.n + push.pushed.n; }
          """);

  /** Writes 50 to as many elements as there are invocations. */
  private static final SpirvModule MAKE =
      Shaders.glsl(
          """
          struct Item { int n; };
          layout(binding = 0) buffer Items { Item items[]; };
          void main() { items[ID.x].n = 50; }
          """);

  private record Plain(int n) {}

  private record Shown(int n) {
    @Override
    public int n() {
      return n + 1000;
    }
  }

  private record Doubled(int n) {
    Doubled {
      n *= 2;
    }
  }

  private record Percent(int n) {
    Percent {
      n = Math.clamp(n, 0, 100);
    }
  }

  private record Positive(int n) {
    Positive {
      if (n <= 0) throw new IllegalArgumentException("must be positive");
    }
  }

  private record Outer(float zero, Doubled inner) {}

  private record Replacing(Plain inner) {
    Replacing {
      inner = new Plain(inner.n + 1);
    }
  }

  private record Unsigned(float x) {
    Unsigned {
      x = Math.abs(x);
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Sorted(int[] pair) {
    Sorted {
      Arrays.sort(pair);
    }
  }

  @Test
  void theDeviceGetsFieldsAndNotWhatAccessorsReturn() {
    Dispatch sum = DEVICE.program(SUM).groups(1);
    int[] result = new int[1];
    for (Object items :
        List.of(new Shown[] {new Shown(1)}, DEVICE.upload(new Shown[] {new Shown(1)}))) {
      sum.arg("items", items).arg("one", new Shown(20)).arg("pushed", new Shown(300)).run(result);
      assertThat(result).containsExactly(321);
    }
    assertThat(DEVICE.upload(new Shown[] {new Shown(7)}).get(0)).isEqualTo(new Shown(7));
  }

  @Test
  void aConstructorThatChangesItsValuesStillUploads() {
    int[] result = new int[1];
    DEVICE
        .program(SUM)
        .groups(1)
        .arg("pushed", new Doubled(100))
        .run(new Doubled[] {new Doubled(1)}, new Doubled(10), result);
    assertThat(result).containsExactly(222);
  }

  @Test
  void aConstructorThatChangesNothingTheSecondTimeIsWelcome() {
    Percent[] percents = {new Percent(0), new Percent(250)};
    DEVICE.program(MAKE).threads(1).run((Object) percents);
    assertThat(percents).containsExactly(new Percent(50), new Percent(100));
  }

  @Test
  void aDownloadThatWouldChangeTheStateIsRefused() {
    assertRefused(
        "main: Items[0].n is 50 in memory, but a record's constructor turns that into 100",
        () -> DEVICE.program(MAKE).threads(1).run((Object) new Doubled[1]));
    DeviceInts words = DEVICE.upload(new int[] {0, 0, 0, 3});
    assertRefused("Outer[1].inner.n is 3 in memory", () -> words.asRecords(Outer.class).read());
    assertRefused("Replacing[0].inner.n is 0", () -> words.asRecords(Replacing.class).get(0));
    assertRefused(
        "x is -0.0 in memory",
        () -> DEVICE.upload(new float[] {-0f}).asRecords(Unsigned.class).read());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> words.asRecords(Positive.class).read())
        .withMessage("must be positive");
  }

  @Test
  void aConstructorThatChangesAnArrayInPlaceIsRefused() {
    DeviceRecords<Sorted> pairs =
        DEVICE
            .program(
                Shaders.glsl(
                    "struct P { int pair[2]; }; layout(binding = 0) buffer B { P pairs[]; };"
                        + " void main() { pairs[0].pair[0] = 1; }"))
            .records("pairs", Sorted.class, 1);
    pairs.asInts().write(new int[] {1, 2});
    assertThat(pairs.get(0).pair).containsExactly(1, 2);
    pairs.asInts().write(new int[] {2, 1});
    assertRefused("Sorted[0].pair[0] is 2 in memory", pairs::read);
  }

  @OnDevices.All
  void aNewArrayIsWelcomeWhereTheKernelOnlyWrites(Device device) {
    Plain[] made = {null, null, new Plain(7), null};
    device.program(MAKE).threads(2).run((Object) made);
    assertThat(made).containsExactly(new Plain(50), new Plain(50), new Plain(7), new Plain(0));
    assertRefused(
        "main: Items[0] is Item, but got null",
        () ->
            device
                .program(SUM)
                .groups(1)
                .arg("pushed", 0)
                .run(new Plain[1], new Plain(0), new int[1]));
  }

  @Test
  void aModuleNeedNotBeOpenUnlessAnAccessorComputes(@TempDir Path folder) throws Exception {
    UserModule user =
        new UserModule(
            folder,
            """
            public record Exported(long big, double real, int n) {
              static final long WIDE = 1L << 40;
              @Override public int n() { return n; }
            }
            public record Computed(int n) { @Override public int n() { return n + 1; } }
            public record Crossed(int a, int b) { @Override public int a() { return b; } }
            record Hidden(int n) {}
            """);
    assertThat(roundTrip(user.type("Exported"), 1, 0, 0, 0, 5, 0))
        .containsExactly(1, 0, 0, 0, 5, 0);
    List<String> refused = List.of("Computed", "Crossed", "Hidden");
    for (String name : refused) {
      assertRefused("add `opens app to dev.jspirv.vulkan`", () -> roundTrip(user.type(name), 1, 2));
    }
    user.open("app");
    for (String name : refused) assertThat(roundTrip(user.type(name), 1, 2)).containsExactly(1, 2);
  }

  private static int[] roundTrip(Class<?> type, int... words) {
    Record[] records = DEVICE.upload(words).asRecords(type.asSubclass(Record.class)).read();
    return DEVICE.upload(records).asInts().read();
  }
}
