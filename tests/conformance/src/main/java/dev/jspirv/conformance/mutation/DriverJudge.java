package dev.jspirv.conformance.mutation;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.support.Outcome;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Runs mutants on lavapipe with no checker. A mutant can hang or crash the process that runs it, so
 * that is a child, which is started again at the next mutant.
 */
public final class DriverJudge {
  /** The least testing that shows a mutant's fault. */
  enum Catch {
    ONE_RUN,
    GENERATED_INPUTS,
    NEVER,
    NOT_COMPILED
  }

  private static final String FIRST_RUN_PASSED = "passed";

  private DriverJudge() {}

  /** Judges the modules {@code 0.spv}, {@code 1.spv} and so on of a folder. */
  static List<Catch> judge(Path folder, int count) {
    List<Catch> catches = new ArrayList<>();
    while (catches.size() < count) {
      Outcome child =
          Outcome.of(
              Path.of(System.getProperty("java.home"), "bin", "java"),
              "--enable-native-access=ALL-UNNAMED",
              "-XX:ErrorFile=" + folder.resolve("crash.log"),
              "-XX:-CreateCoredumpOnCrash",
              "-cp",
              System.getProperty("java.class.path"),
              DriverJudge.class.getName(),
              folder,
              catches.size());
      List<String> lines =
          child
              .out()
              .lines()
              .filter(line -> line.startsWith("> "))
              .map(line -> line.substring(2))
              .toList();
      if (lines.isEmpty()) {
        throw new IllegalStateException("cannot run on lavapipe: " + child.err());
      }
      lines.stream()
          .filter(line -> line.matches("[A-Z_]+"))
          .map(Catch::valueOf)
          .forEach(catches::add);
      if (catches.size() < count) {
        catches.add(
            lines.getLast().equals(FIRST_RUN_PASSED) ? Catch.GENERATED_INPUTS : Catch.ONE_RUN);
      }
    }
    return catches;
  }

  public static void main(String[] args) throws IOException {
    List<Mutant> mutants = Mutant.all();
    List<Subject.Input> generated = KitJudge.inputs();
    Subject.Input usual = new Subject.Input(new Random(1).ints(1024).toArray(), 32);
    DeviceOptions options =
        DeviceOptions.defaults().withTimeout(Duration.ofSeconds(5)).withoutPipelineCache();
    try (Device device = Device.open("llvmpipe", options)) {
      System.out.println("> opened");
      for (int i = Integer.parseInt(args[1]); i < mutants.size(); i++) {
        Path file = Path.of(args[0], i + ".spv");
        Subject subject = mutants.get(i).subject();
        Catch verdict = Catch.NOT_COMPILED;
        if (Files.exists(file)) {
          Program program = device.program(SpirvModule.read(file));
          verdict = Catch.ONE_RUN;
          if (passes(subject, program, usual)) {
            System.out.println("> " + FIRST_RUN_PASSED);
            verdict =
                generated.stream().allMatch(input -> passes(subject, program, input))
                    ? Catch.NEVER
                    : Catch.GENERATED_INPUTS;
          }
        }
        System.out.println("> " + verdict);
      }
    }
  }

  private static boolean passes(Subject subject, Program program, Subject.Input input) {
    int[] expected = subject.expected(input);
    int[] out = new int[expected.length];
    Extent threads = subject.threads(input);
    try {
      program.threads(threads.x(), threads.y()).run(input.values(), out, input.width());
      subject.compare(expected, out);
      return true;
    } catch (AssertionError wrongResult) {
      return false;
    } catch (DeviceException hung) {
      // The driver's threads are still spinning, so the device cannot be closed.
      Runtime.getRuntime().halt(1);
      throw hung;
    }
  }
}
