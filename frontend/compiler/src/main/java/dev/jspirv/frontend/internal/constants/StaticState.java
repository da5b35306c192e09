package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/**
 * The static fields and the objects of an imagined JVM, and which of them are out of the
 * evaluator's sight.
 */
final class StaticState {
  /**
   * One initialiser is about to change, or to see half made, what belongs to another. From then on,
   * values may depend on the order in which classes are first used.
   */
  static final class Entangled extends RuntimeException {
    private static final long serialVersionUID = 1;

    Entangled() {
      super(null, null, false, false);
    }
  }

  private final Footprints footprints;
  private final Set<ClassInfo> begun = new HashSet<>();
  private final Set<Footprint> exposedTo = new HashSet<>();
  private final boolean allowsEntanglement;
  private final Map<FieldInfo, Known> values = new HashMap<>();
  private final Map<ClassInfo, Known.Unknown> unfinished = new HashMap<>();
  private final Map<FieldInfo, String> exposed = new HashMap<>();

  /** Each object that is out of sight, with the class whose initialiser first let go of it. */
  private final IdentityHashMap<Known, Optional<ClassInfo>> escaped = new IdentityHashMap<>();

  /** The fields whose objects another class's initialiser has had in hand. */
  private final Set<FieldInfo> lent = new HashSet<>();

  private final List<ClassInfo> running = new ArrayList<>();
  private @Nullable String allExposed;

  StaticState(Footprints footprints, boolean allowsEntanglement) {
    this.footprints = footprints;
    this.allowsEntanglement = allowsEntanglement;
  }

  /** Notes that a class is being initialised; false if it has been already. */
  boolean begin(ClassInfo type) {
    return begun.add(type);
  }

  /** The classes that have an initialiser and are being initialised, outermost first. */
  List<ClassInfo> running() {
    return running;
  }

  /** Notes that the running initialiser relies on, or changes, what belongs to a class. */
  void touch(@Nullable ClassInfo owner) {
    if (!allowsEntanglement && (running.isEmpty() || owner != running.getLast())) {
      throw new Entangled();
    }
  }

  <T extends Known.Aggregate> T made(T aggregate) {
    aggregate.creator = running.isEmpty() ? null : running.getLast();
    return aggregate;
  }

  Known read(FieldInfo field) {
    String why = whyExposed(field);
    Known value = values.get(field);
    if (why != null && !field.isFinal()) return new Known.Unknown(why);
    if (value != null && why != null) escape(value, why);
    Known held = held(field);
    if (running.isEmpty() && lent.contains(field) && !held.isCompleteWithMutableFields()) {
      throw new Entangled();
    }
    return held;
  }

  private Known held(FieldInfo field) {
    Known value = values.getOrDefault(field, unfinished.get(field.owner()));
    return value != null ? value : Known.zero(field.type());
  }

  /**
   * Notes that the running initialiser has a field's object. If that has parts which are unknown, a
   * write to them would go unseen.
   */
  void lend(FieldInfo field) {
    if (allowsEntanglement
        || running.isEmpty()
        || field.owner() == running.getLast()
        || field.isSynthetic()
        || field.owner().isBuiltIn()
        || Boxes.isPrimitive(field.type())
        || field.type().equals(Type.getType(String.class))) {
      return;
    }
    if (lent.add(field) && !held(field).isCompleteWithMutableFields()) throw new Entangled();
  }

  /** Gives a field the value that its class file has for it. */
  void preset(FieldInfo field, Known value) {
    values.put(field, value);
  }

  void write(FieldInfo field, Known value) {
    touch(field.owner());
    values.put(field, value);
    String why = whyExposed(field);
    if (why != null) escape(value, why);
  }

  /** No user's code can name a synthetic field, such as an enum's array of its constants. */
  private @Nullable String whyExposed(FieldInfo field) {
    if (field.isSynthetic() || field.owner().isBuiltIn()) return null;
    return exposed.getOrDefault(field, allExposed);
  }

