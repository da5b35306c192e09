package dev.jspirv.spirv.internal;

import java.util.List;

/** The operations that OpSpecConstantOp may name; the grammar does not list them. */
public final class SpecConstantOps {
  private static final String NAMES =
      """
      SConvert UConvert FConvert ConvertFToS ConvertSToF ConvertFToU ConvertUToF ConvertPtrToU \
      ConvertUToPtr GenericCastToPtr PtrCastToGeneric Bitcast QuantizeToF16 SNegate Not IAdd ISub \
      IMul UDiv SDiv UMod SRem SMod ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical \
      BitwiseOr BitwiseAnd BitwiseXor FNegate FAdd FSub FMul FDiv FRem FMod VectorShuffle \
      CompositeExtract CompositeInsert LogicalOr LogicalAnd LogicalNot LogicalEqual \
      LogicalNotEqual Select IEqual INotEqual ULessThan SLessThan UGreaterThan SGreaterThan \
      ULessThanEqual SLessThanEqual UGreaterThanEqual SGreaterThanEqual AccessChain \
      InBoundsAccessChain PtrAccessChain InBoundsPtrAccessChain CooperativeMatrixLengthNV \
      CooperativeMatrixLengthKHR\
      """;

  private static final List<String> ALL = List.of(NAMES.split(" ", -1));

  private SpecConstantOps() {}

  /** As assembly text spells them, without "Op". */
  public static List<String> names() {
    return ALL;
  }

  public static boolean allows(int opcode) {
    GrammarEntry entry = Grammar.instruction(opcode);
    return entry != null && ALL.contains(entry.name.substring(2));
  }
}
