package dev.jspirv.vulkan.internal.driver.device;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What passes between the runtime and an engine: the engine's resources, and our commands in its
 * command buffers.
 */
public final class Loans {
  /** Commands that the engine may still run, with what must not be freed before they end. */
  public static final class Lent {
    private final List<Runnable> releases = new ArrayList<>();
  }

  private final Set<List<Object>> borrowed = new HashSet<>();
  private final List<Lent> lent = new ArrayList<>();

  /** Two wrappers of one resource would hide its hazards from each other. */
  public void borrow(Borrowed resource) {
    if (!borrowed.add(List.of(resource.kind(), resource.handle()))) {
      throw new IllegalArgumentException(
          resource + " is wrapped already: use that wrapper or a part of it, or close it first");
    }
  }

  public void giveBack(Borrowed resource) {
    borrowed.remove(List.of(resource.kind(), resource.handle()));
  }

  public Lent lend() {
    lent.add(new Lent());
    return lent.getLast();
  }

  /** Keeps a release until all the commands that are lent now have ended. False if none are. */
  public boolean postpone(Runnable release) {
    return !lent.isEmpty() && lent.getLast().releases.add(release);
  }

  /** The releases that no longer wait for the engine. */
  public List<Runnable> end(Lent commands) {
    int place = lent.indexOf(commands);
    lent.remove(place);
    if (place == 0) return commands.releases;
    lent.get(place - 1).releases.addAll(commands.releases);
    return List.of();
  }

  /** All the releases, for a device that closes. */
  public List<Runnable> endAll() {
    List<Runnable> all = lent.stream().flatMap(commands -> commands.releases.stream()).toList();
    lent.clear();
    return all;
  }
}
