package dev.jspirv.maven;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line in its own JVM, which keeps the validator's native code out of Maven's. */
record ForkedCompiler(Path java, List<Path> jars, Path workFolder) {
  record Result(boolean succeeded, String messages) {}

  Result run(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "--enable-native-access=ALL-UNNAMED"));
    command.addAll(List.of("-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-cp"));
    command.add(jars.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    command.add("dev.jspirv.cli.Main");
    command.addAll(arguments);
    // A class path can be longer than Windows lets a command be.
    Path argumentFile = Files.createDirectories(workFolder).resolve("arguments");
    Charset launcherCharset = Charset.forName(System.getProperty("native.encoding"));
    Files.write(
        argumentFile, command.stream().map(ForkedCompiler::quote).toList(), launcherCharset);

    Process process =
        new ProcessBuilder(java.toString(), "@" + argumentFile).redirectErrorStream(true).start();
    try {
      process.getOutputStream().close();
      String messages = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return new Result(process.waitFor() == 0, messages);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while compiling kernels");
    } finally {
      process.destroy();
    }
  }

  private static String quote(String argument) {
    return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
