// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The extended instructions of {@code NonSemantic.Shader.DebugInfo.100}. */
public enum ShaderDebugInfo implements ExtInstruction {
  /** {@code DebugInfoNone}. */
  DebugInfoNone(0),
  /** {@code DebugCompilationUnit IdRef IdRef IdRef IdRef}. */
  DebugCompilationUnit(1),
  /** {@code DebugTypeBasic IdRef IdRef IdRef IdRef IdRef?}. */
  DebugTypeBasic(2),
  /** {@code DebugTypePointer IdRef IdRef IdRef}. */
  DebugTypePointer(3),
  /** {@code DebugTypeQualifier IdRef IdRef}. */
  DebugTypeQualifier(4),
  /** {@code DebugTypeArray IdRef IdRef*}. */
  DebugTypeArray(5),
  /** {@code DebugTypeVector IdRef IdRef}. */
  DebugTypeVector(6),
  /** {@code DebugTypedef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  DebugTypedef(7),
  /** {@code DebugTypeFunction IdRef IdRef IdRef*}. */
  DebugTypeFunction(8),
  /** {@code DebugTypeEnum IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef PairIdRefIdRef*}. */
  DebugTypeEnum(9),
  /** {@code DebugTypeComposite IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef*}. */
  DebugTypeComposite(10),
  /** {@code DebugTypeMember IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef?}. */
  DebugTypeMember(11),
  /** {@code DebugTypeInheritance IdRef IdRef IdRef IdRef}. */
  DebugTypeInheritance(12),
  /** {@code DebugTypePtrToMember IdRef IdRef}. */
  DebugTypePtrToMember(13),
  /** {@code DebugTypeTemplate IdRef IdRef*}. */
  DebugTypeTemplate(14),
  /** {@code DebugTypeTemplateParameter IdRef IdRef IdRef IdRef IdRef IdRef}. */
  DebugTypeTemplateParameter(15),
  /** {@code DebugTypeTemplateTemplateParameter IdRef IdRef IdRef IdRef IdRef}. */
  DebugTypeTemplateTemplateParameter(16),
  /** {@code DebugTypeTemplateParameterPack IdRef IdRef IdRef IdRef IdRef*}. */
  DebugTypeTemplateParameterPack(17),
  /** {@code DebugGlobalVariable IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef?}. */
  DebugGlobalVariable(18),
  /** {@code DebugFunctionDeclaration IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  DebugFunctionDeclaration(19),
  /** {@code DebugFunction IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef?}. */
  DebugFunction(20),
  /** {@code DebugLexicalBlock IdRef IdRef IdRef IdRef IdRef?}. */
  DebugLexicalBlock(21),
  /** {@code DebugLexicalBlockDiscriminator IdRef IdRef IdRef}. */
  DebugLexicalBlockDiscriminator(22),
  /** {@code DebugScope IdRef IdRef?}. */
  DebugScope(23),
  /** {@code DebugNoScope}. */
  DebugNoScope(24),
  /** {@code DebugInlinedAt IdRef IdRef IdRef?}. */
  DebugInlinedAt(25),
  /** {@code DebugLocalVariable IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef?}. */
  DebugLocalVariable(26),
  /** {@code DebugInlinedVariable IdRef IdRef}. */
  DebugInlinedVariable(27),
  /** {@code DebugDeclare IdRef IdRef IdRef IdRef*}. */
  DebugDeclare(28),
  /** {@code DebugValue IdRef IdRef IdRef IdRef*}. */
  DebugValue(29),
  /** {@code DebugOperation IdRef IdRef*}. */
  DebugOperation(30),
  /** {@code DebugExpression IdRef*}. */
  DebugExpression(31),
  /** {@code DebugMacroDef IdRef IdRef IdRef IdRef?}. */
  DebugMacroDef(32),
  /** {@code DebugMacroUndef IdRef IdRef IdRef}. */
  DebugMacroUndef(33),
  /** {@code DebugImportedEntity IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  DebugImportedEntity(34),
  /** {@code DebugSource IdRef IdRef?}. */
  DebugSource(35),
  /** {@code DebugFunctionDefinition IdRef IdRef}. */
  DebugFunctionDefinition(101),
  /** {@code DebugSourceContinued IdRef}. */
  DebugSourceContinued(102),
  /** {@code DebugLine IdRef IdRef IdRef IdRef IdRef}. */
  DebugLine(103),
  /** {@code DebugNoLine}. */
  DebugNoLine(104),
  /** {@code DebugBuildIdentifier IdRef IdRef}. */
  DebugBuildIdentifier(105),
  /** {@code DebugStoragePath IdRef}. */
  DebugStoragePath(106),
  /** {@code DebugEntryPoint IdRef IdRef IdRef IdRef}. */
  DebugEntryPoint(107),
  /** {@code DebugTypeMatrix IdRef IdRef IdRef}. */
  DebugTypeMatrix(108),
  /** {@code DebugTypeVectorIdEXT IdRef IdRef}. */
  DebugTypeVectorIdEXT(109),
  /** {@code DebugTypeCooperativeMatrixKHR IdRef IdRef IdRef IdRef IdRef}. */
  DebugTypeCooperativeMatrixKHR(110),
  ;

