package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loads from written memory that still give every invocation of a workgroup the same
 * value for the same address. Either nothing in the module writes the part that is read, or it is
 * workgroup memory that nothing writes between the barriers on either side of the load.
 */
final class SteadyLoads {
  /** Finds none. */
  static final SteadyLoads NONE = new SteadyLoads();

  /** Past so many different writes of one variable, no load of it is examined. */
  private static final int MOST_WRITES = 256;

  /** The memory in which different indices are known to name different places. */
  private static final Set<Storage> EXAMINED =
      EnumSet.of(Storage.STORAGE_BUFFER, Storage.WORKGROUP, Storage.PRIVATE);

  /** Code that is connected without passing a barrier: a set of a union-find forest. */
  private static final class Phase {
    Phase parent = this;
    boolean makesCalls;

    Phase root() {
      Phase phase = this;
      while (phase.parent != phase) {
        phase.parent = phase.parent.parent;
        phase = phase.parent;
      }
      return phase;
    }

    void join(Phase other) {
      Phase root = root();
      Phase joined = other.root();
      root.makesCalls |= joined.makesCalls;
      joined.parent = root;
    }
  }

  /** The phase is null outside an entry point. */
  private record Access(Node root, List<Interval> indices, @Nullable Phase phase) {
    boolean mayOverlap(Access other) {
      if (root != other.root) return true;
      for (int i = 0; i < Math.min(indices.size(), other.indices.size()); i++) {
        if (!indices.get(i).overlaps(other.indices.get(i))) return false;
      }
      return true;
    }
  }

  /** By the root that owns the memory. */
  private final Map<Node, Set<Access>> writes = new HashMap<>();

  private final Map<Node, Access> loads = new HashMap<>();
  private final Map<JumpTarget, Phase> arrivals = new HashMap<>();

  private SteadyLoads() {}

  static SteadyLoads of(List<FunctionTree> functions) {
    SteadyLoads found = new SteadyLoads();
    for (FunctionTree function : functions) found.walk(function.body, new Phase(), function);
    return found;
  }

  boolean contains(Node load) {
    Access read = loads.get(load);
    if (read == null) return false;
    Set<Access> written = writes.getOrDefault(read.root().origin(), Set.of());
    return written.size() <= MOST_WRITES
        && written.stream().noneMatch(write -> write.mayOverlap(read) && mayCoincide(read, write));
  }

  /** No barrier keeps the other workgroups from writing a buffer. */
  private static boolean mayCoincide(Access read, Access write) {
    if (read.root().storage() != Storage.WORKGROUP || read.phase() == null) return true;
    Phase phase = read.phase().root();
    return write.phase() == null ? phase.makesCalls : write.phase().root() == phase;
  }

  /** Returns the phase at the region's end. */
  private Phase walk(Region region, Phase entered, FunctionTree function) {
    Phase phase = entered;
    for (Node node : region.nodes) {
      if (node.operator == Operator.WAIT_FOR_WORKGROUP) {
        if (node.payload(Payload.Barrier.class).memory().contains(Memory.WORKGROUP)) {
          phase = new Phase();
        }
      } else if (node.payload instanceof Payload.Exit exit) {
        arrival(exit.target()).join(phase);
      } else if (node.regions.length > 0) {
        phase = construct(node, phase, function);
      } else {
        phase.root().makesCalls |= node.operator.has(Effect.CALLS);
        note(node, function.isEntryPoint() ? phase : null, function);
      }
    }
    return phase;
  }

  private Phase construct(Node node, Phase entered, FunctionTree function) {
    Phase after = arrival(node.end());
    if (node.operator.has(Effect.REPEATS)) {
      Phase latch = arrival(node.nextPass());
      Phase end = walk(node.regions[0], entered, function);
      if (node.regions[0].completes) latch.join(end);
      entered.join(walk(node.regions[1], latch, function));
      return after;
    }
    for (Region arm : node.regions) {
      Phase end = walk(arm, entered, function);
      if (arm.completes) after.join(end);
    }
    return after;
  }

  private Phase arrival(@Nullable JumpTarget target) {
    return target == null ? new Phase() : arrivals.computeIfAbsent(target, unused -> new Phase());
  }

  private void note(Node node, @Nullable Phase phase, FunctionTree function) {
    for (int i = 0; i < node.args.length; i++) {
      Node root = node.args[i];
      if (root.operator != Operator.GLOBAL || root.isImmutable()) continue;
      List<Interval> indices = new ArrayList<>();
      // Any other operation may reach past the element that its path names.
      boolean staysInside =
          node.operator == Operator.LOAD
              || node.operator == Operator.STORE
              || node.operator.has(Effect.ATOMIC);
      for (int j = 1; staysInside && i == 0 && j < node.pathLength(); j++) {
        indices.add(Interval.of(node.args[j], function));
      }
      Access access = new Access(root, indices, phase);
      if (node.operator == Operator.LOAD || node.operator == Operator.ATOMIC_LOAD) {
        if (EXAMINED.contains(root.storage())) loads.put(node, access);
      } else if (node.operator.has(Effect.WRITES) || node.operator.has(Effect.CALLS)) {
        writes.computeIfAbsent(root.origin(), unused -> new HashSet<>()).add(access);
      }
    }
  }
}
