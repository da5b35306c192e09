package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.constants.ClassUses;
import dev.jspirv.frontend.internal.constants.Known;
import dev.jspirv.frontend.internal.constants.StaticValues;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.Flow;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.link.Linker;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Brings what is known when compiling into a kernel: static finals, enums and bound arguments. */
public final class KnownValues {
  /** Stands for a class that is not known, and for whatever reflection would tell of one. */
  public static final Val.Opaque REFLECTION =
      new Val.Opaque(
          "a kernel has no reflection, and can only compare classes that it knows",
          Remedy.CLASS_OBJECT);

  private static final Set<String> HOST_CLASSES = Set.of("java/lang/System", "java/util/Locale");

  private final IdentityHashMap<Val, FieldInfo> hostFields = new IdentityHashMap<>();
  private static final int STEPS_PER_ELEMENT = 2;
  private static final int STEPS_PER_FIELD = 4;

  /** How deep constant objects are followed: further than calls can go. */
  private static final int MAX_NESTING = 256;

  private final ModuleState module;
  private final ClassRepository classes;
  private final Linker linker;
  private final FunctionState function;
  private final JavaScalars scalars;
  private final Singletons singletons;
  private final ArrayAccess arrays;

  /**
   * A read of a field. {@code certain} is empty unless the order of initialisation may bear on it.
   */
  private record Read(FieldInfo field, List<ClassInfo> certain) {}

  private final Faults faults;
  private final HostData host;
  private final int failuresAtStart;
  private int nesting;
  private final ClassUses uses;
  private final Map<Read, Known> reads = new HashMap<>();

  /** For each field, the version of {@link #uses} at which it was first read. */
  private final Map<FieldInfo, Integer> readAt = new HashMap<>();

  private final IdentityHashMap<Known, Val> converted = new IdentityHashMap<>();

  KnownValues(
      Emitter emit, Singletons singletons, ArrayAccess arrays, ClassUses uses, HostData host) {
    this.host = host;
    this.uses = uses;
    this.failuresAtStart = emit.module().statics().failuresSeen();
    this.faults = emit.faults();
    this.module = emit.module();
    this.classes = emit.module().classes();
    this.linker = emit.module().linker();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.singletons = singletons;
    this.arrays = arrays;
  }

  /** A loop may read a mutable static field, where a kernel may not. */
  public Unsupported assignedStatic(String owner, String name) {
    if (!host.isForLoop()) return mutableStatic(owner, name);
    return new Unsupported(
        "a loop cannot assign the static field " + ClassInfo.shortName(owner) + "." + name,
        Remedy.STATIC_ASSIGNED);
  }

  private static Unsupported mutableStatic(String owner, String name) {
    return new Unsupported(
        "a kernel cannot use the mutable static field "
            + ClassInfo.shortName(owner)
            + "."
            + name
            + ", which lives on the host",
        Remedy.MUTABLE_STATIC);
  }

  public Val ofPool(Object constant) {
    return switch (constant) {
      case Number number -> scalars.constant(number);
      case String text -> Val.Text.literal(text);
      default -> REFLECTION;
    };
  }

  /** Notes an active use of a class (JVMS 5.5), at which the JVM would run its initialiser. */
  public void initialise(ClassInfo type) {
    Flow flow = function.flow();
    if (!linker.runsInitialisers(type) || flow.initialised().contains(type)) return;
    module
        .statics()
        .failureOf(type, flow.initialised(), host.isForLoop())
        .ifPresent(
            error ->
                faults.fail(
                    error,
                    Val.Text.literal(
                        "the static initialiser of " + type.simpleName() + " throws")));
    noteInitialised(type);
  }

  /** Notes a class that is initialised by now, as the kernel's own is at its start. */
  public void noteInitialised(ClassInfo type) {
    Flow flow = function.flow();
    if (!linker.runsInitialisers(type) || flow.initialised().contains(type)) return;
    uses.add(type, flow.initialised());
    flow.noteInitialised(type);
  }

  /**
   * Whether a class that came up after a field was read may bear on it, or one that failed on those
   * used before, so that the kernel must be translated again.
   */
  public boolean readTooEarly() {
    if (module.statics().failuresSeen() != failuresAtStart) return true;
    return !readAt.isEmpty()
        && readAt.entrySet().stream()
            .anyMatch(
                read ->
                    read.getValue() != uses.version()
                        && module.statics().dependsOnOthers(read.getKey(), uses));
  }