  private static final ShaderDebugInfo[] ALL = values();

  private final int value;

  ShaderDebugInfo(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ShaderDebugInfo> fromValue(int value) {
    int row = Grammar.set(4).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ShaderDebugInfo> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(4).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.ShaderDebugInfo;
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
    /** {@code FlagUnknownPhysicalLayout}. */
    FlagUnknownPhysicalLayout(131072),
    ;

    private static final DebugInfoFlags[] ALL = values();

    private final int value;

    DebugInfoFlags(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugInfoFlags> fromValue(int value) {
      int row = Grammar.kind(82).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugInfoFlags> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(82).rowOf(spelling);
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
      return OperandKind.ShaderDebugInfoDebugInfoFlags;
    }
  }

  /** The bits of the operand kind BuildIdentifierFlags. */
  public enum BuildIdentifierFlags implements Enumerant {
    /** {@code IdentifierPossibleDuplicates}. */
    IdentifierPossibleDuplicates(1),
    ;

    private static final BuildIdentifierFlags[] ALL = values();

    private final int value;

    BuildIdentifierFlags(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<BuildIdentifierFlags> fromValue(int value) {
      int row = Grammar.kind(83).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<BuildIdentifierFlags> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(83).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    /** The known bits that are set in a mask word. */
    public static Set<BuildIdentifierFlags> fromMask(int mask) {
      Set<BuildIdentifierFlags> bits = EnumSet.noneOf(BuildIdentifierFlags.class);
      for (BuildIdentifierFlags bit : ALL) {
        if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
      }
      return bits;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.ShaderDebugInfoBuildIdentifierFlags;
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
      int row = Grammar.kind(84).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugBaseTypeAttributeEncoding> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(84).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.ShaderDebugInfoDebugBaseTypeAttributeEncoding;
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
      int row = Grammar.kind(85).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugCompositeType> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(85).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.ShaderDebugInfoDebugCompositeType;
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
      int row = Grammar.kind(86).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugTypeQualifier> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(86).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.ShaderDebugInfoDebugTypeQualifier;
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
    /** {@code PlusUconst IdRef}. */
    PlusUconst(3),
    /** {@code BitPiece IdRef IdRef}. */
    BitPiece(4),
    /** {@code Swap}. */
    Swap(5),
    /** {@code Xderef}. */
    Xderef(6),
    /** {@code StackValue}. */
    StackValue(7),
    /** {@code Constu IdRef}. */
    Constu(8),
    /** {@code Fragment IdRef IdRef}. */
    Fragment(9),
    ;

    private static final DebugOperation[] ALL = values();

    private final int value;

    DebugOperation(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<DebugOperation> fromValue(int value) {
      int row = Grammar.kind(87).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugOperation> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(87).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.ShaderDebugInfoDebugOperation;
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
      int row = Grammar.kind(88).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<DebugImportedEntity> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(88).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.ShaderDebugInfoDebugImportedEntity;
    }
  }
}
