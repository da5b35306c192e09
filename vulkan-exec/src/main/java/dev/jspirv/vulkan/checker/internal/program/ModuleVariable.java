package dev.jspirv.vulkan.checker.internal.program;

import java.util.Comparator;
import java.util.OptionalLong;

/** A variable of the module, and what the program may do to it. */
public final class ModuleVariable {
  /** Where a variable lives. */
  public sealed interface Home {}

  /** A buffer, an image or a sampler. */
  public record Bound(int set, int binding) implements Home {}

  /** Every buffer that has given out its address, each as a descriptor. */
  public record Addressed() implements Home {}

  /** The push constants. */
  public record Pushed() implements Home {}

  /** A range of workgroup memory. */
  public record Shared(long offset, boolean zeroed) implements Home {}

  /** Registers, or nowhere for the target of a null pointer. */
  public record Local() implements Home {}

  /** A part of a variable: the name up to its first index, that index, and the whole path. */
  public record Element(String variable, OptionalLong index, String path) {}

  public static final ModuleVariable NULL =
      new ModuleVariable("a null pointer", new DataLayout.Leaf(0), new Local());

  /** What reports call the memory behind device addresses. */
  public static final String ADDRESSED = "addressed memory";

  public final String name;
  public final DataLayout layout;
  public final Home home;
  public final AccessSummary accesses = new AccessSummary();

  public ModuleVariable(String name, DataLayout layout, Home home) {
    this.name = name;
    this.layout = layout;
    this.home = home;
  }

  /** Notes that the program may access scalars of this size in this way. */
  public void note(AccessInstruction.Kind kind, int bytes) {
    accesses.add(kind, bytes);
  }

  /** Names the scalar at a distance from the variable's start, such as {@code cells[3].mass}. */
  public Element element(long distance) {
    if (home instanceof Addressed) {
      long offset = PackedPointers.offset(distance);
      return new Element(
          name, OptionalLong.of(offset), "byte " + offset + " of a buffer reached by address");
    }
    StringBuilder path = new StringBuilder(name);
    String prefix = null;
    OptionalLong firstIndex = OptionalLong.empty();
    DataLayout part = layout;
    long rest = distance;
    while (true) {
      // The columns of a row-major matrix overlap, and so have no index of their own.
      if (part instanceof DataLayout.Repeated array && array.stride() >= array.element().size()) {
        long index = rest / Math.max(1, array.stride());
        if (prefix == null) {
          prefix = path.toString();
          firstIndex = OptionalLong.of(index);
        }
        path.append('[').append(index).append(']');
        rest -= index * array.stride();
        part = array.element();
      } else if (part instanceof DataLayout.Fields struct && !struct.fields().isEmpty()) {
        DataLayout.Field field = fieldAt(struct, rest);
        path.append(field.label());
        rest -= field.offset();
        part = field.layout();
      } else {
        String whole = path.toString();
        return new Element(prefix == null ? whole : prefix, firstIndex, whole);
      }
    }
  }

  private static DataLayout.Field fieldAt(DataLayout.Fields struct, long offset) {
    return struct.fields().stream()
        .filter(field -> field.offset() <= offset)
        .max(Comparator.comparingLong(DataLayout.Field::offset))
        .orElse(struct.fields().getFirst());
  }
}
