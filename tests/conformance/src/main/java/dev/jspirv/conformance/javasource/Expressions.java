package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.javasource.JavaType.ArrayType;
import dev.jspirv.conformance.javasource.JavaType.EnumType;
import dev.jspirv.conformance.javasource.JavaType.Functional;
import dev.jspirv.conformance.javasource.JavaType.Primitive;
import dev.jspirv.conformance.javasource.JavaType.RecordType;
import dev.jspirv.conformance.javasource.Variable.Access;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes expressions. Each has exactly the type asked for, can stand as an operand, and has about
 * {@code size} nodes.
 */
final class Expressions {
  private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
  private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");
  private static final List<String> BITWISE = List.of("&", "|", "^");
  private static final List<String> SHIFTS = List.of("<<", ">>", ">>>");
  private static final List<Primitive> NUMERIC = Primitive.DOUBLE.andNarrower();
  private static final List<Primitive> INTEGRAL = Primitive.LONG.andNarrower();

  private final ClassGenerator owner;
  private final Choices choices;
  private final Members members;

  Expressions(ClassGenerator owner, Choices choices, Members members) {
    this.owner = owner;
    this.choices = choices;
    this.members = members;
  }

  String of(JavaType type, Scope scope, int size) {
    Menu<String> menu = choices.menu(type instanceof Primitive ? type.source() : "reference");
    List<Variable> variables =
        scope.find(variable -> variable.type().equals(type) && variable.access() != Access.TABLE);
    int leafWeight = size > 1 ? 1 : 8;
    if (!variables.isEmpty()) {
      menu.add("variable", 3 * leafWeight, () -> choices.among(variables, Variable::key).name());
    }
    switch (type) {
      case Primitive primitive -> {
        menu.add("literal", leafWeight, () -> primitive.literal(choices.bits()));
        menu.add("static constant", 1, () -> owner.constant(primitive));
        if (size > 1) addOperators(menu, primitive, scope, size - 1);
      }
      case RecordType made -> menu.add("new record", 6, () -> newRecord(made, scope, size - 1));
      case EnumType kind ->
          menu.add("enum constant", 4, () -> kind.source() + "." + choices.among(kind.constants()));
      case ArrayType array -> {
        menu.add("array initialiser", 3, () -> newArray(array, scope, size - 1));
        if (array.element() instanceof Primitive element) {
          menu.add(
              "zeroed array", 2, () -> "(new " + element.source() + "[" + array.length() + "])");
        }
        return menu.pick();
      }
      case Functional function -> {
        return owner.addFunctions(menu, function, scope, size).pick();
      }
    }
    addReads(menu, type, scope, size);
    if (size > 2) addCompounds(menu, type, scope, size - 1);
    return menu.pick();
  }

  String arguments(List<JavaType> types, Scope scope, int size) {
    return types.stream()
        .map(type -> of(type, scope, size / types.size()))
        .collect(Collectors.joining(", "));
  }

  private String newRecord(RecordType type, Scope scope, int size) {
    List<JavaType> parts = type.components().stream().map(Variable::type).toList();
    return "new " + type.source() + "(" + arguments(parts, scope, size) + ")";
  }

  private String newArray(ArrayType type, Scope scope, int size) {
    List<JavaType> elements = Collections.nCopies(type.length(), type.element());
    return "new " + type.source() + " {" + arguments(elements, scope, size) + "}";
  }

  private void addReads(Menu<String> menu, JavaType type, Scope scope, int size) {
    List<Variable> arrays = arraysOf(type, scope);
    menu.addIf(!arrays.isEmpty(), "array element", 8, () -> element(arrays, scope, size - 1));
    menu.addIf(
        size > 1 && type instanceof Primitive,
        "table element",
        1,
        () -> element(List.of(owner.table(type)), scope, size - 1));
    for (RecordType holder : size > 1 ? members.records : List.<RecordType>of()) {
      List<Variable> parts =
          holder.components().stream().filter(part -> part.type().equals(type)).toList();
      if (parts.isEmpty()) continue;
      menu.add(
          "record component",
          5,
          () -> of(holder, scope, size - 1) + "." + choices.among(parts).name() + "()");
      break;
    }
  }

  private static List<Variable> arraysOf(JavaType type, Scope scope) {
    return scope.find(
        variable -> variable.type() instanceof ArrayType array && array.element().equals(type));
  }

