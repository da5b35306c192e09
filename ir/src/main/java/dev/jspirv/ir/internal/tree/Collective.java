package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Operation;

/** A subgroup operation. The {@code operation} matters to reductions and scans alone. */
public record Collective(Action action, Operation operation) {
  public enum Action {
    ELECT,
    ALL,
    ANY,
    ALL_EQUAL,
    BALLOT,
    BALLOT_COUNT,
    BALLOT_INCLUSIVE_COUNT,
    BALLOT_EXCLUSIVE_COUNT,
    BALLOT_LSB,
    BALLOT_MSB,
    BALLOT_BIT,
    BROADCAST,
    BROADCAST_FIRST,
    SHUFFLE,
    SHUFFLE_XOR,
    SHUFFLE_UP,
    SHUFFLE_DOWN,
    REDUCE,
    INCLUSIVE_SCAN,
    EXCLUSIVE_SCAN
  }

  @Override
  public String toString() {
    return action.compareTo(Action.REDUCE) >= 0 ? action + " " + operation : action.name();
  }
}
