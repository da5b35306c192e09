package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.constants.ClassUses;
import dev.jspirv.frontend.internal.emit.Emitter;
import java.util.Map;

/** The parts that keep track of one function's references. Each depends only on those before it. */
public record Heap(
    StoredTypes storedTypes,
    Merger merger,
    Unions unions,
    ArrayAccess arrays,
    HostData host,
    KnownValues constants,
    ReferenceEquality identity,
    TypeTests typeTests,
    Instances instances,
    Throwables throwables,
    Moves moves) {
  /** All but {@code emit} last from one translation of a kernel to the next. */
  public static Heap of(
      Emitter emit,
      Map<Object, Integer> tagsByClass,
      ClassUses uses,
      ObjectWorld world,
      MemoryHistory history) {
    StoredTypes storedTypes = new StoredTypes(emit);
    UnionTags tags = new UnionTags(emit.scalars(), tagsByClass);
    Singletons singletons = new Singletons(emit);
    Merger merger = new Merger(emit, tags, singletons, history);
    Unions unions = new Unions(emit, tags, singletons, merger);
    TableLookup tables = new TableLookup(emit, merger);
    ArrayAccess arrays = new ArrayAccess(emit, storedTypes, merger, unions, tables, history);
    HostData host = new HostData(emit, world, storedTypes, arrays, tags, unions);
    KnownValues constants = new KnownValues(emit, singletons, arrays, uses, host);
    ReferenceEquality identity = new ReferenceEquality(emit, unions);
    TypeTests typeTests = new TypeTests(emit, unions, constants);
    Instances instances =
        new Instances(emit, storedTypes, unions, tables, constants, host, arrays, history);
    return new Heap(
        storedTypes,
        merger,
        unions,
        arrays,
        host,
        constants,
        identity,
        typeTests,
        instances,
        new Throwables(emit, unions),
        new Moves(emit, arrays, host, history));
  }
}
