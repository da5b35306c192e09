package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.WordCodec;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.spirv.internal.abi.ObjectTable.Kind;
import dev.jspirv.spirv.internal.abi.ObjectTable.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The host's objects in one buffer of words: "Rows and objects" in docs/abi.md. A reference is the
 * index of an object's first word, which tells its class. A field gets its place when it is first
 * used, so those that a kernel ignores never leave the host.
 */
public final class ObjectHeap {
  /** The {@link Val.Remote#home} of every object here. */
  static final String HOME = "";

  /** The fields of one class that have a place so far. */
  private static final class Shape {
    final Map<InstanceLayout.Slot, Member> members = new LinkedHashMap<>();
    int words = 1;
  }

  /** Gives the arrays that fields refer to. */
  interface Rows {
    Val row(String pool, Type arrayType, Scalar start, Scalar length);
  }

  private final Emitter emit;
  private final ClassRepository classes;
  private final JavaScalars scalars;
  private final ObjectWorld world;
  private final ClassFamilies families;
  private final UnionTags tags;
  private final Unions unions;
  private final Rows rows;
  private final Supplier<Slot> nextBinding;
  private final Map<InstanceLayout, Shape> shapes = new HashMap<>();
  private final Map<Value, String> loadedFrom = new HashMap<>();
  private final Set<String> distinct = new TreeSet<>();
  private @Nullable Pointer buffer;
  private final Map<String, ObjectTable.Links> links = new TreeMap<>();
  private boolean hasLearned;

  ObjectHeap(
      Emitter emit,
      ObjectWorld world,
      ClassFamilies families,
      UnionTags tags,
      Unions unions,
      Rows rows,
      Supplier<Slot> nextBinding) {
    this.emit = emit;
    this.classes = emit.module().classes();
    this.scalars = emit.scalars();
    this.world = world;
    this.families = families;
    this.tags = tags;
    this.unions = unions;
    this.rows = rows;
    this.nextBinding = nextBinding;
  }

  /** What a link of a declared type refers to. */
  public Val reference(Type declared, Scalar link) {
    List<String> family = families.of(declared.getInternalName());
    if (family.isEmpty()) return Val.Marker.NULL;
    int lastTag = family.stream().mapToInt(this::tagOf).max().orElseThrow();
    Scalar which =
        family.size() == 1
            ? scalars.select(
                emit.comparisons().compare(Relation.EQUAL, link, 0),
                scalars.constant(UnionTags.NULL_TAG),
                scalars.constant(lastTag))
            : scalars.integer(word(link, 0).load(), new Range(0, lastTag));
    TreeMap<Integer, Val> options = new TreeMap<>(Map.of(UnionTags.NULL_TAG, Val.Marker.NULL));
    for (String name : family) {
      options.put(
          tagOf(name),
          isEnum(name)
              ? constant(link, 0, name, which)
              : new Val.Remote(classes.layout(name), HOME, List.of(link)));
    }
    return new Val.Union(List.copyOf(options.keySet()), which, List.copyOf(options.values()));
  }

  private boolean isEnum(String className) {
    return classes.require(className).isEnum();
  }

  /** An enum's constant among other objects. Under another tag it reads word 0, which is 0. */
  private Val constant(Scalar link, int at, String className, Scalar tag) {
    ClassInfo type = classes.require(className);
    Scalar place =
        scalars.select(
            emit.comparisons().compare(Relation.EQUAL, tag, tagOf(className)),
            emit.arithmetic().binary(Opcodes.IADD, link, scalars.constant(at + 1)),
            scalars.constant(0));
    return new Val.Enumerated(
        type,
        scalars.integer(
            word(place, 0).load(), new Range(0, Math.max(0, type.enumConstants().size() - 1))));
  }

  /** Declares a buffer of links, and tells whether each element has a copy of its value. */
  boolean declareLinks(String buffer, Type declared, boolean isSingle) {
    boolean isCopied = world.copied().contains(buffer) && families.holdsCopies(declared);
    links.put(
        buffer,
        new ObjectTable.Links(declared.getClassName(), isSingle, isCopied ? roomFor(declared) : 0));
    return isCopied;
  }

