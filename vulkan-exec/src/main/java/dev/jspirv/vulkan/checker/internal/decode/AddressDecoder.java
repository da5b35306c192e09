package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.MemoryAccess;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.steps.AddressSteps;

/** What is particular to pointers of physical storage. They are 64-bit addresses, in one slot. */
final class AddressDecoder implements InstructionDecoder {
  private final SymbolTable symbols;

  AddressDecoder(SymbolTable symbols) {
    this.symbols = symbols;
  }

  static boolean isAddress(DecodedType type) {
    return type instanceof DecodedType.Pointer pointer
        && pointer.storage() == StorageClass.PhysicalStorageBuffer;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    if (s.op != Op.ConvertUToPtr && s.op != Op.ConvertPtrToU) return false;
    long mask = LaneMasks.below(symbols.type(s.type).bits());
    symbols.map(s, LaneOperation.unary(bits -> bits & mask), symbols.operand(s, 0));
    return true;
  }

  /** An address moved by a signed number of strides. Only its use can tell whether it is sound. */
  static int moved(StepEmitter emitter, int address, SlotValue count, long stride, long bytes) {
    int bits = count.type.bits();
    return emitter.apply(
        LaneOperation.binary((at, i) -> at + IntegerOperations.signed(i, bits) * stride + bytes),
        address,
        count.slot());
  }

  /** What the memory operands that begin at an instruction's operand promise; else 1. */
  static int alignment(SourceInstruction s, int mask) {
    boolean aligned = s.operands() > mask && (s.operand(mask) & MemoryAccess.Aligned.value()) != 0;
    return aligned ? s.operand(mask + 1) : 1;
  }

  /** A pointer that the steps on memory can follow: any but an address is one already. */
  static SlotValue resolved(SymbolTable symbols, SlotValue pointer, int promised) {
    if (!isAddress(pointer.type)) return pointer;
    DataLayout layout = symbols.variables.pointee(pointer).layout();
    int[] alignment = {promised};
    layout.forEachLeaf(0, (offset, size) -> alignment[0] = Math.max(alignment[0], size));
    int variable = symbols.variables.addressed();
    InstructionSite site = symbols.emitter.site();
    int found =
        symbols.emitter.compute(
            target ->
                AddressSteps.resolve(
                    target, pointer.slot(), variable, layout.size(), alignment[0], site));
    return new SlotValue(
        pointer.type,
        new int[] {found},
        new SlotValue.Pointee(symbols.variables.numbered(variable), layout, ""));
  }
}
