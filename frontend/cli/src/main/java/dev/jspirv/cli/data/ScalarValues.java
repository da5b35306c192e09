package dev.jspirv.cli.data;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.internal.rules.ScalarBits;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import dev.jspirv.spirv.reflect.DataType.Scalar.Kind;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Single numbers as text and as bits. Bits are always zero-extended to a long. */
public final class ScalarValues {
  public static final Scalar U8 = ScalarFormat.U8.type();

  private static final int LONGEST_NUMBER = 1100;
  private static final Pattern DECIMAL = Pattern.compile("[+-]?[0-9]+");
  private static final Pattern HEX = Pattern.compile("0x[0-9a-f]+");
  private static final Pattern FLOAT =
      Pattern.compile(
          "[+-]?(([0-9]+\\.?[0-9]*|\\.[0-9]+)(e[+-]?[0-9]+)?"
              + "|0x([0-9a-f]+\\.?[0-9a-f]*|\\.[0-9a-f]+)p[+-]?[0-9]+)[fd]?");

  private ScalarValues() {}

  /** The bits of a number; hexadecimal digits alone give the bits of any type directly. */
  public static long parse(String text, Scalar type) {
    String word = text.toLowerCase(Locale.ROOT);
    if (word.length() > LONGEST_NUMBER) throw notA(text.substring(0, 20) + "...", type);
    if (HEX.matcher(word).matches()) {
      BigInteger bits = new BigInteger(word.substring(2), 16);
      if (bits.bitLength() > (type.kind() == Kind.BOOL ? 1 : type.bits())) {
        throw outOfRange(text, type);
      }
      return bits.longValue();
    }
    if (ScalarFormat.isFloat(type)) return parseFloat(text, word, type);
    // In memory, a Java boolean is a u32.
    if (type.kind() != Kind.SIGNED && (word.equals("true") || word.equals("false"))) {
      return word.equals("true") ? 1 : 0;
    }
    String digits = word.endsWith("l") ? word.substring(0, word.length() - 1) : word;
    if (!DECIMAL.matcher(digits).matches()) throw notA(text, type);
    return integer(new BigInteger(digits), type);
  }

  private static long parseFloat(String text, String word, Scalar type) {
    return switch (word) {
      case "nan" -> fromDouble(Double.NaN, type);
      case "inf", "+inf", "infinity", "+infinity" -> fromDouble(Double.POSITIVE_INFINITY, type);
      case "-inf", "-infinity" -> fromDouble(Double.NEGATIVE_INFINITY, type);
      default -> {
        if (!FLOAT.matcher(word).matches()) throw notA(text, type);
        long bits =
            fromDouble(type.bits() == 32 ? Float.parseFloat(word) : Double.parseDouble(word), type);
        if (Double.isInfinite(toDouble(bits, type))) throw outOfRange(text, type);
        yield bits;
      }
    };
  }

  private static long integer(BigInteger value, Scalar type) {
    if (value.compareTo(least(type)) < 0 || value.compareTo(greatest(type)) > 0) {
      throw outOfRange(value.toString(), type);
    }
    return truncate(value.longValue(), type);
  }

  private static BigInteger least(Scalar type) {
    return type.kind() == Kind.SIGNED ? greatest(type).not() : BigInteger.ZERO;
  }

  private static BigInteger greatest(Scalar type) {
    int bits = type.kind() == Kind.BOOL ? 1 : type.bits() - (type.kind() == Kind.SIGNED ? 1 : 0);
    return BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
  }

  private static Failure notA(String text, Scalar type) {
    String wanted =
        switch (type.kind()) {
          case BOOL -> "true or false";
          case SIGNED, UNSIGNED -> "an integer (" + type.describe() + ")";
          default -> "a number (" + type.describe() + ")";
        };
    return Failure.usage("'" + text + "' is not " + wanted);
  }