  /** Whether a value needs such a copy to be stored. If so, the next translation has those. */
  boolean asksForCopies(String buffer, Type declared, Val value) {
    boolean isNew =
        Stream.concat(
                Stream.of(value),
                value instanceof Val.Union union ? union.options().stream() : Stream.empty())
            .anyMatch(
                option ->
                    option instanceof Val.Struct
                        || option instanceof Val.Choice
                        || option instanceof Val.Enumerated);
    if (!isNew || !families.holdsCopies(declared)) return false;
    hasLearned |= world.copied().add(buffer);
    return true;
  }

  Val readCopy(Type declared, Scalar link) {
    return embedded(link, 0, declared, true);
  }

  void writeCopy(Type declared, Scalar link, Val value) {
    embed(link, 0, null, declared, unions.explicit(value));
  }

  /** Notes the array that a link came from, in which a write through it would rule out repeats. */
  void noteElement(Scalar link, String array) {
    loadedFrom.put(link.value(), array);
  }

  /**
   * A class's tag in memory is the one that unions give it, so that telling the class takes one
   * load.
   */
  private int tagOf(String className) {
    return Objects.requireNonNull(
        tags.tagOf(
            isEnum(className)
                ? new Val.Enumerated(classes.require(className), scalars.constant(0))
                : new Val.Remote(classes.layout(className), HOME, List.of())));
  }

  /** The link for a reference that is to be stored. */
  Scalar linkOf(Val value, Type declared) {
    return switch (value) {
      case Val.Marker marker when marker != Val.Marker.INVOCATION -> scalars.constant(0);
      case Val.Remote remote
          when remote.home().equals(HOME)
              && classes.isSubtype(remote.className(), declared.getInternalName()) ->
          (Scalar) remote.parts().getFirst();
      case Val.Remote remote
          when !remote.home().equals(HOME) && ClassFamilies.isFit(remote.className()) -> {
        // In the next translation it lies here too.
        world.classes().add(remote.className());
        yield scalars.constant(0);
      }
      case Val.Union union -> (Scalar) unions.ask(union, option -> linkOf(option, declared));
      case Val.Opaque opaque -> throw opaque.refusal();
      default -> throw notOfTheHost(value);
    };
  }

  private Unsupported notOfTheHost(Val value) {
    String start =
        Unsupported.describe(value) + " cannot be stored among the host's objects, since ";
    for (String name : world.linked()) {
      if (Val.anyWithin(
          List.of(value),
          part -> part instanceof Val.Remote held && held.className().equals(name))) {
        return new Unsupported(
            start
                + "the host's "
                + ClassInfo.shortName(name)
                + " in it would come back as a copy, which would not equal it",
            Remedy.COPY_WITHOUT_EQUALS);
      }
    }
    return new Unsupported(start + "a device cannot make those", Remedy.NEW_OBJECT_STORED);
  }

  private Pointer word(Scalar link, int offset) {
    if (buffer == null) {
      buffer =
          emit.module()
              .ir()
              .buffer(
                  ObjectTable.BUFFER,
                  dev.jspirv.ir.Type.runtimeArray(dev.jspirv.ir.Type.I32),
                  nextBinding.get());
    }
    Value index = offset == 0 ? link.value() : link.value().add(offset);
    if (!emit.faults().survives()) return buffer.at(index);
    // An invocation that goes on after a fault may follow null, or what it then reads.
    return buffer.at(
        index
            .bitcast(dev.jspirv.ir.Type.U32)
            .apply(Operation.MIN, buffer.length().bitcast(dev.jspirv.ir.Type.U32).sub(1)));
  }

  private Member memberOf(InstanceLayout layout, InstanceLayout.Slot slot) {
    Shape shape = shapes.computeIfAbsent(layout, unused -> new Shape());
    Member known = shape.members.get(slot);
    if (known != null) return known;
    emit.function().spend(1);
    Type type = slot.type();
    Kind kind = kindOf(type);
    int words =
        switch (kind) {
          case PRIMITIVE -> type.getSize();
          case ENUM, LINK -> 1;
          case ROW -> 2;
          case EMBEDDED -> roomFor(type);
        };
    if (kind == Kind.LINK) families.of(type.getInternalName());
    Member member =
        new Member(
            slot.owner().replace('/', '.'),
            slot.name(),
            type.getDescriptor(),
            kind,
            shape.words,
            words,
            false);
    shape.words += words;
    shape.members.put(slot, member);
    return member;
  }

