package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.compute.ComputeDispatch;
import dev.jspirv.vulkan.checker.internal.compute.ComputeProgram;
import dev.jspirv.vulkan.checker.internal.compute.Workgroup;
import dev.jspirv.vulkan.checker.internal.decode.ComputeDecoder;
import dev.jspirv.vulkan.checker.internal.decode.Freedoms;
import dev.jspirv.vulkan.checker.internal.memory.AddressSpace;
import dev.jspirv.vulkan.checker.internal.memory.BoundMemory;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.ModuleVariants;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A program, decoded for the checker. */
final class CheckedPipeline implements Pipeline {
  private static final BoundResource NOTHING = BoundResource.bytes(new ByteStore(0, true), 0, 0);

  /** One form of the module, with the workgroup objects that its dispatches reuse. */
  private record Decoded(ComputeProgram program, List<Workgroup> pool) {}

  private final PipelineRequest request;
  private final ModuleVariants variants;
  private final CheckerOptions options;
  private final AddressSpace addresses;
  private final IdentityHashMap<SpirvModule, Decoded> decoded = new IdentityHashMap<>();

  CheckedPipeline(
      PipelineRequest request,
      ModuleVariants variants,
      CheckerOptions options,
      AddressSpace addresses) {
    this.addresses = addresses;
    this.request = request;
    this.variants = variants;
    this.options = options.withSubgroupSize(request.subgroupSize());
    // What the checker cannot run is refused now, and not at the first dispatch.
    decodedFor(List.of());
  }

  private Decoded decodedFor(List<Command.Bound> bindings) {
    return decoded.computeIfAbsent(variants.forArguments(bindings), this::decode);
  }

  private Decoded decode(SpirvModule module) {
    Portability mode = options.portability();
    boolean full = mode != Portability.MODULE || request.fullSubgroups();
    Freedoms freedoms = new Freedoms(mode != Portability.OFF, full, options.seed());
    try {
      ComputeProgram program =
          ComputeDecoder.decode(
              request.name(),
              module,
              request.entry().name(),
              request.constants(),
              request.subgroupSize(),
              freedoms);
      return new Decoded(program, new ArrayList<>());
    } catch (OutOfMemoryError error) {
      throw HeapMemory.exhausted("decode " + request.name(), error);
    }
  }

  @Override
  public ShaderStage stage() {
    return request.stage();
  }

  /** Runs a dispatch, and hands over its profile and its reports. */
  void run(List<Command.Bound> bindings, ByteBuffer pushConstants, Extent groups) {
    if (groups.count() == 0) return;
    Decoded form = decodedFor(bindings);
    ComputeProgram program = form.program();
    List<List<BoundResource>> resources = new ArrayList<>();
    for (ModuleVariable variable : program.code().variables()) {
      resources.add(
          switch (variable.home) {
            case ModuleVariable.Bound slot -> descriptors(bindings, slot);
            case ModuleVariable.Pushed unused -> List.of(pushed(pushConstants));
            case ModuleVariable.Addressed unused -> addresses.resources();
            case ModuleVariable.Shared unused -> List.of();
            case ModuleVariable.Local unused -> List.of(NOTHING);
          });
    }
    ComputeDispatch dispatch;
    List<Report> reports;
    try {
      BoundMemory memory = new BoundMemory(program.code().variables(), resources, addresses);
      dispatch = new ComputeDispatch(program, options, groups, memory);
      reports = dispatch.run(form.pool());
    } catch (OutOfMemoryError error) {
      form.pool().clear();
      throw HeapMemory.exhausted("check a dispatch of this size", error);
    }
    dispatch.profile().ifPresent(profile -> options.profiler().orElseThrow().accept(profile));
    if (reports.isEmpty()) return;
    options
        .reportHandler()
        .orElseThrow(() -> new CheckerException(reports, options))
        .accept(reports);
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
    return descriptors.stream().map(CheckedPipeline::resource).toList();
  }

  private static BoundResource resource(Descriptor descriptor) {
    return switch (descriptor) {
      case Descriptor.Range range ->
          BoundResource.bytes(storage(range.memory()), range.offset(), range.bytes());
      case Descriptor.Texels(Descriptor.Range range, TexelFormat format) -> {
        var texels =
            new BoundResource.Texels(format, (int) (range.bytes() / format.bytes()), 1, 1, 1);
        yield new BoundResource(
            storage(range.memory()), range.offset(), range.bytes(), texels, null);
      }
      case Descriptor.Image image -> ((HeapTexture) image.texture()).resource(null);
      case Descriptor.Combined both -> ((HeapTexture) both.texture()).resource(both.sampling());
      case Descriptor.Sampler alone ->
          new BoundResource(new ByteStore(0, true), 0, 0, null, alone.sampling());
    };
  }

  static ByteStore storage(DeviceMemory memory) {
    return ((HeapMemory) memory).storage;
  }

  @Override
  public void close() {
    decoded.clear();
  }
}
