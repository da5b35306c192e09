package dev.jspirv.conformance.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.jspirv.cli.Main;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Matrix3;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.kernel.Uniform;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.testkit.Pass;
import dev.jspirv.testkit.Picture;
import dev.jspirv.testkit.Trial;
import dev.jspirv.testkit.Trials;
import dev.jspirv.vulkan.Sampling;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command that a failed trial prints gives the command line exactly the trial's inputs. */
class ReproductionTest {
  private static final float ODD_NAN = Float.intBitsToFloat(0xffc00123);

  record Cell(byte tag, Float3 place, boolean alive, long id) {}

  record Setup(Matrix3 turn, float gain) {}

  record Pushed(int mask, boolean on, float wide, Float2 shift, Thread.State mode) {}

  @Kernel(x = 1)
  static void numbers(
      Invocation at,
      float[] floats,
      byte[] bytes,
      char[] chars,
      boolean[] flags,
      long[] none,
      float single,
      double wide,
      char letter,
      boolean on,
      @Specialized(name = "extra", value = 0) int extra,
      int[] results) {
    for (int i = 0; i < floats.length; i++) {
      results[0] = 31 * results[0] + Float.floatToRawIntBits(floats[i]);
    }
    results[1] = bytes[0] + 256 * bytes[2] + chars[0] + (flags[1] ? 7 : 0) + none.length;
    results[2] = Float.floatToRawIntBits(single);
    results[3] = (int) Double.doubleToRawLongBits(wide) + letter + (on ? extra : 0);
  }

  @Kernel(x = 64)
  static void records(Invocation at, Cell[] cells, @Uniform Setup setup, int[] results) {
    int i = at.globalId().x();
    if (i >= cells.length) return;
    Cell cell = cells[i];
    float turned = setup.turn().times(cell.place()).y() * setup.gain();
    results[i] = (int) turned + cell.tag() + (cell.alive() ? (int) (cell.id() >> 40) : 0);
  }

  @Kernel(x = 1)
  static void pictures(
      Invocation at, Texture2D texture, Sampler sampler, Image2D image, int[] results) {
    results[0] = ShaderMath.packUnorm4x8(texture.sample(sampler, 1.1f, 0.9f));
    results[1] = ShaderMath.packUnorm4x8(image.load(2, 1));
  }

  @Kernel(x = 64)
  static void unguarded(Invocation at, int[] results) {
    results[at.globalId().x()] = 1;
  }

  record Level(int floor) {
    @Override
    public int floor() {
      return floor + 1;
    }
  }

  @Kernel(x = 1)
  static void levels(Level[] read, @Uniform Level base, Level[] written, int[] results) {
    written[0] = read[0];
    results[0] = read[0].floor() * 100 + base.floor();
  }

  @TempDir Path folder;

  @Test
  void numbersOfEveryType() {
    assertRepeats(
        trial ->
            trial
                .pass(ReproductionTest.class, "numbers")
                .groups(1)
                .withConstant("extra", -5)
                .arg(
                    "floats",
                    new float[] {Float.NaN, ODD_NAN, -0f, Float.NEGATIVE_INFINITY, 1e-30f})
                .arg("bytes", new byte[] {-128, 0, 127})
                .arg("chars", new char[] {Character.MAX_VALUE})
                .arg("flags", new boolean[] {false, true})
                .arg("none", new long[0])
                .arg("single", ODD_NAN)
                .arg("wide", 0.1f)
                .arg("letter", 'x')
                .arg("on", true),
        4);
  }

  @Test
  void recordsAndUniforms() {
    Setup setup =
        new Setup(new Matrix3(new Float3(1, 2, 3), new Float3(4, 5, 6), new Float3(7, 8, 9)), 0.5f);
    for (int length : new int[] {1, 40}) {
      Cell[] cells = new Cell[length];
      Arrays.setAll(cells, i -> new Cell((byte) ~i, new Float3(i, 2, -3), i % 2 == 0, -9L << 40));
      assertRepeats(
          trial ->
              trial
                  .pass(ReproductionTest.class, "records")
                  .threads(length)
                  .arg("cells", cells)
                  .arg("setup", setup),
          length);
    }
  }

