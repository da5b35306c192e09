package dev.jspirv.ir;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A module of SPIR-V, and what it asks of a device. The runtime and the validator take it as it is.
 */
public final class Lowered implements SpirvSource {
  private final SpirvModule module;
  private final List<Requirement> requirements;

  Lowered(SpirvModule module, List<Requirement> requirements) {
    this.module = module;
    this.requirements = List.copyOf(requirements);
  }

  @Override
  public SpirvModule module() {
    return module;
  }

  /** Each capability, extension and device feature once, with its reason. */
  public List<Requirement> requirements() {
    return requirements;
  }

  /** The capabilities that the module declares. */
  public Set<Capability> capabilities() {
    return select(Requirement.OfCapability.class, Requirement.OfCapability::capability);
  }

  /** The SPIR-V extensions that the module declares. */
  public Set<String> extensions() {
    return select(Requirement.OfExtension.class, Requirement.OfExtension::name);
  }

  /** The features that a device needs to run the module. */
  public Set<DeviceFeature> features() {
    return select(Requirement.OfFeature.class, Requirement.OfFeature::feature);
  }

  private <R, T> Set<T> select(Class<R> kind, Function<R, T> subject) {
    return Collections.unmodifiableSet(
        new LinkedHashSet<>(
            requirements.stream().filter(kind::isInstance).map(kind::cast).map(subject).toList()));
  }
}