  private static Failure outOfRange(String text, Scalar type) {
    String range =
        ScalarFormat.isFloat(type) ? "" : ", which holds " + least(type) + " to " + greatest(type);
    return Failure.usage(text + " does not fit " + type.describe() + range);
  }

  /** Text that {@link #parse} turns back into the same bits. */
  public static String format(long bits, Scalar type) {
    return switch (type.kind()) {
      case BOOL -> Boolean.toString(bits != 0);
      case SIGNED -> Long.toString(signExtend(bits, type));
      case UNSIGNED -> Long.toUnsignedString(bits);
      default -> {
        double value = toDouble(bits, type);
        yield type.bits() == 64 ? Double.toString(value) : Float.toString((float) value);
      }
    };
  }

  /**
   * A number of one type as another. Integers of one width share their bits, as Java has no
   * unsigned types; other integers must fit, floats are rounded, and no float becomes an integer.
   */
  public static long convert(long bits, Scalar from, Scalar to) {
    if (from.equals(to)) return bits;
    if (ScalarFormat.isFloat(to)) {
      double value = toDouble(bits, from);
      long rounded = fromDouble(value, to);
      if (Double.isFinite(value) && Double.isInfinite(toDouble(rounded, to))) {
        throw Failure.input(outOfRange(format(bits, from), to).getMessage());
      }
      return rounded;
    }
    if (ScalarFormat.isFloat(from)) {
      throw Failure.input(
          "holds " + from.describe() + " values where " + to.describe() + " is needed");
    }
    if (from.bits() == to.bits() && to.kind() != Kind.BOOL) return bits;
    long value = from.kind() == Kind.SIGNED ? signExtend(bits, from) : bits;
    long narrowed = to.kind() == Kind.BOOL ? value & 1 : truncate(value, to);
    long back = to.kind() == Kind.SIGNED ? signExtend(narrowed, to) : narrowed;
    if (back != value || (value < 0 && (from.kind() != Kind.SIGNED || to.kind() != Kind.SIGNED))) {
      throw Failure.input(outOfRange(format(bits, from), to).getMessage());
    }
    return narrowed;
  }

  public static double toDouble(long bits, Scalar type) {
    // NumPy's bool has 8 bits.
    return type.kind() == Kind.BOOL ? (double) bits : formatOf(type).toDouble(bits);
  }

  /** The bits of the nearest float of this type. */
  public static long fromDouble(double value, Scalar type) {
    return formatOf(type).fromDouble(value);
  }

  /** The Java value with these bits, as the runtime takes a constant of this type. */
  public static Object box(long bits, Scalar type) {
    if (type.kind() == Kind.BOOL) return bits != 0;
    if (!ScalarFormat.isFloat(type)) return signExtend(bits, type);
    if (type.bits() == Double.SIZE) return Double.longBitsToDouble(bits);
    return type.bits() == Float.SIZE
        ? Float.intBitsToFloat((int) bits)
        : (float) toDouble(bits, type);
  }

  public static long signExtend(long bits, Scalar type) {
    return ScalarBits.signExtend(bits, type.bits());
  }

  public static long truncate(long value, Scalar type) {
    return ScalarBits.truncate(value, type.bits());
  }

  public static long get(ByteBuffer bytes, int offset, Scalar type) {
    return ScalarBits.load(bytes, offset, storableWidth(type));
  }

  public static void put(ByteBuffer bytes, int offset, Scalar type, long bits) {
    ScalarBits.store(bytes, offset, storableWidth(type), bits);
  }

  private static ScalarFormat formatOf(Scalar type) {
    return ScalarFormat.of(type).orElseThrow(() -> unknownWidth(type));
  }

  private static int storableWidth(Scalar type) {
    if (!ScalarBits.isStorable(type.bits())) throw unknownWidth(type);
    return type.bits();
  }

  private static Failure unknownWidth(Scalar type) {
    return Failure.input(type.describe() + " cannot be given or shown as a number");
  }
}
