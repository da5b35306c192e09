package dev.jspirv.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.LinkageType;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The builders that an editor gives. spirv-val judges what they write. */
class EditorBuilderTest {
  private static final String MODULE =
      """
      ; Version: 1.3
      OpCapability Shader
      %glsl = OpExtInstImport "GLSL.std.450"
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main"
      OpDecorate %strided ArrayStride 8
      OpDecorate %size BuiltIn WorkgroupSize
      %void = OpTypeVoid
      %float = OpTypeFloat 32
      %pair = OpTypeStruct %float
      %uint = OpTypeInt 32 0
      %one = OpConstant %uint 1
      %half = OpConstant %float 0.5
      %strided = OpTypeArray %float %one
      %plain = OpTypeArray %uint %one
      %uint3 = OpTypeVector %uint 3
      %size = OpConstantComposite %uint3 %one %one %one
      %action = OpTypeFunction %void
      %main = OpFunction %void None %action
      %entry = OpLabel
      OpBranch %next
      %next = OpLabel
      %sum = OpFAdd %float %half %half
      %root = OpExtInst %float %glsl Sqrt %sum
      OpReturn
      OpFunctionEnd
      """;

  @TempDir Path folder;

  private final SpirvModule module = Samples.assemble(MODULE);
  private final ModuleEditor editor = module.edit();
  private final View.Binary sum = new View.Binary(first(Op.FAdd));
  private final Id real = sum.resultType();

  @Test
  void whatTheModuleHasIsNotDeclaredAgain() {
    ModuleBuilder b = editor.before(sum.instruction());
    b.capability(Capability.Shader);
    assertThat(b.typeFloat(32)).isEqualTo(real);
    assertThat(b.constant(real, 0.5)).isEqualTo(sum.operand1());
    Id uint = b.typeInt(32, 0);
    b.typeArray(uint, b.constant(uint, 1));
    b.extInstImport("GLSL.std.450");
    assertThat(editor.build()).isEqualTo(module);
  }

  @Test
  void codeGoesAtItsPlaceAndDeclarationsInTheirSections() throws IOException {
    ModuleBuilder b = editor.replacing(sum.instruction());
    b.capability(Capability.Float64);
    Id wide = b.typeFloat(64);
    Id cell = b.variable(b.typePointer(StorageClass.Function, wide), StorageClass.Function);
    b.name(cell, "cell");
    b.store(cell, b.extInst(wide, GlslStd450.Floor, b.constant(wide, 2.5)));
    b.defining(sum.result()).fConvert(real, b.load(wide, cell));
    editor.after(sum.instruction()).fNegate(real, sum.result());
    editor.before(sum.instruction()).fNegate(wide, editor.atEnd().constant(wide, 2.5));

    SpirvModule edited = valid();
    assertThat(edited.section(Section.FUNCTIONS))
        .extracting(instruction -> instruction.op().name())
        .containsExactly(
            ("Function Label Variable Branch Label FNegate ExtInst Store Load FConvert FNegate"
                    + " ExtInst Return FunctionEnd")
                .split(" "));
    assertThat(Samples.text(edited)).containsOnlyOnce("OpConstant %double 2.5");
  }

  @Test
  void wholeFunctionsAreAddedAndCalled() throws IOException {
    ModuleBuilder b = editor.atEnd();
    b.capability(Capability.Linkage);
    Id type = b.typeFunction(real, real);
    Id imported = b.function(real, Set.of(), type);
    b.functionParameter(real);
    b.functionEnd();
    b.decorate(
        imported, Decoration.LinkageAttributes, Operand.of("f"), Operand.of(LinkageType.Import));
    Id twice = b.function(real, Set.of(), type);
    Id x = b.functionParameter(real);
    b.label();
    assertThatIllegalStateException().isThrownBy(editor::build).withMessageContaining("terminator");
    b.returnValue(b.fAdd(real, x, b.functionCall(real, imported, x)));
    b.functionEnd();
    Id call = editor.before(sum.instruction()).functionCall(real, twice, sum.operand1());
    editor.substitute(sum.instruction(), sum.operand1(), call);

    SpirvModule edited = valid();
    assertThat(edited.functions())
        .extracting(SpirvFunction::id)
        .startsWith(imported)
        .endsWith(twice);
    assertThat(edited.definition(sum.result()).orElseThrow().operands())
        .containsExactly(call, call);
  }

