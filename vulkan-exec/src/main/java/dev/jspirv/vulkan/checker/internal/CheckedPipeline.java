package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.decode.Decoder;
import dev.jspirv.vulkan.checker.internal.machine.Code;
import dev.jspirv.vulkan.checker.internal.machine.Launch;
import dev.jspirv.vulkan.checker.internal.machine.Pointers;
import dev.jspirv.vulkan.checker.internal.machine.Profiler;
import dev.jspirv.vulkan.checker.internal.machine.Resource;
import dev.jspirv.vulkan.checker.internal.machine.Storage;
import dev.jspirv.vulkan.checker.internal.machine.Variable;
import dev.jspirv.vulkan.checker.internal.machine.Workgroup;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Memory;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.Stage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** A decoded program, with the workgroup objects that its dispatches reuse. */
final class CheckedPipeline implements Pipeline {
  private static final Resource NOTHING = Resource.bytes(new Storage(0, true), 0, 0);

  private final Stage stage;
  private final Code code;
  private final CheckerOptions options;
  private final List<Workgroup> pool = new ArrayList<>();

  CheckedPipeline(PipelineRequest request, CheckerOptions options) {
    stage = request.stage();
    int size = request.subgroupSize();
    try {
      code =
          Decoder.decode(
              request.name(), request.module(), request.entry().name(), request.constants(), size);
    } catch (OutOfMemoryError error) {
      throw HeapMemory.exhausted("decode " + request.name(), error);
    }
    this.options = options.withSubgroupSize(size);
  }

  @Override
  public Stage stage() {
    return stage;
  }

  /** Runs a dispatch, and hands over its profile and its reports. */
  void run(List<Command.Bound> bindings, ByteBuffer pushConstants, Extent groups) {
    if (groups.count() == 0) return;
    List<List<Resource>> resources = new ArrayList<>();
    for (Variable variable : code.variables()) {
      resources.add(
          switch (variable.home) {
            case Variable.Bound slot -> descriptors(bindings, slot);
            case Variable.Pushed unused -> List.of(pushed(pushConstants));
            case Variable.Shared unused -> List.of();
            case Variable.Local unused -> List.of(NOTHING);
          });
    }
    Launch launch = new Launch(code, options, groups);
    List<Report> reports;
    try {
      reports = launch.run(resources, pool);
    } catch (OutOfMemoryError error) {
      pool.clear();
      throw HeapMemory.exhausted("check a dispatch of this size", error);
    }
    Profiler profiler = launch.profiler;
    if (profiler != null) options.profiler().orElseThrow().accept(profiler.profile());
    if (reports.isEmpty()) return;
    options
        .reportHandler()
        .orElseThrow(() -> new CheckerException(reports, options))
        .accept(reports);
  }

  private static Resource pushed(ByteBuffer bytes) {
    Storage storage = new Storage(bytes.limit(), true);
    bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).rewind().asIntBuffer().get(storage.words());
    return Resource.bytes(storage, 0, storage.size());
  }

  private static List<Resource> descriptors(List<Command.Bound> bindings, Variable.Bound slot) {
    List<Descriptor> descriptors =
        bindings.stream()
            .filter(bound -> bound.set() == slot.set() && bound.binding() == slot.binding())
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("nothing is bound to " + slot))
            .descriptors();
    if (descriptors.size() > Pointers.MAX_DESCRIPTORS) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "the checker takes at most " + Pointers.MAX_DESCRIPTORS + " descriptors in an array");
    }
    return descriptors.stream().map(CheckedPipeline::resource).toList();
  }

  private static Resource resource(Descriptor descriptor) {
    return switch (descriptor) {
      case Descriptor.Range range ->
          Resource.bytes(storage(range.memory()), range.offset(), range.bytes());
      case Descriptor.Texels(Descriptor.Range range, TexelFormat format) -> {
        var texels = new Resource.Texels(format, (int) (range.bytes() / format.bytes()), 1, 1, 1);
        yield new Resource(storage(range.memory()), range.offset(), range.bytes(), texels, null);
      }
      case Descriptor.Image image -> ((HeapTexture) image.texture()).resource(null);
      case Descriptor.Combined both -> ((HeapTexture) both.texture()).resource(both.sampling());
      case Descriptor.Sampler alone ->
          new Resource(new Storage(0, true), 0, 0, null, alone.sampling());
    };
  }

  static Storage storage(Memory memory) {
    return ((HeapMemory) memory).storage;
  }

  @Override
  public void close() {
    pool.clear();
  }
}
