package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.link.LambdaClass;
import dev.jspirv.ir.DescriptorArray;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Pointer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * What a local or a stack entry holds while a method is translated. Only scalars exist on the
 * device. A reference is known to the compiler, and has at most scalars inside it.
 */
public sealed interface Val
    permits Scalar, Val.Composite, Val.Marker, Val.Cell, Val.Image, Val.Mirror, Val.Opaque {
  /** Whether two are the very same, which is quick to tell. */
  @SuppressWarnings("ReferenceEquality")
  static boolean identical(@Nullable Val a, @Nullable Val b) {
    return a == b;
  }

  /** Whether two values are one object, perhaps at different stages of being filled in. */
  static boolean areVersions(Val a, Val b) {
    Identity first = identityOf(a);
    return identical(a, b) || (first != null && first != Identity.HOST && first == identityOf(b));
  }

  static @Nullable Identity identityOf(Val value) {
    if (value instanceof Struct struct) return struct.identity();
    return value instanceof References references ? references.identity() : null;
  }

  /** Notes a copy of a reference that a later store could not bring up to date. */
  static void escape(Val value) {
    Identity identity = identityOf(value);
    if (identity != null && identity != Identity.HOST) identity.escape();
  }

  static Val finished(Val object) {
    return object instanceof Struct struct
        ? new Struct(struct.layout(), struct.parts(), struct.identity(), false, false)
        : object;
  }

  /**
   * A value as it can be kept inside another. A copy of an object that may yet be assigned to would
   * go stale.
   */
  static Val kept(Val value) {
    for (Val option : value instanceof Union union ? union.options() : List.of(value)) {
      escape(option);
      if (option instanceof Struct struct && struct.isBeingBuilt()) {
        return new Opaque(
            "this " + struct.layout().type().simpleName() + " escaped from its own constructor",
            Remedy.ESCAPE_FROM_CONSTRUCTOR,
            true);
      }
    }
    return value;
  }

  /** Whether some value, or any inside it, passes a test. What they share is visited once. */
  static boolean anyWithin(List<Val> values, Predicate<Val> test) {
    Set<Val> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Val> pending = new ArrayDeque<>(values);
    while (!pending.isEmpty()) {
      Val next = pending.removeFirst();
      if (test.test(next)) return true;
      if (next instanceof Composite composite && seen.add(next)) pending.addAll(composite.parts());
    }
    return false;
  }

  /** Whether code that is given these could write to something that outlives it. */
  static boolean canBeWritten(List<Val> values) {
    return anyWithin(
        values,
        value ->
            switch (value) {
              case Array array ->
                  array.candidates().stream().anyMatch(ArrayStorage.Variable.class::isInstance);
              case Opaque opaque -> opaque.hidesKernelValue();
              default ->
                  value instanceof Cell
                      || value instanceof Remote
                      || value instanceof Image
                      || value instanceof Selected
                      || value == Marker.INVOCATION;
            });
  }

  static boolean isWide(Val value) {
    return value instanceof Scalar scalar && scalar.kind().isWide();
  }

  /** The values that have no parts. */
  enum Marker implements Val {
    NULL,
    INVOCATION,
    /** The result of a void method. */
    VOID,
    /** Stands in for a reference after a refusal or a fault; anything may be done with it. */
    ABSENT
  }

  /** A reference made of other values. Two of one shape can meet at a join, part by part. */
  sealed interface Composite extends Val {
    List<Val> parts();

    Composite with(List<Val> parts);

    boolean hasShapeOf(Composite other);

    /** This value where it may be another object too. */
    default Composite anonymous() {
      return this;
    }
  }

  /**
   * An object. Its fields are values, except that a {@link Cell} stands for each mutable one.
   *
   * @param identity which object it is, if that is known
   * @param isBeingBuilt whether its constructor is running, and so may still assign its final
   *     fields
   * @param mayBeUnset whether it came from a local array or a mutable field, where Java would have
   *     null at first; then one more part, after the fields, tells whether it is set
   */
  record Struct(
      InstanceLayout layout,
      List<Val> parts,
      @Nullable Identity identity,
      boolean isBeingBuilt,
      boolean mayBeUnset)
      implements Composite {
    public Struct(InstanceLayout layout, List<Val> parts) {
      this(layout, parts, null, false, false);
    }

    public String className() {
      return layout.type().name();
    }

    public List<Val> fields() {
      return mayBeUnset ? parts.subList(0, parts.size() - 1) : parts;
    }

    /** This record, or null where a boolean is false. */
    public Struct setIf(Scalar isSet) {
      return new Struct(
          layout, Stream.concat(fields().stream(), Stream.of(isSet)).toList(), null, false, true);
    }

    @Override
    public Struct with(List<Val> fields) {
      return new Struct(layout, fields, identity, isBeingBuilt, mayBeUnset);
    }

    @Override
    public Struct anonymous() {
      return identity == null || isBeingBuilt
          ? this
          : new Struct(layout, parts, null, false, mayBeUnset);
    }

    /**
     * An object that is being built meets only its own versions, so that an assignment finds them
     * all.
     */
    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Struct that
          && layout == that.layout
          && (identity == that.identity || !(isBeingBuilt || that.isBeingBuilt));
    }
  }

  /**
   * An object of the host's, whose fields are read when they are needed.
   *
   * @param home which capture of a loop it is; empty if it lies on the device, and its one part
   *     tells where
   */
  record Remote(InstanceLayout layout, String home, List<Val> parts) implements Composite {
    public String className() {
      return layout.type().name();
    }

    @Override
    public Remote with(List<Val> link) {
      return new Remote(layout, home, link);
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Remote that && layout == that.layout && home.equals(that.home);
    }
  }

  /** A constant of an enum, by its ordinal; -1 is null. */
  record Enumerated(ClassInfo type, Scalar ordinal) implements Composite {
    @Override
    public List<Val> parts() {
      return List.of(ordinal);
    }

    @Override
    public Enumerated with(List<Val> parts) {
      return new Enumerated(type, (Scalar) parts.getFirst());
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Enumerated that && type == that.type;
    }
  }

  /**
   * An array that lies in memory: a stretch of one of the candidates.
   *
   * @param which the {@link ArrayStorage#id} of that one
   */
  record Array(Type type, List<ArrayStorage> candidates, Scalar which, Scalar offset, Scalar length)
      implements Composite {
    /** This array, allowing for the candidates of another too. */
    public Array orIn(Array other) {
      if (candidates.equals(other.candidates)) return this;
      Set<ArrayStorage> all = new LinkedHashSet<>(candidates);
      return all.addAll(other.candidates)
          ? new Array(type, List.copyOf(all), which, offset, length)
          : this;
    }

    @Override
    public List<Val> parts() {
      return List.of(which, offset, length);
    }

    @Override
    public Array with(List<Val> parts) {
      return new Array(
          type, candidates, (Scalar) parts.get(0), (Scalar) parts.get(1), (Scalar) parts.get(2));
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Array that && type.equals(that.type);
    }
  }

  /**
   * An array of references, such as the rows of a grid. Only the code that made it can write to it.
   */
  record References(Type type, List<Val> parts, @Nullable Identity identity) implements Composite {
    @Override
    public References with(List<Val> elements) {
      return new References(type, elements, identity);
    }

    @Override
    public References anonymous() {
      Val.escape(this);
      return new References(type, parts, null);
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof References that
          && type.equals(that.type)
          && parts.size() == that.parts.size();
    }
  }

  /** One of some constant objects, by the numbers that the heap gave them. */
  record Choice(List<Integer> options, Scalar which) implements Composite {
    @Override
    public List<Val> parts() {
      return List.of(which);
    }

    @Override
    public Choice with(List<Val> parts) {
      return new Choice(options, (Scalar) parts.getFirst());
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Choice that && options.equals(that.options);
    }
  }

  /** One of some values of different classes, or null, by the tags that the heap gave them. */
  record Union(List<Integer> tags, Scalar which, List<Val> options) implements Composite {
    public Val option(int tag) {
      return options.get(tags.indexOf(tag));
    }

    @Override
    public List<Val> parts() {
      List<Val> parts = new ArrayList<>(options.size() + 1);
      parts.add(which);
      parts.addAll(options);
      return parts;
    }

    @Override
    public Union with(List<Val> parts) {
      return new Union(
          tags, (Scalar) parts.getFirst(), List.copyOf(parts.subList(1, parts.size())));
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Union that && tags.equals(that.tags);
    }
  }

  /** A lambda or method reference, with what it captured. */
  record Closure(LambdaClass type, List<Val> parts) implements Composite {
    @Override
    public Closure with(List<Val> captured) {
      return new Closure(type, captured);
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Closure that && type.equals(that.type);
    }
  }

  /**
   * A string or a builder of one, as far as it is needed for the message of an exception.
   *
   * @param template the text, with {0} and {1} for the ints that are its parts
   * @param isLiteral whether the template is the whole string, exactly
   * @param script its exact text, for printing, if that is known and it is no literal
   */
  record Text(String template, List<Val> parts, boolean isLiteral, @Nullable Script script)
      implements Composite {
    public static final Text EMPTY = literal("");
    public static final Text UNKNOWN = new Text("...", List.of(), false);

    public Text(String template, List<Val> parts, boolean isLiteral) {
      this(template, parts, isLiteral, null);
    }

    /** The exact text of a literal or of any other string, if it is known. */
    public @Nullable Script exact() {
      return isLiteral ? Script.literal(template) : script;
    }

    public Text scripted(@Nullable Script exact) {
      return isLiteral ? this : new Text(template, parts, false, exact);
    }

    public boolean isUnknown() {
      return !isLiteral && parts.isEmpty() && template.equals(UNKNOWN.template);
    }

    public static Text literal(String text) {
      return new Text(text, List.of(), true);
    }

    @Override
    public Text with(List<Val> operands) {
      return new Text(template, operands, isLiteral);
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Text that
          && template.equals(that.template)
          && isLiteral == that.isLiteral
          && parts.size() == that.parts.size();
    }
  }

  /** An element of an array, or a field of one by its path, for an atomic operation. */
  record Place(Array array, Scalar index, List<Integer> path, Ordering ordering)
      implements Composite {
    @Override
    public List<Val> parts() {
      return List.of(array, index);
    }

    @Override
    public Place with(List<Val> parts) {
      return new Place((Array) parts.get(0), (Scalar) parts.get(1), path, ordering);
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Place that
          && path.equals(that.path)
          && ordering == that.ordering
          && array.hasShapeOf(that.array);
    }
  }

  /** The variable behind a field that is not final; for a record, also whether it is set. */
  record Cell(Pointer variable, StoredType shape, @Nullable Pointer isSet) implements Val {}

  /** A {@code Class} object. */
  record Mirror(Type type) implements Val {}

  /** An image, a texture or a sampler. */
  record Image(String className, Pointer variable) implements Val {}

  /** One of an array of images or textures. */
  record Selected(String className, DescriptorArray array, Scalar index) implements Composite {
    @Override
    public List<Val> parts() {
      return List.of(index);
    }

    @Override
    public Selected with(List<Val> parts) {
      return new Selected(className, array, (Scalar) parts.getFirst());
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Selected that && array == that.array;
    }
  }

  /** A texel of an image, for an atomic operation. Its parts are the image and the coordinates. */
  record Texel(List<Val> parts, Ordering ordering) implements Composite {
    @Override
    public Texel with(List<Val> others) {
      return new Texel(others, ordering);
    }

    @Override
    public boolean hasShapeOf(Composite other) {
      return other instanceof Texel that
          && ordering == that.ordering
          && parts.size() == that.parts.size();
    }
  }

  /**
   * A reference that cannot be compiled. That does no harm until it is used.
   *
   * @param hidesKernelValue whether it stands for something of the kernel's own, and not of the
   *     host's
   */
  record Opaque(String problem, Remedy remedy, boolean hidesKernelValue) implements Val {
    public Opaque(String problem, Remedy remedy) {
      this(problem, remedy, false);
    }

    public Unsupported refusal() {
      return new Unsupported(problem, remedy);
    }
  }
}
