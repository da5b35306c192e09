package dev.jspirv.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** How a child process ended: its exit status and what it printed. */
public record Outcome(int status, String out, String err) {
  private static final int TIME_LIMIT_MINUTES = 10;

  /** Runs the command made of each argument's string form. */
  public static Outcome of(Object... command) {
    return of(new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList()));
  }

  /** Runs a process to its end, with empty standard input unless that is redirected. */
  public static Outcome of(ProcessBuilder command) {
    try {
      Path out = Files.createTempFile("jspirv", ".out");
      Path err = Files.createTempFile("jspirv", ".err");
      try {
        int status = await(command.redirectOutput(out.toFile()).redirectError(err.toFile()));
        return new Outcome(status, read(out), read(err));
      } finally {
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The standard output of a process that must have succeeded. */
  public String orThrow() {
    if (status != 0) throw new AssertionError("exit status " + status + "\n" + out + err);
    return out;
  }

  private static int await(ProcessBuilder command) throws IOException {
    Process process = command.start();
    try {
      process.getOutputStream().close();
      if (process.waitFor(TIME_LIMIT_MINUTES, TimeUnit.MINUTES)) return process.exitValue();
      throw new AssertionError(command.command() + " did not end");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError("interrupted while running " + command.command(), e);
    } finally {
      process.destroyForcibly();
    }
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }
}
