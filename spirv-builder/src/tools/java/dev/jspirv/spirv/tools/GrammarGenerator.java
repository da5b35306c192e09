package dev.jspirv.spirv.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Turns the Khronos JSON grammars into the Java under src/generated/java. */
public final class GrammarGenerator {
  private static final String NOTICE =
      "// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.\n";

  private GrammarGenerator() {}

  /** Takes the folder of the grammars and the source root to write. */
  public static void main(String[] args) throws IOException {
    Model model = Model.read(Path.of(args[0]));
    Map<String, String> files = new TreeMap<>();
    new EnumWriter(model).files().forEach((name, text) -> files.put("grammar/" + name, text));
    files.put("internal/GrammarRows", new TableWriter(model).rows());
    files.put("internal/Codes", new TableWriter(model).numbers());
    files.put("InstructionMethods", new EmitterWriter(model).file());
    files.put("view/View", new ViewWriter(model).file());

    Path root = Files.createDirectories(Path.of(args[1], "dev/jspirv/spirv"));
    removeGenerated(root);
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = root.resolve(file.getKey() + ".java");
      Files.createDirectories(path.getParent());
      Files.writeString(path, NOTICE + file.getValue());
    }
  }

  private static void removeGenerated(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        if (Files.readString(path).startsWith(NOTICE)) Files.delete(path);
      }
    }
  }
}
