package dev.jspirv.bench.drawing;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The GLSL twins, compiled by shaderc with its optimiser. */
final class TwinSources {
  private TwinSources() {}

  /** The file's ending gives its stage. It is the concatenation of these resources. */
  static SpirvModule compile(String... files) {
    String file = files[files.length - 1];
    List<Glslang.Option> options = new ArrayList<>(List.of(Glslang.Option.OPTIMIZE));
    if (file.endsWith(".vert")) options.add(Glslang.Option.VERTEX);
    if (file.endsWith(".frag")) options.add(Glslang.Option.FRAGMENT);
    String source = Stream.of(files).map(TwinSources::read).collect(Collectors.joining());
    return Glslang.compile(
        source, file, "main", TargetEnv.VULKAN_1_1, options.toArray(Glslang.Option[]::new));
  }

  /** Throws unless nearly all pixels are nearly equal: fused arithmetic moves a few edges. */
  static void requireAlike(String what, int[] ours, int[] twin) {
    long differing =
        IntStream.range(0, ours.length)
            .filter(
                i ->
                    IntStream.of(0, 8, 16)
                        .anyMatch(
                            shift ->
                                Math.abs((ours[i] >> shift & 0xFF) - (twin[i] >> shift & 0xFF))
                                    > 8))
            .count();
    if (differing > ours.length / 100 || IntStream.of(ours).distinct().count() < 100) {
      throw new IllegalStateException(
          what + ": the picture is blank, or differs from its twin's in " + differing + " pixels");
    }
  }

  private static String read(String file) {
    try (InputStream in =
        Objects.requireNonNull(TwinSources.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
