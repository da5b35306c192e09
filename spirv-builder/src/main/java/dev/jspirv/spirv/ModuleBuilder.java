package dev.jspirv.spirv;

import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExtInstruction;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.NumberType;
import java.util.List;

/**
 * Builds a module, with a method for each instruction: {@code OpIAdd} is {@code iAdd}. Not
 * thread-safe.
 *
 * <ul>
 *   <li>Calls come in any order. Each instruction is filed in its section, and a Function variable
 *       at the start of its function. Code goes in the block that {@code label} last opened.
 *   <li>Equal types, constants, strings and imports share an id, and a capability or extension is
 *       declared once. Each struct and each specialization constant is new, and so is an array
 *       whose twin has been given an ArrayStride. {@link #distinct} makes anything else new.
 *   <li>To refer ahead, take a {@link #newId} and later define it with {@link #defining}.
 *   <li>Misuse throws {@link IllegalStateException} or {@link IllegalArgumentException} from the
 *       call at fault, and does not add its instruction. Types and capabilities are left to a
 *       validator.
 * </ul>
 *
 * <p>A {@link ModuleEditor} gives builders that write into an existing module.
 */
public final class ModuleBuilder extends InstructionMethods {
  private final Destination destination;
  private final Encoder encoder;
  private final Version version;

  /** The builder itself, unless this is a view from {@link #defining}. */
  private final ModuleBuilder owner;

  /** The id that a view's instruction defines; otherwise 0. */
  private final int result;

  /** Starts a module of the newest version that a target accepts. */
  public ModuleBuilder(TargetEnv target) {
    this(target.spirvVersion());
  }

  /** Starts a module of a version of SPIR-V. */
  public ModuleBuilder(Version version) {
    this(version, new Draft(version));
  }

  ModuleBuilder(Version version, Destination destination) {
    this.version = version;
    this.destination = destination;
    encoder = new Encoder(destination);
    owner = this;
    result = 0;
  }

  private ModuleBuilder(ModuleBuilder owner, Id result) {
    this.owner = owner;
    this.result = result.value();
    version = owner.version;
    destination = owner.destination;
    encoder = owner.encoder;
  }

  @Override
  Encoder begin(int opcode) {
    destination.chooseResult(result);
    return encoder.begin(opcode);
  }

  /** The version of SPIR-V being built. */
  public Version version() {
    return version;
  }

  /** Sets the header's generator word, which is 0 unless set. */
  public void generator(int word) {
    destination.generator(word);
  }

  /**
   * The module so far. The builder can go on afterwards.
   *
   * @throws IllegalStateException if a function is open, or an id is used but not defined
   * @throws BinaryException if a type is made of itself, or raw operands leave an instruction
   *     malformed
   */
  public SpirvModule build() {
    int[] words = destination.toWords();
    if (destination.needsParsing() || encoder.tookUnchecked()) {
      return SpirvModule.checked(words, destination.byteOrder());
    }
    return new SpirvModule(words, destination.byteOrder());
  }

  /** An id to use now and define later. */
  public Id newId() {
    return destination.reserve();
  }

  /**
   * A view of this builder for one instruction, which defines an id from {@link #newId} and is not
   * interned: {@code b.defining(next).iAdd(type, i, b.constant(type, 1))}.
   */
  public ModuleBuilder defining(Id id) {
    destination.requireUndefined(id.value());
    return new ModuleBuilder(owner, id);
  }

  /**
   * A view of this builder for one instruction, which gets a new id even if it has a twin: {@code
   * b.distinct().typeArray(element, length)}.
   */
  public ModuleBuilder distinct() {
    return defining(newId());
  }

  /** Opens the block of a label from {@link #newId}. */
  public void label(Id label) {
    defining(label).label();
  }

  /** Whether a block is open: it has its label and lacks its terminator. */
  public boolean isInBlock() {
    return destination.isInBlock();
  }

  /**
   * Adds {@code OpConstant}. An integer type takes any value that fits its width, signed or
   * unsigned; a float type takes the nearest float.
   */
  public Id constant(Id resultType, long value) {
    return number(Codes.OP_CONSTANT, resultType, LiteralBits.ofInteger(scalar(resultType), value));
  }

  /** Adds {@code OpConstant} of a 16, 32 or 64-bit float type, rounded to nearest. */
  public Id constant(Id resultType, double value) {
    return number(Codes.OP_CONSTANT, resultType, LiteralBits.ofFloat(scalar(resultType), value));
  }

  /** Adds {@code OpConstant} with exactly these bits, of any integer or float type. */
  public Id constantBits(Id resultType, long bits) {
    return number(Codes.OP_CONSTANT, resultType, LiteralBits.ofBits(scalar(resultType), bits));
  }

  /** Adds {@code OpSpecConstant}, with a default as {@link #constant(Id, long)} takes it. */
  public Id specConstant(Id resultType, long value) {
    return specConstantBits(resultType, LiteralBits.ofInteger(scalar(resultType), value));
  }

  /** Adds {@code OpSpecConstant} of a 16, 32 or 64-bit float type. */
  public Id specConstant(Id resultType, double value) {
    return specConstantBits(resultType, LiteralBits.ofFloat(scalar(resultType), value));
  }

