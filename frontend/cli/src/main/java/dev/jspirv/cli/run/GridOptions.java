package dev.jspirv.cli.run;

import dev.jspirv.cli.io.Failure;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many invocations to run. */
final class GridOptions {
  @Option(
      names = "--threads",
      paramLabel = "X[,Y[,Z]]",
      description = "Invocations, rounded up to whole workgroups.")
  private @Nullable String threads;

  @Option(names = "--groups", paramLabel = "X[,Y[,Z]]", description = "Workgroups.")
  private @Nullable String groups;

  record Size(boolean inThreads, long x, long y, long z) {}

  Size size() {
    if ((threads == null) == (groups == null)) {
      throw Failure.usage("give one of --threads X[,Y[,Z]] and --groups X[,Y[,Z]]");
    }
    String text = Optional.ofNullable(threads).orElse(groups);
    if (text == null || !text.matches("[0-9]{1,18}([,x][0-9]{1,18}){0,2}")) {
      throw Failure.usage(
          "%s takes one to three counts, as in 640,480, not '%s'"
              .formatted(threads != null ? "--threads" : "--groups", text));
    }
    if (text.matches(".*,0[0-9]+.*")) {
      throw Failure.usage(
          "in '%s' commas separate X, Y and Z: write a count without them".formatted(text));
    }
    String[] counts = (text + ",1,1").split("[,x]", -1);
    return new Size(
        threads != null,
        Long.parseLong(counts[0]),
        Long.parseLong(counts[1]),
        Long.parseLong(counts[2]));
  }
}
