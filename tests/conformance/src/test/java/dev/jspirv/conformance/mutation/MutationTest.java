package dev.jspirv.conformance.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.Compilation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutationTest {
  @Test
  void onlyOriginalsAndEquivalentMutantsSurviveTheKit(@TempDir Path folder) throws Exception {
    List<Mutant> mutants = Mutant.all();
    List<Compilation> compiled = MutantClasses.compile(mutants, folder);
    List<Subject.Input> inputs = KitJudge.inputs();

    List<String> survivors =
        IntStream.range(0, mutants.size())
            .filter(
                i -> KitJudge.verdict(mutants.get(i).subject(), compiled.get(i), inputs).isEmpty())
            .mapToObj(i -> mutants.get(i).toString())
            .toList();

    Stream<String> originals =
        mutants.stream().filter(m -> m.fault() == Mutant.Fault.NONE).map(Mutant::toString);
    assertThat(survivors)
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(originals, KitJudge.EQUIVALENT.keySet().stream()).toList());
    assertThat(mutants.size() - survivors.size()).isGreaterThanOrEqualTo(100);
  }
}
