package dev.jspirv.bench.twins;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;

/** A kernel that is in {@link ExactKernels}, in {@link FastKernels} and in GLSL. */
public enum Twin {
  SAXPY,
  MATMUL,
  NBODY,
  MANDELBROT,
  HASH,
  STENCIL;

  /** The name of its Java methods. */
  public String method() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The GLSL as one usually writes it, which leaves the driver free to fuse and reorder. */
  public String glsl() {
    return preciseGlsl().replace("precise ", "");
  }

  /** The GLSL that rounds each operation, as Java does. */
  public String preciseGlsl() {
    return source(method());
  }

  static String source(String kernel) {
    try (InputStream in =
        Objects.requireNonNull(Twin.class.getResourceAsStream(kernel + ".comp"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
