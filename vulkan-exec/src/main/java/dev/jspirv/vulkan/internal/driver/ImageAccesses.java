package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.view.View.OpImageRead;
import dev.jspirv.spirv.view.View.OpImageWrite;
import dev.jspirv.spirv.view.View.OpTypeImage;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.driver.device.Formats;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import dev.jspirv.vulkan.internal.inspect.ReachableCode;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.vulkan.VK13;

/** Vulkan's rules for reading and writing images and texel buffers, which depend on the format. */
final class ImageAccesses {
  /**
   * A read or a write of a storage image.
   *
   * @param declared the variable's format, if it names one
   * @param written the components of the texel; 0 for a read
   */
  private record Access(Optional<TexelFormat> declared, int written) {}

  private final String program;
  private final LogicalDevice device;
  private final Map<Id, Set<Access>> accesses = new HashMap<>();

  /** Refuses what is wrong whatever is bound. */
  ImageAccesses(String program, ReachableCode code, LogicalDevice device) {
    this.program = program;
    this.device = device;
    for (Instruction at : code.instructions()) {
      switch (at.op()) {
        case ImageRead -> add(code, new OpImageRead(at).image(), 0);
        case ImageWrite -> {
          OpImageWrite write = new OpImageWrite(at);
          Declarations declarations = code.declarations();
          add(code, write.image(), declarations.components(declarations.typeOf(write.texel())));
        }
        default -> {}
      }
    }
  }

  /** Which of an array's descriptors an access meets is unknown, so one that suits is enough. */
  void require(Binding binding, List<Descriptor> descriptors) {
    for (Id variable : binding.variables()) {
      for (Access access : accesses.getOrDefault(variable, Set.of())) {
        if (descriptors.stream().allMatch(one -> fault(binding, access, one).isPresent())) {
          throw fault(binding, access, descriptors.getFirst()).orElseThrow();
        }
      }
    }
  }

  private void add(ReachableCode code, Id image, int written) {
    Optional<TexelFormat> declared =
        TexelFormat.of(new OpTypeImage(code.declarations().declaredType(image)).imageFormat());
    if (declared.isPresent() && isShort(written, declared.get())) {
      throw new DeviceException(
          Reason.INVALID_MODULE,
          "%s is not valid: it writes %d of the %d channels of %s"
              .formatted(program, written, declared.get().channels(), declared.get()));
    }
    for (Id variable : code.variablesOf(image)) {
      accesses
          .computeIfAbsent(variable, id -> new LinkedHashSet<>())
          .add(new Access(declared, written));
    }
  }

  private Optional<RuntimeException> fault(Binding binding, Access access, Descriptor descriptor) {
    boolean buffer = descriptor instanceof Descriptor.Texels;
    TexelFormat format =
        switch (descriptor) {
          case Descriptor.Texels texels -> texels.format();
          case Descriptor.Image image -> image.texture().format();
          case Descriptor.Combined both -> both.texture().format();
          default -> throw new IllegalStateException(binding.label() + " has no texels");
        };
    if (access.declared.isPresent()) {
      // The argument was checked against the binding's first variable, which may name no format.
      if (access.declared.get() == format || binding.count() != 1) return Optional.empty();
      return Optional.of(
          new IllegalArgumentException(
              "%s: %s is also used as %s, but got %s"
                  .formatted(program, binding.label(), access.declared.get(), format)));
    }
    if (isShort(access.written, format)) {
      return Optional.of(
          new IllegalArgumentException(
              "%s: %s is written with %d of the %d channels of %s"
                  .formatted(program, binding.label(), access.written, format.channels(), format)));
    }
    boolean writes = access.written > 0;
    long feature =
        writes
            ? VK13.VK_FORMAT_FEATURE_2_STORAGE_WRITE_WITHOUT_FORMAT_BIT
            : VK13.VK_FORMAT_FEATURE_2_STORAGE_READ_WITHOUT_FORMAT_BIT;
    if (!Formats.isKnownToLack(device.adapter, format, buffer, feature)) return Optional.empty();
    return Optional.of(
        device.lacks(
            "%s %s texels without a format: declare that of %s in %s"
                .formatted(writes ? "writing" : "reading", format, binding.label(), program)));
  }

  private static boolean isShort(int written, TexelFormat format) {
    return 0 < written && written < format.channels();
  }
}
