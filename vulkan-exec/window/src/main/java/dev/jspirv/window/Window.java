package dev.jspirv.window;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInfo;
import java.util.List;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;

/**
 * A window that shows a device's images.
 *
 * {@snippet :
 * try (Window window = Window.open(device, "Cubes", 1280, 720)) {
 *   while (window.isOpen() && !window.isDown(Key.ESCAPE)) {
 *     frame.run();
 *     window.present(picture);
 *   }
 * }
 * }
 *
 * <p>All windows are used from the thread that opened the first.
 */
public final class Window implements AutoCloseable {
  private static final int LARGEST_SIDE = 16_384;
  private static final int LONGEST_TITLE = 4096;
  private static final double SECONDS_WHILE_HIDDEN = 0.05;

  private final Device device;
  private final long handle;
  private final Presenter presenter;
  private final Backdrop backdrop;
  private final Input input;
  private boolean closed;

  private Window(Device device, long handle) {
    this.device = device;
    this.handle = handle;
    presenter = new Presenter(new Surface(device.handles(), device.toString(), handle));
    device.onClose(presenter::close);
    backdrop = new Backdrop(device);
    input = new Input(handle);
  }

  /**
   * Opens a window that the user can resize. On a dense display it has more pixels than were asked
   * for.
   *
   * @throws DeviceException if there is no display, or the device cannot present to it. The checker
   *     cannot
   */
  public static Window open(Device device, String title, int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
      throw new IllegalArgumentException(
          "a window's sides have from 1 to %d pixels, not %d by %d"
              .formatted(LARGEST_SIDE, width, height));
    }
    requireTitle(title);
    if (device.info().kind() == DeviceInfo.Kind.CHECKER) {
      throw new DeviceException(
          Reason.UNSUPPORTED, "the checker cannot present to a window: choose a Vulkan device");
    }
    Display.connect();
    GLFW.glfwDefaultWindowHints();
    GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_NO_API);
    long handle = GLFW.glfwCreateWindow(width, height, title, 0, 0);
    if (handle == 0) {
      throw new DeviceException(Reason.NO_DISPLAY, "cannot open a window: " + Display.lastError());
    }
    try {
      return new Window(device, handle);
    } catch (RuntimeException e) {
      GLFW.glfwDestroyWindow(handle);
      throw e;
    }
  }

  /** Whether it is open, and the user has not asked to close it. */
  public boolean isOpen() {
    return !closed && !GLFW.glfwWindowShouldClose(handle);
  }

  /**
   * Shows an image, stretched to fill the window, once all submitted work has ended. Then it takes
   * in what the user has done. It keeps pace with the display. The stored values are shown as they
   * are, from 0 to 1; an sRGB image looks the same as a plain one with its bytes.
   *
   * @throws IllegalArgumentException if it is not a two-dimensional image of this device, or holds
   *     integers or depths
   */
  public void present(DeviceImage image) {
    requireUsable();
    DeviceImage plain = backdrop.of(image);
    if (input.hidden) {
      GLFW.glfwWaitEventsTimeout(SECONDS_WHILE_HIDDEN);
      return;
    }
    TexelFormat format = image.format();
    var request = new Swapchain.Request(input.width, input.height, format.isSrgb());
    // These are the formats that every device can filter.
    boolean smooth =
        format.channelBits() == 8
            || (format.channelBits() == 16 && format.encoding() == TexelFormat.Encoding.FLOAT);
    device.withQueue(handles -> presenter.present(plain, smooth, request));
    GLFW.glfwPollEvents();
  }

  /** What the user has done since the last call, oldest first. At most the last 4,096 are kept. */
  public List<WindowEvent> events() {
    requireUsable();
    GLFW.glfwPollEvents();
    return input.takeEvents();
  }

  /** Its width in pixels. */
  public int width() {
    return input.width;
  }

  /** Its height in pixels. */
  public int height() {
    return input.height;
  }

  /** Whether a key was held at the last {@link #present} or {@link #events}. */
  public boolean isDown(Key key) {
    return input.keys.contains(key);
  }

  /** Whether a button was held at the last {@link #present} or {@link #events}. */
  public boolean isDown(MouseButton button) {
    return input.buttons.contains(button);
  }

  /** Where the mouse was last seen, in pixels from the left. */
  public double mouseX() {
    return input.mouseX;
  }

  /** Where the mouse was last seen, in pixels from the top. */
  public double mouseY() {
    return input.mouseY;
  }

  /** Changes the title. */
  public void setTitle(String title) {
    requireUsable();
    requireTitle(title);
    GLFW.glfwSetWindowTitle(handle, title);
  }

  /**
   * Takes the window off the display.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public void close() {
    requireUsable();
    closed = true;
    try {
      backdrop.close();
      if (presenter.isOpen()) device.withQueue(handles -> presenter.close());
    } finally {
      Callbacks.glfwFreeCallbacks(handle);
      GLFW.glfwDestroyWindow(handle);
    }
  }

  private void requireUsable() {
    Display.requireOwner();
    if (closed) throw new IllegalStateException("the window is closed");
  }

  private static void requireTitle(String title) {
    if (title.length() > LONGEST_TITLE) {
      throw new IllegalArgumentException(
          "a title has at most " + LONGEST_TITLE + " characters, not " + title.length());
    }
  }
}
