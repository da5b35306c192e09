package dev.jspirv.spirv.internal.rules;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** The values of a module's constants under one specialization, worked out in one pass. */
public final class ConstantEvaluator {
  private static final int LONGEST_VECTOR = 16;
  private static final int DEEPEST_INSERT = 255;

  private sealed interface Value {}

  /** Zero-extended bits. */
  private record Bits(long bits, int width) implements Value {
    Bits {
      bits = ScalarBits.truncate(bits, width);
    }

    long signed() {
      return ScalarBits.signExtend(bits, width);
    }
  }

  private record Composite(List<Value> parts) implements Value {}

  private enum Special implements Value {
    /** Zero in every scalar, of a type other than a scalar or a vector. */
    NULL,
    UNKNOWN
  }

  private final SpirvModule module;
  private final Map<Integer, Value> values = new HashMap<>();

  public ConstantEvaluator(
      SpirvModule module, IdAnnotations annotations, Map<Integer, Long> specialization) {
    this.module = module;
    for (Instruction at : module.instructions()) {
      if (at.op() == Op.Function) break;
      if (!at.op().isConstant() || at.result().isEmpty()) continue;
      OptionalInt specId = annotations.literal(at.result().get(), Decoration.SpecId);
      Long given = specId.isPresent() ? specialization.get(specId.getAsInt()) : null;
      values.put(at.word(2), given == null ? evaluate(at) : specialized(at, given));
    }
  }

  /** The bits of a scalar constant, zero-extended. */
  public long scalar(Id id) {
    return bitsOf(value(id.value()), id);
  }

  /** A length, if it can be worked out. One that fills 32 bits or more has wrapped below zero. */
  public OptionalLong length(Id id) {
    if (!(value(id.value()) instanceof Bits length)) return OptionalLong.empty();
    return OptionalLong.of(length.width < Integer.SIZE ? length.bits : length.signed());
  }

  /** The bits of one component of a vector constant. */
  public long component(Id id, int index) {
    return bitsOf(part(value(id.value()), index), id);
  }

  private static long bitsOf(Value value, Id id) {
    if (value instanceof Bits scalar) return scalar.bits;
    if (value == Special.NULL) return 0;
    throw new SpirvException(id + " gives a size, but is not a constant that can be worked out");
  }

  private Value value(int id) {
    return values.getOrDefault(id, Special.UNKNOWN);
  }

  private Value specialized(Instruction at, long bits) {
    int width = width(at.word(1));
    return new Bits(width == 1 && bits != 0 ? 1 : bits, width);
  }

  /** The width of a scalar type or of a vector's components; 1 for a bool. */
  private int width(int typeId) {
    Instruction type = scalarOf(new Id(typeId));
    boolean numeric = type.op() == Op.TypeInt || type.op() == Op.TypeFloat;
    return numeric ? Math.clamp(type.word(2), 1, Long.SIZE) : 1;
  }

  private Value evaluate(Instruction at) {
    return switch (at.op()) {
      case ConstantTrue, SpecConstantTrue -> new Bits(1, 1);
      case ConstantFalse, SpecConstantFalse -> new Bits(0, 1);
      case Constant, SpecConstant -> new Bits(literalBits(at), width(at.word(1)));
      case ConstantNull -> zero(at.word(1));
      case ConstantComposite, SpecConstantComposite -> new Composite(operands(at, 3));
      case SpecConstantOp -> operation(at);
      default -> Special.UNKNOWN;
    };
  }

  public static long literalBits(Instruction constant) {
    long high = constant.wordCount() > 4 ? (long) constant.word(4) << 32 : 0;
    return high | Integer.toUnsignedLong(constant.word(3));
  }

  private Value zero(int typeId) {
    Instruction type = definition(new Id(typeId));
    return switch (type.op()) {
      case TypeBool, TypeInt, TypeFloat -> new Bits(0, width(typeId));
      case TypeVector ->
          new Composite(
              Collections.nCopies(
                  Math.clamp(type.word(3), 0, LONGEST_VECTOR), new Bits(0, width(typeId))));
      default -> Special.NULL;
    };
  }

  private List<Value> operands(Instruction at, int first) {
    List<Value> operands = new ArrayList<>();
    for (int i = first; i < at.wordCount(); i++) operands.add(value(at.word(i)));
    return operands;
  }

  private static Value part(Value whole, int index) {
    if (whole instanceof Composite composite && index >= 0 && index < composite.parts.size()) {
      return composite.parts.get(index);
    }
    return whole == Special.NULL ? whole : Special.UNKNOWN;
  }

  private Value operation(Instruction at) {
    Op op = Op.of(at.word(3));
    return switch (op) {
      case CompositeExtract -> {
        Value part = value(at.word(4));
        for (int i = 5; i < at.wordCount(); i++) part = part(part, at.word(i));
        yield part == Special.NULL ? zero(at.word(1)) : part;
      }
      case CompositeInsert ->
          at.wordCount() > DEEPEST_INSERT ? Special.UNKNOWN : insert(at, value(at.word(5)), 6);
      case VectorShuffle -> shuffle(at);
      default -> componentwise(op, operands(at, 4), width(at.word(1)));
    };
  }

