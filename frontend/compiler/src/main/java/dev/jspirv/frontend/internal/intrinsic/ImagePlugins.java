package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.TexelFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads and writes storage images. */
final class ImagePlugins {
  private static final List<String> AXES = List.of("width", "height", "depth");

  private ImagePlugins() {}

  static void register(Registration r) {
    String texel = r.owner().contains("/IntImage") ? "Int4" : "Float4";
    String descriptor = "L" + Vocabulary.PACKAGE + texel + ";";
    String at = r.owner().endsWith("3D") ? "(III" : "(II";
    for (int axis = 0; axis < at.length() - 1; axis++) {
      int which = axis;
      r.add(
          AXES.get(axis), "()I", (c, call) -> extent(c, variableOf(call.argument(0), call), which));
    }
    r.add("load", at + ")" + descriptor, (c, call) -> load(c, call, c.vector(texel)));
    r.add("store", at + descriptor + ")V", (c, call) -> store(c, call, c.vector(texel)));
  }

  /** The place of an atomic, after any checks of its coordinates. */
  static Val texel(PluginContext c, Call call) {
    Pointer image = variableOf(call.argument(0), call);
    TexelFormat format = ((Type.StorageImage) image.type()).format();
    if (format.channels() != 1) {
      throw unfit("an atomic needs an image of one channel, and this one is " + format);
    }
    return new Val.Texel(
        Stream.concat(Stream.of(call.argument(0)), checked(c, image, call).stream()).toList(),
        Ordering.RELAXED);
  }

  static Unsupported unfit(String problem) {
    return new Unsupported(problem, Remedy.ATOMIC_FORMAT);
  }

  static Pointer pointerTo(PluginContext c, Val.Texel texel, Call call) {
    Value[] at =
        texel.parts().stream().skip(1).map(part -> ((Scalar) part).value()).toArray(Value[]::new);
    return variableOf(texel.parts().getFirst(), call).imageTexel(c.code().vector(at));
  }

  private static Val load(PluginContext c, Call call, StoredType texel) {
    Pointer image = variableOf(call.argument(0), call);
    return c.storedTypes()
        .read(texel, as(texel.type(), image.imageRead(coordinates(c, image, call))));
  }

  private static Val store(PluginContext c, Call call, StoredType texel) {
    Pointer image = variableOf(call.argument(0), call);
    c.storedTypes().requireFit(texel, call.arguments().getLast());
    if (c.instances().isMissing(call.arguments().getLast())) return Val.Marker.VOID;
    Value at = coordinates(c, image, call);
    Type stored = Type.vector(((Type.StorageImage) image.type()).component(), 4);
    Value value = as(stored, c.storedTypes().write(texel, call.arguments().getLast()));
    c.faults().effect(() -> image.imageWrite(at, value));
    return Val.Marker.VOID;
  }

  static Pointer variableOf(Val value, Call call) {
    if (value instanceof Val.Image image) return image.variable();
    if (value instanceof Val.Selected image) return image.array().at(image.index().value());
    if (value instanceof Val.Struct constant) {
      throw new Unsupported(
          "cannot use this "
              + constant.layout().type().simpleName()
              + ", which lives on the host: images and samplers are bound when the program runs",
          Remedy.RESOURCE_NOT_PARAMETER);
    }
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
        .vector(checked(c, image, call).stream().map(Scalar::value).toArray(Value[]::new));
  }

  /** The ints that follow the image among a call's arguments. */
  private static List<Scalar> checked(PluginContext c, Pointer image, Call call) {
    List<Scalar> at = new ArrayList<>();
    for (int axis = 0;
        axis + 1 < call.arguments().size() && call.argument(axis + 1) instanceof Scalar index;
        axis++) {
      at.add(checked(c, index, extent(c, image, axis), AXES.get(axis)));
    }
    return at;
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
