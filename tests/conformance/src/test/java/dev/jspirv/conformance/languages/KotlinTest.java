package dev.jspirv.conformance.languages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Programs from Kotlin's own compiler. */
class KotlinTest {
  @AutoClose private static Programs programs;

  @BeforeAll
  static void compile(@TempDir Path classes) throws Exception {
    List<Path> classPath = Programs.classPath(classes, kotlin.Unit.class);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-d",
                classes.toString(),
                "-classpath",
                Programs.joined(classPath),
                "-nowarn",
                "-no-stdlib",
                "-no-reflect",
                "-jvm-target",
                "21"));
    for (String name : List.of("Kernels.kt", "Loops.kt", "Faults.kt", "Inline.kt")) {
      arguments.add(Programs.source(name).toString());
    }
    assertThat(new K2JVMCompiler().exec(System.err, arguments.toArray(String[]::new)))
        .isEqualTo(ExitCode.OK);
    programs = new Programs(classPath);
  }

  @TestFactory
  Stream<DynamicTest> kernelsGiveTheJvmsResults() throws Exception {
    return programs.kernels("KotlinKernels");
  }

  @TestFactory
  Stream<DynamicTest> loopsGiveTheJvmsResults() throws Exception {
    return programs.loops("KotlinLoops");
  }

  @TestFactory
  Stream<DynamicTest> faultsNameTheirLines() throws Exception {
    return programs.faults(
        "KotlinFaults", List.of(Programs.source("Faults.kt"), Programs.source("Inline.kt")));
  }
}
