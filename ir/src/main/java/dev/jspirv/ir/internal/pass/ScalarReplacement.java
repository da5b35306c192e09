package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.type.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Scalar replacement of aggregates: gives each field and element of a variable a variable of its
 * own, where every access says which one it means. A vector or a matrix stays one variable, but is
 * loaded and stored whole. What results is fit for {@link VariablePromotion}.
 */
final class ScalarReplacement extends FunctionRewriter {
  private static final int LONGEST_ARRAY = 64;

  /**
   * An aggregate that is only ever copied whole is still split if it has at most so many scalars.
   */
  private static final int MOST_COPIED_PARTS = 16;

  /** A variable, or a part of one, and how it is used. */
  private static final class Part {
    final Node whole;
    final Type type;
    final @Nullable String name;
    final Map<Integer, Part> parts = new HashMap<>();

    /** Whether it must lie in one piece of memory: it is indexed at run time, or passed on. */
    boolean isPinned;

    @Nullable Node variable;

    Part(Node whole, Type type, @Nullable String name) {
      this.whole = whole;
      this.type = type;
      this.name = name;
    }

    Part at(int position) {
      return parts.computeIfAbsent(
          position, unused -> new Part(whole, Types.part(type, position), nameOf(position)));
    }

    private @Nullable String nameOf(int position) {
      if (name == null) return null;
      String part =
          type instanceof Type.Struct struct
              ? name + "." + struct.fields().get(position).name()
              : name + "[" + position + "]";
      return part.length() > Limits.TEXT_BYTES / 3 ? null : part;
    }

    boolean canSplit() {
      return !isPinned
          && (type instanceof Type.Struct
              || (type instanceof Type.Array array && array.length() <= LONGEST_ARRAY));
    }

    boolean isSplit() {
      return canSplit()
          && (!parts.isEmpty() || leaves(type, MOST_COPIED_PARTS) <= MOST_COPIED_PARTS);
    }
  }

  private final Map<Node, Part> variables = new HashMap<>();

  ScalarReplacement(FunctionTree source, Map<FunctionTree, FunctionTree> callees) {
    super(source, callees);
    for (Node variable : source.variables) {
      if (variable.payload == Payload.Local.PLAIN
          && Types.isComposite(variable.type())
          && !source.isDecorated(variable)) {
        variables.put(variable, new Part(variable, variable.type(), variable.name));
      }
    }
    if (!variables.isEmpty()) source.forEach(this::survey);
  }

  /** How many variables a type splits into, counting no further than just past {@code most}. */
  private static int leaves(Type type, int most) {
    if (!(type instanceof Type.Struct || type instanceof Type.Array)) return 1;
    int leaves = 0;
    for (int i = 0; i < Types.count(type) && leaves <= most; i++) {
      leaves += leaves(Types.part(type, i), most - leaves);
    }
    return leaves;
  }

  private static boolean isMove(Node node) {
    return node.operator == Operator.LOAD || node.operator == Operator.STORE;
  }

  private void survey(Node node) {
    for (int i = 0; i < node.args.length; i++) {
      Part part = variables.get(node.args[i]);
      if (part == null) continue;
      int end = i + node.pathLengthAt(i);
      int next = i + 1;
      while (next < end && part.canSplit() && ConstantNodes.picks(node.args[next], part.type)) {
        part = part.at((int) node.args[next++].bits());
      }
      part.isPinned |=
          !isMove(node) || (next < end && !staysInRegisters(part.type, node.args, next, end));
    }
  }

  /** Whether the indices into a value need no memory: only a vector can be indexed at run time. */
  private static boolean staysInRegisters(Type type, Node[] path, int from, int to) {
    return type instanceof Type.Vector
        || (from < to && type instanceof Type.Matrix && ConstantNodes.picks(path[from], type));
  }

