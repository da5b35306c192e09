package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.FlatLayout;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads the statements that declare data: STRUCT, BUFFER, IMAGE and SAMPLER. */
final class ResourceParser {
  private static final int MAX_STRUCT_SCALARS = 65_536;

  private final Tokens in;
  private final Map<String, StructSource> structs = new HashMap<>();

  /** A struct under both layouts, since each buffer chooses. */
  private record StructSource(ItemType std430, ItemType std140) {}

  private record Field(String type, String name, int offset, int arrayStride, int matrixStride) {}

  ResourceParser(Tokens in) {
    this.in = in;
  }

  void struct() {
    String name = in.word("a name");
    int stride = in.take("STRIDE") ? in.natural("a stride") : -1;
    List<Field> fields = new ArrayList<>();
    while (in.nextInBlock("STRUCT")) {
      String type = in.word("a type");
      String member = in.word("a name");
      Map<String, Integer> options = new HashMap<>();
      while (List.of("OFFSET", "ARRAY_STRIDE", "MATRIX_STRIDE").contains(in.peek())) {
        options.put(in.word("an option"), in.natural("a number of bytes"));
      }
      itemType(type, BlockLayout.STD430);
      fields.add(
          new Field(
              type,
              member,
              options.getOrDefault("OFFSET", -1),
              options.getOrDefault("ARRAY_STRIDE", -1),
              options.getOrDefault("MATRIX_STRIDE", -1)));
    }
    structs.put(
        name,
        new StructSource(
            layOut(name, fields, stride, BlockLayout.STD430),
            layOut(name, fields, stride, BlockLayout.STD140)));
  }

  private ItemType layOut(String name, List<Field> fields, int stride, BlockLayout layout) {
    List<DataType.Member> members = new ArrayList<>();
    // The widening of std140 comes last, since an explicit STRIDE overrides it.
    BlockLayout.StructCursor cursor = BlockLayout.STD430.struct();
    for (Field field : fields) {
      ItemType item = itemType(field.type, layout);
      DataType type = item.type();
      long size = type instanceof DataType.Vector ? type.size() : item.stride();
      if (field.matrixStride >= 0 && type instanceof DataType.Matrix matrix) {
        type = new DataType.Matrix(matrix.column(), matrix.columns(), field.matrixStride, false);
        size = (long) field.matrixStride * matrix.columns();
      }
      size = Math.max(Math.max(size, type.size()), field.arrayStride);
      long offset =
          field.offset >= 0
              ? cursor.addAt(field.offset, size, item.alignment())
              : cursor.add(size, item.alignment());
      members.add(new DataType.Member(field.name, offset, type));
    }
    long end = cursor.end();
    DataType struct = new DataType.Struct(name, members, end);
    if (members.isEmpty() || FlatLayout.count(struct) > MAX_STRUCT_SCALARS) {
      throw in.error("a STRUCT holds from 1 to " + MAX_STRUCT_SCALARS + " numbers");
    }
    if (stride >= 0 && stride < end) throw in.error("STRIDE is less than the struct's " + end);
    if (stride >= 0) return new ItemType(struct, stride, cursor.alignment(), Optional.empty());
    return new ItemType(struct, cursor.paddedSize(), cursor.alignment(), Optional.empty())
        .asArrayElement(layout);
  }

  private ItemType itemType(String name, BlockLayout layout) {
    StructSource struct = structs.get(name);
    if (struct != null) return layout == BlockLayout.STD140 ? struct.std140 : struct.std430;
    return ItemType.require(in, name, layout);
  }

  private ItemType declaredType() {
    if (!in.take("FORMAT")) in.expect("DATA_TYPE");
    String name = in.word("a type");
    BlockLayout layout = in.take("STD140") ? BlockLayout.STD140 : BlockLayout.STD430;
    in.take("STD430");
    return itemType(name, layout);
  }

