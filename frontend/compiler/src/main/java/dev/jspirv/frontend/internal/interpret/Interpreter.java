package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.intrinsic.Invoker;
import dev.jspirv.frontend.internal.intrinsic.PluginContext;

/** What the translation of each method of one function shares. */
record Interpreter(
    Emitter emit,
    Heap heap,
    Widenings widenings,
    Invoker calls,
    Operators operators,
    Jumps jumps,
    Dynamics dynamics) {
  static Interpreter of(PluginContext context, Widenings widenings) {
    Emitter emit = context.emit();
    Heap heap = context.heap();
    return new Interpreter(
        emit,
        heap,
        widenings,
        context.calls(),
        new Operators(emit, context.calls()),
        new Jumps(emit, heap),
        new Dynamics(context));
  }
}