  @Override
  void visit(Node node, Region out) {
    if (isMove(node) && variables.containsKey(node.args[0])) {
      move(node, out);
      return;
    }
    List<Node> args = new ArrayList<>(node.args.length);
    List<Integer> spans = new ArrayList<>();
    for (int i = 0; i < node.args.length; i += node.pathLengthAt(i)) {
      int before = args.size();
      Access access = variables.containsKey(node.args[i]) ? access(node, i) : null;
      if (access == null) {
        for (int j = i; j < i + node.pathLengthAt(i); j++) args.add(value(node.args[j]));
      } else {
        args.add(variableOf(access.part()));
        args.addAll(access.indices());
      }
      spans.add(args.size() - before);
    }
    Node kept = keep(node, args.toArray(Node.NONE), out);
    if (kept.payload instanceof Payload.WithPaths paths) kept.payload = paths.withSpans(spans);
  }

  /** The part that a path reaches by splitting, and the indices that go on inside it. */
  private record Access(Part part, List<Node> indices) {}

  private Access access(Node node, int root) {
    Part part = Objects.requireNonNull(variables.get(node.args[root]));
    int end = root + node.pathLengthAt(root);
    int next = root + 1;
    while (next < end && part.isSplit()) part = part.at((int) node.args[next++].bits());
    List<Node> indices = new ArrayList<>();
    while (next < end) indices.add(value(node.args[next++]));
    return new Access(part, indices);
  }

  private void move(Node node, Region out) {
    Access access = access(node, 0);
    Part part = access.part();
    Moves moves = new Moves(out, node.location);
    if (!access.indices().isEmpty() && part.isPinned) {
      List<Node> args = new ArrayList<>(List.of(variableOf(part)));
      args.addAll(access.indices());
      if (node.operator == Operator.STORE) args.add(value(node.last()));
      keep(node, args.toArray(Node.NONE), out);
    } else if (node.operator == Operator.LOAD) {
      Node loaded = moves.load(part);
      for (Node index : access.indices()) loaded = moves.extract(loaded, index);
      if (loaded.index >= 0 && loaded.name == null) loaded.name = node.name;
      bind(node, loaded);
    } else if (access.indices().isEmpty()) {
      moves.store(part, value(node.last()));
    } else {
      moves.store(part, moves.insert(moves.load(part), access.indices(), value(node.last())));
    }
  }

  private Node variableOf(Part part) {
    if (part.variable == null) {
      part.variable = result.variable(part.type, part.name, part.whole.location);
    }
    return part.variable;
  }

  /** Writes the nodes that stand for one load or store. */
  private final class Moves {
    private final Region out;
    private final Location location;

    Moves(Region out, Location location) {
      this.out = out;
      this.location = location;
    }

    Node load(Part part) {
      if (!part.isSplit()) return add(result.load(variableOf(part), location));
      Node[] parts = new Node[Types.count(part.type)];
      for (int i = 0; i < parts.length; i++) parts[i] = load(part.at(i));
      return add(result.node(Operator.CONSTRUCT, Payload.None.NONE, part.type, location, parts));
    }

    void store(Part part, Node value) {
      if (!part.isSplit()) {
        add(result.store(variableOf(part), value, location));
        return;
      }
      for (int i = 0; i < Types.count(part.type); i++) {
        store(part.at(i), extract(value, ConstantNodes.index(i)));
      }
    }

    Node extract(Node composite, Node index) {
      Node known = ConstantFolder.extracted(composite, index);
      if (known != null) return known;
      Type part = Types.part(composite.type(), index.bits());
      return add(
          result.node(Operator.EXTRACT, Payload.None.NONE, part, location, composite, index));
    }

    Node insert(Node composite, List<Node> indices, Node value) {
      Node index = indices.getFirst();
      Node part =
          indices.size() == 1
              ? value
              : insert(extract(composite, index), indices.subList(1, indices.size()), value);
      return add(
          result.node(
              Operator.INSERT,
              Payload.None.NONE,
              composite.type(),
              location,
              composite,
              index,
              part));
    }

    private Node add(Node node) {
      out.nodes.add(node);
      return node;
    }
  }
}
