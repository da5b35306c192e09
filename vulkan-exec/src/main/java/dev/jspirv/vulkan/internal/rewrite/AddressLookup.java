package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.MemoryAccess;
import dev.jspirv.spirv.grammar.Scope;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.Set;

/**
 * Writes the function that searches the table of open buffers, and calls of it. Addresses are pairs
 * of words, since not every driver has 64-bit integers.
 */
final class AddressLookup {
  private static final Set<MemoryAccess> ALIGNED = Set.of(MemoryAccess.Aligned);

  private final ModuleBuilder b;
  private final long table;
  private final boolean hasLongs;
  private final Id uint;
  private final Id pair;
  private final Id bool;
  private final Id function;

  /** Adds the function after the module's own. */
  AddressLookup(ModuleEditor editor, long table, boolean hasLongs) {
    this.hasLongs = hasLongs;
    this.table = table;
    b = editor.atEnd();
    uint = b.typeInt(32, 0);
    pair = b.typeVector(uint, 2);
    bool = b.typeBool();
    function = b.function(pair, Set.of(), b.typeFunction(pair, pair, pair, uint));
    body(b.functionParameter(pair), b.functionParameter(pair), b.functionParameter(uint));
    b.functionEnd();
  }

  /**
   * Gives {@code start} if {@code bytes} at {@code pointer} lie in one buffer. Otherwise it notes
   * the fault, and moves {@code start} by as much as takes {@code pointer} to the table's sink.
   */
  Id call(ModuleBuilder at, Id startType, Id start, Id pointer, Id bytes) {
    Id moved = at.functionCall(pair, function, words(at, start), words(at, pointer), bytes);
    return hasLongs
        ? at.convertUToPtr(startType, at.bitcast(at.typeInt(64, 0), moved))
        : at.bitcast(startType, moved);
  }

  /** Whether two pointers hold one address. */
  Id areSame(ModuleBuilder at, Id first, Id second) {
    return at.all(bool, at.iEqual(at.typeVector(bool, 2), words(at, first), words(at, second)));
  }

  /**
   * The validator refuses the bit cast of a pointer to narrow types that a module can only store.
   */
  private Id words(ModuleBuilder at, Id pointer) {
    return at.bitcast(pair, hasLongs ? at.convertPtrToU(at.typeInt(64, 0), pointer) : pointer);
  }

  private void body(Id start, Id access, Id bytes) {
    Id range = search(access, divergentZero(access));
    Id end = load(range, AddressTableLayout.END);
    Id astray = b.logicalOr(bool, less(access, load(range, 0)), less(end, access));
    Id outside = b.logicalOr(bool, astray, less(end, plus(access, widen(bytes))));
    Id fault = b.newId();
    Id done = b.newId();
    b.selectionMerge(done, Set.of());
    b.branchConditional(outside, fault, done);
    b.label(fault);
    store(AddressTableLayout.FAULT_ADDRESS, access);
    store(AddressTableLayout.FAULT_BYTES, widen(bytes));
    b.branch(done);
    b.label(done);
    // Selected by what the search read, so that the result too depends on the divergent zero.
    Id negated = plus(b.not(pair, access), constant(1));
    Id moved = plus(plus(start, negated), constant(table + AddressTableLayout.SINK));
    Id forEachHalf = b.compositeConstruct(b.typeVector(bool, 2), outside, outside);
    b.returnValue(b.select(pair, forEachHalf, moved, start));
  }

  /**
   * A zero that the driver cannot prove equal in all lanes. lavapipe reads an address that all
   * lanes share even where no lane is active, and the address may then never have been computed.
   * One that depends on this zero is read by active lanes alone.
   */
  private Id divergentZero(Id access) {
    Id entry = b.label();
    Id wild = b.newId();
    Id merge = b.newId();
    // An atomic may differ by lane. No sound address takes this branch, so lanes do not contend.
    Id isWild = b.iEqual(bool, half(access, 1), word(-1));
    b.selectionMerge(merge, Set.of());
    b.branchConditional(isWild, wild, merge);
    b.label(wild);
    Id highHalfOfCount =
        b.bitcast(
            b.typePointer(StorageClass.PhysicalStorageBuffer, uint),
            constant(table + AddressTableLayout.COUNT + Integer.BYTES));
    Id read = b.atomicOr(uint, highHalfOfCount, word(Scope.Invocation.value()), word(0), word(0));
    b.branch(merge);
    b.label(merge);
    return b.phi(uint, word(0), entry, read, wild);
  }

  /** The address of the last range that starts no later than {@code access}, by bisection. */
  private Id search(Id access, Id zero) {
    Id header = b.newId();
    Id step = b.newId();
    Id merge = b.newId();
    Id nextFirst = b.newId();
    Id nextCount = b.newId();
    Id entry = b.newId();
    b.branch(entry);
    b.label(entry);
    Id all = half(load(plus(constant(table), widen(zero)), AddressTableLayout.COUNT), 0);
    b.branch(header);
    b.label(header);
    Id first = b.phi(uint, zero, entry, nextFirst, step);
    Id count = b.phi(uint, all, entry, nextCount, step);
    Id several = b.uGreaterThan(bool, count, word(1));
    b.loopMerge(merge, step, Set.of());
    b.branchConditional(several, step, merge);
    b.label(step);
    Id stride = b.shiftRightLogical(uint, count, word(1));
    Id middle = b.iAdd(uint, first, stride);
    b.defining(nextFirst).select(uint, less(access, load(range(middle), 0)), first, middle);
    b.defining(nextCount).iSub(uint, count, stride);
    b.branch(header);
    b.label(merge);
    return range(first);
  }

  private Id range(Id index) {
    Id offset = b.iMul(uint, index, word(AddressTableLayout.RANGE_BYTES));
    return plus(constant(table + AddressTableLayout.RANGES), widen(offset));
  }

  private Id load(Id address, int offset) {
    return b.load(pair, pointer(plus(address, constant(offset))), ALIGNED, Operand.of(8));
  }

  private void store(int offset, Id value) {
    b.store(pointer(constant(table + offset)), value, ALIGNED, Operand.of(8));
  }

  private Id pointer(Id address) {
    return b.bitcast(b.typePointer(StorageClass.PhysicalStorageBuffer, pair), address);
  }

  private Id plus(Id x, Id y) {
    Id sum = b.iAdd(pair, x, y);
    Id carry = b.select(uint, b.uLessThan(bool, half(sum, 0), half(x, 0)), word(1), word(0));
    return b.iAdd(pair, sum, b.compositeConstruct(pair, word(0), carry));
  }

  private Id less(Id x, Id y) {
    Id tied = b.iEqual(bool, half(x, 1), half(y, 1));
    Id low = b.uLessThan(bool, half(x, 0), half(y, 0));
    Id high = b.uLessThan(bool, half(x, 1), half(y, 1));
    return b.select(bool, tied, low, high);
  }

  private Id half(Id address, int index) {
    return b.compositeExtract(uint, address, index);
  }

  private Id widen(Id low) {
    return b.compositeConstruct(pair, low, word(0));
  }

  private Id constant(long value) {
    return b.compositeConstruct(pair, word((int) value), word((int) (value >>> 32)));
  }

  Id word(int value) {
    return b.constant(uint, value);
  }
}
