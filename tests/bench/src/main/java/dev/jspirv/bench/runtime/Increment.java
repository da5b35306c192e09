package dev.jspirv.bench.runtime;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.vulkan.DeviceInts;

/** The least kernel that shows whether it ran: it adds 1 to the first word of a buffer. */
final class Increment {
  static final SpirvModule MODULE =
      Assembler.standard()
          .withTarget(TargetEnv.VULKAN_1_1)
          .assemble(
              """
              OpCapability Shader
              OpMemoryModel Logical GLSL450
              OpEntryPoint GLCompute %main "main"
              OpExecutionMode %main LocalSize 1 1 1
              OpDecorate %Block Block
              OpMemberDecorate %Block 0 Offset 0
              OpDecorate %counter DescriptorSet 0
              OpDecorate %counter Binding 0
              %void = OpTypeVoid
              %procedure = OpTypeFunction %void
              %int = OpTypeInt 32 1
              %zero = OpConstant %int 0
              %one = OpConstant %int 1
              %Block = OpTypeStruct %int
              %toBlock = OpTypePointer StorageBuffer %Block
              %toInt = OpTypePointer StorageBuffer %int
              %counter = OpVariable %toBlock StorageBuffer
              %main = OpFunction %void None %procedure
              %start = OpLabel
              %word = OpAccessChain %toInt %counter %zero
              %old = OpLoad %int %word
              %new = OpIAdd %int %old %one
              OpStore %word %new
              OpReturn
              OpFunctionEnd
              """);

  private Increment() {}

  static void requireCount(DeviceInts counter, long expected) {
    int found = counter.get(0);
    if (found != expected) throw new AssertionError("counted " + found + ", not " + expected);
  }
}
