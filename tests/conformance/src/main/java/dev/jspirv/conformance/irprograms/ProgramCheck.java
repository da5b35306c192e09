package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.generate.Verdict.Fails;
import dev.jspirv.conformance.generate.Verdict.Passes;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Verified;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The IR's promise, put to one program at a time. */
final class ProgramCheck {
  private ProgramCheck() {}

  static Verified verified(TestProgram program) {
    return Emitter.build(program).verify().run(program.passes().toArray(Optimization[]::new));
  }

  static Lowered lower(TestProgram program, Verified verified, TargetEnv target) {
    if (!program.debug()) return verified.lower(target);
    return verified.lower(
        target, program.resources().size() % 2 == 0 ? DebugLevel.FULL : DebugLevel.LINES);
  }

  /**
   * For every target, SPIRV-Tools must accept the program and spirv-cross translate it. A program
   * with an atomic minimum or maximum of floats, which spirv-cross lacks, counts as one excused
   * result.
   */
  static Verdict validate(TestProgram program) {
    return guarded(
        program,
        verified -> {
          boolean excused = false;
          for (TargetEnv target : ProgramGenerator.TARGETS) {
            Lowered lowered = lower(program, verified, target);
            // The validator allows the scalar layout only if the IR has asked the device for it.
            Validation verdict = Validator.spirvTools(lowered, target, lowered.features());
            if (verdict.isValid()) verdict = Validator.spirvCross(lowered);
            if (verdict instanceof Validation.Invalid invalid) {
              excused = invalid.message().matches("it cannot translate OpAtomicF(Min|Max)EXT");
              if (excused) continue;
              return Fails.saying("invalid", invalid.describe() + "\nfor " + target);
            }
          }
          return new Passes(0, excused ? 1 : 0);
        });
  }

  /** The device must compute what the evaluator does. */
  static Verdict execute(TestProgram program, Device device) {
    TargetEnv target = Collections.min(List.of(program.target(), device.info().target()));
    return guarded(
        program, verified -> Execution.check(device, program, lower(program, verified, target)));
  }

  private static Verdict guarded(TestProgram program, Function<Verified, Verdict> check) {
    Verdict verdict;
    try {
      verdict = check.apply(verified(program));
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      verdict = Fails.throwing(e);
    }
    return verdict instanceof Fails(String kind, String detail)
        ? new Fails(kind, detail + "\n" + show(program))
        : verdict;
  }

  private static String show(TestProgram program) {
    try {
      return Emitter.build(program).dump();
    } catch (RuntimeException | AssertionError refused) {
      return program.entries().toString();
    }
  }
}
