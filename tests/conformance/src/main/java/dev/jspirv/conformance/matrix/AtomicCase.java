package dev.jspirv.conformance.matrix;

import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.ir.Value;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Atomics of one type in one kind of memory. Every invocation applies each operation to the same
 * cell; the old values that come back must fit some one order of the invocations.
 */
final class AtomicCase {
  private static final int WORKGROUP = 64;
  private static final int GROUPS = 8;
  private static final int THREADS = WORKGROUP * GROUPS;

  private enum Operation {
    ADD,
    SUB,
    MIN,
    MAX,
    AND,
    OR,
    XOR,
    EXCHANGE,
    COMPARE_EXCHANGE,
    STORE_AND_LOAD
  }

  private final Scalar type;
  private final boolean shared;
  private final List<Operation> operations;

  /** For each operation: the operand of every invocation, then the cell's first value. */
  private final long[] operands;

  private AtomicCase(Scalar type, boolean shared, Set<Operation> operations) {
    this.type = type;
    this.shared = shared;
    this.operations = List.copyOf(operations);
    Random random = new Random(type.toString().hashCode());
    operands = new long[operations.size() * (THREADS + 1)];
    Arrays.setAll(operands, i -> operand(this.operations.get(i / (THREADS + 1)), random));
  }

  static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    for (boolean shared : List.of(false, true)) {
      for (Scalar type : List.of(Type.I32, Type.U32, Type.I64, Type.U64)) {
        cases.add(new AtomicCase(type, shared, EnumSet.allOf(Operation.class)).toCase(""));
      }
      for (Scalar type : List.of(Type.F32, Type.F64)) {
        Set<Operation> moves = EnumSet.of(Operation.EXCHANGE, Operation.STORE_AND_LOAD);
        cases.add(new AtomicCase(type, shared, moves).toCase(" exchange, store and load"));
        cases.add(new AtomicCase(type, shared, EnumSet.of(Operation.ADD)).toCase(" add"));
      }
    }
    return cases;
  }

  private Case toCase(String detail) {
    return Case.of((shared ? "workgroup " : "buffer ") + type + detail, build(), this::trial);
  }

  private long operand(Operation operation, Random random) {
    // Sums of small whole floats are exact in any order.
    if (type.isFloat()) return fromReal(random.nextInt(1, 1000));
    long bit = 1L << random.nextInt(type.bits());
    long bits =
        switch (operation) {
          case AND -> ~bit;
          case OR -> bit;
          // Few values, so that comparisons both succeed and fail.
          case COMPARE_EXCHANGE -> Long.rotateRight(random.nextInt(4), 1) | random.nextInt(2);
          default -> random.nextLong();
        };
    return Wire.truncate(bits, type);
  }

  private long fromReal(double value) {
    return type == Type.F64
        ? Double.doubleToRawLongBits(value)
        : Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
  }

  private double toReal(long bits) {
    return type == Type.F64 ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
  }

  private IrModule build() {
    IrModule module = new IrModule();
    Pointer input = module.buffer("operands", Type.runtimeArray(Wire.PAIR));
    Pointer olds = module.buffer("olds", Type.runtimeArray(Wire.PAIR));
    Pointer buffer = module.buffer("cells", Type.runtimeArray(type));
    Pointer cells =
        shared ? module.workgroup("shared", Type.array(type, operations.size())) : buffer;
    module.entryPoint(
        "main",
        WORKGROUP,
        1,
        1,
        code -> {
          Value thread = code.globalId().x();
          Value first = code.workgroupId().x().mul(operations.size());
          Value leads = code.localIndex().eq(0);
          for (int i = 0; i < operations.size(); i++) {
            Pointer cell = cells.at(i);
            Pointer kept = buffer.at(first.add(i));
            Value at = thread.add(i * (THREADS + 1L));
            if (shared) {
              code.ifThen(leads, () -> cell.store(kept.load()));
              code.barrier();
            }
            Value operand = Wire.receive(input.at(at).load(), type);
            Value next = Wire.receive(input.at(at.add(1)).load(), type);
            olds.at(at).store(Wire.send(code, apply(operations.get(i), cell, operand, next)));
            if (shared) keep(code, leads, cell, kept);
          }
        });
    return module;
  }

  private static void keep(Code code, Value leads, Pointer cell, Pointer kept) {
    code.barrier();
    code.ifThen(leads, () -> kept.store(cell.load()));
  }

  /** A comparison is with the next invocation's operand. */
  private static Value apply(Operation operation, Pointer cell, Value operand, Value next) {
    return switch (operation) {
      case COMPARE_EXCHANGE -> cell.atomicCompareExchange(next, operand);
      case STORE_AND_LOAD -> {
        cell.atomicStore(operand);
        yield cell.atomicLoad();
      }
      default -> cell.atomic(Atomic.valueOf(operation.name()), operand);
    };
  }

  private long after(Operation operation, long old, int at) {
    long operand = operands[at];
    int spare = Long.SIZE - type.bits();
    boolean less =
        type.isSigned() ? operand << spare < old << spare : Long.compareUnsigned(operand, old) < 0;
    long bits =
        switch (operation) {
          case ADD -> type.isFloat() ? fromReal(toReal(old) + toReal(operand)) : old + operand;
          case SUB -> old - operand;
          case MIN -> less ? operand : old;
          case MAX -> less ? old : operand;
          case AND -> old & operand;
          case OR -> old | operand;
          case XOR -> old ^ operand;
          case EXCHANGE, STORE_AND_LOAD -> operand;
          case COMPARE_EXCHANGE -> old == operands[at + 1] ? operand : old;
        };
    return Wire.truncate(bits, type);
  }

  private long initial(int operation) {
    return operands[operation * (THREADS + 1) + THREADS];
  }

  private void trial(Program program, Findings findings) {
    Device device = program.device();
    int rivalries = shared ? GROUPS : 1;
    int width = type.bits() / Byte.SIZE;
    ByteBuffer host =
        ByteBuffer.allocate(GROUPS * operations.size() * width + Long.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    for (int cell = 0; cell < GROUPS * operations.size(); cell++) {
      host.putLong(cell * width, initial(cell % operations.size()));
    }
    DeviceBytes cells = device.upload(host.array());
    DeviceLongs returned = device.longs(operands.length);
    Dispatch dispatch = program.groups(GROUPS);
    dispatch.run(device.upload(operands).untyped(), returned.untyped(), cells.untyped());
    cells.read(0, host);
    long[] olds = returned.read();
    for (int rivalry = 0; rivalry < rivalries; rivalry++) {
      for (int i = 0; i < operations.size(); i++) {
        long last = Wire.truncate(host.getLong((rivalry * operations.size() + i) * width), type);
        int from = i * (THREADS + 1) + rivalry * WORKGROUP;
        check(i, olds, from, from + THREADS / rivalries, last, findings);
      }
    }
  }

  private void check(int index, long[] olds, int from, int to, long last, Findings findings) {
    Operation operation = operations.get(index);
    if (operation == Operation.STORE_AND_LOAD) {
      List<Long> stored = Arrays.stream(operands, from, to).boxed().toList();
      findings.check(
          stored.contains(last) && Arrays.stream(olds, from, to).allMatch(stored::contains),
          () -> "a value was loaded or left that nobody stored");
      return;
    }
    History history = new History();
    for (int at = from; at < to; at++) history.add(olds[at], after(operation, olds[at], at));
    findings.check(
        history.leads(initial(index), last),
        () -> "the old values of %s fit no order that ends in %#x".formatted(operation, last));
  }
}
