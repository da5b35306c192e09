package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Moves local arrays, and the fields of mutable objects, out of memory that is about to be used
 * again: by a loop's next pass, or by another call. It is a copying collector whose roots are known
 * when compiling. Each place that holds a reference has a home, and references to one memory all go
 * to the home of the first.
 */
public final class Moves {
  /** One memory's move, which happens if {@code when} holds. */
  public record Copy(ArrayStorage.Variable from, ArrayStorage.Variable to, Condition when) {}

  /** Values as they are once some copies have been made. */
  public record Plan(List<Val> values, List<Copy> copies) {}

  private record Home(String path, Type type, StoredType element) {}

  private record Role(Object owner, String path) {}

  /** The homes of one loop, or of one method's parameters or result. */
  public final class Homes {
    private final Object owner;
    private final Site site;
    private final boolean areChannels;
    private final Map<Home, ArrayStorage.Variable> made = new LinkedHashMap<>();

    private Homes(Object owner, boolean areChannels) {
      this.owner = owner;
      this.site = function.site();
      this.areChannels = areChannels;
    }

    /** The home of a place, for memory like some other. */
    public ArrayStorage.Variable at(String path, ArrayStorage.Variable like) {
      ArrayStorage.Variable found =
          made.computeIfAbsent(
              new Home(path, like.pointer().type(), like.element()),
              unused -> {
                BiFunction<String, Type, Pointer> declare =
                    areChannels ? function::channel : function::variable;
                Pointer flags = like.areSet();
                ArrayStorage.Variable home =
                    new ArrayStorage.Variable(
                        arrays.nextId(),
                        like.name(),
                        ArrayStorage.Space.LOCAL,
                        like.element(),
                        declare.apply("moved", like.pointer().type()),
                        flags == null ? null : declare.apply("set", flags.type()));
                arrays.note(home, new MemoryHistory.Origin(site, new Role(owner, path)));
                return home;
              });
      arrays.inline().noteMove(like, found);
      return found;
    }

    public Collection<ArrayStorage.Variable> all() {
      return made.values();
    }
  }

  private final FunctionState function;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final ArrayAccess arrays;
  private final HostData host;
  private final MemoryHistory history;

  Moves(Emitter emit, ArrayAccess arrays, HostData host, MemoryHistory history) {
    this.host = host;
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();
    this.arrays = arrays;
    this.history = history;
  }

  public MemoryHistory history() {
    return history;
  }

  /**
   * Homes that belong to an activation; {@code owner} is equal from one translation to the next.
   */
  public Homes homes(Object owner) {
    return new Homes(owner, false);
  }

  /** Homes by which memory passes between activations. */
  public Homes channels(Object owner) {
    return new Homes(owner, true);
  }

  /** A test for the local memory that is made from now on. */
  public Predicate<ArrayStorage> madeFromNow() {
    int first = arrays.memories();
    return memory ->
        memory.id() >= first
            && memory instanceof ArrayStorage.Variable variable
            && variable.space() == ArrayStorage.Space.LOCAL;
  }

  /** Plans to move the memory that passes a test, as far as some values refer to it. */
  public Plan plan(List<Val> values, Predicate<ArrayStorage> moves, Homes homes) {
    List<Copy> copies = new ArrayList<>();
    List<Val> moved = new ArrayList<>();
    for (Val value : values) {
      moved.add(
          mapArrays(
              value,
              String.valueOf(moved.size()),
              (path, array) ->
                  redirected(
                      array,
                      moves,
                      source ->
                          destinations(
                              source, is(array, source), homes.at(path, source), copies))));
    }
    return new Plan(moved, copies);
  }

  /** The earlier copies of a memory, then one more in case none of them happens. */
  private List<Copy> destinations(
      ArrayStorage.Variable source,
      Condition isWanted,
      ArrayStorage.Variable home,
      List<Copy> copies) {
    function.spend(1 + copies.size() / 8);
    List<Copy> ways = new ArrayList<>();
    Condition isFirst = isWanted;
    for (Copy earlier : copies) {
      if (!earlier.from().equals(source)) continue;
      ways.add(earlier);
      isFirst = comparisons.both(isFirst, earlier.when().negated());
    }
    if (!isFirst.isNever() || ways.isEmpty()) {
      copies.add(new Copy(source, home, isFirst));
      ways.add(copies.getLast());
    }
    return ways;
  }

  /** A value whose references to some homes go back to the memory that was copied there. */
  public Val movedBack(Val value, Homes homes, List<Copy> copies) {
    return mapArrays(
        value,
        "",
        (path, array) ->
            redirected(
                array,
                homes.all()::contains,
                home ->
                    reversed(copies).stream().filter(copy -> copy.from().equals(home)).toList()));
  }

  public static List<Copy> reversed(List<Copy> copies) {
    return copies.stream().map(copy -> new Copy(copy.to(), copy.from(), copy.when())).toList();
  }

  private Condition is(Val.Array array, ArrayStorage memory) {
    return comparisons.compare(Relation.EQUAL, array.which(), memory.id());
  }

