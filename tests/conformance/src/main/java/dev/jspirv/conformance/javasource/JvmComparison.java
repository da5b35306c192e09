package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.generate.Verdict.Fails;
import dev.jspirv.conformance.generate.Verdict.Passes;
import dev.jspirv.conformance.javasource.FloatWatch.Liberty;
import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Runs generated methods on a device and on the JVM, and demands the same bits. */
final class JvmComparison {
  private static final int METHODS_PER_PIPELINE = 4;

  private final Device device;
  private final Set<Liberty> liberties;

  private final ExecutionModel stage;

  JvmComparison(Device device) {
    this(device, ExecutionModel.GLCompute);
  }

  JvmComparison(Device device, ExecutionModel stage) {
    this.stage = stage;
    this.device = device;
    this.liberties = libertiesOf(device.info());
  }

  static Set<Liberty> libertiesOf(DeviceInfo device) {
    return switch (device.kind()) {
      case CHECKER -> Set.of();
      case CPU -> Set.of(Liberty.SUBNORMAL);
      case DISCRETE_GPU, INTEGRATED_GPU, VIRTUAL_GPU, OTHER -> Set.of(Liberty.values());
    };
  }

  Verdict check(Dialect dialect, Subject subject) {
    return check(dialect, List.of(subject)).getFirst();
  }

  List<Verdict> check(Dialect dialect, List<Subject> subjects) {
    List<Verdict> verdicts = new ArrayList<>();
    for (Batch batch : Batch.compile(dialect, subjects, METHODS_PER_PIPELINE, stage)) {
      List<Verdict> together = check(batch);
      if (together.size() == 1 || together.stream().allMatch(Passes.class::isInstance)) {
        verdicts.addAll(together);
        continue;
      }
      List<Verdict> alone =
          Batch.compile(dialect, batch.subjects(), 1, stage).stream()
              .map(one -> check(one).getFirst())
              .toList();
      boolean blamed = alone.stream().anyMatch(Fails.class::isInstance);
      verdicts.addAll(blamed ? alone : together.stream().map(JvmComparison::onlyTogether).toList());
    }
    return verdicts;
  }

  private static Verdict onlyTogether(Verdict verdict) {
    return verdict instanceof Fails(String kind, String detail)
        ? new Fails("only beside other methods: " + kind, detail)
        : verdict;
  }

  private List<Verdict> check(Batch batch) {
    int count = batch.subjects().size();
    try {
      if (stage != ExecutionModel.GLCompute) return draw(batch);
      return switch (batch.compileKernel()) {
        case CompiledKernel kernel -> run(batch, kernel);
        case Compilation.Refused refused ->
            Collections.nCopies(
                count, Fails.saying("refused", refused.refusals().getFirst().toString()));
      };
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      return Collections.nCopies(count, Fails.throwing(e));
    }
  }

  private List<Verdict> run(Batch batch, CompiledKernel kernel) {
    try (Program program = device.program(kernel)) {
      return compareAll(
          batch, (which, arguments) -> DeviceResult.of(device, program, which, arguments));
    }
  }

  private List<Verdict> draw(Batch batch) {
    try (DrawProgram program = device.drawProgram(batch.compileShaders())) {
      return compareAll(
          batch, (which, arguments) -> ShaderBatch.draw(program, stage, which, arguments));
    }
  }

  private List<Verdict> compareAll(Batch batch, BiFunction<Integer, long[], DeviceResult> run) {
    List<Verdict> verdicts = new ArrayList<>();
    for (int which = 0; which < batch.subjects().size(); which++) {
      Subject subject = batch.subjects().get(which);
      long[] arguments = subject.arguments(0);
      List<JvmResult> expected = JvmResult.of(batch.watchedClass(which), arguments);
      DeviceResult seen = run.apply(which, arguments);
      Optional<Fails> wrongReport = checkReport(batch.dialect(), expected, seen.thrown());
      verdicts.add(wrongReport.isPresent() ? wrongReport.get() : compare(subject, expected, seen));
    }
    return verdicts;
  }

  private Verdict compare(Subject subject, List<JvmResult> expected, DeviceResult seen) {
    int excused = 0;
    for (int row = 0; row < Batch.ROWS; row++) {
      long digest = seen.digests().get(row);
      if (digest == expected.get(row).digest()) continue;
      if (!isExcused(expected.get(row))) {
        String detail = "%s gives %s on the JVM, but 0x%x on %s";
        return new Fails(
            "different result",
            detail.formatted(subject.call(0, row), expected.get(row), digest, device.info()));
      }
      excused++;
    }
    return new Passes(Batch.ROWS, excused);
  }

  private boolean isExcused(JvmResult expected) {
    return !Collections.disjoint(liberties, expected.liberties());
  }

  /** A checked kernel must throw what the JVM throws for the invocation that it names. */
  private Optional<Fails> checkReport(
      Dialect dialect, List<JvmResult> expected, Optional<RuntimeException> thrown) {
    if (thrown.isEmpty()) {
      return expected.stream()
          .filter(result -> dialect.checked() && result.thrown().isPresent() && !isExcused(result))
          .findFirst()
          .map(result -> new Fails("unreported fault", "the device did not report " + result));
    }
    RuntimeException seen = thrown.get();

    if (!dialect.checked()) return Optional.of(Fails.throwing(seen));
    JvmResult result = expected.get(DeviceResult.invocationOf(seen).orElseThrow());
    String wanted = result.thrown().map(JvmComparison::origin).orElse("no exception");
    return wanted.equals(origin(seen)) || isExcused(result)
        ? Optional.empty()
        : Optional.of(
            new Fails(
                "different fault",
                "the JVM has %s, the device %s: %s".formatted(wanted, origin(seen), seen)));
  }

  /** The exception's class, and the innermost generated line that led to it. */
  private static String origin(Throwable thrown) {
    int line =
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith(Subject.CLASS))
            .mapToInt(frame -> Math.max(0, frame.getLineNumber()))
            .findFirst()
            .orElse(0);
    return thrown.getClass().getSimpleName() + " at line " + line;
  }
}
