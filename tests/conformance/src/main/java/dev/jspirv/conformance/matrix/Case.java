package dev.jspirv.conformance.matrix;

import dev.jspirv.cli.amber.Verdict;
import dev.jspirv.ir.IrModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Something that a device passes, fails or cannot run. */
public record Case(String name, Function<Device, Verdict> judge) {
  /** The features that the runtime makes up for. */
  private static final String EMULATED = "shader(Buffer|Shared)Float(32|64)Atomic.*";

  /** A module with a trial that runs it and checks the results. */
  static Case of(String name, IrModule built, BiConsumer<Program, Findings> trial) {
    SpirvSource module = built.verify().lower(TargetEnv.VULKAN_1_1);
    return new Case(name, device -> judge(module, device, trial));
  }

  private static Verdict judge(
      SpirvSource module, Device device, BiConsumer<Program, Findings> trial) {
    List<String> lacking =
        DeviceFeature.neededBy(module).stream()
            .filter(feature -> !device.info().supports(feature))
            .map(DeviceFeature::vulkanName)
            .filter(name -> !name.matches(EMULATED))
            .toList();
    try (Program program = device.program(module)) {
      Findings findings = new Findings();
      findings.check(lacking.isEmpty(), () -> "the device took a module that needs " + lacking);
      trial.accept(program, findings);
      return findings.verdict();
    } catch (DeviceException | CheckerException e) {
      String message = String.valueOf(e.getMessage());
      boolean refusedByName = !lacking.isEmpty() && lacking.stream().allMatch(message::contains);
      return refusedByName
          ? new Verdict.Unsupported(lacking)
          : new Verdict.Failed(List.of(message));
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
