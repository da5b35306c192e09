package dev.jspirv.conformance.javaobjects;

import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.Refusal;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.checker.CheckerException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles programs four ways, and demands the JVM's results of each on the checker: from class
 * files and from loaded classes, each with and without checks.
 *
 * <p>A kernel from class files must give what a new JVM gives. Compiling loaded classes may
 * initialise them, so that kernel must give what those same classes give afterwards.
 */
final class Judge {
  /** Runs each compilation, so that a caller can hold it to a budget. */
  interface Meter {
    Compilation compile(Supplier<Compilation> work);
  }

  /** Both sources of classes mostly give one module, which then need run only once. */
  private record Trial(SpirvModule module, boolean checked, String expected) {}

  private final Device checker;
  private final Meter meter;

  Judge(Device checker, Meter meter) {
    this.checker = checker;
    this.meter = meter;
  }

  /** Gives each program's outcome, in order, as soon as it is known. */
  void judge(Toolchain toolchain, List<String> programs, Consumer<Outcome> outcomes) {
    List<Toolchain.Classes> compiled;
    try {
      compiled = toolchain.compile(programs);
    } catch (IllegalStateException rejected) {
      if (programs.size() == 1) {
        outcomes.accept(
            new Outcome(
                Outcome.Status.UNUSABLE,
                "the source is rejected",
                String.valueOf(rejected.getMessage())));
      } else {
        judge(toolchain, programs.subList(0, programs.size() / 2), outcomes);
        judge(toolchain, programs.subList(programs.size() / 2, programs.size()), outcomes);
      }
      return;
    }
    for (Toolchain.Classes classes : compiled) outcomes.accept(judge(classes));
  }

  private Outcome judge(Toolchain.Classes classes) {
    List<RowResult> expected;
    try {
      expected = RowResult.onJvm(classes.load(), RowResult.ROWS);
    } catch (LinkageError invalid) {
      return Outcome.saying(Outcome.Status.UNUSABLE, invalid.toString());
    }
    for (RowResult row : expected) {
      Optional<Throwable> unfit =
          row.thrown()
              .filter(
                  thrown -> thrown instanceof StackOverflowError || thrown instanceof VerifyError);
      if (unfit.isPresent()) return Outcome.saying(Outcome.Status.UNUSABLE, unfit.get().toString());
    }
    Outcome worst = Outcome.RIGHT;
    Map<Trial, Outcome> tried = new HashMap<>();
    for (boolean checked : List.of(true, false)) {
      for (boolean loaded : List.of(false, true)) {
        Outcome outcome;
        try {
          outcome = judge(classes, loaded, checked, expected, tried);
        } catch (CheckerException report) {
          outcome =
              Outcome.saying(Outcome.Status.WRONG, "the checker reports: " + report.getMessage());
        } catch (RuntimeException
            | LinkageError
            | InternalError
            | AssertionError
            | StackOverflowError crash) {
          StringWriter trace = new StringWriter();
          crash.printStackTrace(new PrintWriter(trace));
          outcome =
              Outcome.saying(
                  Outcome.Status.CRASHED,
                  trace.toString().lines().limit(12).collect(Collectors.joining("\n")));
        }
        worst =
            worst.worse(
                outcome.noting(
                    (loaded ? "from loaded classes" : "from a class path")
                        + (checked ? ", checked" : ", unchecked")));
        if (worst.status() == Outcome.Status.WRONG) return worst;
      }
    }
    return worst;
  }

  private static Outcome refusal(Refusal refusal) {
    Outcome gist = Outcome.saying(Outcome.Status.REFUSED, refusal.problem());
    return new Outcome(gist.status(), gist.reason(), refusal.toString());
  }

  private Outcome judge(
      Toolchain.Classes classes,
      boolean loaded,
      boolean checked,
      List<RowResult> fresh,
      Map<Trial, Outcome> tried) {
    Class<?> main = loaded ? classes.load() : null;
    Compilation compilation;
    try (KernelClasses found =
        main == null
            ? KernelClasses.inMemory(classes.files(), List.of())
            : KernelClasses.of(main.getClassLoader())) {
      KernelCompiler compiler = new KernelCompiler().withChecks(checked);
      compilation =
          meter.compile(() -> compiler.tryCompile(found.kernel(classes.main(), "kernel")));
    }
    return switch (compilation) {
      case Compilation.Refused refused -> refusal(refused.refusals().getFirst());
      case CompiledKernel kernel -> {
        List<RowResult> expected = main == null ? fresh : RowResult.onJvm(main, RowResult.ROWS);
        yield tried.computeIfAbsent(
            new Trial(kernel.module(), checked, expected.toString()),
            trial -> run(kernel, checked, classes, expected));
      }
    };
  }

  private Outcome run(
      CompiledKernel kernel, boolean checked, Toolchain.Classes classes, List<RowResult> expected) {
    Outcome worst = Outcome.RIGHT;
    try (Program program = checker.program(kernel)) {
      for (int i = 0; i < expected.size() && !worst.status().isFailure(); i++) {
        if (!checked && expected.get(i).faulted()) continue;
        List<Integer> row = RowResult.ROWS.get(i);
        RowResult seen = RowResult.onDevice(checker, program, row);
        Optional<String> difference = expected.get(i).differenceFrom(seen, checked);
        if (difference.isEmpty()) continue;
        String detail =
            "on %s the JVM gives %s, and the checker %s".formatted(row, expected.get(i), seen);
        boolean possible =
            otherOrders(classes, row)
                .anyMatch(
                    other ->
                        (!checked && other.faulted())
                            || other.differenceFrom(seen, checked).isEmpty());
        worst =
            worst.worse(
                possible
                    ? new Outcome(Outcome.Status.ORDER_DEPENDENT, "", detail)
                    : new Outcome(Outcome.Status.WRONG, difference.get(), detail));
      }
    }
    return worst;
  }

  /** The JVM's results for a row when it runs first, and when it runs after all the rows. */
  private static Stream<RowResult> otherOrders(Toolchain.Classes classes, List<Integer> row) {
    return Stream.of(List.of(row), Stream.concat(RowResult.ROWS.stream(), Stream.of(row)).toList())
        .map(rows -> RowResult.onJvm(classes.load(), rows).getLast());
  }
}
