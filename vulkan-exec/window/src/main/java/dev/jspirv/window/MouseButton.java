package dev.jspirv.window;

import java.util.Optional;
import org.lwjgl.glfw.GLFW;

/** A button of the mouse. */
public enum MouseButton {
  /** The primary button. */
  LEFT,
  /** The secondary button. */
  RIGHT,
  /** The wheel, pressed. */
  MIDDLE;

  static Optional<MouseButton> of(int code) {
    return switch (code) {
      case GLFW.GLFW_MOUSE_BUTTON_LEFT -> Optional.of(LEFT);
      case GLFW.GLFW_MOUSE_BUTTON_RIGHT -> Optional.of(RIGHT);
      case GLFW.GLFW_MOUSE_BUTTON_MIDDLE -> Optional.of(MIDDLE);
      default -> Optional.empty();
    };
  }
}
