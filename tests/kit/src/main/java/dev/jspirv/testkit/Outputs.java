package dev.jspirv.testkit;

import java.util.Map;

/**
 * The arguments of a pass as the kernel left them, by name. Give them to the next pass as they are.
 */
public final class Outputs {
  private final PassRecord pass;
  private final Map<String, Object> values;

  Outputs(PassRecord pass, Map<String, Object> values) {
    this.pass = pass;
    this.values = values;
  }

  /** An argument that was an {@code int[]}. */
  public int[] ints(String name) {
    return get(name, int[].class);
  }

  /** An argument that was a {@code float[]}. */
  public float[] floats(String name) {
    return get(name, float[].class);
  }

  /** An argument that was a {@link Picture}. */
  public Picture picture(String name) {
    return get(name, Picture.class);
  }

  /**
   * An argument of any type, such as {@code Particle[].class}.
   *
   * @throws IllegalArgumentException if there is none of that name and type
   */
  public <T> T get(String name, Class<T> type) {
    Object value = values.get(ArgumentNames.givenAs(pass, name));
    if (value == null) {
      throw new IllegalArgumentException(
          "there is no argument `" + name + "`, only " + values.keySet());
    }
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException(
          "`%s` is of type %s, not %s"
              .formatted(name, value.getClass().getSimpleName(), type.getSimpleName()));
    }
    return type.cast(value);
  }
}
