package dev.jspirv.spirv.internal.parse;

import dev.jspirv.spirv.internal.IdMap;
import dev.jspirv.spirv.internal.NameTable;
import java.util.Arrays;

/** Gives each {@code %name} its number. */
final class IdNumbering {
  private final byte[] text;
  private final boolean preserve;
  private final IntegerParser integers;
  private final NameTable names;
  private int[] idOfName = new int[64];

  /** When renumbering, the id of each decimal name; when preserving, 1 for each id in the text. */
  private final IdMap numeric;

  private boolean collected;
  private int next = 1;
  private int highest;

  IdNumbering(byte[] text, boolean preserve) {
    this.text = text;
    this.preserve = preserve;
    integers = new IntegerParser(text);
    names = new NameTable(Math.min(text.length / 128, 1024));
    numeric = new IdMap(denseLimit(text));
  }

  /** Ids below this are common enough in a text of this size to be kept in arrays. */
  static int denseLimit(byte[] text) {
    return text.length / 4;
  }

  int bound() {
    return (preserve ? highest : next - 1) + 1;
  }

  /** The id of a name of letters, digits and underscores, given without its {@code %}. */
  int of(int from, int to) {
    int decimal = decimal(from, to);
    if (decimal <= 0) return named(from, to);
    if (preserve) return note(decimal);
    int id = numeric.get(decimal);
    if (id == 0) {
      id = next++;
      numeric.put(decimal, id);
    }
    return id;
  }

  /** The value of up to nine digits with no leading zero, or 0. */
  private int decimal(int from, int to) {
    if (to - from > 9 || text[from] == '0') return 0;
    int sum = 0;
    for (int at = from; at < to; at++) {
      if (text[at] > '9') return 0;
      sum = sum * 10 + text[at] - '0';
    }
    return sum;
  }

  private int named(int from, int to) {
    if (preserve && text[from] <= '9' && integers.readWord(from, to)) {
      return note((int) integers.value);
    }
    int known = names.size();
    int name = names.intern(text, from, to);
    if (name < known) return idOfName[name];
    if (preserve) skipPreserved();
    if (name == idOfName.length) idOfName = Arrays.copyOf(idOfName, name * 2);
    idOfName[name] = next;
    return note(next++);
  }

  private int note(int id) {
    // Successors are compared, since the bound after the largest id wraps, as in spirv-as.
    if (Integer.compareUnsigned(id + 1, highest + 1) > 0) highest = id;
    return id;
  }

  /** Names fill the gaps between all numeric ids, those yet to come too. */
  private void skipPreserved() {
    if (!collected) {
      collected = true;
      for (Lexer lexer = new Lexer(text); !lexer.atEnd(); lexer.advance()) {
        if (lexer.first() == '%' && lexer.plain && integers.readWord(lexer.start + 1, lexer.end)) {
          numeric.put((int) integers.value, 1);
        }
      }
    }
    while (numeric.get(next) != 0) next++;
  }
}
