package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.emit.ComputeStage;
import dev.jspirv.frontend.internal.emit.Emitter;

/** What only the code of a compute stage has. */
public record ComputeInvocation(BuiltInIds ids, WorkgroupBarriers barriers, boolean isLoop) {
  public static ComputeInvocation of(Emitter emit, ComputeStage stage) {
    return new ComputeInvocation(
        new BuiltInIds(emit, stage.workgroupSize()),
        new WorkgroupBarriers(emit, stage),
        stage.isLoop());
  }
}
