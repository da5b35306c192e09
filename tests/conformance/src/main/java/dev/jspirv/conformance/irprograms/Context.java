package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What generated code can use at some point, and where it can jump.
 *
 * @param uniforms integers that the whole workgroup agrees on
 * @param jumps the breaks and continues that are legal here
 * @param exit makes the statements that return from here, if that is legal
 * @param together whether the whole workgroup gets here together
 */
record Context(
    List<Known> values,
    List<Region> regions,
    List<Expr> uniforms,
    List<Stmt> jumps,
    Optional<Function<Context, List<Stmt>>> exit,
    boolean together) {

  /** A value in scope, with the key by which choices find it. */
  record Known(Expr.Named value, long key) {}

  /** Memory that this invocation may read, and write without a race if it is writable. */
  record Region(Place place, boolean isWritable, long key) {}

  static Context of(Function<Context, List<Stmt>> exit, boolean together) {
    return new Context(
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        List.of(),
        Optional.of(exit),
        together);
  }

  /** A region inside this one, with more jumps. */
  Context inner(Stmt... moreJumps) {
    return with(Stream.concat(jumps.stream(), Stream.of(moreJumps)).toList(), exit, together);
  }

  /** A region that no jump may leave. */
  Context closed(boolean stillTogether) {
    return with(List.of(), Optional.empty(), together && stillTogether);
  }

  /** The rest of a function, where invocations part for good. */
  Context apart() {
    return with(List.of(), exit, false);
  }

  private Context with(
      List<Stmt> legal, Optional<Function<Context, List<Stmt>>> leave, boolean all) {
    return new Context(
        new ArrayList<>(values),
        new ArrayList<>(regions),
        new ArrayList<>(uniforms),
        legal,
        leave,
        all);
  }
}
