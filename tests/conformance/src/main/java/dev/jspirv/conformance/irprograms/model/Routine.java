package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Type;
import java.util.List;
import java.util.Optional;

/**
 * A function, or a procedure if it has no result.
 *
 * @param parameters each an {@link Expr.Named} or a {@link Place} with no path
 */
public record Routine(
    String name, Optional<Type> result, List<Argument> parameters, List<Stmt> body) {
  public static String nameOf(Argument parameter) {
    return parameter instanceof Place place ? place.root() : ((Expr.Named) parameter).name();
  }
}
