package dev.jspirv.frontend.internal.constants;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;

/** What the JVM's arithmetic gives for constants. */
public final class Folding {
  private static final Map<String, Class<?>> PURE_CLASSES =
      Map.of(
          "java/lang/Math", Math.class,
          "java/lang/StrictMath", StrictMath.class,
          "java/lang/Integer", Integer.class,
          "java/lang/Long", Long.class,
          "java/lang/Float", Float.class,
          "java/lang/Double", Double.class);
  private static final Map<Class<?>, Map<String, Method>> PURE_METHODS = new ConcurrentHashMap<>();

  private Folding() {}

  /** The value that an instruction from ICONST_M1 to SIPUSH pushes. */
  public static Number pushedBy(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof IntInsnNode immediate) return immediate.operand;
    if (opcode <= Opcodes.ICONST_5) return opcode - Opcodes.ICONST_0;
    if (opcode <= Opcodes.LCONST_1) return (long) opcode - Opcodes.LCONST_0;
    if (opcode <= Opcodes.FCONST_2) return (float) (opcode - Opcodes.FCONST_0);
    return (double) (opcode - Opcodes.DCONST_0);
  }

  public static boolean isUnary(int opcode) {
    return (opcode >= Opcodes.INEG && opcode <= Opcodes.DNEG)
        || (opcode >= Opcodes.I2L && opcode <= Opcodes.I2S);
  }

  public static boolean isBinary(int opcode) {
    return (opcode >= Opcodes.IADD && opcode <= Opcodes.DREM)
        || (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR)
        || (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG);
  }

  /** A negation or a conversion. */
  public static Number unary(int opcode, Number a) {
    return switch (opcode) {
      case Opcodes.INEG -> -a.intValue();
      case Opcodes.LNEG -> -a.longValue();
      case Opcodes.FNEG -> -a.floatValue();
      case Opcodes.DNEG -> -a.doubleValue();
      case Opcodes.L2I, Opcodes.F2I, Opcodes.D2I -> a.intValue();
      case Opcodes.I2L, Opcodes.F2L, Opcodes.D2L -> a.longValue();
      case Opcodes.I2F, Opcodes.L2F, Opcodes.D2F -> a.floatValue();
      case Opcodes.I2D, Opcodes.L2D, Opcodes.F2D -> a.doubleValue();
      case Opcodes.I2B -> (int) a.byteValue();
      case Opcodes.I2C -> a.intValue() & 0xFFFF;
      case Opcodes.I2S -> (int) a.shortValue();
      default -> throw new IllegalArgumentException("opcode " + opcode + " is not unary");
    };
  }

  /** An operator or a three-way comparison; throws as the JVM does for a division by zero. */
  public static Number binary(int opcode, Number a, Number b) {
    return switch (opcode) {
      case Opcodes.IADD -> a.intValue() + b.intValue();
      case Opcodes.LADD -> a.longValue() + b.longValue();
      case Opcodes.FADD -> a.floatValue() + b.floatValue();
      case Opcodes.DADD -> a.doubleValue() + b.doubleValue();
      case Opcodes.ISUB -> a.intValue() - b.intValue();
      case Opcodes.LSUB -> a.longValue() - b.longValue();
      case Opcodes.FSUB -> a.floatValue() - b.floatValue();
      case Opcodes.DSUB -> a.doubleValue() - b.doubleValue();
      case Opcodes.IMUL -> a.intValue() * b.intValue();
      case Opcodes.LMUL -> a.longValue() * b.longValue();
      case Opcodes.FMUL -> a.floatValue() * b.floatValue();
      case Opcodes.DMUL -> a.doubleValue() * b.doubleValue();
      case Opcodes.IDIV -> a.intValue() / b.intValue();
      case Opcodes.LDIV -> a.longValue() / b.longValue();
      case Opcodes.FDIV -> a.floatValue() / b.floatValue();
      case Opcodes.DDIV -> a.doubleValue() / b.doubleValue();
      case Opcodes.IREM -> a.intValue() % b.intValue();
      case Opcodes.LREM -> a.longValue() % b.longValue();
      case Opcodes.FREM -> a.floatValue() % b.floatValue();
      case Opcodes.DREM -> a.doubleValue() % b.doubleValue();
      case Opcodes.ISHL -> a.intValue() << b.intValue();
      case Opcodes.LSHL -> a.longValue() << b.intValue();
      case Opcodes.ISHR -> a.intValue() >> b.intValue();
      case Opcodes.LSHR -> a.longValue() >> b.intValue();
      case Opcodes.IUSHR -> a.intValue() >>> b.intValue();
      case Opcodes.LUSHR -> a.longValue() >>> b.intValue();
      case Opcodes.IAND -> a.intValue() & b.intValue();
      case Opcodes.LAND -> a.longValue() & b.longValue();
      case Opcodes.IOR -> a.intValue() | b.intValue();
      case Opcodes.LOR -> a.longValue() | b.longValue();
      case Opcodes.IXOR -> a.intValue() ^ b.intValue();
      case Opcodes.LXOR -> a.longValue() ^ b.longValue();
      case Opcodes.LCMP -> Long.compare(a.longValue(), b.longValue());
      case Opcodes.FCMPL, Opcodes.DCMPL -> compare(a.doubleValue(), b.doubleValue(), -1);
      case Opcodes.FCMPG, Opcodes.DCMPG -> compare(a.doubleValue(), b.doubleValue(), 1);
      default -> throw new IllegalArgumentException("opcode " + opcode + " is not binary");
    };
  }

  private static int compare(double a, double b, int unordered) {
    if (a == b) return 0;
    if (a < b) return -1;
    return a > b ? 1 : unordered;
  }

  /**
   * The result of a public method of Math, Integer and their kin that takes and gives primitives
   * alone; null if this is no such method, or if it throws.
   */
  public static @Nullable Number call(
      String owner, String name, String descriptor, List<Number> arguments) {
    Class<?> type = PURE_CLASSES.get(owner);
    if (type == null || arguments.isEmpty()) return null;
    Method method = PURE_METHODS.computeIfAbsent(type, Folding::pureMethods).get(name + descriptor);
    if (method == null) return null;
    Object[] boxed = arguments.toArray();
    Class<?>[] types = method.getParameterTypes();
    for (int i = 0; i < boxed.length; i++) {
      if (types[i] == short.class) boxed[i] = arguments.get(i).shortValue();
    }
    try {
      return numberOf(method.invoke(null, boxed));
    } catch (InvocationTargetException e) {
      return null;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(method + " is public", e);
    }
  }

  private static Map<String, Method> pureMethods(Class<?> type) {
    Map<String, Method> methods = new HashMap<>();
    for (Method method : type.getMethods()) {
      String descriptor = Type.getMethodDescriptor(method);
      if (Modifier.isStatic(method.getModifiers())
          && descriptor.matches("\\([SIJFD]+\\)[ZSIJFD]")) {
        methods.put(method.getName() + descriptor, method);
      }
    }
    return methods;
  }

  /** A boxed primitive as bytecode holds it. */
  public static Number numberOf(Object boxed) {
    return switch (boxed) {
      case Boolean flag -> flag ? 1 : 0;
      case Character letter -> (int) letter;
      case Byte small -> (int) small;
      case Short small -> (int) small;
      default -> (Number) boxed;
    };
  }
}
