package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.StageInterface;
import dev.jspirv.spirv.Id;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One SPIR-V function. Vulkan can pass no access chain, and no pointer to a buffer, so a function
 * has an instance for each shape of its pointer arguments: globals are named directly, Function
 * variables are passed whole, and run-time indices are passed as values.
 */
final class FunctionInstance {
  /**
   * @param global the root if it is a global; else it is the Function variable numbered {@code
   *     slot}
   * @param fields for each step, its field, or -1 for an index that is passed
   */
  record Shape(
      @Nullable Node global, int slot, Type rootType, @Nullable Node length, List<Integer> fields) {
    /** Whether its root is a device address, which is passed before its indices. */
    boolean isAddressed() {
      return global != null && global.storage() == Storage.PHYSICAL;
    }
  }

  /** The entry point that runs it counts only if the function asks for the workgroup size. */
  record Key(FunctionTree function, List<Shape> pointers, @Nullable StageInterface entryPoint) {}

  final Key key;
  final Id id;
  final Set<RootVariable> globals = Collections.newSetFromMap(new IdentityHashMap<>(8));
  final Set<FunctionInstance> callees = new HashSet<>();

  FunctionInstance(Key key, Id id) {
    this.key = key;
    this.id = id;
  }

  /** The globals that this function, or any that it calls, uses; in a fixed order. */
  List<RootVariable> reachedGlobals() {
    Set<FunctionInstance> seen = new HashSet<>(List.of(this));
    Deque<FunctionInstance> pending = new ArrayDeque<>(seen);
    Map<Id, RootVariable> reached = new TreeMap<>();
    while (!pending.isEmpty()) {
      FunctionInstance instance = pending.removeLast();
      for (RootVariable root : instance.globals) reached.put(root.id(), root);
      for (FunctionInstance callee : instance.callees) {
        if (seen.add(callee)) pending.addLast(callee);
      }
    }
    return List.copyOf(reached.values());
  }
}
