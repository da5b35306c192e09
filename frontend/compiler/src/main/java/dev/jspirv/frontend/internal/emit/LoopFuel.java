package dev.jspirv.frontend.internal.emit;

import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;

/**
 * Gets a stopped invocation out of a loop or a recursion that its made-up values keep it in. It
 * does not leave at once, since the loop may compute something on which a later barrier depends.
 */
public final class LoopFuel {
  /** The passes that a stopped invocation makes of a loop without barriers before it leaves. */
  private static final int MAX_PASSES = 1024;

  private final Pointer passes;
  private final Pointer stopped;

  LoopFuel(Pointer passes, Pointer stopped) {
    this.passes = passes;
    this.stopped = stopped;
  }

  /** Counts a pass, and tells whether it is one too many. That hides from uniformity analysis. */
  public Value burn() {
    Value count = passes.load().add(stopped.load().convert(Type.I32));
    passes.store(count);
    return count.gt(MAX_PASSES).assumeUniform();
  }

  public void refill() {
    passes.store(0);
  }
}
