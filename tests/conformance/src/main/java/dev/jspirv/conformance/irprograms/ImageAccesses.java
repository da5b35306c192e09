package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.conformance.irprograms.model.Texels;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Dimension;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Image operations. An invocation has one texel of a storage image, and reads any of the others.
 */
final class ImageAccesses {
  private static final List<Storage> IMAGES = List.of(Storage.UNIFORM_CONSTANT);

  private final ProgramGenerator owner;
  private final Choices choices;

  ImageAccesses(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
  }

  private Place image(Context context) {
    List<Region> known =
        owner.places.regions(context, region -> Texels.of(region.place().type()).isPresent());
    return choices
        .<Place>menu("image")
        .addIf(!known.isEmpty(), "known image", 3, () -> choices.among(known, Region::key).place())
        .add("new image", 1, () -> owner.places.find(owner.types.image(), IMAGES, context, 0))
        .pick();
  }

  void add(Menu<Expr> menu, Type type, Context context, int size) {
    if (type != Type.I32) return;
    menu.add(
        "image size",
        1,
        () -> {
          Place image = image(context);
          int axes = Texels.of(image.type()).orElseThrow().dimension().coordinates();
          Expr sizes = new Expr.ImageSize(Shapes.wide(Type.I32, axes), image);
          return axes == 1 ? sizes : sizes.at(choices.below(axes));
        });
  }

  /** A write if the image allows one, and a read, which is observed. */
  List<Stmt> statements(Context context, int size) {
    Place image = image(context);
    Texels texels = Texels.of(image.type()).orElseThrow();
    if (!(image.type() instanceof Type.StorageImage)) {
      Expr at = coordinates(texels, owner.values.of(Type.U32, context, size));
      return owner.statements.keep(
          choices.oneIn(2)
              ? sample(image, texels, at, context)
              : new Expr.ImageRead(texels.type(), image, at),
          context);
    }
    Expr own = coordinates(texels, owner.globals.slot(owner.globals.localIndex()));
    List<Stmt> statements = new ArrayList<>();
    if (!choices.oneIn(4)) {
      // Every format holds 0 and 1 exactly.
      Expr texel =
          texels.isWide()
              ? owner.values.of(texels.type(), context, size)
              : owner
                  .values
                  .of(Type.vector(Type.BOOL, 4), context, size)
                  .convert(texels.component());
      statements.add(new Stmt.ImageWrite(image, own, texel));
    }
    if (!choices.oneIn(4)) {
      statements.addAll(
          owner.statements.keep(new Expr.ImageRead(texels.type(), image, own), context));
    }
    return statements;
  }

  private Expr coordinates(Texels texels, Expr index) {
    int axes = texels.dimension().coordinates();
    int side = Grid.imageSide(texels.dimension());
    Type type = Shapes.wide(Type.U32, axes);
    Expr strides =
        axes == 1
            ? Expr.of(type, 1)
            : new Expr.Constant(
                type, Datum.of(axes, i -> new Datum.Bits((long) Math.pow(side, i))));
    Expr at =
        new Expr.Apply(type, Operation.DIV, List.of(index, strides)).apply(Operation.AND, side - 1);
    return choices.oneIn(2) ? at : at.convert(Type.I32);
  }

  private Expr sample(Place image, Texels texels, Expr at, Context context) {
    Optional<Place> sampler =
        image.type() instanceof Type.SampledImage
            ? Optional.of(owner.places.find(new Type.Sampler(), IMAGES, context, 0))
            : Optional.empty();
    Expr centre =
        owner.values.with(
            at.convert(Type.F32),
            whole -> {
              Expr scaled =
                  whole
                      .apply(Operation.ADD, 0.5)
                      .apply(Operation.MUL, 1.0 / Grid.imageSide(texels.dimension()));
              return texels.dimension() == Dimension.D2_ARRAY
                  ? new Expr.Insert(whole.type(), scaled, new Index.Position(2), whole.at(2))
                  : scaled;
            });
    boolean hasQuad = context.together() && owner.globals.grid.stage() == ExecutionModel.Fragment;
    Expr.Level level =
        choices.among(
            hasQuad
                ? List.of(Expr.Level.values())
                : List.of(Expr.Level.GIVEN, Expr.Level.BY_GRADIENTS));
    return new Expr.ImageSample(texels.type(), image, sampler, centre, level);
  }
}
