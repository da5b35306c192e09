package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.List;
import java.util.Optional;

/** The one {@link EntryPoint}. It is not exported, so that it can gain components. */
record EntryPointRecord(
    String name,
    ExecutionModel model,
    Id function,
    Optional<WorkgroupSize> workgroupSize,
    List<Binding> bindings,
    Optional<PushConstants> pushConstants,
    long workgroupMemoryBytes,
    List<BuiltIn> builtIns,
    List<StageVariable> inputs,
    List<StageVariable> outputs,
    List<DeclaredMode> executionModes)
    implements EntryPoint {
  EntryPointRecord {
    bindings = List.copyOf(bindings);
    builtIns = List.copyOf(builtIns);
    inputs = List.copyOf(inputs);
    outputs = List.copyOf(outputs);
    executionModes = List.copyOf(executionModes);
  }
}
