package dev.jspirv.ir.internal.refusal;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Location;
import java.util.Locale;

/** SPIR-V's universal limits, less the room that lowering needs. */
public final class Limits {
  /** SPIR-V allows 1,023; exit flags and copy loops add a few levels. */
  public static final int NESTING = 1_000;

  /** SPIR-V allows 255; a block may be wrapped around the type. */
  public static final int TYPE_DEPTH = 254;

  public static final int STRUCT_FIELDS = 16_383;
  public static final int SWITCH_CASES = 16_383;
  public static final int PARAMETERS = 255;
  public static final int GLOBALS = 65_535;
  public static final int LOCALS = 524_287;
  public static final int IDS = 4_194_303;
  public static final int PARTS = 65_532;
  public static final int TEXT_BYTES = 65_535;

  /**
   * Not SPIR-V's, which has none: a driver keeps a stack for each invocation that it can run at
   * once.
   */
  public static final int STACK_BYTES = 1 << 18;

  private Limits() {}

  public static int require(long count, int limit, String things) {
    return require(count, limit, things, Location.UNKNOWN);
  }

  public static int require(long count, int limit, String things, Location location) {
    if (count <= limit) return (int) count;
    String message = String.format(Locale.ROOT, "too many %s: the limit is %,d", things, limit);
    throw Refusals.of(Diagnostic.Kind.LIMIT, message, location);
  }

  private static boolean isPaired(String text, int surrogate) {
    int first = Character.isHighSurrogate(text.charAt(surrogate)) ? surrogate : surrogate - 1;
    return first >= 0 && Character.isSupplementaryCodePoint(text.codePointAt(first));
  }

  public static String requireText(String what, String text) {
    for (int i = 0, length = text.length(); i < length; i++) {
      char each = text.charAt(i);
      if (each == 0) throw Refusals.expected(what, "text without NUL", "one at " + i);
      if (each >= Character.MIN_SURROGATE && Character.isSurrogate(each) && !isPaired(text, i)) {
        throw Refusals.expected(what, "text that UTF-8 can hold", "an unpaired surrogate at " + i);
      }
    }
    if (text.length() > TEXT_BYTES / 3) {
      require(
          text.getBytes(java.nio.charset.StandardCharsets.UTF_8).length,
          TEXT_BYTES,
          "bytes in a " + what);
    }
    return text;
  }
}
