package dev.jspirv.testkit;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.Sampling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a pass on the checker or on a Vulkan device. */
final class OnDevice {
  private OnDevice() {}

  static Map<String, Object> run(PassRecord pass, Device device) {
    Dispatch dispatch = dispatch(pass, device);
    Map<String, Object> values = new LinkedHashMap<>(pass.arguments());
    values.replaceAll((name, value) -> AnyArray.copy(value));
    Map<String, DeviceImage> images = new LinkedHashMap<>();
    try {
      for (Map.Entry<String, Object> argument : values.entrySet()) {
        String name = argument.getKey();
        Object value = argument.getValue();
        if (value instanceof Picture picture) {
          DeviceImage image = device.image(TexelFormat.RGBA8, picture.width(), picture.height());
          images.put(name, image);
          image.writeArgb(picture.argb());
          value = needsSampler(pass, name) ? image.sampledBy(Sampling.LINEAR) : image;
        }
        dispatch = dispatch.arg(name, value);
      }
      dispatch.run();
      images.forEach((name, image) -> values.put(name, Picture.of(image)));
      return values;
    } finally {
      Closing.all(List.copyOf(images.values()));
    }
  }

  static Program program(PassRecord pass, Device device) {
    ProgramOptions options = ProgramOptions.defaults().withName(pass.name());
    options = pass.entryPoint().map(options::withEntryPoint).orElse(options);
    for (Map.Entry<String, Object> constant : pass.constants().entrySet()) {
      options = options.withConstant(constant.getKey(), constant.getValue());
    }
    return device.sharedProgram(pass.module(), options);
  }

  private static Dispatch dispatch(PassRecord pass, Device device) {
    Program program = program(pass, device);
    Extent size = pass.requiredSize().extent();
    return pass.requiredSize().inGroups()
        ? program.groups(size.x(), size.y(), size.z())
        : program.threads(size.x(), size.y(), size.z());
  }

  private static boolean needsSampler(PassRecord pass, String name) {
    return ArgumentNames.binding(pass, name)
        .filter(b -> b.kind() == Binding.Kind.COMBINED_IMAGE_SAMPLER)
        .isPresent();
  }
}
