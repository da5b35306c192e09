package dev.jspirv.conformance.languages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Programs from Scala 3's own compiler. */
class ScalaTest {
  @AutoClose private static Programs programs;

  @BeforeAll
  static void compile(@TempDir Path classes) throws Exception {
    List<Path> classPath =
        Programs.classPath(classes, scala.Option.class, scala.reflect.Enum.class);
    List<String> arguments =
        new ArrayList<>(
            List.of("-d", classes.toString(), "-classpath", Programs.joined(classPath), "-nowarn"));
    for (String name : List.of("Kernels.scala", "Loops.scala", "Faults.scala")) {
      arguments.add(Programs.source(name).toString());
    }
    assertThat(dotty.tools.dotc.Main.process(arguments.toArray(String[]::new)).hasErrors())
        .isFalse();
    programs = new Programs(classPath);
  }

  @TestFactory
  Stream<DynamicTest> kernelsGiveTheJvmsResults() throws Exception {
    return programs.kernels("ScalaKernels");
  }

  @TestFactory
  Stream<DynamicTest> loopsGiveTheJvmsResults() throws Exception {
    return programs.loops("ScalaLoops");
  }

  @TestFactory
  Stream<DynamicTest> faultsNameTheirLines() throws Exception {
    return programs.faults("ScalaFaults", List.of(Programs.source("Faults.scala")));
  }
}
