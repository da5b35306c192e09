package dev.jspirv.vulkan;

import dev.jspirv.support.Outcome;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A user's named module, which exports its package {@code app} and opens nothing. */
final class UserModule {
  private final ModuleLayer.Controller layer;

  /** Compiles {@code members} inside the class {@code app.App}, into {@code folder}. */
  UserModule(Path folder, String members) throws IOException {
    Path descriptor =
        Files.writeString(folder.resolve("module-info.java"), "module app { exports app; }");
    Path source =
        Files.writeString(
            folder.resolve("App.java"), "package app; public class App {" + members + "}");
    Path javac = Path.of(System.getProperty("java.home"), "bin", "javac");
    Outcome.of(javac, "-J-XX:TieredStopAtLevel=1", "-d", folder, descriptor, source).orThrow();
    ModuleLayer boot = ModuleLayer.boot();
    layer =
        ModuleLayer.defineModulesWithOneLoader(
            boot.configuration().resolve(ModuleFinder.of(folder), ModuleFinder.of(), Set.of("app")),
            List.of(boot),
            ClassLoader.getPlatformClassLoader());
  }

  /** A member class of {@code App}. */
  Class<?> type(String name) throws ClassNotFoundException {
    return layer.layer().findLoader("app").loadClass("app.App$" + name);
  }

  /** Does what {@code opens NAME to dev.jspirv.vulkan} does. */
  void open(String packageName) {
    layer.addOpens(
        layer.layer().findModule("app").orElseThrow(), packageName, Device.class.getModule());
  }
}
