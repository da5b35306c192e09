package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.type.Types;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Prints a module for people to read. */
public final class TreePrinter {
  private final StringBuilder text = new StringBuilder();
  private final Map<JumpTarget, String> labels = new HashMap<>();
  private final Set<Type.Struct> structs = new LinkedHashSet<>();

  private TreePrinter() {}

  public static String of(ModuleTree tree) {
    TreePrinter dump = new TreePrinter();
    tree.specConstants.forEach(dump::specConstant);
    tree.globals.forEach(dump::global);
    tree.functions.forEach(dump::function);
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
    line(
        0,
        switch (node.payload(Payload.Specialization.class)) {
          case Payload.Promised promised -> "specialization " + typed(node);
          case Payload.Settable set ->
              "specialization(" + set.id() + ") " + typed(node) + " = " + set.byDefault();
          case Payload.Derived derived ->
              "specialization "
                  + typed(node)
                  + " = "
                  + derived.operator().label()
                  + " "
                  + list(node.args, 0, 2);
        });
  }

  private void global(Node node) {
    Payload.Global global = node.payload(Payload.Global.class);
    Slot binding = global.binding();
    String where = binding == null ? "" : "(" + binding.set() + ":" + binding.binding() + ")";
    String layout = global.layout() == null ? "" : " " + word(global.layout());
    String extra =
        switch (global) {
          case Payload.Located located ->
              " at "
                  + located.location()
                  + (located.interpolation() == Interpolation.SMOOTH
                      ? ""
                      : " " + word(located.interpolation()));
          case Payload.PushConstants block when block.start() > 0 -> " from byte " + block.start();
          case Payload.Descriptors array ->
              " times " + (array.count() == 0 ? "any" : array.count());
          case Payload.Private variable -> " = " + variable.initial();
          case Payload.Shared shared when shared.length() != null ->
              " of length " + shared.length();
          default -> "";
        };
    line(0, word(global.storage()) + where + layout + " " + typed(node) + extra);
  }

  private void function(FunctionTree function) {
    labels.clear();
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (Node parameter : function.parameters) {
      parameters.add(
          (parameter.operator.isRoot() ? word(parameter.storage()) + " " : "") + typed(parameter));
    }
    text.append('\n');
    if (function.entryPoint != null) {
      line(0, "entry " + function.name + " " + stageInterface(function.entryPoint) + " {");
    } else {
      line(
          0,
          "function "
              + function.name
              + parameters
              + (function.result == null ? "" : ": " + function.result)
              + " {");
    }
    for (Node variable : function.variables) {
      line(
          1,
          "variable "
              + typed(variable)
              + (variable.payload instanceof Payload.LocalArray array
                  ? " of length " + array.length()
                  : ""));
    }
    region(function.body, 1);
    line(0, "}");
  }

  private static String stageInterface(StageInterface entryPoint) {
    return switch (entryPoint) {
      case StageInterface.Compute kernel ->
          "workgroup(" + list(kernel.workgroupSize().toArray(Node.NONE), 0, 3) + ")";
      case StageInterface.Shader shader -> word(shader.stage());
    };
  }

  private void region(Region region, int depth) {
    for (Node node : region.nodes) {
      if (node.regions.length > 0) construct(node, depth);
      else line(depth, instruction(node) + (node.location.isKnown() ? "  ; " + node.location : ""));
    }
  }

  private void construct(Node node, int depth) {
    if (node.operator == Operator.IF) {
      boolean negated = node.regions[0].nodes.isEmpty();
      line(depth, (negated ? "unless " : "if ") + node.args[0] + " {");
      region(node.regions[negated ? 1 : 0], depth + 1);
      if (!negated) second("else", node, depth);
    } else {
      String label = "L" + node.index;
      labels.put(Objects.requireNonNull(node.end()), "break " + label);
      if (node.payload instanceof Payload.Loop loop) {
        labels.put(loop.nextPass(), "continue " + label);
      }
      line(
          depth,
          label
              + ": "
              + node.operator.label()
              + (node.operator == Operator.SWITCH ? " " + node.args[0] : "")
              + " {");
      if (node.operator == Operator.SWITCH) arms(node, depth + 1);
      else region(node.regions[0], depth + 1);
      if (node.operator == Operator.LOOP) second("continuing", node, depth);
    }
    line(depth, "}");
  }

  private void second(String keyword, Node node, int depth) {
    if (node.regions[1].nodes.isEmpty()) return;
    line(depth, "} " + keyword + " {");
    region(node.regions[1], depth + 1);
  }

  private void arms(Node node, int depth) {
    List<List<Long>> cases = node.payload(Payload.Switch.class).cases();
    for (int i = 0; i < node.regions.length; i++) {
      line(depth, i < cases.size() ? "case " + cases.get(i) + ":" : "default:");
      region(node.regions[i], depth + 1);
    }
  }

  private String instruction(Node node) {
    if (node.payload instanceof Payload.Exit exit) return String.valueOf(labels.get(exit.target()));
    StringBuilder line = new StringBuilder(node.result == null ? "" : typed(node) + " = ");
    line.append(mnemonic(node));
    StringJoiner operands = new StringJoiner(", ", " ", "").setEmptyValue("");
    int next = 0;
    for (int span :
        node.payload instanceof Payload.WithPaths paths
            ? paths.spans()
            : List.of(node.pathLength())) {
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

  private static String mnemonic(Node node) {
    String label = Node.label(node.operator, node.payload);
    return switch (node.payload) {
      case Payload.Contraction contraction
          when contraction == Payload.Contraction.FORBIDDEN && node.operator != Operator.CONVERT ->
          "exact " + label;
      case Payload.Call call -> label + " " + call.callee().name;
      case Payload.MatrixOrder order -> label + " " + word(order.toString());

      case Payload.SourceVariable variable -> label + " " + variable.name() + " =";
      case Payload.Swizzle swizzle -> label + " " + swizzle.components();
      case Payload.MemoryOrder order -> label + " " + word(order.scope() + " " + order.ordering());
      case Payload.Barrier barrier ->
          label
              + (node.operator == Operator.MEMORY_BARRIER ? " fence " : " wait ")
              + word(barrier.scope() + " " + barrier.ordering() + " " + barrier.memory());
      default -> label;
    };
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
