package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Strings and exceptions. The device has neither, but code builds them on its way to a {@code
 * throw}, so they are followed far enough to keep the message and two ints of it.
 */
final class Messages {
  static final Type STRING = Type.getType(String.class);

  private static final String THROWABLE = "java/lang/Throwable";
  private static final int OPERANDS = 2;
  private static final Pattern CONVERSION = Pattern.compile("%[^%a-zA-Z]*[%a-zA-Z]");

  private final Translation t;

  Messages(Translation t) {
    this.t = t;
  }

  /** The value that a {@code new} of a string builder or an exception begins as; else null. */
  @Nullable Val create(String name) {
    if (name.equals("java/lang/StringBuilder") || name.equals("java/lang/StringBuffer")) {
      return new Val.Text("", List.of(), false);
    }
    return t.classes.isSubtype(name, THROWABLE) ? new Val.Thrown(name, Val.Text.EMPTY) : null;
  }

  static Val.Text append(Val.Text text, Val value, Type type) {
    List<Val> operands = new ArrayList<>(text.parts());
    Function<Val, String> operand =
        part -> {
          if (operands.size() == OPERANDS) return Val.Text.UNKNOWN.template();
          operands.add(part);
          return "{" + (operands.size() - 1) + "}";
        };
    Val part =
        value instanceof Val.Struct box && box.className().equals("java/lang/Integer")
            ? box.parts().getFirst()
            : value;
    String more = Val.Text.UNKNOWN.template();
    if (part instanceof Val.Text other) {
      more =
          other.parts().isEmpty()
              ? other.template()
              : Pattern.compile("\\{([01])}")
                  .matcher(other.template())
                  .replaceAll(
                      mark -> {
                        int index = Integer.parseInt(mark.group(1));
                        return index < other.parts().size()
                            ? operand.apply(other.parts().get(index))
                            : "$0";
                      });
    } else if (part instanceof Scalar scalar
        && type.getSort() != Type.CHAR
        && type.getSort() != Type.BOOLEAN) {
      if (scalar.isConstant()) {
        more = String.valueOf(scalar.constant());
      } else if (scalar.kind() == Kind.INT) {
        more = operand.apply(scalar);
      }
    } else if (part instanceof Scalar scalar && scalar.isConstant()) {
      more =
          type.getSort() == Type.CHAR
              ? Character.toString(scalar.intValue())
              : String.valueOf(!scalar.is(0));
    }
    return new Val.Text(
        text.template() + more,
        operands,
        text.isLiteral() && part instanceof Val.Text other && other.isLiteral());
  }

  /** An exception's message, after the name of its class unless that is the JDK's. */
  static Val.Text detailOf(Val.Thrown thrown) {
    if (ClassRepository.isJdk(thrown.className())) return thrown.message();
    String name = thrown.className().replace('/', '.');
    return append(
        Val.Text.literal(thrown.message().template().isEmpty() ? name : name + ": "),
        thrown.message(),
        STRING);
  }

  /** What {@code String.format} gives, with the arguments of plain {@code %d} and {@code %s}. */
  private static Val.Text format(Val pattern, Val arguments) {
    if (!(pattern instanceof Val.Text format)
        || !format.isLiteral()
        || !(arguments instanceof Val.References values)) {
      return Val.Text.UNKNOWN;
    }
    Val.Text text = new Val.Text("", List.of(), false);
    Iterator<Val> rest = values.parts().iterator();
    for (String piece : CONVERSION.splitWithDelimiters(format.template(), 0)) {
      Val part = Val.Text.literal(piece.equals("%%") ? "%" : piece.equals("%n") ? "\n" : piece);
      if (piece.startsWith("%") && !piece.equals("%%") && !piece.equals("%n")) {
        // Past an explicit index, the order no longer tells which argument is meant.
        if (piece.contains("$") || piece.contains("<")) rest = Collections.emptyIterator();
        Val argument = rest.hasNext() ? rest.next() : Val.Text.UNKNOWN;
        part = piece.equals("%d") || piece.equals("%s") ? argument : Val.Text.UNKNOWN;
      }
      text = append(text, part, STRING);
    }
    return text;
  }

