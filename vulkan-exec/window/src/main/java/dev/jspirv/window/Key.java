package dev.jspirv.window;

import java.util.Arrays;
import java.util.Optional;
import org.lwjgl.glfw.GLFW;

/**
 * A key by its place, named as on a keyboard of the United States. For what the user's own layout
 * writes, see {@link WindowEvent.Typed}.
 */
public enum Key {
  /** The key of A. */
  A(GLFW.GLFW_KEY_A),
  /** The key of B. */
  B(GLFW.GLFW_KEY_B),
  /** The key of C. */
  C(GLFW.GLFW_KEY_C),
  /** The key of D. */
  D(GLFW.GLFW_KEY_D),
  /** The key of E. */
  E(GLFW.GLFW_KEY_E),
  /** The key of F. */
  F(GLFW.GLFW_KEY_F),
  /** The key of G. */
  G(GLFW.GLFW_KEY_G),
  /** The key of H. */
  H(GLFW.GLFW_KEY_H),
  /** The key of I. */
  I(GLFW.GLFW_KEY_I),
  /** The key of J. */
  J(GLFW.GLFW_KEY_J),
  /** The key of K. */
  K(GLFW.GLFW_KEY_K),
  /** The key of L. */
  L(GLFW.GLFW_KEY_L),
  /** The key of M. */
  M(GLFW.GLFW_KEY_M),
  /** The key of N. */
  N(GLFW.GLFW_KEY_N),
  /** The key of O. */
  O(GLFW.GLFW_KEY_O),
  /** The key of P. */
  P(GLFW.GLFW_KEY_P),
  /** The key of Q. */
  Q(GLFW.GLFW_KEY_Q),
  /** The key of R. */
  R(GLFW.GLFW_KEY_R),
  /** The key of S. */
  S(GLFW.GLFW_KEY_S),
  /** The key of T. */
  T(GLFW.GLFW_KEY_T),
  /** The key of U. */
  U(GLFW.GLFW_KEY_U),
  /** The key of V. */
  V(GLFW.GLFW_KEY_V),
  /** The key of W. */
  W(GLFW.GLFW_KEY_W),
  /** The key of X. */
  X(GLFW.GLFW_KEY_X),
  /** The key of Y. */
  Y(GLFW.GLFW_KEY_Y),
  /** The key of Z. */
  Z(GLFW.GLFW_KEY_Z),
  /** The 0 above the letters. */
  DIGIT_0(GLFW.GLFW_KEY_0),
  /** The 1 above the letters. */
  DIGIT_1(GLFW.GLFW_KEY_1),
  /** The 2 above the letters. */
  DIGIT_2(GLFW.GLFW_KEY_2),
  /** The 3 above the letters. */
  DIGIT_3(GLFW.GLFW_KEY_3),
  /** The 4 above the letters. */
  DIGIT_4(GLFW.GLFW_KEY_4),
  /** The 5 above the letters. */
  DIGIT_5(GLFW.GLFW_KEY_5),
  /** The 6 above the letters. */
  DIGIT_6(GLFW.GLFW_KEY_6),
  /** The 7 above the letters. */
  DIGIT_7(GLFW.GLFW_KEY_7),
  /** The 8 above the letters. */
  DIGIT_8(GLFW.GLFW_KEY_8),
  /** The 9 above the letters. */
  DIGIT_9(GLFW.GLFW_KEY_9),
  /** Function key 1. */
  F1(GLFW.GLFW_KEY_F1),
  /** Function key 2. */
  F2(GLFW.GLFW_KEY_F2),
  /** Function key 3. */
  F3(GLFW.GLFW_KEY_F3),
  /** Function key 4. */
  F4(GLFW.GLFW_KEY_F4),
  /** Function key 5. */
  F5(GLFW.GLFW_KEY_F5),
  /** Function key 6. */
  F6(GLFW.GLFW_KEY_F6),
  /** Function key 7. */
  F7(GLFW.GLFW_KEY_F7),
  /** Function key 8. */
  F8(GLFW.GLFW_KEY_F8),
  /** Function key 9. */
  F9(GLFW.GLFW_KEY_F9),
  /** Function key 10. */
  F10(GLFW.GLFW_KEY_F10),
  /** Function key 11. */
  F11(GLFW.GLFW_KEY_F11),
  /** Function key 12. */
  F12(GLFW.GLFW_KEY_F12),
  /** The left arrow. */
  LEFT(GLFW.GLFW_KEY_LEFT),
  /** The right arrow. */
  RIGHT(GLFW.GLFW_KEY_RIGHT),
  /** The up arrow. */
  UP(GLFW.GLFW_KEY_UP),
  /** The down arrow. */
  DOWN(GLFW.GLFW_KEY_DOWN),
  /** Space. */
  SPACE(GLFW.GLFW_KEY_SPACE),
  /** Enter. */
  ENTER(GLFW.GLFW_KEY_ENTER),
  /** Escape. */
  ESCAPE(GLFW.GLFW_KEY_ESCAPE),
  /** Tab. */
  TAB(GLFW.GLFW_KEY_TAB),
  /** Backspace. */
  BACKSPACE(GLFW.GLFW_KEY_BACKSPACE),
  /** Insert. */
  INSERT(GLFW.GLFW_KEY_INSERT),
  /** Delete. */
  DELETE(GLFW.GLFW_KEY_DELETE),
  /** Home. */
  HOME(GLFW.GLFW_KEY_HOME),
  /** End. */
  END(GLFW.GLFW_KEY_END),
  /** Page up. */
  PAGE_UP(GLFW.GLFW_KEY_PAGE_UP),
  /** Page down. */
  PAGE_DOWN(GLFW.GLFW_KEY_PAGE_DOWN),
  /** Minus. */
  MINUS(GLFW.GLFW_KEY_MINUS),
  /** Equal. */
  EQUAL(GLFW.GLFW_KEY_EQUAL),
  /** Comma. */
  COMMA(GLFW.GLFW_KEY_COMMA),
  /** Period. */
  PERIOD(GLFW.GLFW_KEY_PERIOD),
  /** Slash. */
  SLASH(GLFW.GLFW_KEY_SLASH),
  /** Left shift. */
  LEFT_SHIFT(GLFW.GLFW_KEY_LEFT_SHIFT),
  /** Right shift. */
  RIGHT_SHIFT(GLFW.GLFW_KEY_RIGHT_SHIFT),
  /** Left control. */
  LEFT_CONTROL(GLFW.GLFW_KEY_LEFT_CONTROL),
  /** Right control. */
  RIGHT_CONTROL(GLFW.GLFW_KEY_RIGHT_CONTROL),
  /** Left alt. */
  LEFT_ALT(GLFW.GLFW_KEY_LEFT_ALT),
  /** Right alt. */
  RIGHT_ALT(GLFW.GLFW_KEY_RIGHT_ALT);

  private final int code;

  Key(int code) {
    this.code = code;
  }

  static Optional<Key> of(int code) {
    return Arrays.stream(values()).filter(key -> key.code == code).findFirst();
  }
}
