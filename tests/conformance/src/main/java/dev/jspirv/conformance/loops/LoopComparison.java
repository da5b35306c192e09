package dev.jspirv.conformance.loops;

import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.javasource.ClassFiles;
import dev.jspirv.conformance.javasource.Dialect;
import dev.jspirv.conformance.javasource.SourceCompiler;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.Device;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Calls generated loops several times on a device, and requires what plain loops give on the JVM.
 */
final class LoopComparison {
  static final List<Dialect> DIALECTS =
      List.of(
          new Dialect(Dialect.Compiler.JAVAC, 21, true, true),
          new Dialect(Dialect.Compiler.ECJ, 21, true, true),
          new Dialect(Dialect.Compiler.JAVAC, Runtime.version().feature(), false, true));

  private static final String CLASS = "Loops";

  /**
   * The results of the loops before the first that throws, and what the iterations of that one
   * throw.
   */
  private record Run(List<Object> results, List<RuntimeException> faults) {}

  private final Parallel gpu;
  private int calls;
  private int throwing;

  LoopComparison(Device device) {
    gpu = Parallel.on(device);
  }

  /** The share of the calls so far that had to throw. */
  double shareThrowing() {
    return throwing / (double) calls;
  }

  List<Verdict> check(Dialect dialect, List<LoopProgram> programs) {
    Map<String, String> sources = new HashMap<>();
    for (int i = 0; i < programs.size(); i++) {
      sources.put(CLASS + i, programs.get(i).source(CLASS + i));
    }
    ClassFiles classes;
    try {
      classes =
          new ClassFiles(
              SourceCompiler.compile(dialect, sources, World.class, Parallel.class),
              UnaryOperator.identity());
    } catch (IllegalStateException rejected) {
      return programs.size() == 1
          ? List.of(Verdict.Fails.throwing(rejected))
          : programs.stream().map(each -> check(dialect, List.of(each)).getFirst()).toList();
    }
    return IntStream.range(0, programs.size())
        .mapToObj(i -> check(classes.load(CLASS + i), programs.get(i).seed()))
        .toList();
  }

  private Verdict check(Class<?> type, long seed) {
    List<Setting> settings =
        Settings.choose(
            seed, setting -> plainly(create(type, setting), Integer.MAX_VALUE).faults().isEmpty());
    int excused = 0;
    for (Setting setting : settings) {
      switch (compare(type, setting)) {
        case Verdict.Fails fails -> {
          return new Verdict.Fails(fails.kind(), fails.detail() + "\nwith " + setting.values());
        }
        case Verdict.Passes passes -> excused += passes.excused();
      }
    }
    return new Verdict.Passes(settings.size(), excused);
  }

  private static World create(Class<?> type, Setting setting) {
    try {
      return (World) type.getConstructor(Setting.class).newInstance(setting);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Run plainly(World world, int mostLoops) {
    Run run = new Run(new ArrayList<>(), new ArrayList<>());
    for (Loop loop : world.loops().stream().limit(mostLoops).toList()) {
      Object result = loop.runPlainly(run.faults()::add);
      if (!run.faults().isEmpty()) break;
      run.results().add(result);
    }
    return run;
  }

  private Run inParallel(World world) {
    Run run = new Run(new ArrayList<>(), new ArrayList<>());
    List<Parallel.Kept> kept = world.kept().stream().map(gpu::keep).toList();
    try {
      for (Loop loop : world.loops()) run.results().add(loop.runOn(gpu));
    } catch (RuntimeException e) {
      run.faults().add(e);
    } finally {
      kept.forEach(Parallel.Kept::close);
    }
    return run;
  }

  private Verdict compare(Class<?> type, Setting setting) {
    Run expected = plainly(create(type, setting), Integer.MAX_VALUE);
    World world = create(type, setting);
    Run seen = inParallel(world);
    calls++;
    throwing += expected.faults().isEmpty() ? 0 : 1;

    Optional<RuntimeException> thrown = seen.faults().stream().findFirst();
    boolean isExcused =
        world.has(World.Quirk.ROW_TWICE)
            && thrown
                .filter(
                    e ->
                        e instanceof IllegalArgumentException
                            && String.valueOf(e.getMessage()).contains("are one array"))
                .isPresent();
    if (thrown.isPresent()
        && !isExcused
        && (seen.results().size() < expected.results().size()
            || expected.faults().stream().noneMatch(fault -> isLike(fault, thrown.get())))) {
      Verdict.Fails fails = Verdict.Fails.throwing(thrown.get());
      return new Verdict.Fails(
          fails.kind(), fails.detail() + "\nbut the JVM gives " + describe(expected));
    }
    if (seen.results().size() > expected.results().size()) {
      return new Verdict.Fails("an exception is lost", "the JVM gives " + describe(expected));
    }
    if (!seen.results().equals(expected.results().subList(0, seen.results().size()))) {
      return new Verdict.Fails(
          "a result is wrong",
          "the JVM gives " + describe(expected) + ", and the device " + seen.results());
    }
    // A loop that throws leaves the host's data alone, but may have written to what is kept.
    if (thrown.isEmpty() || world.kept().isEmpty()) {
      World wanted = create(type, setting);
      plainly(wanted, seen.results().size());
      Map<String, String> contents = world.contents();
      for (Map.Entry<String, String> array : wanted.contents().entrySet()) {
        if (array.getValue().equals(contents.get(array.getKey()))) continue;
        return new Verdict.Fails(
            "an array is wrong",
            "%s should be%n%s%nbut is%n%s"
                .formatted(array.getKey(), array.getValue(), contents.get(array.getKey())));
      }
    }
    return new Verdict.Passes(1, isExcused ? 1 : 0);
  }

  private static String describe(Run run) {
    return run.results()
        + " "
        + run.faults().stream()
            .map(fault -> fault + " at line " + lineOf(fault))
            .distinct()
            .limit(3)
            .toList();
  }

  /**
   * The JVM leaves out the trace of an exception that it throws often, and some classes have no
   * lines.
   */
  private static boolean isLike(RuntimeException fault, RuntimeException thrown) {
    return fault.getClass() == thrown.getClass()
        && (lineOf(fault) <= 0 || lineOf(thrown) <= 0 || lineOf(fault) == lineOf(thrown));
  }

  private static int lineOf(RuntimeException exception) {
    return Stream.of(exception.getStackTrace())
        .filter(frame -> String.valueOf(frame.getFileName()).matches(CLASS + "\\d+\\.java"))
        .mapToInt(StackTraceElement::getLineNumber)
        .findFirst()
        .orElse(0);
  }
}
