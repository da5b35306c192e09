package dev.jspirv.vulkan.checker.internal.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A format string of NonSemantic.DebugPrintf. Its conversions are C's, where {@code v2} to {@code
 * v4} before the letter take a vector, and {@code l} beside it a 64-bit number.
 */
public final class DebugFormat {
  /** The scalars of one argument in one invocation. */
  public record Argument(List<Long> scalars, int bits, boolean isFloat) {}

  private static final Pattern CONVERSION =
      Pattern.compile(
          "%(?:%|([-+ #0]*)(\\d{0,3})(?:\\.(\\d{1,2}))?(?:v[234])?l{0,2}([diuoxXpaAeEfFgG])(?:(?<=u)l)?)");
  private static final int PRECISION = 6;

  private DebugFormat() {}

  /** A conversion that has no argument left, or is of no known kind, stays as it is written. */
  public static String apply(String format, List<Argument> arguments) {
    Iterator<Argument> rest = arguments.iterator();
    return CONVERSION
        .matcher(format)
        .replaceAll(
            conversion -> {
              if (conversion.group(4) == null) return "%";
              if (!rest.hasNext()) return "$0";
              Argument argument = rest.next();
              return argument.scalars.stream()
                  .map(bits -> padded(conversion, digits(conversion, argument, bits)))
                  .collect(Collectors.joining(", "));
            });
  }

  private static String digits(MatchResult conversion, Argument type, long bits) {
    char letter = conversion.group(4).charAt(0);
    int precision = conversion.group(3) == null ? PRECISION : Integer.parseInt(conversion.group(3));
    long signed = bits << -type.bits >> -type.bits;
    String prefix = conversion.group(1).contains("#") ? "0x" : "";
    String text =
        switch (Character.toLowerCase(letter)) {
          case 'd', 'i' -> Long.toString(type.bits == 1 ? bits : signed);
          case 'u' -> Long.toUnsignedString(bits);
          case 'o' -> Long.toOctalString(bits);
          case 'x' -> prefix + Long.toHexString(bits);
          case 'p' -> "0x" + Long.toHexString(bits);
          default ->
              real(
                  Character.toLowerCase(letter),
                  type.isFloat ? asDouble(bits, type.bits) : signed,
                  precision);
        };
    return Character.isUpperCase(letter) ? text.toUpperCase(Locale.ROOT) : text;
  }

  private static double asDouble(long bits, int width) {
    if (width == Double.SIZE) return Double.longBitsToDouble(bits);
    return width == Float.SIZE
        ? Float.intBitsToFloat((int) bits)
        : Float.float16ToFloat((short) bits);
  }

  private static String real(char letter, double value, int precision) {
    if (Double.isNaN(value)) return "nan";
    if (Math.copySign(1, value) < 0) return "-" + real(letter, -value, precision);
    if (Double.isInfinite(value)) return "inf";
    BigDecimal exact = new BigDecimal(value);
    if (letter == 'a') {
      return Double.toHexString(value).replace(".0p", "p").replaceFirst("p(?!-)", "p+");
    }
    if (letter == 'f') return exact.setScale(precision, RoundingMode.HALF_EVEN).toPlainString();
    int significant = letter == 'e' ? precision + 1 : Math.max(1, precision);
    BigDecimal rounded = exact.round(new MathContext(significant, RoundingMode.HALF_EVEN));
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (letter == 'g' && exponent >= -4 && exponent < significant) {
      return rounded.stripTrailingZeros().toPlainString();
    }
    BigDecimal mantissa =
        rounded.movePointLeft(exponent).setScale(significant - 1, RoundingMode.UNNECESSARY);
    return (letter == 'g' ? mantissa.stripTrailingZeros() : mantissa).toPlainString()
        + String.format(Locale.ROOT, "e%+03d", exponent);
  }

  private static String padded(MatchResult conversion, String digits) {
    String flags = conversion.group(1);
    boolean negative = digits.startsWith("-");
    String sign = negative ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
    String body = negative ? digits.substring(1) : digits;
    int width = conversion.group(2).isEmpty() ? 0 : Integer.parseInt(conversion.group(2));
    int gap = Math.max(0, width - sign.length() - body.length());
    if (flags.contains("-")) return sign + body + " ".repeat(gap);
    return flags.contains("0") ? sign + "0".repeat(gap) + body : " ".repeat(gap) + sign + body;
  }
}
