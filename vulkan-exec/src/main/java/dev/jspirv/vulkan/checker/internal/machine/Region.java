package dev.jspirv.vulkan.checker.internal.machine;

import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A variable, or one of its descriptors, tied to memory for a dispatch.
 *
 * @param start the pointer to its first byte
 * @param shadow shared by all regions of one storage; absent where no accesses can race
 */
public record Region(Variable variable, long start, Resource resource, @Nullable Shadow shadow) {
  public Storage storage() {
    return resource.storage();
  }

  public long size() {
    return resource.size();
  }

  public Resource.Texels texels() {
    return Objects.requireNonNull(resource.texels());
  }

  /** The distance from the variable's start, as its layout counts, of an address in storage. */
  public long distance(long address) {
    return Pointers.descriptor(start) * Pointers.DESCRIPTOR_STRIDE + address - resource.offset();
  }

  /** Names what lies at an address in storage. */
  public Variable.Element element(long address) {
    Resource.Texels texels = resource.texels();
    if (texels == null) return variable.element(distance(address));
    String name = name();
    long texel = (address - resource.offset()) / texels.format().bytes() / texels.samples();
    long row = texel / texels.width();
    String at = Long.toString(texel % texels.width());
    if (texels.height() > 1 || texels.depth() > 1) at += ", " + row % texels.height();
    if (texels.depth() > 1) at += ", " + row / texels.height();
    return new Variable.Element(name, OptionalLong.of(texel), "texel (" + at + ") of " + name);
  }

  /** The variable's name, with the descriptor's index if it has several. */
  public String name() {
    return variable.layout instanceof Layout.Repeated array
            && array.stride() == Pointers.DESCRIPTOR_STRIDE
        ? variable.name + "[" + Pointers.descriptor(start) + "]"
        : variable.name;
  }
}
