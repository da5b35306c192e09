package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;

import dev.jspirv.conformance.javaobjects.grammar.ClassModel.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Finds the calls and field accesses that are legal at a point. Each is made only if it is chosen.
 */
final class MemberUses {
  private final Productions grammar;

  MemberUses(Productions grammar) {
    this.grammar = grammar;
  }

  /** Calls of instance methods. A receiver that is a variable is listed more than once. */
  List<Supplier<Syntax>> calls(ValueType result, Surroundings at) {
    List<Supplier<Syntax>> calls = new ArrayList<>();
    for (ClassModel type : receivers(at)) {
      for (MethodModel method : type.memberMethods()) {
        if (method.form() != MethodModel.Form.STATIC
            && gives(method, result, at)
            && at.sees(method.access(), method.owner())) {
          calls.add(() -> call(grammar.references.of(type, at), method, at));
        }
      }
    }
    return calls;
  }

  /** Calls on {@code this}, {@code super} and {@code Interface.super}. */
  List<Supplier<Syntax>> ownCalls(Surroundings at) {
    List<Supplier<Syntax>> calls = new ArrayList<>();
    if (at.owner == null || !at.hasThis()) return calls;
    for (MethodModel method : at.owner.memberMethods()) {
      if (method.form() != MethodModel.Form.STATIC && gives(method, INT, at)) {
        calls.add(() -> call("this", method, at));
      }
    }
    for (ClassModel parent : at.owner.parents()) {
      boolean redundant =
          at.owner.parents().stream().anyMatch(other -> other.ancestors().contains(parent));
      for (MethodModel method : parent.memberMethods()) {
        // A call of the same rank is safe here, since it goes up the hierarchy.
        boolean callable =
            method.form() == MethodModel.Form.CONCRETE
                && method.result() == INT
                && method.signature().rank() <= at.rank
                && method.access().isInherited(method.owner().home, at.home);
        if (!callable) continue;
        if (!parent.isInterface()) {
          calls.add(() -> call("super", method, at));
        } else if (!redundant
            && at.owner.fromInterfaces(method.signature()).contains(method)
            && !isOverriddenAbove(at.owner, method)) {
          calls.add(() -> call(parent + ".super", method, at));
        }
      }
    }
    return calls;
  }

  /** JLS 15.12.3 forbids skipping a superclass's override by naming the interface. */
  private static boolean isOverriddenAbove(ClassModel owner, MethodModel method) {
    return owner.superclass != null && owner.superclass.signatures().contains(method.signature());
  }

  List<Supplier<Syntax>> staticCalls(Surroundings at) {
    List<Supplier<Syntax>> calls = new ArrayList<>();
    for (ClassModel type : grammar.hierarchy.own()) {
      for (MethodModel method : type.memberMethods()) {
        if (method.form() == MethodModel.Form.STATIC
            && gives(method, INT, at)
            && at.sees(method.access(), method.owner())) {
          calls.add(() -> call(type, method, at));
        }
      }
    }
    return calls;
  }

  private static boolean gives(MethodModel method, ValueType result, Surroundings at) {
    return method.signature().rank() < at.rank && method.signature().result().equals(result);
  }

  Syntax call(Object receiver, MethodModel method, Surroundings at) {
    ValueType parameter = method.signature().parameter();
    return Syntax.of(
        "#.#(#)",
        receiver,
        method.signature().name(),
        parameter == null ? "" : grammar.value(parameter, at));
  }

  /**
   * Instance fields of exactly this type; with {@code written}, only those that can be assigned.
   */
  List<Supplier<Syntax>> fields(ValueType wanted, boolean written, Surroundings at) {
    List<Supplier<Syntax>> uses = new ArrayList<>();
    for (ClassModel type : receivers(at)) {
      for (FieldModel field : type.memberFields()) {
        boolean fits =
            written
                ? field.form() == FieldModel.Form.MUTABLE
                : field.form() != FieldModel.Form.STATIC;
        if (!fits || !field.type().equals(wanted) || !at.sees(field.access(), field.owner())) {
          continue;
        }
        // The cast hides from the check of definite assignment that the receiver may be this.
        String template =
            type.kind == Kind.RECORD
                ? "#.#()"
                : at.role == Surroundings.Role.CONSTRUCTOR ? "((" + type + ") #).#" : "#.#";
        uses.add(() -> Syntax.of(template, grammar.references.of(type, at), field.name()));
      }
    }
    return uses;
  }

  private List<ClassModel> receivers(Surroundings at) {
    List<ClassModel> types =
        new ArrayList<>(grammar.hierarchy.where(model -> grammar.references.exist(model, at)));
    for (Surroundings.Local local : at.locals) {
      if (local.type() instanceof ClassModel model && grammar.references.exist(model, at)) {
        types.addAll(List.of(model, model));
      }
    }
    return types;
  }
}
