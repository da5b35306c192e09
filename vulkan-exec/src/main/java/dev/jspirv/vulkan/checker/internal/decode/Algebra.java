package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.steps.Integers;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Products of vectors and matrices, spelled out in scalars. Matrices are held by column. */
final class Algebra implements Decoder.Family {
  private final Decoder decoder;
  private final Emitter emitter;

  Algebra(Decoder decoder) {
    this.decoder = decoder;
    emitter = decoder.emitter;
  }

  @Override
  public boolean translate(Statement s) {
    switch (s.op) {
      case Dot, VectorTimesMatrix -> product(s, decoder.operand(s, 0).slots.length);
      case MatrixTimesVector, MatrixTimesMatrix -> product(s, columns(decoder.operand(s, 0).type));
      case OuterProduct -> product(s, 1);
      case Transpose -> {
        Value matrix = decoder.operand(s, 0);
        int columns = columns(matrix.type);
        int rows = matrix.slots.length / columns;
        decoder.defineEach(s, i -> matrix.slots[i % columns * rows + i / columns]);
      }
      case SDot, UDot, SUDot -> decoder.define(s, integerDot(s, s.op != Op.UDot, s.op == Op.SDot));
      case SDotAccSat, UDotAccSat, SUDotAccSat -> {
        boolean signed = s.op != Op.UDotAccSat;
        Operation add = Integers.addSaturating(decoder.type(s.type).bits(), signed);
        int dot = integerDot(s, signed, s.op == Op.SDotAccSat);
        decoder.define(s, emitter.apply(add, dot, decoder.operand(s, 2).slot()));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  static int columns(Type matrix) {
    return (int) ((Type.Repeated) matrix).length();
  }

  /** The product of two matrices, of which the first has {@code inner} columns. */
  private void product(Statement s, int inner) {
    int[] left = decoder.operand(s, 0).slots;
    int[] right = decoder.operand(s, 1).slots;
    int rows = left.length / inner;
    Vectors math = new Vectors(emitter, decoder.type(s.type).precision());
    decoder.defineEach(
        s,
        i -> {
          int[] row = IntStream.range(0, inner).map(k -> left[k * rows + i % rows]).toArray();
          return math.dot(row, Arrays.copyOfRange(right, i / rows * inner, (i / rows + 1) * inner));
        });
  }

  private int integerDot(Statement s, boolean leftSigned, boolean rightSigned) {
    int bits = decoder.type(s.type).bits();
    int[] left = widened(decoder.operand(s, 0), bits, leftSigned);
    int[] right = widened(decoder.operand(s, 1), bits, rightSigned);
    int[] products = new int[left.length];
    Arrays.setAll(products, i -> emitter.apply(Integers.multiply(bits), left[i], right[i]));
    return emitter.fold(Integers.add(bits), products);
  }

  /** A scalar operand is four packed bytes. */
  private int[] widened(Value value, int bits, boolean signed) {
    int from = value.slots.length == 1 ? Byte.SIZE : value.type.bits();
    return IntStream.of(Composites.regrouped(emitter, value.slots, value.type.bits(), from))
        .map(slot -> emitter.apply(Integers.resize(from, bits, signed), slot))
        .toArray();
  }
}
