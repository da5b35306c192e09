package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.DevicePointer;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Half;
import dev.jspirv.kernel.Half2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.Vertex;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.Timings;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Formattable;
import java.util.Formatter;
import java.util.IllegalFormatCodePointException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What kernels print on a device, beside what they print on the JVM. */
@Isolated
class PrintingTest {
  enum Colour {
    RED,
    GREEN
  }

  record Point(int x, Colour colour, Float2 at) {}

  record Money(int cents) {
    @Override
    public String toString() {
      return cents < 0 ? "debt" : "$" + cents / 100 + "." + cents % 100;
    }
  }

  /** Standard output, and then standard error between brackets if there is any. */
  private static String printedBy(Runnable work) {
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream[] seen = {new ByteArrayOutputStream(), new ByteArrayOutputStream()};
    System.setOut(new PrintStream(seen[0], true, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(seen[1], true, StandardCharsets.UTF_8));
    try {
      work.run();
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
    return seen[0].toString(StandardCharsets.UTF_8)
        + (seen[1].size() == 0 ? "" : "[" + seen[1].toString(StandardCharsets.UTF_8) + "]");
  }

  @Kernel(x = 1)
  static void primitives(int[] v) {
    for (int i : v) {
      System.out.println(i);
      System.out.print((char) (i & 0x3ff));
      System.out.print(i < 0);
      System.out.println((long) i << 20);
      System.out.println(Float.intBitsToFloat(i));
      System.out.println(Double.longBitsToDouble((long) i << 32));
      System.out.println(
          "b="
              + (byte) i
              + " s="
              + (short) i
              + ' '
              + (char) ('a' + (i & 7))
              + (i > 0)
              + 0.1
              + i / 8f
              + 1L
              + null);
      System.out.println();
    }
  }

  @Kernel(x = 1)
  static void formats(int[] v) {
    for (int i : v) {
      System.out.printf(
          "%5d|%-8x|%02X|%c|%b|%s%%%n",
          i, (long) i, (byte) i, (char) ('A' + (i & 7)), i > 0, "n" + i);
      System.out
          .printf(Locale.GERMANY, "%,.2f %e%n", i / 4f, i * 0.5)
          .format("%2$s %1$s %<d", i, Colour.values()[i & 1]);
      System.err.println(
          "[" + String.format("%08.1f", i / 2f) + "]" + "%s|%s".formatted(new Money(i), null));
    }
  }

  @Kernel(x = 1)
  static void objects(int[] v) {
    String prefix = "of " + v.length + ": {0} \\0041 %7C é \0 ";
    for (int i : v) {
      Point point =
          i == 0 ? null : new Point(i, i < 0 ? Colour.RED : Colour.GREEN, new Float2(1, i));
      System.out.println(
          prefix + point + (i > 1 ? "big " + i : i < 0 ? "negative" : "small") + new Money(i));
      System.out.println(point);
      System.out.println(
          new StringBuilder("sb")
              .append(i)
              .append('\ud83d')
              .append("\ude00")
              .append(i > 0)
              .toString());
      Integer boxed = i > 0 ? Integer.valueOf(i) : null;
      System.out.println("" + boxed);
    }
    StringBuilder builder = new StringBuilder();
    builder.append(v[0]);
    String early = builder.toString();
    builder.append("!");
    System.out.println(early + builder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"primitives", "formats", "objects"})
  void aDevicePrintsWhatTheJvmDoes(String kernel) {
    int[] values = {0, 1, -1, 123_456, 0x7f80_0000, 0x7ff8_0000, Integer.MIN_VALUE};
    String expected = printedBy(() -> JvmKernel.of(getClass(), kernel).threads(1).run(values));
    assertThat(expected).contains("123456");
    CompiledKernel plain = Twice.valid(Twice.PLAIN.compile(getClass(), kernel));
    CompiledKernel checked = Twice.valid(Twice.CHECKED.compile(getClass(), kernel));
    assertThat(printedBy(() -> Twice.run(Twice.CHECKER, checked, 1, values))).isEqualTo(expected);
    assertThat(printedBy(() -> Twice.run(Twice.driver(), plain, 1, values))).isEqualTo(expected);
  }

  @Kernel(x = 64)
  static void each(Invocation at, int[] v, int round) {
    System.out.println(round + ":" + at.globalId().x() + " " + 2.5);
    v[at.globalId().x()] = 1;
  }

  @Test
  void printingChangesNoBindingAndNeedsNoFeature() {
    CompiledKernel kernel = Twice.PLAIN.compile(getClass(), "each");
    assertThat(DeviceFeature.neededBy(kernel.module())).isEmpty();
    assertThat(Reflection.of(kernel).bindings())
        .extracting(each -> each.set() + ":" + each.binding() + " " + each.name())
        .containsExactly("0:0 v", "1:1 jspirv.log");
  }

  @Test
  void passesPrintInOrderAndOnceForEachRun() {
    Device device = Twice.driver();
    try (Program each = device.program(Twice.PLAIN.compile(getClass(), "each"));
        Program primitives = device.program(Twice.PLAIN.compile(getClass(), "primitives"));
        Sequence sequence = device.sequence()) {
      sequence.dispatch(each.threads(128).args(sequence.scratch(128), 1));
      sequence.dispatch(primitives.threads(1).args(device.upload(new int[] {77})));
      sequence.dispatch(each.threads(64).args(sequence.scratch(64), 2));
      for (int run = 0; run < 2; run++) {
        List<String> lines = printedBy(sequence::run).lines().toList();
        assertThat(lines).hasSize(128 + 6 + 64).element(128).isEqualTo("77");
        assertThat(lines.subList(0, 128))
            .containsExactlyInAnyOrderElementsOf(
                IntStream.range(0, 128).mapToObj(i -> "1:" + i + " 2.5").toList());
      }
    }
  }

  @Test
  void aFullLogSaysHowMuchWasLost() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      try (Program each =
          device.program(
              Twice.PLAIN.compile(getClass(), "each"),
              ProgramOptions.defaults().withLogBytes(128))) {
        assertThat(printedBy(() -> each.threads(256).run(new int[256], 1)))
            .matches(
                "(1:\\d+ 2.5\\R){10}\\[jspirv: the log of 128 bytes overflowed, and 246 calls that print were lost.*\\R]");
      }
    }
  }

