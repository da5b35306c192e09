package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import java.util.List;

/**
 * A global variable. An input or an output is named after its built-in, unless it is {@link
 * Located}.
 *
 * @param seed decides what it first holds
 * @param role what else is special about it
 */
public record Resource(
    String name, Storage storage, Type type, Layout layout, long seed, Role role) {
  /** How a resource is declared and compared. */
  public sealed interface Role {}

  /** Compared bit for bit, except that all NaNs are alike. */
  public record Plain() implements Role {}

  /** Declared read-only. */
  public record ReadOnly() implements Role {}

  /** Holds results that Vulkan does not define exactly, within {@code tolerance * (1 + |x|)}. */
  public record Approximate(double tolerance) implements Role {}

  /**
   * An input or an output of the generated stage. An input holds the invocation's column and row,
   * with a half added if it is of floats. The output is its pixel's colour.
   */
  public record Located(int location, Interpolation interpolation) implements Role {}

  /** Holds for each invocation the colour that its pixel must have. */
  public record Painted() implements Role {}

  /** The memory of another buffer. */
  public record View(String of) implements Role {}

  public Place place() {
    return new Place(name, storage, type, List.of());
  }

  public Datum contents() {
    return Datum.edge(stored(), seed);
  }

  /** The type of its data: an image is an array of texels, and a sampler a placeholder. */
  public Type stored() {
    return Texels.of(type)
        .<Type>map(texels -> Type.array(texels.type(), Grid.INVOCATIONS))
        .orElse(type instanceof Type.Sampler ? Type.U32 : type);
  }
}
