package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.spirv.reflect.Binding;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The arrays and objects that the arguments of one run lead to, sorted into the module's buffers.
 * Whatever is reached twice lies in one place, so a kernel sees the aliases that Java has.
 */
public final class HostGraph {
  private final ObjectTable table;
  private final Map<String, Binding> bindings;
  private final Map<String, ArrayPool> pools = new LinkedHashMap<>();
  private final ObjectWords objects;
  private final Set<Class<?>> newClasses = new LinkedHashSet<>();
  private final Set<String> newNulls = new LinkedHashSet<>();
  private final boolean isForAnyModule;

  /** What {@link #pools()} gave, until another pool is made. */
  private @Nullable List<ArrayPool> used;

  /**
   * Starts with nothing in it.
   *
   * @param bindings the buffers that the module uses, by name
   * @param isCompiledFor tells a class of the table from another of the same name
   */
  public HostGraph(
      ObjectTable table, Map<String, Binding> bindings, Predicate<Class<?>> isCompiledFor) {
    this(table, bindings, isCompiledFor, false);
  }

  private HostGraph(
      ObjectTable table,
      Map<String, Binding> bindings,
      Predicate<Class<?>> isCompiledFor,
      boolean isForAnyModule) {
    this.table = table;
    this.bindings = bindings;
    this.isForAnyModule = isForAnyModule;
    objects =
        new ObjectWords(
            table,
            new ObjectWords.Surroundings() {
              @Override
              public int place(String pool, Class<?> arrayType, Object array) {
                return poolFor(pool, arrayType).add(array);
              }

              @Override
              public void meetNull(String key) {
                if (!table.nullable().contains(key)) newNulls.add(key);
              }

              @Override
              public boolean admits(Class<?> type, boolean isListed) {
                boolean isKnown = isListed && isCompiledFor.test(type);
                if (!isKnown) newClasses.add(type);
                return isKnown;
              }
            });
  }

  /**
   * An array of primitives or values, or of such arrays, as every Java kernel lays it out: one pool
   * for each dimension.
   *
   * @throws IllegalArgumentException if its elements have no fixed layout
   */
  public static List<ArrayPool> poolsOf(String name, Object array) {
    HostGraph graph = new HostGraph(ObjectTable.empty(), Map.of(), type -> false, true);
    graph.add(name, array);
    String level = name;
    for (Class<?> type = array.getClass(); type.isArray(); type = type.componentType()) {
      graph.poolFor(level, type);
      level = ObjectTable.elementsOf(level);
    }
    graph.fill();
    return List.copyOf(graph.pools.values());
  }

  /** Whether the module relies on what a buffer holds. */
  public boolean needs(String buffer) {
    return bindings.containsKey(buffer) || table.examined().containsKey(buffer);
  }

  /** Gives a parameter its array. */
  public void add(String parameter, Object array) {
    poolFor(parameter, array.getClass()).add(array);
  }

  /** The link to an object, for a push constant. */
  public int linkTo(@Nullable Object object) {
    return objects.linkTo(object);
  }

  private ArrayPool poolFor(String name, Class<?> arrayType) {
    ArrayPool known = pools.get(name);
    if (known != null) return known;
    Binding binding = bindings.get(name);
    Class<?> element = arrayType.componentType();
    ArrayPool pool;
    if (isForAnyModule) {
      pool =
          element.isArray()
              ? new IndexPool(name, true, objects)
              : new ValuePool<>(name, BufferElements.of(arrayType), false);
    } else if (binding == null && !table.examined().getOrDefault(name, "").isEmpty()) {
      pool = new IndexPool(name, ObjectTable.ROW.equals(table.examined().get(name)), objects);
    } else if (binding == null) {
      // The module never looks at these elements, so only their places count.
      pool = new ValuePool<>(name, BufferElements.UNTYPED, false);
    } else if (ObjectTable.holds(binding, ObjectTable.ROW)
        || ObjectTable.holds(binding, ObjectTable.LINK)) {
      boolean holdsRows = ObjectTable.holds(binding, ObjectTable.ROW);
      if (element.isPrimitive() || (holdsRows && !element.isArray())) {
        throw new IllegalArgumentException(
            "%s holds %s, but got %s"
                .formatted(name, holdsRows ? "arrays" : "objects", arrayType.getSimpleName()));
      }
      pool = new IndexPool(name, holdsRows, objects);
    } else {
      pool = new ValuePool<>(name, elementsFor(binding, arrayType), binding.used().reads());
    }
    pools.put(name, pool);
    used = null;
    return pool;
  }

