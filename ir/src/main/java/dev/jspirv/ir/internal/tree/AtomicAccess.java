package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;

/**
 * What an atomic does. Its operands follow the path: for a compare-exchange, the expected value
 * first.
 */
public record AtomicAccess(Action action, Scope scope, Ordering ordering) {
  public enum Action {
    LOAD,
    STORE,
    ADD,
    SUB,
    MIN,
    MAX,
    MIN_UNSIGNED,
    MAX_UNSIGNED,
    AND,
    OR,
    XOR,
    EXCHANGE,
    COMPARE_EXCHANGE;

    public static Action of(Atomic update) {
      return valueOf(update.name());
    }

    public boolean takesFloats() {
      return this == LOAD || this == STORE || this == ADD || this == EXCHANGE;
    }
  }

  /** The bits of {@link Node#usage} that it sets. */
  public int usage() {
    if (action == Action.LOAD) return Node.ATOMIC | Node.READ;
    return Node.ATOMIC | Node.WRITE | (action == Action.STORE ? 0 : Node.READ);
  }

  @Override
  public String toString() {
    return action + " " + scope + " " + ordering;
  }
}
