package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.structure.BasicBlock;
import dev.jspirv.ir.internal.structure.ControlEdge;
import dev.jspirv.ir.internal.structure.DominatorTree;
import dev.jspirv.ir.internal.structure.Outliner;
import dev.jspirv.ir.internal.structure.SsaBuilder;
import dev.jspirv.ir.internal.structure.Structurizer;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects basic blocks, checking each branch as it is made. */
public final class GraphBuilder {
  private record Use(Node value, BasicBlock definer, BasicBlock user, Location location) {}

  private final Cursor cursor;

  private final BasicBlock entry;
  private final List<Use> uses = new ArrayList<>();
  private final RoutineBuilder routines;
  private final VariableScopes scopes = new VariableScopes();
  private @Nullable SsaBuilder variables;
  private BasicBlock current;
  private int begun;
  private int barriers;
  private boolean open = true;

  private GraphBuilder(Cursor cursor) {
    this.cursor = cursor;
    entry = block("entry", List.of());
    current = entry;
    barriers = cursor.barriers;
    routines = new RoutineBuilder(cursor, this, entry);
  }

  public RoutineBuilder routines() {
    return routines;
  }

  public static void build(Cursor cursor, Consumer<GraphBuilder> blocks) {
    Location start = cursor.location;
    GraphBuilder graph = new GraphBuilder(cursor);
    cursor.nest(
        () -> {
          try {
            graph.enter(graph.entry);
            blocks.accept(graph);
            graph.enter(graph.current);
          } finally {
            graph.open = false;
          }
        });
    DominatorTree dominators = DominatorTree.of(graph.entry);
    List<Outliner.Procedure> called = graph.routines.calledFrom(dominators);
    graph.requireDominated();
    if (graph.variables != null) {
      graph.scopes.require(graph.routines.owners());
      graph.variables.seal();
    }
    cursor.hasGraph = true;
    Structurizer.structure(
        cursor.function, graph.routines.remove(dominators, called), cursor.region);
    cursor.end(cursor.function.node(Operator.UNREACHABLE, Payload.None.NONE, null, start));
  }

  private void requireDominated() {
    for (Use use : uses) {
      if (use.user().isReached()
          && !(use.definer().isReached() && use.definer().dominates(use.user()))) {
        String message =
            Cursor.describe(use.value())
                + " is defined in block "
                + use.definer()
                + " and used in block "
                + use.user()
                + ", which can be reached without passing through "
                + use.definer()
                + ": "
                + Advice.BLOCK_ARGUMENT;
        throw Refusals.of(Diagnostic.Kind.MISUSE, message, use.location());
      }
    }
  }

  public BasicBlock block(String name, List<? extends Type> parameters) {
    requireOpen();
    BasicBlock block = new BasicBlock(name, cursor.newRegion());
    block.owner = this;
    block.location = cursor.location;
    block.body.visibility = value -> noteUse(block, value);
    for (Type type : parameters) addParameter(block, type);
    return block;
  }

  /** Dominance is known only once the graph is whole, so a use in another block is checked then. */
  private boolean noteUse(BasicBlock definer, Node value) {
    if (open && definer != current && definer != entry && definer.lastUser != current) {
      definer.lastUser = current;
      uses.add(new Use(value, definer, current, cursor.location));
    }
    return open;
  }

  public Node addParameter(BasicBlock block, Type type) {
    requireOwned(block);
    if (block == entry || block.isTargeted) {
      throw cursor.refuse(
          "block " + block + " is already entered, and cannot take another parameter");
    }
    Node parameter =
        cursor.function.node(
            Operator.BLOCK_PARAMETER,
            Payload.None.NONE,
            cursor.builder.sized("block parameter", type),
            cursor.location);
    parameter.scope = block.body;
    block.parameters.add(parameter);
    return parameter;
  }

  public Node parameter(BasicBlock block, int position) {
    if (position < 0 || position >= block.parameters.size()) {
      throw cursor.expected(
          "parameter of block " + block, "a position below " + block.parameters.size(), position);
    }
    return block.parameters.get(position);
  }

  public SsaBuilder.Definitions variable(String name, Type type) {
    requireOpen();
    return new SsaBuilder.Definitions(
        Limits.requireText("name", name), cursor.builder.sized("variable " + name, type));
  }

