package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import java.util.List;

/** A program with its arguments: a dispatch or a draw. */
public sealed interface ProgramCall permits DispatchCall, DrawCall {
  ArgumentList arguments();

  /** Those of the program, and of all that it uses besides its arguments. */
  List<Lifetime> lifetimes();

  ProgramCall with(ArgumentList changed);

  /** Throws if it lacks something other than an argument. */
  default void requireComplete() {}

  /** Throws if it writes what it also uses in another way. */
  void requireSeparate();

  default LoadedProgram program() {
    return arguments().program;
  }

  /** Throws unless a sequence of this device can hold it. */
  default void requireRecordable(DeviceState state) {
    for (Lifetime lifetime : lifetimes()) lifetime.requireUsableBy(state);
    ProgramInterface parameters = program().parameters;
    for (int i = 0; i < parameters.bindingCount; i++) {
      if (arguments().get(i) instanceof Argument.Nested) {
        throw new IllegalArgumentException(
            parameters.subject(i)
                + " is an object, or an array of arrays or of objects, which a sequence cannot hold: pass it to Dispatch.run");
      }
      if (arguments().get(i) instanceof Argument.Memory) {
        throw new IllegalArgumentException(
            parameters.subject(i)
                + " is the host's memory, which a sequence cannot hold: upload it first");
      }
      if (arguments().get(i) instanceof Argument.HostArray<?> host) {
        boolean records = host.array() instanceof Record[];
        throw new IllegalArgumentException(
            parameters.subject(i)
                + " is a Java array, which a sequence cannot hold: "
                + (records ? "write it to a buffer from Program.records" : "upload it first"));
      }
    }
    arguments().requireComplete();
  }
}
