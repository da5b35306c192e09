package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.type.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects the arms of one structured switch. */
public final class SwitchBuilder {
  private final Cursor cursor;
  private final Node node;
  private final Region outer;
  private final List<Region> arms = new ArrayList<>();
  private final List<List<Long>> values = new ArrayList<>();
  private final Set<Long> seen = new HashSet<>();
  private @Nullable Region otherwise;

  private SwitchBuilder(Cursor cursor, Node selector) {
    this.cursor = cursor;
    outer = cursor.region;
    node =
        cursor.function.node(
            Operator.SWITCH,
            new Payload.Switch(new JumpTarget(), values),
            null,
            cursor.location,
            selector);
  }

  public static void build(Cursor cursor, Node selector, Consumer<SwitchBuilder> body) {
    requireSelector(cursor, selector);
    SwitchBuilder built = new SwitchBuilder(cursor, selector);
    int before = cursor.region.nodes.size();
    body.accept(built);
    if (cursor.region.nodes.size() != before || cursor.hasEnded()) {
      throw cursor.refuse("switch: " + Advice.INSIDE_ARMS);
    }
    built.arms.add(built.otherwise == null ? new Region() : built.otherwise);
    built.node.regions = built.arms.toArray(new Region[0]);

    cursor.region.nodes.add(built.node);
  }

  static void requireSelector(Cursor cursor, Node selector) {
    if (!Types.isInteger(selector.type())) {
      throw cursor.expected("switch", "an integer", selector.type());
    }
    cursor.requireOpen();
    cursor.use(selector);
  }

  /** The bits of a case, which must be new. */
  static long caseBits(Cursor cursor, Node selector, long value, Set<Long> seen) {
    long bits = cursor.builder.integer(Types.component(selector.type()), value).bits();
    if (!seen.add(bits)) throw cursor.expected("switch", "distinct cases", value + " twice");
    Limits.require(seen.size(), Limits.SWITCH_CASES, "cases in a switch", cursor.location);
    return bits;
  }

  public Node node() {
    return node;
  }

  public void add(long[] cases, Runnable body) {
    if (cases.length == 0) throw cursor.expected("switch arm", "at least one value", "none");
    List<Long> bits =
        Arrays.stream(cases)
            .mapToObj(value -> caseBits(cursor, node.args[0], value, seen))
            .toList();
    arms.add(arm(body));
    values.add(bits);
  }

  public void otherwise(Runnable body) {
    if (otherwise != null) throw cursor.expected("switch", "one default arm", "two");
    otherwise = arm(body);
  }

  private Region arm(Runnable body) {
    if (node.regions.length > 0 || cursor.builder.cursor().region != outer) {
      throw cursor.refuse("an arm must be added directly inside its switchOn");
    }
    return ControlBuilder.inside(cursor, node, body);
  }
}
