// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.view;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SwitchCase;
import dev.jspirv.spirv.grammar.AccessQualifier;
import dev.jspirv.spirv.grammar.AddressingModel;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.ExtInstruction;
import dev.jspirv.spirv.grammar.FPEncoding;
import dev.jspirv.spirv.grammar.FunctionControl;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.LoopControl;
import dev.jspirv.spirv.grammar.MemoryAccess;
import dev.jspirv.spirv.grammar.MemoryModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.SelectionControl;
import dev.jspirv.spirv.grammar.SourceLanguage;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An instruction whose operands are read by their names in the specification:
 * {@code View.of(instruction) instanceof View.OpLoad load} and then {@code load.pointer()}.
 * Where the opcode is known, {@code new View.OpLoad(instruction)} is the direct way.
 *
 * <p>A view holds only its instruction, and reads an operand when asked. An accessor of an
 * enumerant throws {@link dev.jspirv.spirv.BinaryException} if the value is newer than the
 * grammar; {@code is} never does. Later releases may give views to more instructions.
 */
public interface View {
  /** The instruction that it reads. */
  Instruction instruction();

  /** A view of an instruction that has a result. */
  interface Definition extends View {
    /** The id that it defines. */
    default Id result() {
      return instruction().result().orElseThrow();
    }
  }

  /** A view of an instruction whose result has a type. */
  interface Value extends Definition {
    /** The type of its result. */
    default Id resultType() {
      return instruction().resultType().orElseThrow();
    }
  }

  /** A view of an atomic instruction. */
  interface Atomic extends View {
    /** What it reads or writes. */
    Id pointer();

    /** The id of its Scope constant. */
    Id memory();
  }

  /** The view of an instruction. If its opcode has none, one with no named operands. */
  static View of(Instruction instruction) {
    // A statement: for a switch expression, the JVM's verifier would load every view.
    switch (instruction.opcode()) {
      case 17: return new OpCapability(instruction);
      case 10: return new OpExtension(instruction);
      case 11: return new OpExtInstImport(instruction);
      case 12: return new OpExtInst(instruction);
      case 14: return new OpMemoryModel(instruction);
      case 15: return new OpEntryPoint(instruction);
      case 7: return new OpString(instruction);
      case 3: return new OpSource(instruction);
      case 5: return new OpName(instruction);
      case 6: return new OpMemberName(instruction);
      case 8: return new OpLine(instruction);
      case 74: return new OpGroupDecorate(instruction);
      case 21: return new OpTypeInt(instruction);
      case 22: return new OpTypeFloat(instruction);
      case 23: return new OpTypeVector(instruction);
      case 24: return new OpTypeMatrix(instruction);
      case 25: return new OpTypeImage(instruction);
      case 27: return new OpTypeSampledImage(instruction);
      case 28: return new OpTypeArray(instruction);
      case 29: return new OpTypeRuntimeArray(instruction);
      case 30: return new OpTypeStruct(instruction);
      case 32: return new OpTypePointer(instruction);
      case 39: return new OpTypeForwardPointer(instruction);
      case 33: return new OpTypeFunction(instruction);
      case 4456: return new OpTypeCooperativeMatrixKHR(instruction);
      case 43: return new OpConstant(instruction);
      case 44: return new OpConstantComposite(instruction);
      case 50: return new OpSpecConstant(instruction);
      case 51: return new OpSpecConstantComposite(instruction);
      case 52: return new OpSpecConstantOp(instruction);
      case 59: return new OpVariable(instruction);
      case 61: return new OpLoad(instruction);
      case 62: return new OpStore(instruction);
      case 63: return new OpCopyMemory(instruction);
      case 67: return new OpPtrAccessChain(instruction);
      case 68: return new OpArrayLength(instruction);
      case 83: return new OpCopyObject(instruction);
      case 54: return new OpFunction(instruction);
      case 57: return new OpFunctionCall(instruction);
      case 245: return new OpPhi(instruction);
      case 246: return new OpLoopMerge(instruction);
      case 247: return new OpSelectionMerge(instruction);
      case 249: return new OpBranch(instruction);
      case 250: return new OpBranchConditional(instruction);
      case 251: return new OpSwitch(instruction);
      case 254: return new OpReturnValue(instruction);
      case 169: return new OpSelect(instruction);
      case 79: return new OpVectorShuffle(instruction);
      case 77: return new OpVectorExtractDynamic(instruction);
      case 78: return new OpVectorInsertDynamic(instruction);
      case 80: return new OpCompositeConstruct(instruction);
      case 81: return new OpCompositeExtract(instruction);
      case 82: return new OpCompositeInsert(instruction);
      case 100: return new OpImage(instruction);
      case 86: return new OpSampledImage(instruction);
      case 60: return new OpImageTexelPointer(instruction);
      case 95: return new OpImageFetch(instruction);
      case 96: return new OpImageGather(instruction);
      case 98: return new OpImageRead(instruction);
      case 99: return new OpImageWrite(instruction);
      case 224: return new OpControlBarrier(instruction);
      case 225: return new OpMemoryBarrier(instruction);
      case 227: return new OpAtomicLoad(instruction);
      case 228: return new OpAtomicStore(instruction);
      case 4457: return new OpCooperativeMatrixLoadKHR(instruction);
      case 4458: return new OpCooperativeMatrixStoreKHR(instruction);
      case 16, 331: return new OpExecutionMode(instruction);
      case 71, 332, 5632: return new OpDecorate(instruction);
      case 72, 5633: return new OpMemberDecorate(instruction);
      case 65, 66: return new OpAccessChain(instruction);
      case 230, 231: return new OpAtomicCompareExchange(instruction);
      case 232, 233: return new AtomicStep(instruction);
      case 229, 234, 235, 236, 237, 238, 239, 240, 241, 242, 5614, 5615, 6035: return new AtomicUpdate(instruction);
      case 87, 88, 91, 92: return new ImageSample(instruction);
      case 349, 350, 351, 352, 353, 354, 355, 356, 357, 358, 359, 360, 361, 362, 363, 364: return new GroupArithmetic(instruction);
      case 126, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 124, 127, 154, 155, 156, 157, 158, 159, 160, 168, 200, 204, 205, 207, 208, 209, 210, 211, 212, 213, 214, 215, 4497, 5293, 5390, 6116, 6117, 6426: return new Unary(instruction);
      case 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 161, 162, 163, 164, 165, 166, 167, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 194, 195, 196, 197, 198, 199: return new Binary(instruction);
      default: return new UnnamedView(instruction);
    }
  }

  /**
   * A view of OpCapability.
   *
   * @param instruction what it reads
   */
  record OpCapability(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpCapability {
      switch (instruction.opcode()) {
        case 17 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpCapability");
      }
    }

    /** The operand <em>Capability</em>. */
    public Capability capability() {
      return OperandReader.known(instruction, 0, Capability.fromValue(instruction.operandWord(0)));
    }

    /** Whether {@link #capability} is this one. */
    public boolean is(Capability capability) {
      return instruction.operandWord(0) == capability.value();
    }
  }

  /**
   * A view of OpExtension.
   *
   * @param instruction what it reads
   */
  record OpExtension(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpExtension {
      switch (instruction.opcode()) {
        case 10 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpExtension");
      }
    }

    /** The operand <em>Name</em>. */
    public String name() {
      return instruction.operandString(0);
    }
  }

