package dev.jspirv.frontend.internal.classes;

import org.objectweb.asm.Opcodes;

/** How a conditional jump compares, in the order of the opcodes. */
public enum Relation {
  EQUAL,
  NOT_EQUAL,
  LESS,
  GREATER_OR_EQUAL,
  GREATER,
  LESS_OR_EQUAL;

  private static final Relation[] BY_OPCODE = values();

  /** The relation of an opcode from IFEQ to IF_ICMPLE. */
  public static Relation of(int opcode) {
    return BY_OPCODE[(opcode - Opcodes.IFEQ) % BY_OPCODE.length];
  }

  public Relation negated() {
    return switch (this) {
      case EQUAL -> NOT_EQUAL;
      case NOT_EQUAL -> EQUAL;
      case LESS -> GREATER_OR_EQUAL;
      case GREATER_OR_EQUAL -> LESS;
      case GREATER -> LESS_OR_EQUAL;
      case LESS_OR_EQUAL -> GREATER;
    };
  }

  /** The same test with its sides exchanged. */
  public Relation mirrored() {
    return switch (this) {
      case EQUAL, NOT_EQUAL -> this;
      case LESS -> GREATER;
      case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
      case GREATER -> LESS;
      case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
    };
  }

  public boolean holds(long a, long b) {
    return switch (this) {
      case EQUAL -> a == b;
      case NOT_EQUAL -> a != b;
      case LESS -> a < b;
      case GREATER_OR_EQUAL -> a >= b;
      case GREATER -> a > b;
      case LESS_OR_EQUAL -> a <= b;
    };
  }
}
