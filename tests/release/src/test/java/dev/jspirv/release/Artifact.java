package dev.jspirv.release;

import dev.jspirv.support.Prerequisites;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The published jars, and where the build leaves them. */
enum Artifact {
  BUILDER("spirv-builder"),
  IR("ir"),
  FRONTEND("frontend/compiler"),
  VULKAN("vulkan-exec"),
  WINDOW("vulkan-exec/window"),
  KERNELS("frontend/kernels"),
  TESTKIT("tests/kit"),
  NATIVES("vulkan-exec/natives"),
  CLI("frontend/cli"),
  MAVEN_PLUGIN("frontend/maven-plugin");

  static final String VERSION = System.getProperty("jspirv.version");

  private final String folder;

  Artifact(String folder) {
    this.folder = folder;
  }

  /** Those that programs are compiled against. */
  static List<Artifact> libraries() {
    return List.of(BUILDER, IR, FRONTEND, VULKAN, WINDOW, KERNELS, TESTKIT);
  }

  String id() {
    return "jspirv-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Path buildFolder() {
    return Prerequisites.projectRoot().resolve(folder).resolve("target");
  }

  Path jar() {
    return buildFolder().resolve(id() + "-" + VERSION + ".jar");
  }

  Path jar(String classifier) {
    return buildFolder().resolve(id() + "-" + VERSION + "-" + classifier + ".jar");
  }

  Path pom() {
    return buildFolder().resolve(".flattened-pom.xml");
  }
}
