package dev.jspirv.frontend.internal.loop;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.WordCodec;
import dev.jspirv.frontend.internal.heap.ClassFamilies;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.HostData;
import dev.jspirv.frontend.internal.heap.MemoryViews;
import dev.jspirv.frontend.internal.heap.ObjectWorld;
import dev.jspirv.frontend.internal.link.LambdaClass;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.SymbolicRanges.Source;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Brings what a loop's body captured into its code, as the code comes to read it. The live objects
 * give only the shape: each read becomes a step that the host repeats at every call.
 */
final class CapturedValues implements HostData.Captures {
  /** An object whose fields are arguments. */
  private record Root(int step, Object live, Map<InstanceLayout.Slot, Val> fields) {}

  private final Emitter emit;
  private final Heap heap;
  private final HostData host;
  private final ClassRepository classes;
  private final LiveClasses loader;
  private final ObjectWorld world;
  private final DeviceArrays buffers;
  private final ArgumentWords words;
  private final Supplier<Slot> nextBinding;
  private final List<CaptureStep> steps = new ArrayList<>();
  private final List<@Nullable Object> values = new ArrayList<>();
  private final List<CompiledLoop.Argument> arguments = new ArrayList<>();
  private final List<CompiledLoop.Table> tables = new ArrayList<>();
  private final List<Supplier<CompiledLoop.Memory>> memories = new ArrayList<>();
  private final Map<String, HostData.Table> tablesByName = new HashMap<>();
  private final IdentityHashMap<Object, Integer> firstSteps = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Val> distinct = new IdentityHashMap<>();
  private final Map<String, Root> roots = new HashMap<>();
  private final Map<String, Val.Array> deviceBuffers = new HashMap<>();
  private final Map<String, Val.Array> lists = new HashMap<>();
  private final Map<Object, Optional<Val>> statics = new HashMap<>();
  private final Set<String> names = new HashSet<>();
  private int bindings;
  private @Nullable MethodInfo usersFunction;

  CapturedValues(
      Emitter emit, Heap heap, LiveClasses loader, ObjectWorld world, DeviceArrays buffers) {
    this.emit = emit;
    this.heap = heap;
    this.host = heap.host();
    this.classes = emit.module().classes();
    this.loader = loader;
    this.world = world;
    this.buffers = buffers;
    nextBinding = () -> Slot.at(0, bindings++);
    words = new ArgumentWords(emit.module().ir(), nextBinding);
    host.bindAt(nextBinding);
    host.attach(this);
  }

  /** The method behind the first of the user's lambdas. */
  Optional<MethodInfo> usersFunction() {
    return Optional.ofNullable(usersFunction);
  }

  List<CaptureStep> steps() {
    return steps;
  }

  ArgumentWords words() {
    return words;
  }

  List<CompiledLoop.Argument> arguments() {
    return arguments;
  }

  /** Once all code has been translated. */
  List<CompiledLoop.Memory> memories() {
    return memories.stream().map(Supplier::get).toList();
  }

  List<CompiledLoop.Table> tables() {
    return tables;
  }

  /** An int that the host passes, and may reason about. */
  Scalar integer(int word, Range range) {
    return emit.scalars()
        .proofs()
        .input(emit.scalars().integer(words.load(word), range), Source.WORD, word);
  }

  Val ofBody(Object body, Type declared) {
    return follow("the body", CaptureStep.BODY, new FieldReader.Itself(), declared, body);
  }

  /**
   * Whether some object was taken for an argument, though others of its class lie on the device,
   * and so may it.
   */
  boolean isOutdated() {
    return roots.values().stream()
        .anyMatch(root -> world.classes().contains(Type.getInternalName(root.live().getClass())));
  }

