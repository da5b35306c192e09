package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.Accesses;
import dev.jspirv.ir.internal.build.Builder;
import dev.jspirv.ir.internal.build.Images;
import dev.jspirv.ir.internal.build.Place;
import dev.jspirv.ir.internal.tree.AtomicAccess;
import dev.jspirv.ir.internal.tree.Constants;
import dev.jspirv.ir.internal.tree.Node;
import java.util.function.UnaryOperator;

/**
 * A place in memory. Indexing a pointer makes another of the same storage class and reads nothing;
 * loads, stores and atomics are added at once to the function being built, and happen exactly once.
 */
public final class Pointer implements Term {
  final Builder builder;
  final Place place;

  Pointer(Builder builder, Place place) {
    this.builder = builder;
    this.place = place;
  }

  @Override
  public Type type() {
    return place.type();
  }

  @Override
  public SpirvType.Pointer spirvType() {
    return new SpirvType.Pointer(type(), storage());
  }

  /** The storage class. */
  public Storage storage() {
    return place.storage();
  }

  /** Whether stores are allowed: the storage class is writable and the binding is not read-only. */
  public boolean isWritable() {
    return storage().isWritable() && !place.isReadOnly();
  }

  /** An element, column, component or field, by position. */
  public Pointer at(int index) {
    return new Pointer(builder, place.at(builder, Constants.index(index)));
  }

  /**
   * An element, column or component by an integer, undefined out of range; or a field by a
   * constant.
   */
  public Pointer at(Value index) {
    return new Pointer(builder, place.at(builder, index.node));
  }

  /** A field of a struct. */
  public Pointer field(String name) {
    return at(builder.fieldIndex(type(), name));
  }

  /** The number of elements of an array, as a u32. */
  public Value length() {
    return value(Accesses.length(builder.cursor(), place));
  }

  /** Reads the value. */
  public Value load() {
    return value(Accesses.load(builder.cursor(), place));
  }

  /** Writes a value of exactly this type. */
  public void store(Value value) {
    Accesses.store(builder.cursor(), place, value.node);
  }

  /** Writes a literal to a scalar. */
  public void store(long literal) {
    store(literal(literal));
  }

  /** Writes a float literal to a scalar. */
  public void store(double literal) {
    store(value(builder.real(builder.literalType(type()), literal)));
  }

  /** Loads, computes and stores; not atomically. */
  public void update(UnaryOperator<Value> change) {
    store(change.apply(load()));
  }

  /** A relaxed atomic update among all who share this memory; returns the old value. */
  public Value atomic(Atomic update, Value operand) {
    return atomic(update, operand, sharers(), Ordering.RELAXED);
  }

  /** An atomic update of buffer or workgroup memory; returns the old value. */
  public Value atomic(Atomic update, Value operand, Scope scope, Ordering ordering) {
    return access(AtomicAccess.Action.of(update), scope, ordering, operand);
  }

  /** A relaxed atomic addition; returns the old value. */
  public Value atomicAdd(Value operand) {
    return atomic(Atomic.ADD, operand);
  }

  /** A relaxed atomic addition of a literal; returns the old value. */
  public Value atomicAdd(long literal) {
    return atomicAdd(literal(literal));
  }

  /** A relaxed atomic load. */
  public Value atomicLoad() {
    return atomicLoad(sharers(), Ordering.RELAXED);
  }

  /** An atomic load, relaxed or acquiring. */
  public Value atomicLoad(Scope scope, Ordering ordering) {
    return access(AtomicAccess.Action.LOAD, scope, ordering);
  }

  /** A relaxed atomic store. */
  public void atomicStore(Value value) {
    atomicStore(value, sharers(), Ordering.RELAXED);
  }

  /** An atomic store, relaxed or releasing. */
  public void atomicStore(Value value, Scope scope, Ordering ordering) {
    Accesses.atomic(
        builder.cursor(),
        place,
        new AtomicAccess(AtomicAccess.Action.STORE, scope, ordering),
        value.node);
  }

  /**
   * Stores {@code replacement} if the integer equals {@code expected}, relaxed; returns the old
   * value.
   */
  public Value atomicCompareExchange(Value expected, Value replacement) {
    return atomicCompareExchange(expected, replacement, sharers(), Ordering.RELAXED);
  }

  /** Stores {@code replacement} if the integer equals {@code expected}; returns the old value. */
  public Value atomicCompareExchange(
      Value expected, Value replacement, Scope scope, Ordering ordering) {
    return access(AtomicAccess.Action.COMPARE_EXCHANGE, scope, ordering, expected, replacement);
  }

  /** The four components of a storage image's texel, at i32 or u32 coordinates. */
  public Value imageRead(Value coordinates) {
    return value(Images.read(builder.cursor(), place, coordinates.node));
  }

  /** Writes four components to a storage image's texel. */
  public void imageWrite(Value coordinates, Value texel) {
    Images.write(builder.cursor(), place, coordinates.node, texel.node);
  }

  /** The size of any image (level 0 of a sampled one), as an i32 for each coordinate. */
  public Value imageSize() {
    return value(Images.size(builder.cursor(), place));
  }

  /** One unfiltered texel of a sampled or combined image, at integer coordinates and level. */
  public Value imageFetch(Value coordinates, Value level) {
    return value(Images.fetch(builder.cursor(), place, coordinates.node, level.node));
  }

  /** Samples a sampled image, at normalised f32 coordinates and an f32 level of detail. */
  public Value imageSample(Pointer sampler, Value coordinates, Value level) {
    return value(
        Images.sample(builder.cursor(), place, sampler.place, coordinates.node, level.node));
  }

  /**
   * Samples a combined image and sampler, at normalised f32 coordinates and an f32 level of detail.
   */
  public Value imageSample(Value coordinates, Value level) {
    return value(Images.sample(builder.cursor(), place, coordinates.node, level.node));
  }

  @Override
  public String toString() {
    return place.toString();
  }

  private Value access(
      AtomicAccess.Action action, Scope scope, Ordering ordering, Value... operands) {
    return value(
        Accesses.atomic(
            builder.cursor(),
            place,
            new AtomicAccess(action, scope, ordering),
            Value.nodes(operands)));
  }

  private Scope sharers() {
    return storage() == Storage.WORKGROUP ? Scope.WORKGROUP : Scope.DEVICE;
  }

  private Value literal(long number) {
    return value(builder.integer(builder.literalType(type()), number));
  }

  private Value value(Node node) {
    return new Value(builder, node);
  }
}
