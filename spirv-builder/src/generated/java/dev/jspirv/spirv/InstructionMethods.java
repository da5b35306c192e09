// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv;

import dev.jspirv.spirv.grammar.AccessQualifier;
import dev.jspirv.spirv.grammar.AddressingModel;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.CooperativeMatrixOperands;
import dev.jspirv.spirv.grammar.CooperativeMatrixReduce;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.FPEncoding;
import dev.jspirv.spirv.grammar.FunctionControl;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.LoopControl;
import dev.jspirv.spirv.grammar.MatrixMultiplyAccumulateOperands;
import dev.jspirv.spirv.grammar.MemoryAccess;
import dev.jspirv.spirv.grammar.MemoryModel;
import dev.jspirv.spirv.grammar.PackedVectorFormat;
import dev.jspirv.spirv.grammar.RawAccessChainOperands;
import dev.jspirv.spirv.grammar.SamplerAddressingMode;
import dev.jspirv.spirv.grammar.SamplerFilterMode;
import dev.jspirv.spirv.grammar.SelectionControl;
import dev.jspirv.spirv.grammar.SourceLanguage;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.grammar.TensorAddressingOperands;
import dev.jspirv.spirv.grammar.TensorOperands;
import java.util.List;
import java.util.Set;

/** The methods of {@link ModuleBuilder} that follow the grammar, instruction by instruction. */
public abstract sealed class InstructionMethods permits ModuleBuilder {
  InstructionMethods() {}

  abstract Encoder begin(int opcode);

  /**
   * Adds {@code OpNop}.
   */
  public final void nop() {
    begin(0).end();
  }

  /**
   * Adds {@code OpUndef}.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id undef(Id resultType) {
    return begin(1).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSourceContinued}.
   *
   * @param continuedSource Continued Source: a literal string
   */
  public final void sourceContinued(String continuedSource) {
    begin(2).string(continuedSource).end();
  }

  /**
   * Adds {@code OpSource}.
   *
   * @param sourceLanguage a literal SourceLanguage
   * @param version Version: a literal, not an id
   */
  public final void source(SourceLanguage sourceLanguage, int version) {
    begin(3).choice(sourceLanguage).word(version).end();
  }

  /**
   * Adds {@code OpSource}.
   *
   * @param sourceLanguage a literal SourceLanguage
   * @param version Version: a literal, not an id
   * @param file File: an id
   */
  public final void source(SourceLanguage sourceLanguage, int version, Id file) {
    begin(3).choice(sourceLanguage).word(version).id(file).end();
  }

  /**
   * Adds {@code OpSource}.
   *
   * @param sourceLanguage a literal SourceLanguage
   * @param version Version: a literal, not an id
   * @param file File: an id
   * @param source Source: a literal string
   */
  public final void source(SourceLanguage sourceLanguage, int version, Id file, String source) {
    begin(3).choice(sourceLanguage).word(version).id(file).string(source).end();
  }

  /**
   * Adds {@code OpSourceExtension}.
   *
   * @param extension Extension: a literal string
   */
  public final void sourceExtension(String extension) {
    begin(4).string(extension).end();
  }

  /**
   * Adds {@code OpName}.
   *
   * @param target Target: an id
   * @param name Name: a literal string
   */
  public final void name(Id target, String name) {
    begin(5).id(target).string(name).end();
  }

  /**
   * Adds {@code OpMemberName}.
   *
   * @param type Type: an id
   * @param member Member: a literal, not an id
   * @param name Name: a literal string
   */
  public final void memberName(Id type, int member, String name) {
    begin(6).id(type).word(member).string(name).end();
  }

  /**
   * Adds {@code OpString}.
   *
   * @param string String: a literal string
   * @return the id of the result
   */
  public final Id string(String string) {
    return begin(7).result().string(string).define();
  }

  /**
   * Adds {@code OpLine}.
   *
   * @param file File: an id
   * @param line Line: a literal, not an id
   * @param column Column: a literal, not an id
   */
  public final void line(Id file, int line, int column) {
    begin(8).id(file).word(line).word(column).end();
  }

  /**
   * Adds {@code OpExtension}.
   *
   * @param name Name: a literal string
   */
  public final void extension(String name) {
    begin(10).string(name).end();
  }

  /**
   * Adds {@code OpExtInstImport}.
   *
   * @param name Name: a literal string
   * @return the id of the result
   */
  public final Id extInstImport(String name) {
    return begin(11).result().string(name).define();
  }

  /**
   * Adds {@code OpExtInst}.
   *
   * @param resultType the type of the result
   * @param set Set: an id
   * @param instruction Instruction: a literal, not an id
   * @param operands Operand 1, Operand 2, ...: ids
   * @return the id of the result
   */
  public final Id extInst(Id resultType, Id set, int instruction, Id... operands) {
    return begin(12).id(resultType).result().id(set).word(instruction).ids(operands).define();
  }

  /**
   * Adds {@code OpExtInst}.
   *
   * @param resultType the type of the result
   * @param set Set: an id
   * @param instruction Instruction: a literal, not an id
   * @param operands Operand 1, Operand 2, ...: ids
   * @return the id of the result
   */
  public final Id extInst(Id resultType, Id set, int instruction, List<Id> operands) {
    return begin(12).id(resultType).result().id(set).word(instruction).ids(operands).define();
  }

  /**
   * Adds {@code OpMemoryModel}.
   *
   * @param addressingModel a literal AddressingModel
   * @param memoryModel a literal MemoryModel
   */
  public final void memoryModel(AddressingModel addressingModel, MemoryModel memoryModel) {
    begin(14).choice(addressingModel).choice(memoryModel).end();
  }

  /**
   * Adds {@code OpEntryPoint}.
   *
   * @param executionModel a literal ExecutionModel
   * @param entryPoint Entry Point: an id
   * @param name Name: a literal string
   * @param interfaceOperand Interface: ids
   */
  public final void entryPoint(ExecutionModel executionModel, Id entryPoint, String name, Id... interfaceOperand) {
    begin(15).choice(executionModel).id(entryPoint).string(name).ids(interfaceOperand).end();
  }

  /**
   * Adds {@code OpEntryPoint}.
   *
   * @param executionModel a literal ExecutionModel
   * @param entryPoint Entry Point: an id
   * @param name Name: a literal string
   * @param interfaceOperand Interface: ids
   */
  public final void entryPoint(ExecutionModel executionModel, Id entryPoint, String name, List<Id> interfaceOperand) {
    begin(15).choice(executionModel).id(entryPoint).string(name).ids(interfaceOperand).end();
  }

  /**
   * Adds {@code OpExecutionMode}.
   *
   * @param entryPoint Entry Point: an id
   * @param mode Mode: a literal ExecutionMode
   * @param parameters the operands that {@code mode} calls for
   */
  public final void executionMode(Id entryPoint, ExecutionMode mode, Operand... parameters) {
    begin(16).id(entryPoint).choice(29, mode, parameters).end();
  }

  /**
   * Adds {@code OpCapability}.
   *
   * @param capability Capability: a literal Capability
   */
  public final void capability(Capability capability) {
    begin(17).choice(capability).end();
  }

  /**
   * Adds {@code OpTypeVoid}.
   *
   * @return the id of the result
   */
  public final Id typeVoid() {
    return begin(19).result().define();
  }

  /**
   * Adds {@code OpTypeBool}.
   *
   * @return the id of the result
   */
  public final Id typeBool() {
    return begin(20).result().define();
  }

  /**
   * Adds {@code OpTypeInt}.
   *
   * @param width Width: a literal, not an id
   * @param signedness Signedness: a literal, not an id
   * @return the id of the result
   */
  public final Id typeInt(int width, int signedness) {
    return begin(21).result().word(width).word(signedness).define();
  }

  /**
   * Adds {@code OpTypeFloat}.
   *
   * @param width Width: a literal, not an id
   * @return the id of the result
   */
  public final Id typeFloat(int width) {
    return begin(22).result().word(width).define();
  }

  /**
   * Adds {@code OpTypeFloat}.
   *
   * @param width Width: a literal, not an id
   * @param floatingPointEncoding Floating Point Encoding: a literal FPEncoding
   * @return the id of the result
   */
  public final Id typeFloat(int width, FPEncoding floatingPointEncoding) {
    return begin(22).result().word(width).choice(floatingPointEncoding).define();
  }

  /**
   * Adds {@code OpTypeVector}.
   *
   * @param componentType Component Type: an id
   * @param componentCount Component Count: a literal, not an id
   * @return the id of the result
   */
  public final Id typeVector(Id componentType, int componentCount) {
    return begin(23).result().id(componentType).word(componentCount).define();
  }

  /**
   * Adds {@code OpTypeMatrix}. Capability: Matrix.
   *
   * @param columnType Column Type: an id
   * @param columnCount Column Count: a literal, not an id
   * @return the id of the result
   */
  public final Id typeMatrix(Id columnType, int columnCount) {
    return begin(24).result().id(columnType).word(columnCount).define();
  }

  /**
   * Adds {@code OpTypeImage}.
   *
   * @param sampledType Sampled Type: an id
   * @param dim a literal Dim
   * @param depth Depth: a literal, not an id
   * @param arrayed Arrayed: a literal, not an id
   * @param ms MS: a literal, not an id
   * @param sampled Sampled: a literal, not an id
   * @param imageFormat a literal ImageFormat
   * @return the id of the result
   */
  public final Id typeImage(Id sampledType, Dim dim, int depth, int arrayed, int ms, int sampled, ImageFormat imageFormat) {
    return begin(25).result().id(sampledType).choice(dim).word(depth).word(arrayed).word(ms).word(sampled).choice(imageFormat).define();
  }

  /**
   * Adds {@code OpTypeImage}.
   *
   * @param sampledType Sampled Type: an id
   * @param dim a literal Dim
   * @param depth Depth: a literal, not an id
   * @param arrayed Arrayed: a literal, not an id
   * @param ms MS: a literal, not an id
   * @param sampled Sampled: a literal, not an id
   * @param imageFormat a literal ImageFormat
   * @param accessQualifier a literal AccessQualifier
   * @return the id of the result
   */
  public final Id typeImage(Id sampledType, Dim dim, int depth, int arrayed, int ms, int sampled, ImageFormat imageFormat, AccessQualifier accessQualifier) {
    return begin(25).result().id(sampledType).choice(dim).word(depth).word(arrayed).word(ms).word(sampled).choice(imageFormat).choice(accessQualifier).define();
  }

  /**
   * Adds {@code OpTypeSampler}.
   *
   * @return the id of the result
   */
  public final Id typeSampler() {
    return begin(26).result().define();
  }

  /**
   * Adds {@code OpTypeSampledImage}.
   *
   * @param imageType Image Type: an id
   * @return the id of the result
   */
  public final Id typeSampledImage(Id imageType) {
    return begin(27).result().id(imageType).define();
  }

  /**
   * Adds {@code OpTypeArray}.
   *
   * @param elementType Element Type: an id
   * @param length Length: an id
   * @return the id of the result
   */
  public final Id typeArray(Id elementType, Id length) {
    return begin(28).result().id(elementType).id(length).define();
  }

  /**
   * Adds {@code OpTypeRuntimeArray}. Capability: Shader.
   *
   * @param elementType Element Type: an id
   * @return the id of the result
   */
  public final Id typeRuntimeArray(Id elementType) {
    return begin(29).result().id(elementType).define();
  }

  /**
   * Adds {@code OpTypeStruct}.
   *
   * @param memberTypes Member 0 type, member 1 type, ...: ids
   * @return the id of the result
   */
  public final Id typeStruct(Id... memberTypes) {
    return begin(30).result().ids(memberTypes).define();
  }

  /**
   * Adds {@code OpTypeStruct}.
   *
   * @param memberTypes Member 0 type, member 1 type, ...: ids
   * @return the id of the result
   */
  public final Id typeStruct(List<Id> memberTypes) {
    return begin(30).result().ids(memberTypes).define();
  }

  /**
   * Adds {@code OpTypeOpaque}. Capability: Kernel.
   *
   * @param theNameOfTheOpaqueType The name of the opaque type.: a literal string
   * @return the id of the result
   */
  public final Id typeOpaque(String theNameOfTheOpaqueType) {
    return begin(31).result().string(theNameOfTheOpaqueType).define();
  }

  /**
   * Adds {@code OpTypePointer}.
   *
   * @param storageClass a literal StorageClass
   * @param type Type: an id
   * @return the id of the result
   */
  public final Id typePointer(StorageClass storageClass, Id type) {
    return begin(32).result().choice(storageClass).id(type).define();
  }

  /**
   * Adds {@code OpTypeFunction}.
   *
   * @param returnType Return Type: an id
   * @param parameterTypes Parameter 0 Type, Parameter 1 Type, ...: ids
   * @return the id of the result
   */
  public final Id typeFunction(Id returnType, Id... parameterTypes) {
    return begin(33).result().id(returnType).ids(parameterTypes).define();
  }

  /**
   * Adds {@code OpTypeFunction}.
   *
   * @param returnType Return Type: an id
   * @param parameterTypes Parameter 0 Type, Parameter 1 Type, ...: ids
   * @return the id of the result
   */
  public final Id typeFunction(Id returnType, List<Id> parameterTypes) {
    return begin(33).result().id(returnType).ids(parameterTypes).define();
  }

  /**
   * Adds {@code OpTypeEvent}. Capability: Kernel.
   *
   * @return the id of the result
   */
  public final Id typeEvent() {
    return begin(34).result().define();
  }

  /**
   * Adds {@code OpTypeDeviceEvent}. Capability: DeviceEnqueue.
   *
   * @return the id of the result
   */
  public final Id typeDeviceEvent() {
    return begin(35).result().define();
  }

  /**
   * Adds {@code OpTypeReserveId}. Capability: Pipes.
   *
   * @return the id of the result
   */
  public final Id typeReserveId() {
    return begin(36).result().define();
  }

  /**
   * Adds {@code OpTypeQueue}. Capability: DeviceEnqueue.
   *
   * @return the id of the result
   */
  public final Id typeQueue() {
    return begin(37).result().define();
  }

  /**
   * Adds {@code OpTypePipe}. Capability: Pipes.
   *
   * @param qualifier Qualifier: a literal AccessQualifier
   * @return the id of the result
   */
  public final Id typePipe(AccessQualifier qualifier) {
    return begin(38).result().choice(qualifier).define();
  }

  /**
   * Adds {@code OpTypeForwardPointer}. Capability: Addresses or PhysicalStorageBufferAddresses.
   *
   * @param pointerType Pointer Type: an id
   * @param storageClass a literal StorageClass
   */
  public final void typeForwardPointer(Id pointerType, StorageClass storageClass) {
    begin(39).id(pointerType).choice(storageClass).end();
  }

  /**
   * Adds {@code OpConstantTrue}.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id constantTrue(Id resultType) {
    return begin(41).id(resultType).result().define();
  }

  /**
   * Adds {@code OpConstantFalse}.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id constantFalse(Id resultType) {
    return begin(42).id(resultType).result().define();
  }

  /**
   * Adds {@code OpConstantComposite}.
   *
   * @param resultType the type of the result
   * @param constituents Constituents: ids
   * @return the id of the result
   */
  public final Id constantComposite(Id resultType, Id... constituents) {
    return begin(44).id(resultType).result().ids(constituents).define();
  }

  /**
   * Adds {@code OpConstantComposite}.
   *
   * @param resultType the type of the result
   * @param constituents Constituents: ids
   * @return the id of the result
   */
  public final Id constantComposite(Id resultType, List<Id> constituents) {
    return begin(44).id(resultType).result().ids(constituents).define();
  }

  /**
   * Adds {@code OpConstantSampler}. Capability: LiteralSampler.
   *
   * @param resultType the type of the result
   * @param samplerAddressingMode a literal SamplerAddressingMode
   * @param param Param: a literal, not an id
   * @param samplerFilterMode a literal SamplerFilterMode
   * @return the id of the result
   */
  public final Id constantSampler(Id resultType, SamplerAddressingMode samplerAddressingMode, int param, SamplerFilterMode samplerFilterMode) {
    return begin(45).id(resultType).result().choice(samplerAddressingMode).word(param).choice(samplerFilterMode).define();
  }

  /**
   * Adds {@code OpConstantNull}.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id constantNull(Id resultType) {
    return begin(46).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSpecConstantTrue}.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id specConstantTrue(Id resultType) {
    return begin(48).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSpecConstantFalse}.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id specConstantFalse(Id resultType) {
    return begin(49).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSpecConstantComposite}.
   *
   * @param resultType the type of the result
   * @param constituents Constituents: ids
   * @return the id of the result
   */
  public final Id specConstantComposite(Id resultType, Id... constituents) {
    return begin(51).id(resultType).result().ids(constituents).define();
  }

  /**
   * Adds {@code OpSpecConstantComposite}.
   *
   * @param resultType the type of the result
   * @param constituents Constituents: ids
   * @return the id of the result
   */
  public final Id specConstantComposite(Id resultType, List<Id> constituents) {
    return begin(51).id(resultType).result().ids(constituents).define();
  }

  /**
   * Adds {@code OpFunction}.
   *
   * @param resultType the type of the result
   * @param functionControl the bits to set
   * @param functionType Function Type: an id
   * @return the id of the result
   */
  public final Id function(Id resultType, Set<FunctionControl> functionControl, Id functionType) {
    return begin(54).id(resultType).result().mask(functionControl).id(functionType).define();
  }

  /**
   * Adds {@code OpFunctionParameter}.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id functionParameter(Id resultType) {
    return begin(55).id(resultType).result().define();
  }

  /**
   * Adds {@code OpFunctionEnd}.
   */
  public final void functionEnd() {
    begin(56).end();
  }

  /**
   * Adds {@code OpFunctionCall}.
   *
   * @param resultType the type of the result
   * @param function Function: an id
   * @param arguments Argument 0, Argument 1, ...: ids
   * @return the id of the result
   */
  public final Id functionCall(Id resultType, Id function, Id... arguments) {
    return begin(57).id(resultType).result().id(function).ids(arguments).define();
  }

  /**
   * Adds {@code OpFunctionCall}.
   *
   * @param resultType the type of the result
   * @param function Function: an id
   * @param arguments Argument 0, Argument 1, ...: ids
   * @return the id of the result
   */
  public final Id functionCall(Id resultType, Id function, List<Id> arguments) {
    return begin(57).id(resultType).result().id(function).ids(arguments).define();
  }

  /**
   * Adds {@code OpVariable}.
   *
   * @param resultType the type of the result
   * @param storageClass a literal StorageClass
   * @return the id of the result
   */
  public final Id variable(Id resultType, StorageClass storageClass) {
    return begin(59).id(resultType).result().choice(storageClass).define();
  }

  /**
   * Adds {@code OpVariable}.
   *
   * @param resultType the type of the result
   * @param storageClass a literal StorageClass
   * @param initializer Initializer: an id
   * @return the id of the result
   */
  public final Id variable(Id resultType, StorageClass storageClass, Id initializer) {
    return begin(59).id(resultType).result().choice(storageClass).id(initializer).define();
  }

  /**
   * Adds {@code OpImageTexelPointer}.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param sample Sample: an id
   * @return the id of the result
   */
  public final Id imageTexelPointer(Id resultType, Id image, Id coordinate, Id sample) {
    return begin(60).id(resultType).result().id(image).id(coordinate).id(sample).define();
  }

  /**
   * Adds {@code OpLoad}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @return the id of the result
   */
  public final Id load(Id resultType, Id pointer) {
    return begin(61).id(resultType).result().id(pointer).define();
  }

  /**
   * Adds {@code OpLoad}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id load(Id resultType, Id pointer, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    return begin(61).id(resultType).result().id(pointer).mask(20, memoryAccess, parameters).define();
  }

  /**
   * Adds {@code OpStore}.
   *
   * @param pointer Pointer: an id
   * @param object Object: an id
   */
  public final void store(Id pointer, Id object) {
    begin(62).id(pointer).id(object).end();
  }

  /**
   * Adds {@code OpStore}.
   *
   * @param pointer Pointer: an id
   * @param object Object: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   */
  public final void store(Id pointer, Id object, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    begin(62).id(pointer).id(object).mask(20, memoryAccess, parameters).end();
  }

  /**
   * Adds {@code OpCopyMemory}.
   *
   * @param target Target: an id
   * @param source Source: an id
   */
  public final void copyMemory(Id target, Id source) {
    begin(63).id(target).id(source).end();
  }

  /**
   * Adds {@code OpCopyMemory}.
   *
   * @param target Target: an id
   * @param source Source: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   */
  public final void copyMemory(Id target, Id source, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    begin(63).id(target).id(source).mask(20, memoryAccess, parameters).end();
  }

  /**
   * Adds {@code OpCopyMemory}.
   *
   * @param target Target: an id
   * @param source Source: an id
   * @param memoryAccess the bits to set
   * @param memoryAccessParameters the operands that {@code memoryAccess} calls for, lowest bit first
   * @param memoryAccess2 the bits to set
   * @param parameters the operands that {@code memoryAccess2} calls for, lowest bit first
   */
  public final void copyMemory(Id target, Id source, Set<MemoryAccess> memoryAccess, List<? extends Operand> memoryAccessParameters, Set<MemoryAccess> memoryAccess2, Operand... parameters) {
    begin(63).id(target).id(source).mask(20, memoryAccess, memoryAccessParameters).mask(20, memoryAccess2, parameters).end();
  }

  /**
   * Adds {@code OpCopyMemorySized}. Capability: Addresses or UntypedPointersKHR.
   *
   * @param target Target: an id
   * @param source Source: an id
   * @param size Size: an id
   */
  public final void copyMemorySized(Id target, Id source, Id size) {
    begin(64).id(target).id(source).id(size).end();
  }

  /**
   * Adds {@code OpCopyMemorySized}. Capability: Addresses or UntypedPointersKHR.
   *
   * @param target Target: an id
   * @param source Source: an id
   * @param size Size: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   */
  public final void copyMemorySized(Id target, Id source, Id size, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    begin(64).id(target).id(source).id(size).mask(20, memoryAccess, parameters).end();
  }

  /**
   * Adds {@code OpCopyMemorySized}. Capability: Addresses or UntypedPointersKHR.
   *
   * @param target Target: an id
   * @param source Source: an id
   * @param size Size: an id
   * @param memoryAccess the bits to set
   * @param memoryAccessParameters the operands that {@code memoryAccess} calls for, lowest bit first
   * @param memoryAccess2 the bits to set
   * @param parameters the operands that {@code memoryAccess2} calls for, lowest bit first
   */
  public final void copyMemorySized(Id target, Id source, Id size, Set<MemoryAccess> memoryAccess, List<? extends Operand> memoryAccessParameters, Set<MemoryAccess> memoryAccess2, Operand... parameters) {
    begin(64).id(target).id(source).id(size).mask(20, memoryAccess, memoryAccessParameters).mask(20, memoryAccess2, parameters).end();
  }

  /**
   * Adds {@code OpAccessChain}.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id accessChain(Id resultType, Id base, Id... indexes) {
    return begin(65).id(resultType).result().id(base).ids(indexes).define();
  }

  /**
   * Adds {@code OpAccessChain}.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id accessChain(Id resultType, Id base, List<Id> indexes) {
    return begin(65).id(resultType).result().id(base).ids(indexes).define();
  }

  /**
   * Adds {@code OpInBoundsAccessChain}.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id inBoundsAccessChain(Id resultType, Id base, Id... indexes) {
    return begin(66).id(resultType).result().id(base).ids(indexes).define();
  }

  /**
   * Adds {@code OpInBoundsAccessChain}.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id inBoundsAccessChain(Id resultType, Id base, List<Id> indexes) {
    return begin(66).id(resultType).result().id(base).ids(indexes).define();
  }

  /**
   * Adds {@code OpPtrAccessChain}. Capability: Addresses or VariablePointers or VariablePointersStorageBuffer or PhysicalStorageBufferAddresses.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param element Element: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id ptrAccessChain(Id resultType, Id base, Id element, Id... indexes) {
    return begin(67).id(resultType).result().id(base).id(element).ids(indexes).define();
  }

  /**
   * Adds {@code OpPtrAccessChain}. Capability: Addresses or VariablePointers or VariablePointersStorageBuffer or PhysicalStorageBufferAddresses.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param element Element: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id ptrAccessChain(Id resultType, Id base, Id element, List<Id> indexes) {
    return begin(67).id(resultType).result().id(base).id(element).ids(indexes).define();
  }

  /**
   * Adds {@code OpArrayLength}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param structure Structure: an id
   * @param arrayMember Array member: a literal, not an id
   * @return the id of the result
   */
  public final Id arrayLength(Id resultType, Id structure, int arrayMember) {
    return begin(68).id(resultType).result().id(structure).word(arrayMember).define();
  }

  /**
   * Adds {@code OpGenericPtrMemSemantics}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @return the id of the result
   */
  public final Id genericPtrMemSemantics(Id resultType, Id pointer) {
    return begin(69).id(resultType).result().id(pointer).define();
  }

  /**
   * Adds {@code OpInBoundsPtrAccessChain}. Capability: Addresses.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param element Element: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id inBoundsPtrAccessChain(Id resultType, Id base, Id element, Id... indexes) {
    return begin(70).id(resultType).result().id(base).id(element).ids(indexes).define();
  }

  /**
   * Adds {@code OpInBoundsPtrAccessChain}. Capability: Addresses.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param element Element: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id inBoundsPtrAccessChain(Id resultType, Id base, Id element, List<Id> indexes) {
    return begin(70).id(resultType).result().id(base).id(element).ids(indexes).define();
  }

  /**
   * Adds {@code OpDecorate}.
   *
   * @param target Target: an id
   * @param decoration a literal Decoration
   * @param parameters the operands that {@code decoration} calls for
   */
  public final void decorate(Id target, Decoration decoration, Operand... parameters) {
    begin(71).id(target).choice(46, decoration, parameters).end();
  }

  /**
   * Adds {@code OpMemberDecorate}.
   *
   * @param structureType Structure Type: an id
   * @param member Member: a literal, not an id
   * @param decoration a literal Decoration
   * @param parameters the operands that {@code decoration} calls for
   */
  public final void memberDecorate(Id structureType, int member, Decoration decoration, Operand... parameters) {
    begin(72).id(structureType).word(member).choice(46, decoration, parameters).end();
  }

  /**
   * Adds {@code OpDecorationGroup}.
   *
   * @return the id of the result
   */
  public final Id decorationGroup() {
    return begin(73).result().define();
  }

  /**
   * Adds {@code OpGroupDecorate}.
   *
   * @param decorationGroup Decoration Group: an id
   * @param targets Targets: ids
   */
  public final void groupDecorate(Id decorationGroup, Id... targets) {
    begin(74).id(decorationGroup).ids(targets).end();
  }

  /**
   * Adds {@code OpGroupDecorate}.
   *
   * @param decorationGroup Decoration Group: an id
   * @param targets Targets: ids
   */
  public final void groupDecorate(Id decorationGroup, List<Id> targets) {
    begin(74).id(decorationGroup).ids(targets).end();
  }

  /**
   * Adds {@code OpGroupMemberDecorate}.
   *
   * @param decorationGroup Decoration Group: an id
   * @param targets Targets: an id and a literal, two by two
   */
  public final void groupMemberDecorate(Id decorationGroup, Operand... targets) {
    begin(75).id(decorationGroup).idLiteralPairs(targets).end();
  }

  /**
   * Adds {@code OpVectorExtractDynamic}.
   *
   * @param resultType the type of the result
   * @param vector Vector: an id
   * @param index Index: an id
   * @return the id of the result
   */
  public final Id vectorExtractDynamic(Id resultType, Id vector, Id index) {
    return begin(77).id(resultType).result().id(vector).id(index).define();
  }

  /**
   * Adds {@code OpVectorInsertDynamic}.
   *
   * @param resultType the type of the result
   * @param vector Vector: an id
   * @param component Component: an id
   * @param index Index: an id
   * @return the id of the result
   */
  public final Id vectorInsertDynamic(Id resultType, Id vector, Id component, Id index) {
    return begin(78).id(resultType).result().id(vector).id(component).id(index).define();
  }

  /**
   * Adds {@code OpVectorShuffle}.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param components Components: literals, not ids
   * @return the id of the result
   */
  public final Id vectorShuffle(Id resultType, Id vector1, Id vector2, int... components) {
    return begin(79).id(resultType).result().id(vector1).id(vector2).words(components).define();
  }

  /**
   * Adds {@code OpCompositeConstruct}.
   *
   * @param resultType the type of the result
   * @param constituents Constituents: ids
   * @return the id of the result
   */
  public final Id compositeConstruct(Id resultType, Id... constituents) {
    return begin(80).id(resultType).result().ids(constituents).define();
  }

  /**
   * Adds {@code OpCompositeConstruct}.
   *
   * @param resultType the type of the result
   * @param constituents Constituents: ids
   * @return the id of the result
   */
  public final Id compositeConstruct(Id resultType, List<Id> constituents) {
    return begin(80).id(resultType).result().ids(constituents).define();
  }

  /**
   * Adds {@code OpCompositeExtract}.
   *
   * @param resultType the type of the result
   * @param composite Composite: an id
   * @param indexes Indexes: literals, not ids
   * @return the id of the result
   */
  public final Id compositeExtract(Id resultType, Id composite, int... indexes) {
    return begin(81).id(resultType).result().id(composite).words(indexes).define();
  }

  /**
   * Adds {@code OpCompositeInsert}.
   *
   * @param resultType the type of the result
   * @param object Object: an id
   * @param composite Composite: an id
   * @param indexes Indexes: literals, not ids
   * @return the id of the result
   */
  public final Id compositeInsert(Id resultType, Id object, Id composite, int... indexes) {
    return begin(82).id(resultType).result().id(object).id(composite).words(indexes).define();
  }

  /**
   * Adds {@code OpCopyObject}.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id copyObject(Id resultType, Id operand) {
    return begin(83).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpTranspose}. Capability: Matrix.
   *
   * @param resultType the type of the result
   * @param matrix Matrix: an id
   * @return the id of the result
   */
  public final Id transpose(Id resultType, Id matrix) {
    return begin(84).id(resultType).result().id(matrix).define();
  }

  /**
   * Adds {@code OpSampledImage}.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param sampler Sampler: an id
   * @return the id of the result
   */
  public final Id sampledImage(Id resultType, Id image, Id sampler) {
    return begin(86).id(resultType).result().id(image).id(sampler).define();
  }

