package dev.jspirv.spirv.internal.abi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.internal.abi.FaultTable.Frame;
import dev.jspirv.spirv.internal.abi.FaultTable.Site;
import dev.jspirv.spirv.text.Assembler;
import java.util.List;
import org.junit.jupiter.api.Test;

class FaultTableTest {
  private static final List<Frame> CALLS =
      List.of(new Frame("a.Util", "pick", "Util.java", 7), new Frame("a.K", "run", "K.java", 12));
  private static final FaultTable TABLE =
      new FaultTable(
          List.of(
              new Site("java.lang.ArrayIndexOutOfBoundsException", "Index {0} of {1}", CALLS),
              new Site("java.io.FileOutputStream", "50%7C | %\0 é", List.of()),
              new Site("java.lang.AssertionError", "", CALLS)));

  private static SpirvModule carrying(List<String> strings) {
    StringBuilder text = new StringBuilder("%other = OpString \"K.java\"\n");
    for (int i = 0; i < strings.size(); i++) {
      text.append("%s" + i + " = OpString \"" + strings.get(i) + "\"\n");
    }
    return Assembler.standard().assemble(text.toString());
  }

  @Test
  void aTableSurvivesAModuleInAnyOrder() {
    assertThat(FaultTable.of(carrying(TABLE.encode().reversed()))).isEqualTo(TABLE);
  }

  @Test
  void aFaultIsThrownAsJavaWouldWithItsCalls() {
    assertThat(TABLE.read(new int[FaultTable.WORDS])).isEmpty();
    assertThatThrownBy(TABLE.read(new int[] {1, 4, 5, 6, -1, 10}).orElseThrow()::raise)
        .isInstanceOf(ArrayIndexOutOfBoundsException.class)
        .hasMessage("Util.java:7: Index -1 of 10, in invocation (4, 5, 6)")
        .satisfies(e -> assertThat(e.getStackTrace()[1]).hasToString("a.K.run(K.java:12)"));
    assertThatThrownBy(TABLE.read(new int[] {3, 0, 0, 0, 0, 0}).orElseThrow()::raise)
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void noClassIsMadeFromItsNameAndNoFaultIsDropped() {
    assertThatThrownBy(TABLE.read(new int[] {2, 0, 0, 0, 0, 0}).orElseThrow()::raise)
        .isExactlyInstanceOf(RuntimeException.class)
        .hasMessageContaining("java.io.FileOutputStream");
    assertThatThrownBy(TABLE.read(new int[] {99, 0, 0, 0, 0, 0}).orElseThrow()::raise)
        .hasMessageContaining("check 98 failed");
  }

  @Test
  void aLaterOrBrokenTableIsRefused() {
    for (String string :
        List.of("jspirv.fault/2|0|E|m", "jspirv.fault/1|1|E|m", "jspirv.fault/1|0|E|m|half")) {
      assertThatThrownBy(() -> FaultTable.of(carrying(List.of(string))))
          .isInstanceOf(SpirvException.class)
          .hasMessageContaining("fault table");
    }
  }
}
