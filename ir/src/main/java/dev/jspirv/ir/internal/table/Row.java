package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one {@link Operator}, and the words that the table is written in. A row starts as
 * a pure operation that every stage allows, and only the table's initialiser changes it.
 */
final class Row {
  private static final Encoding EXPANDED = new Encoding.Expanded();

  /** How many operands follow the path, if there is one. */
  int arity;

  /** Among how many leading operands a scalar is widened to match a vector. */
  int widened;

  @Nullable String label;
  @Nullable Typing typing;
  Encoding encoding = EXPANDED;
  @Nullable ByType<Op> reduction;
  final EnumSet<Effect> effects = EnumSet.noneOf(Effect.class);
  Uniformity uniformity = Uniformity.FOLLOWS_OPERANDS;
  Set<Stage> stages = Stage.ALL;
  @Nullable Need need;
  @Nullable FoldingRule folding;
  final EnumSet<Identity> identities = EnumSet.noneOf(Identity.class);
  final EnumSet<Trait> traits = EnumSet.noneOf(Trait.class);

  private Row() {}

  /**
   * An operation whose caller states the result's type, so that its builder checks the operands.
   */
  static Row stated() {
    return new Row();
  }

  static Row declaration() {
    return stated().does(Effect.DECLARES);
  }

  static Row typed(int arity, Typing typing) {
    Row row = new Row();
    row.arity = arity;
    row.widened = arity;
    row.typing = typing;
    return row;
  }

  static Row same(int arity, Components components) {
    return typed(arity, new ValueTyping.Same(components));
  }

  static Row test(int arity, Components components) {
    return typed(arity, new ValueTyping.Test(components));
  }

  static Row packs(int count, Type.Scalar component, Type.Scalar packed) {
    return typed(1, new ValueTyping.Maps(Type.vector(component, count), packed));
  }

  static Row unpacks(Type.Scalar packed, int count, Type.Scalar component) {
    return typed(1, new ValueTyping.Maps(packed, Type.vector(component, count)));
  }

  static Row comparison(Components components, FoldingRule.Relation... trueFor) {
    return test(2, components).trueFor(trueFor).is(Trait.SPECULATABLE);
  }

  /** One of the instructions that MUL stands for when an operand is a matrix. */
  static Row matrixProduct(Op opcode) {
    return typed(2, ValueTyping.Rule.MATRIX_PRODUCT)
        .widens(0)
        .labelled("mul")
        .op(opcode)
        .is(Trait.SPECULATABLE, Trait.CONTRACTS);
  }

  /** An operation on a path and {@code arity} more operands. */
  static Row access(int arity, Typing typing, Effect... effects) {
    return typed(arity, typing).widens(0).is(Trait.TAKES_PATH).does(effects);
  }

  static Row atomic(int arity, Typing typing, ByType<Op> opcode, Effect... effects) {
    return access(arity, typing, effects)
        .does(Effect.ATOMIC)
        .encoded(new Encoding.Atomic(opcode))
        .uniformity(Uniformity.PER_INVOCATION)
        .needs(new Need.OfAtomic(FeatureRules.AtomicGroup.BASIC));
  }

  static Row atomicUpdate(Typing typing, ByType<Op> opcode) {
    return atomic(1, typing, opcode, Effect.READS, Effect.WRITES);
  }

  static Row atomicExtreme(Op signed, Op unsigned, Op real) {
    return atomicUpdate(MemoryTyping.ATOMIC_NUMBER, ByType.bySignOrFloat(signed, unsigned, real))
        .needs(new Need.OfAtomic(FeatureRules.AtomicGroup.FLOAT_MIN_MAX));
  }

  static Row atomicLoop(Op opcode) {
    return atomicUpdate(MemoryTyping.ATOMIC_FLOAT, ByType.always(opcode))
        .needs(new Need.OfAtomicOnBits());
  }

  static Row packedDot(Op opcode, Type.Scalar result) {
    return typed(2, new ValueTyping.PackedDot(result))
        .widens(0)
        .encoded(new Encoding.PackedDot(opcode))
        .needs(Capability.DotProduct, Capability.DotProductInput4x8BitPacked);
  }

  /** An operation of a cooperative matrix that all lanes of a subgroup must reach together. */
  static Row cooperative() {
    return stated()
        .encoded(new Encoding.OnMatrix())
        .does(Effect.CONVERGENT)
        .uniformity(Uniformity.NEEDS_UNIFORM_SUBGROUP);
  }

  /** One that takes a path and {@code arity} more operands. */
  static Row cooperativeAccess(int arity, Effect effect) {
    Row row = cooperative().is(Trait.TAKES_PATH).does(effect);
    row.arity = arity;
    return row;
  }

  /** An operation on the elements of a cooperative matrix that one lane holds. */
  static Row onElements() {
    return stated().encoded(new Encoding.OnMatrix());
  }

