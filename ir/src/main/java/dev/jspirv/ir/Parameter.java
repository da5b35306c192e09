package dev.jspirv.ir;

import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.type.Types;
import java.util.Objects;

/** A parameter of a function: a value or a pointer. */
public record Parameter(String name, SpirvType type) {
  /** Refuses a type that cannot be passed in this way. */
  public Parameter {
    String what = "parameter " + Limits.requireText("parameter name", name);
    if (type instanceof SpirvType.Value value) {
      Types.requireSized(what, value.type());
    } else if (!(Objects.requireNonNull(type, "type") instanceof SpirvType.Pointer pointer)) {
      throw Refusals.expected(what, "a value or a pointer", "Empty");
    } else if (!(pointer.type() instanceof Type.Raw)
        && Types.isOpaque(pointer.type()) != (pointer.storage() == Storage.UNIFORM_CONSTANT)) {
      throw Refusals.expected(
          what,
          "images and samplers, and nothing else, in UNIFORM_CONSTANT",
          pointer.type() + " in " + pointer.storage());
    }
  }

  /** A parameter that takes a value. */
  public static Parameter value(String name, Type type) {
    return new Parameter(name, new SpirvType.Value(type));
  }

  /** A parameter that takes any pointer of this type and class, whole variable or part. */
  public static Parameter pointer(String name, Type type, Storage storage) {
    return new Parameter(name, new SpirvType.Pointer(type, storage));
  }
}
