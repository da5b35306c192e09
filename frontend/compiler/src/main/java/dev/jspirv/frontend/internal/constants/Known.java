package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** A value of the JVM as the compiler knows it, before any kernel runs. */
public sealed interface Known {
  /** An Integer, Long, Float or Double; the smaller types are Integers, as in bytecode. */
  record Primitive(Number value) implements Known {}

  record Text(String value) implements Known {}

  record Null() implements Known {}

  /** A lambda or method reference. */
  record Lambda(Handle target, List<Known> captured) implements Known {}

  /** A value that could not be found; {@code why} completes "...because". */
  record Unknown(String why) implements Known {}

  /** An array or an object. */
  abstract sealed class Aggregate implements Known {
    final Known[] parts;

    Aggregate(int size) {
      parts = new Known[size];
    }

    public List<Known> parts() {
      return Collections.unmodifiableList(Arrays.asList(parts));
    }
  }

  final class Array extends Aggregate {
    private final Type type;

    Array(Type type, int length) {
      super(length);
      this.type = type;
      Arrays.fill(parts, zero(Descriptors.elementOf(type)));
    }

    public Type type() {
      return type;
    }
  }

  final class Instance extends Aggregate {
    private final InstanceLayout layout;

    Instance(InstanceLayout layout) {
      super(layout.slots().size());
      this.layout = layout;
      Arrays.setAll(parts, i -> zero(layout.slots().get(i).type()));
    }

    public InstanceLayout layout() {
      return layout;
    }
  }

  /** What a field of this type holds before it is assigned. */
  static Known zero(Type type) {
    return switch (type.getSort()) {
      case Type.ARRAY, Type.OBJECT -> new Null();
      case Type.LONG -> new Primitive(0L);
      case Type.FLOAT -> new Primitive(0f);
      case Type.DOUBLE -> new Primitive(0d);
      default -> new Primitive(0);
    };
  }

  /** This value and all that it refers to, primitives apart. */
  default Set<Known> reachable() {
    Set<Known> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Known> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Known next = pending.removeLast();
      if (next instanceof Primitive || !seen.add(next)) continue;
      if (next instanceof Aggregate aggregate) pending.addAll(aggregate.parts());
      if (next instanceof Lambda lambda) pending.addAll(lambda.captured());
    }
    return seen;
  }

  default boolean isComplete() {
    return reachable().stream().noneMatch(Unknown.class::isInstance);
  }
}
