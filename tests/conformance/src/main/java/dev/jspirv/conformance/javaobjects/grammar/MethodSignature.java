package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.BOOLEAN;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INTEGER;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.NUMBER;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.OBJECT;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method's name and parameter. Classes draw them from a small pool, so that they often override,
 * hide and overload each other's methods and those of the JDK.
 *
 * @param result the widest type that a method of this signature returns
 * @param rank a body calls only what has a lower rank, so that no program recurses
 */
record MethodSignature(String name, @Nullable ValueType parameter, ValueType result, int rank) {
  /** The rank of all constructors. */
  static final int CONSTRUCTOR = 2;

  /** A rank above that of every method. */
  static final int TOP = 5;

  static final MethodSignature EQUALS = new MethodSignature("equals", OBJECT, BOOLEAN, 0);
  static final MethodSignature HASH_CODE = new MethodSignature("hashCode", null, INT, 0);
  static final MethodSignature ORDINAL = new MethodSignature("ordinal", null, INT, 0);
  static final MethodSignature OPERATOR = new MethodSignature("applyAsInt", INT, INT, 3);
  static final MethodSignature UNBOXER = new MethodSignature("applyAsInt", INTEGER, INT, 3);
  static final MethodSignature BOXER = new MethodSignature("apply", INT, NUMBER, 3);
  static final MethodSignature STATIC = new MethodSignature("s", INT, INT, 1);

  static final List<MethodSignature> PLAIN =
      List.of(
          new MethodSignature("f", INT, INT, 0),
          new MethodSignature("g", INT, INT, 1),
          new MethodSignature("h", INT, INT, 4));

  /** Methods that share no more than a name with one of the JDK, or that implement one. */
  static List<MethodSignature> namesakes(ClassModel parameter) {
    return List.of(
        ORDINAL,
        OPERATOR,
        UNBOXER,
        BOXER,
        new MethodSignature("compareTo", parameter, INT, 1),
        new MethodSignature("equals", parameter, INT, 1),
        new MethodSignature("length", null, INT, 0),
        new MethodSignature("intValue", null, INT, 1),
        new MethodSignature("hashCode", INT, INT, 0),
        new MethodSignature("ordinal", INT, INT, 1),
        new MethodSignature("getClass", INT, INT, 1),
        new MethodSignature("clone", INT, INT, 1),
        new MethodSignature("name", INT, INT, 0));
  }
}
