package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.OperandTypes;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Builds what invocations do together: barriers and subgroup operations. */
public final class CollectiveBuilder {
  private static final int LARGEST_SUBGROUP = 128;

  private CollectiveBuilder() {}

  public static void barrier(Cursor cursor, Scope scope, Memory[] memory) {
    Operator operator =
        switch (scope) {
          case WORKGROUP -> Operator.WAIT_FOR_WORKGROUP;
          case SUBGROUP -> Operator.WAIT_FOR_SUBGROUP;
          case DEVICE ->
              throw cursor.expected(
                  "barrier",
                  "WORKGROUP or SUBGROUP, since workgroups cannot wait for each other",
                  scope);
        };
    Ordering ordering = memory.length == 0 ? Ordering.RELAXED : Ordering.ACQUIRE_RELEASE;
    cursor.add(operator, new Payload.Barrier(scope, ordering, setOf(memory)), null);
  }

  public static void memoryBarrier(Cursor cursor, Scope scope, Ordering ordering, Memory[] memory) {
    if (ordering == Ordering.RELAXED) {
      throw cursor.expected("memoryBarrier", "an ordering that acquires or releases", ordering);
    }
    if (memory.length == 0) throw cursor.expected("memoryBarrier", "some memory to order", "none");
    if (scope != Scope.DEVICE || setOf(memory).contains(Memory.WORKGROUP)) {
      cursor.requireStage("memoryBarrier within a workgroup", Stage.WITH_WORKGROUPS);
    }
    cursor.add(Operator.MEMORY_BARRIER, new Payload.Barrier(scope, ordering, setOf(memory)), null);
  }

  private static Set<Memory> setOf(Memory[] memory) {
    Set<Memory> set = EnumSet.noneOf(Memory.class);
    Collections.addAll(set, memory);
    return set;
  }

  public static Node subgroup(Cursor cursor, Operator operator, Node... operands) {
    if (operands.length > 0 && BFloats.holds(operands[0])) {
      return BFloats.throughFloats(cursor, operands, wide -> subgroup(cursor, operator, wide));
    }
    Type result =
        operator.result(GivenOperands.of(cursor, operator, Payload.None.NONE, operands, operands));
    Node[] args = operands.clone();
    if (args.length == 2) args[1] = ArithmeticBuilder.bitcast(cursor, args[1], Type.U32);
    return cursor.add(operator, result, args);
  }

  public static Node broadcast(Cursor cursor, Node value, int invocation) {
    if (invocation < 0 || invocation >= LARGEST_SUBGROUP) {
      throw cursor.expected(
          "subgroup broadcast", "an invocation from 0 to " + (LARGEST_SUBGROUP - 1), invocation);
    }
    return subgroup(
        cursor, Operator.SUBGROUP_BROADCAST, value, ConstantNodes.scalar(Type.U32, invocation));
  }

  public static Node quadBroadcast(Cursor cursor, Node value, int index) {
    if (index < 0 || index > 3) {
      throw cursor.expected("quad broadcast", "an index from 0 to 3", index);
    }
    return subgroup(
        cursor, Operator.SUBGROUP_QUAD_BROADCAST, value, ConstantNodes.scalar(Type.U32, index));
  }

  public static Node quadSwap(Cursor cursor, Node value, int mask) {
    if (mask < 1 || mask > 3) throw cursor.expected("quad swap", "a mask from 1 to 3", mask);
    return subgroup(
        cursor, Operator.SUBGROUP_QUAD_SWAP, value, ConstantNodes.scalar(Type.U32, mask - 1));
  }

  public static Node cluster(Cursor cursor, Operator combiner, Node value, int size) {
    if (size > LARGEST_SUBGROUP || size < 1 || Integer.bitCount(size) != 1) {
      throw cursor.expected("clustered reduce", "a power of two up to " + LARGEST_SUBGROUP, size);
    }
    return combine(
        cursor,
        Operator.SUBGROUP_CLUSTERED_REDUCE,
        combiner,
        value,
        ConstantNodes.scalar(Type.U32, size));
  }

  /** A reduction or a scan. */
  public static Node combine(Cursor cursor, Operator operator, Operator combiner, Node... args) {
    if (BFloats.holds(args[0])) {
      return BFloats.throughFloats(cursor, args, wide -> combine(cursor, operator, combiner, wide));
    }
    Payload payload = new Payload.Combiner(combiner);
    OperandTypes operands = GivenOperands.of(cursor, operator, payload, args, args);
    Type result = operator.result(operands);
    combiner.requireCombines(operands);
    return cursor.add(operator, payload, result, args);
  }
}
