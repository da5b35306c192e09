package dev.jspirv.conformance.javasource;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a piece of generated code can see and where it can jump.
 *
 * @param jumps the {@code break} and {@code continue} statements that are legal here
 * @param exit how to leave with a value
 * @param trace the variable that accumulates all that the code observes, if it can be assigned
 */
record Scope(
    List<Variable> variables, List<String> jumps, Optional<Exit> exit, Optional<String> trace) {
  /** {@code return} or {@code yield}, and the type that it takes. */
  record Exit(String keyword, JavaType type) {}

  static Scope of(List<Variable> variables) {
    return new Scope(new ArrayList<>(variables), List.of(), Optional.empty(), Optional.empty());
  }

  /** A scope inside this one, with more jumps. */
  Scope inner(String... moreJumps) {
    List<String> all = Stream.concat(jumps.stream(), Stream.of(moreJumps)).distinct().toList();
    return new Scope(new ArrayList<>(variables), all, exit, trace);
  }

  /** A scope inside this one that no jump can leave but the given one. */
  Scope leftBy(Exit only, Optional<String> innerTrace) {
    return new Scope(new ArrayList<>(variables), List.of(), Optional.of(only), innerTrace);
  }

  /** What a lambda written here may capture. */
  Scope captured() {
    return of(
        find(
            variable ->
                variable.access() == Variable.Access.FINAL
                    && !(variable.type() instanceof JavaType.ArrayType)));
  }

  List<Variable> find(Predicate<Variable> wanted) {
    return variables.stream().filter(wanted).toList();
  }
}
