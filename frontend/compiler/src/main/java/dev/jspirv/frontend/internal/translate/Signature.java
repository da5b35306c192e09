package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What a kernel's annotations say: its workgroup size, and what each parameter is. */
final class Signature {
  /** The most invocations in a workgroup; no device comes near it. */
  static final int MAX_INVOCATIONS = 65_536;

  /** What a parameter becomes. */
  enum Role {
    INVOCATION,
    BOUND,
    SPECIALIZED,
    PUSHED,
    SHARED,
    BUFFER,
    UNIFORM,
    RESOURCE,
    OBJECT,
    INVALID
  }

  /** A parameter; {@code options} are the elements of the annotation that gave it its role. */
  record Parameter(int index, String name, Type type, Role role, Map<String, Object> options) {}

  private static final List<String> AXES = List.of("x", "y", "z");

  private final MethodInfo kernel;
  private final Map<String, Object> annotation;
  private final IrModule module;
  private final Consumer<Unsupported> refuse;
  private final List<Parameter> parameters = new ArrayList<>();
  private final Map<String, Value> specialized = new HashMap<>();
  private final List<Value> size = new ArrayList<>();

  Signature(
      MethodInfo kernel, Map<String, Object> bound, IrModule module, Consumer<Unsupported> refuse) {
    this.kernel = kernel;
    this.annotation = Objects.requireNonNull(kernel.annotation(ClassInfo.KERNEL_ANNOTATION));
    this.module = module;
    this.refuse = refuse;
    Type[] types = Type.getArgumentTypes(kernel.descriptor());
    List<String> names = kernel.parameterNames();
    Set<String> unused = new LinkedHashSet<>(bound.keySet());
    for (int i = 0; i < types.length; i++) {
      String key = bound.containsKey(names.get(i)) ? names.get(i) : positionalName(i);
      parameters.add(
          unused.remove(key)
              ? new Parameter(
                  i,
                  names.get(i),
                  types[i],
                  Role.BOUND,
                  Map.of("value", Objects.requireNonNull(bound.get(key))))
              : classify(i, names.get(i), types[i]));
    }
    for (String name : unused) {
      refuse.accept(
          new Unsupported(
              kernel + " has no parameter " + name + " to bind; it has " + names,
              "use one of those names, or arg0, arg1... by position; javac keeps names only with -g or -parameters"));
    }
    parameters.stream()
        .filter(parameter -> parameter.role() == Role.SPECIALIZED)
        .forEach(this::specialize);
    readSize();
  }

  private static String positionalName(int index) {
    return "arg" + index;
  }

  private @Nullable Map<String, Object> marked(int index, String annotationName) {
    return kernel.parameterAnnotation(index, "L" + Vocabulary.PACKAGE + annotationName + ";");
  }

  private Parameter classify(int index, String name, Type type) {
    boolean array = type.getSort() == Type.ARRAY;
    boolean object = type.getSort() == Type.OBJECT;
    boolean resource = object && Vocabulary.isResource(type.getInternalName());
    List<Parameter> claims = new ArrayList<>();
    for (Map.Entry<String, Role> entry :
        List.of(
            Map.entry("Shared", Role.SHARED),
            Map.entry("Uniform", Role.UNIFORM),
            Map.entry("Specialized", Role.SPECIALIZED),
            Map.entry("Format", Role.RESOURCE))) {
      Map<String, Object> options = marked(index, entry.getKey());
      if (options == null) continue;
      String needed =
          switch (entry.getValue()) {
            case SHARED -> array ? null : "an array";
            case UNIFORM -> object && !resource ? null : "a record";
            case SPECIALIZED -> array || object ? "a primitive" : null;
            default ->
                resource && type.getInternalName().endsWith("Image2D")
                    ? null
                    : "an Image2D or an IntImage2D";
          };
      if (needed != null) {
        refuse.accept(
            new Unsupported(
                "@"
                    + entry.getKey()
                    + " needs "
                    + needed
                    + ", and "
                    + name
                    + " is of type "
                    + Unsupported.nameOf(type),
                "change the type, or remove the annotation"));
        return new Parameter(index, name, type, Role.INVALID, Map.of());
      }
      claims.add(new Parameter(index, name, type, entry.getValue(), options));
    }
    if (!claims.isEmpty()) return claims.getFirst();
    Role role =
        array ? Role.BUFFER : resource ? Role.RESOURCE : object ? Role.INVOCATION : Role.PUSHED;
    if (role == Role.INVOCATION
        && !type.getInternalName().equals(Vocabulary.PACKAGE + "Invocation")) {
      role = Role.OBJECT;
    }
    return new Parameter(index, name, type, role, Map.of());
  }

