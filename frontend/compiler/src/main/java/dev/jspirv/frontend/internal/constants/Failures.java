package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassPathLoader;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.link.Linker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the classes whose initialisation throws. Where the evaluator cannot tell, and the
 * initialisers only compute, a JVM runs them.
 */
final class Failures {
  /** How far an initialiser is followed only to see whether it throws. */
  private static final int STEPS_TO_FAIL = 400_000;

  private static final String WRAPPED = "java/lang/ExceptionInInitializerError";

  private final StepAllowance allowance = new StepAllowance(5L * STEPS_TO_FAIL, STEPS_TO_FAIL);
  private final Map<List<ClassInfo>, Verdict> verdicts = new HashMap<>();
  private final Map<ClassInfo, String> failedLive = new HashMap<>();
  private final ClassRepository classes;
  private final Linker linker;
  private final Footprints footprints;
  private final Purity purity;
  private final ClassLoader loader;
  private final boolean live;

  /** The class of the error, if any; {@code isOpen} if it is for the program's own JVM to say. */
  record Verdict(Optional<String> error, boolean isOpen) {}

  Failures(
      ClassRepository classes,
      Linker linker,
      Footprints footprints,
      ClassLoader loader,
      boolean live) {
    this.classes = classes;
    this.linker = linker;
    this.footprints = footprints;
    this.purity = new Purity(linker, footprints);
    this.loader = loader;
    this.live = live;
  }

  void renew() {
    allowance.renew();
  }

  /** How many of the program's own classes are known to have failed. */
  int liveCount() {
    return failedLive.size();
  }

  /** The verdict that needs no class of the running program to be initialised. */
  Verdict evaluate(List<ClassInfo> history) {
    ClassInfo type = history.getLast();
    // A class that failed takes with it those whose initialisers were running, or need it.
    if (failedLive.keySet().stream()
        .anyMatch(failed -> footprints.reachOf(failed).overlaps(footprints.reachOf(type)))) {
      return new Verdict(Optional.empty(), true);
    }
    return verdicts.computeIfAbsent(footprints.relatedTo(type, history), this::judge);
  }

  private Verdict judge(List<ClassInfo> related) {
    Initialisers own = new Initialisers(classes, linker, footprints, live, true, allowance);
    related.forEach(own::initialise);
    Optional<String> error = Optional.ofNullable(own.failureOf(related.getLast()));
    boolean mustAsk = !own.wasExact() && purity.holdsFor(related);
    // The program may have changed what the initialiser reads, so its JVM has the last word.
    if (live) return new Verdict(error, mustAsk || error.isPresent());
    if (!mustAsk || !(loader instanceof ClassPathLoader path)) {
      return new Verdict(own.lostTrack() ? Optional.empty() : error, false);
    }
    if (related.size() == 1 && footprints.reachOf(related.getLast()).stateful().size() == 1) {
      return new Verdict(initialise(related.getLast(), loader), false);
    }
    try (ClassPathLoader fresh = path.fresh()) {
      return new Verdict(
          related.stream().map(type -> initialise(type, fresh)).toList().getLast(), false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives the first error that was noted, since the JVM tells a class's own only once. */
  String noteLive(ClassInfo failed, String error) {
    return failedLive.computeIfAbsent(failed, unused -> error);
  }

  /** Initialises a class, and gives the JDK's class nearest to that of its error. */
  static Optional<String> initialise(ClassInfo type, ClassLoader loader) {
    try {
      Class.forName(type.binaryName(), true, loader);
      return Optional.empty();
    } catch (ClassNotFoundException | OutOfMemoryError | UnsupportedClassVersionError e) {
      // That tells of this JVM, and not of the class.
      return Optional.empty();
    } catch (NoClassDefFoundError failedBefore) {
      return Optional.of(WRAPPED);
    } catch (Error e) {
      Class<?> thrown = e.getClass();
      while (thrown.getClassLoader() != null) thrown = thrown.getSuperclass();
      return Optional.of(thrown.getName().replace('.', '/'));
    }
  }
}
