package dev.jspirv.spirv.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class NulInTextTest {
  private static final String TEXT =
      """
      OpCapability Shader ; a comment
      OpMemoryModel Logical GLSL450
      %file = OpString "a \\"b\\""
      %int = OpTypeInt 32 1
      %one = OpConstant %int -1
      """;

  private static byte[] assemble(String text) {
    return Assembler.standard().assembleToBytes(text.getBytes(StandardCharsets.UTF_8));
  }

  /** One in the first two bytes is the mark of UTF-16, and makes the text unreadable instead. */
  @Test
  void aNulAnywhereInTheTextIsRefusedAtItsLine() {
    for (int at = 0; at < TEXT.strip().length(); at++) {
      String before = TEXT.substring(0, at);
      String text = before + '\0' + TEXT.substring(at);
      var refusal =
          assertThatThrownBy(() -> assemble(text))
              .as("at %d", at)
              .isInstanceOf(AssemblyException.class);
      if (at < 2) continue;
      refusal
          .hasMessageStartingWith((before + "x").lines().count() + ":")
          .hasMessageContaining("NUL character");
    }
  }

  @Test
  void nulsAfterTheTextHideNothing() {
    assertThat(assemble(TEXT + "\0\0\n")).isEqualTo(assemble(TEXT));
    assertThat(assemble(TEXT.strip() + "\0")).isEqualTo(assemble(TEXT));
  }
}
