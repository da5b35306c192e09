package dev.jspirv.spirv;

import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.spirv.text.Disassembler.Option;
import java.util.Arrays;

/** A small valid module, and short ways to and from text. */
public final class Samples {
  public static final String KERNEL =
      """
      ; Version: 1.3
      OpCapability Shader
      %glsl = OpExtInstImport "GLSL.std.450"
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main"
      OpExecutionMode %main LocalSize 64 1 1
      %file = OpString "kernel.comp"
      OpSource GLSL 450 %file
      OpName %main "main"
      OpDecorate %size SpecId 0
      %void = OpTypeVoid
      %float = OpTypeFloat 32
      %bool = OpTypeBool
      %action = OpTypeFunction %void
      %size = OpSpecConstant %float 1.5
      %main = OpFunction %void None %action
      %entry = OpLabel
      OpLine %file 3 1
      %root = OpExtInst %float %glsl Sqrt %size
      %less = OpFOrdLessThan %bool %root %size
      OpSelectionMerge %end None
      OpBranchConditional %less %then %end
      %then = OpLabel
      OpBranch %end
      %end = OpLabel
      OpReturn
      OpFunctionEnd
      """;

  private Samples() {}

  public static SpirvModule assemble(String text) {
    return Assembler.standard().assemble(text);
  }

  /** With friendly names, and no header or indentation. */
  public static String text(SpirvModule module) {
    return Disassembler.standard().with(Option.NO_HEADER, Option.NO_INDENT).disassemble(module);
  }

  /** A header with this bound, and then the words. */
  public static int[] words(int bound, int... body) {
    int[] words = Arrays.copyOf(new int[] {0x07230203, 0x10300, 0, bound}, 5 + body.length);
    System.arraycopy(body, 0, words, 5, body.length);
    return words;
  }
}