  static Row subgroup(int arity, Typing typing, Op opcode) {
    return subgroup(
        arity, typing, new Encoding.Subgroup(opcode, null), opcode.capabilities().getFirst());
  }

  static Row ballotCount(GroupOperation group) {
    return subgroup(
        1,
        SubgroupTyping.BALLOT_TO_U32,
        new Encoding.Subgroup(Op.GroupNonUniformBallotBitCount, group),
        Capability.GroupNonUniformBallot);
  }

  static Row reduction(GroupOperation group) {
    return subgroup(
        1,
        SubgroupTyping.ANY_TO_SAME,
        new Encoding.Reduction(group),
        Capability.GroupNonUniformArithmetic);
  }

  /** Its second operand is the size of a cluster. */
  static Row clusteredReduction() {
    return subgroup(
        2,
        SubgroupTyping.ANY_TO_SAME,
        new Encoding.Reduction(GroupOperation.ClusteredReduce),
        Capability.GroupNonUniformClustered);
  }

  private static Row subgroup(int arity, Typing typing, Encoding encoding, Capability capability) {
    return typed(arity, typing)
        .widens(0)
        .encoded(encoding)
        .does(Effect.CONVERGENT)
        .uniformity(Uniformity.PER_SUBGROUP)
        .onlyIn(Stage.WITH_WORKGROUPS)
        .needs(new Need.OfSubgroup(capability));
  }

  static Row sample(int arity, Typing typing, Op opcode, @Nullable ImageOperands level) {
    return access(arity, typing, Effect.READS).encoded(new Encoding.Image(opcode, true, level));
  }

  static Row derivative(Op opcode) {
    Row row = typed(1, SampleTyping.DERIVATIVE).labelled("derivative").op(opcode).usesQuad();
    return opcode.capabilities().contains(Capability.DerivativeControl)
        ? row.needs(Capability.DerivativeControl)
        : row;
  }

  static Row barrier(Uniformity uniformity) {
    return stated().labelled("barrier").does(Effect.SYNCHRONIZES).uniformity(uniformity);
  }

  static Row construct() {
    return stated().does(Effect.NESTS).uniformity(Uniformity.BRANCHES);
  }

  static Row jump(Uniformity uniformity) {
    return stated().does(Effect.JUMPS).uniformity(uniformity);
  }

  Row widens(int count) {
    widened = count;
    return this;
  }

  Row labelled(String name) {
    label = name;
    return this;
  }

  Row op(Op opcode) {
    return op(ByType.always(opcode));
  }

  Row op(ByType<Op> opcode) {
    return encoded(new Encoding.Core(opcode));
  }

  Row glsl(GlslStd450 function) {
    return glsl(ByType.always(function));
  }

  Row glsl(ByType<GlslStd450> function) {
    return encoded(new Encoding.Extended(function));
  }

  Row image(Op opcode, @Nullable ImageOperands level) {
    return encoded(new Encoding.Image(opcode, false, level));
  }

  /** It takes differences between the four fragments of a quad, so all four must run it. */
  Row usesQuad() {
    return uniformity(Uniformity.NEEDS_UNIFORM_CONTROL).onlyIn(Stage.OF_FRAGMENTS);
  }

  Row encoded(Encoding form) {
    encoding = form;
    return this;
  }

  /** The instruction that combines a subgroup's values by this operation. */
  Row reduces(ByType<Op> opcode) {
    reduction = opcode;
    return this;
  }

  Row does(Effect... more) {
    Collections.addAll(effects, more);
    return this;
  }

  Row uniformity(Uniformity rule) {
    uniformity = rule;
    return this;
  }

  Row onlyIn(Set<Stage> allowed) {
    stages = allowed;
    return this;
  }

  Row needs(Capability... capabilities) {
    return needs(new Need.Always(List.of(capabilities)));
  }

  Row needs(Need rule) {
    need = rule;
    return this;
  }

  Row folds(FoldingRule.IntegerRule integers) {
    return folds(FoldingRule.Domain.ALL, integers);
  }

  Row folds(FoldingRule.Domain domain, FoldingRule.IntegerRule integers) {
    folding = new FoldingRule.Computes(domain, integers, null);
    return this;
  }

  /** Goes after the rule for integers, if there is one. */
  Row foldsFloats(DoubleBinaryOperator reals) {
    folding =
        folding instanceof FoldingRule.Computes known
            ? new FoldingRule.Computes(known.domain(), known.integers(), reals)
            : new FoldingRule.Computes(FoldingRule.Domain.ALL, null, reals);
    return this;
  }

  Row trueFor(FoldingRule.Relation... relations) {
    folding = new FoldingRule.Compares(Set.of(relations));
    return this;
  }

  Row trueIf(DoublePredicate property) {
    folding = new FoldingRule.Tests(property);
    return this;
  }

  Row laws(Identity... more) {
    Collections.addAll(identities, more);
    return this;
  }

  Row is(Trait... more) {
    Collections.addAll(traits, more);
    return this;
  }
}
