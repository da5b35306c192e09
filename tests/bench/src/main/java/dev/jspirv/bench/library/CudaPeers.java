package dev.jspirv.bench.library;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Builds and runs peers.cu, whose idle context holds the GPU's clock up until this is closed. */
final class CudaPeers implements AutoCloseable {
  private final Process process;
  private final Map<String, Workload.Measured> results = new HashMap<>();

  /** Runs the peers. The environment variable JSPIRV_PEERS may name a build of them. */
  CudaPeers(List<Integer> log2Sizes) throws IOException, InterruptedException {
    String built = System.getenv("JSPIRV_PEERS");
    List<String> command = new ArrayList<>(List.of(built == null ? build().toString() : built));
    log2Sizes.forEach(size -> command.add(size.toString()));
    process = start(command);
    BufferedReader lines = process.inputReader();
    for (String line = lines.readLine(); !"done".equals(line); line = lines.readLine()) {
      if (line == null) {
        throw new IOException("the CUDA peers ended with status " + process.waitFor());
      }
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
    Process nvcc =
        start(
            List.of(
                "nvcc",
                "-O3",
                "-std=c++17",
                "-arch=native",
                "-o",
                program.toString(),
                source.toString()));
    if (nvcc.waitFor() != 0) {
      throw new IOException("nvcc ended with status " + nvcc.exitValue());
    }
    return program;
  }

  private static Process start(List<String> command) throws IOException {
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
  }

  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
  }
}