  Buffer buffer() {
    String name = in.word("a name");
    ItemType type = declaredType();
    int levels = in.keyedOr("MIP_LEVELS", 1);
    if (in.peek().equals("SAMPLES")) throw in.lacks("SAMPLES on a BUFFER");
    if (in.peek().equals("WIDTH")) {
      int width = in.keyed("WIDTH");
      int height = in.keyed("HEIGHT");
      return image(name, type, levels, () -> ImageShape.plane(width, height));
    }
    long items = in.take("SIZE") ? in.natural("a number of items") : 0;
    return new Buffer(name, type, contents(type, items), Optional.empty(), levels);
  }

  Buffer image() {
    String name = in.word("a name");
    ItemType type = declaredType();
    ImageShape.Kind kind = ImageShape.Kind.PLANE;
    Map<String, Integer> sizes = new HashMap<>();
    while (in.peek().matches("DIM_[123]D|WIDTH|HEIGHT|DEPTH|SAMPLES|MIP_LEVELS")) {
      String option = in.word("an option");
      switch (option) {
        case "DIM_1D" -> kind = ImageShape.Kind.LINE;
        case "DIM_2D" -> kind = ImageShape.Kind.PLANE;
        case "DIM_3D" -> kind = ImageShape.Kind.VOLUME;
        default -> sizes.put(option, in.natural("a number"));
      }
    }

    ImageShape.Kind chosen = kind;
    return image(
        name,
        type,
        sizes.getOrDefault("MIP_LEVELS", 1),
        () ->
            ImageShape.of(
                    chosen,
                    sizes.getOrDefault("WIDTH", 1),
                    sizes.getOrDefault("HEIGHT", 1),
                    sizes.getOrDefault("DEPTH", 1))
                .withSamples(sizes.getOrDefault("SAMPLES", 1)));
  }

  private Buffer image(String name, ItemType type, int levels, Supplier<ImageShape> shaping) {
    ImageShape shape = located(shaping);
    Data contents = contents(type, shape.texels());
    if (contents.size() != shape.texels() * type.stride()) {
      throw in.error("there is more data than an image of " + shape + " holds");
    }
    return new Buffer(name, type, contents, Optional.of(shape), levels);
  }

  /** What an initializer gives, followed by zeros if that is fewer than {@code items}. */
  private Data contents(ItemType type, long items) {
    Data zeros = located(() -> Data.zeros(type.array(), items));
    Data given = initialized(type, zeros);
    if (given.size() >= zeros.size()) return given;
    zeros.bytes().put(0, given.bytes().array());
    return zeros;
  }

  private Data initialized(ItemType type, Data zeros) {
    if (!in.hasMore()) return zeros;
    if (in.take("DATA")) return values(type, in.wordsToEnd("DATA"));
    if (in.take("FILE")) return file(type);
    boolean fill = in.take("FILL");
    if (!fill && !in.take("SERIES_FROM")) throw in.expected("DATA, FILL, SERIES_FROM or FILE");
    String start = in.word("a number");
    if (!fill) in.expect("INC_BY");
    String step = fill ? "0" : in.word("a number");
    Map<DataType.Scalar, long[]> parsed = new HashMap<>();
    long[] index = {0};
    Data.Source source =
        scalar -> {
          long[] bits =
              parsed.computeIfAbsent(
                  scalar,
                  s -> new long[] {AmberNumbers.parse(start, s), AmberNumbers.parse(step, s)});
          return fill ? bits[0] : AmberNumbers.series(bits[0], bits[1], index[0]++, scalar);
        };
    return located(() -> Data.of(type.array(), zeros.scalars(), source));
  }

