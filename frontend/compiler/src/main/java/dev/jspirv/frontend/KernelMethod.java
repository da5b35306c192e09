package dev.jspirv.frontend;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.constants.Lambdas;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Type;

/**
 * A method marked {@code @Kernel}, {@code @VertexShader} or {@code @FragmentShader}, with the
 * classes that it may call. Each way to find one throws {@link IllegalArgumentException} if there
 * is no such kernel, naming those that there are.
 */
public final class KernelMethod {
  private final KernelClasses classes;
  private final MethodInfo code;

  KernelMethod(KernelClasses classes, MethodInfo code) {
    this.classes = classes;
    this.code = code;
  }

  /** Every kernel and shader that a class declares, in the order of its class file. */
  public static List<KernelMethod> allOf(Class<?> owner) {
    return KernelClasses.around(owner).kernelsOf(owner.getName());
  }

  /** The only kernel of a class; if it has none, its only shader. */
  public static KernelMethod of(Class<?> owner) {
    List<KernelMethod> all = allOf(owner);
    List<KernelMethod> kernels =
        all.stream().filter(each -> each.stage() == ExecutionModel.GLCompute).toList();
    if (kernels.size() == 1) return kernels.getFirst();
    if (all.size() == 1) return all.getFirst();
    if (kernels.isEmpty() && !all.isEmpty()) {
      throw new IllegalArgumentException(
          owner.getName()
              + " has several shaders; name one of "
              + names(all)
              + ", or get a pair by compileShaders");
    }
    throw new IllegalArgumentException(
        all.isEmpty()
            ? owner.getName() + " has no method marked @Kernel"
            : owner.getName() + " has several kernels; name one of " + names(all));
  }

  /** The kernel of that name. */
  public static KernelMethod of(Class<?> owner, String name) {
    return KernelClasses.around(owner).kernel(owner.getName(), name);
  }

  /** The kernel that reflection found. */
  public static KernelMethod of(Method method) {
    return exactly(method.getDeclaringClass(), method.getName(), Type.getMethodDescriptor(method));
  }

  /** The kernel that a method reference names. */
  public static KernelMethod of(KernelReference reference) {
    SerializedLambda target =
        Lambdas.describe(reference)
            .filter(lambda -> !lambda.getImplMethodName().startsWith("lambda$"))
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "a kernel is given by a reference to a static method, such as"
                            + " Example::total, and not by a lambda or an object"));
    String owner = target.getImplClass().replace('/', '.');
    try {
      return exactly(
          Class.forName(owner, false, reference.getClass().getClassLoader()),
          target.getImplMethodName(),
          target.getImplMethodSignature());
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException("cannot find the class " + owner, e);
    }
  }

  private static KernelMethod exactly(Class<?> owner, String name, String descriptor) {
    for (KernelMethod kernel : allOf(owner)) {
      if (kernel.name().equals(name) && kernel.descriptor().equals(descriptor)) return kernel;
    }
    throw new IllegalArgumentException(
        owner.getName() + "." + name + " is not a kernel: mark it @Kernel(x = ...)");
  }

  static List<String> names(List<KernelMethod> kernels) {
    return kernels.stream().map(KernelMethod::name).toList();
  }

  /** The binary name of the class that declares the kernel. */
  public String className() {
    return code.owner().binaryName();
  }

  /** The name of the method. */
  public String name() {
    return code.name();
  }

  /** {@code GLCompute} for a kernel, and {@code Vertex} or {@code Fragment} for a shader. */
  public ExecutionModel stage() {
    return KernelDeclaration.stageOf(code);
  }

  /** The JVM's descriptor of the method, which tells overloads apart. */
  public String descriptor() {
    return code.descriptor();
  }

  /** The names of the parameters: {@code arg0}, {@code arg1}... if the class file has none. */
  public List<String> parameterNames() {
    return code.parameterNames();
  }

  /** The method itself, to run it on the JVM. This loads its class. */
  public Method load() {
    return Arrays.stream(classes.load(className()).getDeclaredMethods())
        .filter(m -> m.getName().equals(name()) && Type.getMethodDescriptor(m).equals(descriptor()))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(this + " changed after it was read"));
  }

  KernelClasses classes() {
    return classes;
  }

  MethodInfo code() {
    return code;
  }

  /** The class without its package, and the method: {@code Example.total}. */
  @Override
  public String toString() {
    return className().substring(className().lastIndexOf('.') + 1) + "." + name();
  }
}