  /**
   * Adds a step, and gives its value. The caller is in the prologue, so that all code can use that.
   */
  private Val follow(
      String name, int holder, FieldReader reader, Type declared, @Nullable Object live) {
    emit.function().spend(1);
    int step = steps.size();
    Consumer<CaptureStep.Expected> expect =
        expected -> {
          steps.add(new CaptureStep(name, holder, reader, expected));
          values.add(live);
        };
    if (Boxes.isPrimitive(declared)) {
      int word = words.take(declared.getSize());
      expect.accept(new CaptureStep.Primitive(word, declared.getSize()));
      return JavaKind.of(declared) == JavaKind.INT
          ? integer(word, Range.of(declared))
          : WordCodec.toPrimitive(emit, declared, i -> words.load(word + i));
    }
    if (live == null) {
      expect.accept(new CaptureStep.Null());
      return Val.Marker.NULL;
    }
    String memory = JdkMemory.classOf(live);
    if (memory != null) {
      firstSteps.putIfAbsent(live, step);
      expect.accept(new CaptureStep.Memory(memory, Objects.requireNonNull(firstSteps.get(live))));
      if (!distinct.containsKey(live)) {
        distinct.put(live, host.views().add(memory, view(name, step, live, memory)));
      }
      return Objects.requireNonNull(distinct.get(live));
    }
    Class<?> type =
        live instanceof Enum<?> constant ? constant.getDeclaringClass() : live.getClass();
    loader.note(type);
    String className = Type.getInternalName(type);
    if (type.isEnum()) {
      int word = words.take(1);
      expect.accept(new CaptureStep.Constant(new WeakReference<>(type), word));
      return WordCodec.toEnum(emit, classes.require(className), words.load(word));
    }
    Class<?> elements = type.isArray() ? type : buffers.arrayTypeOf(live);
    if (elements == null
        && (live instanceof String || type.isHidden() || host.families().isValue(className))) {
      expect.accept(new CaptureStep.Copied(new WeakReference<>(type)));
      return orOpaque(() -> copied(name, step, live));
    }
    if (elements == null
        && ClassFamilies.isFit(className)
        && (world.classes().contains(className) || isOnTheWay(holder, type))) {
      world.classes().add(className);
      int word = words.take(1);
      expect.accept(new CaptureStep.Linked(word));
      return orOpaque(
          () ->
              host.objects()
                  .reference(declared, emit.scalars().integer(words.load(word), Range.NATURAL)));
    }
    firstSteps.putIfAbsent(live, step);
    expect.accept(
        new CaptureStep.Distinct(
            new WeakReference<>(elements == null ? type : elements),
            elements != null && !type.isArray(),
            Objects.requireNonNull(firstSteps.get(live))));
    Val known = distinct.get(live);
    if (known == null) {
      known =
          orOpaque(
              () -> elements == null ? root(name, step, live) : array(name, step, live, elements));
      distinct.put(live, known);
    }
    return known;
  }

  /** What cannot be passed does no harm until it is used. */
  private static Val orOpaque(Supplier<Val> value) {
    try {
      return value.get();
    } catch (Unsupported e) {
      return e.hiding();
    }
  }

  /**
   * A class that leads to itself is that of a list or a tree, whose size must be no part of the
   * shape.
   */
  private boolean isOnTheWay(int holder, Class<?> type) {
    for (int step = holder; step != CaptureStep.BODY; step = steps.get(step).holder()) {
      if (Objects.requireNonNull(values.get(step)).getClass() == type) return true;
    }
    return false;
  }

  private Val copied(String name, int step, Object live) {
    if (live instanceof String) return Val.Text.UNKNOWN;
    if (live.getClass().isHidden()) return closure(name, step, live);
    InstanceLayout layout = classes.layout(Type.getInternalName(live.getClass()));
    return new Val.Struct(
        layout, layout.slots().stream().map(slot -> field(step, live, slot)).toList());
  }

  private Val closure(String name, int step, Object lambda) {
    LambdaClass type = LiveLambdas.classOf(lambda, classes, name);
    Handle target = type.target();
    MethodInfo method =
        emit.module().linker().resolveMethod(target.getOwner(), target.getName(), target.getDesc());
    if (usersFunction == null
        && !ClassRepository.isBuiltIn(target.getOwner())
        && !Vocabulary.isLoopMachinery(target.getOwner())
        && !method.isAbstract()
        && !method.isNative()) {
      usersFunction = method;
    }
    List<String> captured = namesIn(method);
    List<Val> parts = new ArrayList<>();
    for (Field field : LiveLambdas.fieldsOf(lambda)) {
      int index = parts.size();
      FieldReader reader =
          FieldReader.of(lambda.getClass(), field.getName())
              .or(
                  () ->
                      Optional.<FieldReader>of(new FieldReader.Serialized(index))
                          .filter(unused -> lambda instanceof Serializable))
              .orElseThrow(() -> closed(name, lambda.getClass()));
      String shown =
          index < captured.size() && !captured.get(index).equals("arg" + index)
              ? captured.get(index).replaceAll("^\\$|\\$\\d+$", "")
              : "a captured " + field.getType().getSimpleName().replaceFirst("(\\[])+", " array");
      parts.add(follow(shown, step, reader, Type.getType(field.getType()), reader.read(lambda)));
    }
    return new Val.Closure(type, parts);
  }

