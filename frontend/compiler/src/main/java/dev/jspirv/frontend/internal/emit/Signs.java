package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.Map;

/**
 * Which floats cannot be below zero, such as a sum of squares. Unlike a range this allows NaN,
 * which a root passes through unguarded.
 */
public final class Signs {
  /** From the least knowledge to the most. */
  public enum Sign {
    ANY,
    NOT_NEGATIVE,
    POSITIVE
  }

  private final Map<Value, Sign> known = new HashMap<>();

  public Sign of(Scalar number) {
    Number constant = number.constant();
    // A device may take a subnormal number for zero.
    if (number.range().low() > 0
        || (constant != null && constant.doubleValue() >= Float.MIN_NORMAL)) {
      return Sign.POSITIVE;
    }
    return known.getOrDefault(
        number.value(), number.range().isNatural() ? Sign.NOT_NEGATIVE : Sign.ANY);
  }

  public Scalar notNegative(Scalar number) {
    known.put(number.value(), Sign.NOT_NEGATIVE);
    return number;
  }

  /** Notes what follows for the result of an operator. */
  Scalar note(Scalar result, Operation operation, Scalar a, Scalar b) {
    boolean both = of(a) != Sign.ANY && of(b) != Sign.ANY;
    if (operation == Operation.MUL && (both || a.isSameAs(b))) return notNegative(result);
    if (operation == Operation.ADD && both) {
      known.put(result.value(), of(a) == Sign.POSITIVE ? Sign.POSITIVE : of(b));
    }
    return result;
  }
}
