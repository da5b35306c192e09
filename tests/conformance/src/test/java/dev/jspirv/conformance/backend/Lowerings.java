package dev.jspirv.conformance.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Verified;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;

/** Lowers modules under the eyes of the validator, and runs them. */
final class Lowerings {
  static final Type INTS = Type.runtimeArray(Type.I32);

  private Lowerings() {}

  /** The module for Vulkan 1.1, having validated it for all targets, plain and optimised. */
  static Lowered valid(IrModule module) {
    Verified verified = module.verify();
    checked(
        verified.run(Optimization.INLINE).optimize().lowerWithDebugInfo(TargetEnv.VULKAN_1_2),
        TargetEnv.VULKAN_1_2);
    checked(verified.lower(TargetEnv.VULKAN_1_3), TargetEnv.VULKAN_1_3);
    return checked(verified.lower(TargetEnv.VULKAN_1_1), TargetEnv.VULKAN_1_1);
  }

  static Lowered checked(Lowered lowered, TargetEnv target) {
    Validation verdict = Validator.spirvTools(lowered, target, lowered.features());
    if (verdict.isValid()) verdict = Validator.spirvCross(lowered);
    verdict.orThrow();
    assertThat(lowered.features())
        .containsExactlyInAnyOrderElementsOf(DeviceFeature.neededBy(lowered));
    return lowered;
  }

  static String text(Lowered lowered) {
    return Disassembler.standard().disassemble(lowered);
  }

  /** Runs one workgroup on a driver. */
  static void run(Lowered lowered, Object... arguments) {
    try (Device device = Device.vulkan()) {
      device.program(lowered).groups(1).run(arguments);
    }
  }

  /** Runs one workgroup on the checker, which also refuses races and undefined values. */
  static void check(Lowered lowered, Object... arguments) {
    try (Device device = Device.checker()) {
      device.program(lowered).groups(1).run(arguments);
    }
  }
}
