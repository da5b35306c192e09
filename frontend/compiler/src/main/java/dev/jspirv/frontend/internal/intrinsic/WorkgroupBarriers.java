package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.emit.ComputeStage;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.LoopFuel;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import org.jspecify.annotations.Nullable;

/** Barriers, which an invocation that has stopped at a fault still meets. */
public final class WorkgroupBarriers {
  private final Emitter emit;
  private final Code code;
  private final Memory[] memories;
  private @Nullable StoppedCount stoppedCount;

  WorkgroupBarriers(Emitter emit, ComputeStage stage) {
    this.emit = emit;
    this.code = emit.function().code();
    this.memories = stage.memories().toArray(Memory[]::new);
  }

  void full() {
    barrier(memories);
  }

  void shared() {
    barrier(Memory.WORKGROUP);
  }

  void fence() {
    code.memoryBarrier(Scope.DEVICE, Ordering.ACQUIRE_RELEASE, memories);
  }

  private void barrier(Memory... ordered) {
    FunctionState function = emit.function();
    emit.faults().noteBarrier();
    if (!emit.faults().survives() || function.loops().isEmpty()) {
      code.barrier(Scope.WORKGROUP, ordered);
      return;
    }
    for (FunctionState.EnclosingLoop loop : function.loops()) {
      LoopFuel fuel = loop.fuel();
      if (fuel != null) fuel.refill();
    }
    if (stoppedCount == null) stoppedCount = function.flow().inPrologue(StoppedCount::new);
    stoppedCount.countAtBarrier(ordered);
  }

  /**
   * A loop with a barrier may wait for something that a stopped invocation will never do. So the
   * workgroup counts those, and leaves together once all have stopped; when checked, once any has.
   */
  private final class StoppedCount {
    private final Pointer count = emit.module().ir().workgroup("jspirv.stopped", Type.U32);
    private final Pointer counted = code.variable("counted", Type.BOOL);

    StoppedCount() {
      code.ifThen(code.localIndex().eq(0), () -> count.store(0));
      code.barrier(Scope.WORKGROUP, Memory.WORKGROUP);
    }

    void countAtBarrier(Memory[] ordered) {
      code.ifThen(
          emit.faults().stopped().load().and(counted.load().not()),
          () -> {
            count.atomicAdd(1);
            counted.store(code.bool(true));
          });
      code.barrier(Scope.WORKGROUP, ordered);
      Value seen = count.load();
      code.barrier(Scope.WORKGROUP, Memory.WORKGROUP);
      Value size = code.workgroupSize();
      Value enough = emit.module().checked() ? code.u32(1) : size.x().mul(size.y()).mul(size.z());
      code.ifThen(seen.ge(enough).assumeUniform(), code::returnVoid);
    }
  }
}
