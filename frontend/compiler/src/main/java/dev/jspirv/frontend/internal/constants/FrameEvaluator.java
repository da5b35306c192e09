package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.OperandStack;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.link.LambdaClass;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** One call of a method of an initialiser, run on known values. */
final class FrameEvaluator {
  /** A value on the stack; an unknown one does not tell its own width. */
  private record Operand(Known value, boolean wide) {}

  private final Initialisers world;
  private final MethodInfo method;
  private final Bytecode code;
  private final Known[] locals;
  private final OperandStack<Operand> stack = new OperandStack<>(List.of());
  private final boolean isUsers;
  private int next;

  FrameEvaluator(Initialisers world, MethodInfo method, List<Known> arguments) {
    this.world = world;
    this.method = method;
    this.code = method.code();
    this.isUsers = !ClassRepository.isJdk(method.owner().name());
    locals = new Known[code.maxLocals()];
    int slot = 0;
    if (!method.isStatic()) locals[slot++] = arguments.getFirst();
    int argument = slot;
    for (Type type : Type.getArgumentTypes(method.descriptor())) {
      locals[slot] = arguments.get(argument++);
      slot += type.getSize();
    }
  }

  Known run() {
    while (true) {
      world.countSteps(1);
      boolean isCaught = isUsers && code.isInTry(next);
      AbstractInsnNode instruction = code.at(next++);
      int opcode = instruction.getOpcode();
      if (opcode == Opcodes.RETURN) return new Known.Null();
      if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) return pop();
      if (isCaught) {
        world.inTry(() -> execute(instruction));
      } else {
        execute(instruction);
      }
    }
  }

  private void execute(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    // A switch on types is slow until the JIT compiler has optimised it, so the commonest go first.
    if (instruction instanceof VarInsnNode local) {
      local(opcode, local.var);
      return;
    }
    if (instruction instanceof InsnNode || instruction instanceof IntInsnNode) {
      plain(instruction);
      return;
    }
    switch (instruction) {
      case IincInsnNode step -> {
        if (locals[step.var] instanceof Known.Primitive(Number value)) {
          locals[step.var] = new Known.Primitive(value.intValue() + step.incr);
        }
      }
      case JumpInsnNode jump -> next = taken(opcode) ? code.positionOf(jump.label) : next;
      case LdcInsnNode constant -> constant(constant.cst);
      case FieldInsnNode field -> field(field);
      case MethodInsnNode call -> call(call);
      case InvokeDynamicInsnNode call -> dynamic(call);
      case TypeInsnNode type -> typed(opcode, type.desc);
      case MultiANewArrayInsnNode array -> newArray(Type.getType(array.desc), array.dims);
      default -> plain(instruction);
    }
  }

  /** An operand on which an instruction could throw. Inside a {@code try}, that has to be known. */
  private Known risky(Known operand) {
    if (operand instanceof Known.Null) throw thrown();
    return world.isInTry() ? decided(operand) : operand;
  }

  private Lost thrown() {
    String why = "its initialiser throws, at line " + code.lineAt(next - 1);
    // The JDK's handlers are not looked at, so what it throws may yet be caught.
    if (!isUsers) return new Lost(why);
    return world.thrown(why, code.opcodeAt(next - 1) == Opcodes.ATHROW ? classThrown() : null);
  }

  /** The JDK's objects are not followed, so their class is that which the code before names. */
  private @Nullable String classThrown() {
    if (pop() instanceof Known.Instance exception) return exception.layout().type().name();
    if (!(code.at(next - 2) instanceof MethodInsnNode made)) return null;
    return made.name.equals("<init>")
        ? made.owner
        : Type.getReturnType(made.desc).getInternalName();
  }

  private Known pop() {
    return stack.pop().value();
  }

  private List<Known> pop(int count) {
    List<Known> values = new ArrayList<>(count);
    for (Operand operand : stack.pop(count)) values.add(operand.value());
    return values;
  }

  private void push(Known value, boolean wide) {
    stack.push(new Operand(value, wide));
  }

  private void push(Number number) {
    push(new Known.Primitive(number), number instanceof Long || number instanceof Double);
  }

  private static Known decided(Known value) {
    if (value instanceof Known.Unknown(String why, boolean unused)) throw new Lost(why);
    return value;
  }

  private int popInt() {
    return ((Known.Primitive) decided(pop())).value().intValue();
  }

  private void local(int opcode, int slot) {
    if (opcode <= Opcodes.ALOAD) {
      push(locals[slot], opcode == Opcodes.LLOAD || opcode == Opcodes.DLOAD);
    } else {
      locals[slot] = pop();
    }
  }

  private boolean taken(int opcode) {
    return switch (opcode) {
      case Opcodes.GOTO -> true;
      case Opcodes.IFNULL -> decided(pop()) instanceof Known.Null;
      case Opcodes.IFNONNULL -> !(decided(pop()) instanceof Known.Null);
      case Opcodes.IF_ACMPEQ -> areSame(pop(), pop());
      case Opcodes.IF_ACMPNE -> !areSame(pop(), pop());
      case Opcodes.JSR -> throw new Lost("its initialiser uses jsr");
      default -> {
        int right = opcode >= Opcodes.IF_ICMPEQ ? popInt() : 0;
        yield Relation.of(opcode).holds(popInt(), right);
      }
    };
  }

  /** The JVM may or may not make a new object each time that it evaluates a lambda. */
  private static boolean areSame(Known a, Known b) {
    if (a instanceof Known.Lambda first
        && b instanceof Known.Lambda second
        && !a.equals(b)
        && first.type().equals(second.type())) {
      throw new Lost("its initialiser compares two lambdas");
    }
    return decided(a).equals(decided(b));
  }

  private void constant(Object value) {
    switch (value) {
      case Number number -> push(number);
      case String text -> push(new Known.Text(text), false);
      default -> {
        String why = "it depends on the constant " + value;
        if (value instanceof Type type && type.getSort() == Type.OBJECT && !asksForAssertions()) {
          ClassInfo named = world.classes().require(type.getInternalName());
          if (named.isEnum()) world.state().exposeConstants(named, why);
        }
        push(new Known.Unknown(why), false);
      }
    }
  }

  private boolean asksForAssertions() {
    return code.at(next) instanceof MethodInsnNode call
        && call.name.equals("desiredAssertionStatus");
  }

  private void plain(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.ACONST_NULL) {
      push(new Known.Null(), false);
    } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.SIPUSH) {
      push(Folding.pushedBy(instruction));
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      loadElement(opcode == Opcodes.LALOAD || opcode == Opcodes.DALOAD);
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      storeElement();
    } else if (opcode >= Opcodes.POP && opcode <= Opcodes.SWAP) {
      stack.shuffle(opcode, Operand::wide);
    } else if (Folding.isUnary(opcode) || Folding.isBinary(opcode)) {
      arithmetic(opcode);
    } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
      next = code.casesAt(next - 1).targetOf(popInt());
    } else if (opcode == Opcodes.NEWARRAY) {
      newArray(Descriptors.primitiveArray((IntInsnNode) instruction), 1);
    } else if (opcode == Opcodes.ARRAYLENGTH) {
      Known array = risky(pop());
      push(array instanceof Known.Array a ? new Known.Primitive(a.parts.length) : array, false);
    } else if (opcode == Opcodes.MONITORENTER || opcode == Opcodes.MONITOREXIT) {
      risky(pop());
    } else if (opcode != Opcodes.NOP) {
      throw thrown();
    }
  }

  private void arithmetic(int opcode) {
    boolean divides =
        opcode == Opcodes.IDIV
            || opcode == Opcodes.LDIV
            || opcode == Opcodes.IREM
            || opcode == Opcodes.LREM;
    Known right = divides ? risky(pop()) : pop();
    Known left = Folding.isUnary(opcode) ? right : pop();
    Number a = left instanceof Known.Primitive(Number value) ? value : 1;
    Number b = right instanceof Known.Primitive(Number value) ? value : 1;
    try {
      push(Folding.isUnary(opcode) ? Folding.unary(opcode, a) : Folding.binary(opcode, a, b));
    } catch (ArithmeticException e) {
      throw thrown();
    }
    // With an unknown operand, the result above served only to tell the width.
    Known unknown = left instanceof Known.Unknown ? left : right;
    if (unknown instanceof Known.Unknown) push(unknown, stack.pop().wide());
  }

  private void loadElement(boolean wide) {
    Known index = risky(pop());
    Known array = risky(pop());
    if (array instanceof Known.Unknown) {
      push(array, wide);
    } else if (index instanceof Known.Unknown unknown) {
      if (array instanceof Known.Array rows) {
        rows.parts().forEach(row -> world.state().escape(row, unknown.why()));
      }
      push(index, wide);
    } else {
      int checked = checkedIndex(array, index);
      push(((Known.Array) array).parts[checked], wide);
    }
  }

  private void storeElement() {
    Known value = pop();
    Known index = risky(pop());
    Known array = risky(pop());
    if ((array instanceof Known.Unknown ? array : index)
        instanceof Known.Unknown(String why, boolean unused)) {
      world.state().escape(array, why);
      world.state().escape(value, why);
    } else {
      int checked = checkedIndex(array, index);
      Known.Array target = (Known.Array) array;
      if (!(value instanceof Known.Primitive)) cast(value, Descriptors.elementOf(target.type()));
      world.state().store(target, checked, value);
    }
  }

  private int checkedIndex(Known array, Known index) {
    int i = ((Known.Primitive) index).value().intValue();
    if (array instanceof Known.Array known && i >= 0 && i < known.parts.length) return i;
    throw thrown();
  }

  private void newArray(Type type, int dimensions) {
    List<Known> lengths = pop(dimensions);
    for (Known length : lengths) {
      if (risky(length) instanceof Known.Primitive(Number number) && number.intValue() < 0) {
        throw thrown();
      }
    }
    push(allocate(type, lengths), false);
  }

  private Known allocate(Type type, List<Known> lengths) {
    if (!(lengths.getFirst() instanceof Known.Primitive(Number number))) {
      return lengths.getFirst();
    }
    int length = number.intValue();

    if (length > StaticValues.MAX_TABLE_LENGTH) return StaticValues.tooLong(length);
    world.countSteps(length);
    Known.Array array = world.state().made(new Known.Array(type, length));
    for (int i = 0; lengths.size() > 1 && i < length; i++) {
      array.parts[i] = allocate(Descriptors.elementOf(type), lengths.subList(1, lengths.size()));
    }
    return array;
  }

  private void typed(int opcode, String name) {
    switch (opcode) {
      case Opcodes.NEW -> push(world.create(name, method.owner()), false);
      case Opcodes.ANEWARRAY -> newArray(Descriptors.arrayOf(name), 1);
      case Opcodes.CHECKCAST -> cast(stack.values().getLast().value(), Type.getObjectType(name));
      default -> {
        Known value = pop();
        push(
            value instanceof Known.Unknown
                ? value
                : new Known.Primitive(isInstance(value, Type.getObjectType(name)) ? 1 : 0),
            false);
      }
    }
  }

  private void cast(Known value, Type type) {
    if (value instanceof Known.Null
        || Boxes.isPrimitive(type)
        || risky(value) instanceof Known.Unknown) {
      return;
    }
    if (!isInstance(value, type)) throw thrown();
  }

  private boolean isInstance(Known value, Type type) {
    return switch (value) {
      case Known.Instance instance ->
          world.linker().isAssignable(Type.getObjectType(instance.layout().type().name()), type);
      case Known.Array array -> world.linker().isAssignable(array.type(), type);
      case Known.Text text -> world.linker().isAssignable(Type.getType(String.class), type);
      case Known.Lambda lambda ->
          lambda.type().isSubtypeOf(type.getInternalName(), world.classes());
      default -> false;
    };
  }

  private void field(FieldInsnNode access) {
    FieldInfo field = world.linker().resolveField(access.owner, access.name, access.desc);
    boolean wide = field.type().getSize() == 2;
    switch (access.getOpcode()) {
      case Opcodes.GETSTATIC -> push(world.read(field, method.owner()), wide);
      case Opcodes.PUTSTATIC -> world.write(field, pop());
      case Opcodes.GETFIELD ->
          push(
              risky(pop()) instanceof Known.Instance holder
                  ? holder.parts[holder.layout().indexOf(field)]
                  : new Known.Unknown("it depends on the field " + access.name),
              wide);
      default -> {
        Known value = pop();
        if (risky(pop()) instanceof Known.Instance holder) {
          world.state().store(holder, holder.layout().indexOf(field), value);
        } else {
          world.state().escape(value, "it is kept in the field " + access.name);
        }
      }
    }
  }

  private void call(MethodInsnNode call) {
    int receivers = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
    List<Known> arguments = pop(Type.getArgumentCount(call.desc) + receivers);
    Known result = world.call(call, arguments, method.owner());
    int size = Type.getReturnType(call.desc).getSize();
    if (size > 0) push(result, size == 2);
  }

  private void dynamic(InvokeDynamicInsnNode call) {
    List<Known> arguments = pop(Type.getArgumentCount(call.desc));
    int size = Type.getReturnType(call.desc).getSize();
    if (call.bsm.getOwner().equals(LambdaClass.FACTORY)) {
      push(world.createLambda(LambdaClass.of(call), arguments), false);
      return;
    }
    String why = "it depends on " + call.bsm.getName();
    // Joining strings and numbers cannot throw.
    boolean isPlain =
        call.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")
            && Stream.of(Type.getArgumentTypes(call.desc))
                .allMatch(
                    type -> Boxes.isPrimitive(type) || type.equals(Type.getType(String.class)));
    Known result = isPlain ? new Known.Unknown(why) : world.skip(arguments, why);
    if (size > 0) push(result, size == 2);
  }
}
