package dev.jspirv.ir.internal.refusal;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Location;
import java.util.List;

/** Makes the exceptions that refuse a program. */
public final class Refusals {
  private Refusals() {}

  public static IrException of(Diagnostic.Kind kind, String message, Location location) {
    return new IrException(List.of(new Diagnostic(kind, message, location, List.of())));
  }

  public static IrException expected(String what, Object wanted, Object given) {
    return expected(what, wanted, given, Location.UNKNOWN);
  }

  public static IrException expected(String what, Object wanted, Object given, Location location) {
    return of(Diagnostic.Kind.MISUSE, what + ": expected " + wanted + ", given " + given, location);
  }
}
