package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Transfer;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;

/** Arrays whose elements lie in the buffer themselves: primitives, records and the like. */
final class ValuePool<A> extends ArrayPool {
  private final BufferElements<A> elements;
  private final boolean isRead;

  /** Unless {@code isRead}, the elements may be null, as those of a new array are. */
  ValuePool(String name, BufferElements<A> elements, boolean isRead) {
    super(name);
    this.elements = elements;
    this.isRead = isRead;
  }

  @Override
  public long bytes() {
    return (long) length() * elements.stride();
  }

  @Override
  public void upload(DeviceMemory memory) {
    if (length() == 0) return;
    if (holdsPrimitives()) {
      memory.write(0, bytes(), transfer(true));
      return;
    }
    BufferElements<A> written = isRead ? elements : elements.withNullsAsZeros();
    try {
      written.write(memory, 0, joined(), 0, length());
    } catch (Mismatch mismatch) {
      throw mismatch.about(name());
    }
  }

  @Override
  public void download(DeviceMemory memory) {
    if (length() == 0) return;
    if (holdsPrimitives()) {
      memory.read(0, bytes(), transfer(false));
      return;
    }
    A all = joined();
    try {
      elements.read(memory, 0, all, 0, length());
    } catch (Mismatch mismatch) {
      throw mismatch.about(name());
    }
    for (int i = 0; arrays.size() > 1 && i < arrays.size(); i++) {
      System.arraycopy(all, startOf(i), arrays.get(i), 0, Array.getLength(arrays.get(i)));
    }
  }

  private boolean holdsPrimitives() {
    return elements.arrayType().componentType().isPrimitive();
  }

  /** Records are converted one by one, so one more array of references costs little. */
  private A joined() {
    if (arrays.size() == 1) return elements.arrayType().cast(arrays.getFirst());
    A all = elements.newArray(length());
    for (int i = 0; i < arrays.size(); i++) {
      System.arraycopy(arrays.get(i), 0, all, startOf(i), Array.getLength(arrays.get(i)));
    }
    return all;
  }

  /** Moves each array's share of a window, with no copy between. */
  private Transfer transfer(boolean isUpload) {
    int stride = elements.stride();
    return (done, window) -> {
      int first = (int) (done / stride);
      int end = first + window.remaining() / stride;
      for (int ordinal = ordinalAt(first);
          ordinal < arrays.size() && startOf(ordinal) < end;
          ordinal++) {
        int from = Math.max(first, startOf(ordinal));
        int count = Math.min(end, startOf(ordinal + 1)) - from;
        ByteBuffer share =
            window.slice((from - first) * stride, count * stride).order(window.order());
        elements.move(
            share,
            elements.arrayType().cast(arrays.get(ordinal)),
            from - startOf(ordinal),
            count,
            isUpload);
      }
    };
  }
}
