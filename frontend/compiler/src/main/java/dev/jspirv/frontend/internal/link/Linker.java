package dev.jspirv.frontend.internal.link;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Resolves the fields and methods that bytecode names, and selects the method that a call runs. */
public final class Linker {
  private final ClassRepository classes;
  private final Map<ClassInfo, Boolean> runsInitialisers = new ConcurrentHashMap<>();

  public Linker(ClassRepository classes) {
    this.classes = classes;
  }

  /** Field resolution (JVMS 5.4.3.2). Access plays no part in it. */
  public FieldInfo resolveField(String owner, String name, String descriptor) {
    FieldInfo found = lookUpField(classes.require(owner), name, descriptor, new HashSet<>());
    if (found != null) return found;
    throw new UnreadableClassException(
        owner.replace('/', '.') + " on the class path has no field " + name);
  }

  private @Nullable FieldInfo lookUpField(
      ClassInfo type, String name, String descriptor, Set<ClassInfo> searched) {
    FieldInfo found = type.field(name, descriptor);
    if (found != null || !searched.add(type)) return found;
    for (String superinterface : type.interfaces()) {
      found = lookUpField(classes.require(superinterface), name, descriptor, searched);
      if (found != null) return found;
    }
    String superclass = type.superName();
    return superclass == null
        ? null
        : lookUpField(classes.require(superclass), name, descriptor, searched);
  }

  /** Method resolution (JVMS 5.4.3.3), or that of interface methods (5.4.3.4). */
  public MethodInfo resolveMethod(String owner, String name, String descriptor) {
    ClassInfo named = classes.require(owner.startsWith("[") ? ClassRepository.OBJECT : owner);
    MethodInfo declared = named.method(name, descriptor);
    if (declared != null) return declared;
    if (!name.equals("<init>")) {
      for (ClassInfo superclass : classes.superclassesOf(named.name())) {
        MethodInfo inherited = superclass.method(name, descriptor);
        if (inherited != null
            && (!named.isInterface() || (inherited.isPublic() && !inherited.isStatic()))) {
          return inherited;
        }
      }
      List<MethodInfo> candidates = maximallySpecific(List.of(named.name()), name, descriptor);
      List<MethodInfo> defaults = withBodies(candidates);
      if (defaults.size() == 1) return defaults.getFirst();
      if (!candidates.isEmpty()) return candidates.getFirst();
    }
    throw new UnreadableClassException(
        owner.replace('/', '.') + " on the class path has no method " + name + descriptor);
  }

  /**
   * The class in which an {@code invokespecial} begins its search: a {@code super} call skips no
   * class (JVMS 6.5).
   */
  public String ownerOfSpecial(String owner, String name, ClassInfo caller) {
    String superclass = caller.superName();
    boolean callsSuper =
        superclass != null
            && !name.equals("<init>")
            && !owner.equals(caller.name())
            && !classes.require(owner).isInterface();
    return callsSuper ? Objects.requireNonNull(superclass) : owner;
  }

  /**
   * Method selection (JVMS 5.4.6), for an object of exactly one class. The result is abstract where
   * the JVM would throw an {@code AbstractMethodError}.
   */
  public MethodInfo select(MethodInfo resolved, String receiverClass) {
    if (resolved.isPrivate() || resolved.owner().name().equals(receiverClass)) return resolved;
    MethodInfo selected =
        select(resolved, classes.superclassesOf(receiverClass), List.of(receiverClass));
    if (selected.owner().isInterface()) {
      requireNoPrivateNamesake(selected, classes.require(receiverClass));
    }
    if (selected.isPublic() || !resolved.owner().isInterface()) return selected;
    throw new UnreadableClassException(
        selected
            + " takes the place of "
            + resolved
            + " but is not public, so the JVM would not call it");
  }

