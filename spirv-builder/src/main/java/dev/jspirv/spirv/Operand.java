package dev.jspirv.spirv;

import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.OperandKind;
import java.util.Set;

/**
 * One operand of an instruction. The parameters of a choice or mask are operands that follow it.
 */
public sealed interface Operand
    permits Id, Operand.Literal, Operand.Text, Operand.Choice, Operand.Mask, Operand.Raw {

  /**
   * A number: an integer, the bits of a float, an opcode or an extended instruction's number.
   *
   * @param bits its words, the first in the low half; the high half is 0 if it has one word
   * @param wordCount 1 or 2
   */
  record Literal(long bits, int wordCount) implements Operand {
    /** Checks that the bits fit the words. */
    public Literal {
      if (wordCount != 2 && (wordCount != 1 || bits >>> 32 != 0)) {
        throw new IllegalArgumentException(bits + " is not a literal of " + wordCount + " words");
      }
    }

    /** The low word. */
    public int intValue() {
      return (int) bits;
    }
  }

  /**
   * A string.
   *
   * @param value any text without U+0000
   */
  record Text(String value) implements Operand {}

  /**
   * One value of an enumeration.
   *
   * @param kind the enumeration
   * @param value what its {@code fromValue} takes
   */
  record Choice(OperandKind kind, int value) implements Operand {}

  /**
   * A set of bits.
   *
   * @param kind the enumeration of the bits
   * @param bits what its {@code fromMask} takes
   */
  record Mask(OperandKind kind, int bits) implements Operand {}

  /**
   * A word that the grammar cannot explain. Operands after one are not checked.
   *
   * @param word the word
   */
  record Raw(int word) implements Operand {}

  /** A one-word literal. */
  static Operand of(int literal) {
    return new Literal(Integer.toUnsignedLong(literal), 1);
  }

  /** A two-word literal. */
  static Operand of(long literal) {
    return new Literal(literal, 2);
  }

  /** A one-word literal with a float's bits. */
  static Operand of(float literal) {
    return of(Float.floatToRawIntBits(literal));
  }

  /** A two-word literal with a double's bits. */
  static Operand of(double literal) {
    return of(Double.doubleToRawLongBits(literal));
  }

  /** A string. */
  static Operand of(String text) {
    return new Text(text);
  }

  /** A choice, or a mask of one bit. */
  static Operand of(Enumerant enumerant) {
    OperandKind kind = enumerant.kind();
    return kind.isMask() ? new Mask(kind, enumerant.value()) : new Choice(kind, enumerant.value());
  }

  /** A mask of one or more bits. For none, pass the kind's {@code None}. */
  static <E extends Enumerant> Operand of(Set<E> bits) {
    if (bits.isEmpty() || !bits.iterator().next().kind().isMask()) {
      throw new IllegalArgumentException(bits + " is not one or more bits of a mask");
    }
    return new Mask(bits.iterator().next().kind(), Enumerant.mask(bits));
  }
}
