package dev.jspirv.conformance.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.Device;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loops in a named module, whose fields reflection sees only if it opens their package. */
class ClosedPackageTest {
  private static final String SOURCE =
      """
      package app;
      public class Loops implements java.util.function.ToIntBiFunction<Object, Boolean> {
        private int field = 7;

        public int applyAsInt(Object gpu, Boolean usesField) {
          int[] out = {0};
          int local = field;
          ((dev.jspirv.kernels.Parallel) gpu).forEach(1, usesField ? i -> out[i] = field : i -> out[i] = local);
          return out[0];
        }
      }
      """;

  @SuppressWarnings("unchecked")
  private static ToIntBiFunction<Object, Boolean> load(Path folder, String directive)
      throws Exception {
    Path descriptor =
        Files.writeString(
            folder.resolve("module-info.java"), "module app { exports app; " + directive + " }");
    Path source =
        Files.writeString(
            Files.createDirectories(folder.resolve("app")).resolve("Loops.java"), SOURCE);
    Path classes = folder.resolve("classes");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-d",
                    classes.toString(),
                    "--add-reads",
                    "app=ALL-UNNAMED",
                    "-cp",
                    System.getProperty("java.class.path"),
                    descriptor.toString(),
                    source.toString()))
        .isZero();
    Configuration modules =
        ModuleLayer.boot()
            .configuration()
            .resolve(ModuleFinder.of(classes), ModuleFinder.of(), Set.of("app"));
    ModuleLayer.Controller layer =
        ModuleLayer.defineModulesWithOneLoader(
            modules, List.of(ModuleLayer.boot()), Parallel.class.getClassLoader());
    Module app = layer.layer().findModule("app").orElseThrow();
    layer.addReads(app, Parallel.class.getModule());
    return (ToIntBiFunction<Object, Boolean>)
        Class.forName(app, "app.Loops").getConstructor().newInstance();
  }

  @Test
  void localsNeedNoOpenPackageAndFieldsDo(@TempDir Path closed, @TempDir Path open)
      throws Exception {
    try (Device checker = Device.checker()) {
      Parallel gpu = Parallel.on(checker);
      ToIntBiFunction<Object, Boolean> loops = load(closed, "");
      assertThat(loops.applyAsInt(gpu, false)).isEqualTo(7);
      assertThatThrownBy(() -> loops.applyAsInt(gpu, true))
          .hasMessageContaining("does not open app")
          .hasMessageContaining(Remedy.CLOSED_PACKAGE.text());
      assertThat(load(open, "opens app;").applyAsInt(gpu, true)).isEqualTo(7);
    }
  }
}
