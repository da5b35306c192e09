package dev.jspirv.conformance.vendors;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.support.ChildJvm;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** AMD's compiler, ACO, builds every kernel through RADV's null device, with all in registers. */
class AmdCompilerTest {
  private static final Pattern SPILL =
      Pattern.compile("(?m)^(Spilled [SV]GPRs|Scratch size): [1-9].*");

  /** It shows that a spill would be noticed, in a kernel and in a shader. */
  private static final String GREEDY =
      """
      import dev.jspirv.kernel.*;
      import dev.jspirv.shader.*;
      class Greedy {
        record Corner(Float4 at, int id) {}
        record Out(@Position Float4 clip, @Flat int id) {}
        @VertexShader static Out place(@Attributes Corner c) { return new Out(c.at(), c.id()); }
        @FragmentShader static Float4 shade(Out in, int[] data) {
          int[] local = new int[2000];
          for (int i = 0; i < data.length; i++) local[data[i]] += in.id();
          return new Float4(local[data[0]], 0, 0, 1);
        }
        @Kernel(x = 64) static void spills(Invocation at, int[] data) {
          int[] local = new int[2000];
          for (int i = 0; i < data.length; i++) local[data[i]] += at.localIndex();
          data[at.localIndex()] = local[data[0]];
        }
      }
      """;

  private record Build(String name, String statistics) {}

  private static List<Build> builds;

  /** The driver reads its settings from the environment, so it needs a process of its own. */
  @BeforeAll
  static void buildEverything(@TempDir Path folder) throws IOException {
    Path driver = Prerequisites.installed("radv/icd.json");
    Files.writeString(folder.resolve("Greedy.java"), GREEDY);
    ProcessBuilder command =
        ChildJvm.running(
            BuildEverything.class,
            Prerequisites.projectRoot().resolve("examples").toString(),
            folder.toString());
    Map<String, String> environment = command.environment();
    environment.putAll(
        Map.of(
            "VK_DRIVER_FILES", driver.toString(),
            "RADV_FORCE_FAMILY", "navi21",
            "RADV_DEBUG", "shaderstats,nocache",
            "JSPIRV_DEVICE", "checker"));
    environment.keySet().removeAll(List.of("VK_ADD_DRIVER_FILES", "JSPIRV_VALIDATION_LAYER"));
    ChildJvm.withLibraries(command, driver.getParent());
    Outcome outcome = Outcome.of(command.directory(folder.toFile()));
    String log = outcome.err();
    assertThat(outcome.status())
        .as(log.substring(Math.max(0, log.lastIndexOf(BuildEverything.BUILDING))))
        .isZero();
    builds =
        Stream.of(log.split("(?m)^" + BuildEverything.BUILDING))
            .skip(1)
            .map(part -> part.split("\\R", 2))
            .map(parts -> new Build(parts[0], parts[1]))
            .toList();
  }

  @Test
  void nothingSpillsButWhatIsMeantTo() {
    assertThat(builds)
        .allSatisfy(
            build -> assertThat(build.statistics()).as(build.name()).contains("Spilled VGPRs"));
    assertThat(
            builds.stream()
                .filter(build -> SPILL.matcher(build.statistics()).find())
                .map(Build::name))
        .containsExactly("Greedy.shade", "Greedy.spills");
  }

  @Test
  void noKernelIsLeftOut() {
    List<String> library =
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.jspirv.kernels")
                .stream()
                .flatMap(owner -> owner.getMethods().stream())
                .filter(method -> method.isAnnotatedWith(Kernel.class))
                .map(method -> method.getOwner().getSimpleName() + "." + method.getName())
                // This chip has no cooperative matrices, so the library never gives it these.
                .filter(name -> !name.startsWith("CooperativeKernel."))
                .toList();
    assertThat(library).contains("ScanKernel.scan");
    assertThat(builds.stream().map(Build::name))
        .as("what LibraryPrograms records, and the examples")
        .containsAll(library)
        .contains("Particles.move", "backend.spv");
  }
}
