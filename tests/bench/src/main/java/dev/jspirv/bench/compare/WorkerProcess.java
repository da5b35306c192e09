package dev.jspirv.bench.compare;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A running {@link Worker} or {@link DeviceWorker}. */
final class WorkerProcess implements AutoCloseable {
  /** What one run of a benchmark takes. */
  record Cost(double nanos, double bytes) {}

  private final Process process;
  private final BufferedReader replies;
  private final Writer requests;
  private List<String> benchmarks = List.of();

  WorkerProcess(String classPath, Class<?> worker, List<String> arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-Xms1g",
                "-Xmx1g",
                "-XX:+AlwaysPreTouch",
                "-cp",
                classPath,
                worker.getName()));
    command.addAll(arguments);
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    replies = process.inputReader(StandardCharsets.UTF_8);
    requests = process.outputWriter(StandardCharsets.UTF_8);
  }

  /** The first call waits until the worker is ready, so that two can get ready at once. */
  List<String> benchmarks() throws IOException {
    if (benchmarks.isEmpty()) benchmarks = List.of(reply().split(",", -1));
    return benchmarks;
  }

  Cost measure(String benchmark) throws IOException {
    requests.append(benchmark).append('\n').flush();
    String[] numbers = reply().split(" ", -1);
    return new Cost(Long.parseLong(numbers[0]), Long.parseLong(numbers[1]));
  }

  private String reply() throws IOException {
    String line = replies.readLine();
    if (line == null) throw new IOException("a worker has failed");
    return line;
  }

  @Override
  public void close() {
    process.destroy();
  }
}
