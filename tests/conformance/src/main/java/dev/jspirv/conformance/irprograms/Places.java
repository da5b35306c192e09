package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds or makes places of a given type, by every kind of indexing. */
final class Places {
  static final List<Storage> SHARED =
      List.of(Storage.STORAGE_BUFFER, Storage.PHYSICAL, Storage.WORKGROUP);
  static final List<Storage> WRITABLE =
      List.of(
          Storage.FUNCTION,
          Storage.PRIVATE,
          Storage.WORKGROUP,
          Storage.STORAGE_BUFFER,
          Storage.PHYSICAL);

  private final ProgramGenerator owner;
  private final Choices choices;
  private final Globals globals;

  Places(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
    this.globals = owner.globals;
  }

  List<Region> regions(Context context, Predicate<Region> wanted) {
    return Stream.concat(context.regions().stream(), globals.regions.stream())
        .filter(wanted)
        .toList();
  }

  List<Region> containing(Type type, Context context) {
    return regions(context, region -> Shapes.contains(region.place().type(), type));
  }

  /** Whether {@link #find} can succeed. */
  boolean exists(Type type, List<Storage> classes, Context context) {
    return !candidates(type, classes, context).isEmpty()
        || classes.stream().anyMatch(storage -> globals.canCreate(storage, type));
  }

  /** A place in one of the storage classes, which is writable if its class is. */
  Place find(Type type, List<Storage> classes, Context context, int size) {
    List<Region> known = candidates(type, classes, context);
    Menu<Region> menu = choices.menu("region");
    menu.addIf(!known.isEmpty(), "known region", 16, () -> choices.among(known, Region::key));
    for (Storage storage : classes) {
      menu.addIf(
          globals.canCreate(storage, type),
          "new " + storage,
          1,
          () -> globals.create(storage, type));
    }
    if (classes.contains(Storage.STORAGE_BUFFER) && (type == Type.U32 || type == Type.I32)) {
      menu.add("new view", 1, () -> globals.viewedBuffer((Scalar) type));
    }
    return descend(menu.pick().place(), type, context, size);
  }

  private List<Region> candidates(Type type, List<Storage> classes, Context context) {
    return containing(type, context).stream()
        .filter(region -> classes.contains(region.place().storage()))
        .filter(region -> region.isWritable() == region.place().storage().isWritable())
        .toList();
  }

  Place descend(Place from, Type wanted, Context context, int size) {
    Place place = from;
    while (!place.type().equals(wanted)) {
      place =
          place.at(index(place.type(), part -> Shapes.contains(part, wanted), context, size / 2));
    }
    return place;
  }

  /** Some part of a region, at any depth. */
  Place somewhereIn(Place from, Context context, int size) {
    Place place = from;
    while (Shapes.count(place.type()) > 0 && !choices.oneIn(3)) {
      place = place.at(index(place.type(), part -> true, context, size / 2));
    }
    return place;
  }

  /** An index of a part that is acceptable, of which there must be one. */
  Index index(Type whole, Predicate<Type> acceptable, Context context, int size) {
    int count = Shapes.count(whole);
    if (whole instanceof Type.Struct struct) {
      int field =
          choices.among(
              IntStream.range(0, count)
                  .filter(i -> acceptable.test(Shapes.part(whole, i)))
                  .boxed()
                  .toList());
      return choices.oneIn(3)
          ? new Index.Position(field)
          : new Index.Field(field, struct.fields().get(field).name());
    }
    Supplier<Expr> integer = () -> owner.values.of(owner.types.integer(), context, size);
    return choices
        .<Index>menu("index")
        .add("index by position", 4, () -> new Index.Position(choices.below(count)))
        .add(
            "index by a constant",
            1,
            () -> new Index.Computed(Expr.of(owner.types.integer(), choices.below(count))))
        .addIf(
            size > 0,
            "index at run time",
            6,
            () -> new Index.Computed(integer.get().apply(Operation.MOD, count)))
        .pick();
  }
}
