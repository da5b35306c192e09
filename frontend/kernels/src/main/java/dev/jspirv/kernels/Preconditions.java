package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.Sequence;
import java.util.function.Consumer;

/** The checks that the operations share, and their way of running at once. */
final class Preconditions {
  private Preconditions() {}

  static void runOnce(DeviceBuffer<?> buffer, Consumer<Sequence> operation) {
    try (Sequence sequence = buffer.device().sequence()) {
      operation.accept(sequence);
      sequence.run();
    }
  }

  static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }

  /** Starts recording, if every buffer can be an argument on the sequence's device. */
  static PassRecorder passes(Sequence sequence, DeviceBuffer<?>... buffers) {
    DeviceLimits limits = sequence.device().info().limits();
    for (DeviceBuffer<?> buffer : buffers) {
      require(buffer.device().equals(sequence.device()), buffer + " belongs to another device");
      require(
          buffer.byteSize() <= maxBytes(sequence),
          buffer + " is over this device's limit of " + maxBytes(sequence) + " bytes for a buffer");
      require(
          buffer.byteOffset() % limits.storageAlignment() == 0,
          "the slice "
              + buffer
              + " must start at a multiple of "
              + limits.storageAlignment()
              + " bytes");
    }
    return new PassRecorder(sequence);
  }

  /** Vulkan's own limit, which keeps every index and its padding within an int. */
  static long maxBytes(Sequence sequence) {
    return Math.min(sequence.device().info().limits().maxStorageBufferBytes(), (1L << 32) - 1);
  }

  static void requireSameLength(String first, DeviceBuffer<?> a, String second, DeviceBuffer<?> b) {
    require(
        a.length() == b.length(),
        first + " has " + a.length() + " elements but " + second + " has " + b.length());
  }

  static void requireApart(String first, DeviceBuffer<?> a, String second, DeviceBuffer<?> b) {
    require(!a.overlaps(b), first + " and " + second + " must not share memory");
  }
}
