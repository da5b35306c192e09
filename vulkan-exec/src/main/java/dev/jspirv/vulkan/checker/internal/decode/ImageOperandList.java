package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import java.util.Optional;

/** The optional operands that end an image instruction. */
final class ImageOperandList {
  static final int BIAS = 0x1;
  static final int LOD = 0x2;
  static final int GRAD = 0x4;
  static final int SAMPLE = 0x40;
  static final int MIN_LOD = 0x80;

  /** ConstOffset, Offset, ConstOffsets and Offsets, of which an instruction has at most one. */
  static final int ANY_OFFSET = 0x8 | 0x10 | 0x20 | 0x10000;

  /** The bits of the mask that are followed by an operand. */
  private static final int WITH_OPERAND = 0x3FF | 0x10000;

  private final SymbolTable symbols;
  private final SourceInstruction instruction;
  private final int maskAt;
  private final int mask;

  ImageOperandList(SymbolTable symbols, SourceInstruction instruction, int maskAt) {
    this.symbols = symbols;
    this.instruction = instruction;
    this.maskAt = maskAt;
    mask = instruction.operands() > maskAt ? instruction.operand(maskAt) & WITH_OPERAND : 0;
  }

  /** The operand of whichever of these bits is set; of Grad, the first. */
  Optional<SlotValue> get(int bits) {
    return (mask & bits) == 0
        ? Optional.empty()
        : Optional.of(symbols.operand(instruction, place(mask & bits)));
  }

  /** The second operand of Grad, which must be there. */
  SlotValue gradientAlongY() {
    return symbols.operand(instruction, place(GRAD) + 1);
  }

  private int place(int bit) {
    int before = mask & (bit - 1);
    return maskAt + 1 + Integer.bitCount(before) + Integer.bitCount(before & GRAD);
  }
}
