package dev.jspirv.bench.budget;

import dev.jspirv.cli.source.JavaSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Compiles each hostile kernel in a JVM of its own, with a cold JIT compiler and a heap of 512 MB.
 * The exit status is 1 if any takes over two seconds, or ends in anything but a module or a
 * refusal.
 */
@Command(name = "CompileBudget", description = "Times the compiler on small, hostile kernels.")
public final class CompileBudget implements Callable<Integer> {
  private static final int BUDGET_MILLIS = 2000;
  private static final int LONGEST_OUTCOME = 110;

  @Parameters(
      description = "The kernels' names, as a regular expression; all by default.",
      arity = "0..1")
  String names = ".*";

  @Option(names = "--checked", description = "Compile with checks.")
  boolean checked;

  @Option(names = "--folder", description = "Where the sources and classes go.")
  Path folder = Path.of("target/hostile-kernels");

  @Option(names = "--patience", description = "Seconds until a JVM is stopped; 10 by default.")
  int patience = 10;

  public static void main(String[] args) {
    System.exit(new CommandLine(new CompileBudget()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<HostileKernel> kernels =
        HostileKernels.all().stream().filter(kernel -> kernel.name().matches(names)).toList();
    writeClasses(kernels);
    int over = 0;
    for (HostileKernel kernel : kernels) {
      String[] result = compile(kernel).split(" ", 2);
      boolean within = result[0].matches("\\d+") && Long.parseLong(result[0]) <= BUDGET_MILLIS;
      if (!within) over++;
      System.out.printf(
          "%-4s %-24s %4d lines %6s ms  %s%n",
          within ? "" : "OVER",
          kernel.name(),
          kernel.source().lines().count(),
          result[0],
          result[1].substring(0, Math.min(result[1].length(), LONGEST_OUTCOME)));
    }
    System.out.printf("%d of %d are within the budget%n", kernels.size() - over, kernels.size());
    return over == 0 ? 0 : 1;
  }

  /** Compiles only the sources that have changed, since javac too is slow on some of them. */
  private void writeClasses(List<HostileKernel> kernels) throws IOException {
    Files.createDirectories(folder);
    List<Path> changed = new ArrayList<>();
    for (HostileKernel kernel : kernels) {
      Path source = folder.resolve(kernel.name() + ".java");
      Path classFile = folder.resolve(kernel.name() + ".class");
      if (Files.exists(classFile) && Files.readString(source).equals(kernel.source())) continue;
      Files.deleteIfExists(classFile);
      changed.add(Files.writeString(source, kernel.source()));
    }
    if (changed.isEmpty()) return;
    for (Map.Entry<String, byte[]> file :
        JavaSources.compile(changed, List.of(), List.of()).classFiles().entrySet()) {
      Files.write(folder.resolve(file.getKey() + ".class"), file.getValue());
    }
  }

  /** The milliseconds, or a dash, and then the outcome. */
  private String compile(HostileKernel kernel) throws IOException, InterruptedException {
    Path log = folder.resolve(kernel.name() + ".log");
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                OneCompile.class.getName(),
                folder.toString(),
                kernel.name(),
                Boolean.toString(checked))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      if (!jvm.waitFor(patience, TimeUnit.SECONDS)) return "- stopped after " + patience + " s";
      String first = Files.readString(log).strip().lines().findFirst().orElse("no output");
      return jvm.exitValue() == 0 ? first : "- " + first;
    } finally {
      jvm.destroyForcibly();
    }
  }
}