  /** The names of what a lambda's method takes, captures first. */
  private static List<String> namesIn(MethodInfo method) {
    List<String> all = new ArrayList<>(method.parameterNames());
    all.replaceAll(
        name ->
            name.matches("arg\\d+") && !method.isStatic()
                ? "arg" + (Integer.parseInt(name.substring(3)) + 1)
                : name);
    if (!method.isStatic() && !method.isConstructor()) all.addFirst("this");
    return all;
  }

  private static Unsupported closed(String name, Class<?> type) {
    if (type.getPackageName().equals("java.util.concurrent.atomic")) {
      return new Unsupported(
          "a loop cannot use "
              + name
              + ", since a device cannot reach the host's "
              + type.getSimpleName(),
          Remedy.ATOMIC_CAPTURED);
    }
    if (Type.getInternalName(type).startsWith(Vocabulary.PACKAGE)) {
      return new Unsupported(
          "a loop cannot use "
              + name
              + ", since only a kernel can have the host's "
              + type.getSimpleName(),
          Remedy.VOCABULARY_CAPTURED);
    }
    if (Collection.class.isAssignableFrom(type) && type.getName().startsWith("java.")) {
      return new Unsupported(
          "a loop cannot use "
              + name
              + ", since its class is "
              + ClassInfo.shortName(Type.getInternalName(type))
              + ", and the only collections that it can read are an ArrayList and those of List.of",
          Remedy.COLLECTION_CAPTURED);
    }
    return type.getName().startsWith("java.")
        ? new Unsupported(
            "a loop cannot use "
                + name
                + ", since the JDK hides the fields of "
                + ClassInfo.shortName(Type.getInternalName(type)),
            Remedy.JDK_OBJECT_CAPTURED)
        : new Unsupported(
            "a loop cannot read "
                + name
                + ", since its module does not open "
                + type.getPackageName(),
            Remedy.CLOSED_PACKAGE);
  }

  private Val root(String name, int step, Object live) {
    String className = Type.getInternalName(live.getClass());
    if (FieldReader.ListElements.canRead(live)) return list(name, step, live);
    if (!ClassFamilies.isFit(className)) throw closed(name, live.getClass());
    roots.put(homeOf(step), new Root(step, live, new HashMap<>()));
    return new Val.Remote(classes.layout(className), homeOf(step), List.of());
  }

  private Val list(String name, int step, Object live) {
    FieldReader reader = new FieldReader.ListElements();
    Val elements = follow(name, step, reader, Type.getType(Object[].class), reader.read(live));
    if (!(elements instanceof Val.Array array)) return elements;
    lists.put(homeOf(step), array);
    return new Val.Remote(
        classes.layout(Type.getInternalName(live.getClass())), homeOf(step), List.of());
  }

  @Override
  public Val.@Nullable Array elementsOf(Val.Remote object) {
    return lists.get(object.home());
  }

  private static String homeOf(int step) {
    return Integer.toString(step);
  }

  private MemoryViews.View view(String name, int step, Object live, String className) {
    if (JdkMemory.isLayout(className)) {
      return new MemoryViews.Layout(computed(name, step, live, JdkMemory::formOf).get());
    }
    var cursor =
        new MemoryViews.Cursor(
            computed(name, step, live, buffer -> ((Buffer) buffer).position()),
            computed(name, step, live, buffer -> ((Buffer) buffer).capacity()));
    Type elements = JdkMemory.arrayOf(className);
    if (elements != null) {
      return new MemoryViews.Elements(declare(bufferFor(name), step, elements), cursor);
    }
    int word = words.take(4);
    IntFunction<Value> longs =
        at -> WordCodec.toPrimitive(emit, Type.LONG_TYPE, i -> words.load(word + at + i)).value();
    MemoryViews.Bytes bytes = host.views().bytes(longs.apply(0), longs.apply(2), cursor);
    memories.add(
        () -> new CompiledLoop.Memory(name, step, word, bytes.isRead(), bytes.isWritten()));
    return bytes;
  }

