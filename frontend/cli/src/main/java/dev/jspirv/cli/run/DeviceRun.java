package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.SpecializationBits;
import dev.jspirv.cli.data.Transfers;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.internal.abi.ParameterTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.TexelBuffer;
import dev.jspirv.vulkan.internal.admit.BindingLimits;
import dev.jspirv.vulkan.internal.admit.ModuleLookup;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One dispatch of a module on a Vulkan device or the checker. */
final class DeviceRun {
  private final SpirvSource module;
  private final EntryPoint entry;
  private final NamedArguments arguments;
  private final ProgramOptions options;

  DeviceRun(String name, SpirvSource module, Optional<String> entryName, List<String> words) {
    this.module = module;
    Reflection plain = Reflection.of(module);
    Map<String, ArrayParameter> arrays = ArrayParameter.of(module.module());
    Map<Integer, Long> constants =
        NamedArguments.constants(
            NamedParameters.of(name, plain, choose(name, plain, entryName), arrays), words);
    Reflection specialized = Reflection.of(module, constants);
    entry = choose(name, specialized, entryName);
    arguments = NamedArguments.read(NamedParameters.of(name, specialized, entry, arrays), words);
    options =
        SpecializationBits.apply(
            constants,
            plain,
            ProgramOptions.defaults().withName(name).withEntryPoint(entry.name()));
  }

  private static EntryPoint choose(String file, Reflection module, Optional<String> name) {
    List<EntryPoint> compute = ModuleLookup.dispatchable(module);
    if (compute.isEmpty()) {
      List<ExecutionModel> stages = module.entryPoints().stream().map(EntryPoint::model).toList();
      throw Failure.input(
              "has no GLCompute entry point" + (stages.isEmpty() ? "" : ", only " + stages))
          .at(file);
    }
    return RunCommand.pick(file, compute, name, entry -> List.of(entry.name()));
  }

  NamedArguments arguments() {
    return arguments;
  }

  /** Runs, leaving the results in the arguments, and gives the device's time if asked to. */
  Optional<Duration> run(
      Device device, GridOptions.Size size, Optional<Integer> subgroupSize, boolean timed) {
    Program program =
        device.program(module, subgroupSize.map(options::withSubgroupSize).orElse(options));
    try (Transfers transfers = new Transfers(device)) {
      Dispatch dispatch =
          size.inThreads()
              ? program.threads(size.x(), size.y(), size.z())
              : program.groups(size.x(), size.y(), size.z());
      requireBindable(device.info());
      if (entry.pushConstants().isPresent()) dispatch = dispatch.pushConstants(pushConstants());
      List<Data> written = new ArrayList<>();
      for (EntryParameter parameter : arguments.parameters().all()) {
        List<HostValue> values = arguments.valuesOf(parameter);
        if (!(parameter instanceof EntryParameter.Resource resource) || values.isEmpty()) continue;
        Binding binding = resource.binding();
        List<Object> bound = values.stream().map(v -> upload(v, binding, transfers)).toList();
        String slot = binding.set() == ParameterTable.BY_ADDRESS ? binding.name() : resource.slot();
        dispatch = dispatch.arg(slot, binding.count() == 1 ? bound.getFirst() : bound);
        for (HostValue value : values) {
          if (binding.used().writes() && value instanceof HostValue.Memory m) written.add(m.data());
        }
      }

      Optional<Duration> time = execute(dispatch, timed);
      written.forEach(transfers::download);
      return time;
    }
  }

  /** The runtime would refuse these too, but only once they had been uploaded. */
  private void requireBindable(DeviceInfo device) {
    for (EntryParameter parameter : arguments.parameters().all()) {
      if (!(parameter instanceof EntryParameter.Resource resource)
          || resource.binding().set() == ParameterTable.BY_ADDRESS) {
        continue;
      }
      for (HostValue value : arguments.valuesOf(parameter)) {
        if (!(value instanceof HostValue.Plain plain)) continue;
        Optional<String> excess =
            BindingLimits.excess(
                parameter.label(), resource.binding().kind(), plain.data().size(), device);
        if (excess.isPresent()) throw Failure.input(excess.get());
      }
    }
  }

  private static Object upload(HostValue value, Binding binding, Transfers transfers) {
    return switch (value) {
      case HostValue.Sampler sampler -> sampler.sampling();
      case HostValue.Plain plain ->
          plain.texels().isPresent()
              ? new TexelBuffer(transfers.buffer(plain.data()), plain.texels().get())
              : transfers.buffer(plain.data());
      case HostValue.Image host -> {
        DeviceImage image = transfers.image(host.data(), host.format(), host.shape());
        yield binding.kind() == Binding.Kind.COMBINED_IMAGE_SAMPLER
            ? image.sampledBy(host.sampling())
            : image;
      }
    };
  }

  private ByteBuffer pushConstants() {
    ByteBuffer block = Data.zeros(entry.pushConstants().orElseThrow().type(), 0).bytes();
    for (EntryParameter parameter : arguments.parameters().all()) {
      if (parameter instanceof EntryParameter.Pushed member) {
        byte[] bytes = arguments.dataOf(member).orElseThrow().bytes().array();
        block.put(member.offset(), bytes, 0, (int) member.type().size());
      }
    }
    return block;
  }

  private static Optional<Duration> execute(Dispatch dispatch, boolean timed) {
    try {
      if (timed) return Optional.of(dispatch.time().total());
      dispatch.run();
      return Optional.empty();
    } catch (RuntimeException | Error thrown) {
      Optional<String> fault = describeFault(thrown);
      if (fault.isPresent()) throw Failure.input(fault.get());
      // So a CPU driver reports a wild physical pointer.
      if (thrown instanceof IndexOutOfBoundsException wild) {
        throw Failure.input(String.valueOf(wild.getMessage()));
      }
      throw thrown;
    }
  }

  /** A checked kernel's exception has the kernel's calls on top of the fault table's own. */
  private static Optional<String> describeFault(Throwable thrown) {
    StringBuilder text = new StringBuilder(String.valueOf(thrown.getMessage()));
    text.append(" (").append(thrown.getClass().getSimpleName()).append(')');
    StackTraceElement[] frames = thrown.getStackTrace();
    for (int i = 0; i < frames.length; i++) {
      if (frames[i].getClassName().equals(FaultTable.Fault.class.getName())) {
        return Optional.of(text.toString());
      }
      if (i == 0) continue;
      text.append("\n  called from ").append(frames[i].getFileName());
      text.append(':').append(frames[i].getLineNumber());
    }
    return Optional.empty();
  }
}
