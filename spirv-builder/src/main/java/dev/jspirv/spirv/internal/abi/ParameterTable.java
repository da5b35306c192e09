package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.reflect.SpecConstant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * The parameters of an entry point, in order and by every name that they answer to.
 *
 * <p>Each answers to its label. Where no label and no earlier parameter has taken the name, a
 * binding also answers to {@code 1:2}, in set 0 to {@code 2}, and to the names of its block and of
 * the block's only member; a push constant to {@code push:N}; and a constant to {@code spec:N}.
 */
public final class ParameterTable {
  /** The set, which no module can have, of the buffers that stand for large arrays. */
  public static final int BY_ADDRESS = -1;

  private final List<EntryParameter> all;
  private final Optional<PushConstants> pushBlock;
  private final Map<String, Integer> indexByName = new HashMap<>();

  private ParameterTable(List<EntryParameter> all, Optional<PushConstants> pushBlock) {
    this.all = List.copyOf(all);
    this.pushBlock = pushBlock;
    for (int i = 0; i < all.size(); i++) indexByName.putIfAbsent(all.get(i).label(), i);
    int pushed = 0;
    for (int i = 0; i < all.size(); i++) {
      List<String> names =
          switch (all.get(i)) {
            case EntryParameter.Resource resource -> otherNames(resource);
            case EntryParameter.Pushed member -> List.of(pushSlot(pushed++));
            case EntryParameter.Constant constant -> List.of(constant.slot());
          };
      for (String name : names) indexByName.putIfAbsent(name, i);
    }
    indexByName.remove("");
  }

  /** The parameters of a kernel that has no module. */
  public static ParameterTable of(List<EntryParameter> parameters) {
    return new ParameterTable(parameters, Optional.empty());
  }

  /** The bindings by set and number, without the fault buffer, and then the push constants. */
  public static ParameterTable of(Reflection module, EntryPoint entry) {
    // A parameter that the code ignores keeps its place, unless it may be another entry point's.
    boolean alone = module.entryPoints().size() == 1;
    Map<Binding, EntryParameter> bySlot =
        new TreeMap<>(
            Comparator.comparingInt(Binding::set)
                .thenComparing(Binding::binding, Integer::compareUnsigned));
    for (Binding used : entry.bindings()) {
      bySlot.putIfAbsent(used, new EntryParameter.Resource(used, true));
    }
    for (Binding declared : alone ? module.bindings() : List.<Binding>of()) {
      bySlot.putIfAbsent(declared, new EntryParameter.Resource(declared, false));
    }
    bySlot
        .keySet()
        .removeIf(binding -> FaultTable.isFaultBuffer(binding) || PrintSite.isLog(binding));

    List<EntryParameter> all = new ArrayList<>(bySlot.values());
    boolean pushes = entry.pushConstants().isPresent();
    Optional<PushConstants> block =
        pushes || !alone ? entry.pushConstants() : module.pushConstants().stream().findFirst();
    for (DataType.Member member : block.map(b -> b.type().members()).orElse(List.of())) {
      String label = member.name().isEmpty() ? pushSlot(all.size() - bySlot.size()) : member.name();
      all.add(new EntryParameter.Pushed(label, (int) member.offset(), member.type(), pushes));
    }
    return new ParameterTable(all, block);
  }

  /** These and then the constants, which the command line names in the same way as arguments. */
  public ParameterTable and(List<SpecConstant> constants) {
    List<EntryParameter> more = new ArrayList<>(all);
    constants.forEach(constant -> more.add(new EntryParameter.Constant(constant)));
    return new ParameterTable(more, pushBlock);
  }

  /**
   * These, with each large array as if it were a storage buffer in the set {@link #BY_ADDRESS}, and
   * each table as any number of them.
   */
  public ParameterTable withBuffersFor(Map<String, ArrayParameter> arrays) {
    List<EntryParameter> changed = new ArrayList<>(all);
    for (int i = 0; i < all.size(); i++) {
      ArrayParameter array = arrays.get(all.get(i).label());
      if (array == null || !(all.get(i) instanceof EntryParameter.Pushed member)) continue;
      ArrayParameter.Level elements = array.levels().getLast();
      Access access = elements.isWritten() ? Access.READ_WRITE : Access.READ;
      var binding =
          new Binding(
              BY_ADDRESS,
              i,
              array.name(),
              Binding.Kind.STORAGE_BUFFER,
              array.levels().size() == 1 ? 1 : 0,
              elements.block(),
              access,
              access,
              List.of());
      changed.set(i, new EntryParameter.Resource(binding, member.required()));
    }
    return new ParameterTable(changed, pushBlock);
  }

  private static String pushSlot(int index) {
    return "push:" + index;
  }

  private static List<String> otherNames(EntryParameter.Resource resource) {
    List<String> names = new ArrayList<>(List.of(resource.slot()));
    if (resource.binding().set() == 0) names.add(Integer.toString(resource.binding().binding()));
    if (resource.type() instanceof DataType.Struct block) {
      // GLSL code knows a block without an instance name by its members.
      names.add(block.name());
      if (block.members().size() == 1) names.add(block.members().getFirst().name());
    }
    return names;
  }

  public List<EntryParameter> all() {
    return all;
  }

  /** Those of one kind, in order. */
  public <P extends EntryParameter> List<P> all(Class<P> kind) {
    return all.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public Optional<PushConstants> pushBlock() {
    return pushBlock;
  }

  public OptionalInt indexOf(String name) {
    Integer index = indexByName.get(name);
    return index == null ? OptionalInt.empty() : OptionalInt.of(index);
  }

  public Optional<EntryParameter> named(String name) {
    return Optional.ofNullable(indexByName.get(name)).map(all::get);
  }

  /** Whether a name stands for all the push constants at once. */
  public boolean isPushBlock(String name) {
    return !name.isEmpty()
        && !indexByName.containsKey(name)
        && pushBlock.filter(block -> block.name().equals(name)).isPresent();
  }
}
