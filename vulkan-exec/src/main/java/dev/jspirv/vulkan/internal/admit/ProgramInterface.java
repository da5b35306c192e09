package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.internal.abi.ParameterTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The parameters of a program: its bindings by slot, then its push constants in order. What two
 * stages have in one slot, or at one offset, is one parameter.
 */
public final class ProgramInterface {
  /** What the Java compiler calls a parameter whose name is not in the class file. */
  private static final Pattern POSITIONAL_NAME = Pattern.compile("(\\w+_)?arg\\d+");

  /** A stage's own parameters, and the index that each has among all. */
  private record Stage(ParameterTable table, List<Integer> indices) {}

  /** A stage's block of push constants, and the indices of its members. */
  record PushBlock(DataType type, List<Integer> members) {}

  public final int bindingCount;

  /** Where the last push constant ends. */
  final long pushSize;

  private final List<EntryParameter> all = new ArrayList<>();
  private final List<Stage> stages = new ArrayList<>();
  private final Map<Integer, ArrayParameter> arrays = new LinkedHashMap<>();
  private final String program;

  /** A frame sets the same few names again and again. */
  private final Map<String, List<Integer>> knownIndices = new ConcurrentHashMap<>();

  ProgramInterface(String program, List<PipelineRequest> requests) {
    this.program = program;
    List<ParameterTable> tables = new ArrayList<>();
    for (PipelineRequest request : requests) {
      requireOneKindEach(request.entry().bindings());
      tables.add(ParameterTable.of(request.reflection(), request.entry()));
    }
    for (ParameterTable table : tables) {
      table.all(EntryParameter.Resource.class).forEach(this::merge);
    }
    all.sort(Comparator.comparingLong(ProgramInterface::placeOf));
    bindingCount = all.size();
    for (ParameterTable table : tables) {
      int earlier = all.size();
      for (EntryParameter.Pushed member : table.all(EntryParameter.Pushed.class)) {
        merge(member, earlier);
      }
    }
    for (ParameterTable table : tables) {
      stages.add(new Stage(table, table.all().stream().map(this::indexAmongAll).toList()));
    }
    findArrays(requests);
    pushSize =
        tables.stream()
            .flatMap(table -> table.pushBlock().stream())
            .mapToLong(block -> block.type().size())
            .max()
            .orElse(0);
  }

  private void findArrays(List<PipelineRequest> requests) {
    int resources = 0;
    for (int i = 0; i < stages.size(); i++) {
      Stage stage = stages.get(i);
      Map<String, ArrayParameter> described = ArrayParameter.of(requests.get(i).module());
      for (int index : stage.indices) {
        ArrayParameter array = described.get(all.get(index).label());
        if (array != null
            && index >= bindingCount
            && all.get(index).type().size() == ArrayParameter.BYTES) {
          arrays.put(
              index,
              new ArrayParameter(
                  array.name(), resources + array.resourcesBefore(), array.levels()));
        }
      }
      resources += stage.table.all(EntryParameter.Resource.class).size();
    }
  }

  /** The push constants that are large arrays, by index and in order. */
  public Map<Integer, ArrayParameter> arrays() {
    return arrays;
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

  private void merge(EntryParameter.Resource added) {
    int index = indexAmongAll(added);
    if (index < 0) all.add(added);
    else {
      all.set(index, StageMatch.shared(program, (EntryParameter.Resource) all.get(index), added));
    }
  }

  /** Only the members before {@code earlier} are another stage's. */
  private void merge(EntryParameter.Pushed added, int earlier) {
    for (int i = bindingCount; i < earlier; i++) {
      var old = (EntryParameter.Pushed) all.get(i);
      if (!StageMatch.areOne(program, old, added)) continue;
      all.set(i, old.required() ? old : added);
      return;
    }
    all.add(added);
  }

  private int indexAmongAll(EntryParameter parameter) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).getClass() == parameter.getClass()
          && placeOf(all.get(i)) == placeOf(parameter)) {
        return i;
      }
    }
    return -1;
  }

  /** A binding's slot, or a push constant's offset. */
  private static long placeOf(EntryParameter parameter) {
    return parameter instanceof EntryParameter.Resource(Binding binding, boolean required)
        ? (long) binding.set() << Integer.SIZE | Integer.toUnsignedLong(binding.binding())
        : ((EntryParameter.Pushed) parameter).offset();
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
    return (int) (pushSize + 3) & -4;
  }

  public boolean has(String name) {
    if (knownIndices.containsKey(name)) return true;
    for (Stage stage : stages) {
      if (stage.table.indexOf(name).isPresent() || stage.table.isPushBlock(name)) return true;
    }
    return false;
  }

  /** The blocks of push constants that have this name. */
  List<PushBlock> pushBlocksOf(String name) {
    if (indicesOf(name).size() == stages.size()) return List.of();
    List<PushBlock> blocks = new ArrayList<>();
    for (Stage stage : stages) {
      if (!stage.table.isPushBlock(name)) continue;
      List<Integer> members =
          stage.indices.stream().filter(index -> index >= bindingCount).toList();
      blocks.add(new PushBlock(stage.table.pushBlock().orElseThrow().type(), members));
    }
    return blocks;
  }

  /** The parameter that has this name in each stage. */
  List<Integer> indicesOf(String name) {
    List<Integer> known = knownIndices.get(name);
    if (known != null) return known;
    List<Integer> indices = new ArrayList<>(stages.size());
    for (Stage stage : stages) {
      OptionalInt own = stage.table.indexOf(name);
      if (own.isPresent()) indices.add(stage.indices.get(own.getAsInt()));
    }
    if (!indices.isEmpty()) knownIndices.put(name, List.copyOf(indices));
    return indices;
  }

  public int indexOf(String name) {
    return indicesOf(name).stream().findFirst().orElseThrow(() -> lacks(name));
  }

  IllegalArgumentException lacks(String name) {
    boolean lostNames =
        all.stream().anyMatch(each -> POSITIONAL_NAME.matcher(each.label()).matches());
    return misuse(
        "has no parameter `"
            + name
            + "`"
            + (lostNames ? ", since javac keeps names only with -parameters or -g" : ""));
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
