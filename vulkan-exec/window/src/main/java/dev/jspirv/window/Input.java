package dev.jspirv.window;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.glfw.GLFW;

/** What GLFW has reported of one window. */
final class Input {
  /** A program that never takes its events must not run out of memory. */
  private static final int MOST_EVENTS = 4096;

  final Set<Key> keys = EnumSet.noneOf(Key.class);
  final Set<MouseButton> buttons = EnumSet.noneOf(MouseButton.class);
  int width = 1;
  int height = 1;
  boolean hidden;
  double mouseX;
  double mouseY;

  private final long window;
  private final Deque<WindowEvent> events = new ArrayDeque<>();

  Input(long window) {
    this.window = window;
    int[] across = new int[1];
    int[] down = new int[1];
    GLFW.glfwGetFramebufferSize(window, across, down);
    resized(across[0], down[0]);
    events.clear();
    GLFW.glfwSetFramebufferSizeCallback(window, (unused, w, h) -> resized(w, h));
    GLFW.glfwSetKeyCallback(
        window,
        (unused, code, scanCode, action, modifiers) ->
            Key.of(code).ifPresent(key -> key(key, action)));
    GLFW.glfwSetCharCallback(
        window, (unused, point) -> add(new WindowEvent.Typed(Character.toString(point))));
    GLFW.glfwSetMouseButtonCallback(
        window,
        (unused, code, action, modifiers) ->
            MouseButton.of(code).ifPresent(button -> button(button, action)));
    GLFW.glfwSetCursorPosCallback(window, (unused, x, y) -> moved(x, y));
    GLFW.glfwSetScrollCallback(window, (unused, x, y) -> add(new WindowEvent.Scrolled(x, y)));
  }

  List<WindowEvent> takeEvents() {
    List<WindowEvent> taken = List.copyOf(events);
    events.clear();
    return taken;
  }

  private void resized(int newWidth, int newHeight) {
    hidden = newWidth == 0 || newHeight == 0;
    if (hidden || (newWidth == width && newHeight == height)) return;
    width = newWidth;
    height = newHeight;
    add(new WindowEvent.Resized(width, height));
  }

  private void key(Key key, int action) {
    if (action == GLFW.GLFW_PRESS && keys.add(key)) add(new WindowEvent.KeyPressed(key));
    if (action == GLFW.GLFW_RELEASE && keys.remove(key)) add(new WindowEvent.KeyReleased(key));
  }

  private void button(MouseButton button, int action) {
    if (action == GLFW.GLFW_PRESS) {
      buttons.add(button);
      add(new WindowEvent.ButtonPressed(button, mouseX, mouseY));
    } else {
      buttons.remove(button);
      add(new WindowEvent.ButtonReleased(button, mouseX, mouseY));
    }
  }

  /** On a dense display, GLFW counts the mouse's place in units of several pixels. */
  private void moved(double x, double y) {
    int[] across = new int[1];
    int[] down = new int[1];
    GLFW.glfwGetWindowSize(window, across, down);
    mouseX = x * width / Math.max(1, across[0]);
    mouseY = y * height / Math.max(1, down[0]);
    add(new WindowEvent.MouseMoved(mouseX, mouseY));
  }

  private void add(WindowEvent event) {
    if (events.size() == MOST_EVENTS) events.removeFirst();
    events.add(event);
  }
}