  @Test
  void recordsGoByTheirFieldsAndMayBeNullWhereOnlyWritten() {
    Function<Trial, Pass> pass =
        trial ->
            trial
                .pass(ReproductionTest.class, "levels")
                .groups(1)
                .arg("read", new Level[] {new Level(5)})
                .arg("base", new Level(7))
                .arg("written", new Level[] {null, new Level(3)});
    String message =
        failureOf(
            trial -> {
              throw new AssertionError(run(pass.apply(trial), 1));
            });
    assertThat(message.lines().toList().get(1)).isEqualTo("608");
    assertThat(repeat(message).orThrow().lines()).containsExactly("written: 5 3", "results: 608");
  }

  @Test
  void picturesAndSamplers() {
    Picture picture = Picture.of(3, 2, (x, y) -> 0x80402010 + 0x050301 * (x + 3 * y));
    Function<Trial, Pass> pass =
        trial ->
            trial
                .pass(ReproductionTest.class, "pictures")
                .groups(1)
                .arg("texture", picture)
                .arg("sampler", Sampling.of(Sampling.Filter.NEAREST, Sampling.Edge.REPEAT))
                .arg("image", picture);
    String printed = assertRepeats(pass, 2);
    try (Trials jvm = Trials.onJvm()) {
      jvm.check(trial -> assertThat(run(pass.apply(trial), 2)).isEqualTo(printed));
    }
  }

  @Test
  void anyonesModule() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("any.comp"),
            """
        #version 460
        layout(constant_id = 0) const uint SEED = 1;
        layout(constant_id = 1) const bool TWICE = false;
        layout(binding = 0) readonly buffer Keys { uint count; uvec2 keys[]; };
        layout(binding = 1) uniform Weights { uint weights[2]; };
        layout(binding = 2) buffer Results { int results[]; };
        layout(push_constant) uniform P { uint mask; int on; double wide; vec2 shift; int mode; } p;
        void main() {
          results[0] = int(SEED + count + keys[0].y + weights[1] + p.mask) * (TWICE ? 2 : 1);
          results[1] = p.on + p.mode + int(unpackDouble2x32(p.wide).x) + floatBitsToInt(p.shift.y);
        }
        """);
    Path binary = folder.resolve("any.spv");
    Outcome.of(Prerequisites.tool("glslang"), "-V", source, "-o", binary).orThrow();
    SpirvModule module = SpirvModule.read(binary);
    assertRepeats(
        trial ->
            trial
                .pass(module)
                .groups(1)
                .withConstant("0", -2)
                .withConstant("TWICE", true)
                .arg("Keys", new int[] {-1, 0, 5, -6})
                .arg("weights", List.of(1, -70))
                .arg("p", new Pushed(-1, true, 0.1f, new Float2(0, ODD_NAN), Thread.State.BLOCKED)),
        2);
  }

  @Test
  void aReportComesBackWordForWord() {
    String message =
        failureOf(
            trial -> trial.pass(ReproductionTest.class, "unguarded").threads(3).run(new int[3]));
    Outcome repeated = repeat(message);
    assertThat(repeated.status()).isEqualTo(1);
    assertThat(repeated.err()).startsWith("out of bounds: ReproductionTest.java:");
    assertThat(message).contains(repeated.err().strip());
  }

  /** Fails a trial with what its last parameter holds, which the command must print too. */
  private String assertRepeats(Function<Trial, Pass> pass, int results) {
    String message =
        failureOf(
            trial -> {
              throw new AssertionError(run(pass.apply(trial), results));
            });
    String printed = repeat(message).orThrow().strip();
    assertThat(message.lines().toList().get(1)).isEqualTo(printed);
    return printed;
  }

  private static String run(Pass pass, int results) {
    return IntStream.of(pass.run(new int[results]).ints("results"))
        .mapToObj(Integer::toString)
        .collect(joining(" "));
  }

  private static String failureOf(Consumer<Trial> body) {
    try (Trials trials = Trials.onChecker()) {
      return catchThrowable(() -> trials.check(body)).getMessage();
    }
  }

  private static Outcome repeat(String message) {
    assertThat(message).contains("to repeat it:");
    String command = message.substring(message.lastIndexOf("jspirv run ") + "jspirv ".length());
    String[] words =
        Pattern.compile("'([^']*)'|\\S+")
            .matcher(command)
            .results()
            .map(word -> word.group(word.group(1) == null ? 0 : 1))
            .toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            words,
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
