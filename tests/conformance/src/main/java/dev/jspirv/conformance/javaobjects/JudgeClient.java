package dev.jspirv.conformance.javaobjects;

import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts a {@link JudgeServer} when one is needed, and again whenever it has ended. */
final class JudgeClient implements AutoCloseable {
  static final int HEAP_MEGABYTES = 512;

  private record Connection(
      Process process, ObjectOutputStream requests, ObjectInputStream replies) {}

  private final List<Path> jars;
  private final Duration budget;
  private final boolean isLongRun;
  private @Nullable Connection connection;

  /** The {@code jars} go before this process's own class path, to judge another build. */
  JudgeClient(List<Path> jars, Duration budget, boolean isLongRun) {
    this.isLongRun = isLongRun;
    this.jars = jars;
    this.budget = budget;
  }

  List<Outcome> judge(Toolchain toolchain, List<String> programs) {
    List<Outcome> outcomes = new ArrayList<>();
    while (outcomes.size() < programs.size()) {
      Connection server = connection == null ? start() : connection;
      connection = server;
      try {
        List<String> rest = List.copyOf(programs.subList(outcomes.size(), programs.size()));
        server.requests().writeObject(new JudgeServer.Request(toolchain, rest, budget));
        server.requests().reset();
        server.requests().flush();
        while (connection != null && outcomes.size() < programs.size()) {
          JudgeServer.Reply reply = (JudgeServer.Reply) server.replies().readObject();
          outcomes.add(reply.outcome());
          if (reply.isLast()) close();
        }
      } catch (IOException | ClassNotFoundException e) {
        outcomes.add(new Outcome(Outcome.Status.CRASHED, "the process died", e.toString()));
        close();
      }
    }
    return outcomes;
  }

  private Connection start() {
    String classPath =
        Stream.concat(
                jars.stream().map(Path::toString), Stream.of(System.getProperty("java.class.path")))
            .collect(Collectors.joining(File.pathSeparator));
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + HEAP_MEGABYTES + "m",
            "-Xms" + HEAP_MEGABYTES / 2 + "m",
            "-XX:+UseSerialGC",
            // The optimising compiler takes long to earn what it costs.
            "-XX:TieredStopAtLevel=" + (isLongRun ? 4 : 1),
            "-XX:-OmitStackTraceInFastThrow",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            classPath,
            JudgeServer.class.getName());
    try {
      Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
      ObjectOutputStream requests = new ObjectOutputStream(process.getOutputStream());
      return new Connection(process, requests, new ObjectInputStream(process.getInputStream()));
    } catch (IOException e) {
      throw new UncheckedIOException("the judge's process did not start", e);
    }
  }

  @Override
  public void close() {
    if (connection != null) connection.process().destroyForcibly();
    connection = null;
  }
}
