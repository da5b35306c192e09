package dev.jspirv.testkit;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Two pictures differ. Both and their difference are written when the message is first asked for,
 * so the failures that shrinking passes through leave no files.
 */
final class PictureMismatch extends AssertionError {
  private static final long serialVersionUID = 1L;
  private static final int RED = 0xFFFF0000;

  private final String summary;
  private final transient Picture expected;
  private final transient Picture actual;
  private final int tolerance;
  private final transient FailureFiles files = FailureFiles.standard();
  private @Nullable String message;

  PictureMismatch(String summary, Picture expected, Picture actual, int tolerance) {
    this.summary = summary;
    this.expected = expected;
    this.actual = actual;
    this.tolerance = tolerance;
  }

  /** The greatest difference in any channel of two pixels. */
  static int distance(int one, int other) {
    int most = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      most = Math.max(most, Math.abs((one >>> shift & 0xFF) - (other >>> shift & 0xFF)));
    }
    return most;
  }

  @Override
  public synchronized String getMessage() {
    if (message == null) message = summary + writePictures();
    return message;
  }

  private Object writeReplace() {
    return new AssertionError(getMessage());
  }

  private String writePictures() {
    try {
      return write("expected", expected)
          + write("actual", actual)
          + write("difference", difference());
    } catch (IOException e) {
      return "\ncannot write the pictures: " + e;
    }
  }

  private String write(String name, Picture picture) throws IOException {
    return "\n" + name + ": " + files.save(name, ".png", PictureFiles.encode(picture));
  }

  /** Red where they differ by more than the tolerance, over the expected picture in dark grey. */
  private Picture difference() {
    int width = Math.min(expected.width(), actual.width());
    int height = Math.min(expected.height(), actual.height());
    return Picture.of(
        Math.max(expected.width(), actual.width()),
        Math.max(expected.height(), actual.height()),
        (x, y) -> {
          if (x >= width || y >= height) return RED;
          int pixel = expected.argb(x, y);
          if (distance(pixel, actual.argb(x, y)) > tolerance) return RED;
          int sum = (pixel >> 16 & 0xFF) + (pixel >> 8 & 0xFF) + (pixel & 0xFF);
          return 0xFF000000 | sum / 8 * 0x010101;
        });
  }
}
