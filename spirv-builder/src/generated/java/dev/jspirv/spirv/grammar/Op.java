// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.Placement;
import java.util.Optional;

/** The instructions of SPIR-V 1.6, revision 4, named without their "Op". */
public enum Op implements GrammarItem {
  /** {@code OpNop}. */
  Nop(0),
  /** {@code OpUndef IdResultType IdResult}. */
  Undef(1),
  /** {@code OpSourceContinued LiteralString}. */
  SourceContinued(2),
  /** {@code OpSource SourceLanguage LiteralInteger IdRef? LiteralString?}. */
  Source(3),
  /** {@code OpSourceExtension LiteralString}. */
  SourceExtension(4),
  /** {@code OpName IdRef LiteralString}. */
  Name(5),
  /** {@code OpMemberName IdRef LiteralInteger LiteralString}. */
  MemberName(6),
  /** {@code OpString IdResult LiteralString}. */
  String(7),
  /** {@code OpLine IdRef LiteralInteger LiteralInteger}. */
  Line(8),
  /** {@code OpExtension LiteralString}. */
  Extension(10),
  /** {@code OpExtInstImport IdResult LiteralString}. */
  ExtInstImport(11),
  /** {@code OpExtInst IdResultType IdResult IdRef LiteralExtInstInteger IdRef*}. */
  ExtInst(12),
  /** {@code OpMemoryModel AddressingModel MemoryModel}. */
  MemoryModel(14),
  /** {@code OpEntryPoint ExecutionModel IdRef LiteralString IdRef*}. */
  EntryPoint(15),
  /** {@code OpExecutionMode IdRef ExecutionMode}. */
  ExecutionMode(16),
  /** {@code OpCapability Capability}. */
  Capability(17),
  /** {@code OpTypeVoid IdResult}. */
  TypeVoid(19),
  /** {@code OpTypeBool IdResult}. */
  TypeBool(20),
  /** {@code OpTypeInt IdResult LiteralInteger LiteralInteger}. */
  TypeInt(21),
  /** {@code OpTypeFloat IdResult LiteralInteger FPEncoding?}. */
  TypeFloat(22),
  /** {@code OpTypeVector IdResult IdRef LiteralInteger}. */
  TypeVector(23),
  /** {@code OpTypeMatrix IdResult IdRef LiteralInteger}. Capability: Matrix. */
  TypeMatrix(24),
  /** {@code OpTypeImage IdResult IdRef Dim LiteralInteger LiteralInteger LiteralInteger LiteralInteger ImageFormat AccessQualifier?}. */
  TypeImage(25),
  /** {@code OpTypeSampler IdResult}. */
  TypeSampler(26),
  /** {@code OpTypeSampledImage IdResult IdRef}. */
  TypeSampledImage(27),
  /** {@code OpTypeArray IdResult IdRef IdRef}. */
  TypeArray(28),
  /** {@code OpTypeRuntimeArray IdResult IdRef}. Capability: Shader. */
  TypeRuntimeArray(29),
  /** {@code OpTypeStruct IdResult IdRef*}. */
  TypeStruct(30),
  /** {@code OpTypeOpaque IdResult LiteralString}. Capability: Kernel. */
  TypeOpaque(31),
  /** {@code OpTypePointer IdResult StorageClass IdRef}. */
  TypePointer(32),
  /** {@code OpTypeFunction IdResult IdRef IdRef*}. */
  TypeFunction(33),
  /** {@code OpTypeEvent IdResult}. Capability: Kernel. */
  TypeEvent(34),
  /** {@code OpTypeDeviceEvent IdResult}. Capability: DeviceEnqueue. */
  TypeDeviceEvent(35),
  /** {@code OpTypeReserveId IdResult}. Capability: Pipes. */
  TypeReserveId(36),
  /** {@code OpTypeQueue IdResult}. Capability: DeviceEnqueue. */
  TypeQueue(37),
  /** {@code OpTypePipe IdResult AccessQualifier}. Capability: Pipes. */
  TypePipe(38),
  /** {@code OpTypeForwardPointer IdRef StorageClass}. Capability: Addresses or PhysicalStorageBufferAddresses. */
  TypeForwardPointer(39),
  /** {@code OpConstantTrue IdResultType IdResult}. */
  ConstantTrue(41),
  /** {@code OpConstantFalse IdResultType IdResult}. */
  ConstantFalse(42),
  /** {@code OpConstant IdResultType IdResult LiteralContextDependentNumber}. */
  Constant(43),
  /** {@code OpConstantComposite IdResultType IdResult IdRef*}. */
  ConstantComposite(44),
  /** {@code OpConstantSampler IdResultType IdResult SamplerAddressingMode LiteralInteger SamplerFilterMode}. Capability: LiteralSampler. */
  ConstantSampler(45),
  /** {@code OpConstantNull IdResultType IdResult}. */
  ConstantNull(46),
  /** {@code OpSpecConstantTrue IdResultType IdResult}. */
  SpecConstantTrue(48),
  /** {@code OpSpecConstantFalse IdResultType IdResult}. */
  SpecConstantFalse(49),
  /** {@code OpSpecConstant IdResultType IdResult LiteralContextDependentNumber}. */
  SpecConstant(50),
  /** {@code OpSpecConstantComposite IdResultType IdResult IdRef*}. */
  SpecConstantComposite(51),
  /** {@code OpSpecConstantOp IdResultType IdResult LiteralSpecConstantOpInteger}. */
  SpecConstantOp(52),
  /** {@code OpFunction IdResultType IdResult FunctionControl IdRef}. */
  Function(54),
  /** {@code OpFunctionParameter IdResultType IdResult}. */
  FunctionParameter(55),
  /** {@code OpFunctionEnd}. */
  FunctionEnd(56),
  /** {@code OpFunctionCall IdResultType IdResult IdRef IdRef*}. */
  FunctionCall(57),
  /** {@code OpVariable IdResultType IdResult StorageClass IdRef?}. */
  Variable(59),
  /** {@code OpImageTexelPointer IdResultType IdResult IdRef IdRef IdRef}. */
  ImageTexelPointer(60),
  /** {@code OpLoad IdResultType IdResult IdRef MemoryAccess?}. */
  Load(61),
  /** {@code OpStore IdRef IdRef MemoryAccess?}. */
  Store(62),
  /** {@code OpCopyMemory IdRef IdRef MemoryAccess? MemoryAccess?}. */
  CopyMemory(63),
  /** {@code OpCopyMemorySized IdRef IdRef IdRef MemoryAccess? MemoryAccess?}. Capability: Addresses or UntypedPointersKHR. */
  CopyMemorySized(64),
  /** {@code OpAccessChain IdResultType IdResult IdRef IdRef*}. */
  AccessChain(65),
  /** {@code OpInBoundsAccessChain IdResultType IdResult IdRef IdRef*}. */
  InBoundsAccessChain(66),
  /** {@code OpPtrAccessChain IdResultType IdResult IdRef IdRef IdRef*}. Capability: Addresses or VariablePointers or VariablePointersStorageBuffer or PhysicalStorageBufferAddresses. */
  PtrAccessChain(67),
  /** {@code OpArrayLength IdResultType IdResult IdRef LiteralInteger}. Capability: Shader. */
  ArrayLength(68),
  /** {@code OpGenericPtrMemSemantics IdResultType IdResult IdRef}. Capability: Kernel. */
  GenericPtrMemSemantics(69),
  /** {@code OpInBoundsPtrAccessChain IdResultType IdResult IdRef IdRef IdRef*}. Capability: Addresses. */
  InBoundsPtrAccessChain(70),
  /** {@code OpDecorate IdRef Decoration}. */
  Decorate(71),
  /** {@code OpMemberDecorate IdRef LiteralInteger Decoration}. */
  MemberDecorate(72),
  /** {@code OpDecorationGroup IdResult}. */
  DecorationGroup(73),
  /** {@code OpGroupDecorate IdRef IdRef*}. */
  GroupDecorate(74),
  /** {@code OpGroupMemberDecorate IdRef PairIdRefLiteralInteger*}. */
  GroupMemberDecorate(75),
  /** {@code OpVectorExtractDynamic IdResultType IdResult IdRef IdRef}. */
  VectorExtractDynamic(77),
  /** {@code OpVectorInsertDynamic IdResultType IdResult IdRef IdRef IdRef}. */
  VectorInsertDynamic(78),
  /** {@code OpVectorShuffle IdResultType IdResult IdRef IdRef LiteralInteger*}. */
  VectorShuffle(79),
  /** {@code OpCompositeConstruct IdResultType IdResult IdRef*}. */
  CompositeConstruct(80),
  /** {@code OpCompositeExtract IdResultType IdResult IdRef LiteralInteger*}. */
  CompositeExtract(81),
  /** {@code OpCompositeInsert IdResultType IdResult IdRef IdRef LiteralInteger*}. */
  CompositeInsert(82),
  /** {@code OpCopyObject IdResultType IdResult IdRef}. */
  CopyObject(83),
  /** {@code OpTranspose IdResultType IdResult IdRef}. Capability: Matrix. */
  Transpose(84),
  /** {@code OpSampledImage IdResultType IdResult IdRef IdRef}. */
  SampledImage(86),
  /** {@code OpImageSampleImplicitLod IdResultType IdResult IdRef IdRef ImageOperands?}. Capability: Shader. */
  ImageSampleImplicitLod(87),
  /** {@code OpImageSampleExplicitLod IdResultType IdResult IdRef IdRef ImageOperands}. */
  ImageSampleExplicitLod(88),
  /** {@code OpImageSampleDrefImplicitLod IdResultType IdResult IdRef IdRef IdRef ImageOperands?}. Capability: Shader. */
  ImageSampleDrefImplicitLod(89),
  /** {@code OpImageSampleDrefExplicitLod IdResultType IdResult IdRef IdRef IdRef ImageOperands}. Capability: Shader. */
  ImageSampleDrefExplicitLod(90),
  /** {@code OpImageSampleProjImplicitLod IdResultType IdResult IdRef IdRef ImageOperands?}. Capability: Shader. */
  ImageSampleProjImplicitLod(91),
  /** {@code OpImageSampleProjExplicitLod IdResultType IdResult IdRef IdRef ImageOperands}. Capability: Shader. */
  ImageSampleProjExplicitLod(92),
  /** {@code OpImageSampleProjDrefImplicitLod IdResultType IdResult IdRef IdRef IdRef ImageOperands?}. Capability: Shader. */
  ImageSampleProjDrefImplicitLod(93),
  /** {@code OpImageSampleProjDrefExplicitLod IdResultType IdResult IdRef IdRef IdRef ImageOperands}. Capability: Shader. */
  ImageSampleProjDrefExplicitLod(94),
  /** {@code OpImageFetch IdResultType IdResult IdRef IdRef ImageOperands?}. */
  ImageFetch(95),
  /** {@code OpImageGather IdResultType IdResult IdRef IdRef IdRef ImageOperands?}. Capability: Shader. */
  ImageGather(96),
  /** {@code OpImageDrefGather IdResultType IdResult IdRef IdRef IdRef ImageOperands?}. Capability: Shader. */
  ImageDrefGather(97),
  /** {@code OpImageRead IdResultType IdResult IdRef IdRef ImageOperands?}. */
  ImageRead(98),
  /** {@code OpImageWrite IdRef IdRef IdRef ImageOperands?}. */
  ImageWrite(99),
  /** {@code OpImage IdResultType IdResult IdRef}. */
  Image(100),
  /** {@code OpImageQueryFormat IdResultType IdResult IdRef}. Capability: Kernel. */
  ImageQueryFormat(101),
  /** {@code OpImageQueryOrder IdResultType IdResult IdRef}. Capability: Kernel. */
  ImageQueryOrder(102),
  /** {@code OpImageQuerySizeLod IdResultType IdResult IdRef IdRef}. Capability: Kernel or ImageQuery. */
  ImageQuerySizeLod(103),
  /** {@code OpImageQuerySize IdResultType IdResult IdRef}. Capability: Kernel or ImageQuery. */
  ImageQuerySize(104),
  /** {@code OpImageQueryLod IdResultType IdResult IdRef IdRef}. Capability: ImageQuery. */
  ImageQueryLod(105),
  /** {@code OpImageQueryLevels IdResultType IdResult IdRef}. Capability: Kernel or ImageQuery. */
  ImageQueryLevels(106),
  /** {@code OpImageQuerySamples IdResultType IdResult IdRef}. Capability: Kernel or ImageQuery. */
  ImageQuerySamples(107),
  /** {@code OpConvertFToU IdResultType IdResult IdRef}. */
  ConvertFToU(109),
  /** {@code OpConvertFToS IdResultType IdResult IdRef}. */
  ConvertFToS(110),
  /** {@code OpConvertSToF IdResultType IdResult IdRef}. */
  ConvertSToF(111),
  /** {@code OpConvertUToF IdResultType IdResult IdRef}. */
  ConvertUToF(112),
  /** {@code OpUConvert IdResultType IdResult IdRef}. */
  UConvert(113),
  /** {@code OpSConvert IdResultType IdResult IdRef}. */
  SConvert(114),
  /** {@code OpFConvert IdResultType IdResult IdRef}. */
  FConvert(115),
  /** {@code OpQuantizeToF16 IdResultType IdResult IdRef}. Capability: Shader. */
  QuantizeToF16(116),
  /** {@code OpConvertPtrToU IdResultType IdResult IdRef}. Capability: Addresses or PhysicalStorageBufferAddresses. */
  ConvertPtrToU(117),
  /** {@code OpSatConvertSToU IdResultType IdResult IdRef}. Capability: Kernel. */
  SatConvertSToU(118),
  /** {@code OpSatConvertUToS IdResultType IdResult IdRef}. Capability: Kernel. */
  SatConvertUToS(119),
  /** {@code OpConvertUToPtr IdResultType IdResult IdRef}. Capability: Addresses or PhysicalStorageBufferAddresses. */
  ConvertUToPtr(120),
  /** {@code OpPtrCastToGeneric IdResultType IdResult IdRef}. Capability: Kernel. */
  PtrCastToGeneric(121),
  /** {@code OpGenericCastToPtr IdResultType IdResult IdRef}. Capability: Kernel. */
  GenericCastToPtr(122),
  /** {@code OpGenericCastToPtrExplicit IdResultType IdResult IdRef StorageClass}. Capability: Kernel. */
  GenericCastToPtrExplicit(123),
  /** {@code OpBitcast IdResultType IdResult IdRef}. */
  Bitcast(124),
  /** {@code OpSNegate IdResultType IdResult IdRef}. */
  SNegate(126),
  /** {@code OpFNegate IdResultType IdResult IdRef}. */
  FNegate(127),
  /** {@code OpIAdd IdResultType IdResult IdRef IdRef}. */
  IAdd(128),
  /** {@code OpFAdd IdResultType IdResult IdRef IdRef}. */
  FAdd(129),
  /** {@code OpISub IdResultType IdResult IdRef IdRef}. */
  ISub(130),
  /** {@code OpFSub IdResultType IdResult IdRef IdRef}. */
  FSub(131),
  /** {@code OpIMul IdResultType IdResult IdRef IdRef}. */
  IMul(132),
  /** {@code OpFMul IdResultType IdResult IdRef IdRef}. */
  FMul(133),
  /** {@code OpUDiv IdResultType IdResult IdRef IdRef}. */
  UDiv(134),
  /** {@code OpSDiv IdResultType IdResult IdRef IdRef}. */
  SDiv(135),
  /** {@code OpFDiv IdResultType IdResult IdRef IdRef}. */
  FDiv(136),
  /** {@code OpUMod IdResultType IdResult IdRef IdRef}. */
  UMod(137),
  /** {@code OpSRem IdResultType IdResult IdRef IdRef}. */
  SRem(138),
  /** {@code OpSMod IdResultType IdResult IdRef IdRef}. */
  SMod(139),
  /** {@code OpFRem IdResultType IdResult IdRef IdRef}. */
  FRem(140),
  /** {@code OpFMod IdResultType IdResult IdRef IdRef}. */
  FMod(141),
  /** {@code OpVectorTimesScalar IdResultType IdResult IdRef IdRef}. */
  VectorTimesScalar(142),
  /** {@code OpMatrixTimesScalar IdResultType IdResult IdRef IdRef}. Capability: Matrix. */
  MatrixTimesScalar(143),
  /** {@code OpVectorTimesMatrix IdResultType IdResult IdRef IdRef}. Capability: Matrix. */
  VectorTimesMatrix(144),
  /** {@code OpMatrixTimesVector IdResultType IdResult IdRef IdRef}. Capability: Matrix. */
  MatrixTimesVector(145),
  /** {@code OpMatrixTimesMatrix IdResultType IdResult IdRef IdRef}. Capability: Matrix. */
  MatrixTimesMatrix(146),
  /** {@code OpOuterProduct IdResultType IdResult IdRef IdRef}. Capability: Matrix. */
  OuterProduct(147),
  /** {@code OpDot IdResultType IdResult IdRef IdRef}. */
  Dot(148),
  /** {@code OpIAddCarry IdResultType IdResult IdRef IdRef}. */
  IAddCarry(149),
  /** {@code OpISubBorrow IdResultType IdResult IdRef IdRef}. */
  ISubBorrow(150),
  /** {@code OpUMulExtended IdResultType IdResult IdRef IdRef}. */
  UMulExtended(151),
  /** {@code OpSMulExtended IdResultType IdResult IdRef IdRef}. */
  SMulExtended(152),
  /** {@code OpAny IdResultType IdResult IdRef}. */
  Any(154),
  /** {@code OpAll IdResultType IdResult IdRef}. */
  All(155),
  /** {@code OpIsNan IdResultType IdResult IdRef}. */
  IsNan(156),
  /** {@code OpIsInf IdResultType IdResult IdRef}. */
  IsInf(157),
  /** {@code OpIsFinite IdResultType IdResult IdRef}. Capability: Kernel. */
  IsFinite(158),
  /** {@code OpIsNormal IdResultType IdResult IdRef}. Capability: Kernel. */
  IsNormal(159),
  /** {@code OpSignBitSet IdResultType IdResult IdRef}. Capability: Kernel. */
  SignBitSet(160),
  /** {@code OpLessOrGreater IdResultType IdResult IdRef IdRef}. Capability: Kernel. */
  LessOrGreater(161),
  /** {@code OpOrdered IdResultType IdResult IdRef IdRef}. Capability: Kernel. */
  Ordered(162),
  /** {@code OpUnordered IdResultType IdResult IdRef IdRef}. Capability: Kernel. */
  Unordered(163),
  /** {@code OpLogicalEqual IdResultType IdResult IdRef IdRef}. */
  LogicalEqual(164),
  /** {@code OpLogicalNotEqual IdResultType IdResult IdRef IdRef}. */
  LogicalNotEqual(165),
  /** {@code OpLogicalOr IdResultType IdResult IdRef IdRef}. */
  LogicalOr(166),
  /** {@code OpLogicalAnd IdResultType IdResult IdRef IdRef}. */
  LogicalAnd(167),
  /** {@code OpLogicalNot IdResultType IdResult IdRef}. */
  LogicalNot(168),
  /** {@code OpSelect IdResultType IdResult IdRef IdRef IdRef}. */
  Select(169),
  /** {@code OpIEqual IdResultType IdResult IdRef IdRef}. */
  IEqual(170),
  /** {@code OpINotEqual IdResultType IdResult IdRef IdRef}. */
  INotEqual(171),
  /** {@code OpUGreaterThan IdResultType IdResult IdRef IdRef}. */
  UGreaterThan(172),
  /** {@code OpSGreaterThan IdResultType IdResult IdRef IdRef}. */
  SGreaterThan(173),
  /** {@code OpUGreaterThanEqual IdResultType IdResult IdRef IdRef}. */
  UGreaterThanEqual(174),
  /** {@code OpSGreaterThanEqual IdResultType IdResult IdRef IdRef}. */
  SGreaterThanEqual(175),
  /** {@code OpULessThan IdResultType IdResult IdRef IdRef}. */
  ULessThan(176),
  /** {@code OpSLessThan IdResultType IdResult IdRef IdRef}. */
  SLessThan(177),
  /** {@code OpULessThanEqual IdResultType IdResult IdRef IdRef}. */
  ULessThanEqual(178),
  /** {@code OpSLessThanEqual IdResultType IdResult IdRef IdRef}. */
  SLessThanEqual(179),
  /** {@code OpFOrdEqual IdResultType IdResult IdRef IdRef}. */
  FOrdEqual(180),
  /** {@code OpFUnordEqual IdResultType IdResult IdRef IdRef}. */
  FUnordEqual(181),
  /** {@code OpFOrdNotEqual IdResultType IdResult IdRef IdRef}. */
  FOrdNotEqual(182),
  /** {@code OpFUnordNotEqual IdResultType IdResult IdRef IdRef}. */
  FUnordNotEqual(183),
  /** {@code OpFOrdLessThan IdResultType IdResult IdRef IdRef}. */
  FOrdLessThan(184),
  /** {@code OpFUnordLessThan IdResultType IdResult IdRef IdRef}. */
  FUnordLessThan(185),
  /** {@code OpFOrdGreaterThan IdResultType IdResult IdRef IdRef}. */
  FOrdGreaterThan(186),
  /** {@code OpFUnordGreaterThan IdResultType IdResult IdRef IdRef}. */
  FUnordGreaterThan(187),
  /** {@code OpFOrdLessThanEqual IdResultType IdResult IdRef IdRef}. */
  FOrdLessThanEqual(188),
  /** {@code OpFUnordLessThanEqual IdResultType IdResult IdRef IdRef}. */
  FUnordLessThanEqual(189),
  /** {@code OpFOrdGreaterThanEqual IdResultType IdResult IdRef IdRef}. */
  FOrdGreaterThanEqual(190),
  /** {@code OpFUnordGreaterThanEqual IdResultType IdResult IdRef IdRef}. */
  FUnordGreaterThanEqual(191),
  /** {@code OpShiftRightLogical IdResultType IdResult IdRef IdRef}. */
  ShiftRightLogical(194),
  /** {@code OpShiftRightArithmetic IdResultType IdResult IdRef IdRef}. */
  ShiftRightArithmetic(195),
  /** {@code OpShiftLeftLogical IdResultType IdResult IdRef IdRef}. */
  ShiftLeftLogical(196),
  /** {@code OpBitwiseOr IdResultType IdResult IdRef IdRef}. */
  BitwiseOr(197),
  /** {@code OpBitwiseXor IdResultType IdResult IdRef IdRef}. */
  BitwiseXor(198),
  /** {@code OpBitwiseAnd IdResultType IdResult IdRef IdRef}. */
  BitwiseAnd(199),
  /** {@code OpNot IdResultType IdResult IdRef}. */
  Not(200),
  /** {@code OpBitFieldInsert IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: Shader or BitInstructions. */
  BitFieldInsert(201),
  /** {@code OpBitFieldSExtract IdResultType IdResult IdRef IdRef IdRef}. Capability: Shader or BitInstructions. */
  BitFieldSExtract(202),
  /** {@code OpBitFieldUExtract IdResultType IdResult IdRef IdRef IdRef}. Capability: Shader or BitInstructions. */
  BitFieldUExtract(203),
  /** {@code OpBitReverse IdResultType IdResult IdRef}. Capability: Shader or BitInstructions. */
  BitReverse(204),
  /** {@code OpBitCount IdResultType IdResult IdRef}. */
  BitCount(205),
  /** {@code OpDPdx IdResultType IdResult IdRef}. Capability: Shader. */
  DPdx(207),
  /** {@code OpDPdy IdResultType IdResult IdRef}. Capability: Shader. */
  DPdy(208),
  /** {@code OpFwidth IdResultType IdResult IdRef}. Capability: Shader. */
  Fwidth(209),
  /** {@code OpDPdxFine IdResultType IdResult IdRef}. Capability: DerivativeControl. */
  DPdxFine(210),
  /** {@code OpDPdyFine IdResultType IdResult IdRef}. Capability: DerivativeControl. */
  DPdyFine(211),
  /** {@code OpFwidthFine IdResultType IdResult IdRef}. Capability: DerivativeControl. */
  FwidthFine(212),
  /** {@code OpDPdxCoarse IdResultType IdResult IdRef}. Capability: DerivativeControl. */
  DPdxCoarse(213),
  /** {@code OpDPdyCoarse IdResultType IdResult IdRef}. Capability: DerivativeControl. */
  DPdyCoarse(214),
  /** {@code OpFwidthCoarse IdResultType IdResult IdRef}. Capability: DerivativeControl. */
  FwidthCoarse(215),
  /** {@code OpEmitVertex}. Capability: Geometry. */
  EmitVertex(218),
  /** {@code OpEndPrimitive}. Capability: Geometry. */
  EndPrimitive(219),
  /** {@code OpEmitStreamVertex IdRef}. Capability: GeometryStreams. */
  EmitStreamVertex(220),
  /** {@code OpEndStreamPrimitive IdRef}. Capability: GeometryStreams. */
  EndStreamPrimitive(221),
  /** {@code OpControlBarrier IdScope IdScope IdMemorySemantics}. */
  ControlBarrier(224),
  /** {@code OpMemoryBarrier IdScope IdMemorySemantics}. */
  MemoryBarrier(225),
  /** {@code OpAtomicLoad IdResultType IdResult IdRef IdScope IdMemorySemantics}. */
  AtomicLoad(227),
  /** {@code OpAtomicStore IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicStore(228),
  /** {@code OpAtomicExchange IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicExchange(229),
  /** {@code OpAtomicCompareExchange IdResultType IdResult IdRef IdScope IdMemorySemantics IdMemorySemantics IdRef IdRef}. */
  AtomicCompareExchange(230),
  /** {@code OpAtomicCompareExchangeWeak IdResultType IdResult IdRef IdScope IdMemorySemantics IdMemorySemantics IdRef IdRef}. Capability: Kernel. */
  AtomicCompareExchangeWeak(231),
  /** {@code OpAtomicIIncrement IdResultType IdResult IdRef IdScope IdMemorySemantics}. */
  AtomicIIncrement(232),
  /** {@code OpAtomicIDecrement IdResultType IdResult IdRef IdScope IdMemorySemantics}. */
  AtomicIDecrement(233),
  /** {@code OpAtomicIAdd IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicIAdd(234),
  /** {@code OpAtomicISub IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicISub(235),
  /** {@code OpAtomicSMin IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicSMin(236),
  /** {@code OpAtomicUMin IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicUMin(237),
  /** {@code OpAtomicSMax IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicSMax(238),
  /** {@code OpAtomicUMax IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicUMax(239),
  /** {@code OpAtomicAnd IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicAnd(240),
  /** {@code OpAtomicOr IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicOr(241),
  /** {@code OpAtomicXor IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. */
  AtomicXor(242),
  /** {@code OpPhi IdResultType IdResult PairIdRefIdRef*}. */
  Phi(245),
  /** {@code OpLoopMerge IdRef IdRef LoopControl}. */
  LoopMerge(246),
  /** {@code OpSelectionMerge IdRef SelectionControl}. */
  SelectionMerge(247),
  /** {@code OpLabel IdResult}. */
  Label(248),
  /** {@code OpBranch IdRef}. */
  Branch(249),
  /** {@code OpBranchConditional IdRef IdRef IdRef LiteralInteger*}. */
  BranchConditional(250),
  /** {@code OpSwitch IdRef IdRef PairLiteralIntegerIdRef*}. */
  Switch(251),
  /** {@code OpKill}. Capability: Shader. */
  Kill(252),
  /** {@code OpReturn}. */
  Return(253),
  /** {@code OpReturnValue IdRef}. */
  ReturnValue(254),
  /** {@code OpUnreachable}. */
  Unreachable(255),
  /** {@code OpLifetimeStart IdRef LiteralInteger}. Capability: Kernel. */
  LifetimeStart(256),
  /** {@code OpLifetimeStop IdRef LiteralInteger}. Capability: Kernel. */
  LifetimeStop(257),
  /** {@code OpGroupAsyncCopy IdResultType IdResult IdScope IdRef IdRef IdRef IdRef IdRef}. Capability: Kernel. */
  GroupAsyncCopy(259),
  /** {@code OpGroupWaitEvents IdScope IdRef IdRef}. Capability: Kernel. */
  GroupWaitEvents(260),
  /** {@code OpGroupAll IdResultType IdResult IdScope IdRef}. Capability: Groups. */
  GroupAll(261),
  /** {@code OpGroupAny IdResultType IdResult IdScope IdRef}. Capability: Groups. */
  GroupAny(262),
  /** {@code OpGroupBroadcast IdResultType IdResult IdScope IdRef IdRef}. Capability: Groups. */
  GroupBroadcast(263),
  /** {@code OpGroupIAdd IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. */
  GroupIAdd(264),
  /** {@code OpGroupFAdd IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. */
  GroupFAdd(265),
  /** {@code OpGroupFMin IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. */
  GroupFMin(266),
  /** {@code OpGroupUMin IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. */
  GroupUMin(267),
  /** {@code OpGroupSMin IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. */
  GroupSMin(268),
  /** {@code OpGroupFMax IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. */
  GroupFMax(269),
  /** {@code OpGroupUMax IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. */
  GroupUMax(270),
  /** {@code OpGroupSMax IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. */
  GroupSMax(271),
  /** {@code OpReadPipe IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  ReadPipe(274),
  /** {@code OpWritePipe IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  WritePipe(275),
  /** {@code OpReservedReadPipe IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  ReservedReadPipe(276),
  /** {@code OpReservedWritePipe IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  ReservedWritePipe(277),
  /** {@code OpReserveReadPipePackets IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  ReserveReadPipePackets(278),
  /** {@code OpReserveWritePipePackets IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  ReserveWritePipePackets(279),
  /** {@code OpCommitReadPipe IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  CommitReadPipe(280),
  /** {@code OpCommitWritePipe IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  CommitWritePipe(281),
  /** {@code OpIsValidReserveId IdResultType IdResult IdRef}. Capability: Pipes. */
  IsValidReserveId(282),
  /** {@code OpGetNumPipePackets IdResultType IdResult IdRef IdRef IdRef}. Capability: Pipes. */
  GetNumPipePackets(283),
  /** {@code OpGetMaxPipePackets IdResultType IdResult IdRef IdRef IdRef}. Capability: Pipes. */
  GetMaxPipePackets(284),
  /** {@code OpGroupReserveReadPipePackets IdResultType IdResult IdScope IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  GroupReserveReadPipePackets(285),
  /** {@code OpGroupReserveWritePipePackets IdResultType IdResult IdScope IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  GroupReserveWritePipePackets(286),
  /** {@code OpGroupCommitReadPipe IdScope IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  GroupCommitReadPipe(287),
  /** {@code OpGroupCommitWritePipe IdScope IdRef IdRef IdRef IdRef}. Capability: Pipes. */
  GroupCommitWritePipe(288),
  /** {@code OpEnqueueMarker IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: DeviceEnqueue. */
  EnqueueMarker(291),
  /** {@code OpEnqueueKernel IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef*}. Capability: DeviceEnqueue. */
  EnqueueKernel(292),
  /** {@code OpGetKernelNDrangeSubGroupCount IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: DeviceEnqueue. */
  GetKernelNDrangeSubGroupCount(293),
  /** {@code OpGetKernelNDrangeMaxSubGroupSize IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: DeviceEnqueue. */
  GetKernelNDrangeMaxSubGroupSize(294),
  /** {@code OpGetKernelWorkGroupSize IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: DeviceEnqueue. */
  GetKernelWorkGroupSize(295),
  /** {@code OpGetKernelPreferredWorkGroupSizeMultiple IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: DeviceEnqueue. */
  GetKernelPreferredWorkGroupSizeMultiple(296),
  /** {@code OpRetainEvent IdRef}. Capability: DeviceEnqueue. */
  RetainEvent(297),
  /** {@code OpReleaseEvent IdRef}. Capability: DeviceEnqueue. */
  ReleaseEvent(298),
  /** {@code OpCreateUserEvent IdResultType IdResult}. Capability: DeviceEnqueue. */
  CreateUserEvent(299),
  /** {@code OpIsValidEvent IdResultType IdResult IdRef}. Capability: DeviceEnqueue. */
  IsValidEvent(300),
  /** {@code OpSetUserEventStatus IdRef IdRef}. Capability: DeviceEnqueue. */
  SetUserEventStatus(301),
  /** {@code OpCaptureEventProfilingInfo IdRef IdRef IdRef}. Capability: DeviceEnqueue. */
  CaptureEventProfilingInfo(302),
  /** {@code OpGetDefaultQueue IdResultType IdResult}. Capability: DeviceEnqueue. */
  GetDefaultQueue(303),
  /** {@code OpBuildNDRange IdResultType IdResult IdRef IdRef IdRef}. Capability: DeviceEnqueue. */
  BuildNDRange(304),
  /** {@code OpImageSparseSampleImplicitLod IdResultType IdResult IdRef IdRef ImageOperands?}. Capability: SparseResidency. */
  ImageSparseSampleImplicitLod(305),
  /** {@code OpImageSparseSampleExplicitLod IdResultType IdResult IdRef IdRef ImageOperands}. Capability: SparseResidency. */
  ImageSparseSampleExplicitLod(306),
  /** {@code OpImageSparseSampleDrefImplicitLod IdResultType IdResult IdRef IdRef IdRef ImageOperands?}. Capability: SparseResidency. */
  ImageSparseSampleDrefImplicitLod(307),
  /** {@code OpImageSparseSampleDrefExplicitLod IdResultType IdResult IdRef IdRef IdRef ImageOperands}. Capability: SparseResidency. */
  ImageSparseSampleDrefExplicitLod(308),
  /** {@code OpImageSparseSampleProjImplicitLod IdResultType IdResult IdRef IdRef ImageOperands?}. Capability: SparseResidency. */
  ImageSparseSampleProjImplicitLod(309),
  /** {@code OpImageSparseSampleProjExplicitLod IdResultType IdResult IdRef IdRef ImageOperands}. Capability: SparseResidency. */
  ImageSparseSampleProjExplicitLod(310),
  /** {@code OpImageSparseSampleProjDrefImplicitLod IdResultType IdResult IdRef IdRef IdRef ImageOperands?}. Capability: SparseResidency. */
  ImageSparseSampleProjDrefImplicitLod(311),
  /** {@code OpImageSparseSampleProjDrefExplicitLod IdResultType IdResult IdRef IdRef IdRef ImageOperands}. Capability: SparseResidency. */
  ImageSparseSampleProjDrefExplicitLod(312),
  /** {@code OpImageSparseFetch IdResultType IdResult IdRef IdRef ImageOperands?}. Capability: SparseResidency. */
  ImageSparseFetch(313),
  /** {@code OpImageSparseGather IdResultType IdResult IdRef IdRef IdRef ImageOperands?}. Capability: SparseResidency. */
  ImageSparseGather(314),
  /** {@code OpImageSparseDrefGather IdResultType IdResult IdRef IdRef IdRef ImageOperands?}. Capability: SparseResidency. */
  ImageSparseDrefGather(315),
  /** {@code OpImageSparseTexelsResident IdResultType IdResult IdRef}. Capability: SparseResidency. */
  ImageSparseTexelsResident(316),
  /** {@code OpNoLine}. */
  NoLine(317),
  /** {@code OpAtomicFlagTestAndSet IdResultType IdResult IdRef IdScope IdMemorySemantics}. Capability: Kernel. */
  AtomicFlagTestAndSet(318),
  /** {@code OpAtomicFlagClear IdRef IdScope IdMemorySemantics}. Capability: Kernel. */
  AtomicFlagClear(319),
  /** {@code OpImageSparseRead IdResultType IdResult IdRef IdRef ImageOperands?}. Capability: SparseResidency. */
  ImageSparseRead(320),
  /** {@code OpSizeOf IdResultType IdResult IdRef}. Capability: Addresses. Core since SPIR-V 1.1. */
  SizeOf(321),
  /** {@code OpTypePipeStorage IdResult}. Capability: PipeStorage. Core since SPIR-V 1.1. */
  TypePipeStorage(322),
  /** {@code OpConstantPipeStorage IdResultType IdResult LiteralInteger LiteralInteger LiteralInteger}. Capability: PipeStorage. Core since SPIR-V 1.1. */
  ConstantPipeStorage(323),
  /** {@code OpCreatePipeFromPipeStorage IdResultType IdResult IdRef}. Capability: PipeStorage. Core since SPIR-V 1.1. */
  CreatePipeFromPipeStorage(324),
  /** {@code OpGetKernelLocalSizeForSubgroupCount IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupDispatch. Core since SPIR-V 1.1. */
  GetKernelLocalSizeForSubgroupCount(325),
  /** {@code OpGetKernelMaxNumSubgroups IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupDispatch. Core since SPIR-V 1.1. */
  GetKernelMaxNumSubgroups(326),
  /** {@code OpTypeNamedBarrier IdResult}. Capability: NamedBarrier. Core since SPIR-V 1.1. */
  TypeNamedBarrier(327),
  /** {@code OpNamedBarrierInitialize IdResultType IdResult IdRef}. Capability: NamedBarrier. Core since SPIR-V 1.1. */
  NamedBarrierInitialize(328),
  /** {@code OpMemoryNamedBarrier IdRef IdScope IdMemorySemantics}. Capability: NamedBarrier. Core since SPIR-V 1.1. */
  MemoryNamedBarrier(329),
  /** {@code OpModuleProcessed LiteralString}. Core since SPIR-V 1.1. */
  ModuleProcessed(330),
  /** {@code OpExecutionModeId IdRef ExecutionMode}. Core since SPIR-V 1.2. */
  ExecutionModeId(331),
  /** {@code OpDecorateId IdRef Decoration}. Core since SPIR-V 1.2. Extension: SPV_GOOGLE_hlsl_functionality1. */
  DecorateId(332),
  /** {@code OpGroupNonUniformElect IdResultType IdResult IdScope}. Capability: GroupNonUniform. Core since SPIR-V 1.3. */
  GroupNonUniformElect(333),
  /** {@code OpGroupNonUniformAll IdResultType IdResult IdScope IdRef}. Capability: GroupNonUniformVote. Core since SPIR-V 1.3. */
  GroupNonUniformAll(334),
  /** {@code OpGroupNonUniformAny IdResultType IdResult IdScope IdRef}. Capability: GroupNonUniformVote. Core since SPIR-V 1.3. */
  GroupNonUniformAny(335),
  /** {@code OpGroupNonUniformAllEqual IdResultType IdResult IdScope IdRef}. Capability: GroupNonUniformVote. Core since SPIR-V 1.3. */
  GroupNonUniformAllEqual(336),
  /** {@code OpGroupNonUniformBroadcast IdResultType IdResult IdScope IdRef IdRef}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3. */
  GroupNonUniformBroadcast(337),
  /** {@code OpGroupNonUniformBroadcastFirst IdResultType IdResult IdScope IdRef}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3. */
  GroupNonUniformBroadcastFirst(338),
  /** {@code OpGroupNonUniformBallot IdResultType IdResult IdScope IdRef}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3. */
  GroupNonUniformBallot(339),
  /** {@code OpGroupNonUniformInverseBallot IdResultType IdResult IdScope IdRef}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3. */
  GroupNonUniformInverseBallot(340),
  /** {@code OpGroupNonUniformBallotBitExtract IdResultType IdResult IdScope IdRef IdRef}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3. */
  GroupNonUniformBallotBitExtract(341),
  /** {@code OpGroupNonUniformBallotBitCount IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3. */
  GroupNonUniformBallotBitCount(342),
  /** {@code OpGroupNonUniformBallotFindLSB IdResultType IdResult IdScope IdRef}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3. */
  GroupNonUniformBallotFindLSB(343),
  /** {@code OpGroupNonUniformBallotFindMSB IdResultType IdResult IdScope IdRef}. Capability: GroupNonUniformBallot. Core since SPIR-V 1.3. */
  GroupNonUniformBallotFindMSB(344),
  /** {@code OpGroupNonUniformShuffle IdResultType IdResult IdScope IdRef IdRef}. Capability: GroupNonUniformShuffle. Core since SPIR-V 1.3. */
  GroupNonUniformShuffle(345),
  /** {@code OpGroupNonUniformShuffleXor IdResultType IdResult IdScope IdRef IdRef}. Capability: GroupNonUniformShuffle. Core since SPIR-V 1.3. */
  GroupNonUniformShuffleXor(346),
  /** {@code OpGroupNonUniformShuffleUp IdResultType IdResult IdScope IdRef IdRef}. Capability: GroupNonUniformShuffleRelative. Core since SPIR-V 1.3. */
  GroupNonUniformShuffleUp(347),
  /** {@code OpGroupNonUniformShuffleDown IdResultType IdResult IdScope IdRef IdRef}. Capability: GroupNonUniformShuffleRelative. Core since SPIR-V 1.3. */
  GroupNonUniformShuffleDown(348),
  /** {@code OpGroupNonUniformIAdd IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformIAdd(349),
  /** {@code OpGroupNonUniformFAdd IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformFAdd(350),
  /** {@code OpGroupNonUniformIMul IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformIMul(351),
  /** {@code OpGroupNonUniformFMul IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformFMul(352),
  /** {@code OpGroupNonUniformSMin IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformSMin(353),
  /** {@code OpGroupNonUniformUMin IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformUMin(354),
  /** {@code OpGroupNonUniformFMin IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformFMin(355),
  /** {@code OpGroupNonUniformSMax IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformSMax(356),
  /** {@code OpGroupNonUniformUMax IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformUMax(357),
  /** {@code OpGroupNonUniformFMax IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformFMax(358),
  /** {@code OpGroupNonUniformBitwiseAnd IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformBitwiseAnd(359),
  /** {@code OpGroupNonUniformBitwiseOr IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformBitwiseOr(360),
  /** {@code OpGroupNonUniformBitwiseXor IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformBitwiseXor(361),
  /** {@code OpGroupNonUniformLogicalAnd IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformLogicalAnd(362),
  /** {@code OpGroupNonUniformLogicalOr IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformLogicalOr(363),
  /** {@code OpGroupNonUniformLogicalXor IdResultType IdResult IdScope GroupOperation IdRef IdRef?}. Capability: GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. Core since SPIR-V 1.3. */
  GroupNonUniformLogicalXor(364),
  /** {@code OpGroupNonUniformQuadBroadcast IdResultType IdResult IdScope IdRef IdRef}. Capability: GroupNonUniformQuad. Core since SPIR-V 1.3. */
  GroupNonUniformQuadBroadcast(365),
  /** {@code OpGroupNonUniformQuadSwap IdResultType IdResult IdScope IdRef IdRef}. Capability: GroupNonUniformQuad. Core since SPIR-V 1.3. */
  GroupNonUniformQuadSwap(366),
  /** {@code OpCopyLogical IdResultType IdResult IdRef}. Core since SPIR-V 1.4. */
  CopyLogical(400),
  /** {@code OpPtrEqual IdResultType IdResult IdRef IdRef}. Core since SPIR-V 1.4. */
  PtrEqual(401),
  /** {@code OpPtrNotEqual IdResultType IdResult IdRef IdRef}. Core since SPIR-V 1.4. */
  PtrNotEqual(402),
  /** {@code OpPtrDiff IdResultType IdResult IdRef IdRef}. Capability: Addresses or VariablePointers or VariablePointersStorageBuffer. Core since SPIR-V 1.4. */
  PtrDiff(403),
  /** {@code OpColorAttachmentReadEXT IdResultType IdResult IdRef IdRef?}. Capability: TileImageColorReadAccessEXT. */
  ColorAttachmentReadEXT(4160),
  /** {@code OpDepthAttachmentReadEXT IdResultType IdResult IdRef?}. Capability: TileImageDepthReadAccessEXT. */
  DepthAttachmentReadEXT(4161),
  /** {@code OpStencilAttachmentReadEXT IdResultType IdResult IdRef?}. Capability: TileImageStencilReadAccessEXT. */
  StencilAttachmentReadEXT(4162),
  /** {@code OpTypeTensorARM IdResult IdRef IdRef? IdRef?}. Capability: TensorsARM. */
  TypeTensorARM(4163),
  /** {@code OpTensorReadARM IdResultType IdResult IdRef IdRef TensorOperands?}. Capability: TensorsARM. */
  TensorReadARM(4164),
  /** {@code OpTensorWriteARM IdRef IdRef IdRef TensorOperands?}. Capability: TensorsARM. */
  TensorWriteARM(4165),
  /** {@code OpTensorQuerySizeARM IdResultType IdResult IdRef IdRef}. Capability: TensorsARM. */
  TensorQuerySizeARM(4166),
  /** {@code OpGraphConstantARM IdResultType IdResult LiteralInteger}. Capability: GraphARM. */
  GraphConstantARM(4181),
  /** {@code OpGraphEntryPointARM IdRef LiteralString IdRef*}. Capability: GraphARM. */
  GraphEntryPointARM(4182),
  /** {@code OpGraphARM IdResultType IdResult}. Capability: GraphARM. */
  GraphARM(4183),
  /** {@code OpGraphInputARM IdResultType IdResult IdRef IdRef*}. Capability: GraphARM. */
  GraphInputARM(4184),
  /** {@code OpGraphSetOutputARM IdRef IdRef IdRef*}. Capability: GraphARM. */
  GraphSetOutputARM(4185),
  /** {@code OpGraphEndARM}. Capability: GraphARM. */
  GraphEndARM(4186),
  /** {@code OpTypeGraphARM IdResult LiteralInteger IdRef*}. Capability: GraphARM. */
  TypeGraphARM(4190),
  /** {@code OpTerminateInvocation}. Capability: Shader. Core since SPIR-V 1.6. Extension: SPV_KHR_terminate_invocation. */
  TerminateInvocation(4416),
  /** {@code OpTypeUntypedPointerKHR IdResult StorageClass}. Capability: UntypedPointersKHR. */
  TypeUntypedPointerKHR(4417),
  /** {@code OpUntypedVariableKHR IdResultType IdResult StorageClass IdRef? IdRef?}. Capability: UntypedPointersKHR. */
  UntypedVariableKHR(4418),
  /** {@code OpUntypedAccessChainKHR IdResultType IdResult IdRef IdRef IdRef*}. Capability: UntypedPointersKHR. */
  UntypedAccessChainKHR(4419),
  /** {@code OpUntypedInBoundsAccessChainKHR IdResultType IdResult IdRef IdRef IdRef*}. Capability: UntypedPointersKHR. */
  UntypedInBoundsAccessChainKHR(4420),
  /** {@code OpSubgroupBallotKHR IdResultType IdResult IdRef}. Capability: SubgroupBallotKHR. Extension: SPV_KHR_shader_ballot. */
  SubgroupBallotKHR(4421),
  /** {@code OpSubgroupFirstInvocationKHR IdResultType IdResult IdRef}. Capability: SubgroupBallotKHR. Extension: SPV_KHR_shader_ballot. */
  SubgroupFirstInvocationKHR(4422),
  /** {@code OpUntypedPtrAccessChainKHR IdResultType IdResult IdRef IdRef IdRef IdRef*}. Capability: UntypedPointersKHR. */
  UntypedPtrAccessChainKHR(4423),
  /** {@code OpUntypedInBoundsPtrAccessChainKHR IdResultType IdResult IdRef IdRef IdRef IdRef*}. Capability: UntypedPointersKHR. */
  UntypedInBoundsPtrAccessChainKHR(4424),
  /** {@code OpUntypedArrayLengthKHR IdResultType IdResult IdRef IdRef LiteralInteger}. Capability: UntypedPointersKHR. */
  UntypedArrayLengthKHR(4425),
  /** {@code OpUntypedPrefetchKHR IdRef IdRef IdRef? IdRef? IdRef?}. Capability: UntypedPointersKHR. */
  UntypedPrefetchKHR(4426),
  /** {@code OpFmaKHR IdResultType IdResult IdRef IdRef IdRef}. Capability: FMAKHR. */
  FmaKHR(4427),
  /** {@code OpSubgroupAllKHR IdResultType IdResult IdRef}. Capability: SubgroupVoteKHR. Extension: SPV_KHR_subgroup_vote. */
  SubgroupAllKHR(4428),
  /** {@code OpSubgroupAnyKHR IdResultType IdResult IdRef}. Capability: SubgroupVoteKHR. Extension: SPV_KHR_subgroup_vote. */
  SubgroupAnyKHR(4429),
  /** {@code OpSubgroupAllEqualKHR IdResultType IdResult IdRef}. Capability: SubgroupVoteKHR. Extension: SPV_KHR_subgroup_vote. */
  SubgroupAllEqualKHR(4430),
  /** {@code OpGroupNonUniformRotateKHR IdResultType IdResult IdScope IdRef IdRef IdRef?}. Capability: GroupNonUniformRotateKHR. */
  GroupNonUniformRotateKHR(4431),
  /** {@code OpSubgroupReadInvocationKHR IdResultType IdResult IdRef IdRef}. Capability: SubgroupBallotKHR. Extension: SPV_KHR_shader_ballot. */
  SubgroupReadInvocationKHR(4432),
  /** {@code OpExtInstWithForwardRefsKHR IdResultType IdResult IdRef LiteralExtInstInteger IdRef*}. Extension: SPV_KHR_relaxed_extended_instruction. */
  ExtInstWithForwardRefsKHR(4433),
  /** {@code OpUntypedGroupAsyncCopyKHR IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef MemoryAccess? MemoryAccess?}. Capability: UntypedPointersKHR. */
  UntypedGroupAsyncCopyKHR(4434),
  /** {@code OpTraceRayKHR IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing. */
  TraceRayKHR(4445),
  /** {@code OpExecuteCallableKHR IdRef IdRef}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing. */
  ExecuteCallableKHR(4446),
  /** {@code OpConvertUToAccelerationStructureKHR IdResultType IdResult IdRef}. Capability: RayTracingKHR or RayQueryKHR. Extension: SPV_KHR_ray_tracing or SPV_KHR_ray_query. */
  ConvertUToAccelerationStructureKHR(4447),
  /** {@code OpIgnoreIntersectionKHR}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing. */
  IgnoreIntersectionKHR(4448),
  /** {@code OpTerminateRayKHR}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing. */
  TerminateRayKHR(4449),
  /** {@code OpSDot IdResultType IdResult IdRef IdRef PackedVectorFormat?}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  SDot(4450),
  /** {@code OpUDot IdResultType IdResult IdRef IdRef PackedVectorFormat?}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  UDot(4451),
  /** {@code OpSUDot IdResultType IdResult IdRef IdRef PackedVectorFormat?}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  SUDot(4452),
  /** {@code OpSDotAccSat IdResultType IdResult IdRef IdRef IdRef PackedVectorFormat?}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  SDotAccSat(4453),
  /** {@code OpUDotAccSat IdResultType IdResult IdRef IdRef IdRef PackedVectorFormat?}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  UDotAccSat(4454),
  /** {@code OpSUDotAccSat IdResultType IdResult IdRef IdRef IdRef PackedVectorFormat?}. Capability: DotProduct. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  SUDotAccSat(4455),
  /** {@code OpTypeCooperativeMatrixKHR IdResult IdRef IdScope IdRef IdRef IdRef}. Capability: CooperativeMatrixKHR. */
  TypeCooperativeMatrixKHR(4456),
  /** {@code OpCooperativeMatrixLoadKHR IdResultType IdResult IdRef IdRef IdRef? MemoryAccess?}. Capability: CooperativeMatrixKHR. */
  CooperativeMatrixLoadKHR(4457),
  /** {@code OpCooperativeMatrixStoreKHR IdRef IdRef IdRef IdRef? MemoryAccess?}. Capability: CooperativeMatrixKHR. */
  CooperativeMatrixStoreKHR(4458),
  /** {@code OpCooperativeMatrixMulAddKHR IdResultType IdResult IdRef IdRef IdRef CooperativeMatrixOperands?}. Capability: CooperativeMatrixKHR. */
  CooperativeMatrixMulAddKHR(4459),
  /** {@code OpCooperativeMatrixLengthKHR IdResultType IdResult IdRef}. Capability: CooperativeMatrixKHR. */
  CooperativeMatrixLengthKHR(4460),
  /** {@code OpConstantCompositeReplicateEXT IdResultType IdResult IdRef}. Capability: ReplicatedCompositesEXT. */
  ConstantCompositeReplicateEXT(4461),
  /** {@code OpSpecConstantCompositeReplicateEXT IdResultType IdResult IdRef}. Capability: ReplicatedCompositesEXT. */
  SpecConstantCompositeReplicateEXT(4462),
  /** {@code OpCompositeConstructReplicateEXT IdResultType IdResult IdRef}. Capability: ReplicatedCompositesEXT. */
  CompositeConstructReplicateEXT(4463),
  /** {@code OpTypeRayQueryKHR IdResult}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  TypeRayQueryKHR(4472),
  /** {@code OpRayQueryInitializeKHR IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryInitializeKHR(4473),
  /** {@code OpRayQueryTerminateKHR IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryTerminateKHR(4474),
  /** {@code OpRayQueryGenerateIntersectionKHR IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGenerateIntersectionKHR(4475),
  /** {@code OpRayQueryConfirmIntersectionKHR IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryConfirmIntersectionKHR(4476),
  /** {@code OpRayQueryProceedKHR IdResultType IdResult IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryProceedKHR(4477),
  /** {@code OpRayQueryGetIntersectionTypeKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionTypeKHR(4479),
  /** {@code OpImageSampleWeightedQCOM IdResultType IdResult IdRef IdRef IdRef}. Capability: TextureSampleWeightedQCOM. */
  ImageSampleWeightedQCOM(4480),
  /** {@code OpImageBoxFilterQCOM IdResultType IdResult IdRef IdRef IdRef}. Capability: TextureBoxFilterQCOM. */
  ImageBoxFilterQCOM(4481),
  /** {@code OpImageBlockMatchSSDQCOM IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: TextureBlockMatchQCOM. */
  ImageBlockMatchSSDQCOM(4482),
  /** {@code OpImageBlockMatchSADQCOM IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: TextureBlockMatchQCOM. */
  ImageBlockMatchSADQCOM(4483),
  /** {@code OpBitCastArrayQCOM IdResultType IdResult IdRef}. Capability: CooperativeMatrixConversionQCOM. */
  BitCastArrayQCOM(4497),
  /** {@code OpImageBlockMatchWindowSSDQCOM IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: TextureBlockMatch2QCOM. */
  ImageBlockMatchWindowSSDQCOM(4500),
  /** {@code OpImageBlockMatchWindowSADQCOM IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: TextureBlockMatch2QCOM. */
  ImageBlockMatchWindowSADQCOM(4501),
  /** {@code OpImageBlockMatchGatherSSDQCOM IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: TextureBlockMatch2QCOM. */
  ImageBlockMatchGatherSSDQCOM(4502),
  /** {@code OpImageBlockMatchGatherSADQCOM IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: TextureBlockMatch2QCOM. */
  ImageBlockMatchGatherSADQCOM(4503),
  /** {@code OpCompositeConstructCoopMatQCOM IdResultType IdResult IdRef}. Capability: CooperativeMatrixConversionQCOM. */
  CompositeConstructCoopMatQCOM(4540),
  /** {@code OpCompositeExtractCoopMatQCOM IdResultType IdResult IdRef}. Capability: CooperativeMatrixConversionQCOM. */
  CompositeExtractCoopMatQCOM(4541),
  /** {@code OpExtractSubArrayQCOM IdResultType IdResult IdRef IdRef}. Capability: CooperativeMatrixConversionQCOM. */
  ExtractSubArrayQCOM(4542),
  /** {@code OpGroupIAddNonUniformAMD IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. Extension: SPV_AMD_shader_ballot. */
  GroupIAddNonUniformAMD(5000),
  /** {@code OpGroupFAddNonUniformAMD IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. Extension: SPV_AMD_shader_ballot. */
  GroupFAddNonUniformAMD(5001),
  /** {@code OpGroupFMinNonUniformAMD IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. Extension: SPV_AMD_shader_ballot. */
  GroupFMinNonUniformAMD(5002),
  /** {@code OpGroupUMinNonUniformAMD IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. Extension: SPV_AMD_shader_ballot. */
  GroupUMinNonUniformAMD(5003),
  /** {@code OpGroupSMinNonUniformAMD IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. Extension: SPV_AMD_shader_ballot. */
  GroupSMinNonUniformAMD(5004),
  /** {@code OpGroupFMaxNonUniformAMD IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. Extension: SPV_AMD_shader_ballot. */
  GroupFMaxNonUniformAMD(5005),
  /** {@code OpGroupUMaxNonUniformAMD IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. Extension: SPV_AMD_shader_ballot. */
  GroupUMaxNonUniformAMD(5006),
  /** {@code OpGroupSMaxNonUniformAMD IdResultType IdResult IdScope GroupOperation IdRef}. Capability: Groups. Extension: SPV_AMD_shader_ballot. */
  GroupSMaxNonUniformAMD(5007),
  /** {@code OpFragmentMaskFetchAMD IdResultType IdResult IdRef IdRef}. Capability: FragmentMaskAMD. Extension: SPV_AMD_shader_fragment_mask. */
  FragmentMaskFetchAMD(5011),
  /** {@code OpFragmentFetchAMD IdResultType IdResult IdRef IdRef IdRef}. Capability: FragmentMaskAMD. Extension: SPV_AMD_shader_fragment_mask. */
  FragmentFetchAMD(5012),
  /** {@code OpReadClockKHR IdResultType IdResult IdScope}. Capability: ShaderClockKHR. */
  ReadClockKHR(5056),
  /** {@code OpAllocateNodePayloadsAMDX IdResultType IdResult IdScope IdRef IdRef}. Capability: ShaderEnqueueAMDX. */
  AllocateNodePayloadsAMDX(5074),
  /** {@code OpEnqueueNodePayloadsAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  EnqueueNodePayloadsAMDX(5075),
  /** {@code OpTypeNodePayloadArrayAMDX IdResult IdRef}. Capability: ShaderEnqueueAMDX. */
  TypeNodePayloadArrayAMDX(5076),
  /** {@code OpFinishWritingNodePayloadAMDX IdResultType IdResult IdRef}. Capability: ShaderEnqueueAMDX. */
  FinishWritingNodePayloadAMDX(5078),
  /** {@code OpNodePayloadArrayLengthAMDX IdResultType IdResult IdRef}. Capability: ShaderEnqueueAMDX. */
  NodePayloadArrayLengthAMDX(5090),
  /** {@code OpIsNodePayloadValidAMDX IdResultType IdResult IdRef IdRef}. Capability: ShaderEnqueueAMDX. */
  IsNodePayloadValidAMDX(5101),
  /** {@code OpConstantStringAMDX IdResult LiteralString}. Capability: ShaderEnqueueAMDX. */
  ConstantStringAMDX(5103),
  /** {@code OpSpecConstantStringAMDX IdResult LiteralString}. Capability: ShaderEnqueueAMDX. */
  SpecConstantStringAMDX(5104),
  /** {@code OpGroupNonUniformQuadAllKHR IdResultType IdResult IdRef}. Capability: QuadControlKHR. */
  GroupNonUniformQuadAllKHR(5110),
  /** {@code OpGroupNonUniformQuadAnyKHR IdResultType IdResult IdRef}. Capability: QuadControlKHR. */
  GroupNonUniformQuadAnyKHR(5111),
  /** {@code OpTypeBufferEXT IdResult StorageClass}. Capability: DescriptorHeapEXT. */
  TypeBufferEXT(5115),
  /** {@code OpBufferPointerEXT IdResultType IdResult IdRef}. Capability: DescriptorHeapEXT. */
  BufferPointerEXT(5119),
  /** {@code OpAbortKHR IdRef IdRef}. Capability: AbortKHR. */
  AbortKHR(5121),
  /** {@code OpUntypedImageTexelPointerEXT IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: DescriptorHeapEXT. */
  UntypedImageTexelPointerEXT(5126),
  /** {@code OpMemberDecorateIdEXT IdRef LiteralInteger Decoration}. Capability: DescriptorHeapEXT. */
  MemberDecorateIdEXT(5127),
  /** {@code OpConstantSizeOfEXT IdResultType IdResult IdRef}. Capability: DescriptorHeapEXT. */
  ConstantSizeOfEXT(5129),
  /** {@code OpConstantDataKHR IdResultType IdResult LiteralInteger*}. Capability: ConstantDataKHR. */
  ConstantDataKHR(5147),
  /** {@code OpSpecConstantDataKHR IdResultType IdResult LiteralInteger*}. Capability: ConstantDataKHR. */
  SpecConstantDataKHR(5148),
  /** {@code OpPoisonKHR IdResultType IdResult}. Capability: PoisonFreezeKHR. */
  PoisonKHR(5158),
  /** {@code OpFreezeKHR IdResultType IdResult IdRef}. Capability: PoisonFreezeKHR. */
  FreezeKHR(5159),
  /** {@code OpHitObjectRecordHitMotionNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderNV or RayTracingMotionBlurNV. */
  HitObjectRecordHitMotionNV(5249),
  /** {@code OpHitObjectRecordHitWithIndexMotionNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderNV or RayTracingMotionBlurNV. */
  HitObjectRecordHitWithIndexMotionNV(5250),
  /** {@code OpHitObjectRecordMissMotionNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderNV or RayTracingMotionBlurNV. */
  HitObjectRecordMissMotionNV(5251),
  /** {@code OpHitObjectGetWorldToObjectNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetWorldToObjectNV(5252),
  /** {@code OpHitObjectGetObjectToWorldNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetObjectToWorldNV(5253),
  /** {@code OpHitObjectGetObjectRayDirectionNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetObjectRayDirectionNV(5254),
  /** {@code OpHitObjectGetObjectRayOriginNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetObjectRayOriginNV(5255),
  /** {@code OpHitObjectTraceRayMotionNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderNV or RayTracingMotionBlurNV. */
  HitObjectTraceRayMotionNV(5256),
  /** {@code OpHitObjectGetShaderRecordBufferHandleNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetShaderRecordBufferHandleNV(5257),
  /** {@code OpHitObjectGetShaderBindingTableRecordIndexNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetShaderBindingTableRecordIndexNV(5258),
  /** {@code OpHitObjectRecordEmptyNV IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectRecordEmptyNV(5259),
  /** {@code OpHitObjectTraceRayNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectTraceRayNV(5260),
  /** {@code OpHitObjectRecordHitNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectRecordHitNV(5261),
  /** {@code OpHitObjectRecordHitWithIndexNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectRecordHitWithIndexNV(5262),
  /** {@code OpHitObjectRecordMissNV IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectRecordMissNV(5263),
  /** {@code OpHitObjectExecuteShaderNV IdRef IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectExecuteShaderNV(5264),
  /** {@code OpHitObjectGetCurrentTimeNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetCurrentTimeNV(5265),
  /** {@code OpHitObjectGetAttributesNV IdRef IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetAttributesNV(5266),
  /** {@code OpHitObjectGetHitKindNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetHitKindNV(5267),
  /** {@code OpHitObjectGetPrimitiveIndexNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetPrimitiveIndexNV(5268),
  /** {@code OpHitObjectGetGeometryIndexNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetGeometryIndexNV(5269),
  /** {@code OpHitObjectGetInstanceIdNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetInstanceIdNV(5270),
  /** {@code OpHitObjectGetInstanceCustomIndexNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetInstanceCustomIndexNV(5271),
  /** {@code OpHitObjectGetWorldRayDirectionNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetWorldRayDirectionNV(5272),
  /** {@code OpHitObjectGetWorldRayOriginNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetWorldRayOriginNV(5273),
  /** {@code OpHitObjectGetRayTMaxNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetRayTMaxNV(5274),
  /** {@code OpHitObjectGetRayTMinNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectGetRayTMinNV(5275),
  /** {@code OpHitObjectIsEmptyNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectIsEmptyNV(5276),
  /** {@code OpHitObjectIsHitNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectIsHitNV(5277),
  /** {@code OpHitObjectIsMissNV IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderNV. */
  HitObjectIsMissNV(5278),
  /** {@code OpReorderThreadWithHitObjectNV IdRef IdRef? IdRef?}. Capability: ShaderInvocationReorderNV. */
  ReorderThreadWithHitObjectNV(5279),
  /** {@code OpReorderThreadWithHintNV IdRef IdRef}. Capability: ShaderInvocationReorderNV. */
  ReorderThreadWithHintNV(5280),
  /** {@code OpTypeHitObjectNV IdResult}. Capability: ShaderInvocationReorderNV. */
  TypeHitObjectNV(5281),
  /** {@code OpImageSampleFootprintNV IdResultType IdResult IdRef IdRef IdRef IdRef ImageOperands?}. Capability: ImageFootprintNV. Extension: SPV_NV_shader_image_footprint. */
  ImageSampleFootprintNV(5283),
  /** {@code OpTypeVectorIdEXT IdResult IdRef IdRef}. Capability: CooperativeVectorNV or LongVectorEXT. */
  TypeVectorIdEXT(5288),
  /** {@code OpCooperativeVectorMatrixMulNV IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef? CooperativeMatrixOperands?}. Capability: CooperativeVectorNV. */
  CooperativeVectorMatrixMulNV(5289),
  /** {@code OpCooperativeVectorOuterProductAccumulateNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef?}. Capability: CooperativeVectorTrainingNV. */
  CooperativeVectorOuterProductAccumulateNV(5290),
  /** {@code OpCooperativeVectorReduceSumAccumulateNV IdRef IdRef IdRef}. Capability: CooperativeVectorTrainingNV. */
  CooperativeVectorReduceSumAccumulateNV(5291),
  /** {@code OpCooperativeVectorMatrixMulAddNV IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef? CooperativeMatrixOperands?}. Capability: CooperativeVectorNV. */
  CooperativeVectorMatrixMulAddNV(5292),
  /** {@code OpCooperativeMatrixConvertNV IdResultType IdResult IdRef}. Capability: CooperativeMatrixConversionsNV. */
  CooperativeMatrixConvertNV(5293),
  /** {@code OpEmitMeshTasksEXT IdRef IdRef IdRef IdRef?}. Capability: MeshShadingEXT. */
  EmitMeshTasksEXT(5294),
  /** {@code OpSetMeshOutputsEXT IdRef IdRef}. Capability: MeshShadingEXT. */
  SetMeshOutputsEXT(5295),
  /** {@code OpGroupNonUniformPartitionEXT IdResultType IdResult IdRef}. Capability: GroupNonUniformPartitionedEXT. */
  GroupNonUniformPartitionEXT(5296),
  /** {@code OpWritePackedPrimitiveIndices4x8NV IdRef IdRef}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  WritePackedPrimitiveIndices4x8NV(5299),
  /** {@code OpFetchMicroTriangleVertexPositionNV IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: DisplacementMicromapNV. */
  FetchMicroTriangleVertexPositionNV(5300),
  /** {@code OpFetchMicroTriangleVertexBarycentricNV IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: DisplacementMicromapNV. */
  FetchMicroTriangleVertexBarycentricNV(5301),
  /** {@code OpCooperativeVectorLoadNV IdResultType IdResult IdRef IdRef MemoryAccess?}. Capability: CooperativeVectorNV. */
  CooperativeVectorLoadNV(5302),
  /** {@code OpCooperativeVectorStoreNV IdRef IdRef IdRef MemoryAccess?}. Capability: CooperativeVectorNV. */
  CooperativeVectorStoreNV(5303),
  /** {@code OpHitObjectRecordFromQueryEXT IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectRecordFromQueryEXT(5304),
  /** {@code OpHitObjectRecordMissEXT IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectRecordMissEXT(5305),
  /** {@code OpHitObjectRecordMissMotionEXT IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV. */
  HitObjectRecordMissMotionEXT(5306),
  /** {@code OpHitObjectGetIntersectionTriangleVertexPositionsEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetIntersectionTriangleVertexPositionsEXT(5307),
  /** {@code OpHitObjectGetRayFlagsEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetRayFlagsEXT(5308),
  /** {@code OpHitObjectSetShaderBindingTableRecordIndexEXT IdRef IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectSetShaderBindingTableRecordIndexEXT(5309),
  /** {@code OpHitObjectReorderExecuteShaderEXT IdRef IdRef IdRef? IdRef?}. Capability: ShaderInvocationReorderEXT. */
  HitObjectReorderExecuteShaderEXT(5310),
  /** {@code OpHitObjectTraceReorderExecuteEXT IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef? IdRef?}. Capability: ShaderInvocationReorderEXT. */
  HitObjectTraceReorderExecuteEXT(5311),
  /** {@code OpHitObjectTraceMotionReorderExecuteEXT IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef? IdRef?}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV. */
  HitObjectTraceMotionReorderExecuteEXT(5312),
  /** {@code OpTypeHitObjectEXT IdResult}. Capability: ShaderInvocationReorderEXT. */
  TypeHitObjectEXT(5313),
  /** {@code OpReorderThreadWithHintEXT IdRef IdRef}. Capability: ShaderInvocationReorderEXT. */
  ReorderThreadWithHintEXT(5314),
  /** {@code OpReorderThreadWithHitObjectEXT IdRef IdRef? IdRef?}. Capability: ShaderInvocationReorderEXT. */
  ReorderThreadWithHitObjectEXT(5315),
  /** {@code OpHitObjectTraceRayEXT IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectTraceRayEXT(5316),
  /** {@code OpHitObjectTraceRayMotionEXT IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV. */
  HitObjectTraceRayMotionEXT(5317),
  /** {@code OpHitObjectRecordEmptyEXT IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectRecordEmptyEXT(5318),
  /** {@code OpHitObjectExecuteShaderEXT IdRef IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectExecuteShaderEXT(5319),
  /** {@code OpHitObjectGetCurrentTimeEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT or RayTracingMotionBlurNV. */
  HitObjectGetCurrentTimeEXT(5320),
  /** {@code OpHitObjectGetAttributesEXT IdRef IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetAttributesEXT(5321),
  /** {@code OpHitObjectGetHitKindEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetHitKindEXT(5322),
  /** {@code OpHitObjectGetPrimitiveIndexEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetPrimitiveIndexEXT(5323),
  /** {@code OpHitObjectGetGeometryIndexEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetGeometryIndexEXT(5324),
  /** {@code OpHitObjectGetInstanceIdEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetInstanceIdEXT(5325),
  /** {@code OpHitObjectGetInstanceCustomIndexEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetInstanceCustomIndexEXT(5326),
  /** {@code OpHitObjectGetObjectRayOriginEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetObjectRayOriginEXT(5327),
  /** {@code OpHitObjectGetObjectRayDirectionEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetObjectRayDirectionEXT(5328),
  /** {@code OpHitObjectGetWorldRayDirectionEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetWorldRayDirectionEXT(5329),
  /** {@code OpHitObjectGetWorldRayOriginEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetWorldRayOriginEXT(5330),
  /** {@code OpHitObjectGetObjectToWorldEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetObjectToWorldEXT(5331),
  /** {@code OpHitObjectGetWorldToObjectEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetWorldToObjectEXT(5332),
  /** {@code OpHitObjectGetRayTMaxEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetRayTMaxEXT(5333),
  /** {@code OpReportIntersectionKHR IdResultType IdResult IdRef IdRef}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  ReportIntersectionKHR(5334),
  /** {@code OpIgnoreIntersectionNV}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing. */
  IgnoreIntersectionNV(5335),
  /** {@code OpTerminateRayNV}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing. */
  TerminateRayNV(5336),
  /** {@code OpTraceNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing. */
  TraceNV(5337),
  /** {@code OpTraceMotionNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: RayTracingMotionBlurNV. Extension: SPV_NV_ray_tracing_motion_blur. */
  TraceMotionNV(5338),
  /** {@code OpTraceRayMotionNV IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: RayTracingMotionBlurNV. Extension: SPV_NV_ray_tracing_motion_blur. */
  TraceRayMotionNV(5339),
  /** {@code OpRayQueryGetIntersectionTriangleVertexPositionsKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryPositionFetchKHR. */
  RayQueryGetIntersectionTriangleVertexPositionsKHR(5340),
  /** {@code OpTypeAccelerationStructureKHR IdResult}. Capability: RayTracingNV or RayTracingKHR or RayQueryKHR or DisplacementMicromapNV. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing or SPV_KHR_ray_query or SPV_NV_displacement_micromap. */
  TypeAccelerationStructureKHR(5341),
  /** {@code OpExecuteCallableNV IdRef IdRef}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing. */
  ExecuteCallableNV(5344),
  /** {@code OpRayQueryGetIntersectionClusterIdNV IdResultType IdResult IdRef IdRef}. Capability: RayTracingClusterAccelerationStructureNV. */
  RayQueryGetIntersectionClusterIdNV(5345),
  /** {@code OpHitObjectGetClusterIdNV IdResultType IdResult IdRef}. Capability: RayTracingClusterAccelerationStructureNV. */
  HitObjectGetClusterIdNV(5346),
  /** {@code OpHitObjectGetRayTMinEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetRayTMinEXT(5347),
  /** {@code OpHitObjectGetShaderBindingTableRecordIndexEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetShaderBindingTableRecordIndexEXT(5348),
  /** {@code OpHitObjectGetShaderRecordBufferHandleEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectGetShaderRecordBufferHandleEXT(5349),
  /** {@code OpHitObjectIsEmptyEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectIsEmptyEXT(5350),
  /** {@code OpHitObjectIsHitEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectIsHitEXT(5351),
  /** {@code OpHitObjectIsMissEXT IdResultType IdResult IdRef}. Capability: ShaderInvocationReorderEXT. */
  HitObjectIsMissEXT(5352),
  /** {@code OpTypeCooperativeMatrixNV IdResult IdRef IdScope IdRef IdRef}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix. */
  TypeCooperativeMatrixNV(5358),
  /** {@code OpCooperativeMatrixLoadNV IdResultType IdResult IdRef IdRef IdRef MemoryAccess?}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix. */
  CooperativeMatrixLoadNV(5359),
  /** {@code OpCooperativeMatrixStoreNV IdRef IdRef IdRef IdRef MemoryAccess?}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix. */
  CooperativeMatrixStoreNV(5360),
  /** {@code OpCooperativeMatrixMulAddNV IdResultType IdResult IdRef IdRef IdRef}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix. */
  CooperativeMatrixMulAddNV(5361),
  /** {@code OpCooperativeMatrixLengthNV IdResultType IdResult IdRef}. Capability: CooperativeMatrixNV. Extension: SPV_NV_cooperative_matrix. */
  CooperativeMatrixLengthNV(5362),
  /** {@code OpBeginInvocationInterlockEXT}. Capability: FragmentShaderSampleInterlockEXT or FragmentShaderPixelInterlockEXT or FragmentShaderShadingRateInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock. */
  BeginInvocationInterlockEXT(5364),
  /** {@code OpEndInvocationInterlockEXT}. Capability: FragmentShaderSampleInterlockEXT or FragmentShaderPixelInterlockEXT or FragmentShaderShadingRateInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock. */
  EndInvocationInterlockEXT(5365),
  /** {@code OpCooperativeMatrixReduceNV IdResultType IdResult IdRef CooperativeMatrixReduce IdRef}. Capability: CooperativeMatrixReductionsNV. */
  CooperativeMatrixReduceNV(5366),
  /** {@code OpCooperativeMatrixLoadTensorNV IdResultType IdResult IdRef IdRef IdRef MemoryAccess TensorAddressingOperands}. Capability: CooperativeMatrixTensorAddressingNV. */
  CooperativeMatrixLoadTensorNV(5367),
  /** {@code OpCooperativeMatrixStoreTensorNV IdRef IdRef IdRef MemoryAccess TensorAddressingOperands}. Capability: CooperativeMatrixTensorAddressingNV. */
  CooperativeMatrixStoreTensorNV(5368),
  /** {@code OpCooperativeMatrixPerElementOpNV IdResultType IdResult IdRef IdRef IdRef*}. Capability: CooperativeMatrixPerElementOperationsNV. */
  CooperativeMatrixPerElementOpNV(5369),
  /** {@code OpTypeTensorLayoutNV IdResult IdRef IdRef}. Capability: TensorAddressingNV. */
  TypeTensorLayoutNV(5370),
  /** {@code OpTypeTensorViewNV IdResult IdRef IdRef IdRef*}. Capability: TensorAddressingNV. */
  TypeTensorViewNV(5371),
  /** {@code OpCreateTensorLayoutNV IdResultType IdResult}. Capability: TensorAddressingNV. */
  CreateTensorLayoutNV(5372),
  /** {@code OpTensorLayoutSetDimensionNV IdResultType IdResult IdRef IdRef*}. Capability: TensorAddressingNV. */
  TensorLayoutSetDimensionNV(5373),
  /** {@code OpTensorLayoutSetStrideNV IdResultType IdResult IdRef IdRef*}. Capability: TensorAddressingNV. */
  TensorLayoutSetStrideNV(5374),
  /** {@code OpTensorLayoutSliceNV IdResultType IdResult IdRef IdRef*}. Capability: TensorAddressingNV. */
  TensorLayoutSliceNV(5375),
  /** {@code OpTensorLayoutSetClampValueNV IdResultType IdResult IdRef IdRef}. Capability: TensorAddressingNV. */
  TensorLayoutSetClampValueNV(5376),
  /** {@code OpCreateTensorViewNV IdResultType IdResult}. Capability: TensorAddressingNV. */
  CreateTensorViewNV(5377),
  /** {@code OpTensorViewSetDimensionNV IdResultType IdResult IdRef IdRef*}. Capability: TensorAddressingNV. */
  TensorViewSetDimensionNV(5378),
  /** {@code OpTensorViewSetStrideNV IdResultType IdResult IdRef IdRef*}. Capability: TensorAddressingNV. */
  TensorViewSetStrideNV(5379),
  /** {@code OpDemoteToHelperInvocation}. Capability: DemoteToHelperInvocation. Core since SPIR-V 1.6. */
  DemoteToHelperInvocation(5380),
  /** {@code OpIsHelperInvocationEXT IdResultType IdResult}. Capability: DemoteToHelperInvocation. Extension: SPV_EXT_demote_to_helper_invocation. */
  IsHelperInvocationEXT(5381),
  /** {@code OpTensorViewSetClipNV IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: TensorAddressingNV. */
  TensorViewSetClipNV(5382),
  /** {@code OpTensorLayoutSetBlockSizeNV IdResultType IdResult IdRef IdRef*}. Capability: TensorAddressingNV. */
  TensorLayoutSetBlockSizeNV(5384),
  /** {@code OpCooperativeMatrixTransposeNV IdResultType IdResult IdRef}. Capability: CooperativeMatrixConversionsNV. */
  CooperativeMatrixTransposeNV(5390),
  /** {@code OpConvertUToImageNV IdResultType IdResult IdRef}. Capability: BindlessTextureNV. */
  ConvertUToImageNV(5391),
  /** {@code OpConvertUToSamplerNV IdResultType IdResult IdRef}. Capability: BindlessTextureNV. */
  ConvertUToSamplerNV(5392),
  /** {@code OpConvertImageToUNV IdResultType IdResult IdRef}. Capability: BindlessTextureNV. */
  ConvertImageToUNV(5393),
  /** {@code OpConvertSamplerToUNV IdResultType IdResult IdRef}. Capability: BindlessTextureNV. */
  ConvertSamplerToUNV(5394),
  /** {@code OpConvertUToSampledImageNV IdResultType IdResult IdRef}. Capability: BindlessTextureNV. */
  ConvertUToSampledImageNV(5395),
  /** {@code OpConvertSampledImageToUNV IdResultType IdResult IdRef}. Capability: BindlessTextureNV. */
  ConvertSampledImageToUNV(5396),
  /** {@code OpSamplerImageAddressingModeNV LiteralInteger}. Capability: BindlessTextureNV. */
  SamplerImageAddressingModeNV(5397),
  /** {@code OpRawAccessChainNV IdResultType IdResult IdRef IdRef IdRef IdRef RawAccessChainOperands?}. Capability: RawAccessChainsNV. */
  RawAccessChainNV(5398),
  /** {@code OpRayQueryGetIntersectionSpherePositionNV IdResultType IdResult IdRef IdRef}. Capability: RayTracingSpheresGeometryNV. */
  RayQueryGetIntersectionSpherePositionNV(5427),
  /** {@code OpRayQueryGetIntersectionSphereRadiusNV IdResultType IdResult IdRef IdRef}. Capability: RayTracingSpheresGeometryNV. */
  RayQueryGetIntersectionSphereRadiusNV(5428),
  /** {@code OpRayQueryGetIntersectionLSSPositionsNV IdResultType IdResult IdRef IdRef}. Capability: RayTracingLinearSweptSpheresGeometryNV. */
  RayQueryGetIntersectionLSSPositionsNV(5429),
  /** {@code OpRayQueryGetIntersectionLSSRadiiNV IdResultType IdResult IdRef IdRef}. Capability: RayTracingLinearSweptSpheresGeometryNV. */
  RayQueryGetIntersectionLSSRadiiNV(5430),
  /** {@code OpRayQueryGetIntersectionLSSHitValueNV IdResultType IdResult IdRef IdRef}. Capability: RayTracingLinearSweptSpheresGeometryNV. */
  RayQueryGetIntersectionLSSHitValueNV(5431),
  /** {@code OpHitObjectGetSpherePositionNV IdResultType IdResult IdRef}. Capability: RayTracingSpheresGeometryNV. */
  HitObjectGetSpherePositionNV(5432),
  /** {@code OpHitObjectGetSphereRadiusNV IdResultType IdResult IdRef}. Capability: RayTracingSpheresGeometryNV. */
  HitObjectGetSphereRadiusNV(5433),
  /** {@code OpHitObjectGetLSSPositionsNV IdResultType IdResult IdRef}. Capability: RayTracingLinearSweptSpheresGeometryNV. */
  HitObjectGetLSSPositionsNV(5434),
  /** {@code OpHitObjectGetLSSRadiiNV IdResultType IdResult IdRef}. Capability: RayTracingLinearSweptSpheresGeometryNV. */
  HitObjectGetLSSRadiiNV(5435),
  /** {@code OpHitObjectIsSphereHitNV IdResultType IdResult IdRef}. Capability: RayTracingSpheresGeometryNV. */
  HitObjectIsSphereHitNV(5436),
  /** {@code OpHitObjectIsLSSHitNV IdResultType IdResult IdRef}. Capability: RayTracingLinearSweptSpheresGeometryNV. */
  HitObjectIsLSSHitNV(5437),
  /** {@code OpRayQueryIsSphereHitNV IdResultType IdResult IdRef IdRef}. Capability: RayTracingSpheresGeometryNV. */
  RayQueryIsSphereHitNV(5438),
  /** {@code OpRayQueryIsLSSHitNV IdResultType IdResult IdRef IdRef}. Capability: RayTracingLinearSweptSpheresGeometryNV. */
  RayQueryIsLSSHitNV(5439),
  /** {@code OpSubgroupShuffleINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupShuffleINTEL. */
  SubgroupShuffleINTEL(5571),
  /** {@code OpSubgroupShuffleDownINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupShuffleINTEL. */
  SubgroupShuffleDownINTEL(5572),
  /** {@code OpSubgroupShuffleUpINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupShuffleINTEL. */
  SubgroupShuffleUpINTEL(5573),
  /** {@code OpSubgroupShuffleXorINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupShuffleINTEL. */
  SubgroupShuffleXorINTEL(5574),
  /** {@code OpSubgroupBlockReadINTEL IdResultType IdResult IdRef}. Capability: SubgroupBufferBlockIOINTEL. */
  SubgroupBlockReadINTEL(5575),
  /** {@code OpSubgroupBlockWriteINTEL IdRef IdRef}. Capability: SubgroupBufferBlockIOINTEL. */
  SubgroupBlockWriteINTEL(5576),
  /** {@code OpSubgroupImageBlockReadINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupImageBlockIOINTEL. */
  SubgroupImageBlockReadINTEL(5577),
  /** {@code OpSubgroupImageBlockWriteINTEL IdRef IdRef IdRef}. Capability: SubgroupImageBlockIOINTEL. */
  SubgroupImageBlockWriteINTEL(5578),
  /** {@code OpSubgroupImageMediaBlockReadINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupImageMediaBlockIOINTEL. */
  SubgroupImageMediaBlockReadINTEL(5580),
  /** {@code OpSubgroupImageMediaBlockWriteINTEL IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupImageMediaBlockIOINTEL. */
  SubgroupImageMediaBlockWriteINTEL(5581),
  /** {@code OpUCountLeadingZerosINTEL IdResultType IdResult IdRef}. Capability: IntegerFunctions2INTEL. */
  UCountLeadingZerosINTEL(5585),
  /** {@code OpUCountTrailingZerosINTEL IdResultType IdResult IdRef}. Capability: IntegerFunctions2INTEL. */
  UCountTrailingZerosINTEL(5586),
  /** {@code OpAbsISubINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  AbsISubINTEL(5587),
  /** {@code OpAbsUSubINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  AbsUSubINTEL(5588),
  /** {@code OpIAddSatINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  IAddSatINTEL(5589),
  /** {@code OpUAddSatINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  UAddSatINTEL(5590),
  /** {@code OpIAverageINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  IAverageINTEL(5591),
  /** {@code OpUAverageINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  UAverageINTEL(5592),
  /** {@code OpIAverageRoundedINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  IAverageRoundedINTEL(5593),
  /** {@code OpUAverageRoundedINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  UAverageRoundedINTEL(5594),
  /** {@code OpISubSatINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  ISubSatINTEL(5595),
  /** {@code OpUSubSatINTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  USubSatINTEL(5596),
  /** {@code OpIMul32x16INTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  IMul32x16INTEL(5597),
  /** {@code OpUMul32x16INTEL IdResultType IdResult IdRef IdRef}. Capability: IntegerFunctions2INTEL. */
  UMul32x16INTEL(5598),
  /** {@code OpConstantFunctionPointerINTEL IdResultType IdResult IdRef}. Capability: FunctionPointersINTEL. Extension: SPV_INTEL_function_pointers. */
  ConstantFunctionPointerINTEL(5600),
  /** {@code OpFunctionPointerCallINTEL IdResultType IdResult IdRef*}. Capability: FunctionPointersINTEL. Extension: SPV_INTEL_function_pointers. */
  FunctionPointerCallINTEL(5601),
  /** {@code OpAsmTargetINTEL IdResult LiteralString}. Capability: AsmINTEL. */
  AsmTargetINTEL(5609),
  /** {@code OpAsmINTEL IdResultType IdResult IdRef IdRef LiteralString LiteralString}. Capability: AsmINTEL. */
  AsmINTEL(5610),
  /** {@code OpAsmCallINTEL IdResultType IdResult IdRef IdRef*}. Capability: AsmINTEL. */
  AsmCallINTEL(5611),
  /** {@code OpAtomicFMinEXT IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. Capability: AtomicFloat16MinMaxEXT or AtomicFloat32MinMaxEXT or AtomicFloat64MinMaxEXT or AtomicFloat16VectorNV. */
  AtomicFMinEXT(5614),
  /** {@code OpAtomicFMaxEXT IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. Capability: AtomicFloat16MinMaxEXT or AtomicFloat32MinMaxEXT or AtomicFloat64MinMaxEXT or AtomicFloat16VectorNV. */
  AtomicFMaxEXT(5615),
  /** {@code OpAssumeTrueKHR IdRef}. Capability: ExpectAssumeKHR. Extension: SPV_KHR_expect_assume. */
  AssumeTrueKHR(5630),
  /** {@code OpExpectKHR IdResultType IdResult IdRef IdRef}. Capability: ExpectAssumeKHR. Extension: SPV_KHR_expect_assume. */
  ExpectKHR(5631),
  /** {@code OpDecorateString IdRef Decoration}. Core since SPIR-V 1.4. Extension: SPV_GOOGLE_decorate_string or SPV_GOOGLE_hlsl_functionality1. */
  DecorateString(5632),
  /** {@code OpMemberDecorateString IdRef LiteralInteger Decoration}. Core since SPIR-V 1.4. Extension: SPV_GOOGLE_decorate_string or SPV_GOOGLE_hlsl_functionality1. */
  MemberDecorateString(5633),
  /** {@code OpVmeImageINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  VmeImageINTEL(5699),
  /** {@code OpTypeVmeImageINTEL IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeVmeImageINTEL(5700),
  /** {@code OpTypeAvcImePayloadINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcImePayloadINTEL(5701),
  /** {@code OpTypeAvcRefPayloadINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcRefPayloadINTEL(5702),
  /** {@code OpTypeAvcSicPayloadINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcSicPayloadINTEL(5703),
  /** {@code OpTypeAvcMcePayloadINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcMcePayloadINTEL(5704),
  /** {@code OpTypeAvcMceResultINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcMceResultINTEL(5705),
  /** {@code OpTypeAvcImeResultINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcImeResultINTEL(5706),
  /** {@code OpTypeAvcImeResultSingleReferenceStreamoutINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcImeResultSingleReferenceStreamoutINTEL(5707),
  /** {@code OpTypeAvcImeResultDualReferenceStreamoutINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcImeResultDualReferenceStreamoutINTEL(5708),
  /** {@code OpTypeAvcImeSingleReferenceStreaminINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcImeSingleReferenceStreaminINTEL(5709),
  /** {@code OpTypeAvcImeDualReferenceStreaminINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcImeDualReferenceStreaminINTEL(5710),
  /** {@code OpTypeAvcRefResultINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcRefResultINTEL(5711),
  /** {@code OpTypeAvcSicResultINTEL IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  TypeAvcSicResultINTEL(5712),
  /** {@code OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(5713),
  /** {@code OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(5714),
  /** {@code OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetDefaultInterShapePenaltyINTEL(5715),
  /** {@code OpSubgroupAvcMceSetInterShapePenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceSetInterShapePenaltyINTEL(5716),
  /** {@code OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(5717),
  /** {@code OpSubgroupAvcMceSetInterDirectionPenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceSetInterDirectionPenaltyINTEL(5718),
  /** {@code OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(5719),
  /** {@code OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(5720),
  /** {@code OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL IdResultType IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(5721),
  /** {@code OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL IdResultType IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(5722),
  /** {@code OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL IdResultType IdResult}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(5723),
  /** {@code OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceSetMotionVectorCostFunctionINTEL(5724),
  /** {@code OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(5725),
  /** {@code OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL IdResultType IdResult}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(5726),
  /** {@code OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL IdResultType IdResult}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL. */
  SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(5727),
  /** {@code OpSubgroupAvcMceSetAcOnlyHaarINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceSetAcOnlyHaarINTEL(5728),
  /** {@code OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(5729),
  /** {@code OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(5730),
  /** {@code OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(5731),
  /** {@code OpSubgroupAvcMceConvertToImePayloadINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceConvertToImePayloadINTEL(5732),
  /** {@code OpSubgroupAvcMceConvertToImeResultINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceConvertToImeResultINTEL(5733),
  /** {@code OpSubgroupAvcMceConvertToRefPayloadINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceConvertToRefPayloadINTEL(5734),
  /** {@code OpSubgroupAvcMceConvertToRefResultINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceConvertToRefResultINTEL(5735),
  /** {@code OpSubgroupAvcMceConvertToSicPayloadINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceConvertToSicPayloadINTEL(5736),
  /** {@code OpSubgroupAvcMceConvertToSicResultINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceConvertToSicResultINTEL(5737),
  /** {@code OpSubgroupAvcMceGetMotionVectorsINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetMotionVectorsINTEL(5738),
  /** {@code OpSubgroupAvcMceGetInterDistortionsINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetInterDistortionsINTEL(5739),
  /** {@code OpSubgroupAvcMceGetBestInterDistortionsINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetBestInterDistortionsINTEL(5740),
  /** {@code OpSubgroupAvcMceGetInterMajorShapeINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetInterMajorShapeINTEL(5741),
  /** {@code OpSubgroupAvcMceGetInterMinorShapeINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetInterMinorShapeINTEL(5742),
  /** {@code OpSubgroupAvcMceGetInterDirectionsINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetInterDirectionsINTEL(5743),
  /** {@code OpSubgroupAvcMceGetInterMotionVectorCountINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetInterMotionVectorCountINTEL(5744),
  /** {@code OpSubgroupAvcMceGetInterReferenceIdsINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetInterReferenceIdsINTEL(5745),
  /** {@code OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(5746),
  /** {@code OpSubgroupAvcImeInitializeINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeInitializeINTEL(5747),
  /** {@code OpSubgroupAvcImeSetSingleReferenceINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeSetSingleReferenceINTEL(5748),
  /** {@code OpSubgroupAvcImeSetDualReferenceINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeSetDualReferenceINTEL(5749),
  /** {@code OpSubgroupAvcImeRefWindowSizeINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeRefWindowSizeINTEL(5750),
  /** {@code OpSubgroupAvcImeAdjustRefOffsetINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeAdjustRefOffsetINTEL(5751),
  /** {@code OpSubgroupAvcImeConvertToMcePayloadINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeConvertToMcePayloadINTEL(5752),
  /** {@code OpSubgroupAvcImeSetMaxMotionVectorCountINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeSetMaxMotionVectorCountINTEL(5753),
  /** {@code OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeSetUnidirectionalMixDisableINTEL(5754),
  /** {@code OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(5755),
  /** {@code OpSubgroupAvcImeSetWeightedSadINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeSetWeightedSadINTEL(5756),
  /** {@code OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeEvaluateWithSingleReferenceINTEL(5757),
  /** {@code OpSubgroupAvcImeEvaluateWithDualReferenceINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeEvaluateWithDualReferenceINTEL(5758),
  /** {@code OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(5759),
  /** {@code OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(5760),
  /** {@code OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(5761),
  /** {@code OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(5762),
  /** {@code OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(5763),
  /** {@code OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL IdResultType IdResult IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(5764),
  /** {@code OpSubgroupAvcImeConvertToMceResultINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeConvertToMceResultINTEL(5765),
  /** {@code OpSubgroupAvcImeGetSingleReferenceStreaminINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetSingleReferenceStreaminINTEL(5766),
  /** {@code OpSubgroupAvcImeGetDualReferenceStreaminINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetDualReferenceStreaminINTEL(5767),
  /** {@code OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeStripSingleReferenceStreamoutINTEL(5768),
  /** {@code OpSubgroupAvcImeStripDualReferenceStreamoutINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeStripDualReferenceStreamoutINTEL(5769),
  /** {@code OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(5770),
  /** {@code OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(5771),
  /** {@code OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(5772),
  /** {@code OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(5773),
  /** {@code OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(5774),
  /** {@code OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(5775),
  /** {@code OpSubgroupAvcImeGetBorderReachedINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetBorderReachedINTEL(5776),
  /** {@code OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetTruncatedSearchIndicationINTEL(5777),
  /** {@code OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(5778),
  /** {@code OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(5779),
  /** {@code OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(5780),
  /** {@code OpSubgroupAvcFmeInitializeINTEL IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcFmeInitializeINTEL(5781),
  /** {@code OpSubgroupAvcBmeInitializeINTEL IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcBmeInitializeINTEL(5782),
  /** {@code OpSubgroupAvcRefConvertToMcePayloadINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcRefConvertToMcePayloadINTEL(5783),
  /** {@code OpSubgroupAvcRefSetBidirectionalMixDisableINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcRefSetBidirectionalMixDisableINTEL(5784),
  /** {@code OpSubgroupAvcRefSetBilinearFilterEnableINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcRefSetBilinearFilterEnableINTEL(5785),
  /** {@code OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcRefEvaluateWithSingleReferenceINTEL(5786),
  /** {@code OpSubgroupAvcRefEvaluateWithDualReferenceINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcRefEvaluateWithDualReferenceINTEL(5787),
  /** {@code OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcRefEvaluateWithMultiReferenceINTEL(5788),
  /** {@code OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(5789),
  /** {@code OpSubgroupAvcRefConvertToMceResultINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcRefConvertToMceResultINTEL(5790),
  /** {@code OpSubgroupAvcSicInitializeINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicInitializeINTEL(5791),
  /** {@code OpSubgroupAvcSicConfigureSkcINTEL IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicConfigureSkcINTEL(5792),
  /** {@code OpSubgroupAvcSicConfigureIpeLumaINTEL IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcSicConfigureIpeLumaINTEL(5793),
  /** {@code OpSubgroupAvcSicConfigureIpeLumaChromaINTEL IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL. */
  SubgroupAvcSicConfigureIpeLumaChromaINTEL(5794),
  /** {@code OpSubgroupAvcSicGetMotionVectorMaskINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicGetMotionVectorMaskINTEL(5795),
  /** {@code OpSubgroupAvcSicConvertToMcePayloadINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicConvertToMcePayloadINTEL(5796),
  /** {@code OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicSetIntraLumaShapePenaltyINTEL(5797),
  /** {@code OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(5798),
  /** {@code OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL. */
  SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(5799),
  /** {@code OpSubgroupAvcSicSetBilinearFilterEnableINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicSetBilinearFilterEnableINTEL(5800),
  /** {@code OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicSetSkcForwardTransformEnableINTEL(5801),
  /** {@code OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicSetBlockBasedRawSkipSadINTEL(5802),
  /** {@code OpSubgroupAvcSicEvaluateIpeINTEL IdResultType IdResult IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcSicEvaluateIpeINTEL(5803),
  /** {@code OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicEvaluateWithSingleReferenceINTEL(5804),
  /** {@code OpSubgroupAvcSicEvaluateWithDualReferenceINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicEvaluateWithDualReferenceINTEL(5805),
  /** {@code OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL IdResultType IdResult IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicEvaluateWithMultiReferenceINTEL(5806),
  /** {@code OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(5807),
  /** {@code OpSubgroupAvcSicConvertToMceResultINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicConvertToMceResultINTEL(5808),
  /** {@code OpSubgroupAvcSicGetIpeLumaShapeINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcSicGetIpeLumaShapeINTEL(5809),
  /** {@code OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcSicGetBestIpeLumaDistortionINTEL(5810),
  /** {@code OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicGetBestIpeChromaDistortionINTEL(5811),
  /** {@code OpSubgroupAvcSicGetPackedIpeLumaModesINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcSicGetPackedIpeLumaModesINTEL(5812),
  /** {@code OpSubgroupAvcSicGetIpeChromaModeINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL. */
  SubgroupAvcSicGetIpeChromaModeINTEL(5813),
  /** {@code OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(5814),
  /** {@code OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(5815),
  /** {@code OpSubgroupAvcSicGetInterRawSadsINTEL IdResultType IdResult IdRef}. Capability: SubgroupAvcMotionEstimationINTEL. */
  SubgroupAvcSicGetInterRawSadsINTEL(5816),
  /** {@code OpVariableLengthArrayINTEL IdResultType IdResult IdRef}. Capability: VariableLengthArrayINTEL. */
  VariableLengthArrayINTEL(5818),
  /** {@code OpSaveMemoryINTEL IdResultType IdResult}. Capability: VariableLengthArrayINTEL. */
  SaveMemoryINTEL(5819),
  /** {@code OpRestoreMemoryINTEL IdRef}. Capability: VariableLengthArrayINTEL. */
  RestoreMemoryINTEL(5820),
  /** {@code OpArbitraryFloatSinCosPiALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatSinCosPiALTERA(5840),
  /** {@code OpArbitraryFloatCastALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatCastALTERA(5841),
  /** {@code OpArbitraryFloatCastFromIntALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatCastFromIntALTERA(5842),
  /** {@code OpArbitraryFloatCastToIntALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatCastToIntALTERA(5843),
  /** {@code OpArbitraryFloatAddALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatAddALTERA(5846),
  /** {@code OpArbitraryFloatSubALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatSubALTERA(5847),
  /** {@code OpArbitraryFloatMulALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatMulALTERA(5848),
  /** {@code OpArbitraryFloatDivALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatDivALTERA(5849),
  /** {@code OpArbitraryFloatGTALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatGTALTERA(5850),
  /** {@code OpArbitraryFloatGEALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatGEALTERA(5851),
  /** {@code OpArbitraryFloatLTALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatLTALTERA(5852),
  /** {@code OpArbitraryFloatLEALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatLEALTERA(5853),
  /** {@code OpArbitraryFloatEQALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatEQALTERA(5854),
  /** {@code OpArbitraryFloatRecipALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatRecipALTERA(5855),
  /** {@code OpArbitraryFloatRSqrtALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatRSqrtALTERA(5856),
  /** {@code OpArbitraryFloatCbrtALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatCbrtALTERA(5857),
  /** {@code OpArbitraryFloatHypotALTERA IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatHypotALTERA(5858),
  /** {@code OpArbitraryFloatSqrtALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatSqrtALTERA(5859),
  /** {@code OpArbitraryFloatLogINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatLogINTEL(5860),
  /** {@code OpArbitraryFloatLog2INTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatLog2INTEL(5861),
  /** {@code OpArbitraryFloatLog10INTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatLog10INTEL(5862),
  /** {@code OpArbitraryFloatLog1pINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatLog1pINTEL(5863),
  /** {@code OpArbitraryFloatExpINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatExpINTEL(5864),
  /** {@code OpArbitraryFloatExp2INTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatExp2INTEL(5865),
  /** {@code OpArbitraryFloatExp10INTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatExp10INTEL(5866),
  /** {@code OpArbitraryFloatExpm1INTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatExpm1INTEL(5867),
  /** {@code OpArbitraryFloatSinINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatSinINTEL(5868),
  /** {@code OpArbitraryFloatCosINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatCosINTEL(5869),
  /** {@code OpArbitraryFloatSinCosINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatSinCosINTEL(5870),
  /** {@code OpArbitraryFloatSinPiINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatSinPiINTEL(5871),
  /** {@code OpArbitraryFloatCosPiINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatCosPiINTEL(5872),
  /** {@code OpArbitraryFloatASinINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatASinINTEL(5873),
  /** {@code OpArbitraryFloatASinPiINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatASinPiINTEL(5874),
  /** {@code OpArbitraryFloatACosINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatACosINTEL(5875),
  /** {@code OpArbitraryFloatACosPiINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatACosPiINTEL(5876),
  /** {@code OpArbitraryFloatATanINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatATanINTEL(5877),
  /** {@code OpArbitraryFloatATanPiINTEL IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatATanPiINTEL(5878),
  /** {@code OpArbitraryFloatATan2INTEL IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatATan2INTEL(5879),
  /** {@code OpArbitraryFloatPowINTEL IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatPowINTEL(5880),
  /** {@code OpArbitraryFloatPowRINTEL IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatPowRINTEL(5881),
  /** {@code OpArbitraryFloatPowNINTEL IdResultType IdResult IdRef LiteralInteger IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFloatingPointALTERA. */
  ArbitraryFloatPowNINTEL(5882),
  /** {@code OpLoopControlINTEL LiteralInteger*}. Capability: UnstructuredLoopControlsINTEL. Extension: SPV_INTEL_unstructured_loop_controls. */
  LoopControlINTEL(5887),
  /** {@code OpAliasDomainDeclINTEL IdResult IdRef?}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing. */
  AliasDomainDeclINTEL(5911),
  /** {@code OpAliasScopeDeclINTEL IdResult IdRef IdRef?}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing. */
  AliasScopeDeclINTEL(5912),
  /** {@code OpAliasScopeListDeclINTEL IdResult IdRef*}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing. */
  AliasScopeListDeclINTEL(5913),
  /** {@code OpFixedSqrtALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedSqrtALTERA(5923),
  /** {@code OpFixedRecipALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedRecipALTERA(5924),
  /** {@code OpFixedRsqrtALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedRsqrtALTERA(5925),
  /** {@code OpFixedSinALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedSinALTERA(5926),
  /** {@code OpFixedCosALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedCosALTERA(5927),
  /** {@code OpFixedSinCosALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedSinCosALTERA(5928),
  /** {@code OpFixedSinPiALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedSinPiALTERA(5929),
  /** {@code OpFixedCosPiALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedCosPiALTERA(5930),
  /** {@code OpFixedSinCosPiALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedSinCosPiALTERA(5931),
  /** {@code OpFixedLogALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedLogALTERA(5932),
  /** {@code OpFixedExpALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  FixedExpALTERA(5933),
  /** {@code OpPtrCastToCrossWorkgroupALTERA IdResultType IdResult IdRef}. Capability: USMStorageClassesALTERA. */
  PtrCastToCrossWorkgroupALTERA(5934),
  /** {@code OpCrossWorkgroupCastToPtrALTERA IdResultType IdResult IdRef}. Capability: USMStorageClassesALTERA. */
  CrossWorkgroupCastToPtrALTERA(5938),
  /** {@code OpReadPipeBlockingALTERA IdResultType IdResult IdRef IdRef}. Capability: BlockingPipesALTERA. */
  ReadPipeBlockingALTERA(5946),
  /** {@code OpWritePipeBlockingALTERA IdResultType IdResult IdRef IdRef}. Capability: BlockingPipesALTERA. */
  WritePipeBlockingALTERA(5947),
  /** {@code OpFPGARegALTERA IdResultType IdResult IdRef}. Capability: FPGARegALTERA. */
  FPGARegALTERA(5949),
  /** {@code OpRayQueryGetRayTMinKHR IdResultType IdResult IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetRayTMinKHR(6016),
  /** {@code OpRayQueryGetRayFlagsKHR IdResultType IdResult IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetRayFlagsKHR(6017),
  /** {@code OpRayQueryGetIntersectionTKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionTKHR(6018),
  /** {@code OpRayQueryGetIntersectionInstanceCustomIndexKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionInstanceCustomIndexKHR(6019),
  /** {@code OpRayQueryGetIntersectionInstanceIdKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionInstanceIdKHR(6020),
  /** {@code OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(6021),
  /** {@code OpRayQueryGetIntersectionGeometryIndexKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionGeometryIndexKHR(6022),
  /** {@code OpRayQueryGetIntersectionPrimitiveIndexKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionPrimitiveIndexKHR(6023),
  /** {@code OpRayQueryGetIntersectionBarycentricsKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionBarycentricsKHR(6024),
  /** {@code OpRayQueryGetIntersectionFrontFaceKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionFrontFaceKHR(6025),
  /** {@code OpRayQueryGetIntersectionCandidateAABBOpaqueKHR IdResultType IdResult IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionCandidateAABBOpaqueKHR(6026),
  /** {@code OpRayQueryGetIntersectionObjectRayDirectionKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionObjectRayDirectionKHR(6027),
  /** {@code OpRayQueryGetIntersectionObjectRayOriginKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionObjectRayOriginKHR(6028),
  /** {@code OpRayQueryGetWorldRayDirectionKHR IdResultType IdResult IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetWorldRayDirectionKHR(6029),
  /** {@code OpRayQueryGetWorldRayOriginKHR IdResultType IdResult IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetWorldRayOriginKHR(6030),
  /** {@code OpRayQueryGetIntersectionObjectToWorldKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionObjectToWorldKHR(6031),
  /** {@code OpRayQueryGetIntersectionWorldToObjectKHR IdResultType IdResult IdRef IdRef}. Capability: RayQueryKHR. Extension: SPV_KHR_ray_query. */
  RayQueryGetIntersectionWorldToObjectKHR(6032),
  /** {@code OpAtomicFAddEXT IdResultType IdResult IdRef IdScope IdMemorySemantics IdRef}. Capability: AtomicFloat16AddEXT or AtomicFloat32AddEXT or AtomicFloat64AddEXT or AtomicFloat16VectorNV. Extension: SPV_EXT_shader_atomic_float_add. */
  AtomicFAddEXT(6035),
  /** {@code OpTypeBufferSurfaceINTEL IdResult AccessQualifier}. Capability: VectorComputeINTEL. */
  TypeBufferSurfaceINTEL(6086),
  /** {@code OpTypeStructContinuedINTEL IdRef*}. Capability: LongCompositesINTEL. */
  TypeStructContinuedINTEL(6090),
  /** {@code OpConstantCompositeContinuedINTEL IdRef*}. Capability: LongCompositesINTEL. */
  ConstantCompositeContinuedINTEL(6091),
  /** {@code OpSpecConstantCompositeContinuedINTEL IdRef*}. Capability: LongCompositesINTEL. */
  SpecConstantCompositeContinuedINTEL(6092),
  /** {@code OpCompositeConstructContinuedINTEL IdResultType IdResult IdRef*}. Capability: LongCompositesINTEL. */
  CompositeConstructContinuedINTEL(6096),
  /** {@code OpConvertFToBF16INTEL IdResultType IdResult IdRef}. Capability: BFloat16ConversionINTEL. */
  ConvertFToBF16INTEL(6116),
  /** {@code OpConvertBF16ToFINTEL IdResultType IdResult IdRef}. Capability: BFloat16ConversionINTEL. */
  ConvertBF16ToFINTEL(6117),
  /** {@code OpControlBarrierArriveINTEL IdScope IdScope IdMemorySemantics}. Capability: SplitBarrierINTEL. */
  ControlBarrierArriveINTEL(6142),
  /** {@code OpControlBarrierWaitINTEL IdScope IdScope IdMemorySemantics}. Capability: SplitBarrierINTEL. */
  ControlBarrierWaitINTEL(6143),
  /** {@code OpArithmeticFenceEXT IdResultType IdResult IdRef}. Capability: ArithmeticFenceEXT. */
  ArithmeticFenceEXT(6145),
  /** {@code OpTaskSequenceCreateALTERA IdResultType IdResult IdRef LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: TaskSequenceALTERA. */
  TaskSequenceCreateALTERA(6163),
  /** {@code OpTaskSequenceAsyncALTERA IdRef IdRef*}. Capability: TaskSequenceALTERA. */
  TaskSequenceAsyncALTERA(6164),
  /** {@code OpTaskSequenceGetALTERA IdResultType IdResult IdRef}. Capability: TaskSequenceALTERA. */
  TaskSequenceGetALTERA(6165),
  /** {@code OpTaskSequenceReleaseALTERA IdRef}. Capability: TaskSequenceALTERA. */
  TaskSequenceReleaseALTERA(6166),
  /** {@code OpTypeTaskSequenceALTERA IdResult}. Capability: TaskSequenceALTERA. */
  TypeTaskSequenceALTERA(6199),
  /** {@code OpSubgroupBlockPrefetchINTEL IdRef IdRef MemoryAccess?}. Capability: SubgroupBufferPrefetchINTEL. */
  SubgroupBlockPrefetchINTEL(6221),
  /** {@code OpSubgroup2DBlockLoadINTEL IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: Subgroup2DBlockIOINTEL. */
  Subgroup2DBlockLoadINTEL(6231),
  /** {@code OpSubgroup2DBlockLoadTransformINTEL IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: Subgroup2DBlockTransformINTEL. */
  Subgroup2DBlockLoadTransformINTEL(6232),
  /** {@code OpSubgroup2DBlockLoadTransposeINTEL IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: Subgroup2DBlockTransposeINTEL. */
  Subgroup2DBlockLoadTransposeINTEL(6233),
  /** {@code OpSubgroup2DBlockPrefetchINTEL IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: Subgroup2DBlockIOINTEL. */
  Subgroup2DBlockPrefetchINTEL(6234),
  /** {@code OpSubgroup2DBlockStoreINTEL IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. Capability: Subgroup2DBlockIOINTEL. */
  Subgroup2DBlockStoreINTEL(6235),
  /** {@code OpSubgroupMatrixMultiplyAccumulateINTEL IdResultType IdResult IdRef IdRef IdRef IdRef MatrixMultiplyAccumulateOperands?}. Capability: SubgroupMatrixMultiplyAccumulateINTEL. */
  SubgroupMatrixMultiplyAccumulateINTEL(6237),
  /** {@code OpBitwiseFunctionINTEL IdResultType IdResult IdRef IdRef IdRef IdRef}. Capability: TernaryBitwiseFunctionINTEL. */
  BitwiseFunctionINTEL(6242),
  /** {@code OpUntypedVariableLengthArrayINTEL IdResultType IdResult IdRef IdRef}. Capability: UntypedVariableLengthArrayINTEL. */
  UntypedVariableLengthArrayINTEL(6244),
  /** {@code OpConditionalExtensionINTEL IdRef LiteralString}. Capability: SpecConditionalINTEL. */
  ConditionalExtensionINTEL(6248),
  /** {@code OpConditionalEntryPointINTEL IdRef ExecutionModel IdRef LiteralString IdRef*}. Capability: SpecConditionalINTEL. */
  ConditionalEntryPointINTEL(6249),
  /** {@code OpConditionalCapabilityINTEL IdRef Capability}. Capability: SpecConditionalINTEL. */
  ConditionalCapabilityINTEL(6250),
  /** {@code OpSpecConstantTargetINTEL IdResultType IdResult LiteralInteger LiteralInteger*}. Capability: FunctionVariantsINTEL. */
  SpecConstantTargetINTEL(6251),
  /** {@code OpSpecConstantArchitectureINTEL IdResultType IdResult LiteralInteger LiteralInteger LiteralInteger LiteralInteger}. Capability: FunctionVariantsINTEL. */
  SpecConstantArchitectureINTEL(6252),
  /** {@code OpSpecConstantCapabilitiesINTEL IdResultType IdResult Capability*}. Capability: FunctionVariantsINTEL. */
  SpecConstantCapabilitiesINTEL(6253),
  /** {@code OpConditionalCopyObjectINTEL IdResultType IdResult IdRef*}. Capability: SpecConditionalINTEL. */
  ConditionalCopyObjectINTEL(6254),
  /** {@code OpGroupIMulKHR IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupUniformArithmeticKHR. */
  GroupIMulKHR(6401),
  /** {@code OpGroupFMulKHR IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupUniformArithmeticKHR. */
  GroupFMulKHR(6402),
  /** {@code OpGroupBitwiseAndKHR IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupUniformArithmeticKHR. */
  GroupBitwiseAndKHR(6403),
  /** {@code OpGroupBitwiseOrKHR IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupUniformArithmeticKHR. */
  GroupBitwiseOrKHR(6404),
  /** {@code OpGroupBitwiseXorKHR IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupUniformArithmeticKHR. */
  GroupBitwiseXorKHR(6405),
  /** {@code OpGroupLogicalAndKHR IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupUniformArithmeticKHR. */
  GroupLogicalAndKHR(6406),
  /** {@code OpGroupLogicalOrKHR IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupUniformArithmeticKHR. */
  GroupLogicalOrKHR(6407),
  /** {@code OpGroupLogicalXorKHR IdResultType IdResult IdScope GroupOperation IdRef}. Capability: GroupUniformArithmeticKHR. */
  GroupLogicalXorKHR(6408),
  /** {@code OpRoundFToTF32INTEL IdResultType IdResult IdRef}. Capability: TensorFloat32RoundingINTEL. */
  RoundFToTF32INTEL(6426),
  /** {@code OpMaskedGatherINTEL IdResultType IdResult IdRef LiteralInteger IdRef IdRef}. Capability: MaskedGatherScatterINTEL. */
  MaskedGatherINTEL(6428),
  /** {@code OpMaskedScatterINTEL IdRef IdRef LiteralInteger IdRef}. Capability: MaskedGatherScatterINTEL. */
  MaskedScatterINTEL(6429),
  /** {@code OpConvertHandleToImageINTEL IdResultType IdResult IdRef}. Capability: BindlessImagesINTEL. */
  ConvertHandleToImageINTEL(6529),
  /** {@code OpConvertHandleToSamplerINTEL IdResultType IdResult IdRef}. Capability: BindlessImagesINTEL. */
  ConvertHandleToSamplerINTEL(6530),
  /** {@code OpConvertHandleToSampledImageINTEL IdResultType IdResult IdRef}. Capability: BindlessImagesINTEL. */
  ConvertHandleToSampledImageINTEL(6531),
  /** {@code OpFDot2MixAcc32VALVE IdResultType IdResult IdRef IdRef IdRef}. Capability: DotProductFloat16AccFloat32VALVE or DotProductBFloat16AccVALVE. */
  FDot2MixAcc32VALVE(6916),
  /** {@code OpFDot2MixAcc16VALVE IdResultType IdResult IdRef IdRef IdRef}. Capability: DotProductFloat16AccFloat16VALVE or DotProductBFloat16AccVALVE. */
  FDot2MixAcc16VALVE(6917),
  /** {@code OpFDot4MixAcc32VALVE IdResultType IdResult IdRef IdRef IdRef}. Capability: DotProductFloat8AccFloat32VALVE. */
  FDot4MixAcc32VALVE(6918),
  /** Stands for every opcode that is newer than this grammar. */
  Unknown(-1);

  private static final Op[] ALL = values();

  private final int value;

  Op(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<Op> fromValue(int value) {
    int row = Grammar.instructions().rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<Op> fromSpelling(java.lang.String spelling) {
    int row = Grammar.instructions().rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The instruction with this opcode, or {@link #Unknown}. */
  public static Op of(int opcode) {
    GrammarEntry entry = Grammar.instruction(opcode);
    return entry == null ? Unknown : ALL[entry.row];
  }

  /** Whether the instruction defines an id. */
  public boolean hasResult() {
    return this != Unknown && Grammar.known(value).hasResult;
  }

  /** Whether the instruction's first operand is the type of its result. */
  public boolean hasResultType() {
    return this != Unknown && Grammar.known(value).hasResultType;
  }

  /** Whether the instruction ends a block. */
  public boolean isTerminator() {
    return this != Unknown && Grammar.known(value).placement == Placement.TERMINATOR;
  }

  /** Whether the instruction defines a type. */
  public boolean isType() {
    return this != Unknown && Grammar.known(value).placement == Placement.TYPE;
  }

  /** Whether the instruction defines a constant or a specialization constant. */
  public boolean isConstant() {
    return this != Unknown && Grammar.known(value).placement.isConstant();
  }
}
