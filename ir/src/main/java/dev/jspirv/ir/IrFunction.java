package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.Builder;
import dev.jspirv.ir.internal.tree.Routine;
import java.util.List;

/**
 * A finished function, for {@link Code#call}. Only finished ones can be called, so none recurses.
 */
public final class IrFunction {
  final Builder builder;
  final Routine routine;
  private final List<Parameter> parameters;

  IrFunction(Builder builder, Routine routine, List<Parameter> parameters) {
    this.builder = builder;
    this.routine = routine;
    this.parameters = List.copyOf(parameters);
  }

  /** The function's name. */
  public String name() {
    return routine.name;
  }

  /** The parameters in order. */
  public List<Parameter> parameters() {
    return parameters;
  }

  /** The type of the result; {@link SpirvType.Empty} for a procedure. */
  public SpirvType result() {
    return routine.result == null ? new SpirvType.Empty() : new SpirvType.Value(routine.result);
  }

  @Override
  public String toString() {
    return name();
  }
}