  private static BufferElements<?> elementsFor(Binding binding, Class<?> arrayType) {
    try {
      Class<?> element = arrayType.componentType();
      BufferElements<?> elements =
          element.isPrimitive()
              ? BufferElements.of(arrayType)
              : BlockElements.recordsOf(binding.type(), element);
      BlockElements.require(binding.type(), elements, "pass arrays of the parameter's own type");
      return elements;
    } catch (Mismatch mismatch) {
      throw mismatch.about(binding.name());
    }
  }

  /** Follows all references from what was added. Afterwards, see {@link #isAsCompiled}. */
  public void fill() {
    for (boolean grew = true; grew; ) {
      grew = objects.fill();
      for (ArrayPool pool : List.copyOf(pools.values())) {
        while (pool instanceof IndexPool index && index.filled < pool.arrays.size()) {
          fill(index, index.filled++);
          grew = true;
        }
      }
    }
    for (ArrayPool pool : pools.values()) {
      if (!(pool instanceof ValuePool<?>)) continue;
      Binding binding = bindings.get(pool.name());
      if (binding != null) findSubclasses(pool);
      // Where the module loads the records, their upload finds any null.
      if (table.examined().containsKey(pool.name())
          && (binding == null || !binding.used().reads())) {
        try {
          pool.arrays.forEach(HostGraph::requireWhole);
        } catch (Mismatch mismatch) {
          throw mismatch.about(pool.name());
        }
      }
    }
  }

  /** Throws if a record, or an array of them, has a null or an array that memory could not hold. */
  private static void requireWhole(Object whole) {
    if (whole instanceof Object[] array) {
      for (int i = 0; i < array.length; i++) {
        try {
          requireWhole(array[i], array.getClass().componentType());
        } catch (Mismatch mismatch) {
          throw mismatch.within("[" + i + "]");
        }
      }
    } else if (whole instanceof Record) {
      RecordAccess record = RecordAccess.of(whole.getClass());
      for (int i = 0; i < record.components().size(); i++) {
        try {
          Object part = record.get(whole, i);
          requireWhole(part, record.components().get(i).getType());
          requireLength(part, record.components().get(i));
        } catch (Mismatch mismatch) {
          throw mismatch.within("." + record.components().get(i).getName());
        }
      }
    }
  }

  private static void requireLength(@Nullable Object part, RecordComponent component) {
    if (part == null || !component.getType().isArray()) return;
    int length = JavaLayout.lengthOf(component);
    if (length != Array.getLength(part)) {
      throw new Mismatch(
          "has @Length(%d), but got %d elements".formatted(length, Array.getLength(part)));
    }
  }

  private static void requireWhole(@Nullable Object part, Class<?> declared) {
    if (part != null) {
      requireWhole(part);
    } else if (!declared.isEnum()) {
      throw new Mismatch("is " + declared.getSimpleName() + ", but got null");
    }
  }

  private void fill(IndexPool pool, int ordinal) {
    @Nullable Object[] array = (Object[]) pool.arrays.get(ordinal);
    String below = ObjectTable.elementsOf(pool.name());
    Class<?> rowType = pool.arrays.getFirst().getClass().componentType();
    ObjectTable.Links links = pool.holdsRows ? null : table.links().get(pool.name());
    if (links != null) requireElements(pool, array, links.className());
    int copyWords = links == null ? 0 : links.copyWords();
    int copies = copyWords == 0 ? 0 : objects.copyElements(array, copyWords);
    for (int i = 0, at = pool.startOf(ordinal); i < array.length; i++, at++) {
      if (pool.holdsRows) {
        long row = objects.rowOf(below, rowType, array[i]);
        pool.set(at, 0, (int) row);
        pool.set(at, 1, (int) (row >> Integer.SIZE));
      } else {
        pool.set(at, 0, copyWords == 0 ? objects.linkTo(array[i]) : copies + i * copyWords);
      }
    }
  }

