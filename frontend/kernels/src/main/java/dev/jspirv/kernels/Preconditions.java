package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Sequence;
import java.util.function.BiConsumer;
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
      buffer.read(0, 0); // It throws if the buffer is closed, before any pass is recorded.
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

  /** The order of a buffer's elements, which must be ints, longs, floats or doubles. */
  static Ranking requireNumbers(DeviceBuffer<?> buffer) {
    return switch (buffer) {
      case DeviceInts ints -> new Ranking(KeyOrder.SIGNED, 1, false);
      case DeviceLongs longs -> new Ranking(KeyOrder.SIGNED, 2, false);
      case DeviceFloats floats -> new Ranking(KeyOrder.FLOAT, 1, false);
      case DeviceDoubles doubles -> new Ranking(KeyOrder.FLOAT, 2, false);
      default ->
          throw new IllegalArgumentException(buffer + " must hold ints, longs, floats or doubles");
    };
  }

  /** Runs an operation whose result is one int. */
  static int runForInt(DeviceBuffer<?> buffer, BiConsumer<Sequence, DeviceInts> operation) {
    try (DeviceInts result = buffer.device().ints(1)) {
      runOnce(buffer, sequence -> operation.accept(sequence, result));
      return result.get(0);
    }
  }

  static void requireOne(String name, DeviceBuffer<?> buffer) {
    require(buffer.length() == 1, name + " must have 1 element, not " + buffer.length());
  }

  static void requireRoom(String name, DeviceBuffer<?> buffer, long length) {
    require(
        buffer.length() >= length,
        name + " must have room for " + length + " elements, not " + buffer.length());
  }

  /** Requires that no two buffers share memory; {@code names} has a word for each. */
  static void requireAllApart(String names, DeviceBuffer<?>... buffers) {
    String[] each = names.split(" ", -1);
    for (int i = 0; i < buffers.length; i++) {
      for (int j = 0; j < i; j++) requireApart(each[j], buffers[j], each[i], buffers[i]);
    }
  }

  static void requireApart(String first, DeviceBuffer<?> a, String second, DeviceBuffer<?> b) {
    require(!a.overlaps(b), first + " and " + second + " must not share memory");
  }
}