  private Kind kindOf(Type type) {
    if (Boxes.isPrimitive(type)) return Kind.PRIMITIVE;
    if (type.getSort() == Type.ARRAY) return Kind.ROW;
    if (classes.require(type.getInternalName()).isEnum()) return Kind.ENUM;
    return families.holdsValues(type) ? Kind.EMBEDDED : Kind.LINK;
  }

  private int roomFor(Type declared) {
    return families.of(declared.getInternalName()).stream()
        .mapToInt(this::wholeSize)
        .max()
        .orElse(1);
  }

  /** Places all fields of a value's class. */
  private int wholeSize(String className) {
    if (isEnum(className)) return ObjectTable.CONSTANT_WORDS;
    InstanceLayout layout = classes.layout(className);
    for (InstanceLayout.Slot slot : layout.slots()) memberOf(layout, slot);
    int words = shapes.computeIfAbsent(layout, unused -> new Shape()).words;
    emit.function().spend(words);
    return words;
  }

  Val read(Val.Remote object, InstanceLayout.Slot slot) {
    return read((Scalar) object.parts().getFirst(), 0, object.layout(), slot);
  }

  private Val read(Scalar link, int start, InstanceLayout layout, InstanceLayout.Slot slot) {
    emit.function().spend(1);
    Member member = memberOf(layout, slot);
    int at = start + member.offset();
    Type type = slot.type();
    IntFunction<Value> words = i -> word(link, at + i).load();
    return switch (member.kind()) {
      case PRIMITIVE -> WordCodec.toPrimitive(emit, type, words);
      case ENUM -> WordCodec.toEnum(emit, classes.require(type.getInternalName()), words.apply(0));
      case LINK -> reference(type, scalars.integer(words.apply(0), Range.NATURAL));
      case ROW ->
          rows.row(
              ObjectTable.elementsOf(member.key()),
              type,
              scalars.integer(words.apply(0), Range.NATURAL),
              scalars.integer(words.apply(1), Range.INT));
      case EMBEDDED -> embedded(link, at, type, world.nullable().contains(member.key()));
    };
  }

  /**
   * A value is read whole and at once, since its field may be assigned before its parts are used.
   */
  private Val embedded(Scalar link, int at, Type declared, boolean isNullable) {
    List<String> family = families.of(declared.getInternalName());
    if (family.size() == 1 && !isEnum(family.getFirst())) {
      Val.Struct value = whole(link, at, classes.layout(family.getFirst()));
      return isNullable ? value.setIf(scalars.flag(word(link, at).load().ne(0))) : value;
    }
    Scalar stored = scalars.integer(word(link, at).load(), Range.NATURAL);
    TreeMap<Integer, Val> options = new TreeMap<>();
    if (isNullable || family.isEmpty()) options.put(UnionTags.NULL_TAG, Val.Marker.NULL);
    Scalar which = null;
    for (String name : family) {
      Val value =
          isEnum(name) ? constant(link, at, name, stored) : whole(link, at, classes.layout(name));
      Scalar tag = scalars.constant(Objects.requireNonNull(tags.tagOf(value)));
      options.put(tag.intValue(), value);
      which =
          scalars.select(
              emit.comparisons().compare(Relation.EQUAL, stored, tagOf(name)),
              tag,
              which == null ? scalars.constant(options.firstKey()) : which);
    }
    return which == null
        ? Val.Marker.NULL
        : new Val.Union(List.copyOf(options.keySet()), which, List.copyOf(options.values()));
  }

  private Val.Struct whole(Scalar link, int at, InstanceLayout layout) {
    List<Val> fields = new ArrayList<>();
    for (InstanceLayout.Slot slot : layout.slots()) fields.add(read(link, at, layout, slot));
    return new Val.Struct(layout, fields);
  }

  void write(Val.Remote object, InstanceLayout.Slot slot, Val value) {
    Scalar link = (Scalar) object.parts().getFirst();
    Member member = memberOf(object.layout(), slot);
    write(link, member.offset(), member, slot.type(), value);
    Objects.requireNonNull(shapes.get(object.layout()))
        .members
        .put(
            slot,
            new Member(
                member.owner(),
                member.name(),
                member.descriptor(),
                member.kind(),
                member.offset(),
                member.words(),
                true));
    String array = loadedFrom.get(link.value());
    if (array != null) distinct.add(array);
  }