  @Test
  void textComesBeforeAFaultOrAReport() {
    for (KernelCompiler compiler : List.of(Twice.PLAIN, Twice.CHECKED)) {
      CompiledKernel each = compiler.compile(getClass(), "each");
      assertThat(
              printedBy(
                  () ->
                      assertThatThrownBy(() -> Twice.run(Twice.CHECKER, each, 64, new int[63], 5))
                          .hasMessageContaining("63")))
          .contains("5:63 2.5");
    }
  }

  @Kernel(x = 1)
  static void grownInALoop(int[] v) {
    String text = "n" + v[0];
    for (int i : v) {
      System.out.println(text);
      text = text + i;
    }
  }

  @Kernel(x = 1)
  static void changedInALoop(int[] v) {
    String text = "n" + (float) v[0];
    for (int i : v) text = "n" + (float) i;
    System.out.println(text);
  }

  @Kernel(x = 1)
  static void builtInALoop(int[] v) {
    StringBuilder text = new StringBuilder();
    for (int i : v) {
      System.out.println(text);
      text.append((float) i);
    }
  }

  @Kernel(x = 1)
  static void builtElsewhere(int[] v) {
    StringBuilder text = new StringBuilder();
    Runnable more = () -> text.append(v[0]);
    more.run();
    System.out.println(text);
  }

  @Kernel(x = 1)
  static void reversed(int[] v) {
    StringBuilder text = new StringBuilder("ab" + v[0]);
    Runnable reverse = () -> text.reverse();
    reverse.run();
    System.out.println(text);
  }