  /**
   * A view of OpExtInstImport.
   *
   * @param instruction what it reads
   */
  record OpExtInstImport(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpExtInstImport {
      switch (instruction.opcode()) {
        case 11 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpExtInstImport");
      }
    }

    /** The operand <em>Name</em>. */
    public String name() {
      return instruction.operandString(0);
    }
  }

  /**
   * A view of OpExtInst.
   *
   * @param instruction what it reads
   */
  record OpExtInst(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpExtInst {
      switch (instruction.opcode()) {
        case 12 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpExtInst");
      }
    }

    /** The operand <em>Set</em>. */
    public Id set() {
      return instruction.operandId(0);
    }

    /** Its number in the set. */
    public int number() {
      return instruction.operandWord(1);
    }

    /** Whether it is this instruction of this set. */
    public boolean is(ExtInstruction extended) {
      return OperandReader.isExtended(instruction, extended);
    }

    /** The operand <em>Operand 1, Operand 2, and so on</em>. */
    public List<Id> operands() {
      return OperandReader.ids(instruction, 2);
    }
  }

  /**
   * A view of OpMemoryModel.
   *
   * @param instruction what it reads
   */
  record OpMemoryModel(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpMemoryModel {
      switch (instruction.opcode()) {
        case 14 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpMemoryModel");
      }
    }

    /** The operand <em>AddressingModel</em>. */
    public AddressingModel addressingModel() {
      return OperandReader.known(instruction, 0, AddressingModel.fromValue(instruction.operandWord(0)));
    }

    /** Whether {@link #addressingModel} is this one. */
    public boolean is(AddressingModel addressingModel) {
      return instruction.operandWord(0) == addressingModel.value();
    }

    /** The operand <em>MemoryModel</em>. */
    public MemoryModel memoryModel() {
      return OperandReader.known(instruction, 1, MemoryModel.fromValue(instruction.operandWord(1)));
    }

    /** Whether {@link #memoryModel} is this one. */
    public boolean is(MemoryModel memoryModel) {
      return instruction.operandWord(1) == memoryModel.value();
    }
  }

  /**
   * A view of OpEntryPoint.
   *
   * @param instruction what it reads
   */
  record OpEntryPoint(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpEntryPoint {
      switch (instruction.opcode()) {
        case 15 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpEntryPoint");
      }
    }

    /** The operand <em>ExecutionModel</em>. */
    public ExecutionModel executionModel() {
      return OperandReader.known(instruction, 0, ExecutionModel.fromValue(instruction.operandWord(0)));
    }

    /** Whether {@link #executionModel} is this one. */
    public boolean is(ExecutionModel executionModel) {
      return instruction.operandWord(0) == executionModel.value();
    }

    /** The operand <em>Entry Point</em>. */
    public Id function() {
      return instruction.operandId(1);
    }

    /** The operand <em>Name</em>. */
    public String name() {
      return instruction.operandString(2);
    }

    /** The operand <em>Interface</em>. */
    public List<Id> interfaceVariables() {
      return OperandReader.ids(instruction, OperandReader.afterString(instruction, 2));
    }
  }

  /**
   * A view of OpString.
   *
   * @param instruction what it reads
   */
  record OpString(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpString {
      switch (instruction.opcode()) {
        case 7 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpString");
      }
    }

    /** The operand <em>String</em>. */
    public String string() {
      return instruction.operandString(0);
    }
  }

  /**
   * A view of OpSource.
   *
   * @param instruction what it reads
   */
  record OpSource(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpSource {
      switch (instruction.opcode()) {
        case 3 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpSource");
      }
    }

    /** The operand <em>SourceLanguage</em>. */
    public SourceLanguage sourceLanguage() {
      return OperandReader.known(instruction, 0, SourceLanguage.fromValue(instruction.operandWord(0)));
    }

    /** Whether {@link #sourceLanguage} is this one. */
    public boolean is(SourceLanguage sourceLanguage) {
      return instruction.operandWord(0) == sourceLanguage.value();
    }

    /** The operand <em>Version</em>. */
    public int version() {
      return instruction.operandWord(1);
    }

    /** The operand <em>File</em>. */
    public Optional<Id> file() {
      return OperandReader.optionalId(instruction, 2);
    }

    /** The operand <em>Source</em>. */
    public Optional<String> source() {
      return OperandReader.optionalString(instruction, 3);
    }
  }

  /**
   * A view of OpName.
   *
   * @param instruction what it reads
   */
  record OpName(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpName {
      switch (instruction.opcode()) {
        case 5 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpName");
      }
    }

    /** The operand <em>Target</em>. */
    public Id target() {
      return instruction.operandId(0);
    }

    /** The operand <em>Name</em>. */
    public String name() {
      return instruction.operandString(1);
    }
  }

  /**
   * A view of OpMemberName.
   *
   * @param instruction what it reads
   */
  record OpMemberName(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpMemberName {
      switch (instruction.opcode()) {
        case 6 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpMemberName");
      }
    }

    /** The operand <em>Type</em>. */
    public Id type() {
      return instruction.operandId(0);
    }

    /** The operand <em>Member</em>. */
    public int member() {
      return instruction.operandWord(1);
    }

    /** The operand <em>Name</em>. */
    public String name() {
      return instruction.operandString(2);
    }
  }

  /**
   * A view of OpLine.
   *
   * @param instruction what it reads
   */
  record OpLine(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpLine {
      switch (instruction.opcode()) {
        case 8 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpLine");
      }
    }

    /** The operand <em>File</em>. */
    public Id file() {
      return instruction.operandId(0);
    }

    /** The operand <em>Line</em>. */
    public int line() {
      return instruction.operandWord(1);
    }

    /** The operand <em>Column</em>. */
    public int column() {
      return instruction.operandWord(2);
    }
  }

  /**
   * A view of OpGroupDecorate.
   *
   * @param instruction what it reads
   */
  record OpGroupDecorate(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpGroupDecorate {
      switch (instruction.opcode()) {
        case 74 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpGroupDecorate");
      }
    }

    /** The operand <em>Decoration Group</em>. */
    public Id decorationGroup() {
      return instruction.operandId(0);
    }

    /** The operand <em>Targets</em>. */
    public List<Id> targets() {
      return OperandReader.ids(instruction, 1);
    }
  }

  /**
   * A view of OpTypeInt.
   *
   * @param instruction what it reads
   */
  record OpTypeInt(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeInt {
      switch (instruction.opcode()) {
        case 21 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeInt");
      }
    }

    /** The operand <em>Width</em>. */
    public int width() {
      return instruction.operandWord(0);
    }

    /** The operand <em>Signedness</em>. */
    public int signedness() {
      return instruction.operandWord(1);
    }
  }

  /**
   * A view of OpTypeFloat.
   *
   * @param instruction what it reads
   */
  record OpTypeFloat(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeFloat {
      switch (instruction.opcode()) {
        case 22 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeFloat");
      }
    }

    /** The operand <em>Width</em>. */
    public int width() {
      return instruction.operandWord(0);
    }

    /** The operand <em>Floating Point Encoding</em>. */
    public Optional<FPEncoding> floatingPointEncoding() {
      return instruction.operandWordCount() > 1 ? Optional.of(OperandReader.known(instruction, 1, FPEncoding.fromValue(instruction.operandWord(1)))) : Optional.empty();
    }
  }

  /**
   * A view of OpTypeVector.
   *
   * @param instruction what it reads
   */
  record OpTypeVector(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeVector {
      switch (instruction.opcode()) {
        case 23 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeVector");
      }
    }

    /** The operand <em>Component Type</em>. */
    public Id componentType() {
      return instruction.operandId(0);
    }

    /** The operand <em>Component Count</em>. */
    public int componentCount() {
      return instruction.operandWord(1);
    }
  }

