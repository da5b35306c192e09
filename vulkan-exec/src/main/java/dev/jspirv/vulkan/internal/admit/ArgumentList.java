package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.internal.abi.EnumParameter;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.internal.marshal.Addresses;
import dev.jspirv.vulkan.internal.marshal.ArrayPool;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.marshal.HostGraph;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.marshal.ValueCodec;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The arguments given to a program so far, each checked. Every change makes a copy. */
public final class ArgumentList {
  private static final Argument PUSHED = new Argument.Pushed();

  public final LoadedProgram program;

  private final ProgramInterface parameters;
  private final @Nullable Argument[] arguments;
  private final byte[] push;

  public ArgumentList(LoadedProgram program) {
    this.program = program;
    parameters = program.parameters;
    arguments = new @Nullable Argument[parameters.size()];
    push = new byte[parameters.pushBytes()];
  }

  private ArgumentList(ArgumentList original) {
    program = original.program;
    parameters = original.parameters;
    arguments = original.arguments.clone();
    push = original.push.clone();
  }

  /** Gives values to the parameters that have none yet, in order. */
  public ArgumentList withPositional(Object[] values) {
    // Java passes a lone array of records, objects or arrays as if it were the list of arguments.
    Class<?> element = values.getClass().componentType();
    boolean lone =
        (BufferElements.holdsValuesOf(element) && takesArrayNext())
            || (element != Object.class && takesNestedNext());
    ArgumentList copy = new ArgumentList(this);
    List<Object> given = Arrays.asList(lone ? new Object[] {values} : values);
    for (int i = 0; i < given.size(); i++) {
      copy.put(copy.placeOf(given.get(i), given.subList(i + 1, given.size())), given.get(i));
    }
    return copy;
  }

  public ArgumentList withNamed(String name, Object value) {
    if (!parameters.has(name)) throw parameters.lacks(name);
    ArgumentList copy = new ArgumentList(this);
    for (ProgramInterface.PushBlock block : parameters.pushBlocksOf(name)) {
      copy.encode(0, block.type(), value, () -> program.name + ": " + name);
      for (int member : block.members()) copy.arguments[member] = PUSHED;
    }
    for (int index : parameters.indicesOf(name)) copy.put(index, value);
    return copy;
  }

  public ArgumentList withPushConstants(ByteBuffer block) {
    long needed = parameters.pushSize;
    if (block.remaining() < needed) {
      throw parameters.misuse(
          "needs " + needed + " bytes of push constants, not " + block.remaining());
    }
    ArgumentList copy = new ArgumentList(this);
    block.get(block.position(), copy.push, 0, (int) needed);
    Arrays.fill(copy.arguments, parameters.bindingCount, arguments.length, PUSHED);
    return copy;
  }

  /** Replaces a Java array by its copy on the device. */
  public ArgumentList withUploaded(int index, MemoryView view) {
    ArgumentList copy = new ArgumentList(this);
    copy.arguments[index] = new Argument.Resources(List.of(view.range()), List.of(view.lifetime()));
    return copy;
  }

  /** Replaces a large array by one that is nearer to being on the device. */
  public ArgumentList withArray(int index, Argument array) {
    ArgumentList copy = new ArgumentList(this);
    copy.putArray(index, array);
    return copy;
  }

  /** The buffers that are given by address, with the rows of tables. */
  public Stream<MemoryView> addressed() {
    return parameters.arrays().keySet().stream()
        .flatMap(
            i -> arguments[i] instanceof Argument.Addressed given ? given.views() : Stream.empty());
  }

  public @Nullable Argument get(int index) {
    return arguments[index];
  }

