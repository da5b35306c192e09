package dev.jspirv.vulkan.internal.resource;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whether a buffer, image, program or sequence may still be used. */
public final class Lifetime {
  public final DeviceState state;
  private final Supplier<String> what;
  private final @Nullable Lifetime owner;
  private final Runnable release;
  private volatile boolean closedByUser;
  private volatile boolean released;

  Lifetime(DeviceState state, Supplier<String> what, @Nullable Lifetime owner, Runnable release) {
    this.state = state;
    this.what = what;
    this.owner = owner;
    this.release = release;
  }

  /** The lifetime of a view, which ends with what it views and frees nothing itself. */
  Lifetime view(Supplier<String> viewName) {
    requireOpen();
    return new Lifetime(state, viewName, owner == null ? this : owner, () -> {});
  }

  public boolean isOpen() {
    return !released && !state.isClosed() && (owner == null || owner.isOpen());
  }

  public void requireOpen() {
    state.requireOpen();
    if (owner != null) owner.requireOpen();
    if (released) throw new IllegalStateException(what.get() + " is closed");
  }

  public void requireUsableBy(DeviceState user) {
    requireOpen();
    if (user != state) {
      throw new IllegalArgumentException(
          "%s belongs to another Device (%s), not to this one (%s)"
              .formatted(what.get(), state.info, user.info));
    }
  }

  /** Closes on the user's behalf. A second call throws; a call after the owner's close does not. */
  public void close() {
    synchronized (state) {
      if (closedByUser) throw new IllegalStateException(what.get() + " is already closed");
      closedByUser = true;
      release();
    }
  }

  public void release() {
    synchronized (state) {
      if (released) return;
      released = true;
      state.forget(this);
      release.run();
    }
  }
}
