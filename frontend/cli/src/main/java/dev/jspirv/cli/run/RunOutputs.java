package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Bitmap;
import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.Npy;
import dev.jspirv.cli.data.Pixels;
import dev.jspirv.cli.data.ScalarValues;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What to print and save. It is checked before the run, so that no result is lost to a slip. */
final class RunOutputs {
  private static final int CHUNK = 1 << 15;

  private final NamedArguments arguments;
  private final List<String> printed;
  private final List<Runnable> saves = new ArrayList<>();

  private record Size(int width, int height) {}

  RunOutputs(NamedArguments arguments, List<String> printed, List<String> saved) {
    this.arguments = arguments;
    this.printed = printed;
    printed.forEach(arguments::memory);
    for (String word : saved) {
      int equals = word.indexOf('=');
      if (equals < 1 || equals == word.length() - 1) {
        throw Failure.usage("--save takes NAME=FILE, not '" + word + "'");
      }
      String name = word.substring(0, equals);
      Path file = Path.of(word.substring(equals + (word.startsWith("@", equals + 1) ? 2 : 1)));
      UserFiles.Contents contents = contents(name, file);
      saves.add(() -> UserFiles.write(file, contents));
    }
  }

  private UserFiles.Contents contents(String name, Path file) {
    HostValue.Memory value = arguments.memory(name);
    Data data = value.data();
    String extension = UserFiles.extension(file);
    if (extension.equals("npy")) return out -> Npy.write(data, value.dimensions(), out);
    if (!Bitmap.isPicture(file)) return out -> out.write(data.bytes().array());
    try {
      Size size = pictureSize(value);
      Pixels.requirePicture(data, size.width, size.height);
      return out ->
          Pixels.toPicture(data, size.width, size.height, value.texels()).write(extension, out);
    } catch (Failure e) {
      throw e.at(name);
    }
  }

  /** A value's own size, or else the one size that the other arguments have. */
  private Size pictureSize(HostValue.Memory value) {
    List<Size> sizes =
        sizeOf(value)
            .map(List::of)
            .orElseGet(
                () ->
                    arguments.all().stream().flatMap(v -> sizeOf(v).stream()).distinct().toList());
    if (sizes.size() == 1) return sizes.getFirst();
    throw Failure.usage("a picture needs a width and a height: give them as in zeros:640x480");
  }

  private static Optional<Size> sizeOf(HostValue value) {
    if (!(value instanceof HostValue.Memory memory)) return Optional.empty();
    List<Long> shape = memory.dimensions();
    if (shape.size() < 2 || shape.size() > 3) return Optional.empty();
    if (Stream.of(shape.get(0), shape.get(1)).anyMatch(n -> n > Integer.MAX_VALUE)) {
      return Optional.empty();
    }
    return Optional.of(new Size(shape.get(1).intValue(), shape.get(0).intValue()));
  }

  /** Prints a line for each name, and saves each file that can be. */
  void write(PrintStream out, Consumer<Failure> report) {
    for (String name : printed) {
      StringBuilder line = new StringBuilder(printed.size() > 1 ? name + ":" : "");
      boolean[] started = {printed.size() > 1};
      arguments
          .memory(name)
          .data()
          .forEach(
              (type, bits) -> {
                line.append(started[0] ? " " : "").append(ScalarValues.format(bits, type));
                started[0] = true;
                if (line.length() < CHUNK) return;
                out.print(line);
                line.setLength(0);
              });
      out.println(line);
    }
    for (Runnable save : saves) {
      try {
        save.run();
      } catch (Failure e) {
        report.accept(e);
      }
    }
  }
}
