package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.spirv.TargetEnv;
import java.util.List;

/**
 * A whole generated module, and how to lower and run it. Its results are the same under every
 * schedule, and no operation in it is undefined.
 *
 * @param entries the entry points, of which the one named {@link #ENTRY} is run
 * @param target the target that it is run for; it is validated for all
 */
public record TestProgram(
    Grid grid,
    List<SpecConstant> constants,
    List<Resource> resources,
    List<Routine> entries,
    List<Optimization> passes,
    boolean debug,
    TargetEnv target) {
  public static final String ENTRY = "main";

  /** The specialization constant of the workgroup's width, if the grid is specialised. */
  public static final String WIDTH = "width";

  /** The specialization constant that sizes the runtime arrays of workgroup memory. */
  public static final String GROUP_LENGTH = "groupLength";

  /** A specialization constant, whose id is its position. The host replaces it if it differs. */
  public record SpecConstant(String name, Scalar type, long declared, long actual) {}

  public List<Stmt> body() {
    return entries.stream()
        .filter(entry -> entry.name().equals(ENTRY))
        .findFirst()
        .orElseThrow()
        .body();
  }

  /** How it is lowered and run; a failure shows the code as the IR dumps it. */
  @Override
  public String toString() {
    return "passes %s, debug %s, %s, %s, %s".formatted(passes, debug, target, grid, constants);
  }
}