  private Data file(ItemType type) {
    String form = in.word("TEXT or BINARY");
    Path path = in.file().resolveSibling(in.word("a file name"));
    if (form.equals("PNG")) throw in.lacks("PNG files");
    if (form.equals("BINARY")) return located(() -> Data.raw(type.array(), UserFiles.read(path)));
    if (!form.equals("TEXT")) throw in.error("expected TEXT or BINARY, not '" + form + "'");
    Tokens text = new Tokens(path, located(() -> UserFiles.readText(path)));
    List<String> values = new ArrayList<>();
    while (text.nextStatement()) values.addAll(text.rest());
    return values(type, values);
  }

  private Data values(ItemType type, List<String> values) {
    var next = values.iterator();
    return located(
        () ->
            Data.of(
                type.array(), values.size(), scalar -> AmberNumbers.parse(next.next(), scalar)));
  }

  private <T> T located(Supplier<T> work) {
    try {
      return work.get();
    } catch (Failure | IllegalArgumentException e) {
      throw in.error(String.valueOf(e.getMessage()));
    }
  }

  Sampling sampler() {
    Map<String, String> options = new HashMap<>();
    boolean compares = false;
    DepthTest test = DepthTest.NEVER;
    double[] levels = {0, 1};
    while (in.hasMore()) {
      String option = in.peek();
      if (option.equals("UNNORMALIZED_COORDS")) throw in.lacks("the sampler option " + option);
      if (!option.matches(
          "M(AG|IN)_FILTER|ADDRESS_MODE_[UVW]|M(IN|AX)_LOD|BORDER_COLOR|COMPARE(_OP)?|NORMALIZED_COORDS")) {
        throw in.expected("a sampler option");
      }
      switch (in.word("an option")) {
        case "NORMALIZED_COORDS" -> {}
        case "COMPARE" -> compares = in.isOn();
        case "COMPARE_OP" -> test = GraphicsParser.comparison(in);
        case "MIN_LOD", "MAX_LOD" -> levels[option.equals("MIN_LOD") ? 0 : 1] = in.real("a level");
        default -> options.put(option, in.word("the option's value"));
      }
    }
    if (!(levels[0] <= levels[1])) throw in.error("MIN_LOD is above MAX_LOD");
    Sampling.Edge border = border(options.getOrDefault("BORDER_COLOR", "float_transparent_black"));
    Sampling sampling =
        Sampling.of(
                filter(options, "MAG"),
                edge(options, "U", border),
                edge(options, "V", border),
                edge(options, "W", border))
            .withMinification(filter(options, "MIN"), Sampling.Filter.NEAREST)
            .withLevelRange((float) levels[0], (float) levels[1]);
    return compares ? sampling.withComparison(test) : sampling;
  }

  /** Whether a border is of floats or integers follows from the image. */
  private Sampling.Edge border(String colour) {
    return switch (colour.replaceFirst("^(float|int)_", "")) {
      case "transparent_black" -> Sampling.Edge.ZERO;
      case "opaque_black" -> Sampling.Edge.BLACK;
      case "opaque_white" -> Sampling.Edge.WHITE;
      default -> throw in.error("'" + colour + "' is not a border colour");
    };
  }

  private Sampling.Filter filter(Map<String, String> options, String scale) {
    return switch (options.getOrDefault(scale + "_FILTER", "nearest")) {
      case "nearest" -> Sampling.Filter.NEAREST;
      case "linear" -> Sampling.Filter.LINEAR;
      default -> throw in.error("a filter is nearest or linear");
    };
  }

  private Sampling.Edge edge(Map<String, String> options, String axis, Sampling.Edge border) {
    String mode = options.getOrDefault("ADDRESS_MODE_" + axis, "repeat");
    return switch (mode) {
      case "repeat" -> Sampling.Edge.REPEAT;
      case "mirrored_repeat" -> Sampling.Edge.MIRROR;
      case "clamp_to_edge" -> Sampling.Edge.CLAMP;
      case "clamp_to_border" -> border;
      case "mirrored_clamp_to_edge" -> throw in.lacks("the address mode " + mode);
      default -> throw in.error("'" + mode + "' is not an address mode");
    };
  }
}
