package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays out the IR's basic blocks. A block's parameters are known only once all the edges into it
 * are, so a block that has been left gets its branch later, when its targets exist.
 */
public final class Flow {
  /** One edge of a block that has been left. */
  public static final class Exit {
    private final Fork fork;
    private final int index;

    private Exit(Fork fork, int index) {
      this.fork = fork;
      this.index = index;
    }
  }

  private static final class Fork {
    private final Graph.Block block;
    private final Graph.Edge[] edges;
    private final Consumer<Graph.Edge[]> end;
    private int missing;
    private List<ClassInfo> initialised = List.of();

    Fork(Graph.Block block, int count, Consumer<Graph.Edge[]> end) {
      this.block = block;
      this.edges = new Graph.Edge[count];
      this.end = end;
      this.missing = count;
    }
  }

  private final Graph graph;
  private final Runnable payForBlock;
  private final Graph.Block prologue;
  private final Graph.Block first;
  private Graph.Block latest;
  private boolean extendable = true;
  private int openExits;
  private int forks;
  private List<ClassInfo> initialised = List.of();

  Flow(Graph graph, Runnable payForBlock) {
    this.payForBlock = payForBlock;
    this.graph = graph;
    prologue = graph.current();
    first = graph.block("body");
    latest = first;
    graph.begin(first);
  }

  /** Builds something at the start of the kernel, where all code can use it. */
  public <T> T inPrologue(Supplier<T> build) {
    Graph.Block interrupted = graph.current();
    graph.begin(prologue);
    try {
      return build.get();
    } finally {
      graph.begin(interrupted);
    }
  }

  public Graph graph() {
    return graph;
  }

  /**
   * Goes on in the first block of a routine, all of whose callers have initialised some classes.
   */
  public void beginRoutine(Graph.Block block, List<ClassInfo> certain) {
    initialised = certain;
    begin(block);
  }

  public void finish() {
    graph.begin(prologue);
    graph.jump(first);
  }

  public Exit leave() {
    return new Exit(fork(1, edges -> graph.jump(edges[0])), 0);
  }

  /** Leaves by a branch: the exit for true, then that for false. */
  public List<Exit> branch(Value condition) {
    Fork fork = fork(2, edges -> graph.branch(condition, edges[0], edges[1]));
    return List.of(new Exit(fork, 0), new Exit(fork, 1));
  }

  /** Leaves by a switch. Each key maps to the index of an exit; other values take exit 0. */
  public List<Exit> switchOn(Value selector, Map<Integer, Integer> exitsByKey, int count) {
    Fork fork =
        fork(
            count,
            edges -> {
              Map<Long, Graph.Edge> cases = new HashMap<>();
              exitsByKey.forEach((key, exit) -> cases.put((long) key, edges[exit]));
              graph.switchOn(selector, cases, edges[0]);
            });
    return IntStream.range(0, count).mapToObj(index -> new Exit(fork, index)).toList();
  }

  private Fork fork(int count, Consumer<Graph.Edge[]> end) {
    Fork fork = new Fork(graph.current(), count, end);
    fork.initialised = initialised;
    openExits += count;
    forks++;
    return fork;
  }

  /** The classes that every path to the current block has initialised, in order. */
  public List<ClassInfo> initialised() {
    return initialised;
  }

  public void noteInitialised(ClassInfo type) {
    initialised = Stream.concat(initialised.stream(), Stream.of(type)).toList();
  }

  /** Goes on in the block where some edges meet. */
  public void beginJoin(Graph.Block block, List<Exit> exits) {
    initialised = exits.getFirst().fork.initialised;
    for (Exit exit : exits) {
      if (!initialised.equals(exit.fork.initialised)) {
        initialised = initialised.stream().filter(exit.fork.initialised::contains).toList();
      }
    }
    begin(block);
  }

  public void connect(Exit exit, Graph.Edge edge) {
    Fork fork = exit.fork;
    fork.edges[exit.index] = edge;
    openExits--;
    if (--fork.missing > 0) return;
    graph.begin(fork.block);
    fork.end.accept(fork.edges);
  }

  /** Goes on from one exit alone, in the block that it left if that keeps the order of the code. */
  public void resume(Exit exit) {
    initialised = exit.fork.initialised;
    if (extendable && exit.fork.edges.length == 1 && exit.fork.block.equals(latest)) {
      graph.begin(latest);
      openExits--;
    } else {
      Graph.Block block = newBlock();
      connect(exit, block.with());
      begin(block);
    }
  }

  /** How many blocks have been left so far. */
  int forks() {
    return forks;
  }

  /**
   * Whether no path has branched off and is yet to come back, other than to a fault or round a
   * loop.
   */
  boolean isOnEveryPath() {
    return openExits == 0;
  }

  public Graph.Block newBlock() {
    payForBlock.run();
    return graph.block("block");
  }

  /** Goes on in a new block. */
  public void begin(Graph.Block block) {
    graph.begin(block);
    latest = block;
    extendable = true;
  }

  /** Ends a loop; with {@code extend}, after the latest block and not just its last back edge. */
  public void endLoop(Graph.Block header, boolean extend) {
    if (extend) header.extendLoopTo(latest);
    extendable = false;
  }
}
