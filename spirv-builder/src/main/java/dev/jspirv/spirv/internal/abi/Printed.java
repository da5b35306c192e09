package dev.jspirv.spirv.internal.abi;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Text that a kernel prints, with gaps for the operands that it writes to its log. */
public sealed interface Printed {
  /** Text as it is. */
  record Literal(String text) implements Printed {}

  /** An operand, by the JVM's letter for its primitive type. */
  record Operand(char type) implements Printed {
    public Operand {
      if ("ZBSCIJFD".indexOf(type) < 0) {
        throw new IllegalArgumentException("no primitive is " + type);
      }
    }
  }

  /** One part after another. */
  record Joined(List<Printed> parts) implements Printed {}

  /** The option that an int operand picks. The operands of all options follow that one. */
  record Chosen(List<Printed> options) implements Printed {}

  /** What {@link String#format} gives; an empty language tag stands for the default locale. */
  record Formatted(String locale, String pattern, List<Printed> arguments) implements Printed {}

  /** The parts inside it, in the order of their operands. */
  default List<Printed> inner() {
    return switch (this) {
      case Joined joined -> joined.parts;
      case Chosen chosen -> chosen.options;
      case Formatted formatted -> formatted.arguments;
      default -> List.of();
    };
  }

  /** How many words its operands take. */
  default int words() {
    if (this instanceof Operand(char type)) return type == 'J' || type == 'D' ? 2 : 1;
    return (this instanceof Chosen ? 1 : 0) + inner().stream().mapToInt(Printed::words).sum();
  }

  /** A box for an operand, and else a string. It takes its {@link #words} from {@code log}. */
  default Object read(IntBuffer log) {
    return switch (this) {
      case Literal literal -> literal.text;
      case Operand operand -> box(operand.type, log);
      case Joined joined ->
          readInner(log).stream().map(String::valueOf).collect(Collectors.joining());
      case Chosen chosen -> {
        int option = log.get();
        yield readInner(log).get(Math.clamp(option, 0, chosen.options.size() - 1));
      }
      case Formatted(String locale, String pattern, List<Printed> arguments) ->
          String.format(
              locale.isEmpty()
                  ? Locale.getDefault(Locale.Category.FORMAT)
                  : Locale.forLanguageTag(locale),
              pattern,
              readInner(log).toArray());
    };
  }

  private List<Object> readInner(IntBuffer log) {
    List<Object> values = new ArrayList<>();
    for (Printed part : inner()) values.add(part.read(log));
    return values;
  }

  private static Object box(char type, IntBuffer log) {
    int word = log.get();
    return switch (type) {
      case 'Z' -> word != 0;
      case 'B' -> (byte) word;
      case 'S' -> (short) word;
      case 'C' -> (char) word;
      case 'I' -> word;
      case 'F' -> Float.intBitsToFloat(word);
      case 'J' -> join(word, log.get());
      default -> Double.longBitsToDouble(join(word, log.get()));
    };
  }

  private static long join(int low, int high) {
    return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
  }
}
