package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.AddressBuilder;
import dev.jspirv.ir.internal.build.MemoryBuilder;
import dev.jspirv.ir.internal.build.Place;
import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.function.UnaryOperator;

/**
 * A place in memory. Indexing a pointer makes another of the same storage class and reads nothing;
 * loads, stores and atomics are added at once to the function being built, and happen exactly once.
 */
public final class Pointer implements Term {
  final TreeBuilder builder;
  final Place place;

  Pointer(TreeBuilder builder, Place place) {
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
    return new Pointer(builder, place.at(builder, ConstantNodes.index(index)));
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
    return value(MemoryBuilder.length(builder.cursor(), place));
  }

  /** The device address of a {@link Storage#PHYSICAL} pointer, as a u64. */
  public Value address() {
    return value(access(Operator.ADDRESS_OF));
  }

  /**
   * A pointer from {@link AddressedMemory#at}, moved by an integer number of its own type's
   * strides.
   */
  public Pointer offset(Value elements) {
    return new Pointer(builder, AddressBuilder.offset(builder.cursor(), place, elements.node));
  }

  /** Reads the value. */
  public Value load() {
    return value(access(Operator.LOAD, Node.NONE));
  }

  /** Writes a value of exactly this type. */
  public void store(Value value) {
    access(Operator.STORE, value.node);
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
    return value(atomically(Operator.of(update), scope, ordering, operand.node));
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
    return value(atomically(Operator.ATOMIC_LOAD, scope, ordering));
  }

  /** A relaxed atomic store. */
  public void atomicStore(Value value) {
    atomicStore(value, sharers(), Ordering.RELAXED);
  }

  /** An atomic store, relaxed or releasing. */
  public void atomicStore(Value value, Scope scope, Ordering ordering) {
    atomically(Operator.ATOMIC_STORE, scope, ordering, value.node);
  }

  /**
   * Stores {@code replacement} if the number has the bits of {@code expected}, relaxed; returns the
   * old value.
   */
  public Value atomicCompareExchange(Value expected, Value replacement) {
    return atomicCompareExchange(expected, replacement, sharers(), Ordering.RELAXED);
  }

  /**
   * Stores {@code replacement} if the number has the bits of {@code expected}; returns the old
   * value.
   */
  public Value atomicCompareExchange(
      Value expected, Value replacement, Scope scope, Ordering ordering) {
    return value(
        atomically(
            Operator.ATOMIC_COMPARE_EXCHANGE, scope, ordering, expected.node, replacement.node));
  }

  /** The four components of a storage image's texel, at i32 or u32 coordinates. */
  public Value imageRead(Value coordinates) {
    return value(access(Operator.IMAGE_READ, coordinates.node));
  }

  /** A texel of a storage image of the format R32I or R32UI. Only atomics can use the pointer. */
  public Pointer imageTexel(Value coordinates) {
    return new Pointer(builder, place.texel(builder.cursor(), coordinates.node));
  }

  /** Writes four components to a storage image's texel. */
  public void imageWrite(Value coordinates, Value texel) {
    access(Operator.IMAGE_WRITE, coordinates.node, texel.node);
  }

  /**
   * The size of any image (level 0 of a sampled one), as an i32 for each coordinate; two for a
   * cube.
   */
  public Value imageSize() {
    return value(access(Operator.IMAGE_SIZE));
  }

  /** One unfiltered texel of a sampled or combined image, at integer coordinates and level. */
  public Value imageFetch(Value coordinates, Value level) {
    return value(access(Operator.IMAGE_FETCH, coordinates.node, level.node));
  }

  /** Samples a sampled image, at normalised f32 coordinates and an f32 level of detail. */
  public Value imageSample(Pointer sampler, Value coordinates, Value level) {
    return sampledBy(sampler).sampleLevel(coordinates, level);
  }

  /**
   * Samples a combined image and sampler, at normalised f32 coordinates and an f32 level of detail.
   */
  public Value imageSample(Value coordinates, Value level) {
    return sampled().sampleLevel(coordinates, level);
  }

  /** The size of one mip level of a sampled or combined image, given by an i32 or a u32. */
  public Value imageSize(Value level) {
    return value(access(Operator.IMAGE_LEVEL_SIZE, level.node));
  }

  /** How many mip levels a sampled or combined image has, as an i32. */
  public Value imageLevels() {
    return value(access(Operator.IMAGE_LEVELS));
  }

  /** This sampled image with a sampler, for every way of sampling. */
  public Sampled sampledBy(Pointer sampler) {
    if (!(type() instanceof Type.SampledImage)) {
      throw builder.expected("imageSample with a sampler", "a sampled image", this);
    }
    if (!(sampler.type() instanceof Type.Sampler)) {
      throw builder.expected("imageSample", "a sampler", sampler);
    }
    return new Sampled(this, sampler);
  }

  /** This combined image and sampler, for every way of sampling. */
  public Sampled sampled() {
    if (!(type() instanceof Type.CombinedImageSampler)) {
      throw builder.expected("imageSample without a sampler", "a combined image and sampler", this);
    }
    return new Sampled(this, this);
  }

  @Override
  public String toString() {
    return place.toString();
  }

  private Node access(Operator operator, Node... operands) {
    return MemoryBuilder.access(builder.cursor(), operator, place, operands);
  }

  private Node atomically(Operator operator, Scope scope, Ordering ordering, Node... operands) {
    return MemoryBuilder.atomic(
        builder.cursor(), operator, place, new Payload.MemoryOrder(scope, ordering), operands);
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