  /** Code that expects one class does not look at an object's tag. */
  private static void requireElements(IndexPool pool, @Nullable Object[] array, String declared) {
    if (isSubtype(array.getClass().componentType(), declared)) return;
    for (Object element : array) {
      if (element == null || isSubtype(element.getClass(), declared)) continue;
      throw new IllegalArgumentException(
          "%s holds objects of %s, but got %s"
              .formatted(pool.name(), declared, Mismatch.describe(element)));
    }
  }

  /** Whether a class is, or is below, the one with a binary name. */
  public static boolean isSubtype(Class<?> type, String name) {
    return type.getName().equals(name)
        || (type.getSuperclass() != null && isSubtype(type.getSuperclass(), name))
        || Arrays.stream(type.getInterfaces()).anyMatch(above -> isSubtype(above, name));
  }

  /** Elements that lie in a buffer themselves are all of their array's own class. */
  private void findSubclasses(ArrayPool pool) {
    for (Object array : pool.arrays) {
      Class<?> element = array.getClass().componentType();
      if (element.isEnum()
          || Modifier.isFinal(element.getModifiers())
          || Modifier.isAbstract(element.getModifiers())) {
        continue;
      }
      for (Object value : (Object[]) array) {
        if (value != null && value.getClass() != element) newClasses.add(value.getClass());
      }
    }
  }

  /** Whether the module allows for all that was found. If not, it must not run. */
  public boolean isAsCompiled() {
    return newClasses.isEmpty() && newNulls.isEmpty();
  }

  /** The first thing that the module does not allow for. */
  public String describeNews() {
    return newClasses.isEmpty()
        ? "null in " + newNulls.iterator().next()
        : "an object of class " + newClasses.iterator().next().getName();
  }

  public Set<Class<?>> newClasses() {
    return newClasses;
  }

  /**
   * The fields and the buffers of rows in which a null was found that the module does not allow
   * for.
   */
  public Set<String> newNulls() {
    return newNulls;
  }

  /** The pools whose elements the module uses. */
  public List<ArrayPool> pools() {
    if (used == null) {
      used = pools.values().stream().filter(pool -> bindings.containsKey(pool.name())).toList();
    }
    return used;
  }

  /** What goes into a buffer that the module uses; it is empty if nothing led to it. */
  public HostBuffer contentsOf(String buffer) {
    if (buffer.equals(ObjectTable.BUFFER)) return objects;
    ArrayPool pool = bindings.containsKey(buffer) ? pools.get(buffer) : null;
    return pool == null ? new ValuePool<>(buffer, BufferElements.UNTYPED, false) : pool;
  }

  /** Refuses aliases through which a write on the device would not be seen, or would be a race. */
  public void requireSafeAliases() {
    for (ArrayPool pool : pools()) {
      if (pool instanceof IndexPool index
          && (index.holdsRows
              ? isWritten(ObjectTable.elementsOf(pool.name()))
              : table.distinct().contains(pool.name()))) {
        requireDistinct(index);
      }
      if (!isWritten(pool.name())) continue;
      for (ArrayPool other : pools()) {
        if (other != pool && pool.sharesAnArrayWith(other)) {
          throw new IllegalArgumentException(
              "%s is written, and shares an array with %s, but a device keeps them apart: copy that array, or reach it in one way alone"
                  .formatted(pool.name(), other.name()));
        }
      }
    }
  }

  public boolean isWritten(String buffer) {
    Binding binding = bindings.get(buffer);
    ObjectTable.Links links = table.links().get(buffer);
    return binding != null && (binding.used().writes() || (links != null && links.copyWords() > 0));
  }

  /** Throws if one array of a pool has the same element twice. */
  public static void requireDistinct(IndexPool pool) {
    for (Object array : pool.arrays) {
      @Nullable Object[] elements = (Object[]) array;
      IdentityHashMap<Object, Integer> firstAt = new IdentityHashMap<>(elements.length);
      for (int i = 0; i < elements.length; i++) {
        Object element = elements[i];
        boolean isEmpty =
            element == null || (element.getClass().isArray() && Array.getLength(element) == 0);
        Integer earlier = isEmpty ? null : firstAt.put(element, i);
        if (earlier == null) continue;
        throw new IllegalArgumentException(
            "%1$s[%2$d] and %1$s[%3$d] are one %4$s, which is written, so their writes would race: give each element its own"
                .formatted(pool.name(), earlier, i, pool.holdsRows ? "array" : "object"));
      }
    }
  }
}
