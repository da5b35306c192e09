package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.tree.FunctionTree;
import java.util.List;

/**
 * A finished function, for {@link Code#call}. Only finished ones can be called, so none recurses.
 */
public final class IrFunction {
  final TreeBuilder builder;
  final FunctionTree function;
  private final List<Parameter> parameters;

  IrFunction(TreeBuilder builder, FunctionTree function, List<Parameter> parameters) {
    this.builder = builder;
    this.function = function;
    this.parameters = List.copyOf(parameters);
  }

  /** The function's name. */
  public String name() {
    return function.name;
  }

  /** The parameters in order. */
  public List<Parameter> parameters() {
    return parameters;
  }

  /** The type of the result; {@link SpirvType.Empty} for a procedure. */
  public SpirvType result() {
    return function.result == null ? new SpirvType.Empty() : new SpirvType.Value(function.result);
  }

  @Override
  public String toString() {
    return name();
  }
}
