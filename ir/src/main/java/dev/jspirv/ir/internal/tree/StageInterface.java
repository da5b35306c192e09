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
}
