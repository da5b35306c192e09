package dev.jspirv.conformance.matrix;

import dev.jspirv.cli.amber.Verdict;
import dev.jspirv.vulkan.DeviceOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs every suite on the devices that are named, and prints the table with its exceptions. */
public final class ConformanceTable {
  private ConformanceTable() {}

  public static void main(String[] args) {
    if (args.length < 2) {
      System.err.println("usage: ConformanceTable CORPUS DEVICE...");
      System.exit(2);
    }
    List<Suite> suites =
        Stream.of(
                Suite.published(Path.of(args[0])),
                List.of(Suite.drawing(Path.of(args[0]))),
                Suite.matrix())
            .flatMap(List::stream)
            .toList();
    List<String> notes = new ArrayList<>();
    StringBuilder table = new StringBuilder("| Device |");
    suites.forEach(
        suite -> table.append(" %s (%d) |".formatted(suite.name(), suite.cases().size())));
    table.append("\n|").append("---|".repeat(suites.size() + 1));
    boolean failed = false;
    for (String choice : List.of(args).subList(1, args.length)) {
      try (Candidate device = new Candidate(choice, DeviceOptions.defaults())) {
        table.append("\n| %s, %s |".formatted(device.info().name(), device.info().driver()));
        for (Suite suite : suites) {
          int passed = 0;
          for (Case one : suite.cases()) {
            Candidate.Result result = device.run(one);
            if (!result.faults().isEmpty()) {
              notes.add(choice + ": " + one + " has " + result.faults());
            }
            switch (result.verdict()) {
              case Verdict.Passed verdict -> passed++;
              case Verdict.Unsupported verdict ->
                  notes.add(choice + ": " + one + " needs " + String.join(", ", verdict.needs()));
              case Verdict.Failed verdict -> {
                failed = true;
                notes.add(
                    choice + ": " + one + " FAILED: " + String.join("\n", verdict.messages()));
              }
            }
          }
          table.append(' ').append(passed).append(" |");
        }
      }
    }
    System.out.println(table.append('\n'));
    notes.forEach(System.out::println);
    if (failed) System.exit(1);
  }
}
