package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.heap.ArrayAccess;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Instances;
import dev.jspirv.frontend.internal.heap.KnownValues;
import dev.jspirv.frontend.internal.heap.TypeTests;
import dev.jspirv.frontend.internal.heap.Unions;
import dev.jspirv.frontend.internal.report.Abandoned;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Frame;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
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
final class InstructionTranslator {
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

  private final Interpreter interpreter;
  private final ModuleState module;
  private final FunctionState function;
  private final JavaScalars scalars;
  private final JavaArithmetic arithmetic;
  private final Unions unions;
  private final ArrayAccess arrays;
  private final KnownValues constants;
  private final TypeTests typeTests;
  private final Instances instances;
  private final MethodInfo method;
  private final Bytecode code;

  InstructionTranslator(Interpreter interpreter, MethodInfo method) {
    Emitter emit = interpreter.emit();
    Heap heap = interpreter.heap();
    this.interpreter = interpreter;
    this.module = emit.module();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.arithmetic = emit.arithmetic();
    this.unions = heap.unions();
    this.arrays = heap.arrays();
    this.constants = heap.constants();
    this.typeTests = heap.typeTests();
    this.instances = heap.instances();

    this.method = method;
    this.code = method.code();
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
              arithmetic.binary(
                  Opcodes.IADD, (Scalar) frame.local(step.var), scalars.constant(step.incr));
      case MethodInsnNode call -> {
        return call(call, code.opcodeAt(position + 1) == Opcodes.D2F, frame);
      }
      case InvokeDynamicInsnNode call -> {
        List<Val> arguments = frame.stack.pop(Type.getArgumentCount(call.desc));
        frame.push(
            attempt(
                Type.getReturnType(call.desc), () -> interpreter.dynamics().link(call, arguments)));
      }
      case FieldInsnNode field -> field(field, block, frame);
      case LdcInsnNode constant -> frame.push(constants.ofPool(constant.cst));
      case TypeInsnNode type -> typed(opcode, type.desc, frame);
      case MultiANewArrayInsnNode array -> newArray(Type.getType(array.desc), array.dims, frame);
      default -> {
        if (!Jumps.isFused(code, block, position)) plain(instruction, position, frame);
      }
    }
    return true;
  }

  /** The result of a step, or after a refusal something of the same type to go on with. */
  private Val attempt(Type result, Supplier<Val> step) {
    try {
      return step.get();
    } catch (Unsupported e) {
      function.refuse(e);
    } catch (UnreadableClassException e) {
      function.refuse(Unsupported.of(e));
    }
    return scalars.placeholder(result);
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
      String name = module.debug() ? code.localName(slot, position + 1) : null;
      if (name != null && value instanceof Scalar scalar) scalar.value().named(name);
    }
  }

  private void plain(AbstractInsnNode instruction, int position, Frame frame) {
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.ACONST_NULL) {
      frame.push(Val.Marker.NULL);
    } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.SIPUSH) {
      frame.push(scalars.constant(Folding.pushedBy(instruction)));
    } else if (Folding.isBinary(opcode)) {
      Scalar right = frame.popScalar();
      Scalar left = frame.popScalar();
      frame.push(
          code.opcodeAt(position + 1) == Opcodes.D2F
              ? interpreter.operators().binaryThenNarrowed(opcode, left, right)
              : interpreter.operators().binary(opcode, left, right));
    } else if (Folding.isUnary(opcode)) {
      frame.push(arithmetic.unary(opcode, frame.popScalar()));
    } else if (opcode >= Opcodes.POP && opcode <= Opcodes.SWAP) {
      frame.stack.shuffle(opcode, Val::isWide);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      Type element = ELEMENTS.get(opcode - Opcodes.IALOAD);
      Scalar index = frame.popScalar();
      Val array = popReference(frame);
      frame.push(
          attempt(
              element,
              () ->
                  instances.isMissing(array)
                      ? scalars.placeholder(element)
                      : arrays.load(array, index, element)));
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      storeElement(frame);
    } else if (opcode == Opcodes.ARRAYLENGTH) {
      Val array = popReference(frame);
      frame.push(
          attempt(
              Type.INT_TYPE,
              () ->
                  instances.isMissing(array)
                      ? scalars.placeholder(Type.INT_TYPE)
                      : arrays.length(array)));
    } else if (opcode == Opcodes.NEWARRAY) {
      newArray(Descriptors.primitiveArray((IntInsnNode) instruction), 1, frame);
    } else if (opcode == Opcodes.MONITORENTER || opcode == Opcodes.MONITOREXIT) {
      frame.pop();
      if (opcode == Opcodes.MONITORENTER) function.refuse(synchronization());
    } else if (opcode == Opcodes.JSR) {
      module
          .refusals()
          .insist(
              function.site(),
              new Unsupported(
                  "a kernel cannot use jsr, with which old compilers wrote finally",
                  "compile the class for Java 8 or later"));
      throw new Abandoned();
    }
  }

  private Val popReference(Frame frame) {
    return unions.dereferenced(frame.pop());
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
          if (!instances.isMissing(array)) arrays.store(array, index, value, isInitialiser);
        });
  }

  private void newArray(Type type, int dimensions, Frame frame) {
    List<Scalar> lengths = frame.stack.pop(dimensions).stream().map(Scalar.class::cast).toList();
    frame.push(attempt(type, () -> arrays.create(type, lengths)));
  }

  private void typed(int opcode, String name, Frame frame) {
    if (opcode == Opcodes.NEW) {
      frame.push(attempt(OBJECT, () -> instances.create(name)));
    } else if (opcode == Opcodes.ANEWARRAY) {
      newArray(Descriptors.arrayOf(name), 1, frame);
    } else {
      Val value = frame.pop();
      frame.push(
          opcode == Opcodes.CHECKCAST
              ? attempt(OBJECT, () -> typeTests.cast(value, name))
              : attempt(Type.BOOLEAN_TYPE, () -> typeTests.isInstance(value, name)));
    }
  }

  private void field(FieldInsnNode access, BytecodeBlock block, Frame frame) {
    Type type = Type.getType(access.desc);
    switch (access.getOpcode()) {
      case Opcodes.GETSTATIC ->
          frame.push(attempt(type, () -> constants.ofStatic(access.owner, access.name)));
      case Opcodes.PUTSTATIC -> {
        frame.pop();
        function.refuse(KnownValues.mutableStatic(access.owner, access.name));
      }
      case Opcodes.GETFIELD -> {
        Val holder = popReference(frame);
        frame.push(
            attempt(
                type,
                () ->
                    instances.isMissing(holder)
                        ? scalars.placeholder(type)
                        : instances.read(holder, access.owner, access.name)));
      }
      default -> {
        Val value = frame.pop();
        Val holder = popReference(frame);
        boolean initialises =
            method.isConstructor()
                && block.loop() == null
                && Val.areVersions(holder, frame.local(0));
        attempt(
            () -> {
              if (instances.isMissing(holder)) return;
              Val changed = instances.write(holder, access.owner, access.name, value, initialises);
              if (initialises) frame.replace(other -> Val.areVersions(other, holder), changed);
            });
      }
    }
  }

  private boolean call(MethodInsnNode call, boolean narrowed, Frame frame) {
    int receivers = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
    List<Val> arguments = frame.stack.pop(Type.getArgumentCount(call.desc) + receivers);
    boolean constructs = call.name.equals("<init>");
    Val result =
        interpreter
            .calls()
            .attempt(
                new Call(call.getOpcode(), call.owner, call.name, call.desc, arguments, narrowed));
    if (result == null) return false;
    Val receiver = receivers == 0 ? Val.Marker.NULL : arguments.getFirst();
    if (constructs) {
      boolean delegates = method.isConstructor() && Val.areVersions(receiver, frame.local(0));
      frame.replace(
          value -> Val.areVersions(value, receiver), delegates ? result : Val.finished(result));
      return true;
    }
    if (receiver instanceof Val.Text && call.name.equals("append")) {
      frame.update(receiver, result);
    }
    frame.push(result);
    return true;
  }
}
