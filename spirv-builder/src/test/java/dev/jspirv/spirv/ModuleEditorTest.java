package dev.jspirv.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleEditorTest {
  private final SpirvModule kernel = Samples.assemble(Samples.KERNEL);

  private Instruction first(Op op) {
    return kernel.instructions().stream().filter(each -> each.op() == op).findFirst().orElseThrow();
  }

  @Test
  void insertsReplacesAndRemoves(@TempDir Path folder) throws IOException {
    Instruction root = first(Op.ExtInst);
    Id real = root.resultType().orElseThrow();
    ModuleEditor editor = kernel.edit();
    Id two = editor.newId();
    Id sum = editor.newId();
    SpirvModule edited =
        editor
            .add(Op.Constant, real, two, Operand.of(2f))
            .add(Op.Capability, Operand.of(Capability.Int64))
            .add(Op.Extension, Operand.of("SPV_KHR_variable_pointers"))
            .add(Op.Name, sum, Operand.of("sum"))
            .insertBefore(root, Op.FAdd, real, sum, two, two)
            .replace(root, Op.FNegate, real, root.result().orElseThrow(), sum)
            .insertAfter(root, Op.NoLine)
            .remove(first(Op.Source))
            .build();
    assertThat(Samples.text(edited))
        .contains("%sum = OpFAdd %float %float_2 %float_2\n%10 = OpFNegate %float %sum\nOpNoLine\n")
        .doesNotContain("Sqrt", "OpSource");
    assertThat(kernel).isEqualTo(Samples.assemble(Samples.KERNEL));
    edited.write(folder.resolve("a.spv"));
    Outcome.of(Prerequisites.tool("spirv-val"), folder.resolve("a.spv")).orThrow();
  }

  @Test
  void strippingLeavesWhatSpirvOptLeaves(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.spv");
    kernel.write(file);
    Outcome.of(Prerequisites.tool("spirv-opt"), "--strip-debug", file, "-o", file).orThrow();
    assertThat(Samples.text(kernel.edit().stripDebugInfo().build()))
        .isEqualTo(Samples.text(SpirvModule.read(file)));
  }

  @Test
  void strippingKeepsTheStringsThatAreStillUsed() {
    SpirvModule module =
        Samples.assemble(
            """
            %1 = OpExtInstImport "NonSemantic.DebugPrintf"
            %2 = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
            %3 = OpString "format"
            %4 = OpString "file"
            %5 = OpTypeVoid
            %6 = OpExtInst %5 %2 DebugSource %4
            %7 = OpExtInst %5 %1 DebugPrintf %3
            """);
    assertThat(module.edit().stripDebugInfo().build().instructions())
        .extracting(instruction -> instruction.result().orElseThrow().value())
        .containsExactly(1, 3, 5, 7);
  }

  @Test
  void strippingKeepsAStringThatANewInstructionUses() {
    SpirvModule module = Samples.assemble("%1 = OpString \"file\" %2 = OpString \"spare\"");
    Operand[] line = {new Id(1), Operand.of(3), Operand.of(4)};
    for (ModuleEditor editor :
        List.of(
            module.edit().stripDebugInfo().add(Op.Line, line),
            module.edit().add(Op.Line, line).stripDebugInfo())) {
      assertThat(Samples.text(editor.build())).contains("\"file\"").doesNotContain("spare");
    }
  }

  @Test
  void anInstructionCanBeReplacedByItsOwnOperands() {
    // As in glslang's DebugEntryPoint, a non-semantic instruction has more ids than its grammar.
    SpirvModule module =
        Samples.assemble(
            """
            %1 = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
            %2 = OpTypeInt 64 0
            %3 = OpConstant %2 4294967296
            %4 = OpExtInst %2 %1 DebugInfoNone %3
            OpSwitch %3 %4 7 %4
            """);
    ModuleEditor editor = module.edit();
    for (Instruction each : module.instructions()) {
      List<Operand> operands = new ArrayList<>();
      each.resultType().ifPresent(operands::add);
      each.result().ifPresent(operands::add);
      operands.addAll(each.operands());
      editor.replace(each, each.op(), operands.toArray(new Operand[0]));
    }
    assertThat(editor.build()).isEqualTo(module);
  }

  @Test
  void operandsAreCheckedAgainstOldAndNewDefinitions() {
    Id real = first(Op.TypeFloat).result().orElseThrow();
    Instruction place = first(Op.ExtInst);
    ModuleEditor editor = kernel.edit();
    Id wide = editor.newId();
    Id value = editor.newId();
    Id set = editor.newId();
    Id result = editor.newId();
    editor.add(Op.TypeInt, wide, Operand.of(64), Operand.of(0));
    editor.add(Op.Constant, wide, value, Operand.of(1L));
    editor.add(Op.ExtInstImport, set, Operand.of("GLSL.std.450"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> editor.add(Op.Constant, real, result, Operand.of(2.0)))
        .withMessage("OpConstant needs a 32-bit literal where it was given a long or a double");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> editor.insertAfter(place, Op.Switch, value, set, Operand.of(1), set))
        .withMessageContaining("needs a 64-bit literal");
    Operand root = Operand.of(GlslStd450.Sqrt.value());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> editor.insertAfter(place, Op.ExtInst, real, result, set, root))
        .withMessageContaining("also needs an id");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> editor.add(Op.ExtInst, real, result, set, root, value))
        .withMessageContaining("part of a function");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> editor.add(Op.Variable, real, result, Operand.of(StorageClass.Function)))
        .withMessageContaining("part of a function");
  }

  @Test
  void misuseIsRefused() {
    ModuleEditor editor = kernel.edit();
    Instruction foreign = Samples.assemble(Samples.KERNEL).instructions().getFirst();
    assertThatIllegalArgumentException().isThrownBy(() -> editor.remove(foreign));
    assertThatIllegalArgumentException().isThrownBy(() -> editor.add(Op.Return));
    assertThatIllegalArgumentException().isThrownBy(() -> editor.add(Op.TypeBool));
    assertThatIllegalArgumentException().isThrownBy(() -> editor.add(Op.TypeBool, new Id(500)));
    assertThatExceptionOfType(BinaryException.class)
        .isThrownBy(editor.add(Op.TypeBool, new Id(1))::build)
        .withMessageContaining("already defined");
  }
}