  /** A number of one of the JDK's objects, which takes a word only if the code asks for it. */
  private Supplier<Scalar> computed(
      String name, int step, Object live, ToIntFunction<Object> number) {
    FieldReader reader = new FieldReader.Computed(number);
    return () ->
        (Scalar)
            Objects.requireNonNull(
                once(
                    List.of(step, reader),
                    () -> follow(name, step, reader, Type.INT_TYPE, reader.read(live))));
  }

  /** A buffer's name must not be taken for that of another's elements. */
  private String bufferFor(String name) {
    String base = name.replace("[]", " array");
    String buffer = base;
    for (int copy = 2; !names.add(buffer); copy++) buffer = base + " (" + copy + ")";
    return buffer;
  }

  private Val.Array declare(String buffer, int step, Type arrayType) {
    Val.Array declared = host.array(buffer, arrayType, nextBinding);
    arguments.add(new CompiledLoop.Argument(buffer, step));
    return declared.with(
        List.of(
            declared.which(),
            declared.offset(),
            emit.scalars().proofs().input(declared.length(), Source.LENGTH, step)));
  }

  private Val array(String name, int step, Object live, Class<?> arrayType) {
    String buffer = bufferFor(name);
    Class<?> innermost = arrayType;
    while (innermost.isArray()) innermost = innermost.componentType();
    loader.note(innermost);
    Val.Array array = declare(buffer, step, Type.getType(arrayType));
    if (live instanceof int[]) emit.scalars().proofs().traceElements(buffer, step);
    for (Class<?> rows = arrayType.componentType(); rows.isArray(); rows = rows.componentType()) {
      int word = words.take(1);
      tablesByName.put(
          buffer,
          new HostData.Table(
              tables.size(), emit.scalars().integer(words.load(word), Range.NATURAL)));
      tables.add(new CompiledLoop.Table(buffer, word));
      buffer = ObjectTable.elementsOf(buffer);
    }
    if (live.getClass().isArray()) return array;
    deviceBuffers.put(homeOf(step), array);
    return new Val.Remote(
        classes.layout(Type.getInternalName(live.getClass())), homeOf(step), List.of());
  }

  private Val field(int holder, Object live, InstanceLayout.Slot slot) {
    Class<?> declarer = live.getClass();
    while (!Type.getInternalName(declarer).equals(slot.owner())) {
      declarer = Objects.requireNonNull(declarer.getSuperclass());
    }
    String owner = steps.get(holder).name();
    // Compilers keep an anonymous class's captures, and its outer object, in fields with marked
    // names.
    String own = slot.name().replaceFirst("^(val)?\\$", "").replaceFirst("^this\\$\\d+", "this");
    String name = owner.equals("this") || owner.equals("the body") ? own : owner + "." + own;
    FieldReader reader = FieldReader.of(declarer, slot.name()).orElse(null);
    return reader == null
        ? closed(name, declarer).hiding()
        : follow(name, holder, reader, slot.type(), reader.read(live));
  }

  @Override
  public Val read(Val.Remote object, InstanceLayout.Slot slot) {
    Root root = roots.get(object.home());
    if (root == null) throw notElementwise(slot.name());
    Val value = root.fields().get(slot);
    if (value == null) {
      value = emit.function().flow().inPrologue(() -> field(root.step(), root.live(), slot));
      root.fields().put(slot, value);
    }
    return usable(value, slot.type());
  }

  private static Val usable(Val value, Type type) {
    if (value instanceof Val.Opaque opaque && Boxes.isPrimitive(type)) throw opaque.refusal();
    return value;
  }

  @Override
  public @Nullable Val ofStatic(FieldInfo field) {
    if (field.owner().isBuiltIn()
        || field.isSynthetic()
        || field.isEnumConstant()
        || (field.isFinal() && field.node().value != null)) {
      return null;
    }
    Val value =
        once(
            field.toString() + " of " + field.owner().name(),
            () -> {
              Class<?> owner = load(field.owner());
              FieldReader reader = FieldReader.of(owner, field.name()).orElse(null);
              if (reader == null) {
                return field.isFinal() && Boxes.isPrimitive(field.type())
                    ? null
                    : closed(field.toString(), owner).hiding();
              }
              Object live = reader.read(owner);
              return field.isFinal() && live != null && isConstant(live)
                  ? null
                  : follow(field.toString(), CaptureStep.BODY, reader, field.type(), live);
            });
    return value == null ? null : usable(value, field.type());
  }

