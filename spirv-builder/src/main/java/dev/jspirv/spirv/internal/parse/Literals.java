package dev.jspirv.spirv.internal.parse;

import dev.jspirv.spirv.internal.FloatLiteralFormat;
import dev.jspirv.spirv.internal.NumberType;

/** Encodes the current token as a number or a string. */
final class Literals {
  static final int WORD = NumberType.UNSIGNED | 32;
  static final int FLOAT = NumberType.IEEE_FLOAT | 32;

  private final Lexer lexer;
  private final byte[] text;
  private final AssembledWords out;
  private final IntegerParser integers;
  private final FloatParser floats;
  private byte[] unescaped = new byte[64];

  Literals(Lexer lexer, AssembledWords out) {
    this.lexer = lexer;
    this.out = out;
    text = lexer.text;
    integers = new IntegerParser(text);
    floats = new FloatParser(text);
  }

  /** A 32-bit number that starts {@code skip} characters into the token. */
  int word(int skip, String what) {
    if (!integers.readWord(lexer.start + skip, lexer.end)) throw lexer.expected(what);
    return (int) integers.value;
  }

  void number(int type) {
    long bits = NumberType.isInteger(type) ? integer(type) : floatBits(type);
    out.add((int) bits);
    if (NumberType.width(type) > 32) out.add((int) (bits >>> 32));
  }

  /** A number with no type to go by: 32 bits, and a float if it has a point. */
  void untypedNumber() {
    int type = lexer.first() == '-' ? NumberType.SIGNED | 32 : WORD;
    for (int at = lexer.start; at < lexer.end; at++) {
      if (text[at] == '.') type = FLOAT;
    }
    number(type);
  }

  void string() {
    int last = lexer.end - 1;
    if (lexer.first() != '"') throw lexer.expected("a string in double quotes");
    if (last == lexer.start || text[last] != '"') {
      throw lexer.error("this string has no closing quote, or runs into other text");
    }
    if (last - lexer.start > unescaped.length) unescaped = new byte[last - lexer.start];
    int length = 0;
    for (int at = lexer.start + 1; at < last; at++) {
      if (text[at] == '\\' && ++at == last) break;
      unescaped[length++] = text[at];
    }
    out.addString(unescaped, length);
  }

  private long integer(int type) {
    int width = NumberType.width(type);
    if (width > 64) throw unsupported(width + "-bit integer");
    if (integers.read(lexer.start, lexer.end, type)) return integers.value;
    String kind = NumberType.family(type) == NumberType.SIGNED ? "a signed " : "an unsigned ";
    String name = kind + width + "-bit integer";
    if (!integers.magnitude(lexer.start, lexer.end)) throw lexer.expected(name);
    throw lexer.error(lexer.quote() + " does not fit " + name);
  }

  private long floatBits(int type) {
    FloatLiteralFormat format = FloatLiteralFormat.of(type);
    if (format == null) throw unsupported(NumberType.width(type) + "-bit float");
    if (floats.read(lexer.start, lexer.end, format)) return floats.bits;
    String infinity = "0x1p+" + (format.bias() + 1);
    throw lexer.error(
        "%s is not a %d-bit float: write one in range, such as 1.5, 2e-3 or 0x1.8p+1%s"
            .formatted(
                lexer.quote(),
                NumberType.width(type),
                format == FloatLiteralFormat.E4M3 ? "" : " (infinity is " + infinity + ")"));
  }

  private SyntaxError unsupported(String type) {
    return lexer.error("this " + type + " type has no literal form; write its words as !0x...");
  }
}
