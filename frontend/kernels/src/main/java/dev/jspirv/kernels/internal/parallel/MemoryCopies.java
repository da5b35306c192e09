package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.CompiledLoop;
import dev.jspirv.spirv.internal.abi.MemoryForm;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.internal.access.DeviceAccess;
import dev.jspirv.vulkan.internal.marshal.ArrayPool;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;

/** One device's copies of NIO buffers and segments: those that are kept, and those of one call. */
final class MemoryCopies {
  private static final class Copy {
    final HostMemory host;
    final DeviceBuffer<?> buffer;
    boolean isWritten;
    int keepers;

    Copy(HostMemory host, DeviceBuffer<?> buffer) {
      this.host = host;
      this.buffer = buffer;
    }

    void bringBack() {
      if (isWritten) DeviceAccess.download(buffer, host);
      isWritten = false;
    }
  }

  private final Device device;
  private final IdentityHashMap<Object, Copy> kept = new IdentityHashMap<>();
  private final KeptArrays arrays;

  MemoryCopies(Device device, KeptArrays arrays) {
    this.device = device;
    this.arrays = arrays;
  }

  static HostMemory toKeep(Object memory) {
    return new HostMemory("the kept memory", memory);
  }

  boolean keepsNothing() {
    return kept.isEmpty();
  }

  List<HostMemory> kept() {
    return kept.values().stream().map(copy -> copy.host).toList();
  }

  void keep(Object memory) {
    Copy copy = kept.get(memory);
    if (copy == null) {
      HostMemory host = toKeep(memory);
      if (!host.isRaw()) DeviceAccess.requireBindable(device, host);
      copy = upload(host);
      kept.put(memory, copy);
    }
    copy.keepers++;
  }

  /** Copies back what was written, and frees the memory unless it is also kept further out. */
  void release(Object memory) {
    Copy copy = Objects.requireNonNull(kept.get(memory));
    try {
      copy.bringBack();
    } finally {
      if (--copy.keepers == 0) {
        kept.remove(memory);
        copy.buffer.close();
      }
    }
  }

  private Copy upload(HostMemory host) {
    requireNotKept(host);
    return new Copy(host, DeviceAccess.upload(device, host));
  }

  /** The host's own copy of what is kept is stale. */
  private void requireNotKept(HostMemory host) {
    if (kept.values().stream().anyMatch(copy -> copy.host.overlaps(host))
        || arrays.pools().stream()
            .flatMap(pool -> pool.arrays().stream())
            .anyMatch(host::overlaps)) {
      throw twoCopies(host.name());
    }
  }

  /** The same for arrays that go to the device. */
  void requireNotKept(List<ArrayPool> pools) {
    for (Copy copy : kept.values()) {
      for (ArrayPool pool : pools) {
        if (pool.arrays().stream().anyMatch(copy.host::overlaps)) throw twoCopies(pool.name());
      }
    }
  }

  private static IllegalArgumentException twoCopies(String name) {
    return new IllegalArgumentException(
        name
            + " shares memory with something that is kept, and a device would have two copies of it: reach it in the way that it was kept, or do not keep it");
  }

  /** Adds the arguments for the typed buffers. */
  void bind(BoundLoop loop, Map<String, Object> arguments) {
    for (HostMemory host : loop.memories().typed().values()) {
      Copy copy = kept.get(host.value());
      if (copy == null) {
        requireNotKept(host);
        arguments.put(host.name(), host);
      } else if (copy.host.bytes() == host.bytes()) {
        copy.isWritten |= loop.shape().writes(host.name());
        arguments.put(host.name(), copy.buffer);
      } else {
        throw new IllegalArgumentException(
            host.name()
                + " has another limit than when it was kept: leave it alone until the close");
      }
    }
  }

  /** Runs a loop with its raw memory on the device, and its words telling where. */
  void around(BoundLoop loop, Runnable run) {
    List<Copy> own = new ArrayList<>();
    try {
      loop.memories()
          .raw()
          .forEach(
              (place, host) ->
                  loop.call()
                      .setMemory(
                          place,
                          addressOf(place, host, own),
                          MemoryForm.pack(host.bytes(), host.form())));
      run.run();
      own.forEach(Copy::bringBack);
    } finally {
      own.forEach(copy -> copy.buffer.close());
    }
  }

  private long addressOf(CompiledLoop.Memory place, HostMemory host, List<Copy> own) {
    if (host.bytes() == 0 || !(place.isRead() || place.isWritten())) return 0;
    for (Copy copy : kept.values()) {
      // A typed buffer may have changed its byte order on the way.
      OptionalLong offset = copy.host.isRaw() ? host.offsetIn(copy.host) : OptionalLong.empty();
      if (offset.isEmpty()) continue;
      if (place.isWritten()) copy.host.requireWritable();
      copy.isWritten |= place.isWritten();
      return copy.buffer.address() + offset.getAsLong();
    }
    own.add(upload(host));
    own.getLast().isWritten = place.isWritten();
    return own.getLast().buffer.address();
  }
}
