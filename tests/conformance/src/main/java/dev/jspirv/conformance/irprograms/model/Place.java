package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * A part of a resource, a variable or a pointer parameter.
 *
 * @param type the type at the end of the path
 */
public record Place(String root, Storage storage, Type type, List<Index> path) implements Argument {
  public Place at(Index index) {
    List<Index> longer = new ArrayList<>(path);
    longer.add(index);
    return new Place(root, storage, index.into(type), longer);
  }

  public Place at(Expr index) {
    return at(new Index.Computed(index));
  }

  public Expr load() {
    return new Expr.Load(this);
  }
}
