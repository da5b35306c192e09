package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Blend;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DrawState;
import dev.jspirv.vulkan.internal.backend.Targets;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.inspect.LocationSlot;
import java.util.List;
import java.util.Optional;

/** Checks the targets of a draw against each other, its shaders, its state and its arguments. */
public final class TargetCheck {
  private TargetCheck() {}

  /** The draw with these targets, in place of any that it had. */
  public static DrawCall into(DrawCall call, List<DeviceResource.Image> images) {
    LoadedProgram program = call.program();
    if (images.isEmpty()) throw program.wrong("needs at least one target");
    for (int i = 0; i < images.size(); i++) {
      ImageShape.Kind kind = images.get(i).texture().shape().kind();
      if (kind != ImageShape.Kind.PLANE) {
        String advice =
            kind == ImageShape.Kind.LINE || kind == ImageShape.Kind.VOLUME
                ? ""
                : ": pass one of its layers";
        throw program.wrong(
            "draws into planes, but got the " + kind + " image " + images.get(i) + advice);
      }
      for (DeviceResource.Image earlier : images.subList(0, i)) {
        requireAlike(program, earlier, images.get(i));
      }
    }
    List<Texture> all = images.stream().map(DeviceResource.Image::texture).toList();
    Targets targets =
        new Targets(
            all.stream().filter(image -> !image.format().isDepth()).toList(),
            all.stream().filter(image -> image.format().isDepth()).findFirst());
    requireOutputsFit(program, targets.colors());
    DrawCall aimed =
        new DrawCall(
            call.geometry(),
            Optional.of(targets),
            call.state(),
            call.lifetimes(),
            call.arguments());
    for (DeviceResource.Image image : images) aimed = aimed.using(image.view().lifetime());
    return aimed;
  }

  /** The state may come before or after the targets, so it is checked last. */
  static void requireComplete(DrawCall call) {
    LoadedProgram program = call.program();
    Targets targets =
        call.targets().orElseThrow(() -> program.wrong("has no target: name an image with into"));
    DrawState.Depth depth = call.state().depth();
    boolean asksForDepth =
        (depth.test() != DrawState.DEFAULTS.depth().test() && depth.test() != DepthTest.ALWAYS)
            || !depth.bias().equals(DrawState.Bias.NONE);
    if (asksForDepth && targets.depth().isEmpty()) {
      throw program.wrong("has a depth test or bias, but no depth image among its targets");
    }
    int rules = call.state().blends().size();
    if (rules != 1 && rules != targets.colors().size()) {
      throw program.wrong(
          "has %d colour targets, but %d blends".formatted(targets.colors().size(), rules));
    }
    for (int i = 0; i < targets.colors().size(); i++) {
      TexelFormat format = targets.colors().get(i).format();
      if (format.isInteger() && !call.state().blendOf(i).equals(Blend.NONE)) {
        throw program.wrong(
            "cannot blend into the integers of target %d, which is %s: give it Blend.NONE"
                .formatted(i, format));
      }
    }
  }

  /** Vulkan gives no meaning to a read of what the same draw may be writing. */
  static void requireUnbound(DrawCall call) {
    ProgramInterface parameters = call.program().parameters;
    List<Texture> targets = call.targets().orElseThrow().all();
    for (int i = 0; i < parameters.bindingCount; i++) {
      if (!parameters.get(i).required()
          || !(call.arguments().get(i) instanceof Argument.Resources given)) {
        continue;
      }
      for (Descriptor descriptor : given.descriptors()) {
        Optional<Descriptor.Range> range = descriptor.footprint();
        if (range.isPresent()
            && targets.stream().map(Texture::footprint).anyMatch(range.get()::overlaps)) {
          throw new IllegalArgumentException(
              parameters.subject(i)
                  + " is also a target of the draw: copy it first, or draw into another image");
        }
      }
    }
  }

  private static void requireAlike(
      LoadedProgram program, DeviceResource.Image a, DeviceResource.Image b) {
    ImageShape one = a.texture().shape();
    ImageShape other = b.texture().shape();
    if (one.width() != other.width() || one.height() != other.height()) {
      throw program.wrong("has targets of unequal size: " + a + " and " + b);
    }
    if (one.samples() != other.samples()) {
      throw program.wrong(
          "has targets with unequal samples: %s has %d, and %s has %d"
              .formatted(a, one.samples(), b, other.samples()));
    }
    if (a.texture().footprint().overlaps(b.texture().footprint())) {
      throw program.wrong("has the target " + a + " twice");
    }
    if (a.texture().format().isDepth() && b.texture().format().isDepth()) {
      throw program.wrong("has two depth targets: " + a + " and " + b);
    }
  }

  private static void requireOutputsFit(LoadedProgram program, List<Texture> colors) {
    if (program.stages.size() == 1) {
      if (colors.isEmpty()) return;
      throw program.wrong("has no fragment shader, so it draws only into a depth image");
    }
    for (LocationSlot output : LocationSlot.of(program.entries.getLast().outputs())) {
      if (!output.variable().isUsed()) continue;
      if (output.location() >= colors.size()) {
        String advice = colors.isEmpty() ? ": for depth alone, use depthProgram" : "";
        throw program.wrong(
            "writes " + output.describe() + ", but has no colour target for that" + advice);
      }
      TexelFormat format = colors.get(output.location()).format();
      if (Binder.seenAs(format) != output.scalar().kind()) {
        throw program.wrong(
            "writes %s, but that target is %s".formatted(output.describe(), format));
      }
    }
  }
}
