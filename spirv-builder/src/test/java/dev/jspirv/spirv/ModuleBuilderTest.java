package dev.jspirv.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.grammar.AddressingModel;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.LinkageType;
import dev.jspirv.spirv.grammar.MemoryAccess;
import dev.jspirv.spirv.grammar.MemoryModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.ShaderDebugInfo;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleBuilderTest {
  private final ModuleBuilder b = new ModuleBuilder(TargetEnv.VULKAN_1_1);
  private final Id uint = b.typeInt(32, 0);

  private Id openFunction() {
    return b.function(b.typeVoid(), Set.of(), b.typeFunction(b.typeVoid()));
  }

  private String finish() {
    b.returnVoid();
    b.functionEnd();
    return Samples.text(b.build());
  }

  private void link(Id function, String name, LinkageType type) {
    b.decorate(function, Decoration.LinkageAttributes, Operand.of(name), Operand.of(type));
  }

  @Test
  void aLinkageModuleWithNoEntryPointIsWrittenInLogicalOrder(@TempDir Path folder)
      throws IOException {
    Id caller = openFunction();
    b.label();
    Id callee = b.newId();
    b.functionCall(b.typeVoid(), callee);
    Id local = b.variable(b.typePointer(StorageClass.Function, uint), StorageClass.Function);
    b.store(local, b.constant(uint, 7), Set.of(MemoryAccess.Aligned), Operand.of(4));
    b.name(local, "local");
    b.returnVoid();
    b.functionEnd();
    Id type = b.typeFunction(b.typeVoid());
    Id nothing = b.typeVoid();
    b.defining(callee).function(nothing, Set.of(), type);
    b.functionEnd();
    link(caller, "caller", LinkageType.Export);
    link(callee, "callee", LinkageType.Import);
    b.memoryModel(AddressingModel.Logical, MemoryModel.GLSL450);
    b.capability(Capability.Shader);
    b.capability(Capability.Linkage);
    b.capability(Capability.Shader);

    assertThat(Samples.text(b.build()))
        .isEqualTo(
            """
            OpCapability Shader
            OpCapability Linkage
            OpMemoryModel Logical GLSL450
            OpName %local "local"
            OpDecorate %4 LinkageAttributes "caller" Export
            OpDecorate %6 LinkageAttributes "callee" Import
            %uint = OpTypeInt 32 0
            %void = OpTypeVoid
            %3 = OpTypeFunction %void
            %_ptr_Function_uint = OpTypePointer Function %uint
            %uint_7 = OpConstant %uint 7
            %6 = OpFunction %void None %3
            OpFunctionEnd
            %4 = OpFunction %void None %3
            %5 = OpLabel
            %local = OpVariable %_ptr_Function_uint Function
            %7 = OpFunctionCall %void %6
            OpStore %local %uint_7 Aligned 4
            OpReturn
            OpFunctionEnd
            """);
    b.build().write(folder.resolve("a.spv"));
    Outcome.of(Prerequisites.tool("spirv-val"), folder.resolve("a.spv")).orThrow();
  }

  @Test
  void variablesGoToTheStartOfTheirOwnFunction() {
    Id pointer = b.typePointer(StorageClass.Function, uint);
    List<List<Id>> variables = new ArrayList<>();
    for (int count : new int[] {0, 3, 0, 40_000, 1, 0}) {
      openFunction();
      b.label();
      variables.add(new ArrayList<>());
      for (int i = 0; i < count; i++) {
        variables.getLast().add(b.variable(pointer, StorageClass.Function));
        b.nop();
      }
      b.returnVoid();
      b.functionEnd();
    }
    List<SpirvFunction> functions = SpirvModule.parse(b.build().words()).functions();
    for (int i = 0; i < variables.size(); i++) {
      List<Instruction> code = functions.get(i).blocks().getFirst().instructions();
      int count = variables.get(i).size();
      assertThat(code.size()).isEqualTo(2 * count + 1);
      assertThat(code.stream().limit(count).map(each -> each.result().orElseThrow()).toList())
          .isEqualTo(variables.get(i));
    }
  }

  @Test
  void structsAlikeButForOffsetsGetTwoIdsAndAnIntAskedTwiceGetsOne() {
    Id first = b.typeStruct(uint);
    Id second = b.typeStruct(uint);
    b.memberDecorate(first, 0, Decoration.Offset, 0);
    b.memberDecorate(second, 0, Decoration.Offset, 16);
    assertThat(first).isNotEqualTo(second);
    assertThat(b.typeInt(32, 1)).isEqualTo(b.typeInt(32, 1)).isNotEqualTo(uint);
  }

  @Test
  void anArrayWithAStrideIsNeverShared() {
    Id laidOut = b.typeRuntimeArray(uint);
    b.decorate(laidOut, Decoration.ArrayStride, 4);
    Id plain = b.typeRuntimeArray(uint);
    assertThat(plain).isNotEqualTo(laidOut).isEqualTo(b.typeRuntimeArray(uint));
    assertThatIllegalStateException()
        .isThrownBy(() -> b.decorate(plain, Decoration.ArrayStride, 8))
        .withMessageContaining("distinct()");
    assertThat(b.distinct().typeRuntimeArray(uint)).isNotIn(laidOut, plain);
  }

  @Test
  void aStringThatUtf8CannotHoldIsRefused() {
    String pair = Character.toString(0x1F600);
    b.name(uint, pair);
    assertThat(Samples.text(b.build())).contains(pair);
    for (String half : List.of(pair.substring(0, 1), pair.substring(1) + "x")) {
      assertThatThrownBy(() -> b.name(uint, half)).hasMessageContaining("half a surrogate pair");
    }
  }

  @Test
  void constantsAreInternedByTheirBits() {
    Id real = b.typeFloat(32);
    assertThat(b.constant(real, 1)).isEqualTo(b.constantBits(real, 0x3F800000));
    assertThat(b.constant(real, 0.0)).isNotEqualTo(b.constant(real, -0.0));
    assertThat(b.constantBits(real, 0x7FC00001)).isNotEqualTo(b.constantBits(real, 0x7FC00002));
    assertThat(b.constant(uint, -1)).isEqualTo(b.constant(uint, 0xFFFFFFFFL));
    assertThat(b.specConstant(uint, 1)).isNotEqualTo(b.specConstant(uint, 1));
    List<Id> many = new ArrayList<>();
    for (int i = 0; i < 50_000; i++) many.add(b.constant(uint, i));
    for (int i = 0; i < 50_000; i++) assertThat(b.constant(uint, i)).isEqualTo(many.get(i));
  }

  @Test
  void literalsTakeTheWidthAndSignOfTheirType() {
    b.constant(b.typeInt(16, 1), 0xFFFF);
    b.constant(b.typeInt(16, 0), -1);
    b.constant(b.typeFloat(64), 0.1);
    // Just above halfway between two halves: rounding through a float would go down.
    b.constant(b.typeFloat(16), 1 + 0x1p-11 + 0x1p-40);
    Id wide = b.constant(b.typeInt(64, 1), -2);
    openFunction();
    b.label();
    Id end = b.newId();
    b.switchOn(b.iAdd(b.typeInt(64, 1), wide, wide), end, List.of(new SwitchCase(1L << 32, end)));
    b.label(end);
    assertThat(finish())
        .contains("%short -1\n", "%ushort 65535\n", "%long -2\n", " 4294967296 %")
        .contains("%double 0.10000000000000001\n", "%half 0x1.004p+0\n");
    assertThatIllegalArgumentException().isThrownBy(() -> b.constant(uint, 1L << 32));
    assertThatIllegalArgumentException().isThrownBy(() -> b.constant(uint, 1.5));
    assertThatIllegalArgumentException().isThrownBy(() -> b.constant(b.typeBool(), 1));
  }

  @Test
  void casesTakeTheWidthAndSignOfTheirSelector() {
    Id unsigned = b.constant(b.typeInt(16, 0), 1);
    Id signed = b.constant(b.typeInt(8, 1), 1);
    Id huge = b.undef(b.typeInt(128, 0));
    openFunction();
    b.label();
    Id next = b.newId();
    Id end = b.newId();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.switchOn(unsigned, end, List.of(new SwitchCase(70_000, end))))
        .withMessage("70000 does not fit 16 bits");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.switchOn(huge, end, List.of(new SwitchCase(1, end))))
        .withMessageContaining("more than 64 bits");
    b.switchOn(unsigned, end, List.of(new SwitchCase(-1, next)));
    b.label(next);
    b.switchOn(signed, end, List.of(new SwitchCase(0xFE, end)));
    b.label(end);
    assertThat(finish()).contains(" 65535 " + next, " -2 " + end);
  }

  @Test
  void aLiteralOfTheWrongWidthIsRefusedAtTheCall() {
    Id wide = b.typeInt(64, 0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.emitValue(Op.Constant, wide, Operand.of(1)))
        .withMessage("OpConstant needs a 64-bit literal where it was given an int or a float");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.emitValue(Op.SpecConstant, b.typeFloat(32), Operand.of(1.0)))
        .withMessageContaining("needs a 32-bit literal");
    Id one = b.emitValue(Op.Constant, wide, Operand.of(1L));
    openFunction();
    b.label();
    Id end = b.newId();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.emit(Op.Switch, one, end, Operand.of(7), end))
        .withMessageContaining("needs a 64-bit literal");
    b.emit(Op.Switch, one, end, Operand.of(7L), end);
    b.label(end);
    assertThat(finish()).contains("OpSwitch %ulong_1 " + end + " 7 " + end);
  }

  @Test
  void rawOperandsCannotMakeAModuleThatIsUnsafeToWalk() {
    b.emit(Op.Capability, new Operand.Raw(999_999));
    assertThat(Samples.text(b.build())).contains("OpCapability !999999");
    b.emit(Op.Name, uint, new Operand.Raw(0x41414141));
    assertThatThrownBy(b::build)
        .isInstanceOf(BinaryException.class)
        .hasMessageContaining("unterminated string");
  }

  @Test
  void aSharedPointerTypeTakesOneStride() {
    Id pointer = b.typePointer(StorageClass.StorageBuffer, uint);
    b.decorate(pointer, Decoration.ArrayStride, 4);
    assertThat(b.typePointer(StorageClass.StorageBuffer, uint)).isEqualTo(pointer);
    assertThatIllegalStateException()
        .isThrownBy(() -> b.decorate(pointer, Decoration.ArrayStride, 16))
        .withMessageContaining("distinct()");
    Id other = b.distinct().typePointer(StorageClass.StorageBuffer, uint);
    b.decorate(other, Decoration.ArrayStride, 16);
    assertThat(Samples.text(b.build())).containsOnlyOnce("ArrayStride 16");
  }

  @Test
  void aForwardReferenceMustBeDefinedOnce() {
    b.newId();
    Id later = b.newId();
    b.name(later, "later");
    assertThatIllegalStateException().isThrownBy(b::build).withMessageContaining("%3 is used");
    b.defining(later).typeBool();
    assertThat(Samples.text(b.build())).contains("%later = OpTypeBool");
    assertThatIllegalArgumentException().isThrownBy(() -> b.defining(later));
    assertThatIllegalArgumentException().isThrownBy(() -> b.name(new Id(99), "foreign"));
  }

  @Test
  void aTypeMadeOfItselfIsRefused() {
    Id self = b.newId();
    b.defining(self).typeStruct(self);
    assertThatThrownBy(b::build).isInstanceOf(SpirvException.class).hasMessageContaining("cyclic");
  }

  @Test
  void misplacedInstructionsThrowAtTheCallAndAddNothing() {
    Id one = b.constant(uint, 1);
    assertThatIllegalStateException()
        .isThrownBy(() -> b.iAdd(uint, one, one))
        .withMessageContaining("outside a block");
    openFunction();
    assertThatIllegalStateException().isThrownBy(b::nop).withMessageContaining("no block yet");
    b.label();
    assertThatIllegalStateException().isThrownBy(b::label).withMessageContaining("no terminator");
    assertThatIllegalStateException()
        .isThrownBy(b::functionEnd)
        .withMessageContaining("no terminator");
    assertThatIllegalStateException().isThrownBy(b::build);
    assertThatIllegalStateException().isThrownBy(this::openFunction);
    assertThatIllegalStateException().isThrownBy(() -> b.functionParameter(uint));
    Id end = b.newId();
    b.selectionMerge(end, Set.of());
    assertThatIllegalStateException().isThrownBy(b::nop).withMessageContaining("branch next");
    b.branch(end);
    assertThatIllegalStateException()
        .isThrownBy(b::returnVoid)
        .withMessageContaining("already has its terminator");
    b.label(end);
    assertThat(finish()).doesNotContain("OpIAdd", "OpNop").containsOnlyOnce("OpReturn");
  }

  @Test
  void operandsAreCheckedAgainstTheGrammar() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.decorate(uint, Decoration.Binding))
        .withMessage("OpDecorate also needs a literal integer");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.decorate(uint, Decoration.BuiltIn, 28))
        .withMessageContaining("needs a BuiltIn");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.decorate(uint, Decoration.Block, BuiltIn.Position));
    assertThatIllegalArgumentException().isThrownBy(() -> b.extInst(uint, GlslStd450.UMin, uint));
    assertThatIllegalArgumentException().isThrownBy(() -> b.specConstantOp(uint, Op.Load, uint));
    assertThatIllegalArgumentException().isThrownBy(() -> b.emitValue(Op.IAdd, uint, uint));
    assertThatIllegalArgumentException().isThrownBy(() -> b.emit(Op.Unknown));
    assertThatIllegalArgumentException().isThrownBy(() -> b.name(uint, "a\0b"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.name(uint, "x".repeat(300_000)))
        .withMessageContaining("65535");
  }

  @Test
  void anExtendedInstructionImportsItsSetAndGoesWhereItBelongs() {
    Id one = b.constant(uint, 1);
    openFunction();
    b.label();
    Id least = b.newId();
    assertThat(b.defining(least).extInst(uint, GlslStd450.UMin, one, one)).isEqualTo(least);
    b.extInst(uint, GlslStd450.UMax, List.of(one, least));
    b.extInst(b.typeVoid(), ShaderDebugInfo.DebugInfoNone);
    b.extInst(b.typeVoid(), ShaderDebugInfo.DebugNoScope);
    assertThat(finish())
        .containsOnlyOnce("\"GLSL.std.450\"")
        .containsSubsequence("DebugInfoNone", "OpLabel", "UMin", "UMax", "DebugNoScope");
  }

  @Test
  void callsAmongTheArgumentsLeaveAChosenIdAlone() {
    openFunction();
    b.label();
    Id next = b.newId();
    ModuleBuilder once = b.defining(next);
    assertThat(once.iAdd(b.typeInt(32, 0), b.constant(uint, 1), b.constant(uint, 2)))
        .isEqualTo(next);
    assertThatIllegalArgumentException().isThrownBy(once::typeBool);
    assertThatIllegalStateException().isThrownBy(() -> b.distinct().returnVoid());
    Id shared = b.typeArray(uint, b.constant(uint, 4));
    assertThat(b.distinct().typeArray(uint, b.constant(uint, 4))).isNotEqualTo(shared);
    assertThat(finish()).contains(next + " = OpIAdd %uint %uint_1 %uint_2");
  }
}
