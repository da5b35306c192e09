// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The extended instructions of {@code DebugInfo}. */
public enum DebugInfo implements ExtInstruction {
  /** {@code DebugInfoNone}. */
  DebugInfoNone(0),
  /** {@code DebugCompilationUnit IdRef LiteralInteger LiteralInteger}. */
  DebugCompilationUnit(1),
  /** {@code DebugTypeBasic IdRef IdRef DebugInfoDebugBaseTypeAttributeEncoding}. */
  DebugTypeBasic(2),
  /** {@code DebugTypePointer IdRef StorageClass DebugInfoDebugInfoFlags}. */
  DebugTypePointer(3),
  /** {@code DebugTypeQualifier IdRef DebugInfoDebugTypeQualifier}. */
  DebugTypeQualifier(4),
  /** {@code DebugTypeArray IdRef IdRef*}. */
  DebugTypeArray(5),
  /** {@code DebugTypeVector IdRef LiteralInteger}. */
  DebugTypeVector(6),
  /** {@code DebugTypedef IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef}. */
  DebugTypedef(7),
  /** {@code DebugTypeFunction IdRef IdRef*}. */
  DebugTypeFunction(8),
  /** {@code DebugTypeEnum IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef DebugInfoDebugInfoFlags PairIdRefIdRef*}. */
  DebugTypeEnum(9),
  /** {@code DebugTypeComposite IdRef DebugInfoDebugCompositeType IdRef LiteralInteger LiteralInteger IdRef IdRef DebugInfoDebugInfoFlags IdRef*}. */
  DebugTypeComposite(10),
  /** {@code DebugTypeMember IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef IdRef DebugInfoDebugInfoFlags IdRef?}. */
  DebugTypeMember(11),
  /** {@code DebugTypeInheritance IdRef IdRef IdRef IdRef DebugInfoDebugInfoFlags}. */
  DebugTypeInheritance(12),
  /** {@code DebugTypePtrToMember IdRef IdRef}. */
  DebugTypePtrToMember(13),
  /** {@code DebugTypeTemplate IdRef IdRef*}. */
  DebugTypeTemplate(14),
  /** {@code DebugTypeTemplateParameter IdRef IdRef IdRef IdRef LiteralInteger LiteralInteger}. */
  DebugTypeTemplateParameter(15),
  /** {@code DebugTypeTemplateTemplateParameter IdRef IdRef IdRef LiteralInteger LiteralInteger}. */
  DebugTypeTemplateTemplateParameter(16),
  /** {@code DebugTypeTemplateParameterPack IdRef IdRef LiteralInteger LiteralInteger IdRef*}. */
  DebugTypeTemplateParameterPack(17),
  /** {@code DebugGlobalVariable IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef IdRef DebugInfoDebugInfoFlags IdRef?}. */
  DebugGlobalVariable(18),
  /** {@code DebugFunctionDeclaration IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef DebugInfoDebugInfoFlags}. */
  DebugFunctionDeclaration(19),
  /** {@code DebugFunction IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef DebugInfoDebugInfoFlags LiteralInteger IdRef IdRef?}. */
  DebugFunction(20),
  /** {@code DebugLexicalBlock IdRef LiteralInteger LiteralInteger IdRef IdRef?}. */
  DebugLexicalBlock(21),
  /** {@code DebugLexicalBlockDiscriminator IdRef LiteralInteger IdRef}. */
  DebugLexicalBlockDiscriminator(22),
  /** {@code DebugScope IdRef IdRef?}. */
  DebugScope(23),
  /** {@code DebugNoScope}. */
  DebugNoScope(24),
  /** {@code DebugInlinedAt LiteralInteger IdRef IdRef?}. */
  DebugInlinedAt(25),
  /** {@code DebugLocalVariable IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef LiteralInteger?}. */
  DebugLocalVariable(26),
  /** {@code DebugInlinedVariable IdRef IdRef}. */
  DebugInlinedVariable(27),
  /** {@code DebugDeclare IdRef IdRef IdRef}. */
  DebugDeclare(28),
  /** {@code DebugValue IdRef IdRef IdRef*}. */
  DebugValue(29),
  /** {@code DebugOperation DebugInfoDebugOperation LiteralInteger*}. */
  DebugOperation(30),
  /** {@code DebugExpression IdRef*}. */
  DebugExpression(31),
  /** {@code DebugMacroDef IdRef LiteralInteger IdRef IdRef?}. */
  DebugMacroDef(32),
  /** {@code DebugMacroUndef IdRef LiteralInteger IdRef}. */
  DebugMacroUndef(33),
  ;

  private static final DebugInfo[] ALL = values();

  private final int value;

