package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** Slips that people make, which must never pass for something else. */
class SlipsTest extends Cli {
  private static final String LATIN =
      """
      import dev.jspirv.kernel.*;
      class Latin { // café's "menu"
        record Step(float dt, int n) {}
        @Kernel(x = 1) static void k(Invocation at, int[] out, @Uniform Step s) { out[0] = '%s'; }
      }
      """;

  @Test
  void anotherEncodingMattersInLiteralsAlone() throws IOException {
    String run = "run ~/Latin.java --device jvm --threads 1 out=0 --print out";
    Files.writeString(
        folder.resolve("Latin.java"), LATIN.formatted("e"), StandardCharsets.ISO_8859_1);
    assertThat(jspirv(run + " s=zeros").orThrow().strip()).isEqualTo("101");
    assertFails(jspirv(run), 2, "s (Step: f32 dt, i32 n)");
    assertFails(jspirv(run + " s=data/step.npy"), 2, "@data/step.npy");
    Files.writeString(
        folder.resolve("Latin.java"), LATIN.formatted((char) 0xE9), StandardCharsets.ISO_8859_1);
    assertFails(jspirv(run + " s=zeros"), 1, "Latin.java:4: ", "UTF-8");
  }

  @Test
  void thousandsAreNotTakenForAxes() {
    assertFails(jspirv("run k.spv --threads 1,000,000"), 2, "commas separate X, Y and Z");
  }

  @Test
  void aProgramGetsWordsThatStartWithAnAtSign() throws IOException {
    write("list", "expanded");
    write(
        "Echo.java",
        "class Echo { public static void main(String[] a) { throw new Error(a[0]); } }");
    assertThat(jspirv("java ~/Echo.java @~/list").err()).contains("Error: @list");
  }

  @Test
  void theWayOutIsNamed() throws IOException {
    write("Bare.java", "class Bare { @Kernel(x = 1) static void k(Invocation at) {} }");
    assertFails(jspirv("compile ~/Bare.java"), 1, "import dev.jspirv.kernel.*;");
    write("blur.comp", "#version 460");
    assertFails(jspirv("run ~/blur.comp --groups 1"), 1, "glslang");
  }
}
