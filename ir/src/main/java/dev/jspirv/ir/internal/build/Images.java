package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Types;

/** Builds the operations on images. */
public final class Images {
  private Images() {}

  public static Node read(Cursor cursor, Place place, Node coordinates) {
    return place.access(
        cursor,
        Kind.IMAGE_READ,
        texel(cursor, "imageRead", place, coordinates),
        Node.READ,
        coordinates);
  }

  public static void write(Cursor cursor, Place place, Node coordinates, Node texel) {
    cursor.requireType(
        "texel of imageWrite", texel(cursor, "imageWrite", place, coordinates), texel);
    place.access(cursor, Kind.IMAGE_WRITE, null, Node.WRITE, coordinates, texel);
  }

  public static Node size(Cursor cursor, Place place) {
    Type.Dimension dimension =
        place.type() instanceof Type.StorageImage image
            ? image.dimension()
            : sampled(cursor, "imageSize", place).dimension();
    return place.access(
        cursor, Kind.IMAGE_SIZE, Types.shaped(Type.I32, dimension.coordinates()), 0);
  }

  public static Node fetch(Cursor cursor, Place place, Node coordinates, Node level) {
    Type.SampledImage image = sampled(cursor, "imageFetch", place);
    requireCoordinates(cursor, "imageFetch", image.dimension(), coordinates);
    if (!Types.isInteger32(level.type())) {
      throw cursor.expected("level of imageFetch", "i32 or u32", level.type());
    }
    return place.access(
        cursor, Kind.IMAGE_FETCH, Type.vector(image.component(), 4), Node.READ, coordinates, level);
  }

  public static Node sample(
      Cursor cursor, Place place, Place sampler, Node coordinates, Node level) {
    if (!(place.type() instanceof Type.SampledImage image)) {
      throw cursor.expected("imageSample with a sampler", "a sampled image", place);
    }
    if (!(sampler.type() instanceof Type.Sampler)) {
      throw cursor.expected("imageSample", "a sampler", sampler);
    }
    return place.access(
        cursor,
        Kind.IMAGE_SAMPLE,
        sampleType(cursor, image, coordinates, level),
        Node.READ,
        sampler.path()[0],
        coordinates,
        level);
  }

  public static Node sample(Cursor cursor, Place place, Node coordinates, Node level) {
    if (!(place.type() instanceof Type.CombinedImageSampler both)) {
      throw cursor.expected("imageSample without a sampler", "a combined image and sampler", place);
    }
    return place.access(
        cursor,
        Kind.IMAGE_SAMPLE,
        sampleType(cursor, both.image(), coordinates, level),
        Node.READ,
        coordinates,
        level);
  }

  private static Type sampleType(
      Cursor cursor, Type.SampledImage image, Node coordinates, Node level) {
    cursor.requireType(
        "coordinates of imageSample",
        Types.shaped(Type.F32, image.dimension().coordinates()),
        coordinates);
    cursor.requireType("level of imageSample", Type.F32, level);
    return Type.vector(image.component(), 4);
  }

  private static Type texel(Cursor cursor, String what, Place place, Node coordinates) {
    if (!(place.type() instanceof Type.StorageImage image)) {
      throw cursor.expected(what, "a storage image", place);
    }
    requireCoordinates(cursor, what, image.dimension(), coordinates);
    return Type.vector(image.component(), 4);
  }

  private static Type.SampledImage sampled(Cursor cursor, String what, Place place) {
    if (place.type() instanceof Type.CombinedImageSampler both) return both.image();
    if (place.type() instanceof Type.SampledImage image) return image;
    throw cursor.expected(what, "a sampled image", place);
  }

  private static void requireCoordinates(
      Cursor cursor, String what, Type.Dimension dimension, Node coordinates) {
    Type signed = Types.shaped(Type.I32, dimension.coordinates());
    Type unsigned = Types.like(signed, Type.U32);
    if (!coordinates.type().equals(signed) && !coordinates.type().equals(unsigned)) {
      throw cursor.expected(
          "coordinates of " + what, signed + " or " + unsigned, coordinates.type());
    }
  }
}
