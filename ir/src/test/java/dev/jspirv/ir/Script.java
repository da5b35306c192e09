package dev.jspirv.ir;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Builds a graph from lines such as {@code "test: barrier > body, exit ?u"}: a block's name, its
 * actions, and its successors. A branch is on a uniform value with {@code ?u}, else on a divergent
 * one; three or more successors make a switch. A block stores its name's first letter to a buffer.
 */
final class Script {
  final IrModule module = new IrModule();
  private final Pointer out = module.buffer("out", Type.I32);
  private final Pointer uniform = module.pushConstants("uniform", Type.U32);

  Script(String... lines) {
    module.entryPoint(
        "main",
        64,
        1,
        1,
        k ->
            k.graph(
                g -> {
                  Map<String, Graph.Block> blocks = new HashMap<>();
                  for (String line : lines) blocks.put(name(line), g.block(name(line)));
                  g.jump(blocks.get(name(lines[0])));
                  for (int i = 0; i < lines.length; i++) {
                    g.begin(blocks.get(name(lines[i])));
                    fill(k.at(Location.of("script", i + 1)), g, lines[i], blocks);
                  }
                }));
  }

  private static String name(String line) {
    return line.substring(0, line.indexOf(':'));
  }

  private void fill(Code k, Graph g, String line, Map<String, Graph.Block> blocks) {
    out.store(line.charAt(0));
    if (line.contains("barrier")) k.barrier();
    if (line.contains("subgroup")) k.subgroup().elect();
    if (line.contains("through ")) {
      g.current().extendLoopTo(blocks.get(line.replaceAll(".*through (\\w+).*", "$1")));
    }
    if (!line.contains(">")) {
      k.returnVoid();
      return;
    }
    List<Graph.Block> next =
        Arrays.stream(line.replaceAll(".*> | \\?u", "").split(", ")).map(blocks::get).toList();
    if (next.size() == 1) {
      g.jump(next.getFirst());
      return;
    }
    Value value = line.endsWith("?u") ? uniform.load() : k.localIndex();
    Map<Long, Graph.Edge> cases = new HashMap<>();
    for (int i = 1; i < next.size(); i++) cases.put((long) i, next.get(i).with());
    if (next.size() == 2) g.branch(value.eq(0), next.get(0), next.get(1));
    else g.switchOn(value, cases, next.getFirst().with());
  }

  /**
   * The structure on one line: blocks by letter, and constructs and exits without their operands.
   */
  String outline() {
    StringJoiner outline = new StringJoiner(" ");
    for (String raw :
        module.dump().lines().dropWhile(line -> !line.startsWith("entry")).skip(1).toList()) {
      String line = raw.replaceAll(";.*| ?%\\d+| ?L\\d+:?", "").strip();
      if (line.startsWith("store @out")) {
        outline.add(String.valueOf((char) Integer.parseInt(line.substring(12))));
      } else if (line.contains("subgroup")) {
        outline.add("subgroup");
      } else if (!line.contains("=") && !line.matches("(store|variable|barrier).*")) {
        outline.add(line);
      }
    }
    return outline.toString().replaceAll(" }$", "");
  }
}
