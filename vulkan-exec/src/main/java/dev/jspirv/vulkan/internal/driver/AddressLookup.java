package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.grammar.MemoryAccess;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;

/**
 * Writes the function that searches an {@link AddressTable}, and calls of it. Addresses are pairs
 * of words, since not every driver has 64-bit integers.
 */
final class AddressLookup {
  private static final int ALIGNED = MemoryAccess.Aligned.value();

  private final WordWriter out;
  private final long table;
  private final int function;

  AddressLookup(WordWriter out, long table) {
    this.out = out;
    this.table = table;
    function = out.newId();
  }

  /**
   * Gives {@code start} if {@code bytes} at {@code pointer} lie in one buffer. Otherwise it notes
   * the fault, and moves {@code start} by as much as takes {@code pointer} to the table's sink.
   */
  int call(int start, int pointer, int bytes) {
    int from = out.value(Op.Bitcast, pair(), start);
    int access = out.value(Op.Bitcast, pair(), pointer);
    int moved = out.value(Op.FunctionCall, pair(), function, from, access, word(bytes));
    return out.value(Op.Bitcast, out.typeOf(start).word(1), moved);
  }

  /** Once, after the module's own functions. */
  void define() {
    int uint = out.uint();
    out.emit(
        Op.Function, pair(), function, 0, out.type(Op.TypeFunction, pair(), pair(), pair(), uint));
    int start = out.value(Op.FunctionParameter, pair());
    int access = out.value(Op.FunctionParameter, pair());
    int bytes = out.value(Op.FunctionParameter, uint);
    int range = search(access);
    int end = load(range, AddressTable.END);
    int outside =
        or(
            or(less(access, load(range, 0)), less(end, access)),
            less(end, plus(access, widen(bytes))));
    int fault = out.newId();
    int done = out.newId();
    out.emit(Op.SelectionMerge, done, 0);
    out.emit(Op.BranchConditional, outside, fault, done);
    out.emit(Op.Label, fault);
    store(AddressTable.FAULT_ADDRESS, access);
    store(AddressTable.FAULT_BYTES, widen(bytes));
    int negated = plus(out.value(Op.Not, pair(), access), constant(1));
    out.emit(Op.ReturnValue, plus(plus(start, negated), constant(table + AddressTable.SINK)));
    out.emit(Op.Label, done);
    out.emit(Op.ReturnValue, start);
    out.emit(Op.FunctionEnd);
  }

  /** The address of the last range that starts no later than {@code access}, by bisection. */
  private int search(int access) {
    int uint = out.uint();
    int entry = out.newId();
    int header = out.newId();
    int step = out.newId();
    int merge = out.newId();
    int nextFirst = out.newId();
    int nextCount = out.newId();
    out.emit(Op.Label, entry);
    int all = half(load(constant(table), AddressTable.COUNT), 0);
    out.emit(Op.Branch, header);
    out.emit(Op.Label, header);
    int first = out.value(Op.Phi, uint, word(0), entry, nextFirst, step);
    int count = out.value(Op.Phi, uint, all, entry, nextCount, step);
    int several = out.value(Op.UGreaterThan, out.bool(), count, word(1));
    out.emit(Op.LoopMerge, merge, step, 0);
    out.emit(Op.BranchConditional, several, step, merge);
    out.emit(Op.Label, step);
    int stride = out.value(Op.ShiftRightLogical, uint, count, word(1));
    int middle = out.value(Op.IAdd, uint, first, stride);
    out.emit(Op.Select, uint, nextFirst, less(access, load(range(middle), 0)), first, middle);
    out.emit(Op.ISub, uint, nextCount, count, stride);
    out.emit(Op.Branch, header);
    out.emit(Op.Label, merge);
    return range(first);
  }

  private int range(int index) {
    int offset = out.value(Op.IMul, out.uint(), index, word(AddressTable.RANGE_BYTES));
    return plus(constant(table + AddressTable.RANGES), widen(offset));
  }

  private int load(int address, int offset) {
    return out.value(Op.Load, pair(), pointer(plus(address, constant(offset))), ALIGNED, 8);
  }

  private void store(int offset, int value) {
    out.emit(Op.Store, pointer(constant(table + offset)), value, ALIGNED, 8);
  }

  private int pointer(int address) {
    int type = out.type(Op.TypePointer, StorageClass.PhysicalStorageBuffer.value(), pair());
    return out.value(Op.Bitcast, type, address);
  }

  private int plus(int a, int b) {
    int sum = out.value(Op.IAdd, pair(), a, b);
    int carries = out.value(Op.ULessThan, out.bool(), half(sum, 0), half(a, 0));
    int carry = out.value(Op.Select, out.uint(), carries, word(1), word(0));
    return out.value(
        Op.IAdd, pair(), sum, out.value(Op.CompositeConstruct, pair(), word(0), carry));
  }

  private int less(int a, int b) {
    int bool = out.bool();
    int tied = out.value(Op.IEqual, bool, half(a, 1), half(b, 1));
    int low = out.value(Op.ULessThan, bool, half(a, 0), half(b, 0));
    int high = out.value(Op.ULessThan, bool, half(a, 1), half(b, 1));
    return out.value(Op.Select, bool, tied, low, high);
  }

  private int or(int a, int b) {
    return out.value(Op.LogicalOr, out.bool(), a, b);
  }

  private int half(int address, int index) {
    return out.value(Op.CompositeExtract, out.uint(), address, index);
  }

  private int widen(int low) {
    return out.value(Op.CompositeConstruct, pair(), low, word(0));
  }

  private int constant(long value) {
    return out.value(Op.CompositeConstruct, pair(), word((int) value), word((int) (value >>> 32)));
  }

  private int word(int value) {
    return out.constant(out.uint(), value);
  }

  private int pair() {
    return out.type(Op.TypeVector, out.uint(), 2);
  }
}
