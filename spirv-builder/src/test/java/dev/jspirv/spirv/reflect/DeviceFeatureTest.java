package dev.jspirv.spirv.reflect;

import static dev.jspirv.spirv.reflect.Samples.module;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.text.Assembler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceFeatureTest {
  private static String needs(SpirvModule module) {
    return DeviceFeature.neededBy(module).toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Shader                  | []
          StorageBuffer8BitAccess | [storageBuffer8BitAccess]
          GroupNonUniformBallot   | [subgroupBasic, subgroupBallot]
          VariablePointers        | [variablePointersStorageBuffer, variablePointers]
          Int64Atomics            | [shaderInt64, shaderBufferInt64Atomics]
          """)
  void capabilitiesNeedTheirFeaturesAndThoseThatTheyImply(String capability, String expected) {
    SpirvModule module = Assembler.standard().assemble("OpCapability " + capability);
    assertThat(needs(module)).isEqualTo(expected);
    assertThat(DeviceFeature.uncoveredCapabilities(module)).isEmpty();
  }

  @Test
  void otherCapabilitiesAreNamedAsUncovered() {
    SpirvModule module = Assembler.standard().assemble("OpCapability Kernel OpCapability Int8");
    assertThat(DeviceFeature.uncoveredCapabilities(module)).containsExactly(Capability.Kernel);
  }

  @ParameterizedTest
  @CsvSource({
    "Workgroup, OpTypeInt 64 0, OpAtomicIAdd, [shaderSharedInt64Atomics]",
    "StorageBuffer, OpTypeInt 64 0, OpAtomicUMax, [shaderBufferInt64Atomics]",
    "StorageBuffer, OpTypeInt 32 1, OpAtomicIAdd, []",
    "Workgroup, OpTypeFloat 64, OpAtomicFAddEXT, [shaderSharedFloat64AtomicAdd]",
    "StorageBuffer, OpTypeFloat 64, OpAtomicExchange, [shaderBufferFloat64Atomics]",
    "StorageBuffer, OpTypeFloat 16, OpAtomicFMinEXT, [shaderBufferFloat16AtomicMinMax]"
  })
  void atomicsNeedTheFeatureOfTheirTypeAndMemory(
      String storage, String type, String op, String expected) {
    String declarations =
        "%t = TYPE\n%p = OpTypePointer CLASS %t\n%v = OpVariable %p CLASS\n%n = OpConstantNull %t\n";
    SpirvModule module =
        module(
            "",
            declarations.replace("TYPE", type).replace("CLASS", storage),
            "%old = " + op + " %t %v %one %zero %n\n");
    assertThat(needs(module)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Uniform, 16, 48, []",
    "Uniform, 4, 16, [uniformBufferStandardLayout]",
    "StorageBuffer, 4, 16, []",
    "StorageBuffer, 4, 20, []",
    "StorageBuffer, 4, 12, [scalarBlockLayout]"
  })
  void layoutsNeedTheLoosestRulesThatTheyUse(
      String storage, int stride, int vectorOffset, String expected) {
    SpirvModule module =
        module(
            "OpDecorate %%array ArrayStride %d\nOpMemberDecorate %%block 1 Offset %d\n"
                .formatted(stride, vectorOffset),
            """
            %array = OpTypeArray %uint %three
            %block = OpTypeStruct %array %uint3
            %p = OpTypePointer CLASS %block
            %v = OpVariable %p CLASS
            """
                .replace("CLASS", storage),
            "");
    assertThat(needs(module)).isEqualTo(expected);
  }

  @Test
  void executionModesAndInitializersNeedFeatures() {
    SpirvModule module =
        module(
            "OpExecutionModeId %main LocalSizeId %one %one %one\n"
                + "OpExecutionMode %main DenormPreserve 32\n",
            "%p = OpTypePointer Workgroup %uint\n%v = OpVariable %p Workgroup %zero\n", "");
    assertThat(needs(module))
        .isEqualTo(
            "[shaderZeroInitializeWorkgroupMemory, maintenance4, shaderDenormPreserveFloat32]");
  }
}
