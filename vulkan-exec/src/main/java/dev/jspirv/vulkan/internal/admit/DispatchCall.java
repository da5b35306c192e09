package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import java.util.List;

/**
 * The contents of a {@code Dispatch}: a program with its arguments, over a grid of workgroups.
 *
 * @param lifetimes those of the program and of an indirect dispatch's counts
 */
public record DispatchCall(Command.Grid grid, List<Lifetime> lifetimes, ArgumentList arguments)
    implements ProgramCall {
  @Override
  public DispatchCall with(ArgumentList changed) {
    return new DispatchCall(grid, lifetimes, changed);
  }

  @Override
  public void requireSeparate() {
    OverlapCheck.require(arguments);
  }
}
