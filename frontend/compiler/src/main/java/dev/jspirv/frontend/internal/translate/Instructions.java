package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Code;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.constants.Folding;
import java.util.List;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Translates the instructions that do not branch. */
final class Instructions {
  private static final Type OBJECT = Type.getObjectType(ClassRepository.OBJECT);

  /** The element types of the array instructions, in the order of their opcodes. */
  private static final List<Type> ELEMENTS =
      List.of(
          Type.INT_TYPE,
          Type.LONG_TYPE,
          Type.FLOAT_TYPE,
          Type.DOUBLE_TYPE,
          OBJECT,
          Type.BYTE_TYPE,
          Type.CHAR_TYPE,
          Type.SHORT_TYPE);

  private final Translation t;
  private final MethodInfo method;
  private final Code code;

  Instructions(Translation t, MethodInfo method) {
    this.t = t;
    this.method = method;
    this.code = method.code();
  }

  static boolean isWide(Val value) {
    return value instanceof Scalar scalar && scalar.kind().isWide();
  }

  static Unsupported synchronization() {
    return new Unsupported(
        "a kernel has no locks, so it cannot use synchronized",
        "use Atomics, or a barrier between the writes and the reads");
  }

  /** Runs one instruction, unless it is the block's branch; false if control does not pass it. */
  boolean run(int position, BytecodeBlock block, Frame frame) {
    AbstractInsnNode instruction = code.at(position);
    int opcode = instruction.getOpcode();
    switch (instruction) {
      case VarInsnNode local -> local(position, opcode, local.var, frame);
      case IincInsnNode step ->
          frame.locals[step.var] =
              t.numbers.binary(
                  Opcodes.IADD, (Scalar) frame.local(step.var), t.numbers.constant(step.incr));
      case MethodInsnNode call -> {
        return call(call, code.opcodeAt(position + 1) == Opcodes.D2F, frame);
      }
      case InvokeDynamicInsnNode call -> {
        List<Val> arguments = frame.stack.pop(Type.getArgumentCount(call.desc));
        frame.push(
            attempt(Type.getReturnType(call.desc), () -> new Dynamics(t).link(call, arguments)));
      }
      case FieldInsnNode field -> field(field, block, frame);
      case LdcInsnNode constant -> frame.push(t.constants.ofPool(constant.cst));
      case TypeInsnNode type -> typed(opcode, type.desc, frame);
      case MultiANewArrayInsnNode array -> newArray(Type.getType(array.desc), array.dims, frame);
      default -> {
        if (!Comparisons.isFused(code, block, position)) plain(instruction, position, frame);
      }
    }
    return true;
  }

  /** The result of a step, or after a refusal something of the same type to go on with. */
  private Val attempt(Type result, Supplier<Val> step) {
    try {
      return step.get();
    } catch (Unsupported e) {
      t.refuse(e);
    } catch (UnreadableClassException e) {
      t.refuse(Unsupported.of(e));
    }
    return t.placeholder(result);
  }

  private void attempt(Runnable step) {
    attempt(
        Type.VOID_TYPE,
        () -> {
          step.run();
          return Val.Marker.VOID;
        });
  }

  private void local(int position, int opcode, int slot, Frame frame) {
    if (opcode <= Opcodes.ALOAD) {
      frame.push(Unions.settled(frame.local(slot)));
    } else if (opcode <= Opcodes.ASTORE) {
      Val value = frame.pop();
      frame.locals[slot] = value;
      String name = t.options.debug() ? code.localName(slot, position + 1) : null;
      if (name != null && value instanceof Scalar scalar) scalar.value().named(name);
    }
  }

