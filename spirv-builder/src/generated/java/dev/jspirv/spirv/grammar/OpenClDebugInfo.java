// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The extended instructions of {@code OpenCL.DebugInfo.100}. */
public enum OpenClDebugInfo implements ExtInstruction {
  /** {@code DebugInfoNone}. */
  DebugInfoNone(0),
  /** {@code DebugCompilationUnit LiteralInteger LiteralInteger IdRef SourceLanguage}. */
  DebugCompilationUnit(1),
  /** {@code DebugTypeBasic IdRef IdRef OpenClDebugInfoDebugBaseTypeAttributeEncoding}. */
  DebugTypeBasic(2),
  /** {@code DebugTypePointer IdRef StorageClass OpenClDebugInfoDebugInfoFlags}. */
  DebugTypePointer(3),
  /** {@code DebugTypeQualifier IdRef OpenClDebugInfoDebugTypeQualifier}. */
  DebugTypeQualifier(4),
  /** {@code DebugTypeArray IdRef IdRef*}. */
  DebugTypeArray(5),
  /** {@code DebugTypeVector IdRef LiteralInteger}. */
  DebugTypeVector(6),
  /** {@code DebugTypedef IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef}. */
  DebugTypedef(7),
  /** {@code DebugTypeFunction OpenClDebugInfoDebugInfoFlags IdRef IdRef*}. */
  DebugTypeFunction(8),
  /** {@code DebugTypeEnum IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef OpenClDebugInfoDebugInfoFlags PairIdRefIdRef*}. */
  DebugTypeEnum(9),
  /** {@code DebugTypeComposite IdRef OpenClDebugInfoDebugCompositeType IdRef LiteralInteger LiteralInteger IdRef IdRef IdRef OpenClDebugInfoDebugInfoFlags IdRef*}. */
  DebugTypeComposite(10),
  /** {@code DebugTypeMember IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef IdRef OpenClDebugInfoDebugInfoFlags IdRef?}. */
  DebugTypeMember(11),
  /** {@code DebugTypeInheritance IdRef IdRef IdRef IdRef OpenClDebugInfoDebugInfoFlags}. */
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
  /** {@code DebugGlobalVariable IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef IdRef OpenClDebugInfoDebugInfoFlags IdRef?}. */
  DebugGlobalVariable(18),
  /** {@code DebugFunctionDeclaration IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef OpenClDebugInfoDebugInfoFlags}. */
  DebugFunctionDeclaration(19),
  /** {@code DebugFunction IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef IdRef OpenClDebugInfoDebugInfoFlags LiteralInteger IdRef IdRef?}. */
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
  /** {@code DebugLocalVariable IdRef IdRef IdRef LiteralInteger LiteralInteger IdRef OpenClDebugInfoDebugInfoFlags LiteralInteger?}. */
  DebugLocalVariable(26),
  /** {@code DebugInlinedVariable IdRef IdRef}. */
  DebugInlinedVariable(27),
  /** {@code DebugDeclare IdRef IdRef IdRef}. */
  DebugDeclare(28),
  /** {@code DebugValue IdRef IdRef IdRef IdRef*}. */
  DebugValue(29),
  /** {@code DebugOperation OpenClDebugInfoDebugOperation LiteralInteger*}. */
  DebugOperation(30),
  /** {@code DebugExpression IdRef*}. */
  DebugExpression(31),
  /** {@code DebugMacroDef IdRef LiteralInteger IdRef IdRef?}. */
  DebugMacroDef(32),
  /** {@code DebugMacroUndef IdRef LiteralInteger IdRef}. */
  DebugMacroUndef(33),
  /** {@code DebugImportedEntity IdRef OpenClDebugInfoDebugImportedEntity IdRef IdRef LiteralInteger LiteralInteger IdRef}. */
  DebugImportedEntity(34),
  /** {@code DebugSource IdRef IdRef?}. */
  DebugSource(35),
  /** {@code DebugModuleINTEL IdRef IdRef IdRef LiteralInteger IdRef IdRef IdRef LiteralInteger}. */
  DebugModuleINTEL(36),
  ;

  private static final OpenClDebugInfo[] ALL = values();

  private final int value;

  OpenClDebugInfo(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<OpenClDebugInfo> fromValue(int value) {
    int row = Grammar.set(3).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<OpenClDebugInfo> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(3).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.OpenClDebugInfo;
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
    /** {@code FlagIsEnumClass}. */
    FlagIsEnumClass(16384),
    /** {@code FlagTypePassByValue}. */
    FlagTypePassByValue(32768),
    /** {@code FlagTypePassByReference}. */
    FlagTypePassByReference(65536),
    ;

    private static final DebugInfoFlags[] ALL = values();

    private final int value;

    DebugInfoFlags(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugInfoFlags> fromValue(int value) {
      int row = Grammar.kind(76).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugInfoFlags> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(76).rowOf(spelling);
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
      return OperandKind.OpenClDebugInfoDebugInfoFlags;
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
    Float(3),
    /** {@code Signed}. */
    Signed(4),
    /** {@code SignedChar}. */
    SignedChar(5),
    /** {@code Unsigned}. */
    Unsigned(6),
    /** {@code UnsignedChar}. */
    UnsignedChar(7),
    ;

    private static final DebugBaseTypeAttributeEncoding[] ALL = values();

    private final int value;

    DebugBaseTypeAttributeEncoding(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugBaseTypeAttributeEncoding> fromValue(int value) {
      int row = Grammar.kind(77).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugBaseTypeAttributeEncoding> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(77).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.OpenClDebugInfoDebugBaseTypeAttributeEncoding;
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
      int row = Grammar.kind(78).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugCompositeType> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(78).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.OpenClDebugInfoDebugCompositeType;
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
    /** {@code AtomicType}. */
    AtomicType(3),
    ;

    private static final DebugTypeQualifier[] ALL = values();

    private final int value;

    DebugTypeQualifier(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugTypeQualifier> fromValue(int value) {
      int row = Grammar.kind(79).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugTypeQualifier> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(79).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.OpenClDebugInfoDebugTypeQualifier;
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
    /** {@code Fragment LiteralInteger LiteralInteger}. */
    Fragment(9),
    ;

    private static final DebugOperation[] ALL = values();

    private final int value;

    DebugOperation(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugOperation> fromValue(int value) {
      int row = Grammar.kind(80).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugOperation> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(80).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.OpenClDebugInfoDebugOperation;
    }
  }

  /** The values of the operand kind DebugImportedEntity. */
  public enum DebugImportedEntity implements Enumerant {
    /** {@code ImportedModule}. */
    ImportedModule(0),
    /** {@code ImportedDeclaration}. */
    ImportedDeclaration(1),
    ;

    private static final DebugImportedEntity[] ALL = values();

    private final int value;

    DebugImportedEntity(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugImportedEntity> fromValue(int value) {
      int row = Grammar.kind(81).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugImportedEntity> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(81).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.OpenClDebugInfoDebugImportedEntity;
    }
  }
}
