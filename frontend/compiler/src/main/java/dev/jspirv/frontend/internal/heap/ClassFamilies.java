package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.SingleInstance;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * Class hierarchy analysis over an {@link ObjectWorld}: which classes a declared type may stand
 * for.
 */
public final class ClassFamilies {
  private final ClassRepository classes;
  private final ObjectWorld world;
  private final Map<String, List<String>> answered = new HashMap<>();
  private final Map<String, Boolean> areValues = new HashMap<>();
  private final Set<String> made = new HashSet<>();
  private final Set<String> copiedInto = new TreeSet<>();

  ClassFamilies(ClassRepository classes, ObjectWorld world) {
    this.classes = classes;
    this.world = world;
  }

  /**
   * Whether objects of a class could lie in the device's memory. The JDK hides the fields of all
   * but its boxes.
   */
  public static boolean isFit(String className) {
    return !className.startsWith("[")
        && !Vocabulary.isResource(className)
        && !className.equals(Vocabulary.LARGE_ARRAY)
        && !className.equals(Vocabulary.POINTER)
        && (!ClassRepository.isJdk(className) || Boxes.primitiveIn(className) != null);
  }

  /** The classes of the objects that a field or an element of this type may refer to. */
  List<String> of(String declared) {
    for (ObjectWorld.Unfit unfit : world.unfit()) {
      if (unfit.supertypes().contains(declared)) throw cannotKeep(unfit.name());
    }
    if (!isFit(declared) && (classes.require(declared).isFinal() || JdkMemory.has(declared))) {
      throw cannotKeep(ClassInfo.shortName(declared));
    }
    world.classes().addAll(declaredBy(declared));
    List<String> family = known(declared);
    if (family.isEmpty() && !world.learnsFromData()) {
      throw new Unsupported(
          "cannot tell which classes the host may pass as " + ClassInfo.shortName(declared),
          Remedy.OPEN_TYPE);
    }
    answered.putIfAbsent(declared, family);
    return family;
  }

  static Unsupported cannotKeep(String name) {
    return new Unsupported(
        "cannot keep " + name + " in an object or an array on the device", Remedy.UNFIT_OBJECT);
  }

  private List<String> known(String declared) {
    if (world.classes().isEmpty()) return List.of();
    return world.classes().stream().filter(name -> classes.isSubtype(name, declared)).toList();
  }

  /** The type itself if it can have objects, and what it permits if it is sealed. */
  private Set<String> declaredBy(String declared) {
    Set<String> found = new TreeSet<>();
    Set<String> seen = new HashSet<>();
    for (Deque<String> pending = new ArrayDeque<>(List.of(declared)); !pending.isEmpty(); ) {
      ClassInfo type = classes.require(pending.removeFirst());
      if (!isFit(type.name()) || !seen.add(type.name())) continue;
      if (type.isEnum() || !type.isAbstract()) found.add(type.name());
      // An enum stands for the classes of its constants too.
      if (!type.isEnum()) pending.addAll(type.permittedSubclasses());
    }
    return found;
  }

  /** Whether the host has been seen to keep a subclass of a concrete class. */
  boolean hasSubclasses(String declared) {
    List<String> family = known(declared);
    answered.putIfAbsent(declared, family);
    return !family.isEmpty()
        && !classes.require(declared).isAbstract()
        && family.stream().anyMatch(name -> !name.equals(declared));
  }

  /**
   * Whether an answer that was given has been overtaken, so that the translation must start again.
   */
  boolean hasGrown() {
    for (Map.Entry<String, List<String>> answer : answered.entrySet()) {
      if (!answer.getValue().equals(known(answer.getKey()))) return true;
    }
    return false;
  }

  /** Whether a class's objects are immutable trees of a fixed size, and so can be copied. */
  public boolean isValue(String className) {
    if (isFit(className) && classes.require(className).isEnum()) return true;
    Boolean known = areValues.putIfAbsent(className, false);
    if (known != null) return known;
    boolean isValue =
        isFit(className)
            && !world.linked().contains(className)
            && !classes.isSubtype(className, SingleInstance.SCALA_CASE)
            && classes.layout(className).slots().stream()
                .allMatch(slot -> slot.isFinal() && holdsValues(slot.type()));
    areValues.put(className, isValue);
    return isValue;
  }

  /** Whether all that a field of this type may hold are primitives, enum constants or values. */
  boolean holdsValues(Type type) {
    if (type.getSort() != Type.OBJECT) return Boxes.isPrimitive(type);
    String name = type.getInternalName();
    ClassInfo declared = classes.require(name);
    if (declared.isEnum()) return true;
    return isFit(name)
        && !(declared.isAbstract() && declared.permittedSubclasses().isEmpty())
        && areValues(name);
  }

  /**
   * The same for the elements of an array in which new values are stored. A loop sees its data, so
   * their type need not be sealed, as Scala's are not in class files.
   */
  boolean holdsCopies(Type type) {
    return holdsValues(type)
        || (world.learnsFromData()
            && isFit(type.getInternalName())
            && areValues(type.getInternalName()));
  }

  /** Notes a class with objects that the host has no link to. */
  void noteMade(String className) {
    made.add(className);
  }

  /** Notes the type of a field or an element in which a copy is stored. */
  void noteCopy(String declared) {
    copiedInto.add(declared);
  }

  /**
   * Finds the types whose copies can only be of the host's own objects, and would not equal them.
   * The next translation stores links to those; false if there are none.
   */
  boolean learnLinks() {
    boolean hasLearned = false;
    for (String declared : copiedInto) {
      List<String> family = known(declared);
      if (family.stream().noneMatch(made::contains)
          && family.stream().anyMatch(this::differsFromItsCopy)) {
        hasLearned |= world.linked().addAll(family);
      }
    }
    return hasLearned;
  }

  /** A class's only object comes back as itself. */
  private boolean differsFromItsCopy(String className) {
    return !SingleInstance.holdsFor(classes.require(className), classes)
        && classes.superclassesOf(className).stream()
            .filter(type -> !type.name().equals(ClassRepository.OBJECT))
            .allMatch(type -> type.method("equals", "(Ljava/lang/Object;)Z") == null);
  }

  private boolean areValues(String name) {
    List<String> family = known(name);
    answered.putIfAbsent(name, family);
    return Stream.concat(declaredBy(name).stream(), family.stream()).allMatch(this::isValue);
  }
}
