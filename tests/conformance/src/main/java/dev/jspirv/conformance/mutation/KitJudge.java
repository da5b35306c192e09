package dev.jspirv.conformance.mutation;

import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.testkit.Trials;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;

/** Tests a kernel as a user's property would: generated inputs, on the checker, against Java. */
final class KitJudge {
  static final int TRIES = 50;

  /** The mutants that compute what their originals do, and why. The reasons are model-labelled. */
  static final Map<String, String> EQUIVALENT =
      Map.of(
          "blockScan: line 6 is `for (int distance = 1; distance <= 64; distance *= 2) {`",
              "no invocation is 64 from the start, so the extra pass adds 0",
          "blockScan: line 6 is `for (int distance = 1; distance + 1 < 64; distance *= 2) {`",
              "the distance is never 63",
          "gram: line 9 is `for (int start = 0; start <= height; start += 8) {`",
              "the extra tile lies past the last row, so it holds zeros");

  private KitJudge() {}

  static List<Subject.Input> inputs() {
    List<Subject.Input> inputs = new ArrayList<>();
    JqwikSession.run(
        () -> {
          RandomGenerator<int[]> values = GpuArbitraries.intArrays(300).generator(TRIES);
          RandomGenerator<Integer> widths = GpuArbitraries.lengths(1, 20).generator(TRIES);
          Random random = new Random(1);
          while (inputs.size() < TRIES) {
            inputs.add(new Subject.Input(values.next(random).value(), widths.next(random).value()));
          }
        });
    return inputs;
  }

  /** How the mutant was caught, if it was. */
  static Optional<String> verdict(
      Subject subject, Compilation compilation, List<Subject.Input> inputs) {
    if (!(compilation instanceof CompiledKernel kernel)) {
      return Optional.of("refused by the compiler");
    }
    try (Trials trials = Trials.onChecker()) {
      for (Subject.Input input : inputs) {
        int[] expected = subject.expected(input);
        trials.check(
            trial ->
                subject.compare(
                    expected,
                    trial
                        .pass(kernel)
                        .threads(subject.threads(input))
                        .run(input.values(), new int[expected.length], input.width())
                        .ints("out")));
      }
      return Optional.empty();
    } catch (AssertionError failure) {
      if (failure.getCause() instanceof CheckerException fault) {
        return Optional.of(fault.reports().getFirst().kind().words());
      }
      if (failure.getCause() instanceof AssertionError) return Optional.of("wrong result");
      throw failure;
    }
  }
}
