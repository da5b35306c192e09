package dev.jspirv.ir.internal.table;

import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.Set;

/** A stage of the pipeline, which an entry point runs in. */
public enum Stage {
  COMPUTE(ExecutionModel.GLCompute);

  /** For what every stage allows. */
  public static final Set<Stage> ALL = Set.of(values());

  /** For what concerns a workgroup: its memory, its barriers and its ids. */
  public static final Set<Stage> WITH_WORKGROUPS = Set.of(COMPUTE);

  private final ExecutionModel model;

  Stage(ExecutionModel model) {
    this.model = model;
  }

  public ExecutionModel model() {
    return model;
  }
}