  /**
   * A view of OpTypeMatrix.
   *
   * @param instruction what it reads
   */
  record OpTypeMatrix(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeMatrix {
      switch (instruction.opcode()) {
        case 24 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeMatrix");
      }
    }

    /** The operand <em>Column Type</em>. */
    public Id columnType() {
      return instruction.operandId(0);
    }

    /** The operand <em>Column Count</em>. */
    public int columnCount() {
      return instruction.operandWord(1);
    }
  }

  /**
   * A view of OpTypeImage.
   *
   * @param instruction what it reads
   */
  record OpTypeImage(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeImage {
      switch (instruction.opcode()) {
        case 25 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeImage");
      }
    }

    /** The operand <em>Sampled Type</em>. */
    public Id sampledType() {
      return instruction.operandId(0);
    }

    /** The operand <em>Dim</em>. */
    public Dim dim() {
      return OperandReader.known(instruction, 1, Dim.fromValue(instruction.operandWord(1)));
    }

    /** Whether {@link #dim} is this one. */
    public boolean is(Dim dim) {
      return instruction.operandWord(1) == dim.value();
    }

    /** The operand <em>Depth</em>. */
    public int depth() {
      return instruction.operandWord(2);
    }

    /** The operand <em>Arrayed</em>. */
    public int arrayed() {
      return instruction.operandWord(3);
    }

    /** The operand <em>MS</em>. */
    public int ms() {
      return instruction.operandWord(4);
    }

    /** The operand <em>Sampled</em>. */
    public int sampled() {
      return instruction.operandWord(5);
    }

    /** The operand <em>ImageFormat</em>. */
    public ImageFormat imageFormat() {
      return OperandReader.known(instruction, 6, ImageFormat.fromValue(instruction.operandWord(6)));
    }

    /** Whether {@link #imageFormat} is this one. */
    public boolean is(ImageFormat imageFormat) {
      return instruction.operandWord(6) == imageFormat.value();
    }

    /** The operand <em>AccessQualifier</em>. */
    public Optional<AccessQualifier> accessQualifier() {
      return instruction.operandWordCount() > 7 ? Optional.of(OperandReader.known(instruction, 7, AccessQualifier.fromValue(instruction.operandWord(7)))) : Optional.empty();
    }
  }

  /**
   * A view of OpTypeSampledImage.
   *
   * @param instruction what it reads
   */
  record OpTypeSampledImage(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeSampledImage {
      switch (instruction.opcode()) {
        case 27 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeSampledImage");
      }
    }

    /** The operand <em>Image Type</em>. */
    public Id imageType() {
      return instruction.operandId(0);
    }
  }

  /**
   * A view of OpTypeArray.
   *
   * @param instruction what it reads
   */
  record OpTypeArray(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeArray {
      switch (instruction.opcode()) {
        case 28 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeArray");
      }
    }

    /** The operand <em>Element Type</em>. */
    public Id elementType() {
      return instruction.operandId(0);
    }

    /** The operand <em>Length</em>. */
    public Id length() {
      return instruction.operandId(1);
    }
  }

  /**
   * A view of OpTypeRuntimeArray.
   *
   * @param instruction what it reads
   */
  record OpTypeRuntimeArray(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeRuntimeArray {
      switch (instruction.opcode()) {
        case 29 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeRuntimeArray");
      }
    }

    /** The operand <em>Element Type</em>. */
    public Id elementType() {
      return instruction.operandId(0);
    }
  }

  /**
   * A view of OpTypeStruct.
   *
   * @param instruction what it reads
   */
  record OpTypeStruct(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeStruct {
      switch (instruction.opcode()) {
        case 30 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeStruct");
      }
    }

    /** The operand <em>Member 0 type, member 1 type, and so on</em>. */
    public List<Id> memberTypes() {
      return OperandReader.ids(instruction, 0);
    }
  }

  /**
   * A view of OpTypePointer.
   *
   * @param instruction what it reads
   */
  record OpTypePointer(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypePointer {
      switch (instruction.opcode()) {
        case 32 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypePointer");
      }
    }

    /** The operand <em>StorageClass</em>. */
    public StorageClass storageClass() {
      return OperandReader.known(instruction, 0, StorageClass.fromValue(instruction.operandWord(0)));
    }

    /** Whether {@link #storageClass} is this one. */
    public boolean is(StorageClass storageClass) {
      return instruction.operandWord(0) == storageClass.value();
    }

    /** The operand <em>Type</em>. */
    public Id type() {
      return instruction.operandId(1);
    }
  }

  /**
   * A view of OpTypeForwardPointer.
   *
   * @param instruction what it reads
   */
  record OpTypeForwardPointer(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeForwardPointer {
      switch (instruction.opcode()) {
        case 39 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeForwardPointer");
      }
    }

    /** The operand <em>Pointer Type</em>. */
    public Id pointerType() {
      return instruction.operandId(0);
    }

    /** The operand <em>StorageClass</em>. */
    public StorageClass storageClass() {
      return OperandReader.known(instruction, 1, StorageClass.fromValue(instruction.operandWord(1)));
    }

    /** Whether {@link #storageClass} is this one. */
    public boolean is(StorageClass storageClass) {
      return instruction.operandWord(1) == storageClass.value();
    }
  }

  /**
   * A view of OpTypeFunction.
   *
   * @param instruction what it reads
   */
  record OpTypeFunction(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeFunction {
      switch (instruction.opcode()) {
        case 33 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeFunction");
      }
    }

    /** The operand <em>Return Type</em>. */
    public Id returnType() {
      return instruction.operandId(0);
    }

    /** The operand <em>Parameter 0 Type, Parameter 1 Type, and so on</em>. */
    public List<Id> parameterTypes() {
      return OperandReader.ids(instruction, 1);
    }
  }

  /**
   * A view of OpTypeCooperativeMatrixKHR.
   *
   * @param instruction what it reads
   */
  record OpTypeCooperativeMatrixKHR(Instruction instruction) implements Definition {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpTypeCooperativeMatrixKHR {
      switch (instruction.opcode()) {
        case 4456 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpTypeCooperativeMatrixKHR");
      }
    }

    /** The operand <em>Component Type</em>. */
    public Id componentType() {
      return instruction.operandId(0);
    }

    /** The operand <em>Scope</em>. */
    public Id scope() {
      return instruction.operandId(1);
    }

    /** The operand <em>Rows</em>. */
    public Id rows() {
      return instruction.operandId(2);
    }

    /** The operand <em>Columns</em>. */
    public Id columns() {
      return instruction.operandId(3);
    }

    /** The operand <em>Use</em>. */
    public Id use() {
      return instruction.operandId(4);
    }
  }

  /**
   * A view of OpConstant.
   *
   * @param instruction what it reads
   */
  record OpConstant(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpConstant {
      switch (instruction.opcode()) {
        case 43 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpConstant");
      }
    }

    /** Its first two words, the first in the low half. */
    public long bits() {
      return OperandReader.bits(instruction, 0);
    }
  }

  /**
   * A view of OpConstantComposite.
   *
   * @param instruction what it reads
   */
  record OpConstantComposite(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpConstantComposite {
      switch (instruction.opcode()) {
        case 44 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpConstantComposite");
      }
    }

    /** The operand <em>Constituents</em>. */
    public List<Id> constituents() {
      return OperandReader.ids(instruction, 0);
    }
  }

