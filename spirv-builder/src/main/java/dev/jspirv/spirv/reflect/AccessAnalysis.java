package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What the code under an entry point does to each variable. Every access is traced back through the
 * pointers and image handles that lead to it; a use that is not understood counts as a read and a
 * write.
 */
final class AccessAnalysis {
  private final SpirvModule module;

  /** Pointer and handle types, and the values of those types. */
  private final BitSet traced = new BitSet();

  private final Map<Integer, Body> bodies = new HashMap<>();

  private record Use(int id, Access access) {}

  /** What is done through {@code derived} is done to {@code source}. */
  private record Edge(int derived, int source) {}

  private record Body(List<Integer> parameters, List<Instruction> instructions) {}

  /** The uses and edges of the functions under one entry point. */
  private final class Walk {
    private final Deque<Use> uses = new ArrayDeque<>();
    private final List<Edge> edges = new ArrayList<>();
    private final Deque<Integer> pending = new ArrayDeque<>();
    private final Set<Integer> reached = new HashSet<>();

    private void reach(int function) {
      if (bodies.containsKey(function) && reached.add(function)) pending.add(function);
    }

    private void use(Instruction at, int word, Access access) {
      if (isTraced(at.word(word))) uses.add(new Use(at.word(word), access));
    }

    private void derive(int derived, int source) {
      if (!isTraced(source)) return;
      uses.add(new Use(source, Access.NONE));
      edges.add(new Edge(derived, source));
    }

    private void visit(Instruction at, int function) {
      switch (at.op()) {
        case AccessChain,
            InBoundsAccessChain,
            PtrAccessChain,
            InBoundsPtrAccessChain,
            CopyObject,
            Image,
            ImageTexelPointer ->
            derive(at.word(2), at.word(3));
        case UntypedAccessChainKHR, UntypedInBoundsAccessChainKHR -> derive(at.word(2), at.word(4));
        case SampledImage, Select, Phi -> {
          for (int i = 3; i < at.wordCount(); i++) derive(at.word(2), at.word(i));
        }
        case Load -> {
          if (isTraced(at.word(2))) {
            derive(at.word(2), at.word(3));
          } else {
            use(at, 3, Access.READ);
          }
        }
        case Store, AtomicStore, ImageWrite -> {
          use(at, 1, Access.WRITE);
          use(at, 2, Access.READ_WRITE);
        }
        case CopyMemory, CopyMemorySized -> {
          use(at, 1, Access.WRITE);
          use(at, 2, Access.READ);
        }
        case CooperativeMatrixStoreKHR -> use(at, 1, Access.WRITE);
        case AtomicLoad, ImageRead, ImageSparseRead, CooperativeMatrixLoadKHR ->
            use(at, 3, Access.READ);
        case ArrayLength, ImageQuerySize, ImageQuerySizeLod, ImageQueryLevels, ImageQuerySamples ->
            use(at, 3, Access.NONE);
        case FunctionCall -> call(at);
        case ReturnValue -> derive(function, at.word(1));
        default -> unknown(at);
      }
    }

    private void call(Instruction at) {
      Body callee = bodies.get(at.word(3));
      reach(at.word(3));
      edges.add(new Edge(at.word(2), at.word(3)));
      for (int i = 0; i + 4 < at.wordCount(); i++) {
        if (callee != null && i < callee.parameters.size() && !callee.instructions.isEmpty()) {
          derive(callee.parameters.get(i), at.word(i + 4));
        } else {
          use(at, i + 4, Access.READ_WRITE);
        }
      }
    }

    private void unknown(Instruction at) {
      boolean suspect = false;
      for (int i = 1; i < at.wordCount(); i++) suspect |= isTraced(at.word(i));
      if (!suspect || isNonSemantic(at)) return;
      for (Operand operand : at.operands()) {
        int id = operand instanceof Id named ? named.value() : 0;
        if (operand instanceof Operand.Raw raw) id = raw.word();
        if (isTraced(id)) uses.add(new Use(id, Access.READ_WRITE));
      }
    }
  }

  AccessAnalysis(SpirvModule module) {
    this.module = module;
    Body body = new Body(new ArrayList<>(), new ArrayList<>());
    for (Instruction at : module.instructions()) {
      Op op = at.op();
      if (isTracedType(at)) traced.set(at.word(1));
      if (op == Op.Function) {
        body = new Body(new ArrayList<>(), new ArrayList<>());
        bodies.put(at.word(2), body);
      } else if (op.hasResultType() && isTraced(at.word(1))) {
        traced.set(at.word(2));
      }
      if (op == Op.FunctionParameter) {
        body.parameters.add(at.word(2));
      } else if (op != Op.Function && op != Op.FunctionEnd) {
        body.instructions.add(at);
      }
    }
  }

  private boolean isTraced(int id) {
    return id > 0 && traced.get(id);
  }

  /** An address is data like any other: what it points to is no variable. */
  private static boolean isTracedType(Instruction at) {
    return switch (at.op()) {
      case TypePointer, TypeUntypedPointerKHR ->
          at.word(2) != StorageClass.PhysicalStorageBuffer.value();
      case TypeImage, TypeSampler, TypeSampledImage -> true;
      default -> false;
    };
  }

  private boolean isNonSemantic(Instruction at) {
    return at.op() == Op.ExtInst
        && module
            .definition(at.operandId(0))
            .filter(set -> set.op() == Op.ExtInstImport)
            .filter(set -> !set.operandString(0).matches("GLSL.std.450|OpenCL.std|SPV_AMD.*"))
            .isPresent();
  }

  /** The access to each pointer or handle that is used at all, global variables among them. */
  Map<Integer, Access> under(Id function) {
    Walk walk = new Walk();
    walk.reach(function.value());
    while (!walk.pending.isEmpty()) {
      int next = walk.pending.remove();
      for (Instruction at : Objects.requireNonNull(bodies.get(next)).instructions) {
        walk.visit(at, next);
      }
    }
    Map<Integer, List<Integer>> sources = new HashMap<>();
    for (Edge edge : walk.edges) {
      sources.computeIfAbsent(edge.derived, unused -> new ArrayList<>()).add(edge.source);
    }
    Map<Integer, Access> accesses = new HashMap<>();
    while (!walk.uses.isEmpty()) {
      Use use = walk.uses.remove();
      Access before = accesses.get(use.id);
      Access after = before == null ? use.access : before.union(use.access);
      if (after == before) continue;
      accesses.put(use.id, after);
      for (int source : sources.getOrDefault(use.id, List.of())) {
        walk.uses.add(new Use(source, after));
      }
    }
    return accesses;
  }
}
