package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.LongRun;
import dev.jspirv.conformance.generate.LongRun.Checked;
import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.irprograms.ProgramGenerator.Family;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The long run of generated IR programs, of which a quarter are one large graph and a quarter are
 * shaders.
 */
@Command(name = "IrProof", description = "Validates generated IR programs, or executes them.")
public final class IrProof implements Callable<Integer> {
  private static final int CHUNK = 16;

  @Mixin private final LongRun run = new LongRun();

  @Option(names = "--validate", description = "Validate for all targets; use no device.")
  boolean validate;

  @Option(names = "--shaders", description = "Make vertex and fragment shaders alone, in turn.")
  boolean shaders;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new IrProof()).execute(arguments));
  }

  @Override
  public Integer call() {
    return run.run(CHUNK, (from, to) -> IntStream.range(from, to).mapToObj(this::check).toList());
  }

  static Sample<TestProgram> sample(long seed, int index) {
    Family family =
        switch (index % 8) {
          case 3, 7 -> Family.GRAPHS;
          case 1 -> Family.VERTEX_SHADERS;
          case 5 -> Family.FRAGMENT_SHADERS;
          default -> Family.PROGRAMS;
        };
    return Sample.of(ProgramGenerator.of(family), seed, index);
  }

  private Checked<TestProgram> check(int index) {
    run.announce(index);
    // Of every four cases, the second is a shader.
    Sample<TestProgram> sample = sample(run.seed(), shaders ? 4 * index + 1 : index);
    Function<TestProgram, Verdict> check =
        validate ? ProgramCheck::validate : program -> ProgramCheck.execute(program, run.device());
    return new Checked<>(String.valueOf(index), sample, check.apply(sample.value()), check);
  }
}