  /**
   * A view of OpSpecConstant.
   *
   * @param instruction what it reads
   */
  record OpSpecConstant(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpSpecConstant {
      switch (instruction.opcode()) {
        case 50 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpSpecConstant");
      }
    }

    /** Its first two words, the first in the low half. */
    public long bits() {
      return OperandReader.bits(instruction, 0);
    }
  }

  /**
   * A view of OpSpecConstantComposite.
   *
   * @param instruction what it reads
   */
  record OpSpecConstantComposite(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpSpecConstantComposite {
      switch (instruction.opcode()) {
        case 51 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpSpecConstantComposite");
      }
    }

    /** The operand <em>Constituents</em>. */
    public List<Id> constituents() {
      return OperandReader.ids(instruction, 0);
    }
  }

  /**
   * A view of OpSpecConstantOp.
   *
   * @param instruction what it reads
   */
  record OpSpecConstantOp(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpSpecConstantOp {
      switch (instruction.opcode()) {
        case 52 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpSpecConstantOp");
      }
    }

    /** What it performs. */
    public Op operation() {
      return Op.of(instruction.operandWord(0));
    }

    /** The operands of that operation. */
    public List<Operand> operands() {
      return OperandReader.after(instruction, 0);
    }
  }

  /**
   * A view of OpVariable.
   *
   * @param instruction what it reads
   */
  record OpVariable(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpVariable {
      switch (instruction.opcode()) {
        case 59 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpVariable");
      }
    }

    /** The operand <em>StorageClass</em>. */
    public StorageClass storageClass() {
      return OperandReader.known(instruction, 0, StorageClass.fromValue(instruction.operandWord(0)));
    }

    /** Whether {@link #storageClass} is this one. */
    public boolean is(StorageClass storageClass) {
      return instruction.operandWord(0) == storageClass.value();
    }

    /** The operand <em>Initializer</em>. */
    public Optional<Id> initializer() {
      return OperandReader.optionalId(instruction, 1);
    }
  }

  /**
   * A view of OpLoad.
   *
   * @param instruction what it reads
   */
  record OpLoad(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpLoad {
      switch (instruction.opcode()) {
        case 61 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpLoad");
      }
    }

    /** The operand <em>Pointer</em>. */
    public Id pointer() {
      return instruction.operandId(0);
    }

    /** The operand <em>MemoryAccess</em>, without bits that are newer than the grammar. */
    public Set<MemoryAccess> memoryAccess() {
      return MemoryAccess.fromMask(OperandReader.mask(instruction, 1));
    }

    /** The operands that one bit of {@link #memoryAccess} calls for; none if it is clear. */
    public List<Operand> parameters(MemoryAccess bit) {
      return OperandReader.parameters(instruction, 1, bit);
    }
  }

  /**
   * A view of OpStore.
   *
   * @param instruction what it reads
   */
  record OpStore(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpStore {
      switch (instruction.opcode()) {
        case 62 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpStore");
      }
    }

    /** The operand <em>Pointer</em>. */
    public Id pointer() {
      return instruction.operandId(0);
    }

    /** The operand <em>Object</em>. */
    public Id object() {
      return instruction.operandId(1);
    }

    /** The operand <em>MemoryAccess</em>, without bits that are newer than the grammar. */
    public Set<MemoryAccess> memoryAccess() {
      return MemoryAccess.fromMask(OperandReader.mask(instruction, 2));
    }

    /** The operands that one bit of {@link #memoryAccess} calls for; none if it is clear. */
    public List<Operand> parameters(MemoryAccess bit) {
      return OperandReader.parameters(instruction, 2, bit);
    }
  }

  /**
   * A view of OpCopyMemory.
   *
   * @param instruction what it reads
   */
  record OpCopyMemory(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpCopyMemory {
      switch (instruction.opcode()) {
        case 63 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpCopyMemory");
      }
    }

    /** The operand <em>Target</em>. */
    public Id target() {
      return instruction.operandId(0);
    }

    /** The operand <em>Source</em>. */
    public Id source() {
      return instruction.operandId(1);
    }

    /** The operand <em>MemoryAccess</em>, without bits that are newer than the grammar. */
    public Set<MemoryAccess> memoryAccess() {
      return MemoryAccess.fromMask(OperandReader.mask(instruction, 2));
    }

    /** The operands that one bit of {@link #memoryAccess} calls for; none if it is clear. */
    public List<Operand> parameters(MemoryAccess bit) {
      return OperandReader.parameters(instruction, 2, bit);
    }
  }

  /**
   * A view of OpPtrAccessChain.
   *
   * @param instruction what it reads
   */
  record OpPtrAccessChain(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpPtrAccessChain {
      switch (instruction.opcode()) {
        case 67 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpPtrAccessChain");
      }
    }

    /** The operand <em>Base</em>. */
    public Id base() {
      return instruction.operandId(0);
    }

    /** The operand <em>Element</em>. */
    public Id element() {
      return instruction.operandId(1);
    }

    /** The operand <em>Indexes</em>. */
    public List<Id> indexes() {
      return OperandReader.ids(instruction, 2);
    }
  }

  /**
   * A view of OpArrayLength.
   *
   * @param instruction what it reads
   */
  record OpArrayLength(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpArrayLength {
      switch (instruction.opcode()) {
        case 68 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpArrayLength");
      }
    }

    /** The operand <em>Structure</em>. */
    public Id structure() {
      return instruction.operandId(0);
    }

    /** The operand <em>Array member</em>. */
    public int arrayMember() {
      return instruction.operandWord(1);
    }
  }

  /**
   * A view of OpCopyObject.
   *
   * @param instruction what it reads
   */
  record OpCopyObject(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpCopyObject {
      switch (instruction.opcode()) {
        case 83 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpCopyObject");
      }
    }

    /** The operand <em>Operand</em>. */
    public Id operand() {
      return instruction.operandId(0);
    }
  }

  /**
   * A view of OpFunction.
   *
   * @param instruction what it reads
   */
  record OpFunction(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpFunction {
      switch (instruction.opcode()) {
        case 54 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpFunction");
      }
    }

    /** The operand <em>FunctionControl</em>, without bits that are newer than the grammar. */
    public Set<FunctionControl> functionControl() {
      return FunctionControl.fromMask(OperandReader.mask(instruction, 0));
    }

    /** The operand <em>Function Type</em>. */
    public Id functionType() {
      return instruction.operandId(1);
    }
  }

  /**
   * A view of OpFunctionCall.
   *
   * @param instruction what it reads
   */
  record OpFunctionCall(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpFunctionCall {
      switch (instruction.opcode()) {
        case 57 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpFunctionCall");
      }
    }

    /** The operand <em>Function</em>. */
    public Id function() {
      return instruction.operandId(0);
    }

    /** The operand <em>Argument 0, Argument 1, and so on</em>. */
    public List<Id> arguments() {
      return OperandReader.ids(instruction, 1);
    }
  }

  /**
   * A view of OpPhi.
   *
   * @param instruction what it reads
   */
  record OpPhi(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpPhi {
      switch (instruction.opcode()) {
        case 245 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpPhi");
      }
    }

    /** The value that comes from each parent. */
    public List<Id> variables() {
      return OperandReader.everyOtherId(instruction, 0);
    }

    /** The blocks that lead here. */
    public List<Id> parents() {
      return OperandReader.everyOtherId(instruction, 0 + 1);
    }
  }

