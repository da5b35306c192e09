package dev.jspirv.cli.amber;

import dev.jspirv.cli.data.Texels;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.internal.rules.TypeLayout;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import dev.jspirv.vulkan.AttributeLayout;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The type of one item of a buffer, laid out.
 *
 * @param stride the distance between items
 * @param alignment the item's alignment as a member of a struct
 * @param texel the format of an image made of such items, if there is one
 * @param format the name of its Vulkan format, or empty if it was declared as a type
 */
record ItemType(
    DataType type, long stride, long alignment, Optional<TexelFormat> texel, String format) {
  /**
   * The formats whose channels are not red, green, blue and alpha in order. No stencil is stored.
   */
  private static final Map<String, TexelFormat> OTHER_FORMATS =
      Map.of(
          "B8G8R8A8_UNORM",
          TexelFormat.BGRA8,
          "D16_UNORM",
          TexelFormat.D16,
          "X8_D24_UNORM_PACK32",
          TexelFormat.D24,
          "D32_SFLOAT",
          TexelFormat.D32F,
          "D16_UNORM_S8_UINT",
          TexelFormat.D16,
          "D24_UNORM_S8_UINT",
          TexelFormat.D24,
          "D32_SFLOAT_S8_UINT",
          TexelFormat.D32F);

  private static final Pattern SCALAR = Pattern.compile("(u?)int(8|16|32|64)");
  private static final Pattern VECTOR = Pattern.compile("vec([234])<(\\w+)>");
  private static final Pattern MATRIX = Pattern.compile("mat([234])x([234])<(\\w+)>");
  private static final Pattern FORMAT =
      Pattern.compile("R(8|16|32|64)(G\\1(B\\1(A\\1)?)?)?_(UNORM|SNORM|UINT|SINT|SFLOAT)");

  private static final Pattern ANY_FORMAT =
      Pattern.compile(
          "(?:X8_)?(?:[RGBADSE][0-9]{1,2}){1,4}_(?:[US](?:NORM|SCALED|INT|FLOAT)|SRGB)(?:_S8_UINT|_PACK(?:8|16|32))?");

  ItemType(DataType type, long stride, long alignment, Optional<TexelFormat> texel) {
    this(type, stride, alignment, texel, "");
  }

  /** The type that a script names, which is not a struct. */
  static ItemType require(Tokens in, String name, BlockLayout layout) {
    return named(name, layout)
        .orElseThrow(
            () ->
                isVulkanFormat(name)
                    ? in.lacks("the format " + name)
                    : in.error("'" + name + "' is not a data type or a format"));
  }

  boolean hasStencil() {
    return format.endsWith("_S8_UINT");
  }

  /** How a vertex shader reads such items, if it can. */
  Optional<AttributeLayout> attribute() {
    if (texel.isPresent()) return texel.filter(known -> !known.isDepth()).map(AttributeLayout::of);
    if (type instanceof Scalar scalar) {
      return texelFormat(scalar, 1, false).map(AttributeLayout::of);
    }
    if (!(type instanceof DataType.Vector vector)) return Optional.empty();
    return texelFormat(vector.component(), 4, format.endsWith("NORM"))
        .map(wide -> AttributeLayout.of(wide).withChannels(vector.count()));
  }

  DataType.RuntimeArray array() {
    return new DataType.RuntimeArray(type, stride);
  }

  TexelFormat requireTexel(String buffer, int line) {
    if (texel.isPresent()) return texel.get();
    if (type instanceof Scalar || type instanceof DataType.Vector) {
      throw new NotRunnable("texels of " + (format.isEmpty() ? type.describe() : format), line);
    }
    throw Failure.input(buffer + " holds " + type.describe() + ", which is no texel format");
  }

  /** Whether a name has the form of a Vulkan format, supported or not. */
  private static boolean isVulkanFormat(String name) {
    return ANY_FORMAT.matcher(name).matches();
  }

  /** A scalar, vector or matrix, an array of one, or a Vulkan format. */
  private static Optional<ItemType> named(String name, BlockLayout layout) {
    if (name.endsWith("[]")) {
      return single(name.substring(0, name.length() - 2), layout)
          .map(item -> item.asArrayElement(layout));
    }
    return single(name, layout);
  }

  private static Optional<ItemType> single(String name, BlockLayout layout) {
    TexelFormat other = OTHER_FORMATS.get(name);
    if (other != null) {
      Scalar stored = other == TexelFormat.D24 ? ScalarFormat.U32.type() : Texels.stored(other);
      ItemType item = vector(stored, other.channels());
      return Optional.of(
          new ItemType(item.type, item.stride, item.alignment, Optional.of(other), name));
    }
    Matcher vector = VECTOR.matcher(name);
    if (vector.matches()) {
      return scalar(vector.group(2)).map(s -> vector(s, Integer.parseInt(vector.group(1))));
    }
    Matcher matrix = MATRIX.matcher(name);
    if (matrix.matches()) {
      int columns = Integer.parseInt(matrix.group(1));
      int rows = Integer.parseInt(matrix.group(2));
      return scalar(matrix.group(3)).map(s -> matrix(s, columns, rows, layout));
    }
    Matcher format = FORMAT.matcher(name);
    return format.matches() ? Optional.of(format(format)) : scalar(name).map(s -> vector(s, 1));
  }

  static Optional<Scalar> scalar(String name) {
    Matcher integer = SCALAR.matcher(name);
    if (integer.matches()) {
      Scalar.Kind kind = integer.group(1).isEmpty() ? Scalar.Kind.SIGNED : Scalar.Kind.UNSIGNED;
      return Optional.of(new Scalar(kind, Integer.parseInt(integer.group(2))));
    }
    return switch (name) {
      case "float16" -> Optional.of(ScalarFormat.F16.type());
      case "float" -> Optional.of(ScalarFormat.F32.type());
      case "double" -> Optional.of(ScalarFormat.F64.type());
      default -> Optional.empty();
    };
  }

  private static ItemType vector(Scalar scalar, int count) {
    long size = BlockLayout.STD430.vectorAlignment(scalar.size(), count);
    DataType type = count == 1 ? scalar : new DataType.Vector(scalar, count);
    return new ItemType(type, size, size, texelFormat(scalar, count, false));
  }

  private static ItemType matrix(Scalar scalar, int columns, int rows, BlockLayout layout) {
    DataType.Matrix type =
        new TypeLayout(layout).matrix(new DataType.Vector(scalar, rows), columns);
    return new ItemType(type, (long) type.stride() * columns, type.stride(), Optional.empty());
  }

  private static ItemType format(Matcher name) {
    int channels =
        name.group(4) != null ? 4 : name.group(3) != null ? 3 : name.group(2) != null ? 2 : 1;
    String encoding = name.group(5);
    Scalar.Kind kind =
        encoding.equals("SFLOAT")
            ? Scalar.Kind.FLOAT
            : encoding.startsWith("S") ? Scalar.Kind.SIGNED : Scalar.Kind.UNSIGNED;
    Scalar scalar = new Scalar(kind, Integer.parseInt(name.group(1)));
    ItemType item = vector(scalar, channels);
    Optional<TexelFormat> texel = texelFormat(scalar, channels, encoding.endsWith("NORM"));
    return new ItemType(item.type, item.stride, item.alignment, texel, name.group());
  }

  private static Optional<TexelFormat> texelFormat(Scalar scalar, int channels, boolean fraction) {
    return Arrays.stream(TexelFormat.values())
        .filter(f -> f.isStorable() && f.channels() == channels && Texels.stored(f).equals(scalar))
        .filter(f -> Texels.isFraction(f) == fraction)
        .findFirst();
  }

  /** The item with the padding that it has in an array. A padded item is no texel. */
  ItemType asArrayElement(BlockLayout layout) {
    if (layout != BlockLayout.STD140) return this;
    return new ItemType(
        type,
        layout.arrayStride(stride, alignment),
        layout.aggregateAlignment(alignment),
        Optional.empty());
  }
}
