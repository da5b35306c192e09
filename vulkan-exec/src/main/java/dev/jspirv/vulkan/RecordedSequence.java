package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.resource.DeviceState;

/**
 * A sequence that has been written into a command buffer of your own. Until it is closed, the
 * runtime frees nothing that those commands use, even if you close or change the sequence, a buffer
 * or a program.
 */
public final class RecordedSequence implements AutoCloseable {
  private final DeviceState state;
  private final Runnable end;
  private final Submission submission;
  private boolean closed;

  RecordedSequence(DeviceState state, Runnable end, Submission submission) {
    this.state = state;
    this.end = end;
    this.submission = submission;
  }

  /**
   * Says that the command buffer has finished, or will not be submitted again. It does not wait. If
   * a checked kernel has failed, it throws what Java would.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public void close() {
    synchronized (state) {
      if (closed) throw new IllegalStateException("the recorded sequence is already closed");
      closed = true;
      if (state.isClosed()) return;
      end.run();
    }
    submission.await();
  }
}
