package dev.jspirv.bench.checker;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Program;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A kernel in GLSL and in OpenCL C. Each reads the numbers from 0, one for each invocation, and
 * writes one buffer. A kernel of two dimensions works on a square.
 */
public enum Workload {
  HISTOGRAM(256, 1, 1 << 16),
  REDUCTION(256, 1, 1 << 14),
  MATMUL(16, 16, 64),
  BLUR(16, 16, 64);

  final int groupWidth;
  final int groupHeight;

  /** A width at which Oclgrind takes a few seconds. */
  final int comparedWidth;

  Workload(int groupWidth, int groupHeight, int comparedWidth) {
    this.groupWidth = groupWidth;
    this.groupHeight = groupHeight;
    this.comparedWidth = comparedWidth;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  int height(int width) {
    return groupHeight == 1 ? 1 : width;
  }

  int inputs(int width) {
    return width * height(width);
  }

  int outputs(int width) {
    return switch (this) {
      case HISTOGRAM -> 256;
      case REDUCTION -> width / groupWidth;
      case MATMUL, BLUR -> inputs(width);
    };
  }

  /** Copies the source with this extension into a folder. */
  public Path source(Path folder, String extension) throws IOException {
    String name = label() + extension;
    try (InputStream text = Objects.requireNonNull(Workload.class.getResourceAsStream(name))) {
      return Files.write(folder.resolve(name), text.readAllBytes());
    }
  }

  /** The GLSL twin with its lines, not optimized. */
  SpirvModule compile(Path folder) throws IOException {
    Path module = folder.resolve(label() + ".spv");
    String glslang = Prerequisites.tool("glslang").toString();
    execute(
        List.of(glslang, "-V", "-g", "-o", module.toString(), source(folder, ".comp").toString()));
    return SpirvModule.read(module);
  }

  /** As {@link #run(Program, int)}, at the width that is compared with peers. */
  public int[] run(Program program) {
    return run(program, comparedWidth);
  }

  /** Uploads, dispatches and reads back. */
  int[] run(Program program, int width) {
    int[] output = new int[outputs(width)];
    program.threads(width, height(width)).run(IntStream.range(0, inputs(width)).toArray(), output);
    return output;
  }

  /** Runs a command that must succeed, and returns all that it printed. */
  static String execute(List<String> command) throws IOException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.onExit().join().exitValue() != 0) throw new IOException(command + ": " + printed);
    return printed;
  }

  public static void deleteFolder(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) Files.delete(file);
    }
    Files.delete(folder);
  }
}
