package dev.jspirv.conformance.loops;

import dev.jspirv.conformance.generate.LongRun;
import dev.jspirv.conformance.generate.LongRun.Checked;
import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.javasource.Dialect;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The long run of generated loops. */
@Command(name = "LoopProof", description = "Compares generated Parallel loops with the JVM.")
public final class LoopProof implements Callable<Integer> {
  static final int PROGRAMS_PER_DIALECT = 16;

  @Mixin private final LongRun run = new LongRun();

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new LoopProof()).execute(arguments));
  }

  @Override
  public Integer call() {
    return run.run(PROGRAMS_PER_DIALECT, this::check);
  }

  private List<Checked<LoopProgram>> check(int from, int to) {
    run.announce(from);
    Dialect dialect =
        LoopComparison.DIALECTS.get(from / PROGRAMS_PER_DIALECT % LoopComparison.DIALECTS.size());
    List<Sample<LoopProgram>> samples =
        IntStream.range(from, to)
            .mapToObj(i -> Sample.of(LoopGenerator::generate, run.seed(), i))
            .toList();
    List<Verdict> verdicts =
        new LoopComparison(run.device())
            .check(dialect, samples.stream().map(Sample::value).toList());
    return IntStream.range(0, samples.size())
        .mapToObj(
            i ->
                new Checked<>(
                    (from + i) + " " + dialect,
                    samples.get(i),
                    verdicts.get(i),
                    smaller ->
                        new LoopComparison(run.device())
                            .check(dialect, List.of(smaller))
                            .getFirst()))
        .toList();
  }
}
