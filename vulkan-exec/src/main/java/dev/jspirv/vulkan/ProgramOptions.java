package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.admit.ProgramSettings;

/**
 * How to make a program of a module. It is immutable: each {@code with} method returns a changed
 * copy.
 */
public final class ProgramOptions {
  private static final ProgramOptions DEFAULTS = new ProgramOptions(ProgramSettings.DEFAULTS);

  final ProgramSettings settings;

  private ProgramOptions(ProgramSettings settings) {
    this.settings = settings;
  }

  /** The module's only compute entry point, with its constants as they are. */
  public static ProgramOptions defaults() {
    return DEFAULTS;
  }

  /** Names the program in messages and timings. */
  public ProgramOptions withName(String programName) {
    return new ProgramOptions(settings.withName(programName));
  }

  /** Picks one of several entry points. */
  public ProgramOptions withEntryPoint(String entryName) {
    return new ProgramOptions(settings.withEntryPoint(entryName));
  }

  /** Sets a specialization constant, by name, to a boxed number or boolean. */
  public ProgramOptions withConstant(String constant, Object value) {
    return new ProgramOptions(settings.withConstant(constant, value));
  }

  /** Sets a specialization constant, by its {@code SpecId}, to a boxed number or boolean. */
  public ProgramOptions withConstant(int specId, Object value) {
    return withConstant(Integer.toUnsignedString(specId), value);
  }

  /** Asks for one of the device's {@link DeviceInfo#subgroupSizes() subgroup sizes}. */
  public ProgramOptions withSubgroupSize(int size) {
    return new ProgramOptions(settings.withSubgroupSize(size));
  }

  /**
   * Keeps the program's dispatches out of reach of {@link Sequence#set}: once recorded, their
   * arguments stay. A library that adds passes to its caller's sequence should ask for this, since
   * the caller does not know which names its parameters have.
   */
  public ProgramOptions withFixedArguments() {
    return new ProgramOptions(settings.withFixedArguments());
  }

  /**
   * Refuses the program unless the device guarantees that every subgroup is full, with exactly
   * {@link Program#subgroupSize()} lanes. The workgroup's width must be a multiple of that.
   */
  public ProgramOptions withFullSubgroups() {
    return new ProgramOptions(settings.withFullSubgroups());
  }

  /**
   * Sets the room for what the program prints between two waits; it is 1 MiB otherwise. A call
   * takes 4 bytes, and 4 or 8 more for each number.
   *
   * @throws IllegalArgumentException unless it is from 4 bytes to 64 MiB
   */
  public ProgramOptions withLogBytes(int bytes) {
    if (bytes < Integer.BYTES || bytes > 64 << 20) {
      throw new IllegalArgumentException("a log has from 4 bytes to 64 MiB, not " + bytes);
    }
    return new ProgramOptions(settings.withLogBytes(bytes));
  }

  ProgramOptions orName(String fallback) {
    return settings.name().isPresent() ? this : withName(fallback);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ProgramOptions that && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }
}
