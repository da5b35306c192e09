package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.cli.amber.Script.Descriptor;
import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.Transfers;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.TexelBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The buffers of one run of a script. They live on the host, and go to the device for each command.
 */
final class ScriptMemory implements AutoCloseable {
  private final Script script;
  private final Device device;
  private final Map<String, Data> contents = new HashMap<>();

  /** Images with samples or mip levels, which the host does not hold. They stay on the device. */
  private final Map<String, DeviceImage> resident = new HashMap<>();

  ScriptMemory(Script script, Device device) {
    this.script = script;
    this.device = device;
  }

  Optional<ImageShape> shape(Buffer buffer) {
    return Optional.ofNullable(script.shapes().get(buffer.name())).or(buffer::shape);
  }

  Data contents(Buffer buffer) {
    return contents.computeIfAbsent(
        buffer.name(),
        name -> {
          Data declared = buffer.contents();
          ImageShape shape = script.shapes().get(name);
          if (shape == null) return copyOf(declared);
          Data sized = Data.zeros(buffer.type().array(), shape.texels());
          sized.bytes().put(0, declared.bytes(), 0, Math.min(declared.size(), sized.size()));
          return sized;
        });
  }

  void copy(Buffer from, Buffer to) {
    if (!from.type().type().equals(to.type().type())
        || !from.type().texel().equals(to.type().texel())
        || from.type().stride() != to.type().stride()) {
      throw Failure.input("COPY needs two buffers of one type");
    }
    contents.put(to.name(), copyOf(contents(from)));
  }

  /** Lends the buffers to a command, and then brings back what it used. */
  void onDevice(int line, Consumer<Loan> command) {
    try (Transfers transfers = new Transfers(device)) {
      Loan loan = new Loan(transfers, line);
      command.accept(loan);
      contents.values().forEach(transfers::download);
      loan.firstLevels.forEach((image, data) -> image.read(data.bytes().duplicate().clear()));
    }
  }

  @Override
  public void close() {
    resident.values().forEach(DeviceImage::close);
  }

  private static Data copyOf(Data data) {
    return new Data(data.type(), Data.wrap(data.bytes().array().clone()));
  }

  /** The device's copies for one command. */
  final class Loan {
    private final Transfers transfers;
    private final int line;
    private final Map<DeviceImage, Data> firstLevels = new HashMap<>();

    private Loan(Transfers transfers, int line) {
      this.transfers = transfers;
      this.line = line;
    }

    DeviceBytes buffer(Buffer buffer) {
      return transfers.buffer(contents(buffer));
    }

    DeviceImage image(Buffer buffer) {
      TexelFormat format = buffer.type().requireTexel(buffer.name(), line);
      ImageShape shape =
          shape(buffer)
              .orElseThrow(() -> Failure.input(buffer.name() + " has no WIDTH and HEIGHT"))
              .withLevels(buffer.levels());
      if (shape.samples() == 1 && shape.levels() == 1) {
        return transfers.image(contents(buffer), format, shape);
      }
      DeviceImage image =
          resident.computeIfAbsent(buffer.name(), name -> device.image(format, shape));
      if (shape.samples() == 1 && firstLevels.put(image, contents(buffer)) == null) {
        image.write(contents(buffer).bytes().array());
      }
      return image;
    }

    /** The arguments for the bindings that the entry points use, by slot. */
    Map<String, Object> arguments(Script.Pipeline pipeline, List<EntryPoint> entries) {
      Map<String, Object> arguments = new LinkedHashMap<>();
      for (Binding binding :
          entries.stream().flatMap(entry -> entry.bindings().stream()).toList()) {
        List<Descriptor> descriptors =
            pipeline.descriptors().get(new Script.Slot(binding.set(), binding.binding()));
        if (descriptors == null) continue;
        List<Object> bound = descriptors.stream().map(this::argument).toList();
        arguments.put(
            binding.set() + ":" + binding.binding(),
            binding.count() == 1 ? bound.getFirst() : bound);
      }
      return arguments;
    }

    private Object argument(Descriptor descriptor) {
      return switch (descriptor) {
        case Script.SamplerAlone alone -> alone.sampler();
        case Script.BufferRange range -> {
          DeviceBytes whole = buffer(range.buffer());
          long length = range.length() < 0 ? whole.length() - range.offset() : range.length();
          yield whole.slice(range.offset(), length).untyped();
        }
        case Script.TexelBuffer(Buffer buffer) ->
            new TexelBuffer(buffer(buffer), buffer.type().requireTexel(buffer.name(), line));
        case Script.Image(Buffer buffer, int base, Optional<Sampling> sampler) -> {
          DeviceImage image =
              base == 0 ? image(buffer) : image(buffer).levels(base, buffer.levels() - base);
          yield sampler.<Object>map(image::sampledBy).orElse(image);
        }
      };
    }
  }
}
