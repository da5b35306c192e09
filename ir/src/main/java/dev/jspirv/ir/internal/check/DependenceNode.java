package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Location;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value, a variable or a stretch of control flow that may differ between invocations. */
final class DependenceNode {
  /** The most steps that a chain keeps after its first. */
  private static final int CHAIN_LENGTH = 32;

  /** Identifies one run of {@link #spread}. */
  static final class Search {}

  private record Edge(DependenceNode to, @Nullable Edge next) {}

  /** How a chain that passes through here explains it; null if it is not worth a step. */
  private final @Nullable Supplier<List<Diagnostic.Step>> steps;

  private @Nullable Edge edges;
  private @Nullable Search search;
  private @Nullable DependenceNode previous;
  private DependenceNode source = this;

  DependenceNode(@Nullable Supplier<List<Diagnostic.Step>> steps) {
    this.steps = steps;
  }

  static DependenceNode explained(Location location, Supplier<String> description) {
    return new DependenceNode(() -> List.of(new Diagnostic.Step(description.get(), location)));
  }

  /** Records that {@code other} may differ if this does. */
  void affects(DependenceNode other) {
    edges = new Edge(other, edges);
  }

  /** Marks all that the sources affect, by shortest paths, and returns the token of that search. */
  static Search spread(List<DependenceNode> sources) {
    Search search = new Search();
    Deque<DependenceNode> pending = new ArrayDeque<>(sources);
    for (DependenceNode source : sources) source.reach(search, null, source);
    while (!pending.isEmpty()) {
      DependenceNode from = pending.removeFirst();
      for (Edge edge = from.edges; edge != null; edge = edge.next()) {
        if (edge.to().isReached(search)) continue;
        edge.to().reach(search, from.steps == null ? from.previous : from, from.source);
        pending.addLast(edge.to());
      }
    }
    return search;
  }

  private void reach(Search by, @Nullable DependenceNode through, DependenceNode from) {
    search = by;
    previous = through;
    source = from;
  }

  boolean isReached(Search by) {
    return search == by;
  }

  /** The explanation of the latest search, from its source to here. */
  List<Diagnostic.Step> chain() {
    Deque<Diagnostic.Step> chain = new ArrayDeque<>();
    DependenceNode node = this;
    for (; node != null && node != source && chain.size() <= CHAIN_LENGTH; node = node.previous) {
      node.prependTo(chain);
    }
    source.prependTo(chain);
    if (chain.size() <= CHAIN_LENGTH) return List.copyOf(chain);
    List<Diagnostic.Step> shortened = new ArrayList<>(chain);
    shortened.subList(1, shortened.size() - CHAIN_LENGTH + 2).clear();
    shortened.add(1, new Diagnostic.Step("(more steps follow)", Location.UNKNOWN));
    return shortened;
  }

  private void prependTo(Deque<Diagnostic.Step> chain) {
    if (steps != null) steps.get().reversed().forEach(chain::addFirst);
  }
}