  /**
   * Adds {@code OpImageSampleImplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageSampleImplicitLod(Id resultType, Id sampledImage, Id coordinate) {
    return begin(87).id(resultType).result().id(sampledImage).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageSampleImplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleImplicitLod(Id resultType, Id sampledImage, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(87).id(resultType).result().id(sampledImage).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSampleExplicitLod}.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleExplicitLod(Id resultType, Id sampledImage, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(88).id(resultType).result().id(sampledImage).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSampleDrefImplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @return the id of the result
   */
  public final Id imageSampleDrefImplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref) {
    return begin(89).id(resultType).result().id(sampledImage).id(coordinate).id(dref).define();
  }

  /**
   * Adds {@code OpImageSampleDrefImplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleDrefImplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(89).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSampleDrefExplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleDrefExplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(90).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSampleProjImplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageSampleProjImplicitLod(Id resultType, Id sampledImage, Id coordinate) {
    return begin(91).id(resultType).result().id(sampledImage).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageSampleProjImplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleProjImplicitLod(Id resultType, Id sampledImage, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(91).id(resultType).result().id(sampledImage).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSampleProjExplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleProjExplicitLod(Id resultType, Id sampledImage, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(92).id(resultType).result().id(sampledImage).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSampleProjDrefImplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @return the id of the result
   */
  public final Id imageSampleProjDrefImplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref) {
    return begin(93).id(resultType).result().id(sampledImage).id(coordinate).id(dref).define();
  }

  /**
   * Adds {@code OpImageSampleProjDrefImplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleProjDrefImplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(93).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSampleProjDrefExplicitLod}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleProjDrefExplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(94).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageFetch}.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageFetch(Id resultType, Id image, Id coordinate) {
    return begin(95).id(resultType).result().id(image).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageFetch}.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageFetch(Id resultType, Id image, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(95).id(resultType).result().id(image).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageGather}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param component Component: an id
   * @return the id of the result
   */
  public final Id imageGather(Id resultType, Id sampledImage, Id coordinate, Id component) {
    return begin(96).id(resultType).result().id(sampledImage).id(coordinate).id(component).define();
  }

  /**
   * Adds {@code OpImageGather}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param component Component: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageGather(Id resultType, Id sampledImage, Id coordinate, Id component, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(96).id(resultType).result().id(sampledImage).id(coordinate).id(component).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageDrefGather}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @return the id of the result
   */
  public final Id imageDrefGather(Id resultType, Id sampledImage, Id coordinate, Id dref) {
    return begin(97).id(resultType).result().id(sampledImage).id(coordinate).id(dref).define();
  }

  /**
   * Adds {@code OpImageDrefGather}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageDrefGather(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(97).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageRead}.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageRead(Id resultType, Id image, Id coordinate) {
    return begin(98).id(resultType).result().id(image).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageRead}.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageRead(Id resultType, Id image, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(98).id(resultType).result().id(image).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageWrite}.
   *
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param texel Texel: an id
   */
  public final void imageWrite(Id image, Id coordinate, Id texel) {
    begin(99).id(image).id(coordinate).id(texel).end();
  }

  /**
   * Adds {@code OpImageWrite}.
   *
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param texel Texel: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   */
  public final void imageWrite(Id image, Id coordinate, Id texel, Set<ImageOperands> imageOperands, Operand... parameters) {
    begin(99).id(image).id(coordinate).id(texel).mask(14, imageOperands, parameters).end();
  }

  /**
   * Adds {@code OpImage}.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @return the id of the result
   */
  public final Id image(Id resultType, Id sampledImage) {
    return begin(100).id(resultType).result().id(sampledImage).define();
  }

  /**
   * Adds {@code OpImageQueryFormat}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @return the id of the result
   */
  public final Id imageQueryFormat(Id resultType, Id image) {
    return begin(101).id(resultType).result().id(image).define();
  }

  /**
   * Adds {@code OpImageQueryOrder}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @return the id of the result
   */
  public final Id imageQueryOrder(Id resultType, Id image) {
    return begin(102).id(resultType).result().id(image).define();
  }

  /**
   * Adds {@code OpImageQuerySizeLod}. Capability: Kernel or ImageQuery.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param levelOfDetail Level of Detail: an id
   * @return the id of the result
   */
  public final Id imageQuerySizeLod(Id resultType, Id image, Id levelOfDetail) {
    return begin(103).id(resultType).result().id(image).id(levelOfDetail).define();
  }

  /**
   * Adds {@code OpImageQuerySize}. Capability: Kernel or ImageQuery.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @return the id of the result
   */
  public final Id imageQuerySize(Id resultType, Id image) {
    return begin(104).id(resultType).result().id(image).define();
  }

  /**
   * Adds {@code OpImageQueryLod}. Capability: ImageQuery.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageQueryLod(Id resultType, Id sampledImage, Id coordinate) {
    return begin(105).id(resultType).result().id(sampledImage).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageQueryLevels}. Capability: Kernel or ImageQuery.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @return the id of the result
   */
  public final Id imageQueryLevels(Id resultType, Id image) {
    return begin(106).id(resultType).result().id(image).define();
  }

  /**
   * Adds {@code OpImageQuerySamples}. Capability: Kernel or ImageQuery.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @return the id of the result
   */
  public final Id imageQuerySamples(Id resultType, Id image) {
    return begin(107).id(resultType).result().id(image).define();
  }

  /**
   * Adds {@code OpConvertFToU}.
   *
   * @param resultType the type of the result
   * @param floatValue Float Value: an id
   * @return the id of the result
   */
  public final Id convertFToU(Id resultType, Id floatValue) {
    return begin(109).id(resultType).result().id(floatValue).define();
  }

  /**
   * Adds {@code OpConvertFToS}.
   *
   * @param resultType the type of the result
   * @param floatValue Float Value: an id
   * @return the id of the result
   */
  public final Id convertFToS(Id resultType, Id floatValue) {
    return begin(110).id(resultType).result().id(floatValue).define();
  }

  /**
   * Adds {@code OpConvertSToF}.
   *
   * @param resultType the type of the result
   * @param signedValue Signed Value: an id
   * @return the id of the result
   */
  public final Id convertSToF(Id resultType, Id signedValue) {
    return begin(111).id(resultType).result().id(signedValue).define();
  }

  /**
   * Adds {@code OpConvertUToF}.
   *
   * @param resultType the type of the result
   * @param unsignedValue Unsigned Value: an id
   * @return the id of the result
   */
  public final Id convertUToF(Id resultType, Id unsignedValue) {
    return begin(112).id(resultType).result().id(unsignedValue).define();
  }

  /**
   * Adds {@code OpUConvert}.
   *
   * @param resultType the type of the result
   * @param unsignedValue Unsigned Value: an id
   * @return the id of the result
   */
  public final Id uConvert(Id resultType, Id unsignedValue) {
    return begin(113).id(resultType).result().id(unsignedValue).define();
  }

  /**
   * Adds {@code OpSConvert}.
   *
   * @param resultType the type of the result
   * @param signedValue Signed Value: an id
   * @return the id of the result
   */
  public final Id sConvert(Id resultType, Id signedValue) {
    return begin(114).id(resultType).result().id(signedValue).define();
  }

  /**
   * Adds {@code OpFConvert}.
   *
   * @param resultType the type of the result
   * @param floatValue Float Value: an id
   * @return the id of the result
   */
  public final Id fConvert(Id resultType, Id floatValue) {
    return begin(115).id(resultType).result().id(floatValue).define();
  }

  /**
   * Adds {@code OpQuantizeToF16}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id quantizeToF16(Id resultType, Id value) {
    return begin(116).id(resultType).result().id(value).define();
  }

  /**
   * Adds {@code OpConvertPtrToU}. Capability: Addresses or PhysicalStorageBufferAddresses.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @return the id of the result
   */
  public final Id convertPtrToU(Id resultType, Id pointer) {
    return begin(117).id(resultType).result().id(pointer).define();
  }

  /**
   * Adds {@code OpSatConvertSToU}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param signedValue Signed Value: an id
   * @return the id of the result
   */
  public final Id satConvertSToU(Id resultType, Id signedValue) {
    return begin(118).id(resultType).result().id(signedValue).define();
  }

  /**
   * Adds {@code OpSatConvertUToS}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param unsignedValue Unsigned Value: an id
   * @return the id of the result
   */
  public final Id satConvertUToS(Id resultType, Id unsignedValue) {
    return begin(119).id(resultType).result().id(unsignedValue).define();
  }

  /**
   * Adds {@code OpConvertUToPtr}. Capability: Addresses or PhysicalStorageBufferAddresses.
   *
   * @param resultType the type of the result
   * @param integerValue Integer Value: an id
   * @return the id of the result
   */
  public final Id convertUToPtr(Id resultType, Id integerValue) {
    return begin(120).id(resultType).result().id(integerValue).define();
  }

  /**
   * Adds {@code OpPtrCastToGeneric}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @return the id of the result
   */
  public final Id ptrCastToGeneric(Id resultType, Id pointer) {
    return begin(121).id(resultType).result().id(pointer).define();
  }

  /**
   * Adds {@code OpGenericCastToPtr}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @return the id of the result
   */
  public final Id genericCastToPtr(Id resultType, Id pointer) {
    return begin(122).id(resultType).result().id(pointer).define();
  }

  /**
   * Adds {@code OpGenericCastToPtrExplicit}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param storage Storage: a literal StorageClass
   * @return the id of the result
   */
  public final Id genericCastToPtrExplicit(Id resultType, Id pointer, StorageClass storage) {
    return begin(123).id(resultType).result().id(pointer).choice(storage).define();
  }

  /**
   * Adds {@code OpBitcast}.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id bitcast(Id resultType, Id operand) {
    return begin(124).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpSNegate}.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id sNegate(Id resultType, Id operand) {
    return begin(126).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpFNegate}.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id fNegate(Id resultType, Id operand) {
    return begin(127).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpIAdd}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iAdd(Id resultType, Id operand1, Id operand2) {
    return begin(128).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFAdd}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fAdd(Id resultType, Id operand1, Id operand2) {
    return begin(129).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpISub}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iSub(Id resultType, Id operand1, Id operand2) {
    return begin(130).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFSub}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fSub(Id resultType, Id operand1, Id operand2) {
    return begin(131).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpIMul}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iMul(Id resultType, Id operand1, Id operand2) {
    return begin(132).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFMul}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fMul(Id resultType, Id operand1, Id operand2) {
    return begin(133).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUDiv}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uDiv(Id resultType, Id operand1, Id operand2) {
    return begin(134).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpSDiv}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id sDiv(Id resultType, Id operand1, Id operand2) {
    return begin(135).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFDiv}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fDiv(Id resultType, Id operand1, Id operand2) {
    return begin(136).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUMod}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uMod(Id resultType, Id operand1, Id operand2) {
    return begin(137).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpSRem}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id sRem(Id resultType, Id operand1, Id operand2) {
    return begin(138).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpSMod}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id sMod(Id resultType, Id operand1, Id operand2) {
    return begin(139).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFRem}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fRem(Id resultType, Id operand1, Id operand2) {
    return begin(140).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFMod}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fMod(Id resultType, Id operand1, Id operand2) {
    return begin(141).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpVectorTimesScalar}.
   *
   * @param resultType the type of the result
   * @param vector Vector: an id
   * @param scalar Scalar: an id
   * @return the id of the result
   */
  public final Id vectorTimesScalar(Id resultType, Id vector, Id scalar) {
    return begin(142).id(resultType).result().id(vector).id(scalar).define();
  }

  /**
   * Adds {@code OpMatrixTimesScalar}. Capability: Matrix.
   *
   * @param resultType the type of the result
   * @param matrix Matrix: an id
   * @param scalar Scalar: an id
   * @return the id of the result
   */
  public final Id matrixTimesScalar(Id resultType, Id matrix, Id scalar) {
    return begin(143).id(resultType).result().id(matrix).id(scalar).define();
  }

  /**
   * Adds {@code OpVectorTimesMatrix}. Capability: Matrix.
   *
   * @param resultType the type of the result
   * @param vector Vector: an id
   * @param matrix Matrix: an id
   * @return the id of the result
   */
  public final Id vectorTimesMatrix(Id resultType, Id vector, Id matrix) {
    return begin(144).id(resultType).result().id(vector).id(matrix).define();
  }

  /**
   * Adds {@code OpMatrixTimesVector}. Capability: Matrix.
   *
   * @param resultType the type of the result
   * @param matrix Matrix: an id
   * @param vector Vector: an id
   * @return the id of the result
   */
  public final Id matrixTimesVector(Id resultType, Id matrix, Id vector) {
    return begin(145).id(resultType).result().id(matrix).id(vector).define();
  }

  /**
   * Adds {@code OpMatrixTimesMatrix}. Capability: Matrix.
   *
   * @param resultType the type of the result
   * @param leftMatrix LeftMatrix: an id
   * @param rightMatrix RightMatrix: an id
   * @return the id of the result
   */
  public final Id matrixTimesMatrix(Id resultType, Id leftMatrix, Id rightMatrix) {
    return begin(146).id(resultType).result().id(leftMatrix).id(rightMatrix).define();
  }

  /**
   * Adds {@code OpOuterProduct}. Capability: Matrix.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @return the id of the result
   */
  public final Id outerProduct(Id resultType, Id vector1, Id vector2) {
    return begin(147).id(resultType).result().id(vector1).id(vector2).define();
  }

  /**
   * Adds {@code OpDot}.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @return the id of the result
   */
  public final Id dot(Id resultType, Id vector1, Id vector2) {
    return begin(148).id(resultType).result().id(vector1).id(vector2).define();
  }

  /**
   * Adds {@code OpIAddCarry}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iAddCarry(Id resultType, Id operand1, Id operand2) {
    return begin(149).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpISubBorrow}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iSubBorrow(Id resultType, Id operand1, Id operand2) {
    return begin(150).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUMulExtended}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uMulExtended(Id resultType, Id operand1, Id operand2) {
    return begin(151).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpSMulExtended}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id sMulExtended(Id resultType, Id operand1, Id operand2) {
    return begin(152).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpAny}.
   *
   * @param resultType the type of the result
   * @param vector Vector: an id
   * @return the id of the result
   */
  public final Id any(Id resultType, Id vector) {
    return begin(154).id(resultType).result().id(vector).define();
  }

  /**
   * Adds {@code OpAll}.
   *
   * @param resultType the type of the result
   * @param vector Vector: an id
   * @return the id of the result
   */
  public final Id all(Id resultType, Id vector) {
    return begin(155).id(resultType).result().id(vector).define();
  }

  /**
   * Adds {@code OpIsNan}.
   *
   * @param resultType the type of the result
   * @param x x: an id
   * @return the id of the result
   */
  public final Id isNan(Id resultType, Id x) {
    return begin(156).id(resultType).result().id(x).define();
  }

  /**
   * Adds {@code OpIsInf}.
   *
   * @param resultType the type of the result
   * @param x x: an id
   * @return the id of the result
   */
  public final Id isInf(Id resultType, Id x) {
    return begin(157).id(resultType).result().id(x).define();
  }

  /**
   * Adds {@code OpIsFinite}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param x x: an id
   * @return the id of the result
   */
  public final Id isFinite(Id resultType, Id x) {
    return begin(158).id(resultType).result().id(x).define();
  }

  /**
   * Adds {@code OpIsNormal}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param x x: an id
   * @return the id of the result
   */
  public final Id isNormal(Id resultType, Id x) {
    return begin(159).id(resultType).result().id(x).define();
  }

  /**
   * Adds {@code OpSignBitSet}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param x x: an id
   * @return the id of the result
   */
  public final Id signBitSet(Id resultType, Id x) {
    return begin(160).id(resultType).result().id(x).define();
  }

  /**
   * Adds {@code OpLessOrGreater}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param x x: an id
   * @param y y: an id
   * @return the id of the result
   */
  public final Id lessOrGreater(Id resultType, Id x, Id y) {
    return begin(161).id(resultType).result().id(x).id(y).define();
  }

  /**
   * Adds {@code OpOrdered}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param x x: an id
   * @param y y: an id
   * @return the id of the result
   */
  public final Id ordered(Id resultType, Id x, Id y) {
    return begin(162).id(resultType).result().id(x).id(y).define();
  }

  /**
   * Adds {@code OpUnordered}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param x x: an id
   * @param y y: an id
   * @return the id of the result
   */
  public final Id unordered(Id resultType, Id x, Id y) {
    return begin(163).id(resultType).result().id(x).id(y).define();
  }

  /**
   * Adds {@code OpLogicalEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id logicalEqual(Id resultType, Id operand1, Id operand2) {
    return begin(164).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpLogicalNotEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id logicalNotEqual(Id resultType, Id operand1, Id operand2) {
    return begin(165).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpLogicalOr}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id logicalOr(Id resultType, Id operand1, Id operand2) {
    return begin(166).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpLogicalAnd}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id logicalAnd(Id resultType, Id operand1, Id operand2) {
    return begin(167).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpLogicalNot}.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id logicalNot(Id resultType, Id operand) {
    return begin(168).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpSelect}.
   *
   * @param resultType the type of the result
   * @param condition Condition: an id
   * @param object1 Object 1: an id
   * @param object2 Object 2: an id
   * @return the id of the result
   */
  public final Id select(Id resultType, Id condition, Id object1, Id object2) {
    return begin(169).id(resultType).result().id(condition).id(object1).id(object2).define();
  }

  /**
   * Adds {@code OpIEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iEqual(Id resultType, Id operand1, Id operand2) {
    return begin(170).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpINotEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iNotEqual(Id resultType, Id operand1, Id operand2) {
    return begin(171).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUGreaterThan}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uGreaterThan(Id resultType, Id operand1, Id operand2) {
    return begin(172).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpSGreaterThan}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id sGreaterThan(Id resultType, Id operand1, Id operand2) {
    return begin(173).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUGreaterThanEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uGreaterThanEqual(Id resultType, Id operand1, Id operand2) {
    return begin(174).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpSGreaterThanEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id sGreaterThanEqual(Id resultType, Id operand1, Id operand2) {
    return begin(175).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpULessThan}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uLessThan(Id resultType, Id operand1, Id operand2) {
    return begin(176).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpSLessThan}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id sLessThan(Id resultType, Id operand1, Id operand2) {
    return begin(177).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpULessThanEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uLessThanEqual(Id resultType, Id operand1, Id operand2) {
    return begin(178).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpSLessThanEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id sLessThanEqual(Id resultType, Id operand1, Id operand2) {
    return begin(179).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFOrdEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fOrdEqual(Id resultType, Id operand1, Id operand2) {
    return begin(180).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFUnordEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fUnordEqual(Id resultType, Id operand1, Id operand2) {
    return begin(181).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFOrdNotEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fOrdNotEqual(Id resultType, Id operand1, Id operand2) {
    return begin(182).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFUnordNotEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fUnordNotEqual(Id resultType, Id operand1, Id operand2) {
    return begin(183).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFOrdLessThan}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fOrdLessThan(Id resultType, Id operand1, Id operand2) {
    return begin(184).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFUnordLessThan}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fUnordLessThan(Id resultType, Id operand1, Id operand2) {
    return begin(185).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFOrdGreaterThan}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fOrdGreaterThan(Id resultType, Id operand1, Id operand2) {
    return begin(186).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFUnordGreaterThan}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fUnordGreaterThan(Id resultType, Id operand1, Id operand2) {
    return begin(187).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFOrdLessThanEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fOrdLessThanEqual(Id resultType, Id operand1, Id operand2) {
    return begin(188).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFUnordLessThanEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fUnordLessThanEqual(Id resultType, Id operand1, Id operand2) {
    return begin(189).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFOrdGreaterThanEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fOrdGreaterThanEqual(Id resultType, Id operand1, Id operand2) {
    return begin(190).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpFUnordGreaterThanEqual}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id fUnordGreaterThanEqual(Id resultType, Id operand1, Id operand2) {
    return begin(191).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpShiftRightLogical}.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param shift Shift: an id
   * @return the id of the result
   */
  public final Id shiftRightLogical(Id resultType, Id base, Id shift) {
    return begin(194).id(resultType).result().id(base).id(shift).define();
  }

  /**
   * Adds {@code OpShiftRightArithmetic}.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param shift Shift: an id
   * @return the id of the result
   */
  public final Id shiftRightArithmetic(Id resultType, Id base, Id shift) {
    return begin(195).id(resultType).result().id(base).id(shift).define();
  }

  /**
   * Adds {@code OpShiftLeftLogical}.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param shift Shift: an id
   * @return the id of the result
   */
  public final Id shiftLeftLogical(Id resultType, Id base, Id shift) {
    return begin(196).id(resultType).result().id(base).id(shift).define();
  }

  /**
   * Adds {@code OpBitwiseOr}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id bitwiseOr(Id resultType, Id operand1, Id operand2) {
    return begin(197).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpBitwiseXor}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id bitwiseXor(Id resultType, Id operand1, Id operand2) {
    return begin(198).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpBitwiseAnd}.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id bitwiseAnd(Id resultType, Id operand1, Id operand2) {
    return begin(199).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpNot}.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id not(Id resultType, Id operand) {
    return begin(200).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpBitFieldInsert}. Capability: Shader or BitInstructions.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param insert Insert: an id
   * @param offset Offset: an id
   * @param count Count: an id
   * @return the id of the result
   */
  public final Id bitFieldInsert(Id resultType, Id base, Id insert, Id offset, Id count) {
    return begin(201).id(resultType).result().id(base).id(insert).id(offset).id(count).define();
  }

  /**
   * Adds {@code OpBitFieldSExtract}. Capability: Shader or BitInstructions.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param offset Offset: an id
   * @param count Count: an id
   * @return the id of the result
   */
  public final Id bitFieldSExtract(Id resultType, Id base, Id offset, Id count) {
    return begin(202).id(resultType).result().id(base).id(offset).id(count).define();
  }

  /**
   * Adds {@code OpBitFieldUExtract}. Capability: Shader or BitInstructions.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param offset Offset: an id
   * @param count Count: an id
   * @return the id of the result
   */
  public final Id bitFieldUExtract(Id resultType, Id base, Id offset, Id count) {
    return begin(203).id(resultType).result().id(base).id(offset).id(count).define();
  }

  /**
   * Adds {@code OpBitReverse}. Capability: Shader or BitInstructions.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @return the id of the result
   */
  public final Id bitReverse(Id resultType, Id base) {
    return begin(204).id(resultType).result().id(base).define();
  }

  /**
   * Adds {@code OpBitCount}.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @return the id of the result
   */
  public final Id bitCount(Id resultType, Id base) {
    return begin(205).id(resultType).result().id(base).define();
  }

  /**
   * Adds {@code OpDPdx}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id dPdx(Id resultType, Id p) {
    return begin(207).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpDPdy}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id dPdy(Id resultType, Id p) {
    return begin(208).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpFwidth}. Capability: Shader.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id fwidth(Id resultType, Id p) {
    return begin(209).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpDPdxFine}. Capability: DerivativeControl.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id dPdxFine(Id resultType, Id p) {
    return begin(210).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpDPdyFine}. Capability: DerivativeControl.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id dPdyFine(Id resultType, Id p) {
    return begin(211).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpFwidthFine}. Capability: DerivativeControl.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id fwidthFine(Id resultType, Id p) {
    return begin(212).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpDPdxCoarse}. Capability: DerivativeControl.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id dPdxCoarse(Id resultType, Id p) {
    return begin(213).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpDPdyCoarse}. Capability: DerivativeControl.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id dPdyCoarse(Id resultType, Id p) {
    return begin(214).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpFwidthCoarse}. Capability: DerivativeControl.
   *
   * @param resultType the type of the result
   * @param p P: an id
   * @return the id of the result
   */
  public final Id fwidthCoarse(Id resultType, Id p) {
    return begin(215).id(resultType).result().id(p).define();
  }

  /**
   * Adds {@code OpEmitVertex}. Capability: Geometry.
   */
  public final void emitVertex() {
    begin(218).end();
  }

  /**
   * Adds {@code OpEndPrimitive}. Capability: Geometry.
   */
  public final void endPrimitive() {
    begin(219).end();
  }

  /**
   * Adds {@code OpEmitStreamVertex}. Capability: GeometryStreams.
   *
   * @param stream Stream: an id
   */
  public final void emitStreamVertex(Id stream) {
    begin(220).id(stream).end();
  }

  /**
   * Adds {@code OpEndStreamPrimitive}. Capability: GeometryStreams.
   *
   * @param stream Stream: an id
   */
  public final void endStreamPrimitive(Id stream) {
    begin(221).id(stream).end();
  }

  /**
   * Adds {@code OpControlBarrier}.
   *
   * @param execution Execution: the id of a Scope constant
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   */
  public final void controlBarrier(Id execution, Id memory, Id semantics) {
    begin(224).id(execution).id(memory).id(semantics).end();
  }

  /**
   * Adds {@code OpMemoryBarrier}.
   *
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   */
  public final void memoryBarrier(Id memory, Id semantics) {
    begin(225).id(memory).id(semantics).end();
  }

  /**
   * Adds {@code OpAtomicLoad}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @return the id of the result
   */
  public final Id atomicLoad(Id resultType, Id pointer, Id memory, Id semantics) {
    return begin(227).id(resultType).result().id(pointer).id(memory).id(semantics).define();
  }

  /**
   * Adds {@code OpAtomicStore}.
   *
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   */
  public final void atomicStore(Id pointer, Id memory, Id semantics, Id value) {
    begin(228).id(pointer).id(memory).id(semantics).id(value).end();
  }

  /**
   * Adds {@code OpAtomicExchange}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicExchange(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(229).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicCompareExchange}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param equal Equal: the id of a MemorySemantics constant
   * @param unequal Unequal: the id of a MemorySemantics constant
   * @param value Value: an id
   * @param comparator Comparator: an id
   * @return the id of the result
   */
  public final Id atomicCompareExchange(Id resultType, Id pointer, Id memory, Id equal, Id unequal, Id value, Id comparator) {
    return begin(230).id(resultType).result().id(pointer).id(memory).id(equal).id(unequal).id(value).id(comparator).define();
  }

  /**
   * Adds {@code OpAtomicCompareExchangeWeak}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param equal Equal: the id of a MemorySemantics constant
   * @param unequal Unequal: the id of a MemorySemantics constant
   * @param value Value: an id
   * @param comparator Comparator: an id
   * @return the id of the result
   */
  public final Id atomicCompareExchangeWeak(Id resultType, Id pointer, Id memory, Id equal, Id unequal, Id value, Id comparator) {
    return begin(231).id(resultType).result().id(pointer).id(memory).id(equal).id(unequal).id(value).id(comparator).define();
  }

  /**
   * Adds {@code OpAtomicIIncrement}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @return the id of the result
   */
  public final Id atomicIIncrement(Id resultType, Id pointer, Id memory, Id semantics) {
    return begin(232).id(resultType).result().id(pointer).id(memory).id(semantics).define();
  }

  /**
   * Adds {@code OpAtomicIDecrement}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @return the id of the result
   */
  public final Id atomicIDecrement(Id resultType, Id pointer, Id memory, Id semantics) {
    return begin(233).id(resultType).result().id(pointer).id(memory).id(semantics).define();
  }

  /**
   * Adds {@code OpAtomicIAdd}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicIAdd(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(234).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicISub}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicISub(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(235).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicSMin}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicSMin(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(236).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicUMin}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicUMin(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(237).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicSMax}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicSMax(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(238).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicUMax}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicUMax(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(239).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicAnd}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicAnd(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(240).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicOr}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicOr(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(241).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicXor}.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicXor(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(242).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpPhi}.
   *
   * @param resultType the type of the result
   * @param variables Variable, Parent, ...: ids, two by two
   * @return the id of the result
   */
  public final Id phi(Id resultType, Id... variables) {
    return begin(245).id(resultType).result().idPairs(variables).define();
  }

  /**
   * Adds {@code OpPhi}.
   *
   * @param resultType the type of the result
   * @param variables Variable, Parent, ...: ids, two by two
   * @return the id of the result
   */
  public final Id phi(Id resultType, List<Id> variables) {
    return begin(245).id(resultType).result().idPairs(variables).define();
  }

  /**
   * Adds {@code OpLoopMerge}.
   *
   * @param mergeBlock Merge Block: an id
   * @param continueTarget Continue Target: an id
   * @param loopControl the bits to set
   * @param parameters the operands that {@code loopControl} calls for, lowest bit first
   */
  public final void loopMerge(Id mergeBlock, Id continueTarget, Set<LoopControl> loopControl, Operand... parameters) {
    begin(246).id(mergeBlock).id(continueTarget).mask(17, loopControl, parameters).end();
  }

  /**
   * Adds {@code OpSelectionMerge}.
   *
   * @param mergeBlock Merge Block: an id
   * @param selectionControl the bits to set
   */
  public final void selectionMerge(Id mergeBlock, Set<SelectionControl> selectionControl) {
    begin(247).id(mergeBlock).mask(selectionControl).end();
  }

  /**
   * Adds {@code OpLabel}.
   *
   * @return the id of the result
   */
  public final Id label() {
    return begin(248).result().define();
  }

  /**
   * Adds {@code OpBranch}.
   *
   * @param targetLabel Target Label: an id
   */
  public final void branch(Id targetLabel) {
    begin(249).id(targetLabel).end();
  }

  /**
   * Adds {@code OpBranchConditional}.
   *
   * @param condition Condition: an id
   * @param trueLabel True Label: an id
   * @param falseLabel False Label: an id
   * @param branchWeights Branch weights: literals, not ids
   */
  public final void branchConditional(Id condition, Id trueLabel, Id falseLabel, int... branchWeights) {
    begin(250).id(condition).id(trueLabel).id(falseLabel).words(branchWeights).end();
  }

  /**
   * Adds {@code OpKill}. Capability: Shader.
   */
  public final void kill() {
    begin(252).end();
  }

  /**
   * Adds {@code OpReturn}.
   */
  public final void returnVoid() {
    begin(253).end();
  }

  /**
   * Adds {@code OpReturnValue}.
   *
   * @param value Value: an id
   */
  public final void returnValue(Id value) {
    begin(254).id(value).end();
  }

  /**
   * Adds {@code OpUnreachable}.
   */
  public final void unreachable() {
    begin(255).end();
  }

  /**
   * Adds {@code OpLifetimeStart}. Capability: Kernel.
   *
   * @param pointer Pointer: an id
   * @param size Size: a literal, not an id
   */
  public final void lifetimeStart(Id pointer, int size) {
    begin(256).id(pointer).word(size).end();
  }

  /**
   * Adds {@code OpLifetimeStop}. Capability: Kernel.
   *
   * @param pointer Pointer: an id
   * @param size Size: a literal, not an id
   */
  public final void lifetimeStop(Id pointer, int size) {
    begin(257).id(pointer).word(size).end();
  }

  /**
   * Adds {@code OpGroupAsyncCopy}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param destination Destination: an id
   * @param source Source: an id
   * @param numElements Num Elements: an id
   * @param stride Stride: an id
   * @param event Event: an id
   * @return the id of the result
   */
  public final Id groupAsyncCopy(Id resultType, Id execution, Id destination, Id source, Id numElements, Id stride, Id event) {
    return begin(259).id(resultType).result().id(execution).id(destination).id(source).id(numElements).id(stride).id(event).define();
  }

  /**
   * Adds {@code OpGroupWaitEvents}. Capability: Kernel.
   *
   * @param execution Execution: the id of a Scope constant
   * @param numEvents Num Events: an id
   * @param eventsList Events List: an id
   */
  public final void groupWaitEvents(Id execution, Id numEvents, Id eventsList) {
    begin(260).id(execution).id(numEvents).id(eventsList).end();
  }

  /**
   * Adds {@code OpGroupAll}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id groupAll(Id resultType, Id execution, Id predicate) {
    return begin(261).id(resultType).result().id(execution).id(predicate).define();
  }

  /**
   * Adds {@code OpGroupAny}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id groupAny(Id resultType, Id execution, Id predicate) {
    return begin(262).id(resultType).result().id(execution).id(predicate).define();
  }

  /**
   * Adds {@code OpGroupBroadcast}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param localId LocalId: an id
   * @return the id of the result
   */
  public final Id groupBroadcast(Id resultType, Id execution, Id value, Id localId) {
    return begin(263).id(resultType).result().id(execution).id(value).id(localId).define();
  }

  /**
   * Adds {@code OpGroupIAdd}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupIAdd(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(264).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupFAdd}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupFAdd(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(265).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupFMin}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupFMin(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(266).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupUMin}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupUMin(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(267).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupSMin}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupSMin(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(268).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupFMax}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupFMax(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(269).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupUMax}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupUMax(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(270).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupSMax}. Capability: Groups.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupSMax(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(271).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpReadPipe}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param pipe Pipe: an id
   * @param pointer Pointer: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id readPipe(Id resultType, Id pipe, Id pointer, Id packetSize, Id packetAlignment) {
    return begin(274).id(resultType).result().id(pipe).id(pointer).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpWritePipe}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param pipe Pipe: an id
   * @param pointer Pointer: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id writePipe(Id resultType, Id pipe, Id pointer, Id packetSize, Id packetAlignment) {
    return begin(275).id(resultType).result().id(pipe).id(pointer).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpReservedReadPipe}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param pipe Pipe: an id
   * @param reserveId Reserve Id: an id
   * @param index Index: an id
   * @param pointer Pointer: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id reservedReadPipe(Id resultType, Id pipe, Id reserveId, Id index, Id pointer, Id packetSize, Id packetAlignment) {
    return begin(276).id(resultType).result().id(pipe).id(reserveId).id(index).id(pointer).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpReservedWritePipe}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param pipe Pipe: an id
   * @param reserveId Reserve Id: an id
   * @param index Index: an id
   * @param pointer Pointer: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id reservedWritePipe(Id resultType, Id pipe, Id reserveId, Id index, Id pointer, Id packetSize, Id packetAlignment) {
    return begin(277).id(resultType).result().id(pipe).id(reserveId).id(index).id(pointer).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpReserveReadPipePackets}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param pipe Pipe: an id
   * @param numPackets Num Packets: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id reserveReadPipePackets(Id resultType, Id pipe, Id numPackets, Id packetSize, Id packetAlignment) {
    return begin(278).id(resultType).result().id(pipe).id(numPackets).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpReserveWritePipePackets}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param pipe Pipe: an id
   * @param numPackets Num Packets: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id reserveWritePipePackets(Id resultType, Id pipe, Id numPackets, Id packetSize, Id packetAlignment) {
    return begin(279).id(resultType).result().id(pipe).id(numPackets).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpCommitReadPipe}. Capability: Pipes.
   *
   * @param pipe Pipe: an id
   * @param reserveId Reserve Id: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   */
  public final void commitReadPipe(Id pipe, Id reserveId, Id packetSize, Id packetAlignment) {
    begin(280).id(pipe).id(reserveId).id(packetSize).id(packetAlignment).end();
  }

  /**
   * Adds {@code OpCommitWritePipe}. Capability: Pipes.
   *
   * @param pipe Pipe: an id
   * @param reserveId Reserve Id: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   */
  public final void commitWritePipe(Id pipe, Id reserveId, Id packetSize, Id packetAlignment) {
    begin(281).id(pipe).id(reserveId).id(packetSize).id(packetAlignment).end();
  }

  /**
   * Adds {@code OpIsValidReserveId}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param reserveId Reserve Id: an id
   * @return the id of the result
   */
  public final Id isValidReserveId(Id resultType, Id reserveId) {
    return begin(282).id(resultType).result().id(reserveId).define();
  }

  /**
   * Adds {@code OpGetNumPipePackets}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param pipe Pipe: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id getNumPipePackets(Id resultType, Id pipe, Id packetSize, Id packetAlignment) {
    return begin(283).id(resultType).result().id(pipe).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpGetMaxPipePackets}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param pipe Pipe: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id getMaxPipePackets(Id resultType, Id pipe, Id packetSize, Id packetAlignment) {
    return begin(284).id(resultType).result().id(pipe).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpGroupReserveReadPipePackets}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param pipe Pipe: an id
   * @param numPackets Num Packets: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id groupReserveReadPipePackets(Id resultType, Id execution, Id pipe, Id numPackets, Id packetSize, Id packetAlignment) {
    return begin(285).id(resultType).result().id(execution).id(pipe).id(numPackets).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpGroupReserveWritePipePackets}. Capability: Pipes.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param pipe Pipe: an id
   * @param numPackets Num Packets: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id groupReserveWritePipePackets(Id resultType, Id execution, Id pipe, Id numPackets, Id packetSize, Id packetAlignment) {
    return begin(286).id(resultType).result().id(execution).id(pipe).id(numPackets).id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpGroupCommitReadPipe}. Capability: Pipes.
   *
   * @param execution Execution: the id of a Scope constant
   * @param pipe Pipe: an id
   * @param reserveId Reserve Id: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   */
  public final void groupCommitReadPipe(Id execution, Id pipe, Id reserveId, Id packetSize, Id packetAlignment) {
    begin(287).id(execution).id(pipe).id(reserveId).id(packetSize).id(packetAlignment).end();
  }

  /**
   * Adds {@code OpGroupCommitWritePipe}. Capability: Pipes.
   *
   * @param execution Execution: the id of a Scope constant
   * @param pipe Pipe: an id
   * @param reserveId Reserve Id: an id
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   */
  public final void groupCommitWritePipe(Id execution, Id pipe, Id reserveId, Id packetSize, Id packetAlignment) {
    begin(288).id(execution).id(pipe).id(reserveId).id(packetSize).id(packetAlignment).end();
  }

  /**
   * Adds {@code OpEnqueueMarker}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param queue Queue: an id
   * @param numEvents Num Events: an id
   * @param waitEvents Wait Events: an id
   * @param retEvent Ret Event: an id
   * @return the id of the result
   */
  public final Id enqueueMarker(Id resultType, Id queue, Id numEvents, Id waitEvents, Id retEvent) {
    return begin(291).id(resultType).result().id(queue).id(numEvents).id(waitEvents).id(retEvent).define();
  }

  /**
   * Adds {@code OpEnqueueKernel}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param queue Queue: an id
   * @param flags Flags: an id
   * @param ndRange ND Range: an id
   * @param numEvents Num Events: an id
   * @param waitEvents Wait Events: an id
   * @param retEvent Ret Event: an id
   * @param invoke Invoke: an id
   * @param param Param: an id
   * @param paramSize Param Size: an id
   * @param paramAlign Param Align: an id
   * @param localSize Local Size: ids
   * @return the id of the result
   */
  public final Id enqueueKernel(Id resultType, Id queue, Id flags, Id ndRange, Id numEvents, Id waitEvents, Id retEvent, Id invoke, Id param, Id paramSize, Id paramAlign, Id... localSize) {
    return begin(292).id(resultType).result().id(queue).id(flags).id(ndRange).id(numEvents).id(waitEvents).id(retEvent).id(invoke).id(param).id(paramSize).id(paramAlign).ids(localSize).define();
  }

  /**
   * Adds {@code OpEnqueueKernel}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param queue Queue: an id
   * @param flags Flags: an id
   * @param ndRange ND Range: an id
   * @param numEvents Num Events: an id
   * @param waitEvents Wait Events: an id
   * @param retEvent Ret Event: an id
   * @param invoke Invoke: an id
   * @param param Param: an id
   * @param paramSize Param Size: an id
   * @param paramAlign Param Align: an id
   * @param localSize Local Size: ids
   * @return the id of the result
   */
  public final Id enqueueKernel(Id resultType, Id queue, Id flags, Id ndRange, Id numEvents, Id waitEvents, Id retEvent, Id invoke, Id param, Id paramSize, Id paramAlign, List<Id> localSize) {
    return begin(292).id(resultType).result().id(queue).id(flags).id(ndRange).id(numEvents).id(waitEvents).id(retEvent).id(invoke).id(param).id(paramSize).id(paramAlign).ids(localSize).define();
  }

  /**
   * Adds {@code OpGetKernelNDrangeSubGroupCount}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param ndRange ND Range: an id
   * @param invoke Invoke: an id
   * @param param Param: an id
   * @param paramSize Param Size: an id
   * @param paramAlign Param Align: an id
   * @return the id of the result
   */
  public final Id getKernelNDrangeSubGroupCount(Id resultType, Id ndRange, Id invoke, Id param, Id paramSize, Id paramAlign) {
    return begin(293).id(resultType).result().id(ndRange).id(invoke).id(param).id(paramSize).id(paramAlign).define();
  }

  /**
   * Adds {@code OpGetKernelNDrangeMaxSubGroupSize}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param ndRange ND Range: an id
   * @param invoke Invoke: an id
   * @param param Param: an id
   * @param paramSize Param Size: an id
   * @param paramAlign Param Align: an id
   * @return the id of the result
   */
  public final Id getKernelNDrangeMaxSubGroupSize(Id resultType, Id ndRange, Id invoke, Id param, Id paramSize, Id paramAlign) {
    return begin(294).id(resultType).result().id(ndRange).id(invoke).id(param).id(paramSize).id(paramAlign).define();
  }

  /**
   * Adds {@code OpGetKernelWorkGroupSize}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param invoke Invoke: an id
   * @param param Param: an id
   * @param paramSize Param Size: an id
   * @param paramAlign Param Align: an id
   * @return the id of the result
   */
  public final Id getKernelWorkGroupSize(Id resultType, Id invoke, Id param, Id paramSize, Id paramAlign) {
    return begin(295).id(resultType).result().id(invoke).id(param).id(paramSize).id(paramAlign).define();
  }

  /**
   * Adds {@code OpGetKernelPreferredWorkGroupSizeMultiple}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param invoke Invoke: an id
   * @param param Param: an id
   * @param paramSize Param Size: an id
   * @param paramAlign Param Align: an id
   * @return the id of the result
   */
  public final Id getKernelPreferredWorkGroupSizeMultiple(Id resultType, Id invoke, Id param, Id paramSize, Id paramAlign) {
    return begin(296).id(resultType).result().id(invoke).id(param).id(paramSize).id(paramAlign).define();
  }

  /**
   * Adds {@code OpRetainEvent}. Capability: DeviceEnqueue.
   *
   * @param event Event: an id
   */
  public final void retainEvent(Id event) {
    begin(297).id(event).end();
  }

  /**
   * Adds {@code OpReleaseEvent}. Capability: DeviceEnqueue.
   *
   * @param event Event: an id
   */
  public final void releaseEvent(Id event) {
    begin(298).id(event).end();
  }

  /**
   * Adds {@code OpCreateUserEvent}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id createUserEvent(Id resultType) {
    return begin(299).id(resultType).result().define();
  }

  /**
   * Adds {@code OpIsValidEvent}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param event Event: an id
   * @return the id of the result
   */
  public final Id isValidEvent(Id resultType, Id event) {
    return begin(300).id(resultType).result().id(event).define();
  }

  /**
   * Adds {@code OpSetUserEventStatus}. Capability: DeviceEnqueue.
   *
   * @param event Event: an id
   * @param status Status: an id
   */
  public final void setUserEventStatus(Id event, Id status) {
    begin(301).id(event).id(status).end();
  }

  /**
   * Adds {@code OpCaptureEventProfilingInfo}. Capability: DeviceEnqueue.
   *
   * @param event Event: an id
   * @param profilingInfo Profiling Info: an id
   * @param value Value: an id
   */
  public final void captureEventProfilingInfo(Id event, Id profilingInfo, Id value) {
    begin(302).id(event).id(profilingInfo).id(value).end();
  }

  /**
   * Adds {@code OpGetDefaultQueue}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id getDefaultQueue(Id resultType) {
    return begin(303).id(resultType).result().define();
  }

  /**
   * Adds {@code OpBuildNDRange}. Capability: DeviceEnqueue.
   *
   * @param resultType the type of the result
   * @param globalWorkSize GlobalWorkSize: an id
   * @param localWorkSize LocalWorkSize: an id
   * @param globalWorkOffset GlobalWorkOffset: an id
   * @return the id of the result
   */
  public final Id buildNDRange(Id resultType, Id globalWorkSize, Id localWorkSize, Id globalWorkOffset) {
    return begin(304).id(resultType).result().id(globalWorkSize).id(localWorkSize).id(globalWorkOffset).define();
  }

  /**
   * Adds {@code OpImageSparseSampleImplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageSparseSampleImplicitLod(Id resultType, Id sampledImage, Id coordinate) {
    return begin(305).id(resultType).result().id(sampledImage).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageSparseSampleImplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseSampleImplicitLod(Id resultType, Id sampledImage, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(305).id(resultType).result().id(sampledImage).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseSampleExplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseSampleExplicitLod(Id resultType, Id sampledImage, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(306).id(resultType).result().id(sampledImage).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseSampleDrefImplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @return the id of the result
   */
  public final Id imageSparseSampleDrefImplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref) {
    return begin(307).id(resultType).result().id(sampledImage).id(coordinate).id(dref).define();
  }

  /**
   * Adds {@code OpImageSparseSampleDrefImplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseSampleDrefImplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(307).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseSampleDrefExplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseSampleDrefExplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(308).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseSampleProjImplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageSparseSampleProjImplicitLod(Id resultType, Id sampledImage, Id coordinate) {
    return begin(309).id(resultType).result().id(sampledImage).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageSparseSampleProjImplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseSampleProjImplicitLod(Id resultType, Id sampledImage, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(309).id(resultType).result().id(sampledImage).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseSampleProjExplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseSampleProjExplicitLod(Id resultType, Id sampledImage, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(310).id(resultType).result().id(sampledImage).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseSampleProjDrefImplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @return the id of the result
   */
  public final Id imageSparseSampleProjDrefImplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref) {
    return begin(311).id(resultType).result().id(sampledImage).id(coordinate).id(dref).define();
  }

  /**
   * Adds {@code OpImageSparseSampleProjDrefImplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseSampleProjDrefImplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(311).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseSampleProjDrefExplicitLod}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseSampleProjDrefExplicitLod(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(312).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseFetch}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageSparseFetch(Id resultType, Id image, Id coordinate) {
    return begin(313).id(resultType).result().id(image).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageSparseFetch}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseFetch(Id resultType, Id image, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(313).id(resultType).result().id(image).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseGather}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param component Component: an id
   * @return the id of the result
   */
  public final Id imageSparseGather(Id resultType, Id sampledImage, Id coordinate, Id component) {
    return begin(314).id(resultType).result().id(sampledImage).id(coordinate).id(component).define();
  }

  /**
   * Adds {@code OpImageSparseGather}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param component Component: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseGather(Id resultType, Id sampledImage, Id coordinate, Id component, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(314).id(resultType).result().id(sampledImage).id(coordinate).id(component).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseDrefGather}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @return the id of the result
   */
  public final Id imageSparseDrefGather(Id resultType, Id sampledImage, Id coordinate, Id dref) {
    return begin(315).id(resultType).result().id(sampledImage).id(coordinate).id(dref).define();
  }

  /**
   * Adds {@code OpImageSparseDrefGather}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param dref Dref: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseDrefGather(Id resultType, Id sampledImage, Id coordinate, Id dref, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(315).id(resultType).result().id(sampledImage).id(coordinate).id(dref).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpImageSparseTexelsResident}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param residentCode Resident Code: an id
   * @return the id of the result
   */
  public final Id imageSparseTexelsResident(Id resultType, Id residentCode) {
    return begin(316).id(resultType).result().id(residentCode).define();
  }

  /**
   * Adds {@code OpNoLine}.
   */
  public final void noLine() {
    begin(317).end();
  }

  /**
   * Adds {@code OpAtomicFlagTestAndSet}. Capability: Kernel.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @return the id of the result
   */
  public final Id atomicFlagTestAndSet(Id resultType, Id pointer, Id memory, Id semantics) {
    return begin(318).id(resultType).result().id(pointer).id(memory).id(semantics).define();
  }

  /**
   * Adds {@code OpAtomicFlagClear}. Capability: Kernel.
   *
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   */
  public final void atomicFlagClear(Id pointer, Id memory, Id semantics) {
    begin(319).id(pointer).id(memory).id(semantics).end();
  }

  /**
   * Adds {@code OpImageSparseRead}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id imageSparseRead(Id resultType, Id image, Id coordinate) {
    return begin(320).id(resultType).result().id(image).id(coordinate).define();
  }

  /**
   * Adds {@code OpImageSparseRead}. Capability: SparseResidency.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSparseRead(Id resultType, Id image, Id coordinate, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(320).id(resultType).result().id(image).id(coordinate).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpSizeOf}. Capability: Addresses. Core since SPIR-V 1.1.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @return the id of the result
   */
  public final Id sizeOf(Id resultType, Id pointer) {
    return begin(321).id(resultType).result().id(pointer).define();
  }

  /**
   * Adds {@code OpTypePipeStorage}. Capability: PipeStorage. Core since SPIR-V 1.1.
   *
   * @return the id of the result
   */
  public final Id typePipeStorage() {
    return begin(322).result().define();
  }

  /**
   * Adds {@code OpConstantPipeStorage}. Capability: PipeStorage. Core since SPIR-V 1.1.
   *
   * @param resultType the type of the result
   * @param packetSize Packet Size: a literal, not an id
   * @param packetAlignment Packet Alignment: a literal, not an id
   * @param capacity Capacity: a literal, not an id
   * @return the id of the result
   */
  public final Id constantPipeStorage(Id resultType, int packetSize, int packetAlignment, int capacity) {
    return begin(323).id(resultType).result().word(packetSize).word(packetAlignment).word(capacity).define();
  }

  /**
   * Adds {@code OpCreatePipeFromPipeStorage}. Capability: PipeStorage. Core since SPIR-V 1.1.
   *
   * @param resultType the type of the result
   * @param pipeStorage Pipe Storage: an id
   * @return the id of the result
   */
  public final Id createPipeFromPipeStorage(Id resultType, Id pipeStorage) {
    return begin(324).id(resultType).result().id(pipeStorage).define();
  }

  /**
   * Adds {@code OpGetKernelLocalSizeForSubgroupCount}. Capability: SubgroupDispatch. Core since SPIR-V 1.1.
   *
   * @param resultType the type of the result
   * @param subgroupCount Subgroup Count: an id
   * @param invoke Invoke: an id
   * @param param Param: an id
   * @param paramSize Param Size: an id
   * @param paramAlign Param Align: an id
   * @return the id of the result
   */
  public final Id getKernelLocalSizeForSubgroupCount(Id resultType, Id subgroupCount, Id invoke, Id param, Id paramSize, Id paramAlign) {
    return begin(325).id(resultType).result().id(subgroupCount).id(invoke).id(param).id(paramSize).id(paramAlign).define();
  }

  /**
   * Adds {@code OpGetKernelMaxNumSubgroups}. Capability: SubgroupDispatch. Core since SPIR-V 1.1.
   *
   * @param resultType the type of the result
   * @param invoke Invoke: an id
   * @param param Param: an id
   * @param paramSize Param Size: an id
   * @param paramAlign Param Align: an id
   * @return the id of the result
   */
  public final Id getKernelMaxNumSubgroups(Id resultType, Id invoke, Id param, Id paramSize, Id paramAlign) {
    return begin(326).id(resultType).result().id(invoke).id(param).id(paramSize).id(paramAlign).define();
  }

  /**
   * Adds {@code OpTypeNamedBarrier}. Capability: NamedBarrier. Core since SPIR-V 1.1.
   *
   * @return the id of the result
   */
  public final Id typeNamedBarrier() {
    return begin(327).result().define();
  }

  /**
   * Adds {@code OpNamedBarrierInitialize}. Capability: NamedBarrier. Core since SPIR-V 1.1.
   *
   * @param resultType the type of the result
   * @param subgroupCount Subgroup Count: an id
   * @return the id of the result
   */
  public final Id namedBarrierInitialize(Id resultType, Id subgroupCount) {
    return begin(328).id(resultType).result().id(subgroupCount).define();
  }

  /**
   * Adds {@code OpMemoryNamedBarrier}. Capability: NamedBarrier. Core since SPIR-V 1.1.
   *
   * @param namedBarrier Named Barrier: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   */
  public final void memoryNamedBarrier(Id namedBarrier, Id memory, Id semantics) {
    begin(329).id(namedBarrier).id(memory).id(semantics).end();
  }

  /**
   * Adds {@code OpModuleProcessed}. Core since SPIR-V 1.1.
   *
   * @param process Process: a literal string
   */
  public final void moduleProcessed(String process) {
    begin(330).string(process).end();
  }

  /**
   * Adds {@code OpExecutionModeId}. Core since SPIR-V 1.2.
   *
   * @param entryPoint Entry Point: an id
   * @param mode Mode: a literal ExecutionMode
   * @param parameters the operands that {@code mode} calls for
   */
  public final void executionModeId(Id entryPoint, ExecutionMode mode, Operand... parameters) {
    begin(331).id(entryPoint).choice(29, mode, parameters).end();
  }

  /**
   * Adds {@code OpDecorateId}. Core since SPIR-V 1.2. Extension: SPV_GOOGLE_hlsl_functionality1.
   *
   * @param target Target: an id
   * @param decoration a literal Decoration
   * @param parameters the operands that {@code decoration} calls for
   */
  public final void decorateId(Id target, Decoration decoration, Operand... parameters) {
    begin(332).id(target).choice(46, decoration, parameters).end();
  }

  /**
   * Adds {@code OpGroupNonUniformElect}. Capability: GroupNonUniform. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @return the id of the result
   */
  public final Id groupNonUniformElect(Id resultType, Id execution) {
    return begin(333).id(resultType).result().id(execution).define();
  }

  /**
   * Adds {@code OpGroupNonUniformAll}. Capability: GroupNonUniformVote. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id groupNonUniformAll(Id resultType, Id execution, Id predicate) {
    return begin(334).id(resultType).result().id(execution).id(predicate).define();
  }

  /**
   * Adds {@code OpGroupNonUniformAny}. Capability: GroupNonUniformVote. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id groupNonUniformAny(Id resultType, Id execution, Id predicate) {
    return begin(335).id(resultType).result().id(execution).id(predicate).define();
  }

  /**
   * Adds {@code OpGroupNonUniformAllEqual}. Capability: GroupNonUniformVote. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformAllEqual(Id resultType, Id execution, Id value) {
    return begin(336).id(resultType).result().id(execution).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBroadcast}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param invocationId Invocation Id: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBroadcast(Id resultType, Id execution, Id value, Id invocationId) {
    return begin(337).id(resultType).result().id(execution).id(value).id(invocationId).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBroadcastFirst}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBroadcastFirst(Id resultType, Id execution, Id value) {
    return begin(338).id(resultType).result().id(execution).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBallot}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBallot(Id resultType, Id execution, Id predicate) {
    return begin(339).id(resultType).result().id(execution).id(predicate).define();
  }

  /**
   * Adds {@code OpGroupNonUniformInverseBallot}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformInverseBallot(Id resultType, Id execution, Id value) {
    return begin(340).id(resultType).result().id(execution).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBallotBitExtract}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param index Index: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBallotBitExtract(Id resultType, Id execution, Id value, Id index) {
    return begin(341).id(resultType).result().id(execution).id(value).id(index).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBallotBitCount}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBallotBitCount(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(342).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBallotFindLSB}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBallotFindLSB(Id resultType, Id execution, Id value) {
    return begin(343).id(resultType).result().id(execution).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBallotFindMSB}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBallotFindMSB(Id resultType, Id execution, Id value) {
    return begin(344).id(resultType).result().id(execution).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformShuffle}. Capability: GroupNonUniformShuffle. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param invocationId Invocation Id: an id
   * @return the id of the result
   */
  public final Id groupNonUniformShuffle(Id resultType, Id execution, Id value, Id invocationId) {
    return begin(345).id(resultType).result().id(execution).id(value).id(invocationId).define();
  }

  /**
   * Adds {@code OpGroupNonUniformShuffleXor}. Capability: GroupNonUniformShuffle. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param mask Mask: an id
   * @return the id of the result
   */
  public final Id groupNonUniformShuffleXor(Id resultType, Id execution, Id value, Id mask) {
    return begin(346).id(resultType).result().id(execution).id(value).id(mask).define();
  }

  /**
   * Adds {@code OpGroupNonUniformShuffleUp}. Capability: GroupNonUniformShuffleRelative. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param delta Delta: an id
   * @return the id of the result
   */
  public final Id groupNonUniformShuffleUp(Id resultType, Id execution, Id value, Id delta) {
    return begin(347).id(resultType).result().id(execution).id(value).id(delta).define();
  }

  /**
   * Adds {@code OpGroupNonUniformShuffleDown}. Capability: GroupNonUniformShuffleRelative. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param delta Delta: an id
   * @return the id of the result
   */
  public final Id groupNonUniformShuffleDown(Id resultType, Id execution, Id value, Id delta) {
    return begin(348).id(resultType).result().id(execution).id(value).id(delta).define();
  }

  /**
   * Adds {@code OpGroupNonUniformIAdd}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformIAdd(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(349).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformIAdd}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformIAdd(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(349).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformFAdd}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformFAdd(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(350).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformFAdd}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformFAdd(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(350).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformIMul}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformIMul(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(351).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformIMul}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformIMul(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(351).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformFMul}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformFMul(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(352).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformFMul}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformFMul(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(352).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformSMin}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformSMin(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(353).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformSMin}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformSMin(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(353).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformUMin}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformUMin(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(354).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformUMin}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformUMin(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(354).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformFMin}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformFMin(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(355).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformFMin}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformFMin(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(355).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformSMax}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformSMax(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(356).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformSMax}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformSMax(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(356).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformUMax}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformUMax(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(357).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformUMax}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformUMax(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(357).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformFMax}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformFMax(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(358).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformFMax}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformFMax(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(358).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBitwiseAnd}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBitwiseAnd(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(359).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBitwiseAnd}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBitwiseAnd(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(359).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBitwiseOr}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBitwiseOr(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(360).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBitwiseOr}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBitwiseOr(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(360).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBitwiseXor}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBitwiseXor(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(361).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformBitwiseXor}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformBitwiseXor(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(361).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformLogicalAnd}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformLogicalAnd(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(362).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformLogicalAnd}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformLogicalAnd(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(362).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformLogicalOr}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformLogicalOr(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(363).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformLogicalOr}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformLogicalOr(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(363).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformLogicalXor}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformLogicalXor(Id resultType, Id execution, GroupOperation operation, Id value) {
    return begin(364).id(resultType).result().id(execution).choice(operation).id(value).define();
  }

  /**
   * Adds {@code OpGroupNonUniformLogicalXor}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param value Value: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformLogicalXor(Id resultType, Id execution, GroupOperation operation, Id value, Id clusterSize) {
    return begin(364).id(resultType).result().id(execution).choice(operation).id(value).id(clusterSize).define();
  }

  /**
   * Adds {@code OpGroupNonUniformQuadBroadcast}. Capability: GroupNonUniformQuad. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param index Index: an id
   * @return the id of the result
   */
  public final Id groupNonUniformQuadBroadcast(Id resultType, Id execution, Id value, Id index) {
    return begin(365).id(resultType).result().id(execution).id(value).id(index).define();
  }

  /**
   * Adds {@code OpGroupNonUniformQuadSwap}. Capability: GroupNonUniformQuad. Core since SPIR-V 1.3.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param direction Direction: an id
   * @return the id of the result
   */
  public final Id groupNonUniformQuadSwap(Id resultType, Id execution, Id value, Id direction) {
    return begin(366).id(resultType).result().id(execution).id(value).id(direction).define();
  }

  /**
   * Adds {@code OpCopyLogical}. Core since SPIR-V 1.4.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id copyLogical(Id resultType, Id operand) {
    return begin(400).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpPtrEqual}. Core since SPIR-V 1.4.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id ptrEqual(Id resultType, Id operand1, Id operand2) {
    return begin(401).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpPtrNotEqual}. Core since SPIR-V 1.4.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id ptrNotEqual(Id resultType, Id operand1, Id operand2) {
    return begin(402).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpPtrDiff}. Capability: Addresses or VariablePointers or VariablePointersStorageBuffer. Core since SPIR-V 1.4.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id ptrDiff(Id resultType, Id operand1, Id operand2) {
    return begin(403).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpColorAttachmentReadEXT}. Capability: TileImageColorReadAccessEXT.
   *
   * @param resultType the type of the result
   * @param attachment Attachment: an id
   * @return the id of the result
   */
  public final Id colorAttachmentReadEXT(Id resultType, Id attachment) {
    return begin(4160).id(resultType).result().id(attachment).define();
  }

  /**
   * Adds {@code OpColorAttachmentReadEXT}. Capability: TileImageColorReadAccessEXT.
   *
   * @param resultType the type of the result
   * @param attachment Attachment: an id
   * @param sample Sample: an id
   * @return the id of the result
   */
  public final Id colorAttachmentReadEXT(Id resultType, Id attachment, Id sample) {
    return begin(4160).id(resultType).result().id(attachment).id(sample).define();
  }

  /**
   * Adds {@code OpDepthAttachmentReadEXT}. Capability: TileImageDepthReadAccessEXT.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id depthAttachmentReadEXT(Id resultType) {
    return begin(4161).id(resultType).result().define();
  }

  /**
   * Adds {@code OpDepthAttachmentReadEXT}. Capability: TileImageDepthReadAccessEXT.
   *
   * @param resultType the type of the result
   * @param sample Sample: an id
   * @return the id of the result
   */
  public final Id depthAttachmentReadEXT(Id resultType, Id sample) {
    return begin(4161).id(resultType).result().id(sample).define();
  }

  /**
   * Adds {@code OpStencilAttachmentReadEXT}. Capability: TileImageStencilReadAccessEXT.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id stencilAttachmentReadEXT(Id resultType) {
    return begin(4162).id(resultType).result().define();
  }

  /**
   * Adds {@code OpStencilAttachmentReadEXT}. Capability: TileImageStencilReadAccessEXT.
   *
   * @param resultType the type of the result
   * @param sample Sample: an id
   * @return the id of the result
   */
  public final Id stencilAttachmentReadEXT(Id resultType, Id sample) {
    return begin(4162).id(resultType).result().id(sample).define();
  }

  /**
   * Adds {@code OpTypeTensorARM}. Capability: TensorsARM.
   *
   * @param elementType Element Type: an id
   * @return the id of the result
   */
  public final Id typeTensorARM(Id elementType) {
    return begin(4163).result().id(elementType).define();
  }

  /**
   * Adds {@code OpTypeTensorARM}. Capability: TensorsARM.
   *
   * @param elementType Element Type: an id
   * @param rank Rank: an id
   * @return the id of the result
   */
  public final Id typeTensorARM(Id elementType, Id rank) {
    return begin(4163).result().id(elementType).id(rank).define();
  }

  /**
   * Adds {@code OpTypeTensorARM}. Capability: TensorsARM.
   *
   * @param elementType Element Type: an id
   * @param rank Rank: an id
   * @param shape Shape: an id
   * @return the id of the result
   */
  public final Id typeTensorARM(Id elementType, Id rank, Id shape) {
    return begin(4163).result().id(elementType).id(rank).id(shape).define();
  }

  /**
   * Adds {@code OpTensorReadARM}. Capability: TensorsARM.
   *
   * @param resultType the type of the result
   * @param tensor Tensor: an id
   * @param coordinates Coordinates: an id
   * @return the id of the result
   */
  public final Id tensorReadARM(Id resultType, Id tensor, Id coordinates) {
    return begin(4164).id(resultType).result().id(tensor).id(coordinates).define();
  }

  /**
   * Adds {@code OpTensorReadARM}. Capability: TensorsARM.
   *
   * @param resultType the type of the result
   * @param tensor Tensor: an id
   * @param coordinates Coordinates: an id
   * @param tensorOperands the bits to set
   * @param parameters the operands that {@code tensorOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id tensorReadARM(Id resultType, Id tensor, Id coordinates, Set<TensorOperands> tensorOperands, Operand... parameters) {
    return begin(4164).id(resultType).result().id(tensor).id(coordinates).mask(70, tensorOperands, parameters).define();
  }

  /**
   * Adds {@code OpTensorWriteARM}. Capability: TensorsARM.
   *
   * @param tensor Tensor: an id
   * @param coordinates Coordinates: an id
   * @param object Object: an id
   */
  public final void tensorWriteARM(Id tensor, Id coordinates, Id object) {
    begin(4165).id(tensor).id(coordinates).id(object).end();
  }

  /**
   * Adds {@code OpTensorWriteARM}. Capability: TensorsARM.
   *
   * @param tensor Tensor: an id
   * @param coordinates Coordinates: an id
   * @param object Object: an id
   * @param tensorOperands the bits to set
   * @param parameters the operands that {@code tensorOperands} calls for, lowest bit first
   */
  public final void tensorWriteARM(Id tensor, Id coordinates, Id object, Set<TensorOperands> tensorOperands, Operand... parameters) {
    begin(4165).id(tensor).id(coordinates).id(object).mask(70, tensorOperands, parameters).end();
  }

  /**
   * Adds {@code OpTensorQuerySizeARM}. Capability: TensorsARM.
   *
   * @param resultType the type of the result
   * @param tensor Tensor: an id
   * @param dimension Dimension: an id
   * @return the id of the result
   */
  public final Id tensorQuerySizeARM(Id resultType, Id tensor, Id dimension) {
    return begin(4166).id(resultType).result().id(tensor).id(dimension).define();
  }

  /**
   * Adds {@code OpGraphConstantARM}. Capability: GraphARM.
   *
   * @param resultType the type of the result
   * @param graphConstantID GraphConstantID: a literal, not an id
   * @return the id of the result
   */
  public final Id graphConstantARM(Id resultType, int graphConstantID) {
    return begin(4181).id(resultType).result().word(graphConstantID).define();
  }

  /**
   * Adds {@code OpGraphEntryPointARM}. Capability: GraphARM.
   *
   * @param graph Graph: an id
   * @param name Name: a literal string
   * @param interfaceOperand Interface: ids
   */
  public final void graphEntryPointARM(Id graph, String name, Id... interfaceOperand) {
    begin(4182).id(graph).string(name).ids(interfaceOperand).end();
  }

  /**
   * Adds {@code OpGraphEntryPointARM}. Capability: GraphARM.
   *
   * @param graph Graph: an id
   * @param name Name: a literal string
   * @param interfaceOperand Interface: ids
   */
  public final void graphEntryPointARM(Id graph, String name, List<Id> interfaceOperand) {
    begin(4182).id(graph).string(name).ids(interfaceOperand).end();
  }

  /**
   * Adds {@code OpGraphARM}. Capability: GraphARM.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id graphARM(Id resultType) {
    return begin(4183).id(resultType).result().define();
  }

  /**
   * Adds {@code OpGraphInputARM}. Capability: GraphARM.
   *
   * @param resultType the type of the result
   * @param inputIndex InputIndex: an id
   * @param elementIndex ElementIndex: ids
   * @return the id of the result
   */
  public final Id graphInputARM(Id resultType, Id inputIndex, Id... elementIndex) {
    return begin(4184).id(resultType).result().id(inputIndex).ids(elementIndex).define();
  }

  /**
   * Adds {@code OpGraphInputARM}. Capability: GraphARM.
   *
   * @param resultType the type of the result
   * @param inputIndex InputIndex: an id
   * @param elementIndex ElementIndex: ids
   * @return the id of the result
   */
  public final Id graphInputARM(Id resultType, Id inputIndex, List<Id> elementIndex) {
    return begin(4184).id(resultType).result().id(inputIndex).ids(elementIndex).define();
  }

  /**
   * Adds {@code OpGraphSetOutputARM}. Capability: GraphARM.
   *
   * @param value Value: an id
   * @param outputIndex OutputIndex: an id
   * @param elementIndex ElementIndex: ids
   */
  public final void graphSetOutputARM(Id value, Id outputIndex, Id... elementIndex) {
    begin(4185).id(value).id(outputIndex).ids(elementIndex).end();
  }

  /**
   * Adds {@code OpGraphSetOutputARM}. Capability: GraphARM.
   *
   * @param value Value: an id
   * @param outputIndex OutputIndex: an id
   * @param elementIndex ElementIndex: ids
   */
  public final void graphSetOutputARM(Id value, Id outputIndex, List<Id> elementIndex) {
    begin(4185).id(value).id(outputIndex).ids(elementIndex).end();
  }

  /**
   * Adds {@code OpGraphEndARM}. Capability: GraphARM.
   */
  public final void graphEndARM() {
    begin(4186).end();
  }

  /**
   * Adds {@code OpTypeGraphARM}. Capability: GraphARM.
   *
   * @param numInputs NumInputs: a literal, not an id
   * @param inOutTypes InOutTypes: ids
   * @return the id of the result
   */
  public final Id typeGraphARM(int numInputs, Id... inOutTypes) {
    return begin(4190).result().word(numInputs).ids(inOutTypes).define();
  }

  /**
   * Adds {@code OpTypeGraphARM}. Capability: GraphARM.
   *
   * @param numInputs NumInputs: a literal, not an id
   * @param inOutTypes InOutTypes: ids
   * @return the id of the result
   */
  public final Id typeGraphARM(int numInputs, List<Id> inOutTypes) {
    return begin(4190).result().word(numInputs).ids(inOutTypes).define();
  }

  /**
   * Adds {@code OpTerminateInvocation}. Capability: Shader. Core since SPIR-V 1.6. Extension: SPV_KHR_terminate_invocation.
   */
  public final void terminateInvocation() {
    begin(4416).end();
  }

  /**
   * Adds {@code OpTypeUntypedPointerKHR}. Capability: UntypedPointersKHR.
   *
   * @param storageClass a literal StorageClass
   * @return the id of the result
   */
  public final Id typeUntypedPointerKHR(StorageClass storageClass) {
    return begin(4417).result().choice(storageClass).define();
  }

  /**
   * Adds {@code OpUntypedVariableKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param storageClass a literal StorageClass
   * @return the id of the result
   */
  public final Id untypedVariableKHR(Id resultType, StorageClass storageClass) {
    return begin(4418).id(resultType).result().choice(storageClass).define();
  }

  /**
   * Adds {@code OpUntypedVariableKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param storageClass a literal StorageClass
   * @param dataType Data Type: an id
   * @return the id of the result
   */
  public final Id untypedVariableKHR(Id resultType, StorageClass storageClass, Id dataType) {
    return begin(4418).id(resultType).result().choice(storageClass).id(dataType).define();
  }

  /**
   * Adds {@code OpUntypedVariableKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param storageClass a literal StorageClass
   * @param dataType Data Type: an id
   * @param initializer Initializer: an id
   * @return the id of the result
   */
  public final Id untypedVariableKHR(Id resultType, StorageClass storageClass, Id dataType, Id initializer) {
    return begin(4418).id(resultType).result().choice(storageClass).id(dataType).id(initializer).define();
  }

  /**
   * Adds {@code OpUntypedAccessChainKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param baseType Base Type: an id
   * @param base Base: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id untypedAccessChainKHR(Id resultType, Id baseType, Id base, Id... indexes) {
    return begin(4419).id(resultType).result().id(baseType).id(base).ids(indexes).define();
  }

  /**
   * Adds {@code OpUntypedAccessChainKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param baseType Base Type: an id
   * @param base Base: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id untypedAccessChainKHR(Id resultType, Id baseType, Id base, List<Id> indexes) {
    return begin(4419).id(resultType).result().id(baseType).id(base).ids(indexes).define();
  }

  /**
   * Adds {@code OpUntypedInBoundsAccessChainKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param baseType Base Type: an id
   * @param base Base: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id untypedInBoundsAccessChainKHR(Id resultType, Id baseType, Id base, Id... indexes) {
    return begin(4420).id(resultType).result().id(baseType).id(base).ids(indexes).define();
  }

  /**
   * Adds {@code OpUntypedInBoundsAccessChainKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param baseType Base Type: an id
   * @param base Base: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id untypedInBoundsAccessChainKHR(Id resultType, Id baseType, Id base, List<Id> indexes) {
    return begin(4420).id(resultType).result().id(baseType).id(base).ids(indexes).define();
  }

  /**
   * Adds {@code OpSubgroupBallotKHR}. Capability: SubgroupBallotKHR. Extension: SPV_KHR_shader_ballot.
   *
   * @param resultType the type of the result
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id subgroupBallotKHR(Id resultType, Id predicate) {
    return begin(4421).id(resultType).result().id(predicate).define();
  }

  /**
   * Adds {@code OpSubgroupFirstInvocationKHR}. Capability: SubgroupBallotKHR. Extension: SPV_KHR_shader_ballot.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id subgroupFirstInvocationKHR(Id resultType, Id value) {
    return begin(4422).id(resultType).result().id(value).define();
  }

  /**
   * Adds {@code OpUntypedPtrAccessChainKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param baseType Base Type: an id
   * @param base Base: an id
   * @param element Element: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id untypedPtrAccessChainKHR(Id resultType, Id baseType, Id base, Id element, Id... indexes) {
    return begin(4423).id(resultType).result().id(baseType).id(base).id(element).ids(indexes).define();
  }

  /**
   * Adds {@code OpUntypedPtrAccessChainKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param baseType Base Type: an id
   * @param base Base: an id
   * @param element Element: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id untypedPtrAccessChainKHR(Id resultType, Id baseType, Id base, Id element, List<Id> indexes) {
    return begin(4423).id(resultType).result().id(baseType).id(base).id(element).ids(indexes).define();
  }

  /**
   * Adds {@code OpUntypedInBoundsPtrAccessChainKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param baseType Base Type: an id
   * @param base Base: an id
   * @param element Element: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id untypedInBoundsPtrAccessChainKHR(Id resultType, Id baseType, Id base, Id element, Id... indexes) {
    return begin(4424).id(resultType).result().id(baseType).id(base).id(element).ids(indexes).define();
  }

  /**
   * Adds {@code OpUntypedInBoundsPtrAccessChainKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param baseType Base Type: an id
   * @param base Base: an id
   * @param element Element: an id
   * @param indexes Indexes: ids
   * @return the id of the result
   */
  public final Id untypedInBoundsPtrAccessChainKHR(Id resultType, Id baseType, Id base, Id element, List<Id> indexes) {
    return begin(4424).id(resultType).result().id(baseType).id(base).id(element).ids(indexes).define();
  }

  /**
   * Adds {@code OpUntypedArrayLengthKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param structure Structure: an id
   * @param pointer Pointer: an id
   * @param arrayMember Array member: a literal, not an id
   * @return the id of the result
   */
  public final Id untypedArrayLengthKHR(Id resultType, Id structure, Id pointer, int arrayMember) {
    return begin(4425).id(resultType).result().id(structure).id(pointer).word(arrayMember).define();
  }

  /**
   * Adds {@code OpUntypedPrefetchKHR}. Capability: UntypedPointersKHR.
   *
   * @param pointerType Pointer Type: an id
   * @param numBytes Num Bytes: an id
   */
  public final void untypedPrefetchKHR(Id pointerType, Id numBytes) {
    begin(4426).id(pointerType).id(numBytes).end();
  }

  /**
   * Adds {@code OpUntypedPrefetchKHR}. Capability: UntypedPointersKHR.
   *
   * @param pointerType Pointer Type: an id
   * @param numBytes Num Bytes: an id
   * @param rw RW: an id
   */
  public final void untypedPrefetchKHR(Id pointerType, Id numBytes, Id rw) {
    begin(4426).id(pointerType).id(numBytes).id(rw).end();
  }

  /**
   * Adds {@code OpUntypedPrefetchKHR}. Capability: UntypedPointersKHR.
   *
   * @param pointerType Pointer Type: an id
   * @param numBytes Num Bytes: an id
   * @param rw RW: an id
   * @param locality Locality: an id
   */
  public final void untypedPrefetchKHR(Id pointerType, Id numBytes, Id rw, Id locality) {
    begin(4426).id(pointerType).id(numBytes).id(rw).id(locality).end();
  }

  /**
   * Adds {@code OpUntypedPrefetchKHR}. Capability: UntypedPointersKHR.
   *
   * @param pointerType Pointer Type: an id
   * @param numBytes Num Bytes: an id
   * @param rw RW: an id
   * @param locality Locality: an id
   * @param cacheType Cache Type: an id
   */
  public final void untypedPrefetchKHR(Id pointerType, Id numBytes, Id rw, Id locality, Id cacheType) {
    begin(4426).id(pointerType).id(numBytes).id(rw).id(locality).id(cacheType).end();
  }

  /**
   * Adds {@code OpFmaKHR}. Capability: FMAKHR.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @param operand3 Operand 3: an id
   * @return the id of the result
   */
  public final Id fmaKHR(Id resultType, Id operand1, Id operand2, Id operand3) {
    return begin(4427).id(resultType).result().id(operand1).id(operand2).id(operand3).define();
  }

  /**
   * Adds {@code OpSubgroupAllKHR}. Capability: SubgroupVoteKHR. Extension: SPV_KHR_subgroup_vote.
   *
   * @param resultType the type of the result
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id subgroupAllKHR(Id resultType, Id predicate) {
    return begin(4428).id(resultType).result().id(predicate).define();
  }

  /**
   * Adds {@code OpSubgroupAnyKHR}. Capability: SubgroupVoteKHR. Extension: SPV_KHR_subgroup_vote.
   *
   * @param resultType the type of the result
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id subgroupAnyKHR(Id resultType, Id predicate) {
    return begin(4429).id(resultType).result().id(predicate).define();
  }

  /**
   * Adds {@code OpSubgroupAllEqualKHR}. Capability: SubgroupVoteKHR. Extension: SPV_KHR_subgroup_vote.
   *
   * @param resultType the type of the result
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id subgroupAllEqualKHR(Id resultType, Id predicate) {
    return begin(4430).id(resultType).result().id(predicate).define();
  }

  /**
   * Adds {@code OpGroupNonUniformRotateKHR}. Capability: GroupNonUniformRotateKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param delta Delta: an id
   * @return the id of the result
   */
  public final Id groupNonUniformRotateKHR(Id resultType, Id execution, Id value, Id delta) {
    return begin(4431).id(resultType).result().id(execution).id(value).id(delta).define();
  }

  /**
   * Adds {@code OpGroupNonUniformRotateKHR}. Capability: GroupNonUniformRotateKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param value Value: an id
   * @param delta Delta: an id
   * @param clusterSize ClusterSize: an id
   * @return the id of the result
   */
  public final Id groupNonUniformRotateKHR(Id resultType, Id execution, Id value, Id delta, Id clusterSize) {
    return begin(4431).id(resultType).result().id(execution).id(value).id(delta).id(clusterSize).define();
  }

  /**
   * Adds {@code OpSubgroupReadInvocationKHR}. Capability: SubgroupBallotKHR. Extension: SPV_KHR_shader_ballot.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @param index Index: an id
   * @return the id of the result
   */
  public final Id subgroupReadInvocationKHR(Id resultType, Id value, Id index) {
    return begin(4432).id(resultType).result().id(value).id(index).define();
  }

  /**
   * Adds {@code OpExtInstWithForwardRefsKHR}. Extension: SPV_KHR_relaxed_extended_instruction.
   *
   * @param resultType the type of the result
   * @param set Set: an id
   * @param instruction Instruction: a literal, not an id
   * @param operands Operand 1, Operand 2, ...: ids
   * @return the id of the result
   */
  public final Id extInstWithForwardRefsKHR(Id resultType, Id set, int instruction, Id... operands) {
    return begin(4433).id(resultType).result().id(set).word(instruction).ids(operands).define();
  }

  /**
   * Adds {@code OpExtInstWithForwardRefsKHR}. Extension: SPV_KHR_relaxed_extended_instruction.
   *
   * @param resultType the type of the result
   * @param set Set: an id
   * @param instruction Instruction: a literal, not an id
   * @param operands Operand 1, Operand 2, ...: ids
   * @return the id of the result
   */
  public final Id extInstWithForwardRefsKHR(Id resultType, Id set, int instruction, List<Id> operands) {
    return begin(4433).id(resultType).result().id(set).word(instruction).ids(operands).define();
  }

  /**
   * Adds {@code OpUntypedGroupAsyncCopyKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: an id
   * @param destination Destination: an id
   * @param source Source: an id
   * @param elementNumBytes Element Num Bytes: an id
   * @param numElements Num Elements: an id
   * @param stride Stride: an id
   * @param event Event: an id
   * @return the id of the result
   */
  public final Id untypedGroupAsyncCopyKHR(Id resultType, Id execution, Id destination, Id source, Id elementNumBytes, Id numElements, Id stride, Id event) {
    return begin(4434).id(resultType).result().id(execution).id(destination).id(source).id(elementNumBytes).id(numElements).id(stride).id(event).define();
  }

  /**
   * Adds {@code OpUntypedGroupAsyncCopyKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: an id
   * @param destination Destination: an id
   * @param source Source: an id
   * @param elementNumBytes Element Num Bytes: an id
   * @param numElements Num Elements: an id
   * @param stride Stride: an id
   * @param event Event: an id
   * @param destinationMemoryOperands Destination Memory Operands: the bits to set
   * @param parameters the operands that {@code destinationMemoryOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id untypedGroupAsyncCopyKHR(Id resultType, Id execution, Id destination, Id source, Id elementNumBytes, Id numElements, Id stride, Id event, Set<MemoryAccess> destinationMemoryOperands, Operand... parameters) {
    return begin(4434).id(resultType).result().id(execution).id(destination).id(source).id(elementNumBytes).id(numElements).id(stride).id(event).mask(20, destinationMemoryOperands, parameters).define();
  }

  /**
   * Adds {@code OpUntypedGroupAsyncCopyKHR}. Capability: UntypedPointersKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: an id
   * @param destination Destination: an id
   * @param source Source: an id
   * @param elementNumBytes Element Num Bytes: an id
   * @param numElements Num Elements: an id
   * @param stride Stride: an id
   * @param event Event: an id
   * @param destinationMemoryOperands Destination Memory Operands: the bits to set
   * @param destinationMemoryOperandsParameters the operands that {@code destinationMemoryOperands} calls for, lowest bit first
   * @param sourceMemoryOperands Source Memory Operands: the bits to set
   * @param parameters the operands that {@code sourceMemoryOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id untypedGroupAsyncCopyKHR(Id resultType, Id execution, Id destination, Id source, Id elementNumBytes, Id numElements, Id stride, Id event, Set<MemoryAccess> destinationMemoryOperands, List<? extends Operand> destinationMemoryOperandsParameters, Set<MemoryAccess> sourceMemoryOperands, Operand... parameters) {
    return begin(4434).id(resultType).result().id(execution).id(destination).id(source).id(elementNumBytes).id(numElements).id(stride).id(event).mask(20, destinationMemoryOperands, destinationMemoryOperandsParameters).mask(20, sourceMemoryOperands, parameters).define();
  }

  /**
   * Adds {@code OpTraceRayKHR}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing.
   *
   * @param accel Accel: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param payload Payload: an id
   */
  public final void traceRayKHR(Id accel, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id payload) {
    begin(4445).id(accel).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(payload).end();
  }

  /**
   * Adds {@code OpExecuteCallableKHR}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing.
   *
   * @param sbtIndex SBT Index: an id
   * @param callableData Callable Data: an id
   */
  public final void executeCallableKHR(Id sbtIndex, Id callableData) {
    begin(4446).id(sbtIndex).id(callableData).end();
  }

  /**
   * Adds {@code OpConvertUToAccelerationStructureKHR}. Capability: RayTracingKHR or RayQueryKHR. Extension: SPV_KHR_ray_tracing or SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param accel Accel: an id
   * @return the id of the result
   */
  public final Id convertUToAccelerationStructureKHR(Id resultType, Id accel) {
    return begin(4447).id(resultType).result().id(accel).define();
  }

  /**
   * Adds {@code OpIgnoreIntersectionKHR}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing.
   */
  public final void ignoreIntersectionKHR() {
    begin(4448).end();
  }

  /**
   * Adds {@code OpTerminateRayKHR}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing.
   */
  public final void terminateRayKHR() {
    begin(4449).end();
  }

  /**
   * Adds {@code OpSDot}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @return the id of the result
   */
  public final Id sDot(Id resultType, Id vector1, Id vector2) {
    return begin(4450).id(resultType).result().id(vector1).id(vector2).define();
  }

  /**
   * Adds {@code OpSDot}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param packedVectorFormat Packed Vector Format: a literal PackedVectorFormat
   * @return the id of the result
   */
  public final Id sDot(Id resultType, Id vector1, Id vector2, PackedVectorFormat packedVectorFormat) {
    return begin(4450).id(resultType).result().id(vector1).id(vector2).choice(packedVectorFormat).define();
  }

  /**
   * Adds {@code OpUDot}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @return the id of the result
   */
  public final Id uDot(Id resultType, Id vector1, Id vector2) {
    return begin(4451).id(resultType).result().id(vector1).id(vector2).define();
  }

  /**
   * Adds {@code OpUDot}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param packedVectorFormat Packed Vector Format: a literal PackedVectorFormat
   * @return the id of the result
   */
  public final Id uDot(Id resultType, Id vector1, Id vector2, PackedVectorFormat packedVectorFormat) {
    return begin(4451).id(resultType).result().id(vector1).id(vector2).choice(packedVectorFormat).define();
  }

  /**
   * Adds {@code OpSUDot}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @return the id of the result
   */
  public final Id suDot(Id resultType, Id vector1, Id vector2) {
    return begin(4452).id(resultType).result().id(vector1).id(vector2).define();
  }

  /**
   * Adds {@code OpSUDot}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param packedVectorFormat Packed Vector Format: a literal PackedVectorFormat
   * @return the id of the result
   */
  public final Id suDot(Id resultType, Id vector1, Id vector2, PackedVectorFormat packedVectorFormat) {
    return begin(4452).id(resultType).result().id(vector1).id(vector2).choice(packedVectorFormat).define();
  }

  /**
   * Adds {@code OpSDotAccSat}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @return the id of the result
   */
  public final Id sDotAccSat(Id resultType, Id vector1, Id vector2, Id accumulator) {
    return begin(4453).id(resultType).result().id(vector1).id(vector2).id(accumulator).define();
  }

  /**
   * Adds {@code OpSDotAccSat}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @param packedVectorFormat Packed Vector Format: a literal PackedVectorFormat
   * @return the id of the result
   */
  public final Id sDotAccSat(Id resultType, Id vector1, Id vector2, Id accumulator, PackedVectorFormat packedVectorFormat) {
    return begin(4453).id(resultType).result().id(vector1).id(vector2).id(accumulator).choice(packedVectorFormat).define();
  }

  /**
   * Adds {@code OpUDotAccSat}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @return the id of the result
   */
  public final Id uDotAccSat(Id resultType, Id vector1, Id vector2, Id accumulator) {
    return begin(4454).id(resultType).result().id(vector1).id(vector2).id(accumulator).define();
  }

  /**
   * Adds {@code OpUDotAccSat}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @param packedVectorFormat Packed Vector Format: a literal PackedVectorFormat
   * @return the id of the result
   */
  public final Id uDotAccSat(Id resultType, Id vector1, Id vector2, Id accumulator, PackedVectorFormat packedVectorFormat) {
    return begin(4454).id(resultType).result().id(vector1).id(vector2).id(accumulator).choice(packedVectorFormat).define();
  }

  /**
   * Adds {@code OpSUDotAccSat}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @return the id of the result
   */
  public final Id suDotAccSat(Id resultType, Id vector1, Id vector2, Id accumulator) {
    return begin(4455).id(resultType).result().id(vector1).id(vector2).id(accumulator).define();
  }

  /**
   * Adds {@code OpSUDotAccSat}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @param packedVectorFormat Packed Vector Format: a literal PackedVectorFormat
   * @return the id of the result
   */
  public final Id suDotAccSat(Id resultType, Id vector1, Id vector2, Id accumulator, PackedVectorFormat packedVectorFormat) {
    return begin(4455).id(resultType).result().id(vector1).id(vector2).id(accumulator).choice(packedVectorFormat).define();
  }

  /**
   * Adds {@code OpTypeCooperativeMatrixKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param componentType Component Type: an id
   * @param scope Scope: the id of a Scope constant
   * @param rows Rows: an id
   * @param columns Columns: an id
   * @param use Use: an id
   * @return the id of the result
   */
  public final Id typeCooperativeMatrixKHR(Id componentType, Id scope, Id rows, Id columns, Id use) {
    return begin(4456).result().id(componentType).id(scope).id(rows).id(columns).id(use).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixLoadKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memoryLayout MemoryLayout: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixLoadKHR(Id resultType, Id pointer, Id memoryLayout) {
    return begin(4457).id(resultType).result().id(pointer).id(memoryLayout).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixLoadKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memoryLayout MemoryLayout: an id
   * @param stride Stride: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixLoadKHR(Id resultType, Id pointer, Id memoryLayout, Id stride) {
    return begin(4457).id(resultType).result().id(pointer).id(memoryLayout).id(stride).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixLoadKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memoryLayout MemoryLayout: an id
   * @param stride Stride: an id
   * @param memoryOperand Memory Operand: the bits to set
   * @param parameters the operands that {@code memoryOperand} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id cooperativeMatrixLoadKHR(Id resultType, Id pointer, Id memoryLayout, Id stride, Set<MemoryAccess> memoryOperand, Operand... parameters) {
    return begin(4457).id(resultType).result().id(pointer).id(memoryLayout).id(stride).mask(20, memoryOperand, parameters).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixStoreKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param pointer Pointer: an id
   * @param object Object: an id
   * @param memoryLayout MemoryLayout: an id
   */
  public final void cooperativeMatrixStoreKHR(Id pointer, Id object, Id memoryLayout) {
    begin(4458).id(pointer).id(object).id(memoryLayout).end();
  }

  /**
   * Adds {@code OpCooperativeMatrixStoreKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param pointer Pointer: an id
   * @param object Object: an id
   * @param memoryLayout MemoryLayout: an id
   * @param stride Stride: an id
   */
  public final void cooperativeMatrixStoreKHR(Id pointer, Id object, Id memoryLayout, Id stride) {
    begin(4458).id(pointer).id(object).id(memoryLayout).id(stride).end();
  }

  /**
   * Adds {@code OpCooperativeMatrixStoreKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param pointer Pointer: an id
   * @param object Object: an id
   * @param memoryLayout MemoryLayout: an id
   * @param stride Stride: an id
   * @param memoryOperand Memory Operand: the bits to set
   * @param parameters the operands that {@code memoryOperand} calls for, lowest bit first
   */
  public final void cooperativeMatrixStoreKHR(Id pointer, Id object, Id memoryLayout, Id stride, Set<MemoryAccess> memoryOperand, Operand... parameters) {
    begin(4458).id(pointer).id(object).id(memoryLayout).id(stride).mask(20, memoryOperand, parameters).end();
  }

  /**
   * Adds {@code OpCooperativeMatrixMulAddKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param b B: an id
   * @param c C: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixMulAddKHR(Id resultType, Id a, Id b, Id c) {
    return begin(4459).id(resultType).result().id(a).id(b).id(c).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixMulAddKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param b B: an id
   * @param c C: an id
   * @param cooperativeMatrixOperands Cooperative Matrix Operands: the bits to set
   * @return the id of the result
   */
  public final Id cooperativeMatrixMulAddKHR(Id resultType, Id a, Id b, Id c, Set<CooperativeMatrixOperands> cooperativeMatrixOperands) {
    return begin(4459).id(resultType).result().id(a).id(b).id(c).mask(cooperativeMatrixOperands).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixLengthKHR}. Capability: CooperativeMatrixKHR.
   *
   * @param resultType the type of the result
   * @param type Type: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixLengthKHR(Id resultType, Id type) {
    return begin(4460).id(resultType).result().id(type).define();
  }

  /**
   * Adds {@code OpConstantCompositeReplicateEXT}. Capability: ReplicatedCompositesEXT.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id constantCompositeReplicateEXT(Id resultType, Id value) {
    return begin(4461).id(resultType).result().id(value).define();
  }

  /**
   * Adds {@code OpSpecConstantCompositeReplicateEXT}. Capability: ReplicatedCompositesEXT.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id specConstantCompositeReplicateEXT(Id resultType, Id value) {
    return begin(4462).id(resultType).result().id(value).define();
  }

  /**
   * Adds {@code OpCompositeConstructReplicateEXT}. Capability: ReplicatedCompositesEXT.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id compositeConstructReplicateEXT(Id resultType, Id value) {
    return begin(4463).id(resultType).result().id(value).define();
  }

  /**
   * Adds {@code OpTypeRayQueryKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @return the id of the result
   */
  public final Id typeRayQueryKHR() {
    return begin(4472).result().define();
  }

  /**
   * Adds {@code OpRayQueryInitializeKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param rayQuery RayQuery: an id
   * @param accel Accel: an id
   * @param rayFlags RayFlags: an id
   * @param cullMask CullMask: an id
   * @param rayOrigin RayOrigin: an id
   * @param rayTMin RayTMin: an id
   * @param rayDirection RayDirection: an id
   * @param rayTMax RayTMax: an id
   */
  public final void rayQueryInitializeKHR(Id rayQuery, Id accel, Id rayFlags, Id cullMask, Id rayOrigin, Id rayTMin, Id rayDirection, Id rayTMax) {
    begin(4473).id(rayQuery).id(accel).id(rayFlags).id(cullMask).id(rayOrigin).id(rayTMin).id(rayDirection).id(rayTMax).end();
  }

  /**
   * Adds {@code OpRayQueryTerminateKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param rayQuery RayQuery: an id
   */
  public final void rayQueryTerminateKHR(Id rayQuery) {
    begin(4474).id(rayQuery).end();
  }

  /**
   * Adds {@code OpRayQueryGenerateIntersectionKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param rayQuery RayQuery: an id
   * @param hitT HitT: an id
   */
  public final void rayQueryGenerateIntersectionKHR(Id rayQuery, Id hitT) {
    begin(4475).id(rayQuery).id(hitT).end();
  }

  /**
   * Adds {@code OpRayQueryConfirmIntersectionKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param rayQuery RayQuery: an id
   */
  public final void rayQueryConfirmIntersectionKHR(Id rayQuery) {
    begin(4476).id(rayQuery).end();
  }

  /**
   * Adds {@code OpRayQueryProceedKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @return the id of the result
   */
  public final Id rayQueryProceedKHR(Id resultType, Id rayQuery) {
    return begin(4477).id(resultType).result().id(rayQuery).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionTypeKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionTypeKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(4479).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpImageSampleWeightedQCOM}. Capability: TextureSampleWeightedQCOM.
   *
   * @param resultType the type of the result
   * @param texture Texture: an id
   * @param coordinates Coordinates: an id
   * @param weights Weights: an id
   * @return the id of the result
   */
  public final Id imageSampleWeightedQCOM(Id resultType, Id texture, Id coordinates, Id weights) {
    return begin(4480).id(resultType).result().id(texture).id(coordinates).id(weights).define();
  }

  /**
   * Adds {@code OpImageBoxFilterQCOM}. Capability: TextureBoxFilterQCOM.
   *
   * @param resultType the type of the result
   * @param texture Texture: an id
   * @param coordinates Coordinates: an id
   * @param boxSize Box Size: an id
   * @return the id of the result
   */
  public final Id imageBoxFilterQCOM(Id resultType, Id texture, Id coordinates, Id boxSize) {
    return begin(4481).id(resultType).result().id(texture).id(coordinates).id(boxSize).define();
  }

  /**
   * Adds {@code OpImageBlockMatchSSDQCOM}. Capability: TextureBlockMatchQCOM.
   *
   * @param resultType the type of the result
   * @param target Target: an id
   * @param targetCoordinates Target Coordinates: an id
   * @param reference Reference: an id
   * @param referenceCoordinates Reference Coordinates: an id
   * @param blockSize Block Size: an id
   * @return the id of the result
   */
  public final Id imageBlockMatchSSDQCOM(Id resultType, Id target, Id targetCoordinates, Id reference, Id referenceCoordinates, Id blockSize) {
    return begin(4482).id(resultType).result().id(target).id(targetCoordinates).id(reference).id(referenceCoordinates).id(blockSize).define();
  }

  /**
   * Adds {@code OpImageBlockMatchSADQCOM}. Capability: TextureBlockMatchQCOM.
   *
   * @param resultType the type of the result
   * @param target Target: an id
   * @param targetCoordinates Target Coordinates: an id
   * @param reference Reference: an id
   * @param referenceCoordinates Reference Coordinates: an id
   * @param blockSize Block Size: an id
   * @return the id of the result
   */
  public final Id imageBlockMatchSADQCOM(Id resultType, Id target, Id targetCoordinates, Id reference, Id referenceCoordinates, Id blockSize) {
    return begin(4483).id(resultType).result().id(target).id(targetCoordinates).id(reference).id(referenceCoordinates).id(blockSize).define();
  }

  /**
   * Adds {@code OpBitCastArrayQCOM}. Capability: CooperativeMatrixConversionQCOM.
   *
   * @param resultType the type of the result
   * @param sourceArray Source Array: an id
   * @return the id of the result
   */
  public final Id bitCastArrayQCOM(Id resultType, Id sourceArray) {
    return begin(4497).id(resultType).result().id(sourceArray).define();
  }

  /**
   * Adds {@code OpImageBlockMatchWindowSSDQCOM}. Capability: TextureBlockMatch2QCOM.
   *
   * @param resultType the type of the result
   * @param targetSampledImage Target Sampled Image: an id
   * @param targetCoordinates Target Coordinates: an id
   * @param referenceSampledImage Reference Sampled Image: an id
   * @param referenceCoordinates Reference Coordinates: an id
   * @param blockSize Block Size: an id
   * @return the id of the result
   */
  public final Id imageBlockMatchWindowSSDQCOM(Id resultType, Id targetSampledImage, Id targetCoordinates, Id referenceSampledImage, Id referenceCoordinates, Id blockSize) {
    return begin(4500).id(resultType).result().id(targetSampledImage).id(targetCoordinates).id(referenceSampledImage).id(referenceCoordinates).id(blockSize).define();
  }

  /**
   * Adds {@code OpImageBlockMatchWindowSADQCOM}. Capability: TextureBlockMatch2QCOM.
   *
   * @param resultType the type of the result
   * @param targetSampledImage Target Sampled Image: an id
   * @param targetCoordinates Target Coordinates: an id
   * @param referenceSampledImage Reference Sampled Image: an id
   * @param referenceCoordinates Reference Coordinates: an id
   * @param blockSize Block Size: an id
   * @return the id of the result
   */
  public final Id imageBlockMatchWindowSADQCOM(Id resultType, Id targetSampledImage, Id targetCoordinates, Id referenceSampledImage, Id referenceCoordinates, Id blockSize) {
    return begin(4501).id(resultType).result().id(targetSampledImage).id(targetCoordinates).id(referenceSampledImage).id(referenceCoordinates).id(blockSize).define();
  }

  /**
   * Adds {@code OpImageBlockMatchGatherSSDQCOM}. Capability: TextureBlockMatch2QCOM.
   *
   * @param resultType the type of the result
   * @param targetSampledImage Target Sampled Image: an id
   * @param targetCoordinates Target Coordinates: an id
   * @param referenceSampledImage Reference Sampled Image: an id
   * @param referenceCoordinates Reference Coordinates: an id
   * @param blockSize Block Size: an id
   * @return the id of the result
   */
  public final Id imageBlockMatchGatherSSDQCOM(Id resultType, Id targetSampledImage, Id targetCoordinates, Id referenceSampledImage, Id referenceCoordinates, Id blockSize) {
    return begin(4502).id(resultType).result().id(targetSampledImage).id(targetCoordinates).id(referenceSampledImage).id(referenceCoordinates).id(blockSize).define();
  }

  /**
   * Adds {@code OpImageBlockMatchGatherSADQCOM}. Capability: TextureBlockMatch2QCOM.
   *
   * @param resultType the type of the result
   * @param targetSampledImage Target Sampled Image: an id
   * @param targetCoordinates Target Coordinates: an id
   * @param referenceSampledImage Reference Sampled Image: an id
   * @param referenceCoordinates Reference Coordinates: an id
   * @param blockSize Block Size: an id
   * @return the id of the result
   */
  public final Id imageBlockMatchGatherSADQCOM(Id resultType, Id targetSampledImage, Id targetCoordinates, Id referenceSampledImage, Id referenceCoordinates, Id blockSize) {
    return begin(4503).id(resultType).result().id(targetSampledImage).id(targetCoordinates).id(referenceSampledImage).id(referenceCoordinates).id(blockSize).define();
  }

  /**
   * Adds {@code OpCompositeConstructCoopMatQCOM}. Capability: CooperativeMatrixConversionQCOM.
   *
   * @param resultType the type of the result
   * @param sourceArray Source Array: an id
   * @return the id of the result
   */
  public final Id compositeConstructCoopMatQCOM(Id resultType, Id sourceArray) {
    return begin(4540).id(resultType).result().id(sourceArray).define();
  }

  /**
   * Adds {@code OpCompositeExtractCoopMatQCOM}. Capability: CooperativeMatrixConversionQCOM.
   *
   * @param resultType the type of the result
   * @param sourceCooperativeMatrix Source Cooperative Matrix: an id
   * @return the id of the result
   */
  public final Id compositeExtractCoopMatQCOM(Id resultType, Id sourceCooperativeMatrix) {
    return begin(4541).id(resultType).result().id(sourceCooperativeMatrix).define();
  }

  /**
   * Adds {@code OpExtractSubArrayQCOM}. Capability: CooperativeMatrixConversionQCOM.
   *
   * @param resultType the type of the result
   * @param sourceArray Source Array: an id
   * @param index index: an id
   * @return the id of the result
   */
  public final Id extractSubArrayQCOM(Id resultType, Id sourceArray, Id index) {
    return begin(4542).id(resultType).result().id(sourceArray).id(index).define();
  }

  /**
   * Adds {@code OpGroupIAddNonUniformAMD}. Capability: Groups. Extension: SPV_AMD_shader_ballot.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupIAddNonUniformAMD(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(5000).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupFAddNonUniformAMD}. Capability: Groups. Extension: SPV_AMD_shader_ballot.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupFAddNonUniformAMD(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(5001).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupFMinNonUniformAMD}. Capability: Groups. Extension: SPV_AMD_shader_ballot.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupFMinNonUniformAMD(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(5002).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupUMinNonUniformAMD}. Capability: Groups. Extension: SPV_AMD_shader_ballot.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupUMinNonUniformAMD(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(5003).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupSMinNonUniformAMD}. Capability: Groups. Extension: SPV_AMD_shader_ballot.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupSMinNonUniformAMD(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(5004).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupFMaxNonUniformAMD}. Capability: Groups. Extension: SPV_AMD_shader_ballot.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupFMaxNonUniformAMD(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(5005).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupUMaxNonUniformAMD}. Capability: Groups. Extension: SPV_AMD_shader_ballot.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupUMaxNonUniformAMD(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(5006).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupSMaxNonUniformAMD}. Capability: Groups. Extension: SPV_AMD_shader_ballot.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupSMaxNonUniformAMD(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(5007).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpFragmentMaskFetchAMD}. Capability: FragmentMaskAMD. Extension: SPV_AMD_shader_fragment_mask.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id fragmentMaskFetchAMD(Id resultType, Id image, Id coordinate) {
    return begin(5011).id(resultType).result().id(image).id(coordinate).define();
  }

  /**
   * Adds {@code OpFragmentFetchAMD}. Capability: FragmentMaskAMD. Extension: SPV_AMD_shader_fragment_mask.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param fragmentIndex Fragment Index: an id
   * @return the id of the result
   */
  public final Id fragmentFetchAMD(Id resultType, Id image, Id coordinate, Id fragmentIndex) {
    return begin(5012).id(resultType).result().id(image).id(coordinate).id(fragmentIndex).define();
  }

  /**
   * Adds {@code OpReadClockKHR}. Capability: ShaderClockKHR.
   *
   * @param resultType the type of the result
   * @param scope Scope: the id of a Scope constant
   * @return the id of the result
   */
  public final Id readClockKHR(Id resultType, Id scope) {
    return begin(5056).id(resultType).result().id(scope).define();
  }

  /**
   * Adds {@code OpAllocateNodePayloadsAMDX}. Capability: ShaderEnqueueAMDX.
   *
   * @param resultType the type of the result
   * @param visibility Visibility: the id of a Scope constant
   * @param payloadCount Payload Count: an id
   * @param nodeIndex Node Index: an id
   * @return the id of the result
   */
  public final Id allocateNodePayloadsAMDX(Id resultType, Id visibility, Id payloadCount, Id nodeIndex) {
    return begin(5074).id(resultType).result().id(visibility).id(payloadCount).id(nodeIndex).define();
  }

  /**
   * Adds {@code OpEnqueueNodePayloadsAMDX}. Capability: ShaderEnqueueAMDX.
   *
   * @param payloadArray Payload Array: an id
   */
  public final void enqueueNodePayloadsAMDX(Id payloadArray) {
    begin(5075).id(payloadArray).end();
  }

  /**
   * Adds {@code OpTypeNodePayloadArrayAMDX}. Capability: ShaderEnqueueAMDX.
   *
   * @param payloadType Payload Type: an id
   * @return the id of the result
   */
  public final Id typeNodePayloadArrayAMDX(Id payloadType) {
    return begin(5076).result().id(payloadType).define();
  }

  /**
   * Adds {@code OpFinishWritingNodePayloadAMDX}. Capability: ShaderEnqueueAMDX.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id finishWritingNodePayloadAMDX(Id resultType, Id payload) {
    return begin(5078).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpNodePayloadArrayLengthAMDX}. Capability: ShaderEnqueueAMDX.
   *
   * @param resultType the type of the result
   * @param payloadArray Payload Array: an id
   * @return the id of the result
   */
  public final Id nodePayloadArrayLengthAMDX(Id resultType, Id payloadArray) {
    return begin(5090).id(resultType).result().id(payloadArray).define();
  }

  /**
   * Adds {@code OpIsNodePayloadValidAMDX}. Capability: ShaderEnqueueAMDX.
   *
   * @param resultType the type of the result
   * @param payloadType Payload Type: an id
   * @param nodeIndex Node Index: an id
   * @return the id of the result
   */
  public final Id isNodePayloadValidAMDX(Id resultType, Id payloadType, Id nodeIndex) {
    return begin(5101).id(resultType).result().id(payloadType).id(nodeIndex).define();
  }

  /**
   * Adds {@code OpConstantStringAMDX}. Capability: ShaderEnqueueAMDX.
   *
   * @param literalString Literal String: a literal string
   * @return the id of the result
   */
  public final Id constantStringAMDX(String literalString) {
    return begin(5103).result().string(literalString).define();
  }

  /**
   * Adds {@code OpSpecConstantStringAMDX}. Capability: ShaderEnqueueAMDX.
   *
   * @param literalString Literal String: a literal string
   * @return the id of the result
   */
  public final Id specConstantStringAMDX(String literalString) {
    return begin(5104).result().string(literalString).define();
  }

  /**
   * Adds {@code OpGroupNonUniformQuadAllKHR}. Capability: QuadControlKHR.
   *
   * @param resultType the type of the result
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id groupNonUniformQuadAllKHR(Id resultType, Id predicate) {
    return begin(5110).id(resultType).result().id(predicate).define();
  }

  /**
   * Adds {@code OpGroupNonUniformQuadAnyKHR}. Capability: QuadControlKHR.
   *
   * @param resultType the type of the result
   * @param predicate Predicate: an id
   * @return the id of the result
   */
  public final Id groupNonUniformQuadAnyKHR(Id resultType, Id predicate) {
    return begin(5111).id(resultType).result().id(predicate).define();
  }

  /**
   * Adds {@code OpTypeBufferEXT}. Capability: DescriptorHeapEXT.
   *
   * @param storageClass a literal StorageClass
   * @return the id of the result
   */
  public final Id typeBufferEXT(StorageClass storageClass) {
    return begin(5115).result().choice(storageClass).define();
  }

  /**
   * Adds {@code OpBufferPointerEXT}. Capability: DescriptorHeapEXT.
   *
   * @param resultType the type of the result
   * @param buffer Buffer: an id
   * @return the id of the result
   */
  public final Id bufferPointerEXT(Id resultType, Id buffer) {
    return begin(5119).id(resultType).result().id(buffer).define();
  }

  /**
   * Adds {@code OpAbortKHR}. Capability: AbortKHR.
   *
   * @param messageType Message Type: an id
   * @param message Message: an id
   */
  public final void abortKHR(Id messageType, Id message) {
    begin(5121).id(messageType).id(message).end();
  }

  /**
   * Adds {@code OpUntypedImageTexelPointerEXT}. Capability: DescriptorHeapEXT.
   *
   * @param resultType the type of the result
   * @param imageType ImageType: an id
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param sample Sample: an id
   * @return the id of the result
   */
  public final Id untypedImageTexelPointerEXT(Id resultType, Id imageType, Id image, Id coordinate, Id sample) {
    return begin(5126).id(resultType).result().id(imageType).id(image).id(coordinate).id(sample).define();
  }

  /**
   * Adds {@code OpMemberDecorateIdEXT}. Capability: DescriptorHeapEXT.
   *
   * @param structureType Structure Type: an id
   * @param member Member: a literal, not an id
   * @param decoration a literal Decoration
   * @param parameters the operands that {@code decoration} calls for
   */
  public final void memberDecorateIdEXT(Id structureType, int member, Decoration decoration, Operand... parameters) {
    begin(5127).id(structureType).word(member).choice(46, decoration, parameters).end();
  }

  /**
   * Adds {@code OpConstantSizeOfEXT}. Capability: DescriptorHeapEXT.
   *
   * @param resultType the type of the result
   * @param type Type: an id
   * @return the id of the result
   */
  public final Id constantSizeOfEXT(Id resultType, Id type) {
    return begin(5129).id(resultType).result().id(type).define();
  }

  /**
   * Adds {@code OpConstantDataKHR}. Capability: ConstantDataKHR.
   *
   * @param resultType the type of the result
   * @param data Data: literals, not ids
   * @return the id of the result
   */
  public final Id constantDataKHR(Id resultType, int... data) {
    return begin(5147).id(resultType).result().words(data).define();
  }

  /**
   * Adds {@code OpSpecConstantDataKHR}. Capability: ConstantDataKHR.
   *
   * @param resultType the type of the result
   * @param data Data: literals, not ids
   * @return the id of the result
   */
  public final Id specConstantDataKHR(Id resultType, int... data) {
    return begin(5148).id(resultType).result().words(data).define();
  }

  /**
   * Adds {@code OpPoisonKHR}. Capability: PoisonFreezeKHR.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id poisonKHR(Id resultType) {
    return begin(5158).id(resultType).result().define();
  }

  /**
   * Adds {@code OpFreezeKHR}. Capability: PoisonFreezeKHR.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id freezeKHR(Id resultType, Id value) {
    return begin(5159).id(resultType).result().id(value).define();
  }

  /**
   * Adds {@code OpHitObjectRecordHitMotionNV}. Capability: ShaderInvocationReorderNV or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param instanceId InstanceId: an id
   * @param primitiveId PrimitiveId: an id
   * @param geometryIndex GeometryIndex: an id
   * @param hitKind Hit Kind: an id
   * @param sbtRecordOffset SBT Record Offset: an id
   * @param sbtRecordStride SBT Record Stride: an id
   * @param origin Origin: an id
   * @param tMin TMin: an id
   * @param direction Direction: an id
   * @param tMax TMax: an id
   * @param currentTime Current Time: an id
   * @param hitObjectAttributes HitObject Attributes: an id
   */
  public final void hitObjectRecordHitMotionNV(Id hitObject, Id accelerationStructure, Id instanceId, Id primitiveId, Id geometryIndex, Id hitKind, Id sbtRecordOffset, Id sbtRecordStride, Id origin, Id tMin, Id direction, Id tMax, Id currentTime, Id hitObjectAttributes) {
    begin(5249).id(hitObject).id(accelerationStructure).id(instanceId).id(primitiveId).id(geometryIndex).id(hitKind).id(sbtRecordOffset).id(sbtRecordStride).id(origin).id(tMin).id(direction).id(tMax).id(currentTime).id(hitObjectAttributes).end();
  }

  /**
   * Adds {@code OpHitObjectRecordHitWithIndexMotionNV}. Capability: ShaderInvocationReorderNV or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param instanceId InstanceId: an id
   * @param primitiveId PrimitiveId: an id
   * @param geometryIndex GeometryIndex: an id
   * @param hitKind Hit Kind: an id
   * @param sbtRecordIndex SBT Record Index: an id
   * @param origin Origin: an id
   * @param tMin TMin: an id
   * @param direction Direction: an id
   * @param tMax TMax: an id
   * @param currentTime Current Time: an id
   * @param hitObjectAttributes HitObject Attributes: an id
   */
  public final void hitObjectRecordHitWithIndexMotionNV(Id hitObject, Id accelerationStructure, Id instanceId, Id primitiveId, Id geometryIndex, Id hitKind, Id sbtRecordIndex, Id origin, Id tMin, Id direction, Id tMax, Id currentTime, Id hitObjectAttributes) {
    begin(5250).id(hitObject).id(accelerationStructure).id(instanceId).id(primitiveId).id(geometryIndex).id(hitKind).id(sbtRecordIndex).id(origin).id(tMin).id(direction).id(tMax).id(currentTime).id(hitObjectAttributes).end();
  }

  /**
   * Adds {@code OpHitObjectRecordMissMotionNV}. Capability: ShaderInvocationReorderNV or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param sbtIndex SBT Index: an id
   * @param origin Origin: an id
   * @param tMin TMin: an id
   * @param direction Direction: an id
   * @param tMax TMax: an id
   * @param currentTime Current Time: an id
   */
  public final void hitObjectRecordMissMotionNV(Id hitObject, Id sbtIndex, Id origin, Id tMin, Id direction, Id tMax, Id currentTime) {
    begin(5251).id(hitObject).id(sbtIndex).id(origin).id(tMin).id(direction).id(tMax).id(currentTime).end();
  }

  /**
   * Adds {@code OpHitObjectGetWorldToObjectNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetWorldToObjectNV(Id resultType, Id hitObject) {
    return begin(5252).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetObjectToWorldNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetObjectToWorldNV(Id resultType, Id hitObject) {
    return begin(5253).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetObjectRayDirectionNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetObjectRayDirectionNV(Id resultType, Id hitObject) {
    return begin(5254).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetObjectRayOriginNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetObjectRayOriginNV(Id resultType, Id hitObject) {
    return begin(5255).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectTraceRayMotionNV}. Capability: ShaderInvocationReorderNV or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags RayFlags: an id
   * @param cullmask Cullmask: an id
   * @param sbtRecordOffset SBT Record Offset: an id
   * @param sbtRecordStride SBT Record Stride: an id
   * @param missIndex Miss Index: an id
   * @param origin Origin: an id
   * @param tMin TMin: an id
   * @param direction Direction: an id
   * @param tMax TMax: an id
   * @param time Time: an id
   * @param payload Payload: an id
   */
  public final void hitObjectTraceRayMotionNV(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullmask, Id sbtRecordOffset, Id sbtRecordStride, Id missIndex, Id origin, Id tMin, Id direction, Id tMax, Id time, Id payload) {
    begin(5256).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullmask).id(sbtRecordOffset).id(sbtRecordStride).id(missIndex).id(origin).id(tMin).id(direction).id(tMax).id(time).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectGetShaderRecordBufferHandleNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetShaderRecordBufferHandleNV(Id resultType, Id hitObject) {
    return begin(5257).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetShaderBindingTableRecordIndexNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetShaderBindingTableRecordIndexNV(Id resultType, Id hitObject) {
    return begin(5258).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectRecordEmptyNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   */
  public final void hitObjectRecordEmptyNV(Id hitObject) {
    begin(5259).id(hitObject).end();
  }

  /**
   * Adds {@code OpHitObjectTraceRayNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags RayFlags: an id
   * @param cullmask Cullmask: an id
   * @param sbtRecordOffset SBT Record Offset: an id
   * @param sbtRecordStride SBT Record Stride: an id
   * @param missIndex Miss Index: an id
   * @param origin Origin: an id
   * @param tMin TMin: an id
   * @param direction Direction: an id
   * @param tMax TMax: an id
   * @param payload Payload: an id
   */
  public final void hitObjectTraceRayNV(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullmask, Id sbtRecordOffset, Id sbtRecordStride, Id missIndex, Id origin, Id tMin, Id direction, Id tMax, Id payload) {
    begin(5260).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullmask).id(sbtRecordOffset).id(sbtRecordStride).id(missIndex).id(origin).id(tMin).id(direction).id(tMax).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectRecordHitNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param instanceId InstanceId: an id
   * @param primitiveId PrimitiveId: an id
   * @param geometryIndex GeometryIndex: an id
   * @param hitKind Hit Kind: an id
   * @param sbtRecordOffset SBT Record Offset: an id
   * @param sbtRecordStride SBT Record Stride: an id
   * @param origin Origin: an id
   * @param tMin TMin: an id
   * @param direction Direction: an id
   * @param tMax TMax: an id
   * @param hitObjectAttributes HitObject Attributes: an id
   */
  public final void hitObjectRecordHitNV(Id hitObject, Id accelerationStructure, Id instanceId, Id primitiveId, Id geometryIndex, Id hitKind, Id sbtRecordOffset, Id sbtRecordStride, Id origin, Id tMin, Id direction, Id tMax, Id hitObjectAttributes) {
    begin(5261).id(hitObject).id(accelerationStructure).id(instanceId).id(primitiveId).id(geometryIndex).id(hitKind).id(sbtRecordOffset).id(sbtRecordStride).id(origin).id(tMin).id(direction).id(tMax).id(hitObjectAttributes).end();
  }

  /**
   * Adds {@code OpHitObjectRecordHitWithIndexNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param instanceId InstanceId: an id
   * @param primitiveId PrimitiveId: an id
   * @param geometryIndex GeometryIndex: an id
   * @param hitKind Hit Kind: an id
   * @param sbtRecordIndex SBT Record Index: an id
   * @param origin Origin: an id
   * @param tMin TMin: an id
   * @param direction Direction: an id
   * @param tMax TMax: an id
   * @param hitObjectAttributes HitObject Attributes: an id
   */
  public final void hitObjectRecordHitWithIndexNV(Id hitObject, Id accelerationStructure, Id instanceId, Id primitiveId, Id geometryIndex, Id hitKind, Id sbtRecordIndex, Id origin, Id tMin, Id direction, Id tMax, Id hitObjectAttributes) {
    begin(5262).id(hitObject).id(accelerationStructure).id(instanceId).id(primitiveId).id(geometryIndex).id(hitKind).id(sbtRecordIndex).id(origin).id(tMin).id(direction).id(tMax).id(hitObjectAttributes).end();
  }

  /**
   * Adds {@code OpHitObjectRecordMissNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   * @param sbtIndex SBT Index: an id
   * @param origin Origin: an id
   * @param tMin TMin: an id
   * @param direction Direction: an id
   * @param tMax TMax: an id
   */
  public final void hitObjectRecordMissNV(Id hitObject, Id sbtIndex, Id origin, Id tMin, Id direction, Id tMax) {
    begin(5263).id(hitObject).id(sbtIndex).id(origin).id(tMin).id(direction).id(tMax).end();
  }

  /**
   * Adds {@code OpHitObjectExecuteShaderNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   * @param payload Payload: an id
   */
  public final void hitObjectExecuteShaderNV(Id hitObject, Id payload) {
    begin(5264).id(hitObject).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectGetCurrentTimeNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetCurrentTimeNV(Id resultType, Id hitObject) {
    return begin(5265).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetAttributesNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   * @param hitObjectAttribute Hit Object Attribute: an id
   */
  public final void hitObjectGetAttributesNV(Id hitObject, Id hitObjectAttribute) {
    begin(5266).id(hitObject).id(hitObjectAttribute).end();
  }

  /**
   * Adds {@code OpHitObjectGetHitKindNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetHitKindNV(Id resultType, Id hitObject) {
    return begin(5267).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetPrimitiveIndexNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetPrimitiveIndexNV(Id resultType, Id hitObject) {
    return begin(5268).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetGeometryIndexNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetGeometryIndexNV(Id resultType, Id hitObject) {
    return begin(5269).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetInstanceIdNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetInstanceIdNV(Id resultType, Id hitObject) {
    return begin(5270).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetInstanceCustomIndexNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetInstanceCustomIndexNV(Id resultType, Id hitObject) {
    return begin(5271).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetWorldRayDirectionNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetWorldRayDirectionNV(Id resultType, Id hitObject) {
    return begin(5272).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetWorldRayOriginNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetWorldRayOriginNV(Id resultType, Id hitObject) {
    return begin(5273).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetRayTMaxNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetRayTMaxNV(Id resultType, Id hitObject) {
    return begin(5274).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetRayTMinNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetRayTMinNV(Id resultType, Id hitObject) {
    return begin(5275).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectIsEmptyNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectIsEmptyNV(Id resultType, Id hitObject) {
    return begin(5276).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectIsHitNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectIsHitNV(Id resultType, Id hitObject) {
    return begin(5277).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectIsMissNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectIsMissNV(Id resultType, Id hitObject) {
    return begin(5278).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpReorderThreadWithHitObjectNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   */
  public final void reorderThreadWithHitObjectNV(Id hitObject) {
    begin(5279).id(hitObject).end();
  }

  /**
   * Adds {@code OpReorderThreadWithHitObjectNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   * @param hint Hint: an id
   */
  public final void reorderThreadWithHitObjectNV(Id hitObject, Id hint) {
    begin(5279).id(hitObject).id(hint).end();
  }

  /**
   * Adds {@code OpReorderThreadWithHitObjectNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hitObject Hit Object: an id
   * @param hint Hint: an id
   * @param bits Bits: an id
   */
  public final void reorderThreadWithHitObjectNV(Id hitObject, Id hint, Id bits) {
    begin(5279).id(hitObject).id(hint).id(bits).end();
  }

  /**
   * Adds {@code OpReorderThreadWithHintNV}. Capability: ShaderInvocationReorderNV.
   *
   * @param hint Hint: an id
   * @param bits Bits: an id
   */
  public final void reorderThreadWithHintNV(Id hint, Id bits) {
    begin(5280).id(hint).id(bits).end();
  }

  /**
   * Adds {@code OpTypeHitObjectNV}. Capability: ShaderInvocationReorderNV.
   *
   * @return the id of the result
   */
  public final Id typeHitObjectNV() {
    return begin(5281).result().define();
  }

  /**
   * Adds {@code OpImageSampleFootprintNV}. Capability: ImageFootprintNV. Extension: SPV_NV_shader_image_footprint.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param granularity Granularity: an id
   * @param coarse Coarse: an id
   * @return the id of the result
   */
  public final Id imageSampleFootprintNV(Id resultType, Id sampledImage, Id coordinate, Id granularity, Id coarse) {
    return begin(5283).id(resultType).result().id(sampledImage).id(coordinate).id(granularity).id(coarse).define();
  }

  /**
   * Adds {@code OpImageSampleFootprintNV}. Capability: ImageFootprintNV. Extension: SPV_NV_shader_image_footprint.
   *
   * @param resultType the type of the result
   * @param sampledImage Sampled Image: an id
   * @param coordinate Coordinate: an id
   * @param granularity Granularity: an id
   * @param coarse Coarse: an id
   * @param imageOperands the bits to set
   * @param parameters the operands that {@code imageOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id imageSampleFootprintNV(Id resultType, Id sampledImage, Id coordinate, Id granularity, Id coarse, Set<ImageOperands> imageOperands, Operand... parameters) {
    return begin(5283).id(resultType).result().id(sampledImage).id(coordinate).id(granularity).id(coarse).mask(14, imageOperands, parameters).define();
  }

  /**
   * Adds {@code OpTypeVectorIdEXT}. Capability: CooperativeVectorNV or LongVectorEXT.
   *
   * @param componentType Component Type: an id
   * @param componentCount Component Count: an id
   * @return the id of the result
   */
  public final Id typeVectorIdEXT(Id componentType, Id componentCount) {
    return begin(5288).result().id(componentType).id(componentCount).define();
  }

  /**
   * Adds {@code OpCooperativeVectorMatrixMulNV}. Capability: CooperativeVectorNV.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param inputInterpretation InputInterpretation: an id
   * @param matrix Matrix: an id
   * @param matrixOffset MatrixOffset: an id
   * @param matrixInterpretation MatrixInterpretation: an id
   * @param m M: an id
   * @param k K: an id
   * @param memoryLayout MemoryLayout: an id
   * @param transpose Transpose: an id
   * @return the id of the result
   */
  public final Id cooperativeVectorMatrixMulNV(Id resultType, Id input, Id inputInterpretation, Id matrix, Id matrixOffset, Id matrixInterpretation, Id m, Id k, Id memoryLayout, Id transpose) {
    return begin(5289).id(resultType).result().id(input).id(inputInterpretation).id(matrix).id(matrixOffset).id(matrixInterpretation).id(m).id(k).id(memoryLayout).id(transpose).define();
  }

  /**
   * Adds {@code OpCooperativeVectorMatrixMulNV}. Capability: CooperativeVectorNV.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param inputInterpretation InputInterpretation: an id
   * @param matrix Matrix: an id
   * @param matrixOffset MatrixOffset: an id
   * @param matrixInterpretation MatrixInterpretation: an id
   * @param m M: an id
   * @param k K: an id
   * @param memoryLayout MemoryLayout: an id
   * @param transpose Transpose: an id
   * @param matrixStride MatrixStride: an id
   * @return the id of the result
   */
  public final Id cooperativeVectorMatrixMulNV(Id resultType, Id input, Id inputInterpretation, Id matrix, Id matrixOffset, Id matrixInterpretation, Id m, Id k, Id memoryLayout, Id transpose, Id matrixStride) {
    return begin(5289).id(resultType).result().id(input).id(inputInterpretation).id(matrix).id(matrixOffset).id(matrixInterpretation).id(m).id(k).id(memoryLayout).id(transpose).id(matrixStride).define();
  }

  /**
   * Adds {@code OpCooperativeVectorMatrixMulNV}. Capability: CooperativeVectorNV.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param inputInterpretation InputInterpretation: an id
   * @param matrix Matrix: an id
   * @param matrixOffset MatrixOffset: an id
   * @param matrixInterpretation MatrixInterpretation: an id
   * @param m M: an id
   * @param k K: an id
   * @param memoryLayout MemoryLayout: an id
   * @param transpose Transpose: an id
   * @param matrixStride MatrixStride: an id
   * @param cooperativeMatrixOperands the bits to set
   * @return the id of the result
   */
  public final Id cooperativeVectorMatrixMulNV(Id resultType, Id input, Id inputInterpretation, Id matrix, Id matrixOffset, Id matrixInterpretation, Id m, Id k, Id memoryLayout, Id transpose, Id matrixStride, Set<CooperativeMatrixOperands> cooperativeMatrixOperands) {
    return begin(5289).id(resultType).result().id(input).id(inputInterpretation).id(matrix).id(matrixOffset).id(matrixInterpretation).id(m).id(k).id(memoryLayout).id(transpose).id(matrixStride).mask(cooperativeMatrixOperands).define();
  }

  /**
   * Adds {@code OpCooperativeVectorOuterProductAccumulateNV}. Capability: CooperativeVectorTrainingNV.
   *
   * @param pointer Pointer: an id
   * @param offset Offset: an id
   * @param a A: an id
   * @param b B: an id
   * @param memoryLayout MemoryLayout: an id
   * @param matrixInterpretation MatrixInterpretation: an id
   */
  public final void cooperativeVectorOuterProductAccumulateNV(Id pointer, Id offset, Id a, Id b, Id memoryLayout, Id matrixInterpretation) {
    begin(5290).id(pointer).id(offset).id(a).id(b).id(memoryLayout).id(matrixInterpretation).end();
  }

  /**
   * Adds {@code OpCooperativeVectorOuterProductAccumulateNV}. Capability: CooperativeVectorTrainingNV.
   *
   * @param pointer Pointer: an id
   * @param offset Offset: an id
   * @param a A: an id
   * @param b B: an id
   * @param memoryLayout MemoryLayout: an id
   * @param matrixInterpretation MatrixInterpretation: an id
   * @param matrixStride MatrixStride: an id
   */
  public final void cooperativeVectorOuterProductAccumulateNV(Id pointer, Id offset, Id a, Id b, Id memoryLayout, Id matrixInterpretation, Id matrixStride) {
    begin(5290).id(pointer).id(offset).id(a).id(b).id(memoryLayout).id(matrixInterpretation).id(matrixStride).end();
  }

  /**
   * Adds {@code OpCooperativeVectorReduceSumAccumulateNV}. Capability: CooperativeVectorTrainingNV.
   *
   * @param pointer Pointer: an id
   * @param offset Offset: an id
   * @param v V: an id
   */
  public final void cooperativeVectorReduceSumAccumulateNV(Id pointer, Id offset, Id v) {
    begin(5291).id(pointer).id(offset).id(v).end();
  }

  /**
   * Adds {@code OpCooperativeVectorMatrixMulAddNV}. Capability: CooperativeVectorNV.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param inputInterpretation InputInterpretation: an id
   * @param matrix Matrix: an id
   * @param matrixOffset MatrixOffset: an id
   * @param matrixInterpretation MatrixInterpretation: an id
   * @param bias Bias: an id
   * @param biasOffset BiasOffset: an id
   * @param biasInterpretation BiasInterpretation: an id
   * @param m M: an id
   * @param k K: an id
   * @param memoryLayout MemoryLayout: an id
   * @param transpose Transpose: an id
   * @return the id of the result
   */
  public final Id cooperativeVectorMatrixMulAddNV(Id resultType, Id input, Id inputInterpretation, Id matrix, Id matrixOffset, Id matrixInterpretation, Id bias, Id biasOffset, Id biasInterpretation, Id m, Id k, Id memoryLayout, Id transpose) {
    return begin(5292).id(resultType).result().id(input).id(inputInterpretation).id(matrix).id(matrixOffset).id(matrixInterpretation).id(bias).id(biasOffset).id(biasInterpretation).id(m).id(k).id(memoryLayout).id(transpose).define();
  }

  /**
   * Adds {@code OpCooperativeVectorMatrixMulAddNV}. Capability: CooperativeVectorNV.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param inputInterpretation InputInterpretation: an id
   * @param matrix Matrix: an id
   * @param matrixOffset MatrixOffset: an id
   * @param matrixInterpretation MatrixInterpretation: an id
   * @param bias Bias: an id
   * @param biasOffset BiasOffset: an id
   * @param biasInterpretation BiasInterpretation: an id
   * @param m M: an id
   * @param k K: an id
   * @param memoryLayout MemoryLayout: an id
   * @param transpose Transpose: an id
   * @param matrixStride MatrixStride: an id
   * @return the id of the result
   */
  public final Id cooperativeVectorMatrixMulAddNV(Id resultType, Id input, Id inputInterpretation, Id matrix, Id matrixOffset, Id matrixInterpretation, Id bias, Id biasOffset, Id biasInterpretation, Id m, Id k, Id memoryLayout, Id transpose, Id matrixStride) {
    return begin(5292).id(resultType).result().id(input).id(inputInterpretation).id(matrix).id(matrixOffset).id(matrixInterpretation).id(bias).id(biasOffset).id(biasInterpretation).id(m).id(k).id(memoryLayout).id(transpose).id(matrixStride).define();
  }

  /**
   * Adds {@code OpCooperativeVectorMatrixMulAddNV}. Capability: CooperativeVectorNV.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param inputInterpretation InputInterpretation: an id
   * @param matrix Matrix: an id
   * @param matrixOffset MatrixOffset: an id
   * @param matrixInterpretation MatrixInterpretation: an id
   * @param bias Bias: an id
   * @param biasOffset BiasOffset: an id
   * @param biasInterpretation BiasInterpretation: an id
   * @param m M: an id
   * @param k K: an id
   * @param memoryLayout MemoryLayout: an id
   * @param transpose Transpose: an id
   * @param matrixStride MatrixStride: an id
   * @param cooperativeMatrixOperands the bits to set
   * @return the id of the result
   */
  public final Id cooperativeVectorMatrixMulAddNV(Id resultType, Id input, Id inputInterpretation, Id matrix, Id matrixOffset, Id matrixInterpretation, Id bias, Id biasOffset, Id biasInterpretation, Id m, Id k, Id memoryLayout, Id transpose, Id matrixStride, Set<CooperativeMatrixOperands> cooperativeMatrixOperands) {
    return begin(5292).id(resultType).result().id(input).id(inputInterpretation).id(matrix).id(matrixOffset).id(matrixInterpretation).id(bias).id(biasOffset).id(biasInterpretation).id(m).id(k).id(memoryLayout).id(transpose).id(matrixStride).mask(cooperativeMatrixOperands).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixConvertNV}. Capability: CooperativeMatrixConversionsNV.
   *
   * @param resultType the type of the result
   * @param matrix Matrix: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixConvertNV(Id resultType, Id matrix) {
    return begin(5293).id(resultType).result().id(matrix).define();
  }

  /**
   * Adds {@code OpEmitMeshTasksEXT}. Capability: MeshShadingEXT.
   *
   * @param groupCountX Group Count X: an id
   * @param groupCountY Group Count Y: an id
   * @param groupCountZ Group Count Z: an id
   */
  public final void emitMeshTasksEXT(Id groupCountX, Id groupCountY, Id groupCountZ) {
    begin(5294).id(groupCountX).id(groupCountY).id(groupCountZ).end();
  }

  /**
   * Adds {@code OpEmitMeshTasksEXT}. Capability: MeshShadingEXT.
   *
   * @param groupCountX Group Count X: an id
   * @param groupCountY Group Count Y: an id
   * @param groupCountZ Group Count Z: an id
   * @param payload Payload: an id
   */
  public final void emitMeshTasksEXT(Id groupCountX, Id groupCountY, Id groupCountZ, Id payload) {
    begin(5294).id(groupCountX).id(groupCountY).id(groupCountZ).id(payload).end();
  }

  /**
   * Adds {@code OpSetMeshOutputsEXT}. Capability: MeshShadingEXT.
   *
   * @param vertexCount Vertex Count: an id
   * @param primitiveCount Primitive Count: an id
   */
  public final void setMeshOutputsEXT(Id vertexCount, Id primitiveCount) {
    begin(5295).id(vertexCount).id(primitiveCount).end();
  }

  /**
   * Adds {@code OpGroupNonUniformPartitionEXT}. Capability: GroupNonUniformPartitionedEXT.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id groupNonUniformPartitionEXT(Id resultType, Id value) {
    return begin(5296).id(resultType).result().id(value).define();
  }

  /**
   * Adds {@code OpWritePackedPrimitiveIndices4x8NV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader.
   *
   * @param indexOffset Index Offset: an id
   * @param packedIndices Packed Indices: an id
   */
  public final void writePackedPrimitiveIndices4x8NV(Id indexOffset, Id packedIndices) {
    begin(5299).id(indexOffset).id(packedIndices).end();
  }

  /**
   * Adds {@code OpFetchMicroTriangleVertexPositionNV}. Capability: DisplacementMicromapNV.
   *
   * @param resultType the type of the result
   * @param accel Accel: an id
   * @param instanceId Instance Id: an id
   * @param geometryIndex Geometry Index: an id
   * @param primitiveIndex Primitive Index: an id
   * @param barycentric Barycentric: an id
   * @return the id of the result
   */
  public final Id fetchMicroTriangleVertexPositionNV(Id resultType, Id accel, Id instanceId, Id geometryIndex, Id primitiveIndex, Id barycentric) {
    return begin(5300).id(resultType).result().id(accel).id(instanceId).id(geometryIndex).id(primitiveIndex).id(barycentric).define();
  }

  /**
   * Adds {@code OpFetchMicroTriangleVertexBarycentricNV}. Capability: DisplacementMicromapNV.
   *
   * @param resultType the type of the result
   * @param accel Accel: an id
   * @param instanceId Instance Id: an id
   * @param geometryIndex Geometry Index: an id
   * @param primitiveIndex Primitive Index: an id
   * @param barycentric Barycentric: an id
   * @return the id of the result
   */
  public final Id fetchMicroTriangleVertexBarycentricNV(Id resultType, Id accel, Id instanceId, Id geometryIndex, Id primitiveIndex, Id barycentric) {
    return begin(5301).id(resultType).result().id(accel).id(instanceId).id(geometryIndex).id(primitiveIndex).id(barycentric).define();
  }

  /**
   * Adds {@code OpCooperativeVectorLoadNV}. Capability: CooperativeVectorNV.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param offset Offset: an id
   * @return the id of the result
   */
  public final Id cooperativeVectorLoadNV(Id resultType, Id pointer, Id offset) {
    return begin(5302).id(resultType).result().id(pointer).id(offset).define();
  }

  /**
   * Adds {@code OpCooperativeVectorLoadNV}. Capability: CooperativeVectorNV.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param offset Offset: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id cooperativeVectorLoadNV(Id resultType, Id pointer, Id offset, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    return begin(5302).id(resultType).result().id(pointer).id(offset).mask(20, memoryAccess, parameters).define();
  }

  /**
   * Adds {@code OpCooperativeVectorStoreNV}. Capability: CooperativeVectorNV.
   *
   * @param pointer Pointer: an id
   * @param offset Offset: an id
   * @param object Object: an id
   */
  public final void cooperativeVectorStoreNV(Id pointer, Id offset, Id object) {
    begin(5303).id(pointer).id(offset).id(object).end();
  }

  /**
   * Adds {@code OpCooperativeVectorStoreNV}. Capability: CooperativeVectorNV.
   *
   * @param pointer Pointer: an id
   * @param offset Offset: an id
   * @param object Object: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   */
  public final void cooperativeVectorStoreNV(Id pointer, Id offset, Id object, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    begin(5303).id(pointer).id(offset).id(object).mask(20, memoryAccess, parameters).end();
  }

  /**
   * Adds {@code OpHitObjectRecordFromQueryEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param rayQuery Ray Query: an id
   * @param sbtRecordIndex SBT Record Index: an id
   * @param hitObjectAttributes Hit Object Attributes: an id
   */
  public final void hitObjectRecordFromQueryEXT(Id hitObject, Id rayQuery, Id sbtRecordIndex, Id hitObjectAttributes) {
    begin(5304).id(hitObject).id(rayQuery).id(sbtRecordIndex).id(hitObjectAttributes).end();
  }

  /**
   * Adds {@code OpHitObjectRecordMissEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param rayFlags Ray Flags: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   */
  public final void hitObjectRecordMissEXT(Id hitObject, Id rayFlags, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax) {
    begin(5305).id(hitObject).id(rayFlags).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).end();
  }

  /**
   * Adds {@code OpHitObjectRecordMissMotionEXT}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param rayFlags Ray Flags: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param currentTime Current Time: an id
   */
  public final void hitObjectRecordMissMotionEXT(Id hitObject, Id rayFlags, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id currentTime) {
    begin(5306).id(hitObject).id(rayFlags).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(currentTime).end();
  }

  /**
   * Adds {@code OpHitObjectGetIntersectionTriangleVertexPositionsEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetIntersectionTriangleVertexPositionsEXT(Id resultType, Id hitObject) {
    return begin(5307).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetRayFlagsEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetRayFlagsEXT(Id resultType, Id hitObject) {
    return begin(5308).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectSetShaderBindingTableRecordIndexEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param sbtRecordIndex SBT Record Index: an id
   */
  public final void hitObjectSetShaderBindingTableRecordIndexEXT(Id hitObject, Id sbtRecordIndex) {
    begin(5309).id(hitObject).id(sbtRecordIndex).end();
  }

  /**
   * Adds {@code OpHitObjectReorderExecuteShaderEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param payload Payload: an id
   */
  public final void hitObjectReorderExecuteShaderEXT(Id hitObject, Id payload) {
    begin(5310).id(hitObject).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectReorderExecuteShaderEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param payload Payload: an id
   * @param hint Hint: an id
   */
  public final void hitObjectReorderExecuteShaderEXT(Id hitObject, Id payload, Id hint) {
    begin(5310).id(hitObject).id(payload).id(hint).end();
  }

  /**
   * Adds {@code OpHitObjectReorderExecuteShaderEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param payload Payload: an id
   * @param hint Hint: an id
   * @param bits Bits: an id
   */
  public final void hitObjectReorderExecuteShaderEXT(Id hitObject, Id payload, Id hint, Id bits) {
    begin(5310).id(hitObject).id(payload).id(hint).id(bits).end();
  }

  /**
   * Adds {@code OpHitObjectTraceReorderExecuteEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param payload Payload: an id
   */
  public final void hitObjectTraceReorderExecuteEXT(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id payload) {
    begin(5311).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectTraceReorderExecuteEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param payload Payload: an id
   * @param hint Hint: an id
   */
  public final void hitObjectTraceReorderExecuteEXT(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id payload, Id hint) {
    begin(5311).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(payload).id(hint).end();
  }

  /**
   * Adds {@code OpHitObjectTraceReorderExecuteEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param payload Payload: an id
   * @param hint Hint: an id
   * @param bits Bits: an id
   */
  public final void hitObjectTraceReorderExecuteEXT(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id payload, Id hint, Id bits) {
    begin(5311).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(payload).id(hint).id(bits).end();
  }

  /**
   * Adds {@code OpHitObjectTraceMotionReorderExecuteEXT}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param currentTime Current Time: an id
   * @param payload Payload: an id
   */
  public final void hitObjectTraceMotionReorderExecuteEXT(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id currentTime, Id payload) {
    begin(5312).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(currentTime).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectTraceMotionReorderExecuteEXT}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param currentTime Current Time: an id
   * @param payload Payload: an id
   * @param hint Hint: an id
   */
  public final void hitObjectTraceMotionReorderExecuteEXT(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id currentTime, Id payload, Id hint) {
    begin(5312).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(currentTime).id(payload).id(hint).end();
  }

  /**
   * Adds {@code OpHitObjectTraceMotionReorderExecuteEXT}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param currentTime Current Time: an id
   * @param payload Payload: an id
   * @param hint Hint: an id
   * @param bits Bits: an id
   */
  public final void hitObjectTraceMotionReorderExecuteEXT(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id currentTime, Id payload, Id hint, Id bits) {
    begin(5312).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(currentTime).id(payload).id(hint).id(bits).end();
  }

  /**
   * Adds {@code OpTypeHitObjectEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @return the id of the result
   */
  public final Id typeHitObjectEXT() {
    return begin(5313).result().define();
  }

  /**
   * Adds {@code OpReorderThreadWithHintEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hint Hint: an id
   * @param bits Bits: an id
   */
  public final void reorderThreadWithHintEXT(Id hint, Id bits) {
    begin(5314).id(hint).id(bits).end();
  }

  /**
   * Adds {@code OpReorderThreadWithHitObjectEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   */
  public final void reorderThreadWithHitObjectEXT(Id hitObject) {
    begin(5315).id(hitObject).end();
  }

  /**
   * Adds {@code OpReorderThreadWithHitObjectEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param hint Hint: an id
   */
  public final void reorderThreadWithHitObjectEXT(Id hitObject, Id hint) {
    begin(5315).id(hitObject).id(hint).end();
  }

  /**
   * Adds {@code OpReorderThreadWithHitObjectEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param hint Hint: an id
   * @param bits Bits: an id
   */
  public final void reorderThreadWithHitObjectEXT(Id hitObject, Id hint, Id bits) {
    begin(5315).id(hitObject).id(hint).id(bits).end();
  }

  /**
   * Adds {@code OpHitObjectTraceRayEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param payload Payload: an id
   */
  public final void hitObjectTraceRayEXT(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id payload) {
    begin(5316).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectTraceRayMotionEXT}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV.
   *
   * @param hitObject Hit Object: an id
   * @param accelerationStructure Acceleration Structure: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param currentTime Current Time: an id
   * @param payload Payload: an id
   */
  public final void hitObjectTraceRayMotionEXT(Id hitObject, Id accelerationStructure, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id currentTime, Id payload) {
    begin(5317).id(hitObject).id(accelerationStructure).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(currentTime).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectRecordEmptyEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   */
  public final void hitObjectRecordEmptyEXT(Id hitObject) {
    begin(5318).id(hitObject).end();
  }

  /**
   * Adds {@code OpHitObjectExecuteShaderEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param payload Payload: an id
   */
  public final void hitObjectExecuteShaderEXT(Id hitObject, Id payload) {
    begin(5319).id(hitObject).id(payload).end();
  }

  /**
   * Adds {@code OpHitObjectGetCurrentTimeEXT}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetCurrentTimeEXT(Id resultType, Id hitObject) {
    return begin(5320).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetAttributesEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param hitObject Hit Object: an id
   * @param hitObjectAttribute Hit Object Attribute: an id
   */
  public final void hitObjectGetAttributesEXT(Id hitObject, Id hitObjectAttribute) {
    begin(5321).id(hitObject).id(hitObjectAttribute).end();
  }

  /**
   * Adds {@code OpHitObjectGetHitKindEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetHitKindEXT(Id resultType, Id hitObject) {
    return begin(5322).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetPrimitiveIndexEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetPrimitiveIndexEXT(Id resultType, Id hitObject) {
    return begin(5323).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetGeometryIndexEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetGeometryIndexEXT(Id resultType, Id hitObject) {
    return begin(5324).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetInstanceIdEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetInstanceIdEXT(Id resultType, Id hitObject) {
    return begin(5325).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetInstanceCustomIndexEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetInstanceCustomIndexEXT(Id resultType, Id hitObject) {
    return begin(5326).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetObjectRayOriginEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetObjectRayOriginEXT(Id resultType, Id hitObject) {
    return begin(5327).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetObjectRayDirectionEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetObjectRayDirectionEXT(Id resultType, Id hitObject) {
    return begin(5328).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetWorldRayDirectionEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetWorldRayDirectionEXT(Id resultType, Id hitObject) {
    return begin(5329).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetWorldRayOriginEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetWorldRayOriginEXT(Id resultType, Id hitObject) {
    return begin(5330).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetObjectToWorldEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetObjectToWorldEXT(Id resultType, Id hitObject) {
    return begin(5331).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetWorldToObjectEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetWorldToObjectEXT(Id resultType, Id hitObject) {
    return begin(5332).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetRayTMaxEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetRayTMaxEXT(Id resultType, Id hitObject) {
    return begin(5333).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpReportIntersectionKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing.
   *
   * @param resultType the type of the result
   * @param hit Hit: an id
   * @param hitKind HitKind: an id
   * @return the id of the result
   */
  public final Id reportIntersectionKHR(Id resultType, Id hit, Id hitKind) {
    return begin(5334).id(resultType).result().id(hit).id(hitKind).define();
  }

  /**
   * Adds {@code OpIgnoreIntersectionNV}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing.
   */
  public final void ignoreIntersectionNV() {
    begin(5335).end();
  }

  /**
   * Adds {@code OpTerminateRayNV}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing.
   */
  public final void terminateRayNV() {
    begin(5336).end();
  }

  /**
   * Adds {@code OpTraceNV}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing.
   *
   * @param accel Accel: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param payloadId PayloadId: an id
   */
  public final void traceNV(Id accel, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id payloadId) {
    begin(5337).id(accel).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(payloadId).end();
  }

  /**
   * Adds {@code OpTraceMotionNV}. Capability: RayTracingMotionBlurNV. Extension: SPV_NV_ray_tracing_motion_blur.
   *
   * @param accel Accel: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param time Time: an id
   * @param payloadId PayloadId: an id
   */
  public final void traceMotionNV(Id accel, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id time, Id payloadId) {
    begin(5338).id(accel).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(time).id(payloadId).end();
  }

  /**
   * Adds {@code OpTraceRayMotionNV}. Capability: RayTracingMotionBlurNV. Extension: SPV_NV_ray_tracing_motion_blur.
   *
   * @param accel Accel: an id
   * @param rayFlags Ray Flags: an id
   * @param cullMask Cull Mask: an id
   * @param sbtOffset SBT Offset: an id
   * @param sbtStride SBT Stride: an id
   * @param missIndex Miss Index: an id
   * @param rayOrigin Ray Origin: an id
   * @param rayTmin Ray Tmin: an id
   * @param rayDirection Ray Direction: an id
   * @param rayTmax Ray Tmax: an id
   * @param time Time: an id
   * @param payload Payload: an id
   */
  public final void traceRayMotionNV(Id accel, Id rayFlags, Id cullMask, Id sbtOffset, Id sbtStride, Id missIndex, Id rayOrigin, Id rayTmin, Id rayDirection, Id rayTmax, Id time, Id payload) {
    begin(5339).id(accel).id(rayFlags).id(cullMask).id(sbtOffset).id(sbtStride).id(missIndex).id(rayOrigin).id(rayTmin).id(rayDirection).id(rayTmax).id(time).id(payload).end();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionTriangleVertexPositionsKHR}. Capability: RayQueryPositionFetchKHR.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionTriangleVertexPositionsKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(5340).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpTypeAccelerationStructureKHR}. Capability: RayTracingNV or RayTracingKHR or RayQueryKHR or DisplacementMicromapNV. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing or SPV_KHR_ray_query or SPV_NV_displacement_micromap.
   *
   * @return the id of the result
   */
  public final Id typeAccelerationStructureKHR() {
    return begin(5341).result().define();
  }

  /**
   * Adds {@code OpExecuteCallableNV}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing.
   *
   * @param sbtIndex SBT Index: an id
   * @param callableDataId Callable DataId: an id
   */
  public final void executeCallableNV(Id sbtIndex, Id callableDataId) {
    begin(5344).id(sbtIndex).id(callableDataId).end();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionClusterIdNV}. Capability: RayTracingClusterAccelerationStructureNV.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionClusterIdNV(Id resultType, Id rayQuery, Id intersection) {
    return begin(5345).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpHitObjectGetClusterIdNV}. Capability: RayTracingClusterAccelerationStructureNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetClusterIdNV(Id resultType, Id hitObject) {
    return begin(5346).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetRayTMinEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetRayTMinEXT(Id resultType, Id hitObject) {
    return begin(5347).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetShaderBindingTableRecordIndexEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetShaderBindingTableRecordIndexEXT(Id resultType, Id hitObject) {
    return begin(5348).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetShaderRecordBufferHandleEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetShaderRecordBufferHandleEXT(Id resultType, Id hitObject) {
    return begin(5349).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectIsEmptyEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectIsEmptyEXT(Id resultType, Id hitObject) {
    return begin(5350).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectIsHitEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectIsHitEXT(Id resultType, Id hitObject) {
    return begin(5351).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectIsMissEXT}. Capability: ShaderInvocationReorderEXT.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectIsMissEXT(Id resultType, Id hitObject) {
    return begin(5352).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpTypeCooperativeMatrixNV}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix.
   *
   * @param componentType Component Type: an id
   * @param execution Execution: the id of a Scope constant
   * @param rows Rows: an id
   * @param columns Columns: an id
   * @return the id of the result
   */
  public final Id typeCooperativeMatrixNV(Id componentType, Id execution, Id rows, Id columns) {
    return begin(5358).result().id(componentType).id(execution).id(rows).id(columns).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixLoadNV}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param stride Stride: an id
   * @param columnMajor Column Major: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixLoadNV(Id resultType, Id pointer, Id stride, Id columnMajor) {
    return begin(5359).id(resultType).result().id(pointer).id(stride).id(columnMajor).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixLoadNV}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param stride Stride: an id
   * @param columnMajor Column Major: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id cooperativeMatrixLoadNV(Id resultType, Id pointer, Id stride, Id columnMajor, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    return begin(5359).id(resultType).result().id(pointer).id(stride).id(columnMajor).mask(20, memoryAccess, parameters).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixStoreNV}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix.
   *
   * @param pointer Pointer: an id
   * @param object Object: an id
   * @param stride Stride: an id
   * @param columnMajor Column Major: an id
   */
  public final void cooperativeMatrixStoreNV(Id pointer, Id object, Id stride, Id columnMajor) {
    begin(5360).id(pointer).id(object).id(stride).id(columnMajor).end();
  }

  /**
   * Adds {@code OpCooperativeMatrixStoreNV}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix.
   *
   * @param pointer Pointer: an id
   * @param object Object: an id
   * @param stride Stride: an id
   * @param columnMajor Column Major: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   */
  public final void cooperativeMatrixStoreNV(Id pointer, Id object, Id stride, Id columnMajor, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    begin(5360).id(pointer).id(object).id(stride).id(columnMajor).mask(20, memoryAccess, parameters).end();
  }

  /**
   * Adds {@code OpCooperativeMatrixMulAddNV}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param b B: an id
   * @param c C: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixMulAddNV(Id resultType, Id a, Id b, Id c) {
    return begin(5361).id(resultType).result().id(a).id(b).id(c).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixLengthNV}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix.
   *
   * @param resultType the type of the result
   * @param type Type: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixLengthNV(Id resultType, Id type) {
    return begin(5362).id(resultType).result().id(type).define();
  }

  /**
   * Adds {@code OpBeginInvocationInterlockEXT}. Capability: FragmentShaderSampleInterlockEXT or FragmentShaderPixelInterlockEXT or FragmentShaderShadingRateInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock.
   */
  public final void beginInvocationInterlockEXT() {
    begin(5364).end();
  }

  /**
   * Adds {@code OpEndInvocationInterlockEXT}. Capability: FragmentShaderSampleInterlockEXT or FragmentShaderPixelInterlockEXT or FragmentShaderShadingRateInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock.
   */
  public final void endInvocationInterlockEXT() {
    begin(5365).end();
  }

  /**
   * Adds {@code OpCooperativeMatrixReduceNV}. Capability: CooperativeMatrixReductionsNV.
   *
   * @param resultType the type of the result
   * @param matrix Matrix: an id
   * @param reduce Reduce: the bits to set
   * @param combineFunc CombineFunc: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixReduceNV(Id resultType, Id matrix, Set<CooperativeMatrixReduce> reduce, Id combineFunc) {
    return begin(5366).id(resultType).result().id(matrix).mask(reduce).id(combineFunc).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixLoadTensorNV}. Capability: CooperativeMatrixTensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param object Object: an id
   * @param tensorLayout TensorLayout: an id
   * @param memoryOperand Memory Operand: the bits to set
   * @param memoryOperandParameters the operands that {@code memoryOperand} calls for, lowest bit first
   * @param tensorAddressingOperands Tensor Addressing Operands: the bits to set
   * @param parameters the operands that {@code tensorAddressingOperands} calls for, lowest bit first
   * @return the id of the result
   */
  public final Id cooperativeMatrixLoadTensorNV(Id resultType, Id pointer, Id object, Id tensorLayout, Set<MemoryAccess> memoryOperand, List<? extends Operand> memoryOperandParameters, Set<TensorAddressingOperands> tensorAddressingOperands, Operand... parameters) {
    return begin(5367).id(resultType).result().id(pointer).id(object).id(tensorLayout).mask(20, memoryOperand, memoryOperandParameters).mask(61, tensorAddressingOperands, parameters).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixStoreTensorNV}. Capability: CooperativeMatrixTensorAddressingNV.
   *
   * @param pointer Pointer: an id
   * @param object Object: an id
   * @param tensorLayout TensorLayout: an id
   * @param memoryOperand Memory Operand: the bits to set
   * @param memoryOperandParameters the operands that {@code memoryOperand} calls for, lowest bit first
   * @param tensorAddressingOperands Tensor Addressing Operands: the bits to set
   * @param parameters the operands that {@code tensorAddressingOperands} calls for, lowest bit first
   */
  public final void cooperativeMatrixStoreTensorNV(Id pointer, Id object, Id tensorLayout, Set<MemoryAccess> memoryOperand, List<? extends Operand> memoryOperandParameters, Set<TensorAddressingOperands> tensorAddressingOperands, Operand... parameters) {
    begin(5368).id(pointer).id(object).id(tensorLayout).mask(20, memoryOperand, memoryOperandParameters).mask(61, tensorAddressingOperands, parameters).end();
  }

  /**
   * Adds {@code OpCooperativeMatrixPerElementOpNV}. Capability: CooperativeMatrixPerElementOperationsNV.
   *
   * @param resultType the type of the result
   * @param matrix Matrix: an id
   * @param func Func: an id
   * @param operands Operands: ids
   * @return the id of the result
   */
  public final Id cooperativeMatrixPerElementOpNV(Id resultType, Id matrix, Id func, Id... operands) {
    return begin(5369).id(resultType).result().id(matrix).id(func).ids(operands).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixPerElementOpNV}. Capability: CooperativeMatrixPerElementOperationsNV.
   *
   * @param resultType the type of the result
   * @param matrix Matrix: an id
   * @param func Func: an id
   * @param operands Operands: ids
   * @return the id of the result
   */
  public final Id cooperativeMatrixPerElementOpNV(Id resultType, Id matrix, Id func, List<Id> operands) {
    return begin(5369).id(resultType).result().id(matrix).id(func).ids(operands).define();
  }

  /**
   * Adds {@code OpTypeTensorLayoutNV}. Capability: TensorAddressingNV.
   *
   * @param dim Dim: an id
   * @param clampMode ClampMode: an id
   * @return the id of the result
   */
  public final Id typeTensorLayoutNV(Id dim, Id clampMode) {
    return begin(5370).result().id(dim).id(clampMode).define();
  }

  /**
   * Adds {@code OpTypeTensorViewNV}. Capability: TensorAddressingNV.
   *
   * @param dim Dim: an id
   * @param hasDimensions HasDimensions: an id
   * @param p p: ids
   * @return the id of the result
   */
  public final Id typeTensorViewNV(Id dim, Id hasDimensions, Id... p) {
    return begin(5371).result().id(dim).id(hasDimensions).ids(p).define();
  }

  /**
   * Adds {@code OpTypeTensorViewNV}. Capability: TensorAddressingNV.
   *
   * @param dim Dim: an id
   * @param hasDimensions HasDimensions: an id
   * @param p p: ids
   * @return the id of the result
   */
  public final Id typeTensorViewNV(Id dim, Id hasDimensions, List<Id> p) {
    return begin(5371).result().id(dim).id(hasDimensions).ids(p).define();
  }

  /**
   * Adds {@code OpCreateTensorLayoutNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id createTensorLayoutNV(Id resultType) {
    return begin(5372).id(resultType).result().define();
  }

  /**
   * Adds {@code OpTensorLayoutSetDimensionNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param dim Dim: ids
   * @return the id of the result
   */
  public final Id tensorLayoutSetDimensionNV(Id resultType, Id tensorLayout, Id... dim) {
    return begin(5373).id(resultType).result().id(tensorLayout).ids(dim).define();
  }

  /**
   * Adds {@code OpTensorLayoutSetDimensionNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param dim Dim: ids
   * @return the id of the result
   */
  public final Id tensorLayoutSetDimensionNV(Id resultType, Id tensorLayout, List<Id> dim) {
    return begin(5373).id(resultType).result().id(tensorLayout).ids(dim).define();
  }

  /**
   * Adds {@code OpTensorLayoutSetStrideNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param stride Stride: ids
   * @return the id of the result
   */
  public final Id tensorLayoutSetStrideNV(Id resultType, Id tensorLayout, Id... stride) {
    return begin(5374).id(resultType).result().id(tensorLayout).ids(stride).define();
  }

  /**
   * Adds {@code OpTensorLayoutSetStrideNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param stride Stride: ids
   * @return the id of the result
   */
  public final Id tensorLayoutSetStrideNV(Id resultType, Id tensorLayout, List<Id> stride) {
    return begin(5374).id(resultType).result().id(tensorLayout).ids(stride).define();
  }

  /**
   * Adds {@code OpTensorLayoutSliceNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param operands Operands: ids
   * @return the id of the result
   */
  public final Id tensorLayoutSliceNV(Id resultType, Id tensorLayout, Id... operands) {
    return begin(5375).id(resultType).result().id(tensorLayout).ids(operands).define();
  }

  /**
   * Adds {@code OpTensorLayoutSliceNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param operands Operands: ids
   * @return the id of the result
   */
  public final Id tensorLayoutSliceNV(Id resultType, Id tensorLayout, List<Id> operands) {
    return begin(5375).id(resultType).result().id(tensorLayout).ids(operands).define();
  }

  /**
   * Adds {@code OpTensorLayoutSetClampValueNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id tensorLayoutSetClampValueNV(Id resultType, Id tensorLayout, Id value) {
    return begin(5376).id(resultType).result().id(tensorLayout).id(value).define();
  }

  /**
   * Adds {@code OpCreateTensorViewNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id createTensorViewNV(Id resultType) {
    return begin(5377).id(resultType).result().define();
  }

  /**
   * Adds {@code OpTensorViewSetDimensionNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorView TensorView: an id
   * @param dim Dim: ids
   * @return the id of the result
   */
  public final Id tensorViewSetDimensionNV(Id resultType, Id tensorView, Id... dim) {
    return begin(5378).id(resultType).result().id(tensorView).ids(dim).define();
  }

  /**
   * Adds {@code OpTensorViewSetDimensionNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorView TensorView: an id
   * @param dim Dim: ids
   * @return the id of the result
   */
  public final Id tensorViewSetDimensionNV(Id resultType, Id tensorView, List<Id> dim) {
    return begin(5378).id(resultType).result().id(tensorView).ids(dim).define();
  }

  /**
   * Adds {@code OpTensorViewSetStrideNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorView TensorView: an id
   * @param stride Stride: ids
   * @return the id of the result
   */
  public final Id tensorViewSetStrideNV(Id resultType, Id tensorView, Id... stride) {
    return begin(5379).id(resultType).result().id(tensorView).ids(stride).define();
  }

  /**
   * Adds {@code OpTensorViewSetStrideNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorView TensorView: an id
   * @param stride Stride: ids
   * @return the id of the result
   */
  public final Id tensorViewSetStrideNV(Id resultType, Id tensorView, List<Id> stride) {
    return begin(5379).id(resultType).result().id(tensorView).ids(stride).define();
  }

  /**
   * Adds {@code OpDemoteToHelperInvocation}. Capability: DemoteToHelperInvocation. Core since SPIR-V 1.6.
   */
  public final void demoteToHelperInvocation() {
    begin(5380).end();
  }

  /**
   * Adds {@code OpIsHelperInvocationEXT}. Capability: DemoteToHelperInvocation. Extension: SPV_EXT_demote_to_helper_invocation.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id isHelperInvocationEXT(Id resultType) {
    return begin(5381).id(resultType).result().define();
  }

  /**
   * Adds {@code OpTensorViewSetClipNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorView TensorView: an id
   * @param clipRowOffset ClipRowOffset: an id
   * @param clipRowSpan ClipRowSpan: an id
   * @param clipColOffset ClipColOffset: an id
   * @param clipColSpan ClipColSpan: an id
   * @return the id of the result
   */
  public final Id tensorViewSetClipNV(Id resultType, Id tensorView, Id clipRowOffset, Id clipRowSpan, Id clipColOffset, Id clipColSpan) {
    return begin(5382).id(resultType).result().id(tensorView).id(clipRowOffset).id(clipRowSpan).id(clipColOffset).id(clipColSpan).define();
  }

  /**
   * Adds {@code OpTensorLayoutSetBlockSizeNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param blockSize BlockSize: ids
   * @return the id of the result
   */
  public final Id tensorLayoutSetBlockSizeNV(Id resultType, Id tensorLayout, Id... blockSize) {
    return begin(5384).id(resultType).result().id(tensorLayout).ids(blockSize).define();
  }

  /**
   * Adds {@code OpTensorLayoutSetBlockSizeNV}. Capability: TensorAddressingNV.
   *
   * @param resultType the type of the result
   * @param tensorLayout TensorLayout: an id
   * @param blockSize BlockSize: ids
   * @return the id of the result
   */
  public final Id tensorLayoutSetBlockSizeNV(Id resultType, Id tensorLayout, List<Id> blockSize) {
    return begin(5384).id(resultType).result().id(tensorLayout).ids(blockSize).define();
  }

  /**
   * Adds {@code OpCooperativeMatrixTransposeNV}. Capability: CooperativeMatrixConversionsNV.
   *
   * @param resultType the type of the result
   * @param matrix Matrix: an id
   * @return the id of the result
   */
  public final Id cooperativeMatrixTransposeNV(Id resultType, Id matrix) {
    return begin(5390).id(resultType).result().id(matrix).define();
  }

  /**
   * Adds {@code OpConvertUToImageNV}. Capability: BindlessTextureNV.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertUToImageNV(Id resultType, Id operand) {
    return begin(5391).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpConvertUToSamplerNV}. Capability: BindlessTextureNV.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertUToSamplerNV(Id resultType, Id operand) {
    return begin(5392).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpConvertImageToUNV}. Capability: BindlessTextureNV.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertImageToUNV(Id resultType, Id operand) {
    return begin(5393).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpConvertSamplerToUNV}. Capability: BindlessTextureNV.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertSamplerToUNV(Id resultType, Id operand) {
    return begin(5394).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpConvertUToSampledImageNV}. Capability: BindlessTextureNV.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertUToSampledImageNV(Id resultType, Id operand) {
    return begin(5395).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpConvertSampledImageToUNV}. Capability: BindlessTextureNV.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertSampledImageToUNV(Id resultType, Id operand) {
    return begin(5396).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpSamplerImageAddressingModeNV}. Capability: BindlessTextureNV.
   *
   * @param bitWidth Bit Width: a literal, not an id
   */
  public final void samplerImageAddressingModeNV(int bitWidth) {
    begin(5397).word(bitWidth).end();
  }

  /**
   * Adds {@code OpRawAccessChainNV}. Capability: RawAccessChainsNV.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param byteStride Byte stride: an id
   * @param elementIndex Element index: an id
   * @param byteOffset Byte offset: an id
   * @return the id of the result
   */
  public final Id rawAccessChainNV(Id resultType, Id base, Id byteStride, Id elementIndex, Id byteOffset) {
    return begin(5398).id(resultType).result().id(base).id(byteStride).id(elementIndex).id(byteOffset).define();
  }

  /**
   * Adds {@code OpRawAccessChainNV}. Capability: RawAccessChainsNV.
   *
   * @param resultType the type of the result
   * @param base Base: an id
   * @param byteStride Byte stride: an id
   * @param elementIndex Element index: an id
   * @param byteOffset Byte offset: an id
   * @param rawAccessChainOperands the bits to set
   * @return the id of the result
   */
  public final Id rawAccessChainNV(Id resultType, Id base, Id byteStride, Id elementIndex, Id byteOffset, Set<RawAccessChainOperands> rawAccessChainOperands) {
    return begin(5398).id(resultType).result().id(base).id(byteStride).id(elementIndex).id(byteOffset).mask(rawAccessChainOperands).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionSpherePositionNV}. Capability: RayTracingSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionSpherePositionNV(Id resultType, Id rayQuery, Id intersection) {
    return begin(5427).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionSphereRadiusNV}. Capability: RayTracingSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionSphereRadiusNV(Id resultType, Id rayQuery, Id intersection) {
    return begin(5428).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionLSSPositionsNV}. Capability: RayTracingLinearSweptSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionLSSPositionsNV(Id resultType, Id rayQuery, Id intersection) {
    return begin(5429).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionLSSRadiiNV}. Capability: RayTracingLinearSweptSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionLSSRadiiNV(Id resultType, Id rayQuery, Id intersection) {
    return begin(5430).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionLSSHitValueNV}. Capability: RayTracingLinearSweptSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionLSSHitValueNV(Id resultType, Id rayQuery, Id intersection) {
    return begin(5431).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpHitObjectGetSpherePositionNV}. Capability: RayTracingSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetSpherePositionNV(Id resultType, Id hitObject) {
    return begin(5432).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetSphereRadiusNV}. Capability: RayTracingSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetSphereRadiusNV(Id resultType, Id hitObject) {
    return begin(5433).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetLSSPositionsNV}. Capability: RayTracingLinearSweptSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetLSSPositionsNV(Id resultType, Id hitObject) {
    return begin(5434).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectGetLSSRadiiNV}. Capability: RayTracingLinearSweptSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectGetLSSRadiiNV(Id resultType, Id hitObject) {
    return begin(5435).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectIsSphereHitNV}. Capability: RayTracingSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectIsSphereHitNV(Id resultType, Id hitObject) {
    return begin(5436).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpHitObjectIsLSSHitNV}. Capability: RayTracingLinearSweptSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param hitObject Hit Object: an id
   * @return the id of the result
   */
  public final Id hitObjectIsLSSHitNV(Id resultType, Id hitObject) {
    return begin(5437).id(resultType).result().id(hitObject).define();
  }

  /**
   * Adds {@code OpRayQueryIsSphereHitNV}. Capability: RayTracingSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryIsSphereHitNV(Id resultType, Id rayQuery, Id intersection) {
    return begin(5438).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryIsLSSHitNV}. Capability: RayTracingLinearSweptSpheresGeometryNV.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryIsLSSHitNV(Id resultType, Id rayQuery, Id intersection) {
    return begin(5439).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpSubgroupShuffleINTEL}. Capability: SubgroupShuffleINTEL.
   *
   * @param resultType the type of the result
   * @param data Data: an id
   * @param invocationId InvocationId: an id
   * @return the id of the result
   */
  public final Id subgroupShuffleINTEL(Id resultType, Id data, Id invocationId) {
    return begin(5571).id(resultType).result().id(data).id(invocationId).define();
  }

  /**
   * Adds {@code OpSubgroupShuffleDownINTEL}. Capability: SubgroupShuffleINTEL.
   *
   * @param resultType the type of the result
   * @param current Current: an id
   * @param next Next: an id
   * @param delta Delta: an id
   * @return the id of the result
   */
  public final Id subgroupShuffleDownINTEL(Id resultType, Id current, Id next, Id delta) {
    return begin(5572).id(resultType).result().id(current).id(next).id(delta).define();
  }

  /**
   * Adds {@code OpSubgroupShuffleUpINTEL}. Capability: SubgroupShuffleINTEL.
   *
   * @param resultType the type of the result
   * @param previous Previous: an id
   * @param current Current: an id
   * @param delta Delta: an id
   * @return the id of the result
   */
  public final Id subgroupShuffleUpINTEL(Id resultType, Id previous, Id current, Id delta) {
    return begin(5573).id(resultType).result().id(previous).id(current).id(delta).define();
  }

  /**
   * Adds {@code OpSubgroupShuffleXorINTEL}. Capability: SubgroupShuffleINTEL.
   *
   * @param resultType the type of the result
   * @param data Data: an id
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id subgroupShuffleXorINTEL(Id resultType, Id data, Id value) {
    return begin(5574).id(resultType).result().id(data).id(value).define();
  }

  /**
   * Adds {@code OpSubgroupBlockReadINTEL}. Capability: SubgroupBufferBlockIOINTEL.
   *
   * @param resultType the type of the result
   * @param ptr Ptr: an id
   * @return the id of the result
   */
  public final Id subgroupBlockReadINTEL(Id resultType, Id ptr) {
    return begin(5575).id(resultType).result().id(ptr).define();
  }

  /**
   * Adds {@code OpSubgroupBlockWriteINTEL}. Capability: SubgroupBufferBlockIOINTEL.
   *
   * @param ptr Ptr: an id
   * @param data Data: an id
   */
  public final void subgroupBlockWriteINTEL(Id ptr, Id data) {
    begin(5576).id(ptr).id(data).end();
  }

  /**
   * Adds {@code OpSubgroupImageBlockReadINTEL}. Capability: SubgroupImageBlockIOINTEL.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @return the id of the result
   */
  public final Id subgroupImageBlockReadINTEL(Id resultType, Id image, Id coordinate) {
    return begin(5577).id(resultType).result().id(image).id(coordinate).define();
  }

  /**
   * Adds {@code OpSubgroupImageBlockWriteINTEL}. Capability: SubgroupImageBlockIOINTEL.
   *
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param data Data: an id
   */
  public final void subgroupImageBlockWriteINTEL(Id image, Id coordinate, Id data) {
    begin(5578).id(image).id(coordinate).id(data).end();
  }

  /**
   * Adds {@code OpSubgroupImageMediaBlockReadINTEL}. Capability: SubgroupImageMediaBlockIOINTEL.
   *
   * @param resultType the type of the result
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param width Width: an id
   * @param height Height: an id
   * @return the id of the result
   */
  public final Id subgroupImageMediaBlockReadINTEL(Id resultType, Id image, Id coordinate, Id width, Id height) {
    return begin(5580).id(resultType).result().id(image).id(coordinate).id(width).id(height).define();
  }

  /**
   * Adds {@code OpSubgroupImageMediaBlockWriteINTEL}. Capability: SubgroupImageMediaBlockIOINTEL.
   *
   * @param image Image: an id
   * @param coordinate Coordinate: an id
   * @param width Width: an id
   * @param height Height: an id
   * @param data Data: an id
   */
  public final void subgroupImageMediaBlockWriteINTEL(Id image, Id coordinate, Id width, Id height, Id data) {
    begin(5581).id(image).id(coordinate).id(width).id(height).id(data).end();
  }

  /**
   * Adds {@code OpUCountLeadingZerosINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id uCountLeadingZerosINTEL(Id resultType, Id operand) {
    return begin(5585).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpUCountTrailingZerosINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id uCountTrailingZerosINTEL(Id resultType, Id operand) {
    return begin(5586).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpAbsISubINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id absISubINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5587).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpAbsUSubINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id absUSubINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5588).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpIAddSatINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iAddSatINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5589).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUAddSatINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uAddSatINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5590).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpIAverageINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iAverageINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5591).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUAverageINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uAverageINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5592).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpIAverageRoundedINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iAverageRoundedINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5593).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUAverageRoundedINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uAverageRoundedINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5594).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpISubSatINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iSubSatINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5595).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUSubSatINTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uSubSatINTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5596).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpIMul32x16INTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id iMul32x16INTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5597).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpUMul32x16INTEL}. Capability: IntegerFunctions2INTEL.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: an id
   * @param operand2 Operand 2: an id
   * @return the id of the result
   */
  public final Id uMul32x16INTEL(Id resultType, Id operand1, Id operand2) {
    return begin(5598).id(resultType).result().id(operand1).id(operand2).define();
  }

  /**
   * Adds {@code OpConstantFunctionPointerINTEL}. Capability: FunctionPointersINTEL. Extension: SPV_INTEL_function_pointers.
   *
   * @param resultType the type of the result
   * @param function Function: an id
   * @return the id of the result
   */
  public final Id constantFunctionPointerINTEL(Id resultType, Id function) {
    return begin(5600).id(resultType).result().id(function).define();
  }

  /**
   * Adds {@code OpFunctionPointerCallINTEL}. Capability: FunctionPointersINTEL. Extension: SPV_INTEL_function_pointers.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: ids
   * @return the id of the result
   */
  public final Id functionPointerCallINTEL(Id resultType, Id... operand1) {
    return begin(5601).id(resultType).result().ids(operand1).define();
  }

  /**
   * Adds {@code OpFunctionPointerCallINTEL}. Capability: FunctionPointersINTEL. Extension: SPV_INTEL_function_pointers.
   *
   * @param resultType the type of the result
   * @param operand1 Operand 1: ids
   * @return the id of the result
   */
  public final Id functionPointerCallINTEL(Id resultType, List<Id> operand1) {
    return begin(5601).id(resultType).result().ids(operand1).define();
  }

  /**
   * Adds {@code OpAsmTargetINTEL}. Capability: AsmINTEL.
   *
   * @param asmTarget Asm target: a literal string
   * @return the id of the result
   */
  public final Id asmTargetINTEL(String asmTarget) {
    return begin(5609).result().string(asmTarget).define();
  }

  /**
   * Adds {@code OpAsmINTEL}. Capability: AsmINTEL.
   *
   * @param resultType the type of the result
   * @param asmType Asm type: an id
   * @param target Target: an id
   * @param asmInstructions Asm instructions: a literal string
   * @param constraints Constraints: a literal string
   * @return the id of the result
   */
  public final Id asmINTEL(Id resultType, Id asmType, Id target, String asmInstructions, String constraints) {
    return begin(5610).id(resultType).result().id(asmType).id(target).string(asmInstructions).string(constraints).define();
  }

  /**
   * Adds {@code OpAsmCallINTEL}. Capability: AsmINTEL.
   *
   * @param resultType the type of the result
   * @param asm Asm: an id
   * @param argument Argument: ids
   * @return the id of the result
   */
  public final Id asmCallINTEL(Id resultType, Id asm, Id... argument) {
    return begin(5611).id(resultType).result().id(asm).ids(argument).define();
  }

  /**
   * Adds {@code OpAsmCallINTEL}. Capability: AsmINTEL.
   *
   * @param resultType the type of the result
   * @param asm Asm: an id
   * @param argument Argument: ids
   * @return the id of the result
   */
  public final Id asmCallINTEL(Id resultType, Id asm, List<Id> argument) {
    return begin(5611).id(resultType).result().id(asm).ids(argument).define();
  }

  /**
   * Adds {@code OpAtomicFMinEXT}. Capability: AtomicFloat16MinMaxEXT or AtomicFloat32MinMaxEXT or AtomicFloat64MinMaxEXT or AtomicFloat16VectorNV.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicFMinEXT(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(5614).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAtomicFMaxEXT}. Capability: AtomicFloat16MinMaxEXT or AtomicFloat32MinMaxEXT or AtomicFloat64MinMaxEXT or AtomicFloat16VectorNV.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicFMaxEXT(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(5615).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpAssumeTrueKHR}. Capability: ExpectAssumeKHR. Extension: SPV_KHR_expect_assume.
   *
   * @param condition Condition: an id
   */
  public final void assumeTrueKHR(Id condition) {
    begin(5630).id(condition).end();
  }

  /**
   * Adds {@code OpExpectKHR}. Capability: ExpectAssumeKHR. Extension: SPV_KHR_expect_assume.
   *
   * @param resultType the type of the result
   * @param value Value: an id
   * @param expectedValue ExpectedValue: an id
   * @return the id of the result
   */
  public final Id expectKHR(Id resultType, Id value, Id expectedValue) {
    return begin(5631).id(resultType).result().id(value).id(expectedValue).define();
  }

  /**
   * Adds {@code OpDecorateString}. Core since SPIR-V 1.4. Extension: SPV_GOOGLE_decorate_string or SPV_GOOGLE_hlsl_functionality1.
   *
   * @param target Target: an id
   * @param decoration a literal Decoration
   * @param parameters the operands that {@code decoration} calls for
   */
  public final void decorateString(Id target, Decoration decoration, Operand... parameters) {
    begin(5632).id(target).choice(46, decoration, parameters).end();
  }

  /**
   * Adds {@code OpMemberDecorateString}. Core since SPIR-V 1.4. Extension: SPV_GOOGLE_decorate_string or SPV_GOOGLE_hlsl_functionality1.
   *
   * @param structType Struct Type: an id
   * @param member Member: a literal, not an id
   * @param decoration a literal Decoration
   * @param parameters the operands that {@code decoration} calls for
   */
  public final void memberDecorateString(Id structType, int member, Decoration decoration, Operand... parameters) {
    begin(5633).id(structType).word(member).choice(46, decoration, parameters).end();
  }

  /**
   * Adds {@code OpVmeImageINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param imageType Image Type: an id
   * @param sampler Sampler: an id
   * @return the id of the result
   */
  public final Id vmeImageINTEL(Id resultType, Id imageType, Id sampler) {
    return begin(5699).id(resultType).result().id(imageType).id(sampler).define();
  }

  /**
   * Adds {@code OpTypeVmeImageINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param imageType Image Type: an id
   * @return the id of the result
   */
  public final Id typeVmeImageINTEL(Id imageType) {
    return begin(5700).result().id(imageType).define();
  }

  /**
   * Adds {@code OpTypeAvcImePayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcImePayloadINTEL() {
    return begin(5701).result().define();
  }

  /**
   * Adds {@code OpTypeAvcRefPayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcRefPayloadINTEL() {
    return begin(5702).result().define();
  }

  /**
   * Adds {@code OpTypeAvcSicPayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcSicPayloadINTEL() {
    return begin(5703).result().define();
  }

  /**
   * Adds {@code OpTypeAvcMcePayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcMcePayloadINTEL() {
    return begin(5704).result().define();
  }

  /**
   * Adds {@code OpTypeAvcMceResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcMceResultINTEL() {
    return begin(5705).result().define();
  }

  /**
   * Adds {@code OpTypeAvcImeResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcImeResultINTEL() {
    return begin(5706).result().define();
  }

  /**
   * Adds {@code OpTypeAvcImeResultSingleReferenceStreamoutINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcImeResultSingleReferenceStreamoutINTEL() {
    return begin(5707).result().define();
  }

  /**
   * Adds {@code OpTypeAvcImeResultDualReferenceStreamoutINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcImeResultDualReferenceStreamoutINTEL() {
    return begin(5708).result().define();
  }

  /**
   * Adds {@code OpTypeAvcImeSingleReferenceStreaminINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcImeSingleReferenceStreaminINTEL() {
    return begin(5709).result().define();
  }

  /**
   * Adds {@code OpTypeAvcImeDualReferenceStreaminINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcImeDualReferenceStreaminINTEL() {
    return begin(5710).result().define();
  }

  /**
   * Adds {@code OpTypeAvcRefResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcRefResultINTEL() {
    return begin(5711).result().define();
  }

  /**
   * Adds {@code OpTypeAvcSicResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @return the id of the result
   */
  public final Id typeAvcSicResultINTEL() {
    return begin(5712).result().define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param sliceType Slice Type: an id
   * @param qp Qp: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(Id resultType, Id sliceType, Id qp) {
    return begin(5713).id(resultType).result().id(sliceType).id(qp).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param referenceBasePenalty Reference Base Penalty: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(Id resultType, Id referenceBasePenalty, Id payload) {
    return begin(5714).id(resultType).result().id(referenceBasePenalty).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param sliceType Slice Type: an id
   * @param qp Qp: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultInterShapePenaltyINTEL(Id resultType, Id sliceType, Id qp) {
    return begin(5715).id(resultType).result().id(sliceType).id(qp).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceSetInterShapePenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param packedShapePenalty Packed Shape Penalty: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceSetInterShapePenaltyINTEL(Id resultType, Id packedShapePenalty, Id payload) {
    return begin(5716).id(resultType).result().id(packedShapePenalty).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param sliceType Slice Type: an id
   * @param qp Qp: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(Id resultType, Id sliceType, Id qp) {
    return begin(5717).id(resultType).result().id(sliceType).id(qp).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceSetInterDirectionPenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param directionCost Direction Cost: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceSetInterDirectionPenaltyINTEL(Id resultType, Id directionCost, Id payload) {
    return begin(5718).id(resultType).result().id(directionCost).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param sliceType Slice Type: an id
   * @param qp Qp: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(Id resultType, Id sliceType, Id qp) {
    return begin(5719).id(resultType).result().id(sliceType).id(qp).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param sliceType Slice Type: an id
   * @param qp Qp: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(Id resultType, Id sliceType, Id qp) {
    return begin(5720).id(resultType).result().id(sliceType).id(qp).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(Id resultType) {
    return begin(5721).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(Id resultType) {
    return begin(5722).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(Id resultType) {
    return begin(5723).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param packedCostCenterDelta Packed Cost Center Delta: an id
   * @param packedCostTable Packed Cost Table: an id
   * @param costPrecision Cost Precision: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceSetMotionVectorCostFunctionINTEL(Id resultType, Id packedCostCenterDelta, Id packedCostTable, Id costPrecision, Id payload) {
    return begin(5724).id(resultType).result().id(packedCostCenterDelta).id(packedCostTable).id(costPrecision).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param sliceType Slice Type: an id
   * @param qp Qp: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(Id resultType, Id sliceType, Id qp) {
    return begin(5725).id(resultType).result().id(sliceType).id(qp).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(Id resultType) {
    return begin(5726).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(Id resultType) {
    return begin(5727).id(resultType).result().define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceSetAcOnlyHaarINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceSetAcOnlyHaarINTEL(Id resultType, Id payload) {
    return begin(5728).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param sourceFieldPolarity Source Field Polarity: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(Id resultType, Id sourceFieldPolarity, Id payload) {
    return begin(5729).id(resultType).result().id(sourceFieldPolarity).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param referenceFieldPolarity Reference Field Polarity: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(Id resultType, Id referenceFieldPolarity, Id payload) {
    return begin(5730).id(resultType).result().id(referenceFieldPolarity).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param forwardReferenceFieldPolarity Forward Reference Field Polarity: an id
   * @param backwardReferenceFieldPolarity Backward Reference Field Polarity: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(Id resultType, Id forwardReferenceFieldPolarity, Id backwardReferenceFieldPolarity, Id payload) {
    return begin(5731).id(resultType).result().id(forwardReferenceFieldPolarity).id(backwardReferenceFieldPolarity).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceConvertToImePayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceConvertToImePayloadINTEL(Id resultType, Id payload) {
    return begin(5732).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceConvertToImeResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceConvertToImeResultINTEL(Id resultType, Id payload) {
    return begin(5733).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceConvertToRefPayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceConvertToRefPayloadINTEL(Id resultType, Id payload) {
    return begin(5734).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceConvertToRefResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceConvertToRefResultINTEL(Id resultType, Id payload) {
    return begin(5735).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceConvertToSicPayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceConvertToSicPayloadINTEL(Id resultType, Id payload) {
    return begin(5736).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceConvertToSicResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceConvertToSicResultINTEL(Id resultType, Id payload) {
    return begin(5737).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetMotionVectorsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetMotionVectorsINTEL(Id resultType, Id payload) {
    return begin(5738).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetInterDistortionsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetInterDistortionsINTEL(Id resultType, Id payload) {
    return begin(5739).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetBestInterDistortionsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetBestInterDistortionsINTEL(Id resultType, Id payload) {
    return begin(5740).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetInterMajorShapeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetInterMajorShapeINTEL(Id resultType, Id payload) {
    return begin(5741).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetInterMinorShapeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetInterMinorShapeINTEL(Id resultType, Id payload) {
    return begin(5742).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetInterDirectionsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetInterDirectionsINTEL(Id resultType, Id payload) {
    return begin(5743).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetInterMotionVectorCountINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetInterMotionVectorCountINTEL(Id resultType, Id payload) {
    return begin(5744).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetInterReferenceIdsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetInterReferenceIdsINTEL(Id resultType, Id payload) {
    return begin(5745).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param packedReferenceIds Packed Reference Ids: an id
   * @param packedReferenceParameterFieldPolarities Packed Reference Parameter Field Polarities: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(Id resultType, Id packedReferenceIds, Id packedReferenceParameterFieldPolarities, Id payload) {
    return begin(5746).id(resultType).result().id(packedReferenceIds).id(packedReferenceParameterFieldPolarities).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeInitializeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcCoord Src Coord: an id
   * @param partitionMask Partition Mask: an id
   * @param sadAdjustment SAD Adjustment: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeInitializeINTEL(Id resultType, Id srcCoord, Id partitionMask, Id sadAdjustment) {
    return begin(5747).id(resultType).result().id(srcCoord).id(partitionMask).id(sadAdjustment).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeSetSingleReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param refOffset Ref Offset: an id
   * @param searchWindowConfig Search Window Config: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeSetSingleReferenceINTEL(Id resultType, Id refOffset, Id searchWindowConfig, Id payload) {
    return begin(5748).id(resultType).result().id(refOffset).id(searchWindowConfig).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeSetDualReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param fwdRefOffset Fwd Ref Offset: an id
   * @param bwdRefOffset Bwd Ref Offset: an id
   * @param searchWindowConfig Search Window Config: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeSetDualReferenceINTEL(Id resultType, Id fwdRefOffset, Id bwdRefOffset, Id searchWindowConfig, Id payload) {
    return begin(5749).id(resultType).result().id(fwdRefOffset).id(bwdRefOffset).id(searchWindowConfig).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeRefWindowSizeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param searchWindowConfig Search Window Config: an id
   * @param dualRef Dual Ref: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeRefWindowSizeINTEL(Id resultType, Id searchWindowConfig, Id dualRef) {
    return begin(5750).id(resultType).result().id(searchWindowConfig).id(dualRef).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeAdjustRefOffsetINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param refOffset Ref Offset: an id
   * @param srcCoord Src Coord: an id
   * @param refWindowSize Ref Window Size: an id
   * @param imageSize Image Size: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeAdjustRefOffsetINTEL(Id resultType, Id refOffset, Id srcCoord, Id refWindowSize, Id imageSize) {
    return begin(5751).id(resultType).result().id(refOffset).id(srcCoord).id(refWindowSize).id(imageSize).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeConvertToMcePayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeConvertToMcePayloadINTEL(Id resultType, Id payload) {
    return begin(5752).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeSetMaxMotionVectorCountINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param maxMotionVectorCount Max Motion Vector Count: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeSetMaxMotionVectorCountINTEL(Id resultType, Id maxMotionVectorCount, Id payload) {
    return begin(5753).id(resultType).result().id(maxMotionVectorCount).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeSetUnidirectionalMixDisableINTEL(Id resultType, Id payload) {
    return begin(5754).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param threshold Threshold: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeSetEarlySearchTerminationThresholdINTEL(Id resultType, Id threshold, Id payload) {
    return begin(5755).id(resultType).result().id(threshold).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeSetWeightedSadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param packedSadWeights Packed Sad Weights: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeSetWeightedSadINTEL(Id resultType, Id packedSadWeights, Id payload) {
    return begin(5756).id(resultType).result().id(packedSadWeights).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param refImage Ref Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeEvaluateWithSingleReferenceINTEL(Id resultType, Id srcImage, Id refImage, Id payload) {
    return begin(5757).id(resultType).result().id(srcImage).id(refImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeEvaluateWithDualReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param fwdRefImage Fwd Ref Image: an id
   * @param bwdRefImage Bwd Ref Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeEvaluateWithDualReferenceINTEL(Id resultType, Id srcImage, Id fwdRefImage, Id bwdRefImage, Id payload) {
    return begin(5758).id(resultType).result().id(srcImage).id(fwdRefImage).id(bwdRefImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param refImage Ref Image: an id
   * @param payload Payload: an id
   * @param streaminComponents Streamin Components: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(Id resultType, Id srcImage, Id refImage, Id payload, Id streaminComponents) {
    return begin(5759).id(resultType).result().id(srcImage).id(refImage).id(payload).id(streaminComponents).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param fwdRefImage Fwd Ref Image: an id
   * @param bwdRefImage Bwd Ref Image: an id
   * @param payload Payload: an id
   * @param streaminComponents Streamin Components: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(Id resultType, Id srcImage, Id fwdRefImage, Id bwdRefImage, Id payload, Id streaminComponents) {
    return begin(5760).id(resultType).result().id(srcImage).id(fwdRefImage).id(bwdRefImage).id(payload).id(streaminComponents).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param refImage Ref Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(Id resultType, Id srcImage, Id refImage, Id payload) {
    return begin(5761).id(resultType).result().id(srcImage).id(refImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param fwdRefImage Fwd Ref Image: an id
   * @param bwdRefImage Bwd Ref Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(Id resultType, Id srcImage, Id fwdRefImage, Id bwdRefImage, Id payload) {
    return begin(5762).id(resultType).result().id(srcImage).id(fwdRefImage).id(bwdRefImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param refImage Ref Image: an id
   * @param payload Payload: an id
   * @param streaminComponents Streamin Components: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(Id resultType, Id srcImage, Id refImage, Id payload, Id streaminComponents) {
    return begin(5763).id(resultType).result().id(srcImage).id(refImage).id(payload).id(streaminComponents).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param fwdRefImage Fwd Ref Image: an id
   * @param bwdRefImage Bwd Ref Image: an id
   * @param payload Payload: an id
   * @param streaminComponents Streamin Components: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(Id resultType, Id srcImage, Id fwdRefImage, Id bwdRefImage, Id payload, Id streaminComponents) {
    return begin(5764).id(resultType).result().id(srcImage).id(fwdRefImage).id(bwdRefImage).id(payload).id(streaminComponents).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeConvertToMceResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeConvertToMceResultINTEL(Id resultType, Id payload) {
    return begin(5765).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetSingleReferenceStreaminINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetSingleReferenceStreaminINTEL(Id resultType, Id payload) {
    return begin(5766).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetDualReferenceStreaminINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetDualReferenceStreaminINTEL(Id resultType, Id payload) {
    return begin(5767).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeStripSingleReferenceStreamoutINTEL(Id resultType, Id payload) {
    return begin(5768).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeStripDualReferenceStreamoutINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeStripDualReferenceStreamoutINTEL(Id resultType, Id payload) {
    return begin(5769).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @param majorShape Major Shape: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(Id resultType, Id payload, Id majorShape) {
    return begin(5770).id(resultType).result().id(payload).id(majorShape).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @param majorShape Major Shape: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(Id resultType, Id payload, Id majorShape) {
    return begin(5771).id(resultType).result().id(payload).id(majorShape).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @param majorShape Major Shape: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(Id resultType, Id payload, Id majorShape) {
    return begin(5772).id(resultType).result().id(payload).id(majorShape).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @param majorShape Major Shape: an id
   * @param direction Direction: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(Id resultType, Id payload, Id majorShape, Id direction) {
    return begin(5773).id(resultType).result().id(payload).id(majorShape).id(direction).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @param majorShape Major Shape: an id
   * @param direction Direction: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(Id resultType, Id payload, Id majorShape, Id direction) {
    return begin(5774).id(resultType).result().id(payload).id(majorShape).id(direction).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @param majorShape Major Shape: an id
   * @param direction Direction: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(Id resultType, Id payload, Id majorShape, Id direction) {
    return begin(5775).id(resultType).result().id(payload).id(majorShape).id(direction).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetBorderReachedINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param imageSelect Image Select: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetBorderReachedINTEL(Id resultType, Id imageSelect, Id payload) {
    return begin(5776).id(resultType).result().id(imageSelect).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetTruncatedSearchIndicationINTEL(Id resultType, Id payload) {
    return begin(5777).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(Id resultType, Id payload) {
    return begin(5778).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(Id resultType, Id payload) {
    return begin(5779).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(Id resultType, Id payload) {
    return begin(5780).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcFmeInitializeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcCoord Src Coord: an id
   * @param motionVectors Motion Vectors: an id
   * @param majorShapes Major Shapes: an id
   * @param minorShapes Minor Shapes: an id
   * @param direction Direction: an id
   * @param pixelResolution Pixel Resolution: an id
   * @param sadAdjustment Sad Adjustment: an id
   * @return the id of the result
   */
  public final Id subgroupAvcFmeInitializeINTEL(Id resultType, Id srcCoord, Id motionVectors, Id majorShapes, Id minorShapes, Id direction, Id pixelResolution, Id sadAdjustment) {
    return begin(5781).id(resultType).result().id(srcCoord).id(motionVectors).id(majorShapes).id(minorShapes).id(direction).id(pixelResolution).id(sadAdjustment).define();
  }

  /**
   * Adds {@code OpSubgroupAvcBmeInitializeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcCoord Src Coord: an id
   * @param motionVectors Motion Vectors: an id
   * @param majorShapes Major Shapes: an id
   * @param minorShapes Minor Shapes: an id
   * @param direction Direction: an id
   * @param pixelResolution Pixel Resolution: an id
   * @param bidirectionalWeight Bidirectional Weight: an id
   * @param sadAdjustment Sad Adjustment: an id
   * @return the id of the result
   */
  public final Id subgroupAvcBmeInitializeINTEL(Id resultType, Id srcCoord, Id motionVectors, Id majorShapes, Id minorShapes, Id direction, Id pixelResolution, Id bidirectionalWeight, Id sadAdjustment) {
    return begin(5782).id(resultType).result().id(srcCoord).id(motionVectors).id(majorShapes).id(minorShapes).id(direction).id(pixelResolution).id(bidirectionalWeight).id(sadAdjustment).define();
  }

  /**
   * Adds {@code OpSubgroupAvcRefConvertToMcePayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcRefConvertToMcePayloadINTEL(Id resultType, Id payload) {
    return begin(5783).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcRefSetBidirectionalMixDisableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcRefSetBidirectionalMixDisableINTEL(Id resultType, Id payload) {
    return begin(5784).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcRefSetBilinearFilterEnableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcRefSetBilinearFilterEnableINTEL(Id resultType, Id payload) {
    return begin(5785).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param refImage Ref Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcRefEvaluateWithSingleReferenceINTEL(Id resultType, Id srcImage, Id refImage, Id payload) {
    return begin(5786).id(resultType).result().id(srcImage).id(refImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcRefEvaluateWithDualReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param fwdRefImage Fwd Ref Image: an id
   * @param bwdRefImage Bwd Ref Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcRefEvaluateWithDualReferenceINTEL(Id resultType, Id srcImage, Id fwdRefImage, Id bwdRefImage, Id payload) {
    return begin(5787).id(resultType).result().id(srcImage).id(fwdRefImage).id(bwdRefImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param packedReferenceIds Packed Reference Ids: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcRefEvaluateWithMultiReferenceINTEL(Id resultType, Id srcImage, Id packedReferenceIds, Id payload) {
    return begin(5788).id(resultType).result().id(srcImage).id(packedReferenceIds).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param packedReferenceIds Packed Reference Ids: an id
   * @param packedReferenceFieldPolarities Packed Reference Field Polarities: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(Id resultType, Id srcImage, Id packedReferenceIds, Id packedReferenceFieldPolarities, Id payload) {
    return begin(5789).id(resultType).result().id(srcImage).id(packedReferenceIds).id(packedReferenceFieldPolarities).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcRefConvertToMceResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcRefConvertToMceResultINTEL(Id resultType, Id payload) {
    return begin(5790).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicInitializeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcCoord Src Coord: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicInitializeINTEL(Id resultType, Id srcCoord) {
    return begin(5791).id(resultType).result().id(srcCoord).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicConfigureSkcINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param skipBlockPartitionType Skip Block Partition Type: an id
   * @param skipMotionVectorMask Skip Motion Vector Mask: an id
   * @param motionVectors Motion Vectors: an id
   * @param bidirectionalWeight Bidirectional Weight: an id
   * @param sadAdjustment Sad Adjustment: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicConfigureSkcINTEL(Id resultType, Id skipBlockPartitionType, Id skipMotionVectorMask, Id motionVectors, Id bidirectionalWeight, Id sadAdjustment, Id payload) {
    return begin(5792).id(resultType).result().id(skipBlockPartitionType).id(skipMotionVectorMask).id(motionVectors).id(bidirectionalWeight).id(sadAdjustment).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicConfigureIpeLumaINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param lumaIntraPartitionMask Luma Intra Partition Mask: an id
   * @param intraNeighbourAvailabilty Intra Neighbour Availabilty: an id
   * @param leftEdgeLumaPixels Left Edge Luma Pixels: an id
   * @param upperLeftCornerLumaPixel Upper Left Corner Luma Pixel: an id
   * @param upperEdgeLumaPixels Upper Edge Luma Pixels: an id
   * @param upperRightEdgeLumaPixels Upper Right Edge Luma Pixels: an id
   * @param sadAdjustment Sad Adjustment: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicConfigureIpeLumaINTEL(Id resultType, Id lumaIntraPartitionMask, Id intraNeighbourAvailabilty, Id leftEdgeLumaPixels, Id upperLeftCornerLumaPixel, Id upperEdgeLumaPixels, Id upperRightEdgeLumaPixels, Id sadAdjustment, Id payload) {
    return begin(5793).id(resultType).result().id(lumaIntraPartitionMask).id(intraNeighbourAvailabilty).id(leftEdgeLumaPixels).id(upperLeftCornerLumaPixel).id(upperEdgeLumaPixels).id(upperRightEdgeLumaPixels).id(sadAdjustment).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicConfigureIpeLumaChromaINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL.
   *
   * @param resultType the type of the result
   * @param lumaIntraPartitionMask Luma Intra Partition Mask: an id
   * @param intraNeighbourAvailabilty Intra Neighbour Availabilty: an id
   * @param leftEdgeLumaPixels Left Edge Luma Pixels: an id
   * @param upperLeftCornerLumaPixel Upper Left Corner Luma Pixel: an id
   * @param upperEdgeLumaPixels Upper Edge Luma Pixels: an id
   * @param upperRightEdgeLumaPixels Upper Right Edge Luma Pixels: an id
   * @param leftEdgeChromaPixels Left Edge Chroma Pixels: an id
   * @param upperLeftCornerChromaPixel Upper Left Corner Chroma Pixel: an id
   * @param upperEdgeChromaPixels Upper Edge Chroma Pixels: an id
   * @param sadAdjustment Sad Adjustment: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicConfigureIpeLumaChromaINTEL(Id resultType, Id lumaIntraPartitionMask, Id intraNeighbourAvailabilty, Id leftEdgeLumaPixels, Id upperLeftCornerLumaPixel, Id upperEdgeLumaPixels, Id upperRightEdgeLumaPixels, Id leftEdgeChromaPixels, Id upperLeftCornerChromaPixel, Id upperEdgeChromaPixels, Id sadAdjustment, Id payload) {
    return begin(5794).id(resultType).result().id(lumaIntraPartitionMask).id(intraNeighbourAvailabilty).id(leftEdgeLumaPixels).id(upperLeftCornerLumaPixel).id(upperEdgeLumaPixels).id(upperRightEdgeLumaPixels).id(leftEdgeChromaPixels).id(upperLeftCornerChromaPixel).id(upperEdgeChromaPixels).id(sadAdjustment).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetMotionVectorMaskINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param skipBlockPartitionType Skip Block Partition Type: an id
   * @param direction Direction: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetMotionVectorMaskINTEL(Id resultType, Id skipBlockPartitionType, Id direction) {
    return begin(5795).id(resultType).result().id(skipBlockPartitionType).id(direction).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicConvertToMcePayloadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicConvertToMcePayloadINTEL(Id resultType, Id payload) {
    return begin(5796).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param packedShapePenalty Packed Shape Penalty: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicSetIntraLumaShapePenaltyINTEL(Id resultType, Id packedShapePenalty, Id payload) {
    return begin(5797).id(resultType).result().id(packedShapePenalty).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param lumaModePenalty Luma Mode Penalty: an id
   * @param lumaPackedNeighborModes Luma Packed Neighbor Modes: an id
   * @param lumaPackedNonDcPenalty Luma Packed Non Dc Penalty: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicSetIntraLumaModeCostFunctionINTEL(Id resultType, Id lumaModePenalty, Id lumaPackedNeighborModes, Id lumaPackedNonDcPenalty, Id payload) {
    return begin(5798).id(resultType).result().id(lumaModePenalty).id(lumaPackedNeighborModes).id(lumaPackedNonDcPenalty).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL.
   *
   * @param resultType the type of the result
   * @param chromaModeBasePenalty Chroma Mode Base Penalty: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicSetIntraChromaModeCostFunctionINTEL(Id resultType, Id chromaModeBasePenalty, Id payload) {
    return begin(5799).id(resultType).result().id(chromaModeBasePenalty).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicSetBilinearFilterEnableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicSetBilinearFilterEnableINTEL(Id resultType, Id payload) {
    return begin(5800).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param packedSadCoefficients Packed Sad Coefficients: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicSetSkcForwardTransformEnableINTEL(Id resultType, Id packedSadCoefficients, Id payload) {
    return begin(5801).id(resultType).result().id(packedSadCoefficients).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param blockBasedSkipType Block Based Skip Type: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicSetBlockBasedRawSkipSadINTEL(Id resultType, Id blockBasedSkipType, Id payload) {
    return begin(5802).id(resultType).result().id(blockBasedSkipType).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicEvaluateIpeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicEvaluateIpeINTEL(Id resultType, Id srcImage, Id payload) {
    return begin(5803).id(resultType).result().id(srcImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param refImage Ref Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicEvaluateWithSingleReferenceINTEL(Id resultType, Id srcImage, Id refImage, Id payload) {
    return begin(5804).id(resultType).result().id(srcImage).id(refImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicEvaluateWithDualReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param fwdRefImage Fwd Ref Image: an id
   * @param bwdRefImage Bwd Ref Image: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicEvaluateWithDualReferenceINTEL(Id resultType, Id srcImage, Id fwdRefImage, Id bwdRefImage, Id payload) {
    return begin(5805).id(resultType).result().id(srcImage).id(fwdRefImage).id(bwdRefImage).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param packedReferenceIds Packed Reference Ids: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicEvaluateWithMultiReferenceINTEL(Id resultType, Id srcImage, Id packedReferenceIds, Id payload) {
    return begin(5806).id(resultType).result().id(srcImage).id(packedReferenceIds).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param srcImage Src Image: an id
   * @param packedReferenceIds Packed Reference Ids: an id
   * @param packedReferenceFieldPolarities Packed Reference Field Polarities: an id
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(Id resultType, Id srcImage, Id packedReferenceIds, Id packedReferenceFieldPolarities, Id payload) {
    return begin(5807).id(resultType).result().id(srcImage).id(packedReferenceIds).id(packedReferenceFieldPolarities).id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicConvertToMceResultINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicConvertToMceResultINTEL(Id resultType, Id payload) {
    return begin(5808).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetIpeLumaShapeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetIpeLumaShapeINTEL(Id resultType, Id payload) {
    return begin(5809).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetBestIpeLumaDistortionINTEL(Id resultType, Id payload) {
    return begin(5810).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetBestIpeChromaDistortionINTEL(Id resultType, Id payload) {
    return begin(5811).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetPackedIpeLumaModesINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetPackedIpeLumaModesINTEL(Id resultType, Id payload) {
    return begin(5812).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetIpeChromaModeINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetIpeChromaModeINTEL(Id resultType, Id payload) {
    return begin(5813).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(Id resultType, Id payload) {
    return begin(5814).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(Id resultType, Id payload) {
    return begin(5815).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpSubgroupAvcSicGetInterRawSadsINTEL}. Capability: SubgroupAvcMotionEstimationINTEL.
   *
   * @param resultType the type of the result
   * @param payload Payload: an id
   * @return the id of the result
   */
  public final Id subgroupAvcSicGetInterRawSadsINTEL(Id resultType, Id payload) {
    return begin(5816).id(resultType).result().id(payload).define();
  }

  /**
   * Adds {@code OpVariableLengthArrayINTEL}. Capability: VariableLengthArrayINTEL.
   *
   * @param resultType the type of the result
   * @param length Length: an id
   * @return the id of the result
   */
  public final Id variableLengthArrayINTEL(Id resultType, Id length) {
    return begin(5818).id(resultType).result().id(length).define();
  }

  /**
   * Adds {@code OpSaveMemoryINTEL}. Capability: VariableLengthArrayINTEL.
   *
   * @param resultType the type of the result
   * @return the id of the result
   */
  public final Id saveMemoryINTEL(Id resultType) {
    return begin(5819).id(resultType).result().define();
  }

  /**
   * Adds {@code OpRestoreMemoryINTEL}. Capability: VariableLengthArrayINTEL.
   *
   * @param ptr Ptr: an id
   */
  public final void restoreMemoryINTEL(Id ptr) {
    begin(5820).id(ptr).end();
  }

  /**
   * Adds {@code OpArbitraryFloatSinCosPiALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mResult MResult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param roundingAccuracy RoundingAccuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatSinCosPiALTERA(Id resultType, Id a, int ma, int mResult, int subnormal, int rounding, int roundingAccuracy) {
    return begin(5840).id(resultType).result().id(a).word(ma).word(mResult).word(subnormal).word(rounding).word(roundingAccuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatCastALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatCastALTERA(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5841).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatCastFromIntALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param mresult Mresult: a literal, not an id
   * @param fromSign FromSign: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatCastFromIntALTERA(Id resultType, Id a, int mresult, int fromSign, int subnormal, int rounding, int accuracy) {
    return begin(5842).id(resultType).result().id(a).word(mresult).word(fromSign).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatCastToIntALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param toSign ToSign: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatCastToIntALTERA(Id resultType, Id a, int ma, int toSign, int subnormal, int rounding, int accuracy) {
    return begin(5843).id(resultType).result().id(a).word(ma).word(toSign).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatAddALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @param mResult MResult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatAddALTERA(Id resultType, Id a, int ma, Id b, int mb, int mResult, int subnormal, int rounding, int accuracy) {
    return begin(5846).id(resultType).result().id(a).word(ma).id(b).word(mb).word(mResult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatSubALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatSubALTERA(Id resultType, Id a, int ma, Id b, int mb, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5847).id(resultType).result().id(a).word(ma).id(b).word(mb).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatMulALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatMulALTERA(Id resultType, Id a, int ma, Id b, int mb, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5848).id(resultType).result().id(a).word(ma).id(b).word(mb).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatDivALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatDivALTERA(Id resultType, Id a, int ma, Id b, int mb, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5849).id(resultType).result().id(a).word(ma).id(b).word(mb).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatGTALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatGTALTERA(Id resultType, Id a, int ma, Id b, int mb) {
    return begin(5850).id(resultType).result().id(a).word(ma).id(b).word(mb).define();
  }

  /**
   * Adds {@code OpArbitraryFloatGEALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatGEALTERA(Id resultType, Id a, int ma, Id b, int mb) {
    return begin(5851).id(resultType).result().id(a).word(ma).id(b).word(mb).define();
  }

  /**
   * Adds {@code OpArbitraryFloatLTALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatLTALTERA(Id resultType, Id a, int ma, Id b, int mb) {
    return begin(5852).id(resultType).result().id(a).word(ma).id(b).word(mb).define();
  }

  /**
   * Adds {@code OpArbitraryFloatLEALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatLEALTERA(Id resultType, Id a, int ma, Id b, int mb) {
    return begin(5853).id(resultType).result().id(a).word(ma).id(b).word(mb).define();
  }

  /**
   * Adds {@code OpArbitraryFloatEQALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatEQALTERA(Id resultType, Id a, int ma, Id b, int mb) {
    return begin(5854).id(resultType).result().id(a).word(ma).id(b).word(mb).define();
  }

  /**
   * Adds {@code OpArbitraryFloatRecipALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatRecipALTERA(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5855).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatRSqrtALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatRSqrtALTERA(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5856).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatCbrtALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatCbrtALTERA(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5857).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatHypotALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatHypotALTERA(Id resultType, Id a, int ma, Id b, int mb, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5858).id(resultType).result().id(a).word(ma).id(b).word(mb).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatSqrtALTERA}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatSqrtALTERA(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5859).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatLogINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatLogINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5860).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatLog2INTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatLog2INTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5861).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatLog10INTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatLog10INTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5862).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatLog1pINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatLog1pINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5863).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatExpINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatExpINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5864).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatExp2INTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatExp2INTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5865).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatExp10INTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatExp10INTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5866).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatExpm1INTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatExpm1INTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5867).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatSinINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatSinINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5868).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatCosINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatCosINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5869).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatSinCosINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatSinCosINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5870).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatSinPiINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatSinPiINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5871).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatCosPiINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatCosPiINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5872).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatASinINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatASinINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5873).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatASinPiINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatASinPiINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5874).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatACosINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param m1 M1: a literal, not an id
   * @param mout Mout: a literal, not an id
   * @param enableSubnormals EnableSubnormals: a literal, not an id
   * @param roundingMode RoundingMode: a literal, not an id
   * @param roundingAccuracy RoundingAccuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatACosINTEL(Id resultType, Id a, int m1, int mout, int enableSubnormals, int roundingMode, int roundingAccuracy) {
    return begin(5875).id(resultType).result().id(a).word(m1).word(mout).word(enableSubnormals).word(roundingMode).word(roundingAccuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatACosPiINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatACosPiINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5876).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatATanINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatATanINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5877).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatATanPiINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatATanPiINTEL(Id resultType, Id a, int ma, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5878).id(resultType).result().id(a).word(ma).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatATan2INTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatATan2INTEL(Id resultType, Id a, int ma, Id b, int mb, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5879).id(resultType).result().id(a).word(ma).id(b).word(mb).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatPowINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatPowINTEL(Id resultType, Id a, int ma, Id b, int mb, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5880).id(resultType).result().id(a).word(ma).id(b).word(mb).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatPowRINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param mb Mb: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatPowRINTEL(Id resultType, Id a, int ma, Id b, int mb, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5881).id(resultType).result().id(a).word(ma).id(b).word(mb).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpArbitraryFloatPowNINTEL}. Capability: ArbitraryPrecisionFloatingPointALTERA.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param ma Ma: a literal, not an id
   * @param b B: an id
   * @param signOfB SignOfB: a literal, not an id
   * @param mresult Mresult: a literal, not an id
   * @param subnormal Subnormal: a literal, not an id
   * @param rounding Rounding: a literal, not an id
   * @param accuracy Accuracy: a literal, not an id
   * @return the id of the result
   */
  public final Id arbitraryFloatPowNINTEL(Id resultType, Id a, int ma, Id b, int signOfB, int mresult, int subnormal, int rounding, int accuracy) {
    return begin(5882).id(resultType).result().id(a).word(ma).id(b).word(signOfB).word(mresult).word(subnormal).word(rounding).word(accuracy).define();
  }

  /**
   * Adds {@code OpLoopControlINTEL}. Capability: UnstructuredLoopControlsINTEL. Extension: SPV_INTEL_unstructured_loop_controls.
   *
   * @param loopControlParameters Loop Control Parameters: literals, not ids
   */
  public final void loopControlINTEL(int... loopControlParameters) {
    begin(5887).words(loopControlParameters).end();
  }

  /**
   * Adds {@code OpAliasDomainDeclINTEL}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing.
   *
   * @return the id of the result
   */
  public final Id aliasDomainDeclINTEL() {
    return begin(5911).result().define();
  }

  /**
   * Adds {@code OpAliasDomainDeclINTEL}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing.
   *
   * @param name Name: an id
   * @return the id of the result
   */
  public final Id aliasDomainDeclINTEL(Id name) {
    return begin(5911).result().id(name).define();
  }

  /**
   * Adds {@code OpAliasScopeDeclINTEL}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing.
   *
   * @param aliasDomain Alias Domain: an id
   * @return the id of the result
   */
  public final Id aliasScopeDeclINTEL(Id aliasDomain) {
    return begin(5912).result().id(aliasDomain).define();
  }

  /**
   * Adds {@code OpAliasScopeDeclINTEL}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing.
   *
   * @param aliasDomain Alias Domain: an id
   * @param name Name: an id
   * @return the id of the result
   */
  public final Id aliasScopeDeclINTEL(Id aliasDomain, Id name) {
    return begin(5912).result().id(aliasDomain).id(name).define();
  }

  /**
   * Adds {@code OpAliasScopeListDeclINTEL}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing.
   *
   * @param aliasScopes AliasScope 1, AliasScope 2, ...: ids
   * @return the id of the result
   */
  public final Id aliasScopeListDeclINTEL(Id... aliasScopes) {
    return begin(5913).result().ids(aliasScopes).define();
  }

  /**
   * Adds {@code OpAliasScopeListDeclINTEL}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing.
   *
   * @param aliasScopes AliasScope 1, AliasScope 2, ...: ids
   * @return the id of the result
   */
  public final Id aliasScopeListDeclINTEL(List<Id> aliasScopes) {
    return begin(5913).result().ids(aliasScopes).define();
  }

  /**
   * Adds {@code OpFixedSqrtALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedSqrtALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5923).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedRecipALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedRecipALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5924).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedRsqrtALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedRsqrtALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5925).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedSinALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedSinALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5926).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedCosALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedCosALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5927).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedSinCosALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedSinCosALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5928).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedSinPiALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedSinPiALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5929).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedCosPiALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedCosPiALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5930).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedSinCosPiALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedSinCosPiALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5931).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedLogALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedLogALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5932).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpFixedExpALTERA}. Capability: ArbitraryPrecisionFixedPointALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @param s S: a literal, not an id
   * @param i I: a literal, not an id
   * @param ri rI: a literal, not an id
   * @param q Q: a literal, not an id
   * @param o O: a literal, not an id
   * @return the id of the result
   */
  public final Id fixedExpALTERA(Id resultType, Id input, int s, int i, int ri, int q, int o) {
    return begin(5933).id(resultType).result().id(input).word(s).word(i).word(ri).word(q).word(o).define();
  }

  /**
   * Adds {@code OpPtrCastToCrossWorkgroupALTERA}. Capability: USMStorageClassesALTERA.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @return the id of the result
   */
  public final Id ptrCastToCrossWorkgroupALTERA(Id resultType, Id pointer) {
    return begin(5934).id(resultType).result().id(pointer).define();
  }

  /**
   * Adds {@code OpCrossWorkgroupCastToPtrALTERA}. Capability: USMStorageClassesALTERA.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @return the id of the result
   */
  public final Id crossWorkgroupCastToPtrALTERA(Id resultType, Id pointer) {
    return begin(5938).id(resultType).result().id(pointer).define();
  }

  /**
   * Adds {@code OpReadPipeBlockingALTERA}. Capability: BlockingPipesALTERA.
   *
   * @param resultType the type of the result
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id readPipeBlockingALTERA(Id resultType, Id packetSize, Id packetAlignment) {
    return begin(5946).id(resultType).result().id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpWritePipeBlockingALTERA}. Capability: BlockingPipesALTERA.
   *
   * @param resultType the type of the result
   * @param packetSize Packet Size: an id
   * @param packetAlignment Packet Alignment: an id
   * @return the id of the result
   */
  public final Id writePipeBlockingALTERA(Id resultType, Id packetSize, Id packetAlignment) {
    return begin(5947).id(resultType).result().id(packetSize).id(packetAlignment).define();
  }

  /**
   * Adds {@code OpFPGARegALTERA}. Capability: FPGARegALTERA.
   *
   * @param resultType the type of the result
   * @param input Input: an id
   * @return the id of the result
   */
  public final Id fpgaRegALTERA(Id resultType, Id input) {
    return begin(5949).id(resultType).result().id(input).define();
  }

  /**
   * Adds {@code OpRayQueryGetRayTMinKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @return the id of the result
   */
  public final Id rayQueryGetRayTMinKHR(Id resultType, Id rayQuery) {
    return begin(6016).id(resultType).result().id(rayQuery).define();
  }

  /**
   * Adds {@code OpRayQueryGetRayFlagsKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @return the id of the result
   */
  public final Id rayQueryGetRayFlagsKHR(Id resultType, Id rayQuery) {
    return begin(6017).id(resultType).result().id(rayQuery).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionTKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionTKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6018).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionInstanceCustomIndexKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionInstanceCustomIndexKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6019).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionInstanceIdKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionInstanceIdKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6020).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6021).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionGeometryIndexKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionGeometryIndexKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6022).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionPrimitiveIndexKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionPrimitiveIndexKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6023).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionBarycentricsKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionBarycentricsKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6024).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionFrontFaceKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionFrontFaceKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6025).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionCandidateAABBOpaqueKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionCandidateAABBOpaqueKHR(Id resultType, Id rayQuery) {
    return begin(6026).id(resultType).result().id(rayQuery).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionObjectRayDirectionKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionObjectRayDirectionKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6027).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionObjectRayOriginKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionObjectRayOriginKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6028).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetWorldRayDirectionKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @return the id of the result
   */
  public final Id rayQueryGetWorldRayDirectionKHR(Id resultType, Id rayQuery) {
    return begin(6029).id(resultType).result().id(rayQuery).define();
  }

  /**
   * Adds {@code OpRayQueryGetWorldRayOriginKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @return the id of the result
   */
  public final Id rayQueryGetWorldRayOriginKHR(Id resultType, Id rayQuery) {
    return begin(6030).id(resultType).result().id(rayQuery).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionObjectToWorldKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionObjectToWorldKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6031).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpRayQueryGetIntersectionWorldToObjectKHR}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query.
   *
   * @param resultType the type of the result
   * @param rayQuery RayQuery: an id
   * @param intersection Intersection: an id
   * @return the id of the result
   */
  public final Id rayQueryGetIntersectionWorldToObjectKHR(Id resultType, Id rayQuery, Id intersection) {
    return begin(6032).id(resultType).result().id(rayQuery).id(intersection).define();
  }

  /**
   * Adds {@code OpAtomicFAddEXT}. Capability: AtomicFloat16AddEXT or AtomicFloat32AddEXT or AtomicFloat64AddEXT or AtomicFloat16VectorNV. Extension: SPV_EXT_shader_atomic_float_add.
   *
   * @param resultType the type of the result
   * @param pointer Pointer: an id
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   * @param value Value: an id
   * @return the id of the result
   */
  public final Id atomicFAddEXT(Id resultType, Id pointer, Id memory, Id semantics, Id value) {
    return begin(6035).id(resultType).result().id(pointer).id(memory).id(semantics).id(value).define();
  }

  /**
   * Adds {@code OpTypeBufferSurfaceINTEL}. Capability: VectorComputeINTEL.
   *
   * @param accessQualifier AccessQualifier: a literal AccessQualifier
   * @return the id of the result
   */
  public final Id typeBufferSurfaceINTEL(AccessQualifier accessQualifier) {
    return begin(6086).result().choice(accessQualifier).define();
  }

  /**
   * Adds {@code OpTypeStructContinuedINTEL}. Capability: LongCompositesINTEL.
   *
   * @param memberTypes Member 0 type, member 1 type, ...: ids
   */
  public final void typeStructContinuedINTEL(Id... memberTypes) {
    begin(6090).ids(memberTypes).end();
  }

  /**
   * Adds {@code OpTypeStructContinuedINTEL}. Capability: LongCompositesINTEL.
   *
   * @param memberTypes Member 0 type, member 1 type, ...: ids
   */
  public final void typeStructContinuedINTEL(List<Id> memberTypes) {
    begin(6090).ids(memberTypes).end();
  }

  /**
   * Adds {@code OpConstantCompositeContinuedINTEL}. Capability: LongCompositesINTEL.
   *
   * @param constituents Constituents: ids
   */
  public final void constantCompositeContinuedINTEL(Id... constituents) {
    begin(6091).ids(constituents).end();
  }

  /**
   * Adds {@code OpConstantCompositeContinuedINTEL}. Capability: LongCompositesINTEL.
   *
   * @param constituents Constituents: ids
   */
  public final void constantCompositeContinuedINTEL(List<Id> constituents) {
    begin(6091).ids(constituents).end();
  }

  /**
   * Adds {@code OpSpecConstantCompositeContinuedINTEL}. Capability: LongCompositesINTEL.
   *
   * @param constituents Constituents: ids
   */
  public final void specConstantCompositeContinuedINTEL(Id... constituents) {
    begin(6092).ids(constituents).end();
  }

  /**
   * Adds {@code OpSpecConstantCompositeContinuedINTEL}. Capability: LongCompositesINTEL.
   *
   * @param constituents Constituents: ids
   */
  public final void specConstantCompositeContinuedINTEL(List<Id> constituents) {
    begin(6092).ids(constituents).end();
  }

  /**
   * Adds {@code OpCompositeConstructContinuedINTEL}. Capability: LongCompositesINTEL.
   *
   * @param resultType the type of the result
   * @param constituents Constituents: ids
   * @return the id of the result
   */
  public final Id compositeConstructContinuedINTEL(Id resultType, Id... constituents) {
    return begin(6096).id(resultType).result().ids(constituents).define();
  }

  /**
   * Adds {@code OpCompositeConstructContinuedINTEL}. Capability: LongCompositesINTEL.
   *
   * @param resultType the type of the result
   * @param constituents Constituents: ids
   * @return the id of the result
   */
  public final Id compositeConstructContinuedINTEL(Id resultType, List<Id> constituents) {
    return begin(6096).id(resultType).result().ids(constituents).define();
  }

  /**
   * Adds {@code OpConvertFToBF16INTEL}. Capability: BFloat16ConversionINTEL.
   *
   * @param resultType the type of the result
   * @param floatValue Float Value: an id
   * @return the id of the result
   */
  public final Id convertFToBF16INTEL(Id resultType, Id floatValue) {
    return begin(6116).id(resultType).result().id(floatValue).define();
  }

  /**
   * Adds {@code OpConvertBF16ToFINTEL}. Capability: BFloat16ConversionINTEL.
   *
   * @param resultType the type of the result
   * @param bFloat16Value BFloat16 Value: an id
   * @return the id of the result
   */
  public final Id convertBF16ToFINTEL(Id resultType, Id bFloat16Value) {
    return begin(6117).id(resultType).result().id(bFloat16Value).define();
  }

  /**
   * Adds {@code OpControlBarrierArriveINTEL}. Capability: SplitBarrierINTEL.
   *
   * @param execution Execution: the id of a Scope constant
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   */
  public final void controlBarrierArriveINTEL(Id execution, Id memory, Id semantics) {
    begin(6142).id(execution).id(memory).id(semantics).end();
  }

  /**
   * Adds {@code OpControlBarrierWaitINTEL}. Capability: SplitBarrierINTEL.
   *
   * @param execution Execution: the id of a Scope constant
   * @param memory Memory: the id of a Scope constant
   * @param semantics Semantics: the id of a MemorySemantics constant
   */
  public final void controlBarrierWaitINTEL(Id execution, Id memory, Id semantics) {
    begin(6143).id(execution).id(memory).id(semantics).end();
  }

  /**
   * Adds {@code OpArithmeticFenceEXT}. Capability: ArithmeticFenceEXT.
   *
   * @param resultType the type of the result
   * @param target Target: an id
   * @return the id of the result
   */
  public final Id arithmeticFenceEXT(Id resultType, Id target) {
    return begin(6145).id(resultType).result().id(target).define();
  }

  /**
   * Adds {@code OpTaskSequenceCreateALTERA}. Capability: TaskSequenceALTERA.
   *
   * @param resultType the type of the result
   * @param function Function: an id
   * @param pipelined Pipelined: a literal, not an id
   * @param useStallEnableClusters UseStallEnableClusters: a literal, not an id
   * @param getCapacity GetCapacity: a literal, not an id
   * @param asyncCapacity AsyncCapacity: a literal, not an id
   * @return the id of the result
   */
  public final Id taskSequenceCreateALTERA(Id resultType, Id function, int pipelined, int useStallEnableClusters, int getCapacity, int asyncCapacity) {
    return begin(6163).id(resultType).result().id(function).word(pipelined).word(useStallEnableClusters).word(getCapacity).word(asyncCapacity).define();
  }

  /**
   * Adds {@code OpTaskSequenceAsyncALTERA}. Capability: TaskSequenceALTERA.
   *
   * @param sequence Sequence: an id
   * @param arguments Arguments: ids
   */
  public final void taskSequenceAsyncALTERA(Id sequence, Id... arguments) {
    begin(6164).id(sequence).ids(arguments).end();
  }

  /**
   * Adds {@code OpTaskSequenceAsyncALTERA}. Capability: TaskSequenceALTERA.
   *
   * @param sequence Sequence: an id
   * @param arguments Arguments: ids
   */
  public final void taskSequenceAsyncALTERA(Id sequence, List<Id> arguments) {
    begin(6164).id(sequence).ids(arguments).end();
  }

  /**
   * Adds {@code OpTaskSequenceGetALTERA}. Capability: TaskSequenceALTERA.
   *
   * @param resultType the type of the result
   * @param sequence Sequence: an id
   * @return the id of the result
   */
  public final Id taskSequenceGetALTERA(Id resultType, Id sequence) {
    return begin(6165).id(resultType).result().id(sequence).define();
  }

  /**
   * Adds {@code OpTaskSequenceReleaseALTERA}. Capability: TaskSequenceALTERA.
   *
   * @param sequence Sequence: an id
   */
  public final void taskSequenceReleaseALTERA(Id sequence) {
    begin(6166).id(sequence).end();
  }

  /**
   * Adds {@code OpTypeTaskSequenceALTERA}. Capability: TaskSequenceALTERA.
   *
   * @return the id of the result
   */
  public final Id typeTaskSequenceALTERA() {
    return begin(6199).result().define();
  }

  /**
   * Adds {@code OpSubgroupBlockPrefetchINTEL}. Capability: SubgroupBufferPrefetchINTEL.
   *
   * @param ptr Ptr: an id
   * @param numBytes NumBytes: an id
   */
  public final void subgroupBlockPrefetchINTEL(Id ptr, Id numBytes) {
    begin(6221).id(ptr).id(numBytes).end();
  }

  /**
   * Adds {@code OpSubgroupBlockPrefetchINTEL}. Capability: SubgroupBufferPrefetchINTEL.
   *
   * @param ptr Ptr: an id
   * @param numBytes NumBytes: an id
   * @param memoryAccess the bits to set
   * @param parameters the operands that {@code memoryAccess} calls for, lowest bit first
   */
  public final void subgroupBlockPrefetchINTEL(Id ptr, Id numBytes, Set<MemoryAccess> memoryAccess, Operand... parameters) {
    begin(6221).id(ptr).id(numBytes).mask(20, memoryAccess, parameters).end();
  }

  /**
   * Adds {@code OpSubgroup2DBlockLoadINTEL}. Capability: Subgroup2DBlockIOINTEL.
   *
   * @param elementSize Element Size: an id
   * @param blockWidth Block Width: an id
   * @param blockHeight Block Height: an id
   * @param blockCount Block Count: an id
   * @param srcBasePointer Src Base Pointer: an id
   * @param memoryWidth Memory Width: an id
   * @param memoryHeight Memory Height: an id
   * @param memoryPitch Memory Pitch: an id
   * @param coordinate Coordinate: an id
   * @param dstPointer Dst Pointer: an id
   */
  public final void subgroup2DBlockLoadINTEL(Id elementSize, Id blockWidth, Id blockHeight, Id blockCount, Id srcBasePointer, Id memoryWidth, Id memoryHeight, Id memoryPitch, Id coordinate, Id dstPointer) {
    begin(6231).id(elementSize).id(blockWidth).id(blockHeight).id(blockCount).id(srcBasePointer).id(memoryWidth).id(memoryHeight).id(memoryPitch).id(coordinate).id(dstPointer).end();
  }

  /**
   * Adds {@code OpSubgroup2DBlockLoadTransformINTEL}. Capability: Subgroup2DBlockTransformINTEL.
   *
   * @param elementSize Element Size: an id
   * @param blockWidth Block Width: an id
   * @param blockHeight Block Height: an id
   * @param blockCount Block Count: an id
   * @param srcBasePointer Src Base Pointer: an id
   * @param memoryWidth Memory Width: an id
   * @param memoryHeight Memory Height: an id
   * @param memoryPitch Memory Pitch: an id
   * @param coordinate Coordinate: an id
   * @param dstPointer Dst Pointer: an id
   */
  public final void subgroup2DBlockLoadTransformINTEL(Id elementSize, Id blockWidth, Id blockHeight, Id blockCount, Id srcBasePointer, Id memoryWidth, Id memoryHeight, Id memoryPitch, Id coordinate, Id dstPointer) {
    begin(6232).id(elementSize).id(blockWidth).id(blockHeight).id(blockCount).id(srcBasePointer).id(memoryWidth).id(memoryHeight).id(memoryPitch).id(coordinate).id(dstPointer).end();
  }

  /**
   * Adds {@code OpSubgroup2DBlockLoadTransposeINTEL}. Capability: Subgroup2DBlockTransposeINTEL.
   *
   * @param elementSize Element Size: an id
   * @param blockWidth Block Width: an id
   * @param blockHeight Block Height: an id
   * @param blockCount Block Count: an id
   * @param srcBasePointer Src Base Pointer: an id
   * @param memoryWidth Memory Width: an id
   * @param memoryHeight Memory Height: an id
   * @param memoryPitch Memory Pitch: an id
   * @param coordinate Coordinate: an id
   * @param dstPointer Dst Pointer: an id
   */
  public final void subgroup2DBlockLoadTransposeINTEL(Id elementSize, Id blockWidth, Id blockHeight, Id blockCount, Id srcBasePointer, Id memoryWidth, Id memoryHeight, Id memoryPitch, Id coordinate, Id dstPointer) {
    begin(6233).id(elementSize).id(blockWidth).id(blockHeight).id(blockCount).id(srcBasePointer).id(memoryWidth).id(memoryHeight).id(memoryPitch).id(coordinate).id(dstPointer).end();
  }

  /**
   * Adds {@code OpSubgroup2DBlockPrefetchINTEL}. Capability: Subgroup2DBlockIOINTEL.
   *
   * @param elementSize Element Size: an id
   * @param blockWidth Block Width: an id
   * @param blockHeight Block Height: an id
   * @param blockCount Block Count: an id
   * @param srcBasePointer Src Base Pointer: an id
   * @param memoryWidth Memory Width: an id
   * @param memoryHeight Memory Height: an id
   * @param memoryPitch Memory Pitch: an id
   * @param coordinate Coordinate: an id
   */
  public final void subgroup2DBlockPrefetchINTEL(Id elementSize, Id blockWidth, Id blockHeight, Id blockCount, Id srcBasePointer, Id memoryWidth, Id memoryHeight, Id memoryPitch, Id coordinate) {
    begin(6234).id(elementSize).id(blockWidth).id(blockHeight).id(blockCount).id(srcBasePointer).id(memoryWidth).id(memoryHeight).id(memoryPitch).id(coordinate).end();
  }

  /**
   * Adds {@code OpSubgroup2DBlockStoreINTEL}. Capability: Subgroup2DBlockIOINTEL.
   *
   * @param elementSize Element Size: an id
   * @param blockWidth Block Width: an id
   * @param blockHeight Block Height: an id
   * @param blockCount Block Count: an id
   * @param srcPointer Src Pointer: an id
   * @param dstBasePointer Dst Base Pointer: an id
   * @param memoryWidth Memory Width: an id
   * @param memoryHeight Memory Height: an id
   * @param memoryPitch Memory Pitch: an id
   * @param coordinate Coordinate: an id
   */
  public final void subgroup2DBlockStoreINTEL(Id elementSize, Id blockWidth, Id blockHeight, Id blockCount, Id srcPointer, Id dstBasePointer, Id memoryWidth, Id memoryHeight, Id memoryPitch, Id coordinate) {
    begin(6235).id(elementSize).id(blockWidth).id(blockHeight).id(blockCount).id(srcPointer).id(dstBasePointer).id(memoryWidth).id(memoryHeight).id(memoryPitch).id(coordinate).end();
  }

  /**
   * Adds {@code OpSubgroupMatrixMultiplyAccumulateINTEL}. Capability: SubgroupMatrixMultiplyAccumulateINTEL.
   *
   * @param resultType the type of the result
   * @param kDim K Dim: an id
   * @param matrixA Matrix A: an id
   * @param matrixB Matrix B: an id
   * @param matrixC Matrix C: an id
   * @return the id of the result
   */
  public final Id subgroupMatrixMultiplyAccumulateINTEL(Id resultType, Id kDim, Id matrixA, Id matrixB, Id matrixC) {
    return begin(6237).id(resultType).result().id(kDim).id(matrixA).id(matrixB).id(matrixC).define();
  }

  /**
   * Adds {@code OpSubgroupMatrixMultiplyAccumulateINTEL}. Capability: SubgroupMatrixMultiplyAccumulateINTEL.
   *
   * @param resultType the type of the result
   * @param kDim K Dim: an id
   * @param matrixA Matrix A: an id
   * @param matrixB Matrix B: an id
   * @param matrixC Matrix C: an id
   * @param matrixMultiplyAccumulateOperands the bits to set
   * @return the id of the result
   */
  public final Id subgroupMatrixMultiplyAccumulateINTEL(Id resultType, Id kDim, Id matrixA, Id matrixB, Id matrixC, Set<MatrixMultiplyAccumulateOperands> matrixMultiplyAccumulateOperands) {
    return begin(6237).id(resultType).result().id(kDim).id(matrixA).id(matrixB).id(matrixC).mask(matrixMultiplyAccumulateOperands).define();
  }

  /**
   * Adds {@code OpBitwiseFunctionINTEL}. Capability: TernaryBitwiseFunctionINTEL.
   *
   * @param resultType the type of the result
   * @param a A: an id
   * @param b B: an id
   * @param c C: an id
   * @param lutIndex LUTIndex: an id
   * @return the id of the result
   */
  public final Id bitwiseFunctionINTEL(Id resultType, Id a, Id b, Id c, Id lutIndex) {
    return begin(6242).id(resultType).result().id(a).id(b).id(c).id(lutIndex).define();
  }

  /**
   * Adds {@code OpUntypedVariableLengthArrayINTEL}. Capability: UntypedVariableLengthArrayINTEL.
   *
   * @param resultType the type of the result
   * @param elementType Element Type: an id
   * @param length Length: an id
   * @return the id of the result
   */
  public final Id untypedVariableLengthArrayINTEL(Id resultType, Id elementType, Id length) {
    return begin(6244).id(resultType).result().id(elementType).id(length).define();
  }

  /**
   * Adds {@code OpConditionalExtensionINTEL}. Capability: SpecConditionalINTEL.
   *
   * @param condition Condition: an id
   * @param name Name: a literal string
   */
  public final void conditionalExtensionINTEL(Id condition, String name) {
    begin(6248).id(condition).string(name).end();
  }

  /**
   * Adds {@code OpConditionalEntryPointINTEL}. Capability: SpecConditionalINTEL.
   *
   * @param condition Condition: an id
   * @param executionModel a literal ExecutionModel
   * @param entryPoint Entry Point: an id
   * @param name Name: a literal string
   * @param interfaceOperand Interface: ids
   */
  public final void conditionalEntryPointINTEL(Id condition, ExecutionModel executionModel, Id entryPoint, String name, Id... interfaceOperand) {
    begin(6249).id(condition).choice(executionModel).id(entryPoint).string(name).ids(interfaceOperand).end();
  }

  /**
   * Adds {@code OpConditionalEntryPointINTEL}. Capability: SpecConditionalINTEL.
   *
   * @param condition Condition: an id
   * @param executionModel a literal ExecutionModel
   * @param entryPoint Entry Point: an id
   * @param name Name: a literal string
   * @param interfaceOperand Interface: ids
   */
  public final void conditionalEntryPointINTEL(Id condition, ExecutionModel executionModel, Id entryPoint, String name, List<Id> interfaceOperand) {
    begin(6249).id(condition).choice(executionModel).id(entryPoint).string(name).ids(interfaceOperand).end();
  }

  /**
   * Adds {@code OpConditionalCapabilityINTEL}. Capability: SpecConditionalINTEL.
   *
   * @param condition Condition: an id
   * @param capability Capability: a literal Capability
   */
  public final void conditionalCapabilityINTEL(Id condition, Capability capability) {
    begin(6250).id(condition).choice(capability).end();
  }

  /**
   * Adds {@code OpSpecConstantTargetINTEL}. Capability: FunctionVariantsINTEL.
   *
   * @param resultType the type of the result
   * @param target Target: a literal, not an id
   * @param features Features: literals, not ids
   * @return the id of the result
   */
  public final Id specConstantTargetINTEL(Id resultType, int target, int... features) {
    return begin(6251).id(resultType).result().word(target).words(features).define();
  }

  /**
   * Adds {@code OpSpecConstantArchitectureINTEL}. Capability: FunctionVariantsINTEL.
   *
   * @param resultType the type of the result
   * @param category Category: a literal, not an id
   * @param family Family: a literal, not an id
   * @param opcode Opcode: a literal, not an id
   * @param architecture Architecture: a literal, not an id
   * @return the id of the result
   */
  public final Id specConstantArchitectureINTEL(Id resultType, int category, int family, int opcode, int architecture) {
    return begin(6252).id(resultType).result().word(category).word(family).word(opcode).word(architecture).define();
  }

  /**
   * Adds {@code OpSpecConstantCapabilitiesINTEL}. Capability: FunctionVariantsINTEL.
   *
   * @param resultType the type of the result
   * @param capabilities Capabilities: a literal Capability
   * @return the id of the result
   */
  public final Id specConstantCapabilitiesINTEL(Id resultType, Capability... capabilities) {
    return begin(6253).id(resultType).result().choices(capabilities).define();
  }

  /**
   * Adds {@code OpConditionalCopyObjectINTEL}. Capability: SpecConditionalINTEL.
   *
   * @param resultType the type of the result
   * @param conditions Condition 0, Operand 0,  Condition 1, Operand 1,  ...: ids
   * @return the id of the result
   */
  public final Id conditionalCopyObjectINTEL(Id resultType, Id... conditions) {
    return begin(6254).id(resultType).result().ids(conditions).define();
  }

  /**
   * Adds {@code OpConditionalCopyObjectINTEL}. Capability: SpecConditionalINTEL.
   *
   * @param resultType the type of the result
   * @param conditions Condition 0, Operand 0,  Condition 1, Operand 1,  ...: ids
   * @return the id of the result
   */
  public final Id conditionalCopyObjectINTEL(Id resultType, List<Id> conditions) {
    return begin(6254).id(resultType).result().ids(conditions).define();
  }

  /**
   * Adds {@code OpGroupIMulKHR}. Capability: GroupUniformArithmeticKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupIMulKHR(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(6401).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupFMulKHR}. Capability: GroupUniformArithmeticKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupFMulKHR(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(6402).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupBitwiseAndKHR}. Capability: GroupUniformArithmeticKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupBitwiseAndKHR(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(6403).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupBitwiseOrKHR}. Capability: GroupUniformArithmeticKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupBitwiseOrKHR(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(6404).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupBitwiseXorKHR}. Capability: GroupUniformArithmeticKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupBitwiseXorKHR(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(6405).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupLogicalAndKHR}. Capability: GroupUniformArithmeticKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupLogicalAndKHR(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(6406).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupLogicalOrKHR}. Capability: GroupUniformArithmeticKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupLogicalOrKHR(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(6407).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpGroupLogicalXorKHR}. Capability: GroupUniformArithmeticKHR.
   *
   * @param resultType the type of the result
   * @param execution Execution: the id of a Scope constant
   * @param operation Operation: a literal GroupOperation
   * @param x X: an id
   * @return the id of the result
   */
  public final Id groupLogicalXorKHR(Id resultType, Id execution, GroupOperation operation, Id x) {
    return begin(6408).id(resultType).result().id(execution).choice(operation).id(x).define();
  }

  /**
   * Adds {@code OpRoundFToTF32INTEL}. Capability: TensorFloat32RoundingINTEL.
   *
   * @param resultType the type of the result
   * @param floatValue Float Value: an id
   * @return the id of the result
   */
  public final Id roundFToTF32INTEL(Id resultType, Id floatValue) {
    return begin(6426).id(resultType).result().id(floatValue).define();
  }

  /**
   * Adds {@code OpMaskedGatherINTEL}. Capability: MaskedGatherScatterINTEL.
   *
   * @param resultType the type of the result
   * @param ptrVector PtrVector: an id
   * @param alignment Alignment: a literal, not an id
   * @param mask Mask: an id
   * @param fillEmpty FillEmpty: an id
   * @return the id of the result
   */
  public final Id maskedGatherINTEL(Id resultType, Id ptrVector, int alignment, Id mask, Id fillEmpty) {
    return begin(6428).id(resultType).result().id(ptrVector).word(alignment).id(mask).id(fillEmpty).define();
  }

  /**
   * Adds {@code OpMaskedScatterINTEL}. Capability: MaskedGatherScatterINTEL.
   *
   * @param inputVector InputVector: an id
   * @param ptrVector PtrVector: an id
   * @param alignment Alignment: a literal, not an id
   * @param mask Mask: an id
   */
  public final void maskedScatterINTEL(Id inputVector, Id ptrVector, int alignment, Id mask) {
    begin(6429).id(inputVector).id(ptrVector).word(alignment).id(mask).end();
  }

  /**
   * Adds {@code OpConvertHandleToImageINTEL}. Capability: BindlessImagesINTEL.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertHandleToImageINTEL(Id resultType, Id operand) {
    return begin(6529).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpConvertHandleToSamplerINTEL}. Capability: BindlessImagesINTEL.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertHandleToSamplerINTEL(Id resultType, Id operand) {
    return begin(6530).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpConvertHandleToSampledImageINTEL}. Capability: BindlessImagesINTEL.
   *
   * @param resultType the type of the result
   * @param operand Operand: an id
   * @return the id of the result
   */
  public final Id convertHandleToSampledImageINTEL(Id resultType, Id operand) {
    return begin(6531).id(resultType).result().id(operand).define();
  }

  /**
   * Adds {@code OpFDot2MixAcc32VALVE}. Capability: DotProductFloat16AccFloat32VALVE or DotProductBFloat16AccVALVE.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @return the id of the result
   */
  public final Id fDot2MixAcc32VALVE(Id resultType, Id vector1, Id vector2, Id accumulator) {
    return begin(6916).id(resultType).result().id(vector1).id(vector2).id(accumulator).define();
  }

  /**
   * Adds {@code OpFDot2MixAcc16VALVE}. Capability: DotProductFloat16AccFloat16VALVE or DotProductBFloat16AccVALVE.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @return the id of the result
   */
  public final Id fDot2MixAcc16VALVE(Id resultType, Id vector1, Id vector2, Id accumulator) {
    return begin(6917).id(resultType).result().id(vector1).id(vector2).id(accumulator).define();
  }

  /**
   * Adds {@code OpFDot4MixAcc32VALVE}. Capability: DotProductFloat8AccFloat32VALVE.
   *
   * @param resultType the type of the result
   * @param vector1 Vector 1: an id
   * @param vector2 Vector 2: an id
   * @param accumulator Accumulator: an id
   * @return the id of the result
   */
  public final Id fDot4MixAcc32VALVE(Id resultType, Id vector1, Id vector2, Id accumulator) {
    return begin(6918).id(resultType).result().id(vector1).id(vector2).id(accumulator).define();
  }
}
