package dev.jspirv.frontend;

import dev.jspirv.frontend.internal.entry.CompilerOptions;
import dev.jspirv.frontend.internal.entry.KernelTranslator;
import dev.jspirv.frontend.internal.entry.ShaderLink;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compiles {@code @Kernel} methods, and vertex and fragment shaders, to SPIR-V. A kernel computes
 * what the JVM computes, or is refused with its line.
 *
 * <pre>{@code
 * CompiledKernel total = new KernelCompiler().compile(Example::total);
 * CompiledKernel checked = new KernelCompiler().withChecks(true).compile(Example.class, "total");
 * }</pre>
 *
 * <p>A compiler is immutable and may be shared between threads; each option returns a new one. It
 * reads class files and never calls a kernel. A class's static initialiser runs only when the
 * kernel reads one of its {@code static final} fields that is not a constant of the class file;
 * {@link KernelClasses} has the details.
 */
public final class KernelCompiler {
  private final CompilerOptions options;

  /** A compiler for Vulkan 1.1, without checks or debug information. */
  public KernelCompiler() {
    this(CompilerOptions.DEFAULTS);
  }

  private KernelCompiler(CompilerOptions options) {
    this.options = options;
  }

  /**
   * Compiles for another version of Vulkan.
   *
   * @throws IllegalArgumentException unless it is Vulkan 1.1 or later
   */
  public KernelCompiler withTarget(TargetEnv target) {
    if (target.vulkanVersion().filter(version -> version.isAtLeast(1, 1)).isEmpty()) {
      throw new IllegalArgumentException("kernels need vulkan1.1 or later, not " + target);
    }
    return new KernelCompiler(options.withTarget(target));
  }

  /**
   * Whether an index out of bounds, a division by zero, a {@code throw} or a failed {@code assert}
   * on the device comes back as the Java exception.
   */
  public KernelCompiler withChecks(boolean checked) {
    return new KernelCompiler(options.withChecked(checked));
  }

  /**
   * How many calls of one recursion may be active at once; 64 by default. A deeper call ends the
   * invocation, which with checks is a {@link StackOverflowError}.
   *
   * @throws IllegalArgumentException unless it is from 1 to 65,536
   */
  public KernelCompiler withStackDepth(int calls) {
    return new KernelCompiler(options.withStackDepth(calls));
  }

  /** Whether the module keeps Java's lines and local names. It always names the parameters. */
  public KernelCompiler withDebugInfo(boolean debug) {
    return withDebugLevel(debug ? DebugLevel.LINES : DebugLevel.NONE);
  }

  /**
   * Sets how much of the source the module keeps. {@link DebugLevel#FULL} takes the text of the
   * files from {@linkplain #withSourcePath the source path}, and locals from classes built with
   * {@code javac -g}.
   */
  public KernelCompiler withDebugLevel(DebugLevel level) {
    return new KernelCompiler(options.withDebug(Objects.requireNonNull(level, "level")));
  }

  /**
   * Where to find the source lines that refusals quote: roots of source trees, or single files. The
   * working folder, its {@code src/main/java} and {@code src/test/java}, and a single-file
   * program's own source are searched after these.
   */
  public KernelCompiler withSourcePath(List<Path> foldersOrFiles) {
    return new KernelCompiler(options.withSourcePath(List.copyOf(foldersOrFiles)));
  }

  /**
   * Fixes a parameter when compiling, so that it takes no binding and no push constant.
   *
   * @param parameter the parameter's name
   * @param value a serializable lambda or method reference for a functional interface; or a
   *     primitive, an enum constant, a record, or an array that the kernel only reads
   */
  public KernelCompiler bind(String parameter, Object value) {
    Map<String, Object> bound = new LinkedHashMap<>(options.bound());
    bound.put(
        Objects.requireNonNull(parameter, "parameter"), Objects.requireNonNull(value, "value"));
    return new KernelCompiler(options.withBound(bound));
  }

  /**
   * Gives the element type of a parameter that is declared {@code T[]}, so that one generic kernel
   * serves many records. The array stays a buffer or a shared array.
   *
   * @param parameter the parameter's name
   */
  public KernelCompiler withElementType(String parameter, Class<? extends Record> type) {
    Map<String, Class<? extends Record>> types = new LinkedHashMap<>(options.elementTypes());
    types.put(Objects.requireNonNull(parameter, "parameter"), Objects.requireNonNull(type, "type"));
    return new KernelCompiler(options.withElementTypes(types));
  }

