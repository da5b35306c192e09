package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.SwitchBuilder;

/** Collects the arms of a {@link Code#switchOn}. No arm falls through to the next. */
public final class Cases {
  private final SwitchBuilder arms;

  Cases(SwitchBuilder arms) {
    this.arms = arms;
  }

  /** The label that leaves the switch. */
  public Label label() {
    return new Label(arms.node());
  }

  /** Builds the arm for one value. */
  public Cases when(long value, Runnable body) {
    return when(new long[] {value}, body);
  }

  /** Builds one arm for several values. */
  public Cases when(long[] values, Runnable body) {
    arms.add(values, body);
    return this;
  }

  /** Builds the arm for all other values; without it they do nothing. */
  public Cases otherwise(Runnable body) {
    arms.otherwise(body);
    return this;
  }
}
