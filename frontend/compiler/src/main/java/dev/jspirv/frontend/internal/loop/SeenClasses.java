package dev.jspirv.frontend.internal.loop;

import dev.jspirv.frontend.internal.heap.ClassFamilies;
import dev.jspirv.frontend.internal.heap.ObjectWorld;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** What the calls of a loop have shown of the objects in its data. It keeps no class alive. */
public final class SeenClasses {
  final ObjectWorld world;
  final Map<String, WeakReference<Class<?>>> byName;

  public SeenClasses() {
    this(new ObjectWorld(true), new HashMap<>());
  }

  private SeenClasses(ObjectWorld world, Map<String, WeakReference<Class<?>>> byName) {
    this.world = world;
    this.byName = byName;
  }

  /** A copy, without the classes that have been unloaded. */
  public SeenClasses copy() {
    SeenClasses copy = new SeenClasses(world.copy(), new HashMap<>(byName));
    byName.forEach(
        (name, type) -> {
          if (!type.refersTo(null)) return;
          copy.byName.remove(name);
          copy.world.classes().remove(name);
        });
    return copy;
  }

  /** Notes classes, and places with null in them, that a module did not allow for. */
  public void add(Set<Class<?>> classes, Set<String> nulls) {
    world.nullable().addAll(nulls);
    for (Class<?> type : classes) {
      String name = Type.getInternalName(type);
      if (ClassFamilies.isFit(name) && !type.isHidden()) {
        world.classes().add(name);
        byName.put(name, new WeakReference<>(type));
      } else {
        world
            .unfit()
            .add(
                new ObjectWorld.Unfit(
                    describe(type),
                    supertypesOf(type).map(Type::getInternalName).collect(Collectors.toSet())));
      }
    }
  }

  private static String describe(Class<?> type) {
    return type.isHidden() ? "a lambda" : type.getSimpleName();
  }

  private static Stream<Class<?>> supertypesOf(Class<?> type) {
    Stream<Class<?>> direct =
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
    return Stream.concat(Stream.of(type), direct.flatMap(SeenClasses::supertypesOf));
  }
}
