package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;

/** Reads and writes storage images. */
final class ImagePlugins {
  private ImagePlugins() {}

  static void register(Registration r) {
    String texel = r.owner().equals(Vocabulary.INT_IMAGE) ? "Int4" : "Float4";
    String descriptor = "L" + Vocabulary.PACKAGE + texel + ";";
    r.add("width", "()I", (c, call) -> extent(c, variableOf(call.argument(0), call), 0));
    r.add("height", "()I", (c, call) -> extent(c, variableOf(call.argument(0), call), 1));
    r.add("load", "(II)" + descriptor, (c, call) -> load(c, call, c.vector(texel)));
    r.add("store", "(II" + descriptor + ")V", (c, call) -> store(c, call, c.vector(texel)));
  }

  private static Val load(PluginContext c, Call call, StoredType texel) {
    Pointer image = variableOf(call.argument(0), call);
    return c.storedTypes()
        .read(texel, as(texel.type(), image.imageRead(coordinates(c, image, call))));
  }

  private static Val store(PluginContext c, Call call, StoredType texel) {
    Pointer image = variableOf(call.argument(0), call);
    c.storedTypes().requireFit(texel, call.argument(3));
    if (c.instances().isMissing(call.argument(3))) return Val.Marker.VOID;
    Value at = coordinates(c, image, call);
    Type stored = Type.vector(((Type.StorageImage) image.type()).component(), 4);
    Value value = as(stored, c.storedTypes().write(texel, call.argument(3)));
    c.faults().effect(() -> image.imageWrite(at, value));
    return Val.Marker.VOID;
  }

  static Pointer variableOf(Val value, Call call) {
    if (value instanceof Val.Image image) return image.variable();
    throw Unsupported.misuse("call " + call + " with", value);
  }

  private static Value as(Type type, Value value) {
    return value.type().equals(type) ? value : value.bitcast(type);
  }

  static Scalar extent(PluginContext c, Pointer image, int axis) {
    return c.scalars().integer(image.imageSize().at(axis), new Range(1, Integer.MAX_VALUE));
  }

  static Value coordinates(PluginContext c, Pointer image, Call call) {
    return c.code()
        .vector(
            checked(c, call.scalar(1), extent(c, image, 0), "width").value(),
            checked(c, call.scalar(2), extent(c, image, 1), "height").value());
  }

  static Scalar checked(PluginContext c, Scalar index, Scalar extent, String axis) {
    return c.faults()
        .checkIndex(
            index,
            extent,
            () ->
                new Val.Text(
                    "Coordinate {0} out of bounds for " + axis + " {1}",
                    List.of(index, extent),
                    false));
  }
}