  /**
   * A view of OpLoopMerge.
   *
   * @param instruction what it reads
   */
  record OpLoopMerge(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpLoopMerge {
      switch (instruction.opcode()) {
        case 246 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpLoopMerge");
      }
    }

    /** The operand <em>Merge Block</em>. */
    public Id mergeBlock() {
      return instruction.operandId(0);
    }

    /** The operand <em>Continue Target</em>. */
    public Id continueTarget() {
      return instruction.operandId(1);
    }

    /** The operand <em>LoopControl</em>, without bits that are newer than the grammar. */
    public Set<LoopControl> loopControl() {
      return LoopControl.fromMask(OperandReader.mask(instruction, 2));
    }

    /** The operands that one bit of {@link #loopControl} calls for; none if it is clear. */
    public List<Operand> parameters(LoopControl bit) {
      return OperandReader.parameters(instruction, 2, bit);
    }
  }

  /**
   * A view of OpSelectionMerge.
   *
   * @param instruction what it reads
   */
  record OpSelectionMerge(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpSelectionMerge {
      switch (instruction.opcode()) {
        case 247 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpSelectionMerge");
      }
    }

    /** The operand <em>Merge Block</em>. */
    public Id mergeBlock() {
      return instruction.operandId(0);
    }

    /** The operand <em>SelectionControl</em>, without bits that are newer than the grammar. */
    public Set<SelectionControl> selectionControl() {
      return SelectionControl.fromMask(OperandReader.mask(instruction, 1));
    }
  }

  /**
   * A view of OpBranch.
   *
   * @param instruction what it reads
   */
  record OpBranch(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpBranch {
      switch (instruction.opcode()) {
        case 249 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpBranch");
      }
    }

    /** The operand <em>Target Label</em>. */
    public Id targetLabel() {
      return instruction.operandId(0);
    }
  }

  /**
   * A view of OpBranchConditional.
   *
   * @param instruction what it reads
   */
  record OpBranchConditional(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpBranchConditional {
      switch (instruction.opcode()) {
        case 250 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpBranchConditional");
      }
    }

    /** The operand <em>Condition</em>. */
    public Id condition() {
      return instruction.operandId(0);
    }

    /** The operand <em>True Label</em>. */
    public Id trueLabel() {
      return instruction.operandId(1);
    }

    /** The operand <em>False Label</em>. */
    public Id falseLabel() {
      return instruction.operandId(2);
    }

    /** The operand <em>Branch weights</em>. */
    public List<Integer> branchWeights() {
      return OperandReader.literals(instruction, 3);
    }
  }

  /**
   * A view of OpSwitch.
   *
   * @param instruction what it reads
   */
  record OpSwitch(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpSwitch {
      switch (instruction.opcode()) {
        case 251 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpSwitch");
      }
    }

    /** The operand <em>Selector</em>. */
    public Id selector() {
      return instruction.operandId(0);
    }

    /** The operand <em>Default</em>. */
    public Id defaultTarget() {
      return instruction.operandId(1);
    }

    /** The operand <em>Target</em>. */
    public List<SwitchCase> cases() {
      return OperandReader.cases(instruction, 2);
    }
  }

  /**
   * A view of OpReturnValue.
   *
   * @param instruction what it reads
   */
  record OpReturnValue(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpReturnValue {
      switch (instruction.opcode()) {
        case 254 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpReturnValue");
      }
    }

    /** The operand <em>Value</em>. */
    public Id value() {
      return instruction.operandId(0);
    }
  }

  /**
   * A view of OpSelect.
   *
   * @param instruction what it reads
   */
  record OpSelect(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpSelect {
      switch (instruction.opcode()) {
        case 169 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpSelect");
      }
    }

    /** The operand <em>Condition</em>. */
    public Id condition() {
      return instruction.operandId(0);
    }

    /** The operand <em>Object 1</em>. */
    public Id object1() {
      return instruction.operandId(1);
    }

    /** The operand <em>Object 2</em>. */
    public Id object2() {
      return instruction.operandId(2);
    }
  }

  /**
   * A view of OpVectorShuffle.
   *
   * @param instruction what it reads
   */
  record OpVectorShuffle(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpVectorShuffle {
      switch (instruction.opcode()) {
        case 79 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpVectorShuffle");
      }
    }

    /** The operand <em>Vector 1</em>. */
    public Id vector1() {
      return instruction.operandId(0);
    }

    /** The operand <em>Vector 2</em>. */
    public Id vector2() {
      return instruction.operandId(1);
    }

    /** The operand <em>Components</em>. */
    public List<Integer> components() {
      return OperandReader.literals(instruction, 2);
    }
  }

  /**
   * A view of OpVectorExtractDynamic.
   *
   * @param instruction what it reads
   */
  record OpVectorExtractDynamic(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpVectorExtractDynamic {
      switch (instruction.opcode()) {
        case 77 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpVectorExtractDynamic");
      }
    }

    /** The operand <em>Vector</em>. */
    public Id vector() {
      return instruction.operandId(0);
    }

    /** The operand <em>Index</em>. */
    public Id index() {
      return instruction.operandId(1);
    }
  }

  /**
   * A view of OpVectorInsertDynamic.
   *
   * @param instruction what it reads
   */
  record OpVectorInsertDynamic(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpVectorInsertDynamic {
      switch (instruction.opcode()) {
        case 78 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpVectorInsertDynamic");
      }
    }

    /** The operand <em>Vector</em>. */
    public Id vector() {
      return instruction.operandId(0);
    }

    /** The operand <em>Component</em>. */
    public Id component() {
      return instruction.operandId(1);
    }

    /** The operand <em>Index</em>. */
    public Id index() {
      return instruction.operandId(2);
    }
  }

  /**
   * A view of OpCompositeConstruct.
   *
   * @param instruction what it reads
   */
  record OpCompositeConstruct(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpCompositeConstruct {
      switch (instruction.opcode()) {
        case 80 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpCompositeConstruct");
      }
    }

    /** The operand <em>Constituents</em>. */
    public List<Id> constituents() {
      return OperandReader.ids(instruction, 0);
    }
  }

  /**
   * A view of OpCompositeExtract.
   *
   * @param instruction what it reads
   */
  record OpCompositeExtract(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpCompositeExtract {
      switch (instruction.opcode()) {
        case 81 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpCompositeExtract");
      }
    }

    /** The operand <em>Composite</em>. */
    public Id composite() {
      return instruction.operandId(0);
    }

    /** The operand <em>Indexes</em>. */
    public List<Integer> indexes() {
      return OperandReader.literals(instruction, 1);
    }
  }

  /**
   * A view of OpCompositeInsert.
   *
   * @param instruction what it reads
   */
  record OpCompositeInsert(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpCompositeInsert {
      switch (instruction.opcode()) {
        case 82 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpCompositeInsert");
      }
    }

    /** The operand <em>Object</em>. */
    public Id object() {
      return instruction.operandId(0);
    }

    /** The operand <em>Composite</em>. */
    public Id composite() {
      return instruction.operandId(1);
    }

    /** The operand <em>Indexes</em>. */
    public List<Integer> indexes() {
      return OperandReader.literals(instruction, 2);
    }
  }

  /**
   * A view of OpImage.
   *
   * @param instruction what it reads
   */
  record OpImage(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpImage {
      switch (instruction.opcode()) {
        case 100 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpImage");
      }
    }

    /** The operand <em>Sampled Image</em>. */
    public Id sampledImage() {
      return instruction.operandId(0);
    }
  }

