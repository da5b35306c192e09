package dev.jspirv.ir.internal.flow;

import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * After structuring, a value may be used outside its region, as after the loop that defines it.
 * Each such value is carried in a variable. Redundant block parameters are replaced on the way.
 */
public final class ScopeRepair {
  private final Routine routine;
  private final boolean[] visible;
  private final @Nullable Node[] carriers;
  private boolean anyCarried;

  private ScopeRepair(Routine routine) {
    this.routine = routine;
    visible = new boolean[routine.size];
    carriers = new Node[routine.size];
    for (Node parameter : routine.parameters) visible[parameter.index] = true;
  }

  public static void repair(Routine routine) {
    ScopeRepair repair = new ScopeRepair(routine);
    repair.reload(routine.body);
    if (repair.anyCarried) repair.save(routine.body);
  }

  private void reload(Region region) {
    List<Node> given = region.nodes;
    List<Node> result = new ArrayList<>(given.size());
    for (Node node : given) {
      for (int i = 0; i < node.args.length; i++) {
        Node arg = node.args[i].resolve();
        if (arg.index >= 0 && arg.kind != Kind.VARIABLE && !visible[arg.index]) {
          arg = routine.load(carrier(arg), node.location);
          result.add(arg);
        }
        node.args[i] = arg;
      }
      for (Region inner : node.regions) reload(inner);
      visible[node.index] = true;
      result.add(node);
    }
    for (Node node : given) visible[node.index] = false;
    region.nodes = result;
  }

  private Node carrier(Node value) {
    Node carrier = carriers[value.index];
    if (carrier == null) {
      carrier = routine.variable(value.type(), value.name, value.location);
      carriers[value.index] = carrier;
      anyCarried = true;
    }
    return carrier;
  }

  private void save(Region region) {
    List<Node> result = new ArrayList<>(region.nodes.size());
    for (Node node : region.nodes) {
      result.add(node);
      Node carrier = node.index < carriers.length ? carriers[node.index] : null;
      if (carrier != null) result.add(routine.store(carrier, node, node.location));
      for (Region inner : node.regions) save(inner);
    }
    region.nodes = result;
  }
}
