package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.internal.memory.AddressSpace;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Transfer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A buffer of the checker, on the Java heap. */
class HeapMemory implements DeviceMemory {
  private static final int WINDOW_BYTES = 1 << 20;

  final ByteStore storage;

  private final @Nullable AddressSpace addresses;
  private OptionalLong address = OptionalLong.empty();

  /** Memory that no address reaches. */
  HeapMemory(long bytes, boolean zeroed) {
    this(bytes, zeroed, null);
  }

  HeapMemory(long bytes, boolean zeroed, @Nullable AddressSpace addresses) {
    this.addresses = addresses;
    try {
      storage = new ByteStore(bytes, zeroed);
    } catch (OutOfMemoryError error) {
      throw exhausted("allocate " + bytes + " bytes", error);
    }
  }

  static DeviceException exhausted(String task, OutOfMemoryError error) {
    return new DeviceException(
        DeviceException.Reason.OUT_OF_MEMORY,
        "the Java heap has no room for the checker to " + task + ": raise -Xmx",
        error);
  }

  @Override
  public void write(long offset, long bytes, Transfer source) {
    ByteBuffer window = window(bytes);
    for (long done = 0; done < bytes; done += window.capacity()) {
      int size = (int) Math.min(bytes - done, window.capacity());
      source.copy(done, window.clear().limit(size));
      long at = offset + done;
      int words = at % 4 == 0 ? size / 4 : 0;
      window.clear().asIntBuffer().get(storage.words(), (int) (at / 4), words);
      for (int i = 4 * words; i < size; i++) storage.set(at + i, 1, window.get(i));
    }
    storage.define(offset, bytes);
  }

  @Override
  public void read(long offset, long bytes, Transfer target) {
    ByteBuffer window = window(bytes);
    for (long done = 0; done < bytes; done += window.capacity()) {
      int size = (int) Math.min(bytes - done, window.capacity());
      long at = offset + done;
      int words = at % 4 == 0 ? size / 4 : 0;
      window.clear().asIntBuffer().put(storage.words(), (int) (at / 4), words);
      for (int i = 4 * words; i < size; i++) window.put(i, (byte) storage.get(at + i, 1));
      target.copy(done, window.limit(size));
    }
  }

  private static ByteBuffer window(long bytes) {
    return ByteBuffer.allocate((int) Math.min(bytes, WINDOW_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public OptionalLong address() {
    if (address.isEmpty() && addresses != null) address = OptionalLong.of(addresses.add(storage));
    return address;
  }

  @Override
  public void close() {
    if (addresses != null) address.ifPresent(addresses::remove);
  }
}
