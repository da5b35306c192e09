package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Dimension;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.spirv.TexelFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses types from a small palette of scalars. With few of them, a program's parts fit together,
 * and a capability that the IR forgets is not supplied by chance.
 */
final class TypePicker {
  private final Choices choices;
  private final List<Scalar> palette = new ArrayList<>(List.of(Type.U32, Type.I32, Type.BOOL));
  private final List<Type> composites = new ArrayList<>();

  private int structs;

  TypePicker(Choices choices) {

    this.choices = choices;
    List<Scalar> others = new ArrayList<>(List.of(Scalar.values()));
    others.removeAll(palette);
    others.addAll(List.of(Type.F32, Type.F32));
    palette.addAll(choices.several(0, 4, () -> choices.among(others)));
  }

  boolean has(Predicate<Scalar> wanted) {
    return palette.stream().anyMatch(wanted);
  }

  Scalar scalar(Predicate<Scalar> wanted) {
    return choices.among(palette.stream().filter(wanted).toList(), Scalar::ordinal);
  }

  Scalar integer() {
    return scalar(Scalar::isInteger);
  }

  /** A scalar or a vector. */
  Type plain(Predicate<Scalar> wanted) {
    return Shapes.wide(scalar(wanted), width());
  }

  int width() {
    return choices.oneIn(3) ? choices.between(2, 4) : 1;
  }

  Type any() {
    return choices
        .<Type>menu("type")
        .add("scalar or vector", 8, () -> plain(scalar -> true))
        .add("new composite", 2, () -> around(plain(scalar -> true), 2))
        .addIf(!composites.isEmpty(), "known composite", 3, () -> choices.among(composites))
        .pick();
  }

  /** The type itself, or one that contains it up to {@code depth} levels down. */
  Type perhapsAround(Type inner, int depth) {
    return choices
        .<Type>menu("container")
        .add("bare", 1, () -> inner)
        .addIf(depth > 0 && scalars(inner) <= 8, "wrapped", 1, () -> around(inner, depth))
        .pick();
  }

  Type around(Type inner, int depth) {
    return perhapsAround(parent(inner), depth - 1);
  }

  /** A type that has {@code inner} as one of its parts. */
  Type parent(Type inner) {
    Menu<Type> menu = choices.menu("parent");
    menu.add("array", 2, () -> Type.array(inner, choices.between(1, scalars(inner) > 4 ? 2 : 4)));
    menu.add("struct", 3, () -> struct(inner));
    if (inner instanceof Scalar scalar) {
      menu.add("vector", 4, () -> Type.vector(scalar, choices.between(2, 4)));
    }
    if (inner instanceof Type.Vector column
        && column.component().isFloat()
        && column.component() != Type.BF16) {
      menu.add("matrix", 12, () -> new Type.Matrix(column, choices.between(2, 4)));
    }
    Type parent = menu.pick();
    if (scalars(parent) <= 24) composites.add(parent);
    return parent;
  }

  private Type struct(Type inner) {
    List<Type> types =
        new ArrayList<>(
            choices.several(
                0, 2, () -> perhapsAround(plain(scalar -> true), choices.below(3) / 2)));
    types.add(choices.below(types.size() + 1), inner);
    return struct(types);
  }

  Type struct(List<Type> types) {
    return Type.struct(
        "S" + structs++,
        IntStream.range(0, types.size()).mapToObj(i -> Type.field("f" + i, types.get(i))).toList());
  }

  Type image() {
    Dimension dimension =
        choices.among(List.of(Dimension.D1, Dimension.D2, Dimension.D3, Dimension.D2_ARRAY));
    Supplier<Type.SampledImage> sampled =
        () ->
            new Type.SampledImage(dimension, choices.among(List.of(Type.U32, Type.I32, Type.F32)));
    return choices
        .<Type>menu("image type")
        .add(
            "storage image",
            2,
            () ->
                new Type.StorageImage(
                    dimension,
                    choices.among(
                        Stream.of(TexelFormat.values()).filter(TexelFormat::isStorable).toList())))
        .add("sampled image", 1, sampled::get)
        .add("combined image", 1, () -> new Type.CombinedImageSampler(sampled.get()))
        .pick();
  }

  static int scalars(Type type) {
    return Math.max(
        1, IntStream.range(0, Shapes.count(type)).map(i -> scalars(Shapes.part(type, i))).sum());
  }
}
