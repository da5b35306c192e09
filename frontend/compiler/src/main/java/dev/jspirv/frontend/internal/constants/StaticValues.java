package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassPathLoader;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.link.Linker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the value of a static final field as a kernel would see it on the JVM, by whichever way
 * disturbs the classes least.
 */
public final class StaticValues {
  /** The most elements in a table or a local array. */
  public static final int MAX_TABLE_LENGTH = 65_532;

  /** The most orders of initialisation that are compared. */
  private static final int MAX_HISTORIES = 128;

  private final Failures failures;
  private final StepAllowance stepsForValues =
      new StepAllowance(Initialisers.MAX_STEPS, Initialisers.MAX_STEPS);

  private final ClassRepository classes;
  private final Linker linker;
  private final ClassLoader loader;
  private final boolean live;
  private final Footprints footprints;
  private final Map<List<ClassInfo>, Boolean> entangled = new HashMap<>();
  private final Map<List<ClassInfo>, Initialisers> byHistory = new HashMap<>();
  private final Map<MethodInfo, Known> results = new HashMap<>();

  /** Serves all classes whose initialisers leave each other alone, as most do. */
  private Initialisers independent;

  /** Set {@code live} if the loader's classes are those that the program is using. */
  public StaticValues(ClassRepository classes, ClassLoader loader, boolean live) {
    this.classes = classes;
    this.linker = new Linker(classes);
    this.loader = loader;
    this.live = live;
    this.footprints = new Footprints(classes, linker);
    this.failures = new Failures(classes, linker, footprints, loader, live);
    this.independent = newInitialisers(false);
  }

  private Initialisers newInitialisers(boolean allowsEntanglement) {
    return new Initialisers(classes, linker, footprints, live, allowsEntanglement, stepsForValues);
  }

  /**
   * These values for one more kernel, with the classes of bound arguments that come from other
   * loaders too.
   */
  public synchronized StaticValues including(
      Collection<Object> bound, Collection<? extends Class<?>> types) {
    stepsForValues.renew();
    failures.renew();
    return BoundLoader.covering(loader, bound, types)
        .map(wider -> new StaticValues(new ClassRepository(wider), wider, live))
        .orElse(this);
  }

  public ClassRepository classes() {
    return classes;
  }

  public Linker linker() {
    return linker;
  }

  public static Known tooLong(long length) {
    return new Known.Unknown(
        "it has " + length + " elements, and the limit is " + MAX_TABLE_LENGTH);
  }

  public static Known.Unknown tooDeep(int limit) {
    return new Known.Unknown("its objects nest over " + limit + " deep");
  }

  /** A copy of a live object. */
  public Known snapshot(Object value) {
    return new Snapshot(classes, false).of(value, Snapshot.NO_HINT, 0);
  }

  /**
   * The result of a method without parameters that a compiler generated, such as a switch's table.
   */
  public synchronized Known resultOf(MethodInfo method) {
    return results.computeIfAbsent(method, unused -> newInitialisers(true).resultOf(method));
  }

  /**
   * The class of the error that a use of a class is sure to throw, after some others have been
   * used.
   *
   * @param mustRun whether to initialise the class in any case, for code that reads the program's
   *     own fields, which that may change
   */
  public Optional<String> failureOf(ClassInfo type, List<ClassInfo> earlier, boolean mustRun) {
    Failures.Verdict verdict;
    synchronized (this) {
      verdict = failures.evaluate(Stream.concat(earlier.stream(), Stream.of(type)).toList());
    }
    if (!verdict.isOpen() && !mustRun) return verdict.error();
    // The lock is not held while the program's code runs, which may itself compile.
    Optional<String> error = Failures.initialise(type, loader);
    if (error.isEmpty()) return error;
    synchronized (this) {
      return Optional.of(failures.noteLive(type, verdict.error().orElse(error.get())));
    }
  }

  /** A number that grows when a loaded class fails, which may take others with it. */
  public synchronized int failuresSeen() {
    return failures.liveCount();
  }

  /** Whether the other classes that a kernel uses, or their order, may bear on a field. */
  public boolean dependsOnOthers(FieldInfo field, ClassUses uses) {
    return entangledWith(field, uses).size() > 1;
  }

  /**
   * The value of a field at some point of a kernel. For a live loader, the classes that bear on it
   * are initialised first, so the JVM agrees from then on. Otherwise, a part that would depend on
   * the order of initialisation is unknown.
   *
   * @param certain the classes that every path to that point has used
   */
  public Known valueOf(FieldInfo field, ClassUses uses, List<ClassInfo> certain) {
    if (field.node().value instanceof String text) return new Known.Text(text);
    if (field.node().value instanceof Number number) return new Known.Primitive(number);
    List<ClassInfo> related = entangledWith(field, uses);
    if (field.owner().isBuiltIn() || (live && isInitialising(field.owner()))) {
      return inProgress(field, related);
    }
    if (live && !field.isSynthetic()) return reflect(field, related, loader);
    List<List<ClassInfo>> histories =
        related.size() == 1 || field.isSynthetic()
            ? List.of(related)
            : uses.histories(related, certain, MAX_HISTORIES);
    if (histories.size() != 1) return commonTo(histories, field, related);
    Known evaluated = evaluate(field, related);
    return evaluated.isComplete() ? evaluated : reflect(field, related, loader);
  }

