package dev.jspirv.conformance.barriers;

import dev.jspirv.conformance.generate.LongRun;
import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.javasource.Dialect;
import dev.jspirv.conformance.javasource.SourceCompiler;
import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.ir.IrModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Requires that the checker finds no divergent barrier in any generated kernel that a compiler
 * accepts. In the totals, a kernel that was accepted and run counts as compared, and a refused one
 * as excused.
 */
@Command(
    name = "BarrierProof",
    description = "Runs the generated kernels that uniformity analysis accepts.")
public final class BarrierProof implements Callable<Integer> {
  private static final int CHUNK = 50;
  private static final Verdict REFUSED = new Verdict.Passes(0, 1);

  @Mixin private final LongRun run = new LongRun();

  @Option(names = "--java", description = "Compile from Java, rather than through the IR's API.")
  boolean java;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new BarrierProof()).execute(arguments));
  }

  @Override
  public Integer call() {
    Function<List<BarrierKernel>, List<Verdict>> judge =
        java
            ? BarrierProof::fromJava
            : kernels -> kernels.stream().map(BarrierProof::fromIr).toList();
    return run.run(
        CHUNK,
        (from, to) -> {
          List<Sample<BarrierKernel>> samples =
              IntStream.range(from, to)
                  .mapToObj(i -> Sample.of(BarrierGenerator::generate, run.seed(), i))
                  .toList();
          List<Verdict> verdicts = judge.apply(samples.stream().map(Sample::value).toList());
          return IntStream.range(0, samples.size())
              .mapToObj(
                  i ->
                      new LongRun.Checked<>(
                          String.valueOf(from + i),
                          samples.get(i),
                          verdicts.get(i),
                          kernel -> judge.apply(List.of(kernel)).getFirst()))
              .toList();
        });
  }

  static Verdict fromIr(BarrierKernel kernel) {
    IrModule module = IrForm.build(kernel);
    return module.check().isEmpty()
        ? judge(module.verify().lower(TargetEnv.VULKAN_1_1), kernel)
        : REFUSED;
  }

  /** Every other kernel is compiled with checks, which add control flow of their own. */
  static List<Verdict> fromJava(List<BarrierKernel> kernels) {
    StringBuilder source = new StringBuilder("import dev.jspirv.kernel.*;\nclass Generated {\n");
    for (int i = 0; i < kernels.size(); i++) {
      source.append(JavaForm.members(kernels.get(i), "k" + i));
    }
    Map<String, byte[]> classFiles =
        SourceCompiler.compile(
            new Dialect(Dialect.Compiler.JAVAC, 21, true, false),
            Map.of("Generated", source + "}"));
    List<Verdict> verdicts = new ArrayList<>();
    try (KernelClasses classes = KernelClasses.inMemory(classFiles, List.of())) {
      for (BarrierKernel kernel : kernels) {
        KernelCompiler compiler = new KernelCompiler().withChecks(kernel.body().size() % 2 == 0);
        verdicts.add(
            switch (compiler.tryCompile(classes.kernel("Generated", "k" + verdicts.size()))) {
              case CompiledKernel compiled -> judge(compiled, kernel);
              case Compilation.Refused refused ->
                  refused.refusals().stream()
                          .allMatch(
                              refusal -> refusal.toString().contains("may reach this barrier"))
                      ? REFUSED
                      : Verdict.Fails.saying(
                          "refused", refused.refusals() + "\n" + JavaForm.members(kernel, "k"));
            });
      }
    }
    return verdicts;
  }

  /** Runs each invocation apart from the others, in several orders and on several inputs. */
  static Verdict judge(SpirvSource module, BarrierKernel kernel) {
    List<Report> reports = new ArrayList<>();
    int input = 0;
    for (Schedule schedule : List.of(Schedule.SEQUENTIAL, Schedule.REVERSED, Schedule.SHUFFLED)) {
      CheckerOptions options =
          CheckerOptions.defaults()
              .withSubgroupSize(1)
              .withSchedule(schedule)
              .withReportHandler(reports::addAll);
      try (Device checker = Device.checker(options)) {
        checker
            .program(module)
            .groups(3)
            .run(
                new SplittableRandom(input).ints(BarrierKernel.BUFFER_LENGTH, 0, 16).toArray(),
                input);
      }
      input += 5;
    }
    return reports.stream()
        .filter(report -> report.kind() == Report.Kind.DIVERGENT_BARRIER)
        .<Verdict>map(
            report ->
                new Verdict.Fails(
                    "a barrier diverged", report + "\n" + JavaForm.members(kernel, "k")))
        .findFirst()
        .orElse(new Verdict.Passes(1, 0));
  }
}
