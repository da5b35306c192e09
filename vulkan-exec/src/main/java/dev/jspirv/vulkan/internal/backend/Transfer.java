package dev.jspirv.vulkan.internal.backend;

import java.nio.ByteBuffer;

/** The host's side of an upload or a download. */
@FunctionalInterface
public interface Transfer {
  /**
   * Fills or drains all of one window. Windows may come in any order and on several threads.
   *
   * @param done the distance of the window from the start of the transfer, a multiple of 16
   * @param window little-endian, with position 0 and its size as its limit
   */
  void copy(long done, ByteBuffer window);
}