  /**
   * A view of OpSampledImage.
   *
   * @param instruction what it reads
   */
  record OpSampledImage(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpSampledImage {
      switch (instruction.opcode()) {
        case 86 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpSampledImage");
      }
    }

    /** The operand <em>Image</em>. */
    public Id image() {
      return instruction.operandId(0);
    }

    /** The operand <em>Sampler</em>. */
    public Id sampler() {
      return instruction.operandId(1);
    }
  }

  /**
   * A view of OpImageTexelPointer.
   *
   * @param instruction what it reads
   */
  record OpImageTexelPointer(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpImageTexelPointer {
      switch (instruction.opcode()) {
        case 60 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpImageTexelPointer");
      }
    }

    /** The operand <em>Image</em>. */
    public Id image() {
      return instruction.operandId(0);
    }

    /** The operand <em>Coordinate</em>. */
    public Id coordinate() {
      return instruction.operandId(1);
    }

    /** The operand <em>Sample</em>. */
    public Id sample() {
      return instruction.operandId(2);
    }
  }

  /**
   * A view of OpImageFetch.
   *
   * @param instruction what it reads
   */
  record OpImageFetch(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpImageFetch {
      switch (instruction.opcode()) {
        case 95 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpImageFetch");
      }
    }

    /** The operand <em>Image</em>. */
    public Id image() {
      return instruction.operandId(0);
    }

    /** The operand <em>Coordinate</em>. */
    public Id coordinate() {
      return instruction.operandId(1);
    }

    /** The operand <em>ImageOperands</em>, without bits that are newer than the grammar. */
    public Set<ImageOperands> imageOperands() {
      return ImageOperands.fromMask(OperandReader.mask(instruction, 2));
    }

    /** The operands that one bit of {@link #imageOperands} calls for; none if it is clear. */
    public List<Operand> parameters(ImageOperands bit) {
      return OperandReader.parameters(instruction, 2, bit);
    }
  }

  /**
   * A view of OpImageGather.
   *
   * @param instruction what it reads
   */
  record OpImageGather(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpImageGather {
      switch (instruction.opcode()) {
        case 96 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpImageGather");
      }
    }

    /** The operand <em>Sampled Image</em>. */
    public Id sampledImage() {
      return instruction.operandId(0);
    }

    /** The operand <em>Coordinate</em>. */
    public Id coordinate() {
      return instruction.operandId(1);
    }

    /** The operand <em>Component</em>. */
    public Id component() {
      return instruction.operandId(2);
    }

    /** The operand <em>ImageOperands</em>, without bits that are newer than the grammar. */
    public Set<ImageOperands> imageOperands() {
      return ImageOperands.fromMask(OperandReader.mask(instruction, 3));
    }

    /** The operands that one bit of {@link #imageOperands} calls for; none if it is clear. */
    public List<Operand> parameters(ImageOperands bit) {
      return OperandReader.parameters(instruction, 3, bit);
    }
  }

  /**
   * A view of OpImageRead.
   *
   * @param instruction what it reads
   */
  record OpImageRead(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpImageRead {
      switch (instruction.opcode()) {
        case 98 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpImageRead");
      }
    }

    /** The operand <em>Image</em>. */
    public Id image() {
      return instruction.operandId(0);
    }

    /** The operand <em>Coordinate</em>. */
    public Id coordinate() {
      return instruction.operandId(1);
    }

    /** The operand <em>ImageOperands</em>, without bits that are newer than the grammar. */
    public Set<ImageOperands> imageOperands() {
      return ImageOperands.fromMask(OperandReader.mask(instruction, 2));
    }

    /** The operands that one bit of {@link #imageOperands} calls for; none if it is clear. */
    public List<Operand> parameters(ImageOperands bit) {
      return OperandReader.parameters(instruction, 2, bit);
    }
  }

  /**
   * A view of OpImageWrite.
   *
   * @param instruction what it reads
   */
  record OpImageWrite(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpImageWrite {
      switch (instruction.opcode()) {
        case 99 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpImageWrite");
      }
    }

    /** The operand <em>Image</em>. */
    public Id image() {
      return instruction.operandId(0);
    }

    /** The operand <em>Coordinate</em>. */
    public Id coordinate() {
      return instruction.operandId(1);
    }

    /** The operand <em>Texel</em>. */
    public Id texel() {
      return instruction.operandId(2);
    }

    /** The operand <em>ImageOperands</em>, without bits that are newer than the grammar. */
    public Set<ImageOperands> imageOperands() {
      return ImageOperands.fromMask(OperandReader.mask(instruction, 3));
    }

    /** The operands that one bit of {@link #imageOperands} calls for; none if it is clear. */
    public List<Operand> parameters(ImageOperands bit) {
      return OperandReader.parameters(instruction, 3, bit);
    }
  }

  /**
   * A view of OpControlBarrier.
   *
   * @param instruction what it reads
   */
  record OpControlBarrier(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpControlBarrier {
      switch (instruction.opcode()) {
        case 224 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpControlBarrier");
      }
    }

    /** The operand <em>Execution</em>. */
    public Id execution() {
      return instruction.operandId(0);
    }

    /** The operand <em>Memory</em>. */
    public Id memory() {
      return instruction.operandId(1);
    }

    /** The operand <em>Semantics</em>. */
    public Id semantics() {
      return instruction.operandId(2);
    }
  }

  /**
   * A view of OpMemoryBarrier.
   *
   * @param instruction what it reads
   */
  record OpMemoryBarrier(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpMemoryBarrier {
      switch (instruction.opcode()) {
        case 225 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpMemoryBarrier");
      }
    }

    /** The operand <em>Memory</em>. */
    public Id memory() {
      return instruction.operandId(0);
    }

    /** The operand <em>Semantics</em>. */
    public Id semantics() {
      return instruction.operandId(1);
    }
  }

  /**
   * A view of OpAtomicLoad.
   *
   * @param instruction what it reads
   */
  record OpAtomicLoad(Instruction instruction) implements Value, Atomic {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpAtomicLoad {
      switch (instruction.opcode()) {
        case 227 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpAtomicLoad");
      }
    }

    @Override
    public Id pointer() {
      return instruction.operandId(0);
    }

    @Override
    public Id memory() {
      return instruction.operandId(1);
    }

    /** The operand <em>Semantics</em>. */
    public Id semantics() {
      return instruction.operandId(2);
    }
  }

  /**
   * A view of OpAtomicStore.
   *
   * @param instruction what it reads
   */
  record OpAtomicStore(Instruction instruction) implements Atomic {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpAtomicStore {
      switch (instruction.opcode()) {
        case 228 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpAtomicStore");
      }
    }

    @Override
    public Id pointer() {
      return instruction.operandId(0);
    }

    @Override
    public Id memory() {
      return instruction.operandId(1);
    }

    /** The operand <em>Semantics</em>. */
    public Id semantics() {
      return instruction.operandId(2);
    }

    /** The operand <em>Value</em>. */
    public Id value() {
      return instruction.operandId(3);
    }
  }

