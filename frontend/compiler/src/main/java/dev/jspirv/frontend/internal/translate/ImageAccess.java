package dev.jspirv.frontend.internal.translate;

import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;

/** Reads, writes and samples images. */
final class ImageAccess {
  private final Translation t;

  ImageAccess(Translation t) {
    this.t = t;
  }

  Val call(Call call) {
    Pointer image = variableOf(call.argument(0), call);
    Shape texel = Vocabulary.vector(t, call.owner().endsWith("IntImage2D") ? "Int4" : "Float4");
    return switch (call.name()) {
      case "width" -> extent(image, 0);
      case "height" -> extent(image, 1);
      case "load" ->
          t.shapes.read(texel, as(texel.type(), image.imageRead(coordinates(image, call))));
      case "fetch" ->
          t.shapes.read(texel, image.imageFetch(coordinates(image, call), t.code.i32(0)));
      case "sample" ->
          t.shapes.read(
              texel,
              image.imageSample(
                  variableOf(call.argument(1), call),
                  t.code.vector(call.value(2), call.value(3)),
                  t.code.f32(0)));
      case "store" -> {
        t.shapes.requireFit(texel, call.argument(3));
        Value at = coordinates(image, call);
        Type stored = Type.vector(((Type.StorageImage) image.type()).component(), 4);
        Value value = as(stored, t.shapes.write(texel, call.argument(3)));
        t.faults.effect(() -> image.imageWrite(at, value));
        yield Val.Marker.VOID;
      }
      default -> throw Unsupported.misuse("call " + call + " on", call.argument(0));
    };
  }

  private static Pointer variableOf(Val value, Call call) {
    if (value instanceof Val.Image image) return image.variable();
    throw Unsupported.misuse("call " + call + " with", value);
  }

  private static Value as(Type type, Value value) {
    return value.type().equals(type) ? value : value.bitcast(type);
  }

  private Scalar extent(Pointer image, int axis) {
    return t.numbers.integer(image.imageSize().at(axis), new Range(1, Integer.MAX_VALUE));
  }

  private Value coordinates(Pointer image, Call call) {
    return t.code.vector(
        t.faults.checkCoordinate(call.scalar(1), extent(image, 0), "width").value(),
        t.faults.checkCoordinate(call.scalar(2), extent(image, 1), "height").value());
  }
}
