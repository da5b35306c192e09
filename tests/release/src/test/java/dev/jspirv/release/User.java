package dev.jspirv.release;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Someone at a shell: the folder that they are in, and what they have set. */
record User(Path folder, Map<String, String> environment) {
  static final Path BUILD_JDK = Path.of(System.getProperty("java.home"));

  static User in(Path folder) {
    return new User(folder, Map.of()).withJdk(BUILD_JDK);
  }

  static Path jdk21() {
    return Prerequisites.installed("consumer/lib/jvm");
  }

  User with(String variable, Object value) {
    Map<String, String> changed = new HashMap<>(environment);
    changed.put(variable, value.toString());
    return new User(folder, changed);
  }

  User withJdk(Path home) {
    return with("JAVA_HOME", home);
  }

  User withoutDriver() {
    Path none = folder.resolve("no-driver.json");
    return with("VK_DRIVER_FILES", none)
        .with("VK_ICD_FILENAMES", none)
        .with("VK_ADD_DRIVER_FILES", "");
  }

  Outcome runs(Object... command) {
    ProcessBuilder process =
        new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList());
    process.environment().putAll(environment);
    return Outcome.of(process.directory(folder.toFile()));
  }
}
