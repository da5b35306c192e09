package dev.jspirv.conformance.languages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.kernel.Kernel;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Kernels from Scala 3's own compiler. */
class ScalaTest {
  @TestFactory
  Stream<DynamicTest> kernelsGiveTheJvmsResults(@TempDir Path classes) throws Exception {
    List<Path> classPath =
        List.of(
            classes,
            CompiledKernels.jarOf(scala.Option.class),
            CompiledKernels.jarOf(scala.reflect.Enum.class),
            CompiledKernels.jarOf(Kernel.class));
    String joined =
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    String[] arguments = {
      "-d",
      classes.toString(),
      "-classpath",
      joined,
      CompiledKernels.source("Kernels.scala").toString()
    };
    assertThat(dotty.tools.dotc.Main.process(arguments).hasErrors()).isFalse();
    return CompiledKernels.agreeWithTheJvm(classPath, "ScalaKernels");
  }
}
