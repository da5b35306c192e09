package dev.jspirv.ir.internal.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StageTest {
  private final TreeBuilder builder = new TreeBuilder();

  @Test
  void whatAStageForbidsIsRefusedAtTheCallThatBringsItIn() {
    FunctionTree inner =
        builder.function(
            new FunctionTree("inner", null, null),
            List.of(),
            cursor -> cursor.requireStage("an operation of no stage", Set.of()));
    FunctionTree outer =
        builder.function(
            new FunctionTree("outer", null, null),
            List.of(),
            cursor -> new CallBuilder(cursor, inner, 0).add());
    assertThat(outer.stages).isEmpty();
    assertThatThrownBy(
            () ->
                builder.entryPoints.compute(
                    "main",
                    Collections.nCopies(3, ConstantNodes.index(1)),
                    cursor -> new CallBuilder(cursor, outer, 0).add()))
        .isInstanceOf(IrException.class)
        .hasMessage("outer: expected an entry point of the stages [], given COMPUTE");
  }
}
