package dev.jspirv.vulkan;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How to make a program of a module. It is immutable: each {@code with} method returns a changed
 * copy.
 */
public final class ProgramOptions {
  private static final ProgramOptions DEFAULTS =
      new ProgramOptions(Optional.empty(), Optional.empty(), Map.of(), OptionalInt.empty());

  private final Optional<String> name;
  private final Optional<String> entryPoint;
  private final Map<String, Object> constants;
  private final OptionalInt subgroupSize;

  private ProgramOptions(
      Optional<String> name,
      Optional<String> entryPoint,
      Map<String, Object> constants,
      OptionalInt subgroupSize) {
    this.name = name;
    this.entryPoint = entryPoint;
    this.constants = constants;
    this.subgroupSize = subgroupSize;
  }

  /** The module's only compute entry point, with its constants as they are. */
  public static ProgramOptions defaults() {
    return DEFAULTS;
  }

  /** Names the program in messages and timings. */
  public ProgramOptions withName(String programName) {
    return new ProgramOptions(Optional.of(programName), entryPoint, constants, subgroupSize);
  }

  /** Picks one of several entry points. */
  public ProgramOptions withEntryPoint(String entryName) {
    return new ProgramOptions(name, Optional.of(entryName), constants, subgroupSize);
  }

  /** Sets a specialization constant, by name, to a boxed number or boolean. */
  public ProgramOptions withConstant(String constant, Object value) {
    Map<String, Object> more = new LinkedHashMap<>(constants);
    more.put(constant, Objects.requireNonNull(value));
    return new ProgramOptions(name, entryPoint, Collections.unmodifiableMap(more), subgroupSize);
  }

  /** Sets a specialization constant, by its {@code SpecId}, to a boxed number or boolean. */
  public ProgramOptions withConstant(int specId, Object value) {
    return withConstant(Integer.toUnsignedString(specId), value);
  }

  /** Asks for one of the device's {@link DeviceInfo#subgroupSizes() subgroup sizes}. */
  public ProgramOptions withSubgroupSize(int size) {
    return new ProgramOptions(name, entryPoint, constants, OptionalInt.of(size));
  }

  ProgramOptions orName(String fallback) {
    return name.isPresent() ? this : withName(fallback);
  }

  Optional<String> name() {
    return name;
  }

  Optional<String> entryPoint() {
    return entryPoint;
  }

  Map<String, Object> constants() {
    return constants;
  }

  OptionalInt subgroupSize() {
    return subgroupSize;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ProgramOptions that
        && name.equals(that.name)
        && entryPoint.equals(that.entryPoint)
        && constants.equals(that.constants)
        && subgroupSize.equals(that.subgroupSize);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, entryPoint, constants, subgroupSize);
  }
}
