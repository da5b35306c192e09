package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.StageInterface;
import dev.jspirv.spirv.Id;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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
  record Key(FunctionTree function, List<Shape> pointers, @Nullable StageInterface entryPoint) {
    // By hand: a record's own methods are slow to start.
    @Override
    public boolean equals(Object other) {
      return other instanceof Key that
          && function == that.function
          && Objects.equals(entryPoint, that.entryPoint)
          && pointers.equals(that.pointers);
    }

    @Override
    public int hashCode() {
      return 31 * function.hashCode() + pointers.hashCode();
    }
  }

  final Key key;
  final Id id;
  final Set<FunctionInstance> callees = new HashSet<>();
  private final List<RootVariable> globals = new ArrayList<>();
  private final Set<Id> globalIds = new HashSet<>();

  FunctionInstance(Key key, Id id) {
    this.key = key;
    this.id = id;
  }

  /** The globals that this function, or any that it calls, uses; in a fixed order. */
  List<RootVariable> reachedGlobals() {
    List<RootVariable> reached = new ArrayList<>(globals);
    if (!callees.isEmpty()) addGlobalsOfCallees(reached);
    Collections.sort(reached);
    return reached;
  }

  private void addGlobalsOfCallees(List<RootVariable> reached) {
    Set<Id> listed = new HashSet<>(globalIds);
    Set<FunctionInstance> seen = new HashSet<>(callees);
    List<FunctionInstance> pending = new ArrayList<>(callees);
    while (!pending.isEmpty()) {
      FunctionInstance instance = pending.removeLast();
      for (RootVariable root : instance.globals) {
        if (listed.add(root.id())) reached.add(root);
      }
      for (FunctionInstance callee : instance.callees) {
        if (seen.add(callee)) pending.add(callee);
      }
    }
  }

  void use(RootVariable global) {
    if (globalIds.add(global.id())) globals.add(global);
  }
}
