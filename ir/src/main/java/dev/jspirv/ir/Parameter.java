package dev.jspirv.ir;

import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Refusals;
import dev.jspirv.ir.internal.tree.Types;
import java.util.Optional;

/**
 * A parameter of a function.
 *
 * @param name its name
 * @param type the type of the value, or of what the pointer points to
 * @param storage the storage class of a pointer; empty for a value
 */
public record Parameter(String name, Type type, Optional<Storage> storage) {
  /** Refuses a type that cannot be passed in this way. */
  public Parameter {
    Limits.requireText("parameter name", name);
    if (storage.isEmpty()) {
      Types.requireSized("parameter " + name, type);
    } else if (Types.isOpaque(type) != (storage.get() == Storage.UNIFORM_CONSTANT)) {
      throw Refusals.expected(
          "parameter " + name,
          "images and samplers, and nothing else, in UNIFORM_CONSTANT",
          type + " in " + storage.get());
    }
  }

  /** A parameter that takes a value. */
  public static Parameter value(String name, Type type) {
    return new Parameter(name, type, Optional.empty());
  }

  /** A parameter that takes any pointer of this type and class, whole variable or part. */
  public static Parameter pointer(String name, Type type, Storage storage) {
    return new Parameter(name, type, Optional.of(storage));
  }
}
