package dev.jspirv.shader;

/** Which vertex a {@link VertexShader} is working on. */
public final class Vertex {
  private final int index;
  private final int instance;

  private Vertex(int index, int instance) {
    this.index = index;
    this.instance = instance;
  }

  /** Returns a vertex of instance 0, for calling a shader on the JVM. */
  public static Vertex of(int index) {
    return of(index, 0);
  }

  /** Returns a vertex, for calling a shader on the JVM. */
  public static Vertex of(int index, int instance) {
    return new Vertex(index, instance);
  }

  /** Returns the vertex's number; in an indexed draw, the index that was read for it. */
  public int index() {
    return index;
  }

  /** Returns the number of the instance. */
  public int instance() {
    return instance;
  }

  @Override
  public String toString() {
    return "vertex " + index + " of instance " + instance;
  }
}
