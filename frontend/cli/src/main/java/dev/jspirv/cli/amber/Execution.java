package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.cli.amber.Script.Descriptor;
import dev.jspirv.cli.amber.Script.Pipeline;
import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.SpecializationBits;
import dev.jspirv.cli.data.Transfers;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.TexelBuffer;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One run of a script's commands on a device. Each RUN uploads what it binds and reads it back. */
final class Execution {
  private static final int MAX_FAILURES = 20;

  private final Script script;
  private final IdentityHashMap<Pipeline, SpirvModule> modules;
  private final Device device;
  private final ProgramOptions options;
  private final IdentityHashMap<Pipeline, Program> programs = new IdentityHashMap<>();
  private final Map<String, Data> contents = new HashMap<>();

  /** The host cannot read these, so they stay on the device. */
  private final Map<String, DeviceImage> multisampled = new HashMap<>();

  private final List<String> failures = new ArrayList<>();
  private int expectations;
  private int line;

  Execution(
      Script script,
      IdentityHashMap<Pipeline, SpirvModule> modules,
      Device device,
      ProgramOptions options) {
    this.script = script;
    this.modules = modules;
    this.device = device;
    this.options = options;
  }

  Verdict run() {
    try {
      script.commands().forEach(this::execute);
    } catch (NotRunnable lacking) {
      if (failures.isEmpty()) return lacking.verdict();
    } catch (DeviceException e) {
      String message = String.valueOf(e.getMessage());
      if (e.reason() == DeviceException.Reason.UNSUPPORTED && failures.isEmpty()) {
        return new Verdict.Unsupported(List.of(message));
      }
      fail(message);
    } catch (Failure
        | CheckerException
        | SpirvException
        | IllegalArgumentException
        | IndexOutOfBoundsException e) {
      fail(String.valueOf(e.getMessage()));
    } finally {
      programs.values().forEach(Program::close);
      multisampled.values().forEach(DeviceImage::close);
    }
    return failures.isEmpty() ? new Verdict.Passed(expectations) : new Verdict.Failed(failures);
  }

  private void fail(String message) {
    if (failures.size() < MAX_FAILURES) failures.add(script.file() + ":" + line + ": " + message);
  }

  private Data contents(Buffer buffer) {
    return contents.computeIfAbsent(buffer.name(), name -> copyOf(buffer.contents()));
  }

  private static Data copyOf(Data data) {
    return new Data(data.type(), Data.wrap(data.bytes().array().clone()));
  }

  private void execute(Script.Command command) {
    line = command.line();
    switch (command) {
      case Script.Run run -> dispatch(run);
      case Script.Copy copy -> {
        if (!copy.from().type().equals(copy.to().type())) {
          throw Failure.input("COPY needs two buffers of one type");
        }
        contents.put(copy.to().name(), copyOf(contents(copy.from())));
      }
      case Script.Repeat repeat -> {
        for (int i = 0; i < repeat.count(); i++) repeat.body().forEach(this::execute);
      }
      case Script.Expectation expectation -> {
        expectations++;
        new Expectations(this::contents).check(expectation).ifPresent(this::fail);
      }
    }
  }

  private Program program(Pipeline pipeline) {
    SpirvModule module = Objects.requireNonNull(modules.get(pipeline));
    ProgramOptions chosen =
        SpecializationBits.apply(
            pipeline.constants(),
            Reflection.of(module),
            options.withEntryPoint(pipeline.entryPoint()));
    if (pipeline.subgroupSize().isPresent()) {
      List<Integer> sizes = device.info().subgroupSizes();
      chosen =
          chosen.withSubgroupSize(
              switch (pipeline.subgroupSize().get()) {
                case "MIN" -> sizes.getFirst();
                case "MAX" -> sizes.getLast();
                default -> Integer.parseInt(pipeline.subgroupSize().get());
              });
    }
    return device.program(module, chosen);
  }

  private void dispatch(Script.Run run) {
    Pipeline pipeline = run.pipeline();
    Program program = programs.computeIfAbsent(pipeline, this::program);
    try (Transfers transfers = new Transfers(device)) {
      Dispatch dispatch = program.groups(run.x(), run.y(), run.z());
      for (Binding binding : program.entryPoint().bindings()) {
        List<Descriptor> descriptors =
            pipeline.descriptors().get(new Script.Slot(binding.set(), binding.binding()));
        if (descriptors == null) continue;
        List<Object> bound = descriptors.stream().map(d -> upload(d, transfers)).toList();
        dispatch =
            dispatch.arg(
                binding.set() + ":" + binding.binding(),
                binding.count() == 1 ? bound.getFirst() : bound);
      }
      if (pipeline.pushConstants().isPresent()) {
        dispatch = dispatch.pushConstants(contents(pipeline.pushConstants().get()).bytes());
      }
      dispatch.run();
      contents.values().forEach(transfers::download);
    }
  }

  private Object upload(Descriptor descriptor, Transfers transfers) {
    return switch (descriptor) {
      case Script.SamplerAlone alone -> alone.sampler();
      case Script.BufferRange range -> {
        DeviceBytes whole = transfers.buffer(contents(range.buffer()));
        long length = range.length() < 0 ? whole.length() - range.offset() : range.length();
        yield whole.slice(range.offset(), length).untyped();
      }
      case Script.TexelBuffer(Buffer buffer) ->
          new TexelBuffer(
              transfers.buffer(contents(buffer)), buffer.type().requireTexel(buffer.name(), line));
      case Script.Image bound -> {
        DeviceImage image = image(bound.buffer(), transfers);
        yield bound.sampler().<Object>map(image::sampledBy).orElse(image);
      }
    };
  }

  private DeviceImage image(Buffer buffer, Transfers transfers) {
    TexelFormat format = buffer.type().requireTexel(buffer.name(), line);
    ImageShape shape =
        buffer.shape().orElseThrow(() -> Failure.input(buffer.name() + " has no WIDTH and HEIGHT"));
    if (shape.samples() == 1) return transfers.image(contents(buffer), format, shape);
    return multisampled.computeIfAbsent(buffer.name(), name -> device.image(format, shape));
  }
}
