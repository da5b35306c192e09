package dev.jspirv.window;

/**
 * Something that the user did. Places are in pixels from the window's top left corner. Later
 * releases may add cases, so give a {@code switch} a {@code default}.
 */
public sealed interface WindowEvent {
  /**
   * A key went down. Holding it does not repeat this.
   *
   * @param key which
   */
  record KeyPressed(Key key) implements WindowEvent {}

  /**
   * A key came up.
   *
   * @param key which
   */
  record KeyReleased(Key key) implements WindowEvent {}

  /**
   * A character was typed, by the user's layout and with repeats.
   *
   * @param text the character
   */
  record Typed(String text) implements WindowEvent {}

  /**
   * A button went down.
   *
   * @param button which
   * @param x where the mouse was, from the left
   * @param y and from the top
   */
  record ButtonPressed(MouseButton button, double x, double y) implements WindowEvent {}

  /**
   * A button came up.
   *
   * @param button which
   * @param x where the mouse was, from the left
   * @param y and from the top
   */
  record ButtonReleased(MouseButton button, double x, double y) implements WindowEvent {}

  /**
   * The mouse moved.
   *
   * @param x where it is now, from the left
   * @param y and from the top
   */
  record MouseMoved(double x, double y) implements WindowEvent {}

  /**
   * The wheel turned, or two fingers moved.
   *
   * @param dx the steps sideways
   * @param dy the steps away from the user
   */
  record Scrolled(double dx, double dy) implements WindowEvent {}

  /**
   * The window took another size. One that is minimised keeps the size that it had.
   *
   * @param width in pixels, at least 1
   * @param height in pixels, at least 1
   */
  record Resized(int width, int height) implements WindowEvent {}
}
