package dev.jspirv.bench.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Builds and runs peers.cu. */
final class CudaPeers {
  private final Map<String, Workload.Measured> results = new HashMap<>();

  /** Runs the peers. The environment variable JSPIRV_PEERS may name a build of them. */
  CudaPeers(List<Integer> log2Sizes) throws IOException, InterruptedException {
    String built = System.getenv("JSPIRV_PEERS");
    List<String> command = new ArrayList<>(List.of(built == null ? build().toString() : built));
    log2Sizes.forEach(size -> command.add(size.toString()));
    for (String line : output(command).lines().toList()) {
      String[] fields = line.split(" ", -1);
      results.put(
          fields[0] + " " + fields[1],
          new Workload.Measured(Double.parseDouble(fields[2]), Long.parseLong(fields[3])));
    }
  }

  Workload.Measured of(Workload workload) {
    return Objects.requireNonNull(results.get(workload.peer + " " + workload.size), workload.peer);
  }

  private static Path build() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("jspirv-peers");
    Path source = folder.resolve("peers.cu");
    Path program = folder.resolve("peers");
    List.of(folder, source, program).forEach(path -> path.toFile().deleteOnExit());
    try (InputStream text = CudaPeers.class.getResourceAsStream("peers.cu")) {
      Files.copy(Objects.requireNonNull(text), source);
    }
    System.err.println("Building the CUDA peers with nvcc");
    output(
        List.of(
            "nvcc",
            "-O3",
            "-std=c++17",
            "-arch=native",
            "-o",
            program.toString(),
            source.toString()));
    return program;
  }

  private static String output(List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command.getFirst() + " ended with status " + process.exitValue());
    }
    return text;
  }
}
