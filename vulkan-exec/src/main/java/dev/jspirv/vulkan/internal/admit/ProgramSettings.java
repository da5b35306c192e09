package dev.jspirv.vulkan.internal.admit;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The contents of a {@code ProgramOptions}.
 *
 * @param constants boxed values, by a constant's name or its SpecId in decimal
 */
public record ProgramSettings(
    Optional<String> name,
    Optional<String> entryPoint,
    Map<String, Object> constants,
    OptionalInt subgroupSize,
    boolean fixedArguments,
    boolean fullSubgroups,
    int logBytes) {
  public static final ProgramSettings DEFAULTS =
      new ProgramSettings(
          Optional.empty(), Optional.empty(), Map.of(), OptionalInt.empty(), false, false, 1 << 20);

  public ProgramSettings withName(String programName) {
    return new ProgramSettings(
        Optional.of(programName),
        entryPoint,
        constants,
        subgroupSize,
        fixedArguments,
        fullSubgroups,
        logBytes);
  }

  public ProgramSettings withEntryPoint(String entryName) {
    return new ProgramSettings(
        name,
        Optional.of(entryName),
        constants,
        subgroupSize,
        fixedArguments,
        fullSubgroups,
        logBytes);
  }

  public ProgramSettings withConstant(String constant, Object value) {
    Map<String, Object> more = new LinkedHashMap<>(constants);
    more.put(constant, Objects.requireNonNull(value));
    return new ProgramSettings(
        name,
        entryPoint,
        Collections.unmodifiableMap(more),
        subgroupSize,
        fixedArguments,
        fullSubgroups,
        logBytes);
  }

  public ProgramSettings withSubgroupSize(int size) {
    return new ProgramSettings(
        name, entryPoint, constants, OptionalInt.of(size), fixedArguments, fullSubgroups, logBytes);
  }

  public ProgramSettings withFixedArguments() {
    return new ProgramSettings(
        name, entryPoint, constants, subgroupSize, true, fullSubgroups, logBytes);
  }

  public ProgramSettings withFullSubgroups() {
    return new ProgramSettings(
        name, entryPoint, constants, subgroupSize, fixedArguments, true, logBytes);
  }

  public ProgramSettings withLogBytes(int bytes) {
    return new ProgramSettings(
        name, entryPoint, constants, subgroupSize, fixedArguments, fullSubgroups, bytes);
  }
}
