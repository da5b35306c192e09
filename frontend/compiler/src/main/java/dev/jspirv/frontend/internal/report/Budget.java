package dev.jspirv.frontend.internal.report;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Limits the work on one module, so that a small program cannot take long to compile. A step is the
 * time that one plain bytecode instruction takes. Whatever else takes time is priced in steps, with
 * what the IR will spend on it later; {@code CompileBudget} in tests/bench checks the prices.
 */
public final class Budget {
  private static final int BASE_STEPS = 1_000_000;

  /** A long program may take longer, in proportion. */
  private static final int STEPS_PER_INSTRUCTION = 12;

  /** How many times its limit a module may come to, once a driver has inlined its functions. */
  private static final int SPARED_FACTOR = 4;

  /** What steps are spent on. The refusal blames whichever took the most. */
  public enum Work {
    CODE,
    OBJECTS,
    CONSTANTS
  }

  /** The steps spent on a module, which outlasts each attempt to translate it. */
  public static final class Account {
    private final Map<Work, long[]> byWork = new EnumMap<>(Work.class);
    private final Set<MethodInfo> methods = new HashSet<>();
    private long total;
    private long limit = BASE_STEPS;
  }

  private final RefusalLog refusals;
  private final Account account;
  private long spared;

  public Budget(RefusalLog refusals, Account account) {
    this.refusals = refusals;
    this.account = account;
  }

  /** Raises the limit by the length of a method of the user's, once however often it is called. */
  public void allowFor(MethodInfo method) {
    if (!method.owner().isBuiltIn() && account.methods.add(method)) {
      account.limit += (long) STEPS_PER_INSTRUCTION * method.code().size();
    }
  }

  /** The steps so far. */
  public long spent() {
    return account.total;
  }

  /**
   * Notes the steps that a call spared by not being inlined. Drivers inline it after all, so those
   * are limited too.
   */
  public void spare(long steps, Site site) {
    spared += steps;
    if (spared <= SPARED_FACTOR * account.limit) return;
    throw exhausted(Work.CODE, site);
  }

  public long spared() {
    return spared;
  }

  public void spend(Work work, long steps, Site site) {
    account.byWork.computeIfAbsent(work, unused -> new long[1])[0] += steps;
    account.total += steps;
    if (account.total <= account.limit) return;
    Work largest =
        Collections.max(
                account.byWork.entrySet(), Comparator.comparingLong(entry -> entry.getValue()[0]))
            .getKey();
    throw exhausted(largest, site);
  }

  private Abandoned exhausted(Work largest, Site site) {
    refusals.insist(
        site,
        switch (largest) {
          case CODE ->
              tooLarge(
                  "its code is too long once its calls are inlined, as a GPU needs them to be",
                  Remedy.TOO_MUCH_CODE);
          case OBJECTS ->
              tooLarge(
                  "its objects have too many fields, counting each use of a shared part",
                  Remedy.TOO_MANY_FIELDS);
          case CONSTANTS ->
              tooLarge("its constants have too many elements", Remedy.TOO_MANY_CONSTANTS);
        });
    return new Abandoned();
  }

  private static Unsupported tooLarge(String why, Remedy remedy) {
    return new Unsupported(
        "the kernel takes over " + BASE_STEPS + " steps to compile: " + why, remedy);
  }
}
