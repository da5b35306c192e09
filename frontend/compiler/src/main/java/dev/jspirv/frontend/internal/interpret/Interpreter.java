package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.intrinsic.Invoker;

/** What the translation of each method of one function shares. */
record Interpreter(
    Emitter emit,
    Heap heap,
    Widenings widenings,
    Invoker calls,
    Operators operators,
    Jumps jumps,
    Dynamics dynamics) {
  static Interpreter of(Emitter emit, Heap heap, Widenings widenings, Invoker calls) {
    return new Interpreter(
        emit,
        heap,
        widenings,
        calls,
        new Operators(emit, calls),
        new Jumps(emit, heap),
        new Dynamics(emit, heap, calls));
  }
}
