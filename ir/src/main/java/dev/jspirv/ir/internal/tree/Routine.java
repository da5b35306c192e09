package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Unroll;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A function or an entry point. */
public final class Routine {
  public final String name;
  public final @Nullable Type result;
  public final List<Node> parameters = new ArrayList<>();
  public final List<Node> variables = new ArrayList<>();
  public final Region body = new Region();

  /** The OpName, which for an entry point need not be the name that hosts call it by. */
  public String label;

  /** The three extents of an entry point's workgroup; empty for a function. */
  public Node[] workgroupSize = Node.NONE;

  /** One more than the highest index of a node. */
  public int size;

  /** Whether it, or anything it calls, waits for the workgroup. */
  public boolean hasBarrier;

  /** Whether it, or anything it calls, asks for the workgroup size. */
  public boolean usesWorkgroupSize;

  public Routine(String name, @Nullable Type result) {
    this.name = name;
    label = name;
    this.result = result;
  }

  public boolean isEntryPoint() {
    return workgroupSize.length > 0;
  }

  /** A node of this routine, in no region yet. */
  public Node node(Kind kind, @Nullable Type type, Location location, Node... args) {
    Node node = new Node(kind, type, args);
    node.index = size++;
    node.location = location;
    return node;
  }

  /** A block, loop or switch with fresh targets. */
  public Node construct(Kind kind, Location location, Node... args) {
    Node node = node(kind, null, location, args);
    node.target = new Target();
    if (kind == Kind.LOOP) {
      node.target.nextPass = new Target();
      node.detail = Unroll.AUTO;
    }
    return node;
  }

  public Node variable(Type type, @Nullable String name, Location location) {
    Node variable = node(Kind.VARIABLE, type, location);
    variable.name = name;
    variables.add(variable);
    return variable;
  }

  public Node load(Node variable, Location location) {
    Node load = node(Kind.LOAD, variable.type(), location, variable);
    load.span = 1;
    return load;
  }

  public Node store(Node variable, Node value, Location location) {
    Node store = node(Kind.STORE, null, location, variable, value);
    store.span = 1;
    return store;
  }

  public Node exit(Target target, Location location) {
    Node exit = node(Kind.EXIT, null, location);
    exit.target = target;
    return exit;
  }

  public Node branch(Node condition, Region then, Region otherwise, Location location) {
    Node branch = node(Kind.IF, null, location, condition);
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