  private void specialize(Parameter parameter) {
    String name = (String) parameter.options().getOrDefault("name", parameter.name());
    double value = (Double) parameter.options().getOrDefault("value", 0.0);
    Value byDefault =
        switch (parameter.type().getSort()) {
          case Type.BOOLEAN -> module.bool(value != 0);
          case Type.LONG -> module.i64((long) value);
          case Type.FLOAT -> module.f32((float) value);
          case Type.DOUBLE -> module.f64(value);
          default -> module.i32((int) value);
        };
    if (specialized.containsKey(name)) {
      refuse.accept(
          new Unsupported(
              "two specialization constants are named " + name, "give each its own name"));
    } else {
      specialized.put(name, module.specConstant(name, specialized.size(), byDefault));
    }
  }

  /** The specialization constant of a parameter. */
  Value constantOf(Parameter parameter) {
    return Objects.requireNonNull(
        specialized.get((String) parameter.options().getOrDefault("name", parameter.name())));
  }

  /** The int specialization constant that an annotation names; 1 after a refusal. */
  Value constantNamed(String name) {
    Value constant = specialized.get(name);
    if (constant != null && constant.type() == dev.jspirv.ir.Type.I32) return constant;
    refuse.accept(
        new Unsupported(
            "no int parameter is @Specialized(name = \"" + name + "\")",
            "add one, or correct the name"));
    return module.i32(1);
  }

  private void readSize() {
    long invocations = 1;
    for (String axis : AXES) {
      String from = (String) annotation.getOrDefault(axis + "From", "");
      int extent = from.isEmpty() ? (Integer) annotation.getOrDefault(axis, 1) : 1;
      if (extent < 1 || invocations * extent > MAX_INVOCATIONS) {
        refuse.accept(
            new Unsupported(
                "a workgroup cannot have "
                    + axis
                    + " = "
                    + extent
                    + (extent < 1 ? "" : ", which makes over " + MAX_INVOCATIONS + " invocations"),
                "use sizes from 1; every device allows 128 invocations in all, and most 1024"));
        extent = 1;
      }
      invocations *= extent;
      size.add(from.isEmpty() ? module.i32(extent) : constantNamed(from));
    }
  }

  List<Parameter> parameters() {
    return parameters;
  }

  List<Value> size() {
    return size;
  }

  boolean fastMath() {
    return (Boolean) annotation.getOrDefault("fastMath", false);
  }

  /** Whether two arguments could share memory, and the kernel has not said that they may. */
  boolean needsDisjointArguments() {
    Set<Role> memories = EnumSet.of(Role.BUFFER, Role.UNIFORM, Role.RESOURCE);
    return parameters.stream().filter(parameter -> memories.contains(parameter.role())).count() > 1
        && !(Boolean) annotation.getOrDefault("allowOverlap", false);
  }

  /** The kinds of memory that a full barrier has to order. */
  dev.jspirv.ir.Memory[] memories() {
    boolean images = parameters.stream().anyMatch(parameter -> parameter.role() == Role.RESOURCE);
    return Arrays.stream(dev.jspirv.ir.Memory.values())
        .filter(memory -> images || memory != dev.jspirv.ir.Memory.IMAGE)
        .toArray(dev.jspirv.ir.Memory[]::new);
  }
}
