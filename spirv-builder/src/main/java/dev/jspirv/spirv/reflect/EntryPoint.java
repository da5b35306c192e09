package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.List;
import java.util.Optional;

/**
 * An entry point, with all that it and the functions it calls use.
 *
 * @param name its name
 * @param model its stage
 * @param function its function
 * @param workgroupSize from the WorkgroupSize built-in, else LocalSizeId, else LocalSize
 * @param bindings the bindings that it uses, by set and number
 * @param pushConstants the block that it uses
 * @param workgroupMemory the bytes of the Workgroup variables that it uses
 * @param builtIns the built-in variables that it uses
 */
public record EntryPoint(
    String name,
    ExecutionModel model,
    Id function,
    Optional<WorkgroupSize> workgroupSize,
    List<Binding> bindings,
    Optional<PushConstants> pushConstants,
    long workgroupMemory,
    List<BuiltIn> builtIns) {

  /** Copies the lists. */
  public EntryPoint {
    bindings = List.copyOf(bindings);
    builtIns = List.copyOf(builtIns);
  }
}