  @Test
  void aTwinThatComesLaterMovesUp() throws IOException {
    View.OpTypeStruct pair = new View.OpTypeStruct(first(Op.TypeStruct));
    Id added = editor.atEnd().typeInt(32, 1);
    ModuleBuilder b = editor.replacing(pair.instruction());
    Id uint = b.typeInt(32, 0);
    b.defining(pair.result()).typeStruct(real, uint, b.typeInt(32, 1));
    assertThat(new View.OpTypeStruct(valid().definition(pair.result()).orElseThrow()).memberTypes())
        .containsExactly(real, first(Op.TypeInt).result().orElseThrow(), added);
  }

  @Test
  void whatIsDecoratedOrRemovedIsNotHandedOut() throws IOException {
    ModuleBuilder b = editor.atEnd();
    Id uint = b.typeInt(32, 0);
    Id one = b.constant(uint, 1);
    Id array = b.typeArray(real, one);
    b.decorate(array, Decoration.ArrayStride, 4);
    Id ones = b.constantComposite(b.typeVector(uint, 3), one, one, one);
    assertThat(List.of(array, ones)).allMatch(id -> module.definition(id).isEmpty());
    assertThat(b.typeArray(real, one)).isNotEqualTo(array);

    Id plain = b.typeArray(uint, one);
    assertThatIllegalStateException()
        .isThrownBy(() -> b.decorate(plain, Decoration.ArrayStride, 4))
        .withMessageContaining("distinct()");
    editor.remove(module.definition(plain).orElseThrow());
    assertThat(b.typeArray(uint, one)).isNotEqualTo(plain);
    valid();
  }

  @Test
  void aTypeAddedByItsOpcodeIsFound() {
    Id bool = editor.newId();
    assertThat(editor.add(Op.TypeBool, bool).atEnd().typeBool()).isEqualTo(bool);
  }

  @Test
  void substitutionTouchesIdsAlone() {
    SpirvModule extract = Samples.assemble("%1 = OpCompositeInsert %2 %3 %4 3 4 1");
    Instruction only = extract.instructions().getFirst();
    SpirvModule swapped =
        extract
            .edit()
            .substitute(only, new Id(3), new Id(4))
            .substitute(only, new Id(4), new Id(3))
            .build();
    assertThat(swapped).isEqualTo(Samples.assemble("%1 = OpCompositeInsert %2 %4 %3 3 4 1"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> extract.edit().substitute(only, new Id(1), new Id(2)));
    assertThatIllegalStateException()
        .isThrownBy(() -> extract.edit().remove(only).substitute(only, new Id(3), new Id(2)));
  }

  @Test
  void aBuilderBuildsTheEditedModuleInItsByteOrder() {
    ModuleBuilder b = SpirvModule.parse(module.toBytes(ByteOrder.BIG_ENDIAN)).edit().atEnd();
    b.generator(7);
    assertThat(b.build().byteOrder()).isEqualTo(ByteOrder.BIG_ENDIAN);
    assertThat(b.build().generator()).isEqualTo(7);
    assertThat(b.build().instructions()).hasSameSizeAs(module.instructions());
  }

  @Test
  void misuseIsRefused() {
    assertThatIllegalStateException().isThrownBy(editor.atEnd()::returnVoid);
    assertThatIllegalStateException().isThrownBy(editor.before(first(Op.TypeVoid))::returnVoid);
    ModuleBuilder b = editor.before(sum.instruction());
    assertThatIllegalArgumentException().isThrownBy(() -> b.defining(sum.result()));
    assertThatIllegalArgumentException().isThrownBy(() -> b.fNegate(real, new Id(500)));
    assertThat(editor.build()).isEqualTo(module);
    b.fNegate(real, editor.newId());
    assertThatIllegalStateException()
        .isThrownBy(editor::build)
        .withMessageContaining("not defined");
  }

  private Instruction first(Op op) {
    return module.instructions().stream().filter(each -> each.op() == op).findFirst().orElseThrow();
  }

  private SpirvModule valid() throws IOException {
    SpirvModule edited = editor.build();
    edited.write(folder.resolve("a.spv"));
    Outcome.of(Prerequisites.tool("spirv-val"), folder.resolve("a.spv")).orThrow();
    return edited;
  }
}
