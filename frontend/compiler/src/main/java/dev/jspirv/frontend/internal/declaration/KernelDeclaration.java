package dev.jspirv.frontend.internal.declaration;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.spirv.TexelFormat;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * What a kernel's descriptor and annotations say.
 *
 * @param workgroupSize the extents along x, y and z
 */
public record KernelDeclaration(
    List<KernelParameter> parameters,
    List<Extent> workgroupSize,
    boolean fastMath,
    boolean allowOverlap) {
  /** The most invocations in a workgroup; no device comes near it. */
  public static final int MAX_INVOCATIONS = 65_536;

  /**
   * One axis of a workgroup. Unless {@code from} is empty, it names the constant that has the size.
   */
  public record Extent(String axis, int size, String from) {}

  /** The elements that a parameter's annotation sets, or null if it lacks the annotation. */
  private interface Annotations {
    @Nullable Map<String, Object> of(int parameter, String simpleName);
  }

  /** Reads a class file, and loads no class. */
  public static KernelDeclaration of(MethodInfo kernel) {
    return of(
        Objects.requireNonNull(kernel.annotation(ClassInfo.KERNEL_ANNOTATION)),
        Type.getArgumentTypes(kernel.descriptor()),
        kernel.parameterNames(),
        (index, name) -> kernel.parameterAnnotation(index, "L" + Vocabulary.PACKAGE + name + ";"));
  }

  /** Reads a loaded method, and needs no class file. */
  public static KernelDeclaration of(Method kernel) {
    Parameter[] parameters = kernel.getParameters();
    return of(
        Objects.requireNonNull(elements(kernel, "Kernel")),
        Type.getArgumentTypes(kernel),
        Stream.of(parameters).map(Parameter::getName).toList(),
        (index, name) -> elements(parameters[index], name));
  }

  private static KernelDeclaration of(
      Map<String, Object> kernel, Type[] types, List<String> names, Annotations annotations) {
    List<KernelParameter> parameters = new ArrayList<>();
    for (int i = 0; i < types.length; i++) {
      parameters.add(
          new KernelParameter(i, names.get(i), types[i], roleOf(i, types[i], annotations)));
    }
    List<Extent> size = new ArrayList<>();
    for (String axis : List.of("x", "y", "z")) {
      size.add(
          new Extent(
              axis,
              (Integer) kernel.getOrDefault(axis, 1),
              (String) kernel.getOrDefault(axis + "From", "")));
    }
    return new KernelDeclaration(
        List.copyOf(parameters),
        List.copyOf(size),
        (Boolean) kernel.getOrDefault("fastMath", false),
        (Boolean) kernel.getOrDefault("allowOverlap", false));
  }

  private static Role roleOf(int index, Type type, Annotations annotations) {
    Role plain = roleOf(type);
    Map<String, Object> shared = annotations.of(index, "Shared");
    Map<String, Object> uniform = annotations.of(index, "Uniform");
    Map<String, Object> specialized = annotations.of(index, "Specialized");
    Map<String, Object> format = annotations.of(index, "Format");
    if (shared != null && !(plain instanceof Role.StorageBuffer)) {
      return new Role.Misannotated("Shared", "an array");
    }
    if (uniform != null && !(plain instanceof Role.HostObject)) {
      return new Role.Misannotated("Uniform", "a record");
    }
    if (specialized != null && !(plain instanceof Role.PushConstant)) {
      return new Role.Misannotated("Specialized", "a primitive");
    }
    if (format != null) {
      return plain instanceof Role.StorageImage image
          ? new Role.StorageImage(
              image.holdsIntegers(), TexelFormat.valueOf((String) required(format, "value")))
          : new Role.Misannotated("Format", "an Image2D or an IntImage2D");
    }
    if (shared != null) {
      return new Role.SharedArray(
          (Integer) shared.getOrDefault("value", 1), (String) shared.getOrDefault("times", ""));
    }
    if (specialized != null) {
      return new Role.SpecConstant(
          (String) required(specialized, "name"), (Double) required(specialized, "value"));
    }
    return uniform != null ? new Role.UniformBuffer() : plain;
  }

  private static Role roleOf(Type type) {
    if (type.getSort() == Type.ARRAY) return new Role.StorageBuffer();
    if (type.getSort() != Type.OBJECT) return new Role.PushConstant();
    return switch (type.getInternalName()) {
      case Vocabulary.INVOCATION -> new Role.Invocation();
      case Vocabulary.IMAGE -> new Role.StorageImage(false, TexelFormat.RGBA8);
      case Vocabulary.INT_IMAGE -> new Role.StorageImage(true, TexelFormat.R32I);
      case Vocabulary.TEXTURE -> new Role.Texture();
      case Vocabulary.SAMPLER -> new Role.Sampler();
      default -> new Role.HostObject();
    };
  }

  private static Object required(Map<String, Object> elements, String name) {
    return Objects.requireNonNull(elements.get(name), name);
  }

  /** An annotation of the vocabulary as a class file has it, with enum constants by name. */
  private static @Nullable Map<String, Object> elements(
      AnnotatedElement annotated, String simpleName) {
    for (Annotation annotation : annotated.getAnnotations()) {
      if (!Type.getInternalName(annotation.annotationType())
          .equals(Vocabulary.PACKAGE + simpleName)) {
        continue;
      }
      Map<String, Object> elements = new HashMap<>();
      for (Method element : annotation.annotationType().getDeclaredMethods()) {
        try {
          Object value = element.invoke(annotation);
          elements.put(
              element.getName(), value instanceof Enum<?> constant ? constant.name() : value);
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException("cannot read " + element, e);
        }
      }
      return elements;
    }
    return null;
  }
}