  /**
   * A view of OpCooperativeMatrixLoadKHR.
   *
   * @param instruction what it reads
   */
  record OpCooperativeMatrixLoadKHR(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpCooperativeMatrixLoadKHR {
      switch (instruction.opcode()) {
        case 4457 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpCooperativeMatrixLoadKHR");
      }
    }

    /** The operand <em>Pointer</em>. */
    public Id pointer() {
      return instruction.operandId(0);
    }

    /** The operand <em>MemoryLayout</em>. */
    public Id memoryLayout() {
      return instruction.operandId(1);
    }

    /** The operand <em>Stride</em>. */
    public Optional<Id> stride() {
      return OperandReader.optionalId(instruction, 2);
    }

    /** The operand <em>Memory Operand</em>, without bits that are newer than the grammar. */
    public Set<MemoryAccess> memoryOperand() {
      return MemoryAccess.fromMask(OperandReader.mask(instruction, 3));
    }

    /** The operands that one bit of {@link #memoryOperand} calls for; none if it is clear. */
    public List<Operand> parameters(MemoryAccess bit) {
      return OperandReader.parameters(instruction, 3, bit);
    }
  }

  /**
   * A view of OpCooperativeMatrixStoreKHR.
   *
   * @param instruction what it reads
   */
  record OpCooperativeMatrixStoreKHR(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpCooperativeMatrixStoreKHR {
      switch (instruction.opcode()) {
        case 4458 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpCooperativeMatrixStoreKHR");
      }
    }

    /** The operand <em>Pointer</em>. */
    public Id pointer() {
      return instruction.operandId(0);
    }

    /** The operand <em>Object</em>. */
    public Id object() {
      return instruction.operandId(1);
    }

    /** The operand <em>MemoryLayout</em>. */
    public Id memoryLayout() {
      return instruction.operandId(2);
    }

    /** The operand <em>Stride</em>. */
    public Optional<Id> stride() {
      return OperandReader.optionalId(instruction, 3);
    }

    /** The operand <em>Memory Operand</em>, without bits that are newer than the grammar. */
    public Set<MemoryAccess> memoryOperand() {
      return MemoryAccess.fromMask(OperandReader.mask(instruction, 4));
    }

    /** The operands that one bit of {@link #memoryOperand} calls for; none if it is clear. */
    public List<Operand> parameters(MemoryAccess bit) {
      return OperandReader.parameters(instruction, 4, bit);
    }
  }

  /**
   * A view of OpExecutionMode, OpExecutionModeId.
   *
   * @param instruction what it reads
   */
  record OpExecutionMode(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpExecutionMode {
      switch (instruction.opcode()) {
        case 16, 331 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpExecutionMode");
      }
    }

    /** The operand <em>Entry Point</em>. */
    public Id entryPoint() {
      return instruction.operandId(0);
    }

    /** The operand <em>Mode</em>. */
    public ExecutionMode mode() {
      return OperandReader.known(instruction, 1, ExecutionMode.fromValue(instruction.operandWord(1)));
    }

    /** Whether {@link #mode} is this one. */
    public boolean is(ExecutionMode mode) {
      return instruction.operandWord(1) == mode.value();
    }

    /** The operands that {@link #mode} calls for. */
    public List<Operand> parameters() {
      return OperandReader.after(instruction, 1);
    }

    /** One word of {@link #parameters}: a literal, or the value of an enumerant. */
    public int literal(int index) {
      return OperandReader.literal(instruction, 1, index);
    }
  }

  /**
   * A view of OpDecorate, OpDecorateId, OpDecorateString.
   *
   * @param instruction what it reads
   */
  record OpDecorate(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpDecorate {
      switch (instruction.opcode()) {
        case 71, 332, 5632 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpDecorate");
      }
    }

    /** The operand <em>Target</em>. */
    public Id target() {
      return instruction.operandId(0);
    }

    /** The operand <em>Decoration</em>. */
    public Decoration decoration() {
      return OperandReader.known(instruction, 1, Decoration.fromValue(instruction.operandWord(1)));
    }

    /** Whether {@link #decoration} is this one. */
    public boolean is(Decoration decoration) {
      return instruction.operandWord(1) == decoration.value();
    }

    /** The operands that {@link #decoration} calls for. */
    public List<Operand> parameters() {
      return OperandReader.after(instruction, 1);
    }

    /** One word of {@link #parameters}: a literal, or the value of an enumerant. */
    public int literal(int index) {
      return OperandReader.literal(instruction, 1, index);
    }
  }

  /**
   * A view of OpMemberDecorate, OpMemberDecorateString.
   *
   * @param instruction what it reads
   */
  record OpMemberDecorate(Instruction instruction) implements View {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpMemberDecorate {
      switch (instruction.opcode()) {
        case 72, 5633 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpMemberDecorate");
      }
    }

    /** The operand <em>Structure Type</em>. */
    public Id structureType() {
      return instruction.operandId(0);
    }

    /** The operand <em>Member</em>. */
    public int member() {
      return instruction.operandWord(1);
    }

    /** The operand <em>Decoration</em>. */
    public Decoration decoration() {
      return OperandReader.known(instruction, 2, Decoration.fromValue(instruction.operandWord(2)));
    }

    /** Whether {@link #decoration} is this one. */
    public boolean is(Decoration decoration) {
      return instruction.operandWord(2) == decoration.value();
    }

    /** The operands that {@link #decoration} calls for. */
    public List<Operand> parameters() {
      return OperandReader.after(instruction, 2);
    }

    /** One word of {@link #parameters}: a literal, or the value of an enumerant. */
    public int literal(int index) {
      return OperandReader.literal(instruction, 2, index);
    }
  }

  /**
   * A view of OpAccessChain, OpInBoundsAccessChain.
   *
   * @param instruction what it reads
   */
  record OpAccessChain(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpAccessChain {
      switch (instruction.opcode()) {
        case 65, 66 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpAccessChain");
      }
    }

    /** The operand <em>Base</em>. */
    public Id base() {
      return instruction.operandId(0);
    }

    /** The operand <em>Indexes</em>. */
    public List<Id> indexes() {
      return OperandReader.ids(instruction, 1);
    }
  }

  /**
   * A view of OpAtomicCompareExchange, OpAtomicCompareExchangeWeak.
   *
   * @param instruction what it reads
   */
  record OpAtomicCompareExchange(Instruction instruction) implements Value, Atomic {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public OpAtomicCompareExchange {
      switch (instruction.opcode()) {
        case 230, 231 -> {}
        default -> throw OperandReader.mismatch(instruction, "OpAtomicCompareExchange");
      }
    }

    @Override
    public Id pointer() {
      return instruction.operandId(0);
    }

    @Override
    public Id memory() {
      return instruction.operandId(1);
    }

    /** The operand <em>Equal</em>. */
    public Id equal() {
      return instruction.operandId(2);
    }

    /** The operand <em>Unequal</em>. */
    public Id unequal() {
      return instruction.operandId(3);
    }

    /** The operand <em>Value</em>. */
    public Id value() {
      return instruction.operandId(4);
    }

    /** The operand <em>Comparator</em>. */
    public Id comparator() {
      return instruction.operandId(5);
    }
  }

  /**
   * A view of OpAtomicIIncrement, OpAtomicIDecrement.
   *
   * @param instruction what it reads
   */
  record AtomicStep(Instruction instruction) implements Value, Atomic {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public AtomicStep {
      switch (instruction.opcode()) {
        case 232, 233 -> {}
        default -> throw OperandReader.mismatch(instruction, "AtomicStep");
      }
    }

    @Override
    public Id pointer() {
      return instruction.operandId(0);
    }

    @Override
    public Id memory() {
      return instruction.operandId(1);
    }

    /** The operand <em>Semantics</em>. */
    public Id semantics() {
      return instruction.operandId(2);
    }
  }

