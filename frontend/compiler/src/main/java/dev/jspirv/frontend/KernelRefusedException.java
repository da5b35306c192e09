package dev.jspirv.frontend;

import java.util.List;
import java.util.stream.Collectors;

/** Thrown for a kernel that cannot be compiled; its message gives every reason. */
public final class KernelRefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Refusal> refusals;

  /** An exception whose message tells of each refusal. */
  public KernelRefusedException(List<Refusal> refusals) {
    super(refusals.stream().map(Refusal::toString).collect(Collectors.joining("\n")));
    this.refusals = List.copyOf(refusals);
  }

  /** The reasons, in the order in which the compiler met them. */
  public List<Refusal> refusals() {
    return refusals == null ? List.of() : refusals;
  }
}
