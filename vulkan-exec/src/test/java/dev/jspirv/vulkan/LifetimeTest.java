package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class LifetimeTest {
  @OnDevices.All
  void useAfterCloseAndASecondCloseAreRefused(Device device) {
    Program program = device.program(Shaders.SCALE, ProgramOptions.defaults().withName("scale"));
    DeviceInts buffer = device.ints(4);
    DeviceFloats view = buffer.slice(0, 2).asFloats();
    Dispatch dispatch = program.threads(1).args(buffer, 1);
    Sequence sequence = device.sequence().dispatch(dispatch);
    DeviceInts scratch = sequence.scratch(1);
    sequence.run();
    buffer.close();
    for (ThrowingCallable use :
        List.<ThrowingCallable>of(
            buffer::read,
            view::read,
            buffer::handle,
            dispatch::run,
            sequence::run,
            () -> program.threads(1).args(buffer))) {
      assertClosed("the buffer int[4] is closed", use);
    }
    assertClosed("the buffer int[4] is already closed", buffer::close);
    sequence.close();
    assertClosed("the sequence is closed", sequence::run);
    assertClosed("the sequence is already closed", sequence::close);
    assertClosed("is closed", scratch::read);
    program.close();
    assertClosed("the program scale is closed", () -> program.threads(1));
    assertClosed("the program scale is already closed", program::close);
  }

  @OnDevices.All
  void closingAViewLeavesItsBuffer(Device device) {
    DeviceInts buffer = device.upload(new int[] {1, 2});
    DeviceInts view = buffer.slice(1, 1);
    view.close();
    assertClosed("is closed", view::read);
    assertThat(buffer.read()).containsExactly(1, 2);
  }

  @OnDevices.All
  void whatIsClosedWhileInFlightLastsUntilItsWorkEnds(Device device) {
    DeviceInts sum = device.ints(10_000);
    Submission last;
    try (Program add = device.program(Shaders.ADD);
        DeviceInts ones = device.ints(10_000);
        Sequence sequence =
            device.sequence().fill(ones, 1).dispatch(add.threads(10_000).args(ones, sum))) {
      sequence.submit();
      last = sequence.submit();
    }
    device.sequence().fill(device.ints(10_000), 9).run();
    last.await();
    assertThat(sum.read()).containsOnly(2);
  }

  @Test
  void closingADeviceClosesAllThatItMade() {
    Device other = OnDevices.best();
    Device device = Device.vulkan();
    DeviceInts buffer = device.ints(1);
    Dispatch dispatch = device.program(Shaders.SCALE).threads(1).args(buffer, 1);
    assertRefused(
        "belongs to another Device", () -> other.program(Shaders.SCALE).threads(1).args(buffer));
    assertRefused("belongs to another Device", () -> other.sequence().dispatch(dispatch));
    assertRefused("belongs to another Device", () -> other.sequence().clear(buffer));
    Submission submission = device.sequence().dispatch(dispatch).submit();
    device.close();
    assertThat(submission.isDone()).isTrue();
    for (ThrowingCallable use :
        List.<ThrowingCallable>of(
            buffer::read, dispatch::run, device::sequence, device::handles, () -> device.ints(1))) {
      assertClosed("is closed", use);
    }
    buffer.close();
    assertClosed("is already closed", device::close);
  }

  @OnDevices.All
  void severalThreadsShareADevice(Device device) {
    try (ExecutorService threads = Executors.newFixedThreadPool(6)) {
      List<CompletableFuture<Void>> jobs = new ArrayList<>();
      for (int job = 0; job < 120; job++) {
        int factor = job;
        Runnable work =
            () -> {
              int[] values = IntStream.range(0, 1 + factor * 50).toArray();
              ProgramOptions options = ProgramOptions.defaults().withName("scale" + factor / 12);
              Program scale = device.sharedProgram(Shaders.SCALE, options);
              scale.threads(values.length).run(values, factor);
              assertThat(values)
                  .isEqualTo(IntStream.range(0, values.length).map(i -> i * factor).toArray());
            };
        jobs.add(CompletableFuture.runAsync(work, threads));
      }
      jobs.forEach(CompletableFuture::join);
    }
  }

  @Test
  void closingADeviceUnderOtherThreadsGivesThemAnException() throws InterruptedException {
    OnDevices.requireDriver();
    Device device = Device.vulkan();
    CountDownLatch running = new CountDownLatch(20);
    Runnable work =
        () -> {
          for (; ; running.countDown()) {
            device.program(Shaders.SCALE).threads(1000).run(new int[1000], 1);
          }
        };
    try (ExecutorService threads = Executors.newFixedThreadPool(4)) {
      List<Future<?>> jobs =
          Stream.<Future<?>>generate(() -> threads.submit(work)).limit(4).toList();
      assertThat(running.await(1, TimeUnit.MINUTES)).isTrue();
      device.close();
      for (Future<?> job : jobs) {
        assertThatThrownBy(job::get).hasCauseInstanceOf(IllegalStateException.class);
      }
    }
  }

  private static void assertClosed(String message, ThrowingCallable use) {
    assertThatIllegalStateException().isThrownBy(use).withMessageEndingWith(message);
  }
}
