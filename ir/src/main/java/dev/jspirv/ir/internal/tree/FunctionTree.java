package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A function or an entry point: a tree of regions and nodes. */
public final class FunctionTree {
  public final String name;
  public final @Nullable Type result;
  public final List<Node> parameters = new ArrayList<>();
  public final List<Node> variables = new ArrayList<>();
  public final Region body = new Region();

  /** The OpName, which for an entry point need not be the name that hosts call it by. */
  public String label;

  /** Null for a function that only others call. */
  public final @Nullable StageInterface entryPoint;

  /** For a function that others call: the stages that allow all that it and its callees do. */
  public Set<Stage> stages = Stage.ALL;

  /** One more than the highest index of a node. */
  public int size;

  /** Whether it, or anything it calls, needs all invocations to come together. */
  public boolean hasBarrier;

  /** Whether it, or anything it calls, asks for the workgroup size. */
  public boolean usesWorkgroupSize;

  /** Whether its variables were promoted, so that those which stand for phis become OpPhi. */
  public boolean isPromoted;

  /** The raw decorations of its results and variables; nearly always none. */
  private Map<Node, List<RawDeclarations.Declaration>> decorations = Map.of();

  public FunctionTree(String name, @Nullable Type result, @Nullable StageInterface entryPoint) {
    this.entryPoint = entryPoint;
    this.name = name;
    label = name;
    this.result = result;
  }

  /** The same function with no nodes, for a pass to fill. */
  public FunctionTree emptyCopy() {
    FunctionTree copy = new FunctionTree(name, result, entryPoint);
    copy.label = label;
    copy.stages = stages;
    copy.isPromoted = isPromoted;
    copy.hasBarrier = hasBarrier;
    copy.usesWorkgroupSize = usesWorkgroupSize;
    return copy;
  }

  public List<RawDeclarations.Declaration> decorationsOf(Node node) {
    return decorations.isEmpty() ? List.of() : decorations.getOrDefault(node, List.of());
  }

  public boolean isDecorated(Node node) {
    return !decorations.isEmpty() && decorations.containsKey(node);
  }

  public void decorate(Node node, List<RawDeclarations.Declaration> more) {
    if (decorations.isEmpty()) decorations = new HashMap<>();
    decorations.computeIfAbsent(node, unused -> new ArrayList<>()).addAll(more);
  }

  public boolean isEntryPoint() {
    return entryPoint != null;
  }

  /** A node of this function, in no region yet. */
  public Node node(
      Operator operator, Payload payload, @Nullable Type type, Location location, Node... args) {
    Node node = new Node(operator, payload, type, args);
    node.index = size++;
    node.location = location;
    return node;
  }

  public Node block(JumpTarget end, Location location) {
    return node(Operator.BLOCK, new Payload.Block(end), null, location);
  }

  public Node variable(Type type, @Nullable String name, Location location) {
    Node variable = node(Operator.VARIABLE, Payload.Local.PLAIN, type, location);
    variable.name = name;
    variables.add(variable);
    return variable;
  }

  public Node load(Node variable, Location location) {
    return node(Operator.LOAD, Payload.None.NONE, variable.type(), location, variable);
  }

  public Node store(Node variable, Node value, Location location) {
    return node(Operator.STORE, Payload.None.NONE, null, location, variable, value);
  }

  public Node exit(JumpTarget target, Location location) {
    return node(Operator.EXIT, new Payload.Exit(target), null, location);
  }

  public Node branch(Node condition, Region then, Region otherwise, Location location) {
    Node branch = node(Operator.IF, Payload.None.NONE, null, location, condition);
    branch.regions = new Region[] {then, otherwise};
    return branch;
  }

  /** Visits every node, a construct before what is inside it. */
  public void forEach(Consumer<Node> visitor) {
    visit(body, visitor);
  }

  private static void visit(Region region, Consumer<Node> visitor) {
    for (Node node : region.nodes) {
      visitor.accept(node);
      for (Region inner : node.regions) visit(inner, visitor);
    }
  }
}
