package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Products of vectors and matrices, spelled out in scalars. Matrices are held by column. */
final class ProductDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;

  ProductDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    switch (s.op) {
      case Dot, VectorTimesMatrix -> product(s, symbols.operand(s, 0).slots.length);
      case MatrixTimesVector, MatrixTimesMatrix -> product(s, columns(symbols.operand(s, 0).type));
      case OuterProduct -> product(s, 1);
      case Transpose -> {
        SlotValue matrix = symbols.operand(s, 0);
        int columns = columns(matrix.type);
        int rows = matrix.slots.length / columns;
        symbols.defineEach(s, i -> matrix.slots[i % columns * rows + i / columns]);
      }
      case SDot, UDot, SUDot -> symbols.define(s, integerDot(s, s.op != Op.UDot, s.op == Op.SDot));
      case SDotAccSat, UDotAccSat, SUDotAccSat -> {
        boolean signed = s.op != Op.UDotAccSat;
        LaneOperation add = IntegerOperations.addSaturating(symbols.type(s.type).bits(), signed);
        int dot = integerDot(s, signed, s.op == Op.SDotAccSat);
        symbols.define(s, emitter.apply(add, dot, symbols.operand(s, 2).slot()));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  static int columns(DecodedType matrix) {
    return (int) ((DecodedType.Repeated) matrix).length();
  }

  /** The product of two matrices, of which the first has {@code inner} columns. */
  private void product(SourceInstruction s, int inner) {
    int[] left = symbols.operand(s, 0).slots;
    int[] right = symbols.operand(s, 1).slots;
    int rows = left.length / inner;
    VectorFormulas math = new VectorFormulas(emitter, symbols.type(s.type).precision());
    symbols.defineEach(
        s,
        i -> {
          int[] row = IntStream.range(0, inner).map(k -> left[k * rows + i % rows]).toArray();
          return math.dot(row, Arrays.copyOfRange(right, i / rows * inner, (i / rows + 1) * inner));
        });
  }

  private int integerDot(SourceInstruction s, boolean leftSigned, boolean rightSigned) {
    int bits = symbols.type(s.type).bits();
    int[] left = widened(symbols.operand(s, 0), bits, leftSigned);
    int[] right = widened(symbols.operand(s, 1), bits, rightSigned);
    int[] products = new int[left.length];
    Arrays.setAll(
        products, i -> emitter.apply(IntegerOperations.multiply(bits), left[i], right[i]));
    return emitter.fold(IntegerOperations.add(bits), products);
  }

  /** A scalar operand is four packed bytes. */
  private int[] widened(SlotValue value, int bits, boolean signed) {
    int from = value.slots.length == 1 ? Byte.SIZE : value.type.bits();
    return IntStream.of(CompositeDecoder.regrouped(emitter, value.slots, value.type.bits(), from))
        .map(slot -> emitter.apply(IntegerOperations.resize(from, bits, signed), slot))
        .toArray();
  }
}
