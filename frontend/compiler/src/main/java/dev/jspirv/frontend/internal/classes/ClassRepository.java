package dev.jspirv.frontend.internal.classes;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Finds classes by internal name. */
public final class ClassRepository {
  public static final String OBJECT = "java/lang/Object";
  public static final String THROWABLE = "java/lang/Throwable";

  /** The package of the Java methods that stand in for instructions. */
  public static final String SUPPORT = "dev/jspirv/frontend/internal/support/";

  /** The JDK and the vocabulary cannot change while we run, so all repositories share them. */
  private static final Map<String, ClassInfo> BUILT_IN = new ConcurrentHashMap<>();

  private final Map<String, ClassInfo> classes = new ConcurrentHashMap<>();
  private final Map<String, Set<String>> supertypes = new ConcurrentHashMap<>();
  private final ClassLoader loader;

  public ClassRepository(ClassLoader loader) {
    this.loader = loader;
  }

  public static boolean isJdk(String name) {
    return name.startsWith("java/") || name.startsWith("jdk/") || name.startsWith("sun/");
  }

  /** Whether a class is of Kotlin's or Scala's standard library. */
  public static boolean isLanguageLibrary(String name) {
    return name.startsWith("kotlin/") || name.startsWith("scala/");
  }

  /** Whether a class is of JOML, the usual library of vectors and matrices. */
  public static boolean isJoml(String name) {
    return name.startsWith("org/joml/");
  }

  /**
   * Whether a class is of one of those libraries, or among the helpers that jspirv's own offers to
   * kernels. Their initialisers succeed and, like the JDK's, bear on no user's field.
   */
  public static boolean isKnownLibrary(String name) {
    return isLanguageLibrary(name) || isJoml(name) || Vocabulary.isWorkgroupHelper(name);
  }

  public static boolean isBuiltIn(String name) {
    return isJdk(name) || Vocabulary.has(name) || name.startsWith(SUPPORT);
  }

  public ClassInfo require(String name) {
    ClassInfo known = BUILT_IN.get(name);
    if (known == null) known = classes.get(name);
    if (known != null) return known;
    boolean builtIn = isBuiltIn(name);
    Map<String, ClassInfo> cache = builtIn ? BUILT_IN : classes;
    ClassLoader own = ClassRepository.class.getClassLoader();
    ClassLoader from = builtIn && own != null ? own : loader;
    return cache.computeIfAbsent(name, unused -> read(from, name));
  }

  private static ClassInfo read(ClassLoader from, String name) {
    String shown = name.replace('/', '.');
    try (InputStream file = from.getResourceAsStream(name + ".class")) {
      if (file == null) {
        throw new UnreadableClassException("the class " + shown + " is not on the class path");
      }
      ClassInfo found = ClassInfo.parse(file.readAllBytes(), shown);
      if (!found.name().equals(name)) {
        throw new UnreadableClassException(
            "the class file of " + shown + " holds " + found.binaryName() + " instead");
      }
      return found;
    } catch (IOException e) {
      throw new UnreadableClassException("cannot read the class " + shown + ": " + e, e);
    }
  }

  /** The class itself, then its superclasses, then all their interfaces. */
  public Set<String> supertypesOf(String name) {
    Set<String> known = supertypes.get(name);
    if (known != null) return known;
    Set<String> all = new LinkedHashSet<>();
    Deque<String> interfaces = new ArrayDeque<>();
    for (String next = name; next != null && all.add(next); next = require(next).superName()) {
      interfaces.addAll(require(next).interfaces());
    }
    while (!interfaces.isEmpty()) {
      String next = interfaces.removeFirst();
      if (all.add(next)) interfaces.addAll(require(next).interfaces());
    }
    supertypes.put(name, all);
    return all;
  }

  public boolean isSubtype(String name, String supertype) {
    return name.equals(supertype) || supertypesOf(name).contains(supertype);
  }

  /**
   * The class itself, then its superclasses. An interface has {@code Object} for its superclass.
   */
  public List<ClassInfo> superclassesOf(String name) {
    List<ClassInfo> chain = new ArrayList<>();
    for (String supertype : supertypesOf(name)) {
      ClassInfo type = require(supertype);
      if (!chain.isEmpty() && type.isInterface()) break;
      chain.add(type);
    }
    return chain;
  }

  /** The instance fields of a class, inherited ones first. */
  public InstanceLayout layout(String name) {
    return require(name).layout(this);
  }
}
