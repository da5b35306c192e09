package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.internal.table.Stage;
import java.util.List;

/** What makes a function an entry point: its stage, and its interface to the pipeline there. */
public sealed interface StageInterface {
  Stage stage();

  /** A kernel. Each of the three extents is a constant or a specialization constant. */
  record Compute(List<Node> workgroupSize) implements StageInterface {
    @Override
    public Stage stage() {
      return Stage.COMPUTE;
    }

    public boolean isSpecialized() {
      for (Node extent : workgroupSize) {
        if (!extent.isConstant()) return true;
      }
      return false;
    }
  }

  /**
   * A vertex or a fragment shader.
   *
   * @param located its inputs and outputs other than built-ins, which its body adds as it is built
   */
  record Shader(Stage stage, List<Node> located) implements StageInterface {}
}
