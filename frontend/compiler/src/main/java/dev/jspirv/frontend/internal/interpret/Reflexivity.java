package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.OperandStack;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.link.Linker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Proves that a test such as {@code this == other} is only a shortcut: given one object twice, the
 * method has the same result whichever way the test goes, and no effects. Both ways are executed
 * symbolically.
 */
final class Reflexivity {
  private static final int MAX_STEPS = 2000;
  private static final int MAX_DEPTH = 100;

  /**
   * The object that is given twice, and null. Other values are constants of the bytecode, or terms.
   */
  private enum Reference {
    SELF,
    NULL
  }

  /** The result of an operation, which is equal for equal operands. */
  private record Term(Object operation, List<Object> operands) {}

  private static final class Unproved extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unproved() {
      super(null, null, false, false);
    }
  }

  /** One way through a method; {@code nulls} has the terms that it has tested for null. */
  private record Path(
      MethodInfo method,
      Map<Integer, Object> locals,
      OperandStack<Object> stack,
      Map<Object, Boolean> nulls) {
    Path copy() {
      return new Path(
          method, new HashMap<>(locals), new OperandStack<>(stack.values()), new HashMap<>(nulls));
    }
  }

  private final ClassRepository classes;
  private final Linker linker;
  private final String className;
  private final Set<FieldInfo> numbers = new LinkedHashSet<>();
  private int steps;

  private Reflexivity(ClassRepository classes, Linker linker, String className) {
    this.classes = classes;
    this.linker = linker;
    this.className = className;
  }

  /**
   * Tries the proof for the jump at a position, and an object of a class.
   *
   * @return the object's fields that must not be NaN for it to hold; empty if there is no proof
   */
  static Optional<Set<FieldInfo>> prove(
      ModuleState module, MethodInfo method, int position, String className) {
    Bytecode code = method.code();
    if (position < 2
        || !(code.at(position - 2) instanceof VarInsnNode first)
        || first.getOpcode() != Opcodes.ALOAD
        || !(code.at(position - 1) instanceof VarInsnNode second)
        || second.getOpcode() != Opcodes.ALOAD
        || method.graph().blockAt(position - 1) != null
        || method.graph().blockAt(position) != null) {
      return Optional.empty();
    }
    Path start = new Path(method, new HashMap<>(), new OperandStack<>(List.of()), new HashMap<>());
    start.locals().put(first.var, Reference.SELF);
    start.locals().put(second.var, Reference.SELF);
    Reflexivity proof = new Reflexivity(module.classes(), module.linker(), className);
    try {
      proof.both(start.copy(), position + 1, start, code.jumpTarget(position), 0);
      return Optional.of(proof.numbers);
    } catch (Unproved
        | UnreadableClassException
        | NoSuchElementException
        | IndexOutOfBoundsException e) {
      // The last two come of operands that were on the stack before the test.
      return Optional.empty();
    }
  }

  private Object both(Path one, int position, Path other, int otherPosition, int depth) {
    Object result = run(one, position, depth + 1);
    if (!result.equals(run(other, otherPosition, depth + 1))) throw new Unproved();
    return result;
  }

  private Object run(Path path, int start, int depth) {
    Bytecode code = path.method().code();
    OperandStack<Object> stack = path.stack();
    for (int position = start; depth < MAX_DEPTH && steps++ < MAX_STEPS; ) {
      int opcode = code.opcodeAt(position);
      if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) return stack.pop();
      if (opcode == Opcodes.RETURN) return Type.VOID_TYPE;
      if (opcode == Opcodes.GOTO) {
        position = code.jumpTarget(position);
      } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
        if (!(stack.pop() instanceof Integer key)) break;
        position = code.casesAt(position).targetOf(key);
      } else if (code.at(position) instanceof JumpInsnNode && opcode != Opcodes.JSR) {
        Object tested = stack.values().getLast();
        Boolean jumps = jumps(opcode, path);
        if (jumps == null) {
          Path taken = path.copy();
          if (opcode >= Opcodes.IFNULL) {
            taken.nulls().put(tested, opcode == Opcodes.IFNULL);
            path.nulls().put(tested, opcode != Opcodes.IFNULL);
          }
          return both(path, position + 1, taken, code.jumpTarget(position), depth);
        }
        position = jumps ? code.jumpTarget(position) : position + 1;
      } else {
        step(code.at(position++), path, depth);
      }
    }
    throw new Unproved();
  }

  /** Whether a jump is taken; null if that is not known. */
  private static @Nullable Boolean jumps(int opcode, Path path) {
    Object right = path.stack().pop();
    if (opcode >= Opcodes.IFNULL) {
      Boolean isNull =
          right instanceof Term
              ? path.nulls().get(right)
              : Boolean.valueOf(right == Reference.NULL);
      return isNull == null ? null : isNull == (opcode == Opcodes.IFNULL);
    }
    Object left = opcode <= Opcodes.IFLE ? right : path.stack().pop();
    if (opcode <= Opcodes.IFLE) right = 0;
    if (opcode >= Opcodes.IF_ACMPEQ) return left.equals(right) ? opcode == Opcodes.IF_ACMPEQ : null;
    if (left instanceof Integer a && right instanceof Integer b) {
      return Relation.of(opcode).holds(a, b);
    }
    return left.equals(right) ? Relation.of(opcode).holds(0, 0) : null;
  }

  private void step(AbstractInsnNode instruction, Path path, int depth) {
    OperandStack<Object> stack = path.stack();
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.POP || opcode == Opcodes.DUP || opcode == Opcodes.SWAP) {
      stack.shuffle(opcode, value -> false);
    } else if (instruction instanceof VarInsnNode local && opcode >= Opcodes.ISTORE) {
      path.locals().put(local.var, stack.pop());
    } else if (instruction instanceof TypeInsnNode cast && opcode == Opcodes.CHECKCAST) {
      if (stack.values().getLast() == Reference.SELF && !classes.isSubtype(className, cast.desc)) {
        throw new Unproved();
      }
    } else if (opcode != Opcodes.NOP) {
      Object value = valueOf(instruction, path, depth);
      if (!value.equals(Type.VOID_TYPE)) stack.push(value);
    }
  }

  private Object valueOf(AbstractInsnNode instruction, Path path, int depth) {
    OperandStack<Object> stack = path.stack();
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.ACONST_NULL) return Reference.NULL;
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.SIPUSH) {
      return Folding.pushedBy(instruction);
    }
    if (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG) return compare(opcode, stack.pop(2));
    if (Folding.isUnary(opcode)) return new Term(opcode, stack.pop(1));
    boolean mayThrow = opcode >= Opcodes.IDIV && opcode <= Opcodes.LREM;
    if (Folding.isBinary(opcode) && !mayThrow) return new Term(opcode, stack.pop(2));
    return switch (instruction) {
      case VarInsnNode local ->
          Optional.ofNullable(path.locals().get(local.var)).orElseThrow(Unproved::new);
      case LdcInsnNode constant -> constant.cst;
      case FieldInsnNode field when opcode == Opcodes.GETFIELD ->
          new Term(linker.resolveField(field.owner, field.name, field.desc), stack.pop(1));
      case TypeInsnNode type when opcode == Opcodes.INSTANCEOF -> {
        Object tested = stack.pop();
        yield tested == Reference.SELF
            ? Integer.valueOf(classes.isSubtype(className, type.desc) ? 1 : 0)
            : new Term(type.desc, List.of(tested));
      }
      case MethodInsnNode call -> call(call, path, depth);
      default -> throw new Unproved();
    };
  }

  private Object compare(int opcode, List<Object> pair) {
    if (!pair.getFirst().equals(pair.getLast())) return new Term(opcode, pair);
    if (opcode == Opcodes.LCMP) return 0;
    if (pair.getFirst() instanceof Term(FieldInfo field, List<Object> holder)
        && holder.getFirst() == Reference.SELF) {
      numbers.add(field);
      return 0;
    }
    return new Term(opcode, pair);
  }

  private Object call(MethodInsnNode call, Path path, int depth) {
    boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
    List<Object> arguments =
        path.stack().pop(Type.getArgumentCount(call.desc) + (isStatic ? 0 : 1));
    boolean isTwice = arguments.size() == 2 && arguments.getFirst().equals(arguments.getLast());
    boolean isOnSelf = !isStatic && arguments.getFirst() == Reference.SELF;
    if (isOnSelf && call.name.equals("getClass")) return Type.getObjectType(className);
    // The contract of equals vouches for the fields that are objects.
    boolean isEquals =
        isStatic
            ? call.owner.equals("java/util/Arrays")
            : !isOnSelf && call.desc.equals("(Ljava/lang/Object;)Z");
    if (isTwice && isEquals && call.name.equals("equals")) return 1;
    if (isStatic && Boxes.primitiveIn(call.owner) != null) {
      return isTwice && call.name.equals("compare")
          ? Integer.valueOf(0)
          : new Term(call.owner + call.name + call.desc, arguments);
    }
    MethodInfo method = linker.resolveMethod(call.owner, call.name, call.desc);
    if (!isStatic && call.getOpcode() != Opcodes.INVOKESPECIAL) {
      if (isOnSelf) method = linker.select(method, className);
      if (!isOnSelf && !method.isFinal() && !method.owner().isFinal()) throw new Unproved();
    }
    if (method.code().size() == 0) throw new Unproved();
    // So it does for the equals that the JDK gives a record.
    if (isTwice && RecordMethods.isPlainEquals(method)) return 1;
    Path callee =
        new Path(
            method, new HashMap<>(), new OperandStack<>(List.of()), new HashMap<>(path.nulls()));
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (!isStatic) types.addFirst(Type.getObjectType(call.owner));
    for (int i = 0, slot = 0; i < types.size(); slot += types.get(i++).getSize()) {
      callee.locals().put(slot, arguments.get(i));
    }
    return run(callee, 0, depth + 1);
  }
}
