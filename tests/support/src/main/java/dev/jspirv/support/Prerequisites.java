package dev.jspirv.support;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Finds what tests need from outside. A missing thing skips the test, but fails it in CI. */
public final class Prerequisites {
  private Prerequisites() {}

  /** Skips the calling test unless {@code present}; in CI, fails it. */
  public static void require(boolean present, String what) {
    if (present) return;
    String message = "missing " + what;
    if (System.getenv("CI") != null) Assertions.fail(message + ", and no test may skip in CI");
    System.err.println("skipped: " + message);
    Assumptions.abort(message);
  }

  /** The root of the checkout. */
  public static Path projectRoot() {
    Path start = Path.of("").toAbsolutePath();
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve("spirv-builder/pom.xml"))) return folder;
    }
    throw new IllegalStateException(start + " is not inside a checkout of jspirv");
  }

  /** The public test modules, in the subfolders asm, spv, amber and cts. */
  public static Path corpus() {
    String named = System.getenv("JSPIRV_CORPUS");
    Path corpus = named != null ? Path.of(named) : projectRoot().resolveSibling("shared/corpus");
    require(Files.isDirectory(corpus), "the corpus of public modules (set JSPIRV_CORPUS)");
    return corpus;
  }

  /** A pinned oracle such as spirv-as, spirv-dis, spirv-val or glslang. */
  public static Path tool(String name) {
    return installed("conda/bin/" + name);
  }

  /** The folder of the pinned Khronos JSON grammars. */
  public static Path grammars() {
    return installed("conda/include/spirv/unified1");
  }

  /** A file or folder that tests/setup installs, by its path below the tools folder. */
  public static Path installed(String relativePath) {
    Path path = toolsFolder().resolve(relativePath);
    require(Files.exists(path), relativePath + " (run tests/setup)");
    return path;
  }

  private static Path toolsFolder() {
    String named = System.getenv("JSPIRV_TOOLS");
    if (named != null) return Path.of(named);
    String cache = System.getenv("XDG_CACHE_HOME");
    Path base = cache != null ? Path.of(cache) : Path.of(System.getProperty("user.home"), ".cache");
    return base.resolve("jspirv/tools");
  }
}