  private void plain(AbstractInsnNode instruction, int position, Frame frame) {
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.ACONST_NULL) {
      frame.push(Val.Marker.NULL);
    } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.SIPUSH) {
      frame.push(t.numbers.constant(Folding.pushedBy(instruction)));
    } else if (Folding.isBinary(opcode)) {
      Scalar right = frame.popScalar();
      Scalar left = frame.popScalar();
      frame.push(
          code.opcodeAt(position + 1) == Opcodes.D2F
              ? t.numbers.binaryThenNarrowed(opcode, left, right)
              : t.numbers.binary(opcode, left, right));
    } else if (Folding.isUnary(opcode)) {
      frame.push(t.numbers.unary(opcode, frame.popScalar()));
    } else if (opcode >= Opcodes.POP && opcode <= Opcodes.SWAP) {
      frame.stack.shuffle(opcode, Instructions::isWide);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      Type element = ELEMENTS.get(opcode - Opcodes.IALOAD);
      Scalar index = frame.popScalar();
      Val array = popReference(frame);
      frame.push(
          attempt(
              element,
              () ->
                  t.heap.isMissing(array)
                      ? t.placeholder(element)
                      : t.arrays.load(array, index, element)));
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      storeElement(frame);
    } else if (opcode == Opcodes.ARRAYLENGTH) {
      Val array = popReference(frame);
      frame.push(
          attempt(
              Type.INT_TYPE,
              () ->
                  t.heap.isMissing(array) ? t.placeholder(Type.INT_TYPE) : t.arrays.length(array)));
    } else if (opcode == Opcodes.NEWARRAY) {
      newArray(Code.primitiveArray((IntInsnNode) instruction), 1, frame);
    } else if (opcode == Opcodes.MONITORENTER || opcode == Opcodes.MONITOREXIT) {
      frame.pop();
      if (opcode == Opcodes.MONITORENTER) t.refuse(synchronization());
    } else if (opcode == Opcodes.JSR) {
      t.refusals.insist(
          t.site(),
          new Unsupported(
              "a kernel cannot use jsr, with which old compilers wrote finally",
              "compile the class for Java 8 or later"));
      throw new Translation.Abandoned();
    }
  }

  private Val popReference(Frame frame) {
    return t.unions.dereferenced(frame.pop());
  }

  private void storeElement(Frame frame) {
    Val value = frame.pop();
    Scalar index = frame.popScalar();
    Val array = popReference(frame);
    // An initialiser keeps its new array on the stack, where nothing else has seen it yet.
    boolean isInitialiser =
        !frame.stack.values().isEmpty() && Val.identical(frame.stack.values().getLast(), array);
    attempt(
        () -> {
          if (!t.heap.isMissing(array)) t.arrays.store(array, index, value, isInitialiser);
        });
  }

  private void newArray(Type type, int dimensions, Frame frame) {
    List<Scalar> lengths = frame.stack.pop(dimensions).stream().map(Scalar.class::cast).toList();
    frame.push(attempt(type, () -> t.arrays.create(type, lengths)));
  }

  private void typed(int opcode, String name, Frame frame) {
    if (opcode == Opcodes.NEW) {
      frame.push(attempt(OBJECT, () -> t.heap.create(name)));
    } else if (opcode == Opcodes.ANEWARRAY) {
      newArray(Code.arrayOf(name), 1, frame);
    } else {
      Val value = frame.pop();
      frame.push(
          opcode == Opcodes.CHECKCAST
              ? attempt(OBJECT, () -> t.heap.cast(value, name))
              : attempt(Type.BOOLEAN_TYPE, () -> t.heap.isInstance(value, name)));
    }
  }

  private void field(FieldInsnNode access, BytecodeBlock block, Frame frame) {
    Type type = Type.getType(access.desc);
    switch (access.getOpcode()) {
      case Opcodes.GETSTATIC ->
          frame.push(attempt(type, () -> t.constants.ofStatic(access.owner, access.name)));
      case Opcodes.PUTSTATIC -> {
        frame.pop();
        t.refuse(Constants.mutableStatic(access.owner, access.name));
      }
      case Opcodes.GETFIELD -> {
        Val holder = popReference(frame);
        frame.push(
            attempt(
                type,
                () ->
                    t.heap.isMissing(holder)
                        ? t.placeholder(type)
                        : t.heap.read(holder, access.owner, access.name)));
      }
      default -> {
        Val value = frame.pop();
        Val holder = popReference(frame);
        boolean initialises =
            method.isConstructor()
                && block.loop() == null
                && Heap.areVersions(holder, frame.local(0));
        attempt(
            () -> {
              if (t.heap.isMissing(holder)) return;
              Val changed = t.heap.write(holder, access.owner, access.name, value, initialises);
              if (initialises) frame.replace(other -> Heap.areVersions(other, holder), changed);
            });
      }
    }
  }

  private boolean call(MethodInsnNode call, boolean narrowed, Frame frame) {
    int receivers = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
    List<Val> arguments = frame.stack.pop(Type.getArgumentCount(call.desc) + receivers);
    boolean constructs = call.name.equals("<init>");
    Val result =
        t.calls.attempt(
            new Call(call.getOpcode(), call.owner, call.name, call.desc, arguments, narrowed));
    if (result == null) return false;
    Val receiver = receivers == 0 ? Val.Marker.NULL : arguments.getFirst();
    if (constructs) {
      boolean delegates = method.isConstructor() && Heap.areVersions(receiver, frame.local(0));
      frame.replace(
          value -> Heap.areVersions(value, receiver), delegates ? result : Heap.finished(result));
      return true;
    }
    if (receiver instanceof Val.Text && call.name.equals("append")) {
      frame.update(receiver, result);
    }
    frame.push(result);
    return true;
  }
}
