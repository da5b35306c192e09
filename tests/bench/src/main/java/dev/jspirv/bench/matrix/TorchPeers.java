package dev.jspirv.bench.matrix;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs peers.py, whose idle CUDA context holds the GPU's clock up until this is closed. */
final class TorchPeers implements AutoCloseable {
  private final Process process;
  private final Map<String, double[]> results = new HashMap<>();

  TorchPeers(List<String> requests) throws IOException {
    List<String> command = new ArrayList<>(List.of("python3", "-c", script()));
    command.addAll(requests);
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    BufferedReader lines = process.inputReader();
    for (String line = lines.readLine(); !"done".equals(line); line = lines.readLine()) {
      if (line == null) {
        throw new IOException(
            "PyTorch's peers ended with status " + process.onExit().join().exitValue());
      }
      String[] fields = line.split(" ", -1);
      results.put(fields[0], Stream.of(fields).skip(1).mapToDouble(Double::parseDouble).toArray());
    }
  }

  /** The milliseconds of a request, and then any results. */
  double[] of(String request) {
    return Objects.requireNonNull(results.get(request), request);
  }

  private static String script() throws IOException {
    try (InputStream text = TorchPeers.class.getResourceAsStream("peers.py")) {
      return new String(Objects.requireNonNull(text).readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
  }
}
