package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Prints a module for people to read. */
public final class Dump {
  private final StringBuilder text = new StringBuilder();
  private final Map<Target, String> labels = new HashMap<>();
  private final Set<Type.Struct> structs = new LinkedHashSet<>();

  private Dump() {}

  public static String of(Unit unit) {
    Dump dump = new Dump();
    unit.specConstants.forEach(dump::specConstant);
    unit.globals.forEach(dump::global);
    unit.routines.forEach(dump::routine);
    StringBuilder head = new StringBuilder();
    for (Type.Struct struct : dump.structs) {
      String fields =
          struct.fields().stream()
              .map(field -> field.name() + ": " + field.type())
              .collect(Collectors.joining(", "));
      head.append(struct).append(" { ").append(fields).append(" }\n");
    }
    return head.append(dump.text).toString();
  }

  private void specConstant(Node node) {
    Specialization spec = node.detail(Specialization.class);
    if (spec.operation() == null) {
      line(0, "specialization(" + spec.id() + ") " + typed(node) + " = " + spec.byDefault());
    } else {
      line(
          0,
          "specialization "
              + typed(node)
              + " = "
              + word(spec.operation())
              + " "
              + list(node.args, 0, 2));
    }
  }

  private void global(Node node) {
    Global global = node.detail(Global.class);
    Slot binding = global.binding();
    String where = binding == null ? "" : "(" + binding.set() + ":" + binding.binding() + ")";
    String layout = global.layout() == null ? "" : " " + word(global.layout());
    String extra =
        global.extra() == null
            ? ""
            : (global.storage() == Storage.PRIVATE ? " = " : " of length ") + global.extra();
    line(0, word(global.storage()) + where + layout + " " + typed(node) + extra);
  }

  private void routine(Routine routine) {
    labels.clear();
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (Node parameter : routine.parameters) {
      parameters.add(
          (parameter.kind.isRoot() ? word(parameter.storage()) + " " : "") + typed(parameter));
    }
    text.append('\n');
    if (routine.isEntryPoint()) {
      line(0, "entry " + routine.name + " workgroup(" + list(routine.workgroupSize, 0, 3) + ") {");
    } else {
      line(
          0,
          "function "
              + routine.name
              + parameters
              + (routine.result == null ? "" : ": " + routine.result)
              + " {");
    }
    for (Node variable : routine.variables) line(1, "variable " + typed(variable));
    region(routine.body, 1);
    line(0, "}");
  }

  private void region(Region region, int depth) {
    for (Node node : region.nodes) {
      if (node.regions.length > 0) construct(node, depth);
      else line(depth, instruction(node) + (node.location.isKnown() ? "  ; " + node.location : ""));
    }
  }

  private void construct(Node node, int depth) {
    if (node.kind == Kind.IF) {
      boolean negated = node.regions[0].nodes.isEmpty();
      line(depth, (negated ? "unless " : "if ") + node.args[0] + " {");
      region(node.regions[negated ? 1 : 0], depth + 1);
      if (!negated) second("else", node, depth);
    } else {
      String label = "L" + node.index;
      labels.put(node.target(), "break " + label);
      if (node.kind == Kind.LOOP) labels.put(node.nextPass(), "continue " + label);
      line(
          depth,
          label
              + ": "
              + word(node.kind)
              + (node.kind == Kind.SWITCH ? " " + node.args[0] : "")
              + " {");
      if (node.kind == Kind.SWITCH) arms(node, depth + 1);
      else region(node.regions[0], depth + 1);
      if (node.kind == Kind.LOOP) second("continuing", node, depth);
    }
    line(depth, "}");
  }

  private void second(String keyword, Node node, int depth) {
    if (node.regions[1].nodes.isEmpty()) return;
    line(depth, "} " + keyword + " {");
    region(node.regions[1], depth + 1);
  }

  private void arms(Node node, int depth) {
    long[][] values = node.detail(long[][].class);
    for (int i = 0; i < node.regions.length; i++) {
      line(depth, i < values.length ? "case " + Arrays.toString(values[i]) + ":" : "default:");
      region(node.regions[i], depth + 1);
    }
  }

  private String instruction(Node node) {
    if (node.kind == Kind.EXIT) return String.valueOf(labels.get(node.target()));
    StringBuilder line = new StringBuilder(node.result == null ? "" : typed(node) + " = ");
    if (node.kind == Kind.OPERATION) {
      line.append(node.bits == 0 ? "" : "exact ").append(word(node.detail(Operation.class)));
    } else if (node.detail instanceof Call call) {
      line.append("call ").append(call.callee().name);
    } else if (node.detail instanceof int[] components) {
      line.append("swizzle ").append(Arrays.toString(components));
    } else {
      line.append(word(node.kind)).append(node.detail == null ? "" : " " + word(node.detail));
    }
    StringJoiner operands = new StringJoiner(", ", " ", "").setEmptyValue("");
    int next = 0;
    for (int span : node.detail instanceof Call call ? call.spans() : List.of(node.span)) {
      if (span > 0) {
        operands.add(
            node.args[next]
                + (span == 1 ? "" : "[" + list(node.args, next + 1, next + span) + "]"));
      }
      next += span;
    }
    if (next < node.args.length) operands.add(list(node.args, next, node.args.length));
    return line.append(operands).toString();
  }

  private static String list(Node[] nodes, int from, int to) {
    return Arrays.stream(nodes, from, to).map(Node::toString).collect(Collectors.joining(", "));
  }

  private String typed(Node node) {
    collectStructs(node.type());
    return node + ": " + node.type();
  }

  private void collectStructs(Type type) {
    if (type instanceof Type.Struct struct) {
      if (structs.contains(struct)) return;
      struct.fields().forEach(field -> collectStructs(field.type()));
      structs.add(struct);
    } else if (Types.isComposite(type)) {
      collectStructs(Types.part(type, 0));
    }
  }

  private static String word(Object name) {
    return name.toString().toLowerCase(Locale.ROOT);
  }

  private void line(int depth, String line) {
    text.repeat("  ", depth).append(line).append('\n');
  }
}
