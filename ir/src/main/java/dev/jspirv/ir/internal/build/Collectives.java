package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Barrier;
import dev.jspirv.ir.internal.tree.Collective;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Types;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** Builds barriers and subgroup operations. */
public final class Collectives {
  private static final int LARGEST_SUBGROUP = 128;

  private Collectives() {}

  public static void barrier(Cursor cursor, Scope scope, Memory[] memory) {
    if (scope == Scope.DEVICE) {
      throw cursor.expected(
          "barrier", "WORKGROUP or SUBGROUP, since workgroups cannot wait for each other", scope);
    }
    cursor.add(Kind.BARRIER, null).detail =
        new Barrier(
            true,
            scope,
            memory.length == 0 ? Ordering.RELAXED : Ordering.ACQUIRE_RELEASE,
            setOf(memory));
    if (scope == Scope.WORKGROUP) cursor.barriers++;
  }

  public static void memoryBarrier(Cursor cursor, Scope scope, Ordering ordering, Memory[] memory) {
    if (ordering == Ordering.RELAXED) {
      throw cursor.expected("memoryBarrier", "an ordering that acquires or releases", ordering);
    }
    if (memory.length == 0) throw cursor.expected("memoryBarrier", "some memory to order", "none");
    cursor.add(Kind.BARRIER, null).detail = new Barrier(false, scope, ordering, setOf(memory));
  }

  private static Set<Memory> setOf(Memory[] memory) {
    Set<Memory> set = EnumSet.noneOf(Memory.class);
    Collections.addAll(set, memory);
    return set;
  }

  public static Node add(Cursor cursor, Collective collective, Node... operands) {
    Type result = result(cursor, collective, operands);
    Node[] args = operands.clone();
    if (args.length == 2) args[1] = Arithmetic.bitcast(cursor, args[1], Type.U32);
    if (collective.action() == Collective.Action.BROADCAST && args[1].bits >= LARGEST_SUBGROUP) {
      throw cursor.expected(
          "subgroup broadcast",
          "an invocation from 0 to " + (LARGEST_SUBGROUP - 1),
          (int) args[1].bits);
    }
    Node node = cursor.add(Kind.SUBGROUP, result, args);
    node.detail = collective;
    return node;
  }

  private static Type result(Cursor cursor, Collective collective, Node[] operands) {
    Type given = operands.length == 0 ? Type.BOOL : operands[0].type();
    Type ballot = Type.vector(Type.U32, 4);
    Type wanted =
        switch (collective.action()) {
          case ELECT, ALL, ANY, BALLOT -> Type.BOOL;
          case BALLOT_COUNT,
              BALLOT_INCLUSIVE_COUNT,
              BALLOT_EXCLUSIVE_COUNT,
              BALLOT_LSB,
              BALLOT_MSB,
              BALLOT_BIT ->
              ballot;
          default -> given;
        };
    if (!wanted.equals(given)) throw refusal(cursor, collective, wanted, given);
    if (!Types.isScalarOrVector(given)) {
      throw refusal(cursor, collective, "a scalar or vector", given);
    }
    if (operands.length == 2 && !Types.isInteger32(operands[1].type())) {
      throw refusal(cursor, collective, "an i32 or u32 invocation", operands[1].type());
    }
    return switch (collective.action()) {
      case ELECT, ALL, ANY, ALL_EQUAL, BALLOT_BIT -> Type.BOOL;
      case BALLOT -> ballot;
      case BALLOT_COUNT, BALLOT_INCLUSIVE_COUNT, BALLOT_EXCLUSIVE_COUNT, BALLOT_LSB, BALLOT_MSB ->
          Type.U32;
      case BROADCAST, BROADCAST_FIRST, SHUFFLE, SHUFFLE_XOR, SHUFFLE_UP, SHUFFLE_DOWN -> given;
      case REDUCE, INCLUSIVE_SCAN, EXCLUSIVE_SCAN -> combined(cursor, collective, given);
    };
  }

  private static Type combined(Cursor cursor, Collective collective, Type type) {
    switch (collective.operation()) {
      case ADD, MUL, MIN, MAX -> {
        if (Types.component(type) == Type.BOOL) {
          throw refusal(cursor, collective, "integers or floats", type);
        }
      }
      case AND, OR, XOR -> {
        if (Types.component(type).isFloat()) {
          throw refusal(cursor, collective, "integers or bools", type);
        }
      }
      default ->
          throw refusal(
              cursor, collective, "ADD, MUL, MIN, MAX, AND, OR or XOR", collective.operation());
    }
    return type;
  }

  private static IrException refusal(
      Cursor cursor, Collective collective, Object wanted, Object given) {
    return cursor.expected(
        "subgroup " + collective.toString().toLowerCase(Locale.ROOT), wanted, given);
  }
}
