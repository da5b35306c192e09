package dev.jspirv.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.shader.FragmentShader;
import dev.jspirv.support.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class CompileCommandTest extends Cli {
  private static String source(String name, String statement) {
    return """
        import dev.jspirv.kernel.*;
        public class %s {
          @Kernel(x = 1) static void run(Invocation at, int[] a) {
            %s
          }
        }
        """
        .formatted(name, statement);
  }

  @Test
  void everyFailureIsToldAndTheGoodKernelsAreWritten() throws IOException {
    write("Good.java", source("Good", "a[0] = Helper.one();"));
    write("Helper.java", "class Helper { static int one() { return 1; } }");
    write("Typo.java", source("Typo", "a[0] = b;"));
    write("Refused.java", source("Refused", "a[0] = new int[a[1]].length;"));
    Outcome outcome =
        jspirv("compile ~/Typo.java ~/Good.java ~/Refused.java ~/Gone.java no.Such --out-dir ~/o");
    assertFails(
        outcome,
        1,
        "Typo.java:4: error: cannot find symbol",
        "Refused.java:4: ",
        "a[0] = new int[a[1]].length;",
        "Gone.java: no such file",
        "no.Such");
    assertThat(outcome.out()).isEqualToIgnoringNewLines("o/Good.run.spv");
    assertThat(folder.resolve("o").toFile().list()).containsExactly("Good.run.spv");
    assertThat(jspirv("val ~/o/Good.run.spv")).isEqualTo(new Outcome(0, "", ""));
  }

  @Test
  void aSourceFromWindowsUnderAnyNameGivesTheSameWords() throws IOException {
    String text = source("Good", "a[0] = 'é';");
    write("Good.java", text);
    Files.writeString(folder.resolve("copy.java"), text.replace("\n", "\r\n"), UTF_16);
    jspirv("compile ~/Good.java -g --out-dir ~/g").orThrow();
    jspirv("compile ~/Good.java --out-dir ~/a").orThrow();
    jspirv("compile ~/copy.java --out-dir ~/b").orThrow();
    assertThat(read("b/Good.run.spv")).isEqualTo(read("a/Good.run.spv"));
    assertThat(jspirv("dis ~/g/Good.run.spv").orThrow()).contains("OpLine", "Good.java");
  }

  @Test
  void fullDebugInformationCarriesTheSource() throws IOException {
    write("Good.java", source("Good", "int answer = 6 * a[0]; a[0] = answer;"));
    jspirv("compile ~/Good.java -gfull --out-dir ~/g").orThrow();
    assertThat(jspirv("dis ~/g/Good.run.spv").orThrow())
        .contains("int answer = 6 * a[0];", "DebugLocalVariable", "OpLine");
  }

  static final class OnlyShaders {
    private OnlyShaders() {}

    @FragmentShader
    static float shade() {
      return 1;
    }
  }

  @Test
  void aFolderOfClassesGoesToItsPackages() throws IOException {
    jspirv("compile CLASSES --out-dir ~/o --target-env vulkan1.2").orThrow();
    assertThat(jspirv("reflect ~/o/dev/jspirv/cli/Kernels.scale.spv").orThrow())
        .containsPattern("SPIR-V +1.5");
    assertThat(folder.resolve("o/dev/jspirv/cli/CompileCommandTest$OnlyShaders.shade.spv"))
        .exists();
    Outcome empty = jspirv("compile ~/o");
    assertThat(empty.status()).isZero();
    assertThat(empty.err()).contains("no kernels");
  }

  @Test
  void eachShaderGetsAFileAndAFaultOfBothIsToldOnce() throws IOException {
    String source =
"""
import dev.jspirv.kernel.*;
import dev.jspirv.shader.*;
public class Quads {
  record Varyings(@Position Float4 clip, @Flat int id) {}
  @VertexShader static Varyings place(Vertex at) { return new Varyings(Float4.all(1), at.index()); }
  @FragmentShader static Float4 shade(Varyings in) { return Float4.all(in.id()); }
}
""";
    write("Quads.java", source);
    jspirv("compile ~/Quads.java --out-dir ~/o").orThrow();
    assertThat(jspirv("dis ~/o/Quads.place.spv").orThrow())
        .containsPattern("OpEntryPoint Vertex \\S+ \"main\"");
    assertThat(jspirv("dis ~/o/Quads.shade.spv").orThrow())
        .containsPattern("OpEntryPoint Fragment \\S+ \"main\"");
    assertFails(jspirv("run ~/Quads.java --groups 1"), 1, "has no kernel");
    write("Quads.java", source.replace("@Flat", ""));
    assertThat(jspirv("compile ~/Quads.java --out-dir ~/o").err())
        .containsOnlyOnce("Quads.java:4: the varying id");
  }

  @Test
  void overloadsAndFilesWithoutKernelsAreRefused() throws IOException {
    write(
        "Two.java", source("Two", "} @Kernel(x = 1) static void run(Invocation at, float[] b) {"));
    write("Plain.java", "class Plain {}");
    assertFails(jspirv("compile ~/Two.java --out-dir ~/o"), 1, "would share this file");
    assertFails(jspirv("compile ~/Plain.java --out-dir ~/o"), 1, "Plain.java: has no kernel");
    assertFails(jspirv("java ~/Plain.java"), 1, "has no main method");
    assertFails(jspirv("compile ~/Plain.java --target-env vulkan9"), 2, "vulkan1.3");
    for (String target : new String[] {"vulkan1.0", "spv1.6", "opencl2.0"}) {
      assertFails(
          jspirv("compile ~/Two.java --target-env " + target),
          2,
          "vulkan1.1 or later, not " + target);
    }
    assertThat(Files.exists(folder.resolve("o"))).isFalse();
  }

  @Test
  void aProgramCompilesItsOwnKernelAndGetsItsArgumentsAsTheyAre() throws IOException {
    write(
        "Program.java",
        """
        import dev.jspirv.kernel.*;
        public class Program {
          @Kernel(x = 1) static void twice(Invocation at, int[] numbers) { numbers[0] *= 2; }
          public static void main(String[] args) {
            int[] numbers = {21};
            try (var device = dev.jspirv.vulkan.Device.checker()) {
              var kernel = new dev.jspirv.frontend.KernelCompiler().compile(Program::twice);
              device.program(kernel).threads(1).arg("numbers", numbers).run();
            }
            throw new IllegalStateException(numbers[0] + " " + String.join(" ", args));
          }
        }
        """);
    Outcome outcome = jspirv("java ~/Program.java --help @x -- y");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err().lines())
        .containsExactly(
            "Exception in thread \"main\" java.lang.IllegalStateException: 42 --help @x -- y",
            "\tat Program.main(Program.java:10)");
  }
}
