package dev.jspirv.ir.internal.table;

import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.Set;

/** A stage of the pipeline, which an entry point runs in. */
public enum Stage {
  COMPUTE(ExecutionModel.GLCompute),
  VERTEX(ExecutionModel.Vertex),
  FRAGMENT(ExecutionModel.Fragment);

  /** For what every stage allows. */
  public static final Set<Stage> ALL = Set.of(values());

  /**
   * For what concerns a workgroup: its memory, its barriers, its ids and its subgroups, which
   * Vulkan promises to no other stage.
   */
  public static final Set<Stage> WITH_WORKGROUPS = Set.of(COMPUTE);

  /** For what only a fragment can do: be discarded, or compare notes with its quad. */
  public static final Set<Stage> OF_FRAGMENTS = Set.of(FRAGMENT);

  private final ExecutionModel model;

  Stage(ExecutionModel model) {
    this.model = model;
  }

  public ExecutionModel model() {
    return model;
  }
}
