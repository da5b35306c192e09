package dev.jspirv.frontend.internal.report;

import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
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

  /**
   * Code that only builds an exception or a string, where what cannot be compiled may be left out.
   */
  private static final class Excuse {
    private final int earlierRefusals;
    private final boolean goesOn;
    private final KeptObjects kept;
    private boolean isIsolated;
    private final List<Site> failedCalls = new ArrayList<>(0);
    private final Set<String> exceptions = new HashSet<>(0);
    private boolean hasMadeUpNumbers;

    Excuse(int earlierRefusals, boolean goesOn, boolean isIsolated, List<Val> given) {
      this.kept = new KeptObjects(given);
      this.isIsolated = isIsolated;
      this.earlierRefusals = earlierRefusals;
      this.goesOn = goesOn;
    }
  }

  private final Map<Key, Found> found = new LinkedHashMap<>();
  private final List<Found> excused = new ArrayList<>();
  private final Set<Site> failedCalls = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Excuse> excuses = new ArrayList<>();
  private int effects;

  public int count() {
    return found.size();
  }

  public boolean isEmpty() {
    return found.isEmpty();
  }

  public void add(Site site, Unsupported cause) {
    add(site, cause, List.of());
  }

  /** A refusal inside the JDK is told once, at the user's call. */
  public void add(Site site, Unsupported cause, List<Note> notes) {
    Site own = site.inUserCode();
    Found refusal = new Found(own, cause, notes);
    if (site.isBuiltIn()) {
      if (!failedCalls.add(own)) return;
      if (!excuses.isEmpty()) excuses.getLast().failedCalls.add(own);
      MethodInfo called =
          site.chain().stream().takeWhile(Site::isBuiltIn).toList().getLast().method();
      boolean isLibrary =
          ClassRepository.isJdk(called.owner().name())
              || ClassRepository.isLanguageLibrary(called.owner().name());
      refusal =
          isLibrary && notes.isEmpty()
              ? inLibrary(site, called, cause)
              : new Found(own, cause, notes);
    }
    if (!excuses.isEmpty()) {
      excused.add(refusal);
    } else {
      keep(refusal);
    }
  }

  /** For the calls that people try most, the cause deep in the JDK would only puzzle them. */
  private static Found inLibrary(Site site, MethodInfo called, Unsupported cause) {
    Site own = site.inUserCode();
    String start = "cannot compile the call to " + called + ": ";
    if (called.descriptor().matches(".*\\)Ljava/util/stream/\\w*Stream;")) {
      return new Found(
          own, new Unsupported(start + "a device has no streams", Remedy.STREAM), List.of());
    }
    if (called.owner().name().equals("java/util/concurrent/ThreadLocalRandom")) {
      return new Found(
          own,
          new Unsupported(start + "its state lives in the host's threads", Remedy.THREAD_RANDOM),
          List.of());
    }
    return new Found(
        own,
        new Unsupported(start + cause.problem(), Remedy.JDK_CALL),
        List.of(new Note(site, "in " + site.method())));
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
   * exception, unless the path does something that others can see.
   */
  public void onThrowingPath(Runnable path) {
    excusing(false, isIsolated(), List.of(), path);
  }

  /**
   * Translates code that builds a string or an exception, after which the kernel goes on. Tells
   * whether some of it was left out, which is allowed only if it can change nothing and throw
   * nothing.
   *
   * @param given the values that the code starts from, which the kernel still has afterwards
   */
  public boolean whileBuildingMessage(List<Val> given, Runnable code) {
    if (excuses.isEmpty()) return excusing(true, false, given, code);
    code.run();
    return false;
  }

  /**
   * The same, for code that can reach nothing writable but the objects that it makes. If some of it
   * is left out, the caller must hide those, and then their lost writes do no harm.
   */
  public boolean whileBuildingInIsolation(List<Val> given, Runnable code) {
    if (excuses.isEmpty()) return excusing(true, true, given, code);
    Excuse outer = excuses.getLast();
    if (outer.isIsolated) return whileBuildingMessage(given, code);
    int before = excused.size();
    outer.isIsolated = true;
    try {
      code.run();
      return excused.size() > before;
    } finally {
      outer.isIsolated = false;
    }
  }

  private boolean isIsolated() {
    return !excuses.isEmpty() && excuses.getLast().isIsolated;
  }

  private boolean excusing(boolean goesOn, boolean isIsolated, List<Val> given, Runnable code) {
    Excuse excuse = new Excuse(excused.size(), goesOn, isIsolated, given);
    excuses.add(excuse);
    try {
      code.run();
      return excused.size() > excuse.earlierRefusals;
    } finally {
      excuses.removeLast();
      excused.subList(excuse.earlierRefusals, excused.size()).clear();
      excuse.failedCalls.forEach(failedCalls::remove);
    }
  }

  /** How many refusals stand excused. */
  public int excusedSoFar() {
    return excused.size();
  }

  /** Whether a refusal now would be excused. */
  public boolean isExcusing() {
    return !excuses.isEmpty();
  }

  /** Notes a number that stands in for the result of something that was left out. */
  public void noteMadeUpNumber() {
    if (!excuses.isEmpty() && !excused.isEmpty()) excuses.getLast().hasMadeUpNumbers = true;
  }

  /** Whether branches may now depend on made-up numbers. */
  public boolean hasMadeUpNumbers() {
    for (Excuse excuse : excuses) {
      if (excuse.hasMadeUpNumbers) return true;
    }
    return false;
  }

  /**
   * Notes a fault. Made-up numbers must decide neither whether it happens nor, if {@code
   * isReported}, which.
   */
  public void noteFault(String exception, boolean isReported) {
    for (Excuse excuse : excuses) {
      if (!excuse.hasMadeUpNumbers) continue;
      excuse.exceptions.add(exception);
      if (excuse.goesOn || (isReported && excuse.exceptions.size() > 1)) withdrawExcuses();
    }
  }

  /** Notes a fault that a handler would catch, which no code that goes on can do without. */
  public void noteCaughtFault(boolean isReported) {
    if (isReported || (!excuses.isEmpty() && excuses.getFirst().goesOn)) withdrawExcuses();
  }

  /** Notes a write to the invocation's own memory, which matters only if the kernel goes on. */
  public void noteLocalWrite() {
    if (!excuses.isEmpty() && excuses.getLast().goesOn && !isIsolated()) noteEffect();
  }

  /** Notes that something was left out which might have written through some values. */
  public void noteLeftOut(List<Val> touched) {
    if (excuses.isEmpty()) return;
    if (excuses.getLast().goesOn && excuses.getLast().kept.areAssignableThrough(touched)) {
      noteEffect();
    } else if (Val.canBeWritten(touched)) {
      noteLostWrite();
    }
  }

  private void noteLostWrite() {
    if (isIsolated()) {
      noteMadeUpNumber();
    } else {
      noteEffect();
    }
  }

  /** Notes an effect that others can see, which may depend on whatever was excused so far. */
  public void noteEffect() {
    effects++;
    withdrawExcuses();
  }

  /** How many effects there have been. */
  public int effects() {
    return effects;
  }

  public void withdrawExcuses() {
    for (Found refusal : excused) keep(refusal);
  }

  public List<Refusal> toList(List<Path> sourcePath) {
    SourceFiles sources = new SourceFiles(sourcePath);
    return found.values().stream()
        .map(
            refusal ->
                new Refusal(
                    refusal.cause().problem(),
                    refusal.cause().remedy().text(),
                    refusal.site().chain().stream()
                        .filter(
                            site ->
                                !site.isBuiltIn()
                                    || !ClassRepository.isLanguageLibrary(
                                        site.method().owner().name()))
                        .flatMap(site -> sources.linesOf(site).stream())
                        .toList(),
                    refusal.notes().stream()
                        .map(
                            note ->
                                new Refusal.Note(
                                    sources.linesOf(note.site()).getFirst(), note.text()))
                        .toList()))
        .toList();
  }
}
