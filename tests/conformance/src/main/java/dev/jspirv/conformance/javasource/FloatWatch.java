package dev.jspirv.conformance.javasource;

import java.util.EnumSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Notes when code on the JVM meets one of the two things that a driver may compute differently.
 * Only then can a different result be excused. It is public for the code that it instruments.
 */
public final class FloatWatch {
  /** A difference from the JVM that Vulkan permits. */
  enum Liberty {
    /** A subnormal may be flushed to zero. */
    SUBNORMAL,
    /** A quotient or a square root may be off by a few units in the last place. */
    APPROXIMATION
  }

  private static final String SELF = Type.getInternalName(FloatWatch.class);
  private static final ThreadLocal<Set<Liberty>> MET =
      ThreadLocal.withInitial(() -> EnumSet.noneOf(Liberty.class));

  private FloatWatch() {}

  /** What this thread has met since it last asked. */
  static Set<Liberty> drain() {
    Set<Liberty> met = MET.get();
    MET.remove();
    return met;
  }

  public static float see(float value) {
    if (value != 0 && Math.abs(value) < Float.MIN_NORMAL) MET.get().add(Liberty.SUBNORMAL);
    return value;
  }

  public static double see(double value) {
    if (value != 0 && Math.abs(value) < Double.MIN_NORMAL) MET.get().add(Liberty.SUBNORMAL);
    return value;
  }

  public static void approximate() {
    MET.get().add(Liberty.APPROXIMATION);
  }

  /** The class, with each float that it computes passed through {@link #see}. */
  static byte[] instrument(byte[] classFile) {
    ClassWriter writer = new ClassWriter(0);
    ClassVisitor visitor =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] thrown) {
            return new Watcher(super.visitMethod(access, name, descriptor, signature, thrown));
          }
        };
    new ClassReader(classFile).accept(visitor, 0);
    return writer.toByteArray();
  }

  private static final class Watcher extends MethodVisitor {
    Watcher(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitInsn(int opcode) {
      super.visitInsn(opcode);
      switch (opcode) {
        case Opcodes.FADD, Opcodes.FSUB, Opcodes.FMUL, Opcodes.FDIV, Opcodes.FREM, Opcodes.D2F ->
            call("see", "(F)F");
        case Opcodes.DADD, Opcodes.DSUB, Opcodes.DMUL, Opcodes.DDIV, Opcodes.DREM ->
            call("see", "(D)D");
        default -> {}
      }
      if (opcode == Opcodes.FDIV || opcode == Opcodes.DDIV) call("approximate", "()V");
    }

    @Override
    public void visitLdcInsn(Object constant) {
      super.visitLdcInsn(constant);
      if (constant instanceof Float) call("see", "(F)F");
      if (constant instanceof Double) call("see", "(D)D");
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      if (descriptor.endsWith(")F")) call("see", "(F)F");
      if (descriptor.endsWith(")D")) call("see", "(D)D");
      if (name.equals("sqrt")) call("approximate", "()V");
    }

    private void call(String name, String descriptor) {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, SELF, name, descriptor, false);
    }
  }
}
