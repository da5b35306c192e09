package dev.jspirv.spirv.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.text.Assembler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatEncodingTest {
  private static Reflection bufferOfPairs(String type) {
    return Reflection.of(
        Assembler.standard()
            .assemble(
                """
                OpCapability Shader OpMemoryModel Logical GLSL450
                OpDecorate %buffer Binding 0
                TYPE
                %pair = OpTypeVector %real 2 %pairs = OpTypeRuntimeArray %pair
                %block = OpTypeStruct %pairs %pointer = OpTypePointer StorageBuffer %block
                %buffer = OpVariable %pointer StorageBuffer
                """
                    .replace("TYPE", type)));
  }

  @ParameterizedTest
  @CsvSource({
    "16, FLOAT, f16x2[], 4",
    "16 BFloat16KHR, BFLOAT, bf16x2[], 4",
    "8 Float8E4M3EXT, FLOAT_E4M3, f8e4m3x2[], 2",
    "8 Float8E5M2EXT, FLOAT_E5M2, f8e5m2x2[], 2"
  })
  void eachEncodingIsAKindOfItsOwn(
      String type, DataType.Scalar.Kind kind, String name, int stride) {
    DataType.RuntimeArray pairs =
        bufferOfPairs("%real = OpTypeFloat " + type)
            .bindings()
            .getFirst()
            .runtimeArray()
            .orElseThrow();
    assertThat(((DataType.Vector) pairs.element()).component().kind()).isEqualTo(kind);
    assertThat(pairs.describe()).isEqualTo(name);
    assertThat(pairs.stride()).isEqualTo(stride);
  }

  @Test
  void anUnknownEncodingIsNotTakenForIeee() {
    assertThatThrownBy(() -> bufferOfPairs("OpUnknown(22, 4) %real 16 77"))
        .isInstanceOf(SpirvException.class)
        .hasMessageContaining("no float of 16 bits has the encoding 77");
  }
}
