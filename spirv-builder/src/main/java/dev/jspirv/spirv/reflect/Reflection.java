package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.Capability;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The interface of a module. {@link DeviceFeature#neededBy} tells what it needs of a device.
 *
 * @param entryPoints in the module's order
 * @param bindings every declared binding, used or not, by set and number
 * @param pushConstants every declared block, used or not
 * @param specConstants by SpecId
 * @param capabilities as declared, without any that are newer than the grammar
 * @param extensions as declared
 */
public record Reflection(
    List<EntryPoint> entryPoints,
    List<Binding> bindings,
    List<PushConstants> pushConstants,
    List<SpecConstant> specConstants,
    List<Capability> capabilities,
    List<String> extensions) {

  /** Copies the lists. */
  public Reflection {
    entryPoints = List.copyOf(entryPoints);
    bindings = List.copyOf(bindings);
    pushConstants = List.copyOf(pushConstants);
    specConstants = List.copyOf(specConstants);
    capabilities = List.copyOf(capabilities);
    extensions = List.copyOf(extensions);
  }

  /**
   * Reflects a module with its specialization constants at their defaults.
   *
   * @throws dev.jspirv.spirv.SpirvException if what the interface depends on is malformed
   */
  public static Reflection of(SpirvSource source) {
    return of(source, Map.of());
  }

  /**
   * Reflects a module as specialized: workgroup sizes, array lengths and descriptor counts follow.
   *
   * @param specialization the bits of each constant's value, by SpecId
   * @throws dev.jspirv.spirv.SpirvException if what the interface depends on is malformed, or if
   *     constants are given and leave any array without elements
   */
  public static Reflection of(SpirvSource source, Map<Integer, Long> specialization) {
    return new Reflector(source.module(), specialization).reflect();
  }

  /** The first entry point of this name. */
  public Optional<EntryPoint> entryPoint(String name) {
    return entryPoints.stream().filter(entry -> entry.name().equals(name)).findFirst();
  }

  /** The first binding of this name. */
  public Optional<Binding> binding(String name) {
    return bindings.stream().filter(binding -> binding.name().equals(name)).findFirst();
  }

  /** The first binding on this slot. */
  public Optional<Binding> binding(int set, int binding) {
    return bindings.stream().filter(b -> b.set() == set && b.binding() == binding).findFirst();
  }
}
