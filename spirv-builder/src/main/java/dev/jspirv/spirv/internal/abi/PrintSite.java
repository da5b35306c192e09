package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A call that prints, and the log that such calls write to. "Printing" in docs/abi.md gives both.
 */
public record PrintSite(boolean toError, Printed text) {
  /** The descriptor set of the log. */
  public static final int SET = 1;

  /** The binding number of the log. */
  public static final int BINDING = 1;

  /** The debug name of the log's variable. */
  public static final String NAME = "jspirv.log";

  /** The word that counts the words which entries have claimed. */
  public static final int CLAIMED_WORD = 0;

  /** The word that counts the calls which found no room. */
  public static final int DROPPED_WORD = 1;

  /** The words before the first entry. */
  public static final int HEADER_WORDS = 2;

  private static final String TAG = "jspirv.print/1";
  private static final int DEEPEST = 200;
  private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{XDigit}{4})");

  /** Whether this is the log, which the host supplies for itself. */
  public static boolean isLog(Binding binding) {
    return binding.set() == SET && binding.name().equals(NAME);
  }

  /** A number for its entries that other modules, which may share the log, are unlikely to use. */
  public int preferredId() {
    return encode(0).hashCode() | 1;
  }

  public String encode(int id) {
    List<Object> fields = new ArrayList<>(List.of(TAG, id, toError ? "err" : "out"));
    write(text, fields);
    return AbiString.join(fields);
  }

  private static void write(Printed text, List<Object> fields) {
    int count = text.inner().size();
    fields.addAll(
        switch (text) {
          case Printed.Literal literal -> List.of("'" + escaped(literal.text()));
          case Printed.Operand operand -> List.of(operand.type());
          case Printed.Joined joined -> List.of("+" + count);
          case Printed.Chosen chosen -> List.of("?" + count);
          case Printed.Formatted format ->
              List.of("#" + count, format.locale(), escaped(format.pattern()));
        });
    for (Printed part : text.inner()) write(part, fields);
  }

  /** UTF-8 cannot hold half of a surrogate pair, which a Java string can. */
  private static String escaped(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                c == '\\' || Character.getType(c) == Character.SURROGATE
                    ? "\\%04x".formatted(c)
                    : Character.toString(c))
        .collect(Collectors.joining());
  }

  private static String unescaped(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(escape.group(1), 16))));
  }

  /**
   * The sites of a module, by the numbers that begin their entries.
   *
   * @throws SpirvException if one is malformed or of a later version
   */
  public static Map<Integer, PrintSite> of(SpirvModule module) {
    Map<Integer, PrintSite> sites = new HashMap<>();
    for (Instruction at : module.section(Section.DEBUG_SOURCES)) {
      if (at.op() != Op.String || !at.operandString(0).startsWith("jspirv.print/")) continue;
      Iterator<String> fields = List.of(AbiString.split(at.operandString(0))).iterator();
      try {
        if (!fields.next().equals(TAG)) throw new IllegalArgumentException();
        sites.put(
            Integer.parseInt(fields.next()),
            new PrintSite(fields.next().equals("err"), read(fields, 0)));
      } catch (IllegalArgumentException
          | NoSuchElementException
          | IndexOutOfBoundsException malformed) {
        throw new SpirvException(
            "the string \"" + at.operandString(0) + "\" is malformed, or from a later jspirv");
      }
    }
    return sites;
  }

  private static Printed read(Iterator<String> fields, int depth) {
    if (depth > DEEPEST) throw new IllegalArgumentException();
    String field = fields.next();
    String rest = field.substring(1);
    return switch (field.charAt(0)) {
      case '\'' -> new Printed.Literal(unescaped(rest));
      case '+' -> new Printed.Joined(readAll(rest, fields, depth));
      case '?' -> new Printed.Chosen(readAll(rest, fields, depth));
      case '#' ->
          new Printed.Formatted(
              fields.next(), unescaped(fields.next()), readAll(rest, fields, depth));
      default -> new Printed.Operand(field.charAt(0));
    };
  }

  private static List<Printed> readAll(String count, Iterator<String> fields, int depth) {
    List<Printed> parts = new ArrayList<>();
    for (int left = Integer.parseInt(count); left > 0; left--) parts.add(read(fields, depth + 1));
    return parts;
  }
}