  /**
   * An array that follows its memory. Of the copies of one memory, one happens if the array lies
   * there.
   */
  private Val redirected(
      Val.Array array,
      Predicate<ArrayStorage> moves,
      Function<ArrayStorage.Variable, List<Copy>> copiesOf) {
    if (array.candidates().stream().noneMatch(moves)) return array;
    Set<ArrayStorage> candidates = new LinkedHashSet<>();
    Scalar which = array.which();
    for (ArrayStorage memory : array.candidates()) {
      if (!moves.test(memory)) {
        candidates.add(memory);
        continue;
      }
      Scalar target = null;
      for (Copy copy : copiesOf.apply((ArrayStorage.Variable) memory)) {
        candidates.add(copy.to());
        Scalar id = scalars.constant(copy.to().id());
        target = target == null ? id : scalars.select(copy.when(), id, target);
      }
      if (target != null) which = scalars.select(is(array, memory), target, which);
    }
    return candidates.isEmpty()
        ? array
        : new Val.Array(
            array.type(), List.copyOf(candidates), which, array.offset(), array.length());
  }

  /** Makes copies as if all at once. */
  public void copy(List<Copy> copies) {
    Set<ArrayStorage> targets = copies.stream().map(Copy::to).collect(Collectors.toSet());
    List<Runnable> stores = new ArrayList<>();
    for (Copy copy : copies) {
      if (copy.when().isNever() || copy.from().equals(copy.to())) continue;
      stores.add(
          prepare(
              copy.from().pointer(),
              copy.to().pointer(),
              copy.when(),
              targets.contains(copy.from())));
      Pointer flags = copy.from().areSet();
      if (flags != null) {
        stores.add(
            prepare(
                flags,
                Objects.requireNonNull(copy.to().areSet()),
                copy.when(),
                targets.contains(copy.from())));
      }
    }
    stores.forEach(Runnable::run);
  }

  private Runnable prepare(Pointer from, Pointer to, Condition when, boolean isOverwritten) {
    function.spend(4);
    Value early = isOverwritten ? from.load() : null;
    Runnable store = () -> to.store(early == null ? from.load() : early);
    return when.isAlways() ? store : () -> function.code().ifThen(when.value(), store);
  }

  /** Whether a later translation could find all the memory that a value refers to. */
  public boolean isTraceable(Val value) {
    return !Val.anyWithin(
        List.of(value),
        part ->
            part instanceof Val.Array array
                && !history.origins.keySet().containsAll(array.candidates()));
  }

  /** A value of an earlier translation, with this one's memory in place of its own. */
  public Val revived(Val sample, Homes homes) {
    return mapArrays(
        sample,
        "",
        (unused, array) -> {
          Set<ArrayStorage> candidates = new LinkedHashSet<>();
          for (ArrayStorage stale : array.candidates()) {
            MemoryHistory.Origin origin = Objects.requireNonNull(history.origins.get(stale));
            if (origin.role() instanceof Role role && role.owner().equals(homes.owner)) {
              candidates.add(homes.at(role.path(), current((ArrayStorage.Variable) stale)));
            } else if (origin.role() instanceof HostData.Pool pool) {
              candidates.add(host.memoryOf(pool));
            } else {
              function.spend(arrays.noted().size() / 8);
              arrays.noted().stream()
                  .filter(memory -> standsFor(memory, stale, origin))
                  .forEach(candidates::add);
            }
          }
          return candidates.isEmpty()
              ? Val.Marker.ABSENT
              : new Val.Array(
                  array.type(),
                  List.copyOf(candidates),
                  array.which(),
                  array.offset(),
                  array.length());
        });
  }

  /** A field of references has another shape in each translation. */
  private ArrayStorage.Variable current(ArrayStorage.Variable stale) {
    if (!(stale.element() instanceof ReferenceField field)) return stale;
    ReferenceField now = arrays.fieldOf(field.slot());
    return new ArrayStorage.Variable(
        stale.id(),
        stale.name(),
        stale.space(),
        now,
        function.channel("like", Type.array(now.type(), 1)));
  }

  private boolean standsFor(ArrayStorage memory, ArrayStorage stale, MemoryHistory.Origin origin) {
    if (!memory.name().equals(stale.name())) return false;
    if (!(stale instanceof ArrayStorage.Variable old && old.space() == ArrayStorage.Space.LOCAL)) {
      return true;
    }
    return origin.equals(history.origins.get(memory))
        && memory instanceof ArrayStorage.Variable now
        && (old.element() instanceof ReferenceField
            || (now.element().equals(old.element())
                && now.pointer().type().equals(old.pointer().type())));
  }

  /** Changes the arrays in a value. A path names a place in it, whatever unions are on the way. */
  private Val mapArrays(Val value, String path, BiFunction<String, Val.Array, Val> change) {
    if (value instanceof Val.Array array) return change.apply(path, array);
    if (!(value instanceof Val.Composite whole) || Val.identityOf(value) == Identity.HOST) {
      return value;
    }
    List<Val> parts = new ArrayList<>(whole.parts());
    function.spend(Budget.Work.OBJECTS, 1 + parts.size());
    String kind =
        whole instanceof Val.Struct struct
            ? struct.className()
            : whole instanceof Val.Closure closure ? closure.type().target().getName() : "";
    boolean isChanged = false;
    for (int i = 0; i < parts.size(); i++) {
      Val part = parts.get(i);
      String inner = whole instanceof Val.Union ? path : path + " " + kind + i;
      parts.set(i, mapArrays(part, inner, change));
      isChanged |= !Val.identical(part, parts.get(i));
    }
    return isChanged ? whole.with(parts) : whole;
  }
}