  DebugInfo(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<DebugInfo> fromValue(int value) {
    int row = Grammar.set(2).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<DebugInfo> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(2).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.DebugInfo;
  }

  /** The bits of the operand kind DebugInfoFlags. */
  public enum DebugInfoFlags implements Enumerant {
    /** {@code None}. */
    None(0),
    /** {@code FlagIsProtected}. */
    FlagIsProtected(1),
    /** {@code FlagIsPrivate}. */
    FlagIsPrivate(2),
    /** {@code FlagIsPublic}. */
    FlagIsPublic(3),
    /** {@code FlagIsLocal}. */
    FlagIsLocal(4),
    /** {@code FlagIsDefinition}. */
    FlagIsDefinition(8),
    /** {@code FlagFwdDecl}. */
    FlagFwdDecl(16),
    /** {@code FlagArtificial}. */
    FlagArtificial(32),
    /** {@code FlagExplicit}. */
    FlagExplicit(64),
    /** {@code FlagPrototyped}. */
    FlagPrototyped(128),
    /** {@code FlagObjectPointer}. */
    FlagObjectPointer(256),
    /** {@code FlagStaticMember}. */
    FlagStaticMember(512),
    /** {@code FlagIndirectVariable}. */
    FlagIndirectVariable(1024),
    /** {@code FlagLValueReference}. */
    FlagLValueReference(2048),
    /** {@code FlagRValueReference}. */
    FlagRValueReference(4096),
    /** {@code FlagIsOptimized}. */
    FlagIsOptimized(8192),
    ;

    private static final DebugInfoFlags[] ALL = values();

    private final int value;

    DebugInfoFlags(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugInfoFlags> fromValue(int value) {
      int row = Grammar.kind(71).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugInfoFlags> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(71).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    /** The known bits that are set in a mask word. */
    public static Set<DebugInfoFlags> fromMask(int mask) {
      Set<DebugInfoFlags> bits = EnumSet.noneOf(DebugInfoFlags.class);
      for (DebugInfoFlags bit : ALL) {
        if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
      }
      return bits;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.DebugInfoDebugInfoFlags;
    }
  }

  /** The values of the operand kind DebugBaseTypeAttributeEncoding. */
  public enum DebugBaseTypeAttributeEncoding implements Enumerant {
    /** {@code Unspecified}. */
    Unspecified(0),
    /** {@code Address}. */
    Address(1),
    /** {@code Boolean}. */
    Boolean(2),
    /** {@code Float}. */
    Float(4),
    /** {@code Signed}. */
    Signed(5),
    /** {@code SignedChar}. */
    SignedChar(6),
    /** {@code Unsigned}. */
    Unsigned(7),
    /** {@code UnsignedChar}. */
    UnsignedChar(8),
    ;

    private static final DebugBaseTypeAttributeEncoding[] ALL = values();

    private final int value;

    DebugBaseTypeAttributeEncoding(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugBaseTypeAttributeEncoding> fromValue(int value) {
      int row = Grammar.kind(72).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugBaseTypeAttributeEncoding> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(72).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.DebugInfoDebugBaseTypeAttributeEncoding;
    }
  }

  /** The values of the operand kind DebugCompositeType. */
  public enum DebugCompositeType implements Enumerant {
    /** {@code Class}. */
    Class(0),
    /** {@code Structure}. */
    Structure(1),
    /** {@code Union}. */
    Union(2),
    ;

    private static final DebugCompositeType[] ALL = values();

    private final int value;

    DebugCompositeType(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugCompositeType> fromValue(int value) {
      int row = Grammar.kind(73).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugCompositeType> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(73).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.DebugInfoDebugCompositeType;
    }
  }

  /** The values of the operand kind DebugTypeQualifier. */
  public enum DebugTypeQualifier implements Enumerant {
    /** {@code ConstType}. */
    ConstType(0),
    /** {@code VolatileType}. */
    VolatileType(1),
    /** {@code RestrictType}. */
    RestrictType(2),
    ;

    private static final DebugTypeQualifier[] ALL = values();

    private final int value;

    DebugTypeQualifier(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugTypeQualifier> fromValue(int value) {
      int row = Grammar.kind(74).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugTypeQualifier> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(74).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.DebugInfoDebugTypeQualifier;
    }
  }

  /** The values of the operand kind DebugOperation. */
  public enum DebugOperation implements Enumerant {
    /** {@code Deref}. */
    Deref(0),
    /** {@code Plus}. */
    Plus(1),
    /** {@code Minus}. */
    Minus(2),
    /** {@code PlusUconst LiteralInteger}. */
    PlusUconst(3),
    /** {@code BitPiece LiteralInteger LiteralInteger}. */
    BitPiece(4),
    /** {@code Swap}. */
    Swap(5),
    /** {@code Xderef}. */
    Xderef(6),
    /** {@code StackValue}. */
    StackValue(7),
    /** {@code Constu LiteralInteger}. */
    Constu(8),
    ;

    private static final DebugOperation[] ALL = values();

    private final int value;

    DebugOperation(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugOperation> fromValue(int value) {
      int row = Grammar.kind(75).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugOperation> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(75).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.DebugInfoDebugOperation;
    }
  }
}
