package dev.jspirv.frontend.internal.declaration;

import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * What the descriptor and the annotations of a kernel or a shader say.
 *
 * @param workgroupSize the extents along x, y and z
 */
public record KernelDeclaration(
    ExecutionModel stage,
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
    return kernel.declaration(KernelDeclaration.class, KernelDeclaration::read);
  }

  private static KernelDeclaration read(MethodInfo kernel) {
    ExecutionModel stage = stageOf(kernel);
    List<String> names = new ArrayList<>(kernel.parameterNames());
    for (int i = 0; stage != ExecutionModel.GLCompute && i < names.size(); i++) {
      if (names.get(i).equals("arg" + i)) names.set(i, positionalName(kernel, i));
    }
    return of(
        stage,
        Objects.requireNonNull(kernel.annotation(kernel.entryAnnotations().getFirst())),
        Type.getArgumentTypes(kernel.descriptor()),
        names,
        (index, name) ->
            kernel.hasParameterAnnotations()
                ? kernel.parameterAnnotation(index, "L" + packageOf(name) + name + ";")
                : null);
  }

  public KernelDeclaration withParameters(List<KernelParameter> others) {
    return new KernelDeclaration(stage, List.copyOf(others), workgroupSize, fastMath, allowOverlap);
  }

  public static ExecutionModel stageOf(MethodInfo entryPoint) {
    return switch (entryPoint.entryAnnotations().getFirst()) {
      case Vocabulary.VERTEX_SHADER -> ExecutionModel.Vertex;
      case Vocabulary.FRAGMENT_SHADER -> ExecutionModel.Fragment;
      default -> ExecutionModel.GLCompute;
    };
  }

  /** The two shaders of a pair share one set of names, so a position alone would not do. */
  public static String positionalName(MethodInfo shader, int index) {
    return shader.name() + "_arg" + index;
  }

  private static String packageOf(String annotation) {
    return (annotation.equals("Attributes") || annotation.equals("BoundAt"))
        ? Vocabulary.SHADERS
        : Vocabulary.PACKAGE;
  }

  /** Reads a loaded method, and needs no class file. */
  public static KernelDeclaration of(Method kernel) {
    Parameter[] parameters = kernel.getParameters();
    return of(
        ExecutionModel.GLCompute,
        Objects.requireNonNull(elements(kernel, "Kernel")),
        Type.getArgumentTypes(kernel),
        Stream.of(parameters).map(Parameter::getName).toList(),
        (index, name) -> elements(parameters[index], name));
  }

  private static KernelDeclaration of(
      ExecutionModel stage,
      Map<String, Object> kernel,
      Type[] types,
      List<String> names,
      Annotations annotations) {
    List<KernelParameter> parameters = new ArrayList<>();
    for (int i = 0; i < types.length; i++) {
      Optional<KernelParameter.BoundAt> slot =
          Optional.ofNullable(annotations.of(i, "BoundAt"))
              .map(
                  at ->
                      new KernelParameter.BoundAt(
                          (Integer) required(at, "set"), (Integer) required(at, "binding")));
      parameters.add(
          new KernelParameter(i, names.get(i), types[i], roleOf(i, types[i], annotations), slot));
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
        stage,
        List.copyOf(parameters),
        List.copyOf(size),
        (Boolean) kernel.getOrDefault("fastMath", stage != ExecutionModel.GLCompute),
        (Boolean) kernel.getOrDefault("allowOverlap", false));
  }

  private static Role roleOf(int index, Type type, Annotations annotations) {
    Map<String, Object> descriptors = annotations.of(index, "Descriptors");
    Type element =
        type.getSort() == Type.ARRAY && type.getDimensions() == 1
            ? type.getElementType()
            : Type.VOID_TYPE;
    if (element.getSort() == Type.OBJECT
        && Vocabulary.isResource(element.getInternalName())
        && !element.getInternalName().equals(Vocabulary.SAMPLER)) {
      Role each = roleOfOne(index, element, annotations);
      int count = descriptors == null ? 0 : (Integer) required(descriptors, "value");
      return each instanceof Role.Misannotated ? each : new Role.Descriptors(each, count);
    }
    return descriptors == null
        ? roleOfOne(index, type, annotations)
        : new Role.Misannotated("Descriptors", "an array of images or textures");
  }

  private static Role roleOfOne(int index, Type type, Annotations annotations) {
    Role plain = roleOf(type);
    Map<String, Object> shared = annotations.of(index, "Shared");
    Map<String, Object> uniform = annotations.of(index, "Uniform");
    Map<String, Object> specialized = annotations.of(index, "Specialized");
    Map<String, Object> format = annotations.of(index, "Format");
    Map<String, Object> attributes = annotations.of(index, "Attributes");
    if (attributes != null) {
      boolean isValue = plain instanceof Role.PushConstant || plain instanceof Role.HostObject;
      return isValue && shared == null && uniform == null && specialized == null && format == null
          ? new Role.Attributes((Boolean) attributes.getOrDefault("perInstance", false))
          : new Role.Misannotated(
              "Attributes", "one element of the vertex buffer, with no other annotation");
    }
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
              image.holdsIntegers(),
              image.dimensions(),
              TexelFormat.valueOf((String) required(format, "value")))
          : new Role.Misannotated("Format", "an Image2D or an IntImage2D");
    }
    if (shared != null) {
      return new Role.SharedArray(
          (Integer) shared.getOrDefault("value", 1),
          (String) shared.getOrDefault("times", ""),
          (Integer) shared.getOrDefault("columns", 0));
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
    if (JdkMemory.arrayOf(type.getInternalName()) != null) return new Role.TypedBuffer();
    return switch (type.getInternalName()) {
      case JdkMemory.BYTE_BUFFER, JdkMemory.SEGMENT -> new Role.RawMemory();
      case Vocabulary.INVOCATION -> new Role.Invocation();
      case Vocabulary.IMAGE -> new Role.StorageImage(false, 2, TexelFormat.RGBA8);
      case Vocabulary.IMAGE_3D -> new Role.StorageImage(false, 3, TexelFormat.RGBA8);
      case Vocabulary.INT_IMAGE_3D -> new Role.StorageImage(true, 3, TexelFormat.R32I);
      case Vocabulary.TEXTURE_3D -> new Role.Texture3D();
      case Vocabulary.INT_IMAGE -> new Role.StorageImage(true, 2, TexelFormat.R32I);
      case Vocabulary.TEXTURE -> new Role.Texture();
      case Vocabulary.TEXTURE_ARRAY -> new Role.TextureArray();
      case Vocabulary.TEXTURE_CUBE -> new Role.TextureCube();
      case Vocabulary.VERTEX -> new Role.BuiltIns(ExecutionModel.Vertex);
      case Vocabulary.FRAGMENT -> new Role.BuiltIns(ExecutionModel.Fragment);
      case Vocabulary.SAMPLER -> new Role.Sampler();
      case Vocabulary.POINTER, Vocabulary.LARGE_ARRAY -> new Role.Address();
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
          .equals(packageOf(simpleName) + simpleName)) {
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