  public ByteBuffer pushConstants() {
    return ByteBuffer.wrap(push).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Whether {@code other} differs in its push constants at most. */
  public boolean bindsLike(ArgumentList other) {
    return Arrays.equals(arguments, other.arguments);
  }

  /** Whether the code loads a binding's elements, or takes them not to be null. */
  public boolean reads(int binding) {
    Binding buffer = parameters.binding(binding);
    return buffer.used().reads() || program.objects.examined().containsKey(buffer.name());
  }

  /** Sorts what arrays of arrays and of objects refer to into the module's buffers. */
  public ArgumentList withNestedSorted() {
    if (Arrays.stream(arguments).noneMatch(Argument.Nested.class::isInstance)) return this;
    Map<String, Binding> used = new HashMap<>();
    for (int i = 0; i < parameters.bindingCount; i++) {
      if (parameters.get(i).required()) {
        used.put(parameters.binding(i).name(), parameters.binding(i));
      }
    }
    HostGraph graph = new HostGraph(program.objects, used, type -> true);
    for (int i = 0; i < parameters.bindingCount; i++) {
      String name = parameters.binding(i).name();
      if (!graph.needs(name)) continue;
      if (arguments[i] instanceof Argument.Nested(Object array)) graph.add(name, array);
      // A flat array may be one of the rows too.
      if (arguments[i] instanceof Argument.HostArray<?> host) graph.add(name, host.array());
    }
    graph.fill();
    if (!graph.isAsCompiled()) {
      throw program.wrong(
          "cannot take "
              + graph.describeNews()
              + ": a kernel knows only the classes that its declarations name or permit, and has no null in place of a row or a value");
    }
    graph.requireSafeAliases();
    parameters.arrays().forEach((i, array) -> requireApart(graph, arguments[i], array.levels()));
    ArgumentList copy = new ArgumentList(this);
    for (int i = 0; i < parameters.bindingCount; i++) {
      if (arguments[i] instanceof Argument.Nested || (arguments[i] == null && isDerived(i))) {
        copy.put(i, graph.contentsOf(parameters.binding(i).name()));
      }
    }
    return copy;
  }

  /** A large array's copy of a Java array is not the one that lies among the rows. */
  private void requireApart(
      HostGraph graph, @Nullable Argument large, List<ArrayParameter.Level> levels) {
    if (large instanceof Argument.Rows(List<Argument> rows)) {
      for (Argument row : rows) requireApart(graph, row, levels.subList(1, levels.size()));
    } else if (large instanceof Argument.HostArray<?> host && host.length() > 0) {
      for (ArrayPool pool : graph.pools()) {
        if (ObjectTable.isDerived(pool.name())
            && pool.contains(host.array())
            && (levels.getFirst().isWritten() || graph.isWritten(pool.name()))) {
          throw new IllegalArgumentException(
              "%s shares an array with %s, and one of them is written, but a device keeps them apart: copy that array, or reach it in one way alone"
                  .formatted(host.subject(), pool.name()));
        }
      }
    }
  }

  public void requireComplete() {
    List<String> missing = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      EntryParameter parameter = parameters.get(i);
      if (arguments[i] == null && parameter.required()) missing.add(parameter.label());
    }
    if (!missing.isEmpty()) {
      throw parameters.misuse("got no argument for " + String.join(", ", missing));
    }
  }

  private void putArray(int index, Argument array) {
    arguments[index] = array;
    if (array instanceof Argument.Addressed given) {
      var member = (EntryParameter.Pushed) parameters.get(index);
      encode(member.offset(), member.type(), given.words(), () -> parameters.subject(index));
    }
  }

  private void put(int index, @Nullable Object value) {
    EnumParameter enums = enumsAt(index);
    if (enums != null && value != null) {
      DeviceResource resource = program.handles.unwrap(value).orElse(null);
      EnumCheck.require(enums, resource == null ? value : resource, parameters.subject(index));
    }
    ArrayBinder array = program.arrayBinders.get(index);
    ObjectTable.Links single = index < parameters.bindingCount ? singleAt(index) : null;
    if (array != null && !Addresses.isLargeArray(value)) {
      putArray(index, array.bind(value));
    } else if (parameters.get(index) instanceof EntryParameter.Pushed member) {
      encode(member.offset(), member.type(), value, () -> parameters.subject(index));
      arguments[index] = PUSHED;
    } else if (single != null && !(value instanceof HostBuffer)) {
      if (value == null || !HostGraph.isSubtype(value.getClass(), single.className())) {
        throw new IllegalArgumentException(
            "%s is a %s, but got %s"
                .formatted(
                    parameters.subject(index), single.className(), Mismatch.describe(value)));
      }
      arguments[index] = new Argument.Nested(new Object[] {value});
    } else {
      arguments[index] = program.binders.get(index).bind(value);
    }
  }

  private @Nullable EnumParameter enumsAt(int index) {
    return program.enums.isEmpty() ? null : program.enums.get(parameters.get(index).label());
  }

  private void encode(int offset, DataType type, @Nullable Object value, Supplier<String> subject) {
    try {
      ValueCodec.put(
          BufferElements.littleEndian(push),
          offset,
          type,
          value == null ? null : Addresses.stored(value, value.getClass()));
    } catch (Mismatch mismatch) {
      throw mismatch.about(subject.get());
    }
  }

  /** What a binding refers to, if it stands for one object. */
  private ObjectTable.@Nullable Links singleAt(int binding) {
    ObjectTable.Links links = program.objects.links().get(parameters.binding(binding).name());
    return links != null && links.isSingle() ? links : null;
  }

