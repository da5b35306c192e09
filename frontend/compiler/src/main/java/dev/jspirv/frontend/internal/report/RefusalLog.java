package dev.jspirv.frontend.internal.report;

import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.value.Unsupported;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers the refusals of one kernel, each once. */
public final class RefusalLog {
  private record Key(MethodInfo method, int line, String problem) {}

  private record Found(Site site, Unsupported cause, List<Note> notes) {}

  public record Note(Site site, String text) {}

  private final Map<Key, Found> found = new LinkedHashMap<>();
  private final List<Found> excused = new ArrayList<>();
  private final Set<Site> failedCalls = Collections.newSetFromMap(new IdentityHashMap<>());
  private int throwingPaths;

  public boolean isEmpty() {
    return found.isEmpty();
  }

  public void add(Site site, Unsupported cause) {
    add(site, cause, List.of());
  }

  /** A refusal inside the JDK is told once, at the user's call. */
  public void add(Site site, Unsupported cause, List<Note> notes) {
    Site own = site.inUserCode();
    Found refusal = new Found(site, cause, notes);
    if (site.isBuiltIn()) {
      if (!failedCalls.add(own)) return;
      MethodInfo called =
          site.chain().stream().takeWhile(Site::isBuiltIn).toList().getLast().method();
      boolean jdk = ClassRepository.isJdk(called.owner().name());
      Unsupported wrapped =
          new Unsupported(
              "cannot compile the call to " + called + ": " + cause.problem(),
              "call it on the host and pass the result in, or write it with primitives and arrays");
      refusal =
          jdk && notes.isEmpty()
              ? new Found(own, wrapped, List.of(new Note(site, "in " + site.method())))
              : new Found(own, cause, notes);
    }
    if (throwingPaths > 0) {
      excused.add(refusal);
    } else {
      keep(refusal);
    }
  }

  /** Adds a refusal that holds even on the way to a {@code throw}. */
  public void insist(Site site, Unsupported cause) {
    keep(new Found(site.inUserCode(), cause, List.of()));
  }

  private void keep(Found refusal) {
    Site site = refusal.site();
    found.putIfAbsent(new Key(site.method(), site.line(), refusal.cause().problem()), refusal);
  }

  /** Whether this is inside a call to the JDK that is already refused, and not worth following. */
  public boolean hasFailed(Site site) {
    return !failedCalls.isEmpty() && site.isBuiltIn() && failedCalls.contains(site.inUserCode());
  }

  /**
   * Translates a path that ends in a {@code throw}. What cannot be compiled there only builds the
   * exception, unless the path goes on to do something that others can see.
   */
  public void onThrowingPath(Runnable path) {
    int before = excused.size();
    throwingPaths++;
    path.run();
    throwingPaths--;
    excused.subList(before, excused.size()).clear();
  }

  /** Notes an effect that others can see, which may depend on whatever was excused so far. */
  public void noteEffect() {
    excused.forEach(this::keep);
  }

  public List<Refusal> toList(List<Path> sourcePath) {
    SourceFiles sources = new SourceFiles(sourcePath);
    return found.values().stream()
        .map(
            refusal ->
                new Refusal(
                    refusal.cause().problem(),
                    refusal.cause().remedy(),
                    refusal.site().chain().stream().map(sources::lineOf).toList(),
                    refusal.notes().stream()
                        .map(note -> new Refusal.Note(sources.lineOf(note.site()), note.text()))
                        .toList()))
        .toList();
  }
}
