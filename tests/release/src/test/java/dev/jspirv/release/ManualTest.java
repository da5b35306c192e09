package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual. A block fenced as java is a whole file, and is run or compiled; one fenced as sh
 * is run in order, beside the page's files; {@code file=NAME} saves a block; {@code from=PATH} says
 * that it is quoted from a file that other tests run; text is output, or a command for a checkout.
 * SpirvPageTest checks the blocks marked {@code listing=KIND}.
 */
class ManualTest {
  private static final Path ROOT = Prerequisites.projectRoot();
  private static final Pattern FENCE =
      Pattern.compile("(?ms)^```(\\w*)(?: (file|from|listing)=(\\S+))?\n(.*?)^```$");
  private static final Pattern CLASS = Pattern.compile("(?m)^(?:public )?(?:final )?class (\\w+)");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]+)[^)]*\\)");

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(Trees.list(ROOT.resolve("docs"), ".md"));
    pages.add(ROOT.resolve("README.md"));
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everySnippetWorks(Path page, @TempDir Path folder) throws IOException {
    List<String> scripts = new ArrayList<>();
    for (MatchResult block : FENCE.matcher(Files.readString(page)).results().toList()) {
      String language = block.group(1);
      String code = block.group(4);
      if ("from".equals(block.group(2))) {
        assertThat(trimmed(Files.readString(ROOT.resolve(block.group(3))))).contains(trimmed(code));
      } else if ("file".equals(block.group(2))) {
        Files.writeString(folder.resolve(block.group(3)), code);
      } else if (language.equals("java")) {
        String file = CLASS.matcher(code).results().findFirst().orElseThrow().group(1) + ".java";
        Files.writeString(folder.resolve(file), code);
        scripts.add(code.contains(" main(") ? "jspirv java " + file : "jspirv compile " + file);
      } else if (language.equals("sh")) {
        scripts.add(code);
      } else {
        assertThat(language)
            .as("the language of a block that no test runs")
            .isIn("text", "mermaid");
      }
    }
    for (String script : scripts) {
      Outcome outcome =
          Distribution.user(folder).runs("bash", "-e", "-o", "pipefail", "-c", script);
      assertThat(outcome.status()).as("%s%n%s%s", script, outcome.out(), outcome.err()).isZero();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) throws IOException {
    String prose = FENCE.matcher(Files.readString(page)).replaceAll("");
    List<Path> targets =
        LINK.matcher(prose).results().map(link -> page.resolveSibling(link.group(1))).toList();
    assertThat(targets).allMatch(Files::exists);
  }

  private static String trimmed(String code) {
    return String.join("\n", code.lines().map(String::strip).toList());
  }
}
