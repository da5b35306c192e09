package dev.jspirv.bench.text;

import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Times as and dis from start to exit, against spirv-as, spirv-dis and a Java hello-world. */
public final class WholeProcesses {
  private static final int RUNS = 7;
  private static final int SHORT_RUNS = 101;

  private WholeProcesses() {}

  public static void main(String[] args) throws IOException {
    Path jspirv = Prerequisites.projectRoot().resolve("jspirv");
    Path folder = Files.createTempDirectory("jspirv");
    try {
      compareAll(jspirv, folder);
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
      }
    }
  }

  private static void compareAll(Path jspirv, Path folder) throws IOException {
    Path small = Files.write(folder.resolve("small.spv"), Shape.CODE.build(200).toBytes());
    Path binary = Files.write(folder.resolve("large.spv"), Shape.CODE.build(1_000_000).toBytes());
    String assembly = Disassembler.standard().disassemble(Shape.CODE.build(1_000_000));
    Path text = Files.writeString(folder.resolve("large.spvasm"), assembly);
    Path out = folder.resolve("out");
    Path spirvDis = Prerequisites.tool("spirv-dis");
    compare(
        "as, a million instructions, against spirv-as",
        List.of(jspirv, "as", text, "-o", out),
        List.of(Prerequisites.tool("spirv-as"), text, "-o", out));
    compare(
        "dis, a million instructions, against spirv-dis",
        List.of(jspirv, "dis", binary, "-o", out),
        List.of(spirvDis, binary, "-o", out));
    compare(
        "dis --raw-id, a million instructions, against spirv-dis",
        List.of(jspirv, "dis", "--raw-id", binary, "-o", out),
        List.of(spirvDis, "--raw-id", binary, "-o", out));

    Path bin = Path.of(System.getProperty("java.home"), "bin");
    String hello = "class Hello { public static void main(String[] a) { System.out.println(1); } }";
    Outcome.of(bin.resolve("javac"), Files.writeString(folder.resolve("Hello.java"), hello))
        .orThrow();
    compare(
        "dis, 200 instructions, against hello-world",
        List.of(jspirv, "dis", small),
        List.of(bin.resolve("java"), "-cp", folder, "Hello"));

    // A JDK whose java does nothing leaves only the launcher's own work to time.
    Path idle = Files.createDirectories(folder.resolve("idle-jdk/bin"));
    for (String tool : List.of("java", "javac")) {
      Files.createSymbolicLink(idle.resolve(tool), Path.of("/usr/bin/true"));
    }
    Files.writeString(idle.resolveSibling("release"), "JAVA_VERSION=\"21\"\n");
    String idleJdk = "JAVA_HOME=" + idle.getParent();
    String cache = "XDG_CACHE_HOME=" + folder;
    Path unchecked = Prerequisites.projectRoot().resolve("target/launcher/bin/jspirv");
    double[] medians =
        medians(
            SHORT_RUNS,
            List.of(
                List.of("env", idleJdk, cache, jspirv, "dis", small),
                List.of("env", idleJdk, cache, unchecked, "dis", small),
                List.of(jspirv, "dis", small)));
    report("the whole launcher, against that dis", medians[0], medians[2]);
    report("its check for changed sources, against that dis", medians[0] - medians[1], medians[2]);
  }

  private static void compare(String title, List<Object> ours, List<Object> peer) {
    double[] medians = medians(RUNS, List.of(ours, peer));
    report(title, medians[0], medians[1]);
  }

  /** Runs the commands in turn, so that a busy machine slows them all. */
  private static double[] medians(int runs, List<List<Object>> commands) {
    double[][] times = new double[commands.size()][runs];
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < times.length; i++) times[i][run] = milliseconds(commands.get(i));
    }
    for (double[] each : times) Arrays.sort(each);
    return Stream.of(times).mapToDouble(each -> each[runs / 2]).toArray();
  }

  private static void report(String title, double ours, double peer) {
    System.out.printf("%-56s %7.1f ms / %7.1f ms = %.2f%n", title, ours, peer, ours / peer);
  }

  private static double milliseconds(List<Object> command) {
    long start = System.nanoTime();
    Outcome.of(command.toArray()).orThrow();
    return (System.nanoTime() - start) / 1e6;
  }
}
