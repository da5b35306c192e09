package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import java.util.List;

/**
 * The contents of a {@code Dispatch}: a program with its arguments, over a grid of workgroups.
 *
 * @param lifetimes those of the program and of an indirect dispatch's counts
 */
public record DispatchCall(Command.Grid grid, List<Lifetime> lifetimes, ArgumentList arguments) {
  public LoadedProgram program() {
    return arguments.program;
  }

  public DispatchCall with(ArgumentList changed) {
    return new DispatchCall(grid, lifetimes, changed);
  }

  /** Throws unless a sequence of this device can hold it. */
  public void requireRecordable(DeviceState state) {
    for (Lifetime lifetime : lifetimes) lifetime.requireUsableBy(state);
    arguments.requireComplete();
    ProgramInterface parameters = program().parameters;
    for (int i = 0; i < parameters.bindingCount; i++) {
      if (arguments.get(i) instanceof Argument.HostArray<?> host) {
        boolean records = host.array() instanceof Record[];
        throw new IllegalArgumentException(
            parameters.subject(i)
                + " is a Java array, which a sequence cannot hold: "
                + (records ? "write it to a buffer from Program.records" : "upload it first"));
      }
    }
  }
}