  /** Adds {@code OpSpecConstant} whose default has exactly these bits. */
  public Id specConstantBits(Id resultType, long bits) {
    return number(Codes.OP_SPEC_CONSTANT, resultType, LiteralBits.ofBits(scalar(resultType), bits));
  }

  /** Adds {@code OpSpecConstantOp}, which performs an operation on constants. */
  public Id specConstantOp(Id resultType, Op operation, Operand... operands) {
    return begin(Codes.OP_SPEC_CONSTANT_OP)
        .id(resultType)
        .result()
        .operation(Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER, operation.value(), operands)
        .define();
  }

  /** Adds {@code OpSwitch}. The selector must be defined, since its type sizes the literals. */
  public void switchOn(Id selector, Id defaultTarget, List<SwitchCase> cases) {
    int type = destination.selectorType(selector.value());
    if (type == NumberType.NONE) {
      throw new IllegalArgumentException("OpSwitch needs its selector " + selector + " defined");
    }
    if (NumberType.width(type) > 64) {
      throw new IllegalArgumentException("the selector " + selector + " has more than 64 bits");
    }
    begin(Codes.OP_SWITCH).id(selector).id(defaultTarget);
    for (SwitchCase each : cases) {
      encoder.number(LiteralBits.ofBits(type, each.value()), NumberType.wordCount(type));
      encoder.id(each.target());
    }
    encoder.end();
  }

  /** Adds {@code OpExtInst}, and imports the instruction's set if need be. */
  public Id extInst(Id resultType, ExtInstruction instruction, Operand... operands) {
    Id set = owner.extInstImport(instruction.set().importName());
    return begin(Codes.OP_EXT_INST)
        .id(resultType)
        .result()
        .id(set)
        .operation(Codes.KIND_LITERAL_EXT_INST_INTEGER, instruction.value(), operands)
        .define();
  }

  /** Adds {@code OpExtInst}, and imports the instruction's set if need be. */
  public Id extInst(Id resultType, ExtInstruction instruction, List<? extends Operand> operands) {
    return extInst(resultType, instruction, operands.toArray(new Operand[0]));
  }

  /** Adds {@code OpDecorate} with one literal, such as a Binding. */
  public void decorate(Id target, Decoration decoration, int literal) {
    decorate(target, decoration, Operand.of(literal));
  }

  /** Adds {@code OpDecorate} with one enumerant, such as a BuiltIn. */
  public void decorate(Id target, Decoration decoration, Enumerant parameter) {
    decorate(target, decoration, Operand.of(parameter));
  }

  /** Adds {@code OpMemberDecorate} with one literal, such as an Offset. */
  public void memberDecorate(Id structureType, int member, Decoration decoration, int literal) {
    memberDecorate(structureType, member, decoration, Operand.of(literal));
  }

  /** Adds {@code OpMemberDecorate} with one enumerant, such as a BuiltIn. */
  public void memberDecorate(
      Id structureType, int member, Decoration decoration, Enumerant parameter) {
    memberDecorate(structureType, member, decoration, Operand.of(parameter));
  }

  /** Adds {@code OpExecutionMode} with one or more literals, such as a LocalSize. */
  public void executionMode(Id entryPoint, ExecutionMode mode, int first, int... rest) {
    Operand[] literals = new Operand[rest.length + 1];
    literals[0] = Operand.of(first);
    for (int i = 0; i < rest.length; i++) literals[i + 1] = Operand.of(rest[i]);
    executionMode(entryPoint, mode, literals);
  }

  /** Adds an instruction chosen at run time that has a result and a result type. */
  public Id emitValue(Op op, Id resultType, Operand... operands) {
    if (!op.hasResultType()) {
      throw new IllegalArgumentException(op.spelling() + " has no result type");
    }
    return begin(op.value()).id(resultType).result().rest(operands).define();
  }

  /** Adds an instruction chosen at run time that has a result and a result type. */
  public Id emitValue(Op op, Id resultType, List<? extends Operand> operands) {
    return emitValue(op, resultType, operands.toArray(new Operand[0]));
  }

  /** Adds an instruction chosen at run time that has a result but no result type, as types do. */
  public Id emitDeclaration(Op op, Operand... operands) {
    if (!op.hasResult() || op.hasResultType()) {
      throw new IllegalArgumentException(op.spelling() + " has a result type, or no result");
    }
    return begin(op.value()).result().rest(operands).define();
  }

  /** Adds an instruction chosen at run time that has no result. */
  public void emit(Op op, Operand... operands) {
    if (op.hasResult()) throw new IllegalArgumentException(op.spelling() + " has a result");
    begin(op.value()).rest(operands).end();
  }

  private int scalar(Id type) {
    int number = destination.numberType(type.value());
    if (NumberType.width(number) == 0 || NumberType.width(number) > 64) {
      throw new IllegalArgumentException(type + " is not an integer or float type of 1 to 64 bits");
    }
    return number;
  }

  private Id number(int opcode, Id type, long bits) {
    int wordCount = NumberType.wordCount(destination.numberType(type.value()));
    return begin(opcode).id(type).result().number(bits, wordCount).define();
  }
}