  /**
   * The specification passes over a superclass's private method. HotSpot does so only for a class
   * that names the interface itself, and throws an {@code AbstractMethodError} for its subclasses.
   */
  private void requireNoPrivateNamesake(MethodInfo inherited, ClassInfo receiver) {
    if (receiver.interfaces().stream()
        .anyMatch(named -> classes.isSubtype(named, inherited.owner().name()))) return;
    for (ClassInfo superclass : classes.superclassesOf(receiver.name())) {
      MethodInfo namesake = superclass.method(inherited.name(), inherited.descriptor());
      if (namesake != null && namesake.isPrivate() && !namesake.isStatic()) {
        throw new UnreadableClassException.Disputed(
            "JVMs disagree on whether the private "
                + namesake
                + " hides "
                + inherited
                + " from "
                + receiver.binaryName());
      }
    }
  }

  /** The same for a lambda; null if the call goes to the lambda's own target. */
  public @Nullable MethodInfo select(MethodInfo resolved, LambdaClass lambda) {
    if (resolved.isPrivate()) return resolved;
    if (lambda.declares(resolved)) return null;
    MethodInfo selected =
        select(resolved, List.of(classes.require(ClassRepository.OBJECT)), lambda.interfaces());
    return selected.isAbstract() && lambda.isAdapted() ? null : selected;
  }

  private MethodInfo select(MethodInfo resolved, List<ClassInfo> superclasses, List<String> types) {
    for (int i = 0; i < superclasses.size(); i++) {
      MethodInfo declared = instanceMethodLike(resolved, superclasses.get(i));
      if (declared != null
          && canOverride(declared, resolved, superclasses.subList(i + 1, superclasses.size()))) {
        return declared;
      }
    }
    List<MethodInfo> candidates = maximallySpecific(types, resolved.name(), resolved.descriptor());
    List<MethodInfo> defaults = withBodies(candidates);
    if (defaults.size() == 1) return defaults.getFirst();
    if (defaults.isEmpty() && !candidates.isEmpty()) return candidates.getFirst();
    throw new UnreadableClassException(
        types.getFirst().replace('/', '.')
            + " on the class path inherits "
            + defaults.size()
            + " methods "
            + resolved.name()
            + resolved.descriptor());
  }

  private static @Nullable MethodInfo instanceMethodLike(MethodInfo model, ClassInfo type) {
    MethodInfo found = type.method(model.name(), model.descriptor());
    return found == null || found.isStatic() || found.isPrivate() ? null : found;
  }

  /** Overriding (JVMS 5.4.5); {@code above} are the superclasses of the lower method's class. */
  private static boolean canOverride(MethodInfo lower, MethodInfo upper, List<ClassInfo> above) {
    if (overridesDirectly(lower, upper)) return true;
    // A method of another package is overridden through a chain of methods in the classes between.
    List<MethodInfo> overridden = new ArrayList<>(List.of(upper));
    for (ClassInfo between :
        above.subList(0, Math.max(above.indexOf(upper.owner()), 0)).reversed()) {
      MethodInfo link = instanceMethodLike(upper, between);
      if (link != null
          && overridden.stream().anyMatch(earlier -> overridesDirectly(link, earlier))) {
        overridden.add(link);
      }
    }
    return overridden.stream().anyMatch(earlier -> overridesDirectly(lower, earlier));
  }

  private static boolean overridesDirectly(MethodInfo lower, MethodInfo upper) {
    return upper.isPublic()
        || upper.isProtected()
        || upper.owner().packageName().equals(lower.owner().packageName());
  }

  /**
   * The methods of interfaces, among some types and their supertypes, that no subinterface declares
   * again.
   */
  private List<MethodInfo> maximallySpecific(List<String> types, String name, String descriptor) {
    Set<MethodInfo> all = new LinkedHashSet<>();
    for (String type : types) {
      for (String supertype : classes.supertypesOf(type)) {
        ClassInfo declarer = classes.require(supertype);
        MethodInfo found = declarer.isInterface() ? declarer.method(name, descriptor) : null;
        if (found != null && !found.isStatic() && !found.isPrivate()) all.add(found);
      }
    }
    return all.stream()
        .filter(
            method ->
                all.stream()
                    .noneMatch(
                        other ->
                            other != method
                                && classes.isSubtype(other.owner().name(), method.owner().name())))
        .toList();
  }

