package dev.jspirv.release;

import java.nio.file.Files;
import java.nio.file.Path;

/** The distribution archive, unpacked once into a folder with a space in its name. */
final class Distribution {
  private static final Path FOLDER = Artifact.CLI.buildFolder().resolve("unpacked here");

  private Distribution() {}

  static Path archive() {
    return Artifact.CLI.buildFolder().resolve("jspirv-" + Artifact.VERSION + ".zip");
  }

  static Path home() {
    return Unpacked.HOME;
  }

  static Path jspirv() {
    return home().resolve("bin/jspirv");
  }

  /** A user whose class-data archives stay inside the build's output. */
  static User user(Path folder) {
    return User.in(folder)
        .with("XDG_CACHE_HOME", FOLDER.resolve("cache"))
        .with("PATH", home().resolve("bin") + ":" + System.getenv("PATH"));
  }

  private static final class Unpacked {
    static final Path HOME = unpack();

    private static Path unpack() {
      User user = User.in(Artifact.CLI.buildFolder());
      user.runs("sh", "-c", "rm -rf \"$1\" && mkdir \"$1\"", "-", FOLDER).orThrow();
      User.in(FOLDER).runs(User.BUILD_JDK.resolve("bin/jar"), "xf", archive()).orThrow();
      Path home = FOLDER.resolve("jspirv-" + Artifact.VERSION);
      // Unlike unzip, jar ignores the archive's permissions; LauncherTest checks those.
      home.resolve("bin/jspirv").toFile().setExecutable(true);
      if (!Files.isExecutable(home.resolve("bin/jspirv"))) throw new AssertionError(home);
      return home;
    }
  }
}
