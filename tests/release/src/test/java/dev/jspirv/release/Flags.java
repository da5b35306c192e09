package dev.jspirv.release;

import dev.jspirv.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What scripts and POMs depend on, as facts like those of {@link Signatures}. */
final class Flags {
  private Flags() {}

  /** Each command, and each option that its help lists. */
  static SortedSet<String> ofCommandLine() {
    SortedSet<String> facts = new TreeSet<>();
    String overview = printedBy("--help");
    addOptions(facts, "jspirv", overview);
    String commands =
        overview.substring(overview.indexOf("Commands:"), overview.indexOf("Examples:"));
    for (String command : all("(?m)^  ([a-z]+) ", commands)) {
      addOptions(facts, "jspirv " + command, printedBy(command, "--help"));
    }
    return facts;
  }

  /** Each goal with its phase, and each parameter with its property and its default. */
  static SortedSet<String> ofMavenPlugin() throws IOException {
    SortedSet<String> facts = new TreeSet<>();
    try (FileSystem jar = FileSystems.newFileSystem(Artifact.MAVEN_PLUGIN.jar())) {
      String descriptor = Files.readString(jar.getPath("META-INF/maven/plugin.xml"));
      for (String mojo : all("(?s)<mojo>(.*?)</mojo>", descriptor)) {
        String goal = all("<goal>(.*)</goal>", mojo).getFirst() + ": ";
        facts.add(goal + "runs in " + all("<phase>(.*)</phase>", mojo).getFirst());
        for (String parameter : all("(<\\w+ implementation=.*\\$\\{jspirv\\..*)", mojo)) {
          facts.add(goal + parameter);
        }
      }
    }
    return facts;
  }

  private static void addOptions(SortedSet<String> facts, String command, String help) {
    for (String names : all("(?m)^ {2,6}(-[-\\w]+(?:, -[-\\w]+)*)", help)) {
      for (String name : names.split(", ", -1)) facts.add(command + ": " + name);
    }
  }

  private static List<String> all(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(found -> found.group(1)).toList();
  }

  private static String printedBy(String... args) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(text, true, StandardCharsets.UTF_8);
    int status = Main.run(args, InputStream.nullInputStream(), out, out);
    if (status != 0) throw new AssertionError(text.toString(StandardCharsets.UTF_8));
    return text.toString(StandardCharsets.UTF_8);
  }
}
