package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.CollectiveBuilder;
import dev.jspirv.ir.internal.table.Operator;

/**
 * Operations among the active invocations of a subgroup. They take scalars and vectors. A ballot is
 * a vector of four u32 with one bit for each invocation.
 */
public final class Subgroup {
  private final Code code;

  Subgroup(Code code) {
    this.code = code;
  }

  /** How many invocations a subgroup has room for. */
  public Value size() {
    return code.builtIn(BuiltIn.SUBGROUP_SIZE);
  }

  /** This invocation's position in its subgroup. */
  public Value invocationId() {
    return code.builtIn(BuiltIn.SUBGROUP_INVOCATION_ID);
  }

  /** This subgroup's position in its workgroup. */
  public Value id() {
    return code.builtIn(BuiltIn.SUBGROUP_ID);
  }

  /** How many subgroups the workgroup has. */
  public Value count() {
    return code.builtIn(BuiltIn.NUM_SUBGROUPS);
  }

  /** Waits for the subgroup, and orders its accesses to workgroup memory and buffers. */
  public void barrier() {
    code.barrier(Scope.SUBGROUP, Memory.WORKGROUP, Memory.BUFFER);
  }

  /** True in the lowest active invocation alone. */
  public Value elect() {
    return add(Operator.SUBGROUP_ELECT);
  }

  /** Whether the condition holds in all. */
  public Value all(Value condition) {
    return add(Operator.SUBGROUP_ALL, condition);
  }

  /** Whether the condition holds in any. */
  public Value any(Value condition) {
    return add(Operator.SUBGROUP_ANY, condition);
  }

  /** Whether all hold the same value. */
  public Value allEqual(Value value) {
    return add(Operator.SUBGROUP_ALL_EQUAL, value);
  }

  /** The ballot of those in which the condition holds. */
  public Value ballot(Value condition) {
    return add(Operator.SUBGROUP_BALLOT, condition);
  }

  /** How many bits of a ballot are set. */
  public Value ballotBitCount(Value ballot) {
    return add(Operator.SUBGROUP_BALLOT_COUNT, ballot);
  }

  /** How many bits of a ballot are set at or below this invocation's. */
  public Value ballotInclusiveBitCount(Value ballot) {
    return add(Operator.SUBGROUP_BALLOT_INCLUSIVE_COUNT, ballot);
  }

  /** How many bits of a ballot are set below this invocation's. */
  public Value ballotExclusiveBitCount(Value ballot) {
    return add(Operator.SUBGROUP_BALLOT_EXCLUSIVE_COUNT, ballot);
  }

  /** The position of a ballot's lowest set bit; undefined if there is none. */
  public Value ballotFindLsb(Value ballot) {
    return add(Operator.SUBGROUP_BALLOT_LSB, ballot);
  }

  /** The position of a ballot's highest set bit; undefined if there is none. */
  public Value ballotFindMsb(Value ballot) {
    return add(Operator.SUBGROUP_BALLOT_MSB, ballot);
  }

  /** Whether one invocation's bit is set in a ballot. */
  public Value ballotBit(Value ballot, Value invocation) {
    return add(Operator.SUBGROUP_BALLOT_BIT, ballot, invocation);
  }

  /**
   * The value of a fixed invocation, from 0 to 127. For one chosen at run time, use {@link
   * #shuffle}.
   */
  public Value broadcast(Value value, int invocation) {
    return code.value(CollectiveBuilder.broadcast(code.cursor(), value.node, invocation));
  }

  /** The value of the lowest active invocation. */
  public Value broadcastFirst(Value value) {
    return add(Operator.SUBGROUP_BROADCAST_FIRST, value);
  }

  /**
   * The value of the invocation that a 32-bit integer names; undefined if that one is not active.
   */
  public Value shuffle(Value value, Value invocation) {
    return add(Operator.SUBGROUP_SHUFFLE, value, invocation);
  }

  /** The value of the invocation whose id differs from this one's in the bits of {@code mask}. */
  public Value shuffleXor(Value value, Value mask) {
    return add(Operator.SUBGROUP_SHUFFLE_XOR, value, mask);
  }

  /** The value of the invocation {@code delta} below this one. */
  public Value shuffleUp(Value value, Value delta) {
    return add(Operator.SUBGROUP_SHUFFLE_UP, value, delta);
  }

  /** The value of the invocation {@code delta} above this one. */
  public Value shuffleDown(Value value, Value delta) {
    return add(Operator.SUBGROUP_SHUFFLE_DOWN, value, delta);
  }

  /** Combines the values of all by ADD, MUL, MIN, MAX, AND, OR or XOR. */
  public Value reduce(Operation operation, Value value) {
    return combine(Operator.SUBGROUP_REDUCE, operation, value);
  }

  /**
   * Like {@link #reduce}, within each run of {@code size} invocations. That is a power of two; the
   * result is undefined if the subgroup is smaller.
   */
  public Value clusteredReduce(Operation operation, Value value, int size) {
    return code.value(
        CollectiveBuilder.cluster(code.cursor(), Operator.of(operation), value.node, size));
  }

  /**
   * The value of invocation 0, 1, 2 or 3 of this one's run of four; undefined if that is not
   * active.
   */
  public Value quadBroadcast(Value value, int index) {
    return code.value(CollectiveBuilder.quadBroadcast(code.cursor(), value.node, index));
  }

  /**
   * Like {@link #shuffleXor} with a mask of 1 (across), 2 (down) or 3 (diagonally), within a quad.
   */
  public Value quadSwap(Value value, int mask) {
    return code.value(CollectiveBuilder.quadSwap(code.cursor(), value.node, mask));
  }

  /** Like {@link #reduce}, over this invocation and those below. */
  public Value inclusiveScan(Operation operation, Value value) {
    return combine(Operator.SUBGROUP_INCLUSIVE_SCAN, operation, value);
  }

  /** Like {@link #reduce}, over the invocations below this one. */
  public Value exclusiveScan(Operation operation, Value value) {
    return combine(Operator.SUBGROUP_EXCLUSIVE_SCAN, operation, value);
  }

  private Value add(Operator operator, Value... operands) {
    return code.value(CollectiveBuilder.subgroup(code.cursor(), operator, Value.nodes(operands)));
  }

  private Value combine(Operator operator, Operation operation, Value value) {
    return code.value(
        CollectiveBuilder.combine(code.cursor(), operator, Operator.of(operation), value.node));
  }
}