  @Kernel(x = 1)
  static void inHexadecimal(int[] v) {
    System.out.println(Integer.toHexString(v[0]).toUpperCase(Locale.ROOT));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grownInALoop",
        "changedInALoop",
        "builtInALoop",
        "builtElsewhere",
        "reversed",
        "inHexadecimal"
      })
  void textThatCannotBeFollowedIsRefused(String kernel) {
    assertThatThrownBy(() -> Twice.PLAIN.compile(getClass(), kernel))
        .hasMessageContaining("cannot follow this text")
        .hasMessageContaining("println");
  }

  @Test
  void labelsShowInTimingsFaultsAndReports() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      KernelCompiler compiler = device == Twice.CHECKER ? Twice.PLAIN : Twice.CHECKED;
      try (Program each = device.program(compiler.compile(getClass(), "each"));
          Sequence sequence = device.sequence()) {
        DeviceInts values = sequence.scratch(64);
        sequence
            .clear(values)
            .label("fill in")
            .clear(values)
            .dispatch(each.threads(64).args(values, 1));
        sequence.label("").clear(values);
        printedBy(
            () ->
                assertThat(sequence.timePasses().passes())
                    .extracting(Timings.Pass::name)
                    .containsExactly(
                        "fill", "fill in: fill", "fill in: PrintingTest.each", "fill"));
        sequence.label("too far").dispatch(each.threads(128).args(values, 2));
        printedBy(
            () -> assertThatThrownBy(sequence::run).hasMessageContaining("the pass \"too far\""));
      }
    }
  }

  record Corner(@Position Float4 clip) {}

  @VertexShader
  static Corner corner(Vertex at) {
    System.out.println("vertex " + at.index());
    return new Corner(new Float4(at.index() == 1 ? 3 : -1, at.index() == 2 ? 3 : -1, 0, 1));
  }

  @FragmentShader
  static Float4 shade(Fragment at, Corner in) {
    System.out.printf(Locale.ROOT, "fragment %.1f%n", at.position().x());
    return Float4.all(1);
  }

  /** Three pixels in a row, so that each quad has helper invocations, which must stay silent. */
  @Test
  void shadersPrint() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      try (DrawProgram program = device.drawProgram(Twice.PLAIN.compileShaders(getClass()));
          DeviceImage image = device.image(TexelFormat.RGBA8, 3, 1);
          Sequence sequence = device.sequence()) {
        sequence.label("first").draw(program.vertices(0).into(image));
        sequence.label("second").draw(program.vertices(3).into(image));
        assertThat(printedBy(sequence::run).lines())
            .containsExactlyInAnyOrder(
                "vertex 0", "vertex 1", "vertex 2", "fragment 0.5", "fragment 1.5", "fragment 2.5");
      }
    }
  }

  @Test
  void theCheckerPrintsDebugPrintf() {
    SpirvModule module =
        Glslang.compile(
            """
            #version 450
            #extension GL_EXT_debug_printf : require
            #extension GL_ARB_gpu_shader_int64 : require
            layout(local_size_x = 2) in;
            void main() {
              int i = int(gl_LocalInvocationIndex) - 1;
              debugPrintfEXT("%d %u %04x %+i|%-4d|%5.2f %e %g %g 100%%\\n", i, i, i & 255, i, i, i / 8.0, 1234.5, 0.25, 1e10);
              if (i == 0) debugPrintfEXT("%1.1v3f %v2d %lu %lx", vec3(1, i, -2), ivec2(i, -7), 1ul << 40, 255ul);
            }
            """,
            "print.comp", "main", TargetEnv.VULKAN_1_1);
    try (Program program = Twice.CHECKER.program(module)) {
      assertThat(printedBy(() -> program.groups(1).run()).lines())
          .containsExactly(
              "-1 4294967295 00ff -1|-1  |-0.12 1.234500e+03 0.25 1e+10 100%",
              "0 0 0000 +0|0   | 0.00 1.234500e+03 0.25 1e+10 100%",
              "1.0, 0.0, -2.0 0, -7 1099511627776 ff");
    }
  }

  record Styled(int n) implements Formattable {
    @Override
    public void formatTo(Formatter formatter, int flags, int width, int precision) {
      formatter.format("styled");
    }
  }

  static final class Counter {
    private int calls;

    @Override
    public String toString() {
      return "call " + calls++;
    }
  }

  @Kernel(x = 1)
  static void formatsItself(int[] v) {
    System.out.printf("%s", new Styled(v[0]));
  }

  @Kernel(x = 1)
  static void countsTwice() {
    System.out.printf("%1$s %1$s", new Counter());
  }

  @Test
  void aFormatThatDoesNotRunEachToStringOnceIsRefused() {
    for (String kernel : List.of("formatsItself", "countsTwice")) {
      assertThatThrownBy(() -> Twice.PLAIN.compile(getClass(), kernel))
          .hasMessageContaining("cannot follow this text");
    }
  }

  @Kernel(x = 3)
  static void codePoints(Invocation at, int[] v) {
    System.out.printf("%c", v[at.localIndex()]);
  }

  @Test
  void aCallThatThrowsLosesNoOtherText() {
    try (Program program = Twice.CHECKER.program(Twice.PLAIN.compile(getClass(), "codePoints"))) {
      assertThat(
              printedBy(
                  () ->
                      assertThatThrownBy(() -> program.groups(1).run(new int[] {'a', -1, 'a'}))
                          .isInstanceOf(IllegalFormatCodePointException.class)))
          .isEqualTo("aa");
    }
  }

  record Link(Half2 weights, DevicePointer<Link> next) {}

  @Kernel(x = 1)
  static void links(LargeArray<Link> all) {
    all.set(0, new Link(Half2.of(Half.of(1), Half.of(-0.5f)), null));
    all.set(1, new Link(all.get(0).weights(), all.pointerTo(0)));
    System.out.printf("%s%n%s%n", all.get(0), all.get(1).next());
    System.out.println(all);
  }

  @Test
  void pointersPrintAsTheHostShowsThem() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      try (Program links = device.program(Twice.PLAIN.compile(getClass(), "links"));
          var all = device.records(Link.class, 2)) {
        assertThat(printedBy(() -> links.groups(1).run(all)).lines())
            .containsExactly(
                "Link[weights=Half2[x=1.0, y=-0.5], next=null]",
                DevicePointer.at(all.address()).toString(),
                LargeArray.at(all.address(), 2).toString());
      }
    }
  }

  @Kernel(x = 1)
  static void halfAsFloat(Half[] v) {
    System.out.printf("%.2f", v[0]);
  }

  @Test
  void aWrongFormatNamesItsConversion() {
    assertThatThrownBy(() -> Twice.PLAIN.compile(getClass(), "halfAsFloat"))
        .hasMessageContaining("%f cannot print a string or a record, such as a Half");
  }
}
