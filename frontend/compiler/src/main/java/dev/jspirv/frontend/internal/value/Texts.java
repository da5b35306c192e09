package dev.jspirv.frontend.internal.value;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/**
 * Builds the text of an exception's message, of which up to two ints are known only at run time.
 */
public final class Texts {
  public static final Type STRING = Type.getType(String.class);

  private static final int OPERANDS = 2;

  /** Longer strings are cut short, since a few lines that each double one would fill the heap. */
  private static final int LONGEST_LITERAL = 65_535;

  private static final int LONGEST_MESSAGE = 8_192;

  private static final Pattern CONVERSION = Pattern.compile("%[^%a-zA-Z]*[%a-zA-Z]");

  private Texts() {}

  public static Val.Text append(Val.Text text, Val value, Type type) {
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
      } else if (scalar.kind() == JavaKind.INT) {
        more = operand.apply(scalar);
      }
    } else if (part instanceof Scalar scalar && scalar.isConstant()) {
      more =
          type.getSort() == Type.CHAR
              ? Character.toString(scalar.intValue())
              : String.valueOf(!scalar.is(0));
    }
    boolean isLiteral = text.isLiteral() && part instanceof Val.Text other && other.isLiteral();
    if (text.template().length() + more.length()
        > (isLiteral ? LONGEST_LITERAL : LONGEST_MESSAGE)) {
      String start =
          text.template().substring(0, Math.min(text.template().length(), LONGEST_MESSAGE));
      return new Val.Text(start + Val.Text.UNKNOWN.template(), text.parts(), false);
    }
    return new Val.Text(text.template() + more, operands, isLiteral);
  }

  /** What {@code String.format} gives, with the arguments of plain {@code %d} and {@code %s}. */
  public static Val.Text format(Val pattern, Val arguments) {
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
}
