package dev.jspirv.frontend.internal.report;

import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;

/** Limits the work on one module, which cuts off a call graph that inlines to exponential size. */
public final class Budget {
  /** The most bytecode instructions in a kernel once every call is inlined, as drivers do too. */
  private static final int MAX_INSTRUCTIONS = 1_000_000;

  private final RefusalLog refusals;
  private int spent;

  public Budget(RefusalLog refusals) {
    this.refusals = refusals;
  }

  public void spend(int work, Site site) {
    spent += work;
    if (spent <= MAX_INSTRUCTIONS) return;
    refusals.insist(
        site,
        new Unsupported(
            "the kernel has over "
                + MAX_INSTRUCTIONS
                + " instructions once its calls are inlined, as a GPU needs them to be",
            Remedy.TOO_MUCH_CODE));
    throw new Abandoned();
  }
}
