package dev.jspirv.conformance.advice;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.JSR;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What is done to an example's class files, for the refusals that javac's output cannot meet. */
enum Damage {
  NO_HELPER,
  NO_METHOD_IN_HELPER,
  DYNAMIC_CALL,
  SUBROUTINE,
  LOOP_WITH_TWO_ENTRIES,
  EMPTY_STACK;

  Map<String, byte[]> applyTo(Example example, Map<String, byte[]> classFiles) {
    Map<String, byte[]> files = new HashMap<>(classFiles);
    String helper = example.className() + "$Helper";
    switch (this) {
      case NO_HELPER -> files.remove(helper);
      case NO_METHOD_IN_HELPER ->
          edit(
              files,
              helper,
              type -> type.methods.removeIf(method -> !method.name.equals("<init>")));
      default ->
          edit(
              files,
              example.className(),
              type ->
                  type.methods.stream()
                      .filter(method -> method.name.equals("run"))
                      .forEach(this::prefix));
    }
    return files;
  }

  private static void edit(Map<String, byte[]> files, String name, Consumer<ClassNode> change) {
    ClassNode type = new ClassNode();
    new ClassReader(files.get(name)).accept(type, 0);
    change.accept(type);
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    files.put(name, writer.toByteArray());
  }

  /** Puts code before a kernel's own, on its first line. */
  private void prefix(MethodNode kernel) {
    MethodNode code = new MethodNode();
    Label first = new Label();
    Label second = new Label();
    switch (this) {
      case DYNAMIC_CALL ->
          code.visitInvokeDynamicInsn(
              "call", "()V", new Handle(H_INVOKESTATIC, "Script", "link", "()V", false));
      case SUBROUTINE -> {
        code.visitJumpInsn(JSR, first);
        code.visitLabel(first);
        code.visitInsn(POP);
      }
      case LOOP_WITH_TWO_ENTRIES -> {
        jumpOnLength(code, second);
        code.visitLabel(first);
        code.visitInsn(NOP);
        code.visitLabel(second);
        jumpOnLength(code, first);
      }
      default -> code.visitInsn(IADD);
    }
    // The method starts with a label and its line.
    kernel.instructions.insert(kernel.instructions.get(1), code.instructions);
  }

  private static void jumpOnLength(MethodNode code, Label target) {
    code.visitVarInsn(ALOAD, 0);
    code.visitInsn(ARRAYLENGTH);
    code.visitJumpInsn(IFEQ, target);
  }
}
