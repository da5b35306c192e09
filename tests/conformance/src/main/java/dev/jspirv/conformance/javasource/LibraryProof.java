package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.javasource.LibrarySweep.Finding;
import dev.jspirv.conformance.javasource.LibrarySweep.Outcome;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Sweeps the library methods, and prints the counts and the reasons for refusals. */
@Command(name = "LibraryProof", description = "Compares java.lang and commons-math3 with the JVM.")
public final class LibraryProof implements Callable<Integer> {
  @Option(names = "--device", description = "A device's name or index, or checker.")
  String device = "vulkan";

  @Option(names = "--rounds", description = "Each round tries 64 rows of arguments.")
  int rounds = 16;

  @Option(names = "--only", description = "A pattern to find in names such as Math.abs(int).")
  Pattern only = Pattern.compile("");

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new LibraryProof()).execute(arguments));
  }

  @Override
  public Integer call() {
    List<Method> methods =
        LibrarySweep.methods().stream()
            .filter(method -> only.matcher(LibrarySweep.name(method)).find())
            .toList();
    try (Device opened = Device.open(device, DeviceOptions.defaults().withoutPipelineCache())) {
      System.out.println("device: " + opened.info().name() + "; Java " + Runtime.version());
      Map<Method, Finding> findings = new LibrarySweep(opened, rounds).sweep(methods);
      printCounts(findings);
      printRefusals(findings);
      findings.forEach(
          (method, finding) -> {
            if (finding.outcome() == Outcome.PERMITTED || finding.outcome() == Outcome.WRONG) {
              System.out.println(
                  finding.outcome() + " " + LibrarySweep.name(method) + ": " + finding.detail());
            }
          });
      return findings.values().stream().anyMatch(finding -> finding.outcome() == Outcome.WRONG)
          ? 1
          : 0;
    }
  }

  private static void printCounts(Map<Method, Finding> findings) {
    Map<String, List<Outcome>> rows = new TreeMap<>();
    findings.forEach(
        (method, finding) -> {
          for (String row : List.of(method.getDeclaringClass().getSimpleName(), "all")) {
            rows.computeIfAbsent(row, name -> new ArrayList<>()).add(finding.outcome());
          }
        });
    System.out.println("| class | exact | permitted | refused | wrong |");
    rows.forEach(
        (name, outcomes) -> {
          System.out.print("| " + name);
          for (Outcome outcome : Outcome.values()) {
            System.out.print(" | " + Collections.frequency(outcomes, outcome));
          }
          System.out.println(" |");
        });
  }

  private static void printRefusals(Map<Method, Finding> findings) {
    Map<String, List<String>> refused = new TreeMap<>();
    findings.forEach(
        (method, finding) -> {
          if (finding.outcome() != Outcome.REFUSED) return;
          String gist =
              finding.detail().replaceAll("^cannot compile the call to [\\w.]+: |: .*", "");
          refused.computeIfAbsent(gist, reason -> new ArrayList<>()).add(LibrarySweep.name(method));
        });
    refused.entrySet().stream()
        .sorted(Comparator.comparing(reason -> -reason.getValue().size()))
        .forEach(
            reason -> {
              List<String> names = reason.getValue();
              List<String> some = names.subList(0, Math.min(4, names.size()));
              System.out.printf("%4d refused: %s %s%n", names.size(), reason.getKey(), some);
            });
  }
}
