package dev.jspirv.ir;

import java.util.List;
import java.util.Optional;

/**
 * One reason why a program is refused.
 *
 * @param kind the kind of fault
 * @param message what is wrong, without the location
 * @param location where
 * @param chain for a divergent barrier, the steps from the value that differs to the barrier
 */
public record Diagnostic(Kind kind, String message, Location location, List<Step> chain) {
  /** Copies the chain. */
  public Diagnostic {
    chain = List.copyOf(chain);
  }

  /** The kinds of fault. */
  public enum Kind {
    /** A wrong type, a value out of scope, or any other misuse of the builder. */
    MISUSE,
    /** A barrier that only some invocations of a workgroup may reach. */
    DIVERGENT_BARRIER,
    /** Another operation that invocations must do together, and that only some may reach. */
    DIVERGENT_OPERATION,
    /** A cycle of basic blocks with more than one way in. */
    IRREDUCIBLE,
    /** More than SPIR-V can hold. */
    LIMIT
  }

  /** One link of an explanation. */
  public record Step(String description, Location location) {
    @Override
    public String toString() {
      return location.isKnown() ? location + ": " + description : description;
    }
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(new Step(message, location).toString());
    for (Optional<Location> call = location.caller();
        call.isPresent();
        call = call.get().caller()) {
      text.append("\n  called from ").append(call.get());
    }
    for (Step step : chain) text.append("\n  ").append(step);
    return text.toString();
  }
}
