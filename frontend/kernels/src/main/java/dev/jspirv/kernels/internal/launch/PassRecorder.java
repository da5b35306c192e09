package dev.jspirv.kernels.internal.launch;

import dev.jspirv.kernels.internal.lookback.TileStatus;
import dev.jspirv.kernels.internal.tile.Monoid;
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

  /**
   * Zeroes a buffer for the kernel that follows. A kernel does it: a fill is a transfer, and NVIDIA
   * takes 4 µs to turn from one to a kernel, where it takes 1.2 between kernels.
   */
  public Sequence clear(DeviceInts buffer) {
    return sequence.dispatch(
        KernelVariant.of(ClearKernel.class, "clear")
            .on(device())
            .threads(buffer.length())
            .args(buffer));
  }

  /** Takes the board of a look-back over so many tiles of counts, and clears it. */
  public DeviceInts boardOfCounts(long tiles) {
    DeviceInts board = scratch(tiles * TileStatus.words(Monoid.INT_SUM.codec()));
    clear(board);
    return board;
  }

  /** Takes ints that are zero for the first run. Its passes must leave them so for the next. */
  public DeviceInts zeros(int length) {
    DeviceInts zeros = scratch(length);
    zeros.write(new int[length]);
    return zeros;
  }

  /** Takes ints that live as long as the sequence. */
  public DeviceInts scratch(long length) {
    scratchBytes += Integer.BYTES * length;
    return sequence.scratch(length);
  }
}
