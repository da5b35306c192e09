package dev.jspirv.conformance.javaobjects.grammar;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A piece of source, as a tree that can be cut down. A cut may give source that does not compile,
 * which the shrinker finds out by compiling it.
 *
 * @param texts what stands before, between and after the parts
 */
public record Syntax(Sort sort, List<String> texts, List<Syntax> parts) {
  private static final Pattern HOLE = Pattern.compile("#");

  /** Pieces of one sort can stand for each other, and for the least of the sort. */
  public enum Sort {
    FIXED(""),
    OPTIONAL(""),
    STATEMENT(""),
    INT("1"),
    BOOLEAN("true"),
    REFERENCE("null");

    private final String least;

    Sort(String least) {
      this.least = least;
    }
  }

  /** Each {@code #} of the template stands for one part: a {@link Syntax}, or else its text. */
  static Syntax of(String template, Object... parts) {
    List<String> texts = List.of(HOLE.split(template, -1));
    if (texts.size() != parts.length + 1) throw new IllegalArgumentException(template);
    return new Syntax(
        Sort.FIXED,
        texts,
        Stream.of(parts)
            .map(part -> part instanceof Syntax code ? code : text(part.toString()))
            .toList());
  }

  static Syntax optional(String template, Object... parts) {
    return of(template, parts).as(Sort.OPTIONAL);
  }

  static Syntax join(String separator, List<Syntax> parts) {
    return of(String.join(separator, Collections.nCopies(parts.size(), "#")), parts.toArray());
  }

  private static Syntax text(String text) {
    return new Syntax(Sort.FIXED, List.of(text), List.of());
  }

  Syntax as(Sort other) {
    return sort == Sort.FIXED ? new Syntax(other, texts, parts) : of("#", this).as(other);
  }

  /** Each way to make this smaller by one cut: outer cuts first, and uses before declarations. */
  public List<Supplier<Syntax>> cuts() {
    record Place(Syntax piece, UnaryOperator<Syntax> replace) {}
    List<Supplier<Syntax>> cuts = new ArrayList<>();
    Deque<Place> pending = new ArrayDeque<>(List.of(new Place(this, whole -> whole)));
    while (!pending.isEmpty()) {
      Place place = pending.removeFirst();
      Syntax piece = place.piece();
      for (Syntax smaller : piece.replacements()) cuts.add(() -> place.replace().apply(smaller));
      for (int i = piece.parts.size() - 1; i >= 0; i--) {
        int at = i;
        Place inner =
            new Place(piece.parts.get(i), part -> place.replace().apply(piece.with(at, part)));
        if (inner.piece().sort == Sort.FIXED) pending.addFirst(inner);
        else pending.addLast(inner);
      }
    }
    return cuts;
  }

  private List<Syntax> replacements() {
    if (sort == Sort.FIXED) return List.of();
    List<Syntax> smaller = new ArrayList<>(List.of(text(sort.least)));
    if (sort != Sort.OPTIONAL) addNearest(sort, smaller);
    return smaller;
  }

  private void addNearest(Sort wanted, List<Syntax> found) {
    for (Syntax part : parts) {
      if (part.sort == wanted) found.add(part);
      else part.addNearest(wanted, found);
    }
  }

  private Syntax with(int position, Syntax part) {
    List<Syntax> changed = new ArrayList<>(parts);
    changed.set(position, part);
    return new Syntax(sort, texts, changed);
  }

  private StringBuilder appendTo(StringBuilder out) {
    for (int i = 0; i < parts.size(); i++) parts.get(i).appendTo(out.append(texts.get(i)));
    return out.append(texts.getLast());
  }

  /** The source, indented by its braces. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    int depth = 0;
    for (String line : appendTo(new StringBuilder()).toString().lines().toList()) {
      if (line.startsWith("}")) depth--;
      if (!line.isEmpty()) text.repeat("  ", depth).append(line).append('\n');
      if (line.endsWith("{")) depth++;
    }
    return text.toString();
  }
}
