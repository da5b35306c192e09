package dev.jspirv.conformance.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.InstanceOfAssertFactories.type;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.jspirv.cli.source.JavaSources;
import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.Device;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every fix that a refusal suggests works when it is followed. Each place that refuses has a {@link
 * Remedy} of its own, and each remedy needs a {@link RefusalCase}.
 */
class RemedyTest {
  @AutoClose private static final Device CHECKER = Device.checker();

  /**
   * No input is known to show a fault of jspirv, and the user has nothing to mend there. A closed
   * package needs a module, and so has {@link ClosedPackageTest}.
   */
  private static final Set<Remedy> TESTED =
      EnumSet.complementOf(EnumSet.of(Remedy.FAULT_OF_JSPIRV, Remedy.CLOSED_PACKAGE));

  private static List<RefusalCase> cases;
  private static Map<String, byte[]> classFiles;

  static List<RefusalCase> cases() {
    return cases;
  }

  @BeforeAll
  static void compileExamples(@TempDir Path folder) throws IOException {
    cases = RefusalCase.all();
    List<Path> files = new ArrayList<>();
    for (Example example : cases.stream().flatMap(RefusalCase::examples).toList()) {
      Path own = Files.createDirectory(folder.resolve(example.packageName()));
      files.add(Files.writeString(own.resolve("Example.java"), example.source()));
    }
    classFiles = JavaSources.compile(files, List.of(), List.of()).classFiles();
  }

  @Test
  void everyRemedyHasACase() {
    assertThat(TESTED)
        .filteredOn(remedy -> cases.stream().noneMatch(each -> each.remedy() == remedy))
        .as("remedies that lack a case in tests/conformance/refusals")
        .isEmpty();
  }

  @Test
  void everyRemedyIsGivenInOnePlace() {
    JavaClass remedies =
        new ClassFileImporter().importPackages("dev.jspirv.frontend").get(Remedy.class);
    assertThat(TESTED)
        .filteredOn(
            remedy ->
                remedies.getField(remedy.name()).getAccessesToSelf().stream()
                        .filter(access -> !access.getOriginOwner().equals(remedies))
                        .count()
                    != 1)
        .as("remedies that are unused, or that serve two refusals")
        .isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void theKernelIsRefusedAtItsLine(RefusalCase given) throws ReflectiveOperationException {
    Example example = given.refused();
    Map<String, byte[]> files =
        given.damage().map(damage -> damage.applyTo(example, classFiles)).orElse(classFiles);
    List<Refusal> refusals =
        example.isLoop()
            ? catchThrowableOfType(
                    KernelRefusedException.class,
                    () -> new LoadedExample(example, files).runLoops(Parallel.on(CHECKER)))
                .refusals()
            : assertThat(new LoadedExample(example, files).compile(given.isLoaded()))
                .asInstanceOf(type(Compilation.Refused.class))
                .actual()
                .refusals();

    assertThat(refusals.getFirst().problem()).contains(given.problem());
    assertThat(refusals.getFirst().remedy()).isEqualTo(given.remedy().text());
    assertThat(refusals.getFirst().line().number()).isEqualTo(example.refusedLine());
    if (example.hasShaders()) assertThat(refusals).hasSize(1);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void eachFixCompilesAndGivesTheJvmsResult(RefusalCase given) throws Throwable {
    assertThat(given.fixes())
        .extracting(RefusalCase.Fix::advice)
        .containsExactlyElementsOf(given.remedy().fixes());
    for (RefusalCase.Fix fix : given.fixes()) {
      LoadedExample followed = new LoadedExample(fix.followed(), classFiles);
      if (fix.followed().isLoop()) {
        assertThat(followed.runLoops(Parallel.on(CHECKER)))
            .isEqualTo(followed.runLoops(Parallel.sequential()));
        continue;
      }
      Compilation compiled = followed.compile(given.isLoaded());
      assertThat(compiled).as(fix.advice()).isInstanceOf(CompiledKernel.class);
      if (fix.followed().hasShaders()) continue;
      int[] result = followed.runOn(CHECKER, (CompiledKernel) compiled);
      assertThat(result).as(fix.advice()).isEqualTo(followed.runOnJvm());
      if (given.refused().isComparable() && fix.followed().isComparable()) {
        assertThat(result)
            .as("the meaning, after: %s", fix.advice())
            .isEqualTo(new LoadedExample(given.refused(), classFiles).runOnJvm());
      }
    }
  }
}
