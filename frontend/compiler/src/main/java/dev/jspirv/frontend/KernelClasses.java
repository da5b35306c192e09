package dev.jspirv.frontend;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassPathLoader;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.constants.StaticValues;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The class files in which kernels, and everything that they call, are looked up. The JDK and the
 * kernel vocabulary are always among them. Each file is read once; instances may be shared between
 * threads.
 *
 * <p>No class is initialised unless a kernel reads one of its {@code static final} fields whose
 * value is not a constant of the class file. Then:
 *
 * <ul>
 *   <li>For classes of a {@linkplain #of(ClassLoader) loader}, which is how a method reference or a
 *       {@code Class} is found, the field is read by reflection: the JVM runs the initialiser if it
 *       has not yet, with those of the kernel's other classes that may change the field, and a
 *       table is taken as it is at that moment.
 *   <li>For a {@linkplain #onPath class path} and for the JDK, the compiler works the value out
 *       from the initialiser's bytecode, skipping whatever does not bear on it. Only if that fails
 *       is the class loaded and initialised.
 * </ul>
 */
public final class KernelClasses implements AutoCloseable {
  private static final ClassValue<KernelClasses> AROUND =
      new ClassValue<>() {
        @Override
        protected KernelClasses computeValue(Class<?> type) {
          ClassLoader loader = type.getClassLoader();
          return of(loader == null ? ClassLoader.getPlatformClassLoader() : loader);
        }
      };

  private final ClassLoader loader;
  private final @Nullable ClassPathLoader owned;
  private final ClassRepository repository;
  private final StaticValues statics;

  private KernelClasses(ClassLoader loader, @Nullable ClassPathLoader owned) {
    this.loader = loader;
    this.owned = owned;
    this.repository = new ClassRepository(loader);
    this.statics = new StaticValues(repository, loader, owned == null);
  }

  /** The classes of a loader, which must serve their files as resources. */
  public static KernelClasses of(ClassLoader loader) {
    return new KernelClasses(loader, null);
  }

  /** The classes in folders and jars. */
  public static KernelClasses onPath(List<Path> classPath) {
    return inMemory(Map.of(), classPath);
  }

  /**
   * Class files that are in memory, followed by a class path.
   *
   * @param classFiles the contents of each, by the binary name of its class
   * @param classPath folders and jars
   */
  public static KernelClasses inMemory(Map<String, byte[]> classFiles, List<Path> classPath) {
    ClassPathLoader loader = new ClassPathLoader(classFiles, classPath);
    return new KernelClasses(loader, loader);
  }

  static KernelClasses around(Class<?> type) {
    return AROUND.get(type);
  }

  /**
   * The binary name of the class in a class file.
   *
   * @throws IllegalArgumentException if it is no class file, or is too new
   */
  public static String nameOf(byte[] classFile) {
    return ClassInfo.nameIn(classFile);
  }

  /**
   * The binary names of the classes in a folder or a jar that may declare kernels or shaders,
   * sorted.
   *
   * @throws IOException if it cannot be read
   */
  public static List<String> candidatesIn(Path folderOrJar) throws IOException {
    return ClassPathLoader.classesMentioning(
        folderOrJar, Vocabulary.ENTRY_ANNOTATIONS.toArray(String[]::new));
  }

  /**
   * Every kernel and shader that a class declares, in the order of its class file. Nested classes
   * are classes of their own.
   *
   * @param className a binary name, such as {@code com.example.Outer$Inner}
   * @throws IllegalArgumentException if the class is missing or unreadable
   */
  public List<KernelMethod> kernelsOf(String className) {
    try {
      return repository.require(className.replace('.', '/')).entryPoints().stream()
          .map(method -> new KernelMethod(this, method))
          .toList();
    } catch (UnreadableClassException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /**
   * The kernel or shader of that name.
   *
   * @throws IllegalArgumentException unless there is exactly one
   */
  public KernelMethod kernel(String className, String name) {
    List<KernelMethod> all = kernelsOf(className);
    List<KernelMethod> named = all.stream().filter(kernel -> kernel.name().equals(name)).toList();
    if (named.size() == 1) return named.getFirst();
    if (named.size() > 1) {
      throw new IllegalArgumentException(
          className + " has " + named.size() + " kernels named " + name + "; rename all but one");
    }
    throw new IllegalArgumentException(
        className
            + " has no kernel named "
            + name
            + (all.isEmpty() ? ": mark it @Kernel" : "; it has " + KernelMethod.names(all)));
  }

  Class<?> load(String className) {
    try {
      return Class.forName(className, false, loader);
    } catch (ClassNotFoundException | LinkageError e) {
      throw new IllegalStateException("cannot load " + className + ": " + e, e);
    }
  }

  StaticValues statics() {
    return statics;
  }

  /** Closes the jars that this opened. Compiled kernels stay usable. */
  @Override
  public void close() {
    try {
      if (owned != null) owned.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
