package dev.jspirv.bench.runtime;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.util.stream.LongStream;

/**
 * Replays recorded dispatches beside the same work recorded by hand through LWJGL. The two take
 * turns, and each figure is the median wall time of a submit and its wait.
 */
public final class DispatchBenchmark {
  private DispatchBenchmark() {}

  public static void main(String[] args) {
    try (Device device = Device.vulkan()) {
      System.out.println(device + ", " + device.info().driver());
      Program program = device.program(Increment.MODULE);
      compare(device, program, 1, 20_001);
      compare(device, program, 1000, 301);
      unrecorded(device, program);
    }
  }

  private static void compare(Device device, Program program, int dispatches, int runs) {
    DeviceInts ours = device.ints(1);
    DeviceInts theirs = device.ints(1);
    Sequence sequence = device.sequence();
    for (int i = 0; i < dispatches; i++) sequence.dispatch(program.groups(1).args(ours));
    long[] ourTimes = new long[runs];
    long[] theirTimes = new long[runs];
    device.withQueue(
        handles -> {
          try (BareChain bare = new BareChain(handles, theirs.handle(), dispatches)) {
            // The first round warms up, and the second overwrites its times.
            for (int i = 0; i < 2 * runs; i++) {
              ourTimes[i % runs] = nanos(sequence::run);
              theirTimes[i % runs] = nanos(bare::run);
            }
          }
        });
    Increment.requireCount(ours, 2L * runs * dispatches);
    Increment.requireCount(theirs, 2L * runs * dispatches);
    System.out.printf(
        "replay of %4d: %8.1f us, by hand %8.1f us, ratio %.2f%n",
        dispatches,
        median(ourTimes) / 1e3,
        median(theirTimes) / 1e3,
        median(ourTimes) / median(theirTimes));
  }

  private static void unrecorded(Device device, Program program) {
    DeviceInts counter = device.ints(1);
    int[] array = new int[1];
    long[] onBuffer = new long[10_001];
    long[] onArray = new long[onBuffer.length];
    for (int i = 0; i < onBuffer.length; i++) {
      onBuffer[i] = nanos(() -> program.groups(1).run(counter));
      onArray[i] = nanos(() -> program.groups(1).run(array));
    }
    Increment.requireCount(counter, array[0]);
    System.out.printf(
        "one unrecorded dispatch: %.1f us; with an upload and a download: %.1f us%n",
        median(onBuffer) / 1e3, median(onArray) / 1e3);
  }

  static long nanos(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return System.nanoTime() - start;
  }

  static double median(long[] times) {
    return LongStream.of(times).sorted().toArray()[times.length / 2];
  }
}
