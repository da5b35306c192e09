package dev.jspirv.spirv.grammar;

import java.util.Collection;

/** A named value of an operand kind, or a named bit of a mask. */
public interface Enumerant extends GrammarItem {
  /** The kind of operand that it is a value of. */
  OperandKind kind();

  /** The word in which just these bits are set. */
  static int mask(Collection<? extends Enumerant> bits) {
    if (bits.isEmpty()) return 0;
    int mask = 0;
    for (Enumerant bit : bits) mask |= bit.value();
    return mask;
  }
}
