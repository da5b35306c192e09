package dev.jspirv.conformance.irprograms;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.RawEffect;
import dev.jspirv.ir.RawInstruction;
import dev.jspirv.ir.RawSpirv;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Op;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Says some of a program's arithmetic and stores through the escape hatch, with the same meaning.
 */
final class RawEmitter {
  private static final int EVERY = 4;
  private static final Map<Operation, Op> OPCODES =
      Map.of(
          Operation.ADD,
          Op.IAdd,
          Operation.SUB,
          Op.ISub,
          Operation.MUL,
          Op.IMul,
          Operation.XOR,
          Op.BitwiseXor);

  private final RawSpirv raw;
  private Type.@Nullable Raw box;
  private int candidates;

  RawEmitter(RawSpirv raw) {
    this.raw = raw;
  }

  /** Empty if the operation is left to the IR. */
  Optional<Value> apply(Operation operation, Value[] operands) {
    Op opcode = OPCODES.get(operation);
    if (opcode == null
        || !isWord(operands[0].type())
        || operands[1].type() != operands[0].type()
        || !isNext()) {
      return Optional.empty();
    }
    Value result =
        raw.value(RawInstruction.of(opcode).with(operands), operands[0].type(), RawEffect.PURE);
    return Optional.of(result.type() == Type.U32 ? throughRawType(result) : result);
  }

  /** Whether it made the store. Later loads must see it, whatever the passes do. */
  boolean store(Pointer target, Value value) {
    if (target.storage() != Storage.STORAGE_BUFFER || !isWord(value.type()) || !isNext()) {
      return false;
    }
    raw.run(RawInstruction.of(Op.Store).with(target, value), RawEffect.WRITES);
    return true;
  }

  private Value throughRawType(Value word) {
    if (box == null) box = raw.type("Box", RawInstruction.of(Op.TypeStruct).with(Type.U32));
    Value boxed =
        raw.value(RawInstruction.of(Op.CompositeConstruct).with(word), box, RawEffect.PURE);
    return raw.value(
        RawInstruction.of(Op.CompositeExtract).with(boxed).with(Operand.of(0)),
        Type.U32,
        RawEffect.PURE);
  }

  private static boolean isWord(Type type) {
    return type == Type.I32 || type == Type.U32;
  }

  private boolean isNext() {
    return ++candidates % EVERY == 0;
  }
}
