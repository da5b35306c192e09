package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.EdgeValues;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A type of the generated Java. */
sealed interface JavaType {
  /** The type as the source spells it. */
  String source();

  /** An expression of type {@code long}, or narrower, that depends on all of a variable. */
  String digest(String variable);

  /** The numeric constants are in the order of Java's numeric promotion. */
  enum Primitive implements JavaType {
    BYTE(byte.class),
    SHORT(short.class),
    CHAR(char.class),
    INT(int.class),
    LONG(long.class),
    FLOAT(float.class),
    DOUBLE(double.class),
    BOOLEAN(boolean.class);

    static final List<Primitive> ALL = List.of(values());

    final Class<?> reflected;

    Primitive(Class<?> reflected) {
      this.reflected = reflected;
    }

    static Primitive of(Class<?> type) {
      return valueOf(type.getName().toUpperCase(Locale.ROOT));
    }

    boolean isIntegral() {
      return compareTo(LONG) <= 0;
    }

    /** Whether arithmetic can have a result of this type. */
    boolean isPromoted() {
      return compareTo(INT) >= 0 && this != BOOLEAN;
    }

    /** The numeric types up to this one. */
    List<Primitive> andNarrower() {
      return ALL.stream().filter(type -> type.compareTo(this) <= 0).toList();
    }

    /** An edge value, boxed. */
    Object value(long seed) {
      return switch (this) {
        case BYTE -> (byte) EdgeValues.integer(seed, 8);
        case SHORT -> (short) EdgeValues.integer(seed, 16);
        case CHAR -> (char) EdgeValues.integer(seed, 16);
        case INT -> (int) EdgeValues.integer(seed, 32);
        case LONG -> EdgeValues.integer(seed, 64);
        case FLOAT -> (float) EdgeValues.real(seed);
        case DOUBLE -> EdgeValues.real(seed);
        case BOOLEAN -> (seed & 1) == 1;
      };
    }

    String literal(long seed) {
      Object value = value(seed);
      return switch (this) {
        case BYTE, SHORT -> "((" + source() + ") " + value + ")";
        case CHAR -> "((char) " + (int) (char) value + ")";
        case INT, BOOLEAN -> signed(value.toString());
        case LONG -> signed(value + "L");
        case FLOAT -> real("Float", value.toString(), "f");
        case DOUBLE -> real("Double", value.toString(), "");
      };
    }

    private static String real(String box, String digits, String suffix) {
      return switch (digits) {
        case "NaN" -> box + ".NaN";
        case "Infinity" -> box + ".POSITIVE_INFINITY";
        case "-Infinity" -> box + ".NEGATIVE_INFINITY";
        default -> signed(digits + suffix);
      };
    }

    private static String signed(String literal) {
      return literal.startsWith("-") ? "(" + literal + ")" : literal;
    }

    /** The value of this type that an expression of type {@code long} holds the bits of. */
    String fromBits(String bits) {
      return switch (this) {
        case BYTE, SHORT, CHAR, INT -> "(" + source() + ") " + bits;
        case LONG -> bits;
        case FLOAT -> "Float.intBitsToFloat((int) " + bits + ")";
        case DOUBLE -> "Double.longBitsToDouble(" + bits + ")";
        case BOOLEAN -> bits + " != 0";
      };
    }

    /** The bits of an edge value, as {@link #fromBits} reads them. */
    long bits(long seed) {
      return switch (value(seed)) {
        case Float real -> Float.floatToIntBits(real);
        case Double real -> Double.doubleToLongBits(real);
        case Number integer -> integer.longValue();
        case Character letter -> (long) letter;
        case Object truth -> truth.equals(true) ? 1 : 0;
      };
    }

    @Override
    public String source() {
      return reflected.getName();
    }

    @Override
    public String digest(String variable) {
      return switch (this) {
        case BYTE, SHORT, CHAR, INT, LONG -> variable;
        case FLOAT -> "Float.floatToIntBits(" + variable + ")";
        case DOUBLE -> "Double.doubleToLongBits(" + variable + ")";
        case BOOLEAN -> "(" + variable + " ? 1 : 0)";
      };
    }
  }

  record RecordType(String source, List<Variable> components) implements JavaType {
    @Override
    public String digest(String variable) {
      return components.stream()
          .map(part -> part.type().digest(variable + "." + part.name() + "()"))
          .collect(Collectors.joining(" * 3L + ", "(", ")"));
    }
  }

  record EnumType(String source, List<String> constants) implements JavaType {
    @Override
    public String digest(String variable) {
      return variable + ".ordinal()";
    }
  }

  record ArrayType(JavaType element, int length) implements JavaType {
    @Override
    public String source() {
      return element.source() + "[]";
    }

    /** Covers the two ends; statements that walk the array cover the middle. */
    @Override
    public String digest(String variable) {
      return "(%s * 3L + %s)"
          .formatted(
              element.digest(variable + "[0]"),
              element.digest(variable + "[" + (length - 1) + "]"));
    }
  }

  /** A functional interface, with methods of the JDK that fit it. */
  record Functional(
      String source,
      String method,
      JavaType result,
      List<JavaType> parameters,
      List<String> references)
      implements JavaType {
    @Override
    public String digest(String variable) {
      return "0";
    }
  }
}
