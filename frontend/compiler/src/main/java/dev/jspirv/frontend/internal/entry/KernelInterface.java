package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.frontend.internal.emit.ComputeStage;
import dev.jspirv.frontend.internal.emit.ShaderStage;
import dev.jspirv.frontend.internal.emit.Stage;
import dev.jspirv.frontend.internal.report.Abandoned;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * What an entry point declares before its code: slots, specialization constants and a workgroup's
 * size.
 */
final class KernelInterface {
  private static final List<Memory> MEMORIES_BUT_IMAGES =
      Stream.of(Memory.values()).filter(memory -> memory != Memory.IMAGE).toList();

  private final KernelDeclaration declaration;
  private final IrModule module;
  private final Consumer<Unsupported> refuse;
  private final Map<KernelParameter, Object> bound = new HashMap<>();
  private final Map<String, Value> specialized = new HashMap<>();
  private final List<KernelParameter> resources = new ArrayList<>();
  private final MethodInfo method;
  private final @Nullable KernelInterface vertexShader;
  private final ResourceSlots slots;
  private final Stage stage;

  KernelInterface(
      MethodInfo kernel,
      CompilerOptions options,
      ClassRepository classes,
      IrModule module,
      Consumer<Unsupported> refuse) {
    this.method = kernel;
    this.module = module;
    this.refuse = refuse;
    Set<String> unused = new LinkedHashSet<>(options.bound().keySet());
    unused.addAll(options.elementTypes().keySet());
    this.declaration =
        LinkedObjects.among(withElementTypes(options.elementTypes(), unused), classes);
    for (KernelParameter parameter : declaration.parameters()) {
      Object value = givenTo(parameter, options.bound(), unused);
      if (value != null) {
        bound.put(parameter, value);
      } else if (parameter.role() instanceof Role.Misannotated wrong) {
        refuse.accept(
            new Unsupported(
                "@"
                    + wrong.annotation()
                    + " needs "
                    + wrong.needs()
                    + ", and "
                    + parameter.name()
                    + " is of type "
                    + Unsupported.nameOf(parameter.type()),
                Remedy.WRONG_ANNOTATION));
      }
    }
    vertexShader =
        declaration.stage() == ExecutionModel.Fragment ? findVertexShader(options, classes) : null;
    if (vertexShader != null) {
      unused.removeAll(ShaderLink.givenTo(vertexShader.method, options.bound()).keySet());
      unused.removeAll(ShaderLink.givenTo(vertexShader.method, options.elementTypes()).keySet());
    }
    for (String name : unused) {
      refuse.accept(
          new Unsupported(
              kernel + " has no parameter " + name + " to bind; it has " + kernel.parameterNames(),
              Remedy.UNKNOWN_BINDING));
    }
    for (KernelParameter parameter : open()) {
      if (parameter.role() instanceof Role.SpecConstant constant) {
        specialize(parameter.type(), constant);
      }
    }
    for (KernelParameter parameter : open()) {
      if (takesBinding(parameter.role())) {
        resources.add(parameter);
      } else if (parameter.boundAt().isPresent()
          && !(parameter.role() instanceof Role.Misannotated)) {
        refuse.accept(
            new Unsupported(
                "@BoundAt needs a buffer, a @Uniform record, an image or a sampler, and "
                    + parameter.name()
                    + " is none",
                Remedy.SLOT_OF_VALUE));
      }
    }
    slots =
        new ResourceSlots(
            kernel,
            resources,
            vertexShader == null ? null : vertexShader.slots,
            options.checked(),
            refuse);
    stage =
        switch (declaration.stage()) {
          case Vertex -> ShaderStage.VERTEX;
          case Fragment -> ShaderStage.FRAGMENT;
          default -> new ComputeStage(workgroupSize(), memories(), false);
        };
  }

  private KernelDeclaration withElementTypes(
      Map<String, Class<? extends Record>> types, Set<String> unused) {
    KernelDeclaration declared = KernelDeclaration.of(method);
    if (types.isEmpty()) return declared;
    List<KernelParameter> parameters = new ArrayList<>(declared.parameters());
    for (KernelParameter parameter : declared.parameters()) {
      Class<? extends Record> type = givenTo(parameter, types, unused);
      if (type == null) continue;
      if (!ElementTypes.admits(parameter, type)) {
        List<String> others =
            declared.parameters().stream()
                .filter(other -> ElementTypes.admits(other, type))
                .map(KernelParameter::name)
                .toList();
        refuse.accept(
            new Unsupported(
                "%s is no array that can hold %s; in %s those are %s"
                    .formatted(parameter.name(), type.getSimpleName(), method, others),
                Remedy.WRONG_ELEMENT_TYPE));
        continue;
      }
      parameters.set(parameter.index(), ElementTypes.narrowed(parameter, type));
    }
    return declared.withParameters(parameters);
  }

  /** What was given under one of a parameter's names, which is then no longer unused. */
  private <V> @Nullable V givenTo(
      KernelParameter parameter, Map<String, V> given, Set<String> unused) {
    if (given.isEmpty()) return null;
    for (String name :
        List.of(
            parameter.name(),
            "arg" + parameter.index(),
            KernelDeclaration.positionalName(method, parameter.index()))) {
      if (!given.containsKey(name)) continue;
      unused.remove(name);
      return given.get(name);
    }
    return null;
  }

