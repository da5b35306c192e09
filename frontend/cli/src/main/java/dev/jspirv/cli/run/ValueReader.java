package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Bitmap;
import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.FlatLayout;
import dev.jspirv.cli.data.Npy;
import dev.jspirv.cli.data.Pixels;
import dev.jspirv.cli.data.Texels;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the VALUE of one NAME=VALUE. */
final class ValueReader {
  private static final String SIZE = "[0-9]{1,12}(?:x[0-9]{1,12}){0,3}";
  private static final Pattern SAMPLING =
      Pattern.compile("(nearest|linear)(?:-(repeat|mirror|clamp|zero))?");
  private static final Pattern PREFIX = Pattern.compile("([\\w-]+):(.*)", Pattern.DOTALL);
  private static final Pattern SEPARATORS = Pattern.compile("[,\\s\\h\\[\\]()]+");

  private static final Pattern FILE_NAME = Pattern.compile("[^,]*\\.[a-zA-Z]{3,4}");

  private String text;
  private Sampling sampling = Sampling.NEAREST;
  private Optional<TexelFormat> format = Optional.empty();

  /** The size written before the contents, outermost dimension first. */
  private List<Long> size = List.of();

  private ValueReader(String text) {
    this.text = text;
  }

  static HostValue read(String text, EntryParameter parameter) {
    ValueReader reader = new ValueReader(text);
    if (!(parameter instanceof EntryParameter.Resource resource)) {
      return reader.plain(parameter.type());
    }
    return switch (resource.binding().kind()) {
      case STORAGE_BUFFER, UNIFORM_BUFFER -> reader.prefixes(false).plain(resource.type());
      case SAMPLER -> new HostValue.Sampler(sampling(text));
      case STORAGE_TEXEL_BUFFER, UNIFORM_TEXEL_BUFFER -> {
        reader.prefixes(true).chooseFormat(imageType(resource));
        yield reader.plain(Texels.array(reader.format.orElseThrow()));
      }
      case STORAGE_IMAGE, SAMPLED_IMAGE, COMBINED_IMAGE_SAMPLER ->
          reader.prefixes(true).image(imageType(resource));
      case INPUT_ATTACHMENT, ACCELERATION_STRUCTURE, OTHER -> throw unbindable(resource);
    };
  }

  private static DataType.Image imageType(EntryParameter.Resource resource) {
    if (resource.type() instanceof DataType.Image image) return image;
    throw unbindable(resource);
  }

  private static Failure unbindable(EntryParameter.Resource resource) {
    return Failure.input(
        "a resource of the type " + resource.type().describe() + " cannot be given");
  }

  private static Sampling sampling(String text) {
    Matcher parts = SAMPLING.matcher(text);
    if (!parts.matches()) {
      throw Failure.usage(
          "a sampler is nearest or linear, and may end in -clamp, -repeat, -mirror or -zero");
    }
    String edge = parts.group(2) == null ? "clamp" : parts.group(2);
    return Sampling.of(
        Sampling.Filter.valueOf(parts.group(1).toUpperCase(Locale.ROOT)),
        Sampling.Edge.valueOf(edge.toUpperCase(Locale.ROOT)));
  }

  private ValueReader prefixes(boolean ofImage) {
    for (Matcher parts = PREFIX.matcher(text); parts.matches(); parts = PREFIX.matcher(text)) {
      String word = parts.group(1);
      Optional<TexelFormat> named =
          Arrays.stream(TexelFormat.values())
              .filter(f -> f.isStorable() && f.name().equalsIgnoreCase(word))
              .findAny();
      if (word.matches(SIZE)) {
        size = dimensions(word);
      } else if (ofImage && SAMPLING.matcher(word).matches()) {
        sampling = sampling(word);
      } else if (ofImage && named.isPresent()) {
        format = named;
      } else {
        break;
      }
      text = parts.group(2);
    }
    if (text.startsWith("zeros:")) {
      String word = text.substring("zeros:".length());
      if (!word.matches(SIZE)) {
        throw Failure.usage(
            "'" + text + "' needs a count or a size, as in zeros:100 or zeros:64x48");
      }
      size = dimensions(word);
      text = "zeros";
    }
    return this;
  }

  private static List<Long> dimensions(String size) {
    return Arrays.stream(size.split("x", -1)).map(Long::valueOf).toList().reversed();
  }

  private Optional<Path> file() {
    if (text.equals("@")) throw Failure.usage("@ needs the name of a file");
    return text.startsWith("@") ? Optional.of(Path.of(text.substring(1))) : Optional.empty();
  }

