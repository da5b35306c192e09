package dev.jspirv.cli.io;

import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What this process's standard output is connected to. */
public final class Terminal {
  private Terminal() {}

  @SuppressWarnings("SystemConsoleNull") // Both behaviours of System.console() are handled.
  public static boolean isTerminal() {
    String target = linuxTarget();
    if (!target.isEmpty()) return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    Console console = System.console();
    if (console == null) return false;
    try {
      // From JDK 22 there may be a console without a terminal, and this method tells.
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException before22) {
      return true;
    }
  }

  /** Whether writing has failed. A pipe whose reader has had enough is no failure. */
  public static boolean hasFailed(PrintStream out) {
    return out.checkError() && !linuxTarget().startsWith("pipe:");
  }

  /** Unlike a console, this answers when standard input is redirected. Empty on other systems. */
  private static String linuxTarget() {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/1")).toString();
    } catch (IOException | UnsupportedOperationException otherSystem) {
      return "";
    }
  }
}
