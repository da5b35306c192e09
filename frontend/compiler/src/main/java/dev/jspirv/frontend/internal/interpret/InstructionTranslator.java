package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.NaturalLoop;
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
import dev.jspirv.frontend.internal.link.Linker;
import dev.jspirv.frontend.internal.report.Abandoned;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Frame;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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
  private final Linker linker;
  private final boolean isUsers;
  final SourceLocals sourceLocals;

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
    this.linker = module.linker();
    this.sourceLocals = new SourceLocals(emit, method);
    this.isUsers = !method.owner().isBuiltIn();
  }

  static Unsupported synchronization() {
    return new Unsupported(
        "a kernel has no locks, so it cannot use synchronized", Remedy.SYNCHRONIZED);
  }

  /** Runs one instruction, unless it is the block's branch; false if control does not pass it. */
  boolean run(int position, BytecodeBlock block, Frame frame) {
    AbstractInsnNode instruction = code.at(position);
    int opcode = instruction.getOpcode();
    switch (instruction) {
      case VarInsnNode local -> local(position, opcode, local.var, frame);
      case IincInsnNode step -> {
        Scalar sum =
            arithmetic.binary(
                Opcodes.IADD, (Scalar) frame.local(step.var), scalars.constant(step.incr));
        frame.locals[step.var] = sum;
        sourceLocals.stepped(step.var, position, sum);
      }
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
      case LdcInsnNode constant ->
          frame.push(
              constant.cst instanceof Type type && type.getSort() != Type.METHOD
                  ? new Val.Mirror(type)
                  : constants.ofPool(constant.cst));
      case TypeInsnNode type -> typed(position, type.desc, block, frame);
      case MultiANewArrayInsnNode array ->
          newArray(Type.getType(array.desc), array.dims, block, frame);
      default -> {
        if (!Jumps.isFused(code, block, position)) plain(instruction, position, block, frame);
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

  /**
   * The same, for a step that would pass on or change some references, which is lost if it is left
   * out.
   */
  private Val attempt(Type result, List<Val> touched, Supplier<Val> step) {
    if (!module.refusals().isExcusing()) return attempt(result, step);
    int before = module.refusals().excusedSoFar();
    Val value = attempt(result, step);
    boolean isLeftOut =
        module.refusals().excusedSoFar() > before || touched.contains(Val.Marker.ABSENT);
    if (isLeftOut && !Boxes.isPrimitive(result)) module.refusals().noteLeftOut(touched);
    return value;
  }

  private void attemptStore(List<Val> touched, Runnable store) {
    attempt(
        Type.VOID_TYPE,
        touched,
        () -> {
          store.run();
          return Val.Marker.VOID;
        });
  }

  /** The code that may store into an array of references that a block makes. */
  private Identity.Scope scopeOf(BytecodeBlock block) {
    return new Identity.Scope(this, rolled(block.loop()));
  }

  /** The innermost loop, from this one outwards, that is not unrolled. */
  private @Nullable NaturalLoop rolled(@Nullable NaturalLoop loop) {
    boolean isUnrolled =
        loop != null
            && interpreter.widenings().calls.unrolling.limitOf(function.site().caller(), loop) > 0;
    return loop != null && isUnrolled ? rolled(loop.parent()) : loop;
  }

  /** Asks for a loop to be unrolled if it stores into an array that was made before it. */
  private void unrollFor(Val.References array, BytecodeBlock block) {
    Identity identity = array.identity();
    NaturalLoop inner = rolled(block.loop());
    if (identity == null || inner == null || module.refusals().isExcusing()) return;
    for (NaturalLoop loop = inner; loop != null; loop = loop.parent()) {
      if (identity.isConfinedTo(new Identity.Scope(this, loop.parent()))) {
        interpreter
            .widenings()
            .calls
            .unrolling
            .ask(function.site().caller(), inner, array.parts().size());
      }
    }
  }

  private void local(int position, int opcode, int slot, Frame frame) {
    if (opcode <= Opcodes.ALOAD) {
      frame.push(Unions.settled(frame.local(slot)));
    } else if (opcode <= Opcodes.ASTORE) {
      Val value = frame.pop();
      frame.locals[slot] = value;
      sourceLocals.stored(slot, position, value);
    }
  }

  private void plain(AbstractInsnNode instruction, int position, BytecodeBlock block, Frame frame) {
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
      frame.push(interpreter.operators().unary(opcode, frame.popScalar()));
    } else if (opcode >= Opcodes.POP && opcode <= Opcodes.SWAP) {
      frame.stack.shuffle(opcode, Val::isWide);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      Type element = ELEMENTS.get(opcode - Opcodes.IALOAD);
      Scalar index = frame.popScalar();
      Val array = popReference(frame);
      frame.push(
          attempt(
              element,
              List.of(array),
              () ->
                  instances.isMissing(array)
                      ? scalars.placeholder(element)
                      : arrays.load(array, index, element)));
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      storeElement(block, frame);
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
      newArray(Descriptors.primitiveArray((IntInsnNode) instruction), 1, block, frame);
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
                  Remedy.SUBROUTINE));
      throw new Abandoned();
    }
  }

  private Val popReference(Frame frame) {
    return unions.dereferenced(frame.pop());
  }

  private void storeElement(BytecodeBlock block, Frame frame) {
    Val value = frame.pop();
    Scalar index = frame.popScalar();
    Val array = popReference(frame);
    attemptStore(
        List.of(array, value),
        () -> {
          if (instances.isMissing(array)) return;
          if (!(array instanceof Val.References references)) {
            arrays.store(array, index, value);
            return;
          }
          unrollFor(references, block);
          interpreter.emit().faults().checkIndex(index, arrays.length(array));
          Type element = Descriptors.elementOf(references.type());
          // Arrays are covariant, so the verifier has not checked this.
          Val fitting =
              value instanceof Val.Opaque
                  ? value
                  : typeTests.require(
                      value, element.getInternalName(), "java/lang/ArrayStoreException");
          frame.replaceVersions(array, arrays.stored(references, index, fitting, scopeOf(block)));
        });
  }

  private void newArray(Type type, int dimensions, BytecodeBlock block, Frame frame) {
    List<Scalar> lengths = frame.stack.pop(dimensions).stream().map(Scalar.class::cast).toList();
    Val array = attempt(type, () -> arrays.create(type, lengths));
    Identity identity = Val.identityOf(array);
    if (identity != null) identity.confineTo(scopeOf(block));
    frame.push(array);
  }

  private void typed(int position, String name, BytecodeBlock block, Frame frame) {
    int opcode = code.opcodeAt(position);
    if (opcode == Opcodes.NEW) {
      frame.push(attempt(OBJECT, () -> instances.create(name)));
    } else if (opcode == Opcodes.ANEWARRAY) {
      newArray(Descriptors.arrayOf(name), 1, block, frame);
    } else if (opcode == Opcodes.CHECKCAST
        && frame.stack.values().getLast() instanceof Val.Union union
        && block.provesCast(code, position)) {
      frame.pop();
      frame.push(attempt(OBJECT, List.of(union), () -> typeTests.castProven(union, name)));
    } else {
      Val value = frame.pop();
      frame.push(
          opcode == Opcodes.CHECKCAST
              ? attempt(OBJECT, List.of(value), () -> typeTests.cast(value, name))
              : attempt(Type.BOOLEAN_TYPE, () -> typeTests.isInstance(value, name)));
    }
  }

  private void field(FieldInsnNode access, BytecodeBlock block, Frame frame) {
    Type type = Type.getType(access.desc);
    switch (access.getOpcode()) {
      case Opcodes.GETSTATIC -> {
        // This is how int.class is compiled.
        Type primitive =
            !access.name.equals("TYPE")
                ? null
                : access.owner.equals("java/lang/Void")
                    ? Type.VOID_TYPE
                    : Boxes.primitiveIn(access.owner);
        frame.push(
            primitive != null
                ? new Val.Mirror(primitive)
                : attempt(type, () -> constants.ofStatic(resolve(access))));
      }
      case Opcodes.PUTSTATIC ->
          attemptStore(
              List.of(frame.pop()),
              () -> {
                throw constants.assignedStatic(access.owner, access.name);
              });
      case Opcodes.GETFIELD -> {
        Val holder = popReference(frame);
        frame.push(
            attempt(
                type,
                List.of(holder),
                () ->
                    instances.isMissing(holder)
                        ? scalars.placeholder(type)
                        : instances.read(holder, resolve(access))));
      }
      default -> {
        Val value = frame.pop();
        Val holder = popReference(frame);
        boolean initialises =
            method.isConstructor()
                && block.loop() == null
                && Val.areVersions(holder, frame.local(0));
        attemptStore(
            List.of(holder, value),
            () -> {
              if (instances.isMissing(holder)) return;
              Val changed = instances.write(holder, resolve(access), value, initialises);
              if (initialises) frame.replaceVersions(holder, changed);
            });
      }
    }
  }

  private FieldInfo resolve(FieldInsnNode access) {
    FieldInfo field = linker.resolveField(access.owner, access.name, access.desc);
    if (field.isStatic() != (access.getOpcode() <= Opcodes.PUTSTATIC)) {
      throw new UnreadableClassException(
          field + " on the class path is " + (field.isStatic() ? "static" : "not static"));
    }
    if (isUsers) linker.checkAccess(field.owner(), field.node().access, field, method.owner());
    return field;
  }

  /** The class from which a call's method is resolved. */
  private String ownerOf(MethodInsnNode call) {
    if (!isUsers) return call.owner;
    try {
      String owner =
          call.getOpcode() == Opcodes.INVOKESPECIAL
              ? linker.ownerOfSpecial(call.owner, call.name, method.owner())
              : call.owner;
      if (!owner.startsWith("[") && !ClassRepository.isBuiltIn(owner)) {
        MethodInfo named = linker.resolveMethod(owner, call.name, call.desc);
        linker.checkAccess(named.owner(), named.access(), named, method.owner());
      }
      return owner;
    } catch (UnreadableClassException e) {
      function.refuse(Unsupported.of(e));
      return call.owner;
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
                new Call(
                    call.getOpcode(), ownerOf(call), call.name, call.desc, arguments, narrowed));
    if (result == null) return false;
    Val receiver = receivers == 0 ? Val.Marker.NULL : arguments.getFirst();
    if (constructs) {
      boolean delegates = method.isConstructor() && Val.areVersions(receiver, frame.local(0));
      frame.replaceVersions(receiver, delegates ? result : Val.finished(result));
      return true;
    }
    // A builder's methods give back the builder, changed.
    if (receiver instanceof Val.Text builder
        && !builder.isLiteral()
        && result instanceof Val.Text
        && !call.desc.endsWith(")Ljava/lang/String;")) {
      frame.update(receiver, result);
    }
    frame.push(result);
    return true;
  }
}