  private HostValue.Plain plain(DataType type) {
    if (text.equals("zeros")) return new HostValue.Plain(zeros(type), shapeOf(type), format);
    Optional<Path> file = file();
    if (file.isEmpty()) {
      if (FILE_NAME.matcher(text).matches()) {
        throw Failure.usage("a file is given with an @ before it: @" + text);
      }
      List<String> numbers = SEPARATORS.splitAsStream(text).filter(n -> !n.isEmpty()).toList();
      if (text.matches("(?s).*,\\s*,.*")) throw Failure.usage("a value is missing between commas");
      return new HostValue.Plain(Data.parse(type, numbers), shapeOf(type), format);
    }
    if (Bitmap.isPicture(file.get())) {
      Bitmap picture = decode(file.get(), Bitmap::read);
      Data data = Pixels.toData(picture, type, format);
      List<Long> shape = new ArrayList<>(List.of((long) picture.height(), (long) picture.width()));
      long channels = data.scalars() / picture.height() / picture.width();
      if (channels > 1) shape.add(channels);
      return new HostValue.Plain(data, shape, format);
    }
    return decode(
        file.get(),
        bytes -> {
          if (!UserFiles.extension(file.get()).matches("np[yz]")) {
            return new HostValue.Plain(Data.raw(type, bytes), shapeOf(type), format);
          }
          Npy array = new Npy(bytes);
          return new HostValue.Plain(array.as(type), array.shape(), format);
        });
  }

  private static <T> T decode(Path file, Function<byte[], T> decoder) {
    byte[] bytes = UserFiles.read(file);
    try {
      return decoder.apply(bytes);
    } catch (Failure e) {
      throw Failure.input(e.getMessage()).at(file);
    }
  }

  /** The size that was written, and then the numbers of an element if it has several. */
  private List<Long> shapeOf(DataType type) {
    if (size.size() < 2) return List.of();
    List<Long> shape = new ArrayList<>(size);
    FlatLayout.tail(type)
        .map(tail -> FlatLayout.count(tail.array().element()))
        .filter(numbers -> numbers > 1)
        .ifPresent(shape::add);
    return shape;
  }

  private Data zeros(DataType type) {
    long count = Npy.product(size);
    DataType held = FlatLayout.unwrapped(type);
    if (FlatLayout.tail(type).isPresent()) {
      if (size.isEmpty()) throw Failure.usage("zeros needs a count here, as in zeros:100");
      return Data.zeros(type, count);
    }
    long elements = held instanceof DataType.Array array ? array.length() : 1;
    if (!size.isEmpty() && count != elements && count != FlatLayout.count(type)) {
      throw Failure.usage(held.describe() + " has a fixed size: write zeros with no count");
    }
    return Data.zeros(type, 0);
  }

  private void chooseFormat(DataType.Image type) {
    if (type.format() != ImageFormat.Unknown) {
      String name = type.format().spelling();
      TexelFormat declared =
          TexelFormat.of(type.format())
              .orElseThrow(() -> Failure.input("the format " + name + " is not supported"));
      if (format.isPresent() && format.get() != declared) {
        throw Failure.usage("the kernel needs the format " + declared + ", not " + format.get());
      }
      format = Optional.of(declared);
    }
    if (format.isPresent()) return;
    format =
        Optional.of(
            switch (type.texel().kind()) {
              case SIGNED -> TexelFormat.RGBA32I;
              case BOOL, UNSIGNED -> TexelFormat.RGBA32UI;
              default -> TexelFormat.RGBA32F;
            });
  }

  private HostValue image(DataType.Image type) {
    chooseFormat(type);
    TexelFormat texels = format.orElseThrow();
    ImageShape.Kind kind = kindOf(type);
    int axes =
        switch (kind) {
          case LINE -> 1;
          case PLANE -> 2;
          case LAYERS, VOLUME, CUBE, CUBES -> 3;
        };
    HostValue.Plain contents = plain(Texels.array(texels));
    List<Long> given = size.isEmpty() ? contents.dimensions() : size;
    if (given.size() < axes || size.size() > axes) {
      String example = "64x48x4".substring(0, Math.min(3 * axes - 1, 7));
      throw Failure.usage(
          "an image needs a size: give %sa .npy file, zeros:%s or %s:VALUES"
              .formatted(axes == 2 ? "a picture, " : "", example, example));
    }
    int[] sizes = {1, 1, 1};
    for (int axis = 0; axis < axes; axis++) {
      sizes[axis] = Math.clamp(given.get(axes - 1 - axis), 0, Integer.MAX_VALUE);
    }
    ImageShape shape = ImageShape.of(kind, sizes[0], sizes[1], sizes[2]);
    if (contents.data().size() != (double) shape.texels() * texels.bytes()) {
      throw Failure.usage(
          "has %d values, but a %s image of %s takes %d for each texel"
              .formatted(contents.data().scalars(), texels, shape, texels.channels()));
    }
    return new HostValue.Image(contents.data(), texels, shape, sampling);
  }

  private static ImageShape.Kind kindOf(DataType.Image type) {
    Failure refusal = Failure.input("an " + type.describe() + " cannot be given");
    if (type.multisampled()) throw refusal;
    return switch (type.dim()) {
      case Dim1D -> ImageShape.Kind.LINE;
      case Dim2D -> type.arrayed() ? ImageShape.Kind.LAYERS : ImageShape.Kind.PLANE;
      case Dim3D -> ImageShape.Kind.VOLUME;
      default -> throw refusal;
    };
  }
}