  /** Binds a functional parameter to a method of one argument, such as {@code MyOps::square}. */
  public <A, R> KernelCompiler bind(String parameter, Unary<A, R> operator) {
    return bind(parameter, (Object) operator);
  }

  /** Binds a functional parameter to a method of two arguments, such as {@code MyOps::gcd}. */
  public <A, B, R> KernelCompiler bind(String parameter, Binary<A, B, R> operator) {
    return bind(parameter, (Object) operator);
  }

  /** The type that a method reference of one argument takes on its way to {@code bind}. */
  @FunctionalInterface
  public interface Unary<A, R> extends Serializable {
    /** Calls the method. */
    R apply(A a);
  }

  /** The type that a method reference of two arguments takes on its way to {@code bind}. */
  @FunctionalInterface
  public interface Binary<A, B, R> extends Serializable {
    /** Calls the method. */
    R apply(A a, B b);
  }

  /** Compiles a kernel, or tells every reason why it cannot. */
  public Compilation tryCompile(KernelMethod kernel) {
    return switch (KernelTranslator.translate(kernel.code(), kernel.classes().statics(), options)) {
      case KernelTranslator.Translated done -> new CompiledKernel(kernel, done.lowered());
      case KernelTranslator.Failed failed -> new Compilation.Refused(kernel, failed.refusals());
    };
  }

  /**
   * The optimized IR from which a kernel's SPIR-V is written, as text for people to read. Its form
   * may change between releases.
   *
   * @throws KernelRefusedException with every reason why the kernel cannot be compiled
   */
  public String dump(KernelMethod kernel) {
    return switch (KernelTranslator.translate(kernel.code(), kernel.classes().statics(), options)) {
      case KernelTranslator.Translated done -> done.ir().dump();
      case KernelTranslator.Failed failed -> throw new KernelRefusedException(failed.refusals());
    };
  }

  /**
   * Compiles a kernel.
   *
   * @throws KernelRefusedException with every reason why it cannot
   */
  public CompiledKernel compile(KernelMethod kernel) {
    return switch (tryCompile(kernel)) {
      case CompiledKernel compiled -> compiled;
      case Compilation.Refused refused -> throw new KernelRefusedException(refused.refusals());
    };
  }

  /** Compiles the only kernel of a class; see {@link #compile(KernelMethod)}. */
  public CompiledKernel compile(Class<?> owner) {
    return compile(KernelMethod.of(owner));
  }

  /** Compiles the kernel of that name; see {@link #compile(KernelMethod)}. */
  public CompiledKernel compile(Class<?> owner, String name) {
    return compile(KernelMethod.of(owner, name));
  }

  /**
   * Compiles the only fragment shader of a class, and its vertex shader. A name that was given to
   * {@link #bind} holds in each of the two that has it.
   *
   * @throws IllegalArgumentException unless the class has one fragment shader, with a vertex shader
   * @throws KernelRefusedException with the refusals of both
   */
  public ShaderPair compileShaders(Class<?> owner) {
    return compileShaders(fragmentShader(owner, Optional.empty()));
  }

  /**
   * Compiles the fragment shader of that name, and its vertex shader; see {@link
   * #compileShaders(Class)}.
   */
  public ShaderPair compileShaders(Class<?> owner, String fragmentShader) {
    return compileShaders(fragmentShader(owner, Optional.of(fragmentShader)));
  }

  /** Compiles a fragment shader and its vertex shader; see {@link #compileShaders(Class)}. */
  public ShaderPair compileShaders(KernelMethod fragmentShader) {
    if (fragmentShader.stage() != ExecutionModel.Fragment) {
      throw new IllegalArgumentException(fragmentShader + " is not marked @FragmentShader");
    }
    KernelClasses classes = fragmentShader.classes();
    Compilation fragment = tryCompile(fragmentShader);
    Optional<Compilation> vertex =
        ShaderLink.find(fragmentShader.code(), classes.statics().classes())
            .map(
                code ->
                    new KernelCompiler(ShaderLink.optionsFor(code, options))
                        .tryCompile(new KernelMethod(classes, code)));
    List<CompiledKernel> stages =
        allOrRefused(Stream.concat(vertex.stream(), Stream.of(fragment)).toList());
    if (vertex.isEmpty()) {
      throw new IllegalArgumentException(
          fragmentShader
              + " has no vertex shader: mark a method of its class @VertexShader, or give its vertexClass");
    }
    return new ShaderPair(stages.getFirst(), stages.getLast());
  }

