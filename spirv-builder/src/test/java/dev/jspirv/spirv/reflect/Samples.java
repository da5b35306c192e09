package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Assembler;

/** Small modules around the lines that a test is about. */
final class Samples {
  private Samples() {}

  static SpirvModule module(String header, String declarations, String body) {
    return module(header, declarations, body, "");
  }

  static SpirvModule module(String header, String declarations, String body, String functions) {
    return Assembler.standard()
        .assemble(
            """
            OpCapability Shader
            OpMemoryModel Logical GLSL450
            OpEntryPoint GLCompute %main "main"
            """
                + header
                + """
                %void = OpTypeVoid
                %procedure = OpTypeFunction %void
                %bool = OpTypeBool
                %uint = OpTypeInt 32 0
                %float = OpTypeFloat 32
                %uint3 = OpTypeVector %uint 3
                %zero = OpConstant %uint 0
                %one = OpConstant %uint 1
                %three = OpConstant %uint 3
                """
                + declarations
                + "%main = OpFunction %void None %procedure\n%entry = OpLabel\n"
                + body
                + "OpReturn\nOpFunctionEnd\n"
                + functions);
  }
}
