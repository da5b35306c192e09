package dev.jspirv.kernels.internal.launch;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sequence;

/**
 * The sequence that an operation adds its passes to, with the tuning and the scratch memory that it
 * uses.
 */
public final class PassRecorder {
  private final Sequence sequence;

  private final Tuning tuning;
  private long scratchBytes;

  /** Records with the tuning that suits the sequence's device. */
  public PassRecorder(Sequence sequence) {
    this(sequence, Tuning.of(sequence.device().info()));
  }

  /** Records with a given tuning. */
  public PassRecorder(Sequence sequence, Tuning tuning) {
    this.sequence = sequence;

    this.tuning = tuning;
  }

  /** Returns the scratch memory taken so far. */
  public long scratchBytes() {
    return scratchBytes;
  }

  public Sequence sequence() {
    return sequence;
  }

  public Device device() {
    return sequence.device();
  }

  public Tuning tuning() {
    return tuning;
  }

  /** Takes ints that live as long as the sequence. */
  public DeviceInts scratch(long length) {
    scratchBytes += Integer.BYTES * length;
    return sequence.scratch(length);
  }
}
