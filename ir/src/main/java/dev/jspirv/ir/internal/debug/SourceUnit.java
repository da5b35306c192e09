package dev.jspirv.ir.internal.debug;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.ShaderDebugInfo;
import dev.jspirv.spirv.grammar.SourceLanguage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A source file. Each is a compilation unit of its own, since RenderDoc takes a function's file
 * from its unit.
 *
 * @param lines how many lines its text has; the largest int if the text is not known
 */
record SourceUnit(Id source, Id unit, int lines) {
  private static final int VERSION = 1;
  private static final int DWARF_VERSION = 4;

  /** So many characters fit one OpString, whatever they are. */
  private static final int PIECE = 60_000;

  static SourceUnit declare(DebugEncoder out, String file, @Nullable String given) {
    Id source;
    int lines = Integer.MAX_VALUE;
    if (given == null) {
      source = out.add(ShaderDebugInfo.DebugSource, out.text(file));
    } else {
      String text = plain(given);
      lines = (int) text.lines().count();
      List<Id> pieces = pieces(text).stream().map(out::text).toList();
      source = out.add(ShaderDebugInfo.DebugSource, out.text(file), pieces.getFirst());
      for (Id piece : pieces.subList(1, pieces.size())) {
        out.add(ShaderDebugInfo.DebugSourceContinued, piece);
      }
    }
    Id unit =
        out.add(
            ShaderDebugInfo.DebugCompilationUnit,
            out.number(VERSION),
            out.number(DWARF_VERSION),
            source,
            out.number(SourceLanguage.Unknown.value()));
    return new SourceUnit(source, unit, lines);
  }

  /** A line within the text: the validator refuses any other, which a stale text would give. */
  int clamp(int line) {
    return Math.clamp(line, 1, lines);
  }

  /**
   * Text with no byte order mark and nothing that SPIR-V cannot hold, whose every line ends in LF.
   */
  private static String plain(String text) {
    String paired = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    return paired
        .substring(paired.startsWith("\uFEFF") ? 1 : 0)
        .replace('\0', ' ')
        .lines()
        .collect(Collectors.joining("\n", "", "\n"));
  }

  private static List<String> pieces(String text) {
    List<String> pieces = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = Math.min(start + PIECE, text.length());
      if (Character.isHighSurrogate(text.charAt(end - 1))) end--;
      pieces.add(text.substring(start, end));
      start = end;
    }
    return pieces;
  }
}