  private static List<MethodInfo> withBodies(List<MethodInfo> methods) {
    return methods.stream().filter(method -> !method.isAbstract()).toList();
  }

  /**
   * Access control (JVMS 5.4.4). Only class files that were compiled apart can fail it.
   *
   * @param access the flags of the member
   */
  public void checkAccess(ClassInfo declarer, int access, Object member, ClassInfo user) {
    boolean allowed;
    if ((access & Opcodes.ACC_PRIVATE) != 0) {
      allowed = declarer.nestHost().equals(user.nestHost());
    } else {
      allowed =
          (access & Opcodes.ACC_PUBLIC) != 0
              || declarer.packageName().equals(user.packageName())
              || ((access & Opcodes.ACC_PROTECTED) != 0
                  && classes.isSubtype(user.name(), declarer.name()));
    }
    if (!allowed) {
      throw new UnreadableClassException(
          member + " on the class path is not accessible to " + user.binaryName());
    }
  }

  /** What is initialised before a class's own initialiser runs, in order (JVMS 5.5, step 7). */
  public List<ClassInfo> initialisedBefore(ClassInfo type) {
    String superclass = type.superName();
    if (type.isInterface() || superclass == null) return List.of();
    List<ClassInfo> before = new ArrayList<>(List.of(classes.require(superclass)));
    before.addAll(initialisedByImplementing(type.interfaces()));
    return before;
  }

  /**
   * The interfaces, among these and their superinterfaces, that have default methods; supertypes
   * first.
   */
  public List<ClassInfo> initialisedByImplementing(List<String> interfaces) {
    List<ClassInfo> found = new ArrayList<>(0);
    addWithDefaults(interfaces, new HashSet<>(), found);
    return found;
  }

  private void addWithDefaults(List<String> interfaces, Set<String> seen, List<ClassInfo> found) {
    for (String name : interfaces) {
      if (ClassRepository.isBuiltIn(name) || !seen.add(name)) continue;
      ClassInfo type = classes.require(name);
      addWithDefaults(type.interfaces(), seen, found);
      if (type.methods().stream().anyMatch(method -> !method.isStatic() && !method.isAbstract())) {
        found.add(type);
      }
    }
  }

  /** Whether initialising a class runs any code other than the JDK's and the vocabulary's. */
  public boolean runsInitialisers(ClassInfo type) {
    if (type.isBuiltIn() || type.isKnownLibrary()) {
      return false;
    }
    return runsInitialisers.computeIfAbsent(type, this::hasInitialisers);
  }

  private boolean hasInitialisers(ClassInfo type) {
    for (ClassInfo each : classes.superclassesOf(type.name())) {
      if (each.isBuiltIn()) continue;
      if (each.initialiser() != null) return true;
      for (ClassInfo earlier : initialisedBefore(each)) {
        if (earlier.isInterface() && earlier.initialiser() != null) return true;
      }
    }
    return false;
  }

  /** Whether a value of one type is also of another, as {@code checkcast} has it (JVMS 6.5). */
  public boolean isAssignable(Type type, Type wanted) {
    if (type.equals(wanted)) return true;
    if (Boxes.isPrimitive(type) || Boxes.isPrimitive(wanted)) return false;
    if (type.getSort() != Type.ARRAY) {
      return classes.isSubtype(type.getInternalName(), wanted.getInternalName());
    }
    if (wanted.getSort() == Type.ARRAY) {
      return isAssignable(Descriptors.elementOf(type), Descriptors.elementOf(wanted));
    }
    return Set.of(ClassRepository.OBJECT, "java/lang/Cloneable", "java/io/Serializable")
        .contains(wanted.getInternalName());
  }
}
