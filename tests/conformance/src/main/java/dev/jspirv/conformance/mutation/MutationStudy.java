package dev.jspirv.conformance.mutation;

import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Prints how many planted faults the test kit catches, beside how many lavapipe alone does. */
public final class MutationStudy {
  private MutationStudy() {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Path folder = Files.createDirectories(Path.of("target", "mutants"));
    List<Mutant> mutants = Mutant.all();
    List<Compilation> compiled = MutantClasses.compile(mutants, folder);
    for (int i = 0; i < mutants.size(); i++) {
      Files.deleteIfExists(folder.resolve(i + ".spv"));
      if (compiled.get(i) instanceof CompiledKernel kernel) {
        kernel.module().write(folder.resolve(i + ".spv"));
      }
    }
    List<Subject.Input> inputs = KitJudge.inputs();
    List<Optional<String>> kit =
        IntStream.range(0, mutants.size())
            .mapToObj(i -> KitJudge.verdict(mutants.get(i).subject(), compiled.get(i), inputs))
            .toList();
    List<DriverJudge.Catch> driver = DriverJudge.judge(folder, mutants.size());

    System.out.println(
        "| Fault | Kernels | Equivalent | Refused | Kit | lavapipe, one run | lavapipe, the kit's inputs |");
    for (Mutant.Fault fault : Mutant.Fault.values()) {
      int[] group =
          IntStream.range(0, mutants.size()).filter(i -> mutants.get(i).fault() == fault).toArray();
      List<IntPredicate> columns =
          List.of(
              i -> true,
              i -> KitJudge.EQUIVALENT.containsKey(mutants.get(i).toString()),
              i -> driver.get(i) == DriverJudge.Catch.NOT_COMPILED,
              i -> compiled.get(i) instanceof CompiledKernel && kit.get(i).isPresent(),
              i -> driver.get(i) == DriverJudge.Catch.ONE_RUN,
              i ->
                  driver.get(i) == DriverJudge.Catch.ONE_RUN
                      || driver.get(i) == DriverJudge.Catch.GENERATED_INPUTS);
      System.out.print("| " + fault + " |");
      columns.forEach(
          column -> System.out.print(" " + IntStream.of(group).filter(column).count() + " |"));
      System.out.println();
    }
    Map<String, Integer> byKind = new TreeMap<>();
    kit.forEach(verdict -> verdict.ifPresent(kind -> byKind.merge(kind, 1, Integer::sum)));
    System.out.println("first reports: " + byKind);
    for (int i = 0; i < mutants.size(); i++) {
      if (kit.get(i).isPresent() || mutants.get(i).fault() == Mutant.Fault.NONE) continue;
      String name = mutants.get(i).toString();
      System.out.println(
          "survived: " + name + ": " + KitJudge.EQUIVALENT.getOrDefault(name, "MISSED"));
    }
  }
}
