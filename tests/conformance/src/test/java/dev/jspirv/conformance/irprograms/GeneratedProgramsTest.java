package dev.jspirv.conformance.irprograms;

import static dev.jspirv.conformance.generate.TestDevices.assertPasses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.conformance.generate.OnTwoDevices;
import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.irprograms.ProgramGenerator.Family;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class GeneratedProgramsTest extends OnTwoDevices {
  @Provide
  Arbitrary<TestProgram> programs() {
    return Sample.arbitrary(ProgramGenerator.of(Family.PROGRAMS));
  }

  @Provide
  Arbitrary<TestProgram> graphs() {
    return Sample.arbitrary(ProgramGenerator.of(Family.GRAPHS));
  }

  @Provide
  Arbitrary<TestProgram> vertexShaders() {
    return Sample.arbitrary(ProgramGenerator.of(Family.VERTEX_SHADERS));
  }

  @Provide
  Arbitrary<TestProgram> fragmentShaders() {
    return Sample.arbitrary(ProgramGenerator.of(Family.FRAGMENT_SHADERS));
  }

  @Property(tries = 15, seed = "3")
  void vertexShadersAreValidAndDrawWhatTheEvaluatorDoes(
      @ForAll("vertexShaders") TestProgram program) {
    check(program);
  }

  @Property(tries = 25, seed = "4")
  void fragmentShadersAreValidAndDrawWhatTheEvaluatorDoes(
      @ForAll("fragmentShaders") TestProgram program) {
    check(program);
  }

  @Property(tries = 150, seed = "1")
  void programsAreValidAndComputeWhatTheEvaluatorDoes(@ForAll("programs") TestProgram program) {
    check(program);
  }

  @Property(tries = 50, seed = "2")
  void reducibleGraphsAreStructuredFaithfully(@ForAll("graphs") TestProgram program) {
    check(program);
  }

  private static void check(TestProgram program) {
    assertPasses(ProgramCheck.validate(program));
    assertPasses(ProgramCheck.execute(program, checker));
    assertPasses(ProgramCheck.execute(program, lavapipe));
  }

  @Example
  void aWrongOpcodeIsNoticed() {
    TestProgram program = IrProof.sample(1, 0).value();
    String text =
        Disassembler.standard()
            .disassemble(ProgramCheck.verified(program).lower(TargetEnv.VULKAN_1_1));
    SpirvModule wrong =
        Assembler.standard().assemble(text.replaceAll("OpIMul (%uint \\S+ %uint_31)", "OpIAdd $1"));
    assertThat(Execution.check(checker, program, wrong)).isInstanceOf(Verdict.Fails.class);
  }
}
