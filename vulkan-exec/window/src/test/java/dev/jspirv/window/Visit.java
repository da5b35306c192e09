package dev.jspirv.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.support.Outcome;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.ImageShape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Opens a window on Xvfb, where it stands at the top left, and acts as its user. */
final class Visit {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int[] CORNERS = {0xFF102030, 0xFFFF0000, 0xFF00FF00, 0xFF8040C0};

  private final Path screen;
  private final String xdotool;
  private final Device device = Device.open("llvmpipe");
  private final Window window = Window.open(device, "visit", 64, 48);
  private final List<WindowEvent> heard = new ArrayList<>();
  private DeviceImage picture = device.image(TexelFormat.RGBA8, 2, 2).writeArgb(CORNERS);

  private Visit(Path screen, String xdotool) {
    this.screen = screen;
    this.xdotool = xdotool;
  }

  /** Takes the file that holds the screen, and the program that types. */
  public static void main(String[] args) {
    Visit visit = new Visit(Path.of(args[0]), args[1]);
    visit.seePictures();
    visit.resize();
    visit.typeAndPoint();
    visit.misuse();
    System.out.println("done");
  }

  private void seePictures() {
    presentUntil("the picture", () -> showsCorners(64, 48));
    DeviceImage first = picture;

    picture =
        device
            .image(TexelFormat.RGBA8_SRGB, ImageShape.plane(2, 2).withAllLevels())
            .level(1)
            .writeArgb(new int[] {0xFF336699});
    presentUntil("a mip level in sRGB", () -> pixel(9, 9) == 0xFF336699);

    picture = device.image(TexelFormat.RGBA16F, ImageShape.plane(5, 3).withSamples(4));
    device.sequence().fill(picture, 0, 7, 1, 0).run();
    presentUntil("multisampled halves", () -> pixel(9, 9) == 0xFF00FFFF);
    picture = first;
  }

  private void resize() {
    user("search", "--name", "visit", "windowsize", 200, 100);
    presentUntil("the larger picture", () -> showsCorners(200, 100));
    assertThat(heard).contains(new WindowEvent.Resized(200, 100));
    assertThat(List.of(window.width(), window.height())).containsExactly(200, 100);
  }

  private void typeAndPoint() {
    heard.clear();
    user("mousemove", 30, 20, "keydown", "w", "mousedown", 3);
    presentUntil("what is held", () -> window.isDown(MouseButton.RIGHT));
    assertThat(window.isDown(Key.W)).isTrue();
    assertThat(List.of(window.mouseX(), window.mouseY())).containsExactly(30.0, 20.0);
    user("keyup", "w", "mouseup", 3, "click", 4);
    presentUntil("the wheel", () -> heard.contains(new WindowEvent.Scrolled(0, 1)));
    assertThat(window.isDown(Key.W)).isFalse();
    assertThat(heard)
        .containsSubsequence(
            new WindowEvent.MouseMoved(30, 20),
            new WindowEvent.KeyPressed(Key.W),
            new WindowEvent.Typed("w"),
            new WindowEvent.ButtonPressed(MouseButton.RIGHT, 30, 20),
            new WindowEvent.KeyReleased(Key.W),
            new WindowEvent.ButtonReleased(MouseButton.RIGHT, 30, 20));
  }

  private void misuse() {
    assertThatThrownBy(() -> window.present(device.image(TexelFormat.D16, 2, 2)))
        .hasMessageContaining("and not D16 2x2");
    assertThatThrownBy(() -> window.present(Device.checker().image(TexelFormat.RGBA8, 2, 2)))
        .hasMessageContaining("another Device");
    assertThatThrownBy(() -> CompletableFuture.runAsync(window::events).join())
        .hasMessageContaining("the thread that opened");
    window.present(picture);
    assertThat(window.isOpen()).isTrue();
    window.close();
    assertThat(window.isOpen()).isFalse();
    assertThatThrownBy(() -> window.present(picture)).hasMessage("the window is closed");
    Window outliving = Window.open(device, "second", 8, 8);
    outliving.present(picture);
    // This throws whatever the validation layer has said.
    device.close();
    assertThatThrownBy(() -> outliving.present(picture)).hasMessageContaining("is closed");
    outliving.close();
  }

  private void user(Object... command) {
    Outcome.of(Stream.concat(Stream.of(xdotool), Stream.of(command)).toArray()).orThrow();
  }

  private void presentUntil(String what, BooleanSupplier seen) {
    long start = System.nanoTime();
    do {
      assertThat(System.nanoTime() - start)
          .as("waiting for %s, having heard %s", what, heard)
          .isLessThan(PATIENCE.toNanos());
      window.present(picture);
      heard.addAll(window.events());
    } while (!seen.getAsBoolean());
  }

  private boolean showsCorners(int width, int height) {
    return pixel(0, 0) == CORNERS[0]
        && pixel(width - 1, 0) == CORNERS[1]
        && pixel(0, height - 1) == CORNERS[2]
        && pixel(width - 1, height - 1) == CORNERS[3];
  }

  /** The file is an X window dump: a header, a table of colours, and the rows. */
  private int pixel(int x, int y) {
    try {
      ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(screen));
      int headerBytes = dump.getInt(0);
      int rowBytes = dump.getInt(48);
      int colours = dump.getInt(76);
      return dump.order(ByteOrder.LITTLE_ENDIAN)
              .getInt(headerBytes + 12 * colours + y * rowBytes + 4 * x)
          | 0xFF000000;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
