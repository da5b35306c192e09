package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.vulkan.internal.backend.Transfer;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.function.BiConsumer;

/**
 * Copies the remaining elements of a NIO buffer, leaving its position alone.
 *
 * @param upload whether the buffer is the source, not the target
 */
public record NioTransfer(Buffer host, boolean upload) implements Transfer {
  /** The primitive that the buffer holds. */
  public Class<?> element() {
    return switch (host) {
      case ByteBuffer b -> byte.class;
      case ShortBuffer b -> short.class;
      case CharBuffer b -> char.class;
      case IntBuffer b -> int.class;
      case LongBuffer b -> long.class;
      case FloatBuffer b -> float.class;
      case DoubleBuffer b -> double.class;
    };
  }

  public long bytes() {
    return host.remaining() * ScalarFormat.ofJava(element()).type().size();
  }

  @Override
  public void copy(long done, ByteBuffer window) {
    long width = ScalarFormat.ofJava(element()).type().size();
    Buffer part =
        host.slice(host.position() + (int) (done / width), (int) (window.limit() / width));
    switch (part) {
      case ByteBuffer b -> move(b, window, ByteBuffer::put);
      case ShortBuffer b -> move(b, window.asShortBuffer(), ShortBuffer::put);
      case CharBuffer b -> move(b, window.asCharBuffer(), CharBuffer::put);
      case IntBuffer b -> move(b, window.asIntBuffer(), IntBuffer::put);
      case LongBuffer b -> move(b, window.asLongBuffer(), LongBuffer::put);
      case FloatBuffer b -> move(b, window.asFloatBuffer(), FloatBuffer::put);
      case DoubleBuffer b -> move(b, window.asDoubleBuffer(), DoubleBuffer::put);
    }
  }

  private <B extends Buffer> void move(B part, B window, BiConsumer<B, B> put) {
    if (upload) put.accept(window, part);
    else put.accept(part, window);
  }
}
