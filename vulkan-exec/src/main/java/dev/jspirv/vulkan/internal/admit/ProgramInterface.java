package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.internal.abi.ParameterTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.DeviceException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The parameters of an entry point: its bindings in order, then its push constants in order. */
public final class ProgramInterface {
  private final List<EntryParameter> all;
  final Optional<PushConstants> pushBlock;

  /** Whether it has a fault buffer, which the runtime binds itself. */
  public final boolean checked;

  public final int bindingCount;

  private final String program;
  private final ParameterTable table;

  ProgramInterface(String program, Reflection reflection, EntryPoint entry) {
    this.program = program;
    requireOneKindEach(entry.bindings());
    checked = entry.bindings().stream().anyMatch(FaultTable::isFaultBuffer);
    table = ParameterTable.of(reflection, entry);
    all = table.all();
    pushBlock = table.pushBlock();
    bindingCount = table.all(EntryParameter.Resource.class).size();
  }

  private void requireOneKindEach(List<Binding> bindings) {
    Set<List<Integer>> slots = new HashSet<>();
    for (Binding binding : bindings) {
      if (!slots.add(List.of(binding.set(), binding.binding()))) {
        throw new DeviceException(
            DeviceException.Reason.UNSUPPORTED,
            "%s uses set %d, binding %d as two kinds of resource: give each its own number"
                .formatted(program, binding.set(), binding.binding()));
      }
    }
  }

  public int size() {
    return all.size();
  }

  public EntryParameter get(int index) {
    return all.get(index);
  }

  public Binding binding(int index) {
    return ((EntryParameter.Resource) all.get(index)).binding();
  }

  /** The size of the push constants, in whole words. */
  int pushBytes() {
    return pushBlock.map(block -> (int) (block.type().size() + 3) & -4).orElse(0);
  }

  public boolean has(String name) {
    return table.indexOf(name).isPresent() || isPushBlock(name);
  }

  boolean isPushBlock(String name) {
    return table.isPushBlock(name);
  }

  public int indexOf(String name) {
    return table.indexOf(name).orElseThrow(() -> misuse("has no parameter `" + name + "`"));
  }

  /** How a message starts that is about one parameter. */
  public String subject(int index) {
    return program + ": " + all.get(index).label();
  }

  public IllegalArgumentException misuse(String complaint) {
    return new IllegalArgumentException(program + " " + complaint + "; it takes " + this);
  }

  @Override
  public String toString() {
    return all.stream().map(ProgramInterface::describe).collect(Collectors.joining(", ", "(", ")"));
  }

  private static String describe(EntryParameter parameter) {
    DataType type =
        parameter.type() instanceof DataType.Struct block && block.members().size() == 1
            ? block.members().getFirst().type()
            : parameter.type();
    return type.describe() + " " + parameter.label();
  }
}
