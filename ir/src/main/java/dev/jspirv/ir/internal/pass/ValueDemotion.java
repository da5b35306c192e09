package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Demotes to variables the values that structuring leaves in use outside their regions, such as
 * after the loop that defines them. It is LLVM's reg2mem for those values alone. Uses of trivial
 * phis are replaced on the way.
 */
public final class ValueDemotion {
  private final FunctionTree function;
  private final boolean[] visible;
  private final @Nullable Node[] carriers;
  private boolean anyCarried;

  private ValueDemotion(FunctionTree function) {
    this.function = function;
    visible = new boolean[function.size];
    carriers = new Node[function.size];
    for (Node parameter : function.parameters) visible[parameter.index] = true;
  }

  public static void demote(FunctionTree function) {
    ValueDemotion demotion = new ValueDemotion(function);
    demotion.reload(function.body);
    if (demotion.anyCarried) demotion.save(function.body);
  }

  private void reload(Region region) {
    List<Node> given = region.nodes;
    // Most regions stay as they are, so the list is copied only from the first change on.
    List<Node> result = given;
    for (int position = 0; position < given.size(); position++) {
      Node node = given.get(position);
      for (int i = 0; i < node.args.length; i++) {
        Node arg = node.args[i].resolve();
        if (arg.index >= 0 && arg.operator != Operator.VARIABLE && !visible[arg.index]) {
          if (result == given) result = new ArrayList<>(given.subList(0, position));
          arg = function.load(carrier(arg), node.location);
          result.add(arg);
        }
        if (node.args[i] != arg) node.args[i] = arg;
      }
      for (Region inner : node.regions) reload(inner);
      visible[node.index] = true;
      if (result != given) result.add(node);
    }
    for (Node node : given) visible[node.index] = false;
    region.nodes = result;
  }

  private Node carrier(Node value) {
    Node carrier = carriers[value.index];
    if (carrier == null) {
      carrier = function.variable(value.type(), value.name, value.location);
      carrier.payload = Payload.Local.CARRIER;
      carriers[value.index] = carrier;
      anyCarried = true;
    }
    return carrier;
  }

  private void save(Region region) {
    List<Node> given = region.nodes;
    List<Node> result = given;
    for (int position = 0; position < given.size(); position++) {
      Node node = given.get(position);
      Node carrier = node.index < carriers.length ? carriers[node.index] : null;
      if (carrier != null && result == given) result = new ArrayList<>(given.subList(0, position));
      if (result != given) result.add(node);
      if (carrier != null) result.add(function.store(carrier, node, node.location));
      for (Region inner : node.regions) save(inner);
    }
    region.nodes = result;
  }
}