  /**
   * A view of OpAtomicExchange, OpAtomicIAdd, OpAtomicISub, OpAtomicSMin, OpAtomicUMin, OpAtomicSMax, OpAtomicUMax, OpAtomicAnd, OpAtomicOr, OpAtomicXor, OpAtomicFMinEXT, OpAtomicFMaxEXT, OpAtomicFAddEXT.
   *
   * @param instruction what it reads
   */
  record AtomicUpdate(Instruction instruction) implements Value, Atomic {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public AtomicUpdate {
      switch (instruction.opcode()) {
        case 229, 234, 235, 236, 237, 238, 239, 240, 241, 242, 5614, 5615, 6035 -> {}
        default -> throw OperandReader.mismatch(instruction, "AtomicUpdate");
      }
    }

    @Override
    public Id pointer() {
      return instruction.operandId(0);
    }

    @Override
    public Id memory() {
      return instruction.operandId(1);
    }

    /** The operand <em>Semantics</em>. */
    public Id semantics() {
      return instruction.operandId(2);
    }

    /** The operand <em>Value</em>. */
    public Id value() {
      return instruction.operandId(3);
    }
  }

  /**
   * A view of OpImageSampleImplicitLod, OpImageSampleExplicitLod, OpImageSampleProjImplicitLod, OpImageSampleProjExplicitLod.
   *
   * @param instruction what it reads
   */
  record ImageSample(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public ImageSample {
      switch (instruction.opcode()) {
        case 87, 88, 91, 92 -> {}
        default -> throw OperandReader.mismatch(instruction, "ImageSample");
      }
    }

    /** The operand <em>Sampled Image</em>. */
    public Id sampledImage() {
      return instruction.operandId(0);
    }

    /** The operand <em>Coordinate</em>. */
    public Id coordinate() {
      return instruction.operandId(1);
    }

    /** The operand <em>ImageOperands</em>, without bits that are newer than the grammar. */
    public Set<ImageOperands> imageOperands() {
      return ImageOperands.fromMask(OperandReader.mask(instruction, 2));
    }

    /** The operands that one bit of {@link #imageOperands} calls for; none if it is clear. */
    public List<Operand> parameters(ImageOperands bit) {
      return OperandReader.parameters(instruction, 2, bit);
    }
  }

  /**
   * A view of OpGroupNonUniformIAdd, OpGroupNonUniformFAdd, OpGroupNonUniformIMul, OpGroupNonUniformFMul, OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin, OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax, OpGroupNonUniformBitwiseAnd, OpGroupNonUniformBitwiseOr, OpGroupNonUniformBitwiseXor, OpGroupNonUniformLogicalAnd, OpGroupNonUniformLogicalOr, OpGroupNonUniformLogicalXor.
   *
   * @param instruction what it reads
   */
  record GroupArithmetic(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public GroupArithmetic {
      switch (instruction.opcode()) {
        case 349, 350, 351, 352, 353, 354, 355, 356, 357, 358, 359, 360, 361, 362, 363, 364 -> {}
        default -> throw OperandReader.mismatch(instruction, "GroupArithmetic");
      }
    }

    /** The operand <em>Execution</em>. */
    public Id execution() {
      return instruction.operandId(0);
    }

    /** The operand <em>Operation</em>. */
    public GroupOperation operation() {
      return OperandReader.known(instruction, 1, GroupOperation.fromValue(instruction.operandWord(1)));
    }

    /** Whether {@link #operation} is this one. */
    public boolean is(GroupOperation operation) {
      return instruction.operandWord(1) == operation.value();
    }

    /** The operand <em>Value</em>. */
    public Id value() {
      return instruction.operandId(2);
    }

    /** The operand <em>ClusterSize</em>. */
    public Optional<Id> clusterSize() {
      return OperandReader.optionalId(instruction, 3);
    }
  }

  /**
   * A view of OpSNegate, OpConvertFToU, OpConvertFToS, OpConvertSToF, OpConvertUToF, OpUConvert, OpSConvert, OpFConvert, OpQuantizeToF16, OpConvertPtrToU, OpSatConvertSToU, OpSatConvertUToS, OpConvertUToPtr, OpPtrCastToGeneric, OpGenericCastToPtr, OpBitcast, OpFNegate, OpAny, OpAll, OpIsNan, OpIsInf, OpIsFinite, OpIsNormal, OpSignBitSet, OpLogicalNot, OpNot, OpBitReverse, OpBitCount, OpDPdx, OpDPdy, OpFwidth, OpDPdxFine, OpDPdyFine, OpFwidthFine, OpDPdxCoarse, OpDPdyCoarse, OpFwidthCoarse, OpBitCastArrayQCOM, OpCooperativeMatrixConvertNV, OpCooperativeMatrixTransposeNV, OpConvertFToBF16INTEL, OpConvertBF16ToFINTEL, OpRoundFToTF32INTEL.
   *
   * @param instruction what it reads
   */
  record Unary(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public Unary {
      switch (instruction.opcode()) {
        case 126, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 124, 127, 154, 155, 156, 157, 158, 159, 160, 168, 200, 204, 205, 207, 208, 209, 210, 211, 212, 213, 214, 215, 4497, 5293, 5390, 6116, 6117, 6426 -> {}
        default -> throw OperandReader.mismatch(instruction, "Unary");
      }
    }

    /** The operand <em>Operand</em>. */
    public Id operand() {
      return instruction.operandId(0);
    }
  }

  /**
   * A view of OpIAdd, OpFAdd, OpISub, OpFSub, OpIMul, OpFMul, OpUDiv, OpSDiv, OpFDiv, OpUMod, OpSRem, OpSMod, OpFRem, OpFMod, OpVectorTimesScalar, OpMatrixTimesScalar, OpVectorTimesMatrix, OpMatrixTimesVector, OpMatrixTimesMatrix, OpOuterProduct, OpDot, OpIAddCarry, OpISubBorrow, OpUMulExtended, OpSMulExtended, OpLessOrGreater, OpOrdered, OpUnordered, OpLogicalEqual, OpLogicalNotEqual, OpLogicalOr, OpLogicalAnd, OpIEqual, OpINotEqual, OpUGreaterThan, OpSGreaterThan, OpUGreaterThanEqual, OpSGreaterThanEqual, OpULessThan, OpSLessThan, OpULessThanEqual, OpSLessThanEqual, OpFOrdEqual, OpFUnordEqual, OpFOrdNotEqual, OpFUnordNotEqual, OpFOrdLessThan, OpFUnordLessThan, OpFOrdGreaterThan, OpFUnordGreaterThan, OpFOrdLessThanEqual, OpFUnordLessThanEqual, OpFOrdGreaterThanEqual, OpFUnordGreaterThanEqual, OpShiftRightLogical, OpShiftRightArithmetic, OpShiftLeftLogical, OpBitwiseOr, OpBitwiseXor, OpBitwiseAnd.
   *
   * @param instruction what it reads
   */
  record Binary(Instruction instruction) implements Value {
    /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
    public Binary {
      switch (instruction.opcode()) {
        case 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 161, 162, 163, 164, 165, 166, 167, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 194, 195, 196, 197, 198, 199 -> {}
        default -> throw OperandReader.mismatch(instruction, "Binary");
      }
    }

    /** The operand <em>Operand 1</em>. */
    public Id operand1() {
      return instruction.operandId(0);
    }

    /** The operand <em>Operand 2</em>. */
    public Id operand2() {
      return instruction.operandId(1);
    }
  }
}
