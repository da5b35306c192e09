package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Instances;
import dev.jspirv.frontend.internal.intrinsic.Invoker;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The methods by which a {@code java.util.Random} guards its state against other threads. One that
 * a kernel has made belongs to one invocation, so these follow the algorithm that its documentation
 * fixes; the rest is the JDK's own code.
 */
final class RandomCalls {
  static final String RANDOM = "java/util/Random";

  private static final String STATE = "java/util/concurrent/atomic/AtomicLong";
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long ADDEND = 11;
  private static final int BITS = 48;

  private final Emitter emit;
  private final Instances instances;
  private final Invoker calls;

  RandomCalls(Emitter emit, Heap heap, Invoker calls) {
    this.emit = emit;
    this.instances = heap.instances();
    this.calls = calls;
  }

  /** The result of a method of {@code Random}, or null if its bytecode will do. */
  @Nullable Val standIn(MethodInfo method, Call call) {
    return switch (method.name() + method.descriptor()) {
      case "<init>()V" ->
          throw new Unsupported(
              "a Random with no seed takes one from the host's clock", Remedy.UNSEEDED_RANDOM);
      case "<init>(J)V" -> {
        Val random =
            instances.write(
                call.argument(0), seedField(), Val.finished(instances.create(STATE)), true);
        calls.result(
            new Call(
                Opcodes.INVOKEVIRTUAL,
                RANDOM,
                "setSeed",
                "(J)V",
                List.of(random, call.argument(1))));
        yield random;
      }
      case "setSeed(J)V" -> {
        store(call.argument(0), apply(Opcodes.LXOR, call.scalar(1), MULTIPLIER));
        instances.write(
            call.argument(0),
            field(RANDOM, "haveNextNextGaussian", "Z"),
            emit.scalars().constant(0),
            false);
        yield Val.Marker.VOID;
      }
      case "next(I)I" -> {
        Scalar seed = (Scalar) instances.read(stateOf(call.argument(0)), valueField());
        Scalar next =
            store(
                call.argument(0),
                apply(Opcodes.LADD, apply(Opcodes.LMUL, seed, MULTIPLIER), ADDEND));
        JavaArithmetic arithmetic = emit.arithmetic();
        Scalar unwanted =
            arithmetic.binary(Opcodes.ISUB, emit.scalars().constant(BITS), call.scalar(1));
        yield arithmetic.unary(Opcodes.L2I, arithmetic.binary(Opcodes.LUSHR, next, unwanted));
      }
      default -> null;
    };
  }

  private Scalar store(Val random, Scalar seed) {
    Scalar kept = apply(Opcodes.LAND, seed, (1L << BITS) - 1);
    instances.write(stateOf(random), valueField(), kept, false);
    return kept;
  }

  private Val stateOf(Val random) {
    return instances.read(random, seedField());
  }

  private Scalar apply(int opcode, Scalar left, long right) {
    return emit.arithmetic().binary(opcode, left, emit.scalars().constant(right));
  }

  private FieldInfo seedField() {
    return field(RANDOM, "seed", "L" + STATE + ";");
  }

  private FieldInfo valueField() {
    return field(STATE, "value", "J");
  }

  private FieldInfo field(String owner, String name, String descriptor) {
    return emit.module().linker().resolveField(owner, name, descriptor);
  }
}