  private static KernelMethod fragmentShader(Class<?> owner, Optional<String> name) {
    List<KernelMethod> all =
        KernelMethod.allOf(owner).stream()
            .filter(method -> method.stage() == ExecutionModel.Fragment)
            .toList();
    List<KernelMethod> meant =
        all.stream().filter(method -> name.map(method.name()::equals).orElse(true)).toList();
    if (meant.size() == 1) return meant.getFirst();
    throw new IllegalArgumentException(
        owner.getName()
            + (all.isEmpty()
                ? " has no method marked @FragmentShader; for a vertex shader alone, use compile"
                : " has the fragment shaders " + KernelMethod.names(all) + "; name one of them"));
  }

  /** Compiles a kernel of 1 parameter; see {@link #compile(KernelMethod)}. */
  public <A> CompiledKernel compile(KernelReference.Of1<A> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 2 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B> CompiledKernel compile(KernelReference.Of2<A, B> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 3 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C> CompiledKernel compile(KernelReference.Of3<A, B, C> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 4 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D> CompiledKernel compile(KernelReference.Of4<A, B, C, D> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 5 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E> CompiledKernel compile(KernelReference.Of5<A, B, C, D, E> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 6 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F> CompiledKernel compile(KernelReference.Of6<A, B, C, D, E, F> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 7 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G> CompiledKernel compile(
      KernelReference.Of7<A, B, C, D, E, F, G> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 8 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H> CompiledKernel compile(
      KernelReference.Of8<A, B, C, D, E, F, G, H> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 9 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H, I> CompiledKernel compile(
      KernelReference.Of9<A, B, C, D, E, F, G, H, I> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 10 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H, I, J> CompiledKernel compile(
      KernelReference.Of10<A, B, C, D, E, F, G, H, I, J> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 11 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H, I, J, K> CompiledKernel compile(
      KernelReference.Of11<A, B, C, D, E, F, G, H, I, J, K> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 12 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H, I, J, K, L> CompiledKernel compile(
      KernelReference.Of12<A, B, C, D, E, F, G, H, I, J, K, L> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 13 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H, I, J, K, L, M> CompiledKernel compile(
      KernelReference.Of13<A, B, C, D, E, F, G, H, I, J, K, L, M> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 14 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H, I, J, K, L, M, N> CompiledKernel compile(
      KernelReference.Of14<A, B, C, D, E, F, G, H, I, J, K, L, M, N> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 15 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H, I, J, K, L, M, N, O> CompiledKernel compile(
      KernelReference.Of15<A, B, C, D, E, F, G, H, I, J, K, L, M, N, O> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /** Compiles a kernel of 16 parameters; see {@link #compile(KernelMethod)}. */
  public <A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P> CompiledKernel compile(
      KernelReference.Of16<A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P> kernel) {
    return compile(KernelMethod.of(kernel));
  }

  /**
   * Compiles every kernel and shader of a class, in the order of its class file.
   *
   * @throws KernelRefusedException with the refusals of all of them
   */
  public List<CompiledKernel> compileAll(Class<?> owner) {
    return allOrRefused(KernelMethod.allOf(owner).stream().map(this::tryCompile).toList());
  }

  private static List<CompiledKernel> allOrRefused(List<Compilation> compilations) {
    List<CompiledKernel> kernels = new ArrayList<>();
    Set<Refusal> refusals = new LinkedHashSet<>();
    for (Compilation compilation : compilations) {
      switch (compilation) {
        case CompiledKernel compiled -> kernels.add(compiled);
        case Compilation.Refused refused -> refusals.addAll(refused.refusals());
      }
    }
    if (!refusals.isEmpty()) throw new KernelRefusedException(List.copyOf(refusals));
    return List.copyOf(kernels);
  }
}
