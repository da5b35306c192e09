package dev.jspirv.vulkan.internal.backend;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** Commands that can be submitted many times. */
public interface Recording {
  /** What a submission measures. */
  enum Timing {
    NONE,
    TOTAL,
    EACH
  }

  /** Replaces the push constants of the launch or draw at index {@code command}, from now on. */
  void push(int command, ByteBuffer pushConstants);

  /** Gives each command a label, which may be empty, before the first submission. */
  void label(List<String> labels);

  /** Starts the commands. A backend may run them to their end before it returns. */
  Completion submit(Timing timing);

  /**
   * Commands in someone else's command buffer.
   *
   * @param end says that they have ended; only then is {@code completion} of use
   */
  record Lent(Runnable end, Completion completion) {}

  /** Writes the commands into a VkCommandBuffer. Empty on a backend that is not Vulkan. */
  default Optional<Lent> writeInto(long commandBuffer) {
    return Optional.empty();
  }

  void close();
}
