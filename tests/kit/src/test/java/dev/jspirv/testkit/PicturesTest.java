package dev.jspirv.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pictures in comparisons and in files. */
class PicturesTest {
  private static final Picture RAMP =
      Picture.of(4, 3, (x, y) -> 0x80102030 + 0x010101 * 20 * x + y);
  private static final Picture CHANGED =
      Picture.of(4, 3, (x, y) -> RAMP.argb(x, y) + (x == 2 && y == 1 ? 0x09000000 : 0x0200));

  @TempDir private Path folder;
  private final Optional<String> usual = Optional.ofNullable(System.getProperty("jspirv.failures"));

  @BeforeEach
  void redirectFailures() {
    System.setProperty("jspirv.failures", folder.toString());
  }

  @AfterEach
  void restoreFailures() {
    usual.ifPresentOrElse(
        old -> System.setProperty("jspirv.failures", old),
        () -> System.clearProperty("jspirv.failures"));
  }

  private static Picture named(String name, Throwable failure) {
    return failure
        .getMessage()
        .lines()
        .filter(line -> line.startsWith(name + ": "))
        .map(line -> Picture.read(Path.of(line.substring(name.length() + 2))))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aToleranceAndStrayPixelsExcuseJustSoMuch() {
    Compare.similar(RAMP, CHANGED, 9);
    Compare.similar(RAMP, CHANGED, 2, 1);
    assertThatThrownBy(() -> Compare.similar(RAMP, CHANGED, 8))
        .hasMessageStartingWith(
            "1 of 12 pixels differ by more than 8\n  (2, 1) expected 80384859, but got 89384859");
    assertThatThrownBy(() -> Compare.similar(RAMP, CHANGED, 1, 11))
        .hasMessageStartingWith("12 of 12 pixels differ by more than 1, where 11 may");
    assertThatThrownBy(() -> Compare.similar(RAMP, RAMP, -1))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aFailureThatIsShownWritesBothPicturesAndTheirDifference() {
    Throwable failure = catchThrowable(() -> Compare.similar(RAMP, CHANGED, 2));
    assertThat(folder).isEmptyDirectory();
    assertThat(named("expected", failure)).isEqualTo(RAMP);
    assertThat(named("actual", failure)).isEqualTo(CHANGED);
    int[] difference = named("difference", failure).argb();
    assertThat(IntStream.range(0, difference.length).filter(i -> difference[i] == 0xFFFF0000))
        .containsExactly(6);
    Picture wider =
        named("difference", catchThrowable(() -> Compare.exact(RAMP, Picture.blank(5, 2))));
    assertThat(List.of(wider.width(), wider.height())).containsExactly(5, 3);
  }

  @Test
  void aPictureReadsTheSameHoweverItWasSaved() throws IOException {
    Path file = folder.resolve("saved.png");
    RAMP.write(file);
    assertThat(Picture.read(file)).isEqualTo(RAMP);
    for (int type : new int[] {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY}) {
      BufferedImage grey = new BufferedImage(1, 1, type);
      grey.getRaster().setSample(0, 0, 0, type == BufferedImage.TYPE_BYTE_GRAY ? 0x40 : 0x4040);
      ImageIO.write(grey, "png", file.toFile());
      assertThat(Picture.read(file).argb()).containsExactly(0xFF404040);
    }
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 40));
    assertThatThrownBy(() -> Picture.read(file))
        .hasMessageContaining("saved.png is a damaged picture");
    Files.writeString(file, "text");
    assertThatThrownBy(() -> Picture.read(file)).hasMessageContaining("saved.png is not a PNG");
  }
}
