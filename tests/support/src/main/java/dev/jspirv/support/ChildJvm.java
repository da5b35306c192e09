package dev.jspirv.support;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** For tests of what a process settles once: its drivers, its libraries and its display. */
public final class ChildJvm {
  private ChildJvm() {}

  /** Runs a class of this class path. */
  public static ProcessBuilder running(Class<?> main, Object... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    for (Object argument : arguments) command.add(argument.toString());
    return new ProcessBuilder(command);
  }

  /** Adds a folder of native libraries, after those that the process has already. */
  public static ProcessBuilder withLibraries(ProcessBuilder process, Path folder) {
    process
        .environment()
        .merge("LD_LIBRARY_PATH", folder.toString(), (old, own) -> old + File.pathSeparator + own);
    return process;
  }
}
