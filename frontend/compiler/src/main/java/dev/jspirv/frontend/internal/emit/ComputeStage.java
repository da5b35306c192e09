package dev.jspirv.frontend.internal.emit;

import dev.jspirv.ir.Code;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Value;
import java.util.List;

/**
 * The stage of a kernel.
 *
 * @param workgroupSize a constant or a specialization constant for each axis
 * @param memories the kinds of memory that the kernel has, which a full barrier orders
 * @param isLoop whether it runs a loop's body, which must not depend on its neighbours
 */
public record ComputeStage(List<Value> workgroupSize, List<Memory> memories, boolean isLoop)
    implements Stage {
  @Override
  public Value invocationId(Code code) {
    return code.globalId();
  }
}
