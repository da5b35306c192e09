package dev.jspirv.vulkan.internal.resource;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.Backend;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a device shares with all that it made. Its monitor is the device's one lock: it is held for
 * every call on the backend but a compile.
 */
public final class DeviceState {
  public final Backend backend;
  public final DeviceInfo info;
  public final Optional<Duration> timeout;

  /**
   * What has been found out about the device by trying it, under the lock, by the question asked.
   */
  public final Map<Record, Boolean> findings = new HashMap<>();

  private final LinkedHashSet<Lifetime> living = new LinkedHashSet<>();
  private volatile boolean closed;
  private long closings;
  private int compiles;

  public DeviceState(Backend backend, Optional<Duration> timeout) {
    this.backend = backend;
    this.info = backend.info();
    this.timeout = timeout;
  }

  public boolean isClosed() {
    return closed;
  }

  public void requireOpen() {
    if (closed) throw new IllegalStateException("the device " + info.name() + " is closed");
  }

  /** Registers something that must be released by its own close, or else by the device's. */
  public synchronized Lifetime own(Supplier<String> what, Runnable release) {
    Lifetime lifetime = new Lifetime(this, what, null, release);
    living.add(lifetime);
    return lifetime;
  }

  synchronized void forget(Lifetime lifetime) {
    living.remove(lifetime);
    closings++;
  }

  /** How many things have been closed. While it stays the same, a replay skips its checks. */
  public synchronized long closings() {
    return closings;
  }

  /** A compile is slow, so it runs without the lock; the device's close waits for it instead. */
  public synchronized void beginCompile() {
    requireOpen();
    compiles++;
  }

  public synchronized void endCompile() {
    compiles--;
    notifyAll();
  }

  public DeviceException tooLarge(String what) {
    long limit = info.limits().maxAllocationBytes();
    return new DeviceException(
        DeviceException.Reason.LIMIT,
        String.format(
            Locale.ROOT,
            "%s is too large: %s allocates at most %,d bytes at once",
            what,
            info,
            limit));
  }

  public DeviceException notVulkan() {
    return new DeviceException(DeviceException.Reason.UNSUPPORTED, info + " has no Vulkan handles");
  }

  public synchronized void closeIfOpen() {
    if (!closed) close();
  }

  public synchronized void close() {
    if (closed) throw new IllegalStateException("the device " + info.name() + " is already closed");
    closed = true;
    // An interrupt must not cut the close short, since nobody could finish it.
    boolean interrupted = Thread.interrupted();
    while (compiles > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    try {
      while (!living.isEmpty()) living.getLast().release();
      backend.close();
    } finally {
      if (interrupted) Thread.currentThread().interrupt();
    }
  }
}
