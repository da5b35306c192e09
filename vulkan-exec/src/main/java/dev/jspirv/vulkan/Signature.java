package dev.jspirv.vulkan;

import dev.jspirv.spirv.internal.host.FaultTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The parameters of an entry point: its bindings in order, then its push constants in order. */
final class Signature {
  final List<Parameter> parameters = new ArrayList<>();
  final Optional<PushConstants> pushBlock;
  final boolean checked;
  final int slotCount;

  private final String program;
  private final Map<String, Integer> indexByName = new HashMap<>();

  Signature(String program, Reflection reflection, EntryPoint entry) {
    this.program = program;
    // A parameter that the code ignores keeps its place, unless it may be another entry point's.
    boolean alone = reflection.entryPoints().size() == 1;
    checked = entry.bindings().stream().anyMatch(FaultTable::isFaultBuffer);
    Map<Long, Parameter.Slot> slots = new TreeMap<>();
    for (Binding binding : entry.bindings()) {
      if (slots.put(place(binding), new Parameter.Slot(binding, true)) != null) {
        throw new DeviceException(
            DeviceException.Reason.UNSUPPORTED,
            "%s uses set %d, binding %d as two kinds of resource: give each its own number"
                .formatted(program, binding.set(), binding.binding()));
      }
    }
    for (Binding binding : alone ? reflection.bindings() : List.<Binding>of()) {
      slots.putIfAbsent(place(binding), new Parameter.Slot(binding, false));
    }
    slots.values().stream()
        .filter(slot -> !FaultTable.isFaultBuffer(slot.binding()))
        .forEach(parameters::add);
    slotCount = parameters.size();
    pushBlock =
        entry
            .pushConstants()
            .or(() -> reflection.pushConstants().stream().filter(b -> alone).findFirst());
    for (DataType.Member member : pushBlock.map(b -> b.type().members()).orElse(List.of())) {
      String label =
          member.name().isEmpty() ? "push:" + (parameters.size() - slotCount) : member.name();
      parameters.add(
          new Parameter.Pushed(
              label, (int) member.offset(), member.type(), entry.pushConstants().isPresent()));
    }
    indexNames();
  }

  private static long place(Binding binding) {
    return (long) binding.set() << 32 | Integer.toUnsignedLong(binding.binding());
  }

  private void indexNames() {
    for (int i = 0; i < parameters.size(); i++) {
      indexByName.putIfAbsent(parameters.get(i).label(), i);
    }
    for (int i = 0; i < slotCount; i++) {
      Binding binding = binding(i);
      indexByName.putIfAbsent(binding.set() + ":" + binding.binding(), i);
      if (binding.set() == 0) indexByName.putIfAbsent(Integer.toString(binding.binding()), i);
      // GLSL's nameless blocks are known by their member.
      if (binding.type() instanceof DataType.Struct block && block.members().size() == 1) {
        indexByName.putIfAbsent(block.members().getFirst().name(), i);
      }
    }
    for (int i = slotCount; i < parameters.size(); i++) {
      indexByName.putIfAbsent("push:" + (i - slotCount), i);
    }
    indexByName.remove("");
  }

  Binding binding(int index) {
    return ((Parameter.Slot) parameters.get(index)).binding();
  }

  /** The size of the push constants, in whole words. */
  int pushBytes() {
    return pushBlock.map(block -> (int) (block.type().size() + 3) & -4).orElse(0);
  }

  boolean has(String name) {
    return indexByName.containsKey(name) || isPushBlock(name);
  }

  boolean isPushBlock(String name) {
    return !name.isEmpty()
        && !indexByName.containsKey(name)
        && pushBlock.filter(block -> block.name().equals(name)).isPresent();
  }

  int indexOf(String name) {
    Integer index = indexByName.get(name);
    if (index == null) throw misuse("has no parameter `" + name + "`");
    return index;
  }

  /** How a message starts that is about one parameter. */
  String subject(int index) {
    return program + ": " + parameters.get(index).label();
  }

  IllegalArgumentException misuse(String complaint) {
    return new IllegalArgumentException(program + " " + complaint + "; it takes " + this);
  }

  @Override
  public String toString() {
    return parameters.stream().map(Signature::describe).collect(Collectors.joining(", ", "(", ")"));
  }

  private static String describe(Parameter parameter) {
    DataType type =
        parameter.type() instanceof DataType.Struct block && block.members().size() == 1
            ? block.members().getFirst().type()
            : parameter.type();
    return type.describe() + " " + parameter.label();
  }
}
