package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A typed position in some bytes. All memory of the evaluator is made of these. */
public record Cell(ByteBuffer bytes, int offset, Type type, Layout layout) {
  /** New memory that holds a value, padded to whole words. */
  public static Cell holding(Datum value, Type type, Layout layout) {
    int size = LayoutRules.roundUp(new LayoutRules(layout).size(type), Integer.BYTES);
    Cell cell = new Cell(ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN), 0, type, layout);
    cell.store(value);
    return cell;
  }

  public Cell at(int index) {
    if (index < 0 || index >= length()) {
      throw new IllegalStateException(index + " is outside " + type);
    }
    return new Cell(
        bytes,
        offset + new LayoutRules(layout).offset(type, index),
        Shapes.part(type, index),
        layout);
  }

  public int length() {
    return type instanceof Type.RuntimeArray
        ? (bytes.capacity() - offset) / new LayoutRules(layout).offset(type, 1)
        : Shapes.count(type);
  }

  public Datum load() {
    if (!(type instanceof Scalar scalar)) return Datum.of(length(), i -> at(i).load());
    long bits = 0;
    for (int i = 0; i < scalar.bits() / 8; i++) bits |= (bytes.get(offset + i) & 0xffL) << (8 * i);
    return new Datum.Bits(Numbers.wrap(scalar, bits));
  }

  void store(Datum value) {
    if (type instanceof Scalar scalar) {
      for (int i = 0; i < scalar.bits() / 8; i++) {
        bytes.put(offset + i, (byte) (value.bits() >> (8 * i)));
      }
    } else {
      for (int i = 0; i < value.parts().size(); i++) at(i).store(value.at(i));
    }
  }

  public int[] words() {
    int[] words = new int[bytes.capacity() / Integer.BYTES];
    bytes.asIntBuffer().get(words);
    return words;
  }

  /** The same position in other memory. */
  public Cell in(int[] words) {
    ByteBuffer other =
        ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    other.asIntBuffer().put(words);
    return new Cell(other, offset, type, layout);
  }
}