  private void write(Scalar link, int at, Member member, Type type, Val value) {
    emit.function().spend(1);
    if (value == Val.Marker.ABSENT) return;
    switch (member.kind()) {
      case PRIMITIVE -> store(link, at, WordCodec.ofPrimitive(emit, type, (Scalar) value));
      case ENUM -> store(link, at, List.of(WordCodec.ofEnum(emit, value)));
      case LINK -> store(link, at, List.of(linkOf(value, type).value()));
      case EMBEDDED -> embed(link, at, member, type, unions.explicit(value));
      case ROW ->
          throw new Unsupported(
              "cannot replace the array in the field "
                  + member.name()
                  + ", which lies on the device",
              Remedy.ROW_REPLACED);
    }
  }

  /** With no {@code member}, the words are the copy of an array's element. */
  private void embed(Scalar link, int at, @Nullable Member member, Type declared, Val value) {
    Function<Val, @Nullable Val> each =
        option -> {
          try {
            embed(link, at, member, declared, unions.explicit(option));
          } catch (Unsupported e) {
            // The other options' branches must still be joined.
            emit.function().refuse(e);
          }
          return Val.Marker.VOID;
        };
    if (value instanceof Val.Union union) {
      unions.forEach(union, each);
    } else if (value instanceof Val.Choice choice) {
      unions.forEachChosen(choice, each);
    } else if (value == Val.Marker.NULL) {
      hasLearned |= member != null && world.nullable().add(member.key());
      store(link, at, List.of(scalars.constant(0).value()));
    } else if (value instanceof Val.Remote remote
        && remote.home().equals(HOME)
        && families.isValue(remote.className())) {
      embed(
          link,
          at,
          member,
          declared,
          whole((Scalar) remote.parts().getFirst(), 0, remote.layout()));
    } else if (value instanceof Val.Struct struct
        && !struct.isBeingBuilt()
        && families.isValue(struct.className())) {
      // A subclass that only the kernel makes needs room too, which the next translation gives it.
      if (world.classes().add(struct.className())) return;
      families.noteCopy(declared.getInternalName());
      store(link, at, List.of(scalars.constant(tagOf(struct.className())).value()));
      for (int i = 0; i < struct.fields().size(); i++) {
        InstanceLayout.Slot slot = struct.layout().slots().get(i);
        Member part = memberOf(struct.layout(), slot);
        write(link, at + part.offset(), part, slot.type(), struct.parts().get(i));
      }
    } else if (value instanceof Val.Enumerated constant) {
      String name = constant.type().name();
      if (!ClassFamilies.isFit(name)) throw ClassFamilies.cannotKeep(constant.type().simpleName());
      if (world.classes().add(name)) return;
      families.noteMade(name);
      Condition isNull = unions.isNull(constant);
      hasLearned |= member != null && !isNull.isNever() && world.nullable().add(member.key());
      Scalar tag = scalars.select(isNull, scalars.constant(0), scalars.constant(tagOf(name)));
      store(link, at, List.of(tag.value(), constant.ordinal().value()));
    } else if (value != Val.Marker.ABSENT) {
      throw Unsupported.misuse("store", value);
    }
  }

  private void store(Scalar link, int at, List<Value> values) {
    List<Pointer> places =
        IntStream.range(0, values.size()).mapToObj(i -> word(link, at + i)).toList();
    emit.faults()
        .effect(
            () -> {
              for (int i = 0; i < values.size(); i++) places.get(i).store(values.get(i));
            });
  }

  /** Whether code was built on an assumption that has since been overtaken. */
  boolean isOutdated() {
    return hasLearned || families.hasGrown() || families.learnLinks();
  }

  ObjectTable table() {
    List<ObjectTable.ObjectClass> listed = new ArrayList<>();
    for (String name : world.classes()) {
      Shape shape = shapes.getOrDefault(classes.layout(name), new Shape());
      listed.add(
          new ObjectTable.ObjectClass(
              name.replace('/', '.'),
              tagOf(name),
              isEnum(name) ? ObjectTable.CONSTANT_WORDS : shape.words,
              List.copyOf(shape.members.values())));
    }
    return new ObjectTable(listed, world.nullable(), distinct, links, Map.of());
  }
}
