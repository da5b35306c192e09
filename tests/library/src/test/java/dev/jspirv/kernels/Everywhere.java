package dev.jspirv.kernels;

import dev.jspirv.testkit.Trial;
import dev.jspirv.testkit.Trials;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.Schedule;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The devices of all the library's properties, opened once so that programs are made once. */
final class Everywhere {
  private static final Trials TRIALS =
      Trials.onChecker(
              List.of(
                  checker(4, Schedule.HOSTILE).withPortability(Portability.RUNTIME),
                  checker(8, Schedule.REVERSED).withPortability(Portability.RUNTIME),
                  checker(16, Schedule.SHUFFLED),
                  checker(32, Schedule.INTERLEAVED),
                  checker(64, Schedule.HOSTILE).withPortability(Portability.RUNTIME)))
          .and(Device.available());

  private Everywhere() {}

  static void check(Consumer<Trial> property) {
    TRIALS.check(property);
  }

  static DeviceInts upload(Trial trial, int[] values) {
    return trial.own(trial.device().upload(values));
  }

  /** Returns a buffer for results, filled so that one which is left unwritten shows. */
  static DeviceInts output(Trial trial, int length) {
    return upload(trial, IntStream.range(0, length).map(i -> 0xBAD).toArray());
  }

  private static CheckerOptions checker(int subgroupSize, Schedule schedule) {
    return CheckerOptions.defaults().withSubgroupSize(subgroupSize).withSchedule(schedule);
  }
}