  /** The field of {@code System} or {@code Locale} that a value was read from, if any. */
  public @Nullable FieldInfo hostFieldOf(Val value) {
    return hostFields.get(value);
  }

  public Val ofStatic(FieldInfo field) {
    Val value = readStatic(field);
    if (!(value instanceof Val.Marker) && HOST_CLASSES.contains(field.owner().name())) {
      hostFields.put(value, field);
    }
    return value;
  }

  private Val readStatic(FieldInfo field) {
    ClassInfo owner = field.owner();
    initialise(owner);
    // Asserts are as under java -ea, whatever this JVM's own setting: on, except in the JDK.
    if (field.isSynthetic() && field.name().equals("$assertionsDisabled")) {
      return scalars.constant(ClassRepository.isJdk(owner.name()) ? 1 : 0);
    }
    if (field.isEnumConstant()) {
      return constantOf(owner, owner.enumConstants().indexOf(field.name()));
    }
    if (owner.name().equals(JdkMemory.VALUE_LAYOUT)
        && JdkMemory.isLayout(field.type().getInternalName())) {
      return host.views().standardLayout(field);
    }
    Val passed = host.ofStatic(field);
    if (passed != null) return passed;
    Val value =
        field.isFinal()
            ? of(valueOf(field), field.toString())
            : mutableStatic(owner.name(), field.name()).deferred();
    if (value instanceof Val.Opaque opaque && Boxes.isPrimitive(field.type())) {
      throw opaque.refusal();
    }
    return value;
  }

  private Known valueOf(FieldInfo field) {
    Known settled = reads.get(new Read(field, List.of()));
    if (settled != null) return settled;
    readAt.putIfAbsent(field, uses.version());
    List<ClassInfo> certain = function.flow().initialised();
    StaticValues statics = module.statics();
    return reads.computeIfAbsent(
        new Read(field, statics.dependsOnOthers(field, uses) ? certain : List.of()),
        unused -> statics.valueOf(field, uses, certain));
  }

  public Val ofGenerated(MethodInfo method) {
    return of(module.statics().resultOf(method), "the table of an enum switch");
  }

  private Val constantOf(ClassInfo type, int ordinal) {
    return new Val.Enumerated(type, scalars.constant(ordinal));
  }

  public Val valuesOf(ClassInfo type) {
    return new Val.References(
        Descriptors.arrayOf(type.name()),
        IntStream.range(0, type.enumConstants().size()).mapToObj(i -> constantOf(type, i)).toList(),
        new Identity());
  }

  /** An enum's constant as the object that it is, with its fields. */
  Val.Struct objectOf(ClassInfo type, int ordinal) {
    String name = type.enumConstants().get(ordinal);
    noteInitialised(type);
    Known known = valueOf(linker.resolveField(type.name(), name, "L" + type.name() + ";"));
    String shown = type.simpleName() + "." + name;
    if (known instanceof Known.Instance instance) return struct(instance, shown);
    throw Unsupported.misuse("use", of(known, shown));
  }

  public String classOf(ClassInfo type, int ordinal) {
    return objectOf(type, ordinal).className();
  }

  /** A known value as a kernel sees it; {@code name} is for messages. */
  public Val of(Known known, String name) {
    if (known instanceof Known.Primitive(Number value)) return scalars.constant(value);
    Val earlier = converted.get(known);
    if (earlier != null) return earlier;
    if (nesting == MAX_NESTING) return unknown(name, StaticValues.tooDeep(MAX_NESTING));
    converted.put(known, new Val.Opaque(name + " refers to itself", Remedy.CYCLIC_CONSTANT));
    nesting++;
    Val value =
        switch (known) {
          case Known.Primitive(Number number) -> scalars.constant(number);
          case Known.Text(String text) -> Val.Text.literal(text);
          case Known.Null() -> Val.Marker.NULL;
          case Known.Lambda lambda ->
              singletons.register(new Val.Closure(lambda.type(), all(lambda.captured(), name)));
          case Known.Unknown unknown -> unknown(name, unknown);
          case Known.Array array -> array(array, name);
          case Known.Instance instance -> instance(instance, name);
        };
    nesting--;
    converted.put(known, value);
    return value;
  }

  private static Val.Opaque unknown(String name, Known.Unknown unknown) {
    return new Val.Opaque(
        "cannot find the value of " + name + " when compiling, because " + unknown.why(),
        unknown.dependsOnOrder() ? Remedy.ORDER_OF_INITIALISERS : Remedy.UNKNOWN_STATIC);
  }