  private Value insert(Instruction at, Value whole, int indexWord) {
    if (indexWord == at.wordCount()) return value(at.word(4));
    int index = at.word(indexWord);
    if (!(whole instanceof Composite composite) || part(whole, index) == Special.UNKNOWN) {
      return Special.UNKNOWN;
    }
    List<Value> parts = new ArrayList<>(composite.parts);
    parts.set(index, insert(at, parts.get(index), indexWord + 1));
    return new Composite(parts);
  }

  private Value shuffle(Instruction at) {
    if (!(value(at.word(4)) instanceof Composite first)) return Special.UNKNOWN;
    List<Value> parts = new ArrayList<>();
    for (int i = 6; i < at.wordCount(); i++) {
      int second = at.word(i) - first.parts.size();
      parts.add(second < 0 ? part(first, at.word(i)) : part(value(at.word(5)), second));
    }
    return new Composite(parts);
  }

  private static Value componentwise(Op op, List<Value> operands, int width) {
    if (operands.isEmpty() || !(operands.getFirst() instanceof Composite vector)) {
      return apply(op, operands, width);
    }
    List<Value> parts = new ArrayList<>();
    for (int i = 0; i < Math.min(vector.parts.size(), LONGEST_VECTOR); i++) {
      int index = i;
      parts.add(apply(op, operands.stream().map(whole -> part(whole, index)).toList(), width));
    }
    return new Composite(parts);
  }

  private static Value apply(Op op, List<Value> operands, int width) {
    if (operands.isEmpty() || !(operands.getFirst() instanceof Bits a)) return Special.UNKNOWN;
    if (op == Op.Select && operands.size() == 3) return operands.get(a.bits != 0 ? 1 : 2);
    if (!(operands.getLast() instanceof Bits b)) return Special.UNKNOWN;
    // Division by zero is undefined: any value will do.
    long unsigned = b.bits == 0 ? 1 : b.bits;
    long signed = b.bits == 0 ? 1 : b.signed();
    return switch (op) {
      case UConvert -> new Bits(a.bits, width);
      case SConvert -> new Bits(a.signed(), width);
      case SNegate -> new Bits(-a.bits, width);
      case Not, LogicalNot -> new Bits(~a.bits, width);
      case IAdd -> new Bits(a.bits + b.bits, width);
      case ISub -> new Bits(a.bits - b.bits, width);
      case IMul -> new Bits(a.bits * b.bits, width);
      case UDiv -> new Bits(Long.divideUnsigned(a.bits, unsigned), width);
      case SDiv -> new Bits(a.signed() / signed, width);
      case UMod -> new Bits(Long.remainderUnsigned(a.bits, unsigned), width);
      case SRem -> new Bits(a.signed() % signed, width);
      case SMod -> new Bits(Math.floorMod(a.signed(), signed), width);
      case ShiftLeftLogical -> new Bits(a.bits << b.bits, width);
      case ShiftRightLogical -> new Bits(a.bits >>> b.bits, width);
      case ShiftRightArithmetic -> new Bits(a.signed() >> b.bits, width);
      case BitwiseOr, LogicalOr -> new Bits(a.bits | b.bits, width);
      case BitwiseAnd, LogicalAnd -> new Bits(a.bits & b.bits, width);
      case BitwiseXor -> new Bits(a.bits ^ b.bits, width);
      case IEqual, LogicalEqual -> truth(a.bits == b.bits);
      case INotEqual, LogicalNotEqual -> truth(a.bits != b.bits);
      case ULessThan -> truth(Long.compareUnsigned(a.bits, b.bits) < 0);
      case ULessThanEqual -> truth(Long.compareUnsigned(a.bits, b.bits) <= 0);
      case UGreaterThan -> truth(Long.compareUnsigned(a.bits, b.bits) > 0);
      case UGreaterThanEqual -> truth(Long.compareUnsigned(a.bits, b.bits) >= 0);
      case SLessThan -> truth(a.signed() < b.signed());
      case SLessThanEqual -> truth(a.signed() <= b.signed());
      case SGreaterThan -> truth(a.signed() > b.signed());
      case SGreaterThanEqual -> truth(a.signed() >= b.signed());
      default -> Special.UNKNOWN;
    };
  }

  private static Bits truth(boolean holds) {
    return new Bits(holds ? 1 : 0, 1);
  }

  /** The bits of a scalar constant; empty for any other id, or if they cannot be worked out. */
  public OptionalLong known(Id id) {
    return value(id.value()) instanceof Bits scalar
        ? OptionalLong.of(scalar.bits)
        : OptionalLong.empty();
  }

  private Instruction definition(Id id) {
    return module.definition(id).orElseThrow(() -> new SpirvException(id + " is not defined"));
  }

  private Instruction scalarOf(Id type) {
    Instruction declared = definition(type);
    return declared.op() == Op.TypeVector ? definition(declared.operandId(0)) : declared;
  }
}
