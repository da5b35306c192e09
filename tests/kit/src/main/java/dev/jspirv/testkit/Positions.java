package dev.jspirv.testkit;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.internal.host.FaultTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Sampling;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/** Gives positional arguments their names, which outputs and commands go by. */
final class Positions {
  private static final Map<SpirvModule, Reflection> REFLECTED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private Positions() {}

  static PassRecord assign(PassRecord pass, Object[] values) {
    Set<String> given = pass.arguments().keySet();
    Deque<Binding> bindings = new ArrayDeque<>(bindings(pass));
    bindings.removeIf(binding -> given.stream().anyMatch(name -> names(binding, name)));
    Deque<String> constants = new ArrayDeque<>(pushConstants(pass).keySet());
    given.forEach(name -> constants.removeAll(pushConstantsNamed(pass, name).keySet()));

    PassRecord named = pass;
    for (Object value : values) {
      if (!bindings.isEmpty() && (constants.isEmpty() || suits(bindings.getFirst(), value))) {
        named = named.withArgument(bindings.removeFirst().label(), value);
      } else if (!constants.isEmpty()) {
        named = named.withArgument(constants.removeFirst(), value);
      } else {
        throw new IllegalArgumentException(
            pass.name() + " has no parameter left for " + Elements.show(value));
      }
    }
    return named;
  }

  /** The binding that an argument's name stands for, if it is one. */
  static Optional<Binding> binding(PassRecord pass, String name) {
    return bindings(pass).stream().filter(binding -> names(binding, name)).findFirst();
  }

  private static boolean names(Binding binding, String name) {
    return name.equals(binding.label())
        || name.equals(binding.set() + ":" + binding.binding())
        || (binding.set() == 0 && name.equals(Integer.toString(binding.binding())))
        || (binding.type() instanceof DataType.Struct block
            && block.members().size() == 1
            && block.members().getFirst().name().equals(name));
  }

  private static boolean suits(Binding binding, Object value) {
    if (value instanceof Picture || value instanceof Sampling) return true;
    return binding.kind() == Binding.Kind.UNIFORM_BUFFER
        ? value instanceof Record
        : value.getClass().isArray();
  }

  private static List<Binding> bindings(PassRecord pass) {
    List<Binding> all =
        entryPoint(pass).map(EntryPoint::bindings).orElse(reflection(pass).bindings());
    return all.stream().filter(binding -> !FaultTable.isFaultBuffer(binding)).toList();
  }

  /** The members of the push-constant block, in order. */
  static Map<String, DataType> pushConstants(PassRecord pass) {
    Map<String, DataType> members = new LinkedHashMap<>();
    for (DataType.Member member : pushBlock(pass).map(b -> b.type().members()).orElse(List.of())) {
      members.put(
          member.name().isEmpty() ? "push:" + members.size() : member.name(), member.type());
    }
    return members;
  }

  /** The one push constant that a name stands for, or all where it is the block's, or none. */
  static Map<String, DataType> pushConstantsNamed(PassRecord pass, String name) {
    Map<String, DataType> members = pushConstants(pass);
    int index = 0;
    for (Map.Entry<String, DataType> member : members.entrySet()) {
      if (name.equals(member.getKey()) || name.equals("push:" + index++)) {
        return Map.of(member.getKey(), member.getValue());
      }
    }
    return pushBlock(pass).filter(b -> b.name().equals(name)).isPresent() ? members : Map.of();
  }

  private static Optional<PushConstants> pushBlock(PassRecord pass) {
    return entryPoint(pass)
        .map(EntryPoint::pushConstants)
        .orElse(reflection(pass).pushConstants().stream().findFirst());
  }

  /**
   * Empty for a lone entry point, whose parameters keep their places even where they are unused.
   */
  private static Optional<EntryPoint> entryPoint(PassRecord pass) {
    Reflection reflection = reflection(pass);
    return reflection.entryPoints().size() == 1
        ? Optional.empty()
        : pass.entryPoint().flatMap(reflection::entryPoint);
  }

  static Reflection reflection(PassRecord pass) {
    return REFLECTED.computeIfAbsent(pass.module().module(), Reflection::of);
  }
}