  private List<Val> all(List<Known> values, String name) {
    function.spend(Budget.Work.CONSTANTS, (long) STEPS_PER_ELEMENT * values.size());
    return values.stream().map(value -> of(value, name)).toList();
  }

  private Val instance(Known.Instance instance, String name) {
    InstanceLayout layout = instance.layout();
    if (layout.type().name().equals(JdkMemory.KNOWN_LAYOUT)) {
      return host.views()
          .layout(
              ((Known.Text) instance.parts().get(0)).value(),
              (Scalar) of(instance.parts().get(1), name));
    }
    int ordinal = layout.indexOf("java/lang/Enum", "ordinal");
    if (ordinal < 0) return singletons.register(struct(instance, name));
    ClassInfo type =
        layout.type().isEnum()
            ? layout.type()
            : classes.require(Objects.requireNonNull(layout.type().superName()));
    return new Val.Enumerated(type, (Scalar) of(instance.parts().get(ordinal), name));
  }

  private Val.Struct struct(Known.Instance instance, String name) {
    function.spend(
        Budget.Work.CONSTANTS, (long) STEPS_PER_FIELD * instance.layout().slots().size());
    // A loop could be given a link to a constant, but a kernel has only its copy.
    if (!host.isForLoop()) host.families().noteMade(instance.layout().type().name());
    List<Val> parts = new ArrayList<>();
    for (InstanceLayout.Slot slot : instance.layout().slots()) {
      String field = name + "." + slot.name();
      parts.add(
          Known.isConstant(slot)
              ? fieldOf(slot, instance.parts().get(parts.size()), field)
              : new Val.Opaque(
                  "a kernel cannot use the mutable field " + field + ", which lives on the host",
                  Remedy.MUTABLE_HOST_FIELD));
    }
    return new Val.Struct(instance.layout(), parts, Identity.HOST, false, false);
  }

  /**
   * Where mutable fields are arrays, a constant's are tables, so that it can meet an object that
   * the kernel made.
   */
  private Val fieldOf(InstanceLayout.Slot slot, Known value, String name) {
    return !slot.isFinal() && Boxes.isPrimitive(slot.type()) && arrays.areFieldsArrays()
        ? table(Type.getType("[" + slot.type().getDescriptor()), List.of(value), name)
        : of(value, name);
  }

  private Val array(Known.Array array, String name) {
    Type element = Descriptors.elementOf(array.type());
    if (Boxes.isPrimitive(element)) return table(array.type(), array.parts(), name);
    boolean isGrid =
        element.getSort() == Type.ARRAY
            && Boxes.isPrimitive(Descriptors.elementOf(element))
            && array.parts().stream().allMatch(Known.Array.class::isInstance);
    if (!isGrid) return new Val.References(array.type(), all(array.parts(), name), Identity.HOST);
    long count = array.parts().stream().mapToLong(row -> ((Known.Array) row).parts().size()).sum();
    if (count > StaticValues.MAX_TABLE_LENGTH) return of(StaticValues.tooLong(count), name);

    // Rows that share one table can be chosen at run time by an offset alone.
    List<Known> cells =
        array.parts().stream().flatMap(row -> ((Known.Array) row).parts().stream()).toList();
    Val whole = table(element, cells, name);
    if (!(whole instanceof Val.Array flat)) return whole;
    List<Val> rows = new ArrayList<>();
    int offset = 0;
    for (Known row : array.parts()) {
      int length = ((Known.Array) row).parts().size();
      rows.add(
          flat.with(List.of(flat.which(), scalars.constant(offset), scalars.constant(length))));
      offset += length;
    }
    return new Val.References(array.type(), rows, Identity.HOST);
  }

  private Val table(Type type, List<Known> elements, String name) {
    if (elements.size() > StaticValues.MAX_TABLE_LENGTH) {
      return of(StaticValues.tooLong(elements.size()), name);
    }
    List<Scalar> cells = new ArrayList<>();
    TreeMap<Integer, Val.Opaque> unknown = new TreeMap<>();
    for (Val element : all(elements, name)) {
      if (element instanceof Val.Opaque opaque) unknown.put(cells.size(), opaque);
      cells.add(
          element instanceof Scalar scalar
              ? scalar
              : scalars.constant(JavaKind.of(Descriptors.elementOf(type)).cast(0)));
    }
    return arrays.table(type, name, cells, unknown);
  }
}
