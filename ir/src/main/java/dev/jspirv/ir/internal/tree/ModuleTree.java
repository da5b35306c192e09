package dev.jspirv.ir.internal.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The contents of a module. */
public final class ModuleTree {
  public final List<Node> globals = new ArrayList<>();
  public final List<Node> specConstants = new ArrayList<>();
  public final List<String> strings = new ArrayList<>();

  /** The text of each source file, by its name. */
  public final Map<String, String> sources = new HashMap<>();

  /** Callees come before their callers. */
  public final List<FunctionTree> functions = new ArrayList<>();

  /** Null unless the escape hatch was used. */
  public @Nullable RawDeclarations raw;

  public boolean preservesSpecialFloats;
  public boolean recordsFeatureOrigins;

  /** The same module with no functions, for a pass to fill. */
  public ModuleTree withoutFunctions() {
    ModuleTree copy = new ModuleTree();
    copy.globals.addAll(globals);
    copy.specConstants.addAll(specConstants);
    copy.strings.addAll(strings);
    copy.raw = raw;
    copy.sources.putAll(sources);
    copy.preservesSpecialFloats = preservesSpecialFloats;
    copy.recordsFeatureOrigins = recordsFeatureOrigins;
    return copy;
  }

  /** The functions that entry points reach, callees first. */
  public List<FunctionTree> liveFunctions() {
    if (functions.size() == 1 && functions.getFirst().isEntryPoint()) return functions;
    Set<FunctionTree> called = new HashSet<>();
    List<FunctionTree> live = new ArrayList<>();
    for (int i = functions.size() - 1; i >= 0; i--) {
      FunctionTree function = functions.get(i);
      if (!function.isEntryPoint() && !called.contains(function)) continue;
      live.add(function);
      if (i > 0) addCallees(function.body, called);
    }
    Collections.reverse(live);
    return live;
  }

  private static void addCallees(Region region, Set<FunctionTree> called) {
    for (Node node : region.nodes) {
      if (node.payload instanceof Payload.Call call) called.add(call.callee());
      for (Region inner : node.regions) addCallees(inner, called);
    }
  }
}
