package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.link.LambdaClass;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A value of the JVM as the compiler knows it, before any kernel runs. */
public sealed interface Known {
  /** An Integer, Long, Float or Double; the smaller types are Integers, as in bytecode. */
  record Primitive(Number value) implements Known {}

  record Text(String value) implements Known {}

  record Null() implements Known {}

  /** A lambda or method reference. */
  final class Lambda implements Known {
    private final LambdaClass type;
    private final List<Known> captured;

    Lambda(LambdaClass type, List<Known> captured) {
      this.type = type;
      this.captured = captured;
    }

    public LambdaClass type() {
      return type;
    }

    public List<Known> captured() {
      return captured;
    }
  }

  /** A value that could not be found; {@code why} completes "...because". */
  record Unknown(String why, boolean dependsOnOrder) implements Known {
    Unknown(String why) {
      this(why, false);
    }
  }

  /** An array or an object. */
  abstract sealed class Aggregate implements Known {
    final Known[] parts;

    /** The class whose initialiser made this, if it was evaluated. */
    @Nullable ClassInfo creator;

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

  /**
   * Whether a kernel sees a field of a constant object. JOML's vectors and matrices have no final
   * ones, and count as tables.
   */
  static boolean isConstant(InstanceLayout.Slot field) {
    return field.isFinal() || ClassRepository.isJoml(field.owner());
  }

  /** Whether all that a kernel can see of this value is known. */
  default boolean isComplete() {
    return isKnownThroughout(false);
  }

  /** Whether all that other code can reach from this value is known. */
  default boolean isCompleteWithMutableFields() {
    return isKnownThroughout(true);
  }

  private boolean isKnownThroughout(boolean seesMutableFields) {
    Set<Known> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Known> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Known next = pending.removeLast();
      if (next instanceof Unknown) return false;
      if (next instanceof Primitive || !seen.add(next)) continue;
      if (next instanceof Array array) pending.addAll(array.parts());
      if (next instanceof Lambda lambda) pending.addAll(lambda.captured());
      for (int i = 0; next instanceof Instance object && i < object.parts.length; i++) {
        if (seesMutableFields || isConstant(object.layout.slots().get(i))) {
          pending.add(object.parts[i]);
        }
      }
    }
    return true;
  }
}
