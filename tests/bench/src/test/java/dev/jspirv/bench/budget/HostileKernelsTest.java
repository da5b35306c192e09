package dev.jspirv.bench.budget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.cli.source.JavaSources;
import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One kernel for each way of running away. {@link CompileBudget} times these and the others. */
class HostileKernelsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      DoubledString         | a kernel has no strings
      DoubledMessage        | compiles
      SharedRows            | it has 3600000000 elements
      RecordTable           | it has too many elements
      LinkedConstant        | compiles
      CopyingInitialiser    | compiles
      EntangledInitialisers | it depends on which of
      ComposedMerged        | compiles
      SharedOrOther         | its objects have too many fields
      NestedUnions          | its objects have too many fields
      ManyLoops             | compiles
      ManyBarriers          | its code is too long
      NearPowers            | compiles
      """)
  void endsInAModuleOrARefusal(String name, String outcome, @TempDir Path folder)
      throws IOException {
    HostileKernel kernel =
        HostileKernels.all().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    Path source = Files.writeString(folder.resolve(name + ".java"), kernel.source());
    Map<String, byte[]> files =
        JavaSources.compile(List.of(source), List.of(), List.of()).classFiles();
    try (KernelClasses classes = KernelClasses.inMemory(files, List.of())) {
      String seen =
          switch (new KernelCompiler().tryCompile(classes.kernel(name, "run"))) {
            case CompiledKernel compiled -> "compiles";
            case Compilation.Refused refused -> refused.refusals().getFirst().problem();
          };
      assertThat(seen).contains(outcome);
    }
  }
}
