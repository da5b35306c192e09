package dev.jspirv.cli.amber;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.run.DeviceSelection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.ProgramOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "amber",
    description = "Runs AmberScript cases.",
    footer = {
      "",
      "A case that needs what the device or this runner lacks is skipped, with the reason.",
      "",
      "Example:",
      "  jspirv amber cases/*.amber --device checker"
    })
public final class AmberCommand implements Runnable {
  private final Console console;
  private final RaceWarnings warnings = new RaceWarnings();

  /** The devices opened so far, by whether they have robust access. */
  private final Map<Boolean, Device> opened = new HashMap<>();

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "An .amber file.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--fail-on-races",
      description =
          "Checker: a data race fails a script that draws too, instead of being a warning.")
  private boolean failsOnRaces;

  @Mixin private DeviceSelection devices = new DeviceSelection();

  public AmberCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    int passed = 0;
    int skipped = 0;
    try {
      for (Path file : files) {
        switch (run(file)) {
          case Verdict.Passed result -> {
            passed++;
            console
                .out()
                .println("PASS " + file + (warnings.races().isEmpty() ? "" : ", with a data race"));
            warnings.races().forEach(race -> console.err().println(file + ": warning: " + race));
          }
          case Verdict.Unsupported result -> {
            skipped++;
            console.out().println("SKIP " + file + ": needs " + String.join(", ", result.needs()));
          }
          case Verdict.Failed result -> {
            console.out().println("FAIL " + file);
            result.messages().forEach(message -> console.report(Failure.input(message)));
          }
        }
      }
    } finally {
      opened.values().forEach(Device::close);
    }
    int failed = files.size() - passed - skipped;
    console.out().println(passed + " passed, " + failed + " failed, " + skipped + " skipped");
  }

  private Verdict run(Path file) {
    AmberCase script;
    try {
      script = new AmberCase(file);
    } catch (Failure e) {
      return new Verdict.Failed(List.of(e.getMessage()));
    }
    // Scripts that draw commonly let every vertex or pixel store to one word, to read it back.
    warnings.start(script.draws() && !failsOnRaces);
    Device device =
        opened.computeIfAbsent(
            script.needsRobustAccess(),
            robust -> devices.open(Optional.empty(), robust, warnings::attach));
    ProgramOptions options = ProgramOptions.defaults();
    return script.run(
        device, devices.subgroupSize().map(options::withSubgroupSize).orElse(options));
  }
}
