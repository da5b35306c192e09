package dev.jspirv.release;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A library's API as a set of facts, one to a line, chosen so that a change that breaks programs
 * takes a fact away.
 */
final class Signatures {
  /** The sealed types that the manual tells users to switch over with a default. */
  private static final Set<String> GROWING =
      Set.of("ir.ConstantFactory", "ir.Requirement", "ir.Type", "vulkan.DeviceBuffer");

  private final SortedSet<String> facts = new TreeSet<>();

  private Signatures() {}

  static SortedSet<String> of(Path jar) throws IOException, ClassNotFoundException {
    ModuleReference module = ModuleFinder.of(jar).findAll().iterator().next();
    Set<String> exported =
        module.descriptor().exports().stream()
            .filter(export -> !export.isQualified())
            .map(ModuleDescriptor.Exports::source)
            .collect(Collectors.toSet());
    Signatures api = new Signatures();
    api.facts.add("module " + module.descriptor().name());
    for (ModuleDescriptor.Requires other : module.descriptor().requires()) {
      if (other.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE)) {
        api.facts.add("module requires transitive " + other.name());
      }
    }
    try (ModuleReader reader = module.open();
        Stream<String> entries = reader.list()) {
      for (String entry : entries.filter(name -> name.matches("[^-]*\\.class")).toList()) {
        String name = entry.substring(0, entry.lastIndexOf('.')).replace('/', '.');
        if (!exported.contains(name.substring(0, name.lastIndexOf('.')))) continue;
        api.add(Class.forName(name, false, Signatures.class.getClassLoader()));
      }
    }
    return api.facts;
  }

  static SortedSet<String> of(Class<?> type) {
    Signatures api = new Signatures();
    api.add(type);
    return api.facts;
  }

  private void add(Class<?> type) {
    if (!isVisible(type)) return;
    fact(type, "is " + kind(type) + variables(type.getTypeParameters()));
    addSupertypes(type, type);
    if (type.isRecord()) {
      // Record patterns depend on the components and their order.
      Stream<String> names =
          Arrays.stream(type.getRecordComponents()).map(RecordComponent::getName);
      fact(type, "has components " + names.collect(joining(", ")));
    }
    if (type.isSealed()
        && !GROWING.contains(name(type))
        && Arrays.stream(type.getPermittedSubclasses()).allMatch(Signatures::canBeNamed)) {
      // A new case would break exhaustive switches.
      fact(type, "permits " + list(Arrays.stream(type.getPermittedSubclasses())));
    }
    if (isOpen(type)) addDuties(type);
    if (type.isAnnotation()) addUses(type);
    if (isOpen(type) || !Modifier.isAbstract(type.getModifiers())) {
      Stream.of(type.getDeclaredConstructors())
          .filter(Signatures::isVisibleMember)
          .forEach(c -> add(type, c));
    }
    for (Class<?> owner = type; owner != null && (owner == type || !isVisible(owner)); ) {
      addMembers(type, owner);
      owner = owner.getSuperclass();
    }
  }

  /** A new abstract method would break implementations, and uses of an annotation. */
  private void addDuties(Class<?> type) {
    Stream<String> required =
        Stream.concat(Arrays.stream(type.getMethods()), Arrays.stream(type.getDeclaredMethods()))
            .distinct()
            .filter(m -> Modifier.isAbstract(m.getModifiers()) && m.getDefaultValue() == null)
            .filter(m -> !type.isAnnotation() || m.getDeclaringClass() == type)
            .map(Method::getName);
    fact(type, "requires [" + required.sorted().collect(joining(", ")) + "]");
  }

  /** Where an annotation may stand, how long it is kept, and what it means when left bare. */
  private void addUses(Class<?> type) {
    Target target = type.getAnnotation(Target.class);
    for (ElementType place : target == null ? ElementType.values() : target.value()) {
      fact(type, "marks " + place);
    }
    Retention retention = type.getAnnotation(Retention.class);
    fact(type, "is kept until " + (retention == null ? RetentionPolicy.CLASS : retention.value()));
    for (Method element : type.getDeclaredMethods()) {
      if (element.getDefaultValue() == null) continue;
      String value = Arrays.deepToString(new Object[] {element.getDefaultValue()});
      fact(type, element.getName() + " defaults to " + value);
    }
  }

  private void addSupertypes(Class<?> type, Class<?> subtype) {
    Class<?> parent = subtype.getSuperclass();
    if (parent != null && !isVisible(parent)) addSupertypes(type, parent);
    else if (parent != null && !Set.of(Object.class, Record.class, Enum.class).contains(parent)) {
      fact(type, "extends " + name(subtype.getGenericSuperclass()));
    }
    for (int i = 0; i < subtype.getInterfaces().length; i++) {
      if (!isVisible(subtype.getInterfaces()[i])) continue;
      fact(type, "extends " + name(subtype.getGenericInterfaces()[i]));
    }
  }

  private void addMembers(Class<?> type, Class<?> owner) {
    for (Field field : owner.getDeclaredFields()) {
      if (!isVisibleMember(field)) continue;
      String declared =
          field.isEnumConstant() ? "" : scope(field) + name(field.getGenericType()) + " ";
      fact(type, declared + field.getName() + inlinedValue(field));
      if (!Modifier.isFinal(field.getModifiers())) fact(type, "can assign " + field.getName());
    }
    for (Method method : owner.getDeclaredMethods()) {
      boolean fromObject = Set.of("equals", "hashCode", "toString").contains(method.getName());
      if (isVisibleMember(method) && !fromObject) add(type, method);
    }
  }

  /** Programs hold a copy of a constant, so its value is part of the API. */
  private static String inlinedValue(Field field) {
    int constant = Modifier.STATIC | Modifier.FINAL;
    boolean plain = field.getType().isPrimitive() || field.getType() == String.class;
    if (!plain || (field.getModifiers() & constant) != constant) return "";
    try {
      field.setAccessible(true);
      return " = " + field.get(null);
    } catch (IllegalAccessException e) {
      throw new AssertionError(e);
    }
  }

  private void add(Class<?> type, Executable call) {
    boolean overridable =
        call instanceof Method
            && isOpen(type)
            && !type.isInterface()
            && (call.getModifiers() & (Modifier.FINAL | Modifier.STATIC)) == 0;
    String head =
        switch (call) {
          case Constructor<?> constructor -> "new";
          case Method method -> name(method.getGenericReturnType()) + " " + method.getName();
        };
    String generics = variables(call.getTypeParameters());
    String parameters = list(Arrays.stream(call.getGenericParameterTypes()));
    String thrown = list(Arrays.stream(call.getGenericExceptionTypes()));
    fact(
        type,
        (overridable ? "open " : "")
            + scope(call)
            + (generics.isEmpty() ? "" : generics + " ")
            + head
            + ("(" + parameters + (call.isVarArgs() ? " varargs)" : ")"))
            + (thrown.isEmpty() ? "" : " throws " + thrown));
  }

  private void fact(Class<?> type, String fact) {
    facts.add(name(type) + ": " + fact);
  }

  private static boolean isVisible(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return Modifier.isPublic(type.getModifiers()) && (outer == null || isVisible(outer));
  }

  private static boolean canBeNamed(Class<?> type) {
    return isVisible(type) && !type.getName().contains(".internal.");
  }

  private static boolean isVisibleMember(Member member) {
    return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
        && !member.isSynthetic();
  }

  private static String kind(Class<?> type) {
    if (type.isAnnotation()) return "annotation";
    if (type.isInterface()) return "interface";
    if (type.isEnum()) return "enum";
    if (type.isRecord()) return "record";
    if (!isOpen(type)) return "class";
    return Modifier.isAbstract(type.getModifiers()) ? "abstract class" : "open class";
  }

  /** Whether users can extend or implement it. */
  private static boolean isOpen(Class<?> type) {
    return !type.isSealed() && !type.isEnum() && !Modifier.isFinal(type.getModifiers());
  }

  private static String scope(Member member) {
    return (Modifier.isProtected(member.getModifiers()) ? "protected " : "")
        + (Modifier.isStatic(member.getModifiers()) ? "static " : "");
  }

  private static String variables(TypeVariable<?>[] variables) {
    if (variables.length == 0) return "";
    return Arrays.stream(variables)
        .map(
            variable ->
                variable.getName() + " extends " + list(Arrays.stream(variable.getBounds())))
        .collect(joining("; ", "<", ">"));
  }

  private static String list(Stream<? extends Type> types) {
    return types.map(Signatures::name).collect(joining(", "));
  }

  private static String name(Type type) {
    return type.getTypeName().replace("dev.jspirv.", "").replaceAll("java\\.lang\\.(?=[A-Z])", "");
  }
}
