package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.LongRun;
import dev.jspirv.conformance.generate.LongRun.Checked;
import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The long run of generated Java methods. */
@Command(name = "JavaProof", description = "Compares generated Java methods with the JVM.")
public final class JavaProof implements Callable<Integer> {
  private static final int METHODS_PER_DIALECT = 32;

  @Mixin private final LongRun run = new LongRun();

  @Option(names = "--stage", description = "Runs the methods in a Vertex or a Fragment shader.")
  ExecutionModel stage = ExecutionModel.GLCompute;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new JavaProof()).execute(arguments));
  }

  @Override
  public Integer call() {
    return run.run(METHODS_PER_DIALECT, this::check);
  }

  private List<Checked<Subject>> check(int from, int to) {
    run.announce(from);
    List<Dialect> dialects = Dialect.allFor(stage);
    Dialect dialect = dialects.get(from / METHODS_PER_DIALECT % dialects.size());
    List<Sample<Subject>> samples =
        IntStream.range(from, to)
            .mapToObj(
                i -> Sample.of(choices -> ClassGenerator.generate(choices, dialect), run.seed(), i))
            .toList();
    List<Verdict> verdicts =
        new JvmComparison(run.device(), stage)
            .check(dialect, samples.stream().map(Sample::value).toList());
    return IntStream.range(0, samples.size())
        .mapToObj(
            i ->
                new Checked<>(
                    (from + i) + " " + dialect,
                    samples.get(i),
                    verdicts.get(i),
                    smaller -> new JvmComparison(run.device(), stage).check(dialect, smaller)))
        .toList();
  }
}
