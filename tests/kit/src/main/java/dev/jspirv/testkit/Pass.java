package dev.jspirv.testkit;

import dev.jspirv.vulkan.Extent;

/**
 * One dispatch of a trial. It is immutable: each method but {@link #run} returns a changed copy.
 *
 * <p>Arguments are host values: arrays, records, numbers, booleans and {@link Picture}s. They are
 * never changed, so every target starts from the same inputs; what the kernel wrote is in the
 * {@link Outputs}.
 */
public final class Pass {
  private final Trial trial;
  private final PassRecord record;

  Pass(Trial trial, PassRecord record) {
    this.trial = trial;
    this.record = record;
  }

  /** At least {@code x} invocations, rounded up to whole workgroups. */
  public Pass threads(long x) {
    return threads(new Extent(x, 1, 1));
  }

  /** At least {@code x} by {@code y} invocations, rounded up to whole workgroups. */
  public Pass threads(long x, long y) {
    return threads(new Extent(x, y, 1));
  }

  /** At least {@code x} by {@code y} by {@code z} invocations, rounded up to whole workgroups. */
  public Pass threads(long x, long y, long z) {
    return threads(new Extent(x, y, z));
  }

  /** At least so many invocations each way, rounded up to whole workgroups. */
  public Pass threads(Extent extent) {
    return new Pass(trial, record.withSize(extent, false));
  }

  /** Exactly {@code x} workgroups. */
  public Pass groups(long x) {
    return groups(new Extent(x, 1, 1));
  }

  /** Exactly {@code x} by {@code y} workgroups. */
  public Pass groups(long x, long y) {
    return groups(new Extent(x, y, 1));
  }

  /** Exactly {@code x} by {@code y} by {@code z} workgroups. */
  public Pass groups(long x, long y, long z) {
    return groups(new Extent(x, y, z));
  }

  /** Exactly so many workgroups each way. */
  public Pass groups(Extent extent) {
    return new Pass(trial, record.withSize(extent, true));
  }

  /** Picks one of several entry points. */
  public Pass withEntryPoint(String name) {
    return new Pass(trial, record.withEntryPoint(name));
  }

  /** Sets a specialization constant, by name, to a boxed number or boolean. */
  public Pass withConstant(String name, Object value) {
    return new Pass(trial, record.withConstant(name, value));
  }

  /**
   * Gives an argument by its parameter's name, or by a binding such as {@code "2"} or {@code
   * "1:2"}.
   */
  public Pass arg(String name, Object value) {
    return new Pass(trial, record.withArgument(name, value));
  }

  /**
   * Runs the pass, with further arguments in the order of the parameters that have none yet.
   *
   * @throws IllegalArgumentException if an argument is wrong or missing
   */
  public Outputs run(Object... values) {
    // Java passes a lone array of records as if it were the list of arguments.
    boolean lone = values.getClass().componentType().isRecord();
    return trial.run(ArgumentNames.assign(record, lone ? new Object[] {values} : values));
  }
}
