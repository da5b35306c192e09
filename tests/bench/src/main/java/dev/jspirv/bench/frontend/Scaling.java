package dev.jspirv.bench.frontend;

import com.sun.management.ThreadMXBean;
import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Time and memory for each statement, as a kernel grows a hundredfold: linear means alike. */
public final class Scaling {
  private static final String CLASS = "Generated";
  private static final int STATEMENTS_PER_METHOD = 100;
  private static final int REPEATS = 5;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** What each statement is. */
  public enum Statement {
    ARITHMETIC,
    BRANCH,
    LOOP,
    CALL
  }

  private record Cost(long nanos, long bytes, boolean refused) {}

  private Scaling() {}

  public static void main(String[] args) {
    for (Statement kind : Statement.values()) {
      // The large size goes first, and warms the code for the small ones.
      for (int count : List.of(20_000, 2_000, 200)) {
        Cost cost = measure(chain(kind, count));
        if (cost.refused()) throw new IllegalStateException(kind + " was refused");
        System.out.printf(
            "%-10s %6d statements: %6d ns and %6d B each%n",
            kind, count, cost.nanos() / count, cost.bytes() / count);
      }
    }
    Cost doubling = measure(doubling(40));
    System.out.printf(
        "calls that double 40 times: %s in %d ms%n",
        doubling.refused() ? "refused" : "compiled", doubling.nanos() / 1_000_000);
  }

  private static Cost measure(byte[] classFile) {
    Cost best = new Cost(Long.MAX_VALUE, 0, false);
    for (int i = 0; i < REPEATS; i++) {
      long allocated = THREADS.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      Compilation result = compile(classFile);
      long nanos = System.nanoTime() - start;
      if (nanos < best.nanos()) {
        best =
            new Cost(
                nanos,
                THREADS.getCurrentThreadAllocatedBytes() - allocated,
                result instanceof Compilation.Refused);
      }
    }
    return best;
  }

  public static Compilation compile(byte[] classFile) {
    try (KernelClasses classes = KernelClasses.inMemory(Map.of(CLASS, classFile), List.of())) {
      return new KernelCompiler().tryCompile(classes.kernel(CLASS, "run"));
    }
  }

  /** A kernel that passes one int through many methods of many statements. */
  public static byte[] chain(Statement kind, int count) {
    int methods = count / STATEMENTS_PER_METHOD;
    ClassWriter type = kernelCalling(methods);
    for (int m = 0; m < methods; m++) {
      MethodVisitor code = step(type, m);
      for (int i = 0; i < STATEMENTS_PER_METHOD; i++) write(kind, code, m + i);
      code.visitVarInsn(Opcodes.ILOAD, 0);
      end(code, Opcodes.IRETURN);
    }
    return type.toByteArray();
  }

  /** A kernel in which each method calls the next twice. */
  private static byte[] doubling(int depth) {
    ClassWriter type = kernelCalling(1);
    for (int m = 0; m <= depth; m++) {
      MethodVisitor code = step(type, m);
      write(Statement.ARITHMETIC, code, m);
      code.visitVarInsn(Opcodes.ILOAD, 0);
      for (int i = 0; m < depth && i < 2; i++) callStep(code, m + 1);
      end(code, Opcodes.IRETURN);
    }
    return type.toByteArray();
  }

  private static ClassWriter kernelCalling(int steps) {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.visit(Opcodes.V21, Opcodes.ACC_PUBLIC, CLASS, null, "java/lang/Object", null);
    MethodVisitor code = type.visitMethod(Opcodes.ACC_STATIC, "run", "([I)V", null, null);
    code.visitAnnotation("Ldev/jspirv/kernel/Kernel;", true).visitEnd();
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitInsn(Opcodes.ICONST_0);
    code.visitInsn(Opcodes.DUP2);
    code.visitInsn(Opcodes.IALOAD);
    for (int m = 0; m < steps; m++) callStep(code, m);
    code.visitInsn(Opcodes.IASTORE);
    end(code, Opcodes.RETURN);
    return type;
  }

  private static MethodVisitor step(ClassWriter type, int index) {
    return type.visitMethod(Opcodes.ACC_STATIC, "step" + index, "(I)I", null, null);
  }

  private static void callStep(MethodVisitor code, int index) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, CLASS, "step" + index, "(I)I", false);
  }

  private static void end(MethodVisitor code, int opcode) {
    code.visitInsn(opcode);
    code.visitMaxs(0, 0);
  }

  /**
   * Writes {@code x = x * x + n}: alone, under an if or a while, or through a method of the JDK.
   */
  private static void write(Statement kind, MethodVisitor code, int n) {
    Label top = new Label();
    Label after = new Label();
    code.visitLabel(top);
    if (kind == Statement.BRANCH || kind == Statement.LOOP) {
      code.visitVarInsn(Opcodes.ILOAD, 0);
      code.visitIntInsn(Opcodes.SIPUSH, n + 1);
      code.visitInsn(Opcodes.IAND);
      code.visitJumpInsn(Opcodes.IFEQ, after);
    }
    code.visitVarInsn(Opcodes.ILOAD, 0);
    code.visitInsn(Opcodes.DUP);
    code.visitInsn(Opcodes.IMUL);
    code.visitIntInsn(Opcodes.SIPUSH, n + 1);
    if (kind == Statement.CALL) {
      code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Integer", "sum", "(II)I", false);
    } else {
      code.visitInsn(Opcodes.IADD);
    }
    code.visitVarInsn(Opcodes.ISTORE, 0);
    if (kind == Statement.LOOP) code.visitJumpInsn(Opcodes.GOTO, top);
    code.visitLabel(after);
  }
}