  /**
   * The JDK is closed to reflection, and a class that compiles a kernel in its initialiser has not
   * set its later fields.
   */
  private Known inProgress(FieldInfo field, List<ClassInfo> related) {
    Known evaluated = evaluate(field, related);
    if (evaluated.isComplete() || ClassRepository.isJdk(field.owner().name())) return evaluated;
    Known seen = reflect(field, related, loader);
    return seen.equals(Known.zero(field.type())) ? evaluated : seen;
  }

  private Known commonTo(
      List<List<ClassInfo>> histories, FieldInfo field, List<ClassInfo> related) {
    String names =
        related.stream()
            .map(type -> ClassInfo.shortName(type.name()))
            .collect(Collectors.joining(", "));
    Known.Unknown varies =
        new Known.Unknown(
            "it depends on which of " + names + " the JVM has initialised, and in what order",
            true);
    Known common = varies;
    long steps = 0;
    for (int i = 0; i < histories.size(); i++) {
      List<ClassInfo> history = histories.get(i);
      Known value = evaluate(field, history);
      steps += stepsOf(history);
      if (steps > 2 * Initialisers.MAX_STEPS) return varies;
      if (!value.isComplete()) value = reflectAfresh(field, history);
      common = i == 0 ? value : Agreement.of(common, value, varies);
    }
    return common;
  }

  private synchronized long stepsOf(List<ClassInfo> history) {
    Initialisers own = byHistory.get(history);
    return own == null ? 0 : own.steps();
  }

  /**
   * The field's class alone, or else all the classes whose initialisers are entangled with its own.
   */
  private synchronized List<ClassInfo> entangledWith(FieldInfo field, ClassUses uses) {
    ClassInfo owner = field.owner();
    if (field.node().value != null || !linker.runsInitialisers(owner)) return List.of(owner);
    List<ClassInfo> related = footprints.relatedTo(owner, uses.all());
    return related.size() > 1 && areEntangled(related) ? related : List.of(owner);
  }

  private boolean areEntangled(List<ClassInfo> history) {
    return entangled.computeIfAbsent(
        history,
        unused -> {
          try {
            for (ClassInfo type : history) independent.initialise(type);
            // An initialiser that was lost disturbs a field only once that is read.
            for (ClassInfo type : history) {
              for (FieldInfo field : footprints.reachOf(type).fields()) independent.valueOf(field);
            }
            return false;
          } catch (StaticState.Entangled e) {
            independent = newInitialisers(false);
            return true;
          }
        });
  }

  private synchronized Known evaluate(FieldInfo field, List<ClassInfo> history) {
    if (history.size() == 1 && !byHistory.containsKey(history)) {
      try {
        return independent.valueOf(field);
      } catch (StaticState.Entangled e) {
        independent = newInitialisers(false);
      }
    }
    Initialisers own = byHistory.computeIfAbsent(history, unused -> newInitialisers(true));
    history.forEach(own::initialise);
    return own.valueOf(field);
  }

  private static boolean isInitialising(ClassInfo type) {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame ->
                        frame.getMethodName().equals("<clinit>")
                            && frame.getClassName().equals(type.binaryName())));
  }

  private Known reflectAfresh(FieldInfo field, List<ClassInfo> history) {
    if (!(loader instanceof ClassPathLoader path)) {
      return new Known.Unknown("its class cannot be initialised a second time");
    }
    try (ClassPathLoader fresh = path.fresh()) {
      return reflect(field, history, fresh);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Known reflect(FieldInfo field, List<ClassInfo> history, ClassLoader from) {
    Known seen = reflect(field, history, from, new Snapshot(classes, false), Snapshot.NO_HINT);
    if (seen.isComplete()) return seen;
    Known evaluated = evaluate(field, history);
    boolean isExact = evaluated.isComplete() || history.size() == 1;
    // Where other initialisers spoil the evaluation, the class's own still tells its lambdas.
    Known hint = isExact ? evaluated : evaluate(field, List.of(field.owner()));
    return reflect(field, history, from, new Snapshot(classes, isExact), hint);
  }

  private static Known reflect(
      FieldInfo field, List<ClassInfo> history, ClassLoader from, Snapshot snapshot, Known hint) {
    try {
      for (ClassInfo type : history) Class.forName(type.binaryName(), true, from);
      Class<?> owner = Class.forName(field.owner().binaryName(), false, from);
      return snapshot.read(owner.getDeclaredField(field.name()), null, hint, 0);
    } catch (ExceptionInInitializerError e) {
      return snapshot.orHint("its class's static initialiser threw " + e.getCause(), hint);
    } catch (ReflectiveOperationException | Error e) {
      return snapshot.orHint("its class cannot be initialised: " + e, hint);
    }
  }
}