  @Override
  public @Nullable Val ofEnum(ClassInfo type, int ordinal, FieldInfo field) {
    if (field.owner().isBuiltIn()) return null;
    String name = type.simpleName() + "." + type.enumConstants().get(ordinal);
    Val value =
        once(
            name + "." + field.name() + " of " + field.owner().name(),
            () -> {
              Class<?> owner = load(type);
              FieldReader constants =
                  FieldReader.of(owner, type.enumConstants().get(ordinal)).orElse(null);
              FieldReader reader = FieldReader.of(load(field.owner()), field.name()).orElse(null);
              if (constants == null || reader == null) {
                return closed(name + "." + field.name(), owner).hiding();
              }
              Object constant = Objects.requireNonNull(constants.read(owner));
              Object live = reader.read(constant);
              if (field.isFinal() && (live == null || isConstant(live))) return null;
              steps.add(
                  new CaptureStep(
                      name,
                      CaptureStep.BODY,
                      constants,
                      new CaptureStep.Copied(new WeakReference<>(constant.getClass()))));
              values.add(constant);
              return follow(
                  name + "." + field.name(), steps.size() - 1, reader, field.type(), live);
            });
    return value == null ? null : usable(value, field.type());
  }

  private @Nullable Val once(Object key, Supplier<@Nullable Val> find) {
    Optional<Val> known = statics.get(key);
    if (known == null) {
      known = emit.function().flow().inPrologue(() -> Optional.ofNullable(find.get()));
      statics.put(key, known);
    }
    return known.orElse(null);
  }

  private Class<?> load(ClassInfo type) {
    try {
      return Class.forName(
          type.binaryName(), true, loader.loadClass(type.binaryName()).getClassLoader());
    } catch (ClassNotFoundException | LinkageError e) {
      throw new UnreadableClassException("cannot initialise " + type.binaryName() + ": " + e, e);
    }
  }

  /** Whether nothing in an object can ever change, so that its values may be compiled in. */
  private boolean isConstant(Object live) {
    if (live instanceof String || live instanceof Enum<?>) return true;
    String memory = JdkMemory.classOf(live);
    if (memory != null) return JdkMemory.isLayout(memory);
    Class<?> type = live.getClass();
    loader.note(type);
    if (type.isArray() || buffers.arrayTypeOf(live) != null) return false;
    if (!type.isHidden() && !host.families().isValue(Type.getInternalName(type))) return false;
    for (Class<?> next = type; next != null; next = next.getSuperclass()) {
      for (Field field : next.getDeclaredFields()) {
        if (field.getType().isPrimitive() || Modifier.isStatic(field.getModifiers())) continue;
        FieldReader reader = FieldReader.of(next, field.getName()).orElse(null);
        Object part = reader == null ? null : reader.read(live);
        if (reader == null || (part != null && !isConstant(part))) return false;
      }
    }
    return true;
  }

  @Override
  public @Nullable Val call(Val.Remote receiver, Call call) {
    Val.Array array = deviceBuffers.get(receiver.home());
    if (array == null) return null;
    if (call.name().equals("length")) return emit.arithmetic().unary(Opcodes.I2L, array.length());
    if (!call.name().equals("get") && !call.name().equals("set")) throw notElementwise(call.name());
    Scalar wide = call.scalar(1);
    Condition fits =
        emit.comparisons()
            .both(
                emit.comparisons().compare(Relation.GREATER_OR_EQUAL, wide, Integer.MIN_VALUE),
                emit.comparisons().compare(Relation.LESS_OR_EQUAL, wide, Integer.MAX_VALUE));
    Scalar index =
        emit.scalars()
            .select(fits, emit.arithmetic().unary(Opcodes.L2I, wide), emit.scalars().constant(-1));
    Scalar position =
        emit.faults()
            .checkIndex(
                index,
                array.length(),
                "java/lang/IndexOutOfBoundsException",
                () ->
                    new Val.Text(
                        "Index {0} out of bounds for length {1}",
                        List.of(index, array.length()), false));
    if (call.name().equals("get")) {
      return heap.arrays().loadAt(array, position, Descriptors.elementOf(array.type()));
    }
    heap.arrays().storeChecked(array, position, call.argument(2));
    return Val.Marker.VOID;
  }

  private static Unsupported notElementwise(String member) {
    return new Unsupported(
        "a loop cannot use " + member + " of a device buffer", Remedy.BUFFER_METHOD);
  }

  @Override
  public HostData.@Nullable Table tableOf(String buffer) {
    return tablesByName.get(buffer);
  }
}
