package dev.jspirv.testkit;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.internal.abi.ParameterTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.internal.admit.ModuleLookup;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Gives positional arguments their names, which outputs and commands go by. */
final class ArgumentNames {
  private static final Map<SpirvModule, Reflection> REFLECTED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private ArgumentNames() {}

  static PassRecord assign(PassRecord pass, Object[] values) {
    ParameterTable table = parameters(pass);
    Deque<EntryParameter.Resource> resources =
        new ArrayDeque<>(table.all(EntryParameter.Resource.class));
    Deque<EntryParameter.Pushed> pushed = new ArrayDeque<>(table.all(EntryParameter.Pushed.class));
    for (String name : pass.arguments().keySet()) {
      List<EntryParameter> given = standingFor(table, name);
      resources.removeIf(given::contains);
      pushed.removeIf(given::contains);
    }

    PassRecord named = pass;
    for (Object value : values) {
      if (!resources.isEmpty()
          && (pushed.isEmpty() || suits(resources.getFirst().binding(), value))) {
        named = named.withArgument(resources.removeFirst().label(), value);
      } else if (!pushed.isEmpty()) {
        named = named.withArgument(pushed.removeFirst().label(), value);
      } else {
        throw new IllegalArgumentException(
            pass.name() + " has no parameter left for " + AnyArray.show(value));
      }
    }
    return named;
  }

  /** The binding that an argument's name stands for, if it is one. */
  static Optional<Binding> binding(PassRecord pass, String name) {
    return parameters(pass).named(name).orElse(null) instanceof EntryParameter.Resource resource
        ? Optional.of(resource.binding())
        : Optional.empty();
  }

  /** The name under which the pass was given the parameter that {@code name} stands for. */
  static String givenAs(PassRecord pass, String name) {
    if (pass.arguments().containsKey(name)) return name;
    ParameterTable table = parameters(pass);
    Optional<EntryParameter> wanted = table.named(name);
    return pass.arguments().keySet().stream()
        .filter(given -> wanted.isPresent() && table.named(given).equals(wanted))
        .findFirst()
        .orElse(name);
  }

  /** The one parameter of a name, or all push constants where it is their block's, or none. */
  static List<EntryParameter> standingFor(ParameterTable table, String name) {
    return table.isPushBlock(name)
        ? List.copyOf(table.all(EntryParameter.Pushed.class))
        : table.named(name).stream().toList();
  }

  private static boolean suits(Binding binding, Object value) {
    if (value instanceof Picture || value instanceof Sampling) return true;
    if (value instanceof Record) return binding.kind() == Binding.Kind.UNIFORM_BUFFER;
    if (value.getClass().isArray()) return binding.kind() != Binding.Kind.UNIFORM_BUFFER;
    // What is no number and no list of them can only have been meant for a buffer.
    return !(value instanceof Number
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof Enum<?>
        || value instanceof List<?>);
  }

  static ParameterTable parameters(PassRecord pass) {
    return parameters(pass, reflection(pass));
  }

  private static ParameterTable parameters(PassRecord pass, Reflection module) {
    return ParameterTable.of(module, ModuleLookup.choose("the module", module, pass.entryPoint()));
  }

  /** The parameters with the pass's constants applied, which can size their arrays. */
  static ParameterTable specializedParameters(PassRecord pass) {
    Map<Integer, Long> bits =
        ModuleLookup.constantBits(pass.name(), reflection(pass), pass.constants());
    return parameters(pass, Reflection.of(pass.module(), bits));
  }

  static Reflection reflection(PassRecord pass) {
    return REFLECTED.computeIfAbsent(pass.module().module(), Reflection::of);
  }
}
