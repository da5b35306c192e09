package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.backend.Backend;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.driver.Drivers;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SequenceTest {
  private static final int BLOCK = 64;

  @OnDevices.All
  void randomPassesGiveWhatRunningThemInOrderGives(Device device) {
    Program add = device.program(Shaders.ADD);
    Program scale = device.program(Shaders.SCALE);
    Random random = new Random(4);
    for (int round = 0; round < 8; round++) {
      int[] model = random.ints(8 * BLOCK).toArray();
      try (DeviceInts buffer = device.upload(model);
          Sequence sequence = device.sequence()) {
        for (int pass = 0; pass < 25; pass++) {
          int count = BLOCK * (1 + random.nextInt(2));
          int to = BLOCK * random.nextInt(7);
          int from =
              random
                  .ints(0, 7)
                  .map(i -> i * BLOCK)
                  .filter(i -> Math.abs(i - to) >= count)
                  .findFirst()
                  .orElseThrow();
          int value = random.nextInt() | 1;
          DeviceInts target = buffer.slice(to, count);
          int kind = random.nextInt(8);
          switch (kind) {
            case 0 -> sequence.fill(target, value);
            case 1 -> sequence.copy(buffer.slice(from, count), target);
            case 2, 3 -> sequence.dispatch(scale.threads(count).args(target, value));
            default ->
                sequence.dispatch(add.threads(count).args(buffer.slice(from, count), target));
          }
          for (int i = 0; i < count; i++) {
            int old = model[to + i];
            model[to + i] =
                kind == 0
                    ? value
                    : kind == 1 ? model[from + i] : kind < 4 ? old * value : old + model[from + i];
          }
        }
        sequence.run();
        assertThat(buffer.read()).isEqualTo(model);
      }
    }
  }

  @OnDevices.All
  void setLeavesFixedArgumentsAlone(Device device) {
    Program own = device.program(Shaders.SCALE);
    Program fixed =
        device.sharedProgram(Shaders.SCALE, ProgramOptions.defaults().withFixedArguments());
    assertThat(device.sharedProgram(Shaders.SCALE)).isNotSameAs(fixed);
    DeviceInts mine = device.upload(new int[] {1});
    DeviceInts theirs = device.upload(new int[] {1});
    try (Sequence sequence = device.sequence()) {
      sequence.dispatch(fixed.threads(1).args(theirs, 2));
      OnDevices.assertRefused(
          "that can be set; the arguments of main are fixed", () -> sequence.set("factor", 5));
      OnDevices.assertRefused("pass 0 cannot be set", () -> sequence.set(0, "factor", 5));
      sequence.dispatch(own.threads(1).args(mine, 3)).run();
      sequence.set("factor", 5).set("push:0", 7).set("push", 11).set("0", mine).run();
      assertThat(mine.read()).containsExactly(3 * 11);
      assertThat(theirs.read()).containsExactly(2 * 2);
    }
  }

  @Test
  void lavapipeIsRefusedMoreDescriptorSetsThanItSurvives() {
    Prerequisites.installed("conda.installed");
    try (Device device =
        Device.open("lavapipe", DeviceOptions.defaults().withValidationLayer(false))) {
      int passes = 70_000;
      DeviceInts values = device.ints((long) BLOCK * passes);
      IntFunction<DeviceInts> slice = pass -> values.slice((long) BLOCK * pass, 1);
      try (Sequence all = device.sequence()) {
        Dispatch scale = device.program(Shaders.SCALE).threads(1);
        for (int pass = 0; pass < passes; pass++) all.dispatch(scale.args(slice.apply(pass), 2));
        OnDevices.assertFails(DeviceException.Reason.LIMIT, all::run)
            .hasMessageContaining("record fewer passes at once");
      }
      // The sets that the refused sequence took are free again, for another program too.
      try (Sequence fewer = device.sequence()) {
        Dispatch add = device.program(Shaders.ADD).threads(1).args(device.upload(new int[] {3}));
        for (int pass = 0; pass < 1_000; pass++) fewer.dispatch(add.args(slice.apply(pass)));
        fewer.run();
      }
      assertThat(Arrays.stream(values.read()).sum()).isEqualTo(3_000);
    }
  }

  @Test
  void barriersStandOnlyBetweenPassesThatConflict() {
    OnDevices.requireDriver();
    StringBuilder seen = new StringBuilder();
    UnaryOperator<List<Command>> watch =
        commands -> {
          for (Command c : commands) {
            seen.append(
                c instanceof Command.Barrier b ? (b.onlyStage().isPresent() ? ':' : '|') : '.');
          }
          return commands;
        };
    try (Device device = editing(DeviceOptions.defaults(), watch)) {
      Dispatch add = device.program(Shaders.ADD).threads(1);
      DeviceInts a = device.ints(1);
      DeviceInts b = device.ints(1);
      DeviceInts c = device.ints(1);
      device
          .sequence()
          .fill(a, 1)
          .dispatch(add.args(a, b))
          .dispatch(add.args(a, c))
          .dispatch(add.args(b, a))
          .run();
      assertThat(seen).hasToString(".|..:.");
    }
  }

  @Test
  void theValidationLayerCatchesAPlantedMissingBarrier() {
    for (boolean planted : new boolean[] {false, true}) {
      UnaryOperator<List<Command>> plant =
          commands ->
              commands.stream().filter(c -> !planted || !(c instanceof Command.Barrier)).toList();
      try (Device device = editing(OnDevices.layered(), plant)) {
        Dispatch add = device.program(Shaders.ADD).threads(1);
        DeviceInts middle = device.ints(1);
        DeviceInts last = device.ints(1);
        Sequence chain =
            device
                .sequence()
                .dispatch(add.args(device.upload(new int[] {5}), middle))
                .dispatch(add.args(middle, last));
        if (planted) {
          assertFails(Reason.VALIDATION_LAYER, chain::run)
              .hasMessageContaining("SYNC-HAZARD-READ-AFTER-WRITE");
        } else {
          chain.run();
          assertThat(last.get(0)).isEqualTo(5);
        }
      }
    }
  }

  @OnDevices.All
  void eachReplayHasTheArgumentsOfItsSubmission(Device device) {
    DeviceInts values = device.upload(new int[] {1});
    DeviceInts other = device.upload(new int[] {1});
    Dispatch scale = device.program(Shaders.SCALE).threads(1).args(values, 1);
    try (Sequence sequence =
        device.sequence().dispatch(scale).clear(device.ints(1)).dispatch(scale)) {
      int expected = 1;
      List<Submission> submissions = new ArrayList<>();
      for (int i = 3; i < 200; i += 2) {
        submissions.add(sequence.set("factor", i).set(2, "factor", -i).submit());
        expected *= i * -i;
      }
      sequence.set("values", other).set("factor", 3).run();
      submissions.getLast().await();
      assertThat(submissions).allMatch(Submission::isDone);
      assertThat(values.get(0)).isEqualTo(expected);
      assertRefused(
          "no dispatch of this sequence has a parameter `none`", () -> sequence.set("none", 1));
      assertRefused("pass 1 is a fill", () -> sequence.set(1, "factor", 1));
      assertRefused("factor is i32", () -> sequence.set("factor", 1f));
      sequence.dispatch(scale.arg("values", other).arg("factor", 2)).run();
      assertThat(other.get(0)).isEqualTo(9 * 9 * 2);
    }
  }

  @OnDevices.All
  void oneKernelWritesTheSizeOfTheNext(Device device) {
    Program scale = device.program(Shaders.SCALE);
    DeviceInts counts = device.upload(new int[] {0, 1, 1, 1});
    DeviceInts values = device.ints(200);
    device
        .sequence()
        .fill(values, 1)
        .dispatch(scale.threads(2).args(counts.slice(0, 2), 2))
        .dispatch(scale.indirect(counts, 1).args(values, 7))
        .dispatch(scale.groups(0).args(values, 0))
        .run();
    assertThat(values.read(127, 2)).containsExactly(7, 1);
    assertRefused("three aligned words", () -> scale.indirect(counts, 2));
  }

  @OnDevices.All
  void clearingReachesOddBytesAndNoFurther(Device device) {
    byte[] ones = new byte[12];
    Arrays.fill(ones, (byte) 1);
    for (int from = 0; from < 5; from++) {
      for (int to = from; to < 11; to += 1 + from % 2) {
        try (DeviceBytes bytes = device.upload(ones);
            Sequence sequence = device.sequence()) {
          sequence.clear(bytes.slice(from, to - from)).run();
          byte[] expected = ones.clone();
          Arrays.fill(expected, from, to, (byte) 0);
          assertThat(bytes.read()).isEqualTo(expected);
        }
      }
    }
  }

  @OnDevices.All
  void copiesMustMatchAndNotOverlap(Device device) {
    DeviceInts buffer = device.ints(8);
    assertRefused(
        "they overlap", () -> device.sequence().copy(buffer.slice(0, 4), buffer.slice(3, 4)));
    assertRefused(
        "int[8] to int[7]: their sizes differ",
        () -> device.sequence().copy(buffer, device.ints(7)));
  }

  @OnDevices.All
  void passTimesAddUpToTheTotal(Device device) {
    try (Sequence sequence = device.sequence()) {
      assertThat(sequence.timePasses().passes()).isEmpty();
      DeviceInts values = sequence.scratch(10_000);
      Program scale = device.program(Shaders.SCALE, ProgramOptions.defaults().withName("scale"));
      sequence
          .clear(device.ints(0))
          .fill(values, 1)
          .dispatch(scale.threads(10_000).args(values, 2));
      Timings timings = sequence.timePasses();
      assertThat(timings.passes())
          .extracting(Timings.Pass::name)
          .containsExactly("fill", "fill", "scale");
      assertThat(timings.passes().stream().map(Timings.Pass::time).reduce(Duration::plus))
          .contains(timings.total());
      assertThat(timings.total()).isPositive();
      assertThat(sequence.time().total()).isPositive();
    }
  }

  @OnDevices.All
  void aCheckedKernelThrowsWhatJavaWouldAndThenRunsAgain(Device device) {
    SpirvModule plain =
        Shaders.glsl(
            """
            layout(binding = 0) buffer B { int values[]; };
            layout(set = 1, binding = 0) buffer F { uint site, x, y, z; int first, second; } faults;
            void main() {
              if (ID.x < values.length()) values[ID.x]++;
              else if (atomicCompSwap(faults.site, 0, 1) == 0) { faults.x = ID.x; faults.first = int(ID.x); faults.second = values.length(); }
            }
            """);
    var site =
        new FaultTable.Site(
            "java.lang.ArrayIndexOutOfBoundsException",
            "Index {0} out of bounds for length {1}",
            List.of(new FaultTable.Frame("Demo", "count", "Demo.java", 12)));
    String table =
        new FaultTable(List.of(site))
            .encode().stream()
                .map(
                    text ->
                        "%s"
                            + Math.abs(text.hashCode())
                            + " = OpString \""
                            + text.replace("\\", "\\\\").replace("\"", "\\\"")
                            + "\"\n")
                .collect(Collectors.joining());
    SpirvModule named = Shaders.edited(plain, "\"faults\"", "\"jspirv.faults\"");
    Program program =
        device.program(
            Shaders.edited(named, "OpSource ", Matcher.quoteReplacement(table + "OpSource ")));
    Sequence sequence = device.sequence().dispatch(program.threads(3).args(device.ints(2)));
    sequence.submit();
    DeviceInts enough = device.ints(3);
    assertThatThrownBy(sequence.set("values", enough)::run)
        .isInstanceOf(ArrayIndexOutOfBoundsException.class)
        .hasMessage("Demo.java:12: Index 2 out of bounds for length 2, in invocation (2, 0, 0)");
    sequence.run();
    assertThat(enough.read()).containsOnly(2);
  }

  /** A Vulkan device whose commands pass through {@code edit} on their way to the driver. */
  private static Device editing(DeviceOptions options, UnaryOperator<List<Command>> edit) {
    Backend real = Drivers.open(devices -> 0, options);
    Object edited =
        Proxy.newProxyInstance(
            Backend.class.getClassLoader(),
            new Class<?>[] {Backend.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("record")) {
                return real.record(
                    edit.apply(
                        ((List<?>) arguments[0]).stream().map(Command.class::cast).toList()));
              }
              try {
                return method.invoke(real, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
    return new Device((Backend) edited, Optional.empty());
  }
}
