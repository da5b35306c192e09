package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.CompiledLoop;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** A compiled body, with what its module asks of the host. */
final class LoopShape {
  final CompiledLoop code;
  final int dimensions;
  final int stackDepth;
  final ObjectTable objects;

  /** The buffers that the code uses, by name. */
  final Map<String, Binding> bindings = new LinkedHashMap<>();

  /**
   * The ids of its specialization constants; those of claims that the optimizer left unused are
   * gone.
   */
  final BitSet constants = new BitSet();

  LoopShape(CompiledLoop code, int dimensions, int stackDepth) {
    this.stackDepth = stackDepth;
    this.code = code;
    this.dimensions = dimensions;
    objects = ObjectTable.of(code.module());
    Reflection reflection = Reflection.of(code.module());
    reflection.specConstants().forEach(constant -> constants.set(constant.specId()));
    for (Binding binding : reflection.entryPoints().getFirst().bindings()) {
      if (binding.set() == 0) bindings.put(binding.name(), binding);
    }
  }

  boolean writes(String buffer) {
    Binding binding = bindings.get(buffer);
    return binding != null && binding.used().writes();
  }
}