  private String element(List<Variable> arrays, Scope scope, int size) {
    Variable array = choices.among(arrays, Variable::key);
    int length = ((ArrayType) array.type()).length();
    String index =
        choices
            .<String>menu("index")
            .add("constant index", 6, () -> String.valueOf(choices.below(length)))
            .addIf(
                size > 0,
                "remainder index",
                6,
                () -> "(%s >>> 1) %% %s.length".formatted(integer(scope, size), array.name()))
            .addIf(
                size > 0,
                "masked index",
                4,
                () -> integer(scope, size) + " & " + (Integer.highestOneBit(length) - 1))
            .addIf(
                size > 0 && owner.dialect.checked(),
                "unguarded index",
                2,
                () -> integer(scope, size) + " % " + (length + 1))
            .pick();
    return array.name() + "[" + index + "]";
  }

  private String integer(Scope scope, int size) {
    return of(Primitive.INT, scope, size);
  }

  String condition(Scope scope, int size) {
    return of(Primitive.BOOLEAN, scope, Math.max(size, 3));
  }

  private void addCompounds(Menu<String> menu, JavaType type, Scope scope, int size) {
    menu.add(
        "conditional",
        4,
        () ->
            "(%s ? %s : %s)"
                .formatted(
                    of(Primitive.BOOLEAN, scope, size / 2 + 1),
                    of(type, scope, size / 3),
                    of(type, scope, size / 3)));
    menu.addIf(
        canAssign(type, scope),
        "assignment as a value",
        3,
        () -> "(" + assign(type, scope, size) + ")");
    owner.addCalls(menu, type, scope, size);
    menu.addIf(
        size > 3 && owner.dialect.hasRecordsAndArrows(),
        "switch expression",
        3,
        () -> owner.switches.expression(type, scope, size));
  }

  private void addOperators(Menu<String> menu, Primitive type, Scope scope, int size) {
    List<Method> library = LibraryMethods.returning(type);
    menu.addIf(
        !library.isEmpty(),
        "JDK call",
        type == Primitive.BOOLEAN ? 1 : 6,
        () -> libraryCall(choices.among(library), scope, size));
    if (type == Primitive.BOOLEAN) {
      addLogic(menu, scope, size);
      return;
    }
    menu.add(
        "cast",
        7,
        () -> "((%s) %s)".formatted(type.source(), of(choices.among(NUMERIC), scope, size)));
    if (!type.isPromoted()) return;
    menu.add("negate", 2, () -> "(-" + of(type, scope, size) + ")");
    for (String operator : ARITHMETIC) {
      menu.add(operator, weight(operator, type), () -> binary(operator, type, scope, size));
    }
    if (!type.isIntegral()) return;
    menu.add("~", 1, () -> "(~" + of(type, scope, size) + ")");
    for (String operator : BITWISE) {
      menu.add(operator, 2, () -> binary(operator, type, scope, size));
    }
    for (String operator : SHIFTS) {
      menu.add(
          operator,
          2,
          () ->
              join(
                  of(type, scope, size / 2),
                  operator,
                  of(choices.among(INTEGRAL), scope, size / 2)));
    }
  }

  /** A float's remainder and quotient are rare: one is a loop, the other inexact on a GPU. */
  private static int weight(String operator, Primitive type) {
    return type.isIntegral() ? 3 : isDivision(operator) ? 1 : 5;
  }

  private static boolean isDivision(String operator) {
    return operator.equals("/") || operator.equals("%");
  }

  private void addLogic(Menu<String> menu, Scope scope, int size) {
    menu.add("!", 3, () -> "(!" + of(Primitive.BOOLEAN, scope, size) + ")");
    for (String operator : COMPARISONS) {
      menu.add(operator, 4, () -> binary(operator, choices.among(NUMERIC), scope, size));
    }
    menu.add(
        "bit test",
        8,
        () -> "((" + integer(scope, size) + " & " + choices.between(1, 4) + ") == 0)");
    for (String operator : List.of("&&", "||", "&", "|", "^", "==", "!=")) {
      boolean shortCircuit = operator.equals("&&") || operator.equals("||");
      menu.addIf(
          size > 2,
          "boolean " + operator,
          shortCircuit ? 12 : 1,
          () ->
              join(
                  of(Primitive.BOOLEAN, scope, size / 2 + 1),
                  operator,
                  of(Primitive.BOOLEAN, scope, size / 2 + 1)));
    }
    menu.addIf(
        !members.enums.isEmpty(),
        "enum identity",
        2,
        () -> {
          EnumType type = choices.among(members.enums);
          String operator = choices.among(List.of("==", "!="));
          return join(of(type, scope, size / 2), operator, of(type, scope, size / 2));
        });
  }

