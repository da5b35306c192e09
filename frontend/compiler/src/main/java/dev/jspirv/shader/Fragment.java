package dev.jspirv.shader;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.internal.Intrinsic;
import java.util.Objects;

/**
 * The part of a primitive, in one pixel, that a {@link FragmentShader} is working on.
 *
 * <p>A device shades pixels in quads of two by two, and finds derivatives as differences within the
 * quad. So all four must reach a derivative: the compiler refuses one in a branch or a loop that
 * they may not all take. On the JVM a fragment has no neighbours, so derivatives are zero.
 */
public final class Fragment {
  private final Float4 position;
  private final boolean frontFacing;
  private final Float2 pointCoord;

  private Fragment(Float4 position, boolean frontFacing, Float2 pointCoord) {
    this.position = position;
    this.frontFacing = frontFacing;
    this.pointCoord = pointCoord;
  }

  /** What {@link #discard} throws on the JVM. */
  public static final class Discarded extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Discarded(Int2 pixel) {
      super("the fragment at pixel (" + pixel.x() + ", " + pixel.y() + ") was discarded");
    }
  }

  /**
   * Returns a front-facing fragment at a pixel's centre and depth 0, for calling a shader on the
   * JVM.
   */
  public static Fragment at(int x, int y) {
    return at(new Float4(x + 0.5f, y + 0.5f, 0, 1));
  }

  /**
   * Returns a front-facing fragment with this {@link #position}, for calling a shader on the JVM.
   */
  public static Fragment at(Float4 position) {
    return new Fragment(Objects.requireNonNull(position, "position"), true, Float2.all(0.5f));
  }

  /** Returns this fragment, seen from the front or from behind. */
  public Fragment withFrontFacing(boolean value) {
    return new Fragment(position, value, pointCoord);
  }

  /** Returns this fragment, at another place in its point. */
  public Fragment withPointCoord(Float2 value) {
    return new Fragment(position, frontFacing, Objects.requireNonNull(value, "value"));
  }

  /** Returns the pixel's centre, counted from the top left corner; the depth; and 1 / w. */
  public Float4 position() {
    return position;
  }

  /** Returns the pixel's column and row. */
  public Int2 pixel() {
    return position.xy().toInt();
  }

  /** Returns whether the triangle faces the viewer. Points and lines always do. */
  public boolean frontFacing() {
    return frontFacing;
  }

  /**
   * Returns the place in a point's square, from (0, 0) at the top left to (1, 1). It is undefined
   * in lines and triangles.
   */
  public Float2 pointCoord() {
    return pointCoord;
  }

  /**
   * Ends the shader, and leaves the pixel as it was. Derivatives and textures still work for the
   * other fragments of the quad.
   *
   * @throws Discarded always, on the JVM
   */
  @Intrinsic
  @SuppressWarnings("DoNotCallSuggester") // Only on the JVM does it throw.
  public void discard() {
    throw new Discarded(pixel());
  }

  /** Returns how much a value grows from this pixel to the one on its right. */
  @Intrinsic
  public float dx(float value) {
    return 0;
  }

  /** Applies {@link #dx(float)} to each component. */
  public Float2 dx(Float2 value) {
    return new Float2(dx(value.x()), dx(value.y()));
  }

  /** Applies {@link #dx(float)} to each component. */
  public Float3 dx(Float3 value) {
    return new Float3(dx(value.x()), dx(value.y()), dx(value.z()));
  }

  /** Applies {@link #dx(float)} to each component. */
  public Float4 dx(Float4 value) {
    return new Float4(dx(value.x()), dx(value.y()), dx(value.z()), dx(value.w()));
  }

  /** Returns how much a value grows from this pixel to the one below it. */
  @Intrinsic
  public float dy(float value) {
    return 0;
  }

  /** Applies {@link #dy(float)} to each component. */
  public Float2 dy(Float2 value) {
    return new Float2(dy(value.x()), dy(value.y()));
  }

  /** Applies {@link #dy(float)} to each component. */
  public Float3 dy(Float3 value) {
    return new Float3(dy(value.x()), dy(value.y()), dy(value.z()));
  }

  /** Applies {@link #dy(float)} to each component. */
  public Float4 dy(Float4 value) {
    return new Float4(dy(value.x()), dy(value.y()), dy(value.z()), dy(value.w()));
  }

  /** Returns {@code abs(dx) + abs(dy)}: the width of a pixel, in the units of the value. */
  public float fwidth(float value) {
    return Math.abs(dx(value)) + Math.abs(dy(value));
  }

  /** Applies {@link #fwidth(float)} to each component. */
  public Float2 fwidth(Float2 value) {
    return new Float2(fwidth(value.x()), fwidth(value.y()));
  }

  /** Applies {@link #fwidth(float)} to each component. */
  public Float3 fwidth(Float3 value) {
    return new Float3(fwidth(value.x()), fwidth(value.y()), fwidth(value.z()));
  }

  /** Applies {@link #fwidth(float)} to each component. */
  public Float4 fwidth(Float4 value) {
    return new Float4(fwidth(value.x()), fwidth(value.y()), fwidth(value.z()), fwidth(value.w()));
  }

  @Override
  public String toString() {
    return "fragment at " + position;
  }
}
