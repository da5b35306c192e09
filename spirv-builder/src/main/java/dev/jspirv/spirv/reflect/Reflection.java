package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.Capability;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The interface of a module. {@link DeviceFeature#neededBy} tells what it needs of a device. */
public sealed interface Reflection permits ReflectionRecord {
  /** The entry points, in the module's order. */
  List<EntryPoint> entryPoints();

  /** Every declared binding, used or not, by set and number. */
  List<Binding> bindings();

  /** Every declared block of push constants, used or not. */
  List<PushConstants> pushConstants();

  /** The specialization constants, by SpecId. One is repeated only if its declarations differ. */
  List<SpecConstant> specConstants();

  /** The capabilities as declared, without any that are newer than the grammar. */
  List<Capability> capabilities();

  /** The extensions as declared. */
  List<String> extensions();

  /**
   * Reflects a module with its specialization constants at their defaults.
   *
   * @throws dev.jspirv.spirv.SpirvException if what the interface depends on is malformed
   */
  static Reflection of(SpirvSource source) {
    return of(source, Map.of());
  }

  /**
   * Reflects a module as specialized: workgroup sizes, array lengths and descriptor counts follow.
   *
   * @param specialization the bits of each constant's value, by SpecId
   * @throws dev.jspirv.spirv.SpirvException if what the interface depends on is malformed, or if
   *     constants are given and leave any array without elements
   */
  static Reflection of(SpirvSource source, Map<Integer, Long> specialization) {
    return new Reflector(source.module(), specialization).reflect();
  }

  /** The first entry point of this name. */
  default Optional<EntryPoint> entryPoint(String name) {
    return entryPoints().stream().filter(entry -> entry.name().equals(name)).findFirst();
  }

  /** The first binding of this name. */
  default Optional<Binding> binding(String name) {
    return bindings().stream().filter(binding -> binding.name().equals(name)).findFirst();
  }

  /** The first binding on this slot. */
  default Optional<Binding> binding(int set, int binding) {
    return bindings().stream().filter(b -> b.set() == set && b.binding() == binding).findFirst();
  }
}
