package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
  private static final Path EXAMPLES = Prerequisites.projectRoot().resolve("examples");

  @TempDir private Path folder;

  static Stream<Arguments> everyExampleOnEachDevice() throws IOException {
    return Trees.list(EXAMPLES, ".java").stream()
        .map(file -> file.getFileName().toString())
        .flatMap(
            name ->
                Stream.of("llvmpipe", "checker", "portability")
                    .map(device -> Arguments.of(name, device)));
  }

  @ParameterizedTest
  @MethodSource("everyExampleOnEachDevice")
  void checksItsOwnResult(String example, String device) throws IOException {
    if (device.equals("llvmpipe")) Prerequisites.installed("conda.installed");
    assertThat(run(device, example).orThrow()).contains("checked");
    for (Path file : Trees.list(folder, ".png")) {
      BufferedImage picture = ImageIO.read(file.toFile());
      int[] pixels =
          picture.getRGB(
              0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
      assertThat(IntStream.of(pixels).distinct().count())
          .as("colours in %s", file)
          .isGreaterThan(10);
    }
  }

  @Test
  void examplesTakeTheUsersOwnFiles() throws IOException {
    BufferedImage picture = new BufferedImage(37, 5, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(36, 4, 0x123456);
    ImageIO.write(picture, "png", folder.resolve("my picture.png").toFile());
    run("checker", "Invert.java", "my picture.png").orThrow();
    assertThat(ImageIO.read(folder.resolve("inverted.png").toFile()).getRGB(36, 4))
        .isEqualTo(0xFFEDCBA9);
    assertThat(run("checker", "Blur.java", "9", "my picture.png").orThrow())
        .startsWith("37x5, radius 9");
    assertThat(run("checker", "Cubes.java", "8", "4", "my picture.png", "inverted.png").orThrow())
        .startsWith("64 cubes")
        .contains("checked");

    Files.write(folder.resolve("keys.txt"), "7, 3\r\n5".getBytes(StandardCharsets.UTF_16));
    assertThat(run("checker", "CountingSort.java", "keys.txt", "8").orThrow())
        .contains("[1, 2, 0]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Invert.java keys.txt | 1 | keys.txt: not a PNG, JPEG, GIF or BMP picture",
        "Blur.java -1 | 2 | RADIUS must be from 0 to 64, but is -1",
        "CountingSort.java keys.txt 8 | 2 | keys.txt: key 2 must be from 0 to 7, but is 8",
        "Cubes.java 8 4 keys.txt x     | 1 | keys.txt: not a PNG, JPEG, GIF or BMP picture",
        "Cubes.java --window 8         | 1 | the checker cannot present to a window: choose a Vulkan device",
        "Histogram.java missing | 1 | missing: not a file that can be read"
      })
  void aBadArgumentGetsOneLineAndChangesNothing(String command, int status, String message)
      throws IOException {
    Path keys = Files.writeString(folder.resolve("keys.txt"), "1 8 2");
    assertThat(run("checker", command.split(" ")))
        .isEqualTo(new Outcome(status, "", message + "\n"));
    assertThat(Trees.list(folder, "")).containsExactly(keys);
    assertThat(keys).hasContent("1 8 2");
  }

  @Test
  void theLanguageModelTellsItsPublishedStory() {
    Prerequisites.installed("conda.installed");
    String weights = model("stories260K.bin").toString();
    String tokens = model("tok512.bin").toString();
    String start = "Once upon a time, there was a little girl named Lily.";
    String park = " She loved to play outside in the park. One day, she saw a big, red ball.";

    assertThat(run("portability", "Llama.java", weights, tokens).out()).isEqualTo(start + "\n");
    assertThat(run("llvmpipe", "Llama.java", weights, tokens).out())
        .startsWith(start + park + " She wanted to play with it, but it was too high.\n")
        .endsWith("Her mom said, \"Don't worry, Lily. We can help you.\n");
    assertThat(run("llvmpipe", "Llama.java", weights, tokens, "Zoo").out())
        .startsWith("Zoo was a little girl named Lily." + park);
  }

  @Test
  void theLanguageModelRefusesTruncatedAndForeignFiles() throws IOException {
    byte[] weights = Files.readAllBytes(model("stories260K.bin"));
    Files.write(folder.resolve("whole"), weights);
    Files.write(folder.resolve("part"), Arrays.copyOf(weights, 5000));
    Files.copy(model("tok512.bin"), folder.resolve("tokens"));
    Files.createFile(folder.resolve("empty"));

    assertThat(run("checker", "Llama.java", "part", "tokens"))
        .isEqualTo(new Outcome(1, "", "part: has 5000 bytes, but its header calls for 1056540\n"));
    assertThat(run("checker", "Llama.java", "tokens", "whole"))
        .isEqualTo(new Outcome(1, "", "tokens: not a checkpoint in llama2.c's format\n"));
    assertThat(run("checker", "Llama.java", "whole", "part"))
        .isEqualTo(
            new Outcome(1, "", "part: not a tokenizer of 512 tokens in llama2.c's format\n"));
    assertThat(run("checker", "Llama.java", "empty", "tokens"))
        .isEqualTo(new Outcome(1, "", "empty: not a checkpoint in llama2.c's format\n"));
    assertThat(run("checker", "Llama.java", "whole", "tokens", "the end ".repeat(10_000)))
        .isEqualTo(new Outcome(2, "", "PROMPT is too long for a context of 512 tokens\n"));
  }

  private static Path model(String file) {
    return Prerequisites.corpus().resolve("model").resolve(file).toAbsolutePath();
  }

  private Outcome run(String device, String... words) {
    List<Object> start = List.of(Distribution.jspirv(), "java", EXAMPLES.resolve(words[0]));
    Object[] command = Stream.concat(start.stream(), Stream.of(words).skip(1)).toArray();
    return Distribution.user(folder).with("JSPIRV_DEVICE", device).runs(command);
  }
}