  /** Its own translation reports what is wrong with it, and declares it in a module of its own. */
  private @Nullable KernelInterface findVertexShader(
      CompilerOptions options, ClassRepository classes) {
    try {
      return ShaderLink.vertexShaderOf(method, classes)
          .map(
              vertex ->
                  new KernelInterface(
                      vertex,
                      ShaderLink.optionsFor(vertex, options),
                      classes,
                      new IrModule(),
                      ignored -> {}))
          .orElse(null);
    } catch (Unsupported e) {
      refuse.accept(e);
    } catch (UnreadableClassException e) {
      refuse.accept(Unsupported.of(e));
    }
    throw new Abandoned();
  }

  MethodInfo method() {
    return method;
  }

  /** The shader that this one follows, if this is a fragment shader that has one. */
  Optional<KernelInterface> vertexShader() {
    return Optional.ofNullable(vertexShader);
  }

  int ownBindingsOffset() {
    return slots.ownOffset();
  }

  /** A slot for a buffer that is no parameter. */
  Slot spareSlot() {
    return slots.spare();
  }

  Slot slotOf(KernelParameter parameter) {
    return slots.of(parameter);
  }

  KernelDeclaration declaration() {
    return declaration;
  }

  Stage stage() {
    return stage;
  }

  /** The value that a parameter was given when compiling, if any. */
  @Nullable Object boundTo(KernelParameter parameter) {
    return bound.isEmpty() ? null : bound.get(parameter);
  }

  /** The parameters that were not bound when compiling. */
  List<KernelParameter> open() {
    return bound.isEmpty()
        ? declaration.parameters()
        : declaration.parameters().stream()
            .filter(parameter -> !bound.containsKey(parameter))
            .toList();
  }

  private void specialize(Type type, Role.SpecConstant constant) {
    double value = constant.byDefault();
    Value byDefault =
        switch (type.getSort()) {
          case Type.BOOLEAN -> module.bool(value != 0);
          case Type.LONG -> module.i64((long) value);
          case Type.FLOAT -> module.f32((float) value);
          case Type.DOUBLE -> module.f64(value);
          default -> module.i32((int) value);
        };
    String name = constant.name();
    if (specialized.containsKey(name)) {
      refuse.accept(
          new Unsupported(
              "two specialization constants are named " + name, Remedy.DUPLICATE_CONSTANT));
    } else {
      int id = specialized.size() + (vertexShader == null ? 0 : vertexShader.specialized.size());
      specialized.put(name, module.specConstant(name, id, byDefault));
    }
  }

  Value valueOf(Role.SpecConstant constant) {
    return Objects.requireNonNull(specialized.get(constant.name()));
  }

  /** The int specialization constant that an annotation names; 1 after a refusal. */
  Value constantNamed(String name) {
    Value constant = specialized.get(name);
    if (constant != null && constant.type() == dev.jspirv.ir.Type.I32) return constant;
    refuse.accept(
        new Unsupported(
            "no int parameter is @Specialized(name = \"" + name + "\")", Remedy.UNKNOWN_CONSTANT));
    return module.i32(1);
  }

  private List<Value> workgroupSize() {
    List<Value> size = new ArrayList<>();
    long invocations = 1;
    for (KernelDeclaration.Extent declared : declaration.workgroupSize()) {
      int extent = declared.from().isEmpty() ? declared.size() : 1;
      if (extent < 1 || invocations * extent > KernelDeclaration.MAX_INVOCATIONS) {
        refuse.accept(
            new Unsupported(
                "a workgroup cannot have "
                    + declared.axis()
                    + " = "
                    + extent
                    + (extent < 1
                        ? ""
                        : ", which makes over "
                            + KernelDeclaration.MAX_INVOCATIONS
                            + " invocations"),
                Remedy.WORKGROUP_SIZE));
        extent = 1;
      }
      invocations *= extent;
      size.add(declared.from().isEmpty() ? module.i32(extent) : constantNamed(declared.from()));
    }
    return size;
  }

  private List<Memory> memories() {
    for (KernelParameter parameter : resources) {
      if (isImageOrSampler(parameter.role())) return List.of(Memory.values());
    }
    return MEMORIES_BUT_IMAGES;
  }

  /** Whether two arguments could share memory, and the kernel has not said that they may. */
  boolean needsDisjointArguments() {
    return !declaration.allowOverlap() && resources.size() > 1;
  }

  static boolean takesBinding(Role role) {
    return role instanceof Role.StorageBuffer
        || role instanceof Role.TypedBuffer
        || role instanceof Role.LinkedObject
        || role instanceof Role.UniformBuffer
        || isImageOrSampler(role);
  }

  private static boolean isImageOrSampler(Role role) {
    return role instanceof Role.StorageImage
        || role instanceof Role.Texture
        || role instanceof Role.TextureArray
        || role instanceof Role.TextureCube
        || role instanceof Role.Texture3D
        || role instanceof Role.Descriptors
        || role instanceof Role.Sampler;
  }
}