  public Node read(SsaBuilder.Definitions variable) {
    requireOpen();
    scopes.note(variable, current, false, cursor.location);
    return variables().read(variable, current);
  }

  public void write(SsaBuilder.Definitions variable, Node value) {
    requireOpen();
    if (cursor.builder.cursor().region != current.body) {
      throw cursor.refuse(
          "'"
              + variable.name
              + "' can be set only directly inside a block of its graph: "
              + Advice.CODE_VARIABLE);
    }
    cursor.requireOpen();
    cursor.requireType("variable " + variable.name, variable.type, value);
    cursor.use(value);
    scopes.note(variable, current, true, cursor.location);
    variables().write(variable, current, value);
  }

  private SsaBuilder variables() {
    if (variables == null) variables = new SsaBuilder(cursor.function, entry);
    return variables;
  }

  public BasicBlock current() {
    return current;
  }

  public void begin(BasicBlock block) {
    requireOwned(block);
    requireTopLevel();
    enter(block);
  }

  private void enter(BasicBlock block) {
    current.hasBarrier |= cursor.barriers != barriers;
    barriers = cursor.barriers;
    if (block.position < 0) block.position = begun++;
    current = block;
    cursor.region = block.body;
    cursor.branched = !block.edges.isEmpty();
  }

  public void jump(ControlEdge edge) {
    end(null, List.of(edge));
  }

  public void branch(Node condition, ControlEdge ifTrue, ControlEdge ifFalse) {
    cursor.requireType("condition", Type.BOOL, condition);
    end(condition, List.of(ifTrue, ifFalse));
  }

  /** Cases that go the same way share one edge; the default's comes last. */
  public void switchOn(Node selector, Map<Long, ControlEdge> cases, ControlEdge otherwise) {
    SwitchBuilder.requireSelector(cursor, selector);
    Set<Long> seen = new HashSet<>();
    Map<BasicBlock, ControlEdge> latest = new HashMap<>();
    List<ControlEdge> edges = new ArrayList<>();
    cases.forEach(
        (value, edge) -> {
          long bits = SwitchBuilder.caseBits(cursor, selector, value, seen);
          if (edge.isLike(otherwise)) return;
          ControlEdge shared = latest.get(edge.target);
          if (shared == null || !shared.isLike(edge)) {
            shared = edge;
            shared.cases = new ArrayList<>();
            latest.put(edge.target, edge);
            edges.add(edge);
          }
          shared.cases.add(bits);
        });
    edges.add(otherwise);
    end(edges.size() == 1 ? null : selector, edges);
  }

  private void end(@Nullable Node selector, List<ControlEdge> edges) {
    requireTopLevel();
    cursor.requireOpen();
    if (selector != null) cursor.use(selector);
    for (ControlEdge edge : edges) check(edge);
    for (ControlEdge edge : edges) edge.target.isTargeted = true;
    current.selector = selector;
    current.edges = edges;
    current.location = cursor.location;
    cursor.branched = true;
  }

  private void check(ControlEdge edge) {
    BasicBlock target = edge.target;
    requireOwned(target);
    if (target == entry) {
      throw cursor.refuse("nothing can branch to the entry block: " + Advice.OWN_BLOCK);
    }
    if (edge.args.length != target.parameters.size()) {
      throw cursor.expected(
          "branch to " + target, target.parameters.size() + " arguments", edge.args.length);
    }
    for (int i = 0; i < edge.args.length; i++) {
      Type wanted = target.parameters.get(i).type();
      if (!wanted.equals(edge.args[i].type())) {
        throw cursor.expected("argument " + i + " of block " + target, wanted, edge.args[i].type());
      }
      cursor.use(edge.args[i]);
    }
  }

  void requireOpen() {
    if (!open) throw cursor.refuse("this graph is finished");
  }

  private void requireOwned(BasicBlock block) {
    requireOpen();
    if (block.owner != this) throw cursor.refuse("block " + block + " belongs to another graph");
  }

  void requireTopLevel() {
    requireOpen();
    if (cursor.builder.cursor().region != current.body) {
      throw cursor.refuse(
          "a block can be begun or ended only directly inside its graph, not in a nested region");
    }
  }
}
