package dev.jspirv.vulkan.checker.internal.compute;

import dev.jspirv.vulkan.checker.internal.execute.DecodedProgram;

/**
 * A decoded entry point of the compute stage.
 *
 * @param sharedBytes the size of its workgroup memory
 */
public record ComputeProgram(DecodedProgram code, WorkgroupLayout layout, long sharedBytes) {
  /** The heap that one workgroup's registers take, roughly. */
  public long workgroupBytes() {
    return layout.subgroups() * code.registers().bytes(code.subgroupSize());
  }
}