  private boolean takesNestedNext() {
    int next = firstFree(0, parameters.bindingCount);
    return next >= 0
        && singleAt(next) == null
        && (ObjectTable.holds(parameters.binding(next), ObjectTable.ROW)
            || ObjectTable.holds(parameters.binding(next), ObjectTable.LINK));
  }

  /**
   * Whether a buffer is filled from what the other arguments refer to, and so takes no place among
   * them.
   */
  private boolean isDerived(int index) {
    return index < parameters.bindingCount
        && ObjectTable.isDerived(parameters.binding(index).name());
  }

  private boolean takesArrayNext() {
    if (nextArray() >= 0) return true;
    int binding = firstFree(0, parameters.bindingCount);
    return binding >= 0
        && parameters.binding(binding).kind() == Binding.Kind.STORAGE_BUFFER
        && singleAt(binding) == null;
  }

  /** The parameter that the next positional argument is for; {@code rest} are those after it. */
  private int placeOf(@Nullable Object value, List<Object> rest) {
    int binding = firstFree(0, parameters.bindingCount);
    int pushed = firstFree(parameters.bindingCount, arguments.length);
    ArrayBinder array = program.arrayBinders.get(nextArray());
    if (array != null
        && (Addresses.isLargeArray(value)
            || (array.isArray(value)
                && (binding < 0 || binding >= array.parameter().resourcesBefore())))) {
      return nextArray();
    }
    if (binding < 0 && pushed < 0 && array != null) return nextArray();
    if (binding < 0 && pushed < 0) {
      throw parameters.misuse("has no parameter left for " + Mismatch.describe(value));
    }
    if (binding < 0 || pushed < 0) return Math.max(binding, pushed);
    if (program.binders.get(binding).isResource(value)) return binding;
    if (singleAt(binding) != null && suits(binding, value)) {
      boolean mayBePushed =
          (value instanceof Enum<?> ? enumsAt(pushed) != null : isNamedAfter(pushed, value))
              && suits(pushed, value);
      if (mayBePushed && rest.stream().anyMatch(other -> suits(binding, other))) {
        throw ambiguous(binding, pushed, value);
      }
      return binding;
    }
    if (isScalar(value)) return pushed;
    if (singleAt(binding) != null) return suits(pushed, value) ? pushed : binding;
    boolean isArray = HostMemory.isMemory(value) || (value != null && value.getClass().isArray());
    if (value == null || !(isArray || value instanceof Record)) {
      if (value instanceof List<?> && suits(pushed, value)) return pushed;
      // It suits nothing. The message should name the parameter that the others leave unfilled.
      return rest.stream().filter(other -> !isScalar(other)).count() < freeBindings()
          ? binding
          : pushed;
    }
    if (HostMemory.isMemory(value)
        || (isArray && parameters.binding(binding).kind() == Binding.Kind.STORAGE_BUFFER)) {
      return binding;
    }
    if (!suits(pushed, value)) {
      return parameters.binding(binding).kind() == Binding.Kind.UNIFORM_BUFFER ? binding : pushed;
    }
    if (!suits(binding, value)) return pushed;
    if (isNamedAfter(binding, value) != isNamedAfter(pushed, value)) {
      return isNamedAfter(binding, value) ? binding : pushed;
    }
    throw ambiguous(binding, pushed, value);
  }

  private IllegalArgumentException ambiguous(int binding, int pushed, @Nullable Object value) {
    return new IllegalArgumentException(
        "%s and %s both take %s: give one of them by name"
            .formatted(
                parameters.subject(binding),
                parameters.get(pushed).label(),
                Mismatch.describe(value)));
  }

  private static boolean isScalar(@Nullable Object value) {
    return value instanceof Number
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof Enum<?>
        || Addresses.isPointer(value);
  }

  private long freeBindings() {
    return IntStream.range(0, parameters.bindingCount)
        .filter(i -> arguments[i] == null && !isDerived(i))
        .count();
  }

  private boolean isNamedAfter(int index, @Nullable Object value) {
    DataType type = parameters.get(index).type();
    return value instanceof Record
        && type instanceof DataType.Struct struct
        && Arrays.stream(value.getClass().getRecordComponents())
            .allMatch(component -> struct.member(component.getName()).isPresent());
  }

  private boolean suits(int index, @Nullable Object value) {
    try {
      new ArgumentList(this).put(index, value);
      return true;
    } catch (IllegalArgumentException doesNotSuit) {
      return false;
    }
  }

  private int firstFree(int from, int to) {
    for (int i = from; i < to; i++) {
      if (arguments[i] == null && !program.arrayBinders.containsKey(i) && !isDerived(i)) return i;
    }
    return -1;
  }

  private int nextArray() {
    for (int index : program.arrayBinders.keySet()) {
      if (arguments[index] == null) return index;
    }
    return -1;
  }
}
