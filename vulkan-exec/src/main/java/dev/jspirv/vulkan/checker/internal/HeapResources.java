package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.internal.execute.DecodedProgram;
import dev.jspirv.vulkan.checker.internal.memory.AddressSpace;
import dev.jspirv.vulkan.checker.internal.memory.BoundMemory;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Texture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Finds the checker's bytes behind the descriptors and the push constants of a command. */
final class HeapResources {
  private HeapResources() {}

  /** The memory of each variable of a program. */
  static BoundMemory bind(
      DecodedProgram code,
      List<Command.Bound> bindings,
      ByteBuffer pushConstants,
      AddressSpace addresses) {
    List<List<BoundResource>> resources = new ArrayList<>();
    for (ModuleVariable variable : code.variables()) {
      resources.add(
          switch (variable.home) {
            case ModuleVariable.Bound slot -> descriptors(bindings, slot);
            case ModuleVariable.Pushed unused -> List.of(pushed(pushConstants));
            case ModuleVariable.Addressed unused -> addresses.resources();
            case ModuleVariable.Shared unused -> List.of();
            case ModuleVariable.Local unused -> List.of(BoundResource.NOTHING);
          });
    }
    return new BoundMemory(code.variables(), resources, addresses);
  }

  static BoundResource range(Descriptor.Range range) {
    if (range.memory() instanceof HeapTexture texture) {
      BoundResource image = image(texture);
      return BoundResource.bytes(image.storage(), image.offset() + range.offset(), range.bytes());
    }
    return BoundResource.bytes(
        ((HeapMemory) range.memory()).storage, range.offset(), range.bytes());
  }

  static BoundResource image(Texture texture) {
    return ((HeapTexture) texture).resource(null);
  }

  private static BoundResource pushed(ByteBuffer bytes) {
    ByteStore storage = new ByteStore(bytes.limit(), true);
    bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).rewind().asIntBuffer().get(storage.words());
    return BoundResource.bytes(storage, 0, storage.size());
  }

  private static List<BoundResource> descriptors(
      List<Command.Bound> bindings, ModuleVariable.Bound slot) {
    List<Descriptor> descriptors =
        bindings.stream()
            .filter(bound -> bound.set() == slot.set() && bound.binding() == slot.binding())
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("nothing is bound to " + slot))
            .descriptors();
    if (descriptors.size() > PackedPointers.MAX_DESCRIPTORS) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "the checker takes at most "
              + PackedPointers.MAX_DESCRIPTORS
              + " descriptors in an array");
    }
    return descriptors.stream().map(HeapResources::resource).toList();
  }

  private static BoundResource resource(Descriptor descriptor) {
    return switch (descriptor) {
      case Descriptor.Range range -> range(range);
      case Descriptor.Texels(Descriptor.Range range, TexelFormat format) -> {
        var texels =
            new BoundResource.Texels(
                format, (int) (range.bytes() / format.bytes()), 1, 1, 1, 0, null);
        yield new BoundResource(
            range(range).storage(), range.offset(), range.bytes(), texels, null);
      }
      case Descriptor.Image image -> image(image.texture());
      case Descriptor.Combined both -> ((HeapTexture) both.texture()).resource(both.sampling());
      case Descriptor.Sampler alone ->
          new BoundResource(new ByteStore(0, true), 0, 0, null, alone.sampling());
    };
  }
}
