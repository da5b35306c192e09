package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Pipeline;
import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.SpecializationBits;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.checker.CheckerException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One run of a script's commands on a device. Each RUN uploads what it binds and reads it back. */
final class Execution {
  private static final int MAX_FAILURES = 20;

  private final Script script;
  private final IdentityHashMap<Script.Attached, SpirvModule> modules;
  private final Device device;
  private final ProgramOptions options;
  private final IdentityHashMap<Pipeline, Program> programs = new IdentityHashMap<>();
  private final IdentityHashMap<Pipeline, DrawProgram> drawPrograms = new IdentityHashMap<>();
  private final IdentityHashMap<Pipeline, GraphicsRun> graphics = new IdentityHashMap<>();
  private final ScriptMemory memory;
  private final List<String> failures = new ArrayList<>();
  private int expectations;
  private int line;

  Execution(
      Script script,
      IdentityHashMap<Script.Attached, SpirvModule> modules,
      Device device,
      ProgramOptions options) {
    this.script = script;
    this.modules = modules;
    this.device = device;
    this.options = options;
    memory = new ScriptMemory(script, device);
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
      drawPrograms.values().forEach(DrawProgram::close);
      graphics.values().forEach(GraphicsRun::close);
      memory.close();
    }
    return failures.isEmpty() ? new Verdict.Passed(expectations) : new Verdict.Failed(failures);
  }

  private void fail(String message) {
    if (failures.size() < MAX_FAILURES) failures.add(script.file() + ":" + line + ": " + message);
  }

  private void execute(Script.Command command) {
    line = command.line();
    switch (command) {
      case Script.Run run ->
          memory.onDevice(
              line,
              loan -> {
                if (run.work() instanceof Script.Groups groups) {
                  dispatch(run.pipeline(), groups, loan);
                } else draw(run.pipeline(), run.work(), loan);
              });
      case Script.ClearColor color -> graphics(color.pipeline()).clearColor = color.channels();
      case Script.ClearDepth depth -> graphics(depth.pipeline()).clearDepth = depth.depth();
      case Script.Clear clear -> memory.onDevice(line, graphics(clear.pipeline())::clear);
      case Script.Copy copy -> memory.copy(copy.from(), copy.to());
      case Script.Repeat repeat -> {
        for (int i = 0; i < repeat.count(); i++) repeat.body().forEach(this::execute);
      }
      case Script.Expectation expectation -> {
        expectations++;
        new Expectations(memory).check(expectation).ifPresent(this::fail);
      }
    }
  }

  private GraphicsRun graphics(Pipeline pipeline) {
    return graphics.computeIfAbsent(
        pipeline, key -> new GraphicsRun(device, pipeline.graphics().orElseThrow(), memory));
  }

  private SpirvModule module(Script.Attached stage) {
    return Objects.requireNonNull(modules.get(stage));
  }

  /** The runner's own options are for kernels. */
  private ProgramOptions optionsOf(Script.Attached stage) {
    ProgramOptions base =
        stage.stage() == Script.Stage.COMPUTE ? options : ProgramOptions.defaults();
    ProgramOptions chosen =
        SpecializationBits.apply(
            stage.constants(),
            Reflection.of(module(stage)),
            base.withEntryPoint(stage.entryPoint()));
    if (stage.subgroupSize().isEmpty()) return chosen;
    List<Integer> sizes = device.info().subgroupSizes();
    return chosen.withSubgroupSize(
        switch (stage.subgroupSize().get()) {
          case "MIN" -> sizes.getFirst();
          case "MAX" -> sizes.getLast();
          default -> Integer.parseInt(stage.subgroupSize().get());
        });
  }

  private void dispatch(Pipeline pipeline, Script.Groups groups, ScriptMemory.Loan loan) {
    Script.Attached kernel = pipeline.stages().getFirst();
    Program program =
        programs.computeIfAbsent(
            pipeline, key -> device.program(module(kernel), optionsOf(kernel)));
    Dispatch dispatch = program.groups(groups.x(), groups.y(), groups.z());
    for (Map.Entry<String, Object> argument :
        loan.arguments(pipeline, List.of(program.entryPoint())).entrySet()) {
      dispatch = dispatch.arg(argument.getKey(), argument.getValue());
    }
    pushed(pipeline).map(dispatch::pushConstants).orElse(dispatch).run();
  }

  private void draw(Pipeline pipeline, Script.Work work, ScriptMemory.Loan loan) {
    Script.Attached vertex = pipeline.stages().getFirst();
    Script.Attached last = pipeline.stages().getLast();
    DrawProgram program =
        drawPrograms.computeIfAbsent(
            pipeline,
            key ->
                pipeline.stages().size() == 1
                    ? device.depthProgram(module(vertex), optionsOf(vertex))
                    : device.drawProgram(
                        module(vertex), optionsOf(vertex), module(last), optionsOf(last)));
    graphics(pipeline)
        .draw(
            program,
            work,
            loan,
            bare -> {
              Draw draw = bare;
              for (Map.Entry<String, Object> argument :
                  loan.arguments(pipeline, program.entryPoints()).entrySet()) {
                draw = draw.arg(argument.getKey(), argument.getValue());
              }
              return pushed(pipeline).map(draw::pushConstants).orElse(draw);
            });
  }

  private Optional<ByteBuffer> pushed(Pipeline pipeline) {
    return pipeline.pushConstants().map(memory::contents).map(Data::bytes);
  }
}
