package dev.jspirv.vulkan;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whether a buffer, image, program or sequence may still be used. */
final class Lifetime {
  final Context context;
  private final Supplier<String> what;
  private final @Nullable Lifetime owner;
  private final Runnable release;
  private volatile boolean closedByUser;
  private volatile boolean released;

  Lifetime(Context context, Supplier<String> what, @Nullable Lifetime owner, Runnable release) {
    this.context = context;
    this.what = what;
    this.owner = owner;
    this.release = release;
  }

  /** The lifetime of a view, which ends with what it views and frees nothing itself. */
  Lifetime view(Supplier<String> viewName) {
    requireOpen();
    return new Lifetime(context, viewName, owner == null ? this : owner, () -> {});
  }

  boolean isOpen() {
    return !released && !context.isClosed() && (owner == null || owner.isOpen());
  }

  void requireOpen() {
    context.requireOpen();
    if (owner != null) owner.requireOpen();
    if (released) throw new IllegalStateException(what.get() + " is closed");
  }

  void requireUsableBy(Context user) {
    requireOpen();
    if (user != context) {
      throw new IllegalArgumentException(
          "%s belongs to another Device (%s), not to this one (%s)"
              .formatted(what.get(), context.info, user.info));
    }
  }

  /** The user's close. It is harmless after the owner's, but not after another of its own. */
  void close() {
    synchronized (context) {
      if (closedByUser) throw new IllegalStateException(what.get() + " is already closed");
      closedByUser = true;
      release();
    }
  }

  void release() {
    synchronized (context) {
      if (released) return;
      released = true;
      context.forget(this);
      release.run();
    }
  }
}
