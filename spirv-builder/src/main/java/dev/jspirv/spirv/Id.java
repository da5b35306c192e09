package dev.jspirv.spirv;

/**
 * The name of a type, value, label or anything else that an instruction defines.
 *
 * @param value its number in the binary, unsigned and never 0
 */
public record Id(int value) implements Operand, Comparable<Id> {
  /** Checks that the number is not 0. */
  public Id {
    if (value == 0) throw new IllegalArgumentException("0 is not an id");
  }

  @Override
  public int compareTo(Id other) {
    return Integer.compareUnsigned(value, other.value);
  }

  // By hand: a record's own equals and hashCode cost a cold process tens of milliseconds.
  @Override
  public boolean equals(Object other) {
    return other instanceof Id id && id.value == value;
  }

  @Override
  public int hashCode() {
    return value;
  }

  @Override
  public String toString() {
    return "%" + Integer.toUnsignedString(value);
  }
}
