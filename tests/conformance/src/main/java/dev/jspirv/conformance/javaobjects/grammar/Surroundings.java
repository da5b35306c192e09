package dev.jspirv.conformance.javaobjects.grammar;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What code at one point of a program can see and may do. Each method gives a changed copy. */
final class Surroundings {
  /** A variable, or {@code this}. A lambda can capture it unless it is assignable. */
  record Local(String name, ValueType type, boolean assignable, boolean nullable) {}

  enum Role {
    /** The kernel itself, which alone sees its buffer. */
    KERNEL,
    METHOD,
    CONSTRUCTOR,
    /** Code that runs while its class is initialised, and so may fill tables. */
    INITIALISER
  }

  private static final String THIS = "this";

  final Home home;
  final @Nullable ClassModel owner;
  final Role role;
  final int rank;

  /** What a return statement gives; null where there can be none. */
  final @Nullable ValueType result;

  /** How many more levels of expressions or statements there may be. */
  final int depth;

  final List<Local> locals;

  Surroundings(
      Home home,
      @Nullable ClassModel owner,
      Role role,
      int rank,
      @Nullable ValueType result,
      int depth,
      List<Local> locals) {
    this.home = home;
    this.owner = owner;
    this.role = role;
    this.rank = rank;
    this.result = result;
    this.depth = depth;
    this.locals = locals;
  }

  static Surroundings in(ClassModel owner, Role role, int rank, @Nullable ValueType result) {
    return new Surroundings(owner.home, owner, role, rank, result, 2, List.of());
  }

  Surroundings deeper() {
    return new Surroundings(home, owner, role, rank, result, depth - 1, locals);
  }

  Surroundings with(Local local) {
    List<Local> more = Stream.concat(locals.stream(), Stream.of(local)).toList();
    return new Surroundings(home, owner, role, rank, result, depth, more);
  }

  Surroundings withParameter(String name, ValueType type) {
    return with(new Local(name, type, false, false));
  }

  /** The parameter of a method, which is null where its caller has no such object. */
  Surroundings withArgument(String name, ValueType type) {
    return with(
        new Local(
            name, type, false, type instanceof ClassModel || type == ValueType.Builtin.OBJECT));
  }

  Surroundings withThis() {
    return withParameter(THIS, Objects.requireNonNull(owner));
  }

  Surroundings knowingPresent(Local tested) {
    List<Local> known =
        locals.stream()
            .map(
                local ->
                    local.equals(tested)
                        ? new Local(local.name(), local.type(), local.assignable(), false)
                        : local)
            .toList();
    return new Surroundings(home, owner, role, rank, result, depth, known);
  }

  Surroundings withoutReturn() {
    return new Surroundings(home, owner, role, rank, null, depth, locals);
  }

  /** The body of a lambda, or with {@code anonymous} of a method that has another {@code this}. */
  Surroundings capturedBy(MethodModel method, boolean anonymous) {
    List<Local> captured =
        locals.stream()
            .filter(local -> !local.assignable() && !(anonymous && local.name().equals(THIS)))
            .toList();
    Role inner = role == Role.INITIALISER ? Role.METHOD : role;
    return new Surroundings(
        home,
        owner,
        inner,
        method.signature().rank(),
        method.result(),
        Math.min(depth - 1, 2),
        captured);
  }

  boolean hasThis() {
    return locals.stream().anyMatch(local -> local.name().equals(THIS));
  }

  boolean isLeaf() {
    return depth <= 0;
  }

  List<Local> localsOf(ValueType type) {
    return locals.stream().filter(local -> ValueType.isSubtype(local.type(), type)).toList();
  }

  /** Whether a member can be used on any object of its class (JLS 6.6.1). */
  boolean sees(Access access, ClassModel declarer) {
    return access == Access.PUBLIC || declarer.home == home;
  }
}