  /** One operand has the given type; the other may be narrower, and so is promoted. */
  private String binary(String operator, Primitive type, Scope scope, int size) {
    Primitive other = choices.oneIn(3) ? choices.among(type.andNarrower()) : type;
    boolean swapped = choices.oneIn(2);
    String left = of(swapped ? other : type, scope, size / 2);
    Primitive rightType = swapped ? type : other;
    boolean guarded = isDivision(operator) && type.isIntegral();
    String right = guarded ? divisor(rightType, scope, size / 2) : of(rightType, scope, size / 2);
    return join(left, operator, right);
  }

  private static String join(String left, String operator, String right) {
    return "(" + left + " " + operator + " " + right + ")";
  }

  /** An integer that is not zero, unless the kernel is checked. A narrow type is promoted. */
  private String divisor(Primitive type, Scope scope, int size) {
    return choices
        .<String>menu("divisor")
        .add(
            "constant divisor",
            4,
            () -> {
              long seed = choices.bits();
              return type.bits(seed) == 0 ? "((" + type.source() + ") -1)" : type.literal(seed);
            })
        .add("odd divisor", 6, () -> "(" + of(type, scope, size) + " | 1)")
        .add("even divisor", 2, () -> "(" + of(type, scope, size) + " & -2 | 2)")
        .addIf(owner.dialect.checked(), "unguarded divisor", 3, () -> of(type, scope, size))
        .pick();
  }

  private String libraryCall(Method method, Scope scope, int size) {
    List<String> arguments = new ArrayList<>();
    int share = size / method.getParameterCount();
    for (Class<?> parameter : method.getParameterTypes()) {
      Primitive type = Primitive.of(parameter);
      boolean isDivisor = LibraryMethods.divides(method) && !arguments.isEmpty();
      arguments.add(isDivisor ? divisor(type, scope, share) : of(type, scope, share));
    }
    return "%s.%s(%s)"
        .formatted(
            method.getDeclaringClass().getSimpleName(),
            method.getName(),
            String.join(", ", arguments));
  }

  boolean canAssign(JavaType type, Scope scope) {
    return !mutables(type, scope).isEmpty() || !writableArrays(type, scope).isEmpty();
  }

  private static List<Variable> mutables(JavaType type, Scope scope) {
    return scope.find(
        variable -> variable.access() == Access.MUTABLE && variable.type().equals(type));
  }

  private static List<Variable> writableArrays(JavaType type, Scope scope) {
    return arraysOf(type, scope).stream().filter(array -> array.access() != Access.TABLE).toList();
  }

  /** An assignment, without parentheses, to a place of this type; {@link #canAssign} must hold. */
  String assign(JavaType type, Scope scope, int size) {
    List<Variable> mutables = mutables(type, scope);
    List<Variable> arrays = writableArrays(type, scope);
    String place =
        choices
            .<String>menu("place")
            .addIf(
                !mutables.isEmpty(),
                "assigned variable",
                2,
                () -> choices.among(mutables, Variable::key).name())
            .addIf(!arrays.isEmpty(), "assigned element", 3, () -> element(arrays, scope, size / 3))
            .pick();
    Menu<String> menu = choices.menu("assignment");
    menu.add("=", 12, () -> place + " = " + of(type, scope, size));
    if (type instanceof Primitive primitive) addUpdates(menu, place, primitive, scope, size);
    return menu.pick();
  }

  private void addUpdates(Menu<String> menu, String place, Primitive type, Scope scope, int size) {
    if (type == Primitive.BOOLEAN) {
      for (String operator : BITWISE) {
        menu.add(operator + "=", 2, () -> place + " " + operator + "= " + of(type, scope, size));
      }
      return;
    }
    for (String step : List.of("++", "--")) {
      menu.add("postfix " + step, 2, () -> place + step)
          .add("prefix " + step, 1, () -> step + place);
    }
    List<String> operators = new ArrayList<>(ARITHMETIC);
    if (type.isIntegral()) operators.addAll(BITWISE);
    if (type.isIntegral()) operators.addAll(SHIFTS);
    for (String operator : operators) {
      menu.add(
          operator + "=",
          operator.equals("+") ? 5 : 1,
          () -> {
            List<Primitive> allowed = ARITHMETIC.contains(operator) ? NUMERIC : INTEGRAL;
            Primitive right = choices.oneIn(3) ? choices.among(allowed) : type;
            boolean guarded = isDivision(operator) && type.isIntegral() && right.isIntegral();
            String operand = guarded ? divisor(right, scope, size) : of(right, scope, size);
            return place + " " + operator + "= " + operand;
          });
    }
  }
}
