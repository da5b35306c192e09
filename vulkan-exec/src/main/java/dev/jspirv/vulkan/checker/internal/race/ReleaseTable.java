package dev.jspirv.vulkan.checker.internal.race;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The release sequences of the atomic locations in one block of memory, during one run. */
public final class ReleaseTable {
  private final Map<Long, ReleaseSequence> byAddress = new HashMap<>();

  @Nullable ReleaseSequence find(long address) {
    return byAddress.isEmpty() ? null : byAddress.get(address);
  }

  ReleaseSequence findOrStart(long address) {
    return byAddress.computeIfAbsent(address, unused -> new ReleaseSequence());
  }

  void end(long address) {
    if (!byAddress.isEmpty()) byAddress.remove(address);
  }

  public void clear() {
    byAddress.clear();
  }
}
