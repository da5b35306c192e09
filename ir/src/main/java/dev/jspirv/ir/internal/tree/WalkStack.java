package dev.jspirv.ir.internal.tree;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Where to run work that recurses over a module's regions, so that it cannot overflow. */
public enum WalkStack {
  /** The caller's own, for the usual module. */
  CALLERS,

  /** That of a new thread, with room for the deepest nesting that the limit allows. */
  LARGE;

  private static final int SHALLOW_LEVELS = 100;
  private static final long LARGE_BYTES = 1L << 26;

  /** The stack for a module and for whatever the passes make of it. */
  public static WalkStack forWalking(ModuleTree tree) {
    // Inlining can put each function, wrapped in a block, inside the deepest region of the next.
    long levels = 0;
    for (FunctionTree function : tree.functions) levels += function.body.height + 2;
    return levels > SHALLOW_LEVELS ? LARGE : CALLERS;
  }

  public <T> T run(Supplier<T> work) {
    if (this == CALLERS) return work.get();
    try {
      return CompletableFuture.supplyAsync(
              work, task -> new Thread(null, task, "jspirv-ir", LARGE_BYTES).start())
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof RuntimeException failure) throw failure;
      if (e.getCause() instanceof Error failure) throw failure;
      throw e;
    }
  }
}