  /** Assigns an element or a field, unless others could assign it behind our back. */
  void store(Known.Aggregate target, int index, Known value) {
    touch(target.creator);
    boolean isShared = escaped.containsKey(target);
    if (!isShared || isFinal(target, index)) target.parts[index] = value;
    if (isShared) escape(value, "it is shared with code that the compiler does not follow");
  }

  private static boolean isFinal(Known.Aggregate target, int index) {
    return target instanceof Known.Instance instance
        && instance.layout().slots().get(index).isFinal();
  }

  /** Notes that code which we do not follow has a value, and may change or call it at any time. */
  void escape(Known value, String why) {
    Known unknown = new Known.Unknown(why);
    Deque<Known> pending = new ArrayDeque<>(List.of(value));
    while (!pending.isEmpty()) {
      Known next = pending.removeLast();
      if (!(next instanceof Known.Lambda || next instanceof Known.Aggregate)) continue;
      Optional<ClassInfo> holder =
          running.isEmpty() ? Optional.empty() : Optional.of(running.getLast());
      Optional<ClassInfo> earlier = escaped.putIfAbsent(next, holder);
      if (earlier != null) {
        // Its methods may now run on behalf of a second initialiser.
        if (holder.isPresent() && !holder.equals(earlier) && touchesStatics(next)) touch(null);
        continue;
      }
      if (next instanceof Known.Lambda lambda) {
        pending.addAll(lambda.captured());
      } else if (next instanceof Known.Aggregate aggregate) {
        for (int i = 0; i < aggregate.parts.length; i++) {
          if (!(aggregate.parts[i] instanceof Known.Primitive)) pending.add(aggregate.parts[i]);
          if (isFinal(aggregate, i)) continue;
          touch(aggregate.creator);
          aggregate.parts[i] = unknown;
        }
      }
      if (!(next instanceof Known.Array)) expose(footprints.ofCalling(next), why);
    }
  }

  /** Whether a value, or one that it holds, could use a static field when it is called. */
  private boolean touchesStatics(Known value) {
    boolean holdsObjects =
        (value instanceof Known.Lambda lambda
                ? lambda.captured()
                : ((Known.Aggregate) value).parts())
            .stream()
                .anyMatch(part -> part instanceof Known.Lambda || part instanceof Known.Aggregate);
    return holdsObjects
        || (!(value instanceof Known.Array) && !footprints.ofCalling(value).fields().isEmpty());
  }

  /** Notes that code which we do not follow can find the constants of an enum. */
  void exposeConstants(ClassInfo type, String why) {
    expose(footprints.ofEnum(type), why);
  }

  /** Notes that the rest of an initialiser cannot be followed. */
  void giveUp(ClassInfo type, String why) {
    unfinished.put(type, new Known.Unknown(why));
    for (FieldNode node : type.fields()) expose(new FieldInfo(type, node), why);
    for (Map.Entry<FieldInfo, Known> field : List.copyOf(values.entrySet())) {
      if (field.getKey().owner() == type) escape(field.getValue(), why);
    }
    expose(footprints.ofInitialising(type), why);
  }

  private void expose(Footprint footprint, String why) {
    if (!exposedTo.add(footprint)) return;
    if (footprint.usesReflection() && allExposed == null) {
      touch(null);
      allExposed = why;
      for (FieldInfo field : List.copyOf(values.keySet())) expose(field, why);
    }
    for (FieldInfo field : footprint.fields()) expose(field, why);
    for (ClassInfo type : footprint.initialised()) {
      if (!begun.contains(type)) expose(footprints.ofInitialising(type), why);
    }
  }

  private void expose(FieldInfo field, String why) {
    lend(field);
    if (field.isSynthetic() || exposed.putIfAbsent(field, why) != null) return;
    if (!field.isFinal()) touch(field.owner());
    Known value = values.get(field);
    if (value != null) escape(value, why);
  }
}
