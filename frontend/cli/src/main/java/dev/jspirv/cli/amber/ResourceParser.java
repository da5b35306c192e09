package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.FlatLayout;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.reflect.DataType;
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
    return ItemType.named(name, layout)
        .orElseThrow(
            () ->
                ItemType.isVulkanFormat(name)
                    ? in.lacks("the format " + name)
                    : in.error("'" + name + "' is not a data type or a format"));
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
    if (in.peek().matches("MIP_LEVELS|SAMPLES")) throw in.lacks(in.peek() + " on a BUFFER");
    if (in.peek().equals("WIDTH")) {
      int width = in.keyed("WIDTH");
      int height = in.keyed("HEIGHT");
      return image(name, type, () -> ImageShape.plane(width, height));
    }
    long items = in.take("SIZE") ? in.natural("a number of items") : 0;
    return new Buffer(name, type, contents(type, items), Optional.empty());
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
    if (sizes.getOrDefault("MIP_LEVELS", 1) != 1) throw in.lacks("mip levels");
    ImageShape.Kind chosen = kind;
    return image(
        name,
        type,
        () ->
            ImageShape.of(
                    chosen,
                    sizes.getOrDefault("WIDTH", 1),
                    sizes.getOrDefault("HEIGHT", 1),
                    sizes.getOrDefault("DEPTH", 1))
                .withSamples(sizes.getOrDefault("SAMPLES", 1)));
  }

  private Buffer image(String name, ItemType type, Supplier<ImageShape> shaping) {
    ImageShape shape = located(shaping);
    Data contents = contents(type, shape.texels());
    if (contents.size() != shape.texels() * type.stride()) {
      throw in.error("there is more data than an image of " + shape + " holds");
    }
    return new Buffer(name, type, contents, Optional.of(shape));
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

  /** With one mip level and no derivatives, a compute shader only ever magnifies. */
  Sampling sampler() {
    Map<String, String> options = new HashMap<>();
    while (in.hasMore()) {
      if (in.take("NORMALIZED_COORDS")) continue;
      if (in.peek().matches("UNNORMALIZED_COORDS|COMPARE|COMPARE_OP")) {
        throw in.lacks("the sampler option " + in.peek());
      }
      if (!in.peek().matches("M(AG|IN)_FILTER|ADDRESS_MODE_[UVW]|M(IN|AX)_LOD|BORDER_COLOR")) {
        throw in.expected("a sampler option");
      }
      options.put(in.word("an option"), in.word("the option's value"));
    }
    String border = options.getOrDefault("BORDER_COLOR", "transparent_black");
    if (border.matches("(float|int)_opaque_(black|white)")) {
      throw in.lacks("the border colour " + border);
    }
    if (!border.endsWith("transparent_black")) {
      throw in.error("'" + border + "' is not a border colour");
    }
    Sampling.Filter filter =
        switch (options.getOrDefault("MAG_FILTER", "nearest")) {
          case "nearest" -> Sampling.Filter.NEAREST;
          case "linear" -> Sampling.Filter.LINEAR;
          default -> throw in.error("a filter is nearest or linear");
        };
    return Sampling.of(filter, edge(options, "U"), edge(options, "V"), edge(options, "W"));
  }

  private Sampling.Edge edge(Map<String, String> options, String axis) {
    String mode = options.getOrDefault("ADDRESS_MODE_" + axis, "repeat");
    return switch (mode) {
      case "repeat" -> Sampling.Edge.REPEAT;
      case "mirrored_repeat" -> Sampling.Edge.MIRROR;
      case "clamp_to_edge" -> Sampling.Edge.CLAMP;
      case "clamp_to_border" -> Sampling.Edge.ZERO;
      case "mirrored_clamp_to_edge" -> throw in.lacks("the address mode " + mode);
      default -> throw in.error("'" + mode + "' is not an address mode");
    };
  }
}
