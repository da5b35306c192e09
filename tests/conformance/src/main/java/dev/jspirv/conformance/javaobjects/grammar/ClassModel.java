package dev.jspirv.conformance.javaobjects.grammar;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class or interface, without its bodies, and the members that the JLS gives it. */
final class ClassModel implements ValueType {
  enum Kind {
    CLASS,
    ABSTRACT_CLASS,
    INTERFACE,
    ENUM,
    RECORD
  }

  final String name;
  final Kind kind;
  final Home home;
  final @Nullable ClassModel superclass;
  final List<ClassModel> interfaces;
  final Map<MethodSignature, MethodModel> methods = new LinkedHashMap<>();
  final List<FieldModel> fields = new ArrayList<>();

  /** Those of its one constructor. */
  final List<ValueType> parameters = new ArrayList<>();

  final List<String> constants = new ArrayList<>();
  private final Set<ClassModel> ancestors = new LinkedHashSet<>();

  ClassModel(
      String name,
      Kind kind,
      Home home,
      @Nullable ClassModel superclass,
      List<ClassModel> interfaces) {
    this.name = name;
    this.kind = kind;
    this.home = home;
    this.superclass = superclass;
    this.interfaces = interfaces;
    for (ClassModel parent : parents()) {
      ancestors.add(parent);
      ancestors.addAll(parent.ancestors);
    }
  }

  List<ClassModel> parents() {
    return Stream.concat(Stream.ofNullable(superclass), interfaces.stream()).toList();
  }

  /** All its proper supertypes. */
  Set<ClassModel> ancestors() {
    return ancestors;
  }

  boolean isInterface() {
    return kind == Kind.INTERFACE;
  }

  boolean isExtensible() {
    return kind == Kind.CLASS || kind == Kind.ABSTRACT_CLASS;
  }

  void declare(MethodSignature signature, Access access, MethodModel.Form form, ValueType result) {
    methods.put(signature, new MethodModel(this, signature, access, form, result));
  }

  /** The signatures that it or any supertype declares. */
  Set<MethodSignature> signatures() {
    Set<MethodSignature> all = new LinkedHashSet<>(methods.keySet());
    for (ClassModel ancestor : ancestors) all.addAll(ancestor.methods.keySet());
    return all;
  }

  /** The methods that it declares or inherits (JLS 8.4.8 and 9.4.1). */
  List<MethodModel> memberMethods() {
    return signatures().stream().flatMap(each -> member(each).stream()).toList();
  }

  Optional<MethodModel> member(MethodSignature signature) {
    return fromClasses(signature).or(() -> fromInterfaces(signature).stream().findFirst());
  }

  Optional<MethodModel> fromClasses(MethodSignature signature) {
    if (methods.containsKey(signature)) return Optional.of(methods.get(signature));
    return Optional.ofNullable(superclass)
        .flatMap(parent -> parent.fromClasses(signature))
        .filter(method -> method.access().isInherited(method.owner().home, home));
  }

  /** The maximally specific methods of its superinterfaces. */
  List<MethodModel> fromInterfaces(MethodSignature signature) {
    List<MethodModel> all =
        overridden(signature).stream().filter(each -> each.owner().isInterface()).toList();
    return all.stream()
        .filter(
            each -> all.stream().noneMatch(other -> other.owner().ancestors.contains(each.owner())))
        .toList();
  }

  /** What a method of this signature would override or hide (JLS 8.4.8.1). */
  List<MethodModel> overridden(MethodSignature signature) {
    return ancestors.stream()
        .flatMap(ancestor -> Stream.ofNullable(ancestor.methods.get(signature)))
        .filter(method -> method.access().isInherited(method.owner().home, home))
        .filter(method -> !method.owner().isInterface() || method.form() != MethodModel.Form.STATIC)
        .toList();
  }

  List<MethodModel> abstractMethods() {
    return memberMethods().stream()
        .filter(each -> each.form() == MethodModel.Form.ABSTRACT)
        .toList();
  }

  boolean isFunctional() {
    return isInterface() && abstractMethods().size() == 1;
  }

  /** The fields that it declares or inherits, less those whose name is ambiguous (JLS 8.3). */
  List<FieldModel> memberFields() {
    Set<FieldModel> all = visibleFields();
    return all.stream()
        .filter(
            field -> all.stream().filter(other -> other.name().equals(field.name())).count() == 1)
        .toList();
  }

  private Set<FieldModel> visibleFields() {
    Set<FieldModel> all = new LinkedHashSet<>(fields);
    for (ClassModel parent : parents()) {
      for (FieldModel field : parent.visibleFields()) {
        boolean hidden = fields.stream().anyMatch(own -> own.name().equals(field.name()));
        if (!hidden && field.access().isInherited(field.owner().home, home)) all.add(field);
      }
    }
    return all;
  }

  @Override
  public String toString() {
    return name;
  }
}