  /** The result of a call that works on, or only makes, a string or an exception; else null. */
  @Nullable Val call(Call call) {
    Val receiver = call.isStatic() ? Val.Marker.NULL : call.argument(0);
    if (receiver instanceof Val.Thrown thrown) return onThrown(thrown, call);
    if (receiver instanceof Val.Text text) return onText(text, call);
    if (!ClassRepository.isJdk(call.owner())) return null;
    if (call.owner().equals(STRING.getInternalName()) && call.name().equals("format")) {
      return format(call.argument(call.arguments().size() - 2), call.arguments().getLast());
    }
    if (call.descriptor().endsWith(")Ljava/lang/String;")) {
      boolean converts =
          call.isStatic()
              && call.arguments().size() == 1
              && (call.name().equals("valueOf") || call.name().equals("toString"));
      return converts
          ? append(Val.Text.EMPTY, call.argument(0), Type.getArgumentTypes(call.descriptor())[0])
          : Val.Text.UNKNOWN;
    }
    if (call.descriptor().endsWith("Exception;")
        && t.classes.isSubtype(call.returnType().getInternalName(), THROWABLE)) {
      return new Val.Thrown(call.returnType().getInternalName(), Val.Text.EMPTY);
    }
    return null;
  }

  private Val onThrown(Val.Thrown thrown, Call call) {
    if (call.name().equals("<init>")) return new Val.Thrown(thrown.className(), messageOf(call));
    if (call.returnType().equals(STRING)) return Val.Text.UNKNOWN;
    if (call.returnType().getSort() == Type.VOID) return Val.Marker.VOID;
    if (call.descriptor().endsWith(")L" + THROWABLE + ";")) return thrown;
    throw Unsupported.misuse("call " + call + " on", thrown);
  }

  private static Val.Text messageOf(Call constructor) {
    for (Val argument : constructor.arguments().subList(1, constructor.arguments().size())) {
      if (argument instanceof Val.Text text) return text;
    }
    boolean detailed =
        constructor.owner().equals("java/lang/AssertionError")
            && constructor.arguments().size() == 2;
    return detailed
        ? append(
            Val.Text.EMPTY,
            constructor.argument(1),
            Type.getArgumentTypes(constructor.descriptor())[0])
        : Val.Text.EMPTY;
  }

  private Val onText(Val.Text text, Call call) {
    String name = call.name();
    if (name.equals("<init>")) return append(text, messageOf(call), STRING);
    if ((name.equals("append") || name.equals("concat")) && call.arguments().size() == 2) {
      return append(text, call.argument(1), Type.getArgumentTypes(call.descriptor())[0]);
    }
    if (name.equals("toString")) return text;
    if (name.equals("formatted")) return format(text, call.argument(1));
    if (text.isLiteral()) {
      String literal = text.template();
      if (name.equals("length")) return t.numbers.constant(literal.length());
      if (name.equals("hashCode")) return t.numbers.constant(literal.hashCode());
      if (name.equals("equals")
          && call.argument(1) instanceof Val.Text other
          && other.isLiteral()) {
        return t.numbers.constant(literal.equals(other.template()) ? 1 : 0);
      }
      if (name.equals("charAt") && !literal.isEmpty()) {
        Val table =
            t.tables.of(
                Type.getType(char[].class),
                "a string",
                literal.chars().mapToObj(t.numbers::constant).toList());
        return t.arrays.load(table, call.scalar(1), Type.CHAR_TYPE);
      }
    }
    Unsupported refusal =
        new Unsupported(
            "cannot call "
                + call
                + ": a kernel has no strings, except for the messages of exceptions",
            "use an enum, an int, or an array of char");
    if (call.returnType().getSort() < Type.ARRAY) throw refusal;
    return call.returnType().equals(STRING) ? Val.Text.UNKNOWN : refusal.deferred();
  }
}
