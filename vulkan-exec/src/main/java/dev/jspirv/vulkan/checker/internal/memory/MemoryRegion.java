package dev.jspirv.vulkan.checker.internal.memory;

import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.race.ShadowMemory;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A variable, or one of its descriptors, tied to memory for a dispatch.
 *
 * @param start the pointer to its first byte
 * @param shadow shared by all regions of one storage; absent where no accesses can race
 */
public record MemoryRegion(
    ModuleVariable variable, long start, BoundResource resource, @Nullable ShadowMemory shadow) {
  public ByteStore storage() {
    return resource.storage();
  }

  public long size() {
    return resource.size();
  }

  public BoundResource.Texels texels() {
    return Objects.requireNonNull(resource.texels());
  }

  /** The distance from the variable's start, as its layout counts, of an address in storage. */
  public long distance(long address) {
    return PackedPointers.descriptor(start) * PackedPointers.DESCRIPTOR_STRIDE
        + address
        - resource.offset();
  }

  /** Names what lies at an address in storage. */
  public ModuleVariable.Element element(long address) {
    BoundResource.Texels texels = resource.texels();
    if (texels == null) return variable.element(distance(address));
    String name = name();
    long place = address - resource.offset();
    int level = 0;
    for (; place >= texels.start() + texels.bytes() && texels.hasLevel(1); level++) {
      texels = texels.level(1);
    }
    long texel = (place - texels.start()) / texels.format().bytes() / texels.samples();
    long row = texel / texels.width();
    String at = Long.toString(texel % texels.width());
    if (texels.height() > 1 || texels.depth() > 1) at += ", " + row % texels.height();
    if (texels.depth() > 1) at += ", " + row / texels.height();
    return new ModuleVariable.Element(
        name,
        OptionalLong.of(texel),
        "texel (" + at + ") of " + (level == 0 ? "" : "level " + level + " of ") + name);
  }

  /** The variable's name, with the descriptor's index if it has several. */
  public String name() {
    return variable.layout instanceof DataLayout.Repeated array
            && array.stride() == PackedPointers.DESCRIPTOR_STRIDE
        ? variable.name + "[" + PackedPointers.descriptor(start) + "]"
        : variable.name;
  }
}
