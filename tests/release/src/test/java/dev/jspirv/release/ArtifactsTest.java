package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ArtifactsTest {
  @ParameterizedTest
  @EnumSource
  void comesWithSourcesJavadocAndAPomThatStandsAlone(Artifact artifact) throws IOException {
    assertThat(entries(artifact.jar("sources"))).anyMatch(name -> name.endsWith(".java"));
    assertThat(entries(artifact.jar("javadoc"))).contains("index.html");
    assertThat(Files.readString(artifact.pom()))
        .contains("<name>", "<description>", "<inceptionYear>", "<license>", "<developer>")
        .doesNotContain("<parent>", "${", "jspirv-test-support");
  }

  @Test
  void builderAndIrNeedTheJdkAlone() {
    assertThat(neededAtRunTime(Artifact.BUILDER)).containsExactly("java.base");
    assertThat(neededAtRunTime(Artifact.IR)).containsExactly("dev.jspirv.spirv", "java.base");
  }

  @Test
  void frontendNeedsNoNativeCode() throws IOException {
    assertThat(neededAtRunTime(Artifact.FRONTEND)).noneMatch(name -> name.contains("lwjgl"));
    assertThat(Files.readString(Artifact.FRONTEND.pom())).doesNotContain("jspirv-vulkan", "lwjgl");
  }

  @ParameterizedTest
  @CsvSource({"linux, lib%s.so", "macos, lib%s.dylib", "windows, %s.dll"})
  void nativesCoverBothArchitectures(String system, String fileName) throws IOException {
    List<String> entries = entries(Artifact.NATIVES.jar());
    for (String architecture : List.of("x64", "arm64")) {
      String folder = system + "/" + architecture + "/org/lwjgl/";
      assertThat(entries)
          .contains(
              folder + fileName.formatted("lwjgl"),
              folder + "vma/" + fileName.formatted("lwjgl_vma"),
              folder + "spvc/" + fileName.formatted("spirv-cross"),
              folder + "shaderc/" + fileName.formatted("shaderc"));
      assertThat(entries(Artifact.WINDOW.jar()))
          .contains(folder + "glfw/" + fileName.formatted("glfw"));
    }
  }

  private static List<String> neededAtRunTime(Artifact artifact) {
    ModuleDescriptor module =
        ModuleFinder.of(artifact.jar()).findAll().iterator().next().descriptor();
    return module.requires().stream()
        .filter(other -> !other.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
        .map(ModuleDescriptor.Requires::name)
        .sorted()
        .toList();
  }

  private static List<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }
}
