package dev.jspirv.frontend.internal.emit;

import dev.jspirv.ir.Graph;
import dev.jspirv.ir.Pointer;
import java.util.List;

/** Code that is built once and runs for many calls, in place of being inlined. */
public sealed interface Routine {
  /** Methods that call each other; each activation needs its own copy of the {@code variables}. */
  record Recursive(List<Pointer> variables) implements Routine {}

  /** A function, which sets {@code stopped} and returns where the invocation is to end. */
  record Called(Graph.Procedure procedure, Pointer stopped) implements Routine {}
}
