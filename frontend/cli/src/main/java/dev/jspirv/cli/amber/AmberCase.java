package dev.jspirv.cli.amber;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.ProgramOptions;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** A script with its shaders compiled, ready for any number of devices. */
public final class AmberCase {
  private BiFunction<Device, ProgramOptions, Verdict> runner;
  private final IdentityHashMap<Script.Attached, SpirvModule> modules = new IdentityHashMap<>();
  private final Set<String> needs = new TreeSet<>();
  private boolean draws;

  /**
   * Reads and compiles a script.
   *
   * @throws Failure if it or a shader is faulty
   */
  public AmberCase(Path file) {
    try {
      Script parsed = ScriptParser.parse(file);
      needs.addAll(parsed.features());
      compile(parsed, parsed.commands());
      runner = (device, options) -> new Execution(parsed, modules, device, options).run();
    } catch (NotRunnable lacking) {
      runner = (device, options) -> lacking.verdict();
    }
  }

  private void compile(Script script, List<Script.Command> commands) {
    TargetEnv target =
        script.extensions().contains("VK_KHR_spirv_1_4") ? TargetEnv.SPV_1_4 : TargetEnv.SPV_1_0;
    for (Script.Command command : commands) {
      if (command instanceof Script.Repeat repeat) compile(script, repeat.body());
      if (!(command instanceof Script.Run run)) continue;
      draws |= !(run.work() instanceof Script.Groups);
      for (Script.Attached stage : run.pipeline().stages()) {
        SpirvModule module =
            modules.computeIfAbsent(stage, key -> ShaderCompiler.compile(stage, target));
        try {
          DeviceFeature.neededBy(module).forEach(feature -> needs.add(feature.vulkanName()));
        } catch (SpirvException e) {
          throw Failure.input(String.valueOf(e.getMessage())).at(script.file() + ":" + run.line());
        }
      }
    }
  }

  /** Whether the device must be opened with robust buffer access. */
  public boolean needsRobustAccess() {
    return needs.contains(DeviceFeature.ROBUST_BUFFER_ACCESS.vulkanName());
  }

  public Verdict run(Device device, ProgramOptions options) {
    List<String> lacking =
        needs.stream()
            .filter(
                name ->
                    DeviceFeature.fromVulkanName(name).filter(device.info()::supports).isEmpty())
            .toList();
    if (!lacking.isEmpty()) return new Verdict.Unsupported(lacking);
    return runner.apply(device, options);
  }

  /** Whether any of its commands is a draw. */
  boolean draws() {
    return draws;
  }
}
